"""The queue has a narrow row for each open delivery. The row is added with the delivery, and removed when that ends.

A row is in one of four states. In `first`, the delivery waits for its first attempt. In `behind` it does too, but its
lane is ordered and an earlier delivery with its ordering key is open; rounds do not read that state, so a long line
behind one key costs them nothing. In `leased`, an attempt is in flight, and the row holds the record of its request.
In `retry`, the delivery waits for a further attempt.

`due_at` is the time from which a worker may take the row. It is 0 before the first attempt. For a retry it is the end
of the wait. For a lease it is a little after the attempt's timeout: a result would have come by then, so its worker is
presumed dead. Whether a lane may start what is due is not in the row; `domain.delivery.wakeup` has those rules.

The rows of one request are leased together, and stay together for its retries: `batch` is a key that they share. Only
the first has the lease's end, and the others have `WITH_FIRST`, so a search for leases finds one row for each request.

A publisher only adds rows. Every other change is made under the lock on the row's lane.

    from           to      when                                               due_at       function
    -------------  ------  -------------------------------------------------  -----------  ------------------
    (no row)       first   an event is published, replayed or recovered       0            `add`
    first          behind  a round finds an earlier delivery of its key open  0            `requeue`
    behind         first   a delivery of its key ends                         0            `ordering.advance`
    behind         first   the webhook stops being ordered                    0            `ordering.ungroup`
    first, retry   leased  it is due, and a round starts an attempt           lease's end  `lease`
    behind         leased  it joins the batch of the delivery ahead of it     -1           `lease`
    leased         first   its batch is halved                                0            `requeue`
    retry          first   its batch went without it, in an ordered lane      0            `requeue_left_out`
    leased         retry   it fails or its lease ends, and may be retried     wait's end   `requeue`
    retry          retry   somebody asks to retry now                         now          `retries.make_due`
    leased         (gone)  the attempt succeeds, or is the last                            `remove`
    not leased     (gone)  no attempt could finish before the deadline                     `remove`
    first, behind  (gone)  it expires, or its script fails or cancels it                   `remove`
    not leased     (gone)  it is damaged or cancelled, or its webhook is off               `remove`

A lease is not removed while its attempt may be in flight. A cancel, or turning the webhook off, sets its `off_reason`
instead, which makes that attempt the last.

Every query here reads rows in proportion to what it returns. PostgreSQL keeps deleted rows in its indexes for as long
as any older transaction is open, and here they gather just where a search starts. So each lane has two *floors*: a
position below which it has no first attempt, and a time before which none of its leases ends. Searches start there.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from operator import attrgetter
from typing import Literal

from sqlalchemy import func, select, text

from hookline.domain.delivery.decision import OffReason, StopReason
from hookline.domain.delivery.wakeup import PARKED
from hookline.models.ids import made_at
from hookline.store.engine.alike import AlikeUpdate
from hookline.store.engine.database import Tx
from hookline.store.engine.statements import (
    OneName,
    Query,
    Row,
    Statement,
    deleting,
    inserting,
    rounded_limit,
    updating,
)
from hookline.store.queue import holds
from hookline.store.schema.tables import deliveries, queue, wakeups

State = Literal["first", "behind", "leased", "retry"]

WITH_FIRST = -1  # a `due_at` below every floor


class NewQueueEntry(Row, kw_only=True):
    id: str  # the delivery's
    lane_id: str
    position: int  # its event's place in the workspace's publish order
    size: int  # of its event's data, in bytes
    ordering_key: str


class QueueEntry(NewQueueEntry, kw_only=True):
    state: State
    due_at: int  # from when a worker may take it
    ordering_group: str | None  # set once a round of an ordered lane has seen it
    attempts: int  # started so far, of which the next three kinds do not count against the policy
    interrupted: int
    sender_errors: int
    halvings: int
    batch: str | None  # `batch_key`, once it has been in a request with others
    deadline_at: int | None  # when it must have ended: `maxElapsedMs` after the start of its first attempt
    expires_at: int | None  # while it waits, the last moment at which an attempt could start and meet that deadline
    off_reason: StopReason | None  # it was cancelled, or its webhook was turned off, while an attempt was in flight
    prepared: bool | None  # a script has made its body, which is in `store.queue.transformed`

    @property
    def is_unprepared(self) -> bool:
        """Whether its webhook's script, if there is one, has still to run. One that has begun keeps its body."""
        return not (self.prepared or self.attempts)


