"""Lets the loops that seldom have work sleep. One query a look stands in for a query by each of them."""

import threading

from hookline.core import Core
from hookline.domain.time import SECOND
from hookline.store.upkeep import outlook

_PAUSE = 0.25  # seconds between looks. A loop that asks for a pause this long has no work under way.
_AHEAD = SECOND  # a loop is woken this early, so that it can time its own start


class Lookout:
    def __init__(self, core: Core, stopping: threading.Event) -> None:
        self._core, self._stopping = core, stopping
        self._due = {name: threading.Event() for name in outlook.WATCHED}

    def step(self) -> float:
        with self._core.database.read() as tx:
            due = outlook.may_be_due(tx, tx.clock() + _AHEAD)
        for name in due:
            self._due[name].set()
        return _PAUSE

    def rest(self, name: str, pause: float) -> float:
        """For a loop that has asked for `pause`: if it is idle, waits until it may have work. Gives what is left."""
        if pause < _PAUSE or not (due := self._due.get(name)):
            return pause
        due.clear()
        if not self._stopping.wait(pause - _PAUSE):
            due.wait()
        return 0

    def wake_all(self) -> None:
        """Call it once `stopping` is set."""
        for due in self._due.values():
            due.set()
