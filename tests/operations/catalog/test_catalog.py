"""The catalogue, its OpenAPI form, and validation against it."""

import json
import logging
from contextlib import closing

import pytest

from hookline import Client
from hookline.domain.time import MINUTE, SECOND
from hookline.errors import Invalid
from tests.operations.helpers import audit_log, refused
from tests.support.rig import ADMIN_TOKEN, Rig

NOWHERE = "http://127.0.0.1:9/in"  # saved, and never sent to
SCHEMA = {"type": "object", "required": ["id"], "properties": {"id": {"type": "integer"}}}
sqlite_only = pytest.mark.parametrize("database_kind", ["sqlite"])


def described(schema, **media):
    return {"post": {"requestBody": {"content": {"application/json": {"schema": schema, **media}}}}}


def component(name):
    return {"$ref": f"#/components/schemas/{name}"}


def counts(imported):
    return imported.created, imported.updated, imported.unchanged


@pytest.fixture
def hooks(rig):
    return rig.library()


@pytest.fixture
def strict(make_rig):
    rig = make_rig(validate_events="reject")
    rig.library().put_event_type("invoice.paid", schema=SCHEMA)
    return rig


def test_entries_over_http(rig, server):
    names = ["..", "a//b", "import", "repo/push"]
    with Client(server.url, ADMIN_TOKEN) as admin:
        for name in names:
            made = admin.put_event_type(name, description="One.", schema=SCHEMA, example={"id": 2**70}, group="G")
            assert admin.get_event_type(name) == made
            assert (made.name, made.schema, made.example) == (name, SCHEMA, {"id": 2**70})
        rig.clock.advance(SECOND)
        replaced = admin.put_event_type("import", deprecated=True)
        assert (replaced.schema, replaced.deprecated, replaced.created_at) == (None, True, made.created_at)
        assert replaced.updated_at > made.updated_at
        admin.delete_event_type("..")
        with refused(404):
            admin.delete_event_type("..")
        token = admin.create_token(workspace="*", scopes=["events:publish"]).token
    with Client(server.url, token) as reader:
        assert (
            [each.name for each in reader.list_event_types()] == list(reader.export_catalog()["webhooks"]) == names[1:]
        )
        with refused(403):
            reader.put_event_type("mine")
    assert {"event_type.saved", "event_type.deleted"} <= {each.action for each in audit_log(rig, "_operator")}


@sqlite_only
def test_the_list_is_paged_and_an_entry_can_be_sent_back(api):
    for name in ("b", "a/1", "c"):
        entry = api.put(f"/v1/event-types/{name}", json={"example": 1}).json()
    assert api.put("/v1/event-types/c", json=entry).json() == entry
    first = api.get("/v1/event-types?limit=2").json()
    rest = api.get("/v1/event-types", params={"cursor": first["nextCursor"]}).json()
    assert ([each["name"] for each in first["data"] + rest["data"]], rest["nextCursor"]) == (["a/1", "b", "c"], None)


@sqlite_only
def test_a_bad_schema_is_refused_and_nothing_is_fetched(hooks, receiver, tmp_path):
    endpoint = receiver.endpoint()
    (tmp_path / "schema.json").write_text("{}")
    for schema, said in [
        ({"properties": {"id": {"type": "int"}}}, "/properties/id/type"),
        ({"$ref": "#/$defs/absent"}, "/$defs/absent"),
        ({"$ref": endpoint.url}, "never fetched"),
        ({"$ref": (tmp_path / "schema.json").as_uri()}, "never fetched"),
    ]:
        with pytest.raises(Invalid) as caught:
            hooks.put_event_type("a", schema=schema)
        assert said in caught.value.detail
        with refused(422, field="openapi.webhooks[bad].schema"):
            hooks.import_event_types({"webhooks": {"bad": described(schema)}})
    hooks.put_event_type("a", schema={"$schema": endpoint.url})
    assert ([each.name for each in hooks.list_event_types()], endpoint.requests) == (["a"], [])


def test_an_import_resolves_references_and_counts(make_rig):
    hooks = (rig := make_rig(validate_events="reject")).library()
    node = {"properties": {"size": {"type": "integer", "nullable": True}, "children": {"items": component("Node")}}}
    body = {
        "content": {
            "text/plain": {},
            "application/json": {
                "schema": component("Node"),
                "examples": {"one": {"$ref": "#/components/examples/One"}},
            },
        }
    }
    document = {
        "openapi": "3.0.3",
        "x-webhooks": {
            "tree/grown": {
                "post": {
                    "summary": "Grown.",
                    "tags": ["Trees"],
                    "requestBody": {"$ref": "#/components/requestBodies/Tree"},
                }
            },
            "tree/cut": described(
                {"properties": {"size": component("Node/properties/size")}, "example": {"$ref": "#/openapi"}}
            ),
        },
        "components": {
            "schemas": {"Node": node},
            "requestBodies": {"Tree": body},
            "examples": {"One": {"value": {"size": 1}}},
        },
    }
    assert (
        counts(hooks.import_event_types(document, dry_run=True))
        == counts(hooks.import_event_types(document))
        == (2, 0, 0)
    )
    cut, grown = hooks.list_event_types()
    assert (grown.description, grown.group, grown.example, cut.example) == (
        "Grown.",
        "Trees",
        {"size": 1},
        {"$ref": "#/openapi"},
    )
    rig.publish("tree/grown", {"children": [{"size": None}]})
    for name, data in (("tree/grown", {"children": [{"size": "1"}]}), ("tree/cut", {"size": "1"})):
        with refused(422, "schema_mismatch"):
            rig.publish(name, data)
    document["x-webhooks"]["tree/cut"]["post"]["deprecated"] = True
    assert counts(hooks.import_event_types(document)) == (0, 1, 1)
    assert counts(hooks.import_event_types(hooks.export_catalog())) == (0, 0, 2)


