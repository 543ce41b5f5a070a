"""Finds and deletes the rows that are past retention or belong to an erased workspace, a small batch at a time."""

from collections.abc import Mapping, Sequence

from sqlalchemy import ColumnElement, Table, delete, exists, select, tuple_, update

from hookline.domain.delivery import constants
from hookline.models.ids import first_id
from hookline.store.engine.database import DbRow, Tx
from hookline.store.engine.planner import unindexed
from hookline.store.engine.statements import OneName, Query, Statement, deleting
from hookline.store.events import blocks
from hookline.store.events.events import TEST_PREFIX, key, key_is_of
from hookline.store.ledger import summary
from hookline.store.ledger.deliveries import PREFIX as DELIVERY_PREFIX
from hookline.store.ledger.deliveries import STORED_STATUSES
from hookline.store.schema import tables
from hookline.store.schema.tables import deliveries, events, lanes, queue, webhooks, workspaces
from hookline.store.schema.upgrade import later_tables
from hookline.store.upkeep import compaction

BATCH = 500

# These are taken from the schema, so that the rows of a new table cannot be left behind.
_TABLES = tables.metadata.tables.values()
_OF_DELIVERIES = (
    *(deleting(table, "delivery_id") for table in _TABLES if "delivery_id" in table.c),
    deleting(queue),
    deleting(deliveries),
)
_OF_A_WORKSPACE = [table for table in _TABLES if "workspace" in table.c and table not in (lanes, deliveries, events)]
_UNUSED_EVENTS = Statement(
    """
    DELETE FROM hookline_events WHERE key {among}
        SELECT key FROM {rows} WHERE (SELECT 1 FROM hookline_deliveries d WHERE d.event_key = r.key LIMIT 1) IS NULL
    {end} RETURNING workspace, coalesce(position, 0), created_at
    """,
    "key",
)


def _in_period(owned: str) -> str:
    """SQL for one look-up per status, as the indexes by owner need. With `status IN`, PostgreSQL walks the index."""
    in_span = "d.id >= r.first_id AND d.id < r.end_id ORDER BY d.id LIMIT 1"
    return ", ".join(
        f"(SELECT 1 FROM hookline_deliveries d WHERE {owned} AND d.status = '{status}' AND {in_span})"
        for status in STORED_STATUSES
    )


_UNUSED_CONSTANTS = Statement(
    f"""
    DELETE FROM hookline_constants WHERE id {{among}}
        SELECT r.id FROM {{rows}} WHERE CASE WHEN r.webhook IS NULL
            THEN coalesce({_in_period("d.workspace = r.workspace AND d.webhook_id IS NULL")})
            ELSE coalesce(
                (SELECT 1 FROM hookline_lanes l WHERE l.id = r.webhook AND l.state LIKE '%' || r.id || '%'),
                {_in_period("d.webhook_id = r.webhook")}
            )
        END IS NULL
    {{end}}
    """,
    "id workspace webhook first_id end_id",
)
_WITH_OLD_EVENTS = Query(
    """
    SELECT r.id FROM {rows} WHERE r.cutoff > (
        SELECT created_at FROM hookline_events WHERE workspace = r.id AND position IS NOT NULL ORDER BY position LIMIT 1
    ) OR (
        SELECT 1 FROM hookline_events WHERE key >= r.first_test AND key < r.first_kept_test AND source = 'test' LIMIT 1
    ) = 1
    """,
    "id cutoff:bigint first_test first_kept_test",
    OneName,
)


def old_deliveries(tx: Tx, after: str, before: int) -> Sequence[DbRow]:
    """The next batch of those that were made before that time, by id. Some may be open, or have ended since."""
    c = deliveries.c
    query = select(c.id, c.completed_at).where(c.id > after, c.id < first_id(DELIVERY_PREFIX, before))
    return tx.all(query.order_by(c.id).limit(BATCH))


def delete_deliveries(tx: Tx, ids: Sequence[str]) -> None:
    _delete_deliveries_where(tx, deliveries.c.id.in_(ids))


