"""Deadlines, and the life of a connection."""

import asyncio
import gc
import socket
import threading
import weakref

import pytest

from hookline.destinations.http import client, dial, origin_queue, pool
from tests.destinations.http.sender import LARGE, named, request
from tests.support.deadlines import time_up_now
from tests.support.receiver import Gate, Receiver, close, hang, raw, render, reset
from tests.support.waiting import free_port, until


def drip(sock, request):
    for byte in render(200, {"X-Filler": "a" * 10_000}):
        sock.sendall(bytes([byte]))
        threading.Event().wait(0.02)


@pytest.mark.parametrize("answer", [hang, drip])
def test_a_slow_answer_ends_at_the_timeout_and_frees_its_socket(sender, server, answer):
    endpoint = server.endpoint(200, answer, 200)
    sender.post(endpoint.url)
    future = sender.begin(endpoint.url)
    endpoint.wait(2)
    sender.time_up()
    result = future.result(30)
    assert (result.outcome, result.connected) == ("timeout", True)
    assert f"no answer from 127.0.0.1:{server.port} within 1 min" in result.error
    until(lambda: not server.open_connections, "the connection to be dropped")
    assert sender.post(endpoint.url).outcome == "success"


def test_a_request_that_is_never_read_ends_at_the_timeout(sender, server):
    gate = Gate()
    sender.post(server.endpoint().url)
    future = sender.begin(server.endpoint(gate, early=True).url, LARGE)
    gate.wait()
    sender.time_up()
    result = future.result(30)
    gate.release()
    assert (result.outcome, "did not read the request" in result.error) == ("timeout", True)


def test_a_stalled_handshake_ends_at_the_timeout_and_frees_its_socket(sender):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        future = sender.begin(f"https://127.0.0.1:{listener.getsockname()[1]}")
        with listener.accept()[0] as sock:
            sock.settimeout(15)
            sock.recv(1)
            sender.time_up()
            hang(sock, None)
    result = future.result(30)
    assert (result.outcome, result.connected, "TLS handshake" in result.error) == ("timeout", False, True)


def test_a_request_that_never_started_does_not_blame_the_endpoint(sender, secure, monkeypatch):
    monkeypatch.setattr(origin_queue, "INITIAL_LIMIT", 0)
    future = sender.begin(secure.url)
    sender.time_up()
    result = future.result(30)
    assert (result.outcome, result.connected, secure.accepted) == ("sender_error", False, 0)
    assert result.error.startswith("the sender was too busy to start the request")


def test_a_tiny_timeout_is_not_the_senders_fault(sender, plain):
    async def time_up_before_it_starts():
        future = sender.client.post(request(plain.url, timeout_ms=1))
        time_up_now(sender.client)
        return await future

    assert sender.run(time_up_before_it_starts()).result(30).outcome == "timeout"


def test_a_refused_connection_sent_nothing_and_names_no_secret(sender):
    port = free_port()
    result = sender.post(f"http://user:hunter2@127.0.0.1:{port}/private?key=hunter2")
    assert (result.outcome, result.connected) == ("connection_error", False)
    assert result.error.startswith(f"127.0.0.1:{port} refused the connection")
    assert "hunter2" not in result.error and "private" not in result.error


@pytest.mark.parametrize("pooled", [False, True])
def test_an_unforeseen_error_is_a_result_too(sender, plain, pooled):
    endpoint = plain.endpoint()
    if pooled:
        sender.post(endpoint.url)
    result = sender.post(endpoint.url, headers={"X-Secret": "пароль"})
    assert (result.outcome, result.connected) == ("connection_error", False)
    assert "UnicodeEncodeError" in result.error and "пароль" not in result.error


def test_sockets_stay_near_the_concurrency_and_share_one_context(sender, secure, monkeypatch):
    contexts, make = [], dial.verifying_context
    monkeypatch.setattr(dial, "verifying_context", lambda ca_file: contexts.append(ca_file) or make(ca_file))
    endpoint = secure.endpoint(200, (500, {}, "oops"), 204)

    async def lane():
        return [(await sender.client.post(request(endpoint.url))).status for _ in range(20)]

    statuses = [status for lane in [sender.run(lane()) for _ in range(5)] for status in lane.result(30)]
    assert sorted(statuses) == [200, *[204] * 98, 500]
    assert secure.accepted <= 5
    assert len(contexts) == 1


def test_a_pooled_request_costs_no_task(sender, plain):
    async def post_twice(url):
        await sender.client.post(request(url))
        await asyncio.sleep(0)
        before = asyncio.all_tasks()
        future = sender.client.post(request(url))
        return asyncio.all_tasks() - before, (await future).outcome

    assert sender.run(post_twice(plain.endpoint().url)).result(30) == (set(), "success")


def test_an_idle_connection_keeps_no_request_alive(sender, server):
    class Headers(dict):
        pass

    headers = Headers(A="b")
    alive = weakref.ref(headers)
    sender.post(server.endpoint().url, headers=headers)
    del headers
    until(lambda: gc.collect() is not None and alive() is None, "the request to be freed", timeout=5)


@pytest.fixture
def any_close_is_prompt(monkeypatch):
    monkeypatch.setattr(client, "RESEND_SECONDS", 3600)


@pytest.mark.parametrize("may_resend", [True, False])
def test_a_peer_that_closes_idle_connections_costs_nothing(sender, server, any_close_is_prompt, may_resend):
    endpoint = server.endpoint()

    async def post_before_the_loop_sees_the_close():
        server.drop_connections()
        return await sender.client.post(request(endpoint.url, may_resend=may_resend))

    for _ in range(5):
        assert sender.run(post_before_the_loop_sees_the_close()).result(30).outcome == "success"
    assert len(endpoint.requests) == 5


