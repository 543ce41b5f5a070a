"""Applications, which are workspaces. A `uid` is the workspace's alias.

An application that is created with a `uid` gets it as its id too, so that both APIs know it by one name.
"""

import math
from contextlib import suppress
from datetime import datetime

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from hookline.api.dialect import Reply
from hookline.api.svix.common import OrderedQuery, Page, Query, Rate, either, require_application, same_scope_as
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.text import check_workspace
from hookline.errors import Conflict, Invalid, NotFound
from hookline.models.common import Input, Record
from hookline.models.ids import new_id
from hookline.models.tenancy import Workspace, WorkspaceChange, WorkspaceFilter
from hookline.operations.workspaces import workspaces

_SVIX_PLAY = "https://play.svix.com"


class ApplicationPatch(Input, kw_only=True):
    name: str | UnsetType = UNSET
    uid: str | UnsetType | None = UNSET
    metadata: dict[str, str] | UnsetType | None = UNSET
    throttle_rate: Rate | UnsetType | None = UNSET
    rate_limit: Rate | UnsetType | None = UNSET


class ApplicationIn(ApplicationPatch, kw_only=True):
    name: str
    metadata: dict[str, str] | None = None
    throttle_rate: Rate | None = None


class ApplicationOut(Record, kw_only=True):
    id: str
    uid: str | None
    name: str
    metadata: dict[str, str]
    throttle_rate: int | None
    rate_limit: int | None
    created_at: datetime
    updated_at: datetime


class CreateQuery(Query, kw_only=True, frozen=True):
    get_if_exists: bool = False


class ListQuery(OrderedQuery, kw_only=True, frozen=True):
    exclude_apps_with_no_endpoints: bool = False
    exclude_apps_with_disabled_endpoints: bool = False
    exclude_apps_with_svix_play_endpoints: bool = False


@same_scope_as(workspaces.put_workspace)
def create(core: Core, caller: Caller, body: ApplicationIn, query: CreateQuery) -> Reply:
    name = check_workspace(body.uid, "uid") if isinstance(body.uid, str) else new_id("app", core.clock())
    try:
        made = workspaces.put_workspace(core, caller, name, workspace_change(body), must="be new")
    except Conflict:
        found = workspaces.get_workspace(core, caller, name)
        # A uid that has been changed lives on as the id, and must not lead another customer to that application.
        if not query.get_if_exists or found.alias not in (name, None):
            raise
        return Reply(_out(found), 200, found.id)
    return Reply(_out(made), 201, made.id)


@same_scope_as(workspaces.list_workspaces)
def list_all(core: Core, caller: Caller, query: ListQuery) -> Page[ApplicationOut]:
    wanted = WorkspaceFilter(
        exclude_empty=query.exclude_apps_with_no_endpoints,
        exclude_off=query.exclude_apps_with_disabled_endpoints,
        exclude_origin=_SVIX_PLAY if query.exclude_apps_with_svix_play_endpoints else None,
        **query.paging(ascending=True),
    )
    page = workspaces.list_workspaces(core, caller, wanted)
    return query.answer(page, map(_out, page.data))


@same_scope_as(workspaces.get_workspace)
def get(core: Core, caller: Caller) -> ApplicationOut:
    require_application(core, caller)
    return _out(workspaces.get_workspace(core, caller, caller.workspace))


@same_scope_as(workspaces.put_workspace)
def put(core: Core, caller: Caller, app_id: str, body: ApplicationIn) -> Reply:
    """A field that is left out is cleared, except for a `uid` without which the path would stop working."""
    with suppress(NotFound):
        kept = app_id if app_id != caller.workspace and body.uid is UNSET else None
        return Reply(patch(core, caller, replace(body, uid=body.uid or kept)), 200)
    change = workspace_change(replace(body, uid=body.uid or app_id))
    return Reply(_out(workspaces.put_workspace(core, caller, caller.workspace, change)), 201)


@same_scope_as(workspaces.put_workspace)
def patch(core: Core, caller: Caller, body: ApplicationPatch) -> ApplicationOut:
    return _out(workspaces.put_workspace(core, caller, caller.workspace, workspace_change(body), must="exist"))


@same_scope_as(workspaces.delete_workspace)
def delete(core: Core, caller: Caller) -> None:
    require_application(core, caller)
    workspaces.delete_workspace(core, caller, caller.workspace)


def create_if_missing(core: Core, caller: Caller, application: ApplicationIn) -> None:
    """Creates the `application` that the body of a message or of a portal request describes."""
    try:
        if application.uid not in (UNSET, None, caller.workspace):
            raise Invalid(f"the path names {caller.workspace}; give that, or leave it out", field="uid")
        create(core, caller, replace(application, uid=caller.workspace), CreateQuery(get_if_exists=True))
    except Invalid as error:
        raise error.within("application") from None


def refuse_former_uid(core: Core, caller: Caller, application: ApplicationIn) -> None:
    """The body describes another customer if its `uid` is one that the application in the path has given up."""
    reader = Caller(actor=caller.actor)  # a publisher's token has no scope to read a workspace
    with suppress(NotFound):
        alias = workspaces.get_workspace(core, reader, caller.workspace).alias
        if application.uid == caller.workspace and alias not in (None, application.uid):
            raise Conflict("it is the id of an application that has another uid now", field="application.uid")


def workspace_change(body: ApplicationPatch) -> WorkspaceChange:
    return WorkspaceChange(
        name=body.name,
        alias=body.uid,
        metadata={} if body.metadata is None else body.metadata,
        webhook_rate_per_second=either(body.throttle_rate, body.rate_limit),
    )


def _out(workspace: Workspace) -> ApplicationOut:
    assert workspace.created_at and workspace.updated_at
    rate = math.ceil(workspace.webhook_rate_per_second) if workspace.webhook_rate_per_second else None
    return ApplicationOut(
        id=workspace.id,
        uid=workspace.alias,
        name=workspace.id if workspace.name is None else workspace.name,
        metadata=workspace.metadata,
        throttle_rate=rate,
        rate_limit=rate,
        created_at=workspace.created_at,
        updated_at=workspace.updated_at,
    )
