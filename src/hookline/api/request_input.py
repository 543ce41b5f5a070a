"""Reading a request: its body within limits of size, time and memory, and its query."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from starlette.requests import ClientDisconnect, Request

from hookline.domain.time import in_words
from hookline.errors import HooklineError, TooLarge, Unavailable
from hookline.settings import Settings

_MOST_HELD_BYTES = 256 * 1024 * 1024


class TooSlow(HooklineError):
    status, code = 408, "request_timeout"


class ApiRequest(Request):
    def header(self, name: bytes) -> str:
        """Empty if it was not sent. Quicker than `headers`, which matters for publishes."""
        return self._by_name.get(name, b"").decode("latin-1").strip()

    @cached_property
    def _by_name(self) -> dict[bytes, bytes]:
        return dict(self.scope["headers"])

    async def wait_unless_disconnected(self, awaited: asyncio.Future[None], seconds: float) -> None:
        """Waits at most `seconds`, and then cancels `awaited`. Raises `ClientDisconnect` if the client leaves first."""
        gone = asyncio.create_task(self._until_disconnected())
        try:
            await asyncio.wait([awaited, gone], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            if gone.done():
                raise ClientDisconnect
        finally:
            gone.cancel()
            awaited.cancel()

    async def _until_disconnected(self) -> None:
        while (await self.receive())["type"] != "http.disconnect":
            pass


class Intake:
    """Counts the bodies that the server holds, so that a flood is turned away and does not exhaust its memory."""

    def __init__(self, settings: Settings) -> None:
        self._timeout = settings.request_timeout
        self._room = max(_MOST_HELD_BYTES, 2 * settings.max_batch_bytes)

    @contextmanager
    def holding(self) -> Iterator[list[bytes]]:
        """For the time of one request. Pass what it gives to `read`."""
        chunks: list[bytes] = []
        try:
            yield chunks
        finally:
            self._room += sum(map(len, chunks))

    async def read(self, request: Request, chunks: list[bytes], limit: int, declared: str = "") -> bytes:
        too_large = f"the request's body is larger than the limit of {limit:,} bytes; send less"
        if declared.isdecimal() and float(declared) > limit:  # int refuses thousands of leading zeros
            raise TooLarge(too_large)
        size, more = 0, True
        try:
            async with asyncio.timeout(self._timeout / 1000):
                while more:
                    message = await request.receive()
                    if message["type"] == "http.disconnect":
                        raise ClientDisconnect
                    chunk, more = message.get("body", b""), message.get("more_body", False)
                    if (size := size + len(chunk)) > limit:
                        raise TooLarge(too_large)
                    if len(chunk) > self._room:
                        raise Unavailable("the server is full; try again shortly", code="server_full")
                    self._room -= len(chunk)
                    chunks.append(chunk)
        except TimeoutError:
            raise TooSlow(f"the request's body did not arrive within {in_words(self._timeout)}") from None
        chunks[:] = [b"".join(chunks)]
        return chunks[0]
