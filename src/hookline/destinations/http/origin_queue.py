"""Keeps a burst of requests to one origin from opening a TLS connection each.

A handshake costs as much CPU as fifty requests. So once an origin has `INITIAL_LIMIT` requests in flight, further ones
wait for a connection to come free. The queue is reviewed every tenth of a second. If the origin's slowness is what
keeps requests waiting, the number in flight is doubled. If this process is the bottleneck, it is not, because more
handshakes would make that worse. Either way, no request spends more than half of its timeout here.
"""

import asyncio
import math
import time
from itertools import islice
from typing import Protocol

from hookline.destinations.http.failures import Stage
from hookline.destinations.http.pool import Key

INITIAL_LIMIT = 32
REVIEW_SECONDS = 0.1
STALLED_SECONDS = 1.0  # after this long a wait, an origin that finishes nothing gets more even from a busy process


class QueuedRequest(Protocol):
    stage: Stage
    deadline: float  # on the event loop's clock

    def proceed(self) -> None: ...


def needs_more_connections(
    active: int, waiting: int, *, waited: float, finished: int, quickest: float, busy: bool
) -> bool:
    """Whether to double the requests in flight to an origin.

    `waited` is the longest current wait, and `finished` counts the requests that ended since the last review.
    `quickest` is the shortest that a request has taken, which shows the origin's speed without this process's delays.
    `busy` means that this process may be causing the wait: its thread is loaded, or most connections are in handshakes.
    """
    if waited < REVIEW_SECONDS * 0.9:
        return False
    if busy:
        return not finished and waited >= STALLED_SECONDS
    return finished < active or waiting * quickest >= active * REVIEW_SECONDS


class _Origin:
    def __init__(self) -> None:
        self.active: dict[QueuedRequest, float] = {}  # with the time at which each was admitted
        self.waiting: dict[QueuedRequest, float] = {}  # with the time at which each arrived, oldest first
        self.quickest = math.inf
        self.finished = 0
        self.timer: asyncio.TimerHandle | None = None


class OriginQueue:
    def __init__(self) -> None:
        self._origins: dict[Key, _Origin] = {}

    def enter(self, key: Key, request: QueuedRequest, now: float, *, may_wait: bool) -> None:
        """Calls the request's `proceed`, at once or when its turn comes."""
        origin = self._origins.get(key) or self._origins.setdefault(key, _Origin())
        if not may_wait or len(origin.active) < INITIAL_LIMIT:
            origin.active[request] = now
            request.proceed()
            return
        origin.waiting[request] = now
        if not origin.timer:
            self._schedule_review(origin)

    def leave(self, key: Key, request: QueuedRequest, now: float) -> None:
        """Must be called once for each request that entered, whether or not it was admitted."""
        origin = self._origins[key]
        if origin.waiting.pop(request, None) is None:
            origin.quickest = min(origin.quickest, now - origin.active.pop(request))
            origin.finished += 1
            if origin.waiting:
                self._admit(origin, [next(iter(origin.waiting))], now)
                return
        if not origin.active and not origin.waiting:
            del self._origins[key]

    def _schedule_review(self, origin: _Origin) -> None:
        loop = asyncio.get_running_loop()
        origin.finished = 0
        origin.timer = loop.call_later(REVIEW_SECONDS, self._review, origin, loop.time(), time.thread_time())

    def _review(self, origin: _Origin, since: float, cpu_before: float) -> None:
        now, origin.timer = asyncio.get_running_loop().time(), None
        load = (time.thread_time() - cpu_before) / max(now - since, REVIEW_SECONDS)
        waited = now - next(iter(origin.waiting.values()), now)
        active, waiting = len(origin.active), len(origin.waiting)
        # An active request is still `queued` while its webhook's TLS context is being built.
        busy = load >= 0.5 or 2 * sum(each.stage in ("queued", "handshake") for each in origin.active) >= active
        if needs_more_connections(
            active, waiting, waited=waited, finished=origin.finished, quickest=origin.quickest, busy=busy
        ):
            self._admit(origin, list(islice(origin.waiting, active)), now)
        # A timeout in this queue counts as the sender's fault, so a slow origin must not be able to cause one.
        overdue = [each for each, arrived in origin.waiting.items() if now - arrived >= each.deadline - now > 0]
        self._admit(origin, overdue, now)
        if origin.waiting:
            self._schedule_review(origin)

    def _admit(self, origin: _Origin, requests: list[QueuedRequest], now: float) -> None:
        for request in requests:
            del origin.waiting[request]
            origin.active[request] = now
        for request in requests:  # only now, because a request that fails at once calls `leave`
            request.proceed()
