"""Workspaces: their names, members, networks, holds and limits, and erasing them."""

from collections.abc import Container
from itertools import chain
from typing import Literal

import msgspec
from msgspec import UNSET
from msgspec.structs import fields

from hookline.core import Core
from hookline.domain.access import DEFAULT_WORKSPACE, OPERATOR_WORKSPACE, Caller
from hookline.domain.events.retention import check_retention
from hookline.domain.labels import check_metadata
from hookline.domain.request.addresses import parse_networks
from hookline.domain.stored import decode_stored_or, encode_over
from hookline.domain.text import check_email, check_text, check_workspace
from hookline.domain.time import instant
from hookline.errors import Conflict, Invalid, NotFound
from hookline.models import codec
from hookline.models.changes import between
from hookline.models.common import Page
from hookline.models.tenancy import Member, Workspace, WorkspaceChange, WorkspaceFilter
from hookline.operations.access.staff import for_staff
from hookline.operations.bulk.chunks import commit, until_done
from hookline.operations.common import (
    being_erased,
    existing_workspace,
    lock_workspaces,
    needs,
    no_workspace,
    require_free_names,
    retention_cutoff,
    workspace_id_of,
)
from hookline.operations.incidents.erasure import clear_files
from hookline.operations.incidents.holds import set_held
from hookline.operations.workspaces.operator_events import erasing_events_about
from hookline.store.access import audit, tokens
from hookline.store.engine.database import DbRow
from hookline.store.installation import moves
from hookline.store.queue import holds, wakeups
from hookline.store.queue.holds import Target
from hookline.store.upkeep import pruning
from hookline.store.workspaces import retention, workspaces


@needs("admin")
def put_workspace(
    core: Core,
    caller: Caller,
    workspace_id: str,
    change: WorkspaceChange,
    *,
    must: Literal["be new", "exist"] | None = None,
) -> Workspace:
    """Create or change a workspace

    An `alias` that is another workspace's id or alias gets 409.
    """
    workspace_id = workspace_id_of(core, workspace_id)
    if change.id not in (UNSET, workspace_id):
        raise Invalid("it is read-only; remove it", field="id")
    values = checked_columns(workspace_id, change)
    given = [each for each in fields(change) if getattr(change, each.name) is not UNSET]
    changed = [each.encode_name for each in given if each.name not in ("id", "created_at", "updated_at", "held")]
    caller = caller.within(workspace_id, "id")
    with core.database.write() as tx:
        locked = lock_workspaces(core, tx, {workspace_id: 0})[workspace_id]
        if locked.being_deleted:
            raise being_erased(workspace_id)
        if must == "exist" and locked.is_new:
            raise no_workspace(workspace_id)
        if must == "be new" and not locked.is_new:
            raise Conflict(f"{workspace_id} exists already; choose another name, or change that one")
        old = existing_workspace(tx, workspace_id)
        if change.alias and change.alias != old.alias:
            require_free_names(core, tx, {change.alias: workspace_id}, "alias")
            core.workspace_ids.forget(change.alias)
        if values.get("publish_rate", old.publish_rate) != old.publish_rate:
            values["publish_tokens"] = None  # a debt from the old rate is forgotten
        if values.get("retention_ms", old.retention_ms) != old.retention_ms:
            values["expired_before"] = retention_cutoff(core, tx, workspace_id)
        if members := values.get("members"):
            values["members"] = encode_over(old.members, msgspec.Raw(str(members)), list[Member])
        if values:
            workspaces.change(tx, workspace_id, **values, updated_at=None if locked.is_new else tx.clock())
        wakeups_depend_on = "max_concurrency", "webhook_rate", "retention_ms"
        if any(name in values and values[name] != getattr(old, name) for name in wakeups_depend_on):
            wakeups.wake_all(tx, workspace_id)
        if values or change.held is UNSET:
            changes = between(_values(old, changed), _values(existing_workspace(tx, workspace_id), changed))
            audit.record(tx, caller, "workspace.updated", workspace_id, changes, changed=changed)
        if change.held is not UNSET:
            set_held(tx, caller, Target(workspace_id), change.held)
        return workspace_record(existing_workspace(tx, workspace_id), holds.held_workspaces(tx, [workspace_id]))


def _values(row: DbRow, keys: Container[str]) -> dict[str, object]:
    return {key: value for key, value in codec.as_dict(workspace_record(row, ())).items() if key in keys}


