"""Erasing events' data: from the rows, from what comes later, and from SQLite's files."""

import random
import sqlite3
from contextlib import closing

import pytest
from msgspec import Raw
from sqlalchemy import update

from hookline.background.loops import installation_loops
from hookline.domain.time import HOUR, MINUTE, instant
from hookline.models.deliveries.deliveries import WebhookTest
from hookline.models.incidents import EventConditions
from hookline.operations.events import events
from hookline.operations.incidents.cancel import cancel_events
from hookline.operations.incidents.erasure import erase_event, erase_events
from hookline.operations.webhooks.test_sends import send_test
from hookline.operations.workspaces import workspaces
from hookline.store.schema import tables
from hookline.store.upkeep import compaction
from hookline.store.workspaces import workspaces as stored_workspaces
from tests.operations.helpers import (
    audit_log,
    feed,
    ids,
    listed,
    operator_events,
    prune_all,
    recover,
    refused,
    replay,
    tables_with,
)
from tests.support.rig import policy
from tests.support.waiting import until

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])
PERSON = {"name": "Ada Canary"}


def erase(rig, **conditions):
    return rig.call(erase_events, EventConditions(**conditions)).count


@pytest.mark.parametrize("way", ["alone", "ids", "type", "since"])
def test_the_data_of_a_test_send_is_erased(rig, receiver, way):
    sent = rig.call(
        send_test,
        rig.webhook(receiver.endpoint()).id,
        WebhookTest(event_type="user.made", data=Raw(b'{"name": "Ada Canary"}')),
    )
    assert tables_with(rig, "Canary") == {"events"}
    if way == "alone":
        rig.call(erase_event, sent.event_id)
    else:
        conditions = {"ids": [sent.event_id], "type": "user.made", "since": instant(rig.clock())}
        assert erase(rig, **{way: conditions[way]}) == 1
    assert tables_with(rig, "Canary") == set()


@pytest.mark.parametrize("request_dies", [False, True])
def test_erasing_a_workspace_erases_what_the_operator_was_told_of_its_webhooks(rig, receiver, request_dies):
    for name in ("acme", "globex"):
        rig.webhook(receiver.endpoint(404), workspace=name, escalationEmail=f"{name}-canary@example.com")
        rig.publish(workspace=name)
    rig.drain()
    operator_events(rig)
    assert "events" in tables_with(rig, "acme-canary")
    if request_dies:  # after its first commit, so a worker finishes the erasure
        with rig.core.database.write() as tx:
            stored_workspaces.change(tx, "acme", being_deleted=True)
        prune_all(rig)
    else:
        rig.call(workspaces.delete_workspace, "acme")
    assert (tables_with(rig, "acme-canary"), "events" in tables_with(rig, "globex-canary")) == (set(), True)


def files(rig):
    path = rig.core.database.backend.path
    return b"".join(each.read_bytes() for each in path.parent.glob(f"{path.name}*"))


def test_the_data_and_every_answer_go_and_the_record_of_the_attempts_stays(rig, receiver):
    echo = {"Location": "/people/Ada Canary"}, b"about Ada Canary"
    hook = rig.webhook(receiver.endpoint((500, *echo), (200, *echo)), policy(1000))
    rig.webhook(receiver.endpoint((400, *echo)))
    rig.webhook(receiver.endpoint((500, *echo)), policy(HOUR))
    made = rig.publish(data=PERSON)
    rig.pass_time(1000)
    operator_events(rig)
    assert tables_with(rig, "Ada Canary") == {"events", "deliveries", "attempts"}
    other = rig.publish(data="kept")

    for _ in range(2):
        rig.call(erase_event, made.id)
    assert not tables_with(rig, "Ada Canary")
    event = rig.call(events.get_event, made.id)
    assert (event.data, event.erased_at, event.cancelled_at) == (None, instant(rig.clock()), instant(rig.clock()))
    read = [rig.delivery(each.id) for each in made.deliveries]
    assert sorted((each.reason or "", [at.status for at in each.attempts]) for each in read) == [
        ("", [500, 200]),
        ("cancelled", [500]),
        ("rejected", [400]),
    ]
    assert {(at.response.body, len(at.response.headers)) for each in read for at in each.attempts} == {("", 0)}
    assert all(each.body.endswith('"data":null}') for each in read)
    assert [(each.id, each.data) for each in feed(rig).data] == [(other.id, "kept")]
    assert [each.target_id for each in audit_log(rig) if each.action == "event.erased"] == [made.id]
    with refused(409, "event_cancelled"):
        replay(rig, hook, made)
    assert recover(rig, hook) == 0


