"""Making and revoking tokens and portal links."""

import secrets
from collections.abc import Iterable

from msgspec.structs import asdict

from hookline.core import Core
from hookline.domain.access import (
    EVERY_WORKSPACE,
    HOOKLINE,
    OPERATOR_SCOPES,
    OPERATOR_WORKSPACE,
    WRITING_SCOPES,
    Caller,
    Scope,
)
from hookline.domain.text import check_text, check_workspace, is_id
from hookline.domain.time import HOUR, SECOND, instant, maybe_instant, millis
from hookline.errors import Invalid
from hookline.ids import new_id
from hookline.models.common import Page, Paging, span
from hookline.models.tenancy import (
    CreatedToken,
    LivePortalLink,
    NewPortalLink,
    NewToken,
    PortalLink,
    Token,
    TokenFilter,
)
from hookline.operations.common import found, id_cursor, lock_workspace, needs, own
from hookline.operations.identity import GENERATED_ADMIN, admin_token_id, digest
from hookline.store import audit, tokens
from hookline.store.database import DbRow, Tx

_PORTAL_READS: set[Scope] = {"webhooks:read", "events:read", "audit:read"}
_OPERATOR_SESSION = 12 * HOUR
_LAST_MOMENT = 253_402_300_799_000  # the end of the year 9999


@needs("admin")
def create_token(core: Core, caller: Caller, new: NewToken) -> CreatedToken:
    """Create a token

    It is shown this once, and stored hashed.
    """
    everywhere = new.workspace == EVERY_WORKSPACE
    if not everywhere and OPERATOR_SCOPES.intersection(new.scopes):
        raise Invalid("admin and metrics:read are only for tokens of workspace *", field="scopes")
    auditor = _audit_caller(caller, new.workspace)
    expires_at = None if new.expires_at is None else min(millis(new.expires_at, "expiresAt"), _LAST_MOMENT)
    name = new.name and check_text(new.name, "name", 200)
    with core.database.write() as tx:
        if expires_at is not None and expires_at <= tx.clock():
            raise Invalid("give a time in the future", field="expiresAt")
        if not everywhere:
            lock_workspace(core, tx, new.workspace)
        token_id, token = _issue(tx, "bearer", new.workspace, new.scopes, name=name, expires_at=expires_at)
        audit.record(tx, auditor, "token.created", token_id, scopes=new.scopes, name=name)
        return CreatedToken(**asdict(_record(found(tokens.get(tx, token_id), "token"))), token=token)


@needs("admin")
def list_tokens(core: Core, caller: Caller, query: TokenFilter) -> Page[Token]:
    """List tokens"""
    if query.workspace is not None and query.workspace != EVERY_WORKSPACE:
        check_workspace(query.workspace)
    with core.database.read() as tx:
        rows = tokens.newest(tx, query.workspace, span(query.since, query.until), id_cursor(query), query.size + 1)
    return query.page(rows, _record, lambda row: (row.id,))


@needs("admin")
def revoke_token(core: Core, caller: Caller, token_id: str) -> None:
    """Revoke a token

    It stops working within a second on every node, and so do the portal links that it made.
    """
    with core.database.write() as tx:
        row = tokens.get(tx, token_id) if is_id(token_id) else None
        row = found(row if row and row.kind == "bearer" else None, "token")
        tokens.remove(tx, token_id)
        audit.record(tx, _audit_caller(caller, row.workspace), "token.revoked", token_id)


@needs("webhooks:manage", "share")
def create_portal_link(core: Core, caller: Caller, new: NewPortalLink) -> PortalLink:
    """Make a link that signs a browser in to the portal

    It can do no more than the token that made it, and lasts no longer. Read-only access shows no secret.
    """
    scopes, ttl_ms = portal_scopes(caller, read_only=new.read_only), new.expires_in_seconds * SECOND
    name = new.name and check_text(new.name, "name", 200)
    with core.database.write() as tx:
        lock_workspace(core, tx, caller.workspace)
        link_id, token = portal_token(tx, caller, caller.workspace, scopes, ttl_ms, name=name)
        audit.record(tx, caller, "portal_link.created", link_id, readOnly=new.read_only, name=name)
        link = _link_record(found(tokens.get(tx, link_id), "portal link"))
    return PortalLink(**asdict(link), url=portal_url(core, token))


@needs("webhooks:manage", "share")
def list_portal_links(core: Core, caller: Caller, query: Paging) -> Page[LivePortalLink]:
    """List the portal links that still work"""
    with core.database.read() as tx:
        rows = tokens.live_links(tx, caller.workspace, admin_token_id(core), id_cursor(query), query.size + 1)
    return query.page(rows, _link_record, lambda row: (row.id,))


