"""Reading events: the list, the feed, and jobs."""

from collections.abc import Callable

from msgspec import Raw
from msgspec.structs import replace

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.events.conditions import Conditions
from hookline.domain.events.versions import unpack_shapes
from hookline.domain.json_text import read_json, text_finder
from hookline.domain.labels import check_external_id
from hookline.domain.listing import MOST_EXAMINED, Candidate
from hookline.domain.request.url_masks import mask_password, mask_url
from hookline.domain.routing.budget import STEPS_FOR_ONE_READ, Budget
from hookline.domain.routing.channels import unpack_channels
from hookline.domain.routing.subscription import EVERY_EVENT, EventFacts, Subscription
from hookline.domain.stored import RAISED_BY_DAMAGE
from hookline.domain.text import check_event_type, check_id, check_text, printable
from hookline.domain.time import as_typed, instant, maybe_instant
from hookline.errors import Invalid, Unreadable
from hookline.models.common import MAX_PAGE_SIZE, Page, span, with_records
from hookline.models.events.events import Event, EventFilter, FeedPage, FeedQuery, Job
from hookline.operations.access.staff import shows_payloads
from hookline.operations.common import found, needs, own, own_webhook
from hookline.operations.events.feed_cursor import FeedCursor, cursor_at, require_unexpired
from hookline.operations.publishing.waiting import debounce_of
from hookline.operations.records import delivery_record, subscription_of
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import events, feed, waiting
from hookline.store.ledger import deliveries
from hookline.store.workspaces import workspaces

_STEPS_FOR_A_ROW = 100  # reading one takes about as long as this many comparisons
_MOST_TYPES = 200


@needs("events:read")
@shows_payloads
def list_events(core: Core, caller: Caller, query: EventFilter, *, any_case: bool = False) -> Page[Event]:
    """List events

    Newest first, those that matched no webhook too. A page of large events is cut short at 16 MiB. With `contains`,
    `tag`, `channel` or several types, a page looks through at most 1,000 events, so it may be short or empty while
    `nextCursor` goes on. Events that wait have a list of their own, in which every condition works that way, and
    `since` and `until` go by when they were published.
    """
    if query.type and query.event_types:
        raise Invalid("give type or eventTypes, not both", field="eventTypes")
    wanted = query.conditions()
    wanted = replace(
        wanted,
        types=frozenset([check_event_type(query.type)]) if query.type else wanted.types,
        external_id=query.external_id and check_external_id(query.external_id),
        correlation_id=query.correlation_id and check_text(query.correlation_id, "correlationId", 256),
        job_id=query.job_id and check_id(query.job_id, "jobId"),
    )
    text = check_text(query.contains or "", "contains", 1000, multiline=True)
    holds_text = text_finder(text, any_case=any_case) if text else None
    is_narrowed = query.waiting and wanted != Conditions(span=span(None, None))
    limit = MOST_EXAMINED if holds_text or wanted.reads_labels or is_narrowed else query.size

    def place_of(event_id: str) -> tuple[int, int]:
        row = own_event(tx, caller, event_id)
        if query.waiting:
            due_at, number = found(waiting.place_of(tx, row.key), "event")
            return due_at, number
        return row.timestamp, found(row if row.position else None, "event").position

    def is_wanted(row: DbRow) -> bool:
        if query.waiting and not waiting.is_wanted(wanted, row):
            return False
        return fits(wanted, row) and (not holds_text or _contains(undamaged_facts(core, tx, row), holds_text))

    with core.database.read() as tx:
        after = query.after(tuple[int, int], place_of)
        if query.waiting:
            rows = waiting.in_order(tx, caller.workspace, wanted, after, limit + 1, ascending=query.order != "desc")
        else:
            rows = events.in_order(tx, caller.workspace, wanted, after, limit + 1, ascending=query.ascending)
        places = {row.key: (row.timestamp, row.position) for row in rows}
        rows, more = events.page(tx, rows, limit) if holds_text else (rows[:limit], len(rows) > limit)
        candidates = (
            Candidate(places[row.key], row.key if is_wanted(row) else None, row.size * query.with_data) for row in rows
        )
        page = query.scan(candidates, more=more)
        whole = events.by_keys(tx, page.data, with_data=query.with_data)
        return with_records(page, (listed_event(core, tx, caller, whole[key]) for key in page.data))


