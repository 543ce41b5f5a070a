"""Keeps a burst to one origin from opening a TLS connection for every request.

A handshake costs as much as fifty requests. So once an origin has a fair number of connections, further requests wait
for one to come free. If it is the origin that keeps them waiting, the number doubles every tenth of a second. If it is
this process, more handshakes would only make that worse.
"""

import asyncio
import math
import time
from itertools import islice
from typing import Protocol

from hookline.destinations.http.failures import Stage
from hookline.destinations.http.pool import Key

AT_ONCE = 32
PATIENCE_SECONDS = 0.1
LONGEST_WAIT_SECONDS = 1.0


class Waiter(Protocol):
    stage: Stage

    def proceed(self) -> None: ...


def is_too_narrow(active: int, waiting: int, *, waited: float, ended: int, quickest: float, busy: bool) -> bool:
    """`ended` counts exchanges since the last look. The `quickest` shows the origin's pace, free of our own delays.

    `busy` means that the wait may be our own doing: the thread is loaded, or most connections are still shaking hands.
    """
    if waited < PATIENCE_SECONDS * 0.9:
        return False
    if busy:
        return not ended and waited >= LONGEST_WAIT_SECONDS
    return ended < active or waiting * quickest >= active * PATIENCE_SECONDS


class _Origin:
    def __init__(self) -> None:
        self.active: dict[Waiter, float] = {}  # with since when
        self.waiting: dict[Waiter, float] = {}  # likewise, in order
        self.quickest = math.inf
        self.ended = 0
        self.timer: asyncio.TimerHandle | None = None


class OriginQueue:
    def __init__(self) -> None:
        self._origins: dict[Key, _Origin] = {}

    def enter(self, key: Key, waiter: Waiter, *, may_wait: bool) -> None:
        origin = self._origins.get(key) or self._origins.setdefault(key, _Origin())
        loop = asyncio.get_running_loop()
        if not may_wait or len(origin.active) < AT_ONCE:
            origin.active[waiter] = loop.time()
            waiter.proceed()
            return
        origin.waiting[waiter] = loop.time()
        if not origin.timer:
            self._look_later(origin)

    def leave(self, key: Key, waiter: Waiter) -> None:
        origin, now = self._origins[key], asyncio.get_running_loop().time()
        if origin.waiting.pop(waiter, None) is not None:
            return
        origin.quickest = min(origin.quickest, now - origin.active.pop(waiter))
        origin.ended += 1
        if origin.waiting:
            self._admit(origin, 1, now)
        elif not origin.active:
            del self._origins[key]

    def _look_later(self, origin: _Origin) -> None:
        loop = asyncio.get_running_loop()
        origin.ended = 0
        origin.timer = loop.call_later(PATIENCE_SECONDS, self._look, origin, loop.time(), time.thread_time())

    def _look(self, origin: _Origin, since: float, cpu_before: float) -> None:
        now, origin.timer = asyncio.get_running_loop().time(), None
        load = (time.thread_time() - cpu_before) / max(now - since, PATIENCE_SECONDS)
        waited = now - next(iter(origin.waiting.values()), now)
        active, waiting = len(origin.active), len(origin.waiting)
        busy = load >= 0.5 or 2 * sum(each.stage == "securing" for each in origin.active) >= active
        if is_too_narrow(active, waiting, waited=waited, ended=origin.ended, quickest=origin.quickest, busy=busy):
            self._admit(origin, active, now)
        if origin.waiting:
            self._look_later(origin)

    def _admit(self, origin: _Origin, count: int, now: float) -> None:
        admitted = list(islice(origin.waiting, count))
        for waiter in admitted:
            del origin.waiting[waiter]
            origin.active[waiter] = now
        for waiter in admitted:
            waiter.proceed()
