import pytest

from hookline.errors import SetupError
from tests.api.helpers import new_token

SCRIPT = "function handler(webhook) { return webhook }"
SECRET = "whsec_" + "QUJD" * 8


@pytest.fixture
def rig(make_rig):
    return make_rig(customer_fields="url,eventTypes,description,externalId,held")


@pytest.fixture
def customer(server, api):
    with server.client(new_token(api, "webhooks:manage")["token"]) as client:
        yield client


def test_no_way_in_sets_a_withheld_field(rig, customer, receiver):
    url = receiver.endpoint().url
    hook = rig.webhook(url, rateLimitPerSecond=2, headers={"X-Key": "hidden"}, externalId="main")
    native, svix = f"/v1/webhooks/{hook.id}", f"/api/v1/app/acme/endpoint/{hook.id}"
    requests = [
        ("POST", f"{native}/rotate-secret", {"secret": SECRET}),
        ("POST", "/v1/rotate-secret", {"secret": SECRET}),
        ("POST", "/v1/transformations/preview", {"transformation": SCRIPT, "type": "a", "data": 1}),
        ("POST", "/v1/webhooks", {"url": url, "secret": SECRET}),
        ("POST", "/api/v1/app/acme/endpoint", {"url": url, "rateLimit": 9}),
        ("PUT", svix, {"url": url, "rateLimit": 9}),
        ("PATCH", svix, {"rateLimit": None}),
        ("PATCH", f"{svix}/headers", {"headers": {"X-Key": "mine"}}),
        ("PUT", f"{svix}/headers", {"headers": {}}),
        ("PATCH", f"{svix}/transformation", {"code": SCRIPT}),
        ("POST", f"{svix}/secret/rotate", {"key": SECRET}),
    ]
    for field in ({"rateLimitPerSecond": 9}, {"disabled": True}, {"transformation": SCRIPT}, {"headers": {"a b": ""}}):
        requests += [("PATCH", native, field), ("POST", "/v1/webhooks", {"url": url, **field})]
        for external_id in ("main", "new"):
            requests += [
                ("PUT", f"/v1/webhooks/external/{external_id}", {"url": url, **field}),
                ("POST", "/v1/webhooks/import", {"webhooks": [{"url": url, "externalId": external_id, **field}]}),
            ]
    for method, path, body in requests:
        assert customer.request(method, path, json=body).status_code == 403, (method, path, body)
    assert [each.updated_at for each in rig.library().list_webhooks(workspace="acme")] == [hook.updated_at]

    whole = customer.get(native).json() | {"description": "mine"}
    assert customer.patch(native, json=whole).raise_for_status().json()["description"] == "mine"
    assert customer.put(svix, json={"url": url}).raise_for_status().json()["rateLimit"] == 2
    assert customer.post("/api/v1/app/acme/endpoint", json={"url": url}).status_code == 201
    assert customer.post(f"{native}/rotate-secret").status_code == 200


def test_only_the_operator_releases_the_operators_hold(rig, customer, receiver):
    hook = rig.webhook(receiver.endpoint(), externalId="main")
    path, release = f"/v1/webhooks/{hook.id}", {"url": hook.url, "externalId": "main", "held": False}
    assert customer.patch(path, json={"held": True}).json()["heldByOperator"] is False
    assert customer.patch(path, json=release).json()["held"] is False
    rig.change(hook, held=True)
    assert customer.patch(path, json={"held": True}).json()["heldByOperator"] is True
    assert customer.patch(path, json=release).status_code == 403
    assert customer.put("/v1/webhooks/external/main", json=release).status_code == 403
    assert customer.post("/v1/webhooks/import", json={"webhooks": [release]}).status_code == 403
    assert rig.change(hook, held=False).held is False


