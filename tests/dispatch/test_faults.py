"""Damaged rows, locked rows and trouble on Hookline's side stop only the lane that they belong to."""

import asyncio
import logging
import threading

import psycopg
import pytest
from sqlalchemy import func, select, text

from hookline.background.backoff import Backoff
from hookline.destinations.http.destination import HttpDestination
from hookline.dispatch.faults import SET_ASIDE_MS
from hookline.domain.delivery.decision import Result
from hookline.domain.time import MINUTE, SECOND
from hookline.errors import Unavailable
from hookline.models.tenancy import WorkspaceFilter
from hookline.models.webhooks.webhooks import Rotation, WebhookFilter
from hookline.operations.installation import doctor
from hookline.operations.webhooks import secrets, test_sends, webhook_lookup, webhooks
from hookline.operations.workspaces import reports, workspaces
from hookline.store.schema import tables
from tests.dispatch.puppet import NOWHERE, Puppet
from tests.operations.helpers import operator_events, put_workspace, recover, refused
from tests.portal.visitor import Visitor, link
from tests.support.rig import policy

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])
KEYED_URL = f"{NOWHERE}?key=k3y-in-query"
DAMAGE = {
    "secrets": "UPDATE hookline_webhooks SET sealed_secrets = 'garbage' WHERE id = :id",
    "config": "UPDATE hookline_webhooks SET config = 'garbage' WHERE id = :id",
    "policy": "UPDATE hookline_webhooks SET policy = 'garbage' WHERE id = :id",
}


def execute(rig, statement, **values):
    with rig.core.database.write() as tx:
        tx.execute(text(statement).bindparams(**values))


def held_up(rig):
    return rig.call(reports.backlog).faulty_lanes


def queue_finding(rig):
    return next(each for each in doctor.examine(lambda: rig.core.settings, {}) if each.check == "queue")


def after_the_pause(rig, worker):
    rig.clock.advance(SET_ASIDE_MS)
    return worker.turn()


@pytest.mark.parametrize("damage", ["secrets", "config"])
def test_a_damaged_webhook_waits_alone_and_can_be_read_disabled_and_deleted(rig, one, damage, caplog):
    sound, broken, _ = rig.webhook(NOWHERE), rig.webhook(KEYED_URL), rig.webhook(NOWHERE, workspace="other")
    execute(rig, DAMAGE[damage], id=broken.id)
    rig.publish(), rig.publish(workspace="other")
    one.run(MINUTE, 200)
    assert after_the_pause(rig, one) == []

    assert sorted(claim.workspace for claim in one.started) == ["acme", "other"]
    states = {each.webhook_id: (each.status, each.attempt_count) for each in rig.log()}
    assert states == {sound.id: ("delivered", 1), broken.id: ("pending", 0)}
    assert [each.fields["lane_id"] for each in caplog.records if "set aside" in each.message] == [broken.id]
    assert b"hookline_faulty_lanes 1.0" in rig.core.telemetry.metrics(rig.call(reports.backlog))
    finding = queue_finding(rig)
    assert finding.status == "failed"
    assert f"{broken.id} in acme" in finding.detail

    listed = rig.call(webhook_lookup.list_webhooks, WebhookFilter()).data
    assert {each.id: (each.damaged, each.health) for each in listed} == {
        sound.id: (False, "healthy"),
        broken.id: (True, "healthy"),
    }
    assert rig.change(broken, disabled=True).disabled
    rig.call(webhooks.delete_webhook, broken.id)
    assert {each.reason for each in rig.log()} == {None, "webhook_disabled"}
    assert held_up(rig) == 0


@on_sqlite
@pytest.mark.parametrize("damage", DAMAGE)
def test_the_portal_shows_and_deletes_a_damaged_webhook(rig, server, cleanup, damage):
    hook = rig.webhook(KEYED_URL)
    execute(rig, DAMAGE[damage], id=hook.id)
    rig.publish()
    visitor = Visitor(server.url)
    cleanup.callback(visitor.close)
    visitor.open(link(rig))
    page = f"{visitor.page.response.url.path.rstrip('/').removesuffix('/webhooks')}/webhooks/{hook.id}"
    assert "cannot be read" in visitor.open(page).text
    assert [visitor.open(f"{page}/{tab}").status for tab in ("signing", "deliveries", "edit")] == [200] * 3
    assert visitor.submit("/disable").status == 200
    visitor.open(f"{page}/edit")
    assert visitor.submit("/delete").status == 200
    with refused(404):
        rig.reread(hook)


