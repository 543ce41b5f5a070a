"""Alarms tell workers which lanes to visit, so that finding work never means looking through the backlog."""

from collections.abc import Collection, Sequence

from hookline.domain.shares import ReadyLane
from hookline.store.bulk import Query, Row, Statement, deleting, inserting
from hookline.store.database import Tx
from hookline.store.schema import wakeups

AT_ONCE = 0  # due on every clock, even one that has stepped back


class Wakeup(Row):
    lane_id: str
    workspace: str
    at: int
    size: int  # about how many deliveries can start at that time
    maintenance_at: int | None  # when there is work that needs no slot: a lease or a deadline ends, or the lane closes


_SET = inserting(wakeups, Wakeup)
_CLEAR = deleting(wakeups, "lane_id")
_CLEAR_ORPHANS = Statement(
    """
    DELETE FROM hookline_wakeups WHERE lane_id {among}
        SELECT id FROM {rows} WHERE (SELECT 1 FROM hookline_lanes l WHERE l.id = r.id) IS NULL
    {end}
    """,
    "id",
)
_UPCOMING = Query(
    """
    WITH given AS (SELECT now FROM {rows})
    SELECT lane_id, workspace, min(at), CAST(sum(size) AS bigint), min(maintenance_at) FROM hookline_wakeups
    WHERE at <= (SELECT now FROM given) GROUP BY lane_id || '', lane_id, workspace
    UNION ALL SELECT * FROM (
        SELECT lane_id, workspace, at, size, maintenance_at FROM hookline_wakeups
        WHERE at > (SELECT now FROM given) ORDER BY at LIMIT 1
    ) AS next
    """,
    "now:bigint",
    Wakeup,
)


def ring(tx: Tx, wakes: Sequence[ReadyLane]) -> None:
    """For work that can start at once."""
    tx.run(_SET, [Wakeup(wake.lane_id, wake.workspace, AT_ONCE, wake.size, None) for wake in wakes])
    tx.ready_lanes += wakes


def clear(tx: Tx, lane_ids: Collection[str]) -> None:
    """Call it before looking at the lanes' work: whatever set a wakeup that is cleared here is then visible."""
    tx.run(_CLEAR, [(lane_id,) for lane_id in lane_ids])


def clear_orphans(tx: Tx, lane_ids: Collection[str]) -> None:
    """For lanes that were gone when they were looked for, unless they have been made again since."""
    tx.run(_CLEAR_ORPHANS, [(lane_id,) for lane_id in lane_ids])


def set_all(tx: Tx, new: Sequence[Wakeup]) -> None:
    tx.run(_SET, new)


def upcoming(tx: Tx, now: int) -> list[Wakeup]:
    """One for each lane that is due, and the first of those that are not."""
    return tx.fetch(_UPCOMING, [(now,)])
