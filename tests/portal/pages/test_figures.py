"""Each figure and label on a page is true."""

import re

import pytest

from hookline.background.sampler import Sampler
from hookline.domain.time import HOUR, MINUTE, SECOND, instant
from hookline.models.deliveries.deliveries import Recover, Replay
from hookline.models.tenancy import NewToken
from hookline.models.webhooks.webhooks import Rotation
from hookline.operations.access.tokens import create_token, revoke_token
from hookline.operations.deliveries.recovery import recover, replay
from hookline.operations.installation.overview import overview
from hookline.operations.webhooks.secrets import rotate_secret
from hookline.operations.webhooks.test_sends import send_test
from hookline.operations.webhooks.webhooks import delete_webhook
from hookline.portal.formatting import percent
from tests.portal.visitor import HOME, link
from tests.support.rig import policy

NOWHERE = "http://127.0.0.1:9/in"  # saved, and never sent to
both_databases = pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])


def go_to_next_hour(rig, minute):
    rig.clock.set(rig.clock() - rig.clock() % HOUR + HOUR + minute * MINUTE)


@both_databases
def test_the_overview_counts_each_attempt_once_whoever_made_or_sampled_it(rig, make_rig, receiver):
    go_to_next_hour(rig, 10)
    start, other = rig.clock(), make_rig(clock=rig.clock)
    hook = rig.webhook(receiver.endpoint(400))

    def by_minute():
        totals = {}
        for each in other.call(overview, start).minutes:
            at = (each.at - instant(start)).seconds // 60
            totals[at] = totals.get(at, 0) + each.attempts
        return {at: attempts for at, attempts in totals.items() if attempts}

    rig.publish_many(3)
    rig.drain()
    assert by_minute() == {0: 3}  # no worker has sampled, and the reader is another process
    for sampling in (rig, other):
        Sampler(sampling.core).step()
    rig.clock.advance(5 * MINUTE)
    rig.call(send_test, hook.id)
    rig.clock.advance(HOUR)
    assert by_minute() == {0: 3, 5: 1}
    Sampler(other.core).step()
    assert by_minute() == {0: 3, 5: 1}
    minutes = other.call(overview, start).minutes
    assert sum(each.failures for each in minutes) == 4
    assert sum(each.duration_ms for each in minutes) == sum(each.last_duration_ms for each in rig.log())


def test_an_hour_does_not_take_in_the_clock_hour_before(rig, receiver, operator):
    go_to_next_hour(rig, 5)
    rig.webhook(receiver.endpoint(), description="Earlier")
    rig.publish()
    rig.drain()
    go_to_next_hour(rig, 20)
    assert re.search("Attempts1 in all.*Most costly.*Earlier", operator.open("/portal/operator").text)
    text = operator.open("/portal/operator?period=1h").text
    assert ("Attempts0 in all" in text, "Earlier" in text) == (True, False)


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0%"), (4e-05, "<0.01%"), (0.25, "0.25%"), (85.714, "85.7%"), (99.97, ">99.9%"), (100, "100%")],
)
def test_a_rate_is_readable_and_never_rounds_to_none_or_all(value, text):
    assert percent(value) == text


@both_databases
def test_a_failing_webhook_leads_any_number_of_retrying_ones(rig, receiver, operator):
    unavailable = receiver.endpoint(503)
    retrying = [rig.webhook(unavailable, description="Flaky") for _ in range(12)]
    rig.publish()
    rig.drain()
    rig.webhook(receiver.endpoint(404), description="Broken", workspace="globex")
    rig.publish(workspace="globex")
    rig.publish(workspace="initech")
    rig.drain()
    page = operator.open("/portal/operator")
    assert re.search("Needs attention 1 failing, 12 retrying Broken globex .*?Failing Flaky", page.text)
    more = operator.open(next(each for each in page.addresses if "cursor=" in each))
    assert (page.text.count("Retrying"), more.text.count("Retrying")) == (9, 3)
    text = operator.open("/portal/operator/workspaces").text
    assert all(each in text for each in ("acme 12 retrying", "globex 1 failing", "initech None failing"))
    for path in ("webhooks", f"webhooks/{retrying[0].id}"):
        text = operator.open(f"{HOME}/{path}").text
        assert ("Retrying" in text, "Healthy" in text) == (True, False)


@both_databases
def test_dead_letters_are_events_and_failed_includes_exhausted(rig, receiver, customer):
    hook = rig.webhook(receiver.endpoint(400, 400, 503), policy())
    rig.call(send_test, hook.id)
    assert "Dead letters1" not in customer.open(f"{HOME}/usage").text
    assert "No dead letters here" in customer.open(f"{HOME}/dead-letters").text
    rejected = rig.publish().deliveries[0]
    rig.drain()
    exhausted = rig.call(replay, hook.id, rejected.id, Replay())
    rig.drain()
    assert re.findall(r'<tr id="(\w+)', customer.open(f"{HOME}/dead-letters").html) == [exhausted.id]
    listed = re.findall(r'<tr id="(\w+)', customer.open(f"{HOME}/deliveries?status=failed").html)
    assert listed[:2] == [exhausted.id, rejected.id]
    assert exhausted.id not in [each.id for each in rig.log(status="failed")]  # the API keeps them apart


