"""Keeps each lane's record of waiting for its customer, and finds the deliveries that expire by it.

`domain.delivery.expiry` has the rule. A lane costs a statement here only once it has waited for a whole retention.
"""

from msgspec.structs import replace

from hookline.core import Core
from hookline.dispatch.locked_lane import LockedLane
from hookline.dispatch.selection import Selection
from hookline.domain.delivery.expiry import Kept
from hookline.domain.delivery.wakeup import PARKED
from hookline.models.ids import made_at
from hookline.store.engine.database import Tx
from hookline.store.queue import queue
from hookline.store.queue.queue import QueueEntry


def expires_at(core: Core, lane: LockedLane) -> int | None:
    """The earliest time at which one of the lane's deliveries can expire."""
    return lane.state.kept.expires_at(_retention_ms(core, lane)) if lane.state.kept else None


def is_due(core: Core, lane: LockedLane, now: int) -> bool:
    return (at := expires_at(core, lane)) is not None and at <= now


def without_lapsed_wait(core: Core, lane: LockedLane, now: int) -> LockedLane:
    """For the start of a round: ends the record if the operator holds the lane, or no worker came for it in time."""
    kept = lane.state.kept
    if kept and (lane.held_by == "operator" or kept.has_lapsed(now, _retention_ms(core, lane))):
        return _with(lane, None)
    return lane


def take_expired(core: Core, tx: Tx, lane: LockedLane, now: int, most: int) -> tuple[LockedLane, list[QueueEntry]]:
    """Returns the lane, with its record moved up to the oldest delivery that stays, and those that must end."""
    if not (lane.state.kept and is_due(core, lane, now)):
        return lane, []
    oldest, cutoff = queue.oldest_unattempted(tx, lane.id, most + 1), now - _retention_ms(core, lane)
    expired = [entry for entry in oldest[:most] if made_at(entry.id) <= cutoff]
    since = made_at(oldest[len(expired)].id) if len(oldest) > len(expired) else now
    return _with(lane, replace(lane.state.kept, since=max(since, lane.state.kept.since))), expired


def with_present_wait(lane: LockedLane, left: Selection, now: int) -> LockedLane:
    """For the end of a round: records whether the lane's first attempts now wait for its customer."""
    kept = _present_wait(lane, left, now)
    return lane if kept == lane.state.kept else _with(lane, kept)


def _present_wait(lane: LockedLane, left: Selection, now: int) -> Kept | None:
    if lane.snapshot.kind != "webhook" or not lane.config or lane.off_reason or lane.held_by == "operator":
        return None
    kept = lane.state.kept
    since = kept.since if kept else now
    if lane.held_by:
        return Kept(since, PARKED)
    # Rounds do not read the state `behind`, so an ordered lane may have such rows whenever it has any others.
    may_have_behind = lane.limits.ordered and bool(lane.in_flight or left.next_due_at is not None)
    if lane.fault or not (left.first_attempt_waits or may_have_behind):
        return None

    own_limits = replace(lane.limits, rate_per_second=lane.config.rate_limit_per_second)  # without the workspace's rate
    if left.first_attempt_waits and lane.state.room(own_limits, lane.in_flight, now):
        return kept and Kept(since, min(kept.until, now))  # it waits for something else, which may lapse the record
    next_change = lane.first_lease_end or left.next_due_at or now
    return Kept(since, max(lane.state.opens_at(own_limits, now), next_change))


def _retention_ms(core: Core, lane: LockedLane) -> int:
    return lane.snapshot.retention_ms or core.settings.retention


def _with(lane: LockedLane, kept: Kept | None) -> LockedLane:
    return replace(lane, state=replace(lane.state, kept=kept))
