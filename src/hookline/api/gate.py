"""Who is calling, from a request's headers."""

import asyncio

from hookline.api.threads import Threads
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.errors import Unauthorized
from hookline.operations.identity import Authenticator

Headers = dict[bytes, bytes]


def header(headers: Headers, name: bytes) -> str:
    return headers[name].decode("latin-1").strip() if name in headers else ""


def bearer_token(headers: Headers) -> str:
    scheme, _, token = header(headers, b"authorization").partition(" ")
    if scheme.lower() != "bearer" or not (token := token.strip()):
        raise Unauthorized("send a token, as in Authorization: Bearer <token>")
    return token


class Gate:
    """A token is trusted for a moment. When that ends, the requests that carry it share one look-up."""

    def __init__(self, core: Core, patience_ms: int) -> None:
        self._authenticator = Authenticator(core)
        self._threads = Threads(16, patience_ms)
        self._checks: dict[str, asyncio.Task[Caller]] = {}

    async def identify(self, headers: Headers) -> Caller:
        token = bearer_token(headers)
        caller = self._authenticator.recall(token) or await asyncio.shield(self._check(token))
        return caller.within(header(headers, b"hookline-workspace") or None, "Hookline-Workspace")

    def _check(self, token: str) -> asyncio.Task[Caller]:
        if token not in self._checks:
            self._checks[token] = asyncio.create_task(self._threads.run(self._authenticator.check, token))
            self._checks[token].add_done_callback(lambda _: self._checks.pop(token))
        return self._checks[token]
