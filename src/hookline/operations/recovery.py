"""Sending events again: one by replay or redelivery, or all that are missing by recovery."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.decision import Trigger
from hookline.domain.patterns import patterns_for
from hookline.domain.urls import parse_url
from hookline.errors import Conflict, Invalid
from hookline.models.common import span
from hookline.models.deliveries import Delivery, Recover, Recovered, Replay
from hookline.operations.common import found, hold_workspace, needs, own, own_webhook
from hookline.operations.events import job_event
from hookline.operations.records import config_of, delivery_record
from hookline.operations.rows import new_delivery
from hookline.store import audit, deliveries, events, lanes, ledger, recovery
from hookline.store.database import Record, Tx
from hookline.store.ledger import NewDelivery
from hookline.store.queue import NewEntry

_CHUNK = 500  # events in one transaction, so that a long recovery holds nobody up


@needs("webhooks:manage")
def replay(core: Core, caller: Caller, webhook_id: str, delivery_id: str, options: Replay) -> Delivery:
    """Replay a delivery

    Makes a new delivery of the same event, on a schedule of its own. 409 while the webhook is off, and, with
    `confirmReplay`, if the receiver may have processed the event and `confirm` is not true.
    """
    with core.database.write() as tx:
        own_webhook(tx, caller, webhook_id)
        hold_workspace(core, tx, caller.workspace)
        original = own(tx, caller, deliveries.get, delivery_id, "delivery")
        found(original if original.webhook_id == webhook_id else None, "delivery")
        webhook = _webhook_that_is_on(tx, caller, webhook_id)
        if original.trigger == "test":
            raise Conflict("a test is not replayed; send another test", code="test_delivery")
        if config_of(webhook).confirm_replay and not options.confirm:
            _refuse_if_processed(recovery.past(tx, [original.event_key], webhook_id))
        made, entry = _again(
            core, tx, found(events.get(tx, original.event_key), "event"), webhook, "replay", delivery_id
        )
        made.payload_format = original.payload_format  # the same body as before
        audit.record(tx, caller, "delivery.replayed", delivery_id, deliveryId=made.id)
        return _queue(tx, made, entry)


@needs("jobs:write")
def redeliver(core: Core, caller: Caller, job_id: str) -> Delivery:
    """Send a job's callback again

    Makes a new delivery of the event that the job shows. The automatic attempts go on as they were.
    """
    with core.database.write() as tx:
        job_event(tx, caller, job_id)
        hold_workspace(core, tx, caller.workspace)
        event = job_event(tx, caller, job_id)
        if not event.sealed_callback:
            raise Conflict(f"the job's event, {event.id}, has no callbackUrl", code="no_callback")
        earlier = deliveries.latest_callback(tx, event.key)
        made, entry = _again(core, tx, event, None, "replay", earlier.id if earlier else None)
        audit.record(tx, caller, "job.redelivered", job_id, deliveryId=made.id)
        return _queue(tx, made, entry)


@needs("webhooks:manage")
def recover(core: Core, caller: Caller, webhook_id: str, request: Recover) -> Recovered:
    """Send a webhook all that it missed

    Queues each matching event of the span that has no delivered or open delivery to it: dead letters, and what was
    published while it was off. Twice is harmless. A dry run works while the webhook is off.
    """
    with core.database.read() as tx:
        webhook = (own_webhook if request.dry_run else _webhook_that_is_on)(tx, caller, webhook_id)
    if config_of(webhook).confirm_replay and not (request.confirm or request.dry_run):
        _walk(core, caller, request, webhook, core.database.read, lambda _, __, past: _refuse_if_processed(past))
    return _recover(core, caller, request, webhook)


@needs("jobs:write")
def recover_callbacks(core: Core, caller: Caller, request: Recover) -> Recovered:
    """Send the dead-lettered job callbacks again"""
    return _recover(core, caller, request, None)


def _recover(core: Core, caller: Caller, request: Recover, webhook: Record | None) -> Recovered:
    if request.dry_run:
        return Recovered(count=_walk(core, caller, request, webhook, core.database.read, lambda *_: None))
    audited = False

    def queue_missed(tx: Tx, missed: Sequence[Record], _: object) -> None:
        nonlocal audited
        current = _webhook_that_is_on(tx, caller, webhook.id) if webhook else None
        ledger.open_deliveries(tx, [_again(core, tx, event, current, "backfill") for event in missed])
        if not audited:
            action, target = ("webhook.recovered", webhook.id) if webhook else ("callbacks.recovered", caller.workspace)
            audit.record(tx, caller, action, target, since=request.since, until=request.until)
            audited = True

    return Recovered(count=_walk(core, caller, request, webhook, lambda: _holding(core, caller), queue_missed))


def _walk(
    core: Core,
    caller: Caller,
    request: Recover,
    webhook: Record | None,
    transaction: Callable[[], AbstractContextManager[Tx]],
    act: Callable[[Tx, Sequence[Record], Sequence[recovery.Past]], None],
) -> int:
    """Calls `act` with each chunk of missed events and their earlier deliveries. Gives their count."""
    since, until = span(request.since, request.until)
    if until < since:
        raise Invalid("give a time that is not before since", field="until")
    after, until, count = (max(since, webhook.created_at if webhook else 0), 0), min(until, core.clock() + 1), 0
    patterns = set(config_of(webhook).event_types) if webhook else set()
    while True:
        with transaction() as tx:
            chunk = recovery.events_after(tx, caller.workspace, after, until, _CHUNK)
            wanted = [
                each
                for each in chunk
                if (patterns.intersection(patterns_for(each.type)) if webhook else each.sealed_callback)
            ]
            past = defaultdict(list)
            for earlier in recovery.past(tx, [each.key for each in wanted], webhook.id if webhook else None):
                past[earlier.event_key].append(earlier)
            missed = [each for each in wanted if all(one.status in ("failed", "exhausted") for one in past[each.key])]
            if missed:
                act(tx, missed, [one for each in missed for one in past[each.key]])
        count += len(missed)
        if len(chunk) < _CHUNK:
            return count
        after = chunk[-1].timestamp, chunk[-1].position


@contextmanager
def _holding(core: Core, caller: Caller) -> Iterator[Tx]:
    with core.database.write() as tx:
        hold_workspace(core, tx, caller.workspace)
        yield tx


def _webhook_that_is_on(tx: Tx, caller: Caller, webhook_id: str) -> Record:
    webhook = own_webhook(tx, caller, webhook_id)
    if webhook.closure:
        state = webhook.closure.removeprefix("webhook_")
        raise Conflict(f"the webhook is {state}; turn it back on first", code=webhook.closure)
    return webhook


def _refuse_if_processed(past: Sequence[recovery.Past]) -> None:
    if doubtful := next((each for each in past if each.may_have_arrived), None):
        raise Conflict(
            f"the receiver may have processed event {events.id_in(doubtful.event_key)} already; "
            "set it to true to send anyway",
            code="confirmation_required",
            field="confirm",
        )


def _again(
    core: Core, tx: Tx, event: Any, webhook: Record | None, trigger: Trigger, replay_of: str | None = None
) -> tuple[NewDelivery, NewEntry]:
    """To the webhook or, with none, to the event's callback."""
    if webhook:
        policy = webhook.policy or core.default_policy
        return new_delivery(
            event, webhook.id, webhook.id, trigger, policy, webhook.payload_format, tx.clock(), replay_of
        )
    lane = lanes.for_callbacks(event.workspace, parse_url(core.vault.unseal(event.sealed_callback, str)).origin)
    lanes.ensure(tx, [lane])
    return new_delivery(event, lane.id, None, trigger, core.callback_policy, "envelope", tx.clock(), replay_of)


def _queue(tx: Tx, delivery: NewDelivery, entry: NewEntry) -> Delivery:
    ledger.open_deliveries(tx, [(delivery, entry)])
    return delivery_record(found(deliveries.get(tx, delivery.id), "delivery"))