class Lease(Row, kw_only=True):
    """An entry whose attempt starts, with that attempt's record."""

    id: str
    due_at: int
    ordering_group: str | None
    attempts: int
    batch: str | None
    deadline_at: int
    scheduled_at: int
    started_at: int
    bytes: int
    request: str


class Head(Row):
    """Asks for a lane's next entries in one state. First attempts below `position_floor` are not looked for."""

    lane_id: str
    state: State
    position_floor: int = 0


ENTRY_COLUMNS = ", ".join(f"t.{name}" for name in QueueEntry.__struct_fields__)
_ADD, _REMOVE = inserting(queue, NewQueueEntry), deleting(queue)
_LEASE = AlikeUpdate(queue, Lease, hint="request", also="state = 'leased', expires_at = NULL, bytes_ahead = NULL")
_REQUEUED = (
    *("id", "state", "due_at", "ordering_group", "batch"),
    *("interrupted", "sender_errors", "halvings", "deadline_at", "expires_at"),
)
_REQUEUE, _requeued_fields = updating(queue, _REQUEUED), attrgetter(*_REQUEUED)
_LEASED = Query(
    f"""
    SELECT {ENTRY_COLUMNS} FROM {{rows}} {{each:hookline_queue}}
        WHERE lane_id = r.lane AND state = 'leased'
            AND due_at >= (SELECT l.lease_floor FROM hookline_lanes l WHERE l.id = r.lane) ORDER BY due_at
    {{end_each}}
    """,
    "lane",
    QueueEntry,
)
_BY_ID = Query(
    f"SELECT {ENTRY_COLUMNS} FROM {{rows}} CROSS JOIN hookline_queue t WHERE t.id {{equals:r.id}}", "id", QueueEntry
)
_CANCELLED = Query(
    "SELECT t.id FROM {rows} CROSS JOIN hookline_queue t WHERE t.id {equals:r.id} AND t.off_reason = 'cancelled'",
    "id",
    OneName,
)
_OTHER_MEMBERS = Query(
    f"""
    SELECT {ENTRY_COLUMNS} FROM {{rows}} CROSS JOIN hookline_queue t
    WHERE t.lane_id {{equals:r.lane}} AND t.state = 'leased' AND t.due_at = {WITH_FIRST}
    """,
    "lane",
    QueueEntry,
)
_RETRYING_MEMBERS = Query(
    f"""
    SELECT {ENTRY_COLUMNS} FROM {{rows}} CROSS JOIN hookline_queue t
    WHERE t.batch {{equals:r.key}} AND t.batch IS NOT NULL AND t.state = 'retry'
    """,
    "key",
    QueueEntry,
)
_REQUEUE_LEFT_OUT = Statement(
    """
    UPDATE hookline_queue SET state = 'first', due_at = 0
    WHERE batch {among} SELECT key FROM {rows} {end} AND batch IS NOT NULL AND state = 'retry'
    """,
    "key",
)


@cache
def _first_rows(where: str, order: str, limit: int, given: str) -> Query[QueueEntry]:
    """For each lane in `r`, its first rows that meet the condition."""
    return Query(
        f"""
        SELECT {ENTRY_COLUMNS} FROM {{rows}} {{each:hookline_queue}}
            WHERE lane_id = r.lane AND {where} ORDER BY {order} LIMIT {limit}
        {{end_each}}
        """,
        given,
        QueueEntry,
    )


def batch_key(first_id: str, attempts: int) -> str:
    """Receivers get another id, which a replay of the same events would share."""
    return f"{first_id}.{attempts}"


def add(tx: Tx, entries: Sequence[NewQueueEntry]) -> None:
    tx.run(_ADD, entries)


def lease(tx: Tx, leases: Sequence[Lease]) -> None:
    _LEASE.run(tx, leases)


def requeue(tx: Tx, entries: Sequence[QueueEntry]) -> None:
    """Writes entries that now wait: as a retry, in a half of their batch, or behind another."""
    tx.run(_REQUEUE, list(map(_requeued_fields, entries)))


def requeue_left_out(tx: Tx, batches: Collection[str]) -> None:
    """For retries of an ordered lane that have started without some of their members, which must not overtake them."""
    tx.run(_REQUEUE_LEFT_OUT, [(key,) for key in batches])


def remove(tx: Tx, ids: Sequence[str]) -> None:
    tx.run(_REMOVE, [(each,) for each in ids])