def old_events(tx: Tx, after: int, before: int) -> Sequence[DbRow]:
    """The next batch of those that were stored between these times, with all that share its last millisecond."""
    c = events.c
    is_kept = c.waited_since.is_not(None) & c.position.is_(None)  # its release is late
    between = c.created_at > after, c.created_at < before, ~is_kept
    last = tx.scalar(select(c.created_at).where(*between).order_by(c.created_at).offset(BATCH - 1).limit(1))
    query = select(c.created_at, c.key, c.workspace).where(c.created_at > after, ~is_kept)
    return tx.all(query.where(c.created_at < (before if last is None else last + 1)).order_by(c.created_at))


def with_old_events(tx: Tx, cutoffs: Mapping[str, int]) -> list[str]:
    """The workspaces that have an event from before their cutoff. It reads each one's oldest event and no other."""
    rows = [(name, cutoff, *_old_test_keys(name, cutoff)) for name, cutoff in cutoffs.items()]
    return [each.name for each in tx.fetch(_WITH_OLD_EVENTS, rows)]


def old_events_of(tx: Tx, workspace: str, after_position: int, before: int) -> list[DbRow]:
    """Of the workspace's next batch of events in publish order, those that were stored before that time."""
    c = events.c
    query = select(c.created_at, c.key, c.workspace, c.position)
    query = query.where(c.workspace == workspace, c.position > after_position).order_by(c.position)
    return [row for row in tx.all(query.limit(BATCH)) if row.created_at < before]


def old_tests_of(tx: Tx, workspace: str, before: int) -> Sequence[DbRow]:
    """Test events have no position, and are found by the time in their ids."""
    c, (first, first_kept) = events.c, _old_test_keys(workspace, before)
    return tx.all(select(c.key, c.workspace).where(c.key >= first, c.key < first_kept, c.source == "test").limit(BATCH))


def _old_test_keys(workspace: str, before: int) -> tuple[str, str]:
    return key(workspace, first_id(TEST_PREFIX, 0)), key(workspace, first_id(TEST_PREFIX, max(0, before)))


def delete_ended_deliveries(tx: Tx, of_events: Sequence[DbRow], before: int) -> bool:
    """Deletes a batch of the events' deliveries that ended before that time. True if there may be more."""
    c = deliveries.c
    ended = c.event_key.in_([row.key for row in of_events]) & (unindexed(c.completed_at) < before)
    return _delete_deliveries_where(tx, ended) == BATCH


def delete_unused_events(tx: Tx, candidates: Sequence[DbRow]) -> None:
    """Deletes the events that have no delivery left. It locks their workspaces, so that no replay can add one."""
    names = {row.workspace for row in candidates}
    tx.execute(select(workspaces.c.id).where(workspaces.c.id.in_(names)).order_by(workspaces.c.id).with_for_update())
    gone = tx.returning(_UNUSED_EVENTS, [(row.key,) for row in candidates])
    blocks.remove_emptied(tx, [(name, position) for name, position, _ in gone])
    last_gone = {name: (position, created_at) for name, position, created_at in sorted(gone)}
    for name, (position, created_at) in last_gone.items():
        behind = update(workspaces).where(workspaces.c.id == name, workspaces.c.pruned_position < position)
        tx.execute(behind.values(pruned_position=position, pruned_created_at=created_at))
    # Lanes for callbacks and tests are made again when they are needed.
    idle = ~exists().where(queue.c.lane_id == lanes.c.id)
    _delete_batch(tx, lanes, lanes.c.workspace.in_(names) & (lanes.c.kind != "webhook") & idle)


def old_constants(tx: Tx, after: str, before: int) -> Sequence[DbRow]:
    """The next batch of constants whose period ended before that time, by id."""
    c, first, first_kept = tables.constants.c, constants.first_id_of(0), constants.period_at(before)
    old = c.id > max(after, first), c.id < constants.first_id_of(first_kept)
    return tx.all(select(c.id, c.workspace, c.webhook_id).where(*old).order_by(c.id).limit(BATCH))


