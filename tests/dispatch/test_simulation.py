"""Two workers on the real store, with publishes, results, crashes, edits and clock jumps in any order.

HOOKLINE_TEST_SIMULATIONS sets the number of runs, and HOOKLINE_TEST_SEED picks other ones.
"""

import os
from collections import defaultdict
from contextlib import contextmanager, suppress
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from sqlalchemy import delete

from hookline.domain.time import DAY
from hookline.errors import Conflict, Unavailable
from hookline.models.deliveries import Replay
from hookline.operations.recovery import replay
from hookline.store import schema
from tests.dispatch import invariants
from tests.dispatch.invariants import Snapshot
from tests.dispatch.puppet import NOWHERE, Puppet, settle
from tests.support.rig import policy

RUNS = int(os.environ.get("HOOKLINE_TEST_SIMULATIONS", 6))
SEED = int(os.environ.get("HOOKLINE_TEST_SEED", 1))
START = 1_800_000_000_000

either = st.integers(0, 1)
anyone = st.integers(0, 30)
statuses = st.sampled_from([500, 200, 503, "timeout", "sender_error", 401, 429, 500, 410])
LIMITS = {
    "maxConcurrency": st.sampled_from([3, 1, 20]),
    "rateLimitPerSecond": st.sampled_from([None, None, 0.5, 3]),
    "ordered": st.booleans(),
    "circuitBreaker": st.booleans(),
    "retryPolicy": st.sampled_from(
        [
            policy(1000, 2000, 1000, timeoutMs=1000),
            policy(0, maxAttempts=8, timeoutMs=500, maxElapsedMs=8000, maxRetryAfterMs=2000),
            policy(500, 3000, timeoutMs=1000, jitter=1, maxElapsedMs=20_000, pauseOnGone=True),
            policy(timeoutMs=1000),
        ]
    ),
}


