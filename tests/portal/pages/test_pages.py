import html
import json
import re
import runpy
import subprocess
from pathlib import Path

import pytest

from hookline.domain.time import HOUR, MINUTE, SECOND
from hookline.models.tenancy import WorkspaceChange
from hookline.models.webhooks.webhooks import WebhookFilter
from hookline.operations.webhooks.webhook_lookup import list_webhooks
from hookline.operations.workspaces.workspaces import get_workspace, put_workspace
from hookline.portal.formatting import relative
from tests.portal.scene import HOSTILE, Scene
from tests.portal.visitor import HOME
from tests.support.receiver import close
from tests.support.rig import policy
from tests.support.system import need
from tests.support.waiting import until

NOWHERE = "http://127.0.0.1:9/in"  # saved, and never sent to


@pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])
def test_every_page_opens_and_takes_bad_parameters(rig, receiver, operator):
    scene = Scene(rig, receiver)
    names = (
        "cursor",
        "status",
        "eventId",
        "eventType",
        "since",
        "until",
        "type",
        "id",
        "q",
        "contains",
        "jobId",
        "eventTypes",
        "webhook",
        "test",
        "workspace",
    )
    for path in scene.pages():
        page = operator.open(path)
        assert page.status == 200, path
        assert "<img src=x" not in page.html
        assert scene.hook.secret not in page.html
    for path in scene.paths("GET"):
        for given in (names[:1], names[1:], ("result", "link", "period", "by", "show", "retryPolicy")):
            assert operator.open(path, params=dict.fromkeys(given, "\x00²" + HOSTILE)).status < 500, path
            assert "<img src=x" not in operator.page.html


def test_empty_pages_say_what_comes_next(rig, operator):
    operator.open("/portal/operator/workspaces?id=acme")
    assert "Workspace created" in operator.submit("/workspaces").text
    for path in ("webhooks", "deliveries", "dead-letters", "events", "usage", "access"):
        assert 'class="empty"' in operator.open(f"{HOME}/{path}").html
    assert "Open a workspace" in operator.open("/portal/operator").text


def test_the_form_sets_every_option_however_it_is_typed(rig, customer):
    customer.open(f"{HOME}/webhooks/new")
    typed = {
        "url": f"  {NOWHERE} ",
        "eventTypes": "invoice.*,  order.created ,",
        "description": "One\r\nTwo",
        "headers": "\r\nX-Key:  a:b \r\n\r\nX-Other: 2\r\n",
        "rateLimitPerSecond": " 0.5",
        "maxConcurrency": "3",
        "ordered": "on",
        "signatureSchemes": ["standard", "ed25519"],
        "retryPolicy": "custom",
        "retryPolicy.waitsMs": "30S, 1h 30m,",
        "retryPolicy.maxAttempts": "4",
        "retryPolicy.retryOn": "5XX 409",
    }
    assert "Webhook created" in customer.submit("/new", typed).text
    (hook,) = rig.call(list_webhooks, WebhookFilter()).data
    assert (hook.url, hook.event_types, hook.description) == (NOWHERE, ["invoice.*", "order.created"], "One\nTwo")
    assert (list(hook.headers), hook.rate_limit_per_second, hook.max_concurrency) == (["X-Key", "X-Other"], 0.5, 3)
    assert (hook.ordered, hook.circuit_breaker, hook.signature_schemes) == (True, False, ["ed25519", "standard"])
    assert hook.effective_retry_policy.waits_ms == (30 * SECOND, 90 * MINUTE, 90 * MINUTE)
    assert hook.effective_retry_policy.retry_on == ("5xx", "409")


