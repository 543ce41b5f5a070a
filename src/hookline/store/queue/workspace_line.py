"""What a round needs to know of a workspace that has a `max_concurrency`; see `dispatch.workspace_limit`."""

from collections.abc import Collection, Mapping

from hookline.store.engine import locks
from hookline.store.engine.database import Tx
from hookline.store.engine.statements import Query, Row, updating
from hookline.store.queue.lanes import LEASES_OF_LANE
from hookline.store.schema.tables import lanes


class LaneLoad(Row):
    id: str
    workspace: str
    place_in_line: int | None
    faulty: bool
    in_flight: int


_LOADS = Query(
    f"""
    SELECT * FROM (
        SELECT l.id, l.workspace, l.place_in_line, l.fault IS NOT NULL, (SELECT count(*) {LEASES_OF_LANE}) AS in_flight
        FROM {{rows}} CROSS JOIN hookline_lanes l WHERE l.workspace {{equals:r.name}} AND l.kind <> 'test'
    ) AS loads WHERE place_in_line IS NOT NULL OR in_flight > 0
    """,
    "name",
    LaneLoad,
)
_SAVE = updating(lanes, ["id", "place_in_line"])


def try_lock(tx: Tx, workspaces: Collection[str]) -> set[str]:
    """Returns the workspaces in which only this transaction can now start attempts.

    It does not use the workspace's row, whose lock publishers keep for whole transactions.
    """
    names = {f"concurrency/{workspace}": workspace for workspace in workspaces}
    return {names[name] for name in locks.try_exclusive(tx, names)}


def loads(tx: Tx, workspaces: Collection[str]) -> list[LaneLoad]:
    """The lanes that have attempts in flight or wait in line."""
    return tx.fetch(_LOADS, [(workspace,) for workspace in workspaces])


def save_places(tx: Tx, places: Mapping[str, int | None]) -> None:
    """By lane id. The caller has the lanes' locks."""
    tx.run(_SAVE, list(places.items()))
