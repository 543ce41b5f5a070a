"""A `Client`'s connections to its server, on httptools. A request takes a small part of the CPU that httpx needs."""

import os
import selectors
import socket
import ssl
import time
import weakref
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import httptools

_IDLE_SECONDS = 5  # a firewall may silently drop a connection that is idle for longer
_READ_BYTES = 64 * 1024
_STATING_AN_END = {b"content-length", b"transfer-encoding"}
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)  # select() refuses a high descriptor


class Request(NamedTuple):
    method: str
    target: str  # the path and the query, percent-encoded
    headers: Mapping[str, str]  # printable ASCII, which `Call` and `Client` have checked
    body: bytes | None
    patience: float  # seconds to wait for more of the answer


class Response(NamedTuple):
    status: int
    retry_after: str
    body: bytes


class NoAnswer(Exception):
    def __init__(self, cause: Exception, *, connected: bool) -> None:
        super().__init__(str(cause) or type(cause).__name__)
        self.connected = connected


class _Answer:
    """Reads one whole answer. httptools calls the `on_…` methods."""

    def __init__(self, connection: socket.socket) -> None:
        self._headers: dict[bytes, bytes] = {}
        self._body: list[bytes] = []
        self._status, self._is_complete, self.keeps_alive = 0, False, False
        self._parser = httptools.HttpResponseParser(self)
        try:
            while not self._is_complete and (received := connection.recv(_READ_BYTES)):
                self._parser.feed_data(received)
        finally:
            del self._parser  # it refers to this object
        ends_with_the_connection = self._status >= 200 and not self._headers.keys() & _STATING_AN_END
        if not (self._is_complete or ends_with_the_connection):
            raise ConnectionError("the connection was closed before the answer was complete")

    @property
    def response(self) -> Response:
        return Response(self._status, self._headers.get(b"retry-after", b"").decode("latin-1"), b"".join(self._body))

    def on_message_begin(self) -> None:
        self._status, self._headers = 0, {}

    def on_header(self, name: bytes, value: bytes) -> None:
        self._headers[name.lower()] = value

    def on_headers_complete(self) -> None:
        self._status = self._parser.get_status_code()

    def on_body(self, part: bytes) -> None:
        self._body.append(part)

    def on_message_complete(self) -> None:
        self._is_complete, self.keeps_alive = self._status >= 200, self._parser.should_keep_alive()


class _Idle(NamedTuple):
    connection: socket.socket
    since: float
    pid: int

    @property
    def is_usable(self) -> bool:
        """Two processes must not share a connection. One that is readable has been closed by the server."""
        if self.pid != os.getpid() or time.monotonic() - self.since > _IDLE_SECONDS:
            return False
        with _Selector() as selector:
            selector.register(self.connection, selectors.EVENT_READ)
            return not selector.select(0)


class Connections:
    """Each request has a connection to itself, so any thread may send. It takes no lock, so it outlasts a fork."""

    def __init__(self, url: str, tls: ssl.SSLContext, timeout: float) -> None:
        self._url, self._tls, self._timeout = urlsplit(url), tls, timeout
        self._idle = deque[_Idle]()  # the most recently used is last
        weakref.finalize(self, _close_all, self._idle)

    def send(self, request: Request) -> Response:
        connection = self._reuse() or self._connect()
        try:
            answer = self._exchange(connection, request)
        except BaseException as error:
            connection.close()
            if isinstance(error, OSError | httptools.HttpParserError | httptools.HttpParserUpgrade):
                raise NoAnswer(error, connected=True) from None
            raise
        if answer.keeps_alive:
            self._idle.append(_Idle(connection, time.monotonic(), os.getpid()))
        else:
            connection.close()
        return answer.response

    def close(self) -> None:
        _close_all(self._idle)

    def _exchange(self, connection: socket.socket, request: Request) -> _Answer:
        connection.settimeout(self._timeout)
        # A server that refuses a body may stop reading it, and its answer says why.
        with suppress(ConnectionError, ssl.SSLEOFError):
            connection.sendall(self._encoded(request))
        connection.settimeout(request.patience)
        return _Answer(connection)

    def _encoded(self, request: Request) -> bytes:
        """In one piece, so that the server wakes once."""
        headers = {"Host": self._url.netloc, "Accept-Encoding": "identity", **request.headers}
        if request.body is not None or request.method not in ("GET", "DELETE"):
            headers["Content-Length"] = str(len(request.body or b""))
        lines = [f"{request.method} {self._url.path}{request.target} HTTP/1.1", *map(": ".join, headers.items())]
        return "\r\n".join([*lines, "", ""]).encode() + (request.body or b"")

    def _reuse(self) -> socket.socket | None:
        with suppress(IndexError):
            while not (idle := self._idle.pop()).is_usable:
                idle.connection.close()
            return idle.connection
        return None

    def _connect(self) -> socket.socket:
        host, is_tls = self._url.hostname, self._url.scheme == "https"
        try:
            connection = socket.create_connection((host, self._url.port or (443 if is_tls else 80)), self._timeout)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return self._tls.wrap_socket(connection, server_hostname=host) if is_tls else connection
        except OSError as error:
            raise NoAnswer(error, connected=False) from None


def _close_all(idle: deque[_Idle]) -> None:
    """Closing sends nothing, so a forked child does not end its parent's use of a connection."""
    with suppress(IndexError):
        while True:
            idle.pop().connection.close()
