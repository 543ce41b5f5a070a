"""Reading a request: its body within limits of size, time and memory, and its query."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request

from hookline import codec
from hookline.domain.time import in_words
from hookline.errors import HooklineError, Invalid, TooLarge, Unavailable
from hookline.settings import Settings

T = TypeVar("T")

_MOST_HELD_BYTES = 256 * 1024 * 1024


class TooSlow(HooklineError):
    status, code = 408, "request_timeout"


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


def from_query(request: Request, shape: type[T]) -> T:
    """A blank value counts as none."""
    values: dict[str, str] = {}
    for name, written in request.query_params.multi_items():
        value = re.sub(r"(T[0-9:.]+) (\d\d:\d\d)$", r"\1+\2", written.strip())  # an offset's + reads as a space
        if value and values.setdefault(name, value) != value:
            raise Invalid("it is given twice; keep one", field=name[:128])
    # Read from text, `since=2026` would be taken for seconds since 1970.
    codec.convert({name: values[name] for name in ("since", "until") if name in values}, shape)
    return codec.convert(values, shape, from_text=True)


def refuse_query(request: Request) -> None:
    """A `?dryRun=true` that was ignored would do the very thing that it was meant to prevent."""
    for name, value in request.query_params.multi_items():
        if value.strip():
            cure = "this route takes no query; remove it, or move it to the body"
            raise Invalid(cure, code="unknown_key", field=name[:128])
