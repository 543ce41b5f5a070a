"""Pub/Sub, against Google's emulator where it is installed. Tokens and errors, which it lacks, are scripted."""

import base64
import json
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qsl

import httpx
import jwt
import pytest
import standardwebhooks
from cryptography.hazmat.primitives.asymmetric import ec

from hookline.domain.request.url_masks import MASK
from hookline.errors import Invalid
from tests.destinations.aws.services import sent
from tests.destinations.pubsub.account import EMAIL, key_file, private_key
from tests.support.rig import policy
from tests.support.system import leave_out_for
from tests.support.waiting import free_port, until

TOPIC = "/v1/projects/shop/topics/events"
NOWHERE = "http://127.0.0.1:9"
CONFIRMED = 200, {}, '{"messageIds": ["1"]}'


def pubsub(key):
    return {"type": "pubsub", "serviceAccountKey": key}


@pytest.fixture
def issuer(receiver):
    return receiver.endpoint(*((200, {}, json.dumps({"access_token": f"token-{n}"})) for n in range(3)))


@pytest.fixture
def emulator(cleanup):
    leave_out_for("Google's Pub/Sub emulator")
    sdk = Path(shutil.which("gcloud") or "missing").resolve().parent.parent
    if not (program := sdk / "platform/pubsub-emulator/bin/cloud-pubsub-emulator").exists() or not shutil.which("java"):
        pytest.skip("it needs Java, and: gcloud components install pubsub-emulator")
    command = [program, "--host=127.0.0.1", f"--port={(port := free_port())}"]
    process = cleanup.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
    cleanup.callback(process.kill)
    api = cleanup.enter_context(httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30))

    def create_topic():
        with suppress(httpx.TransportError):
            return api.put(TOPIC, json={}).is_success

    until(create_topic, "the emulator", 90)
    return api


