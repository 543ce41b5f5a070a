"""Two workers on the real store, with publishes, batches, results, crashes, edits, holds, cancels and clock jumps.

Some events wait, and webhooks get new URLs, prove them, and expire. Successes linger. On SQLite, rounds of any size are
optimistic, and other transactions commit in the middle of them.

HOOKLINE_TEST_SIMULATIONS sets the number of runs, and HOOKLINE_TEST_SEED picks other ones.
"""

import itertools
import os
from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from itertools import groupby, product
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from sqlalchemy import delete

from hookline.dispatch import dispatcher
from hookline.domain.events.waiting import Debounce
from hookline.domain.time import DAY, instant, rfc3339
from hookline.errors import Conflict, NotFound, RateLimited, Unavailable
from hookline.models.deliveries.deliveries import Recover, Replay
from hookline.models.incidents import EventConditions, HoldChange, RetryNow
from hookline.models.webhooks.verification import Verification
from hookline.operations.deliveries.recovery import recover, replay
from hookline.operations.incidents import retry_now
from hookline.operations.incidents.cancel import cancel_events
from hookline.operations.incidents.holds import put_hold
from hookline.operations.publishing.release import read_due, release
from hookline.operations.webhooks.expiry import disable_expired
from hookline.operations.webhooks.verification import finish_try, start_try, verify_webhook
from hookline.store.schema import tables
from tests.dispatch import invariants
from tests.dispatch.invariants import Snapshot
from tests.dispatch.puppet import NOWHERE, Puppet, settle
from tests.operations.helpers import put_workspace
from tests.support.rig import policy

RUNS = int(os.environ.get("HOOKLINE_TEST_SIMULATIONS", 6))
SEED = int(os.environ.get("HOOKLINE_TEST_SEED", 1))
START = 1_800_000_000_000