def test_each_error_stands_by_its_field_and_what_was_typed_stays(rig, customer):
    mistakes = [
        ("url", "ftp://example.com"),
        ("url", "http://10.0.0.1/in"),
        ("eventTypes", "in*voice"),
        ("escalationEmail", "nobody"),
        ("description", "a\x00b"),
        ("headers", "no colon"),
        ("headers", "A: 1\r\nA: 2"),
        ("headers", "Host: example.com"),
        ("maxConcurrency", "many"),
        ("maxConcurrency", "1.5"),
        ("maxConcurrency", "201"),
        ("rateLimitPerSecond", "0,5"),
        ("rateLimitPerSecond", "nan"),
        ("rateLimitPerSecond", "9" * 400),
        ("secret", "short"),
        ("retryPolicy.waitsMs", "5"),
        ("retryPolicy.waitsMs", "200ms"),
        ("retryPolicy.maxAttempts", "2.5"),
        ("retryPolicy.timeoutMs", "2h"),
        ("retryPolicy.jitter", "inf"),
        ("retryPolicy.retryOn", "200"),
    ]
    for field, mistake in mistakes:
        customer.open(f"{HOME}/webhooks/new")
        typed = {"url": NOWHERE, "ownerLabel": HOSTILE, "ordered": ["on"], "retryPolicy": "custom", field: mistake}
        page = customer.submit("/new", typed)
        assert (page.status, page.invalid) == (422, [field]), mistake
        assert page.form("/new")[1].items() >= typed.items()
    assert not rig.call(list_webhooks, WebhookFilter()).data


def test_every_mistake_in_a_form_is_marked_at_once(rig, customer):
    typed = {"url": "http://10.0.0.1/", "eventTypes": "a*b", "escalationEmail": "nobody", "headers": "Host: a"}
    typed |= {"retryPolicy.timeoutMs": "2h", "maxConcurrency": "201", "rateLimitPerSecond": "many"}
    hook = rig.webhook(NOWHERE)
    for path, mistakes in {"new": typed | {"secret": "short"}, f"{hook.id}/edit": typed}.items():
        customer.open(f"{HOME}/webhooks/{path}")
        assert set(customer.submit(f"/{path}", mistakes | {"retryPolicy": "custom"}).invalid) == set(mistakes)
    assert [each.url for each in rig.call(list_webhooks, WebhookFilter()).data] == [NOWHERE]


@pytest.mark.parametrize("retry", [None, "alert", policy(200, 200, 1500, preset="extended", maxElapsedMs=HOUR + 1)])
def test_saving_an_untouched_form_changes_nothing(rig, receiver, customer, retry):
    endpoint = receiver.endpoint()
    url = endpoint.url.replace("//", "//user:hunter2@")
    hook = rig.webhook(url, retry, headers={"X-Key": "hidden-value"}, description="a\nb", rateLimitPerSecond=2.5)
    before = rig.reread(hook)
    rig.clock.advance(SECOND)
    page = customer.open(f"{HOME}/webhooks/{hook.id}/edit")
    assert not re.search("hunter2|hidden-value", page.html)
    assert "Changes saved" in customer.submit("/edit").text
    assert rig.reread(hook) == before
    assert "Test: 200 OK" in customer.submit("/test").text
    assert endpoint.requests[0].headers["x-key"] == "hidden-value"


def test_a_long_name_or_url_is_cut_in_lists_and_whole_in_its_own_places(rig, customer):
    url, description = f"{NOWHERE}?sig={'q' * 900}", "n" * 200
    path = f"{HOME}/webhooks/{rig.webhook(url, description=description).id}"
    assert max(map(len, customer.open(f"{HOME}/webhooks").text.split())) == 60
    assert description in customer.open(path).text
    assert customer.open(f"{path}/edit").form("/edit")[1]["url"] == url


def test_a_time_ahead_is_rounded_and_a_time_past_is_not():
    assert (relative(24 * HOUR - 5, 0), relative(0, 24 * HOUR - 5)) == ("in 24 h", "23 h ago")


def test_a_form_past_its_limits_is_refused(customer):
    customer.open(f"{HOME}/webhooks/new")
    assert customer.submit("/new", {"description": "x" * 300_000}).status == 413
    for body in (b"a=1&" * 500, b"url=\xff", b"url=%ff"):
        assert customer.http.post(f"{HOME}/webhooks/new", content=body).status_code == 400


