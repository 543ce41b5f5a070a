"""An ordering group is the deliveries of an ordered lane that have one ordering key. They go one request at a time."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from operator import attrgetter

from hookline.store.engine.database import Tx
from hookline.store.engine.statements import (
    OneName,
    Query,
    Statement,
    rounded_limit,
)
from hookline.store.queue.queue import ENTRY_COLUMNS, QueueEntry
from hookline.store.schema.tables import queue

_STARTED_GROUPS = Query(
    """
    SELECT r.ordering_group FROM {rows}
    WHERE (
        SELECT 1 FROM hookline_queue q
        WHERE q.ordering_group = r.ordering_group AND q.state IN ('leased', 'retry') LIMIT 1
    ) = 1
    """,
    "ordering_group",
    OneName,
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
def _first_of_groups(limit: int) -> Query[QueueEntry]:
    return Query(
        f"""
        SELECT {ENTRY_COLUMNS} FROM {{rows}} {{each:hookline_queue}}
            WHERE ordering_group = r.wanted_group AND state = r.wanted ORDER BY position LIMIT {limit}
        {{end_each}}
        """,
        "wanted_group wanted",
        QueueEntry,
    )


def group_of(lane_id: str, ordering_key: str) -> str:
    return f"{lane_id}/{ordering_key}"


def started(tx: Tx, groups: Collection[str]) -> set[str]:
    """Those of the ordering groups that have a delivery in flight or waiting for a retry."""
    return {row.name for row in tx.fetch(_STARTED_GROUPS, [(group,) for group in groups])}


def advance(tx: Tx, groups: Collection[str]) -> None:
    """Lets the next delivery of each ordering group go."""
    tx.run(_ADVANCE_GROUPS, [(group,) for group in groups])


def assign_groups(tx: Tx, lane_id: str) -> None:
    """For a lane that has just become ordered: its deliveries that have begun now keep back the rest of their keys."""
    begun = queue.update().where(queue.c.lane_id == lane_id, queue.c.state.in_(["leased", "retry"]))
    tx.execute(begun.values(ordering_group=queue.c.lane_id + "/" + queue.c.ordering_key))


def ungroup(tx: Tx, lane_id: str) -> None:
    """For a lane that is no longer ordered: lets the deliveries that are behind others go."""
    tx.execute(queue.update().where(queue.c.lane_id == lane_id, queue.c.state == "behind").values(state="first"))


def waiting(tx: Tx, groups: Collection[str], count: int) -> list[list[QueueEntry]]:
    """For each ordering group that has any, its next `count` entries in the states `first` and `behind`."""
    rows = [(group, state) for group in groups for state in ("first", "behind")]
    by_group = defaultdict[str | None, list[QueueEntry]](list)
    for entry in sorted(tx.fetch(_first_of_groups(rounded_limit(count)), rows), key=attrgetter("position")):
        by_group[entry.ordering_group].append(entry)
    return [entries[:count] for entries in by_group.values()]
