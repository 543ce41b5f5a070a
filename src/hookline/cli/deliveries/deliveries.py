"""`hookline deliveries` and `dead-letters`."""

from collections.abc import Callable
from datetime import UTC, datetime
from time import sleep
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option, Typer

from hookline.cli.deliveries import attempts
from hookline.cli.deliveries.timeline import show_timeline
from hookline.cli.options import AllWorkspaces, AsCsv, Confirm, OfType, TimedListing, grouped
from hookline.cli.outages import when_available
from hookline.cli.output import AsJson, note, print_json, report, say, state, styled
from hookline.cli.target import Target
from hookline.domain.text import counted

if TYPE_CHECKING:
    from hookline.models.deliveries.deliveries import Delivery

app = Typer(help="Read the delivery log, follow it, and replay from it.", no_args_is_help=True)

DeliveryId = Annotated[str, Argument(metavar="DELIVERY", help="The delivery's id.")]
OfWebhook = Annotated[str | None, Option("--webhook", help="Only this webhook's.")]
OfStatus = Annotated[
    Literal["pending", "delivering", "retrying", "delivered", "failed", "exhausted"] | None,
    Option(case_sensitive=False, help="Only this status."),
]

_TAIL_SECONDS = 1
_COLUMNS: dict[str, Callable[["Delivery"], object]] = {
    "Created": lambda each: each.created_at,
    "Delivery": lambda each: each.id,
    "Event type": lambda each: each.event_type,
    "Status": lambda each: state(each.status),
    "Attempts": lambda each: each.attempt_count,
    "Answer": lambda each: each.last_status,
    "Webhook": lambda each: each.webhook_id,
}


@app.command("list")
@grouped
def list_deliveries(
    listing: TimedListing,
    target: Target,
    webhook_id: OfWebhook = None,
    status: OfStatus = None,
    event_id: Annotated[str | None, Option("--event", help="Only this event's.")] = None,
    event_type: OfType = None,
) -> None:
    """List deliveries, newest first."""
    with target.open() as hooks:
        found = hooks.list_deliveries(
            workspace=target.workspace,
            webhook_id=webhook_id,
            status=status,
            event_id=event_id,
            event_type=event_type,
            **listing.window,
        )
        listing.show(found, target.within("deliveries"), _COLUMNS)


@app.command()
@grouped
def show(
    delivery_id: DeliveryId,
    target: Target,
    headers: Annotated[bool, Option("--headers", help="Print each request's and answer's headers too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print a delivery as a timeline: each attempt, its answer, and what was decided."""
    with target.open() as hooks:
        show_timeline(hooks.get_delivery(delivery_id, workspace=target.workspace), as_json, with_headers=headers)


@app.command()
@grouped
def tail(
    target: Target,
    webhook_id: OfWebhook = None,
    status: OfStatus = None,
    event_type: OfType = None,
    lines: Annotated[int, Option("--lines", "-n", min=0, max=1000, help="How many to print first.")] = 10,
    as_json: Annotated[bool, Option("--json", help="Print one line of JSON for each change.")] = False,
) -> None:
    """Print deliveries as they are made and as they change.

    It checks once a second until Ctrl-C, and follows the newest 1,000 of each open status.
    """
    from hookline.cli.deliveries.watching import Watcher

    with target.open() as hooks:
        watcher = Watcher(hooks, target.workspace, webhook_id, event_type)
        changed, seen_at = watcher.begin(lines, status), None
        note("Watching. Ctrl-C ends it.")
        while True:
            for each in changed:
                if status in (None, each.status):
                    _show_change(each, seen_at, as_json)
            sleep(_TAIL_SECONDS)
            changed, seen_at = when_available(watcher.changes), datetime.now(UTC)


@app.command()
@grouped
def replay(delivery_id: DeliveryId, target: Target, confirm: Confirm = False, as_json: AsJson = False) -> None:
    """Queue a delivery's event again, for the same webhook."""
    with target.open() as hooks:
        made = hooks.replay(delivery_id, workspace=target.workspace, confirm=confirm)
    report(as_json, made, f"Queued {made.id}.")


@app.command()
@grouped
def retry_now(delivery_id: DeliveryId, target: Target, as_json: AsJson = False) -> None:
    """Make a delivery's next attempt due now. Unlike a replay, it makes no second delivery."""
    with target.open() as hooks:
        delivery = hooks.retry_delivery_now(delivery_id, workspace=target.workspace)
    in_flight = delivery.status == "delivering"
    report(as_json, delivery, "An attempt is in flight." if in_flight else "Its next attempt is due now.")


app.command()(attempts.latest)
app.command()(attempts.stats)


@grouped
def dead_letters(
    listing: TimedListing,
    target: Target,
    webhook_id: OfWebhook = None,
    resolved: Annotated[
        bool | None, Option("--resolved/--unresolved", help="Only those whose event got through later, or did not.")
    ] = None,
    all_workspaces: AllWorkspaces = False,
    as_csv: AsCsv = False,
) -> None:
    """List the deliveries that ended failed or exhausted."""
    from hookline.models.deliveries.deliveries import DeadLetter

    with target.open() as hooks:
        found = hooks.list_dead_letters(
            workspace=target.workspace,
            all_workspaces=all_workspaces,
            webhook_id=webhook_id,
            resolved=resolved,
            **listing.window,
        )
        if as_csv:
            listing.export(found, DeadLetter.__struct_encode_fields__)
            return
        listing.show(
            found,
            "dead letters" if all_workspaces else target.within("dead letters"),
            {
                **({"Workspace": lambda each: each.workspace} if all_workspaces else {}),
                "Ended": lambda each: each.dead_lettered_at,
                "Delivery": lambda each: each.delivery_id,
                "Event type": lambda each: each.event_type,
                "Reason": lambda each: each.reason,
                "Attempts": lambda each: each.attempts,
                "Answer": lambda each: each.last_status,
                "Resolved": lambda each: each.resolved_at is not None,
                "Webhook": lambda each: each.webhook_id,
            },
        )


def _show_change(delivery: "Delivery", seen_at: datetime | None, as_json: bool) -> None:
    if as_json:
        print_json(delivery, one_line=True)
        return
    details = [delivery.reason, delivery.last_status, counted(delivery.attempt_count, "attempt")]
    say(
        styled(delivery.completed_at or seen_at or delivery.created_at, "dim"),
        delivery.id,
        delivery.webhook_id,
        delivery.event_type,
        state(delivery.status),
        f"({', '.join(str(each) for each in details if each)})",
    )