@on_sqlite
def test_lost_secrets_are_given_again_and_nothing_is_sent_until_the_key_is(rig, receiver):
    endpoint = receiver.endpoint()
    url, headers = endpoint.url.replace("//", "//user:pass@"), {"X-Key": "value"}
    hook = rig.webhook(url, headers=headers)
    made = rig.publish()
    execute(rig, DAMAGE["secrets"], id=hook.id)
    with refused(422):
        rig.call(secrets.rotate_secret, hook.id, Rotation())
    with refused(422):
        rig.change(hook, url=url)
    assert rig.change(hook, url=url, headers=headers).damaged
    rig.drain()
    assert "rotate its secret" in queue_finding(rig).detail

    assert rig.call(secrets.rotate_secret, hook.id, Rotation(secret=hook.secret)).secret == hook.secret
    rig.pass_time(SET_ASIDE_MS)
    (request,) = endpoint.requests
    assert (request.headers["x-key"], request.headers["authorization"]) == ("value", "Basic dXNlcjpwYXNz")
    assert (rig.delivery(made).attempt_count, held_up(rig), rig.reread(hook).damaged) == (1, 0, False)


@on_sqlite
def test_lost_settings_are_given_again_and_the_secret_is_kept(rig, one):
    hook = rig.webhook(NOWHERE, eventTypes=["old", "kept"])
    rig.publish("kept")
    execute(rig, DAMAGE["config"], id=hook.id)
    assert one.turn() == []
    with refused(422):
        rig.change(hook, description="the rest would silently go back to its defaults")
    rig.change(hook, url=NOWHERE, eventTypes=["kept"])
    assert len(after_the_pause(rig, one)) == 1
    assert rig.publish("old").deliveries == []
    assert rig.call(secrets.get_secret, hook.id).secret == hook.secret


@on_sqlite
def test_deliveries_under_a_damaged_policy_are_recovered(rig, one):
    hook = rig.webhook(NOWHERE, "fixed")
    execute(rig, DAMAGE["policy"], id=hook.id)
    rig.publish()
    assert one.turn() == []
    assert ([each.reason for each in rig.log()], rig.reread(hook).damaged) == (["damaged"], True)
    assert not rig.change(hook, retryPolicy="fixed").damaged
    assert recover(rig, hook) == 1
    assert len(after_the_pause(rig, one)) == 1


@on_sqlite
def test_a_damaged_lane_state_starts_again(rig, one, caplog):
    hook = rig.webhook(NOWHERE)
    execute(rig, "UPDATE hookline_lanes SET state = 'garbage'")
    assert rig.reread(hook).health == "healthy"
    made = rig.publish()
    one.run(SECOND, 200)
    assert rig.delivery(made).status == "delivered"
    assert caplog.text.count("could not be read") == 1


@on_sqlite
@pytest.mark.parametrize("column", ["sealed_keys", "allow_networks"])
def test_a_damaged_workspace_waits_alone_until_it_is_repaired(rig, one, column):
    for workspace in ("acme", "other"):
        rig.publish(workspace=workspace, job_id="j", callback_url=NOWHERE)
    execute(rig, f"UPDATE hookline_workspaces SET {column} = 'garbage' WHERE id = 'acme'")
    assert [claim.workspace for claim in one.turn()] == ["other"]
    assert held_up(rig) == 1
    assert len(rig.call(workspaces.list_workspaces, WorkspaceFilter()).data) == 2
    if column == "sealed_keys":
        rig.call(secrets.rotate_workspace_secret, Rotation())
    else:
        put_workspace(rig, allowNetworks=[])
    assert [(claim.workspace, claim.number) for claim in after_the_pause(rig, one)] == [("acme", 1)]
    assert held_up(rig) == 0


def test_the_results_of_a_lane_that_cannot_claim_are_still_recorded(rig, one):
    hook = rig.webhook(NOWHERE)
    rig.webhook(NOWHERE, workspace="other")
    first = rig.publish()
    one.turn()
    rig.publish(), rig.publish(workspace="other")
    execute(rig, DAMAGE["secrets"], id=hook.id)
    one.answer_all(200)
    assert [claim.workspace for claim in one.turn()] == ["other"]
    assert (rig.delivery(first).status, held_up(rig)) == ("delivered", 1)
    rig.call(webhooks.delete_webhook, hook.id)
    assert held_up(rig) == 0


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_dispatch_and_operator_events_wait_for_no_row_of_another_tenant(rig, one):
    for workspace in ("locked", "acme"):
        rig.webhook(NOWHERE, workspace=workspace)
        rig.publish(workspace=workspace)
    with rig.core.database.write() as tx:
        for table in ("lanes", "webhooks", "wakeups", "events", "deliveries"):
            tx.execute(text(f"SELECT 1 FROM hookline_{table} WHERE workspace = 'locked' FOR UPDATE"))
        tx.execute(text("SELECT 1 FROM hookline_workspaces FOR UPDATE"))
        one.run(0, 404)
        assert [(each.status, each.attempt_count) for each in rig.log()] == [("failed", 1)]
        assert "delivery.dead_lettered" in [each.type for each in operator_events(rig)]
    assert [claim.workspace for claim in one.turn()] == ["locked"]


@on_sqlite
def test_a_damaged_operator_event_is_dropped_and_the_others_are_published(rig, one, caplog):
    for workspace in ("damaged", "acme"):
        rig.webhook(NOWHERE, workspace=workspace)
        rig.publish(workspace=workspace)
    execute(rig, "UPDATE hookline_workspaces SET members = 'garbage'")
    one.run(0, 404)
    execute(rig, "UPDATE hookline_announcements SET data = 'garbage' WHERE workspace = 'damaged'")
    assert sorted(each.type for each in operator_events(rig)) == ["delivery.dead_lettered", "webhook.failing"]
    assert "an operator event was dropped" in caplog.text


