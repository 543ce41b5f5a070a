"""Who is calling, and what they may do."""

from collections.abc import Iterable, Mapping
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from hookline.domain.text import check_workspace
from hookline.errors import Forbidden, Invalid

Scope = Literal[
    "events:publish",
    "events:read",
    "events:manage",
    "webhooks:read",
    "webhooks:manage",
    "jobs:write",
    "audit:read",
    "catalog:manage",
    "metrics:read",
    "admin",
]
# The parts of what `WRITING_SCOPES` allow. A *session* is a portal link that has only some, and never `share`.
Capability = Literal["edit", "reveal", "rotate", "transform", "send", "share"]
Level = Literal["viewer", "support", "admin"]  # of staff, from the lowest

ALL_SCOPES: frozenset[Scope] = frozenset(get_args(Scope))
OPERATOR_SCOPES: frozenset[Scope] = frozenset({"catalog:manage", "metrics:read", "admin"})
WRITING_SCOPES: frozenset[Scope] = frozenset({"webhooks:manage", "jobs:write"})  # of a portal link that may write
_IMPLIED: dict[Scope, Scope] = {"webhooks:manage": "webhooks:read", "events:manage": "events:read"}
_READS: frozenset[Scope] = frozenset({"events:read", "webhooks:read", "audit:read"})
LEVEL_SCOPES: dict[Level, frozenset[Scope]] = {
    "viewer": _READS,
    "support": _READS | {"webhooks:manage"},
    "admin": frozenset({"admin"}),
}
SUPPORT_CAPABILITIES: frozenset[Capability] = frozenset({"send"})  # of staff below `admin`, in the portal
PERSON = "user:"  # begins the actor of somebody who signed in through OpenID Connect
EVERY_WORKSPACE = "*"
DEFAULT_WORKSPACE = "default"
OPERATOR_WORKSPACE = "_operator"  # where Hookline publishes its own events

_ALLOWS: dict[Capability, str] = {
    "edit": "changing webhooks",
    "reveal": "reading secrets",
    "rotate": "rotating secrets",
    "transform": "changing transformations",
    "send": "sending events again, or tests",
    "share": "managing portal links",
}


def with_implied(scopes: Iterable[Scope]) -> frozenset[Scope]:
    given = frozenset(scopes)
    if "admin" in given:  # it can make a token with any scope
        return ALL_SCOPES
    return given | {_IMPLIED[scope] for scope in given if scope in _IMPLIED}


def level_of(groups: Iterable[str], roles: Mapping[str, Level]) -> Level | None:
    """The highest level that one of a person's groups has."""
    return max((roles[each] for each in groups if each in roles), key=get_args(Level).index, default=None)


class Caller(Struct, frozen=True, kw_only=True):
    actor: str  # as the audit log names them
    scopes: frozenset[Scope] = ALL_SCOPES
    named: str | None = DEFAULT_WORKSPACE  # the workspace that it acts in; None for a `*` token that names none
    confined: bool = False  # true for a customer, who cannot name another workspace
    token_id: str | None = None
    expires_at: int | None = None
    capabilities: frozenset[Capability] | None = None  # None: all

    @property
    def workspace(self) -> str:
        if self.named is None:
            raise Invalid("this token is for every workspace, so name one", field="Hookline-Workspace")
        return self.named

    @property
    def may_resend(self) -> bool:
        """Whoever sees a request's signatures can repeat it, so only a caller who could do that anyway sees them."""
        allowed = self.capabilities is None or not self.capabilities.isdisjoint(("send", "reveal"))
        return allowed and "webhooks:manage" in self.scopes

    def within(self, workspace: str | None, field: str = "workspace") -> "Caller":
        """The same caller, acting in the workspace that a request names."""
        if workspace is None or workspace == self.named:
            return self
        if self.confined:
            raise Forbidden(f"this token acts in workspace {self.named} only", field=field)
        return replace(self, named=check_workspace(workspace, field))

    def require(self, scope: Scope) -> None:
        if scope not in self.scopes:
            raise Forbidden(f"this needs a token with the scope {scope}", code="missing_scope")

    def require_staff(self, field: str | None = None) -> None:
        """For what covers all workspaces. `field` is the part of the request that asked for that."""
        if self.confined:
            code = "forbidden" if field else "missing_scope"
            raise Forbidden("it takes the admin token, or a token for every workspace", code=code, field=field)

    def workspace_or_all(self, all_workspaces: bool) -> str | None:
        """What a list covers. None is every workspace."""
        if not all_workspaces:
            return self.workspace
        self.require_staff("allWorkspaces")
        return None

    def require_capability(self, capability: Capability) -> None:
        if self.capabilities is not None and capability not in self.capabilities:
            raise Forbidden(f"this session does not allow {_ALLOWS[capability]}", code="missing_scope")
        if self.named == OPERATOR_WORKSPACE and not self.confined and capability not in SUPPORT_CAPABILITIES:
            self.require("admin")  # those webhooks carry the operator's own alerts


HOOKLINE = Caller(actor="hookline", named=OPERATOR_WORKSPACE)
