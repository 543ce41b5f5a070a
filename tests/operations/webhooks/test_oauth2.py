import base64
import json
import logging
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from hookline.domain.request.echoes import SecretMask
from hookline.domain.request.oauth2 import LONGEST_TOKEN, NoToken, read_token
from hookline.domain.request.url_masks import MASK
from hookline.domain.time import DAY, HOUR, MINUTE, SECOND, YEAR
from hookline.errors import Invalid
from hookline.models import codec
from hookline.operations.webhooks.test_sends import send_test
from tests.destinations.http.test_proxy import tunnel
from tests.operations.helpers import NOWHERE
from tests.support.receiver import Gate, Receiver, close, hang
from tests.support.rig import policy

on_both_databases = pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])


@pytest.fixture
def database_kind():
    return "sqlite"


def issued(token, **members):
    return 200, {}, json.dumps({"access_token": token, "token_type": "Bearer", "expires_in": 3600, **members})


def auth(issuer, **members):
    url = getattr(issuer, "url", issuer)
    return {"type": "oauth2", "tokenUrl": url, "clientId": "app", "clientSecret": "canary", **members}


def read(status, body, asked_at):
    return read_token(status, body, asked_at, SecretMask([]))


def send(rig):
    event = rig.publish()
    rig.drain()
    return rig.delivery(event)


def tokens_at(endpoint):
    return [each.headers["authorization"].removeprefix("Bearer ") for each in endpoint.requests]


def test_concurrent_attempts_share_one_fetch_and_later_ones_its_token_until_shortly_before_it_ends(rig, receiver):
    gate = Gate(issued("token-one"))
    issuer, endpoint = receiver.endpoint(gate, issued("token-two")), receiver.endpoint()
    rig.webhook(endpoint, auth=auth(issuer))
    rig.publish_many(10)
    rig.hand.turn()
    gate.wait()
    gate.release()
    rig.drain()
    for wait in (HOUR - MINUTE, 45 * SECOND):
        rig.clock.advance(wait)
        send(rig)
    assert tokens_at(endpoint) == ["token-one"] * 11 + ["token-two"]
    assert len(issuer.requests) == 2


def test_credentials_are_form_encoded_in_the_basic_header_or_in_the_body(rig, receiver):
    issuer, client = receiver.endpoint(issued("token-one")), {"clientId": "a:b c", "clientSecret": "p+%/é"}
    hook = rig.webhook(receiver.endpoint(), auth=auth(issuer, **client, scopes=["read write", "x"], audience="api"))
    send(rig)
    rig.change(hook, auth=auth(issuer, clientId="a:b c", clientSecret=MASK, clientAuth="body"))
    send(rig)
    basic, body = issuer.requests
    grant = {"grant_type": "client_credentials"}
    assert base64.b64decode(basic.headers["authorization"].removeprefix("Basic ")) == b"a%3Ab+c:p%2B%25%2F%C3%A9"
    assert dict(parse_qsl(basic.body.decode())) == grant | {"scope": "read write x", "audience": "api"}
    assert dict(parse_qsl(body.body.decode())) == grant | {"client_id": "a:b c", "client_secret": "p+%/é"}
    assert (body.method, body.headers["content-type"]) == ("POST", "application/x-www-form-urlencoded")
    assert "authorization" not in body.headers


@on_both_databases
@pytest.mark.parametrize(
    ("retry", "answers", "statuses", "end"),
    [
        (policy(), [401, 200], [401, 200], "delivered"),
        (policy(), [401], [401, 401], "failed"),
        (policy(), [401, 500, 401], [401, 500], "exhausted"),
        (policy(1000, 1000, retryOn=["4xx"]), [401], [401, 401, 401], "exhausted"),
        (policy(1000, 1000), [401, 500, 401, 200], [401, 500, 401, 200], "delivered"),
    ],
)
def test_a_401_is_retried_once_with_a_new_token(rig, receiver, retry, answers, statuses, end):
    issuer, endpoint = receiver.endpoint(*(issued(f"token-{n}") for n in range(5))), receiver.endpoint(*answers)
    rig.webhook(endpoint, retry, auth=auth(issuer))
    at_once = send(rig)
    assert [each.status for each in at_once.attempts] == statuses[:2]
    assert tokens_at(endpoint) == ["token-0", "token-1"]
    rig.pass_time(10 * SECOND)
    delivery = rig.delivery(at_once.id)
    assert ([each.status for each in delivery.attempts], delivery.status) == (statuses, end)