class World(RuleBasedStateMachine):
    def __init__(self, rig):
        super().__init__()
        self.rig, self.core, self.clock = rig, rig.core, rig.clock
        with self.core.database.write() as tx:
            for table in schema.metadata.sorted_tables:
                if table is not schema.meta:
                    tx.execute(delete(table))
        self.clock.set(START)
        self.latest = START
        self.workers = [self.new_worker(0), self.new_worker(1)]
        self.acknowledged = {}  # delivery id → webhook
        self.ghosts = []  # claims that were answered already, or whose worker is gone
        self.starts = defaultdict(list)  # by lane, since its limits changed or the clock stepped back
        self.seen = Snapshot(self.core.database)

    def new_worker(self, number):
        return Puppet(self.core, capacity=(200, 6)[number], watch=self.watch)

    def watch(self, claims):
        now = Snapshot(self.core.database)
        for claim in claims:
            invariants.may_start(now, claim)
            lane = now.lanes[claim.lane_id]
            assert claim.started_at >= lane.resume_at
            assert lane.window is None or len(now.in_state(claim.lane_id, "leased")) <= lane.window
            starts = self.starts[claim.lane_id]
            starts.append(claim.started_at)
            if rate := now.flow(claim.lane_id).rate_per_second:
                for count, since in enumerate(reversed(starts), 1):
                    assert count <= max(rate, 1) + rate * (claim.started_at - since) / 1000 + 1e-6

    @initialize(limits=st.tuples(*[st.fixed_dictionaries(LIMITS)] * 2))
    def register(self, limits):
        self.hooks = [self.rig.webhook(NOWHERE, workspace=f"w{n}", **each) for n, each in enumerate(limits)]
        for number in (0, 1):
            self.publish(number, ["a", "b", "a", None])

    @rule(hook=either, keys=st.lists(st.sampled_from(["a", "b", None]), min_size=1, max_size=4))
    def publish(self, hook, keys):
        for key in keys:
            event = self.rig.publish(workspace=self.hooks[hook].workspace, ordering_key=key)
            self.acknowledged |= {delivery.id: self.hooks[hook] for delivery in event.deliveries}

    @rule(worker=either)
    def turn(self, worker):
        self.workers[worker].turn()
        entries = Snapshot(self.core.database).entries.values()
        assert not [row for row in entries if row.state == "retry" and row.expires_at < self.clock()]

    @rule(worker=either, answers=st.lists(st.tuples(anyone, statuses), min_size=1, max_size=5), written=st.booleans())
    def answer(self, worker, answers, written):
        puppet = self.workers[worker]
        if not puppet.flying:
            self.turn(worker)
        for which, status in answers:
            if puppet.flying:
                self.ghosts.append(puppet.flying[which % len(puppet.flying)])
                puppet.answer(self.ghosts[-1], status, {503: 3, 429: 1}.get(status))
        if written:
            self.turn(worker)

    @rule(worker=either, outlast=st.booleans())
    def crash(self, worker, outlast):
        self.ghosts += self.workers[worker].flying
        self.workers[worker] = self.new_worker(worker)
        if outlast:
            self.jump(5000, worker)

    @rule(worker=either, committed=st.booleans())
    def lose_the_database_and_restart(self, worker, committed):
        """At a commit, of which the worker cannot know whether it went through."""
        write = self.core.database.write

        @contextmanager
        def failing():
            with write() as tx:
                yield tx
                if not committed:
                    raise Unavailable("gone")
            raise Unavailable("gone")

        with patch.object(self.core.database, "write", failing), suppress(Unavailable):
            self.workers[worker].turn()
        self.workers[worker].turn()
        self.crash(worker, outlast=False)  # its grace after an outage runs on the real clock

    @rule(status=statuses)
    def send_stale_results(self, status):
        for claim in self.ghosts[-4:]:
            current = self.seen.attempts[claim.delivery_id][claim.number - 1].outcome is None
            assert settle(self.core, claim, status) == current

    @rule(hook=either, change=st.one_of([st.fixed_dictionaries({name: each}) for name, each in LIMITS.items()]))
    def edit(self, hook, change):
        self.rig.change(self.hooks[hook], **change)
        if "rateLimitPerSecond" in change:
            self.starts[self.hooks[hook].id].clear()

    @rule(hook=either, stays_off=st.sampled_from([False, False, False, True]))
    def disable(self, hook, stays_off):
        self.rig.change(self.hooks[hook], disabled=True)
        self.rig.change(self.hooks[hook], disabled=stays_off)
        self.starts[self.hooks[hook].id].clear()

    @rule(which=anyone)
    def replay(self, which):
        delivery_id, hook = list(self.acknowledged.items())[which % len(self.acknowledged)]
        with suppress(Conflict):
            again = self.rig.call(replay, hook.id, delivery_id, Replay(), workspace=hook.workspace)
            self.acknowledged[again.id] = hook

    @rule(ms=st.sampled_from([1000, 1, 499, 999, 2000, 3000, 5000, 30_000, -1, -3000]), worker=st.none() | either)
    def jump(self, ms, worker):
        self.clock.advance(ms)
        self.latest = max(self.latest, self.clock())
        if ms < 0:
            self.starts.clear()
        if worker is not None:
            self.turn(worker)

    @invariant()
    def holds(self):
        now = Snapshot(self.core.database)
        invariants.nothing_is_lost(now, self.acknowledged.keys())
        invariants.history_stands(self.seen, now)
        invariants.attempts_keep_the_policy(now)
        invariants.no_wake_up_is_lost(now, self.latest)
        invariants.usage_is_the_ledgers_sum(now)
        self.seen = now

    def teardown(self):
        """Everything ends, though both workers are gone for good and a third knows only the wakeups."""
        self.new_worker(0).run(DAY, 200 if len(self.acknowledged) % 2 else 500)
        self.latest = self.clock()
        self.holds()
        assert not self.seen.entries
        assert not any(self.seen.wakeups.values())


@pytest.mark.timeout(120 + 10 * RUNS)
def test_the_guarantees_hold_in_any_order_of_events(rig):
    run_state_machine_as_test(
        seed(SEED)(lambda: World(rig)),
        settings=settings(
            max_examples=RUNS,
            stateful_step_count=40,
            deadline=None,
            database=None,
            phases=[Phase.generate],  # shrinking would outlast the timeout, and hide the failure
            suppress_health_check=list(HealthCheck),
            report_multiple_bugs=False,
        ),
    )
