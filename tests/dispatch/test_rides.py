"""A worker in the server's process claims light work in the transaction that publishes it."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from hookline.domain.ledger import LEASE_MARGIN_MS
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


def test_a_ride_leaves_an_ended_lease_to_the_loop(rig, one, other):
    rig.webhook(NOWHERE, policy(timeoutMs=1000))
    with patch.object(rig.core.database, "_riders", []):
        abandoned = rig.publish()
    assert other.turn()
    rig.clock.advance(1000 + LEASE_MARGIN_MS)
    rig.publish()
    assert [attempt.outcome for attempt in rig.delivery(abandoned).attempts] == [None]
    assert rig.delivery(rig.publish()).status == "pending"  # or a steady stream of rides would put it off for ever
    one.turn()
    assert [attempt.outcome for attempt in rig.delivery(abandoned).attempts] == ["unknown", None]


def test_a_ride_leaves_logs_and_metrics_to_the_loop(rig, one):
    rig.webhook(NOWHERE)
    rig.publish()
    one.answer_all(200)
    with patch.object(rig.core.telemetry, "record") as record:
        rig.publish()
        assert not record.called
        one.dispatcher.step()
    assert [len(call.args[0]) for call in record.call_args_list] == [0, 1]


def test_the_server_offers_rides_to_a_running_worker(make_rig, make_server, receiver):
    rig = make_rig()
    rig.webhook(receiver.endpoint(200))
    with Worker(rig.core), make_server(rig).client() as api:
        until(lambda: rig.core.database._riders, "the worker to listen")
        with patch.object(dispatcher.Dispatcher, "step", return_value=0.01):
            (delivery,) = api.post("/v1/events", json={"type": "thing.changed", "data": {}}).json()["deliveries"]
            assert rig.delivery(delivery["id"]).status == "delivering"
    assert rig.delivery(delivery["id"]).status == "delivered"
