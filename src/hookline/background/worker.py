"""A worker's threads: one each for the dispatcher, the sender, the database's notifications and every loop."""

import logging
import time
from collections.abc import Mapping
from functools import partial

from hookline.background.backoff import Backoff
from hookline.background.lookout import Lookout
from hookline.background.loop_threads import LoopThreads
from hookline.background.loops import Step, installation_loops, own_loops
from hookline.dispatch.dispatcher import LINGER, Dispatcher
from hookline.dispatch.sender import Sender
from hookline.interprocess.children import share_of
from hookline.network.descriptors import worker_capacity
from hookline.telemetry.logs import log

_PRESENCE_CHECK_INTERVAL = 0.5  # seconds
_SETTLE_WAIT_AT_STOP = 20.0  # seconds for which a stopping worker tries to write the results that it still has


class Worker(LoopThreads):
    """Delivers in the background while it is entered, with `with` or `async with`.

    Leaving claims nothing more, and waits until the attempts in flight are finished and recorded.
    """

    def _begin(self) -> Mapping[str, Step]:
        capacity = worker_capacity(share_of(self._core.settings.worker_concurrency, self._core.child))
        self._dispatcher = dispatcher = Dispatcher(
            self._core, capacity, lambda requests: self._sender.send(requests), LINGER
        )
        self._presence = self._core.presence
        loops = own_loops(self._core, self._stopping) | {"schema": self._check_schema}
        self._lookout = Lookout(self._core, self._stopping)
        elected = installation_loops(self._core, self._stopping) | {"lookout": self._lookout.step}
        loops |= {name: partial(self._if_elected, name, step) for name, step in elected.items()}
        self._presence.add_worker(self)
        self._sender = Sender(self._core, dispatcher.finish, max_idle=capacity // 2)
        self._spawn("dispatch", self._dispatch)
        log(logging.INFO, "worker started", capacity=capacity)
        return {"listener": self._listen} | loops

    def drain(self) -> None:
        """Claims nothing more, and returns at once."""
        super().drain()
        if self._threads:
            self._presence.remove_worker(self)
            self._dispatcher.drain()
            self._lookout.wake_all()

    def _end(self) -> None:
        self._sender.close()
        del self._dispatcher, self._sender  # they hold decrypted secrets

    def _listen(self) -> float:
        self._core.database.listen(self._dispatcher.wake, self._stopping)
        return 0

    def _check_schema(self) -> float:
        """Stops the worker once a later version has migrated: it would ignore settings that it does not know."""
        if failure := self._presence.failure:
            raise failure
        return _PRESENCE_CHECK_INTERVAL

    def _if_elected(self, name: str, step: Step) -> float:
        return self._lookout.rest(name, step() if self._presence.is_elected else _PRESENCE_CHECK_INTERVAL)

    def _dispatch(self) -> None:
        """Runs until the worker is stopping and every result is written, or cannot be."""
        dispatcher, backoff = self._dispatcher, Backoff("dispatch", self._core.telemetry, self._stopping)
        give_up_at = float("inf")
        while not (dispatcher.draining and dispatcher.idle):
            pause = backoff.run(dispatcher.step)
            if dispatcher.draining and not dispatcher.sending:
                give_up_at = min(give_up_at, time.monotonic() + _SETTLE_WAIT_AT_STOP)
                if time.monotonic() > give_up_at:
                    log(logging.ERROR, "stopping with results that could not be written; they will be sent again")
                    return
            if backoff.failures:  # `wait` returns at each message, which would undo the back-off
                time.sleep(pause)
            else:
                dispatcher.wait(pause)
