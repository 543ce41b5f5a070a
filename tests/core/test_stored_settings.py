"""Processes with different settings make one installation."""

import json
from contextlib import closing

import pytest
from sqlalchemy import select, update

from hookline import Hookline
from hookline.background.loops import own_loops
from hookline.background.retention import Pruner
from hookline.background.worker import Worker
from hookline.core import Core
from hookline.core.presence import STATED_OUTLASTS
from hookline.domain.delivery.policy import unpack
from hookline.domain.time import DAY, HOUR, MINUTE
from hookline.errors import Invalid, TooLarge
from hookline.interprocess.children import new_family
from hookline.operations.installation import settings
from hookline.store.installation import meta
from hookline.store.installation.settings import GRACE_NOT_BEGUN, RETENTION_GRACE
from hookline.store.schema import tables
from tests.destinations.http.test_proxy import tunnel
from tests.operations.helpers import dump, put_workspace, tables_with
from tests.support.clock import FakeClock
from tests.support.mailbox import Mailbox
from tests.support.receiver import Receiver
from tests.support.rig import SETTINGS, policy
from tests.support.waiting import until

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture
def start(make_rig):
    """Starts a process that states only the settings given. All share one clock."""
    clock = FakeClock()
    return lambda role, **stated: make_rig(role=role, clock=clock, **{"allow_networks": None, **stated})


@pytest.fixture
def serve(start):
    return lambda **stated: start("server", **{"allow_networks": "127.0.0.0/8", **stated})


def set_by_hand(rig, name, written):
    rig.call(settings.set_setting, name, settings.read_setting(name, written))


def in_force(rig, name):
    rig.core.follow_settings()
    return getattr(rig.core.settings, name)


def prune(rig):
    pruner = Pruner(rig.core)
    while pruner.step() < 1:
        pass


def events_left(rig):
    with rig.core.database.read() as tx:
        return len(tx.all(select(tables.events.c.key)))


@pytest.mark.parametrize("stated", [{}, {"retention": "1s"}])
def test_another_process_keeps_what_the_servers_retention_keeps(serve, start, stated, caplog):
    serve(retention="365d").publish()
    worker = start("worker", **stated)
    worker.clock.advance(40 * DAY)
    prune(worker)
    assert events_left(worker) == 1
    assert ("keeping the stored retention" in caplog.text) == bool(stated)
    worker.clock.advance(330 * DAY)
    prune(worker)
    assert events_left(worker) == 0


@on_sqlite
def test_no_start_lowers_a_guarded_setting_and_any_raises_it(serve, start, caplog):
    server = serve()
    start("command", retention="90d", encrypt_payloads=True)
    assert (in_force(server, "retention"), in_force(server, "encrypt_payloads")) == (90 * DAY, True)
    server.close()
    for again in (serve(), serve(retention="7d", encrypt_payloads=False)):
        assert (in_force(again, "retention"), in_force(again, "encrypt_payloads")) == (90 * DAY, True)
    assert caplog.text.count("keeping the stored encrypt_payloads") == 2
    set_by_hand(again, "retention", "7 days")
    assert in_force(again, "retention") == 7 * DAY
    with pytest.raises(Invalid, match="cannot be forgotten"):
        again.call(settings.unset_setting, "retention")


@on_sqlite
def test_a_command_cannot_store_a_retention_below_the_default(start):
    start("command", retention="1s")
    assert in_force(start("worker"), "retention") == 30 * DAY


@on_sqlite
def test_a_pass_under_way_stops_when_the_retention_grows(serve):
    (server := serve()).publish()
    server.clock.advance(40 * DAY)
    pruner = Pruner(server.core)
    pruner.step(), pruner.step()
    set_by_hand(server, "retention", "1y")
    while pruner.step() < 1:
        pass
    assert events_left(server) == 1


def test_the_first_write_after_encryption_is_turned_on_is_encrypted(serve, start, receiver):
    """A command has no thread that could have noticed the change."""
    serve().webhook(receiver.endpoint((200, {}, b"canary answer")))
    publisher, sender = start("command"), start("command")
    serve(encrypt_payloads=True)
    publisher.publish(data="canary data")
    sender.drain()
    assert [each.status for each in sender.log()] == ["delivered"]
    assert not tables_with(sender, "canary")


def test_a_worker_sends_as_the_server_would(serve, start, receiver):
    server = serve(header_prefix="Acme", retry_policy='{"waitsMs": [7000], "jitter": 0}', pause_after="1h")
    hook = server.webhook(endpoint := receiver.endpoint(500))
    worker = start("worker")
    worker.publish()
    worker.pass_time(HOUR)
    assert [each.headers["acme-attempt"] for each in endpoint.requests] == ["1", "2"]
    worker.publish()
    worker.drain()
    assert worker.reread(hook).health == "paused"


