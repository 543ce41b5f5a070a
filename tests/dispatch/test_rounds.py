"""Which results and lanes a round takes up."""

import time
from unittest.mock import patch

import pytest

from hookline.dispatch import dispatcher, results
from tests.dispatch.invariants import Snapshot
from tests.dispatch.puppet import NOWHERE, Puppet
from tests.support.rig import policy

WAVE = 3 * results.SLOW_PER_ROUND


@pytest.fixture
def timed_out(rig):
    worker = Puppet(rig.core, capacity=2000)
    rig.webhook(NOWHERE, policy(), maxConcurrency=WAVE, eventTypes=["stuck"])
    rig.publish_many(WAVE, "stuck")
    assert len(worker.turn()) == WAVE
    worker.answer_all("timeout")
    return worker


def settled(rig):
    return len(rig.log(status="exhausted"))


def test_a_wave_of_timeouts_is_settled_a_few_at_a_time_between_other_work(rig, timed_out):
    rig.webhook(NOWHERE, eventTypes=["fine"])
    for rounds in (1, 2, 3):
        event = rig.publish("fine")
        timed_out.dispatcher.wake()
        timed_out.dispatcher.step()
        assert (settled(rig), timed_out.started[-1].event_id) == (rounds * results.SLOW_PER_ROUND, event.id)


def test_results_whose_leases_would_soon_end_are_settled_at_once(rig, timed_out):
    rig.clock.advance(results.LONGEST_WAIT_MS + 1)
    timed_out.dispatcher.step()
    assert settled(rig) == WAVE


def test_a_stopping_worker_settles_them_at_once(rig, timed_out):
    timed_out.dispatcher.drain()
    timed_out.dispatcher.step()
    assert (settled(rig), timed_out.dispatcher.idle) == (WAVE, True)


def test_lanes_that_are_done_get_no_further_round(rig, monkeypatch):
    monkeypatch.setattr(dispatcher, "ROUND_SLOTS", 2)
    worker = Puppet(rig.core)
    for _ in range(6):
        rig.webhook(NOWHERE)
    rig.publish()
    with patch.object(dispatcher, "run_round", wraps=dispatcher.run_round) as run_round:
        while worker.dispatcher.step() == 0:
            worker.answer_all(200)
    assert len(rig.log(status="delivered")) == 6
    assert run_round.call_count == 4  # three that claim, and one that settles the last


def test_a_lane_asks_for_no_more_slots_than_it_has_deliveries_waiting(rig):
    hook = rig.webhook(NOWHERE, maxConcurrency=20)
    rig.publish_many(3)
    with rig.core.database.write() as tx:
        assert [
            wakeup.size for wakeup in dispatcher.run_round(rig.core, tx, dispatcher.RoundPlan({hook.id: 1})).wakeups
        ] == [2]


def test_a_backlog_that_was_published_one_event_at_a_time_is_claimed_in_one_round(rig):
    rig.webhook(NOWHERE)
    for _ in range(5):
        rig.publish()
    worker = Puppet(rig.core)
    worker.dispatcher.step()
    assert len(worker.started) == 5


@pytest.fixture
def patient(rig):
    """A worker whose results may linger for longer than a test takes."""
    return Puppet(rig.core, linger=3600)


def delivered(rig):
    return len(rig.log(status="delivered"))


def test_a_success_that_nothing_waits_for_is_settled_when_its_lane_needs_the_room(rig, patient):
    rig.webhook(NOWHERE, eventTypes=["one"], maxConcurrency=5)
    rig.webhook(NOWHERE, eventTypes=["other"])
    for event_type, count, settled_so_far in [("one", 1, 0), ("other", 1, 0), ("one", 1, 0), ("one", 4, 2)]:
        rig.publish_many(count, event_type)
        assert len(patient.turn()) == count
        patient.run(0, 200)
        assert delivered(rig) == settled_so_far

    patient.dispatcher.drain()
    patient.dispatcher.step()
    assert (delivered(rig), patient.dispatcher.idle) == (7, True)


def test_results_that_linger_are_settled_together_when_the_oldest_is_due(rig, patient):
    rig.webhook(NOWHERE)
    rig.webhook(NOWHERE)
    rig.publish()
    first, second = patient.turn()
    patient.answer(first, 200)
    patient.turn()
    with patch("time.monotonic", return_value=time.monotonic() + 3601):
        patient.answer(second, 200)
        patient.dispatcher.step()
    assert delivered(rig) == 2


@pytest.mark.parametrize("fields", [{"ordered": True}, {"maxConcurrency": 1}])
def test_a_result_that_could_keep_a_delivery_back_does_not_linger(rig, patient, fields):
    rig.webhook(NOWHERE, **fields)
    rig.publish()
    patient.run(0, 200)
    assert delivered(rig) == 1


def test_a_failure_does_not_linger(rig, patient):
    rig.webhook(NOWHERE, policy())
    rig.publish()
    patient.run(0, 500)
    assert settled(rig) == 1


def test_a_success_that_lingers_does_not_undo_the_failures_that_came_after_it(rig, patient):
    hook = rig.webhook(NOWHERE, policy(60_000), maxConcurrency=20)
    rig.publish_many(6)
    patient.answer(patient.turn()[0], 200)
    patient.run(0, 500)
    patient.dispatcher.drain()
    patient.dispatcher.step()

    assert Snapshot(rig.core.database).lanes[hook.id].failures == 5


def test_no_result_lingers_in_front_of_a_backlog(rig, patient):
    rig.webhook(NOWHERE, maxConcurrency=2)
    rig.publish_many(6)
    patient.run(0, 200)
    assert delivered(rig) == 6
