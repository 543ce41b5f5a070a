"""A burst over TLS shares connections where the endpoint is quick, and gets all that it needs where it is slow."""

import asyncio

import pytest

from hookline.transport import line
from tests.support.receiver import Gate, hang
from tests.transport.sender import request


def burst(sender, url, count, **options):
    async def all_at_once():
        return await asyncio.gather(*(sender.client.post(request(url, **options)) for _ in range(count)))

    return sender.run(all_at_once())


@pytest.fixture(autouse=True)
def narrow(monkeypatch):
    monkeypatch.setattr(line, "AT_ONCE", 2)


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(line, "PATIENCE_SECONDS", 3600)


def test_a_quick_endpoint_takes_a_burst_on_few_connections(sender, secure, patient):
    results = burst(sender, secure.endpoint().url, 40).result(30)
    assert [result.status for result in results] == [200] * 40
    assert secure.accepted == 2


def test_a_slow_endpoint_gets_every_request_at_once(sender, secure):
    gate = Gate()
    answers = burst(sender, secure.endpoint(gate).url, 9)
    gate.wait(9)
    gate.release()
    assert [result.status for result in answers.result(30)] == [200] * 9


def test_a_request_with_little_time_does_not_wait(sender, secure, patient):
    burst(sender, secure.endpoint(hang).url, 2)
    assert sender.post(secure.endpoint().url, timeout_ms=1999).status == 200


def test_closing_ends_those_that_wait_without_sending_them(sender, secure, patient):
    endpoint = secure.endpoint(hang)
    answers = burst(sender, endpoint.url, 5)
    endpoint.wait(2)
    sender.run(sender.client.close()).result(30)
    assert [result.connected for result in answers.result(30)] == [True, True, False, False, False]
