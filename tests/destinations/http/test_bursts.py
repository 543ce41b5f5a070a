"""A burst over TLS shares connections where the endpoint is quick, and gets all that it needs where it is slow."""

import asyncio
import math

import pytest

from hookline.destinations.http import client as http
from hookline.destinations.http import origin_queue
from tests.destinations.http.sender import request
from tests.support.receiver import Gate, hang


def burst(sender, url, count, **options):
    async def all_at_once():
        return await asyncio.gather(*(sender.client.post(request(url, **options)) for _ in range(count)))

    return sender.run(all_at_once())


@pytest.fixture(autouse=True)
def limit_of_two(monkeypatch):
    monkeypatch.setattr(origin_queue, "INITIAL_LIMIT", 2)


@pytest.fixture
def no_review(monkeypatch):
    monkeypatch.setattr(origin_queue, "REVIEW_SECONDS", 3600)


def test_a_quick_endpoint_takes_a_burst_on_few_connections(sender, secure, no_review):
    results = burst(sender, secure.endpoint().url, 40).result(30)
    assert [result.status for result in results] == [200] * 40
    assert secure.accepted == 2


def test_a_slow_endpoint_gets_every_request_at_once(sender, secure):
    gate = Gate()
    results = burst(sender, secure.endpoint(gate).url, 9)
    gate.wait(9)
    gate.release()
    assert [result.status for result in results.result(30)] == [200] * 9


@pytest.mark.parametrize(
    ("waited", "finished", "quickest", "busy", "widens"),
    [
        pytest.param(0.2, 64, 0.05, False, True, id="a far origin"),
        pytest.param(0.2, 0, math.inf, False, True, id="no answer"),
        pytest.param(0.2, 10, 0.002, False, True, id="an origin that has slowed down"),
        pytest.param(0.05, 0, math.inf, False, False, id="too soon to tell"),
        pytest.param(2.0, 300, 0.002, False, False, id="a quick origin"),
        pytest.param(0.2, 0, math.inf, True, False, id="busy with handshakes"),
        pytest.param(1.0, 0, 0.002, True, True, id="busy, and the origin hangs"),
    ],
)
def test_connections_are_added_when_the_origin_is_the_cause_of_the_wait(waited, finished, quickest, busy, widens):
    assert (
        origin_queue.needs_more_connections(32, 200, waited=waited, finished=finished, quickest=quickest, busy=busy)
        is widens
    )


def test_a_slow_endpoint_cannot_keep_a_request_queued_until_its_timeout(sender, secure, monkeypatch):
    monkeypatch.setattr(origin_queue, "needs_more_connections", lambda *_, **__: False)
    enter = origin_queue.OriginQueue.enter

    def enter_a_minute_ago(queue, key, request, now, **options):  # so it has waited for as long as it has left
        enter(queue, key, request, now - 60, **options)

    monkeypatch.setattr(origin_queue.OriginQueue, "enter", enter_a_minute_ago)
    endpoint = secure.endpoint(hang)
    burst(sender, endpoint.url, 3)
    endpoint.wait(3)


def test_a_request_with_little_time_does_not_wait(sender, secure, no_review, monkeypatch):
    monkeypatch.setattr(http, "MIN_TIMEOUT_TO_QUEUE_MS", 30_000)
    burst(sender, secure.endpoint(hang).url, 2)
    assert sender.post(secure.endpoint().url, timeout_ms=29_999).status == 200


def test_closing_ends_those_that_wait_without_sending_them(sender, secure, no_review):
    endpoint = secure.endpoint(hang)
    results = burst(sender, endpoint.url, 5)
    endpoint.wait(2)
    sender.run(sender.client.close()).result(30)
    assert [result.connected for result in results.result(30)] == [True, True, False, False, False]
