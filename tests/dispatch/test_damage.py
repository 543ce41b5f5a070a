"""A damaged delivery or event becomes a dead letter, and its webhook's other deliveries go on."""

import pytest
from sqlalchemy import text

from hookline.dispatch.faults import SET_ASIDE_MS
from hookline.domain.time import MINUTE, SECOND, instant
from hookline.errors import Unreadable
from hookline.models.deliveries.deliveries import BulkReplay, MissedQuery
from hookline.models.webhooks.webhooks import WebhookChange
from hookline.operations.deliveries.bulk_replay import replay_events
from hookline.operations.deliveries.missed import count_missed
from hookline.operations.webhooks.routing import preview_subscription
from hookline.operations.workspaces import reports
from tests.dispatch.puppet import NOWHERE, Puppet
from tests.operations.helpers import dead_letters, feed, operator_events, recover
from tests.portal.visitor import HOME, Visitor, link
from tests.support.rig import ADMIN_TOKEN, policy
from tests.support.serving import client
from tests.transform.helpers import handler

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])
_EVENT, _DELIVERY = "hookline_events SET {} WHERE id = 'bad'", "hookline_deliveries SET {} WHERE event_key = 'acme/bad'"
DAMAGE = {
    "timestamp": "UPDATE " + _EVENT.format(f"timestamp = {2**62}"),
    "data": "UPDATE " + _EVENT.format("data = '{\"cut'"),
    "ciphertext": "UPDATE " + _EVENT.format("data = '!garbage'"),
    "lost event": "DELETE FROM hookline_events WHERE id = 'bad'",
    "policy": "UPDATE " + _DELIVERY.format("policy = 'garbage'"),
    "lost policy": "UPDATE " + _DELIVERY.format("policy = '#.lost'"),
    "format": "UPDATE " + _DELIVERY.format("payload_format = 'garbage'"),
    "trigger": "UPDATE " + _DELIVERY.format("\"trigger\" = 'garbage'"),
}
ONLY_ON_SQLITE = {
    "text for a time": "UPDATE " + _DELIVERY.format("created_at = 'garbage'"),
    "binary data": "UPDATE " + _EVENT.format("data = x'00fffe'"),
}


def execute(rig, statement):
    with rig.core.database.write() as tx:
        tx.execute(text(statement))


def publish_three(rig, statement):
    published = [rig.publish(id=name) for name in ("before", "bad", "after")]
    execute(rig, statement)
    return published[1]


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_it_ends_alone(rig, one, damage, ordered, caplog):
    hook = rig.webhook(NOWHERE, ordered=ordered)
    bad = publish_three(rig, DAMAGE[damage])
    one.run(0, 200)
    assert [claim.event_id for claim in one.started] == ["before", "after"]
    assert [(each.event_id, each.reason, each.attempts) for each in dead_letters(rig)] == [("bad", "damaged", 0)]
    assert (rig.delivery(bad).status, rig.reread(hook).health) == ("failed", "healthy")
    assert [each.type for each in operator_events(rig)] == ["delivery.dead_lettered"]
    assert [each.fields["delivery_id"] for each in caplog.records if "damaged" in each.message] == [
        bad.deliveries[0].id
    ]
    backlog = rig.call(reports.backlog)
    assert (backlog.faulty_lanes, backlog.pending) == (0, 0)
    assert b'hookline_dead_letters_total{reason="damaged"} 1.0' in rig.core.telemetry.metrics(backlog)


@on_sqlite
@pytest.mark.parametrize("damage", DAMAGE | ONLY_ON_SQLITE)
def test_the_log_and_the_dead_letters_can_still_be_read(rig, one, server, cleanup, damage):
    hook = rig.webhook(NOWHERE)
    rig.publish(id="bad")
    one.run(0, 503)
    rig.publish(id="after")
    execute(rig, (DAMAGE | ONLY_ON_SQLITE)[damage])
    one.run(5 * MINUTE, 200)
    (dead,) = dead_letters(rig)
    assert (dead.reason, dead.attempts) == ("damaged", 1)

    api = cleanup.enter_context(client(server.url))
    headers = {"Authorization": f"Bearer {ADMIN_TOKEN}", "Hookline-Workspace": "acme"}
    native = ["/v1/webhook-deliveries", "/v1/dead-letters", f"/v1/webhook-deliveries/{dead.delivery_id}"]
    svix = [f"/api/v1/app/acme/attempt/endpoint/{hook.id}", f"/api/v1/app/acme/endpoint/{hook.id}/msg"]
    answers = {path: api.get(path, headers=headers) for path in native + svix}
    assert {path: each.text for path, each in answers.items() if each.status_code != 200} == {}
    assert "garbage" not in "".join(answers[path].text for path in native)

    visitor = Visitor(server.url)
    cleanup.callback(visitor.close)
    visitor.open(link(rig))
    assert visitor.open(f"{HOME}/webhooks/{hook.id}/deliveries").status == 200
    assert "Its stored data is damaged" in visitor.open(f"{HOME}/deliveries/{dead.delivery_id}").text


EVENT_DAMAGE = {name: (DAMAGE | ONLY_ON_SQLITE)[name] for name in ("timestamp", "data", "ciphertext", "binary data")}
EVENT_DAMAGE["older shapes"] = "UPDATE " + _EVENT.format("versions = '{\"cut'")