def delete_unused_constants(tx: Tx, candidates: Sequence[DbRow]) -> None:
    """Deletes the constants whose owner has no delivery left from their period.

    It needs no lock. A claim uses a template of its delivery's period, and that delivery keeps the template here. A
    publish uses a policy of the present period, which is never a candidate.

    A lane's `stored_template` stays too. If the clock stepped back into its period, the lane would not write it again.
    """
    rows = [(*row, *(first_id(DELIVERY_PREFIX, at) for at in constants.span_of(row.id))) for row in candidates]
    tx.run(_UNUSED_CONSTANTS, rows)


def purge_deleted_webhooks(tx: Tx, before: int) -> int:
    """Removes those with no delivery left. One that was deleted lately stays: a publish may yet give it one."""
    c, d = webhooks.c, deliveries.c
    # Given NOT EXISTS, PostgreSQL reads all the deliveries in a status that was rare when it last counted.
    # Only an index by webhook has this order.
    own = select(d.id).where(d.webhook_id == c.id).order_by(d.event_type).limit(1)
    unused = [own.where(d.status == status).scalar_subquery().is_(None) for status in STORED_STATUSES]
    found = tx.all(
        select(c.id, c.workspace).where(c.off_reason == "webhook_deleted", c.off_since < before, *unused).limit(BATCH)
    )
    ids, owned = [row.id for row in found], tables.constants.c
    tx.execute(
        delete(tables.constants).where(owned.workspace.in_({row.workspace for row in found}), owned.webhook_id.in_(ids))
    )
    tx.execute(delete(tables.histories).where(tables.histories.c.webhook_id.in_(ids)))
    return _delete_batch(tx, lanes, lanes.c.id.in_(ids)) + _delete_batch(tx, webhooks, webhooks.c.id.in_(ids))


def delete_expired_rows(tx: Tx, now: int, before: int) -> int:
    """Portal links, chart samples, idempotent answers and ended tasks. Returns how many it deleted."""
    expired_links = tables.tokens.c.parent_id.is_not(None) & (tables.tokens.c.expires_at < now)
    ended_tasks = tables.tasks.c.leased_until.is_(None) & (tables.tasks.c.updated_at < before)
    return (
        _delete_batch(tx, tables.tokens, expired_links)
        + _delete_batch(tx, tables.samples, tables.samples.c.minute < before)
        + _delete_batch(tx, tables.answers, tables.answers.c.expires_at < now)
        + _delete_batch(tx, tables.tasks, ended_tasks)
    )


def erase(tx: Tx, workspace: str) -> bool:
    """Deletes a batch of the rows of a workspace that is being erased. False once nothing is left."""
    c = workspaces.c
    if not tx.first(select(c.id).where(c.id == workspace, c.being_deleted).with_for_update()):
        return False
    # The lanes go first: that waits for any worker that is still writing on them.
    if _delete_batch(tx, lanes, lanes.c.workspace == workspace):
        return True
    if _delete_deliveries_where(tx, key_is_of(workspace, deliveries.c.event_key)):
        return True
    if _delete_batch(tx, events, key_is_of(workspace, events.c.key)):
        return True
    if summary.erase(tx, workspace, BATCH):
        return True
    for table in (*_OF_A_WORKSPACE, *later_tables(tx, "workspace")):
        if _delete_batch(tx, table, table.c.workspace == workspace):
            return True
    tx.execute(delete(workspaces).where(c.id == workspace))
    compaction.note_erasure(tx)
    return False


def _delete_deliveries_where(tx: Tx, where: ColumnElement[bool]) -> int:
    found = tx.all(select(deliveries.c.id).where(where).limit(BATCH).with_for_update(skip_locked=True))
    for statement in _OF_DELIVERIES:
        tx.run(statement, [tuple(row) for row in found])
    for table in later_tables(tx, "delivery_id") if found else ():
        tx.execute(delete(table).where(table.c.delivery_id.in_([row.id for row in found])))
    return len(found)


def _delete_batch(tx: Tx, table: Table, where: ColumnElement[bool]) -> int:
    primary_key = list(table.primary_key)
    batch = select(*primary_key).where(where).limit(BATCH).correlate(None)
    return tx.execute(delete(table).where(tuple_(*primary_key).in_(batch))).rowcount