def test_a_burst_of_401s_fetches_one_new_token(rig, receiver):
    issuer = receiver.endpoint(*(issued(f"token-{n}") for n in range(20)))
    rig.webhook(
        receiver.endpoint(lambda _, request: 401 if "token-0" in request.headers["authorization"] else 200),
        auth=auth(issuer),
    )
    rig.publish_many(15)
    rig.drain()
    assert ({each.status for each in rig.log()}, len(issuer.requests)) == ({"delivered"}, 2)


def test_a_test_send_stays_one_attempt(rig, receiver):
    hook = rig.webhook(receiver.endpoint(401), auth=auth(receiver.endpoint(issued("token-one"))))
    delivery = rig.call(send_test, hook.id)
    assert (delivery.status, len(delivery.attempts)) == ("failed", 1)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((401, {}, '{"error": "invalid_client", "error_description": "canary is wrong"}'), "check clientId"),
        ((400, {}, '{"error": "invalid_target"}'), "400 with invalid_target; check"),
        ((503, {}, '{"error": "temporarily_unavailable"}'), "503 with temporarily_unavailable; check that"),
        ((401, {}, '{"ErrorCode": "InvalidClientIdentifier", "Error": "canary"}'), "with InvalidClientIdentifier"),
        ((400, {}, '{"error": "bad secret canary"}'), f"with bad secret {MASK}"),
        ((200, {}, "<html>canary</html>"), "other than a JSON object"),
        ((302, {"Location": "/elsewhere"}), "redirects are never followed"),
        (issued("a\r\nX-Injected: 1"), "not one line"),
        (issued("token-one", padding="x" * 100_000), "other than a JSON object"),
        (close, "closed the connection"),
        (hang, "within 300 ms"),
    ],
)
def test_no_token_is_an_attempt_that_is_retried_like_a_network_error(rig, receiver, answer, cause):
    endpoint = receiver.endpoint()
    retry = policy(1000, retryOn=[], timeoutMs=300 if answer is hang else 15_000)
    rig.webhook(endpoint, retry, auth=auth(receiver.endpoint(answer)))
    delivery = send(rig)
    (attempt,) = delivery.attempts
    assert (attempt.outcome, attempt.status, attempt.decision) == ("auth_error", None, "retry")
    assert cause in attempt.explanation
    assert b"canary" not in codec.encode(delivery)
    assert not endpoint.requests


def test_the_guard_checks_the_token_url_when_it_is_saved_and_at_each_connection(make_rig, receiver):
    rig, issuer = make_rig(), receiver.endpoint(issued("token-one"))
    hook = rig.webhook(receiver.endpoint(), auth=auth(issuer))
    narrow = make_rig(allow_networks="127.0.0.1/32")
    with pytest.raises(Invalid) as refused:
        narrow.change(hook, auth=auth("https://127.0.0.2/token"))
    assert (refused.value.code, refused.value.field) == ("url_rejected", "auth.tokenUrl")

    (attempt,) = send(make_rig(allow_networks="")).attempts
    assert (attempt.outcome, issuer.requests) == ("auth_error", [])


def test_the_token_is_fetched_through_the_proxy_whose_faults_spend_no_attempt(make_rig, receiver, cleanup):
    proxy, issuer = cleanup.enter_context(Receiver()), cleanup.enter_context(Receiver())
    proxy.endpoint(407, tunnel, path=f"127.0.0.1:{issuer.port}")
    proxy.endpoint(tunnel, path=f"127.0.0.1:{receiver.port}")
    rig = make_rig(proxy_url=proxy.url)
    rig.webhook(receiver.endpoint(), policy(), auth=auth(issuer.endpoint(issued("token-one"))))
    event = rig.publish()
    rig.pass_time(5 * SECOND)
    assert [each.outcome for each in rig.delivery(event).attempts] == ["sender_error", "success"]


