"""Why a delivery ended after its deadline. Each millisecond goes to the first cause that covers it, or to none."""

from bisect import bisect_left, bisect_right
from collections import Counter

from tests.chaos.faults import DATABASE_CRASH, DATABASE_FREEZE, FAILOVER, FREEZE
from tests.chaos.scenario import TIMEOUT_MS

UNEXPLAINED = "unexplained"
_LEASE_MS = TIMEOUT_MS + 4000
_RETRY_MS = 1000  # the longest pause of a worker that waits for the database
_GRACE_MS = 2000  # for which a worker leaves expired leases alone after an outage

_SESSION_ENDS_MS = 5000 - 300  # PostgreSQL's limit for a frozen process with a lock, less the slack of watching it


class Spans:
    """Times from `since` to `until`, which may overlap."""

    def __init__(self, spans):
        self._starts, self._ends = [], []
        for since, until in sorted(spans):
            if self._ends and since <= self._ends[-1]:
                self._ends[-1] = max(self._ends[-1], until)
            elif since < until:
                self._starts.append(since)
                self._ends.append(until)

    def within(self, start, end):
        """Their parts that lie between these times."""
        overlapping = range(bisect_right(self._ends, start), bisect_left(self._starts, end))
        return [(max(self._starts[at], start), min(self._ends[at], end)) for at in overlapping]

    def covered(self, start, end):
        return sum(until - since for since, until in self.within(start, end))


class Causes:
    def __init__(self, evidence):
        def faults(*kinds):
            return [(each.since, each.until) for each in evidence.faults if each.kind in kinds]

        def locks(webhook):
            return [(each.since, each.until) for each in evidence.kept_locks if each.webhook == webhook]

        down = faults(DATABASE_CRASH, DATABASE_FREEZE, FAILOVER)
        self.database_down, self._freezes = Spans(down), Spans(faults(FREEZE))
        self._no_worker = Spans(evidence.without_workers)
        self._locked = {name: Spans(locks(name)) for name in {None, *(each.webhook for each in evidence.kept_locks)}}
        outage_ends = [until for _, until in down] + [end for since, end in locks(None) if end - since >= _GRACE_MS]
        self._retrying = Spans((end, end + _RETRY_MS) for end in outage_ends)
        self._in_grace = Spans((end, end + _RETRY_MS + _GRACE_MS) for end in [*outage_ends, *_cut_off_thaws(evidence)])

    def of(self, delivery, deadline):
        """The milliseconds from the deadline to the delivery's end, by cause."""
        last, end = delivery.attempts[-1], delivery.completed_at
        lease_end = last.started_at + _LEASE_MS
        # Only a worker that died or froze leaves an attempt in flight past its timeout.
        was_abandoned = (last.completed_at or 0) > deadline and (
            last.outcome == "unknown" or self._freezes.covered(last.started_at, last.started_at + TIMEOUT_MS)
        )
        causes = {
            "the database was down": self.database_down,
            "a frozen process had the lock": self._locked.get(delivery.webhook, self._locked[None]),
            "no worker was alive": self._no_worker,
            "a lease was running out": Spans([(last.started_at, lease_end)] if was_abandoned else []),
            "workers paused after an outage": self._in_grace if was_abandoned else self._retrying,
        }
        shares, spans = Counter(), []
        for cause, times in causes.items():
            spans += times.within(deadline, end)
            shares[cause] = Spans(spans).covered(deadline, end) - shares.total()
        shares[UNEXPLAINED] = end - deadline - shares.total()
        return shares


def _cut_off_thaws(evidence):
    """When each process woke whose session PostgreSQL had ended. To that process, it was an outage."""
    for lock in evidence.kept_locks:
        if lock.webhook and lock.until - lock.since >= _SESSION_ENDS_MS:
            freezes = (each for each in evidence.faults if each.kind == FREEZE and each.target == lock.node)
            yield from (each.until for each in freezes if each.since < lock.until and lock.since < each.until)
