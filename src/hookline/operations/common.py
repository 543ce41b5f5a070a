"""What the operations share: the scope check, locking a workspace, and finding what belongs to the caller."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from msgspec.structs import replace

from hookline.core import Core
from hookline.domain.access import WRITING_SCOPES, Caller, Capability, Scope
from hookline.domain.cursors import decode_cursor
from hookline.domain.request.signing import new_key
from hookline.domain.text import is_id
from hookline.errors import Conflict, Invalid, NotFound, Unavailable
from hookline.models.common import Paging
from hookline.store.engine.database import DbRow, Tx
from hookline.store.webhooks import webhooks
from hookline.store.workspaces import aliases, retention, workspaces
from hookline.store.workspaces.workspaces import LockedWorkspace

P = ParamSpec("P")
R = TypeVar("R")
Naming = TypeVar("Naming", bound=Any)  # a struct with a `workspace`, which may be None
Operation = Callable[Concatenate[Core, Caller, P], R]

SCOPES: dict[object, Scope | None] = {}  # by operation, for the API's reference


def needs(scope: Scope | None, capability: Capability | None = "edit") -> Callable[[Operation[P, R]], Operation[P, R]]:
    """Makes an operation refuse a caller who lacks `scope`. With None, any caller may use it.

    If the scope is one of the `WRITING_SCOPES`, a portal session must also have `capability`. With None, the
    operation checks that itself.
    """

    def guard(operation: Operation[P, R]) -> Operation[P, R]:
        @wraps(operation)
        def guarded(core: Core, caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> R:
            if scope:
                caller.require(scope)
            if capability and scope in WRITING_SCOPES:
                caller.require_capability(capability)
            return operation(core, caller, *args, **kwargs)

        SCOPES[guarded] = scope
        return guarded

    return guard


def workspace_id_of(core: Core, name: str) -> str:
    """The id of the workspace that has this name as its id or its alias. Call it outside any transaction."""
    return name if core.workspace_ids.is_id(name) else core.workspace_ids.of(core.database, [name])[name]


def with_workspace_ids(core: Core, rows: Sequence[Naming]) -> list[Naming]:
    """The rows, with an id wherever `workspace` is an alias. Call it outside any transaction."""
    ids = core.workspace_ids.of(core.database, {row.workspace for row in rows if row.workspace})
    is_alias = {name for name in ids if ids[name] != name}
    return [replace(row, workspace=ids[row.workspace]) if row.workspace in is_alias else row for row in rows]


def require_free_names(core: Core, tx: Tx, names: dict[str, str], field: str) -> None:
    """Takes the workspace that is to have each name, as its id or its alias."""
    if taken := aliases.rival(tx, names):
        core.workspace_ids.forget(taken[0])
        raise Conflict(f"{taken[0]} names the workspace {taken[1]} already", code="alias_taken", field=field)


def lock_workspaces(core: Core, tx: Tx, reserved: Mapping[str, int]) -> dict[str, LockedWorkspace]:
    """Locks each workspace's row and reserves that many event positions. A new one is created, with its secret."""
    return finish_locking(core, tx, workspaces.lock(tx, reserved))


def finish_locking(core: Core, tx: Tx, held: dict[str, LockedWorkspace]) -> dict[str, LockedWorkspace]:
    """Checks the name of each workspace that locking has made, and gives it its secret."""
    if new := {each.id: each.id for each in held.values() if each.is_new}:
        require_free_names(core, tx, new, "workspace")
    for name in new:
        workspaces.change(tx, name, sealed_keys=core.vault.seal([new_key(os.urandom)]))
    lasting = [each.id for each in held.values() if not each.being_deleted]
    tx.after_commit.append(partial(core.workspace_ids.remember, lasting))
    return held


def lock_workspace(core: Core, tx: Tx, workspace: str) -> DbRow:
    if lock_workspaces(core, tx, {workspace: 0})[workspace].being_deleted:
        raise being_erased(workspace)
    return found(workspaces.get(tx, workspace), "workspace")


def existing_workspace(tx: Tx, workspace: str) -> DbRow:
    row = workspaces.get(tx, workspace)
    if row is None or row.being_deleted:
        raise no_workspace(workspace)
    return row


def no_workspace(workspace: str) -> NotFound:
    return NotFound(f"{workspace} does not exist; check the id, or create it first")


def being_erased(workspace: str) -> Unavailable:
    return Unavailable(f"workspace {workspace} is being deleted; try again when that is done", code="workspace_erasing")


def found(row: DbRow | None, what: str) -> DbRow:
    if row is None:
        raise NotFound(f"there is no such {what} here; check the id and the workspace")
    return row


def own(tx: Tx, caller: Caller, get: Callable[[Tx, str], DbRow | None], wanted: str, what: str) -> DbRow:
    """Another workspace's row is not found, just as one that does not exist."""
    workspace = caller.workspace
    row = get(tx, wanted) if is_id(wanted) else None
    return found(row if row and row.workspace == workspace else None, what)


def own_webhook(tx: Tx, caller: Caller, webhook_id: str, *, deleted_too: bool = False) -> DbRow:
    row = own(tx, caller, webhooks.get, webhook_id, "webhook")
    return found(row if deleted_too or row.off_reason != "webhook_deleted" else None, "webhook")


def retention_cutoff(core: Core, tx: Tx, workspace: str) -> int:
    """An event that was stored before this time may have had deliveries that were pruned."""
    return retention.of(tx, workspace, core.settings.retention).cutoff(tx.clock())


def check_span(span: tuple[int, int]) -> tuple[int, int]:
    if span[1] < span[0]:
        raise Invalid("give a time that is not before since", field="until")
    return span


def id_cursor(paging: Paging) -> str | None:
    return decode_cursor(paging.cursor, tuple[str])[0] if paging.cursor else None
