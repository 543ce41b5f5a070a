"""The dispatch loop: decides which lanes the next round takes up, runs it, and hands its requests to the sender.

Whatever arrives during one round makes up the next, so a lone event is claimed at once and a busy worker has large
rounds.
"""

import logging
import math
import time
from collections import Counter, deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from threading import Event

from hookline.core import Core
from hookline.dispatch.claim import ClaimedRequest
from hookline.dispatch.destinations import DestinationCache
from hookline.dispatch.faults import FaultyLanes
from hookline.dispatch.poller import IDLE_INTERVAL, WakeupPoller
from hookline.dispatch.results import ResultBuffer, slots_by_lane
from hookline.dispatch.round import RoundPlan, RoundReport, run_round
from hookline.dispatch.scripts.prepare import PassEnded, Preparer
from hookline.domain.delivery.ledger import Finished
from hookline.domain.delivery.shares import ReadyLane, SlotScheduler
from hookline.errors import RowLocked, SetupError, Unavailable
from hookline.store.engine.optimistic import NeedsLock, write_optimistically
from hookline.store.queue.wakeups import Wakeup
from hookline.telemetry.logs import log

ROUND_SLOTS = 512
LINGER = 0.05  # seconds; see `ResultBuffer`
_ROUND_MAINTENANCE_LANES = 64

_CONTENDED_PAUSE = 0.004  # seconds to wait when other workers had locked every lane that we could have claimed from
# After an outage other workers hold results too. Their expired leases are left alone for this many seconds.
GRACE_AFTER_OUTAGE = 2.0
WRITE_WAIT_THAT_IS_AN_OUTAGE = 2.0  # seconds
# Hookline locks a lane before any of its rows, so a round waits only for a lock that another program holds.
_LONGEST_LOCK_WAIT_MS = 250
# After an optimistic round had to be repeated, none is tried for this many times as long as it took.
_REST_PER_REPEAT = 4


class _Poll:
    """A message: look at the wake-up rows now."""


class _Drain:
    """A message: claim nothing more."""


_Message = Finished | ReadyLane | PassEnded | _Poll | _Drain


