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


def no_answer(patience_ms: int) -> Unavailable:
    detail = f"the database did not answer within {in_words(patience_ms)}, and a write may yet take effect"
    return Unavailable(f"{detail}; try again shortly, with the same id if it was a publish")


class Threads:
    """At most `size` calls at once. One that outlasts the patience, its wait in line included, is left behind."""

    def __init__(self, size: int, patience_ms: int | None = None) -> None:
        self._limiter, self._patience_ms = CapacityLimiter(size), patience_ms

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._patience_ms is None:
            return await to_thread.run_sync(work, *arguments, limiter=self._limiter)
        with move_on_after(self._patience_ms / 1000):
            return await to_thread.run_sync(work, *arguments, abandon_on_cancel=True, limiter=self._limiter)
        raise no_answer(self._patience_ms)


class Shared(Generic[T]):
    """One run of `work` serves all who ask meanwhile, and for a time after that is in proportion to its cost.

    So a flood of callers keeps the database busy for a twentieth of the time at most. A failure lasts for `least_ms`.
    """

    def __init__(self, work: Callable[[], T], *, least_ms: int, most_ms: int, patience_ms: int) -> None:
        self._work, self._least, self._most, self._patience_ms = work, least_ms / 1000, most_ms / 1000, patience_ms
        self._threads = Threads(1)
        self._run: asyncio.Task[T | Unavailable] | None = None
        self._fresh_until = 0.0

    async def get(self) -> T:
        if self._run is None or (self._run.done() and time.monotonic() >= self._fresh_until):
            self._run = asyncio.create_task(self._refresh())
        run = self._run
        if not run.done():
            await asyncio.wait([run], timeout=self._patience_ms / 1000)
        outcome = run.result() if run.done() else no_answer(self._patience_ms)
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