def test_neither_token_nor_secret_is_stored_or_logged_even_if_the_receiver_repeats_it(rig, receiver, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    token = "tok/en+" + "SECRET" * 1500  # longer than the excerpt of a response

    def echo(sock, request):
        return 500, {"X-Echo": request.headers["authorization"][:200]}, f"bad: {request.headers['authorization']}"

    endpoint = receiver.endpoint(echo)
    hook = rig.webhook(endpoint, auth=auth(receiver.endpoint(issued(token))))
    (attempt,) = send(rig).attempts
    assert tokens_at(endpoint) == [token]
    assert (attempt.response.body, attempt.request.headers["Authorization"]) == (
        f"bad: Bearer {MASK}",
        f"Bearer {MASK}",
    )
    stored = b"".join(map(Path.read_bytes, tmp_path.glob("*.db*")))
    for text in (stored, caplog.text.encode(), codec.encode([hook, attempt])):
        assert b"SECRET" not in text
        assert b"canary" not in text


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({"auth": auth("https://u:p@127.0.0.1/token")}, "auth.tokenUrl"),
        ({"auth": auth(NOWHERE, clientId=" ")}, "auth.clientId"),
        ({"auth": auth(NOWHERE, scopes=['a"b'])}, "auth.scopes"),
        ({"auth": auth("https://127.0.0.2/token", clientSecret=MASK)}, "auth.clientSecret"),
        ({"auth": auth(NOWHERE, extraParams={"grant_type": "password"})}, "auth.extraParams"),
        ({"auth": auth(NOWHERE, extraParams={"password": "canary"})}, "auth.extraParams"),
        ({"auth": auth(NOWHERE, clientId="a:b", clientAuth="basic_unencoded")}, "auth.clientAuth"),
        ({"headers": {"authorization": "x"}}, "headers"),
        ({"url": NOWHERE.replace("//", "//u:p@")}, "url"),
    ],
)
def test_mistakes_are_refused_by_name(rig, fields, at_fault):
    with pytest.raises(Invalid) as refused:
        rig.change(rig.webhook(NOWHERE, auth=auth(NOWHERE)), **fields)
    assert refused.value.field == at_fault


@pytest.mark.parametrize(
    ("expires_in", "used_for"),
    [
        ("600", 570 * SECOND),
        ('"600"', 570 * SECOND),
        ("4.0", 3 * SECOND),
        ("0", 0),
        ("2592000", 30 * DAY - 30 * SECOND),
        ("-5", 0),
        ("9" * 5000, YEAR - 30 * SECOND),
        *((each, HOUR - 30 * SECOND) for each in ("null", '"soon"', "NaN", "[]")),
    ],
    ids=lambda each: str(each)[:10],
)
def test_a_tokens_lifetime(expires_in, used_for):
    assert read(200, b'\xef\xbb\xbf{"access_token":"t","expires_in":%s}' % expires_in.encode(), 7).renew_at == (
        7 + used_for
    )


def test_only_a_bearer_token_in_a_successful_answer_is_used():
    for name in (b"bEARER", b"BearerToken", b"jwt-bearer", b"JWT"):
        assert read(200, b'{"access_token": "t", "token_type": "%s"}' % name, 0).value == "t"
    too_long = b'{"access_token": "%s"}' % (b"t" * (LONGEST_TOKEN + 1))
    for body in (b'{"access_token": "t", "token_type": "mac"}', b'{"access_token": 1}', b"[" * 60_000, too_long):
        with pytest.raises(NoToken):
            read(200, body, 0)
    with pytest.raises(NoToken):
        read(400, b'{"access_token": "t"}', 0)


def test_a_quiet_webhook_keeps_its_token(rig, receiver, monkeypatch):
    monkeypatch.setattr("hookline.dispatch.destinations.KEPT_SECONDS", 0)  # each round finds its destination gone
    issuer, endpoint = receiver.endpoint(issued("token-one"), issued("token-two")), receiver.endpoint()
    rig.webhook(endpoint, auth=auth(issuer))
    send(rig), rig.drain(), send(rig)
    assert tokens_at(endpoint) == ["token-one"] * 2


def test_credentials_can_go_unencoded_beside_more_parameters(rig, receiver):
    issuer, extra = receiver.endpoint(issued("token-one")), {"resource": "https://api.example.com/?a=b&c"}
    options = {"clientSecret": "p+%/:é", "clientAuth": "basic_unencoded", "extraParams": extra}
    assert rig.webhook(receiver.endpoint(), auth=auth(issuer, **options)).auth.extra_params == extra
    send(rig)
    (request,) = issuer.requests
    assert base64.b64decode(request.headers["authorization"].removeprefix("Basic ")).decode() == "app:p+%/:é"
    assert dict(parse_qsl(request.body.decode())) == {"grant_type": "client_credentials", **extra}


def test_a_token_is_used_for_as_long_as_it_lives_unless_an_old_one_gets_403(rig, receiver):
    issuer = receiver.endpoint(*(issued(f"token-{n}", expires_in=30 * 86_400) for n in range(3)))
    rig.webhook(endpoint := receiver.endpoint(403, 200, 403, 200), auth=auth(issuer))
    for wait in (0, 2 * DAY, 20 * DAY, 0):
        rig.clock.advance(wait)
        send(rig)
    assert tokens_at(endpoint) == ["token-0", "token-0", "token-0", "token-1"]


def test_a_401_that_asks_for_no_retry_gets_none(rig, receiver):
    endpoint = receiver.endpoint((401, {"webhook-delivery": "abort-message"}))
    rig.webhook(endpoint, auth=auth(receiver.endpoint(issued("token-one"))))
    assert (send(rig).status, len(endpoint.requests)) == ("failed", 1)