class Dispatcher:
    """One thread calls `step` and `wait`, and owns all the state. `finish`, `wake` and `drain` only post messages.

    With no `linger`, the step after a result settles it, which suits a caller that steps it by hand.
    """

    def __init__(
        self, core: Core, capacity: int, send: Callable[[Sequence[ClaimedRequest]], None], linger: float = 0
    ) -> None:
        self._core, self._send = core, send
        self._inbox: deque[_Message] = deque()
        self._has_messages = Event()

        self.draining = False
        self._poller = WakeupPoller(core.database)
        self._scheduler = SlotScheduler(capacity)
        self._results = ResultBuffer(self._scheduler, linger)
        self._destinations = DestinationCache(core)
        self._faulty = FaultyLanes(core)
        self._preparer = Preparer(core, lambda ended: self._post([ended]))
        self._unsettled: Counter[str] = Counter()  # this worker's requests with no committed result, by first delivery
        self._maintenance_due: dict[str, None] = {}  # lane ids, in order
        self._results_blocked: set[str] = set()  # lanes whose results wait for another program to unlock a row
        self._ended_passes: list[PassEnded] = []
        self._grace_until = 0.0  # on the monotonic clock, as is the next
        self._optimistic_from = math.inf if core.database.backend.locks_rows else 0.0

    # For any thread.

    def finish(self, finished: Finished) -> None:
        self._post([finished])

    def wake(self, lanes: Sequence[ReadyLane] = ()) -> None:
        """Says that these lanes have new work. With none, the dispatcher looks in the database for which have."""
        self._post(lanes or [_Poll()])

    def drain(self) -> None:
        """Stops claiming. The attempts in flight are still settled."""
        self._post([_Drain()])

    def _post(self, messages: Sequence[_Message]) -> None:
        self._inbox.extend(messages)
        if not self._has_messages.is_set():  # `set` takes a lock, and the sender posts once for each attempt
            self._has_messages.set()

    # For the dispatcher's own thread.

    @property
    def sending(self) -> bool:
        return bool(self._scheduler.used)

    @property
    def idle(self) -> bool:
        """Whether every claim that this worker made has been settled, and no script is running."""
        return not (self._unsettled or self._preparer.busy)

    def wait(self, seconds: float) -> None:
        """Returns early when a message comes."""
        if seconds > 0:
            self._has_messages.wait(seconds)

    def step(self) -> float:
        """Runs one round if there is work for one. Returns how many seconds to `wait` before the next step."""
        self._read_inbox()
        self._destinations.evict_unused()
        try:
            self._follow_up_passes()
            if not self.draining and self._poller.seconds_until_due() <= 0:
                self._schedule(*self._poller.poll(ignored=self._faulty.is_set_aside))
            if plan := self._plan():
                parts = plan.with_failures_apart() if time.monotonic() >= self._optimistic_from else [plan]
                return 0 if sum(map(self._run, parts)) else _CONTENDED_PAUSE
        except Unavailable:
            self._grace_until = math.inf  # the first round that commits starts the grace period
            self._poller.poll_now()  # so that the next step finds the failed round's lanes, and tries them again
            raise
        if self.draining:
            return IDLE_INTERVAL
        return max(min(self._poller.seconds_until_due(), self._results.seconds_until_due()), 1e-6)

    def _read_inbox(self) -> None:
        self._has_messages.clear()
        results = []
        for _ in range(len(self._inbox)):
            match self._inbox.popleft():
                case Finished() as finished:
                    results.append(finished)
                case ReadyLane() as lane:
                    self._want(lane.lane_id, lane.workspace, lane.size)
                case PassEnded() as ended:
                    self._ended_passes.append(ended)
                case _Poll():
                    self._poller.poll_now()
                case _Drain():
                    self.draining = True
        self._results.add(results)

    def _follow_up_passes(self) -> None:
        """Acts on the preparer's passes that have ended, and starts the next."""
        while self._ended_passes:
            self._preparer.note_end(ended := self._ended_passes.pop())
            if ended.error:
                self._faulty.set_aside(ended.lane_id, ended.error)
            else:
                self._want(ended.lane_id, ended.workspace, 1)
        if not self.draining:
            self._preparer.start_passes()

    def _schedule(self, wakeups: Sequence[Wakeup], now: int) -> None:
        for wakeup in wakeups:
            if wakeup.at > now:
                self._poller.poll_within(wakeup.at - now)
                continue
            if wakeup.size:
                self._want(wakeup.lane_id, wakeup.workspace, wakeup.size)
            maintenance_due = wakeup.maintenance_at is not None and wakeup.maintenance_at <= now
            if maintenance_due and not self._faulty.is_set_aside(wakeup.lane_id):
                self._maintenance_due[wakeup.lane_id] = None

    def _want(self, lane_id: str, workspace: str, slots: int) -> None:
        if not self._faulty.is_set_aside(lane_id):
            self._scheduler.want(lane_id, workspace, slots)

    def _plan(self) -> RoundPlan:
        if self.draining:
            self._results.admit_all()
            return RoundPlan({}, self._results.for_next_round())
        self._results_blocked = set(filter(self._faulty.is_set_aside, self._results_blocked))
        self._results.admit_due(self._core.clock())
        results = self._results.for_next_round(skipped_lanes=self._results_blocked)
        # Ask again for the slots that these results free, so that the round that settles a lane also refills it.
        for (lane_id, workspace), slots in slots_by_lane(each.claims for each in results).items():
            self._want(lane_id, workspace, slots)
        offers = self._scheduler.offer(ROUND_SLOTS)
        # Maintenance needs no slot, so even a full worker does it.
        for lane_id in list(islice(self._maintenance_due, _ROUND_MAINTENANCE_LANES)):
            del self._maintenance_due[lane_id]
            offers.setdefault(lane_id, 0)
        self._results.make_room(offers)
        return RoundPlan(offers, self._results.for_next_round(skipped_lanes=self._results_blocked))

    def _run(self, plan: RoundPlan) -> bool:
        """False if other workers' locks kept the round from starting anything.

        A round that raises is rolled back and run again in halves, until the lane at fault is alone and is set aside.
        """
        try:
            report = self._commit(plan)
        except Exception as error:
            if isinstance(error, Unavailable | SetupError) and not isinstance(error, RowLocked):
                raise  # the whole database's trouble, and no lane's
            if len(plan.lane_ids) == 1:
                self._set_aside(plan, error)
            else:
                for half in plan.halves():
                    self._run(half)
            return True
        self._follow_up(plan, report)
        return bool(report.requests) or not report.contended

    def _set_aside(self, plan: RoundPlan, error: Exception) -> None:
        """Leaves the plan's one lane out of the next rounds.

        Often only its claims fail, so one more round, which claims nothing, tries to record its results.
        """
        (lane_id,) = plan.lane_ids
        self._faulty.set_aside(lane_id, error)
        if plan.offers.get(lane_id):
            self._run(RoundPlan({lane_id: 0}, plan.results))
        elif isinstance(error, RowLocked):  # the lock will end, and dropping the results would repeat their requests
            self._results_blocked.add(lane_id)
        else:  # the results are dropped; when their leases end, the attempts are recorded as `unknown`
            self._forget_results(plan.results)

    def _commit(self, plan: RoundPlan) -> RoundReport:
        run = partial(
            run_round, self._core, plan=plan, destinations=self._destinations, may_take_over=self._may_take_over
        )
        asked_at = time.monotonic()
        if asked_at >= self._optimistic_from and plan.may_be_optimistic:
            try:
                with write_optimistically(self._core.database) as tx:
                    return run(tx)
            except NeedsLock:
                self._optimistic_from = time.monotonic() + _REST_PER_REPEAT * (time.monotonic() - asked_at)
        with self._core.database.write() as tx:
            tx.limit_lock_waits(_LONGEST_LOCK_WAIT_MS)
            if time.monotonic() - asked_at > WRITE_WAIT_THAT_IS_AN_OUTAGE:
                self._grace_until = math.inf
            return run(tx)

    def _may_take_over(self, delivery_id: str) -> bool:
        """This worker's own expired leases are never abandoned: it has their results, or soon will."""
        return delivery_id not in self._unsettled and time.monotonic() >= self._grace_until

    def _follow_up(self, plan: RoundPlan, report: RoundReport) -> None:
        """Acts on a round that has committed."""
        if report.requests:
            self._send(report.requests)
        claims = [each.claims[0] for each in report.requests]
        self._unsettled.update([claim.delivery_id for claim in claims])
        for (lane_id, workspace), slots in slots_by_lane(each.claims for each in report.requests).items():
            self._scheduler.take(lane_id, workspace, slots)

        settled = [each for each in plan.results if each.lane_id not in report.contended]
        self._forget_results(settled)
        self._results.note_started(claims, report.spare_room)
        self._results.postpone([each for each in plan.results if each.lane_id in report.contended])
        # `_plan` asked for a refill for each settled lane. Withdraw that where the lane has nothing more to start.
        with_more = {wakeup.lane_id for wakeup in report.wakeups if wakeup.size}
        for lane_id, workspace in {(each.lane_id, each.claims[0].workspace) for each in settled}:
            if lane_id not in with_more:
                self._scheduler.withdraw(lane_id, workspace)

        for lane in report.to_prepare:
            self._preparer.want(lane.id, lane.workspace)
        self._schedule(report.wakeups, self._core.clock())
        if report.contended:  # the lock's holder may have read its lane just before the work that we heard of committed
            self._poller.poll_within(ms=10)
        self._grace_until = min(self._grace_until, time.monotonic() + GRACE_AFTER_OUTAGE)
        for stale in report.stale:
            claim, message = stale.claims[0], "a result came after its claim had ended, and was dropped"
            log(
                logging.WARNING,
                message,
                delivery_id=claim.delivery_id,
                attempt=claim.number,
                status=stale.result.status,
            )

    def _forget_results(self, results: Sequence[Finished]) -> None:
        self._results.remove(results)
        for each in results:
            if (others := self._unsettled.pop(first_id := each.claims[0].delivery_id) - 1) > 0:
                self._unsettled[first_id] = others
