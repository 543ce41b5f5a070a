"""A move is a copy of the installation, or an export of one workspace. It places a hold that also refuses changes.

A change that the source acknowledged after its snapshot would be missing from the copy. So from the start of a move
until somebody releases its hold, the source refuses every publish and every change that the audit log would record.
"""

import secrets

from sqlalchemy import ColumnElement, bindparam, exists, func, select, text, update

from hookline.domain.access import EVERY_WORKSPACE
from hookline.errors import SetupError, Unavailable
from hookline.store.engine.database import Tx
from hookline.store.engine.statements import OneName, Query
from hookline.store.installation import meta
from hookline.store.schema.tables import holds, lanes, queue

UNFINISHED_COPY = "unfinished_copy"  # in the target's `meta`, from before the first row until all have been checked

_c = holds.c
_WRITERS = text(
    """
    SELECT DISTINCT virtualtransaction FROM pg_locks
    WHERE database = (SELECT oid FROM pg_database WHERE datname = current_database())
        AND relation::regclass::text IN :tables AND mode IN ('RowShareLock', 'RowExclusiveLock')
    """
).bindparams(bindparam("tables", ["hookline_workspaces", "hookline_lanes", "hookline_audit"], expanding=True))


def is_moving_sql(workspace: str) -> str:
    """SQL for whether a move covers the workspace in that column."""
    return f"""EXISTS (
        SELECT 1 FROM {holds} h
        WHERE h.workspace IN ('{EVERY_WORKSPACE}', {workspace}) AND h.webhook_id = '' AND h.move_id IS NOT NULL
    )"""


def is_moving(workspace: ColumnElement[str] | str) -> ColumnElement[bool]:
    return exists().where(_c.workspace.in_([EVERY_WORKSPACE, workspace]), _c.webhook_id == "", _c.move_id.is_not(None))


def moving_workspaces(tx: Tx) -> set[str]:
    """Those that have a move of their own, and `*` while the whole installation moves."""
    return set(tx.execute(select(_c.workspace).where(_c.webhook_id == "", _c.move_id.is_not(None))).scalars())


def refusal(workspace: str) -> Unavailable:
    return Unavailable(
        f"workspace {workspace} is moving to another installation, and takes no events or changes here; "
        "send this to the new installation, or ask the operator to release the hold",
        code="workspace_moving",
    )


_MOVING = Query(f"SELECT r.workspace FROM {{rows}} WHERE {is_moving_sql('r.workspace')}", "workspace", OneName)


def is_under_way(tx: Tx, workspace: str) -> bool:
    return bool(tx.fetch(_MOVING, [(workspace,)]))


def require_not_moving(tx: Tx, workspace: str) -> None:
    """Call it after a write to a table that `open_writers` watches, so that a move which begins now waits for `tx`."""
    if is_under_way(tx, workspace):
        raise refusal(workspace)


def mark(tx: Tx, scope: str, *, held_before: bool) -> str:
    """Makes the hold on `scope`, a workspace or `*`, that of a move. Returns the move's id."""
    move_id = secrets.token_hex(8)
    tx.execute(update(holds).where(*_of(scope)).values(move_id=move_id, held_before_move=held_before))
    return move_id


def unmark(tx: Tx, scope: str) -> None:
    """Turns a move's hold back into an ordinary one, which accepts changes."""
    tx.execute(update(holds).where(*_of(scope)).values(move_id=None, held_before_move=None))


def open_writers(tx: Tx) -> set[str]:
    """The transactions that are publishing, claiming or changing something. SQLite has one writer, so none overlap."""
    return set(tx.execute(_WRITERS).scalars()) if tx.backend.locks_rows else set()


def attempts_in_flight(tx: Tx, scope: str) -> int:
    """Counts the leases that have not expired. The lease of a worker that has died counts until it does."""
    leases = select(func.count()).where(queue.c.lane_id == lanes.c.id, queue.c.state == "leased")
    on_each_lane = leases.where(queue.c.due_at > tx.clock()).scalar_subquery()
    query = select(func.sum(on_each_lane)).select_from(lanes)
    return int(tx.scalar(query if scope == EVERY_WORKSPACE else query.where(lanes.c.workspace == scope)) or 0)


def require_finished_copy(tx: Tx) -> None:
    if meta.get(tx, UNFINISHED_COPY):
        raise SetupError(
            "`hookline copy` has not finished filling this database; wait for it, or run it again if it was interrupted"
        )


def _of(scope: str) -> tuple[ColumnElement[bool], ...]:
    return _c.workspace == scope, _c.webhook_id == ""
