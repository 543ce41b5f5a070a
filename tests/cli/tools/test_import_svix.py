"""`hookline import svix`, from a second Hookline and, for what that never answers, from a scripted server."""

import json
from contextlib import closing

import pytest

from hookline.api.svix.common import find_endpoint
from hookline.operations.webhooks.secrets import get_secret
from hookline.server.web import server_app
from hookline.tools.svix_import import source as source_module
from tests.api.svix.helpers import every_page, ok
from tests.support.rig import ADMIN_TOKEN, SETTINGS, Rig
from tests.support.serving import with_short_pages
from tests.support.waiting import free_port

SECRET = "whsec_" + "c3Nz" * 8
URL = "http://127.0.0.1:9/hook"
SCRIPT = "function handler(webhook) { return webhook }"
sqlite_only = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(source_module, "sleep", taken.append)
    return taken


@pytest.fixture
def run(shell, rig, monkeypatch, pauses):
    monkeypatch.setenv("SVIX_AUTH_TOKEN", ADMIN_TOKEN)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return lambda url, *options, **settings: shell(
        "import", "svix", url, *options, **SETTINGS, database_url=rig.database_url, **settings
    )


@pytest.fixture
def old(new_database, make_server, cleanup):
    """A client of the Hookline that stands in for Svix."""
    rig = cleanup.enter_context(closing(Rig(new_database())))
    with make_server(rig, app=with_short_pages(server_app(rig.core))).client() as client:
        yield client


@pytest.fixture
def scripted(receiver):
    """Sets a route's answers: a dict is a JSON body, and a list a last page. The application `app_1` has `ep_1`."""

    def route(path, *answers):
        pages = [{"data": each, "done": True} if isinstance(each, list) else each for each in answers]
        bodies = [(200, {}, json.dumps(each).encode()) if isinstance(each, dict) else each for each in pages]
        return receiver.endpoint(*bodies, path=f"/api/v1/{path}")

    route("event-type", [])
    route("app", [{"id": "app_1", "uid": "acme", "name": "Acme"}])
    route("app/app_1/endpoint", [{"id": "ep_1", "url": URL}])
    route("app/app_1/endpoint/ep_1/secret", {"key": SECRET})
    route("app/app_1/endpoint/ep_1/headers", {"headers": {}, "sensitive": []})
    route("app/app_1/endpoint/ep_1/transformation", 404)
    return route


def contents(client):
    """All that the dialect shows, but for times and the ids of endpoints that have a uid."""

    def listed(path, *dropped, **query):
        items = every_page(client, f"/api/v1/{path}", **query)
        return [{key: each[key] for key in each.keys() - {"createdAt", "updatedAt", *dropped}} for each in items]

    applications = sorted(listed("app"), key=lambda each: each["id"])
    endpoints = [listed(f"app/{each['id']}/endpoint", "id") for each in applications]
    return applications, endpoints, listed("event-type", include_archived=True, with_content=True)


def remarks(done):
    return [(each["name"], each["outcome"]) for each in json.loads(done.out)["remarks"]]


def test_everything_is_copied_page_by_page_and_a_second_run_follows_changes(run, old, api):
    for n in range(3):
        schemas = {"1": {"type": "object"}, "2": {"required": ["n"]}}
        kind = {"name": f"a.t{n}", "description": "d", "schemas": schemas, "archived": n == 2, "groupName": "g"}
        ok(old.post("/api/v1/event-type", json=kind))
        app = {"name": f"App {n}", "uid": f"app{n}" if n else None, "metadata": {"k": "v"}, "throttleRate": 9}
        ok(old.post("/api/v1/app", json=app))
    for n in range(3):
        fields = {"uid": f"e{n}", "eventTypes": ["a.t0"], "channels": ["c"], "throttleRate": 3, "disabled": n == 2}
        ok(old.post("/api/v1/app/app1/endpoint", json={"url": URL, "metadata": {"m": "1"}, **fields}))

    dry = run(old.base_url, "--dry-run")
    assert "Endpoints: would create 3, update 0" in dry.out
    assert contents(api) == ([], [], [])
    assert run(old.base_url).code == 0
    assert contents(api) == contents(old)
    again = run(f"{old.base_url}/api/v1/", "--json").json()
    assert [again[kind]["unchanged"] for kind in ("eventTypes", "applications", "endpoints")] == [3, 3, 3]

    ok(old.patch("/api/v1/app/app1/endpoint/e0", json={"eventTypes": None, "channels": None, "disabled": True}))
    ok(old.post("/api/v1/app/app1/endpoint/e1/secret/rotate", json={"key": SECRET}))
    ok(old.patch("/api/v1/app/app2", json={"name": "Renamed", "throttleRate": None}))
    ok(old.patch("/api/v1/event-type/a.t1", json={"deprecated": True}))
    changed = run(old.base_url, "--json").json()
    assert [changed[kind]["updated"] for kind in ("eventTypes", "applications", "endpoints")] == [1, 1, 2]
    assert contents(api) == contents(old)
    assert ok(api.get("/api/v1/app/app1/endpoint/e1/secret")) == {"key": SECRET}

    ok(old.delete("/api/v1/app/app1/endpoint/e1"))
    ok(old.patch("/api/v1/app/app1/endpoint/e2", json={"disabled": False}))
    assert remarks(run(old.base_url, "--json")) == [("e2", "imported"), ("e1", "only here")]
    assert ok(api.get("/api/v1/app/app1/endpoint/e2"))["disabled"]


