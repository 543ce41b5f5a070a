"""Nothing of an erased workspace comes back."""

import json

import pytest

from hookline.domain.access import ALL_SCOPES, OPERATOR_SCOPES
from tests.api.helpers import URL, Wire, body_of, furnish, new_token, operations
from tests.operations.helpers import tables_with
from tests.support.clock import stopped_stopwatch


@pytest.fixture
def token(rig, api):
    """A customer's, which the server has cached for good."""
    rig.core.stopwatch = stopped_stopwatch()
    token = new_token(api, *(ALL_SCOPES - OPERATOR_SCOPES))["token"]
    api.get("/v1/webhooks", headers={"Authorization": f"Bearer {token}"}).raise_for_status()
    return token


def test_no_route_makes_it_again_for_a_cached_token(rig, server, api, token):
    ids = furnish(rig) | {"tokenId": "tok_1", "taskId": "task_1"}
    api.delete("/v1/workspaces/acme").raise_for_status()
    left = tables_with(rig, "acme")
    statuses = {}
    with server.client(token, None) as customer:
        for method, path, operation in operations():
            statuses[method, path] = customer.request(method, path.format(**ids), json=body_of(operation)).status_code
            assert tables_with(rig, "acme") == left, (method, path)
    assert left == {"audit"}
    assert {statuses["POST", path] for path in ("/v1/webhooks", "/v1/events", "/v1/portal-links")} == {401}


@pytest.mark.parametrize(("path", "body"), [("/v1/webhooks", {"url": URL}), ("/v1/events", {"type": "a", "data": 1})])
def test_an_earlier_upload_does_not_reach_the_next_workspace_of_that_id(rig, server, api, token, path, body):
    text = json.dumps(body).encode()
    with Wire(server) as wire:
        wire.head(f"POST {path}", f"Content-Length: {len(text)}", token=token)
        api.delete("/v1/workspaces/acme").raise_for_status()
        rig.clock.advance(1)
        api.put("/v1/workspaces/acme", json={}).raise_for_status()
        wire.sendall(text)
        assert wire.answer() == (401, "unauthorized")
    assert api.get(path).json()["data"] == []


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/v1/app", {"uid": "initech", "name": "Initech", "metadata": {"owner": "Peter"}}),
        ("/api/v1/app", {"name": "Initech"}),
    ],
)
def test_an_idempotent_answer_goes_with_the_workspace_that_it_describes(rig, server, path, body):
    with server.client(workspace=None) as admin:
        made = admin.post(path, json=body, headers={"Idempotency-Key": "k"}).raise_for_status().json()
        assert admin.post(path, json=body, headers={"Idempotency-Key": "k"}).json() == made
        admin.delete(f"{path}/{made['id']}").raise_for_status()
        assert admin.post(path, json={"name": "Other"}, headers={"Idempotency-Key": "k"}).json()["name"] == "Other"