@on_sqlite
def test_a_process_validates_as_the_server_does(serve, start, database_url):
    serve(validate_events="reject")
    with Hookline(database_url, secret_key=SETTINGS["secret_key"]) as hooks:
        hooks.put_event_type("a.b", schema={"type": "integer"})
    with pytest.raises(Invalid, match="integer"):
        start("library").publish("a.b", "text")


@on_sqlite
def test_a_running_worker_follows_the_proxy_the_prefix_and_the_guard(start, receiver):
    worker, admin = start("worker"), start("command")
    set_by_hand(admin, "allow_networks", "127.0.0.0/8")
    admin.webhook(endpoint := receiver.endpoint())

    def send():
        made = admin.publish()
        worker.drain()
        return worker.delivery(made)

    assert send().status == "delivered"
    with Receiver() as proxy:
        connect = proxy.endpoint(tunnel, path=f"127.0.0.1:{receiver.port}")
        set_by_hand(admin, "proxy_url", f"http://127.0.0.1:{proxy.port}")
        set_by_hand(admin, "header_prefix", "Acme")
        assert send().status == "delivered"
        assert (len(connect.requests), "acme-event-id" in endpoint.requests[1].headers) == (1, True)
        admin.call(settings.unset_setting, "allow_networks")
        assert send().reason == "blocked"
        worker.hand.close()
        del worker.hand


@on_sqlite
@pytest.mark.parametrize("who_knows", ["server", "worker"])
def test_a_notice_is_mailed_whichever_process_knows_the_mail_server(serve, start, receiver, who_knows):
    with Mailbox() as mailbox:
        mail = {"smtp_url": mailbox.url, "mail_from": "hooks@acme.example"}
        server = serve(**mail if who_knows == "server" else {})
        worker = start("worker", **mail if who_knows == "worker" else {})
        put_workspace(server, members=[{"email": "owner@example.com", "role": "owner"}])
        server.webhook(receiver.endpoint(502), policy())
        server.publish_many(3)
        worker.drain()
        worker.clock.advance(2000)  # a notice waits for others to merge with
        if who_knows == "server":
            with Worker(worker.core):
                until(lambda: mailbox.messages)
        else:  # it is not elected
            own_loops(worker.core)["mail"]()
        assert mailbox.recipients == [["owner@example.com"]]


@on_sqlite
def test_a_running_server_follows_limits_and_branding(start, make_server):
    rig = start("command", max_event_bytes=None)
    big = {"type": "a.b", "data": "x" * 2_000_000}
    with make_server(rig).client() as api:
        assert api.post("/v1/events", json=big).status_code == 413
        set_by_hand(rig, "max_event_bytes", "3000000")
        set_by_hand(rig, "portal_name", "Acme Hooks")
        assert api.post("/v1/events", json=big).status_code == 202
        assert "Acme Hooks" in api.get("/portal", follow_redirects=True).text


def test_a_library_without_a_worker_starts_from_the_stored_values_and_follows_them(serve, database_url):
    server = serve(max_event_bytes=10)
    with closing(Hookline(database_url, secret_key=SETTINGS["secret_key"])) as hooks:
        with pytest.raises(TooLarge):  # its very first call
            hooks.publish("a.b", "more than ten bytes")
        set_by_hand(server, "retention", "7d")
        until(lambda: hooks.discover().webhooks.dead_letter.retention_days == 7)


@on_sqlite
def test_a_mounted_application_has_the_stored_settings_from_its_first_request(serve, make_server, database_url):
    server = serve(retention="90d")
    hooks = Hookline(database_url, secret_key=SETTINGS["secret_key"])
    with closing(hooks), make_server(server, app=hooks.asgi_app()).client(token=None) as api:
        assert api.get("/.well-known/hookline").json()["webhooks"]["deadLetter"]["retentionDays"] == 90


@on_sqlite
def test_what_a_process_states_wins_for_itself_alone(serve, start):
    server = serve(retry_policy="fixed")
    worker = start("worker", retry_policy='{"waitsMs": [5]}')
    assert unpack(worker.core.default_policy).max_attempts == 2
    assert in_force(server, "retry_policy") == in_force(start("library"), "retry_policy") == "fixed"


