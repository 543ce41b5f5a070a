"""Blocking work, seen from the event loop. A database that hangs must not make requests hang with it."""

import asyncio
import time
from collections.abc import Callable
from typing import Generic, TypeVar, TypeVarTuple

from anyio import CapacityLimiter, move_on_after, to_thread

from hookline.domain.time import in_words
from hookline.errors import Unavailable

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_REST = 20  # times as long as the work took


def no_answer(timeout_ms: int) -> Unavailable:
    detail = f"the database did not answer within {in_words(timeout_ms)}, and a write may yet take effect"
    return Unavailable(f"{detail}; try again shortly, with the same id if it was a publish")


class Threads:
    """At most `size` calls at once. One that outlasts the timeout, its wait in line included, is left behind."""

    def __init__(self, size: int, timeout_ms: int | None = None) -> None:
        self._limiter, self._timeout_ms = CapacityLimiter(size), timeout_ms

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._timeout_ms is None:
            return await to_thread.run_sync(work, *arguments, limiter=self._limiter)
        with move_on_after(self._timeout_ms / 1000):
            return await to_thread.run_sync(work, *arguments, abandon_on_cancel=True, limiter=self._limiter)
        raise no_answer(self._timeout_ms)


class CachedCall(Generic[T]):
    """One run of `work` serves all who ask meanwhile, and for a time after that is in proportion to its cost.

    So a flood of callers keeps the database busy for a twentieth of the time at most. A failure lasts for `min_age_ms`.
    """

    def __init__(self, work: Callable[[], T], *, min_age_ms: int, max_age_ms: int, timeout_ms: int) -> None:
        self._work, self._least, self._most, self._timeout_ms = work, min_age_ms / 1000, max_age_ms / 1000, timeout_ms
        self._threads = Threads(1)
        self._run: asyncio.Task[T | Unavailable] | None = None
        self._fresh_until = 0.0

    async def get(self) -> T:
        if self._run is None or (self._run.done() and time.monotonic() >= self._fresh_until):
            self._run = asyncio.create_task(self._refresh())
        run = self._run
        if not run.done():
            await asyncio.wait([run], timeout=self._timeout_ms / 1000)
        outcome = run.result() if run.done() else no_answer(self._timeout_ms)
        if isinstance(outcome, Unavailable):
            raise outcome.with_traceback(None)
        return outcome

    async def _refresh(self) -> T | Unavailable:
        started = time.monotonic()
        try:
            result = await self._threads.run(self._work)
        except Unavailable as error:
            self._fresh_until = time.monotonic() + self._least
            return error
        now = time.monotonic()
        self._fresh_until = now + min(max(_REST * (now - started), self._least), self._most)
        return result
