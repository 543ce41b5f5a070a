"""Authentication: turns a bearer token or a portal token into a `Caller`."""

import hashlib
import hmac
from functools import cached_property

from hookline.core import Core
from hookline.domain.access import EVERY_WORKSPACE, PERSON, SUPPORT_CAPABILITIES, Caller, with_implied
from hookline.errors import Unauthorized
from hookline.store.access import tokens
from hookline.store.engine.database import DbRow, Tx

GENERATED_ADMIN = "admin"  # the id of the admin token that a first start makes
PROVIDER = "oidc:"  # begins the parent id of a session that the OpenID Connect provider vouched for

_CACHE_SECONDS = 0.5  # a revoked token works for at most this long
_CACHE_SIZE = 10_000


def digest(token: str) -> str:
    """Tokens are random and long, so a quick hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def admin_token_id(core: Core) -> str:
    """It depends on the admin token, so changing that token ends the portal links that it made."""
    configured = core.settings.admin_token
    return f"admin:{core.vault.fingerprint(configured)}" if configured else GENERATED_ADMIN


def provider_id(core: Core) -> str:
    """It depends on the provider and the roles, so changing either signs out everyone who came in that way."""
    settings = core.settings
    terms = settings.oidc_issuer, settings.oidc_client_id, sorted((settings.oidc_roles or {}).items())
    return PROVIDER + digest(repr(terms))[:16]


class Authenticator:
    """Checks bearer tokens or, with `portal`, those of portal links. Only a session's token works as both."""

    def __init__(self, core: Core, *, portal: bool = False) -> None:
        self._core, self._portal = core, portal
        self._cache: dict[str, tuple[Caller, float]] = {}
        configured = core.settings.admin_token
        self._admin_digest = digest(configured) if configured else ""

    @cached_property
    def _admin_id(self) -> str:
        return admin_token_id(self._core)

    def recall(self, token: str) -> Caller | None:
        """Looks the token up in the cache alone, so it never blocks. None means that `check` is needed."""
        hashed = digest(token)
        if not self._portal and self._core.is_open and hmac.compare_digest(hashed, self._admin_digest):
            return Caller(actor="admin", token_id=self._admin_id)
        caller, until = self._cache.get(hashed, (None, 0))
        return self._unexpired(caller) if caller and self._core.stopwatch() < until else None

    def check(self, token: str) -> Caller:
        self._core.open()
        if caller := self.recall(token):
            return caller
        until = self._core.stopwatch() + _CACHE_SECONDS
        with self._core.database.read() as tx:
            row = tokens.with_digest(tx, digest(token))
            if row is None or not self._is_valid(tx, row):
                raise tokens.revoked()
        caller = _caller(row)
        if len(self._cache) >= _CACHE_SIZE:
            self._cache = {}
        self._cache[row.digest] = caller, until
        return self._unexpired(caller)

    def _is_valid(self, tx: Tx, row: DbRow) -> bool:
        """The token is of the kind that this authenticator takes, and the token that made it still exists."""
        is_link = row.kind == "portal"
        if is_link != self._portal and row.capabilities is None:
            return False
        source = row.parent_id if is_link else row.id
        if source.startswith("admin"):
            return bool(source == self._admin_id)
        if source.startswith(PROVIDER):
            return bool(source == provider_id(self._core))
        return not (is_link and source) or tokens.get(tx, source) is not None

    def _unexpired(self, caller: Caller) -> Caller:
        if caller.expires_at is not None and caller.expires_at <= self._core.clock():
            raise Unauthorized("the token has expired; get a new one", code="token_expired")
        return caller


def _caller(row: DbRow) -> Caller:
    if row.kind == "admin":
        return Caller(actor="admin", token_id=row.id)
    confined, scopes = row.workspace != EVERY_WORKSPACE, with_implied(row.scopes.split())
    capabilities = None if row.capabilities is None else frozenset(row.capabilities.split())
    if row.kind == "portal" and not confined and "admin" not in scopes:
        capabilities = SUPPORT_CAPABILITIES
    return Caller(
        actor=_actor(row),
        scopes=scopes,
        named=row.workspace if confined else None,
        confined=confined,
        token_id=row.id,
        expires_at=row.expires_at,
        capabilities=capabilities,
    )


def _actor(row: DbRow) -> str:
    """A session of staff acts under the name of its person or token, so that the log can be filtered by who acted."""
    if row.kind == "bearer":
        return f"token:{row.id}"
    if row.workspace != EVERY_WORKSPACE:
        return f"portal:{row.id}"
    if row.parent_id.startswith(PROVIDER):
        return f"{PERSON}{row.name}"
    return f"token:{row.parent_id}" if tokens.ID.fullmatch(row.parent_id) else f"operator:{row.id}"