@pytest.mark.parametrize(("status", "cancelled_first"), [(200, False), (500, True)])
def test_an_answer_that_comes_after_the_erasure_is_not_stored(rig, receiver, status, cancelled_first):
    rig.webhook(receiver.endpoint((status, {}, b"about Ada Canary")))
    made, held_back, send = rig.publish(data=PERSON), [], rig.hand.sender.send
    rig.hand.sender.send = held_back.extend
    rig.hand.turn()
    if cancelled_first:
        rig.call(cancel_events, EventConditions(ids=[made.id]))
    rig.call(erase_event, made.id)
    send(held_back)
    rig.drain()
    assert [each.status for each in rig.delivery(made).attempts] == [status]
    assert not tables_with(rig, "Ada Canary")


def test_conditions_find_cancelled_events_too_and_stay_in_the_workspace(rig):
    hers = rig.publish_many(3, correlation_id="ada")
    rig.publish(correlation_id="bob")
    theirs = rig.publish(correlation_id="ada", workspace="globex")
    rig.call(cancel_events, EventConditions(ids=[hers[0].id]))
    assert [erase(rig, correlation_id="ada", dry_run=dry_run) for dry_run in (True, False, False)] == [3, 3, 0]
    assert ids(each for each in listed(rig) if each.erased_at) == ids(hers)[::-1]
    assert [(each.action, each.details["count"]) for each in audit_log(rig)][1:] == [("events.erased", 3)]
    with refused(422):
        erase(rig)
    with refused(404):
        rig.call(erase_event, theirs.id)
    assert listed(rig, workspace="globex")[0].data == {"n": 1}


def test_publishing_the_id_again_does_not_bring_the_data_back(rig):
    made = rig.publish(id="e1", data=PERSON)
    rig.call(erase_event, "e1")
    rig.webhook("http://127.0.0.1:9/never-sent")
    assert rig.publish(id="e1", data=PERSON) == made
    with refused(409, "idempotency_conflict"):
        rig.publish("another.type", id="e1", data=PERSON)
    assert not tables_with(rig, "Ada Canary")
    assert rig.log() == []


@on_sqlite
def test_erased_bytes_leave_the_files_at_once(rig):
    small, large = rig.publish(data=PERSON), rig.publish(data=[PERSON] * 5000)
    rig.publish(data="Bob Canary", workspace="globex")
    assert erase(rig, ids=[small.id, large.id]) == 2
    assert b"Ada Canary" not in files(rig)
    assert b"Bob Canary" in files(rig)
    rig.call(workspaces.delete_workspace, "globex")
    assert b"Bob Canary" not in files(rig)


