"""How workspaces share a relay, so that neither one's flood of rows nor its slow filters delay another's row."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from hookline.domain.time import SECOND
from hookline.operations.publishing.audience import Unmatched
from hookline.operations.publishing.drafts import Draft

_MOST_PASSED_OVER = 1000  # workspaces; each is a parameter of the query
_REST_AFTER_LOOKING = 3  # times as long as the look took, so that a long backlog drains at nearly its full speed
_BELIEVED_FOR = 30  # times as long as a look took that found no other workspace
_STEPS_AT_A_TIME = 100_000  # some tens of milliseconds
_MOST_SLOW_WORKSPACES = 20  # each keeps up to a batch of rows in memory


class _Searched(NamedTuple):
    workspaces: frozenset[str]
    last: int
    believed: range  # of times


class Rotation:
    """While there is a backlog, a batch passes over the workspaces that the batches before it have served.

    The outbox has no index by workspace, so that means reading through their rows. Once that has found no other
    workspace's, only the rows that are added are read, until a commit that came late may have left one among the old.
    """

    def __init__(self) -> None:
        self._served: set[str] = set()
        self._resting = range(0)
        self._searched = _Searched(frozenset(), 0, range(0))

    def to_pass_over(self, now: int) -> Collection[str]:
        return () if now in self._resting else self._served

    def note_look(self, began_at: int, ended_at: int) -> None:
        self._resting = range(ended_at, ended_at + _REST_AFTER_LOOKING * (ended_at - began_at))

    def searched_up_to(self, left_out: Collection[str], now: int) -> int | None:
        """A `seq` up to which all rows are known to be of these workspaces."""
        workspaces, last, believed = self._searched
        return last if now in believed and workspaces.issubset(left_out) else None

    def note_no_others(self, left_out: Collection[str], last: int, began_at: int, ended_at: int) -> None:
        until = ended_at + max(SECOND, _BELIEVED_FOR * (ended_at - began_at))
        self._searched = _Searched(frozenset(left_out), last, range(ended_at, until))

    def note_batch(self, served: set[str], *, is_full: bool) -> None:
        served = self._served | served
        self._served = served if is_full and len(served) <= _MOST_PASSED_OVER else set()


class SlowRows:
    """Rows whose filters are too slow to match in a transaction. They are matched between batches, a little at a time.

    The batches leave their workspaces out meanwhile, which keeps each workspace's order.
    """

    def __init__(self) -> None:
        # By workspace, in the order of their turns: each row's `seq`, its draft, and the work that is left for it.
        self._waiting: dict[str, deque[tuple[int, Draft, Iterator[int]]]] = {}

    @property
    def workspaces(self) -> Collection[str]:
        return self._waiting.keys()

    def keep(self, unmatched: Mapping[int, Unmatched]) -> set[int]:
        """Takes rows by `seq`, which come before any others of their workspaces. Returns those that it has room for."""
        kept = set()
        for seq, each in reversed(list(unmatched.items())):
            if each.workspace in self._waiting or len(self._waiting) < _MOST_SLOW_WORKSPACES:
                self._waiting.setdefault(each.workspace, deque()).appendleft((seq, each.first_draft, each.match()))
                kept.add(seq)
        return kept

    def forget(self, workspace: str) -> None:
        """Its rows are still in the outbox, and will be read again."""
        self._waiting.pop(workspace, None)

    def advance(self) -> dict[int, Draft]:
        """Works for the workspace whose turn it is. Returns the rows that are now matched, by `seq`."""
        if not self._waiting:
            return {}
        rows, matched, steps = self._waiting.pop(workspace := next(iter(self._waiting))), {}, 0
        while rows and steps < _STEPS_AT_A_TIME:
            seq, draft, work = rows[0]
            if (spent := next(work, None)) is None:
                matched[seq] = draft
                rows.popleft()
            steps += spent or 0
        if rows:
            self._waiting[workspace] = rows
        return matched