def test_a_customer_cannot_get_round_the_operators_hold_with_another_webhook(rig, customer, receiver):
    hook, other = (rig.webhook(receiver.endpoint()) for _ in range(2))
    path = f"/v1/webhooks/{hook.id}"
    rig.change(hook, held=True)
    assert customer.delete(path).status_code == 403
    assert customer.delete(f"/api/v1/app/acme/endpoint/{hook.id}").status_code == 403
    assert customer.post("/v1/webhooks", json={"url": f"{hook.url}/?again"}).status_code == 403
    assert customer.patch(f"/v1/webhooks/{other.id}", json={"url": hook.url}).status_code == 403
    assert customer.post("/v1/webhooks", json={"url": other.url}).status_code == 201
    assert customer.patch(path, json={"url": f"{hook.url}?mended"}).json()["held"]
    rig.change(hook, held=False)
    customer.patch(path, json={"held": True}).raise_for_status()
    assert customer.delete(path).status_code == 204


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_without_url_a_customer_sends_nothing_to_a_url_of_their_own(make_rig, make_server, receiver):
    server = make_server(make_rig(customer_fields="description"))
    with server.client() as api, server.client(new_token(api, "webhooks:manage")["token"]) as customer:
        for path in ("/v1/webhooks", "/v1/webhooks/test"):
            assert customer.post(path, json={"url": receiver.endpoint().url}).status_code == 403
    with pytest.raises(SetupError, match="did you mean eventTypes"):
        make_rig(customer_fields="url,event_types")


def test_the_operators_import_takes_over_a_customers_hold(rig, api, customer, receiver):
    hook = rig.webhook(receiver.endpoint(), externalId="main")
    path, rows = f"/v1/webhooks/{hook.id}", {"webhooks": [{"url": hook.url, "externalId": "main", "held": True}]}
    customer.patch(path, json={"held": True}).raise_for_status()
    for action in ("updated", "unchanged"):
        assert api.post("/v1/webhooks/import", json=rows).json()["rows"][0]["action"] == action
    assert customer.patch(path, json={"held": False}).status_code == 403


def test_sending_back_a_withheld_script_does_not_turn_it_on(rig, customer, receiver):
    hook = rig.webhook(receiver.endpoint(), transformation=SCRIPT, transformationDisabled=True)
    assert customer.patch(f"/v1/webhooks/{hook.id}", json={"transformation": SCRIPT}).json()["transformationDisabled"]
    assert not rig.change(hook, transformation=SCRIPT).transformation_disabled


def test_a_session_that_only_edits_sets_no_script_and_replaces_no_secret(make_rig, make_server, receiver):
    server, row = make_server(make_rig()), {"url": receiver.endpoint().url, "externalId": "main"}
    with server.client() as api:
        token = api.post("/v1/portal-links", json={"capabilities": ["edit"]}).json()["token"]
    with server.client(token) as session:
        assert session.post("/v1/webhooks", json=row | {"transformation": SCRIPT}).status_code == 403
        assert session.post("/v1/webhooks", json=row | {"secret": "whsec_" + "REVG" * 8}).status_code == 201
        for field in ({"transformation": SCRIPT}, {"secret": SECRET}):
            assert session.put("/v1/webhooks/external/main", json=row | field).status_code == 403
            assert session.post("/v1/webhooks/import", json={"webhooks": [row | field]}).status_code == 403
        assert session.put("/v1/webhooks/external/main", json=row | {"description": "mine"}).status_code == 200


def test_pinning_is_audited_with_its_values(rig, api, receiver):
    rig.webhook(receiver.endpoint())
    api.post("/v1/api-versions/pin", json={"apiVersion": "2026-06"}).raise_for_status()
    (entry,) = api.get("/v1/audit-log", params={"action": "webhook.updated"}).json()["data"]
    assert entry["changes"] == {"apiVersion": {"old": None, "new": "2026-06"}}


def test_only_the_admin_and_its_own_tokens_change_the_operators_webhooks(rig, server, api, receiver):
    hook = rig.webhook(receiver.endpoint(), workspace="_operator")
    path, row = f"/v1/webhooks/{hook.id}", {"url": hook.url, "externalId": "x", "workspace": "_operator"}
    support = new_token(api, "webhooks:manage", workspace="*")["token"]
    with server.client(support, "_operator") as client:
        assert client.patch(path, json={"disabled": True}).status_code == 403
        assert client.delete(path).status_code == 403
        assert client.get(f"/api/v1/operational-webhook/endpoint/{hook.id}/secret").status_code == 403
        assert client.delete(f"/api/v1/operational-webhook/endpoint/{hook.id}").status_code == 403
        assert client.post("/v1/portal-links", json={}).status_code == 403
        assert client.post(f"{path}/retry-now", json={}).status_code == 202
    with server.client(support, "acme") as client:
        assert client.post("/v1/webhooks/import", json={"webhooks": [row]}).status_code == 403
    with server.client(new_token(api, "webhooks:manage", workspace="_operator")["token"], None) as client:
        assert client.delete(path).status_code == 204
