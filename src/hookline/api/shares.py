"""Sharing a limited resource among workspaces, on the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from hookline.api.threads import on_thread
from hookline.domain.fair_share import FairShare
from hookline.domain.time import in_words
from hookline.errors import HooklineError, RateLimited, Unavailable
from hookline.store.engine.tenancy import acting_for

T = TypeVar("T")
Owner = str | None  # a workspace, or None for all the callers that have shown no valid token


class AsyncShare:
    """Has `capacity` units of something, such as threads or bytes, and shares them by the rule of `FairShare`."""

    def __init__(self, capacity: int, per_owner: int) -> None:
        self._share = FairShare[asyncio.Future[None]](capacity, per_owner)
        self.held_by, self.waiting_for = self._share.held_by, self._share.waiting_for

    def resize(self, capacity: int, per_owner: int) -> None:
        _wake(self._share.resize(capacity, per_owner))

    def take_now(self, owner: Owner, amount: int) -> None:
        """Raises 429 or 503 instead of waiting."""
        if not self._share.take(owner, amount):
            raise self._refusal(owner)

    async def take(self, owner: Owner, amount: int, timeout_ms: int) -> None:
        """Raises 429 or 503 if the units are not granted in time."""
        if not self.waiting_for(owner) and self._share.take(owner, amount):
            return
        self._share.enqueue(owner, amount, granted := asyncio.get_running_loop().create_future())
        try:
            await asyncio.wait([granted], timeout=timeout_ms / 1000)
        except asyncio.CancelledError:
            _wake(
                self._share.adjust(owner, -amount) if granted.done() else self._share.withdraw(owner, amount, granted)
            )
            raise
        if not granted.done():
            _wake(self._share.withdraw(owner, amount, granted))
            raise self._refusal(owner)

    def adjust(self, owner: Owner, change: int) -> None:
        """A negative change gives units back. A positive one records units that are already in use, and never waits."""
        _wake(self._share.adjust(owner, change))

    def _refusal(self, owner: Owner) -> HooklineError:
        if owner is not None and self.held_by(owner):
            return RateLimited("this workspace has too many requests in progress; send fewer at once, and try again")
        return Unavailable("the server is full; try again shortly", code="server_full")


def _wake(granted: list[asyncio.Future[None]]) -> None:
    for each in granted:
        each.set_result(None)


class FairThreads:
    """Threads for blocking work, shared as `FairShare` says. The work's transactions count as the owner's too."""

    def __init__(self, count: int, per_owner: int, *, time_limit: bool = True) -> None:
        self.share = AsyncShare(count, per_owner)
        self._time_limit = time_limit
        self._overdue: set[object] = set()

    async def run(self, owner: Owner, work: Callable[[], T], timeout_ms: int) -> T:
        """Waits up to `timeout_ms` for a thread and, with a time limit, as long again for the work.

        Work cannot be interrupted, so after a timeout it goes on, and counts against its owner until it ends.
        """

        def work_for_owner() -> T:
            with acting_for(owner):
                return work()

        def ended(running: asyncio.Future[T]) -> None:
            self._overdue.discard(running)
            self.share.adjust(owner, -1)
            running.exception()  # so that asyncio does not log the error of work that nobody waits for any more

        try:
            await self.share.take(owner, 1, timeout_ms)
        except HooklineError:
            if self._overdue:  # the threads are stuck in the database, which is not the caller's fault
                raise no_answer(timeout_ms) from None
            raise
        try:
            running = on_thread(work_for_owner)
        except RuntimeError:  # the system has no thread left
            self.share.adjust(owner, -1)
            raise
        running.add_done_callback(ended)
        await asyncio.wait([running], timeout=timeout_ms / 1000 if self._time_limit else None)
        if not running.done():
            self._overdue.add(running)
            raise no_answer(timeout_ms)
        return running.result()


def no_answer(timeout_ms: int) -> Unavailable:
    detail = f"the database did not answer within {in_words(timeout_ms)}, and a write may yet take effect"
    return Unavailable(f"{detail}; try again shortly, with the same id if it was a publish")
