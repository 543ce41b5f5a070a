"""Writes to the record of deliveries and attempts."""

from collections import Counter
from collections.abc import Sequence

from hookline.domain.decision import Outcome, Reason, Status, Trigger, Verdict
from hookline.domain.payload import PayloadFormat
from hookline.domain.shares import ReadyLane
from hookline.store import queue, wakeups
from hookline.store.bulk import Row, Statement, inserting, updating
from hookline.store.database import Tx
from hookline.store.queue import NewQueueEntry
from hookline.store.schema import attempts, deliveries


class NewDelivery(Row):
    id: str
    workspace: str
    webhook_id: str | None
    event_key: str
    event_type: str
    trigger: Trigger
    replay_of: str | None
    policy: str
    payload_format: PayloadFormat
    created_at: int


class DeliveryEnd(Row):
    """A delivery that ends between attempts."""

    id: str
    status: Status
    reason: Reason | None
    completed_at: int | None


class DeliveryAfterAttempt(DeliveryEnd):
    """A delivery after an attempt."""

    attempt_count: int
    last_status: int | None
    last_duration_ms: int | None
    deadline_at: int


class AttemptStart(Row):
    delivery_id: str
    number: int
    scheduled_at: int
    started_at: int
    bytes: int
    request: str


class AttemptEnd(Row):
    delivery_id: str
    number: int
    completed_at: int
    duration_ms: int | None
    outcome: Outcome
    status: int | None
    connected: bool
    resent: bool | None
    decision: Verdict
    explanation: str
    response: str | None


_OPEN, _END_DELIVERY, _AFTER_ATTEMPT = (
    inserting(deliveries, NewDelivery),
    updating(deliveries, DeliveryEnd.__struct_fields__),
    updating(deliveries, DeliveryAfterAttempt.__struct_fields__),
)
_START, _END = inserting(attempts, AttemptStart), updating(attempts, AttemptEnd.__struct_fields__)
_RESOLVE = Statement(
    """
    UPDATE hookline_deliveries SET resolved_at = r.at FROM {rows}
    WHERE event_key {equals:r.key} AND coalesce(webhook_id, '') = r.webhook
        AND status <> 'delivered' AND coalesce(resolved_at, 0) = 0
    """,
    "key webhook at:bigint",
)


def open_deliveries(tx: Tx, new: Sequence[tuple[NewDelivery, NewQueueEntry]], *, wake: bool = True) -> None:
    """The caller has locked their workspaces. Without `wake`, it must also run their round itself."""
    tx.run(_OPEN, [delivery for delivery, _ in new])
    queue.add(tx, [entry for _, entry in new])
    if wake:
        sizes = Counter((entry.lane_id, delivery.workspace) for delivery, entry in new)
        wakeups.mark_ready(tx, [ReadyLane(lane_id, workspace, size) for (lane_id, workspace), size in sizes.items()])


def start_attempts(tx: Tx, started: Sequence[AttemptStart]) -> None:
    tx.run(_START, started)


def end_attempts(tx: Tx, ended: Sequence[AttemptEnd], after_attempts: Sequence[DeliveryAfterAttempt]) -> None:
    tx.run(_AFTER_ATTEMPT, after_attempts)
    tx.run(_END, ended)


def end_deliveries(tx: Tx, ended: Sequence[DeliveryEnd]) -> None:
    tx.run(_END_DELIVERY, ended)


def resolve(tx: Tx, got_through: Sequence[tuple[str, str | None, int]]) -> None:
    """Given (event key, webhook, time), marks the other deliveries of that event to that destination."""
    tx.run(_RESOLVE, [(key, webhook_id or "", at) for key, webhook_id, at in got_through])