@pytest.mark.parametrize("ending", [close, reset])
def test_a_reused_connection_that_is_closed_is_tried_once_more(sender, server, any_close_is_prompt, ending):
    endpoint = server.endpoint(200, ending, 200, ending)
    assert not sender.post(endpoint.url).resent
    result = sender.post(endpoint.url, b"again")
    assert (result.outcome, result.resent) == ("success", True)
    assert [each.body for each in endpoint.requests[1:]] == [b"again"] * 2
    result = sender.post(endpoint.url)
    assert (result.outcome, result.resent, len(endpoint.requests)) == ("connection_error", True, 5)


def test_a_late_close_is_not_resent(sender, server, monkeypatch):
    monkeypatch.setattr(client, "RESEND_SECONDS", 0)
    endpoint = server.endpoint(200, close, 200)
    sender.post(endpoint.url)
    result = sender.post(endpoint.url)
    assert (result.outcome, result.resent, len(endpoint.requests)) == ("connection_error", False, 2)


@pytest.mark.parametrize(("recent_seconds", "connections"), [(3600, 1), (0, 2)])
def test_a_request_that_may_not_be_resent_is_sent_once_and_avoids_long_idle_connections(
    sender, server, any_close_is_prompt, monkeypatch, recent_seconds, connections
):
    monkeypatch.setattr(pool, "RECENT_SECONDS", recent_seconds)
    endpoint = server.endpoint(200, close, 200)
    sender.post(endpoint.url)
    result = sender.post(endpoint.url, may_resend=False)
    assert (result.outcome, result.resent, len(endpoint.requests)) == ("connection_error", False, 2)
    assert server.accepted == connections


def test_nothing_is_sent_again_once_a_byte_was_answered(sender, server, any_close_is_prompt):
    endpoint = server.endpoint(200, raw(b"H"), 200)
    sender.post(endpoint.url)
    assert sender.post(endpoint.url).outcome == "connection_error"
    assert len(endpoint.requests) == 2


def test_a_request_that_left_once_is_never_called_unsent(sender, plain, any_close_is_prompt):
    endpoint = plain.endpoint(200, lambda sock, request: plain.close())
    sender.post(endpoint.url)
    result = sender.post(endpoint.url)
    assert ("refused" in result.error, result.connected) == (True, True)


@pytest.mark.parametrize("together", [True, False])
def test_an_unasked_answer_is_not_taken_for_the_next(sender, server, together):
    idle = threading.Event()

    def twice(sock, request):
        sock.sendall(render(200) * (2 if together else 1))
        if not together:
            idle.wait(30)
            sock.sendall(render(200))
        return hang

    endpoint = server.endpoint(twice, 503)
    assert sender.post(endpoint.url).status == 200
    idle.set()
    until(lambda: not server.open_connections, "the connection to be discarded")
    assert sender.post(endpoint.url).status == 503


def test_connection_close_is_honoured(sender, plain):
    endpoint = plain.endpoint((200, {"Connection": "close"}))
    assert [sender.post(endpoint.url).status for _ in range(2)] == [200, 200]
    assert plain.accepted == 2


def test_the_least_recently_used_idle_connection_goes(new_sender, opened):
    sender = new_sender(max_idle=2)
    first, second, third = servers = [opened(Receiver()) for _ in range(3)]
    for server in (first, second, first, third):
        sender.post(server.endpoint().url)
    until(lambda: [server.open_connections for server in servers] == [1, 0, 1], "the second to be closed")


def test_idle_connections_age_out(sender, plain, monkeypatch):
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0.05)
    assert sender.post(plain.endpoint().url).status == 200
    until(lambda: not plain.open_connections, "the idle connection to be closed")


def test_an_old_connection_gives_way_to_the_names_new_address(sender, plain, opened, monkeypatch):
    moved = opened(Receiver(host="::1", port=plain.port))
    old, new = plain.endpoint(200, path="/in"), moved.endpoint(201, path="/in")
    sender.post(named(old.url))
    sender.names["shop.test"] = ["::1"]
    sender.now += 3600
    assert sender.post(named(old.url)).status == 200
    monkeypatch.setattr(pool, "MAX_AGE_SECONDS", 0)
    assert sender.post(named(old.url)).status == 201
    assert len(new.requests) == 1


def test_closing_ends_what_is_in_flight(sender, plain):
    stall = threading.Event()
    sender.names["slow.test"] = lambda: stall.wait(60) and []
    endpoint = plain.endpoint(hang)
    waiting, resolving = sender.begin(endpoint.url), sender.begin("http://slow.test/")
    endpoint.wait()
    until(lambda: sender.names.asked)
    sender.run(sender.client.close()).result(30)
    stall.set()
    assert [(each.result(30).outcome, each.result().connected) for each in (waiting, resolving)] == [
        ("sender_error", True),
        ("sender_error", False),
    ]
    until(lambda: not plain.open_connections, "the connection to be closed")


def test_a_cancelled_request_leaves_the_client_working(sender, plain):
    gate = Gate()
    endpoint = plain.endpoint(gate)
    future = sender.begin(endpoint.url)
    gate.wait()
    future.cancel()
    gate.release()
    assert sender.post(endpoint.url).outcome == "success"


def test_a_deadline_at_any_stage_leaves_no_socket_behind(sender, server):
    endpoint = server.endpoint(hang)
    futures = [sender.begin(endpoint.url, timeout_ms=1 + number % 30) for number in range(120)]
    assert {future.result(30).outcome for future in futures} == {"timeout"}
    until(lambda: not server.open_connections, "every connection to be closed")