def test_the_secret_is_revealed_and_rotated(rig, customer):
    hook = rig.webhook(NOWHERE)
    customer.open(f"{HOME}/webhooks/{hook.id}/signing")
    assert hook.secret in customer.submit("/signing").text
    page = customer.submit("/signing", {"overlapSeconds": "86400"})
    assert hook.secret not in page.text
    assert re.search(r"whsec_\S{44}.*It stops signing in 24 h", page.text)
    assert re.search("Webhook secret rotated.*readOnly: no", customer.open(f"{HOME}/audit-log").text)


def test_the_log_filters_and_pages_by_its_address(rig, receiver, customer):
    rig.webhook(receiver.endpoint())
    refused = rig.webhook(receiver.endpoint(400), eventTypes=["rare"])
    rare = rig.publish("rare")
    rig.publish_many(52, "common")
    rig.drain()

    def rows(address):
        return customer.open(address).html.count('<tr id="dlv_')

    assert rows(f"{HOME}/deliveries?eventType=common&status=") == 50
    assert rows(next(each for each in customer.page.addresses if "cursor=" in each)) == 2
    assert rows(f"{HOME}/deliveries?eventId=+{rare.id}+") == 2
    assert rows(f"{HOME}/deliveries?status=failed") == rows(f"{HOME}/webhooks/{refused.id}/deliveries") == 1
    assert rows(f"{HOME}/deliveries?until=2020-01-01T00:00") == 0
    assert customer.open(f"{HOME}/deliveries?since=yesterday").invalid == ["since"]
    assert customer.open(f"{HOME}/events?id={rare.id}").response.url.path == f"{HOME}/events/{rare.id}"


def test_a_delivery_says_what_comes_next_what_to_try_and_whom_to_ask(rig, receiver, customer):
    rig.webhook(receiver.endpoint(close), policy(10 * MINUTE), escalationEmail="oncall@example.com")
    event = rig.publish()
    rig.drain()
    text = customer.open(f"{HOME}/deliveries/{event.deliveries[0].id}").text
    for part in (
        "Connection failed",
        "What to try",
        "due in 10 min",
        "Gives up after 2 attempts",
        "oncall@example.com",
    ):
        assert part in text


def test_a_status_stands_once_and_apart_from_its_duration(rig, receiver, customer):
    rig.webhook(receiver.endpoint(503, 200), policy(MINUTE))
    delivery = rig.publish().deliveries[0]
    rig.drain()
    assert "503 next in 1 min" in customer.open(f"{HOME}/deliveries").text
    rig.pass_time(MINUTE)
    assert re.search(r" 200 \d", customer.open(f"{HOME}/deliveries").text)
    assert " Tried again after 1 min" in customer.open(f"{HOME}/deliveries/{delivery.id}").text


def test_a_dead_letter_says_when_its_event_has_got_through(rig, receiver, customer):
    rig.webhook(receiver.endpoint(200))
    hook = rig.webhook(receiver.endpoint(400, 200))
    dead = next(each for each in rig.publish().deliveries if each.webhook_id == hook.id)
    rig.drain()
    path = f"{HOME}/deliveries/{dead.id}"
    assert "got through" not in customer.open(path).text  # another webhook's success is not this one's
    replay = customer.submit(path).response.url.path
    rig.drain()
    assert "got through" in customer.open(path).text
    assert replay in customer.page.targets


@pytest.mark.parametrize("form", ["replay", "recover"])
def test_sending_again_asks_first_where_the_webhook_wants_that(rig, receiver, customer, form):
    hook = rig.webhook(receiver.endpoint(close, 200), policy(), confirmReplay=True)
    delivery = rig.publish().deliveries[0]
    rig.drain()
    path = f"{HOME}/deliveries/{delivery.id}" if form == "replay" else f"{HOME}/webhooks/{hook.id}/recover"
    customer.open(path)
    page = customer.submit(path)
    assert (page.status, len(rig.log())) == (409, 1)
    assert "may have processed" in page.text
    assert 'name="confirm"' in page.html
    assert "queued" in customer.submit(path, {"confirm": "processed"}).text
    rig.drain()
    assert [each.status for each in rig.log()] == ["delivered", "exhausted"]


