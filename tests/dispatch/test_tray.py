import pytest

from hookline.worker import tray
from tests.dispatch.puppet import NOWHERE, Puppet
from tests.support.rig import policy

WAVE = 3 * tray.FEW_SLOW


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
        timed_out.dispatcher.wake([])
        timed_out.dispatcher.step()
        assert (settled(rig), timed_out.started[-1].event_id) == (rounds * tray.FEW_SLOW, event.id)


def test_results_whose_leases_would_soon_end_are_settled_at_once(rig, timed_out):
    rig.clock.advance(tray.LONGEST_WAIT_MS + 1)
    timed_out.dispatcher.step()
    assert settled(rig) == WAVE


def test_a_stopping_worker_settles_them_at_once(rig, timed_out):
    timed_out.dispatcher.draining = True
    timed_out.dispatcher.step()
    assert (settled(rig), timed_out.dispatcher.idle) == (WAVE, True)
