"""Keys in stored JSON that only a later version knows are read past, and written back."""

import json

import pytest
from sqlalchemy import select, update

from hookline.background.tasks import TaskRunner
from hookline.domain.stored import decode_stored, encode_over
from hookline.models import codec
from hookline.models.tenancy import Member
from hookline.models.webhooks.config import WebhookConfig
from hookline.models.webhooks.webhooks import Rotation
from hookline.operations.webhooks.secrets import rotate_secret, rotate_workspace_secret
from hookline.store.installation import settings
from hookline.store.schema import tables
from tests.operations.helpers import NOWHERE
from tests.support.rig import policy

LATER = {"later": [1.5, {"kept": True}]}


def stored(rig, column):
    with rig.core.database.read() as tx:
        text = tx.scalar(select(column))
    return rig.core.vault.unseal(text, dict) if column.name.startswith("sealed_") else json.loads(text or "{}")


def add_keys(rig, column, *within):
    value = stored(rig, column)
    for each in (value, *(value[key] for key in within)):
        each.update(LATER)
    text = rig.core.vault.seal(value) if column.name.startswith("sealed_") else json.dumps(value)
    with rig.core.database.write() as tx:
        tx.execute(update(column.table).values({column: text}))


def test_a_webhooks_config_and_secrets(rig):
    auth = {"type": "oauth2", "tokenUrl": NOWHERE, "clientId": "id", "clientSecret": "hunter2"}
    hook = rig.webhook(NOWHERE, policy(1000), auth=auth, headers={"A": "1", "B": "2"}, description="old")
    config, secrets = tables.webhooks.c.config, tables.webhooks.c.sealed_secrets
    add_keys(rig, config, "retryPolicy", "auth")
    add_keys(rig, secrets, "auth")
    assert rig.reread(hook).auth.client_id == "id"

    changed = rig.change(hook, auth=auth | {"clientId": "other"}, headers={"A": "3"}, description=None)
    rig.call(rotate_secret, hook.id, Rotation())
    assert (changed.damaged, changed.auth.client_id, changed.description) == (False, "other", None)
    config, secrets = stored(rig, config), stored(rig, secrets)
    for each in (config, config["retryPolicy"], config["auth"], secrets, secrets["auth"]):
        assert each["later"] == LATER["later"]
    assert (secrets["headers"], secrets["auth"]["clientId"], len(secrets["keys"])) == ({"A": "3"}, "other", 2)

    rig.change(hook, auth=None)
    assert "hunter2" not in str(stored(rig, tables.webhooks.c.sealed_secrets))


def test_signing_keys(rig):
    hook, appended = rig.webhook(NOWHERE), [LATER, 7]
    own, workspaces = tables.webhooks.c.sealed_secrets, tables.workspaces.c.sealed_keys

    def unsealed(column, keys_in):
        with rig.core.database.read() as tx:
            value = rig.core.vault.unseal(tx.scalar(select(column).where(column.is_not(None))), object)
        return value, keys_in(value)

    places = (own, lambda value: value["keys"]), (workspaces, lambda value: value)
    for column, keys_in in places:
        value, (key,) = unsealed(column, keys_in)
        key += appended
        with rig.core.database.write() as tx:
            tx.execute(update(column.table).values({column: rig.core.vault.seal(value)}))

    rig.change(hook, description="edited")
    rig.call(rotate_secret, hook.id, Rotation())
    rig.call(rotate_workspace_secret, Rotation())
    for place in places:
        _, (new, old) = unsealed(*place)
        assert (new[2:], old[3:]) == ([None], appended)
        assert old[2] is not None


def test_a_lanes_state_and_a_history(rig, receiver):
    hook, columns = (
        rig.webhook(receiver.endpoint(500), policy(60_000)),
        (tables.lanes.c.state, tables.histories.c.history),
    )
    for number in (1, 2):
        rig.publish()
        rig.drain()
        assert stored(rig, tables.lanes.c.state)["failures"] == number
        if number == 1:
            for column in columns:
                add_keys(rig, column)
    rig.change(hook, disabled=True)
    rig.change(hook, disabled=False, eventTypes=["other.*"])
    state, history = (stored(rig, column) for column in columns)
    assert state["later"] == history["later"] == LATER["later"]
    assert history["earlier"]
    assert "with_unknown_keys" not in state


def test_a_catalogue_entrys_extras(rig, api):
    assert api.put("/v1/event-types/a.b", json={"description": "old"}).is_success
    add_keys(rig, tables.event_types.c.extras)
    assert api.put("/v1/event-types/a.b", json={"description": "new"}).json()["description"] == "new"
    assert stored(rig, tables.event_types.c.extras) == LATER


def test_a_task(rig, api):
    rig.webhook(NOWHERE)
    rig.publish()
    task = api.post("/v1/events/cancel", json={"type": "thing.changed", "background": True}).json()["taskId"]
    for column in (tables.tasks.c.request, tables.tasks.c.progress):
        add_keys(rig, column)
    TaskRunner(rig.core).step()
    assert api.get(f"/v1/tasks/{task}").json()["count"] == 1
    assert stored(rig, tables.tasks.c.progress)["later"] == LATER["later"]


def test_stored_settings(rig, make_rig):
    values = {"later": 1, "retry_policy": policy(7000) | LATER, "webhook_defaults": {"maxConcurrency": 7} | LATER}
    with rig.core.database.write() as tx:
        for name, value in values.items():
            settings.put(tx, name, rig.core.vault.seal(value), "command")
        settings.raise_version(tx)
    hook = make_rig(role="worker").webhook(NOWHERE)
    assert (hook.max_concurrency, list(hook.effective_retry_policy.waits_ms)) == (7, [7000])
    with rig.core.database.read() as tx:
        found = {row.name: rig.core.vault.unseal(row.sealed_value, object) for row in settings.rows(tx)}
    assert values.items() <= found.items()


def test_an_item_of_a_list_keeps_its_keys_while_it_is_unchanged():
    old = json.dumps([{"email": email, "role": "owner", **LATER} for email in ("a@shop.test", "b@shop.test")])
    new = [*decode_stored(old, list[Member], "members")[1:], Member(email="c@shop.test", role="owner")]
    assert ["later" in each for each in json.loads(encode_over(old, new, list[Member]))] == [True, False]


@pytest.mark.parametrize(("kind", "is_kept"), [("sqs", True), ("s3", False)])
def test_a_destination_keeps_its_keys_while_it_keeps_its_type(kind, is_kept):
    def config(kind):
        return {
            "url": NOWHERE,
            "destination": {"type": kind, "region": "r", "accessKeyId": "a", "secretAccessKey": "b"},
        }

    (old := config("sqs"))["destination"].update(LATER)
    new = json.loads(encode_over(json.dumps(old), codec.convert(config(kind), WebhookConfig)))
    assert ("later" in new["destination"]) == is_kept
