"""Idle connections, kept for the next request to the same origin under the same guard."""

import asyncio
from collections import OrderedDict

from hookline.destinations.http.connection import Connection
from hookline.domain.addresses import Guard

IDLE_SECONDS = 30.0
OLDEST_SECONDS = 120.0  # so that a busy endpoint's change of address is seen

# The guard is part of the key: an address that one workspace may reach, another may not.
Key = tuple[str, Guard]


class Pool:
    def __init__(self, max_idle: int) -> None:
        self._max_idle = max_idle
        self._by_key: dict[Key, dict[Connection, None]] = {}
        self._idle: OrderedDict[Connection, tuple[Key, float]] = OrderedDict()  # with since when; longest idle first
        self._sweep_timer: asyncio.TimerHandle | None = None

    def has(self, key: Key) -> bool:
        return key in self._by_key

    def take(self, key: Key, now: float) -> Connection | None:
        """The one used last, so that a surplus stays idle and ages out."""
        while connections := self._by_key.get(key):
            connection = next(reversed(connections))
            self._forget(connection)
            if now - connection.opened_at < OLDEST_SECONDS and not connection.closing:
                return connection
            connection.abort()
        return None

    def put(self, key: Key, connection: Connection, loop: asyncio.AbstractEventLoop) -> None:
        connection.hand_to(self)
        self._by_key.setdefault(key, {})[connection] = None
        self._idle[connection] = key, loop.time()
        if len(self._idle) > self._max_idle:
            self._discard(next(iter(self._idle)))
        if not self._sweep_timer:
            self._sweep_timer = loop.call_later(IDLE_SECONDS / 4, self._sweep, loop)

    def clear(self) -> None:
        for connection in list(self._idle):
            self._discard(connection)
        if self._sweep_timer:
            self._sweep_timer.cancel()
            self._sweep_timer = None

    def received(self, connection: Connection, data: bytes) -> None:
        """Nobody asked for these bytes, and the next request must not take them for its answer."""
        self._discard(connection)

    def lost(self, connection: Connection, error: Exception | None) -> None:
        self._forget(connection)

    def _sweep(self, loop: asyncio.AbstractEventLoop) -> None:
        for connection, (_, since) in list(self._idle.items()):
            if loop.time() - since >= IDLE_SECONDS:
                self._discard(connection)
        self._sweep_timer = loop.call_later(IDLE_SECONDS / 4, self._sweep, loop) if self._idle else None

    def _discard(self, connection: Connection) -> None:
        self._forget(connection)
        connection.abort()

    def _forget(self, connection: Connection) -> None:
        key, _ = self._idle.pop(connection)
        del self._by_key[key][connection]
        if not self._by_key[key]:
            del self._by_key[key]
