"""The three levels of staff on every route of both dialects. A new route is covered as soon as it is in its table."""

import re

import pytest

from hookline.api.svix.routes import ROUTES as SVIX_ROUTES
from hookline.domain.access import LEVEL_SCOPES
from tests.api.helpers import body_of, furnish, new_token, operations, sqlite_only
from tests.api.svix import helpers as svix

# Stated apart from the operations' own scopes. What no pattern names is for the admin alone.
VIEWER = r"GET (?!.*/secret|/v1/(tokens|portal-links)|/metrics|.*/retention-preview).*"
VIEWER += r"|POST .*/(logout|active)|.*/stats/usage/.*"
SUPPORT = (
    r"\w+ /v1/(webhooks|webhook-deliveries|transformations|portal-links|(rotate-)?secret|retry-now|recover)\b.*"
    r"|\w+ /api/v1/(app/{appId}/endpoint|auth/app|app/{appId}/msg/{msgId}/endpoint).*"
    # These answer 404 here, since the endpoint is not one of the operator's.
    r"|DELETE .*/operational-webhook/.*|.*/operational-webhook/.*/(secret.*|headers)"
)


def is_allowed(level, where):
    patterns = {"viewer": VIEWER, "support": f"{VIEWER}|{SUPPORT}", "admin": ".*"}
    return bool(re.fullmatch(patterns[level], where))


def check(rig, api, level, requests):
    """Deletions come last, so that the other routes have something to act on."""
    token = new_token(api, *LEVEL_SCOPES[level], workspace="*")
    refused = {}
    for method, path, ids, body in sorted(requests, key=lambda each: each[0] == "DELETE"):
        query = {"q": "acme"} if path == "/v1/search" else None
        headers = {"Authorization": f"Bearer {token['token']}"}
        answer = api.request(method, path.format(**ids), params=query, json=body, headers=headers)
        assert answer.status_code != 401 and answer.status_code < 500, (method, path)
        refused[f"{method} {path}"] = answer.status_code == 403
    assert [where for where in refused if refused[where] == is_allowed(level, where)] == []
    if level == "viewer":
        done = rig.library().list_audit_log(all_workspaces=True, actor=token["id"])
        assert {each.action for each in done} == {"payload.read"}


@sqlite_only
@pytest.mark.parametrize("level", LEVEL_SCOPES)
def test_every_native_route(rig, api, level):
    ids = furnish(rig) | {"tokenId": new_token(api, "events:read")["id"]}
    check(rig, api, level, [(method, path, ids, body_of(each)) for method, path, each in operations()])


@sqlite_only
@pytest.mark.parametrize("level", LEVEL_SCOPES)
def test_every_route_of_svix(rig, api, level):
    api.put("/v1/workspaces/acme", json={})
    ids = svix.furnish(rig, api)
    check(rig, api, level, [(route.method, route.path, ids, svix.body_for(route)) for route in SVIX_ROUTES])


@sqlite_only
def test_no_customer_reaches_across_workspaces(rig, server, api):
    furnish(rig)
    scopes = "events:manage", "webhooks:manage", "audit:read"
    wide = [
        path for _, path, each in operations() if "allWorkspaces" in [one["name"] for one in each.get("parameters", [])]
    ]
    assert {"/v1/audit-log", "/v1/webhooks", "/v1/dead-letters", "/v1/search"} <= set(wide)
    with server.client(new_token(api, *scopes, workspace="globex")["token"], None) as customer:
        for path in wide:
            query = {"allWorkspaces": "true"} | ({"q": "acme"} if path == "/v1/search" else {})
            assert customer.get(path.format(webhookId="wh_1"), params=query).status_code == 403, path