@on_sqlite
def test_until_a_server_has_run_a_worker_or_the_library_stores_what_it_states(start):
    start("command", user_agent="never stored")
    start("library", header_prefix="Acme")
    start("worker", pause_after="1h")
    plain = start("command")
    assert (plain.core.settings.header_prefix, plain.core.settings.pause_after) == ("Acme", HOUR)
    assert plain.core.settings.user_agent.startswith("Hookline/")
    start("server")
    start("worker", header_prefix="Later")
    assert (in_force(plain, "header_prefix"), in_force(plain, "pause_after")) == ("Hookline", 3 * DAY)


def test_removing_a_variable_takes_effect_at_a_restart(serve):
    serve(header_prefix="Acme").close()
    assert serve().core.settings.header_prefix == "Hookline"


def test_a_live_servers_value_is_followed_until_it_has_been_gone_a_while(serve):
    old = serve(header_prefix="Acme")
    new = serve()
    assert new.core.settings.header_prefix == "Acme"
    old.close()
    new.core.presence.step()
    assert in_force(new, "header_prefix") == "Acme"
    new.clock.advance(STATED_OUTLASTS)
    new.core.presence.step()
    assert in_force(new, "header_prefix") == "Hookline"


@on_sqlite
def test_a_server_that_counted_as_dead_stores_its_values_again(serve, start):
    stalled = serve(header_prefix="Acme")
    stalled.core.presence.leave()
    assert serve().core.settings.header_prefix == "Hookline"
    stalled.core.presence.step()
    assert start("command").core.settings.header_prefix == "Acme"


@on_sqlite
def test_a_replaced_child_does_not_undo_what_was_set_by_hand(serve, start, database_url):
    server = serve(retention="365d", header_prefix="Acme")
    by_hand = {"retention": "40d", "header_prefix": "Shop", "proxy_url": "http://127.0.0.1:3128"}
    for name, written in by_hand.items():
        set_by_hand(server, name, written)
    (child,) = new_family(["http"])
    child.record.restarts = 1
    with closing(Core(server.core.own_settings, role="server", clock=server.clock, child=child)) as replacement:
        replacement.presence.step()
        assert replacement.settings.proxy_url == by_hand["proxy_url"]
    stored = start("command").core.settings
    assert (stored.retention, stored.header_prefix) == (40 * DAY, "Shop")


def test_credentials_are_encrypted_and_changes_audited(serve):
    server = serve(proxy_url="http://egress:canary@proxy.test:3128")
    set_by_hand(server, "proxy_url", "http://other:canary@proxy.test:3129")
    assert "canary" not in str(dump(server)) + str(server.call(settings.list_settings))
    with server.core.database.read() as tx:
        entries = tx.all(select(tables.audit).where(tables.audit.c.target_id == "proxy_url").order_by("id"))
    assert [(each.actor, json.loads(each.details)["changes"]["proxy_url"]["new"][-16:]) for each in entries] == [
        ("hookline", "@proxy.test:3128"),
        ("test", "@proxy.test:3129"),
    ]


@on_sqlite
def test_values_that_contradict_each_other(serve, start, caplog):
    server = serve(retry_policy='{"maxAttempts": 50}')
    with pytest.raises(Invalid, match="retry_policy"):
        set_by_hand(server, "max_attempts", "20")
    worker = start("worker", max_attempts=20)
    assert (worker.core.settings.retry_policy, worker.core.settings.allow_networks) == ("standard", ("127.0.0.0/8",))
    assert "contradicts" in caplog.text


@on_sqlite
def test_a_damaged_guarded_value_counts_as_the_safest(serve, start):
    with serve(retention="7d", encrypt_payloads=True).core.database.write() as tx:
        tx.execute(update(tables.settings).values(sealed_value="damaged"))
    damaged = start("command").core.settings
    assert (damaged.retention > 99 * 365 * DAY, damaged.encrypt_payloads) == (True, True)


class TestAfterTheUpgrade:
    @pytest.fixture(autouse=True)
    def old_event(self, start):
        (before := start("command")).publish()
        before.clock.advance(40 * DAY)
        with before.core.database.write() as tx:
            meta.put(tx, RETENTION_GRACE, GRACE_NOT_BEGUN)

    @pytest.mark.parametrize("role", ["server", "worker"])
    def test_the_default_retention_deletes_nothing_for_a_day(self, start, role):
        first = start(role)
        first.clock.advance(DAY - MINUTE)
        prune(restarted := start(role))
        assert events_left(restarted) == 1
        restarted.clock.advance(MINUTE)
        prune(restarted)
        assert events_left(restarted) == 0

    @on_sqlite
    def test_a_stated_retention_applies_at_once(self, start):
        start("server", retention="7d")
        prune(worker := start("worker"))
        assert events_left(worker) == 0