@sqlite_only
def test_what_svix_has_no_way_to_say_is_no_change(run, api):
    """The workspace has no name, the webhook no description, and the example is not inside the schema."""
    ok(api.put("/v1/event-types/a.b", json={"schema": {"type": "object"}, "example": {"n": 1}}))
    ok(api.post("/v1/webhooks", json={"url": URL, "externalId": "e"}, headers={"Hookline-Workspace": "acme"}))
    for options in (["--dry-run"], []):
        done = run(api.base_url, "--json", *options).json()
        assert [done[kind]["unchanged"] for kind in ("eventTypes", "applications", "endpoints")] == [1, 1, 1]
    assert ok(api.get("/v1/event-types/a.b"))["example"] == {"n": 1}


@sqlite_only
def test_a_description_and_an_example_that_the_source_removes_are_removed(run, scripted, receiver, rig, api):
    for description, examples, expected in (("Orders", [{"n": 1}], {"n": 1}), ("", [], None)):
        scripted("event-type", [{"name": "a.b", "description": "d", "schemas": {"1": {"examples": examples}}}])
        scripted("app/app_1/endpoint", [{"id": "ep_1", "url": URL, "description": description}])
        assert run(receiver.url).code == 0
        assert ok(api.get("/api/v1/app/acme/endpoint/ep_1"))["description"] == description
        assert ok(api.get("/v1/event-types/a.b"))["example"] == expected


def test_an_endpoint_with_a_hidden_header_waits_until_it_is_set(run, old, api, rig, receiver):
    target = receiver.endpoint()
    ok(old.post("/api/v1/app", json={"name": "Acme", "uid": "acme"}))
    fields = {"url": target.url, "secret": SECRET, "headers": {"Authorization": "Bearer x"}}
    old_id = ok(old.post("/api/v1/app/acme/endpoint", json=fields))["id"]

    done = run(old.base_url)
    webhook = rig.call(find_endpoint, old_id)
    assert done.code == 1
    assert f"Held: endpoint {old_id} of acme ({webhook.id}): set the headers" in done.out
    assert SECRET not in done.out + done.err
    ok(api.post("/api/v1/app/acme/msg", json={"eventType": "a.b", "payload": {"n": 1}}))
    rig.drain()
    assert target.requests == []

    rig.change(webhook, headers={"Authorization": "Bearer x"})
    assert "nothing is missing from it; release it" in run(old.base_url).out
    rig.change(webhook, held=False)
    assert run(old.base_url).code == 0
    rig.drain()
    (request,) = target.requests
    assert (request.headers["authorization"], request.json()) == ("Bearer x", {"n": 1})
    assert request.headers["svix-signature"].startswith("v1,")
    assert rig.call(get_secret, webhook.id).secret == SECRET


@sqlite_only
def test_revealed_headers_and_a_transformation_are_copied(run, scripted, receiver, rig):
    target = receiver.endpoint()
    rig.caller = rig.caller.within("app_1")
    scripted("app/app_1/endpoint", [{"id": "ep_1", "url": target.url, "filterTypes": ["a.b"], "rateLimit": 4}])
    scripted("app/app_1/endpoint/ep_1/headers", {"headers": {"X-Team": "blue"}, "sensitive": []})
    assert run(receiver.url).code == 0
    rig.publish("a.b")
    rig.publish("a.other")
    rig.drain()
    assert [each.headers["x-team"] for each in target.requests] == ["blue"]

    path = "app/app_1/endpoint/ep_1/transformation"
    scripted(path, {"code": SCRIPT, "enabled": False})
    assert remarks(run(receiver.url, "--json")) == [("ep_1", "imported")]
    scripted(path, {"code": SCRIPT, "enabled": True, "variables": {"a": "b"}})
    assert remarks(run(receiver.url, "--json")) == [("ep_1", "held")]
    assert rig.call(find_endpoint, "ep_1").transformation is None
    scripted(path, {"code": SCRIPT, "enabled": True})
    run(receiver.url)
    assert rig.call(find_endpoint, "ep_1").transformation == SCRIPT


@sqlite_only
@pytest.mark.parametrize("options", [[], ["--prefer-ids"]])
def test_both_ids_work_and_a_later_run_keeps_the_same(run, scripted, receiver, api, options):
    scripted("app/app_1/endpoint", [{"id": "ep_1", "uid": "main", "url": URL}])
    assert run(receiver.url, *options).code == 0
    ok(api.patch("/api/v1/app/acme/endpoint/main", json={"metadata": {}}))
    found = [ok(api.get(f"/api/v1/app/{app}/endpoint/{one}")) for app in ("acme", "app_1") for one in ("main", "ep_1")]
    assert found == [found[0]] * 4 and found[0]["metadata"] == {}
    other = run(receiver.url, "--json", *([] if options else ["--prefer-ids"])).json()
    assert (other["applications"]["unchanged"], other["endpoints"]["unchanged"]) == (1, 1)


