"""The queue: a narrow row for each open delivery. Every query reads rows in proportion to what it returns."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Literal

from sqlalchemy import func, select, update

from hookline.domain.decision import OffReason, Trigger
from hookline.domain.ledger import Claim
from hookline.domain.payload import PayloadFormat
from hookline.store.bulk import Query, Row, Statement, deleting, inserting, updating
from hookline.store.database import Tx
from hookline.store.schema import queue, wakeups

State = Literal["first", "behind", "leased", "retry"]


class NewQueueEntry(Row):
    id: str
    lane_id: str
    position: int
    size: int
    ordering_key: str


class QueueEntry(NewQueueEntry):
    state: State
    due_at: int
    ordering_group: str | None
    attempts: int
    interrupted: int
    deadline_at: int | None
    expires_at: int | None
    off_reason: OffReason | None


class Move(Row):
    id: str
    state: State
    due_at: int
    ordering_group: str | None
    attempts: int
    interrupted: int
    deadline_at: int | None
    expires_at: int | None


class DeliveryContent(Row):
    """What a delivery carries."""

    id: str
    trigger: Trigger
    policy: str
    payload_format: PayloadFormat
    created_at: int
    event_id: str
    event_type: str
    timestamp: int
    job_id: str | None
    correlation_id: str | None
    traceparent: str | None
    sealed_callback: str | None
    data: str


class _Chain(Row):
    ordering_group: str


_ENTRY = ", ".join(f"q.{name}" for name in QueueEntry.__struct_fields__)
_ADD, _MOVE, _REMOVE = inserting(queue, NewQueueEntry), updating(queue, Move), deleting(queue)
_LEASED = Query(
    f"SELECT {_ENTRY} FROM hookline_queue q"
    " WHERE q.lane_id {among} SELECT id FROM {rows} {end} AND q.state = 'leased'",
    "id",
    QueueEntry,
)
_CARGO = Query(
    """
    SELECT d.id, d.trigger, d.policy, d.payload_format, d.created_at,
        e.id, e.type, e.timestamp, e.job_id, e.correlation_id, e.traceparent, e.sealed_callback, e.data
    FROM {rows} CROSS JOIN hookline_deliveries d CROSS JOIN hookline_events e
    WHERE d.id {equals:r.id} AND e.key {equals:d.event_key}
    """,
    "id",
    DeliveryContent,
)
_CLAIMS = Query(
    """
    SELECT d.id, r.number, d.workspace, r.lane_id, d.webhook_id, e.id, e.type, d.trigger, d.policy, d.created_at,
        coalesce(a.started_at, 0), coalesce(a.bytes, 0), d.last_status, e.correlation_id, e.traceparent
    FROM {rows} CROSS JOIN hookline_deliveries d CROSS JOIN hookline_events e
    LEFT JOIN hookline_attempts a ON a.delivery_id {equals:r.id} AND a.number {equals:r.number}
    WHERE d.id {equals:r.id} AND e.key {equals:d.event_key}
    """,
    "id lane_id number:int",
    Claim,
)
_LED = Query(
    """
    SELECT r.ordering_group FROM {rows}
    WHERE (
        SELECT 1 FROM hookline_queue q
        WHERE q.ordering_group = r.ordering_group AND q.state IN ('leased', 'retry') LIMIT 1
    ) = 1
    """,
    "ordering_group",
    _Chain,
)
_PROMOTE = Statement(
    """
    UPDATE hookline_queue SET state = 'first' WHERE id {among}
        SELECT (
            SELECT q.id FROM hookline_queue q WHERE q.ordering_group = r.ordering_group AND q.state = 'behind'
            ORDER BY q.position LIMIT 1
        ) FROM {rows}
    {end}
    """,
    "ordering_group",
)


@cache
def _front(where: str, order: str, limit: int, given: str) -> Query[QueueEntry]:
    """The first rows of each lane in `r`. SQLite wants the limit to be a constant."""
    return Query(
        f"""
        SELECT {_ENTRY} FROM {{rows}} CROSS JOIN hookline_queue q WHERE q.id {{among}}
            SELECT id FROM hookline_queue WHERE lane_id = r.lane AND {where} ORDER BY {order} LIMIT {limit}
        {{end}}
        """,
        given,
        QueueEntry,
    )


def add(tx: Tx, entries: Sequence[NewQueueEntry]) -> None:
    tx.run(_ADD, entries)


def move(tx: Tx, moves: Sequence[Move]) -> None:
    tx.run(_MOVE, moves)


def remove(tx: Tx, ids: Sequence[str]) -> None:
    tx.run(_REMOVE, [(each,) for each in ids])


def leased(tx: Tx, lane_ids: Collection[str]) -> list[QueueEntry]:
    return tx.fetch(_LEASED, [(lane_id,) for lane_id in lane_ids])


def rounded(limit: int) -> int:
    """Up, because few different limits make few statements."""
    step = 4 if limit <= 4 else 8 if limit <= 32 else 32
    return -(-limit // step) * step


def heads(tx: Tx, limits: Mapping[str, int], states: Sequence[State] = ("retry", "first")) -> list[QueueEntry]:
    """From each lane and in each state, at least that many of the rows that are next, if it has them."""
    alike = defaultdict[int, list[tuple[str, State]]](list)
    for lane_id, limit in limits.items():
        alike[rounded(limit)] += [(lane_id, state) for state in states]
    return [
        entry
        for limit, rows in alike.items()
        for entry in tx.fetch(_front("state = r.wanted", "due_at, position", limit, "lane wanted"), rows)
    ]


def expired(tx: Tx, lane_id: str, now: int, limit: int) -> list[QueueEntry]:
    """Retries that can no longer finish in time."""
    return tx.fetch(_front("expires_at < r.now", "expires_at", limit, "lane now:bigint"), [(lane_id, now)])


def cargo(tx: Tx, entries: Sequence[QueueEntry]) -> dict[str, DeliveryContent]:
    return {each.id: each for each in tx.fetch(_CARGO, [(entry.id,) for entry in entries])}


def claims(tx: Tx, entries: Sequence[QueueEntry]) -> dict[str, Claim]:
    rows = [(entry.id, entry.lane_id, entry.attempts) for entry in entries]
    return {claim.delivery_id: claim for claim in tx.fetch(_CLAIMS, rows)}


def led(tx: Tx, chains: Collection[str]) -> set[str]:
    """The chains that have a delivery in flight or waiting for a retry."""
    return {row.ordering_group for row in tx.fetch(_LED, [(ordering_group,) for ordering_group in chains])}


def promote(tx: Tx, chains: Collection[str]) -> None:
    """Lets the next delivery of each ordering_group go."""
    tx.run(_PROMOTE, [(ordering_group,) for ordering_group in chains])


def enchain(tx: Tx, lane_id: str) -> None:
    """Makes the deliveries that have begun hold back their keys, for a lane that has just become ordered."""
    begun = update(queue).where(queue.c.lane_id == lane_id, queue.c.state.in_(["leased", "retry"]))
    tx.execute(begun.values(ordering_group=queue.c.lane_id + "/" + queue.c.ordering_key))


def release(tx: Tx, lane_id: str) -> None:
    """Lets held deliveries go, for a lane that is ordered no longer."""
    tx.execute(update(queue).where(queue.c.lane_id == lane_id, queue.c.state == "behind").values(state="first"))


def mark_in_flight(tx: Tx, lane_id: str, off_reason: OffReason) -> None:
    """So that they are not retried, even if the webhook is on again by the time that they end."""
    tx.execute(update(queue).where(queue.c.lane_id == lane_id, queue.c.state == "leased").values(off_reason=off_reason))


def lanes_at_work(tx: Tx) -> list[str]:
    """Every lane with open deliveries has a wakeup."""
    return list(tx.execute(select(wakeups.c.lane_id).distinct()).scalars())


def depth(tx: Tx) -> dict[State, int]:
    """This one counts the whole queue."""
    return {row[0]: row[1] for row in tx.all(select(queue.c.state, func.count()).group_by(queue.c.state))}
