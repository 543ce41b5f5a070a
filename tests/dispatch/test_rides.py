"""A worker in the publisher's process claims light work in the publisher's transaction."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from hookline.errors import Unavailable
from hookline.worker import Worker, dispatcher
from tests.dispatch.puppet import NOWHERE
from tests.support.rig import policy
from tests.support.waiting import until


@pytest.fixture(autouse=True)
def beside_the_worker(one, monkeypatch):
    monkeypatch.setattr(dispatcher, "LINGER", 600)
    with one.riding():
        yield


def test_a_publish_starts_its_attempt_and_records_the_success_before(rig, one):
    rig.webhook(NOWHERE, maxConcurrency=1)
    first = rig.publish()
    assert [attempt.outcome for attempt in rig.delivery(first).attempts] == [None]
    one.answer_all(200)
    assert one.dispatcher.step() != 0
    assert rig.delivery(first).status == "delivering"
    second = rig.publish()
    assert (rig.delivery(first).status, rig.delivery(second).status) == ("delivered", "delivering")
    assert [claim.event_id for claim in one.started] == [first.id, second.id]


def test_a_success_is_recorded_when_no_publish_follows(rig, one, monkeypatch):
    monkeypatch.setattr(dispatcher, "LINGER", 0)
    rig.webhook(NOWHERE)
    event = rig.publish()
    one.answer_all(200)
    one.dispatcher.step()
    assert rig.delivery(event).status == "delivered"


def test_a_failure_does_not_linger(rig, one):
    rig.webhook(NOWHERE)
    event = rig.publish()
    one.answer_all(500)
    one.dispatcher.step()
    assert rig.delivery(event).status == "retrying"


@pytest.mark.parametrize("limit", [{"maxConcurrency": 1}, {"ordered": True}], ids=str)
def test_a_success_that_another_delivery_waits_for_does_not_linger(rig, one, limit):
    rig.webhook(NOWHERE, **limit)
    events = [rig.publish(), rig.publish()]
    assert len(one.flying) == 1
    one.answer_all(200)
    one.dispatcher.step()
    assert [claim.event_id for claim in one.started] == [event.id for event in events]


def test_a_retry_starts_on_time_amid_rides(rig, one):
    rig.webhook(NOWHERE, policy(1000))
    failing = rig.publish()
    one.answer_all(500)
    rig.publish()
    rig.clock.advance(1000)
    one.dispatcher._lookout.hurry()
    one.dispatcher.step()
    assert (one.started[-1].event_id, one.started[-1].number) == (failing.id, 2)


def test_heavy_work_is_left_to_the_loop(rig, one):
    rig.webhook(NOWHERE, maxConcurrency=100)
    rig.publish_many(dispatcher.LIGHT)
    assert not one.started
    assert len(one.turn()) == dispatcher.LIGHT


def test_a_stopping_worker_takes_no_ride(rig, one):
    rig.webhook(NOWHERE)
    one.dispatcher.draining = True
    assert rig.delivery(rig.publish()).status == "pending"
    assert one.dispatcher.idle


def test_a_publish_that_is_rolled_back_sends_nothing_and_loses_no_result(rig, one):
    rig.webhook(NOWHERE)
    first = rig.publish()
    one.answer_all(200)
    write = rig.core.database.write

    @contextmanager
    def failing():
        with write() as tx:
            yield tx
            raise Unavailable("gone")

    with patch.object(rig.core.database, "write", failing), pytest.raises(Unavailable):
        rig.publish()
    assert not one.turn()
    assert [(each.event_id, each.status) for each in rig.log()] == [(first.id, "delivered")]


def test_a_fault_in_dispatch_fails_one_publish_at_most_and_then_stops_the_loop(rig, one, monkeypatch):
    rig.webhook(NOWHERE)
    monkeypatch.setattr(dispatcher, "run_round", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        rig.publish()
    assert rig.delivery(rig.publish()).status == "pending"
    with pytest.raises(ZeroDivisionError):
        one.turn()


def test_a_running_worker_rides(make_rig, receiver):
    rig = make_rig()
    rig.webhook(receiver.endpoint(200))
    with Worker(rig.core):
        until(lambda: rig.core.database._riders, "the worker to listen")
        event = rig.publish()
        assert rig.delivery(event).attempts
    assert rig.delivery(event).status == "delivered"
