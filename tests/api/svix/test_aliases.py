"""A workspace's alias, which is an application's `uid`."""

import pytest

from hookline.errors import Conflict
from hookline.operations.webhooks.secrets import get_workspace_secret
from tests.api.helpers import URL, new_token, problem, sqlite_only
from tests.api.svix.helpers import APP, ok, refusal

EVENT, MESSAGE = {"type": "a", "data": 1}, {"eventType": "a", "payload": {}}


def ids(api):
    return sorted(each["id"] for each in ok(api.get("/v1/workspaces"))["data"])


def test_an_alias_works_wherever_the_id_does(rig, api):
    assert ok(api.patch(APP, json={"uid": "new"}))["uid"] == ok(api.get("/v1/workspaces/new"))["alias"] == "new"
    ok(api.post("/api/v1/app/new/msg", json=MESSAGE), 202)
    ok(api.post("/v1/events", json=EVENT, headers={"Hookline-Workspace": "new"}), 202)
    ok(api.post("/v1/events", json=EVENT | {"workspace": "new"}, headers={"Hookline-Workspace": ""}), 202)
    ok(api.post("/v1/events/batch", json={"events": [EVENT | {"workspace": "new"}]}), 202)
    rows = [{"url": URL, "externalId": "a", "workspace": "new"}]
    assert ok(api.post("/v1/webhooks/import", json={"webhooks": rows}))["rows"][0]["workspace"] == "acme"
    assert new_token(api, "events:read", workspace="new")["workspace"] == "acme"
    assert len(ok(api.get("/v1/tokens?workspace=new"))["data"]) == 1
    assert ok(api.put("/v1/workspaces/new", json=ok(api.get("/v1/workspaces/acme"))))["id"] == "acme"
    assert [each["id"] for each in ok(api.get("/v1/search?q=new&allWorkspaces=true"))["data"]] == ["acme"]
    assert (len(ok(api.get(f"{APP}/msg"))["data"]), ids(api)) == (4, ["acme"])
    ok(api.delete("/v1/workspaces/new"), 204)
    assert ok(api.post("/api/v1/app", json={"name": "Another", "uid": "new"}), 201)["id"] == "new"


def test_no_name_stands_for_two_workspaces(rig, api):
    ok(api.put("/v1/workspaces/other", json={"alias": "second"}))
    for taken in ("other", "second"):
        assert problem(api.put("/v1/workspaces/acme", json={"alias": taken})) == (409, "alias_taken", "alias")
        assert refusal(api.post("/api/v1/app", json={"name": "A", "uid": taken})) == (409, "conflict")
    for refused in ("default", "_operator", "*", "a b", ""):
        assert refusal(api.patch(APP, json={"uid": refused})) == (422, "body.uid")
    with pytest.raises(Conflict):  # as for a request that was under way while the alias was set
        rig.call(get_workspace_secret, workspace="second")
    assert ids(api) == ["acme", "other"]


def test_a_token_keeps_its_workspace_when_an_alias_moves(make_rig, make_server, api):
    ok(api.patch(APP, json={"uid": "moving"}))
    with make_server(make_rig()).client(new_token(api, "events:read", workspace="moving")["token"]) as customer:
        ok(customer.get("/api/v1/app/moving/msg"))
        ok(api.patch(APP, json={"uid": None}))
        ok(api.put("/v1/workspaces/other", json={"alias": "moving"}))
        taken, unknown = (customer.get(f"/api/v1/app/{name}/msg") for name in ("moving", "unknown"))
        assert (taken.status_code, taken.text) == (403, unknown.text)
        ok(customer.get(f"{APP}/msg"))


@sqlite_only
def test_a_uid_can_be_changed_and_cleared(api):
    made = ok(api.post("/api/v1/app", json={"name": "A"}), 201)["id"]
    assert ok(api.put(f"/api/v1/app/{made}", json={"name": "A", "uid": "one"}), 200)["uid"] == "one"
    assert ok(api.put("/api/v1/app/one", json={"name": "B"}), 200)["uid"] == "one"
    assert ok(api.patch("/api/v1/app/one", json={"uid": "two"}))["id"] == made
    assert ok(api.put(f"/api/v1/app/{made}", json={"name": "B"}), 200)["uid"] is None
    assert [api.get(f"/api/v1/app/{name}").status_code for name in ("one", "two")] == [404, 404]

    ok(api.patch(APP, json={"uid": "renamed"}))
    again = api.post("/api/v1/app?get_if_exists=true", json={"name": "Another customer", "uid": "acme"})
    assert refusal(again) == (409, "conflict")


def test_another_customer_with_a_former_uid_gets_no_way_into_the_application(api):
    publisher = {"Authorization": f"Bearer {new_token(api, 'events:publish', workspace='*')['token']}"}

    def use():
        application = {"application": {"name": "A customer", "uid": "acme"}}
        return (
            api.post(f"{APP}/msg", json=MESSAGE | application, headers=publisher).status_code,
            api.post("/api/v1/auth/app-portal-access/acme", json=application).status_code,
        )

    assert use() == (202, 200)
    ok(api.patch(APP, json={"uid": "renamed"}))
    assert use() == (409, 409)
    assert len(ok(api.get(f"{APP}/msg"))["data"]) == 1


@sqlite_only
def test_an_applications_rate_and_metadata_are_its_workspaces(api):
    ok(api.patch(APP, json={"throttleRate": 7, "metadata": {"plan": "pro"}}))
    read = ok(api.get("/v1/workspaces/acme"))
    assert (read["alias"], read["webhookRatePerSecond"], read["metadata"]) == ("acme", 7, {"plan": "pro"})
    for rate, shown in [(0.5, 1), (None, None)]:
        ok(api.put("/v1/workspaces/acme", json={"webhookRatePerSecond": rate}))
        assert ok(api.get(APP))["throttleRate"] == shown
