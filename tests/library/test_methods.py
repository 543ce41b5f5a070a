"""Every test here runs on `Hookline` and on `Client`. The operations have their own tests on both databases."""

import dataclasses
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from unittest import mock
from uuid import UUID

import pydantic
import pytest
from opentelemetry.sdk.trace import TracerProvider
from sqlalchemy import select

import hookline
from hookline.api import routes
from hookline.errors import NotFound
from hookline.store.schema.tables import events
from tests.support.waiting import until

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite"])

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
ONCE = {"max_attempts": 1}


def test_a_webhook_from_start_to_end(hooks, rig, receiver):
    endpoint = receiver.endpoint(200)
    hook = hooks.create_webhook(
        endpoint.url,
        workspace="acme",
        event_types=("invoice.*",),
        headers={"x_team": "a"},
        description="SettlementBatch",
    )
    assert hooks.get_secret(hook.id, workspace="acme") == hook.secret
    event = hooks.publish("invoice.paid", {"id": 7}, workspace="acme")
    rig.drain()
    delivery = hooks.get_delivery(event.deliveries[0].id, workspace="acme")
    assert (delivery.status, delivery.attempts[0].status, type(delivery.created_at)) == ("delivered", 200, datetime)
    assert (endpoint.wait()[0].json()["data"], endpoint.wait()[0].headers["x_team"]) == ({"id": 7}, "a")

    changed = hooks.update_webhook(hook.id, workspace="acme", description=None, retry_policy={"waitsMs": [5]})
    assert (changed.description, changed.event_types) == (None, ["invoice.*"])
    hooks.update_webhook(hook.id, workspace="acme", retry_policy=changed.effective_retry_policy)
    assert hooks.get_webhook(hook.id, workspace="acme").effective_retry_policy.waits_ms == (5,)
    assert hooks.rotate_secret(hook.id, workspace="acme", overlap_seconds=0).secret != hook.secret
    assert hooks.send_test(hook.id, workspace="acme").status == "delivered"
    assert hooks.send_test_to_url(endpoint.url).event_type == "webhook.test"
    assert [each.id for each in hooks.list_webhooks(workspace="acme")] == [hook.id]
    assert list(hooks.list_webhooks()) == []
    assert hooks.delete_webhook(hook.id, workspace="acme") is None
    assert [each.action for each in hooks.list_audit_log(workspace="acme", limit=1)] == ["webhook.deleted"]


def test_dead_letters_are_listed_replayed_and_recovered(hooks, rig, receiver):
    hook = hooks.create_webhook(receiver.endpoint(500, 500, 200).url, retry_policy=ONCE)
    first, second = hooks.publish_batch([{"type": "a", "data": 1}, {"type": "b", "data": 2}])
    rig.drain()
    assert len(list(hooks.list_dead_letters(webhook_id=hook.id))) == 2
    assert hooks.replay(first.deliveries[0].id).replay_of == first.deliveries[0].id
    rig.drain()
    assert [each.event_id for each in hooks.list_dead_letters(resolved=False)] == [second.id]
    assert [hooks.recover(hook.id, since=LONG_AGO, dry_run=dry) for dry in (True, False, False)] == [1, 1, 0]
    found = hooks.list_deliveries(webhook_id=hook.id, status="pending", event_type="b", since=LONG_AGO)
    assert [each.trigger for each in found] == ["backfill"]
    assert [(row.key, row.attempts) for row in hooks.get_usage(group_by="eventType")] == [("a", 2), ("b", 1)]


def test_a_job_and_its_callback(hooks, rig, receiver):
    hooks.publish("job.done", None, job_id="j1", callback_url=receiver.endpoint(500).url, terminal=True)
    rig.pass_time(600_000)
    job = hooks.get_job("j1")
    assert (job.event.terminal, job.event.data, job.webhook.status) == (True, None, "exhausted")
    with pytest.raises(hookline.Conflict, match="redeliver"):
        hooks.replay(job.webhook.id)
    assert hooks.recover_callbacks(since=LONG_AGO) == 1
    assert hooks.redeliver("j1").trigger == "replay"
    old = hooks.get_workspace_secret()
    assert old != hooks.rotate_workspace_secret().secret == hooks.get_workspace_secret()


