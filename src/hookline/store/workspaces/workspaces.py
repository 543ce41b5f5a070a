"""Workspaces. Whoever adds events or deliveries to a workspace must first lock its row."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import delete, exists, select, text, update
from sqlalchemy.exc import OperationalError

from hookline.models.tenancy import WorkspaceFilter
from hookline.store.engine.database import DbRow, Tx
from hookline.store.engine.keyset import following
from hookline.store.engine.statements import OneName, Query, Row, Statement
from hookline.store.installation.moves import is_moving_sql
from hookline.store.schema.tables import webhooks, workspaces


class LockedWorkspace(Row):
    id: str
    position: int  # the last of the positions that `lock` reserved
    being_deleted: bool
    sealed_keys: str | None  # null in one that is new
    publish_rate: float | None
    publish_tokens: float | None
    publish_tokens_at: int | None
    created_at: int
    moving: bool  # see `store.installation.moves`

    @property
    def is_new(self) -> bool:
        return self.sealed_keys is None


_RETURNING_LOCKED = f"""
    RETURNING hookline_workspaces.id, position, being_deleted, sealed_keys, publish_rate, publish_tokens,
        publish_tokens_at, created_at, {is_moving_sql("hookline_workspaces.id")}
"""
_LOCK = Statement(
    f"""
    INSERT INTO hookline_workspaces (id, position, created_at) SELECT * FROM {{rows}} WHERE true
    ON CONFLICT (id) DO UPDATE SET position = hookline_workspaces.position + excluded.position {_RETURNING_LOCKED}
    """,
    "id reserved:bigint now:bigint",
)
_LOCK_IF_FREE = Statement(
    f"""
    UPDATE hookline_workspaces SET position = position + r.reserved FROM {{rows}} WHERE hookline_workspaces.id {{among}}
        SELECT w.id FROM hookline_workspaces w WHERE w.id = r.id FOR NO KEY UPDATE SKIP LOCKED
    {{end}} {_RETURNING_LOCKED}
    """,
    "id reserved:bigint",
)
_ABSENT = Query(
    "SELECT r.id FROM {rows} WHERE (SELECT 1 FROM hookline_workspaces w WHERE w.id = r.id) IS NULL", "id", OneName
)
_LOCK_WITHOUT_WAITING = Statement(
    "SELECT id FROM hookline_workspaces WHERE id {among} SELECT id FROM {rows} {end} FOR NO KEY UPDATE SKIP LOCKED",
    "id",
)


def lock(tx: Tx, reserved: Mapping[str, int]) -> dict[str, LockedWorkspace]:
    """Locks the workspaces, making those that are new, and reserves that many positions in each one's feed."""
    return lock_later(tx, reserved)()


def lock_later(
    tx: Tx, reserved: Mapping[str, int], *, skip_locked: bool = False
) -> Callable[[], dict[str, LockedWorkspace]]:
    """With `skip_locked` it never waits, and leaves out those that are locked or new, since making one may wait too."""
    statement, now = _LOCK_IF_FREE if skip_locked else _LOCK, tx.clock()
    tx.grown_feeds.update(name for name, count in reserved.items() if count)
    rows = tx.returning_later(statement, [(name, count, now) for name, count in sorted(reserved.items())])
    return lambda: {row[0]: LockedWorkspace(*row) for row in rows()}


def lock_existing(tx: Tx, workspace: str) -> bool:
    """False if it is being erased, or is gone."""
    query = select(workspaces.c.id).where(workspaces.c.id == workspace, ~workspaces.c.being_deleted)
    return tx.first(query.with_for_update(key_share=True)) is not None


def try_lock(tx: Tx, names: Collection[str], wait_ms: int) -> set[str]:
    """Returns the names that it locked within `wait_ms`, and those that no workspace has."""
    if not tx.backend.locks_rows:
        return set(names)
    free = {name for (name,) in tx.returning(_LOCK_WITHOUT_WAITING, [(name,) for name in names])}
    busy = positions(tx, names).keys() - free
    wait_each_ms = max(1, wait_ms // max(1, len(busy)))
    return {name for name in sorted(names) if name not in busy or _lock_within(tx, name, wait_each_ms)}


def _lock_within(tx: Tx, workspace: str, wait_ms: int) -> bool:
    usual = tx.scalar(text("SHOW lock_timeout"))
    tx.execute(text(f"SAVEPOINT waiting; SET LOCAL lock_timeout = {wait_ms:d}"))
    try:
        tx.execute(select(workspaces.c.id).where(workspaces.c.id == workspace).with_for_update(key_share=True))
    except OperationalError as error:
        if error.connection_invalidated:  # another statement would hide the outage behind an error of SQLAlchemy's
            raise
        tx.execute(text("ROLLBACK TO waiting"))
        return False
    tx.execute(text(f"SET LOCAL lock_timeout = '{usual}'"))
    return True


def absent(tx: Tx, names: Collection[str]) -> set[str]:
    return {row.name for row in tx.fetch(_ABSENT, [(name,) for name in names])}


def get(tx: Tx, workspace: str) -> DbRow | None:
    return tx.first(select(workspaces).where(workspaces.c.id == workspace))


def by_ids(tx: Tx, names: Collection[str]) -> dict[str, DbRow]:
    return {row.id: row for row in tx.all(select(workspaces).where(workspaces.c.id.in_(names)))}


def positions(tx: Tx, names: Collection[str] | None) -> dict[str, int]:
    """The position of each workspace's latest event. None names them all. One that does not exist is left out."""
    query = select(workspaces.c.id, workspaces.c.position)
    rows = tx.all(query if names is None else query.where(workspaces.c.id.in_(names)))
    return {row.id: row.position for row in rows}


def change(tx: Tx, workspace: str, **values: Any) -> None:
    tx.execute(update(workspaces).where(workspaces.c.id == workspace).values(values))


def remove(tx: Tx, workspace: str) -> None:
    """For one that has nothing in it."""
    tx.execute(delete(workspaces).where(workspaces.c.id == workspace))


def in_order(tx: Tx, wanted: WorkspaceFilter, after: tuple[int, str] | None, limit: int) -> Sequence[DbRow]:
    c, hook = workspaces.c, webhooks.c
    has_webhook = exists().where(hook.workspace == c.id, hook.off_reason.is_distinct_from("webhook_deleted"))
    query = select(workspaces).where(~c.being_deleted)
    if wanted.exclude_empty:
        query = query.where(has_webhook)
    if wanted.exclude_off:
        query = query.where(~has_webhook | has_webhook.where(hook.off_reason.is_(None)))
    if origin := wanted.exclude_origin:
        leads_there = hook.config.contains(f'"url":"{origin.rstrip("/")}/', autoescape=True)
        query = query.where(~has_webhook | has_webhook.where(~leads_there))
    return tx.all(following(query, (c.created_at, c.id), after, limit, ascending=wanted.ascending))


def creation_times(tx: Tx) -> dict[str, int]:
    c = workspaces.c
    return {row.id: row.created_at for row in tx.all(select(c.id, c.created_at).where(~c.being_deleted))}


def being_erased(tx: Tx) -> list[str]:
    return list(tx.execute(select(workspaces.c.id).where(workspaces.c.being_deleted)).scalars())
