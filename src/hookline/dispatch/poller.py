"""Polling for wakeups, which finds the work that no wake-up told of: retries, ended leases, other processes' events."""

import time

from hookline.store import wakeups
from hookline.store.database import Database
from hookline.store.wakeups import Wakeup

_BUSY, IDLE, _IDLE_WHEN_NOTIFIED, _BUSY_FOR = 0.02, 0.1, 0.25, 5.0  # seconds
_SHARE = 20  # looking for work takes at most one part in this many of the time


class WakeupPoller:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._at = self._not_before = self._busy_until = 0.0

    @property
    def due(self) -> float:
        """When to look next, on the monotonic clock."""
        return max(self._at, self._not_before)

    def hurry(self) -> None:
        self._at = self._not_before = 0

    def look_within(self, ms: int) -> None:
        self._at = min(self._at, time.monotonic() + ms / 1000)

    def look(self) -> tuple[list[Wakeup], int]:
        """The wakeups that are due and the next one, and the time."""
        began = time.monotonic()
        with self._database.read() as tx:
            now = tx.clock()
            found = wakeups.upcoming(tx, now)
        ended = time.monotonic()
        if any(wakeup.at <= now for wakeup in found):
            self._busy_until = ended + _BUSY_FOR
        idle = _IDLE_WHEN_NOTIFIED if self._database.backend.notifies else IDLE
        self._at = ended + (_BUSY if ended < self._busy_until else idle)
        self._not_before = ended + min((ended - began) * _SHARE, 0.5)
        return found, now
