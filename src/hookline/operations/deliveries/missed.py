"""Finding the events that a destination missed. A destination is a webhook or, with none, each event's callback.

An event that was published while the webhook was on, and wanted, has a delivery. So only three kinds of event are
read: those with an unresolved dead letter, those that a sweep published, and those in a block where the webhook's
`Timeline` has a gap. The cost follows the trouble that the webhook has had, and not the number of events.
"""

import heapq
from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, groupby, islice, takewhile
from typing import NamedTuple

from msgspec import Struct

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.routing.budget import STEPS_FOR_ONE_READ, Budget
from hookline.domain.routing.channels import unpack_channels
from hookline.domain.routing.late_events import off_times
from hookline.domain.routing.missed import Publication, Timeline
from hookline.domain.routing.patterns import check_patterns
from hookline.domain.routing.subscription import EVERY_EVENT, EventFacts, Subscription
from hookline.domain.time import instant, maybe_instant
from hookline.models.common import span
from hookline.models.deliveries.deliveries import MissedCount, MissedQuery, Recover
from hookline.operations.common import check_span, needs, own_webhook, retention_cutoff
from hookline.operations.events.events import undamaged_facts
from hookline.operations.records import subscription_of
from hookline.operations.webhooks.history import history_until_now
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import blocks, events
from hookline.store.events.events import EventHead
from hookline.store.ledger import recovery
from hookline.store.ledger.recovery import Past
from hookline.store.workspaces import workspaces

CHUNK = 500  # events in one transaction, so that a long recovery holds nobody up
_QUICK_CHUNKS = 10


class MissedEvent(Struct, gc=False):
    event: EventHead
    past: list[Past]  # its dead letters and, with `include_retrying`, a delivery that waits for a retry


class QuickCount(NamedTuple):
    at_least: int
    is_complete: bool


@needs("webhooks:read")
def count_missed(core: Core, caller: Caller, webhook_id: str, query: MissedQuery) -> MissedCount:
    """Count the events that a webhook missed

    It wanted them when they were published, and has no delivered, cancelled or open delivery of them. A `recover` with
    `missedOnly` and the same span queues exactly these. With no span, all that is retained is counted.
    """
    request = Recover(since=query.since or instant(0), until=query.until, missed_only=True)
    count, oldest, newest = 0, None, core.clock()
    for each in MissedEvents(core, caller, webhook_id, request).preview():
        at = each.event.timestamp
        count, oldest, newest = count + 1, at if oldest is None else min(oldest, at), max(newest, at)
    until = span(None, query.until)[1] if query.until else newest + 1
    return MissedCount(count=count, since=maybe_instant(oldest), until=instant(until))


@needs("webhooks:read")
def count_missed_quickly(core: Core, caller: Caller, webhook_id: str) -> QuickCount:
    """Stops counting after a few thousand events, because a portal page calls it at every refresh."""
    missed = MissedEvents(core, caller, webhook_id, Recover(since=instant(0), missed_only=True))
    return QuickCount(sum(1 for _ in missed.preview(_QUICK_CHUNKS)), missed.done)