@on_sqlite
@pytest.mark.parametrize("damage", EVENT_DAMAGE)
def test_the_events_and_the_feed_can_still_be_read(rig, server, cleanup, damage):
    hook = rig.webhook(NOWHERE, filter={"data": {"n": {"$ne": 5}}}, apiVersion="v1")
    publish_three(rig, EVENT_DAMAGE[damage])
    api = cleanup.enter_context(client(server.url))
    lists = [] if damage == "timestamp" else ["/v1/events"]  # that time is outside every list's span
    for path in (*lists, "/v1/event-feed", f"/v1/event-feed?webhookId={hook.id}"):
        shown = {each["id"]: each for each in api.get(path).json()["data"]}
        assert {name: each["damaged"] for name, each in shown.items()} == {"before": False, "bad": True, "after": False}
        assert (shown["bad"]["type"], shown["bad"]["data"]) == ("thing.changed", None)
    assert api.get("/v1/events?contains=anything").json()["data"] == []
    assert api.get("/v1/events/bad").json()["code"] == "unreadable"
    assert api.get("/api/v1/app/acme/msg").status_code == 200
    assert "after" in [each.event_id for each in rig.call(preview_subscription, hook.id, WebhookChange())]


@on_sqlite
def test_the_feed_does_not_pass_events_whose_key_is_damaged(make_rig):
    rig = make_rig(encrypt_payloads=True)
    publish_three(rig, "UPDATE hookline_payload_keys SET sealed_key = 'x'")
    with pytest.raises(Unreadable):
        feed(rig)


@on_sqlite
def test_a_queue_row_whose_delivery_is_lost_is_removed(rig, one):
    rig.webhook(NOWHERE)
    publish_three(rig, "DELETE FROM hookline_deliveries WHERE event_key = 'acme/bad'")
    one.run(0, 200)
    assert (len(one.started), rig.call(reports.backlog).pending) == (2, 0)


@on_sqlite
@pytest.mark.parametrize("damage", ["policy", "trigger"])
def test_it_ends_if_its_worker_died_during_an_attempt(rig, one, other, damage):
    rig.webhook(NOWHERE)
    bad = rig.publish(id="bad")
    one.turn()
    execute(rig, DAMAGE[damage])
    other.run(MINUTE, 200)
    ended = rig.delivery(bad)
    assert (ended.reason, [each.outcome for each in ended.attempts]) == ("damaged", ["unknown"])


@on_sqlite
@pytest.mark.parametrize("damage", ["data", "ciphertext", "lost event", "format"])
def test_a_script_is_not_run_on_it(rig, receiver, damage):
    endpoint = receiver.endpoint()
    rig.webhook(endpoint, transformation=handler("w.payload = w.eventId"), ordered=True)
    bad = publish_three(rig, DAMAGE[damage])
    rig.drain()
    assert [request.body for request in endpoint.requests] == [b'"before"', b'"after"']
    assert rig.delivery(bad).reason == "damaged"


@on_sqlite
@pytest.mark.parametrize(
    "statement", ["UPDATE hookline_transformed SET result = 'garbage'", "DELETE FROM hookline_transformed"]
)
def test_a_damaged_transformed_body_is_not_replaced_by_the_events_own(rig, receiver, statement):
    endpoint = receiver.endpoint(503)
    rig.webhook(endpoint, policy(SECOND), transformation=handler("w.payload = 1"))
    event = rig.publish()
    rig.drain()
    execute(rig, statement)
    rig.pass_time(SECOND)
    assert (len(endpoint.requests), rig.delivery(event).reason) == (1, "damaged")


@on_sqlite
def test_a_callback_whose_url_is_damaged_ends_alone(rig, one):
    for name in ("bad", "good"):
        rig.publish(id=name, job_id=name, callback_url=NOWHERE)
    execute(rig, "UPDATE " + _EVENT.format("sealed_callback = 'garbage'"))
    assert [claim.event_id for claim in one.turn()] == ["good"]
    assert [each.reason for each in dead_letters(rig)] == ["damaged"]


@on_sqlite
def test_a_damaged_payload_key_ends_no_delivery(make_rig):
    rig = make_rig(encrypt_payloads=True)
    rig.webhook(NOWHERE)
    rig.publish()
    execute(rig, "UPDATE hookline_payload_keys SET sealed_key = 'AAAA' || sealed_key")
    worker = Puppet(rig.core)
    assert (worker.turn(), dead_letters(rig), rig.call(reports.backlog).faulty_lanes) == ([], [], 1)
    execute(rig, "UPDATE hookline_payload_keys SET sealed_key = substr(sealed_key, 5)")
    rig.clock.advance(SET_ASIDE_MS)
    assert len(worker.turn()) == 1


@pytest.mark.parametrize("way", ["recover", "replay"])
@pytest.mark.parametrize("damage", ["data", "ciphertext"])
def test_a_filtered_webhook_is_sent_the_others_that_it_missed(rig, damage, way):
    hook = rig.webhook(NOWHERE, filter={"data": {"n": 1}})
    rig.change(hook, disabled=True)
    publish_three(rig, DAMAGE[damage])
    rig.change(hook, disabled=False)
    assert rig.call(count_missed, hook.id, MissedQuery()).count == 2
    if way == "recover":
        recover(rig, hook)
    else:
        rig.call(replay_events, hook.id, BulkReplay(since=instant(0), unsent=True))
    assert {each.event_id for each in rig.log()} == {"before", "after"}
