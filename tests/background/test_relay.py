import logging
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from hookline import outbox
from hookline.appdb import open_application
from hookline.background import application_rows
from hookline.background import relay as relaying
from hookline.background.loops import own_loops
from hookline.background.relay import Relay
from hookline.clock import system_clock
from hookline.domain.time import HOUR, MINUTE, SECOND, millis, rfc3339
from hookline.errors import Unavailable
from hookline.operations.installation.exports import export_workspace
from hookline.operations.workspaces.workspaces import delete_workspace
from hookline.store.workspaces import workspaces
from tests.operations.helpers import put_workspace
from tests.support.application import feed, logged
from tests.support.postgres import PgBouncer
from tests.support.waiting import until

only_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])
only_postgres = pytest.mark.parametrize("database_kind", ["postgres"])


@pytest.fixture
def relay(rig, app):
    return Relay(rig.core, open_application(app.url))


def published(rig, workspace=None):
    return [event.data for event in feed(rig, workspace)]


def test_rows_become_events_in_order_with_their_bytes(rig, app, relay, receiver):
    endpoint = receiver.endpoint()
    rig.webhook(endpoint, ordered=True, payloadFormat="raw")
    rig.clock.advance(MINUTE)
    data = [r'{"z":1, "a":1.10,"m":"\u00e9\/"}', "9007199254740993", "1e400", r'"a\u0000b"', '"Жук 😀"', "1.10"]
    for each in data:
        app.insert(data=each)
    ids = app.left("id")
    relay.step()
    rig.drain()
    assert [request.body.decode() for request in endpoint.requests] == data
    assert [request.headers["webhook-id"] for request in endpoint.requests] == ids
    assert ({delivery.trigger for delivery in rig.log()}, app.left()) == ({"event"}, [])


@pytest.mark.parametrize("is_used_again", [False, True])
def test_a_row_from_before_its_workspace_was_erased_is_parked(rig, app, relay, is_used_again):
    rig.publish()
    app.insert(data="1", written_at=rfc3339(system_clock() - HOUR))
    rig.call(delete_workspace, "acme")
    rig.clock.advance(MINUTE)
    if is_used_again:
        app.insert(data="2")
    relay.step()
    assert ["was erased" in error for error in app.left("error")] == [True]
    assert published(rig) == [2] * is_used_again
    with rig.core.database.read() as tx:
        assert bool(workspaces.get(tx, "acme")) == is_used_again


def test_rows_for_a_workspace_that_was_moved_away_are_parked(make_rig, app, tmp_path):
    rig = make_rig(export_key="e" * 40)
    relay = Relay(rig.core, open_application(app.url))
    rig.publish()
    export_workspace(rig.core, "acme", tmp_path / "acme.export", lambda *_: None)
    rig.call(delete_workspace, "acme")
    rig.clock.advance(HOUR)
    app.insert(data="1")
    relay.step()
    assert ["was moved" in error for error in app.left("error")] == [True]
    with rig.core.database.read() as tx:
        assert not workspaces.get(tx, "acme")

    put_workspace(rig, name="Back again")
    rig.clock.advance(HOUR)
    app.insert(data="2")
    relay.step()
    assert published(rig) == [2]


def test_the_optional_columns(rig, app, relay, receiver):
    callback = receiver.endpoint()
    fields = {"id": "e1", "correlation_id": "c", "ordering_key": "k", "job_id": "j", "terminal": True}
    app.insert(**fields, callback_url=callback.url)
    relay.step()
    rig.drain()
    assert {name: getattr(feed(rig)[0], name) for name in fields} == fields
    assert callback.requests[0].json()["jobId"] == "j"


def test_the_outbox_may_be_in_hooklines_own_database(make_rig, database_url, connect):
    outbox.install(database_url)
    rig, app = make_rig(outbox_url=database_url), connect(database_url)
    app.insert(data="1")
    own_loops(rig.core)["outbox"]()
    assert (published(rig), app.left()) == ([1], [])


@only_postgres
def test_a_late_commit_is_not_passed_over_even_behind_a_pooler(rig, app, connect, postgres):
    slow = connect(app.url)
    with PgBouncer(postgres) as pooler:
        relay = Relay(rig.core, open_application(pooler.url(app.url)))
        with slow.driver.transaction():
            slow.insert(data="1")
            app.insert(data="2")
            relay.step()
        relay.step()
    assert published(rig) == [2, 1]


