import base64
import logging

from hookline.domain.request.url_masks import MASK
from hookline.models import codec
from hookline.models.webhooks.webhooks import NewWebhook, WebhookChange, WebhookFilter
from hookline.operations.webhooks import secrets, webhook_lookup, webhooks
from tests.operations.helpers import CUSTOMER, NOWHERE, audit_log, dump, ids, pages, put_workspace, refused
from tests.support.rig import policy


def with_password(url):
    return url.replace("//", "//user:p%40ss-w0rd@")


def test_a_new_webhook_has_the_stated_defaults(rig, api):
    answer = api.post("/v1/webhooks", json={"url": f" {NOWHERE}\n"})
    hook = answer.json()
    defaults = {"url": NOWHERE, "eventTypes": ["*"], "retryPolicy": None, "maxConcurrency": 20, "ordered": False}
    defaults |= {"rateLimitPerSecond": None, "confirmReplay": False, "circuitBreaker": False, "disabled": False}
    defaults |= {"signatureSchemes": ["standard"], "payloadFormat": "envelope", "health": "healthy", "pausedAt": None}
    assert (answer.status_code, hook | defaults) == (201, hook)

    path = f"/v1/webhooks/{hook['id']}"
    assert api.get(f"{path}/secret").json() == {"secret": hook.pop("secret")}
    assert api.get(path).json() == api.patch(path, json={}).json() == hook
    assert api.get("/v1/webhooks").json() == {"data": [hook], "nextCursor": None}
    assert [api.delete(path).status_code, api.delete(path).status_code, api.get(path).status_code] == [204, 404, 404]
    assert (rig.publish().deliveries, api.get("/v1/webhooks").json()["data"]) == ([], [])


def test_the_list_pages_newest_first(rig):
    hooks = [rig.webhook(NOWHERE) for _ in range(5)]
    rig.webhook(NOWHERE, workspace="other")
    assert ids(pages(rig, webhook_lookup.list_webhooks, WebhookFilter, limit=2)) == ids(hooks)[::-1]


def test_patterns_choose_the_events_and_can_be_changed(rig):
    hook = rig.webhook(NOWHERE, eventTypes=["invoice.*", " invoice.paid ", "user.made"])

    def reached():
        types = ["invoice", "invoice.paid", "invoice.line.added", "invoices.paid", "Invoice.paid", "user.made"]
        return [each for each in types for _ in rig.publish(each).deliveries]

    assert reached() == ["invoice.paid", "invoice.line.added", "user.made"]
    rig.change(hook, eventTypes=["invoice", "user.made"])
    assert reached() == ["invoice", "user.made"]


def test_bad_values_are_refused_by_name_and_change_nothing(rig):
    hook = rig.webhook(NOWHERE)
    before = dump(rig)
    bad = {
        "url": ["", "ftp://127.0.0.1/", "127.0.0.1/in", None],
        "eventTypes": [[], ["a*"], ["*.paid"], [""], "a.b"],
        "description": ["a\0b", "x" * 1001],
        "ownerLabel": ["a\nb"],
        "escalationEmail": ["nobody", "a@example.com\nBcc: b@example.com"],
        "headers": [{name: "x"} for name in ("Webhook-Signature", "content-LENGTH", "Host", "Hookline-Attempt", "a b")]
        + [{"hookline-batch-size": "1"}]
        + [{"A": "x\r\nB: y"}, {"A": "é"}, {"A": "1", "a": "2"}, {"A": MASK}],
        "maxConcurrency": [0, 1.5],
        "rateLimitPerSecond": [0, -1],
        "signatureSchemes": [[]],
        "payloadFormat": ["xml"],
        "retryPolicy": ["often"],
        "colour": ["red"],
    }
    for field, values in bad.items():
        for value in values:
            with refused(422, field=field):
                rig.change(hook, **{"confirmReplay": True, field: value})
            with refused(422, field=field):
                rig.webhook(NOWHERE, **{field: value})
    assert dump(rig) == before


def test_credentials_are_sent_and_shown_nowhere(rig, api, receiver, caplog):
    caplog.set_level(logging.DEBUG, "hookline")
    endpoint, callback = receiver.endpoint((400, {"Set-Cookie": "c00kie=1"})), receiver.endpoint()
    hook = rig.webhook(with_password(endpoint.url), headers={"X-Key": "h3ader-value", "USER-AGENT": "Acme"})
    made = rig.publish(job_id="j", callback_url=with_password(callback.url))
    rig.drain()
    basic = base64.b64encode(b"user:p@ss-w0rd").decode()
    (sent,), (called,) = endpoint.requests, callback.requests
    assert (sent.headers["x-key"], sent.headers["user-agent"]) == ("h3ader-value", "Acme")
    assert sent.headers["authorization"] == called.headers["authorization"] == f"Basic {basic}"

    token = api.post("/v1/tokens", json={"workspace": "acme", "scopes": ["events:read"]}).json()["token"]
    link = api.post("/v1/portal-links").json()["url"].partition("=")[2]
    signing = [hook.secret, api.get("/v1/secret").json()["secret"]]
    signing.append(api.post(f"/v1/webhooks/{hook.id}/rotate-secret").json()["secret"])
    paths = ["webhooks", "events", "jobs/j", "dead-letters", "audit-log", "tokens"]
    paths += [f"webhook-deliveries/{each.id}" for each in made.deliveries]
    seen = "".join(api.get(f"/v1/{path}").raise_for_status().text for path in paths)
    seen += str(dump(rig)) + str([vars(record) for record in caplog.records if record.name == "hookline"])
    assert f"user:{MASK}@" in seen
    for secret in ["ss-w0rd", basic, "h3ader-value", "c00kie", token, link, *(each[6:] for each in signing)]:
        assert secret not in seen


