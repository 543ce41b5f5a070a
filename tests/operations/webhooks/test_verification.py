"""Proof of ownership, and webhooks that expire."""

import json
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address

import pytest
from sqlalchemy import text
from standardwebhooks import Webhook

from hookline.domain.access import Caller
from hookline.domain.time import DAY, HOUR, MINUTE, SECOND, instant
from hookline.errors import Conflict, Forbidden, Invalid, RateLimited
from hookline.models import codec
from hookline.models.webhooks.verification import Verification
from hookline.models.webhooks.webhooks import NewWebhook
from hookline.network.dns import Resolver
from hookline.operations.webhooks.challenges import MOST_UNANSWERED, send_challenge
from hookline.operations.webhooks.expiry import disable_expired
from hookline.operations.webhooks.verification import RETRY_WAITS, finish_try, start_try, verify_webhook
from hookline.operations.webhooks.webhooks import create_webhook
from hookline.operations.workspaces.reports import backlog
from hookline.receiver import Inbox
from hookline.store.queue import lanes
from hookline.tools.listen import ScriptedReceiver
from hookline.tools.local_receiver import LocalReceiver, monotonic
from tests.operations.helpers import send_challenges
from tests.support.waiting import until
from tests.transform.helpers import handler

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])
CUSTOMER = Caller(actor="customer", named="default", confined=True, scopes=frozenset(["webhooks:manage"]))


@pytest.fixture
def rig(make_rig):
    return make_rig(verify_endpoints=True)


@pytest.fixture
def hooks(rig):
    return rig.library()


def owner(sock, request):
    return 200, {}, json.dumps({"challenge": request.json().get("challenge")}).encode()


def work(rig, ms=0):
    rig.clock.advance(ms)
    send_challenges(rig)
    rig.drain()


def types(endpoint):
    return [each.json()["type"] for each in endpoint.requests]


def test_deliveries_wait_until_the_signed_challenge_is_answered(rig, hooks, receiver):
    endpoint = receiver.endpoint(owner)
    hook = hooks.create_webhook(endpoint.url, headers={"X-Key": "k"})
    event = hooks.publish("a.b", 1)
    rig.pass_time(DAY)
    assert (hook.verified_at, endpoint.requests) == (None, [])
    figures = rig.call(backlog)
    assert (figures.unverified_webhooks, figures.oldest_pending_ms) == (1, 0)
    work(rig)
    challenge = endpoint.requests[0]
    assert (
        Webhook(hook.secret).sign(challenge.headers["webhook-id"], instant(rig.clock()), challenge.body.decode())
        in (challenge.headers["webhook-signature"])
    )
    assert (types(endpoint), challenge.headers["x-key"]) == (["verification", "a.b"], "k")
    assert hooks.get_delivery(event.deliveries[0].id).attempt_count == 1
    assert hooks.verify_webhook(hook.id).verified_at == instant(rig.clock())
    assert len(endpoint.requests) == 2


@on_sqlite
@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (200, "no challenge"),
        (lambda _, request: (200, {}, request.body), "whole request"),
        (lambda _, request: (201, {}, json.dumps({"id": 1, **request.json()}).encode()), "whole request"),
        (lambda _, request: (200, {}, json.dumps({"json": request.json()}).encode()), "no challenge"),
        (lambda sock, request: (500, *owner(sock, request)[1:]), "500"),
        (lambda sock, request: (302, *owner(sock, request)[1:]), "302"),
        ((200, {}, b'{"challenge": null}'), "another challenge"),
        ((200, {}, b"\xff" + b"[" * 3000), "no challenge"),
    ],
)
def test_other_answers_prove_nothing(hooks, receiver, answer, cause):
    hook = hooks.verify_webhook(hooks.create_webhook(receiver.endpoint(answer).url, success_on=[302]).id)
    assert hook.verified_at is None
    assert cause in hook.verification_error


def test_a_challenge_is_used_once_and_repeated_only_so_often(rig, hooks, receiver):
    def with_the_one_before(sock, request):
        return owner(sock, endpoint.requests[-2]) if len(endpoint.requests) > 1 else 500

    endpoint = receiver.endpoint(with_the_one_before)
    hook = hooks.create_webhook(endpoint.url)
    for wait in (0, *RETRY_WAITS, DAY, DAY):
        work(rig, wait)
    assert len({each.body for each in endpoint.requests}) == len(endpoint.requests) == 1 + len(RETRY_WAITS)
    assert hooks.get_webhook(hook.id).verified_at is None


