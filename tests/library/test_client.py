import json
import os

import pytest
import trustme

import hookline
from hookline import Client
from hookline.library import remote
from hookline.server.web import server_app
from tests.support.receiver import Receiver, close, raw, render
from tests.support.rig import ADMIN_TOKEN
from tests.support.waiting import free_port

EVENT = b'{"id":"e","type":"a","timestamp":"2026-01-02T03:04:05Z","deliveries":[]}'
PUBLISHED = (202, {}, EVENT)


@pytest.fixture
def pauses(monkeypatch):
    slept = []
    monkeypatch.setattr(remote, "sleep", slept.append)
    return slept


@pytest.fixture
def scripted(receiver, cleanup, pauses):
    """A client, and the requests that reach a server which answers as told."""

    def make(path, *answers):
        endpoint = receiver.endpoint(*answers, path=path)
        return cleanup.enter_context(Client(endpoint.url.removesuffix(path), "token")), endpoint

    return make


def test_a_publish_is_retried_under_one_key_and_heeds_retry_after(scripted, pauses):
    client, endpoint = scripted("/v1/events", close, (503, {"Retry-After": "7"}), PUBLISHED)
    assert client.publish("a", 1).id == "e"
    client.publish("a", 1)
    keys = [each.headers["idempotency-key"] for each in endpoint.wait(4)]
    assert keys[0] == keys[1] == keys[2] != keys[3]
    assert (len(pauses), pauses[1]) == (2, 7)


@pytest.mark.parametrize(
    "framed",
    [
        b"HTTP/1.1 202 OK\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(EVENT), EVENT),
        b"HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 202 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(EVENT), EVENT),
        b"HTTP/1.0 202 OK\r\n\r\n" + EVENT,
    ],
    ids=["in chunks", "after an interim answer", "ended by the connection"],
)
def test_an_answer_is_read_however_a_proxy_frames_it(scripted, pauses, framed):
    client, _ = scripted("/v1/events", raw(framed))
    assert (client.publish("a", 1).id, pauses) == ("e", [])


@pytest.mark.parametrize(
    "broken", [b"HTTP/1.1 202 OK\r\nContent-Length: 900\r\n\r\n{", b"HTTP/1.1 202 OK\r\nDate", b"SSH-2.0\r\n"]
)
def test_an_answer_that_is_cut_short_or_is_not_http_counts_as_none(scripted, pauses, broken):
    client, _ = scripted("/v1/events", raw(broken), PUBLISHED)
    assert (client.publish("a", 1).id, len(pauses)) == ("e", 1)


def test_a_longer_retry_after_than_it_will_wait_ends_the_call(scripted, pauses):
    client, _ = scripted("/v1/events", (503, {"Retry-After": "3600"}))
    with pytest.raises(hookline.Unavailable):
        client.publish("a", 1)
    assert pauses == []


@pytest.mark.parametrize("answer", [close, 503])
def test_what_is_not_safe_to_repeat_is_sent_once(scripted, answer):
    client, endpoint = scripted("/v1/webhooks/wh_1", answer)
    with pytest.raises(hookline.Unavailable):
        client.delete_webhook("wh_1")
    assert len(endpoint.wait()) == 1


def refusal(status):
    return status, {"Retry-After": "90"}, b'{"code":"some_code","detail":"url: no","field":"url"}'


@pytest.mark.parametrize("status", [400, 401, 403, 404, 409, 410, 413, 422, 429, 500, 503])
def test_a_refusal_is_raised_as_the_public_class_of_its_status(scripted, status):
    client, _ = scripted("/v1/webhooks", refusal(status))
    with pytest.raises(hookline.HooklineError) as caught:
        client.create_webhook("https://example.com/")
    error = caught.value
    assert type(error).__name__ in hookline.__all__
    assert (error.status, error.code, error.detail, error.field) == (status, "some_code", "url: no", "url")


def test_a_rate_limit_says_how_long_to_wait(scripted):
    client, _ = scripted("/v1/events", refusal(429))
    with pytest.raises(hookline.RateLimited) as caught:
        client.publish("a", 1)
    assert caught.value.retry_after_seconds == 90


