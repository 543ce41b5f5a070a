"""`hookline events`."""

import sys
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option, Typer

from hookline.cli.incidents.bulk import ConfirmedBulk, Words
from hookline.cli.options import OfType, Since, TimedListing, Until, grouped
from hookline.cli.outages import when_available
from hookline.cli.output import AsJson, excerpt, fields, note, print_json, say, styled
from hookline.cli.target import Target
from hookline.domain.text import counted, shortened, words

if TYPE_CHECKING:
    from hookline.library.keywords import EventConditions
    from hookline.models.events.events import Event

app = Typer(help="Read, cancel and erase the events that were published.", no_args_is_help=True)

_PREVIEW_CHARACTERS = 60
_LONG_POLL_SECONDS = 30


@app.command("list")
@grouped
def list_events(
    listing: TimedListing,
    target: Target,
    event_type: OfType = None,
    correlation_id: Annotated[str | None, Option(help="Only those that were published with this one.")] = None,
    job_id: Annotated[str | None, Option("--job-id", "--job", help="Only this job's.")] = None,
    contains: Annotated[str | None, Option(help="Only those with this text in their data.")] = None,
    tag: Annotated[str | None, Option(help="Only those with this tag.")] = None,
    channel: Annotated[str | None, Option(help="Only those with this channel.")] = None,
    external_id: Annotated[str | None, Option(help="Only the one with this external id.")] = None,
    waiting: Annotated[bool, Option("--waiting", help="Those that wait, the next to be due first.")] = False,
) -> None:
    """List events, newest first."""
    with target.open() as hooks:
        listing.show(
            hooks.list_events(
                workspace=target.workspace,
                type=event_type,
                correlation_id=correlation_id,
                job_id=job_id,
                contains=contains,
                tag=tag,
                channel=channel,
                external_id=external_id,
                waiting=waiting,
                **listing.window,
            ),
            target.within("events"),
            {
                "Due" if waiting else "Time": lambda each: each.waiting_until or each.timestamp,
                "Event": lambda each: each.id,
                "Type": lambda each: each.type,
                "Data": _marked_preview,
            },
        )


@app.command()
@grouped
def show(
    event_id: Annotated[str, Argument(metavar="EVENT", help="The event's id.")],
    target: Target,
    data: Annotated[bool, Option("--data", help="Print the data alone; to a pipe or file, byte for byte.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print an event and its data."""
    with target.open() as hooks:
        event = hooks.get_event(event_id, workspace=target.workspace)
    if data and sys.stdout.isatty():
        print_json(event.raw_data)
    elif data:
        sys.stdout.buffer.write(bytes(event.raw_data))
    elif as_json:
        print_json(event)
    else:
        show_event(event)


@app.command()
@grouped
def tail(
    target: Target,
    since: Since = None,
    webhook_id: Annotated[str | None, Option("--webhook", help="Only the events that this webhook wants.")] = None,
    follow: Annotated[bool, Option(help="Go on waiting for more.")] = True,
    as_json: Annotated[bool, Option("--json", help="Print one line of JSON for each event.")] = False,
) -> None:
    """Print events as they are published.

    It goes oldest first, waits out an outage, and skips none.
    """
    with target.open() as hooks:
        read = partial(hooks.read_feed, workspace=target.workspace, webhook_id=webhook_id)
        page = read(since=since or datetime.now(UTC))
        if follow:
            note("Watching. Ctrl-C ends it.")
        cursor = None
        while page.next_cursor != cursor or follow:  # a filter may leave a page empty before the end
            for event in page.data:
                if as_json:
                    print_json(event, one_line=True)
                else:
                    say(styled(event.timestamp, "dim"), event.id, event.type, _preview(event))
            cursor = page.next_cursor
            page = when_available(partial(read, cursor, wait=_LONG_POLL_SECONDS)) if follow else read(cursor)


@dataclass
class Conditions:
    """Names the events of a bulk action."""

    ids: Annotated[list[str] | None, Argument(metavar="[EVENT]...", help="Only these events.")] = None
    event_type: OfType = None
    correlation_id: Annotated[str | None, Option(help="Only those with this correlation id.")] = None
    since: Since = None
    until: Until = None
    all_workspaces: Annotated[bool, Option("--all-workspaces", help="In every workspace.")] = False

    def keywords(self) -> "EventConditions":
        if not (self.ids or self.event_type or self.correlation_id or self.since or self.until):
            raise BadParameter("say which events: give their ids, --type, --correlation-id, --since or --until")
        return {
            "ids": words(*self.ids) if self.ids else None,
            "type": self.event_type,
            "correlation_id": self.correlation_id,
            "since": self.since,
            "until": self.until,
            "all_workspaces": self.all_workspaces,
        }

    def describe(self, count: int, target: Target) -> str:
        """As in `3 events in workspace acme`."""
        if self.all_workspaces:
            return f"{counted(count, 'event')} in all workspaces"
        return counted(count, "event") if count and not target.workspace else target.within(counted(count, "event"))


@app.command()
@grouped
def cancel(conditions: Conditions, bulk: ConfirmedBulk, target: Target) -> None:
    """Stop events from being sent, for good. It takes those that meet all the conditions."""
    keywords = conditions.keywords()
    with target.open() as hooks:
        action = partial(hooks.cancel_events, workspace=target.workspace, **keywords)
        wording = Words("cancel", "Cancelled", lambda count: conditions.describe(count, target))
        bulk.run(hooks, target.workspace, action, wording)


@app.command()
@grouped
def erase(conditions: Conditions, bulk: ConfirmedBulk, target: Target) -> None:
    """Cancel events and erase their data, for good.

    It takes those that meet all the conditions, and also erases the answers to them.
    """
    keywords = conditions.keywords()
    if not (bulk.yes or bulk.dry_run or sys.stdin.isatty()):
        raise BadParameter("erasing cannot be undone, so add --yes")
    with target.open() as hooks:
        action = partial(hooks.erase_events, workspace=target.workspace, **keywords)
        wording = Words("erase", "Erased", lambda count: f"the data of {conditions.describe(count, target)}")
        bulk.run(hooks, target.workspace, action, wording)


def _marked_preview(event: "Event") -> str:
    if event.erased_at:
        return "(erased)"
    return f"(cancelled) {_preview(event)}" if event.cancelled_at else _preview(event)


def _preview(event: "Event") -> str:
    one_line = " ".join(bytes(event.raw_data).decode().split(maxsplit=_PREVIEW_CHARACTERS))
    return shortened(one_line, _PREVIEW_CHARACTERS)


def show_event(event: "Event", *more: tuple[str, object]) -> None:
    pairs = [
        ("Event", event.id),
        ("Type", event.type),
        ("Time", event.timestamp),
        ("Waits until", event.waiting_until),
        ("Debounce key", event.debounce and event.debounce.key),
        ("Superseded by", event.superseded_by),
        ("Cancelled", event.cancelled_at),
        ("Erased", event.erased_at),
        ("External id", event.external_id),
        ("Channels", event.channels),
        ("Tags", event.tags),
        ("Content type", event.content_type),
        ("Retention", event.retention),
        ("Correlation id", event.correlation_id),
        ("Ordering key", event.ordering_key),
        ("Job", event.job_id),
        ("Ends its job", event.terminal),
        ("Callback", event.callback_url),
    ]
    fields(pair for pair in [*pairs, *more] if pair[1])
    say()
    excerpt("Data", bytes(event.raw_data).decode())
    for label, shape in reversed(event.raw_versions.items()):
        excerpt(f"Data up to version {label}", bytes(shape).decode())
