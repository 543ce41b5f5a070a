"""AMQP's closing handshake. Without it, the broker logs a warning for every connection that the pool retires."""

import asyncio

from hookline.destinations.http.connection import Connection
from hookline.destinations.rabbitmq import frames

_WAIT_SECONDS = 1.0
_MOST_AT_ONCE = 128  # past this, connections are closed with no handshake, so silent brokers hold few descriptors


class Closer:
    """The `Owner` of each connection that waits for the broker to answer its Close."""

    def __init__(self) -> None:
        self._timers: dict[Connection, asyncio.TimerHandle] = {}
        self._none_waits = asyncio.Event()

    def begin(self, connection: Connection) -> None:
        if len(self._timers) >= _MOST_AT_ONCE:
            connection.close()
            return
        self._none_waits.clear()
        self._timers[connection] = asyncio.get_running_loop().call_later(_WAIT_SECONDS, self._end, connection)
        connection.set_owner(self)
        try:
            connection.write(frames.CLOSE)
        except OSError:
            self._end(connection)

    async def finished(self) -> None:
        if self._timers:
            await self._none_waits.wait()

    def received(self, connection: Connection, data: bytes) -> None:
        self._end(connection)

    def lost(self, connection: Connection, error: Exception | None) -> None:
        self._end(connection)

    def _end(self, connection: Connection) -> None:
        self._timers.pop(connection).cancel()
        connection.close()
        if not self._timers:
            self._none_waits.set()