def test_a_subscriber_gets_the_signed_body_with_its_ordering_key(make_rig, emulator, issuer):
    subscription = "/v1/projects/shop/subscriptions/all"
    emulator.put(subscription, json={"topic": TOPIC[4:], "enableMessageOrdering": True}).raise_for_status()
    rig = make_rig(clock=lambda: time.time_ns() // 1_000_000)
    hook = rig.webhook(f"{emulator.base_url}{TOPIC}", destination=pubsub(key_file(issuer.url)))
    delivery = sent(rig, data=b'{"name": "Zo\xc3\xab", "n": 1.10}', ordering_key="Жук 7")
    (received,) = emulator.post(f"{subscription}:pull", json={"maxMessages": 9}).json()["receivedMessages"]
    message = received["message"]
    body = base64.b64decode(message["data"])
    assert (delivery.status, body.decode(), message["orderingKey"]) == ("delivered", delivery.body, "Жук 7")
    assert standardwebhooks.Webhook(hook.secret).verify(body, message["attributes"])["data"]["name"] == "Zoë"
    assert message["attributes"] == delivery.attempts[0].request.headers
    assert message["attributes"]["Hookline-Event-Id"] == delivery.event_id

    rig.change(hook, url=f"{emulator.base_url}{TOPIC}-missing")
    assert "404 NOT_FOUND" in sent(rig).attempts[0].explanation


def test_the_key_signs_one_assertion_whose_token_serves_until_it_is_refused(rig, receiver, issuer, tmp_path):
    topic = receiver.endpoint(CONFIRMED, (401, {}, "bad: token-0"), CONFIRMED, path=f"{TOPIC}:publish")
    hook = rig.webhook(topic, destination=pubsub("\ufeff" + json.dumps(key_file(issuer.url), indent=2)))
    assert rig.change(hook, destination=pubsub(MASK)).destination.service_account_key == MASK
    deliveries = [sent(rig), sent(rig)]
    assert [each.status for each in deliveries] == ["delivered"] * 2
    assert [each.headers["authorization"][-1] for each in topic.requests] == ["0", "0", "1"]
    assert "orderingKey" not in topic.requests[0].json()["messages"][0]

    form = dict(parse_qsl(issuer.requests[0].body.decode()))
    claims = jwt.decode(form["assertion"], private_key().public_key(), ["RS256"], audience=issuer.url, issuer=EMAIL)
    assert form["grant_type"] == "urn:ietf:params:oauth:grant-type:jwt-bearer"
    assert (claims["scope"], claims["exp"] - claims["iat"]) == ("https://www.googleapis.com/auth/pubsub", 3600)
    stored = b"".join(map(Path.read_bytes, tmp_path.glob("*.db*"))) + repr([hook, deliveries]).encode()
    assert b"PRIVATE KEY" not in stored and b"token-0" not in stored


def error(status, code, message="No."):
    return status, {}, json.dumps({"error": {"code": status, "status": code, "message": message}})


@pytest.mark.parametrize(
    ("answer", "status", "words"),
    [
        (error(429, "RESOURCE_EXHAUSTED"), "retrying", "429 RESOURCE_EXHAUSTED (No)"),
        (error(499, "CANCELLED"), "retrying", "CANCELLED"),
        (error(503, "UNAVAILABLE"), "retrying", "UNAVAILABLE"),
        (error(403, "PERMISSION_DENIED"), "failed", "PERMISSION_DENIED"),
        (error(400, "INVALID_ARGUMENT", "The value for request_size is too large."), "failed", "of this size"),
        ((200, {}, "{}"), "retrying", "not as Pub/Sub confirms"),
    ],
)
def test_only_a_confirmation_delivers(rig, receiver, issuer, answer, status, words):
    receiver.endpoint(answer, path=f"{TOPIC}:publish")
    rig.webhook(receiver.url + TOPIC, policy(1000, retryOn=[]), destination=pubsub(key_file(issuer.url)))
    delivery = sent(rig)
    assert delivery.status == status and words in delivery.attempts[0].explanation


@pytest.mark.parametrize(
    ("description", "outcome", "words"),
    [
        ("Invalid JWT Signature.", "auth_error", "with invalid_grant; check that the service account"),
        ("Token must be a short-lived token (60 minutes) and in a reasonable timeframe.", "sender_error", "clock"),
    ],
)
def test_a_refused_assertion_is_retried(rig, receiver, issuer, description, outcome, words):
    issuer.answer((400, {}, json.dumps({"error": "invalid_grant", "error_description": description})))
    rig.webhook(receiver.url + TOPIC, destination=pubsub(key_file(issuer.url)))
    (attempt,) = sent(rig).attempts
    assert (attempt.outcome, attempt.decision) == (outcome, "retry") and words in attempt.explanation


def test_the_guard_checks_the_token_address_when_it_is_saved_and_at_each_connection(make_rig, issuer):
    narrow = make_rig(allow_networks="127.0.0.2/32")
    topic, destination = f"http://127.0.0.2:9{TOPIC}", pubsub(key_file(issuer.url))
    with pytest.raises(Invalid) as refused:
        narrow.webhook(topic, destination=destination)
    assert (refused.value.code, refused.value.field) == ("url_rejected", "destination.serviceAccountKey")
    make_rig().webhook(topic, destination=destination)
    assert (sent(narrow).attempts[0].outcome, issuer.requests) == ("auth_error", [])


@pytest.mark.parametrize(
    ("path", "key", "message"),
    [
        ("/projects/shop/topics/events", lambda: key_file(NOWHERE), "url: give the topic's URL"),
        (TOPIC, lambda: "key.json", "destination.serviceAccountKey: give the whole JSON key file"),
        (TOPIC, lambda: key_file(NOWHERE, type="external_account"), "destination.serviceAccountKey: give the whole"),
        (TOPIC, lambda: key_file(NOWHERE, private_key=""), "destination.serviceAccountKey: .* is empty"),
        (TOPIC, lambda: key_file(NOWHERE, ec.generate_private_key(ec.SECP256R1())), ".* is not RSA"),
        (TOPIC, lambda: key_file("token"), "destination.serviceAccountKey: "),
        (TOPIC, lambda: MASK, "destination.serviceAccountKey: it is masked"),
    ],
)
def test_a_mistake_is_refused_by_name(rig, path, key, message):
    with pytest.raises(Invalid, match=f"^{message}"):
        rig.webhook(NOWHERE + path, destination=pubsub(key()))