@sqlite_only
@pytest.mark.parametrize(
    ("document", "said"),
    [
        ({"paths": {}}, "no webhooks"),
        ({"webhooks": []}, "expected an object"),
        ({"webhooks": {"Invoice paid": described({})}}, "webhooks[Invoice paid].name"),
        ({"webhooks": {"a": {}}}, "under post"),
        ({"webhooks": {"a": {"$ref": "#/webhooks/a"}}}, "leads back to itself"),
        ({"webhooks": {"a": {"$ref": "other.yaml#/a"}}}, "never fetched"),
        ({"webhooks": {"a": described("object")}}, "give a JSON Schema"),
    ],
)
def test_a_bad_document_is_refused_with_the_place(hooks, document, said):
    with pytest.raises(Invalid) as caught:
        hooks.import_event_types(document)
    assert said in caught.value.detail


@sqlite_only
def test_any_schema_survives_an_export_and_none_hangs(make_rig, new_database):
    def using(definition):
        return {"properties": {"a": {"$ref": "#/$defs/A"}}, "$defs": {"A": definition}}

    schemas = [
        None,
        False,
        {"$ref": "#"},
        {"$ref": "#/$defs/A", "$defs": {"A": {"allOf": [{"$ref": "#/$defs/A"}]}}},
        using({"type": "string"}),
        using({"type": "integer"}),
        {"$defs": {"unused": {}}, "examples": [1]},
        {"$id": "urn:own", **using({})},
        {"properties": {"a": {"$ref": "#/components"}}, "components": {}},
        {"properties": {"a": {"$ref": "#it"}}, "$defs": {"a b": {"$anchor": "it"}}},
    ]
    hooks = (rig := make_rig(validate_events="warn")).library()
    for at, schema in enumerate(schemas):
        hooks.put_event_type(f"t{at}", schema=schema, description="Line.\nLine.", group="G", deprecated=bool(at))
        rig.publish(f"t{at}", {"a": 1})
    document = json.loads(json.dumps(hooks.export_catalog()))
    assert counts(hooks.import_event_types(document)) == (0, 0, len(schemas))
    with closing(Rig(new_database(), clock=rig.clock)) as other:
        other.library().import_event_types(document)
        assert list(other.library().list_event_types()) == list(hooks.list_event_types())


@sqlite_only
def test_reject_names_the_mistake(strict, make_server):
    with Client(make_server(strict).url, ADMIN_TOKEN) as client:
        for hooks in (strict.library(), client):
            hooks.publish("invoice.paid", {"id": 7})
            with pytest.raises(Invalid, match=r"did you mean invoice\.paid") as typo:
                hooks.publish("invoice.payed", {"id": 7})
            with pytest.raises(Invalid, match="at /id") as wrong:
                hooks.publish_batch([{"type": "invoice.paid", "data": {"id": each}} for each in (7, "private")])
            assert (typo.value.code, wrong.value.code) == ("unknown_event_type", "schema_mismatch")
            assert wrong.value.field == "events[1].data" and "private" not in wrong.value.detail
        assert len(list(client.list_events())) == 2


@sqlite_only
def test_validation_takes_any_data_that_an_event_may_hold(strict):
    for data in (
        b'{"id": 1%s}' % (b"0" * 5000),
        b'{"id": 1e400, "cut": "\\ud83d"}',
        b'{"id": 1, "n": 1e%s}' % (b"9" * 30),
    ):
        strict.publish("invoice.paid", data)
    with refused(422, "schema_mismatch"):
        strict.publish("invoice.paid", b'{"id": 1.0000000000000000000001}')


def test_a_change_on_another_node_applies_within_a_second_but_not_to_a_repeat(strict, make_rig):
    first = strict.publish("invoice.paid", {"id": 7}, id="one")
    make_rig().library().put_event_type("invoice.paid", schema={"type": "string"})
    strict.clock.advance(SECOND)
    with refused(422, "schema_mismatch"):
        strict.publish("invoice.paid", {"id": 7})
    assert strict.publish("invoice.paid", {"id": 7}, id="one") == first


