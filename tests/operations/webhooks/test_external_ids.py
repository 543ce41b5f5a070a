"""External ids, metadata, the installation's defaults, and importing by external id."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address

import pytest
from sqlalchemy.exc import IntegrityError

from hookline import Client
from hookline.domain.access import Caller
from hookline.errors import Conflict, Invalid, SetupError
from hookline.models.webhooks.webhooks import NewWebhook
from hookline.network import batch_resolver
from hookline.network.dns import Resolver
from hookline.operations.webhooks.external_ids import put_webhook
from hookline.settings import load_settings
from hookline.store.webhooks import webhooks
from tests.operations.helpers import NOWHERE, put_workspace, refused
from tests.support.rig import ADMIN_TOKEN

URL = "http://127.0.0.1:9/in"
SECRET, OTHER_SECRET = "whsec_" + "a" * 32, "whsec_" + "b" * 32
sqlite_only = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture
def hooks(rig):
    return rig.library()


def test_an_external_id_is_unique_in_its_workspace_until_its_webhook_is_deleted(rig, hooks):
    first, second = rig.webhook(URL, externalId=" old-1 "), rig.webhook(URL)
    rig.webhook(URL, externalId="old-1", workspace="globex")
    for take in (lambda: rig.webhook(URL, externalId="old-1"), lambda: rig.change(second, externalId="old-1")):
        with pytest.raises(Conflict, match=f"externalId: {first.id} has it already"):
            take()
    with pytest.raises(IntegrityError), rig.core.database.write() as tx:
        webhooks.change(tx, second.id, external_id="old-1")
    hooks.delete_webhook(first.id, workspace="acme")
    rig.change(second, externalId="old-1")
    assert [each.id for each in hooks.list_webhooks(workspace="acme", external_id="old-1")] == [second.id]


@sqlite_only
def test_put_creates_and_then_changes_only_what_it_names(api, hooks):
    path = "/v1/webhooks/external/gid%3A%2F%2Fshop%2F7%2Fsecret"
    made = api.put(path, json={"url": URL, "headers": {"X-Key": "k"}, "metadata": {"team": "Zoë"}})
    assert (made.status_code, made.json()["externalId"]) == (201, "gid://shop/7/secret")
    again = api.put(path, json={"url": URL, "description": "moved"})
    kept = {key: again.json().get(key) for key in ("id", "secret", "metadata", "description")}
    assert kept == {"id": made.json()["id"], "secret": None, "metadata": {"team": "Zoë"}, "description": "moved"}
    assert (again.status_code, hooks.get_secret(kept["id"], workspace="acme")) == (200, made.json()["secret"])

    # A secret and the scheme that fits it are changed together.
    assert api.put(path, json={"url": URL, "secret": "short", "signatureSchemes": ["github"]}).status_code == 200
    assert api.put(path, json={"url": URL, "secret": "********"}).status_code == 200
    assert hooks.get_secret(kept["id"], workspace="acme") == "short"
    assert api.put(path, json={"url": URL, "externalId": "another"}).json()["field"] == "externalId"
    assert api.put(path, json={"url": "https://10.0.0.1/"}).json()["code"] == "url_rejected"
    assert api.get("/v1/webhooks?externalId=nobody").json()["data"] == []


def test_parallel_puts_make_one_webhook(hooks):
    with ThreadPoolExecutor(6) as pool:
        saved = list(pool.map(lambda _: hooks.put_webhook("one", URL), range(6)))
    assert (len({each.id for each in saved}), sum(bool(each.secret) for each in saved)) == (1, 1)


@sqlite_only
def test_the_client_puts_an_id_that_a_path_could_mistake(server):
    with Client(server.url, ADMIN_TOKEN) as client:
        for external_id in ("..", "a/b?c#d %41", "Жук"):
            assert client.put_webhook(external_id, URL).external_id == external_id
            assert not client.put_webhook(external_id, URL).secret


@sqlite_only
@pytest.mark.parametrize(
    "fields",
    [
        {"externalId": ""},
        {"externalId": "a\0"},
        {"externalId": "x" * 257},
        {"metadata": {str(n): "" for n in range(51)}},
        {"metadata": {"n": 1}},
        {"metadata": {"a": "\0"}},
        {"metadata": {"a": "x" * 40_000}},
    ],
)
def test_a_bad_id_or_metadata_is_refused_by_name(rig, fields):
    with pytest.raises(Invalid, match=f"^{next(iter(fields))}"):
        rig.webhook(URL, **fields)


@sqlite_only
def test_defaults_fill_in_what_a_create_call_leaves_out(make_rig):
    template = {"signs": "{body}", "key": "hex", "headers": {"X-Acme-Signature": "{signature}"}}
    defaults = {"payloadFormat": "raw", "signatureSchemes": ["custom"], "customSignature": template, "ordered": True}
    hooks = make_rig(webhook_defaults=json.dumps(defaults)).library()
    hook = hooks.create_webhook(URL, ordered=False)
    assert (hook.payload_format, hook.signature_schemes, hook.ordered) == ("raw", ["custom"], False)
    assert len(bytes.fromhex(hook.secret)) == 32
    assert hooks.create_webhook(URL, signature_schemes=["standard"]).secret.startswith("whsec_")
    assert not hooks.put_webhook("x", URL, ordered=False).ordered and not hooks.put_webhook("x", URL).ordered


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("{", "this is not JSON"),
        ('{"payloadFromat": "raw"}', "payloadFromat: there is no such key"),
        ('{"secret": "x"}', "secret: it belongs to one webhook"),
        ('{"maxConcurrency": 5000}', "maxConcurrency: give a number"),
        ('{"signatureSchemes": ["custom"]}', "customSignature: the custom scheme needs it"),
    ],
)
def test_bad_defaults_stop_the_start(written, message):
    with pytest.raises(SetupError, match=f"^HOOKLINE_WEBHOOK_DEFAULTS: {message}"):
        load_settings({"HOOKLINE_WEBHOOK_DEFAULTS": written})


def rows(*external_ids, **fields):
    return [{"external_id": each, "url": URL, "secret": SECRET, **fields} for each in external_ids]


def test_an_import_creates_updates_and_leaves_alone(hooks):
    hooks.import_webhooks(rows("same", "edited", "off"))
    given = rows("same", "new") + rows("edited", secret=OTHER_SECRET) + rows("off", disabled=True)
    given += rows("same", workspace="globex")
    for expected in ("unchanged created updated updated created", "unchanged " * 5):
        assert [row.action for row in hooks.import_webhooks(given).rows] == expected.split()
    found = {each.external_id: each for each in hooks.list_webhooks()}
    assert (len(found), hooks.get_secret(found["edited"].id), found["off"].disabled) == (4, OTHER_SECRET, True)


@sqlite_only
def test_an_import_checks_a_default_script_as_a_create_call_does(make_rig):
    hooks = make_rig(webhook_defaults={"transformation": "function ("}).library()
    with pytest.raises(Invalid, match=r"^transformation"):
        hooks.create_webhook(URL)
    with pytest.raises(Invalid, match=r"^webhooks\[0\]\.transformation"):
        hooks.import_webhooks(rows("a"))


@sqlite_only
def test_an_import_names_a_row_that_is_no_dict(hooks):
    with pytest.raises(Invalid, match=r"^webhooks\[1\]: expected a dict"):
        hooks.import_webhooks([*rows("a"), URL])


@sqlite_only
def test_one_refused_row_saves_none(make_rig):
    hooks = make_rig(max_webhooks=2).library()
    given = rows("a", "a", "b", "c") + rows("d", url="https://10.0.0.1/")
    problems = [(row.problem or "")[:22] for row in hooks.import_webhooks(given, dry_run=True).rows]
    assert problems == ["", "externalId: an earlier", "", "a workspace has at mos", "url: 10.0.0.1 is a pri"]
    with pytest.raises(Invalid, match=r"^webhooks\[1\].externalId"):
        hooks.import_webhooks(given)
    assert list(hooks.list_webhooks()) == []


@sqlite_only
def test_a_customer_imports_into_its_own_workspace_alone(api, server):
    token = api.post("/v1/tokens", json={"workspace": "acme", "scopes": ["webhooks:manage"]}).json()["token"]
    with Client(server.url, token) as client:
        checked = client.import_webhooks(rows("a") + rows("b", workspace="globex"), dry_run=True)
    assert ([row.action for row in checked.rows], list(checked.room)) == (["created", "refused"], ["acme"])


@sqlite_only
def test_names_are_looked_up_side_by_side(make_rig, monkeypatch):
    monkeypatch.setattr(batch_resolver, "SAVE_WAIT_SECONDS", 60)
    together = threading.Barrier(5, timeout=30)

    def lookup(name):
        together.wait()
        return [ip_address("10.0.0.1")]

    hooks = make_rig(resolver=Resolver(lookup)).library()
    given = [{"external_id": str(n), "url": f"https://host{n}.test/"} for n in range(5)]
    assert {row.action for row in hooks.import_webhooks(given, dry_run=True).rows} == {"refused"}


@sqlite_only
def test_stalled_names_are_saved_and_take_a_bounded_number_of_threads(make_rig, monkeypatch, cleanup):
    monkeypatch.setattr(batch_resolver, "SAVE_WAIT_SECONDS", 0.05)
    asked, released = [], threading.Event()
    cleanup.callback(released.set)
    resolver = Resolver(lambda name: asked.append(name) or (released.wait() and []))
    given = [{"external_id": str(n), "url": f"https://host{n}.test/"} for n in range(100)]
    assert {row.action for row in make_rig(resolver=resolver).library().import_webhooks(given).rows} == {"created"}
    assert len(asked) <= 64


def test_a_put_in_a_workspace_whose_name_has_just_become_an_alias_is_refused(rig):
    put_workspace(rig, "acme", alias="late")
    with refused(409, "alias_taken"):
        put_webhook(rig.core, Caller(actor="admin", named="late"), "main", NewWebhook(url=NOWHERE))
