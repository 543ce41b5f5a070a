"""On SQLite a large round reads and signs without the write lock. Others write meanwhile, and nothing goes wrong."""

import gc
import time
import weakref
from contextlib import closing
from unittest.mock import patch

import pytest

from hookline.dispatch import dispatcher
from hookline.interprocess.write_lock import WriteLock
from tests.dispatch.puppet import NOWHERE, Puppet

BACKLOG = 10


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def hook(rig):
    hook = rig.webhook(NOWHERE, maxConcurrency=100)
    rig.publish_many(BACKLOG)
    return hook


@pytest.fixture
def first_round(rig, hook, monkeypatch):
    """Runs a worker's first step, with `meanwhile` after its reads. Gives it, and which tries were optimistic."""

    def run(meanwhile):
        worker, tries, run_round = Puppet(rig.core), [], dispatcher.run_round

        def interrupted(core, tx, **options):
            report = run_round(core, tx, **options)
            tries.append(tx.is_optimistic)
            if tries == [True]:
                meanwhile()
            return report

        with monkeypatch.context() as patched:
            patched.setattr(dispatcher, "run_round", interrupted)
            worker.dispatcher.step()
        return worker, tries

    return run


def test_a_publish_does_not_wait_for_a_round_and_keeps_its_wake_up(rig, first_round):
    worker, tries = first_round(rig.publish)

    assert (tries, len(worker.started)) == ([True], BACKLOG)
    assert len(Puppet(rig.core).turn()) == 1


def test_a_round_is_repeated_after_a_change_to_its_webhook(rig, hook, first_round):
    worker, tries = first_round(lambda: rig.change(hook, maxConcurrency=3))

    assert (tries, len(worker.started)) == ([True, False], 3)


def test_a_round_starts_nothing_that_another_worker_claimed_meanwhile(rig, first_round):
    other = Puppet(rig.core)
    worker, _ = first_round(other.turn)

    assert (len(other.started), worker.started) == (BACKLOG, [])


def test_a_round_that_stalled_is_repeated_so_that_its_leases_are_whole(rig, first_round):
    later = patch("time.monotonic", side_effect=lambda now=time.monotonic: now() + 1)

    def stall():
        later.start()
        rig.clock.advance(1000)

    try:
        worker, tries = first_round(stall)
    finally:
        later.stop()

    assert tries == [True, False]
    assert {claim.started_at for claim in worker.started} == {rig.clock()}


def test_a_round_that_stalls_while_the_log_is_full_is_repeated_and_is_no_outage(rig, hook, monkeypatch):
    now, run_round = time.monotonic, dispatcher.run_round

    def stalled(core, tx, **options):
        monkeypatch.setattr(time, "monotonic", lambda: now() + 1)
        return run_round(core, tx, **options)

    monkeypatch.setattr(dispatcher, "run_round", stalled)
    worker = Puppet(rig.core)
    with closing(WriteLock.open(rig.core.database.backend.path)) as lock:
        lock.ask_reads_to_end(60)
        worker.dispatcher.step()

    assert len(worker.started) == BACKLOG


def test_a_round_that_is_repeated_is_freed_without_the_collector(rig, hook, monkeypatch):
    tries, run_round = [], dispatcher.run_round

    def overtaken(core, tx, **options):
        tries.append(weakref.ref(tx))
        if tx.is_optimistic:
            rig.change(hook, description="changed")
        return run_round(core, tx, **options)

    monkeypatch.setattr(dispatcher, "run_round", overtaken)
    gc.disable()
    try:
        Puppet(rig.core).dispatcher.step()
        assert [each() for each in tries] == [None, None]
    finally:
        gc.enable()


def test_a_round_takes_the_lock_while_a_change_may_be_committing(rig, hook, first_round):
    with closing(WriteLock.open(rig.core.database.backend.path)) as lock, pytest.raises(SystemExit), lock.changing():
        raise SystemExit  # as a process that is killed in its commit

    worker, tries = first_round(lambda: None)

    assert (tries, len(worker.started)) == ([False], BACKLOG)


def test_a_failure_has_a_round_of_its_own_and_the_other_lanes_stay_optimistic(rig, hook, monkeypatch):
    failing = rig.webhook(NOWHERE, eventTypes=["other"])
    rig.publish("other")
    worker, rounds, run_round = Puppet(rig.core), [], dispatcher.run_round
    for claim in worker.turn():
        worker.answer(claim, 500 if claim.lane_id == failing.id else 200)

    def recorded(core, tx, *, plan, **options):
        rounds.append((plan.lane_ids, tx.is_optimistic))
        return run_round(core, tx, plan, **options)

    monkeypatch.setattr(dispatcher, "run_round", recorded)
    worker.dispatcher.step()

    assert rounds == [([hook.id], True), ([failing.id], False)]
    assert (len(rig.log(status="delivered")), len(rig.log(status="retrying"))) == (BACKLOG + 1, 1)