def _contains(event: EventFacts | None, holds_text: Callable[[str], bool]) -> bool:
    if event is None:
        return False
    shapes = [event.data, *(str(each, "utf-8") for each in unpack_shapes(event.versions).values())]
    return any(map(holds_text, shapes))


def fits(wanted: Conditions, row: DbRow) -> bool:
    return wanted.fit_event(row.type, unpack_channels(row.channels), (row.tags or "").split())


@needs("events:read")
@shows_payloads
def get_event(core: Core, caller: Caller, event_id: str, *, tests_too: bool = False) -> Event:
    """Read an event

    By its id or, failing that, its external id.
    """
    with core.database.read() as tx:
        return event_record(core, tx, caller, own_event(tx, caller, event_id, tests_too=tests_too))


def own_event(tx: Tx, caller: Caller, reference: str, *, tests_too: bool = False) -> DbRow:
    """The event's row in the caller's workspace, by its id or its external id.

    A test event belongs to the delivery log, so even with `tests_too` only a reader of that log finds it.
    """
    row = events.find(tx, events.key(caller.workspace, printable(reference)))
    sees_tests = tests_too and "webhooks:read" in caller.scopes
    return found(row if row and (row.source != "test" or sees_tests) else None, "event")


@needs("events:read")
@shows_payloads
def read_feed(core: Core, caller: Caller, query: FeedQuery) -> FeedPage:
    """Follow the event feed

    Oldest first, in the order of commits, so following `nextCursor` skips nothing. With `wait`, the answer is held
    until there is an event. A cursor behind what retention has removed gets 410. For a webhook with channels or a
    filter, a page may be short or empty while the cursor moves on; the feed has ended when the cursor stays.
    """
    with core.database.read() as tx:
        webhook = own_webhook(tx, caller, query.webhook_id) if query.webhook_id else None
        wanted = subscription_of(webhook) if webhook else EVERY_EVENT
        workspace = workspaces.get(tx, caller.workspace)
        latest = workspace.position if workspace else 0
        if query.cursor:
            given = FeedCursor.decode(query.cursor)
            require_unexpired(tx, workspace, given)
            position, since = given.position, given.since
        else:
            position, since = 0, span(query.since, None)[0]
        rows, stopped_at = _next_matching(core, tx, caller.workspace, wanted, position, since, query.size)
        cursor = cursor_at(tx, workspace, stopped_at or latest, since).encode()
        records = [listed_event(core, tx, caller, row) for row in rows]
    if webhook:
        records = [replace(each, raw_data=each.raw_data_for(webhook.api_version), raw_versions={}) for each in records]
    return FeedPage(data=records, next_cursor=cursor)


