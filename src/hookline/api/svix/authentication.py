"""Access to the portal for an application's own customer."""

from typing import Annotated, Literal

from msgspec import Meta

from hookline.api.svix.applications import ApplicationIn, create_if_missing, refuse_former_uid
from hookline.api.svix.common import require_application, same_scope_as
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.errors import NotFound
from hookline.models import codec
from hookline.models.common import Input, Record
from hookline.models.tenancy import LinkExpiry, NewPortalLink
from hookline.operations.access import portal_links

_WEEK = 7 * 86_400  # in seconds

_Name = Literal[
    "ViewBase",
    "ViewEndpointSecret",
    "ManageEndpointSecret",
    "ManageTransformations",
    "CreateAttempts",
    "ManageEndpoint",
]
_GRANTS: dict[_Name, set[str]] = {
    "ViewBase": set(),
    "ViewEndpointSecret": {"reveal"},
    "ManageEndpointSecret": {"reveal", "rotate"},
    "ManageTransformations": {"transform"},
    "CreateAttempts": {"send"},
    "ManageEndpoint": {"edit", "reveal", "rotate", "transform"},
}


class AccessIn(Input, kw_only=True):
    application: ApplicationIn | None = None
    capabilities: list[_Name] | None = None
    read_only: bool | None = None
    feature_flags: list[str] | None = None
    expiry: Annotated[int, Meta(ge=3600, le=_WEEK)] | None = None
    session_id: Annotated[str, Meta(max_length=200)] | None = None


class AccessOut(Record, kw_only=True):
    url: str
    token: str


class ExpireIn(Input, kw_only=True):
    expiry: Annotated[int, Meta(ge=0, le=2**31)] | None = None
    session_ids: Annotated[list[str], Meta(max_length=1000)] | None = None


@same_scope_as(portal_links.create_portal_link)
def open_portal(core: Core, caller: Caller, body: AccessIn) -> AccessOut:
    if body.application:
        refuse_former_uid(core, caller, body.application)
    try:
        require_application(core, caller)
    except NotFound:
        if body.application is None:
            raise
        create_if_missing(core, caller, body.application)
    names = [] if body.read_only else list(_GRANTS) if body.capabilities is None else body.capabilities
    granted = {each for name in names for each in _GRANTS[name]}
    new = {
        "capabilities": list(granted),
        "expiresInSeconds": body.expiry or _WEEK,
        "name": body.session_id,
        "featureFlags": body.feature_flags,
    }
    link = portal_links.create_portal_link(core, caller, codec.convert(new, NewPortalLink))
    return AccessOut(url=link.url, token=link.token or "")


@same_scope_as(portal_links.expire_portal_links)
def expire_all(core: Core, caller: Caller, body: ExpireIn) -> None:
    expiry = LinkExpiry(names=body.session_ids or None, after_seconds=body.expiry or 0)
    portal_links.expire_portal_links(core, caller, expiry)


@same_scope_as(portal_links.end_session)
def logout(core: Core, caller: Caller) -> None:
    portal_links.end_session(core, caller)