@sqlite_only
def test_under_reject_new_patterns_must_match_and_an_empty_catalogue_allows_all(strict):
    hook = strict.webhook(NOWHERE, eventTypes=["*", "invoice.*", "invoice.paid"])
    with refused(422, "unknown_event_type", "eventTypes"):
        strict.webhook(NOWHERE, eventTypes=["invoices.*"])
    with refused(422, "unknown_event_type", "eventTypes"):
        strict.change(hook, eventTypes=["invoice.paid", "invoice.payed"])
    strict.webhook(NOWHERE, eventTypes=["webhook.paused"], workspace="_operator")
    strict.library().delete_event_type("invoice.paid")
    strict.publish("anything")
    strict.change(hook, eventTypes=["anything"])
    strict.library().put_event_type("other")
    assert strict.change(hook, description="Still editable").event_types == ["anything"]


@sqlite_only
@pytest.mark.parametrize("way", ["put_webhook", "import_webhooks"])
def test_under_reject_patterns_are_checked_when_saving_by_external_id(strict, way):
    hooks = strict.library()

    def save(external_id, *event_types):
        fields = {"url": NOWHERE, "event_types": event_types}
        if way == "put_webhook":
            hooks.put_webhook(external_id, **fields)
        else:
            hooks.import_webhooks([{"external_id": external_id, **fields}])

    save("old", "invoice.paid")
    for external_id in ("new", "old"):
        with pytest.raises(Invalid, match=r"eventTypes: invoice\.payed matches nothing.* mean invoice\.paid\?"):
            save(external_id, "invoice.paid", "invoice.payed")
    hooks.put_event_type("other")
    hooks.delete_event_type("invoice.paid")
    save("old", "invoice.paid", "other")  # a pattern that it had may stay
    assert [each.event_types for each in hooks.list_webhooks()] == [["invoice.paid", "other"]]


@sqlite_only
def test_warn_publishes_counts_and_logs_once_a_minute(make_rig, caplog):
    (rig := make_rig(validate_events="warn")).library().put_event_type("a", schema=SCHEMA)
    with caplog.at_level(logging.WARNING, "hookline"):
        for wait in (0, SECOND, MINUTE):
            rig.clock.advance(wait)
            rig.publish("a", {})
    assert sum("does not fit the catalogue" in each.getMessage() for each in caplog.records) == 2
    assert b'hookline_invalid_events_total{code="schema_mismatch"} 3.0' in rig.core.telemetry.metrics(None)


@sqlite_only
def test_a_test_sends_the_example(hooks, receiver):
    endpoint = receiver.endpoint()
    hook = hooks.create_webhook(endpoint.url, event_types=["other"], channels=["p1"])
    hooks.put_event_type("invoice.paid", example={"name": "Zoë"})
    hooks.put_event_type("bare")
    assert hooks.send_test(hook.id, event_type="invoice.paid").status == "delivered"
    sent = json.loads(endpoint.requests[0].body)
    assert (sent["type"], sent["data"], list(hooks.list_events())) == ("invoice.paid", {"name": "Zoë"}, [])
    for name in ("bare", "absent"):
        with refused(422, field="eventType"):
            hooks.send_test(hook.id, event_type=name)


def test_an_import_skips_and_reports_what_it_cannot_read_and_keeps_a_group(hooks):
    hooks.put_event_type("bad", schema=SCHEMA)
    hooks.put_event_type("good", group="Billing")
    webhooks = {"bad": described({"pattern": "("}), "good": described(SCHEMA), "no\0name": described({})}
    imported = hooks.import_event_types({"webhooks": webhooks})
    assert (counts(imported), [each.name for each in imported.skipped]) == ((0, 1, 0), ["bad", "no\0name"])
    assert "at /pattern, this is not a regular expression" in imported.skipped[0].reason
    assert [(each.schema, each.group) for each in hooks.list_event_types()] == [(SCHEMA, None), (SCHEMA, "Billing")]


@sqlite_only
def test_an_endless_validation_is_refused(strict, make_server):
    doubling = {str(n): {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(60)} | {"60": {}}
    strict.library().put_event_type("slow", schema={"$ref": "#/$defs/0", "$defs": doubling})
    with Client(make_server(strict).url, ADMIN_TOKEN) as client:
        with refused(422, "schema_too_costly", "events[0].data"):
            client.publish_batch([{"type": "slow", "data": 1}] * 100)
        with refused(422, "schema_too_costly"):
            client.publish("slow", 1)
        client.publish("invoice.paid", {"id": 7})


@sqlite_only
def test_an_export_that_is_too_large_for_one_request_imports_back_in_parts(hooks, server):
    for n in range(20):
        hooks.put_event_type(f"t{n}", schema={"items": {"$ref": "#/$defs/A"}, "$defs": {"A": {"title": f"{n:900000}"}}})
    with Client(server.url, ADMIN_TOKEN) as client:
        assert counts(client.import_event_types(client.export_catalog())) == (0, 0, 20)
