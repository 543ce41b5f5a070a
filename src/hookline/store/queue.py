"""The queue: a narrow row for each open delivery. Every query reads rows in proportion to what it returns."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import Literal

from sqlalchemy import func, select

from hookline.domain.decision import OffReason, Trigger
from hookline.domain.ledger import Claim
from hookline.domain.payload import PayloadFormat
from hookline.store.bulk import Query, Row, Statement, deleting, inserting, updating
from hookline.store.database import Tx
from hookline.store.schema import queue, wakeups

# first: waits for its first attempt. behind: the same, but an earlier delivery of its ordering key is open.
# leased: an attempt is in flight. retry: waits for a further attempt.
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
    sender_errors: int
    deadline_at: int | None
    expires_at: int | None
    off_reason: OffReason | None


class DeliveryContent(Row):
    """What a claim needs of a delivery and its event."""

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


class _Group(Row):
    ordering_group: str


_ENTRY = ", ".join(f"q.{name}" for name in QueueEntry.__struct_fields__)
_ADD, _REMOVE = inserting(queue, NewQueueEntry), deleting(queue)
_CHANGING = (
    "state",
    "due_at",
    "ordering_group",
    "attempts",
    "interrupted",
    "sender_errors",
    "deadline_at",
    "expires_at",
)
_UPDATE, _changing_fields = updating(queue, ["id", *_CHANGING]), attrgetter("id", *_CHANGING)
_LEASED = Query(
    f"SELECT {_ENTRY} FROM hookline_queue q"
    " WHERE q.lane_id {among} SELECT id FROM {rows} {end} AND q.state = 'leased'",
    "id",
    QueueEntry,
)
_CONTENTS = Query(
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
_STARTED_GROUPS = Query(
    """
    SELECT r.ordering_group FROM {rows}
    WHERE (
        SELECT 1 FROM hookline_queue q
        WHERE q.ordering_group = r.ordering_group AND q.state IN ('leased', 'retry') LIMIT 1
    ) = 1
    """,
    "ordering_group",
    _Group,
)
_ADVANCE_GROUPS = Statement(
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
def _heads_query(where: str, order: str, limit: int, given: str) -> Query[QueueEntry]:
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


def update(tx: Tx, entries: Sequence[QueueEntry]) -> None:
    tx.run(_UPDATE, list(map(_changing_fields, entries)))


def remove(tx: Tx, ids: Sequence[str]) -> None:
    tx.run(_REMOVE, [(each,) for each in ids])


def leased(tx: Tx, lane_ids: Collection[str]) -> list[QueueEntry]:
    return tx.fetch(_LEASED, [(lane_id,) for lane_id in lane_ids])


def rounded(limit: int) -> int:
    """Rounds a limit up. Each different limit is a statement of its own, and there should be few."""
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
        for entry in tx.fetch(_heads_query("state = r.wanted", "due_at, position", limit, "lane wanted"), rows)
    ]


def expired(tx: Tx, lane_id: str, now: int, limit: int) -> list[QueueEntry]:
    """Retries that can no longer finish in time."""
    return tx.fetch(_heads_query("expires_at < r.now", "expires_at", limit, "lane now:bigint"), [(lane_id, now)])


def contents(tx: Tx, entries: Sequence[QueueEntry]) -> dict[str, DeliveryContent]:
    return {each.id: each for each in tx.fetch(_CONTENTS, [(entry.id,) for entry in entries])}


def claims(tx: Tx, entries: Sequence[QueueEntry]) -> dict[str, Claim]:
    rows = [(entry.id, entry.lane_id, entry.attempts) for entry in entries]
    return {claim.delivery_id: claim for claim in tx.fetch(_CLAIMS, rows)}


def ordering_group(lane_id: str, ordering_key: str) -> str:
    """The deliveries of one group go one at a time."""
    return f"{lane_id}/{ordering_key}"


def started_groups(tx: Tx, groups: Collection[str]) -> set[str]:
    """Those of the ordering groups that have a delivery in flight or waiting for a retry."""
    return {row.ordering_group for row in tx.fetch(_STARTED_GROUPS, [(group,) for group in groups])}


def advance_groups(tx: Tx, groups: Collection[str]) -> None:
    """Lets the next delivery of each ordering group go."""
    tx.run(_ADVANCE_GROUPS, [(group,) for group in groups])


def group_started(tx: Tx, lane_id: str) -> None:
    """For a lane that has just become ordered: its deliveries that have begun now keep back the rest of their keys."""
    begun = queue.update().where(queue.c.lane_id == lane_id, queue.c.state.in_(["leased", "retry"]))
    tx.execute(begun.values(ordering_group=queue.c.lane_id + "/" + queue.c.ordering_key))


def ungroup(tx: Tx, lane_id: str) -> None:
    """For a lane that is no longer ordered: lets the deliveries that are behind others go."""
    tx.execute(queue.update().where(queue.c.lane_id == lane_id, queue.c.state == "behind").values(state="first"))


def mark_in_flight(tx: Tx, lane_id: str, off_reason: OffReason) -> None:
    """So that they are not retried, even if the webhook is on again by the time that they end."""
    tx.execute(
        queue.update().where(queue.c.lane_id == lane_id, queue.c.state == "leased").values(off_reason=off_reason)
    )


def lanes_with_work(tx: Tx) -> list[str]:
    """Every lane with open deliveries has a wake-up row."""
    return list(tx.execute(select(wakeups.c.lane_id).distinct()).scalars())


def depth(tx: Tx) -> dict[State, int]:
    """The number of rows in each state. Unlike the other queries here, it reads the whole queue."""
    return {row[0]: row[1] for row in tx.all(select(queue.c.state, func.count()).group_by(queue.c.state))}
