"""Results that a worker has in hand, and which of them the next round settles."""

from collections import Counter, deque
from collections.abc import Container, Sequence

from hookline.domain.ledger import LEASE_MARGIN_MS, Finished
from hookline.domain.shares import SlotScheduler, pace_of, slots_for

FEW_SLOW = 64
LONGEST_WAIT_MS = LEASE_MARGIN_MS // 2
_MOST_IN_A_ROUND = 1024


class ResultBuffer:
    """Hanging endpoints time out by the thousand at once, and a round of them all would hold up everybody else.

    So slow results become ready a few at a time. They keep their slots until then, which paces their successors too.
    """

    def __init__(self, board: SlotScheduler) -> None:
        self._board = board
        self._slow: deque[Finished] = deque()
        self._ready: list[Finished] = []

    def __bool__(self) -> bool:
        return bool(self._ready or self._slow)

    @property
    def has_slow(self) -> bool:
        return bool(self._slow)

    @property
    def batch(self) -> list[Finished]:
        return self._ready[:_MOST_IN_A_ROUND]

    def add(self, results: Sequence[Finished]) -> None:
        quick: list[Finished] = []
        for each in results:
            pace = pace_of(each.result.outcome, each.duration_ms)
            self._board.learn(each.claim.lane_id, pace)
            (quick if pace == "quick" else self._slow).append(each)
        self._release(quick)

    def release_some_slow(self, now: int) -> None:
        """As many as there are quick ones, if that is more, and all whose leases would soon end."""
        share, taken = max(FEW_SLOW, len(self._ready)), list[Finished]()
        while self._slow and (len(taken) < share or now - self._slow[0].at > LONGEST_WAIT_MS):
            taken.append(self._slow.popleft())
        self._release(taken)

    def release_all_slow(self) -> None:
        self._release(self._slow)
        self._slow.clear()

    def _release(self, results: Sequence[Finished]) -> None:
        self._ready += results
        for (lane_id, workspace), slots in slots_by_lane(results).items():
            self._board.hold(lane_id, workspace, -slots)

    def remove(self, batch: Sequence[Finished], *, but_for: Container[str]) -> list[Finished]:
        """Gives those that it removed. Those of the lanes named go to the back."""
        del self._ready[: len(batch)]
        self._ready += [each for each in batch if each.claim.lane_id in but_for]
        return [each for each in batch if each.claim.lane_id not in but_for]


def slots_by_lane(results: Sequence[Finished]) -> Counter[tuple[str, str]]:
    """By lane and workspace."""
    slots = Counter[tuple[str, str]]()
    for each in results:
        slots[each.claim.lane_id, each.claim.workspace] += slots_for(each.claim.bytes)
    return slots
