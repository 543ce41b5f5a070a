"""Every route of the dialect, tried by those who must not get in, as in `tests/api/test_access.py`."""

import re

import pytest

from hookline.api.svix.routes import HEALTH, ROUTES
from hookline.domain.access import ALL_SCOPES, OPERATOR_SCOPES, with_implied
from hookline.domain.time import HOUR, MINUTE
from tests.api.conftest import rig, sealed_rig  # noqa: F401 (this rig can send nothing)
from tests.api.helpers import URL, new_token, sqlite_only
from tests.api.svix.helpers import APP, SINCE, body_for, furnish, ok, refusal
from tests.support.clock import racing_stopwatch

ACCESS = "/api/v1/auth/app-portal-access/acme"
FORBIDDEN = (403, "insufficient_access")
# The scope of the native route that does the same. The first pattern that matches counts.
NATIVE_SCOPES = {
    r"GET /event-type.*|POST /auth/logout|GET /background-task.*": None,
    r"GET /app(/{appId})?": "webhooks:read",
    r"\w+ /stats/.*|POST .*/precheck/active": "webhooks:read",
    r"\w+ /event-type.*": "catalog:manage",
    r"\w+ /app(/{appId})?": "admin",
    r"POST .*/msg": "events:publish",
    r"DELETE .*/content|POST .*expunge.*": "events:manage",
    r"GET /app/{appId}/msg(/{msgId})?": "events:read",
    r"GET (?!.*/secret).*": "webhooks:read",
    r".*": "webhooks:manage",
}


@pytest.fixture(autouse=True)
def tokens_are_checked_each_time(rig):  # noqa: F811
    rig.core.stopwatch = racing_stopwatch()


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_every_route_keeps_out_whom_it_should(rig, server, api):  # noqa: F811
    ids = furnish(rig, api)
    lacking = {
        scope: new_token(api, *(each for each in ALL_SCOPES if scope not in with_implied([each])), workspace="*")
        for scope in ALL_SCOPES
    }
    stranger = new_token(api, *(ALL_SCOPES - OPERATOR_SCOPES), workspace="globex")["token"]
    link = api.post("/v1/portal-links").json()["url"].partition("token=")[2]
    audited = api.get("/v1/audit-log").json()

    def send(token, **other_ids):
        path = route.path.format(**ids | other_ids)
        return api.request(route.method, path, json=body_for(route), headers=bearer(token))

    for route in ROUTES:
        where = f"{route.method} {route.path.removeprefix('/api/v1')}"
        scope = next(scope for pattern, scope in NATIVE_SCOPES.items() if re.fullmatch(pattern, where))
        assert route.scope == scope, where
        for token in ("hlb_wrong", link):
            assert refusal(send(token)) == (401, "authentication_failed"), where
        if scope:
            assert refusal(send(lacking[scope]["token"])) == FORBIDDEN, where
        if "{appId}" in where or route.for_staff:
            assert refusal(send(stranger)) == FORBIDDEN, where
        if "/operational-webhook" in where or "/stats/" in where:
            assert refusal(send(stranger)) == FORBIDDEN, where
            continue
        if where == "PUT /app/{appId}/endpoint/{endpointId}":  # which creates one in the stranger's own application
            made = ok(send(stranger, appId="globex"), 201)["id"]
            ok(api.delete(f"/api/v1/app/globex/endpoint/{made}"))
        elif "/background-task" in where:  # the scope depends on the kind of task
            answer = send(stranger)
            assert refusal(answer) == (404, "not_found") if route.ids else ok(answer)["data"] == [], where
        elif scope and scope not in OPERATOR_SCOPES and not route.for_staff and route.ids:
            assert refusal(send(stranger, appId="globex")) == (404, "not_found"), where
            by_own_ids = send(stranger, appId="globex", endpointId="main-uid", msgId="one")
            assert refusal(by_own_ids) == (404, "not_found"), where
        elif scope and scope not in OPERATOR_SCOPES and not route.for_staff and route.method == "GET":
            assert ok(send(stranger, appId="globex"))["data"] == [], where
    assert api.get("/v1/audit-log").json() == audited
    with server.client(None) as nobody:
        assert (nobody.get(HEALTH).status_code, refusal(nobody.get(APP))[0]) == (204, 401)