def test_the_offer_covers_every_outage_and_no_type_that_was_added_later(rig, receiver, customer):
    hook = rig.webhook(receiver.endpoint(400), eventTypes=["a.*"])
    path = f"{HOME}/webhooks/{hook.id}"
    assert "It has missed" not in customer.open(path).text
    rig.publish("a.refused")
    rig.drain()
    for disabled in (True, False, True):
        rig.clock.advance(5 * SECOND)
        rig.change(hook, disabled=disabled)
        rig.publish("a.skipped" if disabled else "b"), rig.publish("b")
    rig.change(hook, eventTypes=["*"])
    assert "It has missed 3 events" in customer.open(path).text
    assert "Send 3 events" in customer.submit("/resume").text
    assert "It has missed 3 events" in customer.open(path).text  # after "Not now"
    customer.open(f"{path}/recover?eventTypes=a.skipped")
    assert "2 events queued" in customer.submit("/recover").text
    assert "It has missed 1 event" in customer.open(path).text


def test_search_leads_to_what_was_typed(rig, receiver, customer, operator):
    rig.webhook(receiver.endpoint(400))
    rig.call(put_workspace, "acme", WorkspaceChange(name="Road Runner Ltd"))
    alone = rig.publish(data={"order": "A-7731"}, correlation_id="req-1", job_id="job-1")
    pair = rig.publish_many(2, correlation_id="req-2")
    rig.drain()
    assert customer.open(f"{HOME}/search?q=req-1").response.url.path == f"{HOME}/events/{alone.id}"
    assert {f"{HOME}/events/{each.id}" for each in pair} <= set(customer.open(f"{HOME}/search?q=req-2").targets)
    assert f"{HOME}/events?contains=A-7731" in customer.open(f"{HOME}/search?q=A-7731").targets
    for path in ("events?contains=A-7731", "search?q=job-1"):
        text = customer.open(f"{HOME}/{path}").text
        assert (alone.id in text, pair[0].id in text) == (True, False)
    for typed in ("road run", "req-1"):
        page = operator.open("/portal/operator/workspaces", params={"id": typed})
        assert re.search("Road Runner Ltd.*1 failing", page.text)
    assert f"{HOME}/events/{alone.id}" in page.addresses


def test_a_webhook_is_turned_off_and_deleted(rig, customer):
    path = f"{HOME}/webhooks/{rig.webhook(NOWHERE).id}"
    customer.open(f"{path}/edit")
    assert "This webhook is turned off" in customer.submit("/disable").text
    customer.open(f"{path}/edit")
    assert "No webhooks yet" in customer.submit("/delete").text


def test_the_operator_sees_trouble_across_workspaces(rig, receiver, operator):
    rig.webhook(receiver.endpoint(400), description="Elsewhere", workspace="globex")
    rig.publish(workspace="globex")
    Scene(rig, receiver)
    text = operator.open("/portal/operator").text
    assert re.search("Needs attention.*Elsewhere globex .*Failing.*Paused.*Most costly.*2 attempts", text)
    assert "Failure rate85.7%" in text  # six of seven
    assert operator.open("/portal/operator/workspaces?id=globex").response.url.path == "/portal/w/globex/webhooks"


def test_the_operator_sets_members_and_makes_links(rig, operator, stranger):
    rig.publish()
    operator.open(f"{HOME}/access")
    assert operator.submit("/access", {"members": "a@example.com"}).invalid == ["members"]
    assert operator.submit("/access", {"members": "a owner"}).invalid == ["members"]
    operator.submit("/access", {"name": "Acme", "members": "a@example.com, Owner\r\n\r\n b@example.com member"})
    assert [each.role for each in rig.call(get_workspace, "acme").members] == ["owner", "member"]
    made = re.search(r"/portal/enter#token=\w+", operator.submit("/links", {"readOnly": "on"}).html)[0]
    assert "Acme Read-only" in stranger.open(made).text


