"""Replaying a span of events to one webhook, whatever became of them the first time."""

from collections.abc import Iterator, Sequence
from functools import partial

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.routing.budget import STEPS_FOR_ONE_READ, Budget
from hookline.domain.routing.channels import unpack_channels
from hookline.domain.routing.patterns import check_patterns, patterns_for
from hookline.domain.text import check_text
from hookline.errors import Invalid
from hookline.models.bulk import Affected
from hookline.models.common import span
from hookline.models.deliveries.deliveries import BulkReplay
from hookline.operations.bulk.chunks import Action, Chunk, Key, Work
from hookline.operations.bulk.running import plan, run
from hookline.operations.common import found, needs, own_webhook, retention_cutoff
from hookline.operations.deliveries.resending import (
    audit_request,
    check_request,
    lock_for_chunk,
    queue_again,
    require_confirmation,
)
from hookline.operations.events.events import facts_of, undamaged_facts
from hookline.operations.records import subscription_of
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import cancellation, events
from hookline.store.events.cancellation import Match
from hookline.store.events.events import EventHead
from hookline.store.ledger import recovery
from hookline.store.ledger.recovery import Past

CHUNK = 500  # events in one transaction


@needs("webhooks:manage", "send")
def replay_events(core: Core, caller: Caller, webhook_id: str, request: BulkReplay) -> Affected:
    """Replay many events

    Makes a new delivery of each event of the span that the webhook has had, oldest first. It skips an event that has an
    open delivery to the webhook, or was cancelled. A dry run works while the webhook is off.
    """
    check_text(request.channel or "", "channel", 128)
    check_text(request.tag or "", "tag", 128)
    if request.unsent:  # it can reach events that no webhook of the caller ever had a right to
        caller.require("events:read")
        if request.status or request.status_class is not None:
            raise Invalid("an event that was never sent has no status; leave out one or the other", field="unsent")

    def repeated() -> Iterator[Past]:
        for _, past in _preview(core, plan(core, caller, request, webhook_id)):
            yield from past

    check_request(core, caller, webhook_id, request, repeated())
    return run(core, caller, REPLAY_UNSENT if request.unsent else REPLAY, request, webhook_id=webhook_id)


@needs("webhooks:manage", "send")
def count_sent_again(core: Core, caller: Caller, webhook_id: str, request: BulkReplay, since: int) -> int:
    """How many of the events that this replay would send have had a replay or a recovery since that time."""
    with core.database.read() as tx:
        own_webhook(tx, caller, webhook_id)
    latest = (past[-1] for _, past in _preview(core, plan(core, caller, request, webhook_id)) if past)
    return sum(each.trigger in ("replay", "backfill") and each.created_at >= since for each in latest)


def _count(core: Core, work: Work[BulkReplay]) -> dict[str, int]:
    return {work.caller.workspace: sum(1 for _ in _preview(core, work))}


def _preview(core: Core, work: Work[BulkReplay]) -> Iterator[tuple[EventHead, list[Past]]]:
    for positions, _ in _pages(core, work, ()):
        with core.database.read() as tx:
            wanted = _to_send(core, tx, work, positions)
        yield from wanted


def _chunks(core: Core, work: Work[BulkReplay], after: Key) -> Iterator[Chunk]:
    for positions, last in _pages(core, work, after):
        yield Chunk(partial(_send, core, work, positions), last, partial(audit_request, "webhook.replayed", work))


def _send(core: Core, work: Work[BulkReplay], positions: list[int], tx: Tx) -> int:
    webhook, wanted = lock_for_chunk(tx, work), _to_send(core, tx, work, positions)
    require_confirmation(webhook, work.request, (each for _, past in wanted for each in past))
    recovery.delete_called_off(tx, (past for _, past in wanted))
    resends = [(event, past[-1] if past else None) for event, past in wanted]
    return len(queue_again(core, tx, webhook, "backfill" if work.request.unsent else "replay", resends))


def _pages(core: Core, work: Work[BulkReplay], after: Key) -> Iterator[tuple[list[int], Key]]:
    """The positions of the events that meet the conditions, with the timestamp and position of the last one read."""
    since, until = span(work.request.since, work.request.until)
    match = Match(
        workspace=work.caller.workspace,
        done_column="cancelled_at",
        last_position=work.last_position,
        since=since,
        until=until,
    )
    while True:
        with core.database.read() as tx:
            if not (page := cancellation.oldest(tx, match, after or None, CHUNK)):
                return
            positions, last = _choose(core, tx, work, page)
        after = last.timestamp, last.position
        yield positions, after


def _choose(core: Core, tx: Tx, work: Work[BulkReplay], page: Sequence[DbRow]) -> tuple[list[int], DbRow]:
    """Also gives the last event that was looked at, since a slow filter ends the page early."""
    given, chosen, budget = work.request, [], Budget()
    types = set(check_patterns(given.event_types or ["*"]))
    subscription = subscription_of(own_webhook(tx, work.caller, work.webhook_id or ""))
    for row in page:
        is_wanted = (
            not types.isdisjoint(patterns_for(row.type))
            and given.channel in (None, *unpack_channels(row.channels))
            and given.tag in (None, *(row.tags or "").split())
        )
        if is_wanted and given.unsent:
            facts = (
                undamaged_facts(core, tx, found(events.get(tx, row.key), "event"))
                if subscription.filter
                else facts_of(core, tx, row, with_data=False)
            )
            is_wanted = facts is not None and subscription.matches(facts, budget)
        if is_wanted:
            chosen.append(row.position)
        if budget.spent >= STEPS_FOR_ONE_READ:
            break
    return chosen, row


def _to_send(core: Core, tx: Tx, work: Work[BulkReplay], positions: list[int]) -> list[tuple[EventHead, list[Past]]]:
    """Of these events, those whose deliveries so far call for another, each with those deliveries."""
    heads = [head for head in events.heads_at(tx, work.caller.workspace, positions) if head.cancelled_at is None]
    past = recovery.past(tx, [head.key for head in heads], work.webhook_id)
    if work.request.unsent:  # an event that has outlived retention may have had a delivery, which was pruned
        cutoff = retention_cutoff(core, tx, work.caller.workspace)
        return [(head, []) for head in heads if not past[head.key] and head.created_at >= cutoff]
    return [(head, past[head.key]) for head in heads if _is_repeatable(past[head.key], work.request, work.began_at)]


def _is_repeatable(past: Sequence[Past], given: BulkReplay, began_at: int) -> bool:
    if not past or any(each.is_open for each in past):
        return False
    latest = past[-1]
    ending = "cancelled" if latest.reason == "cancelled" else latest.status
    return (
        not (latest.trigger == "replay" and latest.created_at > began_at)  # it has had the replay that was asked for
        and (given.status in (None, ending) or (isinstance(given.status, list) and ending in given.status))
        and given.status_class in (None, (latest.last_status or 0) // 100 * 100)
    )


REPLAY = Action(kind="replay", request=BulkReplay, count=_count, chunks=_chunks)
REPLAY_UNSENT = Action(kind="replay_unsent", request=BulkReplay, count=_count, chunks=_chunks)
