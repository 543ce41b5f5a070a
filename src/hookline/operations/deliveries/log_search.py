"""The delivery log by event and by attempt.

The ledger has no index of attempts, nor of each event's latest delivery, which every request would have to pay for. So
both lists walk through the deliveries in the order in which they were made, and check the other conditions on each.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import asdict

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.listing import Candidate
from hookline.errors import NotFound, Unreadable
from hookline.models.common import MAX_PAGE_SIZE, Page, span, with_records
from hookline.models.deliveries.deliveries import MissedQuery
from hookline.models.deliveries.log_search import (
    AttemptFilter,
    DeliveryCounts,
    LatestDelivery,
    LatestFilter,
    LogFilter,
    LoggedAttempt,
)
from hookline.models.events.events import Event
from hookline.operations.access.idempotency import forget_test_answers
from hookline.operations.access.staff import shows_payloads
from hookline.operations.common import needs, own, own_webhook
from hookline.operations.deliveries.attempts import AttemptReader
from hookline.operations.events.events import damaged_event, event_record, fits, own_event
from hookline.operations.incidents.erasure import clear_files
from hookline.operations.records import delivery_record
from hookline.store.access import audit
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import erasure, events
from hookline.store.ledger import attempts, deliveries, latest
from hookline.store.ledger.deliveries import Search
from hookline.store.upkeep import compaction

_ATTEMPT_ID = re.compile(r"atmpt_([0-9a-f]{26})_([1-9][0-9]{0,5})")  # its delivery's id, and its number


@needs("webhooks:read")
@shows_payloads
def list_latest_deliveries(core: Core, caller: Caller, query: LatestFilter) -> Page[LatestDelivery]:
    """List each event's latest delivery

    One row for each event and destination, newest first. The order, `since` and `until` go by the event's first
    delivery there, so a replay moves no row. With `webhookId`, `startingAfter` is an event's id, and with `eventId`
    alone, a webhook's. A page looks through at most 1,000 deliveries, so it may be short while `nextCursor` goes on.
    """
    wanted = query.conditions()

    def place_of(other_id: str) -> tuple[str]:
        event_key = own_event(tx, caller, other_id, tests_too=True).key if query.webhook_id else search.event_key
        for first_id in latest.by_first(tx, [event_key or ""], [query.webhook_id or other_id]):
            return (first_id,)
        raise NotFound("this event was not sent to this webhook")

    def candidates(after: str | None) -> Iterator[Candidate[DbRow]]:
        for chunk, heads in _walk(tx, search, query, after):
            ends = latest.by_first(tx, heads, {row.webhook_id for row in chunk})
            rows = deliveries.by_ids(tx, [ends[first.id] for first in chunk if first.id in ends])
            for first in chunk:
                row, event = rows.get(ends.get(first.id, "")), heads[first.event_key]
                is_wanted = row and fits(wanted, event) and (not query.status or _ending(row) in query.status)
                yield Candidate((first.id,), row if is_wanted else None, event.size * query.with_data)

    with core.database.read() as tx:
        search = _search(tx, caller, query)
        after = query.after(tuple[str], place_of)
        page = query.scan(candidates(after[0] if after else None))
        shown = _events(core, tx, caller, page.data, with_data=query.with_data)
    records = (LatestDelivery(**asdict(delivery_record(row)), event=shown[row.event_key]) for row in page.data)
    return with_records(page, records)


@needs("webhooks:read")
def count_deliveries(core: Core, caller: Caller, webhook_id: str, query: MissedQuery) -> DeliveryCounts:
    """Count a webhook's events by status

    Each event counts once, by its latest delivery. `since` and `until` go by when that was made.
    """
    totals = Counter[str]()
    with core.database.read() as tx:
        for row in latest.counts(tx, own_webhook(tx, caller, webhook_id).id, span(query.since, query.until)):
            totals[_ending(row)] += row.total
    return DeliveryCounts(**totals)


@needs("webhooks:read")
@shows_payloads
def list_attempts(core: Core, caller: Caller, query: AttemptFilter) -> Page[LoggedAttempt]:
    """List attempts

    Those that have ended. Pages follow the deliveries, newest first, so a late retry is on the page of its first
    attempt; within a page, the order is that of time. `since` goes by each attempt's own time, so it also
    finds late retries. A page looks through at most 1,000 attempts, so it may be short while `nextCursor` goes on.
    """
    wanted, sign = query.conditions(), 1 if query.ascending else -1

    def is_wanted(attempt: DbRow) -> bool:
        return (
            wanted.span[0] <= attempt.started_at < wanted.span[1]
            and query.succeeded in (None, attempt.outcome == "success")
            and query.status_class in (None, (attempt.status or 0) // 100 * 100)
        )

    def candidates(after: tuple[str, int] | None) -> Iterator[Candidate[tuple[DbRow, DbRow]]]:
        # The cursor's own delivery may have more attempts, so the walk starts just short of its id.
        start = after and (after[0][:-1] if query.ascending else f"{after[0]}0")
        for chunk, heads in _walk(tx, search, query, start):
            ended = defaultdict[str, list[DbRow | None]](list)
            for attempt in attempts.of_each(tx, [row.id for row in chunk])[::sign]:
                ended[attempt.delivery_id] += [attempt] if attempt.outcome else []
            for row in chunk:
                event = heads[row.event_key]
                for each in ended[row.id] or [None]:  # one with no attempt counts as looked at too
                    key = row.id, each.number if each else 0
                    if after is None or (key > after if query.ascending else key < after):
                        item = (row, each) if each and is_wanted(each) and fits(wanted, event) else None
                        yield Candidate(key, item, event.size * query.with_data)

    with core.database.read() as tx:
        search = _search(tx, caller, query)
        search.attempted = True
        search.span, search.open_since = (0, search.span[1]), search.span[0]  # older deliveries may have late retries
        page = query.scan(candidates(query.after(tuple[str, int], _place_of_attempt)))
        page.data.sort(key=lambda pair: sign * pair[1].started_at)
        return with_records(page, _attempt_records(core, tx, caller, page.data, with_data=query.with_data))


@needs("webhooks:read")
@shows_payloads
def get_attempt(core: Core, caller: Caller, attempt_id: str, *, of_event: str | None = None) -> LoggedAttempt:
    """Read an attempt

    Its event comes without the data.
    """
    with core.database.read() as tx:
        return _attempt_records(core, tx, caller, [_own_attempt(tx, caller, attempt_id, of_event)], with_data=False)[0]


@needs("events:manage")
def erase_response(core: Core, caller: Caller, attempt_id: str, *, of_event: str | None = None) -> None:
    """Erase the answer to an attempt

    Its headers and its body go for good. Its status stays.
    """
    with core.database.write() as tx:
        delivery, attempt = _own_attempt(tx, caller, attempt_id, of_event)
        erasure.erase_response(tx, delivery.id, attempt.number)
        forget_test_answers(tx, delivery.workspace, [delivery.event_key])
        compaction.note_erasure(tx)
        audit.record(tx, caller, "response.erased", delivery.id, attempt=attempt.number)
    clear_files(core)


def _search(tx: Tx, caller: Caller, query: LogFilter) -> Search:
    wanted, webhook_id, event_id = query.conditions(), query.webhook_id, query.event_id
    return Search(
        workspace=caller.workspace,
        webhook_id=webhook_id and own_webhook(tx, caller, webhook_id, deleted_too=True).id,
        event_key=event_id and own_event(tx, caller, event_id, tests_too=True).key,
        event_type=wanted.only_type,
        span=wanted.span,
    )


def _walk(
    tx: Tx, search: Search, query: LogFilter, after: str | None
) -> Iterator[tuple[Sequence[DbRow], dict[str, DbRow]]]:
    """Yields the deliveries in chunks, each with its events by their keys, and reads one only when it is needed."""
    limit = query.size + 1
    while chunk := deliveries.in_order(tx, search, after, limit, ascending=query.ascending):
        heads = events.by_keys(tx, {row.event_key for row in chunk}, with_data=False)
        yield [row for row in chunk if row.event_key in heads], heads  # an event's row may be lost
        after, limit = chunk[-1].id, MAX_PAGE_SIZE


def _ending(delivery: DbRow) -> str:
    if delivery.state == "leased":
        return "delivering"
    return "cancelled" if delivery.reason == "cancelled" else str(delivery.status)


def _events(core: Core, tx: Tx, caller: Caller, rows: Sequence[DbRow], *, with_data: bool) -> dict[str, Event]:
    """A damaged event is shown by its id and type alone, so that it cannot fail a whole page of the log."""
    shown = {row.event_key: damaged_event(events.id_in(row.event_key), row.event_type) for row in rows}
    for key, row in events.by_keys(tx, shown, with_data=with_data).items():
        with suppress(Unreadable):
            shown[key] = event_record(core, tx, caller, row)
    return shown


def _place_of_attempt(attempt_id: str) -> tuple[str, int]:
    if not (parts := _ATTEMPT_ID.fullmatch(attempt_id)):
        raise _no_attempt()
    return f"{deliveries.PREFIX}_{parts[1]}", int(parts[2])


def _own_attempt(tx: Tx, caller: Caller, attempt_id: str, of_event: str | None) -> tuple[DbRow, DbRow]:
    delivery_id, number = _place_of_attempt(attempt_id)
    delivery = own(tx, caller, deliveries.get, delivery_id, "attempt")
    if of_event is None or own_event(tx, caller, of_event, tests_too=True).key == delivery.event_key:
        for attempt in attempts.of(tx, delivery_id):
            if attempt.number == number and attempt.outcome:
                return delivery, attempt
    raise _no_attempt()


def _no_attempt() -> NotFound:
    return NotFound("there is no such attempt here; check the id and the workspace")


def _attempt_records(
    core: Core, tx: Tx, caller: Caller, pairs: Sequence[tuple[DbRow, DbRow]], *, with_data: bool
) -> list[LoggedAttempt]:
    reader = AttemptReader(core, tx, caller)
    shown = _events(core, tx, caller, [delivery for delivery, _ in pairs], with_data=with_data)
    return [
        LoggedAttempt(
            **asdict(reader.read(delivery, attempt)),
            id=attempts.id_of(delivery.id, attempt.number),
            delivery_id=delivery.id,
            webhook_id=delivery.webhook_id,
            trigger=delivery.trigger,
            event=shown[delivery.event_key],
        )
        for delivery, attempt in pairs
    ]
