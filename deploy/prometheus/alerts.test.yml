# promtool test rules alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
  - name: A restart is let pass, and so are other jobs
    interval: 1m
    input_series:
      - series: 'up{job="hookline", instance="a"}'
        values: 1 0 1 0x5
      - series: 'up{job="other", instance="b"}'
        values: 0x8
    alert_rule_test:
      - {alertname: HooklineDown, eval_time: 2m, exp_alerts: []}
      - alertname: HooklineDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: {job: hookline, instance: a, severity: critical}
            exp_annotations:
              summary: a cannot be scraped.
              runbook: docs/monitoring.md#hooklinedown

  - name: The database stays away
    interval: 1m
    input_series:
      - series: 'hookline_database_up{job="hookline", instance="a"}'
        values: 1 0 1 0x5
    alert_rule_test:
      - {alertname: HooklineDatabaseAway, eval_time: 2m, exp_alerts: []}
      - alertname: HooklineDatabaseAway
        eval_time: 6m
        exp_alerts:
          - exp_labels: {job: hookline, instance: a, severity: critical}
            exp_annotations:
              summary: a cannot use its database.
              runbook: docs/monitoring.md#hooklinedatabaseaway

  - name: A backlog warns once for all instances, and pages only when attempts stop
    interval: 1m
    input_series:
      - series: 'hookline_oldest_pending_seconds{job="hookline", instance="a"}'
        values: 1200x60
      - series: 'hookline_oldest_pending_seconds{job="hookline", instance="b"}'
        values: 1200x60
      - series: 'hookline_attempts_total{job="hookline", outcome="success"}'
        values: 0+10x30 300x30
    alert_rule_test:
      - {alertname: HooklineFallingBehind, eval_time: 10m, exp_alerts: []}
      - alertname: HooklineFallingBehind
        eval_time: 20m
        exp_alerts:
          - exp_labels: {job: hookline, severity: warning}
            exp_annotations:
              summary: A delivery has been due for 20m 0s.
              runbook: docs/monitoring.md#hooklinefallingbehind
      - {alertname: HooklineNotDelivering, eval_time: 30m, exp_alerts: []}
      - alertname: HooklineNotDelivering
        eval_time: 45m
        exp_alerts:
          - exp_labels: {job: hookline, severity: critical}
            exp_annotations:
              summary: Deliveries are due, and no attempt is being made.
              runbook: docs/monitoring.md#hooklinenotdelivering

  - name: A long hold warns, and is named as the cause of its backlog
    interval: 1m
    input_series:
      - series: 'hookline_holds{job="hookline", level="installation"}'
        values: 1x60
      - series: 'hookline_holds{job="hookline", level="webhook"}'
        values: 3x60
      - series: 'hookline_oldest_held_seconds{job="hookline"}'
        values: 0+60x60
      - series: 'hookline_oldest_pending_seconds{job="hookline"}'
        values: 0x60
    alert_rule_test:
      - {alertname: HooklineHeld, eval_time: 20m, exp_alerts: []}
      - {alertname: HooklineNotDelivering, eval_time: 40m, exp_alerts: []}
      - alertname: HooklineHeld
        eval_time: 40m
        exp_alerts:
          - exp_labels: {job: hookline, level: installation, severity: warning}
            exp_annotations:
              summary: A hold at the level installation has been in place for 30 minutes.
              runbook: docs/monitoring.md#hooklineheld
      - alertname: HooklineFallingBehind
        eval_time: 40m
        exp_alerts:
          - exp_labels: {job: hookline, cause: hold, severity: warning}
            exp_annotations:
              summary: A delivery has been due for 40m 0s, because of a hold.
              runbook: docs/monitoring.md#hooklineheld

  - name: An idle installation is quiet
    interval: 1m
    input_series:
      - series: 'hookline_oldest_pending_seconds{job="hookline", instance="a"}'
        values: 0x60
      - series: 'hookline_attempts_total{job="hookline", outcome="success"}'
        values: 0x60
    alert_rule_test:
      - {alertname: HooklineNotDelivering, eval_time: 45m, exp_alerts: []}
      - {alertname: HooklineFallingBehind, eval_time: 45m, exp_alerts: []}
      - {alertname: HooklineAttemptsFailing, eval_time: 45m, exp_alerts: []}

  - name: Most attempts fail, and there are enough of them to matter
    interval: 1m
    input_series:
      - series: 'hookline_attempts_total{job="hookline", outcome="success"}'
        values: 0+25x40
      - series: 'hookline_attempts_total{job="hookline", outcome="timeout"}'
        values: 0+75x40
      - series: 'hookline_attempts_total{job="hookline-small", outcome="timeout"}'
        values: 0+1x40
      - series: 'hookline_attempts_total{job="hookline-well", outcome="success"}'
        values: 0+90x40
      - series: 'hookline_attempts_total{job="hookline-well", outcome="timeout"}'
        values: 0+10x40
    alert_rule_test:
      - alertname: HooklineAttemptsFailing
        eval_time: 30m
        exp_alerts:
          - exp_labels: {job: hookline, severity: warning}
            exp_annotations:
              summary: 75% of attempts fail.
              runbook: docs/monitoring.md#hooklineattemptsfailing

  - name: A worker dies
    interval: 1m
    input_series:
      - series: 'hookline_attempts_total{job="hookline", outcome="unknown"}'
        values: 0x10 3x40
    alert_rule_test:
      - {alertname: HooklineAttemptsInterrupted, eval_time: 9m, exp_alerts: []}
      - alertname: HooklineAttemptsInterrupted
        eval_time: 15m
        exp_alerts:
          - exp_labels: {job: hookline, severity: warning}
            exp_annotations:
              summary: A worker stopped with attempts in flight.
              runbook: docs/monitoring.md#hooklineattemptsinterrupted
      - {alertname: HooklineAttemptsInterrupted, eval_time: 40m, exp_alerts: []}

  - name: Dead letters count, but not those of a webhook that was turned off
    interval: 1m
    input_series:
      - series: 'hookline_dead_letters_total{job="hookline", reason="webhook_deleted"}'
        values: 0+1000x60
      - series: 'hookline_dead_letters_total{job="hookline", reason="rejected"}'
        values: 0x20 0+10x40
    alert_rule_test:
      - {alertname: HooklineDeadLetters, eval_time: 20m, exp_alerts: []}
      - alertname: HooklineDeadLetters
        eval_time: 50m
        exp_alerts:
          - exp_labels: {job: hookline, severity: warning}
            exp_annotations:
              summary: 150 deliveries were given up in 15 minutes.
              runbook: docs/monitoring.md#hooklinedeadletters

  - name: A pause is told of for an hour
    interval: 1m
    input_series:
      - series: 'hookline_paused_webhooks{job="hookline"}'
        values: 2x70 3x80
    alert_rule_test:
      - {alertname: HooklineWebhookPaused, eval_time: 65m, exp_alerts: []}
      - alertname: HooklineWebhookPaused
        eval_time: 75m
        exp_alerts:
          - exp_labels: {job: hookline, severity: info}
            exp_annotations:
              summary: More webhooks are paused than an hour ago.
              runbook: docs/monitoring.md#hooklinewebhookpaused
      - {alertname: HooklineWebhookPaused, eval_time: 140m, exp_alerts: []}

  - name: Trouble with the outbox or a sweep alerts once it has lasted
    interval: 1m
    input_series:
      - series: 'hookline_outbox_oldest_seconds{job="hookline", instance="a"}'
        values: 0 300 0 600x10
      - series: 'hookline_outbox_up{job="hookline", instance="a"}'
        values: 1 0 1 0x10
      - series: 'hookline_outbox_parked{job="hookline", instance="a"}'
        values: 0 1 0 2x10
      - series: 'hookline_sweep_overdue_seconds{job="hookline", instance="a", sweep="changes"}'
        values: 0 400 0 600x10
    alert_rule_test:
      - {alertname: HooklineOutboxStalled, eval_time: 7m, exp_alerts: []}
      - alertname: HooklineOutboxStalled
        eval_time: 9m
        exp_alerts:
          - exp_labels: {job: hookline, severity: critical}
            exp_annotations:
              summary: "An outbox row has waited for 10m 0s."
              runbook: docs/monitoring.md#hooklineoutboxstalled
      - {alertname: HooklineOutboxUnreadable, eval_time: 7m, exp_alerts: []}
      - alertname: HooklineOutboxUnreadable
        eval_time: 9m
        exp_alerts:
          - exp_labels: {job: hookline, instance: a, severity: critical}
            exp_annotations:
              summary: "a cannot read the outbox."
              runbook: docs/monitoring.md#hooklineoutboxunreadable
      - {alertname: HooklineOutboxParkedRows, eval_time: 7m, exp_alerts: []}
      - alertname: HooklineOutboxParkedRows
        eval_time: 9m
        exp_alerts:
          - exp_labels: {job: hookline, severity: warning}
            exp_annotations:
              summary: "Outbox rows that cannot be events: 2."
              runbook: docs/monitoring.md#hooklineoutboxparkedrows
      - {alertname: HooklineSweepStalled, eval_time: 7m, exp_alerts: []}
      - alertname: HooklineSweepStalled
        eval_time: 9m
        exp_alerts:
          - exp_labels: {job: hookline, sweep: changes, severity: warning}
            exp_annotations:
              summary: "The sweep changes is 10m 0s overdue."
              runbook: docs/monitoring.md#hooklinesweepstalled

  - name: A lane that is held up briefly alerts nobody
    interval: 1m
    input_series:
      - series: 'hookline_faulty_lanes{job="hookline"}'
        values: 1x2 0x10 1x20
    alert_rule_test:
      - {alertname: HooklineLanesHeldUp, eval_time: 6m, exp_alerts: []}
      - alertname: HooklineLanesHeldUp
        eval_time: 25m
        exp_alerts:
          - exp_labels: {job: hookline, severity: critical}
            exp_annotations:
              summary: Deliveries wait because of trouble on Hookline's side.
              runbook: docs/monitoring.md#hooklinelanesheldup

  - name: One error in a loop is reported
    interval: 1m
    input_series:
      - series: 'hookline_loop_errors_total{job="hookline"}'
        values: 0x20 1x20
    alert_rule_test:
      - {alertname: HooklineLoopErrors, eval_time: 15m, exp_alerts: []}
      - alertname: HooklineLoopErrors
        eval_time: 25m
        exp_alerts:
          - exp_labels: {job: hookline, severity: warning}
            exp_annotations:
              summary: A worker's loop met an unforeseen error.
              runbook: docs/monitoring.md#hooklinelooperrors