@pytest.mark.parametrize("name", ["ada@example.com", ".."])
def test_workspaces_and_tokens(hooks, name):
    hooks.put_workspace(name, name="Ada", members=[{"email": "a@example.com", "role": "owner"}])
    members = hooks.get_workspace(name).members
    assert hooks.put_workspace(name, members=members).members == [hookline.Member(email="a@example.com", role="owner")]
    token = hooks.create_token(workspace=name, scopes=["events:read"], name="ci")
    assert [each.id for each in hooks.list_tokens(workspace=name)] == [token.id]
    hooks.revoke_token(token.id)
    assert list(hooks.list_tokens()) == []
    link = hooks.create_portal_link(workspace=name, read_only=True, name="Ada")
    assert "/portal/" in link.url
    assert [(each.name, each.read_only) for each in hooks.list_portal_links(workspace=name)] == [("Ada", True)]
    hooks.revoke_portal_link(link.id, workspace=name)
    assert list(hooks.list_portal_links(workspace=name)) == []
    assert [each.name for each in hooks.list_workspaces()] == ["Ada"]
    hooks.delete_workspace(name)
    with pytest.raises(NotFound, match="was erased"):
        hooks.get_workspace(name)
    assert hooks.discover().webhooks.retry_policy.max_attempts == 8


def test_a_list_fetches_each_page_when_it_is_reached(hooks):
    found = hooks.list_events()
    oldest, *_, on_the_first_page, _ = hooks.publish_batch({"type": "a", "data": n} for n in range(260))
    assert next(found).data == 259
    hooks.erase_event(oldest.id), hooks.erase_event(on_the_first_page.id)
    assert [each.data for each in found] == [*range(258, 0, -1), None]
    assert len(list(hooks.list_events(limit=255))) == 255


def test_the_feed_goes_on_from_its_cursor(hooks):
    hooks.publish("a", 1)
    page = hooks.read_feed()
    assert hooks.read_feed(page.next_cursor, wait=0.01).data == []
    hooks.publish("a", 2)
    assert [each.data for each in page.data + hooks.read_feed(page.next_cursor, wait=30).data] == [1, 2]


@dataclasses.dataclass
class Line:
    price: Decimal
    at: datetime


class Order(pydantic.BaseModel):
    id: UUID
    weight: float = 1


def test_data_of_each_kind(hooks):
    raw = '{"z":1, "a":1.10,"m":"\\u00e9\\/","n":1e400,"s":"Жук 😀"}'.encode()
    cases = [
        (raw, raw),
        (b" [1, 2]\n", b"[1, 2]"),
        ("text", b'"text"'),
        ([Line(Decimal("1.10"), LONG_AGO)], b'[{"price":"1.10","at":"2000-01-01T00:00:00Z"}]'),
        (Order(id=UUID(int=1)), b'{"id":"00000000-0000-0000-0000-000000000001","weight":1.0}'),
    ]
    for data, stored in cases:
        assert bytes(hooks.get_event(hooks.publish("a", data).id).raw_data) == stored


def test_bad_data_is_refused_and_nothing_of_its_batch_is_published(hooks):
    for data in ({"a": float("nan")}, Order(id=UUID(int=1), weight=float("inf")), b'1,"type":"b"', b"", object()):
        with pytest.raises(hookline.Invalid) as caught:
            hooks.publish_batch([{"type": "a", "data": 1}, {"type": "a", "data": data}])
        assert caught.value.field == "events[1].data"
    assert list(hooks.list_events()) == []


def test_a_publish_is_repeated_only_under_the_callers_id_or_key(hooks):
    assert hooks.publish("a", 1, id="one") == hooks.publish("a", 1, id="one")
    assert hooks.publish("a", 1, idempotency_key="k 1") == hooks.publish("a", 1, idempotency_key="k 1")
    assert hooks.publish("a", 1).id != hooks.publish("a", 1).id
    assert len(list(hooks.list_events())) == 4


