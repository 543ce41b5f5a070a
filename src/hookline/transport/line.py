"""Keeps a burst to one origin from opening a TLS connection for every request.

A handshake costs as much as fifty requests. So once an origin has a fair number of connections, further requests wait
for one to come free. If the origin turns out to be slow, the number doubles every tenth of a second.
"""

import asyncio
from itertools import islice
from typing import Protocol

from hookline.transport.pool import Key

AT_ONCE = 32
PATIENCE_SECONDS = 0.1


class Waiter(Protocol):
    def proceed(self) -> None: ...


class _Origin:
    def __init__(self) -> None:
        self.active = 0
        self.waiting: dict[Waiter, float] = {}  # with since when, in order
        self.timer: asyncio.TimerHandle | None = None


class Line:
    def __init__(self) -> None:
        self._origins: dict[Key, _Origin] = {}

    def enter(self, key: Key, waiter: Waiter, *, may_wait: bool) -> None:
        origin = self._origins.get(key) or self._origins.setdefault(key, _Origin())
        if not may_wait or origin.active < AT_ONCE:
            origin.active += 1
            waiter.proceed()
            return
        loop = asyncio.get_running_loop()
        origin.waiting[waiter] = loop.time()
        origin.timer = origin.timer or loop.call_later(PATIENCE_SECONDS, self._widen, origin)

    def leave(self, key: Key, waiter: Waiter) -> None:
        origin = self._origins[key]
        if origin.waiting.pop(waiter, None) is not None:
            return
        origin.active -= 1
        if origin.waiting:
            self._admit(origin, 1)
        elif not origin.active:
            del self._origins[key]

    def _widen(self, origin: _Origin) -> None:
        loop = asyncio.get_running_loop()
        if origin.waiting and loop.time() - next(iter(origin.waiting.values())) >= PATIENCE_SECONDS * 0.9:
            self._admit(origin, origin.active)
        origin.timer = loop.call_later(PATIENCE_SECONDS, self._widen, origin) if origin.waiting else None

    def _admit(self, origin: _Origin, count: int) -> None:
        admitted = list(islice(origin.waiting, count))
        for waiter in admitted:
            del origin.waiting[waiter]
        origin.active += len(admitted)
        for waiter in admitted:
            waiter.proceed()
