"""Sending events again: one by replay or redelivery, or all that were missed by recovery."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.delivery.shares import ReadyLane
from hookline.errors import Conflict
from hookline.models.bulk import Affected
from hookline.models.deliveries.deliveries import Delivery, Recover, Replay
from hookline.operations.bulk.chunks import Action, Chunk, Key, Work
from hookline.operations.bulk.running import run
from hookline.operations.common import found, lock_workspace, needs, own, own_webhook
from hookline.operations.deliveries.missed import MissedEvent, MissedEvents
from hookline.operations.deliveries.resending import (
    audit_request,
    check_request,
    lock_for_chunk,
    queue_again,
    require_confirmation,
    require_on,
)
from hookline.operations.events.events import job_event
from hookline.operations.records import delivery_record
from hookline.store.access import audit
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import cancellation, events
from hookline.store.ledger import deliveries, recovery
from hookline.store.ledger.recovery import Past
from hookline.store.queue import lanes, retries, wakeups


@needs("webhooks:manage", "send")
def replay(
    core: Core,
    caller: Caller,
    webhook_id: str,
    delivery_id: str,
    options: Replay,
    check: Callable[[int, int], None] | None = None,
) -> Delivery:
    """Replay a delivery

    Makes a new delivery of the same event, on a schedule of its own. If an earlier replay of it is still waiting, that
    one is made due and returned. 409 while the webhook is off, and, with `confirmReplay`, if the receiver may have
    processed the event and `confirm` is not true.
    """
    with core.database.write() as tx:
        lock_workspace(core, tx, caller.workspace)
        webhook = own_webhook(tx, caller, webhook_id)
        original = own(tx, caller, deliveries.get, delivery_id, "delivery")
        found(original if original.webhook_id == webhook_id else None, "delivery")
        require_on(webhook)
        if original.trigger == "test":
            raise Conflict("a test is not replayed; send another test", code="test_delivery")
        event = _check_not_cancelled(found(events.get(tx, original.event_key), "event"))
        past = recovery.past(tx, [event.key], webhook_id)[event.key]
        if check:  # under the lock, with how many of the event's deliveries are open and how many were delivered
            check(sum(each.is_open for each in past), sum(each.status == "delivered" for each in past))
        require_confirmation(webhook, options, past)
        made = _repeat(core, tx, webhook, event, original, past)
        audit.record(tx, caller, "delivery.replayed", delivery_id, deliveryId=made.id)
        return made


@needs("jobs:write", "send")
def redeliver(core: Core, caller: Caller, job_id: str) -> Delivery:
    """Send a job's callback again

    Makes a new delivery of the event that the job shows. The automatic attempts go on as they were. If an earlier
    redelivery is still waiting, that one is made due and returned.
    """
    with core.database.write() as tx:
        lock_workspace(core, tx, caller.workspace)
        event = _check_not_cancelled(job_event(tx, caller, job_id))
        if not event.sealed_callback:
            raise Conflict(f"the job's event, {event.id}, has no callbackUrl", code="no_callback")
        past = recovery.past(tx, [event.key], None)[event.key]
        made = _repeat(core, tx, None, event, deliveries.latest_callback(tx, event.key), past)
        audit.record(tx, caller, "job.redelivered", job_id, deliveryId=made.id)
        return made


def _repeat(
    core: Core, tx: Tx, webhook: DbRow | None, event: DbRow, original: DbRow | None, past: Sequence[Past]
) -> Delivery:
    """Open deliveries are never pruned, so asking again and again must not add one each time."""
    waiting = [each for each in past if each.is_open and each.trigger == "replay" and not each.in_flight]
    if waiting:
        made = _make_due(tx, event.workspace, waiting[:1])[0]
    else:
        (made,) = queue_again(core, tx, webhook, "replay", [(event, original)])
    return delivery_record(found(deliveries.get(tx, made), "delivery"))


def _make_due(tx: Tx, workspace: str, waiting: Sequence[Past]) -> list[str]:
    ids = [each.id for each in waiting]
    of_events = cancellation.open_deliveries(tx, [each.event_key for each in waiting])
    if lane_ids := {each.lane_id for each in of_events if each.id in ids}:
        lanes.lock_all(tx, lane_ids)
        retries.make_these_due(tx, ids, tx.clock())
        wakeups.mark_ready(tx, [ReadyLane(lane_id, workspace, 1) for lane_id in lane_ids])
    return ids


def _check_not_cancelled(event: DbRow) -> DbRow:
    if event.superseded_by:
        raise Conflict(
            f"event {event.id} was superseded by {event.superseded_by}, and is not sent", code="event_cancelled"
        )
    if event.cancelled_at is not None:
        raise Conflict(f"event {event.id} was cancelled; to send it, publish it under a new id", code="event_cancelled")
    return event


@needs("webhooks:manage", "send")
def recover(core: Core, caller: Caller, webhook_id: str, request: Recover) -> Affected:
    """Send a webhook all that it missed

    Queues each matching event of the span that has no delivered or open delivery to it: dead letters, and what was
    published while it was off. An event matches if the webhook wants it now or, with `missedOnly`, if it wanted the
    event when that was published. Twice is harmless. A dry run works while the webhook is off.
    """

    def repeated() -> Iterator[Past]:
        for missed in MissedEvents(core, caller, webhook_id, request).preview():
            yield from () if _retry_of(missed) else missed.past

    check_request(core, caller, webhook_id, request, repeated())
    return run(core, caller, RECOVER, request, webhook_id=webhook_id)


@needs("jobs:write", "send")
def recover_callbacks(core: Core, caller: Caller, request: Recover) -> Affected:
    """Send the dead-lettered job callbacks again"""
    check_request(core, caller, None, request, ())
    return run(core, caller, RECOVER_CALLBACKS, request)


def _count(core: Core, work: Work[Recover]) -> dict[str, int]:
    missed = MissedEvents(core, work.caller, work.webhook_id, work.request).preview()
    return {work.caller.workspace: sum(1 for _ in missed)}


def _chunks(core: Core, work: Work[Recover], after: Key) -> Iterator[Chunk]:
    """The key is an event's position."""
    within = after[0] if after else 0, work.last_position
    search = MissedEvents(core, work.caller, work.webhook_id, work.request, within)
    record = partial(audit_request, "webhook.recovered" if work.webhook_id else "callbacks.recovered", work)
    while not search.done:
        if positions := search.next_chunk():
            yield Chunk(partial(_send_missed, core, work, search, positions), (search.reached,), record)
        else:  # it takes no lock, but lets other tasks go on while a filter rejects many events
            yield Chunk(lambda _: 0, (search.reached,))


def _send_missed(core: Core, work: Work[Recover], search: MissedEvents, positions: list[int], tx: Tx) -> int:
    webhook, missed = lock_for_chunk(tx, work), search.missed_among(tx, positions)
    ended = [each for each in missed if not _retry_of(each)]
    require_confirmation(webhook, work.request, (earlier for each in ended for earlier in each.past))
    _make_due(tx, work.caller.workspace, [retry for each in missed if (retry := _retry_of(each))])
    queue_missed(core, tx, webhook, ended)
    return len(missed)


def queue_missed(core: Core, tx: Tx, webhook: DbRow | None, missed: Sequence[MissedEvent]) -> None:
    recovery.delete_called_off(tx, (each.past for each in missed))
    queue_again(core, tx, webhook, "backfill", [(each.event, next(iter(each.past), None)) for each in missed])


def _retry_of(missed: MissedEvent) -> Past | None:
    return next((each for each in missed.past if each.is_open), None)


RECOVER = Action(kind="recover", request=Recover, count=_count, chunks=_chunks)
RECOVER_CALLBACKS = Action(kind="recover_callbacks", request=Recover, count=_count, chunks=_chunks)
