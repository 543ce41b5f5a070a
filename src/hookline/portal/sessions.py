"""A session is a portal token in a cookie. The operator's has a cookie of its own, so a customer's link spares it."""

import hmac
from contextlib import suppress
from urllib.parse import urlsplit

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.time import SECOND
from hookline.errors import Forbidden, Unauthorized
from hookline.operations.identity import Authenticator

_CUSTOMER, _OPERATOR = "hookline_portal", "hookline_operator"


class Session(Struct, frozen=True):
    token: str
    caller: Caller

    @property
    def csrf(self) -> str:
        """Only a page that was served with the cookie can know it."""
        return hmac.new(self.token.encode(), b"csrf", "sha256").hexdigest()

    @property
    def cookie(self) -> str:
        return _CUSTOMER if self.caller.confined else _OPERATOR


class Sessions:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._authenticator = Authenticator(core, portal=True)

    def check(self, token: str) -> Session:
        return Session(token, self._authenticator.check(token))

    def find(self, request: Request, workspace: str | None) -> Session | None:
        """A link for that workspace comes first, so that the operator can see what a customer sees."""
        customer, operator = self._in_cookie(request, _CUSTOMER), self._in_cookie(request, _OPERATOR)
        return customer if customer and customer.caller.named == workspace else operator or customer

    def begin(self, request: Request, response: Response, path: str, session: Session) -> None:
        seconds = ((session.caller.expires_at or 0) - self._core.clock()) // SECOND + 1
        self._set(request, response, path, session.cookie, session.token, seconds)
        if session.cookie == _OPERATOR and _CUSTOMER in request.cookies:
            self._set(request, response, path, _CUSTOMER, "", 0)

    def end(self, request: Request, response: Response, path: str, session: Session) -> None:
        self._set(request, response, path, session.cookie, "", 0)

    def check_form(self, request: Request, session: Session | None, csrf: str) -> None:
        """The sign-in form has no session to prove, so the browser's word on where a form came from counts too."""
        if site := request.headers.get("sec-fetch-site"):
            foreign = site not in ("same-origin", "none")
        else:  # browsers leave that header out over plain http
            own = (request.headers.get("host"), urlsplit(self._core.settings.base_url).netloc)
            foreign = "origin" in request.headers and request.headers["origin"].partition("://")[2] not in own
        if foreign or (session and not hmac.compare_digest(csrf.encode(), session.csrf.encode())):
            raise Forbidden("this form is out of date or came from another site; reload the page and try again")

    def _in_cookie(self, request: Request, name: str) -> Session | None:
        if token := request.cookies.get(name):
            with suppress(Unauthorized):
                return self.check(token)
        return None

    def _set(self, request: Request, response: Response, path: str, name: str, value: str, seconds: int) -> None:
        settings = self._core.settings
        https = request.scope["scheme"] == "https" or settings.base_url.lower().startswith("https:")
        # Over plain http, browsers name the destination only to localhost, where they accept Secure too.
        if settings.portal_frame_origins and (https or request.headers.get("sec-fetch-dest") == "iframe"):
            reach = "SameSite=None; Secure; Partitioned"
        else:
            reach = "SameSite=Lax; Secure" if https else "SameSite=Lax"
        response.headers.append("Set-Cookie", f"{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; {reach}")
