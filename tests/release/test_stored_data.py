"""What any release stored opens whole, and its open work gets done."""

import json
from contextlib import closing

import pytest

from hookline.domain.time import MINUTE
from hookline.receiver import verify
from hookline.store.engine.database import Database
from tests.operations.installation.scene import import_
from tests.release import feature_checks
from tests.release.answers import differences
from tests.release.dumps import EXPORTS, FOLDER, load
from tests.release.features import DATA, EXPORT_KEY, SECRET, accept_tunnels
from tests.store.schema.test_migration import catalogue
from tests.support.clock import FakeClock
from tests.support.rig import Rig

ENDED = {"delivered", "failed", "exhausted"}


@pytest.mark.parametrize("revision", sorted({path.name.partition("-")[0] for path in FOLDER.iterdir()}))
def test_a_stored_database_opens_and_its_work_is_finished(
    revision, database_kind, new_database, receiver, make_server, cleanup
):
    stored = json.loads((FOLDER / f"{revision}-{database_kind}.json").read_bytes())
    load(FOLDER / f"{revision}-{database_kind}.sql", database_url := new_database(empty=True))
    clock = FakeClock()
    clock.set(stored["now"])
    rig = cleanup.enter_context(closing(Rig(database_url, clock=clock, proxy_url=receiver.url)))
    with closing(Database(new_database())) as new:  # it differs if a migration was edited after the recording
        assert catalogue(rig.core.database) == catalogue(new)
    settings = stored.get("settings", {})
    assert {name: getattr(rig.core.settings, name) for name in settings} == settings
    server = make_server(rig)
    check_whole(rig, stored, receiver, server, cleanup)
    if "features" in stored:  # the first release had none of them
        feature_checks.check(rig, server, receiver, stored)


@pytest.mark.parametrize("export", sorted(EXPORTS.glob("*.export")), ids=lambda path: path.name)
def test_a_kept_export_is_imported_and_its_work_is_finished(export, make_rig, receiver, make_server, cleanup):
    stored = json.loads(export.with_suffix(".json").read_bytes())
    rig = make_rig(proxy_url=receiver.url, export_key=EXPORT_KEY, secret_key="another key, " * 3)
    rig.clock.set(stored["now"])
    import_(rig, export)
    if "features" in stored:
        feature_checks.check(rig, make_server(rig), receiver, stored)
    else:
        check_whole(rig, stored, receiver, make_server(rig), cleanup)


def check_whole(rig, stored, receiver, server, cleanup):
    api, operator = (cleanup.enter_context(each) for each in (server.client(stored["token"]), server.client()))
    assert {each["status"] for each in stored["deliveries"]} == ENDED | {"pending", "delivering", "retrying"}
    for client, path, records in (
        (api, "webhooks", stored["webhooks"]),
        (operator, "webhook-deliveries", stored["deliveries"]),  # the stored token only reads, so it sees no signature
    ):
        for record in records:
            assert differences(record, client.get(f"/v1/{path}/{record['id']}").json()) == []

    for webhook in stored["webhooks"]:  # it has missed just its dead letters
        own = [each for each in stored["deliveries"] if each["webhookId"] == webhook["id"]]
        dead = {each["eventId"] for each in own if each["status"] in ("failed", "exhausted")}
        assert api.get(f"/v1/webhooks/{webhook['id']}/missed").json()["count"] == len(dead)

    accept_tunnels(receiver)
    for name in ("delivered", "retrying", "delivering"):
        receiver.endpoint(path=f"/{name}")
    rig.pass_time(MINUTE)

    was_open = [each for each in stored["deliveries"] if each["status"] not in ENDED]
    assert {rig.delivery(each["id"]).status for each in was_open} == {"delivered"}
    posts = [request for request in receiver.requests if request.method == "POST"]
    sent = {request.headers["hookline-delivery-id"]: request for request in posts}
    assert len(posts) == len(was_open)
    for delivery in was_open:
        request = sent[delivery["id"]]
        assert DATA in request.body and request.body.decode() == delivery["body"]
        if delivery["webhookId"]:
            verify(request.body, request.headers, SECRET, now=rig.clock() / 1000)
            assert request.headers["x-key"] == "kept"
