"""Every route in the OpenAPI document, tried by those who must not get in."""

from hookline.api.routes import ROUTES
from hookline.domain.access import ALL_SCOPES, OPERATOR_SCOPES, with_implied
from tests.api.helpers import body_of, furnish, new_token, operations, problem, sqlite_only

OPEN = {"/healthz", "/readyz", "/openapi.json", "/docs", "/.well-known/hookline"}
FOR_STAFF = {(route.method, route.path) for section in ROUTES.values() for route in section if route.for_staff}


def test_every_route_keeps_out_whom_it_should(rig, server, api, cleanup):
    ids = furnish(rig) | {"tokenId": new_token(api, "events:read")["id"]}
    lacking = {
        scope: new_token(api, *(each for each in ALL_SCOPES if scope not in with_implied([each])), workspace="*")
        for scope in ALL_SCOPES
    }
    stranger = new_token(api, *(ALL_SCOPES - OPERATOR_SCOPES), workspace="globex")["token"]
    reader = new_token(api, "events:read", workspace="*")["token"]
    link = api.post("/v1/portal-links").json()["url"].partition("token=")[2]
    audited = api.get("/v1/audit-log").json()
    client = cleanup.enter_context(server.client(None, None))

    def send(token=None, workspace=None):
        headers = {"Authorization": token and f"Bearer {token}", "Hookline-Workspace": workspace}
        present = {name: value for name, value in headers.items() if value}
        query = {"q": ids["eventId"]} if path == "/v1/search" else None
        return client.request(method, path.format(**ids), params=query, json=body_of(operation), headers=present)

    assert {path for _, path, operation in operations() if not operation["security"]} == OPEN
    for method, path, operation in operations():
        where = method, path
        if path in OPEN:
            assert send().status_code == 200, where
            continue
        for token in (None, "hlb_wrong", link):
            refusal = send(token)
            assert problem(refusal)[:2] == (401, "unauthorized"), where
            assert refusal.headers["www-authenticate"] == "Bearer"
        if path.startswith("/v1/tasks"):  # the scope depends on the kind of task
            assert problem(send(stranger, "acme"))[:2] == (403, "forbidden"), where
            assert send(stranger).status_code == (404 if "{" in path else 200), where
            assert ids["taskId"] not in send(stranger).text, where
            continue
        if path == "/v1/api-versions":  # either of two scopes is enough
            for token in (stranger, reader):
                assert problem(send(token))[:2] == (403, "missing_scope"), where
            continue
        if not operation["security"][0]["token"]:  # the catalogue is the same for everyone
            assert send(stranger).status_code == 200, where
            continue
        (scope,) = operation["security"][0]["token"]
        assert problem(send(lacking[scope]["token"], "acme"))[:2] == (403, "missing_scope"), where
        assert problem(send(stranger, "acme"))[:2] == (403, "forbidden"), where
        if scope in OPERATOR_SCOPES or where in FOR_STAFF:
            assert problem(send(stranger))[:2] == (403, "missing_scope"), where
        elif "{externalId}" in path:  # each workspace has external ids of its own
            assert send(stranger).json()["workspace"] == "globex", where
        elif "{" in path:
            assert problem(send(stranger))[:2] == (404, "not_found"), where
        elif method == "GET":
            seen = send(stranger).raise_for_status().text
            assert not [each for each in ids.values() if each in seen and each != ids["externalId"]], where
    assert (
        problem(client.get("/v1/event-feed", params={"webhookId": ids["webhookId"]}, headers=_as(stranger)))[0] == 404
    )
    assert api.get("/v1/audit-log").json() == audited


def _as(token):
    return {"Authorization": f"Bearer {token}"}


@sqlite_only
def test_a_token_for_every_workspace_must_name_one(server, api):
    with server.client(new_token(api, "events:publish", workspace="*")["token"], None) as client:
        event = {"type": "a", "data": 1}
        assert problem(client.post("/v1/events", json=event)) == (422, "invalid_value", "Hookline-Workspace")
        assert client.post("/v1/events", json=event, headers={"Hookline-Workspace": "acme"}).status_code == 202
