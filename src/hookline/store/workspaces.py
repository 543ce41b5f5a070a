"""Workspaces. Holding a workspace's row is the right to add events or deliveries to it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import literal, select, tuple_, update

from hookline.store.bulk import Row, Statement
from hookline.store.database import DbRow, Tx
from hookline.store.schema import workspaces


class LockedWorkspace(Row):
    id: str
    position: int  # the last of those that were reserved
    erasing: bool
    sealed_keys: str | None  # null in one that is new


_HOLD = Statement(
    """
    INSERT INTO hookline_workspaces (id, position, created_at) SELECT * FROM {rows} WHERE true
    ON CONFLICT (id) DO UPDATE SET position = hookline_workspaces.position + excluded.position
    RETURNING id, position, erasing, sealed_keys
    """,
    "id reserved:bigint now:bigint",
)


def lock(tx: Tx, reserved: Mapping[str, int]) -> dict[str, LockedWorkspace]:
    """Locks the workspaces, making those that are new, and reserves that many positions in each one's feed."""
    now = tx.clock()
    rows = tx.returning(_HOLD, [(name, count, now) for name, count in sorted(reserved.items())])
    return {row[0]: LockedWorkspace(*row) for row in rows}


def get(tx: Tx, workspace: str) -> DbRow | None:
    return tx.first(select(workspaces).where(workspaces.c.id == workspace))


def positions(tx: Tx, names: Collection[str]) -> dict[str, int]:
    """The end of each one's feed. A workspace that does not exist is left out."""
    rows = tx.all(select(workspaces.c.id, workspaces.c.position).where(workspaces.c.id.in_(names)))
    return {row.id: row.position for row in rows}


def change(tx: Tx, workspace: str, **values: Any) -> None:
    tx.execute(update(workspaces).where(workspaces.c.id == workspace).values(values))


def newest(tx: Tx, before: tuple[int, str] | None, limit: int) -> Sequence[DbRow]:
    query = select(workspaces).where(~workspaces.c.erasing)
    if before:
        query = query.where(tuple_(workspaces.c.created_at, workspaces.c.id) < tuple_(*map(literal, before)))
    return tx.all(query.order_by(workspaces.c.created_at.desc(), workspaces.c.id.desc()).limit(limit))


def being_erased(tx: Tx) -> list[str]:
    return list(tx.execute(select(workspaces.c.id).where(workspaces.c.erasing)).scalars())