def test_sender_errors_spend_no_attempt_change_no_health_and_show_until_a_request_gets_out(rig, one, caplog):
    hook = rig.webhook(NOWHERE, policy(maxElapsedMs=60 * MINUTE))
    rig.publish_many(3)
    one.run(5 * MINUTE, "sender_error")
    seen = rig.reread(hook)
    assert (seen.health, seen.failing_since, seen.throttled_until) == ("healthy", None, None)
    assert 10 < len(one.started) < 20  # one delivery at a time tries, every 30 s in the end
    assert caplog.text.count("held up by trouble on this side") == 1

    while not one.flying:
        one.run(SECOND)
    assert f"{hook.id} in acme: no answer" in queue_finding(rig).detail
    one.run(MINUTE, 200)
    assert ([each.status for each in rig.log()], held_up(rig)) == (["delivered"] * 3, 0)


@on_sqlite
def test_a_deadline_that_passes_during_a_fault_is_not_held_against_the_endpoint(rig, one):
    hook = rig.webhook(NOWHERE, policy(SECOND, maxElapsedMs=MINUTE))
    made = rig.publish()
    one.run(0, 500)
    one.run(2 * MINUTE, "sender_error")
    assert (rig.delivery(made).reason, rig.reread(hook).health, held_up(rig)) == ("deadline", "healthy", 0)


@on_sqlite
def test_a_test_send_that_meets_a_sender_error_ends(rig, monkeypatch):
    def fail(self, request, clients):
        answer = asyncio.get_running_loop().create_future()
        answer.set_result(Result("sender_error", error="no file descriptor is free", connected=False))
        return answer

    monkeypatch.setattr(HttpDestination, "send", fail)
    tested = rig.call(test_sends.send_test, rig.webhook(NOWHERE).id)
    assert (tested.status, [each.outcome for each in tested.attempts]) == ("exhausted", ["sender_error"])
    later = Puppet(rig.core)
    later.run(MINUTE)
    assert later.started == []


def test_wake_up_rows_do_not_pile_up_while_no_worker_runs(rig, one):
    hook = rig.webhook(NOWHERE)
    rig.publish()
    one.run(0, 500)
    for number in range(10):
        rig.publish()
        rig.change(hook, description=str(number))
        rig.publish()
    with rig.core.database.read() as tx:
        assert tx.scalar(select(func.count()).select_from(tables.wakeups)) <= 2
    assert len(one.turn()) == 20


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_a_row_that_another_program_has_locked_holds_up_only_its_lane(rig, one):
    rig.webhook(NOWHERE), rig.webhook(NOWHERE, workspace="other")
    locked, free = rig.publish(), rig.publish(workspace="other")
    with psycopg.connect(rig.database_url) as report:
        report.execute("SELECT 1 FROM hookline_queue WHERE id = %s FOR UPDATE", [locked.deliveries[0].id])
        one.run(0, 200)
        assert (rig.delivery(free, workspace="other").status, rig.delivery(locked).status) == ("delivered", "pending")
        assert "locked" in queue_finding(rig).detail
    assert [claim.event_id for claim in after_the_pause(rig, one)] == [locked.id]


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_a_result_waits_for_a_locked_row_and_its_request_is_not_repeated(rig, one):
    rig.webhook(NOWHERE), rig.webhook(NOWHERE, workspace="other")
    event = rig.publish()
    one.turn()
    with psycopg.connect(rig.database_url) as report:
        report.execute("SELECT 1 FROM hookline_deliveries FOR UPDATE")
        one.run(0, 200)
        free = rig.publish(workspace="other")
        one.run(0, 200)
        assert (rig.delivery(free, workspace="other").status, held_up(rig)) == ("delivered", 1)
    assert after_the_pause(rig, one) == []
    assert ([each.outcome for each in rig.delivery(event).attempts], held_up(rig)) == (["success"], 0)
    assert one.dispatcher.idle


@on_sqlite
@pytest.mark.parametrize("stopping", [True, False])
def test_a_step_that_reached_no_database_does_not_log_that_it_is_back(rig, one, monkeypatch, caplog, stopping):
    def refuse():
        raise Unavailable("the disk is full")

    caplog.set_level(logging.INFO)
    rig.webhook(NOWHERE), rig.publish()
    stop = threading.Event()
    backoff = Backoff("dispatch", rig.core.telemetry, stop)
    with monkeypatch.context() as patch:
        patch.setattr(rig.core.database, "write", refuse)
        backoff.run(one.dispatcher.step)
        if stopping:
            stop.set()
            one.dispatcher.drain()
        backoff.run(one.dispatcher.step)
    assert "is back" not in caplog.text
    backoff.run(one.dispatcher.step)
    assert (len(one.started), caplog.text.count("is back")) == ((0, 0) if stopping else (1, 1))