@needs("webhooks:manage", "share")
def revoke_portal_link(core: Core, caller: Caller, link_id: str) -> None:
    """Revoke a portal link

    Every browser that signed in with it is signed out within a second.
    """
    with core.database.write() as tx:
        row = own(tx, caller, tokens.get, link_id, "portal link")
        tokens.remove(tx, found(row if row.kind == "portal" else None, "portal link").id)
        audit.record(tx, caller, "portal_link.revoked", link_id)


@needs("admin")
def open_operator_session(core: Core, caller: Caller) -> str:
    """A portal token for the operator, so that no browser has to keep the admin token."""
    with core.database.write() as tx:
        link_id, token = portal_token(tx, caller, EVERY_WORKSPACE, ["admin"], _OPERATOR_SESSION)
        audit.record(tx, caller.within(OPERATOR_WORKSPACE), "operator.signed_in", link_id)
    return token


@needs(None)
def end_session(core: Core, caller: Caller) -> None:
    """Deletes the caller's portal token, which signs out every browser that uses it."""
    with core.database.write() as tx:
        if (row := tokens.get(tx, caller.token_id or "")) and row.kind == "portal":
            tokens.remove(tx, row.id)


def portal_url(core: Core, token: str) -> str:
    return f"{core.settings.base_url}/portal/enter?token={token}"


def make_admin_token(core: Core, *, anew: bool = False) -> str | None:
    """Generates the admin token when the settings have none. Returns None if one exists, unless `anew` replaces it."""
    token = _new_secret("admin")
    with core.database.write() as tx:
        if anew:
            tokens.remove(tx, GENERATED_ADMIN)
            audit.record(tx, HOOKLINE, "admin_token.replaced", GENERATED_ADMIN)
        values = {"digest": digest(token), "kind": "admin", "workspace": EVERY_WORKSPACE, "scopes": "admin"}
        return token if tokens.add(tx, id=GENERATED_ADMIN, created_at=tx.clock(), **values) else None


def portal_scopes(maker: Caller, *, read_only: bool) -> frozenset[Scope]:
    return maker.scopes & (_PORTAL_READS if read_only else _PORTAL_READS | WRITING_SCOPES)


def portal_token(
    tx: Tx, maker: Caller, workspace: str, scopes: Iterable[Scope], ttl_ms: int, **values: object
) -> tuple[str, str]:
    """The new token ends with the token that makes it.

    If that is an operator's session, it ends with the token that opened the session. So the operator can sign out
    without ending the links that they have sent.
    """
    parent_id, latest = maker.token_id or "", maker.expires_at
    if (session := tokens.get(tx, parent_id)) and session.kind == "portal":
        parent = tokens.get(tx, session.parent_id)
        parent_id, latest = session.parent_id, parent.expires_at if parent else None
    expires_at = min(tx.clock() + ttl_ms, latest or _LAST_MOMENT)
    return _issue(tx, "portal", workspace, scopes, parent_id=parent_id, expires_at=expires_at, **values)


def _issue(tx: Tx, kind: str, workspace: str, scopes: Iterable[Scope], **values: object) -> tuple[str, str]:
    now, token = tx.clock(), _new_secret(kind)
    token_id, listed = new_id(tokens.PREFIX, now), " ".join(dict.fromkeys(scopes))
    tokens.add(
        tx, id=token_id, digest=digest(token), kind=kind, workspace=workspace, scopes=listed, created_at=now, **values
    )
    return token_id, token


def _new_secret(kind: str) -> str:
    return f"hl{kind[0]}_{secrets.token_hex(24)}"


def _audit_caller(caller: Caller, workspace: str) -> Caller:
    return caller.within(OPERATOR_WORKSPACE if workspace == EVERY_WORKSPACE else workspace)


def _link_record(row: DbRow) -> LivePortalLink:
    return LivePortalLink(
        id=row.id,
        name=row.name,
        read_only=WRITING_SCOPES.isdisjoint(row.scopes.split()),
        expires_at=instant(row.expires_at),
        created_at=instant(row.created_at),
    )


def _record(row: DbRow) -> Token:
    return Token(
        id=row.id,
        workspace=row.workspace,
        scopes=row.scopes.split(),
        name=row.name,
        expires_at=maybe_instant(row.expires_at),
        created_at=instant(row.created_at),
    )
