"""The dispatch loop. It has no timer for batching: whatever comes in during one round makes up the next."""

import logging
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Sequence

from hookline.core import Core
from hookline.dispatch.claim import Parcel
from hookline.dispatch.round import Report, run_round
from hookline.domain.ledger import Finished
from hookline.domain.shares import SLOW_MS, Board, Wake, slots_for
from hookline.errors import Unavailable
from hookline.store import alarms
from hookline.store.alarms import Alarm
from hookline.telemetry.logs import log

ROUND_SLOTS = 512
_ROUND_RESULTS = 1024
_ROUND_CHORES = 64  # lanes

_POLL_BUSY, _POLL_IDLE, _BUSY_FOR = 0.02, 0.1, 5.0  # seconds
_POLL_SHARE = 20  # looking for work takes at most one part in this many of the time
_CONTENDED = 0.004
_GRACE_AFTER_OUTAGE = 2.0  # other workers hold results too, and need a moment to write them
_AS_BAD_AS_OUTAGE = 2.0  # seconds of waiting for a turn to write


class Dispatcher:
    """`step` runs on one thread. `finish` and `wake` may be called from any."""

    def __init__(self, core: Core, capacity: int, send: Callable[[Sequence[Parcel]], None]) -> None:
        self._core, self._send = core, send
        self._board = Board(capacity)
        self.stirred = threading.Event()  # set when there is news
        self.draining = False  # claims nothing more
        self._news: deque[Finished | Wake] = deque()
        self._unsettled: list[Finished] = []
        self._mine: Counter[str] = Counter()  # deliveries in flight here, or whose result is in hand
        self._chores: dict[str, None] = {}  # lanes, in order
        self._poll_at = self._poll_not_before = self._busy_until = self._spare_until = 0.0

    @property
    def in_flight(self) -> bool:
        return bool(self._board.used)

    @property
    def idle(self) -> bool:
        return not self._mine

    def finish(self, finished: Finished) -> None:
        self._news.append(finished)
        if not self.stirred.is_set():
            self.stirred.set()

    def wake(self, wakes: Sequence[Wake]) -> None:
        """With none, it looks for work at once."""
        self._news.extend(wakes)
        if not wakes:
            self._poll_at = self._poll_not_before = 0
        self.stirred.set()

    def step(self) -> float:
        """One round, if there is anything to do. Gives the seconds that may pass before the next, without news."""
        self.stirred.clear()
        self._take_news()
        try:
            if not self.draining and time.monotonic() >= max(self._poll_at, self._poll_not_before):
                self._poll()
            offers = {} if self.draining else self._offers()
            if not (offers or self._unsettled):
                return _POLL_IDLE if self.draining else max(self._poll_at, self._poll_not_before) - time.monotonic()
            return self._round(offers)
        except Unavailable:
            self._spare_until = float("inf")
            raise

    def _take_news(self) -> None:
        freed = Counter[tuple[str, str]]()
        for _ in range(len(self._news)):
            news = self._news.popleft()
            if isinstance(news, Wake):
                self._board.want(news.lane_id, news.workspace, news.size)
                continue
            claim = news.claim
            freed[claim.lane_id, claim.workspace] += slots_for(claim.bytes)
            quick = news.result.outcome not in ("timeout", "unknown") and (news.duration_ms or 0) < SLOW_MS
            self._board.learn(claim.lane_id, quick=quick)
            self._unsettled.append(news)
        for (lane_id, workspace), slots in freed.items():
            self._board.hold(lane_id, workspace, -slots)
            self._board.want(lane_id, workspace, slots)  # so that the visit that settles can also refill

    def _poll(self) -> None:
        began = time.monotonic()
        with self._core.database.read() as tx:
            now = tx.clock()
            due, next_at = alarms.due(tx, now), alarms.next_at(tx, now)
        ended = time.monotonic()
        if due:
            self._busy_until = ended + _BUSY_FOR
        self._poll_at = ended + (_POLL_BUSY if ended < self._busy_until else _POLL_IDLE)
        self._poll_not_before = ended + min((ended - began) * _POLL_SHARE, 0.5)
        for alarm in due:
            self._heed(alarm, now)
        if next_at is not None:
            self._poll_by(next_at, now)

    def _heed(self, alarm: Alarm, now: int) -> None:
        if alarm.at > now:
            self._poll_by(alarm.at, now)
            return
        if alarm.size:
            self._board.want(alarm.lane_id, alarm.workspace, alarm.size)
        if alarm.chores_at is not None and alarm.chores_at <= now:
            self._chores[alarm.lane_id] = None

    def _poll_by(self, at: int, now: int) -> None:
        self._poll_at = min(self._poll_at, time.monotonic() + (at - now) / 1000)

    def _offers(self) -> dict[str, int]:
        offers = self._board.offer(ROUND_SLOTS)
        for lane_id in list(self._chores)[:_ROUND_CHORES]:  # they need no slot, so a full worker still does them
            del self._chores[lane_id]
            offers.setdefault(lane_id, 0)
        return offers

    def _round(self, offers: dict[str, int]) -> float:
        results = self._unsettled[:_ROUND_RESULTS]
        asked = time.monotonic()
        with self._core.database.write() as tx:
            if time.monotonic() - asked > _AS_BAD_AS_OUTAGE:
                self._spare_until = float("inf")
            spared = self._mine if asked >= self._spare_until else None
            report = run_round(self._core, tx, offers, results, spared=spared)
            tx.after_commit.insert(0, lambda: self._start(report.parcels))  # before the log lines are written
        self._spare_until = min(self._spare_until, time.monotonic() + _GRACE_AFTER_OUTAGE)
        self._let_go(results, report)
        now = self._core.clock()
        for alarm in report.alarms:
            self._heed(alarm, now)
        if report.busy:  # the holder may have looked just before the work that we heard of was committed
            self._poll_by(now + 10, now)
        return _CONTENDED if report.busy and not report.parcels else 0

    def _start(self, parcels: Sequence[Parcel]) -> None:
        if not parcels:
            return
        self._send(parcels)
        self._mine.update(parcel.claim.delivery_id for parcel in parcels)
        for parcel in parcels:
            self._board.hold(parcel.claim.lane_id, parcel.claim.workspace, slots_for(parcel.claim.bytes))

    def _let_go(self, results: list[Finished], report: Report) -> None:
        del self._unsettled[: len(results)]
        for each in results:
            delivery_id = each.claim.delivery_id
            if each.claim.lane_id in report.busy:
                self._unsettled.append(each)
            elif (others := self._mine.pop(delivery_id) - 1) > 0:
                self._mine[delivery_id] = others
        for late in report.stale:
            fields = {"delivery_id": late.claim.delivery_id, "attempt": late.claim.number, "status": late.result.status}
            log(logging.WARNING, "a result came after its claim had ended, and was dropped", exc_info=False, **fields)
