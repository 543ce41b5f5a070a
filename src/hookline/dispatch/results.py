"""Results that wait for a round to settle them."""

import time
from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Mapping, Sequence

from hookline.domain.delivery.ledger import LEASE_MARGIN_MS, Claim, Finished
from hookline.domain.delivery.shares import SlotScheduler, pace_of, slots_of

SLOW_PER_ROUND = 16
LONGEST_WAIT_MS = LEASE_MARGIN_MS // 2  # a result must be settled well before its lease expires
_MOST_PER_ROUND = 2048  # deliveries


class ResultBuffer:
    """A result is *admitted* when the next round is to settle it. Most are at once, but two kinds wait first.

    Hanging endpoints time out by the thousand at once, and one round for all of them would delay healthy webhooks. So
    of the *slow* results, whose attempts took a second or more, only a few at a time are admitted. Each keeps its slots
    until then, which also spreads out the attempts that replace them.

    A success that no delivery waits for *lingers*, for `linger` seconds at most. It is admitted with all the others
    that linger, so that they share a commit and each lane's rows are written once. It is admitted sooner if its lease
    takes room that its lane needs, or if a later attempt on its lane fails: settled after that failure, it would make
    the endpoint look healthy again.
    """

    def __init__(self, scheduler: SlotScheduler, linger: float) -> None:
        self._scheduler, self._linger = scheduler, linger
        self._slow: deque[Finished] = deque()
        self._may_linger: set[str] = set()  # requests in flight, by their first delivery's id
        self._spare_room: dict[str, int] = {}  # by lane id, as its latest round left it
        self._lingering: dict[str, tuple[float, list[Finished]]] = {}  # by lane id, with the time to admit them
        self._admitted: dict[int, Finished] = {}  # by `id()`, oldest first

    def note_started(self, claims: Iterable[Claim], spare_room: Mapping[str, int]) -> None:
        """Takes each new request's first claim, and the `Outlook.spare_room` of their lanes."""
        self._may_linger.update([claim.delivery_id for claim in claims if spare_room[claim.lane_id]])
        self._spare_room |= spare_room

    def add(self, results: Sequence[Finished]) -> None:
        admit_at = time.monotonic() + self._linger
        for each in results:
            claim, pace = each.claims[0], pace_of(each.result.outcome, each.duration_ms)
            self._scheduler.note_pace(claim.lane_id, pace)
            is_awaited = claim.delivery_id not in self._may_linger
            self._may_linger.discard(claim.delivery_id)
            has_failed = each.result.outcome != "success"
            if has_failed and claim.lane_id in self._lingering:
                self._admit_lingering([claim.lane_id])
            if pace != "quick":
                self._slow.append(each)
                continue
            self._release_slots(each.claims)
            if is_awaited or has_failed:
                self._admitted[id(each)] = each
            else:
                self._lingering.setdefault(claim.lane_id, (admit_at, []))[1].append(each)

    def seconds_until_due(self) -> float:
        """Until the results that linger must be admitted."""
        return next((admit_at - time.monotonic() for admit_at, _ in self._lingering.values()), float("inf"))

    def admit_due(self, now: int) -> None:
        """Admits one round's share of the slow results, and any results that have waited too long."""
        if self.seconds_until_due() <= 0:
            self._admit_lingering(list(self._lingering))
        share = max(SLOW_PER_ROUND, len(self._admitted))
        while self._slow and (share > 0 or now - self._slow[0].at > LONGEST_WAIT_MS):
            self._admit_next_slow()
            share -= 1

    def make_room(self, offers: Mapping[str, int]) -> None:
        """Admits the results that linger on each lane that could not use its offer beside them."""
        waiting = self._lingering.keys() & offers.keys()
        self._admit_lingering([each for each in waiting if not 0 < offers[each] < self._spare_room.get(each, 0)])

    def admit_all(self) -> None:
        self._admit_lingering(list(self._lingering))
        while self._slow:
            self._admit_next_slow()

    def for_next_round(self, skipped_lanes: Collection[str] = ()) -> list[Finished]:
        """The admitted results. They stay here until `remove`, since the round may not commit."""
        results, room = [], _MOST_PER_ROUND
        for each in self._admitted.values():
            if room <= 0:
                break
            if not (skipped_lanes and each.lane_id in skipped_lanes):
                results.append(each)
                room -= len(each.claims)
        return results

    def remove(self, results: Sequence[Finished]) -> None:
        for each in results:
            del self._admitted[id(each)]
            self._spare_room.pop(each.lane_id, None)

    def postpone(self, results: Sequence[Finished]) -> None:
        """Moves them behind the others."""
        for each in results:
            self._admitted[id(each)] = self._admitted.pop(id(each))

    def _admit_lingering(self, lane_ids: Iterable[str]) -> None:
        for lane_id in lane_ids:
            for each in self._lingering.pop(lane_id)[1]:
                self._admitted[id(each)] = each

    def _admit_next_slow(self) -> None:
        each = self._slow.popleft()
        self._admitted[id(each)] = each
        self._release_slots(each.claims)

    def _release_slots(self, claims: Sequence[Claim]) -> None:
        self._scheduler.release(claims[0].lane_id, claims[0].workspace, slots_of(claims))


def slots_by_lane(requests: Iterable[Sequence[Claim]]) -> dict[tuple[str, str], int]:
    """Takes the claims of each request, and gives their slots by lane id and workspace."""
    slots: dict[tuple[str, str], int] = defaultdict(int)
    for claims in requests:
        slots[claims[0].lane_id, claims[0].workspace] += slots_of(claims)
    return slots