either = st.integers(0, 1)
LEVELS = ("webhook", "workspace", "installation")
anyone = st.integers(0, 30)
statuses = st.sampled_from([500, 200, 503, "timeout", "sender_error", 401, 429, 500, 410, 422, 422])
LIMITS = {
    "maxConcurrency": st.sampled_from([3, 1, 20]),
    "rateLimitPerSecond": st.sampled_from([None, None, 0.5, 3]),
    "ordered": st.booleans(),
    "batch": st.sampled_from([{"maxEvents": 4}, None, {"maxEvents": 3, "maxWaitMs": 2000}, None, {"maxBytes": 300}]),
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
# What can commit during a round of one worker, as a function of the world, a webhook and the other worker.
MEANWHILE = {
    "publish": lambda world, hook, other: world.publish(hook, ["a", None]),
    "release": lambda world, hook, other: world.release_due_events(0, None),
    "round": lambda world, hook, other: world.workers[other].turn(),
    "hold": lambda world, hook, other: world.hold(hook, "workspace", held=True),
    "order": lambda world, hook, other: world.edit(hook, {"ordered": True}),
    "limit": lambda world, hook, other: world.limit_workspace(hook, 1),
    "cancel": lambda world, hook, other: world.cancel([0, -1], only_open=True),
    "disable": lambda world, hook, other: world.disable(hook, stays_off=False),
    "replay": lambda world, hook, other: world.replay(0),
}


class World(RuleBasedStateMachine):
    def __init__(self, rig, monkeypatch, interrupted):
        super().__init__()
        self.interrupted = interrupted  # counts what has committed during optimistic rounds
        steady = SimpleNamespace(monotonic=lambda: self.latest / 1000)
        for module in ("dispatch.dispatcher", "dispatch.results", "store.engine.optimistic"):
            monkeypatch.setattr(f"hookline.{module}.time", steady)
        self.rig, self.core, self.clock = rig, rig.core, rig.clock
        with self.core.database.write() as tx:
            for table in tables.metadata.sorted_tables:
                if table is not tables.meta:
                    tx.execute(delete(table))
        self.clock.set(START)
        self.latest = START
        self.workers = [self.new_worker(0), self.new_worker(1)]
        self.acknowledged = {}  # delivery id → webhook
        self.retried_now, self.numbers = set(), itertools.count()
        self.ghosts = []  # the claims of requests that were answered already, or whose worker is gone
        self.starts = defaultdict(list)  # by lane, since its limits changed or the clock stepped back
        self.seen = Snapshot(self.core.database)

    def new_worker(self, number):
        return Puppet(self.core, capacity=(200, 6)[number], watch=self.watch, linger=dispatcher.LINGER)

    def watch(self, claims):
        now = Snapshot(self.core.database)
        for _, (claim, *others) in groupby(
            claims, lambda each: now.entries[each.delivery_id].batch or each.delivery_id
        ):
            invariants.may_start(now, [claim, *others])
            lane = now.lanes[claim.lane_id]
            assert claim.started_at >= lane.resume_at
            assert lane.window is None or len(now.in_flight(claim.lane_id)) <= lane.window
            starts = self.starts[claim.lane_id]
            starts.append(claim.started_at)
            if rate := now.flow(claim.lane_id).rate_per_second:
                for count, since in enumerate(reversed(starts), 1):
                    assert count <= max(rate, 1) + rate * (claim.started_at - since) / 1000 + 1e-6

    @initialize(limits=st.tuples(*[st.fixed_dictionaries(LIMITS)] * 2))
    def register(self, limits):
        self.hooks = [self.rig.webhook(NOWHERE, workspace=f"w{n}", **each) for n, each in enumerate(limits)]
        for number in (0, 1):
            self.prove(number, None)
            self.publish(number, ["a", "b", "a", None])
            self.publish_later(number, 1000, ["a", "a", None])

    @rule(
        hook=either, ms=st.sampled_from([1, 1000, 5000]), keys=st.lists(st.sampled_from(["a", "b", None]), max_size=3)
    )
    def publish_later(self, hook, ms, keys):
        for key in keys:
            wait = {"debounce": Debounce(key=key, wait_ms=ms)} if key else {"deliver_at": instant(self.clock() + ms)}
            assert not self.rig.publish(workspace=self.hooks[hook].workspace, ordering_key="a", **wait).deliveries

    @rule(ms=st.sampled_from([0, 1000]), cancelled=st.none() | anyone)
    def release_due_events(self, ms, cancelled):
        """A cancel may come between the reading of the due events and their release."""
        self.jump(ms, None)
        before, hooks = Snapshot(self.core.database), {hook.workspace: hook for hook in self.hooks}
        due, expected = (
            read_due(self.core, list(hooks)),
            {k for k, row in before.waiting.items() if row.due_at <= self.clock()},
        )
        if cancelled is not None and before.waiting:
            expected.discard(key := sorted(before.waiting)[cancelled % len(before.waiting)])
            workspace, event_id = key.split("/")
            assert self.rig.call(cancel_events, EventConditions(ids=[event_id]), workspace=workspace).count == 1
        assert release(self.core, due) == (len(expected), [])
        made = [row for row in Snapshot(self.core.database).deliveries.values() if row.id not in self.acknowledged]
        wanted = [key for key in expected if not before.webhooks[hooks[key.split("/")[0]].id].off_reason]
        assert sorted(row.event_key for row in made) == sorted(wanted)
        self.acknowledged |= {row.id: hooks[row.workspace] for row in made}

    @rule(hook=either, ms=st.sampled_from([0, 3000]), fault=st.sampled_from([None, None, None, "a wrong answer"]))
    def change_url(self, hook, ms, fault):
        self.rig.change(self.hooks[hook], url=f"{NOWHERE}?{next(self.numbers)}")
        self.jump(ms, 0)
        self.prove(hook, fault)

    def prove(self, hook, fault):
        """The challenge is made, and not sent."""
        with suppress(RateLimited):
            with self.core.database.write() as tx:
                started = start_try(self.core, tx, self.hooks[hook].id)
            finish_try(self.core, self.rig.caller.within(self.hooks[hook].workspace), started, fault)

    @rule(hook=either, keys=st.lists(st.sampled_from(["a", "b", None]), min_size=1, max_size=4))
    def publish(self, hook, keys):
        for key in keys:
            event = self.rig.publish(workspace=self.hooks[hook].workspace, ordering_key=key)
            self.acknowledged |= {delivery.id: self.hooks[hook] for delivery in event.deliveries}

    @rule(hook=either, worker=either)
    def expire(self, hook, worker):
        self.rig.change(self.hooks[hook], expiresAt=rfc3339(self.clock() + 1))
        self.jump(1, worker)
        disable_expired(self.core)
        assert self.rig.reread(self.hooks[hook]).disabled
        self.rig.change(self.hooks[hook], expiresAt=None, disabled=False)
        self.starts[self.hooks[hook].id].clear()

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
                self.ghosts.append(puppet.members(puppet.flying[which % len(puppet.flying)]))
                puppet.answer(self.ghosts[-1][0], status, {503: 3, 429: 1}.get(status))
        if written:
            self.turn(worker)

    @rule(worker=either, hook=either, kind=st.sampled_from(list(MEANWHILE)), limited=st.booleans())
    def succeed_while_others_write(self, worker, hook, kind, limited):
        """Rounds that have successes to settle and new events to claim are overtaken by other transactions."""
        puppet, run_round = self.workers[worker], dispatcher.run_round
        if not limited:  # most limits make a round take the lock, or leave it nothing to claim
            self.edit(hook, {"ordered": False, "maxConcurrency": 20, "rateLimitPerSecond": None, "batch": None})
            self.limit_workspace(hook, None)
            for level in LEVELS:
                self.hold(hook, level, held=False)

        def overtaken(core, tx, **options):
            report = run_round(core, tx, **options)
            if tx.is_optimistic and to_do:
                self.interrupted[meanwhile := to_do.pop()] += 1
                MEANWHILE[meanwhile](self, hook, 1 - worker)
            return report

        for each in ("publish", "round", kind):
            to_do = [each]
            self.publish(hook, [None])
            puppet.answer_all(200)
            puppet.dispatcher.wake()
            with patch.object(dispatcher, "run_round", overtaken):
                puppet.dispatcher.step()
            self.guarantees()

    @rule(worker=either, outlast=st.booleans())
    def crash(self, worker, outlast):
        self.ghosts += map(self.workers[worker].members, self.workers[worker].flying)
        self.workers[worker] = self.new_worker(worker)
        if outlast:
            self.jump(5000, worker)

    @rule(worker=either, committed=st.booleans())
    def lose_the_database_and_restart(self, worker, committed):
        """At a commit, of which the worker cannot know whether it went through."""
        write = self.core.database.write

        @contextmanager
        def failing(**options):
            with write(**options) as tx:
                yield tx
                if not committed:
                    raise Unavailable("gone")
            raise Unavailable("gone")

        with patch.object(self.core.database, "write", failing), suppress(Unavailable):
            self.workers[worker].turn()
        self.workers[worker].turn()
        self.crash(worker, outlast=False)  # or its grace after the outage would keep leases from ending

    @rule(status=statuses)
    def send_stale_results(self, status):
        for claim, *others in self.ghosts[-4:]:
            current = self.seen.attempts[claim.delivery_id][claim.number - 1].outcome is None
            assert settle(self.core, claim, status, others) == current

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

    @contextmanager
    def making_repeats_due(self):
        """A replay or recovery cuts short the wait of an earlier one of the same event, and so that of its batch."""
        before = Snapshot(self.core.database).entries
        yield
        now = Snapshot(self.core.database)
        moved = [row for row in now.entries.values() if row.id in before and row.due_at < before[row.id].due_at]
        requests = {row.batch or row.id for row in moved if now.deliveries[row.id].trigger != "event"}
        self.retried_now |= {(row.id, row.attempts + 1) for row in before.values() if (row.batch or row.id) in requests}

    @rule(which=anyone)
    def replay(self, which):
        delivery_id, hook = list(self.acknowledged.items())[which % len(self.acknowledged)]
        with suppress(Conflict, NotFound), self.making_repeats_due():
            again = self.rig.call(replay, hook.id, delivery_id, Replay(), workspace=hook.workspace)
            self.acknowledged[again.id] = hook

    @rule(hook=either)
    def recover(self, hook):
        hook = self.hooks[hook]
        with suppress(Conflict), self.making_repeats_due():
            count = self.rig.call(recover, hook.id, Recover(since=instant(0)), workspace=hook.workspace).count
            made = Snapshot(self.core.database).deliveries.keys() - self.acknowledged.keys()
            assert len(made) == count
            self.acknowledged |= dict.fromkeys(made, hook)

    @rule(which=st.lists(anyone, min_size=1, max_size=3), only_open=st.booleans())
    def cancel(self, which, only_open):
        candidates = list((only_open and self.seen.entries) or self.seen.deliveries)
        for number in which:
            workspace, event_id = self.seen.deliveries[candidates[number % len(candidates)]].event_key.split("/")
            self.rig.call(cancel_events, EventConditions(ids=[event_id]), workspace=workspace)

    @rule(hook=either, level=st.sampled_from(LEVELS), ms=st.sampled_from([0, 3000, 7500, 30_000]), turn=st.booleans())
    def hold_for_a_while(self, hook, level, ms, turn):
        """The times end before, at and after the policies' deadlines, which a worker may or may not have seen."""
        self.hold(hook, level, held=True)
        self.jump(ms, 0 if turn else None)
        self.hold(hook, level, held=False)

    @rule(hook=either, level=st.sampled_from(LEVELS), held=st.booleans())
    def hold(self, hook, level, held):
        if level == "webhook":
            self.rig.change(self.hooks[hook], held=held)
        elif level == "workspace":
            put_workspace(self.rig, self.hooks[hook].workspace, held=held)
        else:
            self.rig.call(put_hold, HoldChange(held=held))

    @rule(hook=either, most=st.sampled_from([1, 2, None]))
    def limit_workspace(self, hook, most):
        put_workspace(self.rig, self.hooks[hook].workspace, maxConcurrency=most)

    @rule(which=anyone, level=st.sampled_from(["delivery", "webhook", "installation"]))
    def retry_now(self, which, level):
        if not (retries := [row for row in self.seen.entries.values() if row.state == "retry"]):
            return
        chosen = retries[which % len(retries)]
        hook = self.acknowledged[chosen.id]
        if level == "delivery":
            retries = [row for row in retries if (row.batch or row.id) == (chosen.batch or chosen.id)]
            self.rig.call(retry_now.retry_delivery_now, chosen.id, workspace=hook.workspace)
        elif level == "webhook":
            retries = [row for row in retries if row.lane_id == hook.id]
            answer = self.rig.call(retry_now.retry_webhook_now, hook.id, RetryNow(), workspace=hook.workspace)
            assert answer.count == len(retries)
        else:
            assert self.rig.call(retry_now.retry_all_now, RetryNow()).count == len(retries)
        self.retried_now |= {(row.id, row.attempts + 1) for row in retries}

    @rule(ms=st.sampled_from([1000, 1, 499, 999, 2000, 3000, 5000, 30_000, -1, -3000]), worker=st.none() | either)
    def jump(self, ms, worker):
        self.clock.advance(ms)
        self.latest = max(self.latest, self.clock())
        if ms < 0:
            self.starts.clear()
        if worker is not None:
            self.turn(worker)

    @invariant()
    def guarantees(self):
        now = Snapshot(self.core.database)
        # A recovery deletes earlier repeats that ended before any attempt.
        for row in self.seen.deliveries.values():
            if row.trigger != "event" and row.reason and not row.attempt_count:
                now.deliveries.setdefault(row.id, row)
        invariants.nothing_is_lost(now, self.acknowledged.keys())
        invariants.waiting_events_are_in_step(now)
        invariants.history_stands(self.seen, now)
        invariants.cancelled_events_are_stopped(now)
        invariants.attempts_keep_the_policy(now, self.retried_now)
        invariants.no_wake_up_is_lost(now, self.latest)
        invariants.usage_is_the_ledgers_sum(now)
        self.seen = now

    def teardown(self):
        """Everything ends, though both workers are gone for good and a third knows only the wakeups."""
        for hook, level in product((0, 1), LEVELS):
            self.hold(hook, level, held=False)
        for hook in self.hooks:
            self.rig.call(verify_webhook, hook.id, Verification(waive=True), workspace=hook.workspace)
        self.jump(60_000, None)
        self.release_due_events(0, None)
        self.new_worker(0).run(DAY, 200 if len(self.acknowledged) % 2 else 500)
        self.latest = self.clock()
        self.guarantees()
        assert not (self.seen.entries or self.seen.waiting)
        assert not any(self.seen.wakeups.values())


@pytest.mark.timeout(120 + 10 * RUNS)
def test_the_guarantees_hold_in_any_order_of_events(make_rig, monkeypatch):
    rig, interrupted = make_rig(verify_endpoints=True), Counter()
    monkeypatch.setattr("hookline.dispatch.round.SMALLEST_OPTIMISTIC_ROUND", 1)
    run_state_machine_as_test(
        seed(SEED)(lambda: World(rig, monkeypatch, interrupted)),
        settings=settings(
            max_examples=RUNS,
            stateful_step_count=60,
            deadline=None,
            database=None,
            phases=[Phase.generate],  # shrinking would outlast the timeout, and hide the failure
            suppress_health_check=list(HealthCheck),
            report_multiple_bugs=False,
        ),
    )
    assert interrupted["publish"] or rig.core.database.backend.locks_rows
