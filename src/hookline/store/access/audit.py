"""The audit log. An entry is written in the transaction of the change that it records.

Since every change passes through here, this is also where a workspace that is moving refuses changes, and where a
customer's token is checked again. That undoes the change, and with it a workspace that the change had made anew.
It also limits a customer's changes, which bounds how fast the log grows, and all else that a change leaves behind.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import insert, or_, select, update

from hookline.domain.access import HOOKLINE, OPERATOR_WORKSPACE, Caller
from hookline.domain.stored import decode_stored_or
from hookline.domain.time import HOUR, MINUTE, SECOND
from hookline.errors import RateLimited
from hookline.models import codec
from hookline.models.changes import Changes
from hookline.models.ids import first_id, made_at, new_id
from hookline.store.access import tokens
from hookline.store.engine.database import DbRow, Tx
from hookline.store.installation import moves
from hookline.store.schema.tables import audit

MOST_IN_AN_HOUR = 10_000  # entries of a workspace, after which its own tokens and portal links must wait

_PREFIX = "aud"
_CHANGE_NOTHING = (
    "webhook.secret_revealed",
    "workspace.secret_revealed",
    "operator.signed_in",
    "operator.sign_in_refused",
    "payload.read",
)


class Deletion(NamedTuple):
    at: int
    moved: bool  # the workspace had been exported


def record(
    tx: Tx, caller: Caller, action: str, target_id: str, changes: Changes | None = None, /, **details: object
) -> str:
    """Returns the entry's id. The `changes` are stored among the details."""
    tokens.require_live(tx, caller)
    require_room(tx, caller)
    now = tx.clock()
    entry = (
        entry_id := new_id(_PREFIX, now),
        caller.workspace,
        now,
        action,
        caller.actor,
        target_id,
        codec.encode(details | ({"changes": changes} if changes else {})).decode(),
    )
    tx.execute(insert(audit).values(entry))
    if caller.actor != HOOKLINE.actor and action not in _CHANGE_NOTHING:
        moves.require_not_moving(tx, caller.workspace)
    return entry_id


def add_to_count(tx: Tx, entry_id: str, more: int) -> None:
    """For a bulk action's entry, with each chunk. So its count is right even if the action never finishes."""
    if stored := tx.scalar(select(audit.c.details).where(audit.c.id == entry_id)):
        details = decode_stored_or(stored, dict[str, Any], {})
        details["count"] = details.get("count", 0) + more
        tx.execute(update(audit).where(audit.c.id == entry_id).values(details=codec.encode(details).decode()))


def require_room(tx: Tx, caller: Caller) -> None:
    if not caller.confined:
        return
    c, now = audit.c, tx.clock()
    recent = select(c.id).where(c.workspace == caller.workspace, c.id >= first_id(_PREFIX, now - HOUR + 1))
    if oldest := tx.scalar(recent.order_by(c.id.desc()).offset(MOST_IN_AN_HOUR - 1).limit(1)):
        raise RateLimited(
            f"the workspace has had {MOST_IN_AN_HOUR:,} changes within an hour; wait, and use bulk actions for many",
            retry_after_seconds=(made_at(oldest) + HOUR - now) // SECOND + 1,
        )


def workspaces_deleted(tx: Tx, names: Collection[str], since: int = 0) -> dict[str, Deletion]:
    """The last deletion of each of these workspaces. That audit entry is the only trace of a deleted workspace."""
    c = audit.c
    query = select(c.target_id, c.at, c.details).order_by(c.id)
    query = query.where(c.workspace == OPERATOR_WORKSPACE, c.id >= first_id(_PREFIX, since))
    rows = tx.all(query.where(c.action == "workspace.deleted", c.target_id.in_(names)))
    return {
        row.target_id: Deletion(row.at, "moved" in decode_stored_or(row.details, dict[str, object], {})) for row in rows
    }


def creation_of(tx: Tx, workspaces: Collection[str], target_id: str, at: int) -> DbRow | None:
    """The first entry about something that was made at that time. The time narrows the search to an index range."""
    c = audit.c
    around = c.id >= first_id(_PREFIX, at), c.id < first_id(_PREFIX, at + MINUTE)
    query = select(audit).where(c.workspace.in_(workspaces), *around, c.target_id == target_id)
    return tx.first(query.order_by(c.id).limit(1))


def newest(
    tx: Tx,
    workspace: str | None,
    span: tuple[int, int],
    before: str | None,
    limit: int,
    *,
    actors: Collection[str] = (),
    action: str | None = None,
) -> Sequence[DbRow]:
    """With no `workspace`, of all. An `action` such as `webhook` finds every action on that kind of thing."""
    c, (start, end) = audit.c, (first_id(_PREFIX, at) for at in span)
    query = select(audit).where(c.id >= start, c.id < min(end, before or end))
    if workspace:
        query = query.where(c.workspace == workspace)
    if actors:
        query = query.where(c.actor.in_(actors))
    if action:
        query = query.where(or_(c.action == action, c.action.startswith(f"{action}.", autoescape=True)))
    return tx.all(query.order_by(c.id.desc()).limit(limit))


def targets_since(tx: Tx, caller: Caller, action: str, since: int) -> set[str]:
    c = audit.c
    query = select(c.target_id).where(c.workspace == caller.workspace, c.id >= first_id(_PREFIX, max(0, since)))
    return set(tx.execute(query.where(c.actor == caller.actor, c.action == action)).scalars())