def test_an_answer_that_is_not_hooklines_says_so(scripted):
    client, _ = scripted("/v1/secret", raw(render(200, {}, b"<html>")))
    with pytest.raises(hookline.HooklineError, match="check the URL"):
        client.get_workspace_secret()


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_words_from_a_later_server_are_kept_as_strings(scripted, rig, api, receiver):
    hook = rig.webhook(receiver.endpoint(400), {"jitter": 0})
    path = f"/v1/webhook-deliveries/{rig.publish().deliveries[0].id}"
    rig.drain()
    delivery = api.get(path).json() | {"reason": "new_reason", "trigger": "new_trigger"}
    delivery["attempts"][0]["outcome"] = "new_outcome"
    client, _ = scripted(path, *((200, {}, json.dumps(each)) for each in (delivery, delivery | {"reason": 7})))
    read = client.get_delivery(delivery["id"])
    assert (read.reason, read.trigger, read.attempts[0].outcome) == ("new_reason", "new_trigger", "new_outcome")
    assert (type(read), read.created_at) == (hookline.DeliveryDetail, rig.delivery(read.id).created_at)
    with pytest.raises(hookline.HooklineError, match="not as Hookline does"):
        client.get_delivery(delivery["id"])

    page = api.get("/v1/webhooks").json()
    page["data"][0] |= {"signatureSchemes": ["standard", "new"], "retryPolicy": {"jitter": 0, "newKey": 1}}
    (listed,) = scripted("/v1/webhooks", (200, {}, json.dumps(page)))[0].list_webhooks()
    assert (listed.signature_schemes, listed.retry_policy) == (["standard", "new"], hook.retry_policy)


def test_an_absent_server_is_unavailable_after_the_retries(pauses):
    with Client(f"http://127.0.0.1:{free_port()}", "token", retries=2) as client:
        with pytest.raises(hookline.Unavailable, match="cannot be reached") as caught:
            client.get_event("e")
        assert (len(pauses), "refused" in caught.value.cause) == (2, True)


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_lost_answer_makes_no_second_event_or_token(rig, make_server, pauses):
    app, lost = server_app(rig.core), []

    async def losing_every_other_answer(scope, receive, send):
        async def bad_gateway(message):
            await send({**message, "status": 502} if "status" in message else message)

        lost.append(scope["method"] == "POST" and not (lost and lost[-1]))
        await app(scope, receive, bad_gateway if lost[-1] else send)

    with Client(make_server(rig, app=losing_every_other_answer).url, ADMIN_TOKEN) as client:
        published = [client.publish("a", 1), *client.publish_batch([{"type": "a", "data": 2}] * 2)]
        assert [each.id for each in client.list_events()] == [each.id for each in published[::-1]]
        token = client.create_token(workspace="acme", scopes=["events:read"])
        assert [each.id for each in client.list_tokens()] == [token.id]
    assert (len(pauses), {each.id[:4] for each in published}) == (3, {"evt_"})


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_token_can_do_only_what_it_may(server):
    with Client(server.url, ADMIN_TOKEN) as admin:
        token = admin.create_token(workspace="acme", scopes=["events:publish"]).token
        with Client(f" {server.url}/ ", f"{token}\n") as client:
            event = client.publish("a", 1)
            with pytest.raises(hookline.Forbidden):
                client.get_event(event.id)
        assert admin.get_event(event.id, workspace="acme").data == 1
    with Client(server.url, "wrong") as client, pytest.raises(hookline.Unauthorized):
        client.publish("a", 1)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_opens_a_connection_of_its_own(scripted):
    peers = []

    def answer(sock, request):
        peers.append(sock.getpeername())
        return PUBLISHED

    client, _ = scripted("/v1/events", answer)
    client.publish("a", 1)
    if not (child := os.fork()):
        try:
            client.publish("a", 1)
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    client.publish("a", 1)
    assert peers[0] == peers[2] != peers[1]


def test_https_is_verified(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with Receiver(authority.issue_cert("127.0.0.1")) as receiver:
        url = receiver.endpoint(PUBLISHED, path="/v1/events").url.removesuffix("/v1/events")
        with Client(url, "token", ca_file=str(tmp_path / "ca.pem")) as client:
            assert client.publish("a", 1).id == "e"
        with Client(url, "token", retries=0) as client, pytest.raises(hookline.Unavailable) as caught:
            client.publish("a", 1)
    assert "CERTIFICATE_VERIFY_FAILED" in caught.value.cause


@pytest.mark.parametrize(
    ("url", "token"), [("localhost:8480", "t"), ("http://u:hunter2@localhost", "t"), ("http://localhost", "hunter2 é")]
)
def test_a_bad_address_or_token_is_refused_and_not_repeated(url, token):
    with pytest.raises(hookline.SetupError) as caught:
        Client(url, token)
    assert "hunter2" not in str(caught.value)