def test_a_bad_row_keeps_its_error_and_blocks_nothing(make_rig, app, caplog):
    rig = make_rig(max_event_bytes=1000)
    rig.publish(id="taken")
    bad = [
        ({"data": "not json"}, "data: it is not JSON"),
        ({"data": ""}, "data: it is not JSON"),
        ({"data": f'"{"é" * 500}"'}, "data: it is 1,002 bytes"),
        ({"data": "[" * 200 + "]" * 200}, "data: it is nested"),
        ({"type": "order placed"}, "type: use"),
        ({"workspace": ""}, "workspace: use"),
        ({"workspace": "_operator"}, "workspace: only Hookline"),
        ({"id": "a/b"}, "id: use"),
        ({"id": "taken"}, "id: event taken was published with other content"),
        ({"callback_url": "ftp://u:hunter2@example.com", "job_id": "j"}, "callbackUrl: "),
        ({"written_at": "infinity"}, "written_at: give a time"),
    ]
    for columns, _ in bad:
        app.insert(**columns)
    app.insert(data="7")
    relay = Relay(rig.core, open_application(app.url))
    relay.step()
    relay.step()
    assert published(rig) == [{"n": 1}, 7]
    assert [error[: len(cause)] for error, (_, cause) in zip(app.left("error"), bad, strict=True)] == [
        cause for _, cause in bad
    ]
    assert len(logged(caplog)) == len(bad) and "hunter2" not in str(logged(caplog))

    app.sql("UPDATE hookline_outbox SET data = '8', error = NULL WHERE data = 'not json'")
    relay.step()
    assert published(rig)[-1] == 8


@only_sqlite
def test_what_only_sqlite_lets_into_a_row(rig, app, relay):
    for data, kind in [("x'7b7d'", "'a'"), ("CAST(x'22ff22' AS text)", "'a'"), ("'1'", "CAST(x'ff' AS text)")]:
        app.sql(f"INSERT INTO hookline_outbox (workspace, type, data) VALUES ('acme', {kind}, {data})")
    app.insert(data='"a\x00b"')
    app.insert(terminal="perhaps")
    app.insert(job_id="j", callback_url="https://example.com/\x00")
    app.insert(data=7, id=8, terminal="false")
    relay.step()
    causes = ["a BLOB", "not UTF-8", "type: give text in UTF-8", "not JSON", "terminal: give", "callbackUrl"]
    assert all(cause in error for cause, error in zip(causes, app.left("error"), strict=True))
    assert [(event.id, event.data, event.terminal) for event in feed(rig)] == [("8", 7, False)]


class Killed(BaseException):
    pass


@pytest.mark.parametrize(
    "point",
    ["operations.publishing.fan_out.ledger.open_deliveries", "appdb.outbox.remove", "appdb.outbox.park"],
    ids=["while publishing", "before removing", "before marking"],
)
def test_a_relay_that_dies_loses_and_doubles_nothing(rig, app, relay, receiver, monkeypatch, point):
    def die(*_):
        raise Killed

    rig.webhook(receiver.endpoint())
    rig.clock.advance(MINUTE)
    app.insert(data="1")
    app.insert(data="bad")
    app.insert(data="2", id=None)
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(f"hookline.{point}", die)
        relay.step()
    Relay(rig.core, open_application(app.url)).step()
    assert (published(rig), len(rig.log()), app.left()) == ([1, 2], 2, ["bad"])


@only_sqlite
def test_real_kills_in_the_middle_of_a_backlog(rig, app, make_installation):
    count, installation = 4000, make_installation(outbox_url=app.url)
    app.insert_numbers(count)
    for _ in range(2):
        before, worker = len(app.left()), installation.spawn("worker")
        until(lambda: len(app.left()) < before or not before, "the relay to make progress", 60)  # noqa: B023
        worker.kill()
        worker.wait()
    relay = Relay(rig.core, open_application(app.url))
    until(lambda: relay.step() and not app.left())
    assert published(rig) == list(range(count))


def test_several_relays_keep_the_order(rig, app, monkeypatch):
    monkeypatch.setattr(relaying, "BATCH_ROWS", 7)
    app.insert_numbers(150)
    done = threading.Event()

    def run(relay):
        while not done.wait(relay.step()):
            pass

    with ThreadPoolExecutor() as pool:
        running = [pool.submit(run, Relay(rig.core, open_application(app.url))) for _ in range(3)]
        try:
            until(lambda: rig.clock.advance(SECOND) or not app.left(), timeout=60)
        finally:
            done.set()
    assert ([each.exception() for each in running], published(rig)) == ([None] * 3, list(range(150)))


def test_a_step_is_bounded_in_rows_bytes_and_deliveries(rig, app, relay, receiver, monkeypatch):
    def taken():
        before = len(app.left())
        relay.step()
        return before - len(app.left())

    for _ in range(3):
        rig.webhook(receiver.endpoint())
    rig.clock.advance(MINUTE)
    app.insert_numbers(20)
    monkeypatch.setattr(relaying, "BATCH_ROWS", 5)
    assert taken() == 5
    monkeypatch.setattr(relaying, "BATCH_BYTES", 4)
    assert taken() == 4
    monkeypatch.setattr(application_rows, "BATCH_DELIVERIES", 7)
    assert taken() == 2
    monkeypatch.setattr(application_rows, "BATCH_DELIVERIES", 1)
    assert (taken(), published(rig)) == (1, list(range(12)))


