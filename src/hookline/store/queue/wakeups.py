"""A wake-up row records when a lane next has work due, so that workers never scan the backlog.

Whoever makes work startable adds a row, or keeps one locked until the work has committed. A round deletes its lanes'
rows before it reads their queues, and then adds one for each lane that has more to do. So a publisher never waits for a
lane's lock, and no wake-up is lost.

Each side passes over a row that the other has locked. That can leave a spare row, which only costs a round.
"""

from collections.abc import Collection, Sequence

from sqlalchemy import exists, insert, literal, select

from hookline.domain.delivery.shares import ReadyLane
from hookline.domain.delivery.wakeup import AT_ONCE
from hookline.store.engine.database import Tx
from hookline.store.engine.statements import Query, Row, Statement, inserting
from hookline.store.schema import tables
from hookline.store.schema.tables import wakeups


class Wakeup(Row, kw_only=True):
    lane_id: str
    workspace: str
    at: int
    size: int  # about how many deliveries can start at that time
    maintenance_at: int | None  # `domain.delivery.wakeup` says what a round sets these three to


class _Seen(Row):
    id: int
    size: int


def _deleting(lanes: str) -> Statement:
    return Statement(
        f"""
        DELETE FROM hookline_wakeups WHERE id {{among}}
            SELECT id FROM hookline_wakeups WHERE lane_id {{among}} {lanes} {{end}} {{skip_locked}}
        {{end}}
        """,
        "id",
    )


_ADD = inserting(wakeups, Wakeup)
_CLEAR = _deleting("SELECT id FROM {rows}")
_CLEAR_ORPHANS = _deleting("SELECT id FROM {rows} WHERE (SELECT 1 FROM hookline_lanes l WHERE l.id = r.id) IS NULL")
_SEEN = Query("SELECT w.id, w.size FROM {rows} CROSS JOIN hookline_wakeups w WHERE w.lane_id = r.lane", "lane", _Seen)
_CLEAR_UNLESS_REUSED = Statement(
    "DELETE FROM hookline_wakeups WHERE (id, size) IN (SELECT seen, seen_size FROM {rows})", "seen seen_size"
)
_REUSABLE = "FROM hookline_wakeups w WHERE w.lane_id = r.lane AND w.maintenance_at IS NULL LIMIT 1 {skip_locked}"
_READY_LANES = "lane workspace more:bigint"
_REUSE = Statement(
    f"""
    UPDATE hookline_wakeups SET at = {AT_ONCE}, size = size + r.more FROM {{rows}}
    WHERE id {{equals:(SELECT w.id {_REUSABLE})}}
    """,
    _READY_LANES,
)
_ADD_UNLESS_REUSED = Statement(
    f"""
    INSERT INTO hookline_wakeups (lane_id, workspace, at, size) SELECT lane, workspace, {AT_ONCE}, more FROM {{rows}}
    WHERE NOT coalesce((SELECT w.at = {AT_ONCE} {_REUSABLE}), false)
    """,
    _READY_LANES,
)
_UPCOMING = Query(
    """
    WITH given AS (SELECT now FROM {rows})
    SELECT lane_id, workspace, min(at), CAST(sum(size) AS bigint), min(maintenance_at) FROM hookline_wakeups
    WHERE at <= (SELECT now FROM given) GROUP BY {unindexed_text:lane_id}, lane_id, workspace
    UNION ALL SELECT * FROM (
        SELECT lane_id, workspace, at, size, maintenance_at FROM hookline_wakeups
        WHERE at > (SELECT now FROM given) ORDER BY at LIMIT 1
    ) AS next
    """,
    "now:bigint",
    Wakeup,
)


def mark_ready(tx: Tx, lanes: Sequence[ReadyLane]) -> None:
    """For work that can start at once. It needs no answer from the database, so it travels with the commit.

    A lane's last such row is reused, so that rows do not pile up. Its size grows, so that one round can claim a backlog
    that came one event at a time.
    """
    tx.run(_REUSE, lanes)
    tx.run(_ADD_UNLESS_REUSED, lanes)
    tx.ready_lanes += lanes


def wake_all(tx: Tx, workspace: str | None) -> None:
    """Makes each lane with open deliveries due for a round, in one workspace or, with None, in all."""
    lanes = select(wakeups.c.lane_id, wakeups.c.workspace, literal(AT_ONCE), literal(1)).distinct()
    if workspace:
        lanes = lanes.where(wakeups.c.workspace == workspace)
    tx.execute(insert(wakeups).from_select(["lane_id", "workspace", "at", "size"], lanes))


def rebuild(tx: Tx, workspace: str | None) -> None:
    """For lanes that were copied here: each that has open deliveries gets a round, which works out its next wake-up."""
    c, queue = tables.lanes.c, tables.queue
    busy = select(c.id, c.workspace, literal(AT_ONCE), literal(1)).where(exists().where(queue.c.lane_id == c.id))
    if workspace:
        busy = busy.where(c.workspace == workspace)
    tx.execute(insert(wakeups).from_select(["lane_id", "workspace", "at", "size"], busy))


def add(tx: Tx, new: Sequence[Wakeup]) -> None:
    tx.run(_ADD, new)


def clear(tx: Tx, lane_ids: Collection[str]) -> None:
    """Call it before reading the lanes' queues: the work behind each row that it deletes is then visible."""
    rows = [(lane_id,) for lane_id in lane_ids]
    if tx.is_optimistic:  # a publish may add or reuse a row before this is applied, and that row must stay
        tx.run_unread(_CLEAR_UNLESS_REUSED, tx.fetch(_SEEN, rows))
    else:
        tx.run(_CLEAR, rows)


def clear_orphans(tx: Tx, lane_ids: Collection[str]) -> None:
    """For lanes that did not exist when they were looked for, unless they have been made again since."""
    tx.run(_CLEAR_ORPHANS, [(lane_id,) for lane_id in lane_ids])


def upcoming(tx: Tx, now: int) -> list[Wakeup]:
    """One for each lane that is due, and the first of those that are not."""
    return tx.fetch(_UPCOMING, [(now,)])
