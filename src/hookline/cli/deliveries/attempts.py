"""`hookline attempts`, and the commands of `deliveries` that go by each event's latest delivery."""

from dataclasses import dataclass
from typing import Annotated

from typer import Argument, Option, Typer

from hookline.cli.options import Since, TimedListing, Until, WebhookId, grouped
from hookline.cli.output import AsJson, fields, print_json, say, state
from hookline.cli.target import Target

app = Typer(help="List the requests that were made, and erase an answer.", no_args_is_help=True)


@dataclass
class OfEvents:
    webhook_id: Annotated[str | None, Option("--webhook", help="Only this webhook's.")] = None
    event_id: Annotated[str | None, Option("--event", help="Only this event's.")] = None
    event_types: Annotated[list[str] | None, Option("--type", "-t", help="Only this type. Repeatable.")] = None
    channel: Annotated[str | None, Option(help="Only for events with this channel.")] = None
    tag: Annotated[str | None, Option(help="Only for events with this tag.")] = None


@app.command("list")
@grouped
def list_attempts(
    of: OfEvents,
    listing: TimedListing,
    target: Target,
    succeeded: Annotated[bool | None, Option("--succeeded/--failed", help="Only those that ended so.")] = None,
) -> None:
    """List the attempts that have ended, by delivery, newest first."""
    with target.open() as hooks:
        listing.show(
            hooks.list_attempts(
                workspace=target.workspace, succeeded=succeeded, with_data=False, **vars(of), **listing.window
            ),
            target.within("attempts"),
            {
                "Started": lambda each: each.started_at,
                "Attempt": lambda each: each.id,
                "Event type": lambda each: each.event.type,
                "Outcome": lambda each: each.outcome,
                "Answer": lambda each: each.status,
                "Webhook": lambda each: each.webhook_id,
            },
        )


@app.command()
@grouped
def erase_response(attempt_id: Annotated[str, Argument(metavar="ATTEMPT", help="Its id.")], target: Target) -> None:
    """Erase the headers and the body that an attempt was answered with, for good."""
    with target.open() as hooks:
        hooks.erase_response(attempt_id, workspace=target.workspace)
    say(f"Erased the answer to {attempt_id}.")


@grouped
def latest(of: OfEvents, listing: TimedListing, target: Target) -> None:
    """List each event's latest delivery to each destination."""
    with target.open() as hooks:
        listing.show(
            hooks.list_latest_deliveries(workspace=target.workspace, with_data=False, **vars(of), **listing.window),
            target.within("deliveries"),
            {
                "Event": lambda each: each.event_id,
                "Event type": lambda each: each.event_type,
                "Delivery": lambda each: each.id,
                "Status": lambda each: state(each.status),
                "Webhook": lambda each: each.webhook_id,
            },
        )


@grouped
def stats(
    webhook_id: WebhookId, target: Target, since: Since = None, until: Until = None, as_json: AsJson = False
) -> None:
    """Count a webhook's events by the status of their latest delivery."""
    with target.open() as hooks:
        counts = hooks.count_deliveries(webhook_id, workspace=target.workspace, since=since, until=until)
    if as_json:
        print_json(counts)
    else:
        fields((name.capitalize(), f"{getattr(counts, name):,}") for name in counts.__struct_fields__)
