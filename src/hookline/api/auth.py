"""Who is calling, from a request's headers."""

import asyncio

from hookline.api.request_input import ApiRequest
from hookline.api.threads import Threads
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.errors import Unauthorized
from hookline.operations.identity import Authenticator


def bearer_token(request: ApiRequest) -> str:
    scheme, _, token = request.header(b"authorization").partition(" ")
    if scheme.lower() != "bearer" or not (token := token.strip()):
        raise Unauthorized("send a token, as in Authorization: Bearer <token>")
    return token


class BearerAuth:
    """A token is trusted for a moment. When that ends, the requests that carry it share one look-up."""

    def __init__(self, core: Core, timeout_ms: int) -> None:
        self._authenticator = Authenticator(core)
        self._threads = Threads(16, timeout_ms)
        self._checks: dict[str, asyncio.Task[Caller]] = {}

    async def identify(self, request: ApiRequest) -> Caller:
        token = bearer_token(request)
        return self._authenticator.recall(token) or await asyncio.shield(self._check(token))

    def _check(self, token: str) -> asyncio.Task[Caller]:
        if token not in self._checks:
            self._checks[token] = asyncio.create_task(self._threads.run(self._authenticator.check, token))
            self._checks[token].add_done_callback(lambda _: self._checks.pop(token))
        return self._checks[token]
