"""A round is one transaction over some lanes. `run_round` is its phases in order, each a function that returns values.

    lock      the lanes, and read their settings, state and leases           `locked_lane`
    settle    this worker's results, and attempts whose worker died          `settle`
    maintain  end the deliveries that can no longer be sent                  `maintenance`, `expiry`
    select    the batches that may start, within all limits                  `selection`, `batching`, `workspace_limit`
    read      what those deliveries send, and end the damaged ones           `contents`
    claim     build and sign the requests, and write their leases            `claim`
    close     save the lanes, and store when each next wakes                 `domain.delivery.wakeup`

A phase that changes a lane returns a new `LockedLane`, so all that a phase depends on is in its arguments.
"""

from collections.abc import Callable, Collection, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from hookline.core import Core
from hookline.dispatch import expiry, faults, maintenance, workspace_limit
from hookline.dispatch.claim import ClaimedRequest, claim_all
from hookline.dispatch.contents import read_sendable
from hookline.dispatch.destinations import DestinationCache
from hookline.dispatch.locked_lane import Lanes, LockedLane, lock_lanes, save_lanes, with_new_holds
from hookline.dispatch.selection import PREPARATION_MS, Selection, retried_in_order, select_due
from hookline.dispatch.settle import SettlementBatch
from hookline.domain.delivery.ledger import Finished
from hookline.domain.delivery.wakeup import Outlook, next_wakeup
from hookline.store.engine.database import Tx
from hookline.store.ledger import constants
from hookline.store.queue import queue, wakeups
from hookline.store.queue.lanes import reserve_preparation
from hookline.store.queue.wakeups import Wakeup
from hookline.transform.process import require_engine

_HOLDS_STAY_CURRENT_MS = 500  # a hold must stop new attempts within a second
SMALLEST_OPTIMISTIC_ROUND = 8  # slots and results


class RoundPlan(Struct):
    offers: Mapping[str, int]  # by lane id, the slots that the lane may take; with 0 it gets only maintenance
    results: Sequence[Finished] = ()

    def __bool__(self) -> bool:
        return bool(self.offers or self.results)

    @property
    def lane_ids(self) -> list[str]:
        return list(dict.fromkeys([*self.offers, *(each.lane_id for each in self.results)]))

    @property
    def may_be_optimistic(self) -> bool:
        """A small round gains less than a second transaction costs. A failure is written, and then read back."""
        is_large = sum(self.offers.values()) + len(self.results) >= SMALLEST_OPTIMISTIC_ROUND
        return is_large and all(each.result.outcome == "success" for each in self.results)

    def with_failures_apart(self) -> list["RoundPlan"]:
        """Gives the lanes that have failures a plan of their own, if the round of the others may then be optimistic."""
        if not (failing := {each.lane_id for each in self.results if each.result.outcome != "success"}):
            return [self]
        others = self._only(set(self.lane_ids) - failing)
        return [others, self._only(failing)] if others.may_be_optimistic else [self]

    def halves(self) -> list["RoundPlan"]:
        """Two plans with half of the lanes each."""
        ids = self.lane_ids
        middle = len(ids) // 2
        return [self._only(set(half)) for half in (ids[:middle], ids[middle:])]

    def _only(self, lane_ids: set[str]) -> "RoundPlan":
        offers = {lane_id: slots for lane_id, slots in self.offers.items() if lane_id in lane_ids}
        return RoundPlan(offers, [each for each in self.results if each.lane_id in lane_ids])


class RoundReport(Struct, kw_only=True):
    requests: list[ClaimedRequest]  # to be sent once the transaction has committed
    wakeups: list[Wakeup]  # when each lane next has work
    spare_room: Mapping[str, int]  # for each lane that started a request; see `Outlook.spare_room`
    to_prepare: list[LockedLane]  # their preparation is reserved for this worker
    contended: Collection[str]  # lanes that another worker had locked; their results were not settled
    stale: list[Finished]  # results whose claim had ended already; they changed nothing
    more_to_end: bool  # a webhook that is off still has open deliveries, which further rounds will end


