"""One open connection. It moves bytes for whoever holds it: an exchange, or the pool while it is idle."""

import asyncio
import socket
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, cast

from hookline.network.tls import Tls

_ONE_WRITE_BYTES = 32_768
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


class Holder(Protocol):
    def received(self, connection: "Connection", data: bytes) -> None: ...

    def lost(self, connection: "Connection", error: Exception | None) -> None: ...


class Connection(asyncio.Protocol):
    _transport: asyncio.Transport

    def __init__(
        self, sock: socket.socket, tls: Tls | None, forward_to: str | None, opened: Callable[["Connection"], None]
    ) -> None:
        self.forward_to = forward_to  # the checked address and port, if a proxy forwards plain http there
        self.opened_at = asyncio.get_running_loop().time()
        self.holder: Holder | None = None
        self._socket = sock
        self._spare: socket.socket | None = None
        self._tls = tls
        self._opened = opened
        self._lost = False

    def write(self, data: bytes) -> None:
        if len(data) > _ONE_WRITE_BYTES:
            # An endpoint may answer early and hang up. If a write meets that first, the loop closes
            # the socket with the answer unread; a second handle keeps it within reach.
            self._spare = self._socket.dup()
        self._transport.write(self._tls.encrypt(data) if self._tls else data)

    @property
    def writing(self) -> bool:
        return self._transport.get_write_buffer_size() > 0

    @property
    def closing(self) -> bool:
        return self._transport.is_closing()

    def hand_to(self, holder: Holder | None) -> None:
        self.holder = holder
        if self._spare:
            self._spare.close()
            self._spare = None

    def close_when_written(self) -> None:
        self._transport.close()

    def abort(self, *, reset: bool = False) -> None:
        """With `reset`, the kernel too drops what it has not sent yet."""
        self.hand_to(None)
        if self._lost:
            return
        if reset:
            with suppress(OSError):
                self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._opened(self)
        del self._opened  # it would keep the first request's body alive

    def data_received(self, data: bytes) -> None:
        try:
            for plain in self._tls.decrypt(data) if self._tls else (data,):
                if self.holder:
                    self.holder.received(self, plain)
        except Exception as error:
            self._end(error)

    def eof_received(self) -> None:
        self._end(None)

    def connection_lost(self, error: Exception | None) -> None:
        self._lost = True
        with suppress(OSError):
            while self._spare and (unread := self._spare.recv(65_536)):
                self.data_received(unread)
        self._end(error)

    def _end(self, error: Exception | None) -> None:
        if holder := self.holder:
            self.abort()
            holder.lost(self, error)
