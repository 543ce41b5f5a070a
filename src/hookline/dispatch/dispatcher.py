"""The dispatch loop. No claim waits for a batch to fill: whatever comes in during one round makes up the next."""

import logging
import math
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Container, Sequence
from functools import partial

from hookline.core import Core
from hookline.dispatch.claim import ClaimedRequest
from hookline.dispatch.poller import IDLE, WakeupPoller
from hookline.dispatch.results import ResultBuffer, slots_by_lane
from hookline.dispatch.round import Report, run_round
from hookline.domain.ledger import Finished
from hookline.domain.shares import ReadyLane, SlotScheduler, slots_for
from hookline.errors import Unavailable
from hookline.store.database import Tx
from hookline.store.wakeups import Wakeup
from hookline.telemetry.logs import log

ROUND_SLOTS = 512
LIGHT = 64  # slots; a heavier round would keep a publisher waiting
_ROUND_CHORES = 64  # lanes

# Seconds.
LINGER = 0.02  # after a ride, successes wait this long for the next one to record them
_NO_RIDES_AFTER_FAULT = 60  # so that the loop meets the cause, and not one publisher after another
_CONTENDED = 0.004
_GRACE_AFTER_OUTAGE = 2.0  # other workers hold results too, and need a moment to write them
_AS_BAD_AS_OUTAGE = 2.0  # of waiting for a turn to write


class Dispatcher:
    """`step` runs on one thread. `finish`, `wake` and `ride` may be called from any."""

    def __init__(self, core: Core, capacity: int, send: Callable[[Sequence[ClaimedRequest]], None]) -> None:
        self._core, self._send = core, send
        self.stirred = threading.Event()  # set when there is news
        self.draining = False  # claims nothing more
        self._news: deque[Finished | ReadyLane] = deque()
        self._to_tell: deque[Callable[[], None]] = deque()  # logs and metrics, which must hold up no publisher
        self._lookout = WakeupPoller(core.database)
        self._calm = True  # the latest round was light, and left nothing waiting
        self._linger_until = self._spare_until = self._rides_from = 0.0
        self._lock = threading.Lock()  # for all below. Take it after the turn to write, never before
        self._board = SlotScheduler(capacity)
        self._tray = ResultBuffer(self._board)
        self._mine: Counter[str] = Counter()  # deliveries in flight here, or whose result is in hand
        self._chores: dict[str, None] = {}  # lanes, in order

    @property
    def in_flight(self) -> bool:
        return bool(self._board.used)

    @property
    def idle(self) -> bool:
        with self._lock:
            return not (self._mine or self._to_tell)

    def finish(self, finished: Finished) -> None:
        self._news.append(finished)
        if finished.result.outcome != "success":
            self._linger_until = 0
        if not self.stirred.is_set():
            self.stirred.set()

    def wake(self, wakes: Sequence[ReadyLane]) -> None:
        """With none, it looks for work at once."""
        self._news.extend(wakes)
        self._linger_until = 0
        if not wakes:
            self._lookout.hurry()
        self.stirred.set()

    def step(self) -> float:
        """One round, if there is anything to do. Gives the seconds that may pass before the next, without news."""
        self.stirred.clear()
        try:
            with self._lock:
                if (pause := self._pause()) is not None:
                    return pause
            asked = time.monotonic()
            with self._core.database.write() as tx:
                tx.at_last.enter_context(self._lock)
                if time.monotonic() - asked > _AS_BAD_AS_OUTAGE:
                    self._spare_until = math.inf
                self._take_news()
                self._tray.release_some_slow(tx.clock())
                spared = self._mine if time.monotonic() >= self._spare_until else None
                report = self._round(tx, {} if self.draining else self._offers(), spared)
        except Unavailable:
            self._spare_until = math.inf
            raise
        finally:
            while self._to_tell:
                self._to_tell.popleft()()
        return _CONTENDED if report.busy and not report.parcels else 0

    def _pause(self) -> float | None:
        """None if a round is needed now."""
        if self.draining:
            self._take_news()
            self._tray.release_all_slow()
            return None if self._tray else IDLE
        now = time.monotonic()
        linger_until = self._linger_until if self._calm and now < self._linger_until else None
        if not linger_until:
            self._take_news()
        if looking := now >= self._lookout.due:
            self._heed(*self._lookout.look())
        if (looking or not linger_until) and (self._tray or self._chores or self._board.can_offer()):
            return None
        return min(self._lookout.due, linger_until or math.inf) - time.monotonic()

    def _take_news(self) -> None:
        results = []
        for _ in range(len(self._news)):
            if isinstance(news := self._news.popleft(), ReadyLane):
                self._board.want(news.lane_id, news.workspace, news.size)
                self._calm = False
            else:
                results.append(news)
        self._tray.add(results)

    def _heed(self, wakeups: Sequence[Wakeup], now: int) -> None:
        for wakeup in wakeups:
            if wakeup.at > now:
                self._lookout.look_within(wakeup.at - now)
                continue
            if wakeup.size:
                self._board.want(wakeup.lane_id, wakeup.workspace, wakeup.size)
            if wakeup.maintenance_at is not None and wakeup.maintenance_at <= now:
                self._chores[wakeup.lane_id] = None

    def _offers(self) -> dict[str, int]:
        for (lane_id, workspace), slots in slots_by_lane(self._tray.batch).items():
            self._board.want(lane_id, workspace, slots)  # so that the visit that settles can also refill
        offers = self._board.offer(ROUND_SLOTS)
        for lane_id in list(self._chores)[:_ROUND_CHORES]:  # they need no slot, so a full worker still does them
            del self._chores[lane_id]
            offers.setdefault(lane_id, 0)
        return offers

    def _round(self, tx: Tx, offers: dict[str, int], spared: Container[str] | None) -> Report:
        results = self._tray.batch
        report = run_round(self._core, tx, offers, results, spared=spared)
        left_work = report.behind or report.busy or self._tray.has_slow or self._chores
        self._calm = not left_work and sum(offers.values()) < LIGHT
        telling: list[Callable[[], None]] = [*tx.after_commit, *(partial(_warn_of, late) for late in report.stale)]
        tx.after_commit[:] = [partial(self._conclude, results, report), partial(self._to_tell.extend, telling)]
        return report

    def _start(self, parcels: Sequence[ClaimedRequest]) -> None:
        if not parcels:
            return
        self._send(parcels)
        self._mine.update(parcel.claim.delivery_id for parcel in parcels)
        for parcel in parcels:
            self._board.hold(parcel.claim.lane_id, parcel.claim.workspace, slots_for(parcel.claim.bytes))

    def _conclude(self, results: Sequence[Finished], report: Report) -> None:
        self._start(report.parcels)
        self._spare_until = min(self._spare_until, time.monotonic() + _GRACE_AFTER_OUTAGE)
        hungry = {wakeup.lane_id for wakeup in report.wakeups if wakeup.size}
        for claim in (each.claim for each in self._tray.remove(results, but_for=report.busy)):
            if (others := self._mine.pop(claim.delivery_id) - 1) > 0:
                self._mine[claim.delivery_id] = others
            if claim.lane_id not in hungry:  # it may still be in line for a refill
                self._board.forget(claim.lane_id, claim.workspace)
        self._heed(report.wakeups, self._core.clock())
        if report.busy:  # the holder may have looked just before the work that we heard of was committed
            self._lookout.look_within(10)


def _warn_of(late: Finished) -> None:
    fields = {"delivery_id": late.claim.delivery_id, "attempt": late.claim.number, "status": late.result.status}
    log(logging.WARNING, "a result came after its claim had ended, and was dropped", exc_info=False, **fields)