@sqlite_only
def test_a_token_sees_and_sends_no_more_than_natively(rig, api):  # noqa: F811
    path = f"{APP}/endpoint/{furnish(rig, api)['endpointId']}"
    ok(api.patch(path, json={"url": f"{URL}?key=hidden"}))
    reader, manager = (bearer(new_token(api, scope)["token"]) for scope in ("webhooks:read", "webhooks:manage"))
    assert "hidden" not in api.get(path, headers=reader).text + api.get(f"{path}/headers").text
    forged = {"eventType": "a.b", "payload": {}}
    assert refusal(api.post(f"{path}/send-example", json=forged, headers=manager)) == FORBIDDEN
    assert refusal(api.post(f"{path}/replay-missing", json=SINCE, headers=manager)) == FORBIDDEN
    publisher = bearer(new_token(api, "events:publish", workspace="*")["token"])
    naming = forged | {"application": {"name": "New"}}
    assert refusal(api.post("/api/v1/app/new/msg", json=naming, headers=publisher)) == FORBIDDEN
    ok(api.delete("/api/v1/event-type/a.b"))
    assert ok(api.get("/api/v1/event-type?include_archived=true", headers=reader))["data"] == []


@sqlite_only
def test_a_session_has_only_its_capabilities_in_either_dialect(rig, api):  # noqa: F811
    ids = furnish(rig, api)
    path, native = f"{APP}/endpoint/{ids['endpointId']}", f"/v1/webhooks/{ids['endpointId']}"
    script = "function handler(webhook) { return webhook }"
    actions = {
        "read": [("GET", path, None), ("GET", native, None)],
        "reveal": [("GET", f"{path}/secret", None), ("GET", "/v1/secret", None)],
        "rotate": [
            ("POST", f"{path}/secret/rotate", {"gracePeriodSeconds": 0}),
            ("POST", f"{native}/rotate-secret", {"overlapSeconds": 0}),
        ],
        "send": [("POST", f"{path}/recover", SINCE), ("POST", f"{native}/test-delivery", None)],
        "transform": [
            ("PATCH", f"{path}/transformation", {"code": script}),
            ("PATCH", native, {"transformation": None}),
        ],
        "edit": [("PATCH", path, {"disabled": False}), ("PATCH", native, {"transformation": None, "url": URL})],
        "share": [("POST", ACCESS, {}), ("POST", "/v1/portal-links", {}), ("GET", "/v1/portal-links", None)],
    }
    for access, allowed in [
        ({"capabilities": ["ViewBase"]}, ""),
        ({"readOnly": True}, ""),
        ({"capabilities": ["ViewBase", "ViewEndpointSecret"]}, "reveal"),
        ({"capabilities": ["ViewBase", "ManageEndpointSecret"]}, "reveal rotate"),
        ({"capabilities": ["ViewBase", "CreateAttempts"]}, "send"),
        ({"capabilities": ["ViewBase", "ManageTransformations"]}, "transform"),
        ({"capabilities": ["ViewBase", "ManageEndpoint"]}, "reveal rotate transform edit"),
        ({}, "reveal rotate transform edit send"),
    ]:
        session = bearer(ok(api.post(ACCESS, json=access))["token"])
        for action, requests in actions.items():
            for method, target, body in requests:
                answer = api.request(method, target, json=body, headers=session)
                is_allowed = action in f"read {allowed}".split()
                assert answer.is_success if is_allowed else answer.status_code == 403, (access, target, answer.text)


@sqlite_only
def test_a_session_opens_the_portal_until_it_ends(rig, server, api):  # noqa: F811
    ann, bob, eve, day = (
        ok(api.post(ACCESS, json={"sessionId": name, "expiry": 3600})) for name in ("ann", "bob", "eve", "d")
    )

    def works(access):
        return api.get(f"{APP}/endpoint", headers=bearer(access["token"])).is_success

    with server.client(None, None) as browser:
        page = browser.post("/portal/enter", data={"token": ann["url"].partition("#")[2]}, follow_redirects=True)
        assert (page.status_code, page.url.path.startswith("/portal/w/acme")) == (200, True)
        ok(api.post("/api/v1/auth/app/acme/expire-all", json={"sessionIds": ["ann"]}), 204)
        assert browser.get(page.url).status_code == 401
    ok(api.post("/api/v1/auth/logout", headers=bearer(eve["token"])), 204)
    ok(api.post("/api/v1/auth/logout"), 204)
    assert [works(each) for each in (ann, bob, eve)] == [False, True, False]
    ok(api.post("/api/v1/auth/app/acme/expire-all", json={"expiry": 7200, "sessionIds": ["d"]}), 204)
    ok(api.post("/api/v1/auth/app/acme/expire-all", json={"expiry": 60, "sessionIds": ["bob"]}), 204)
    assert works(bob)
    rig.clock.advance(MINUTE)
    assert (works(bob), works(day)) == (False, True)
    rig.clock.advance(HOUR)
    assert not works(day)

    maker = new_token(api, "webhooks:manage")
    made = ok(api.post(ACCESS, headers=bearer(maker["token"])))
    assert refusal(api.get(f"{APP}/msg", headers=bearer(made["token"]))) == FORBIDDEN
    ok(api.delete(f"/v1/tokens/{maker['id']}"))
    assert not works(made)