def test_a_policy_promises_only_the_attempts_that_its_time_limit_allows(rig, receiver, customer):
    hook = rig.webhook(receiver.endpoint(503), policy(MINUTE, HOUR, HOUR, maxElapsedMs=10 * MINUTE))
    delivery = rig.publish().deliveries[0]
    rig.drain()
    for path in (f"webhooks/{hook.id}", f"webhooks/{hook.id}/edit"):
        assert "2 attempts over 1 min" in customer.open(f"{HOME}/{path}").text
    assert re.search("Gives up after 2 attempts.*1 of 2", customer.open(f"{HOME}/deliveries/{delivery.id}").text)


def test_what_a_pause_stopped_says_so(rig, receiver, customer):
    hook = rig.webhook(receiver.endpoint(503), policy(5 * SECOND), description="Billing")
    ended = rig.publish().deliveries[0]
    rig.drain()
    rig.change(hook, disabled=True)
    text = customer.open(f"{HOME}/deliveries/{ended.id}").text
    assert ("The webhook was turned off" in text, "ext attempt" in text) == (True, False)

    skipped = rig.publish()
    rig.clock.advance(SECOND)
    rig.change(hook, disabled=False)
    text = customer.open(f"{HOME}/events/{skipped.id}").text
    assert ("Billing was paused or turned off" in text, "event types" in text) == (True, False)
    rig.call(recover, hook.id, Recover(since=skipped.timestamp))
    assert "was paused" not in customer.open(f"{HOME}/events/{skipped.id}").text


def test_a_deleted_webhook_keeps_its_name(rig, receiver, customer):
    hook = rig.webhook(receiver.endpoint(400), description="Old shop")
    rig.publish()
    rig.drain()
    rig.call(delete_webhook, hook.id)
    for path in ("audit-log", "usage", "deliveries", "dead-letters"):
        assert "Deleted Old shop" in customer.open(f"{HOME}/{path}").text
    for tab in ("", "/deliveries", "/dead-letters"):
        page = customer.open(f"{HOME}/webhooks/{hook.id}{tab}")
        assert "Old shop Deleted" in page.text
        assert not [each for each in page.addresses if each.endswith(("/edit", "/signing", "/recover", "/test"))]


@both_databases
def test_the_audit_log_names_tokens_and_links_that_are_long_gone(rig, server, operator, stranger):
    tokens = [
        rig.call(create_token, NewToken(workspace=workspace, scopes=["webhooks:manage"], name=name))
        for workspace, name in (("acme", "CI"), ("*", "Backend"))
    ]
    for token in tokens:
        with server.client(token.token) as api:
            api.post("/v1/webhooks", json={"url": NOWHERE}).raise_for_status()
        rig.call(revoke_token, token.id)
    stranger.open(link(rig, name="Ada"))
    stranger.open(f"{HOME}/webhooks/new")
    stranger.submit("/new", {"url": NOWHERE})
    text = stranger.open(f"{HOME}/audit-log").text
    assert ("by Portal link “Ada”" in text, f"by API token “CI”{tokens[0].id}" in text) == (True, True)
    assert ("Backend" in text, "by API token “Backend”" in operator.open(f"{HOME}/audit-log").text) == (False, True)


def test_an_expired_token_is_marked(rig, operator):
    expires_at = instant(rig.clock() + MINUTE)
    rig.call(create_token, NewToken(workspace="*", scopes=["events:read"], name="CI", expires_at=expires_at))
    assert "Expired" not in operator.open("/portal/operator/tokens").text
    rig.clock.advance(MINUTE)
    assert "CI Expired" in operator.open("/portal/operator/tokens").text


def test_the_signing_page_lists_the_overlaps_until_a_leak_ends_them(rig, customer):
    hook = rig.webhook(NOWHERE, signatureSchemes=["github"])
    for seconds in (7 * 86_400, 3600):
        rig.call(rotate_secret, hook.id, Rotation(overlap_seconds=seconds))
    text = customer.open(f"{HOME}/webhooks/{hook.id}/signing").text
    assert re.search("2 older secrets still sign.*in 60 min.*in 7 days.*With github, there is room for one", text)
    assert "a signature for each secret" not in text
    text = customer.submit("/signing", {"overlapSeconds": "0"}).text
    assert ("Every older secret has stopped" in text, "stops signing" in text) == (True, False)


def test_a_held_webhook_does_not_deny_the_retries_that_wait(rig, receiver, customer):
    hook = rig.webhook(receiver.endpoint(503), policy(HOUR))
    rig.publish()
    rig.drain()
    rig.change(hook, held=True)
    text = customer.open(f"{HOME}/webhooks/{hook.id}").text
    assert "On hold" in text and "Nothing is waiting" not in text
