"""Lanes that dispatch cannot work on, because something stored for them cannot be read or trips a bug.

Such a lane is left out of rounds for a few seconds at a time. Its deliveries wait, and use up no attempt.
"""

import logging

from hookline.core import Core
from hookline.domain.time import MINUTE, SECOND
from hookline.errors import Unreadable
from hookline.store import lanes
from hookline.telemetry.logs import log

RETRY_AFTER_MS = 10 * SECOND
_LOG_EVERY_MS = 10 * MINUTE


class FaultyLanes:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._failed_at: dict[str, int] = {}
        self._logged_at: dict[str, int] = {}

    def is_set_aside(self, lane_id: str) -> bool:
        return lane_id in self._failed_at and abs(self._core.clock() - self._failed_at[lane_id]) < RETRY_AFTER_MS

    def set_aside(self, lane_id: str, error: Exception) -> None:
        """Call it while `error` is being handled. The lane's row keeps the cause, for `doctor` and the metrics."""
        now = self._failed_at[lane_id] = self._core.clock()
        # An unforeseen error's text may quote a payload or a secret, so only its type is stored.
        cause = error.detail if isinstance(error, Unreadable) else f"{type(error).__name__}; the worker's log has more"
        if abs(now - self._logged_at.get(lane_id, 0)) >= _LOG_EVERY_MS:
            self._logged_at[lane_id] = now
            message = "a lane was set aside, and its deliveries wait"
            log(logging.ERROR, message, exc_info=not isinstance(error, Unreadable), lane_id=lane_id, cause=cause)
        with self._core.database.write() as tx:
            lanes.record_fault(tx, lane_id, cause)