def test_a_webhook_can_be_read_changed_and_sent_back_whole(rig, api, receiver):
    endpoint = receiver.endpoint()
    new = {"url": with_password(endpoint.url), "headers": {"X-Key": "kept"}, "retryPolicy": policy(50)}
    created = api.post("/v1/webhooks", json=new | {"signatureSchemes": ["standard", "ed25519"]}).json()
    path = f"/v1/webhooks/{created['id']}"
    read = api.get(path).json()
    assert read["retryPolicy"] == policy(50)
    rig.clock.advance(1)
    assert api.patch(path, json=created).json() == api.patch(path, json=read).json() == read

    changed = codec.convert(read | {"description": "Billing", "headers": {"x-key": MASK, "B": "new"}}, WebhookChange)
    assert webhooks.update_webhook(rig.core, CUSTOMER, read["id"], changed).description == "Billing"
    assert [each.details for each in audit_log(rig)[1:]] == [{"changed": ["description", "headers"]}]
    rig.publish()
    rig.drain()
    headers = endpoint.requests[0].headers
    assert (headers["x-key"], headers["b"]) == ("kept", "new")
    assert base64.b64decode(headers["authorization"].split()[1]) == b"user:p@ss-w0rd"


def test_read_only_keys_are_refused_as_changes(rig):
    hook = rig.webhook(NOWHERE)
    for field, value in {"health": "healthy", "effectiveRetryPolicy": {}, "pausedAt": None, "id": "wh_1"}.items():
        with refused(422, field=field):
            rig.change(hook, **{field: value})
    with refused(422, field="secret"):
        rig.change(hook, id=hook.id, secret="whsec_" + "A" * 32)
    assert rig.call(secrets.get_secret, hook.id).secret == hook.secret


def test_null_clears_a_field_and_a_masked_password_stays_with_its_host(rig):
    hook = rig.webhook(with_password(NOWHERE), "fixed", headers={"A": "b"}, description="x", rateLimitPerSecond=2)
    now = rig.change(hook, retryPolicy=None, headers=None, description=None, rateLimitPerSecond=None)
    assert (now.retry_policy, now.headers, now.description, now.rate_limit_per_second) == (None, {}, None, None)
    assert now.effective_retry_policy.max_attempts == 8
    with refused(422, "url_rejected"):
        rig.change(hook, url=hook.url.replace("127.0.0.1", "127.0.0.2"))


def test_a_delivery_keeps_its_policy_and_follows_the_rest(rig, receiver):
    old, new = receiver.endpoint(500), receiver.endpoint(500)
    hook = rig.webhook(old, policy(1000), headers={"A": "old"})
    made = rig.publish()
    rig.drain()
    rig.change(hook, url=new.url, headers={"A": "new"}, retryPolicy=policy(1, 1, 1), ownerLabel="Billing")
    rig.pass_time(5000)
    assert [[request.headers["a"] for request in each.requests] for each in (old, new)] == [["old"], ["new"]]
    assert (rig.delivery(made).status, rig.delivery(made).owner_label) == ("exhausted", "Billing")


def test_a_customer_cannot_set_a_wait_under_a_second(rig):
    def create(wait):
        new = codec.convert({"url": NOWHERE, "retryPolicy": policy(wait)}, NewWebhook)
        return webhooks.create_webhook(rig.core, CUSTOMER, new)

    hook = create(1000)
    with refused(422, field="retryPolicy.waitsMs"):
        create(999)
    with refused(422, field="retryPolicy.waitsMs"):
        webhooks.update_webhook(rig.core, CUSTOMER, hook.id, codec.convert({"retryPolicy": policy(5)}, WebhookChange))


def test_allow_networks_opens_a_range_to_one_workspace_until_it_is_taken_back(make_rig, receiver):
    rig, endpoint = make_rig(allow_networks=None), receiver.endpoint()
    put_workspace(rig, allowNetworks=["127.0.0.0/8"])
    rig.webhook(endpoint)
    with refused(422, "url_rejected"):
        rig.webhook(endpoint, workspace="other")
    allowed = rig.publish()
    rig.drain()
    put_workspace(rig, allowNetworks=[])
    blocked = rig.publish()
    rig.drain()
    assert (rig.delivery(allowed).status, rig.delivery(blocked).reason) == ("delivered", "blocked")
    assert len(endpoint.requests) == 1


def test_what_a_receiver_gets_under_another_name(make_rig, receiver):
    rig, endpoint = make_rig(header_prefix="Acme", user_agent="Acme-Hooks/2"), receiver.endpoint(500, 200)
    rig.webhook(f"{endpoint.url}?a=%2B&a", policy(1000))
    with refused(422, field="headers"):
        rig.webhook(endpoint, headers={"acme-event-id": "x"})
    made = rig.publish("a.b")
    rig.pass_time(1000)
    request = endpoint.requests[1]
    expected = {"acme-event-id": made.id, "acme-event-type": "a.b", "acme-delivery-id": made.deliveries[0].id}
    expected |= {"acme-attempt": "2", "user-agent": "Acme-Hooks/2", "content-type": "application/json"}
    expected |= {"webhook-id": made.id, "webhook-timestamp": str(rig.clock() // 1000)}
    assert (request.method, request.target.partition("?")[2]) == ("POST", "a=%2B&a")
    assert request.headers | expected == request.headers
    assert "hookline" not in str(request.headers).lower()


def test_the_default_concurrency_keeps_within_the_operators_limit(make_rig):
    assert make_rig(max_concurrency=5).webhook(NOWHERE).max_concurrency == 5
