"""When a lane next needs a round. Every round ends by asking `next_wakeup`, and stores the answer as a wake-up row.

A lane wakes at the earlier of two times. One is when it can *start* an attempt. The first line that fits decides:

    another transaction had a lock that the round needed    in 10 ms
    no delivery waits                                       never; a publish adds a wake-up row of its own
    it is held                                              `PARKED`; the release wakes it
    it could start one now, but for its workspace's limit   in 5 s; a result on another lane wakes it sooner
    it has as many requests in flight as it may             never; the round that settles a result refills it
    otherwise                                               when a delivery is due, and the rate limit, the circuit
                                                            breaker and any slow-down allow it

The other is when it has *maintenance*, which a hold does not stop. That is the earliest of:

    the round left some undone                              at once
    a lease ends                                            then, but at least 250 ms from now
    a waiting retry becomes too late for its deadline       then
    a delivery expires without a first attempt              then, but within a day, as the retention may be shortened

A wake-up that comes too early costs one round. One that comes too late delays a delivery, and a missing one loses it.
"""

from msgspec import Struct

from hookline.domain.delivery.lane import FlowLimits, LaneState
from hookline.domain.time import DAY, SECOND

AT_ONCE = 0  # due on every clock, even one that has stepped back
PARKED = 2**52  # never due; a release finds the held lanes by their rows

LOOK_AGAIN_MS = 10
IN_LINE_RECHECK_MS = 5 * SECOND  # in case the lane that is ahead in the workspace's line is stuck
LEASE_RECHECK_MS = 250  # a round may leave an expired lease alone, because its result is on the way


class Outlook(Struct, frozen=True, kw_only=True, gc=False):
    """A lane as a round leaves it: all that its next wake-up depends on."""

    limits: FlowLimits
    state: LaneState
    held: bool = False
    workspace_is_limited: bool = False  # its workspace has a `maxConcurrency`
    look_again: bool = False  # another transaction had a lock that the round needed to decide what may start
    in_flight: int = 0  # requests
    first_lease_end: int | None = None  # None if none is in flight
    next_due_at: int | None = None  # the earliest among the deliveries that wait; None if none does
    waiting: int | None = None  # how many wait, if the round saw them all
    retry_expires_at: int | None = None  # the earliest last moment at which a waiting retry can start
    backlog_expires_at: int | None = None  # see `domain.delivery.expiry`
    more_maintenance: bool = False

    def room(self, at: int) -> int:
        """How many requests the lane's limits let it start at that time."""
        return 0 if self.held else self.state.room(self.limits, self.in_flight, at)

    def is_in_line(self, now: int) -> bool:
        """Whether its workspace has a limit, and it is left with a delivery that its own limits would let start."""
        return self.workspace_is_limited and self._has_due(now) and self.room(now) > 0

    def spare_room(self, now: int) -> int:
        """How many deliveries can be published and start without waiting for the result of a request in flight."""
        return 0 if self.limits.ordered or self.workspace_is_limited or self._has_due(now) else self.room(now)

    def _has_due(self, now: int) -> bool:
        return self.next_due_at is not None and self.next_due_at <= now


class NextWakeup(Struct, frozen=True, gc=False):
    at: int
    size: int  # about how many requests can start
    maintenance_at: int | None


def next_wakeup(lane: Outlook, now: int) -> NextWakeup | None:
    """None only for a lane that has no open delivery."""
    (start_at, size), maintenance_at = _next_start(lane, now), _next_maintenance(lane, now)
    times = [at for at in (start_at, maintenance_at) if at is not None]
    return NextWakeup(min(times), size, maintenance_at) if times else None


def _next_start(lane: Outlook, now: int) -> tuple[int | None, int]:
    """When, and about how many requests."""
    if lane.look_again:
        return now + LOOK_AGAIN_MS, 1
    if lane.next_due_at is None:
        return None, 0
    if lane.held:
        return PARKED, 0
    if lane.is_in_line(now):
        at = now + IN_LINE_RECHECK_MS
    else:
        at = max(lane.next_due_at, lane.state.opens_at(lane.limits, now))
    if not (room := lane.room(at)):
        return None, 0
    return at if at > now else AT_ONCE, min(room, lane.waiting or room)


def _next_maintenance(lane: Outlook, now: int) -> int | None:
    if lane.more_maintenance:
        return AT_ONCE
    times = []
    if lane.first_lease_end is not None:
        times.append(max(lane.first_lease_end, now + LEASE_RECHECK_MS))
    if lane.retry_expires_at is not None:
        times.append(lane.retry_expires_at + 1)
    if lane.backlog_expires_at is not None and (lane.in_flight or lane.next_due_at is not None):
        times.append(min(lane.backlog_expires_at, now + DAY))
    return min(times, default=None)
