"""A worker that runs inside an application's process."""

import asyncio
import os
from typing import TYPE_CHECKING

from hookline.dispatch.threads import require_native_threads
from hookline.errors import SetupError

if TYPE_CHECKING:
    from hookline.background.worker import Worker
    from hookline.core import Core


class HostedWorker:
    """Delivers inside `with` or `async with`. Leaving waits until the attempts in flight are recorded.

    `__enter__` returns None, because Starlette would take any other value for the lifespan's state.
    """

    def __init__(self, core: "Core", entered: set["HostedWorker"]) -> None:
        self._core, self._entered = core, entered
        self._by_process: dict[int, Worker] = {}  # threads do not cross a fork, so a child has none to wait for

    def __enter__(self) -> None:
        from hookline.background.worker import Worker  # most processes only publish, and need none of dispatch

        if os.getpid() in self._by_process:
            raise SetupError("this worker is running already; call worker() again for another")
        require_native_threads()
        self._core.open()  # so that a wrong key or schema is raised here, and not in a background thread
        worker = Worker(self._core)
        worker.start()
        self._by_process[os.getpid()] = worker
        self._entered.add(self)

    def __exit__(self, *_: object) -> None:
        self._entered.discard(self)
        if worker := self._by_process.pop(os.getpid(), None):
            worker.stop()

    async def __aenter__(self) -> None:
        await asyncio.to_thread(self.__enter__)

    async def __aexit__(self, *_: object) -> None:
        await asyncio.to_thread(self.__exit__)