def test_nothing_gets_event_data_to_a_changed_url(rig, hooks, receiver):
    old, stranger = receiver.endpoint(owner), receiver.endpoint()
    hook = hooks.verify_webhook(hooks.create_webhook(old.url, retry_policy={"waitsMs": [1000]}).id)
    sent = hooks.publish("a.b", 1)
    rig.drain()
    old.answer(500)
    hooks.publish("a.b", 2)
    rig.drain()
    assert hooks.update_webhook(hook.id, description="the same URL", url=old.url).verified_at
    assert hooks.update_webhook(hook.id, url=stranger.url).verified_at is None
    hooks.replay(sent.deliveries[0].id)
    hooks.update_webhook(hook.id, held=True), hooks.update_webhook(hook.id, held=False)
    for send in (lambda: hooks.send_test(hook.id), lambda: hooks.send_test_to_url(stranger.url)):
        with pytest.raises(Conflict) as refused:
            send()
        assert refused.value.code == "webhook_unverified"
    work(rig, 2 * SECOND)
    assert set(types(stranger)) == {"verification"}
    assert hooks.send_test_to_url(receiver.endpoint(owner).url).status == "delivered"


def test_an_answer_counts_only_for_the_url_that_gave_it(rig, hooks, receiver):
    hook = hooks.create_webhook(receiver.endpoint(owner).url)
    with rig.core.database.write() as tx:
        started = start_try(rig.core, tx, hook.id)
    assert send_challenge(rig.core, started.challenge) is None
    hooks.update_webhook(hook.id, url=receiver.endpoint().url)
    finish_try(rig.core, CUSTOMER, started, None)
    assert hooks.get_webhook(hook.id).verified_at is None


def test_unanswered_challenges_are_limited_across_processes(make_rig, rig, hooks, receiver):
    stranger, other = receiver.endpoint(), make_rig(verify_endpoints=True, clock=rig.clock)
    made = [hooks.create_webhook(stranger.url, workspace="w0") for _ in range(8)]
    work(rig), work(other)
    assert len(stranger.requests) == MOST_UNANSWERED.of_workspace_to_host
    with pytest.raises(RateLimited):
        other.library().verify_webhook(made[0].id, workspace="w0")
    for n in range(1, 30):
        hooks.create_webhook(stranger.url, workspace=f"w{n}")
    work(other)
    assert len(stranger.requests) == MOST_UNANSWERED.to_host
    work(rig, MINUTE)
    assert len(stranger.requests) == 2 * MOST_UNANSWERED.to_host


def test_answered_challenges_are_not_limited(rig, hooks, receiver):
    endpoint = receiver.endpoint(owner)
    for _ in range(MOST_UNANSWERED.to_host + 1):
        hooks.create_webhook(endpoint.url)
    work(rig)
    assert all(each.verified_at for each in hooks.list_webhooks())


@on_sqlite
def test_the_challenge_passes_the_guard(make_rig, receiver):
    endpoint = receiver.endpoint(owner)
    resolver = Resolver(lambda _: [ip_address("127.0.0.1")])
    hooks = make_rig(verify_endpoints=True, allow_networks="", allow_http=True, resolver=resolver).library()
    hooks.put_workspace("default", allow_networks=["127.0.0.0/8"])
    hook = hooks.create_webhook(endpoint.url)
    hooks.put_workspace("default", allow_networks=[])
    assert (hooks.verify_webhook(hook.id).verified_at, endpoint.requests) == (None, [])


def test_only_admin_may_waive_it(rig, hooks, receiver):
    endpoint = receiver.endpoint()
    hook = hooks.create_webhook(endpoint.url)
    hooks.publish("a.b", 1)
    rig.drain()
    with pytest.raises(Forbidden):
        verify_webhook(rig.core, CUSTOMER, hook.id, Verification(waive=True))
    assert hooks.verify_webhook(hook.id, waive=True).verified_at
    work(rig)
    assert types(endpoint) == ["a.b"]


@on_sqlite
def test_urls_from_before_the_setting_count_as_verified(make_rig, receiver):
    hook = make_rig().webhook(receiver.endpoint())
    assert make_rig(verify_endpoints=True).change(hook, description="x").verified_at == hook.created_at