def test_a_workspace_that_must_wait_holds_up_no_other(rig, app, relay, monkeypatch):
    def erasing(value):
        with rig.core.database.write() as tx:
            workspaces.change(tx, "acme", being_deleted=value)

    monkeypatch.setattr(relaying, "BATCH_ROWS", 2)
    rig.publish(data=-1)
    erasing(True)
    app.insert_numbers(3)
    app.insert(workspace="other", data="9")
    relay.step()
    relay.step()
    assert (published(rig, "other"), app.left("error")) == ([9], [None] * 3)
    erasing(False)
    rig.clock.advance(SECOND)
    relay.step()
    relay.step()
    assert published(rig) == [-1, 0, 1, 2]


def test_rows_stay_while_hooklines_database_is_away(rig, app, relay, monkeypatch):
    def away(**_):
        raise Unavailable("away")

    app.insert(data="1")
    with monkeypatch.context() as patch, pytest.raises(Unavailable):
        patch.setattr(rig.core.database, "write", away)
        relay.step()
    assert app.left("error") == [None]
    relay.step()
    assert published(rig) == [1]


@pytest.mark.parametrize("skew", [-5 * HOUR, 5 * HOUR])
def test_an_event_goes_to_the_webhooks_that_were_on_when_it_was_written(rig, app, relay, receiver, skew):
    written = rig.clock() - 10 * MINUTE  # by the application's clock
    rig.clock.set(written + skew - MINUTE)
    steady, edited, was_off = (rig.webhook(receiver.endpoint()) for _ in range(3))
    rig.change(was_off, disabled=True)
    app.insert(written_at=rfc3339(written))
    rig.clock.advance(5 * MINUTE)
    rig.webhook(receiver.endpoint())
    rig.change(was_off, disabled=False)
    rig.change(edited, description="later")
    rig.clock.advance(6 * MINUTE)
    relay.step()
    assert {delivery.webhook_id for delivery in rig.log()} == {steady.id, edited.id}
    assert millis(feed(rig)[0].timestamp) < rig.clock() - 9 * MINUTE


def test_a_webhook_made_just_before_the_row_gets_it(rig, app, receiver):
    rig.core.clock = rig.core.database.clock = lambda: rig.core.database.backend.now() + HOUR
    relay = Relay(rig.core, open_application(app.url))
    for number in range(5):
        rig.webhook(receiver.endpoint(), eventTypes=[f"t{number}"])
        app.insert(type=f"t{number}")
        relay.step()
    assert len(rig.log()) == 5


def test_a_missing_table_is_logged_once_and_waited_for(rig, bare_app, caplog):
    caplog.set_level(logging.INFO, "hookline")
    relay = Relay(rig.core, open_application(bare_app.url))
    assert relay.step() < relay.step() < relay.step()
    assert [line["cure"] for line in logged(caplog)] == ["run: hookline outbox install URL"]
    outbox.install(bare_app.url)
    bare_app.insert(data="1")
    relay.step()
    assert published(rig) == [1] and "works again" in caplog.text


@only_sqlite
def test_an_absent_database_is_logged_once_and_not_made(rig, tmp_path, caplog):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        for url in (f"sqlite:///{tmp_path}/absent.db", f"postgres://u:hunter2@127.0.0.1:{unused.getsockname()[1]}/a"):
            relay = Relay(rig.core, open_application(url))
            relay.step()
            relay.step()
    assert len(logged(caplog)) == 2 and "hunter2" not in str(logged(caplog))
    assert not (tmp_path / "absent.db").exists()


@only_postgres
def test_a_lost_connection_is_made_again(rig, app, relay):
    relay.step()
    app.sql(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
        "WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    app.insert(data="1")
    relay.step()
    relay.step()
    assert published(rig) == [1]


@only_sqlite
def test_the_applications_file_is_left_as_it_is_and_unlocked(rig, app, relay, monkeypatch):
    def publish_while_the_application_writes(*arguments, **_):
        impatient = sqlite3.connect(app.path, timeout=0)
        impatient.execute("BEGIN EXCLUSIVE")
        impatient.close()
        return application_rows.publish_prefix(*arguments)

    monkeypatch.setattr(relaying, "publish_prefix", publish_while_the_application_writes)
    app.insert()
    relay.step()
    idle = Path(app.path).read_bytes()
    relay.step()
    assert (app.sql("PRAGMA journal_mode"), app.left(), Path(app.path).read_bytes()) == ([("delete",)], [], idle)
