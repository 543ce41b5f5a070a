"""`hookline missed`, `recover`, `recover-all` and `replay`."""

from functools import partial
from typing import Annotated, Any

from typer import Option

from hookline.cli.incidents.bulk import Bulk, ConfirmedBulk, Words
from hookline.cli.options import Confirm, RequiredSince, Since, Until, WebhookId, grouped
from hookline.cli.output import AsJson, note, progress_bar, report
from hookline.cli.target import Server, Target
from hookline.domain.text import counted, words
from hookline.domain.time import millis, rfc3339

QUEUEING = Words("queue", "Queued", lambda count: counted(count, "event"))
OfTypes = Annotated[
    list[str] | None, Option("--event-type", "-t", help="Only this type or pattern. Repeat it for more.")
]


@grouped
def missed(
    webhook_id: WebhookId, target: Target, since: Since = None, until: Until = None, as_json: AsJson = False
) -> None:
    """Count the events that a webhook wanted and has not got."""
    with target.open() as hooks, progress_bar("Counting"):
        found = hooks.count_missed(webhook_id, workspace=target.workspace, since=since, until=until)
    report(as_json, found, "Missed", f"{counted(found.count, 'event')}.")
    if found.since and not as_json:
        span = f"--since {rfc3339(millis(found.since))} --until {rfc3339(millis(found.until))}"
        within = f" --workspace {target.workspace}" if target.workspace else ""
        note(f"To send them: hookline recover {webhook_id} --missed-only {span}{within}")


@grouped
def recover(
    webhook_id: WebhookId,
    since: RequiredSince,
    bulk: Bulk,
    target: Target,
    until: Until = None,
    missed_only: Annotated[
        bool, Option("--missed-only", help="Go by what it wanted when each event was published, not what it wants now.")
    ] = False,
    event_types: OfTypes = None,
    include_retrying: Annotated[bool, Option("--include-retrying", help="Also make waiting retries due now.")] = False,
    by_failure_time: Annotated[
        bool, Option("--by-failure-time", help="Go by when a delivery failed, not by its event's time.")
    ] = False,
    confirm: Confirm = False,
) -> None:
    """Queue all that a webhook missed.

    That is its dead letters, and what was published while it was off.
    """
    with target.open() as hooks:
        action = partial(
            hooks.recover,
            webhook_id,
            workspace=target.workspace,
            since=since,
            until=until,
            missed_only=missed_only,
            event_types=words(*event_types) if event_types else None,
            include_retrying=include_retrying,
            by_failure_time=by_failure_time,
            confirm=confirm,
        )
        bulk.run(hooks, target.workspace, action, QUEUEING)


@grouped
def recover_all(
    since: RequiredSince,
    bulk: ConfirmedBulk,
    server: Server,
    until: Until = None,
    event_types: OfTypes = None,
    confirm: Confirm = False,
) -> None:
    """Queue all that every webhook and job callback missed.

    Use it after an outage of your own. It covers the webhooks that are on.

    Without --confirm, it leaves out what a webhook with confirmReplay may have processed.
    """
    with server.open() as hooks:
        types = words(*event_types) if event_types else None
        action = partial(hooks.recover_all, since=since, until=until, event_types=types, confirm=confirm)
        bulk.run(hooks, None, action, QUEUEING)


@grouped
def replay(
    webhook_id: WebhookId,
    since: RequiredSince,
    bulk: ConfirmedBulk,
    target: Target,
    until: Until = None,
    event_types: OfTypes = None,
    status: Annotated[
        list[str] | None, Option(help="Only if it was delivered, failed, exhausted or cancelled. Repeat it for more.")
    ] = None,
    status_class: Annotated[int | None, Option(help="Only if the last answer was a 5xx (500), and so on.")] = None,
    channel: Annotated[str | None, Option(help="Only the events of this channel.")] = None,
    tag: Annotated[str | None, Option(help="Only the events with this tag.")] = None,
    unsent: Annotated[bool, Option("--unsent", help="Send instead what it wants and never had.")] = False,
    confirm: Confirm = False,
) -> None:
    """Queue again the events that a webhook has had, delivered or not."""
    statuses: Any = words(*map(str.lower, status)) if status else None
    with target.open() as hooks:
        action = partial(
            hooks.replay_events,
            webhook_id,
            workspace=target.workspace,
            since=since,
            until=until,
            event_types=words(*event_types) if event_types else None,
            status=statuses,
            status_class=status_class,
            channel=channel,
            tag=tag,
            unsent=unsent,
            confirm=confirm,
        )
        bulk.run(hooks, target.workspace, action, QUEUEING)