@on_sqlite
def test_a_customers_queue_at_an_unknown_host_waits_for_the_operator(rig, hooks, receiver):
    endpoint = receiver.endpoint()
    keys = {"type": "sqs", "region": "eu-west-1", "accessKeyId": "AKIAIOSFODNN7EXAMPLE", "secretAccessKey": "s" * 40}
    url = endpoint.url.rpartition("/hooks")[0] + "/123456789012/queue"
    hook = create_webhook(rig.core, CUSTOMER, codec.convert({"url": url, "destination": keys}, NewWebhook))
    assert "operator" in hooks.verify_webhook(hook.id).verification_error
    assert hooks.create_webhook(url, destination=keys).verified_at


@on_sqlite
def test_the_inbox_and_listen_answer_by_themselves(rig, hooks, receiver, tmp_path, cleanup):
    endpoint = receiver.endpoint(
        lambda _, request: (200, {}, inbox.receive(request.body, request.headers).text.encode())
    )
    hook = hooks.create_webhook(endpoint.url)
    inbox = Inbox(f"sqlite:///{tmp_path}/inbox.db", hook.secret, clock=rig.clock)
    cleanup.callback(inbox.close)
    assert hooks.verify_webhook(hook.id).verified_at
    assert inbox.entries() == []
    assert inbox.receive(endpoint.requests[0].body, {}).status >= 400
    script = ScriptedReceiver([500])
    with LocalReceiver("127.0.0.1", 0, lambda request: script.respond(request).answer, monotonic) as listening:
        assert hooks.verify_webhook(hooks.create_webhook(listening.url).id).verified_at


def test_a_webhook_is_disabled_at_its_expiry(make_rig, receiver):
    rig, endpoint = make_rig(), receiver.endpoint()
    hooks, at = rig.library(), instant(rig.clock() + HOUR)
    hook = hooks.create_webhook(endpoint.url, expires_at=at, escalation_email="someone@example.com")
    rig.clock.advance(HOUR - 1)
    hooks.publish("a.b", 1)
    rig.drain()
    assert (disable_expired(rig.core), hook.expires_at) == (0, at)
    rig.clock.advance(1)
    late = hooks.publish("a.b", 2)
    rig.drain()
    assert (disable_expired(rig.core), disable_expired(rig.core), len(endpoint.requests)) == (1, 0, 1)
    assert hooks.get_delivery(late.deliveries[0].id).reason == "webhook_disabled"
    with pytest.raises(Invalid, match="expired"):
        hooks.update_webhook(hook.id, disabled=False)
    assert not hooks.update_webhook(hook.id, disabled=False, expires_at=None).disabled
    assert hooks.update_webhook(hook.id, expires_at=at).disabled
    assert hooks.create_webhook(endpoint.url, expires_at=at).disabled


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_a_new_url_waits_for_a_test_that_has_found_the_old_one_verified(rig, hooks, receiver):
    def await_blocked(count):
        def blocked():
            with rig.core.database.read() as tx:
                return tx.scalar(text(f"SELECT count(*) = {count} FROM pg_stat_activity WHERE {waits}"))

        waits = "wait_event_type = 'Lock' AND datname = current_database()"
        until(blocked, f"{count} transactions to wait", timeout=4)

    old, new = receiver.endpoint(owner), receiver.endpoint()
    hook = hooks.create_webhook(old.url)
    work(rig)
    hooks.send_test(hook.id)  # so that the lane of its tests exists
    with ThreadPoolExecutor() as threads, rig.core.database.write() as tx:
        lanes.lock(tx, lanes.for_tests(hook.workspace, hook.id).id)
        threads.submit(hooks.send_test, hook.id)
        await_blocked(1)
        threads.submit(hooks.update_webhook, hook.id, url=new.url)
        await_blocked(2)
    assert (types(old).count("subscription.test"), new.requests) == (2, [])
    assert hooks.get_webhook(hook.id).url == new.url


def test_a_test_is_not_sent_to_a_new_url_with_what_the_script_made_for_the_old(make_rig, receiver, monkeypatch):
    def run_during_an_edit(*arguments):
        rig.change(hook, url=new.url)
        return run(*arguments)

    rig, old, new = make_rig(), receiver.endpoint(), receiver.endpoint()
    hook, run = rig.webhook(old, transformation=handler("w.url += '/inbox'")), rig.core.scripts.run
    monkeypatch.setattr(rig.core.scripts, "run", run_during_an_edit)
    with pytest.raises(Conflict, match="send the test again"):
        rig.library().send_test(hook.id, workspace=hook.workspace)
    assert old.requests == new.requests == []
