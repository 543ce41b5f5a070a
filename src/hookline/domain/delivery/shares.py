"""Which lanes get a worker's slots. A slot is a socket and the memory for a body of ordinary size.

Workspaces take turns, and so do the lanes within each. A lane may take a slot only while the worker is below a
ceiling, which is lower for slow lanes, lowest for those that hang, and higher for a lane's first slot than for more.
So hanging endpoints, however many, fill the worker only part of the way.
"""

from collections.abc import Sequence
from itertools import islice
from typing import Literal

from msgspec import Struct

from hookline.domain.delivery.decision import Outcome
from hookline.domain.delivery.ledger import Claim

SLOT_BYTES = 128 * 1024
SLOW_MS = 1000
_CLAIM_BYTES = 1024  # about what a worker keeps for each further delivery of a request

Pace = Literal["quick", "slow", "hanging"]

# Shares of the capacity, for a first and for a further slot, by the pace of the lane's latest attempt.
_CEILINGS: dict[Pace | None, tuple[float, float]] = {
    "quick": (1.0, 0.9),
    None: (0.8, 0.5),
    "slow": (0.6, 0.4),
    "hanging": (0.6, 0.15),
}
_KEPT_FOR_QUICK_ABOVE = 0.95  # the last twentieth of the slots goes to quick lanes only
_WORKSPACE_OVER_FREE = 2  # a workspace holds at most this many times the slots that are still free
_LEAST_PORTION = (
    20  # slots given at once; smaller portions would spread a round over many lanes, and each lane costs it rows
)
_MOST_REMEMBERED = 100_000  # lanes whose pace is kept


class ReadyLane(Struct, array_like=True, gc=False):
    """A lane may have about `size` deliveries that can start."""

    lane_id: str
    workspace: str
    size: int


def slots_for(size: int, deliveries: int) -> int:
    return 1 + (size + (deliveries - 1) * _CLAIM_BYTES) // SLOT_BYTES


def slots_of(claims: Sequence[Claim]) -> int:
    """Takes the claims of one request."""
    count = len(claims)
    return slots_for(claims[0].bytes + claims[-1].bytes * (count - 1), count)  # all but the first have equal shares


def pace_of(outcome: Outcome, duration_ms: int | None) -> Pace:
    if outcome == "timeout":
        return "hanging"
    return "slow" if outcome == "unknown" or (duration_ms or 0) >= SLOW_MS else "quick"


class SlotScheduler:
    """Which lanes have this worker's slots and which wait for some. If a `want` is lost, a wake-up row repeats it."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.used = 0
        self._waiting: dict[str, dict[str, int]] = {}  # workspace → lane → slots wanted; each in the order of serving
        self._by_lane: dict[str, int] = {}  # the slots that each holds, if any
        self._by_workspace: dict[str, int] = {}
        self._paces: dict[str, Pace] = {}
        self._not_quick = 0  # slots held by lanes that are not known to be quick

    def want(self, lane_id: str, workspace: str, slots: int) -> None:
        lanes = self._waiting.setdefault(workspace, {})
        lanes[lane_id] = max(slots, lanes.get(lane_id, 1))

    def withdraw(self, lane_id: str, workspace: str) -> None:
        """Takes back what the lane asked for, if it is still waiting."""
        if (lanes := self._waiting.get(workspace)) and lanes.pop(lane_id, None) and not lanes:
            del self._waiting[workspace]

    def release(self, lane_id: str, workspace: str, slots: int) -> None:
        self.take(lane_id, workspace, -slots)

    def take(self, lane_id: str, workspace: str, slots: int) -> None:
        self.used += slots
        if self._paces.get(lane_id) != "quick":
            self._not_quick += slots
        if held := self._by_lane.pop(lane_id, 0) + slots:
            self._by_lane[lane_id] = held
        if held := self._by_workspace.pop(workspace, 0) + slots:
            self._by_workspace[workspace] = held

    def note_pace(self, lane_id: str, pace: Pace) -> None:
        """The pace of a lane's latest attempt sets its ceilings."""
        was_quick = self._paces.pop(lane_id, None) == "quick"
        self._not_quick += self._by_lane.get(lane_id, 0) * (was_quick - (pace == "quick"))
        self._paces[lane_id] = pace
        if len(self._paces) > _MOST_REMEMBERED:
            self._paces = dict(islice(self._paces.items(), _MOST_REMEMBERED // 2, None))
            self._not_quick = sum(held for each, held in self._by_lane.items() if self._paces.get(each) != "quick")

    def offer(self, budget: int) -> dict[str, int]:
        """Shares out up to `budget` slots, by lane. A lane that gets an offer must `want` again for more."""
        given: dict[str, dict[str, int]] = {}  # workspace → lane → slots
        wanting_more = list(self._waiting)
        while wanting_more and budget > 0:  # slots that one workspace cannot use are shared out again
            portion = max(_LEAST_PORTION, min(budget, self.capacity - self.used) // len(wanting_more))
            this_pass, wanting_more = wanting_more, []
            for workspace in this_pass:
                if budget <= 0:
                    break
                slots = self._serve(workspace, min(portion, budget), given)
                budget -= slots
                if slots == portion:
                    wanting_more.append(workspace)

        offers: dict[str, int] = {}
        for workspace, served in given.items():
            offers |= served
            lanes = self._waiting.pop(workspace)
            for lane_id, slots in served.items():
                self.release(lane_id, workspace, slots)  # an offer may go unused; the caller takes what is claimed
                del lanes[lane_id]
            if lanes:
                self._waiting[workspace] = lanes
        return offers

    def _serve(self, workspace: str, portion: int, given: dict[str, dict[str, int]]) -> int:
        """Shares up to `portion` slots among the workspace's waiting lanes, in `given`. Returns how many."""
        left = portion
        served = given.get(workspace, {})
        lanes = self._waiting[workspace]
        each = max(_LEAST_PORTION, portion // len(lanes))  # a lane may ask for far more than its own limit lets it use
        for lane_id, wanted in lanes.items():
            if slots := self._allowance(lane_id, workspace, min(wanted - served.get(lane_id, 0), each, left)):
                self.take(lane_id, workspace, slots)
                served[lane_id] = served.get(lane_id, 0) + slots
                given[workspace] = served
                if not (left := left - slots):
                    break
        return portion - left

    def _allowance(self, lane_id: str, workspace: str, wanted: int) -> int:
        """How many of the wanted slots the ceilings allow. Past them, a lane that has none may still get its first."""
        pace, held = self._paces.get(lane_id), self._by_workspace.get(workspace, 0)
        first, further = _CEILINGS[pace]
        share = (_WORKSPACE_OVER_FREE * (self.capacity - self.used) - held) // (_WORKSPACE_OVER_FREE + 1)
        if (slots := min(wanted, share, int(self.capacity * further) - self.used)) > 0:
            return slots
        if lane_id in self._by_lane:
            return 0
        if pace == "quick":
            return int(self.used < self.capacity)
        # Quick lanes' slots do not count against a slow lane's first, or a steady stream of quick work would starve it.
        below = self._not_quick < self.capacity * first and self.used < self.capacity * _KEPT_FOR_QUICK_ABOVE
        return int(below and (share > 0 or not held))
