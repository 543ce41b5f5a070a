"""Threads that repeat a step for as long as a `with` or `async with` block lasts."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from typing import Any

from hookline.errors import HooklineError, SetupError

RunCoroutine = Callable[[Coroutine[Any, Any, Any]], object]
Step = Callable[[RunCoroutine], bool]  # returns True to be called again at once, and False to wait for work

log = logging.getLogger("hookline.receiver")
_IDLE_SECONDS = 1.0  # an idle worker polls this often for due retries and for events that other processes stored
_AFTER_FAILURE_SECONDS = 3.0


class Worker:
    """Leaving the block waits for the steps in flight. In `async with`, coroutines run on the caller's loop."""

    def __init__(
        self,
        step: Step,
        *,
        threads: int = 1,
        wake: threading.Event | None = None,
        stopping: threading.Event | None = None,
        idle_seconds: float = _IDLE_SECONDS,
        after_failure_seconds: float = _AFTER_FAILURE_SECONDS,
    ) -> None:
        self._step, self._count = step, threads
        self._idle_seconds, self._after_failure_seconds = idle_seconds, after_failure_seconds
        self._wake, self._stopping = wake or threading.Event(), stopping or threading.Event()
        self._threads: list[threading.Thread] = []

    def __enter__(self) -> None:
        self._start(None)

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._wake.set()
        while self._threads:
            self._threads.pop().join()

    async def __aenter__(self) -> None:
        # This returns None, because Starlette would take any other value for the lifespan's state.
        loop = asyncio.get_running_loop()
        self._start(lambda coroutine: asyncio.run_coroutine_threadsafe(coroutine, loop).result())

    async def __aexit__(self, *_: object) -> None:
        await asyncio.to_thread(self.__exit__)

    def _start(self, run: RunCoroutine | None) -> None:
        if self._threads:
            raise SetupError("this worker is running already; call worker() again for another")
        self._stopping.clear()
        for _ in range(self._count):
            self._threads.append(threading.Thread(target=self._repeat, args=[run], name=log.name, daemon=True))
            self._threads[-1].start()

    def _repeat(self, run: RunCoroutine | None) -> None:
        with private_loop() as own:
            while not self._stopping.is_set():
                try:
                    if not self._step(run or own.run) and not self._stopping.is_set():
                        self._wake.wait(self._idle_seconds)
                        self._wake.clear()
                except Exception as error:
                    log.error("The worker will try again: %s", error, exc_info=not isinstance(error, HooklineError))
                    self._stopping.wait(self._after_failure_seconds)


def private_loop() -> asyncio.Runner:
    """A loop for async handlers. Given a factory, `Runner` does not replace the thread's current event loop."""
    return asyncio.Runner(loop_factory=asyncio.new_event_loop)