def checked_columns(workspace_id: str, change: WorkspaceChange) -> dict[str, object]:
    """Refuses the values that saving would refuse."""
    values: dict[str, object] = {}
    if change.name is not UNSET:
        values["name"] = change.name and check_text(change.name, "name", 200)
    if change.alias is not UNSET:
        values["alias"] = None if change.alias is None else check_workspace(change.alias, "alias")
        if change.alias in (DEFAULT_WORKSPACE, OPERATOR_WORKSPACE) and change.alias != workspace_id:
            raise Invalid("every installation has a workspace with this id; choose another", field="alias")
    if change.metadata is not UNSET:
        pairs = check_metadata(change.metadata, "metadata")
        values["metadata"] = msgspec.json.encode(pairs).decode() if pairs else None
    if change.webhook_rate_per_second is not UNSET:
        values["webhook_rate"] = change.webhook_rate_per_second
    if change.members is not UNSET:
        values["members"] = msgspec.json.encode(_checked_members(change.members)).decode()
    if change.allow_networks is not UNSET:
        networks = parse_networks(change.allow_networks, "allowNetworks")
        values["allow_networks"] = msgspec.json.encode(list(map(str, networks))).decode()
    if change.publish_rate_per_second is not UNSET:
        values["publish_rate"] = change.publish_rate_per_second
    if change.max_concurrency is not UNSET:
        values["max_concurrency"] = change.max_concurrency
    if change.retention is not UNSET:
        values["retention"] = change.retention and change.retention.strip()
        values["retention_ms"] = None if change.retention is None else check_retention(change.retention)
    return values


@for_staff()
def get_workspace(core: Core, caller: Caller, workspace_id: str) -> Workspace:
    """Read a workspace

    One that has never been written to reads as empty. One that was erased is not found.
    """
    workspace_id = workspace_id_of(core, check_workspace(workspace_id, "id"))
    with core.database.read() as tx:
        row = workspaces.get(tx, workspace_id)
        if row:
            return workspace_record(row, holds.held_workspaces(tx, [workspace_id]))
        if audit.workspaces_deleted(tx, [workspace_id]):
            raise NotFound(f"workspace {workspace_id} was erased; create it again to use its id")
    return Workspace(id=workspace_id, name=None, members=[], allow_networks=[], created_at=None)


@for_staff()
def list_workspaces(core: Core, caller: Caller, query: WorkspaceFilter) -> Page[Workspace]:
    """List workspaces

    Newest first.
    """
    check_text(query.exclude_origin or "", "excludeOrigin", 300)
    with core.database.read() as tx:
        after = query.after(tuple[int, str], lambda name: (existing_workspace(tx, name).created_at, name))
        rows = workspaces.in_order(tx, query, after, query.size + 1)
        held = holds.held_workspaces(tx, [row.id for row in rows])
    return query.page(rows, lambda row: workspace_record(row, held), lambda row: (row.created_at, row.id))


@needs("admin")
def delete_workspace(core: Core, caller: Caller, workspace_id: str) -> None:
    """Erase a workspace

    Its webhooks, events, deliveries, tokens, usage and audit log go for good.
    """
    workspace_id = workspace_id_of(core, check_workspace(workspace_id, "id"))
    with core.database.write() as tx:
        if not (row := workspaces.get(tx, workspace_id)):
            return
        # From here on nothing is sent, and a worker finishes the deletion if this process dies.
        workspaces.change(tx, workspace_id, being_deleted=True)
        tokens.remove_all(tx, workspace_id)
        details = {"moved": True} if moves.is_under_way(tx, workspace_id) else {}
        audit.record(tx, caller.within(OPERATOR_WORKSPACE), "workspace.deleted", workspace_id, **details)
        if row.alias not in (None, workspace_id):  # so that late rows which name it by its alias stay out too
            audit.record(
                tx, caller.within(OPERATOR_WORKSPACE), "workspace.deleted", row.alias, aliasOf=row.id, **details
            )
    for chunk in chain(
        erasing_events_about(core, workspace_id), until_done(lambda tx: pruning.erase(tx, workspace_id))
    ):
        commit(core, chunk)
    clear_files(core)


@needs(None)
def workspace_name(core: Core, caller: Caller) -> str | None:
    """The name of the caller's workspace, or its id if it has none. None if there is no such workspace."""
    with core.database.read() as tx:
        row = workspaces.get(tx, caller.workspace)
    return (row.name or caller.workspace) if row and not row.being_deleted else None


def retention_ms(core: Core, caller: Caller) -> int:
    """How long the caller's workspace keeps its finished deliveries and events."""
    with core.database.read() as tx:
        return retention.of(tx, caller.workspace, core.settings.retention).ms


def _checked_members(members: list[Member]) -> list[Member]:
    checked: dict[str, Member] = {}
    for at, member in enumerate(members):
        email = check_email(member.email, f"members[{at}].email")
        if checked.setdefault(email.lower(), Member(email=email, role=member.role)).role != member.role:
            raise Invalid(f"{email} is given twice, with two roles; keep one", field=f"members[{at}].email")
    return list(checked.values())


def workspace_record(row: DbRow, held: Container[str]) -> Workspace:
    """A damaged list reads as empty, so that the workspace can still be listed and repaired."""
    return Workspace(
        id=row.id,
        name=row.name,
        alias=row.alias,
        metadata=decode_stored_or(row.metadata or "{}", dict[str, str], {}),
        members=decode_stored_or(row.members, list[Member], []),
        allow_networks=decode_stored_or(row.allow_networks, list[str], []),
        held=row.id in held,
        publish_rate_per_second=row.publish_rate,
        webhook_rate_per_second=row.webhook_rate,
        max_concurrency=row.max_concurrency,
        retention=row.retention,
        created_at=instant(row.created_at),
        updated_at=instant(row.updated_at or row.created_at),
    )
