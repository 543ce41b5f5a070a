"""A client of an OpenID Connect provider: the code flow with PKCE. It needs `hookline[oidc]`.

No answer is kept between calls. So any server can finish a sign-in that another began, and a rotated key works at once.
"""

import base64
import hashlib
from functools import cache
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
import msgspec
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry
from msgspec import Struct

from hookline.domain.json_text import NOT_JSON, json_object
from hookline.domain.request.urls import is_private_channel
from hookline.domain.text import printable, shortened
from hookline.errors import Forbidden, Unavailable
from hookline.network.tls import verifying_context

T = TypeVar("T")
Claims = dict[str, Any]

_TIMEOUT_SECONDS = 5
_SKEW_SECONDS = 60
# Public keys only: neither `none`, nor a MAC, whose key the client has too.
_ALGORITHMS = [family + size for family in ("RS", "PS", "ES") for size in ("256", "384", "512")] + ["Ed25519", "EdDSA"]
# Anyone can start a sign-in, and reading the system's roots takes tens of milliseconds of the processor.
_tls_context = cache(verifying_context)


class Metadata(Struct, kw_only=True):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    userinfo_endpoint: str | None = None
    scopes_supported: tuple[str, ...] = ()
    token_endpoint_auth_methods_supported: tuple[str, ...] = ("client_secret_basic",)


class _Tokens(Struct):
    id_token: str
    access_token: str = ""


class Provider(Struct, frozen=True, kw_only=True):
    """Its methods raise `Unavailable` if the provider cannot be used, and `Forbidden` if a sign-in is not valid."""

    issuer: str
    client_id: str
    client_secret: str | None
    groups_claim: str
    ca_file: str | None
    proxy_url: str | None

    def metadata(self) -> Metadata:
        found = self._ask("GET", f"{self.issuer.rstrip('/')}/.well-known/openid-configuration", Metadata)
        if found.issuer.rstrip("/") != self.issuer.rstrip("/"):
            raise _unusable(f"it calls itself {_quoted(found.issuer)}, which oidc_issuer must match")
        urls = found.authorization_endpoint, found.token_endpoint, found.jwks_uri, found.userinfo_endpoint
        if not all(is_private_channel(url) for url in urls if url is not None):
            raise _unusable("one of its endpoints is not https")
        return found

    def keys(self, metadata: Metadata) -> KeySet:
        published: Any = self._ask("GET", metadata.jwks_uri, dict[str, Any])
        try:
            return KeySet.import_key_set(published)
        except (JoseError, ValueError, KeyError, TypeError):
            raise _unusable("its signing keys cannot be read") from None

    def authorization_url(self, redirect_uri: str, *, state: str, nonce: str, verifier: str) -> str:
        metadata = self.metadata()
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
        query = {
            "response_type": "code",
            "client_id": self.client_id,
            "redirect_uri": redirect_uri,
            # `groups` is no standard scope, and a provider that lacks it may refuse the request.
            "scope": "openid email profile" + (" groups" if "groups" in metadata.scopes_supported else ""),
            "state": state,
            "nonce": nonce,
            "code_challenge": challenge,
            "code_challenge_method": "S256",
        }
        return str(httpx.URL(metadata.authorization_endpoint).copy_merge_params(query))

    def claims(self, code: str, redirect_uri: str, *, nonce: str, verifier: str, now: int) -> Claims:
        """Redeems the code. If the ID token has no groups or no email, the UserInfo endpoint is asked as well."""
        metadata = self.metadata()
        form = {"grant_type": "authorization_code", "code": code, "redirect_uri": redirect_uri}
        form, auth = form | {"code_verifier": verifier}, None
        if self.client_secret and "client_secret_basic" in metadata.token_endpoint_auth_methods_supported:
            auth = quote(self.client_id, safe=""), quote(self.client_secret, safe="")
        else:
            form |= {"client_id": self.client_id} | (
                {"client_secret": self.client_secret} if self.client_secret else {}
            )
        tokens = self._ask("POST", metadata.token_endpoint, _Tokens, data=form, auth=auth)
        claims = self._verified(tokens.id_token, metadata, nonce, now)
        if {self.groups_claim, "email"} - claims.keys() and metadata.userinfo_endpoint and tokens.access_token:
            bearer = {"Authorization": f"Bearer {tokens.access_token}"}
            more = self._ask("GET", metadata.userinfo_endpoint, dict[str, Any], headers=bearer)
            if more.get("sub") != claims["sub"]:
                raise Forbidden("the provider's answers name two different people")
            return more | claims
        return claims

    def _verified(self, id_token: str, metadata: Metadata, nonce: str, now: int) -> Claims:
        keys = self.keys(metadata)
        rules = jwt.JWTClaimsRegistry(
            now // 1000,
            _SKEW_SECONDS,
            iss={"essential": True, "value": metadata.issuer},
            aud={"essential": True, "value": self.client_id},
            azp={"value": self.client_id},
            nonce={"essential": True, "value": nonce},
            sub={"essential": True},
            exp={"essential": True},
            iat={"essential": True},
        )
        try:
            registry = JWSRegistry(algorithms=_ALGORITHMS, strict_check_header=False)  # providers add their own headers
            claims = jwt.decode(id_token, keys, registry=registry).claims
            rules.validate(claims)
        except (JoseError, ValueError, TypeError) as error:
            raise Forbidden(f"the provider's ID token is not valid ({_quoted(error)})") from None
        if claims["aud"] not in (self.client_id, [self.client_id]) and "azp" not in claims:
            raise Forbidden("the provider's ID token is for other clients too")
        return claims

    def _ask(self, method: str, url: str, shape: type[T], **options: Any) -> T:
        try:
            trusted = _tls_context(self.ca_file)
            with httpx.Client(verify=trusted, proxy=self.proxy_url, timeout=_TIMEOUT_SECONDS, trust_env=False) as http:
                answer = http.request(method, url, **options)
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            raise _unusable(f"it cannot be reached ({_quoted(error) or 'no answer in time'})") from None
        if method == "POST" and answer.is_client_error:
            cause = (json_object(answer.content) or {}).get("error", answer.status_code)
            raise Forbidden(f"the provider refused the sign-in ({_quoted(cause)})")
        if not answer.is_success:
            raise _unusable(f"{_quoted(url)} answered {answer.status_code}")
        try:
            return msgspec.json.decode(answer.content, type=shape)
        except NOT_JSON:
            raise _unusable(f"{_quoted(url)} gave no OpenID Connect answer") from None


def _unusable(why: str) -> Unavailable:
    return Unavailable(f"the sign-in provider cannot be used: {why}")


def _quoted(foreign: object) -> str:
    return shortened(printable(str(foreign)), 200)