def run_round(
    core: Core,
    tx: Tx,
    plan: RoundPlan,
    *,
    destinations: DestinationCache | None = None,
    may_take_over: Callable[[str], bool] = lambda delivery_id: False,
) -> RoundReport:
    """`may_take_over` says whether a delivery's lease, once it has ended, may be taken as abandoned."""
    began_at = tx.clock()
    lanes, contended = lock_lanes(tx, plan.lane_ids, [each.claims[0].delivery_id for each in plan.results])
    core.payloads.prefetch(tx, (lane.workspace for lane in lanes.values()))

    # Settle and maintain. The queue is written after each, because the next phase reads it.
    settlement = SettlementBatch(core, tx)
    lanes, stale = settlement.settle(lanes, [each for each in plan.results if each.lane_id not in contended])
    lanes, _ = settlement.settle(lanes, maintenance.abandoned_attempts(tx, lanes, may_take_over))
    settlement.write_queue()
    lanes, unfinished = maintenance.end_unsendable(core, tx, settlement, lanes)
    settlement.write_queue()

    # Select.
    lines, shut_out = workspace_limit.lock_lines(tx, lanes.values())
    starts_at = tx.clock()
    if starts_at - began_at > _HOLDS_STAY_CURRENT_MS:
        lanes = with_new_holds(tx, lanes)
    selections = select_due(tx, lanes, workspace_limit.cap(plan.offers, lines, shut_out), starts_at)

    # Read. The end of a damaged delivery may let the next of its ordering key go, so its lane is due again at once.
    contents = read_sendable(core, tx, lanes, selections)
    lanes = maintenance.end_damaged(tx, settlement, lanes, contents.damaged)
    due_again = {each.entry.lane_id for each in contents.damaged} | contents.cut_lanes
    selections |= {each: replace(selections[each], next_due_at=starts_at, waiting=None) for each in due_again}
    settlement.write_queue()
    # These are the round's heaviest writes. Sent at this point, PostgreSQL makes them while the requests are signed.
    settlement.write_ledger()

    # Claim.
    claims = claim_all(lanes, contents.requests, destinations or DestinationCache(core), starts_at)
    constants.add(tx, claims.templates)
    queue.lease(tx, claims.leases)
    retried = [key for each in contents.requests for key in retried_in_order(lanes[each], selections[each].starting)]
    queue.requeue_left_out(tx, retried)

    # Close.
    now, started = tx.clock(), {each: len(requests) for each, requests in contents.requests.items()}
    lanes = {each: _as_left(lane, selections[each], starts_at) for each, lane in claims.lanes.items()}
    save_lanes(tx, lanes.values(), now)
    waiting = {each for each, selection in selections.items() if selection.next_due_at is not None}
    faults.clear_ended_faults(tx, lanes.values(), started, waiting)
    to_prepare = _reserve_preparation(tx, lanes, selections, starts_at)
    outlooks = {
        each: _outlook(core, lane, selections[each], shut_out=each in shut_out, unfinished=each in unfinished)
        for each, lane in lanes.items()
    }
    in_line = {each for each, outlook in outlooks.items() if outlook.is_in_line(now)}
    next_wakeups = workspace_limit.move_lines_on(tx, lines, started, in_line) + _wakeups(lanes, outlooks, now)
    wakeups.add(tx, next_wakeups)
    return RoundReport(
        requests=claims.requests,
        wakeups=next_wakeups,
        spare_room={each: outlooks[each].spare_room(now) for each in started},
        to_prepare=to_prepare,
        contended=contended,
        stale=stale,
        more_to_end=any(lanes[each].off_reason for each in unfinished),
    )


def review_lane(core: Core, tx: Tx, lane_id: str) -> bool:
    """A round that claims nothing, for a lane that has just been changed: it applies the new limits or ends the
    deliveries of a webhook that is now off. True if there are more of those than one round ends.
    """
    return run_round(core, tx, RoundPlan({lane_id: 0})).more_to_end


def _as_left(lane: LockedLane, selection: Selection, now: int) -> LockedLane:
    """With what the selection has shown: where its first attempts begin, and what they wait for."""
    if not (lane.limits.ordered or lane.off_reason):
        # With no first attempt left, the floor passes those that began: later events have higher positions than any.
        floor = selection.lowest_position
        lane = replace(lane, position_floor=max(lane.position_floor, lane.latest_started) if floor is None else floor)
    return expiry.with_present_wait(lane, selection, now)


def _reserve_preparation(tx: Tx, lanes: Lanes, selections: Mapping[str, Selection], now: int) -> list[LockedLane]:
    lane_ids = [lane_id for lane_id, selection in selections.items() if selection.needs_preparing]
    if lane_ids:
        require_engine()  # a worker that has no engine raises here, and leaves the lane to one that has
        reserve_preparation(tx, lane_ids, now + PREPARATION_MS)
    return [lanes[lane_id] for lane_id in lane_ids]


def _outlook(core: Core, lane: LockedLane, selection: Selection, *, shut_out: bool, unfinished: bool) -> Outlook:
    return Outlook(
        limits=lane.limits,
        state=lane.state,
        held=lane.held_by is not None,
        workspace_is_limited=workspace_limit.is_limited(lane),
        look_again=shut_out or lane.hold_is_unsure,
        in_flight=lane.in_flight,
        first_lease_end=lane.first_lease_end,
        next_due_at=selection.next_due_at,
        waiting=selection.waiting,
        retry_expires_at=lane.retry_expires_at,
        backlog_expires_at=expiry.expires_at(core, lane),
        more_maintenance=unfinished,
    )


def _wakeups(lanes: Lanes, outlooks: Mapping[str, Outlook], now: int) -> list[Wakeup]:
    return [
        Wakeup(lane_id=lane.id, workspace=lane.workspace, at=due.at, size=due.size, maintenance_at=due.maintenance_at)
        for lane in lanes.values()
        if (due := next_wakeup(outlooks[lane.id], now))
    ]
