from concurrent.futures import Future

import pytest

from hookline.destinations.http.client import HttpClient
from hookline.dispatch import dispatcher
from hookline.domain.delivery.ledger import LEASE_MARGIN_MS
from hookline.domain.time import HOUR, SECOND
from hookline.errors import Unavailable
from tests.dispatch.invariants import Snapshot
from tests.dispatch.puppet import NOWHERE, Puppet, settle
from tests.support.rig import policy
from tests.support.waiting import until

LEASE = SECOND + LEASE_MARGIN_MS
TWO_ATTEMPTS = policy(SECOND, timeoutMs=SECOND)


def outcomes(rig, event):
    return [attempt.outcome for attempt in rig.delivery(event).attempts]


def interrupt(rig, times):
    for _ in range(times):
        assert len(Puppet(rig.core).turn()) == 1
        rig.clock.advance(LEASE)


def test_four_interruptions_use_up_no_attempt(rig, one):
    hook = rig.webhook(NOWHERE, TWO_ATTEMPTS)
    event = rig.publish()
    interrupt(rig, 4)
    assert rig.reread(hook).failing_since is None
    one.run(HOUR, 500)
    assert outcomes(rig, event) == ["unknown"] * 4 + ["http_error"] * 2
    assert (rig.delivery(event).reason, rig.delivery(event).attempt_count) == ("retries_exhausted", 6)


def test_the_fifth_interruption_ends_the_delivery(rig, one):
    rig.webhook(NOWHERE, TWO_ATTEMPTS)
    event = rig.publish()
    interrupt(rig, 5)
    assert one.turn() == []
    assert outcomes(rig, event) == ["unknown"] * 5
    assert (rig.delivery(event).status, rig.delivery(event).reason) == ("exhausted", "interrupted")


@pytest.mark.parametrize("newer", [None, 500, 200, 401], ids=["in flight", "retrying", "delivered", "failed"])
def test_a_stale_result_changes_nothing(rig, one, other, newer, caplog):
    rig.webhook(NOWHERE, TWO_ATTEMPTS)
    rig.publish()
    one.turn()
    rig.clock.advance(LEASE)
    other.run(0, newer)
    before = vars(Snapshot(rig.core.database))

    one.answer_all(200)
    one.turn()

    assert vars(Snapshot(rig.core.database)) == before
    assert one.dispatcher.idle
    assert "after its claim had ended" in caplog.text


def test_a_result_written_twice_counts_once(rig, one):
    rig.webhook(NOWHERE, TWO_ATTEMPTS)
    rig.publish()
    (claim,) = one.turn()
    assert [settle(rig.core, claim, 500), settle(rig.core, claim, 500)] == [True, False]


def test_a_late_result_counts_while_nobody_has_taken_over(rig, one):
    rig.webhook(NOWHERE, TWO_ATTEMPTS)
    event = rig.publish()
    one.run(2 * LEASE)
    one.run(0, 200)
    assert outcomes(rig, event) == ["success"]


@pytest.mark.parametrize("refused", [True, False], ids=["refused", "kept waiting"])
def test_after_an_outage_others_get_a_moment_to_write_their_results(rig, one, other, monkeypatch, refused):
    rig.webhook(NOWHERE, TWO_ATTEMPTS)
    event = rig.publish()
    one.turn()
    rig.clock.advance(2 * LEASE)
    monkeypatch.setattr(dispatcher, "GRACE_AFTER_OUTAGE", 600)

    def away():
        raise Unavailable("away")

    if refused:
        with monkeypatch.context() as patch, pytest.raises(Unavailable):
            patch.setattr(other.core.database, "write", away)
            other.turn()
    else:
        monkeypatch.setattr(dispatcher, "WRITE_WAIT_THAT_IS_AN_OUTAGE", 0)
    assert other.turn() == []
    one.run(0, 200)
    assert outcomes(rig, event) == ["success"]


def test_a_lease_is_taken_over_once_the_moment_after_an_outage_has_passed(rig, one, other, monkeypatch):
    rig.webhook(NOWHERE, policy(timeoutMs=SECOND, maxElapsedMs=HOUR))
    rig.publish()
    one.turn()
    rig.clock.advance(LEASE)
    monkeypatch.setattr(dispatcher, "GRACE_AFTER_OUTAGE", 0)
    with monkeypatch.context() as patch:
        patch.setattr(dispatcher, "WRITE_WAIT_THAT_IS_AN_OUTAGE", 0)
        assert other.turn() == []
    other.run(SECOND)
    assert [claim.number for claim in other.flying] == [2]


def test_a_worker_that_stalls_after_claiming_does_not_send(rig, receiver):
    endpoint = receiver.endpoint()
    rig.webhook(endpoint, TWO_ATTEMPTS)
    event = rig.publish()
    sender, send = rig.hand.sender, rig.hand.sender.send

    def stall(requests):
        rig.clock.advance(LEASE)
        sender.send = send
        send(requests)

    sender.send = stall
    rig.pass_time(LEASE + 2 * SECOND)
    assert outcomes(rig, event) == ["sender_error", "success"]
    assert [request.headers["hookline-attempt"] for request in endpoint.requests] == ["2"]


@pytest.mark.parametrize("at_once", [True, False])
def test_a_fault_in_the_client_strands_no_claim(rig, monkeypatch, at_once):
    def post(self, request):
        if at_once:
            raise RuntimeError("a bug")
        answer = Future()
        answer.set_exception(RuntimeError("a bug"))
        return answer

    monkeypatch.setattr(HttpClient, "post", post)
    rig.webhook(NOWHERE)
    rig.publish_many(2)
    until(lambda: rig.hand.turn() or rig.hand.dispatcher.idle)
    assert [each.reason for each in rig.log()] == ["interrupted"] * 2


def test_a_draining_worker_records_what_is_in_flight_and_leaves_the_rest_to_another(rig, one, other):
    rig.webhook(NOWHERE, maxConcurrency=2)
    rig.publish_many(3)
    one.turn()
    one.dispatcher.drain()
    one.answer_all(200)
    assert (one.turn(), one.dispatcher.idle, len(rig.log(status="delivered"))) == ([], True, 2)
    assert len(other.turn()) == 1