def leased(tx: Tx, lane_ids: Collection[str]) -> list[QueueEntry]:
    """The first entry of each request in flight on these lanes."""
    return tx.fetch(_LEASED, [(lane_id,) for lane_id in lane_ids])


def other_members(tx: Tx, lane_id: str) -> list[QueueEntry]:
    """The lane's leases that `leased` leaves out, in publish order."""
    return sorted(tx.fetch(_OTHER_MEMBERS, [(lane_id,)]), key=attrgetter("position"))


def retrying_members(tx: Tx, batches: Collection[str]) -> list[QueueEntry]:
    return tx.fetch(_RETRYING_MEMBERS, [(key,) for key in batches])


def heads(tx: Tx, wanted: Iterable[tuple[Head, int]]) -> list[QueueEntry]:
    """For each head and count, the next `rounded_limit(count)` entries, or all that there are."""
    by_limit = defaultdict[int, list[Head]](list)
    for head, count in wanted:
        by_limit[rounded_limit(count)].append(head)
    where, given = "state = r.wanted AND (due_at, position) >= (0, r.floor)", "lane wanted floor:bigint"
    answers = [
        tx.fetch_later(_first_rows(where, "due_at, position", limit, given), rows) for limit, rows in by_limit.items()
    ]
    return [entry for answer in answers for entry in answer()]


def late_retries(tx: Tx, lane_id: str, now: int, limit: int) -> list[QueueEntry]:
    """Retries that can no longer finish in time."""
    return tx.fetch(_first_rows("expires_at < r.now", "expires_at", limit, "lane now:bigint"), [(lane_id, now)])


def by_id(tx: Tx, ids: Collection[str]) -> list[QueueEntry]:
    """Those of the deliveries that are still open."""
    return by_id_later(tx, ids)()


def by_id_later(tx: Tx, ids: Collection[str]) -> Callable[[], list[QueueEntry]]:
    """The next read shares its round trip."""
    return tx.fetch_later(_BY_ID, [(each,) for each in ids])


def any_cancelled(tx: Tx, ids: Collection[str]) -> bool:
    """Whether one of these deliveries was cancelled while its attempt was in flight."""
    return bool(tx.fetch(_CANCELLED, [(each,) for each in ids]))


def oldest_unattempted(tx: Tx, webhook_id: str, limit: int) -> list[QueueEntry]:
    """In the order in which the deliveries were made. The queue's own order differs: a replay has an old position."""
    d, state = deliveries.c, select(queue.c.state).where(queue.c.id == deliveries.c.id).scalar_subquery()
    pending = select(d.id).where(d.webhook_id == webhook_id, d.status == "pending", state.in_(["first", "behind"]))
    return sorted(by_id(tx, [row.id for row in tx.all(pending.order_by(d.id).limit(limit))]), key=attrgetter("id"))


def forbid_retries(tx: Tx, lane_id: str, off_reason: OffReason) -> None:
    """Keeps the lane's attempts in flight from being retried, even if the webhook is on again when they end."""
    in_flight = queue.update().where(queue.c.lane_id == lane_id, queue.c.state == "leased")
    tx.execute(in_flight.where(queue.c.off_reason.is_distinct_from("cancelled")).values(off_reason=off_reason))


def overdue_since(tx: Tx, *, held: bool) -> int | None:
    """The earliest time at which a lane's next first attempt or retry is due, among the held lanes or the others."""
    is_unverified = "EXISTS (SELECT 1 FROM hookline_verifications v WHERE v.webhook_id = w.lane_id)"
    is_held = f"{holds.holder('w.workspace', 'w.lane_id')} IS NOT NULL OR {is_unverified}"
    # Workers regularly ask about the lanes that are not held. The first condition lets the index skip parked lanes.
    wanted = is_held if held else f"w.at < {PARKED} AND NOT ({is_held})"
    head = f"FROM {queue} WHERE lane_id = w.lane_id AND state = '{{}}' ORDER BY due_at, position LIMIT 1"
    earliest = f"min((SELECT id {head.format('first')})), min((SELECT due_at {head.format('retry')}))"
    ((first_id, due_at),) = tx.all(text(f"SELECT {earliest} FROM {wakeups} w WHERE {wanted}"))
    return min(filter(None, (first_id and made_at(first_id), due_at)), default=None)


def depth(tx: Tx) -> dict[State, int]:
    """The number of rows in each state. Unlike the other queries here, it reads the whole queue."""
    return {row[0]: row[1] for row in tx.all(select(queue.c.state, func.count()).group_by(queue.c.state))}
