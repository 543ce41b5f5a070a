"""API versions, from a publish to each way in which a webhook gets or reads the event."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import select

from hookline import Conflict, Invalid, TooLarge
from hookline.domain.catalog.entries import Shape
from hookline.models.catalog import CatalogEntryChange
from hookline.operations.catalog.catalog import put_event_type
from hookline.operations.webhooks.api_versions import preview_version
from hookline.store.schema.tables import events
from tests.operations.helpers import CUSTOMER, NOWHERE

ACME = {"workspace": "acme"}
SHAPES = {"v2": b'{"shape": 2, "z":1.10,"cut":"\\ud83d"}', "v9": {"shape": 9}}
LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)


def publish(rig, **options):
    return rig.library().publish("thing.changed", {"shape": "new"}, **{"versions": SHAPES, **ACME, **options})


def shapes(rig, endpoint):
    rig.drain()
    return [each.json()["shape"] for each in endpoint.requests]


@pytest.mark.parametrize("encrypted", [False, True])
def test_each_webhook_gets_the_shape_that_serves_it(make_rig, receiver, encrypted):
    rig = make_rig(encrypt_payloads=encrypted)
    ends = {label: receiver.endpoint() for label in ("v1", "V2", "v3", "v9", "v10", None)}
    for label, endpoint in ends.items():
        rig.webhook(endpoint, payloadFormat="raw", apiVersion=label)
    event = publish(rig)
    assert [shapes(rig, each) for each in ends.values()] == [[2], [2], [9], [9], ["new"], ["new"]]
    assert [each.requests[0].headers.get("hookline-api-version") for each in ends.values()] == list(ends)
    assert ends["v1"].requests[0].body == SHAPES["v2"]
    logged = {each.api_version: each.body for each in map(rig.delivery, (made.id for made in event.deliveries))}
    assert logged == {label: each.requests[0].body.decode() for label, each in ends.items()}
    with rig.core.database.read() as tx:
        assert ("shape" in tx.scalar(select(events.c.versions))) != encrypted


def test_a_retry_and_a_replay_keep_their_shape(rig, receiver):
    endpoint = receiver.endpoint(500, 200)
    hook = rig.webhook(endpoint, {"waitsMs": [1000], "jitter": 0}, payloadFormat="raw", apiVersion="v2")
    first = publish(rig)
    rig.drain()
    rig.change(hook, apiVersion="v9")
    rig.pass_time(1000)
    rig.library().replay(first.deliveries[0].id, **ACME)
    rig.drain()
    publish(rig)
    assert shapes(rig, endpoint) == [2, 2, 2, 9]
    assert [each.headers["hookline-api-version"] for each in endpoint.requests] == ["v2", "v2", "v2", "v9"]


@pytest.mark.parametrize("condition", [2, {"$lt": 3}, {"$ne": 9, "$in": [2]}])
def test_a_filter_the_feed_and_recovery_see_the_shape(rig, receiver, condition):
    hooks, old, new = rig.library(), receiver.endpoint(), receiver.endpoint()
    options = {"filter": {"data": {"shape": condition}}, "payloadFormat": "raw"}
    hook, other = rig.webhook(old, apiVersion="v1", **options), rig.webhook(new, apiVersion="v9", **options)
    assert [each.webhook_id for each in publish(rig).deliveries] == [hook.id]
    [seen] = hooks.read_feed(webhook_id=hook.id, **ACME).data
    assert (bytes(seen.raw_data), seen.versions) == (SHAPES["v2"], {})
    assert hooks.read_feed(webhook_id=other.id, **ACME).data == []
    assert hooks.read_feed(**ACME).data[0].data == {"shape": "new"}

    rig.drain()
    rig.change(hook, disabled=True)
    publish(rig)
    rig.change(hook, disabled=False)
    assert hooks.recover(hook.id, since=LONG_AGO, **ACME) == 1
    assert (shapes(rig, old), new.requests) == ([2, 2], [])


def test_a_script_sees_the_shape_and_the_timestamp(rig, receiver):
    endpoint = receiver.endpoint()
    script = "function handler(w) { w.payload = [w.payload.shape, w.timestamp]; return w }"
    rig.webhook(endpoint, apiVersion="v9", transformation=script)
    event = publish(rig)
    rig.clock.set(rig.clock() + 5000)
    rig.drain()
    shape, timestamp = endpoint.requests[0].json()
    assert (shape, datetime.fromisoformat(timestamp)) == (9, event.timestamp)
    assert endpoint.requests[0].headers["hookline-api-version"] == "v9"


def test_search_idempotency_and_erasure_cover_every_shape(rig):
    hooks, event = rig.library(), publish(rig, id="a")
    assert publish(rig, id="a", versions=dict(reversed(SHAPES.items()))) == event
    for other in (None, SHAPES | {"v9": 8}):
        with pytest.raises(Conflict, match="versions"):
            publish(rig, id="a", versions=other)
    assert [len(list(hooks.list_events(contains=text, **ACME))) for text in ("1.10", "v9")] == [1, 0]
    hooks.erase_event("a", **ACME)
    assert hooks.get_event("a", **ACME).versions == {}
    with rig.core.database.read() as tx:
        assert tx.scalar(select(events.c.versions)) is None


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_limits_and_validation_cover_every_shape(make_rig):
    rig = make_rig(max_event_bytes=1000, max_batch_bytes=1500, validate_events="reject")
    rig.library().put_event_type("thing.changed", versions={"v9": {"schema": {"type": ["object", "string"]}}})
    for versions, error, field in [
        ({"v1": "x" * 600, "v2": "x" * 600}, TooLarge, "versions"),
        ({"v1": b"[" * 200 + b"]" * 200}, Invalid, "versions[v1]"),
        ({"v1\r\nX: y": 1}, Invalid, "versions"),
        ({"v1": 1, "V01": 1}, Invalid, "versions"),
        ({f"v{n}": 1 for n in range(33)}, Invalid, "versions"),
        ({"v3": 7}, Invalid, "versions[v3]"),
    ]:
        with pytest.raises(error) as refused:
            publish(rig, versions=versions)
        assert refused.value.field == field
    with pytest.raises(TooLarge):
        rig.library().publish_batch([{"type": "thing.changed", "data": 1, "versions": {"v1": "x" * 900}}] * 2)
    with pytest.raises(Invalid, match="string"):
        rig.library().publish("thing.changed", "a,b", content_type="text/csv", versions={"v1": {}})


def test_pinning_and_counting(make_rig, receiver):
    rig, endpoint = make_rig(api_version="v10"), receiver.endpoint()
    hooks = rig.library()
    assert rig.webhook(receiver.endpoint()).api_version == "v10"
    hook = rig.webhook(endpoint, apiVersion=None, payloadFormat="raw", filter={"data": {"shape": 9}})
    rig.webhook(receiver.endpoint(), apiVersion=None, workspace="globex")
    hooks.delete_webhook(rig.webhook(receiver.endpoint(), apiVersion=None).id, **ACME)
    assert (hooks.pin_webhooks("v9", dry_run=True), hooks.list_api_versions()) == (2, {"v10": 1, None: 2})
    assert [hooks.pin_webhooks("v9"), hooks.pin_webhooks("v1")] == [2, 0]
    assert list(hooks.list_api_versions().items()) == [("v9", 2), ("v10", 1)]
    publish(rig)
    assert (rig.reread(hook).api_version, shapes(rig, endpoint)) == ("v9", [9])


def test_a_test_sends_the_example_of_the_webhooks_version(rig, receiver):
    hooks, endpoint = rig.library(), receiver.endpoint()
    hooks.put_event_type("a", example={"shape": "new"}, versions={"v1": {}, "v2": {"example": {"shape": 2}}})
    hook = rig.webhook(endpoint, apiVersion="v2", payloadFormat="raw")
    hooks.send_test(hook.id, event_type="a", **ACME)
    assert (shapes(rig, endpoint), endpoint.requests[0].headers["hookline-api-version"]) == ([2], "v2")
    rig.change(hook, apiVersion="v1")
    with pytest.raises(Invalid, match="version v1 has no example"):
        hooks.send_test(hook.id, event_type="a", **ACME)


def test_a_customers_preview_leaves_out_a_type_that_is_hidden_from_them(rig):
    hook, versions = rig.webhook(NOWHERE, apiVersion="v1"), {"v1": Shape(example=1)}
    for name, flags in (("open", None), ("hidden", ["beta"])):
        rig.call(put_event_type, name, CatalogEntryChange(example=2, versions=versions, feature_flags=flags))
    assert [each.name for each in preview_version(rig.core, CUSTOMER, hook.id, "v2").types] == ["open"]
