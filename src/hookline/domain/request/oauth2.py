"""The messages of OAuth 2's client-credentials grant (RFC 6749, 4.4), and how long a token is used."""

import base64
import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal
from urllib.parse import quote_plus

from msgspec import Struct

from hookline.domain.json_text import json_object
from hookline.domain.request.echoes import SecretMask
from hookline.domain.time import HOUR, SECOND, YEAR

ClientAuth = Literal["basic", "basic_unencoded", "body"]

OWN_PARAMETERS = ("grant_type", "scope", "audience", "client_id", "client_secret")
LONGEST_TOKEN = 16_384
UNSTATED_LIFETIME_MS = HOUR  # a token that ends sooner is replaced after the receiver's 401
RENEW_EARLY_MS = 30 * SECOND

_TOKEN = re.compile(rf"[\x20-\x7e]{{1,{LONGEST_TOKEN}}}")  # appendix A.12; it cannot end a header's line
# Servers have many names for a bearer token, such as BearerToken and jwt-bearer. These types are known to be none.
_NOT_BEARER = ("dpop", "mac", "n_a", "pop")
_ERROR_KEYS = ("error", "errorCode", "ErrorCode", "error_code")  # the RFC's, and those of servers that depart from it
_ERROR_CODE = re.compile(r"[\w .:/-]{1,64}", re.ASCII)
# An error's own description is never repeated, because it may quote the client's secret.
_CURES = {
    "invalid_request": "check whether it needs scopes, an audience, or another clientAuth",
    "invalid_client": "check clientId and clientSecret, and whether it needs another clientAuth",
    "invalid_grant": "check that the client's credentials have not been revoked",
    "unauthorized_client": "allow this client the client_credentials grant",
    "unsupported_grant_type": "allow the client_credentials grant",
    "invalid_scope": "check the scopes",
    "access_denied": "check the client's credentials and its audience",
}


class NoToken(Exception):
    """The token endpoint's answer holds no usable token. The message is safe for the delivery log."""


class Token(Struct, frozen=True):
    value: str
    asked_at: int
    renew_at: int


def token_request(
    *,
    client_id: str,
    client_secret: str,
    client_auth: ClientAuth,
    scopes: Sequence[str],
    audience: str | None,
    extra: Mapping[str, str],
) -> tuple[dict[str, str], dict[str, str]]:
    """The request's Authorization header, if it has one, and its form."""
    headers = {}
    form = {"grant_type": "client_credentials", "scope": " ".join(scopes), "audience": audience}
    if client_auth == "body":
        form |= {"client_id": client_id, "client_secret": client_secret}
    else:  # section 2.3.1 has each half form-encoded first, but some servers do not decode them
        halves = client_id, client_secret
        pair = ":".join(map(quote_plus, halves) if client_auth == "basic" else halves)
        headers["Authorization"] = "Basic " + base64.b64encode(pair.encode()).decode()
    return headers, {name: value for name, value in form.items() if value} | dict(extra)


def read_token(status: int, body: bytes, asked_at: int, secrets: SecretMask, cure: str | None = None) -> Token:
    """Raises `NoToken`. The token's life is counted from `asked_at`, which errs on the early side.

    `secrets` are those in the request. `cure` replaces the advice for a refusal, which is about client credentials.
    """
    answer = json_object(body)
    value = (answer or {}).get("access_token")
    if not (200 <= status < 300 and answer and isinstance(value, str) and value.strip()):
        raise NoToken(f"the token endpoint answered {status}{_fault(status, answer, secrets, cure)}")
    if not _TOKEN.fullmatch(value):
        raise NoToken(
            f"the token endpoint's access_token is not one line of at most {LONGEST_TOKEN:,} ASCII characters"
        )
    if (kind := str(answer.get("token_type")).lower()) in _NOT_BEARER:  # section 7.1
        raise NoToken(f"the token endpoint's token_type is {kind}; have it issue bearer tokens")
    lifetime = _lifetime_ms(answer.get("expires_in"))
    return Token(value.strip(), asked_at, asked_at + lifetime - min(RENEW_EARLY_MS, lifetime // 4))


def _fault(status: int, answer: dict[str, Any] | None, secrets: SecretMask, cure: str | None) -> str:
    codes = [answer.get(key) for key in _ERROR_KEYS] if answer else []
    code = next((each for each in codes if isinstance(each, str) and _ERROR_CODE.fullmatch(each)), "")
    named = f" with {code if code in _CURES else secrets.in_text(code)}" if code else ""
    if 300 <= status < 400:
        return f"{named}; redirects are never followed, so give the tokenUrl that it points to"
    if status >= 500 or status == 429:
        return f"{named}; check that the authorization server is well"
    if status >= 400 or code:
        return f"{named}; {cure or _CURES.get(code, 'check tokenUrl, clientId and clientSecret')}"
    missing = "something other than a JSON object" if answer is None else "no access_token"
    return f" with {missing}; {cure or 'check tokenUrl'}"


def _lifetime_ms(expires_in: Any) -> int:
    """`expires_in` is optional, and some servers write it as a string."""
    try:
        return int(min(max(float(expires_in) * SECOND, 0), YEAR))
    except (TypeError, ValueError):  # `int` refuses NaN too
        return UNSTATED_LIFETIME_MS
