"""Limits on a client's connection, below the application.

uvicorn's httptools protocol puts no bound on the size of a head or of trailers, on the time that a head takes, on a
body that it discards after an early answer, on pipelined requests, or on an answer that is never read.
"""

import asyncio
from typing import Any, Literal, cast

import httptools
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from hookline.api.problems import problem
from hookline.domain.time import in_words
from hookline.settings import Settings

MOST_HEAD_BYTES = 64 * 1024
MOST_PIPELINED = 128
IDLE_SECONDS = 75  # longer than a load balancer's, so that it never reuses a connection as we close it

_Phase = Literal["between", "head", "body", "leaving"]


class Connection(HttpToolsProtocol):
    """It sets no timer, which every request would pay for: the server calls `enforce_timeouts` a few times a second."""

    def __init__(self, settings: Settings, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._timeout_ms = settings.request_timeout
        self._most_discarded = max(4 * settings.max_batch_bytes, 64 * 1024 * 1024)
        self._phase: _Phase = "between"
        self._head_bytes = self._discarded = 0
        self._seen: tuple[object, float] = None, 0  # what the last patrol found, and since when

    def data_received(self, data: bytes) -> None:
        while data and self._phase != "leaving":
            room = MOST_HEAD_BYTES - self._head_bytes
            piece, data = data[:room], data[room:]
            self._head_bytes += len(piece)  # the parser's callbacks reset it when they get past a head
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserUpgrade as upgrade:
                data = self._decline_upgrade() + piece[upgrade.args[0] :] + data
            except httptools.HttpParserError:
                self._refuse(400, "bad_request", "this is not valid HTTP/1.1; check the path and the headers")
            if self._head_bytes >= MOST_HEAD_BYTES:
                detail = f"the path and headers are larger than the limit of {MOST_HEAD_BYTES:,} bytes; send less"
                self._refuse(431, "head_too_large", detail)
            elif len(self.pipeline) > MOST_PIPELINED:
                self._abort()
        if data:
            self._discard(data)

    def on_message_begin(self) -> None:
        self._phase = "head"
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if self.parser.should_upgrade():
            return
        super().on_headers_complete()
        self._phase, self._head_bytes, self._discarded = "body", 0, 0
        if not self.cycle.keep_alive:
            self.cycle.transport = cast(asyncio.Transport, _Lingering(self))

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        if self.cycle.response_complete:
            self._discard(body)
        else:
            super().on_body(body)

    def on_message_complete(self) -> None:
        if self._phase == "body":
            self._phase, self._head_bytes = "between", 0
            super().on_message_complete()

    def timeout_keep_alive_handler(self) -> None:
        """Left to `enforce_timeouts`, which a stray byte does not put off for ever."""

    def shutdown(self) -> None:
        if self._phase == "leaving":  # there are no more patrols to end it
            self.transport.close()
        super().shutdown()

    def enforce_timeouts(self, now: float) -> None:
        """Ends the connection if it has waited too long for its client. A body has its own timeout, in `Intake`."""
        unsent = self.transport.get_write_buffer_size()
        working = self.cycle is not None and not (self.cycle.response_complete or self.cycle.disconnected)
        state = self._phase, self.cycle, working, unsent
        if state != self._seen[0]:
            self._seen = state, now
        idle = self._phase == "between" and self.cycle is not None and not unsent
        if (working and not unsent) or now - self._seen[1] < (IDLE_SECONDS if idle else self._timeout_ms / 1000):
            return
        if self._phase == "head" and not unsent:
            detail = f"the request's path and headers did not arrive within {in_words(self._timeout_ms)}"
            self._refuse(408, "request_timeout", detail)
        else:
            self._abort()

    def hang_up(self) -> None:
        """Closing on a client that is still sending resets the connection, and it would never see its answer."""
        if self._phase == "between":
            self.transport.close()
        else:
            self._linger()

    def _linger(self) -> None:
        self._phase, self._head_bytes = "leaving", 0
        if not self.transport.is_closing():
            self.transport.write_eof()
            self.flow.resume_reading()

    def _decline_upgrade(self) -> bytes:
        """The head again, without the offer. The parser skips the body of one, and Java's client offers h2c."""
        kept = [b"%s: %s\r\n" % pair for pair in self.headers if pair[0] != b"upgrade"]
        if len(kept) == len(self.headers):
            self._refuse(400, "bad_request", "this server is not a proxy; send it requests directly")
            return b""
        line = b"%s %s HTTP/%s\r\n" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
        self.parser, self._head_bytes = httptools.HttpRequestParser(self), 0
        return b"".join([line, *kept, b"\r\n"])

    def _refuse(self, status: int, code: str, detail: str) -> None:
        cycle = self.cycle
        if cycle is not None and not cycle.response_complete:
            if self._phase != "body" or self.pipeline or cycle.response_started:
                self._abort()  # the client would take the refusal for the answer to an earlier request
                return
            cycle.disconnected = True
            cycle.message_event.set()
        if not (self.transport.is_closing() or (self._phase == "body" and cycle.response_complete)):
            response = problem(status, code, detail)
            response.headers["Connection"] = "close"
            fields = [b"%s: %s\r\n" % pair for pair in response.raw_headers]
            self.transport.write(b"".join([STATUS_LINE[status], *fields, b"\r\n", response.body]))
        self._linger()

    def _discard(self, data: bytes) -> None:
        self._discarded += len(data)
        if self._discarded > self._most_discarded:
            self._abort()

    def _abort(self) -> None:
        self._phase, self._head_bytes = "leaving", 0
        self.transport.abort()


class _Lingering:
    """The transport, for an answer that is the last on its connection."""

    def __init__(self, connection: Connection) -> None:
        self.write, self.is_closing = connection.transport.write, connection.transport.is_closing
        self.close = connection.hang_up
