"""Which faults strike, and when. They overlap: the next does not wait for a process to restart or thaw."""

import random
import time

from tests.chaos.evidence import Fault, now
from tests.chaos.scenario import SUPERSEDED_SHARE
from tests.support.waiting import until

KILL, KILL_CHILD, FREEZE = "kill", "kill of a child", "freeze"
DATABASE_CRASH, DATABASE_FREEZE, FAILOVER = "database crash", "database freeze", "failover"

PATIENCE = 300  # seconds for which the run may stand still
_MOST_UNPUBLISHED, _MOST_UNDELIVERED = 8, 20  # shares of the events; past either, the next fault waits
_LONGEST_WAIT_FOR_TRAFFIC = 1  # second
_MOST_MISHAPS = 10


def plan(count, chance, *, on_postgres):
    """The kinds of fault, in order. PostgreSQL's own are evenly spaced, with the failover in the middle."""
    kinds = chance.choices([KILL, KILL_CHILD, FREEZE], weights=[3, 3, 4], k=count)
    if on_postgres:
        for start, kind in [(10, DATABASE_CRASH), (35, DATABASE_FREEZE)]:
            for at in range(start, count, 60):
                kinds[at] = kind
        kinds[count // 2] = FAILOVER
    return kinds


class Faults:
    """The events are let out in as many shares as there are faults, and each fault strikes amid its share."""

    def __init__(self, evidence, fleet, postgres, publisher, receiver, upgrade, seed):
        self._evidence, self._fleet, self._postgres, self._upgrade = evidence, fleet, postgres, upgrade
        self._publisher, self._receiver, self._random = publisher, receiver, random.Random(seed)

    def inflict(self, count):
        """Yields after each. A fault that goes wrong is left out, but a run that stands still raises."""
        share = self._evidence.events / count
        for done, kind in enumerate(plan(count, self._random, on_postgres=bool(self._postgres))):
            until(lambda done=done: self._has_kept_up(share, done), "the processes to keep up", timeout=PATIENCE)
            self._publisher.allow(self._evidence.events * (done + 1) / count)
            self._await_traffic(share * self._random.uniform(0.05, 0.5))
            self._upgrade.keep_up(done / count)
            nodes = until(self._fleet.spare, "the processes to start", timeout=PATIENCE)
            try:
                self._evidence.faults.append(self._strike(kind, nodes))
            except Exception:
                if len(self._evidence.mishaps) >= _MOST_MISHAPS:
                    raise
                self._evidence.note_mishap()
            yield

    def _has_kept_up(self, share, done):
        evidence, published = self._evidence, len(self._evidence.acknowledged)
        ended = len(self._receiver.accepted) + len(evidence.cancelled) + published * SUPERSEDED_SHARE
        unpublished, undelivered = done - published / share, done - ended / share
        return self._fleet.spare() and unpublished <= _MOST_UNPUBLISHED and undelivered <= _MOST_UNDELIVERED

    def _await_traffic(self, requests):
        """It gives up soon, because a hold or an earlier fault may be keeping all requests back."""
        mark, give_up_at = len(self._evidence.requests) + requests, time.monotonic() + _LONGEST_WAIT_FOR_TRAFFIC
        until(lambda: len(self._evidence.requests) >= mark or time.monotonic() > give_up_at)

    def _strike(self, kind, nodes):
        parents = [node for node in nodes if node.children()] if kind == KILL_CHILD else []
        node, since = self._random.choice(parents or nodes), now()
        if kind == KILL_CHILD and (children := node.children()):
            node.kill_child(self._random.choice(children))
            return Fault(kind=kind, target=node.name, since=since, until=now())
        if kind in (KILL, KILL_CHILD):
            node.kill()
            return Fault(kind=KILL, target=node.name, since=since, until=now())
        if kind == FREEZE:
            # A quarter are long: near or past the 5 s for which a lock is kept, and the 6 s of a lease.
            seconds = self._random.uniform(4, 9) if self._random.random() < 0.25 else self._random.uniform(0.1, 2)
            node.freeze(seconds)
            return Fault(kind=kind, target=node.name, since=since, until=now() + round(seconds * 1000))
        if kind == DATABASE_CRASH:
            self._postgres.crash(self._random.uniform(0, 3))
        elif kind == DATABASE_FREEZE:
            self._postgres.freeze(self._random.uniform(1, 9))
        else:
            self._postgres.fail_over()
        return Fault(kind=kind, target="postgres", since=since, until=now())