def _next_matching(
    core: Core, tx: Tx, workspace: str, wanted: Subscription, position: int, since: int, size: int
) -> tuple[list[DbRow], int | None]:
    """A page of the feed, and the position at which it stopped, or None at the feed's end.

    SQL finds events by type. Channels and a filter may then reject them all, so the reading goes on, within a bound.
    """
    matching: list[DbRow] = []
    found_bytes, work, limit = 0, Budget(), size
    while True:
        rows, more = feed.after(tx, workspace, position, wanted.event_types, since, limit)
        for row in rows:
            is_full = len(matching) == size or (matching and found_bytes + row.size > events.PAGE_BYTES)
            if is_full or work.spent > STEPS_FOR_ONE_READ:
                return matching, position
            work.spend(_STEPS_FOR_A_ROW + row.size // 256)
            if _may_match(core, tx, wanted, row, work):
                matching.append(row)
                found_bytes += row.size
            position = row.position
        if not more:
            return matching, None
        if len(matching) == size or len(matching) == len(rows):
            return matching, position
        limit = MAX_PAGE_SIZE


def _may_match(core: Core, tx: Tx, wanted: Subscription, row: DbRow, work: Budget) -> bool:
    """A filter cannot judge a damaged event, which the feed must not skip in silence."""
    if wanted.filter and (facts := undamaged_facts(core, tx, row)):
        return wanted.matches(facts, work)
    unfiltered = replace(wanted, filter=None) if wanted.filter else wanted
    return unfiltered.matches(facts_of(core, tx, row, with_data=False), work)


@needs("webhooks:read")
def event_types(core: Core, caller: Caller) -> list[str]:
    """The types that the workspace has seen, in alphabetical order."""
    with core.database.read() as tx:
        return events.types(tx, caller.workspace, _MOST_TYPES)


@needs("events:read")
@shows_payloads
def get_job(core: Core, caller: Caller, job_id: str) -> Job:
    """Read a job

    Its latest terminal event, else its latest, whatever became of that event's callback.
    """
    with core.database.read() as tx:
        event = job_event(tx, caller, job_id)
        callback = deliveries.latest_callback(tx, event.key)
        record = event_record(core, tx, caller, event)
    return Job(job_id=job_id, event=record, webhook=delivery_record(callback) if callback else None)


def job_event(tx: Tx, caller: Caller, job_id: str) -> DbRow:
    return own(tx, caller, lambda tx, wanted: events.of_job(tx, caller.workspace, wanted), job_id, "job")


def facts_of(core: Core, tx: Tx, row: DbRow, *, with_data: bool) -> EventFacts:
    """What a subscription matches a stored event by. Only a filter needs `with_data`, which decrypts the data."""
    channels, payloads = unpack_channels(row.channels), core.payloads
    if not with_data:
        return EventFacts(row.type, channels)
    return EventFacts(row.type, channels, payloads.event_data(tx, row), payloads.event_versions(tx, row))


def undamaged_facts(core: Core, tx: Tx, row: DbRow) -> EventFacts | None:
    """With the data. None if that is damaged: such an event cannot be sent, and must not keep the others back."""
    try:
        facts = facts_of(core, tx, row, with_data=True)
        read_json(facts.data.encode(), Raw)
        unpack_shapes(facts.versions)
    except RAISED_BY_DAMAGE:
        core.payloads.require_undamaged_key(tx, row.workspace)
        return None
    return facts


def listed_event(core: Core, tx: Tx, reader: Caller, row: DbRow) -> Event:
    """A damaged one has only its id and type, so that it cannot fail a whole page. A damaged key, which all the
    workspace's events share, still raises: a reader of the feed would otherwise pass them all.
    """
    try:
        return event_record(core, tx, reader, row)
    except Unreadable:
        core.payloads.require_undamaged_key(tx, row.workspace)
        return damaged_event(row.id, row.type)


def damaged_event(event_id: str, event_type: str) -> Event:
    return Event(id=event_id, type=event_type, timestamp=instant(0), raw_data=Raw(b"null"), damaged=True)


def event_record(core: Core, tx: Tx, reader: Caller, row: DbRow) -> Event:
    """Its data is null for a row that was read without it."""
    try:
        event = _unchecked_record(core, tx, reader, row)
        read_json(bytes(event.raw_data), Raw)
    except Unreadable:
        raise
    except RAISED_BY_DAMAGE:
        raise Unreadable("the event's row is damaged; restore it, or erase the event's data") from None
    return event


def _unchecked_record(core: Core, tx: Tx, reader: Caller, row: DbRow) -> Event:
    mask = mask_password if "webhooks:manage" in reader.scopes else mask_url
    has_data = hasattr(row, "data")
    return Event(
        id=row.id,
        type=row.type,
        timestamp=instant(row.timestamp),
        raw_data=Raw(core.payloads.event_data(tx, row).encode() if has_data else b"null"),
        raw_versions=unpack_shapes(core.payloads.event_versions(tx, row)) if has_data else {},
        correlation_id=row.correlation_id,
        ordering_key=row.ordering_key,
        job_id=row.job_id,
        callback_url=row.sealed_callback and mask(core.vault.unseal(row.sealed_callback, str)),
        terminal=row.terminal,
        channels=unpack_channels(row.channels),
        tags=(row.tags or "").split(),
        external_id=row.external_key and events.id_in(row.external_key),
        retention=row.erase_at and as_typed(row.erase_at - row.created_at),
        content_type=row.content_type,
        deliver_at=maybe_instant(row.deliver_at),
        debounce=debounce_of(row),
        waiting_until=instant(row.created_at) if row.waited_since and row.position is None else None,
        superseded_by=row.superseded_by,
        cancelled_at=None if row.superseded_by else maybe_instant(row.cancelled_at),
        erased_at=maybe_instant(row.erased_at),
    )
