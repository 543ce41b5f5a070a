"""Which lanes get a worker's slots. A slot is a socket and the memory for a body of ordinary size.

Workspaces take turns, and so do the lanes within each. A lane may take a slot only while the worker is below a
ceiling, which is lowest for lanes known to be slow and higher for a lane's first slot than for its further ones.
So hanging endpoints, however many, fill the worker only part of the way.
"""

from collections import Counter
from itertools import islice

from msgspec import Struct

SLOT_BYTES = 128 * 1024
SLOW_MS = 1000

# Shares of the capacity, for a first and for a further slot, by whether the lane's latest attempt was quick.
_CEILINGS: dict[bool | None, tuple[float, float]] = {True: (1.0, 0.9), None: (0.8, 0.5), False: (0.6, 0.4)}
_WORKSPACE_OVER_FREE = 2  # a workspace holds at most this many times the slots that are still free
_LEAST_TURN = 20
_MOST_REMEMBERED = 100_000


class Wake(Struct, array_like=True, gc=False):
    """A lane may have about `size` deliveries that can start."""

    lane_id: str
    workspace: str
    size: int


def slots_for(size: int) -> int:
    return 1 + size // SLOT_BYTES


class Board:
    """One worker's view of who holds slots and who waits for them. The alarms in the database are the truth."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.used = 0
        self._waiting: dict[str, dict[str, int]] = {}  # workspace → lane → slots wanted; each in order of turn
        self._by_lane: Counter[str] = Counter()
        self._by_workspace: Counter[str] = Counter()
        self._quick: dict[str, bool] = {}

    def want(self, lane_id: str, workspace: str, slots: int) -> None:
        lanes = self._waiting.setdefault(workspace, {})
        lanes[lane_id] = max(slots, lanes.get(lane_id, 1))

    def hold(self, lane_id: str, workspace: str, slots: int) -> None:
        """Negative `slots` gives them back."""
        self.used += slots
        for counter, key in ((self._by_lane, lane_id), (self._by_workspace, workspace)):
            if held := counter[key] + slots:
                counter[key] = held
            else:
                del counter[key]

    def learn(self, lane_id: str, *, quick: bool) -> None:
        self._quick.pop(lane_id, None)
        self._quick[lane_id] = quick
        if len(self._quick) > _MOST_REMEMBERED:
            self._quick = dict(islice(self._quick.items(), _MOST_REMEMBERED // 2, None))

    def offer(self, budget: int) -> dict[str, int]:
        """Shares out up to `budget` slots, by lane. A lane that gets an offer leaves the line."""
        offers: dict[str, int] = {}
        total = 0
        turn = max(_LEAST_TURN, budget // max(1, len(self._waiting)))
        served = []
        for workspace, lanes in self._waiting.items():
            if total >= budget:
                break
            if given := self._serve(workspace, lanes, min(turn, budget - total), self.used + total):
                offers |= given
                total += sum(given.values())
                served.append(workspace)
        for workspace in served:
            if lanes := self._waiting.pop(workspace):
                self._waiting[workspace] = lanes
        return offers

    def _serve(self, workspace: str, lanes: dict[str, int], turn: int, used: int) -> dict[str, int]:
        given = {}
        held = self._by_workspace[workspace]
        for lane_id, wanted in lanes.items():
            quick = self._quick.get(lane_id)
            first, further = _CEILINGS[quick]
            share = (_WORKSPACE_OVER_FREE * (self.capacity - used) - held) // (_WORKSPACE_OVER_FREE + 1)
            slots = min(wanted, turn, share, int(self.capacity * further) - used)
            if slots < 1:
                idle = lane_id not in self._by_lane
                if not (idle and used < self.capacity * first and (quick or share > 0 or not held)):
                    continue
                slots = 1
            given[lane_id] = slots
            used, held, turn = used + slots, held + slots, turn - slots
            if turn <= 0:
                break
        for lane_id in given:
            del lanes[lane_id]
        return given