class MissedEvents:
    """One pass through the events of a span, in the order of their commits. It keeps its place between transactions."""

    def __init__(
        self,
        core: Core,
        caller: Caller,
        webhook_id: str | None,
        request: Recover,
        within: tuple[int, int] | None = None,
    ) -> None:
        """It reads the events after the first position of `within`, up to its second. By default, all there are."""
        self._span = check_span(span(request.since, request.until))
        self._core, self._workspace, self._webhook_id = core, caller.workspace, webhook_id
        self._request, self._missed_only = request, request.missed_only
        types = request.event_types
        self._asked_for = EVERY_EVENT if types is None else Subscription(frozenset(check_patterns(types)))
        with core.database.read() as tx:
            webhook = own_webhook(tx, caller, webhook_id) if webhook_id else None
            workspace = workspaces.get(tx, caller.workspace)
            self._timeline = timeline_of(tx, workspace, webhook) if workspace and webhook else None
            after, latest = within or (0, workspace.position if workspace else 0)
            later = dropwhile(lambda position: position <= after, self._candidates(tx, latest))
            self._positions = takewhile(lambda position: position <= latest, later)  # so that the pass ends
        self._has_filter = bool(self._timeline and self._timeline.has_filter)
        self._unread: list[int] = []  # left over from the last chunk
        self.done, self.reached = False, after  # the position up to which `next_chunk` has looked

    def _candidates(self, tx: Tx, latest_position: int) -> Iterator[int]:
        """The positions that need reading, in order."""
        sources: list[Iterable[int]] = [recovery.dead_letter_positions(tx, self._workspace, self._webhook_id)]
        if self._request.include_retrying:
            sources.append(recovery.retrying_positions(tx, self._workspace, self._webhook_id))
        if timeline := self._timeline:
            gaps = [
                block.positions
                for block in blocks.within(tx, self._workspace, self._span, latest_position)
                if timeline.has_gap(block.positions, (block.earliest, block.latest), wanted_now=not self._missed_only)
            ]
            swept = recovery.swept_positions(tx, self._workspace, timeline.history.created_after)
            sources += [chain.from_iterable(gaps), swept]
        return (position for position, _ in groupby(heapq.merge(*sources)))

    def next_chunk(self) -> list[int]:
        """The next positions for `missed_among`. Call it before taking any lock, because it matches filters."""
        positions, self._unread = [*self._unread, *islice(self._positions, CHUNK - len(self._unread))], []
        self.done, self.reached = len(positions) < CHUNK, max(positions, default=self.reached)
        return self._passing_filter(positions) if self._has_filter else positions

    def _passing_filter(self, positions: list[int]) -> list[int]:
        """Large events and slow filters end the chunk early, and leave the other positions for the next."""
        with self._core.database.read() as tx:
            outstanding = self._outstanding(tx, positions)
            rows, _ = events.page(tx, [head for head, _ in outstanding], CHUNK)
            passing, work, unread = [], Budget(), {head.position: (head, past) for head, past in outstanding}
            for row in takewhile(lambda _: work.spent < STEPS_FOR_ONE_READ, rows):
                head, past = unread.pop(row.position)
                if (facts := undamaged_facts(self._core, tx, row)) and self._is_wanted(head, past, facts, work):
                    passing.append(row.position)
        if unread:
            self._unread, self.done, self.reached = list(unread), False, min(unread) - 1
        return passing

    def missed_among(self, tx: Tx, chunk: list[int]) -> list[MissedEvent]:
        work = Budget()
        return [
            MissedEvent(head, past)
            for head, past in self._outstanding(tx, chunk)
            if self._has_filter
            or self._is_wanted(head, past, EventFacts(head.type, unpack_channels(head.channels)), work)
        ]

    def _outstanding(self, tx: Tx, positions: list[int]) -> list[tuple[EventHead, list[Past]]]:
        heads, (since, until) = events.heads_at(tx, self._workspace, positions), self._span
        past = recovery.past(tx, [event.key for event in heads], self._webhook_id)
        in_span = {event.key for event in heads if since <= event.timestamp < until}
        if self._request.by_failure_time:
            failed = recovery.failed_within(tx, [each.id for each in chain(*past.values())], self._span)
            in_span = (in_span - past.keys()) | {each.event_key for each in chain(*past.values()) if each.id in failed}
        pruned_before = retention_cutoff(self._core, tx, self._workspace)
        return [
            (event, past[event.key])
            for event in heads
            if event.key in in_span
            and _is_outstanding(event, past[event.key], pruned_before, self._request.include_retrying)
        ]

    def preview(self, most_chunks: int | None = None) -> Iterator[MissedEvent]:
        """Yields the missed events, and locks and queues nothing. With `most_chunks` it may stop before the end."""
        while not self.done and most_chunks != 0:
            chunk = self.next_chunk()
            with self._core.database.read() as tx:
                missed = self.missed_among(tx, chunk)
            yield from missed
            most_chunks = most_chunks and most_chunks - 1

    def _is_wanted(self, row: EventHead, past: list[Past], facts: EventFacts, work: Budget) -> bool:
        event = publication_of(row, facts)
        if not self._asked_for.matches(event.facts):
            return False
        if self._timeline is None:
            return row.sealed_callback is not None
        if not self._missed_only:
            return self._timeline.wants_now(event, work)
        if past and all(each.reason == "filter_failed" for each in past):  # its filter of that time gave no answer
            return self._timeline.wants_now(event, work)
        return any(each.trigger in ("event", "recovery") for each in past) or self._timeline.skipped(event, work)


def _is_outstanding(event: EventHead, past: list[Past], pruned_before: int, retrying_too: bool) -> bool:
    """Whether the event still has to be sent, if it is wanted. Every count and recovery leaves an event out here."""
    if event.cancelled_at is not None:
        return False
    if not past:  # of an event that has outlived retention, that may only mean that its delivery was pruned
        return event.created_at >= pruned_before
    statuses = ("failed", "exhausted", "retrying") if retrying_too else ("failed", "exhausted")
    return all(each.status in statuses and each.reason != "cancelled" and not each.in_flight for each in past)


def publication_of(row: DbRow | EventHead, facts: EventFacts) -> Publication:
    return Publication(
        facts=facts, position=row.position, source=row.source, happened_at=row.timestamp, stored_at=row.created_at
    )


def timeline_of(tx: Tx, workspace: DbRow, webhook: DbRow) -> Timeline:
    return Timeline(
        subscription=subscription_of(webhook),
        created_at=webhook.created_at,
        history=history_until_now(tx, workspace, webhook),
        off_times=off_times(webhook.off_periods, webhook.off_since),
    )
