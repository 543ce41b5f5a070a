# Alerts for Hookline. docs/monitoring.md has a runbook for each.
# They expect every server and worker of one installation to be scraped under one job whose name starts with "hookline".
groups:
  - name: hookline
    rules:
      - alert: HooklineDown
        expr: up{job=~"hookline.*"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped."
          runbook: docs/monitoring.md#hooklinedown

      - alert: HooklineDatabaseAway
        expr: hookline_database_up == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot use its database."
          runbook: docs/monitoring.md#hooklinedatabaseaway

      - alert: HooklineNotDelivering
        expr: |
          max by (job) (hookline_oldest_pending_seconds) > 300
          unless sum by (job) (increase(hookline_attempts_total[5m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Deliveries are due, and no attempt is being made.
          runbook: docs/monitoring.md#hooklinenotdelivering

      - alert: HooklineFallingBehind
        expr: max by (job) (hookline_oldest_pending_seconds) > 900
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "A delivery has been due for {{ $value | humanizeDuration }}."
          runbook: docs/monitoring.md#hooklinefallingbehind

      - alert: HooklineFallingBehind
        expr: max by (job) (hookline_oldest_held_seconds) > 900
        for: 15m
        labels: {severity: warning, cause: hold}
        annotations:
          summary: "A delivery has been due for {{ $value | humanizeDuration }}, because of a hold."
          runbook: docs/monitoring.md#hooklineheld

      - alert: HooklineHeld
        expr: max by (job, level) (hookline_holds{level!="webhook"}) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "A hold at the level {{ $labels.level }} has been in place for 30 minutes."
          runbook: docs/monitoring.md#hooklineheld

      - alert: HooklineAttemptsFailing
        expr: |
          sum by (job) (rate(hookline_attempts_total{outcome!="success"}[10m]))
            / sum by (job) (rate(hookline_attempts_total[10m])) > 0.5
          and sum by (job) (increase(hookline_attempts_total[10m])) > 100
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of attempts fail."
          runbook: docs/monitoring.md#hooklineattemptsfailing

      - alert: HooklineAttemptsInterrupted
        expr: sum by (job) (increase(hookline_attempts_total{outcome="unknown"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: A worker stopped with attempts in flight.
          runbook: docs/monitoring.md#hooklineattemptsinterrupted

      - alert: HooklineDeadLetters
        expr: sum by (job) (increase(hookline_dead_letters_total{reason!~"webhook_.*"}[15m])) > 100
        labels: {severity: warning}
        annotations:
          summary: '{{ $value | printf "%.0f" }} deliveries were given up in 15 minutes.'
          runbook: docs/monitoring.md#hooklinedeadletters

      - alert: HooklineWebhookPaused
        expr: max by (job) (hookline_paused_webhooks) > max by (job) (hookline_paused_webhooks offset 1h)
        labels: {severity: info}
        annotations:
          summary: More webhooks are paused than an hour ago.
          runbook: docs/monitoring.md#hooklinewebhookpaused

      - alert: HooklineOutboxStalled
        expr: max by (job) (hookline_outbox_oldest_seconds) > 120
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "An outbox row has waited for {{ $value | humanizeDuration }}."
          runbook: docs/monitoring.md#hooklineoutboxstalled

      - alert: HooklineOutboxUnreadable
        expr: hookline_outbox_up == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot read the outbox."
          runbook: docs/monitoring.md#hooklineoutboxunreadable

      - alert: HooklineOutboxParkedRows
        expr: max by (job) (hookline_outbox_parked) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Outbox rows that cannot be events: {{ $value }}."
          runbook: docs/monitoring.md#hooklineoutboxparkedrows

      - alert: HooklineSweepStalled
        expr: max by (job, sweep) (hookline_sweep_overdue_seconds) > 300
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The sweep {{ $labels.sweep }} is {{ $value | humanizeDuration }} overdue."
          runbook: docs/monitoring.md#hooklinesweepstalled

      - alert: HooklineLanesHeldUp
        expr: max by (job) (hookline_faulty_lanes) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Deliveries wait because of trouble on Hookline's side.
          runbook: docs/monitoring.md#hooklinelanesheldup

      - alert: HooklineLoopErrors
        expr: sum by (job) (increase(hookline_loop_errors_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: A worker's loop met an unforeseen error.
          runbook: docs/monitoring.md#hooklinelooperrors
