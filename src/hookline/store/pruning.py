"""Deletes, a small batch at a time. Each says how many rows it took, so that the caller can go on until none."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Table, delete, exists, literal, select, tuple_, update

from hookline.store import schema
from hookline.store.bulk import Statement, deleting
from hookline.store.database import DbRow, Tx
from hookline.store.schema import deliveries, events, lanes, queue, webhooks, workspaces

BATCH = 500

_OF_DELIVERIES = (deleting(schema.attempts, "delivery_id"), deleting(queue), deleting(deliveries))
_OF_A_WORKSPACE = (
    schema.announcements,
    schema.mail,
    schema.subscriptions,
    webhooks,
    schema.usage,
    schema.audit,
    schema.tokens,
)
_UNUSED_EVENTS = Statement(
    """
    DELETE FROM hookline_events WHERE key {among}
        SELECT key FROM {rows} WHERE (SELECT 1 FROM hookline_deliveries d WHERE d.event_key = r.key LIMIT 1) IS NULL
    {end} RETURNING workspace, coalesce(position, 0), created_at
    """,
    "key",
)


def finished_deliveries(tx: Tx, before: int) -> int:
    return _deliveries(tx, deliveries.c.completed_at < before)


def old_events(tx: Tx, after: tuple[int, str], before: int) -> Sequence[DbRow]:
    c = events.c
    query = select(c.created_at, c.key, c.workspace).where(c.created_at >= after[0], c.created_at < before)
    query = query.where(tuple_(c.created_at, c.key) > tuple_(*map(literal, after)))
    return tx.all(query.order_by(c.created_at, c.key).limit(BATCH))


def unused_events(tx: Tx, candidates: Sequence[DbRow]) -> None:
    """Deletes those that have no delivery left. Their workspaces are held, so that no replay can slip in."""
    names = {row.workspace for row in candidates}
    tx.execute(select(workspaces.c.id).where(workspaces.c.id.in_(names)).order_by(workspaces.c.id).with_for_update())
    gone = tx.returning(_UNUSED_EVENTS, [(row.key,) for row in candidates])
    last_gone = {name: (position, created_at) for name, position, created_at in sorted(gone)}
    for name, (position, created_at) in last_gone.items():
        behind = update(workspaces).where(workspaces.c.id == name, workspaces.c.pruned_position < position)
        tx.execute(behind.values(pruned_position=position, pruned_created_at=created_at))
    # Lanes for callbacks and tests are made again when they are needed.
    idle = ~exists().where(queue.c.lane_id == lanes.c.id)
    _some(tx, lanes, lanes.c.workspace.in_(names) & (lanes.c.kind != "webhook") & idle)


def deleted_webhooks(tx: Tx, before: int) -> int:
    """Those with no delivery left. One that was deleted lately stays, since a publish under way may yet give it one."""
    c = webhooks.c
    unused = ~exists().where(deliveries.c.webhook_id == c.id)
    query = select(c.id).where(c.off_reason == "webhook_deleted", c.off_since < before, unused).limit(BATCH)
    ids = list(tx.execute(query).scalars())
    return _some(tx, lanes, lanes.c.id.in_(ids)) + _some(tx, webhooks, webhooks.c.id.in_(ids))


def odds_and_ends(tx: Tx, now: int, before: int) -> int:
    expired_links = schema.tokens.c.parent_id.is_not(None) & (schema.tokens.c.expires_at < now)
    return _some(tx, schema.tokens, expired_links) + _some(tx, schema.samples, schema.samples.c.minute < before)


def erase(tx: Tx, workspace: str) -> bool:
    """Takes a batch of a workspace that is being erased. False once nothing is left."""
    c = workspaces.c
    if not tx.first(select(c.id).where(c.id == workspace, c.erasing).with_for_update()):
        return False
    # The lanes go first: that waits for any worker that is still writing on them.
    if _some(tx, lanes, lanes.c.workspace == workspace) or _deliveries(tx, deliveries.c.workspace == workspace):
        return True
    if _some(tx, events, (events.c.key > f"{workspace}/") & (events.c.key < f"{workspace}0")):
        return True
    for table in _OF_A_WORKSPACE:
        if _some(tx, table, table.c.workspace == workspace):
            return True
    tx.execute(delete(schema.wakeups).where(schema.wakeups.c.workspace == workspace))
    tx.execute(delete(workspaces).where(c.id == workspace))
    return False


def _deliveries(tx: Tx, where: ColumnElement[bool]) -> int:
    found = tx.all(select(deliveries.c.id).where(where).limit(BATCH).with_for_update(skip_locked=True))
    for statement in _OF_DELIVERIES:
        tx.run(statement, [tuple(row) for row in found])
    return len(found)


def _some(tx: Tx, table: Table, where: ColumnElement[bool]) -> int:
    key = list(table.primary_key)
    batch = select(*key).where(where).limit(BATCH).correlate(None)
    return tx.execute(delete(table).where(tuple_(*key).in_(batch))).rowcount