def test_errors_have_the_same_class_code_and_field(hooks):
    hook = hooks.create_webhook("http://127.0.0.1:1/")
    hooks.publish("a", 1, id="one")
    naive = LONG_AGO.replace(tzinfo=None)
    cases = [
        (lambda: hooks.publish("a", 2, id="one"), "Conflict", "idempotency_conflict", "id"),
        (lambda: hooks.publish("a b", 1), "Invalid", "invalid_value", "type"),
        (lambda: hooks.publish("a", "x" * 2**20), "TooLarge", "too_large", "data"),
        (lambda: hooks.publish("a", 1, workspace=""), "Invalid", "invalid_value", "workspace"),
        (lambda: hooks.publish("a", 1, workspace=7), "Invalid", "invalid_value", "workspace"),
        (lambda: hooks.publish("a", 1, idempotency_key="a\r\nb"), "Invalid", "invalid_value", "Idempotency-Key"),
        (lambda: hooks.publish("a", 1, colour="red"), "Invalid", "unknown_key", "colour"),
        (lambda: hooks.create_webhook("ftp://x/"), "Invalid", "url_rejected", "url"),
        (lambda: hooks.update_webhook(hook.id, event_types="a.*"), "Invalid", "invalid_value", "eventTypes"),
        (lambda: hooks.get_webhook(hook.id, workspace="other"), "NotFound", "not_found", None),
        (lambda: hooks.get_webhook(f"{hook.id}/secret"), "NotFound", "not_found", None),
        (lambda: hooks.get_event(""), "NotFound", "not_found", None),
        (lambda: hooks.list_events(since=naive), "Invalid", "invalid_value", "since"),
        (lambda: hooks.read_feed("nonsense"), "Malformed", "bad_cursor", "cursor"),
    ]
    for call, kind, code, field in cases:
        with pytest.raises(hookline.HooklineError) as caught:
            call()
        assert (type(caught.value), caught.value.code, caught.value.field) == (getattr(hookline, kind), code, field)
        assert f"{field}: {field}" not in str(caught.value)


def test_times_may_have_any_offset(hooks):
    at = hooks.publish("a", 1).timestamp.astimezone(datetime.fromisoformat("2000-01-01T00:00+05:30").tzinfo)
    assert len(list(hooks.list_events(since=at, until=at + timedelta(milliseconds=1)))) == 1
    assert list(hooks.list_events(until=at)) == []


def test_the_current_span_or_a_given_traceparent_is_kept(hooks, rig):
    given = f"00-{'a' * 32}-{'b' * 16}-01"
    with TracerProvider(shutdown_on_exit=False).get_tracer("shop").start_as_current_span("checkout") as span:
        hooks.publish("a", 1, id="current")
        hooks.publish_batch([{"type": "a", "data": 1, "id": "given"}], traceparent=given)
    hooks.publish("a", 1, id="none")
    with rig.core.database.read() as tx:
        kept = dict(tx.all(select(events.c.id, events.c.traceparent)))
    context = span.get_span_context()
    assert kept.pop("current").startswith(f"00-{context.trace_id:032x}-{context.span_id:016x}-")
    assert kept == {"given": given, "none": None}


def test_closing_ends_a_long_poll_without_another_read(rig, open_polls):
    hooks = rig.library()
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(hooks.read_feed, wait=60)
        until(open_polls)
        with mock.patch.object(routes.Events.feed, "operation", side_effect=AssertionError):
            hooks.close()
            assert poll.result(30).data == []


def test_scripts_that_cannot_be_run_here_raise_unavailable(hooks, monkeypatch, tmp_path):
    monkeypatch.setattr("hookline.transform.process.engine_folder", lambda: str(tmp_path))
    with pytest.raises(hookline.Unavailable) as caught:
        hooks.preview_transformation("function handler(webhook) { return webhook }", "a", 1)
    assert caught.value.code == "transformations_unavailable"


def test_an_alias_and_an_external_id_name_their_records(hooks):
    hooks.put_workspace("globex", alias="second")
    made = hooks.publish(
        "a", "<a/>", workspace="second", content_type="text/xml", tags=["red"], external_id="order 1.2"
    )
    assert hooks.get_event("order 1.2", workspace="globex").id == made.id
    assert [each.id for each in hooks.list_events(workspace="second", tag="red", event_types=["a", "b"])] == [made.id]