def test_the_operator_makes_and_revokes_a_token(rig, server, operator):
    rig.publish()
    operator.open("/portal/operator/tokens")
    assert operator.submit("/tokens", {"workspace": "acme"}).invalid == ["scopes"]
    assert operator.submit("/tokens", {"workspace": "a b", "scopes": "events:read"}).invalid == ["workspace"]
    token = re.search(r"hlb_\w+", operator.submit("/tokens", {"workspace": "acme"}).html)[0]
    with server.client(token) as api:
        assert api.get("/v1/events").status_code == 200
        assert token not in operator.open("/portal/operator/tokens").html
        operator.submit("/revoke")
        until(lambda: api.get("/v1/events").status_code == 401, "the token to stop working")


def test_the_snippets_are_the_tested_ones_of_the_manual(rig, customer):
    manual = (Path(__file__).parents[3] / "docs/receiving.md").read_text("utf-8")
    for snippet in _snippets(customer, rig.webhook(NOWHERE)).values():
        assert re.sub(r"\A(#|//).*\n", "", snippet).rstrip() + "\n```" in manual


def test_the_snippets_read_a_raw_payload(rig, receiver, customer, tmp_path):
    endpoint = receiver.endpoint()
    hook = rig.webhook(endpoint, payloadFormat="raw")
    rig.publish(data=[7])
    rig.drain()
    snippets, request = _snippets(customer, hook), endpoint.requests[0]
    headers = {name: request.headers[name] for name in ("webhook-id", "webhook-timestamp", "webhook-signature")}
    (tmp_path / "verify.py").write_text(snippets["python"])
    assert runpy.run_path(tmp_path / "verify.py")["read_webhook"](request.body, headers, hook.secret) == [7]
    call = f"console.log(readWebhook(Buffer.from('[7]'), {json.dumps(headers)}, '{hook.secret}'))"
    node = [need("node"), "--input-type=module"]
    assert subprocess.check_output(node, input=f"{snippets['javascript']}\n{call}", text=True) == "[ 7 ]\n"


def test_the_snippets_read_whatever_a_transformation_makes(rig, receiver, customer, tmp_path):
    endpoint = receiver.endpoint()
    hook = rig.webhook(endpoint, transformation="function handler(w) { w.rawPayload = 'no JSON'; return w }")
    rig.publish()
    rig.drain()
    snippets, request = _snippets(customer, hook), endpoint.requests[0]
    headers = {name: request.headers[name] for name in ("webhook-id", "webhook-timestamp", "webhook-signature")}
    (tmp_path / "verify.py").write_text(snippets["python"])
    assert runpy.run_path(tmp_path / "verify.py")["read_webhook"](request.body, headers, hook.secret) == b"no JSON"
    call = f"console.log(String(readWebhook(Buffer.from('no JSON'), {json.dumps(headers)}, '{hook.secret}')))"
    node = [need("node"), "--input-type=module"]
    assert subprocess.check_output(node, input=f"{snippets['javascript']}\n{call}", text=True) == "no JSON\n"


def test_the_snippets_take_a_batch_whole(rig, receiver, customer, tmp_path):
    hook = rig.webhook(endpoint := receiver.endpoint(), batch={})
    rig.publish_many(2)
    rig.drain()
    (tmp_path / "verify.py").write_text(_snippets(customer, hook)["python"])
    (request,), read_webhook = endpoint.requests, runpy.run_path(tmp_path / "verify.py")["read_webhook"]
    assert [each["data"] for each in read_webhook(request.body, request.headers, hook.secret)] == [{"n": 0}, {"n": 1}]


def _snippets(visitor, hook):
    found = re.findall(
        r'<pre id="verify-(\w+)"[^>]*>(.*?)</pre>', visitor.open(f"{HOME}/webhooks/{hook.id}/signing").html, re.DOTALL
    )
    assert len(found) == 3
    return {language: html.unescape(code) for language, code in found}
