"""A lane's *fault* is trouble on Hookline's side that keeps its deliveries waiting. They use up no attempt.

There are two kinds. If a lane's round raises, because its webhook's row is damaged or trips a bug, or if its script
cannot be run here, it is *set aside*: left out of rounds for a few seconds at a time. If its attempts end in
`sender_error`, `LaneState` slows it down.

Either way the lane's row keeps the cause until the trouble is over, for `hookline doctor` and the metrics.
"""

import logging
from collections.abc import Container, Iterable

from msgspec.structs import replace

from hookline.core import Core
from hookline.destinations import MISSING_EXTRA
from hookline.dispatch.locked_lane import LockedLane
from hookline.domain.text import printable
from hookline.domain.time import MINUTE, SECOND
from hookline.errors import HooklineError, RowLocked, ScriptsUnavailable, Unreadable
from hookline.store.engine.database import Tx
from hookline.store.queue import lanes
from hookline.telemetry.logs import log

SET_ASIDE_MS = 10 * SECOND
_LOG_EVERY_MS = 10 * MINUTE


class FaultyLanes:
    """The lanes that this worker has set aside."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._failed_at: dict[str, int] = {}
        self._logged: set[tuple[str, str]] = set()  # lane ids and causes, since `_period_began`
        self._period_began = core.clock()

    def is_set_aside(self, lane_id: str) -> bool:
        return lane_id in self._failed_at and abs(self._core.clock() - self._failed_at[lane_id]) < SET_ASIDE_MS

    def set_aside(self, lane_id: str, error: Exception) -> None:
        now = self._failed_at[lane_id] = self._core.clock()
        if abs(now - self._period_began) >= _LOG_EVERY_MS:
            self._failed_at = {each: at for each, at in self._failed_at.items() if self.is_set_aside(each)}
            self._logged, self._period_began = set(), now
        cause = _cause(error)
        if (lane_id, cause) not in self._logged:
            self._logged.add((lane_id, cause))
            message = "a lane was set aside, and its deliveries wait"
            needs_traceback = not _is_foreseen(error.__cause__ or error)
            log(logging.ERROR, message, exc_info=needs_traceback and error, lane_id=lane_id, cause=cause)
        with self._core.database.write() as tx:
            lanes.record_fault(tx, lane_id, cause)


def _is_foreseen(error: BaseException) -> bool:
    return isinstance(error, HooklineError) and error.code in (Unreadable.code, ScriptsUnavailable.code, MISSING_EXTRA)


def _cause(error: Exception) -> str:
    if isinstance(error, RowLocked):
        return "another program keeps one of its rows locked; find that transaction in pg_stat_activity"
    # An unforeseen error's text may quote a payload or a secret, so only its type is stored.
    return str(error) if _is_foreseen(error) else f"{type(error).__name__}; the worker's log has more"


def record_sender_error(tx: Tx, lane: LockedLane, error: str) -> LockedLane:
    if lane.fault != (cause := printable(error)):
        lanes.record_fault(tx, lane.id, cause)
        message = "a lane is held up by trouble on this side, and its deliveries wait"
        tx.after_commit.append(lambda: log(logging.ERROR, message, lane_id=lane.id, cause=cause))
    return replace(lane, fault=cause)


def clear_ended_faults(tx: Tx, locked: Iterable[LockedLane], claimed: Container[str], waiting: Container[str]) -> None:
    """For the end of a round. Takes the ids of the lanes that it built requests for, and that have deliveries left."""
    over = [lane.id for lane in locked if lane.fault and _is_over(lane, lane.id in claimed, lane.id in waiting)]
    lanes.clear_faults(tx, over)


def _is_over(lane: LockedLane, claimed: bool, has_waiting: bool) -> bool:
    if lane.state.sender_errors:  # a claim proves nothing then: a request has to get out
        return not (has_waiting or lane.in_flight)
    return claimed or not has_waiting