@sqlite_only
@pytest.mark.parametrize("options", [[], ["--dry-run"]])
def test_a_bad_item_is_listed_as_text_and_the_others_go_on(run, scripted, receiver, options):
    escape = "\x1b[2J\x9b[red]"
    broken = {"name": "broken", "description": "", "schemas": {"1": {"type": 5}}}
    scripted("event-type", [{"name": escape, "description": ""}, broken, {"name": "fine", "description": ""}])
    names = ["_operator", "../event-type", "acme", "acme"]
    scripted("app", [{"id": "app_1", "uid": uid, "name": "A"} for uid in names] + [{"id": "app_2", "name": escape}, {}])
    urls = {"ep_0": "ftp://127.0.0.1/", "ep_asymmetric": URL, "ep_denied": URL, "ep_1": URL, "ep_extra": URL}
    scripted("app/app_1/endpoint", [{"id": each, "url": url} for each, url in urls.items()])
    for each in urls.keys() - {"ep_1"}:
        scripted(f"app/app_1/endpoint/{each}/secret", {"key": "whpk_abcd" if each == "ep_asymmetric" else SECRET})
        scripted(f"app/app_1/endpoint/{each}/headers", {"headers": {}, "sensitive": []})
    scripted("app/app_1/endpoint/ep_denied/secret", 403)

    done = run(receiver.url, *options, max_webhooks=1)
    assert done.code == 1
    assert not {"\x1b", "\x9b"} & set(done.out + done.err)
    lines = done.out.splitlines()
    assert [line.split()[-1] for line in lines[:3]] == ["2.", "5.", "4."], done.out
    assert all(("would create 1," if options else "created 1,") in line for line in lines[:3])
    assert "Not imported: endpoint ep_denied of app_1: the source answered 403" in lines


@sqlite_only
def test_it_waits_as_long_as_the_source_asks_and_gives_up_in_the_end(run, scripted, receiver, pauses):
    scripted("event-type", (429, {"Retry-After": "7"}), 429, (429, {"Retry-After": "99999"}), [])
    assert run(receiver.url).code == 0
    assert pauses == [7, 2, 300]
    scripted("app/app_1/endpoint/ep_1/secret", 503)
    done = run(receiver.url)
    assert done.code == 1
    assert "Run the command again" in done.err and "answered 503, 9 times in a row" in done.err


@sqlite_only
@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((401, {}, ADMIN_TOKEN.encode()), "refused the token"),
        ((302, {"Location": "/api/v1/event-type"}), "answered 302"),
        ((200, {}, b"<html>"), "give the address of Svix's API"),
        (lambda *_: (200, {}, b" " * (2**26 + 1)), "larger than 67,108,864 bytes"),
        ({"data": [], "done": False, "iterator": "same"}, "no iterator for a new page"),
    ],
)
def test_a_source_that_cannot_be_listed_ends_the_import(run, scripted, receiver, answer, message):
    scripted("app", answer)
    done = run(receiver.url)
    assert (done.code, done.out) == (1, "")
    assert message in done.err and ADMIN_TOKEN not in done.err


@sqlite_only
def test_it_needs_a_token_and_a_server(run, monkeypatch):
    url = f"http://127.0.0.1:{free_port()}"
    assert "cannot be reached" in run(url).err
    monkeypatch.delenv("SVIX_AUTH_TOKEN")
    done = run(url)
    assert done.code == 2 and "SVIX_AUTH_TOKEN" in done.err


@pytest.mark.parametrize(
    ("route", "answer", "cause"),
    [
        ("oauth", {"clientId": "a"}, "OAuth"),
        ("mtls", {}, "mutual TLS"),
        *(
            ("transformation", {"enabled": True, "code": f"function handler(w) {{ {code}; return w }}"}, cause)
            for code, cause in [
                ("w.payload = w.env.KEY", "reads env"),
                ("w.payload = w.transformationsParams", "transformationsParams"),
                ("w.url = 'https://other.example/'", "sets the URL"),
                ("w.payload = w.url.split('key=')[1]", "asterisks"),
            ]
        ),
    ],
)
def test_an_endpoint_that_could_not_work_is_held(run, scripted, receiver, rig, route, answer, cause):
    scripted("app/app_1/endpoint", [{"id": "ep_1", "url": f"{URL}?key=1"}])
    scripted(f"app/app_1/endpoint/ep_1/{route}", answer)
    report = json.loads(run(receiver.url, "--json").out)
    (remark,) = report["remarks"]
    assert (report["held"], remark["outcome"]) == (1, "held") and cause in remark["detail"]
    assert rig.library().get_webhook(remark["webhookId"], workspace="acme").held
