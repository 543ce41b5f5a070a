"""One open connection. It passes what arrives to its owner: the request that is using it, or the pool while idle."""

import asyncio
import socket
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, cast

from hookline.destinations.http.failures import Failure
from hookline.network.tls import TlsSession

_LARGE_WRITE_BYTES = 32_768  # more than this may not fit the socket's buffer in one system call
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)  # SO_LINGER: on, for 0 seconds
# A renegotiation takes two replies and costs as much as a handshake. A server must not be able to repeat it for ever.
MOST_TLS_REPLIES = 8


class Owner(Protocol):
    def received(self, connection: "Connection", data: bytes) -> None: ...

    def lost(self, connection: "Connection", error: Exception | None) -> None:
        """The connection is closed. `error` is None if the server closed it in good order."""


class Connection(asyncio.Protocol):
    _transport: asyncio.Transport

    def __init__(self, sock: socket.socket, tls: TlsSession | None, on_open: Callable[["Connection"], None]) -> None:
        self.opened_at = asyncio.get_running_loop().time()
        # For a protocol with a closing handshake. `close` calls it once, and it then calls `close` again.
        self.closer: Callable[[Connection], None] | None = None
        self._owner: Owner | None = None
        self._socket = sock
        self._duplicate: socket.socket | None = None
        self._tls = tls
        self._tls_replies = 0  # since the last request
        self._on_open = on_open
        self._lost = False

    def write(self, data: bytes) -> None:
        """If this raises, nothing was sent."""
        if len(data) > _LARGE_WRITE_BYTES:
            # An endpoint may respond before it has read the body, and close. If a write then fails, the loop closes the
            # socket with the response unread. `connection_lost` reads the response through this second descriptor.
            self._duplicate = self._socket.dup()
        if self._tls:
            data, self._tls_replies = self._tls.encrypt(data), 0
        self._transport.write(data)

    @property
    def writing(self) -> bool:
        """Whether a part of the request has not been handed to the kernel yet."""
        return self._transport.get_write_buffer_size() > 0 or bool(self._tls and self._tls.unsent)

    @property
    def closing(self) -> bool:
        return self._transport.is_closing()

    def readable(self) -> bool:
        """Whether data, a close or a reset has arrived that the event loop has not seen yet."""
        try:
            self._socket.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return True

    def set_owner(self, owner: Owner | None) -> None:
        self._owner = owner
        if self._duplicate:
            self._duplicate.close()
            self._duplicate = None

    def close_when_written(self) -> None:
        self._transport.close()

    def close(self) -> None:
        """Closes at once, and tells a TLS server that this is on purpose (RFC 9112, 9.8)."""
        if (closer := self.closer) and not self.closing and not self.writing:
            self.closer = None
            closer(self)
            return
        if self._tls and not self.closing and not self.writing:
            with suppress(OSError):
                self._socket.send(self._tls.close_notify())
        self.abort()

    def abort(self, *, reset: bool = False) -> None:
        """Closes at once. With `reset`, the kernel also drops what it has not sent yet."""
        self.set_owner(None)
        if self._lost:
            return
        if reset:
            with suppress(OSError):
                self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._on_open(self)
        del self._on_open  # the callback refers to the first request, and would keep its body in memory

    def data_received(self, data: bytes) -> None:
        try:
            for plain in self._tls.decrypt(data) if self._tls else (data,):
                if self._owner:
                    self._owner.received(self, plain)
            if self._tls and (records := self._tls.replies()) and not self.closing:
                self._tls_replies += 1
                if self._tls_replies > MOST_TLS_REPLIES:
                    raise Failure("the server renegotiates TLS again and again; turn that off", "tls_error")
                self._transport.write(records)
        except Exception as error:
            self._end(error)

    def eof_received(self) -> None:
        self._end(None)

    def connection_lost(self, error: Exception | None) -> None:
        self._lost = True
        with suppress(OSError):
            while self._duplicate and (unread := self._duplicate.recv(65_536)):
                self.data_received(unread)
        self._end(error)

    def _end(self, error: Exception | None) -> None:
        if owner := self._owner:
            self.abort()
            owner.lost(self, error)