@on_sqlite
def test_a_worker_finishes_what_a_long_reader_held_up(rig):
    made = rig.publish(data=PERSON)
    with closing(sqlite3.connect(rig.core.database.backend.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM hookline_events").fetchall()
        rig.call(erase_event, made.id)
        assert b"Ada Canary" in files(rig)
    installation_loops(rig.core)["erasure"]()
    assert b"Ada Canary" not in files(rig)


def publish_rows_that_move(rig):
    """Rows that grow out of order, as deliveries do, move between pages. SQLite 3.40 leaves traces of these."""
    made, chance = rig.publish_many(1500), random.Random(1)
    with rig.core.database.write() as tx:
        for n in sorted(range(len(made)), key=lambda n: n + chance.random() * 200):
            grown = update(tables.events).values(data='"%s"' % ("<canary>" * chance.randint(5, 80)))
            tx.execute(grown.where(tables.events.c.key == f"acme/{made[n].id}"))
    return ids(made)


def pending(rig):
    return "meta" in tables_with(rig, "vacuum_due")


def run_sql(rig, *statements):
    with closing(sqlite3.connect(rig.core.database.backend.path, isolation_level=None)) as driver:
        return [driver.execute(each).fetchall() for each in statements][-1]


@on_sqlite
def test_copies_that_page_splits_left_go_with_a_scrub_which_is_paced(rig):
    rig.call(erase_event, rig.publish().id)
    erase(rig, ids=publish_rows_that_move(rig))
    assert pending(rig)
    rig.clock.advance(MINUTE)
    installation_loops(rig.core)["erasure"]()
    assert not pending(rig)
    assert b"<canary>" not in files(rig)


@on_sqlite
def test_a_worker_scrubs_a_large_file_in_steps_while_others_write(rig, make_rig, monkeypatch):
    monkeypatch.setattr(compaction, "LARGEST_AT_ONCE", 0)
    monkeypatch.setattr(compaction, "STEP_BYTES", 128 * 1024)
    moved, kept = publish_rows_that_move(rig), rig.publish(data=["kept"] * 20_000)
    run_sql(rig, "CREATE TABLE invoices (total)", "INSERT INTO invoices (rowid, total) VALUES (7, 100)")
    erase(rig, ids=moved)
    assert pending(rig)

    class PublishesBetweenSteps:
        publisher = make_rig()

        def is_set(self):
            between.append(self.publisher.publish(data="between"))

    between = []
    compaction.finish_clearing(rig.core.database, PublishesBetweenSteps())
    assert len(between) > 10
    assert not pending(rig)
    assert rig.call(events.get_event, kept.id).data == ["kept"] * 20_000
    assert {rig.call(events.get_event, each.id).data for each in between} == {"between"}
    assert run_sql(rig, "PRAGMA integrity_check") == [("ok",)]
    assert run_sql(rig, "SELECT rowid, total FROM invoices") == [(7, 100)]
    assert b"<canary>" not in files(rig)
    with rig.core.database.write() as tx:  # a page that was cached with its leftovers would now be written back
        tx.execute(update(tables.events).values(created_at=tables.events.c.created_at + 1))
    assert b"<canary>" not in files(rig)


@on_sqlite
def test_what_was_deleted_without_being_overwritten_goes_too(rig):
    """As by version 1.0, or by another program: free blocks, free pages and former overflow pages."""
    rows = "('short', '<canary><canary>'), ('kept', 'x'), ('long', replace(hex(zeroblob(9000)), '0', '<canary>'))"
    erased = rig.publish()
    run_sql(
        rig,
        "PRAGMA secure_delete = OFF",
        "CREATE TABLE notes (name, body)",
        f"INSERT INTO notes VALUES {rows}",
        "PRAGMA wal_checkpoint(TRUNCATE)",
        "DELETE FROM notes WHERE name <> 'kept'",
    )
    rig.call(erase_event, erased.id)
    assert run_sql(rig, "PRAGMA integrity_check") == [("ok",)]
    assert b"<canary>" not in files(rig)


@on_sqlite
def test_a_file_with_auto_vacuum_is_left_to_the_operator(rig):
    database = rig.core.database
    run_sql(rig, "PRAGMA auto_vacuum = FULL", "VACUUM")
    rig.call(erase_event, rig.publish(data=PERSON).id)
    assert b"Ada Canary" not in files(rig)
    assert compaction.needs_operator(database)
    compaction.compact(database)
    assert not compaction.needs_operator(database)


@on_sqlite
def test_over_http(rig, api):
    one, two = rig.publish(data=PERSON), rig.publish(data=PERSON)
    assert api.delete(f"/v1/events/{one.id}/data").status_code == 204
    answer = api.post("/v1/events/erase", json={"type": "thing.changed"})
    assert (answer.status_code, answer.json()) == (202, {"count": 1})
    event = api.get(f"/v1/events/{two.id}").json()
    assert event["data"] is None
    assert event["erasedAt"]


def test_a_path_that_a_transformation_made_is_erased_from_every_record(rig, receiver):
    script = "function handler(w) { w.url += '/' + w.payload; return w }"
    for status in (200, 500):
        receiver.endpoint(status, path=f"/{status}/canary")
        rig.webhook(f"{receiver.url}/{status}", policy(HOUR), transformation=script)
    settled = rig.publish(data="canary")
    rig.drain()
    in_flight, held_back, send = rig.publish(data="canary"), [], rig.hand.sender.send
    rig.hand.sender.send = held_back.extend
    until(lambda: rig.hand.turn() or len(held_back) == 2)
    assert tables_with(rig, "canary") == {"events", "transformed", "deliveries", "attempts", "queue"}
    erase(rig, ids=[settled.id, in_flight.id])
    assert not tables_with(rig, "canary")
    send(held_back)
    rig.drain()
    assert not tables_with(rig, "canary")
