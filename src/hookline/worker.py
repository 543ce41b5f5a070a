"""A worker's threads. Each loop outlasts a database outage; any other error in one stops them all."""

import asyncio
import logging
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Self

from hookline.background.loops import Step, side_loops
from hookline.background.preload import preload_modules
from hookline.core import Core
from hookline.dispatch.dispatcher import Dispatcher
from hookline.dispatch.sender import Sender
from hookline.errors import HooklineError, Unavailable
from hookline.telemetry.logs import log

_LONGEST_BACKOFF = 1.0
_LAST_TRY = 20.0  # seconds for which a stopping worker waits for the database, with results in hand


class Worker:
    """Delivers in the background while it is entered, with `with` or `async with`.

    Leaving claims nothing more, and waits until the attempts in flight are finished and recorded.
    """

    def __init__(self, core: Core, on_failure: Callable[[], None] = lambda: None) -> None:
        self._core, self._on_failure = core, on_failure
        self._threads: list[threading.Thread] = []
        self._stopping = threading.Event()
        self._failure: BaseException | None = None

    @property
    def running(self) -> bool:
        """False once a loop has died, so a health check can ask."""
        return bool(self._threads) and self._failure is None

    def start(self) -> None:
        if self._threads:
            raise HooklineError("this worker is running already")
        self._stopping, self._failure = threading.Event(), None
        preload_modules()
        capacity = fitting_capacity(self._core.settings.worker_concurrency)
        self._dispatcher = dispatcher = Dispatcher(self._core, capacity, lambda requests: self._courier.send(requests))
        loops = side_loops(self._core, self._stopping)
        self._courier = Sender(self._core, dispatcher.finish, max_idle=capacity // 2)
        self._spawn("listener", partial(self._core.database.listen, dispatcher.wake, self._stopping))
        self._spawn("dispatch", self._dispatch)
        for name, step in loops.items():
            self._spawn(name, partial(self._repeat, name, step))
        log(logging.INFO, "worker started", capacity=capacity)

    def drain(self) -> None:
        """Claims nothing more, and returns at once."""
        self._stopping.set()
        if self._threads:
            self._dispatcher.drain()

    def stop(self) -> None:
        """Raises what killed a loop, if something did."""
        self.drain()
        threads, self._threads = self._threads, []
        for thread in threads:
            thread.join()
        if threads:
            self._courier.close()
        if self._failure:
            raise HooklineError(
                f"the worker stopped on a {type(self._failure).__name__}; see the log"
            ) from self._failure

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    async def __aenter__(self) -> Self:
        return await asyncio.to_thread(self.__enter__)

    async def __aexit__(self, *_: object) -> None:
        await asyncio.to_thread(self.stop)

    def _spawn(self, name: str, body: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                body()
            except BaseException as error:
                self._failure = error
                log(logging.CRITICAL, "a loop died, so the worker stops", exc_info=True, loop=name)
                self.drain()
                self._on_failure()

        thread = threading.Thread(target=guarded, name=f"hookline-{name}", daemon=True)
        self._threads.append(thread)
        thread.start()

    def _dispatch(self) -> None:
        dispatcher, backoff = self._dispatcher, _Backoff("dispatch")
        give_up_at = float("inf")
        while not (dispatcher.draining and dispatcher.idle):
            pause = backoff.run(dispatcher.step)
            if dispatcher.draining and not dispatcher.sending:
                give_up_at = min(give_up_at, time.monotonic() + _LAST_TRY)
                if time.monotonic() > give_up_at:
                    log(logging.ERROR, "stopping with results that could not be written; they will be sent again")
                    return
            if backoff.failures:
                time.sleep(pause)
            else:
                dispatcher.wait(pause)

    def _repeat(self, name: str, step: Step) -> None:
        backoff = _Backoff(name)
        while not self._stopping.wait(backoff.run(step)):
            pass


class _Backoff:
    """Backs off while the database is away, and says so once."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.failures = 0

    def run(self, step: Step) -> float:
        try:
            pause = step()
        except Unavailable as error:
            if not self.failures:
                log(logging.WARNING, "the database is unavailable; waiting", loop=self._name, cause=error.cause)
            self.failures += 1
            return min(0.05 * self.failures, _LONGEST_BACKOFF)
        if self.failures:
            log(logging.INFO, "the database is back", loop=self._name)
            self.failures = 0
        return pause


def fitting_capacity(wanted: int) -> int:
    """Half the file descriptors at most: the rest are for idle connections, the database and the host's own needs."""
    if sys.platform == "win32":
        return wanted
    import resource

    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return wanted if allowed == resource.RLIM_INFINITY else max(4, min(wanted, (allowed - 64) // 2))
