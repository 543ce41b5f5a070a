import asyncio
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from hookline.domain.delivery.policy import PRESETS
from hookline.domain.time import DAY, SECOND, millis
from hookline.errors import Conflict, Invalid, NotFound, SetupError, Unavailable
from hookline.receiver import Inbox
from hookline.receiver.background import Worker
from hookline.receiver.database import Database
from hookline.receiver.handling import next_wait
from tests.receiver.sender import PUBLISHED_AT, SECRET, deliver, ids, request
from tests.support.clock import FakeClock
from tests.support.postgres import Postgres
from tests.support.waiting import until


def fail(event):
    raise ValueError("no \x00such invoice")


def test_an_event_is_stored_once_and_handled_afterwards(open_inbox):
    inbox, seen, data = open_inbox(), [], '{"z":1, "a":1.10,"m":"\\u0000Жук 😀"}'
    inbox.on("invoice.paid")(seen.append)
    assert [deliver(inbox, data=data, job="job_1") for _ in range(2)] == ["stored", "stored before"]
    assert seen == []
    assert (inbox.run_once(), deliver(inbox), inbox.run_once()) == (1, "stored before", 0)
    [event] = seen
    assert (event.id, event.job_id, event.raw_data) == ("evt_1", "job_1", data.encode())
    assert millis(event.timestamp) == PUBLISHED_AT


def test_a_refused_request_stores_nothing(open_inbox):
    inbox = open_inbox()
    body, headers = request()
    assert inbox.receive(body + b" ", headers).status == inbox.receive(*request(now=1000)).status == 401
    assert ids(inbox) == []


def test_concurrent_duplicates_and_concurrent_first_starts(open_inbox):
    together = threading.Barrier(12)

    def start_and_deliver(_):
        together.wait(30)
        inbox = open_inbox()
        together.wait(30)
        return deliver(inbox)

    with ThreadPoolExecutor(12) as pool:
        assert sorted(pool.map(start_and_deliver, range(12))) == ["stored"] + ["stored before"] * 11


def test_a_key_joins_events_of_one_type_only(open_inbox):
    inbox = open_inbox(key=lambda event: event.job_id)
    deliver(inbox, "progress", "job.started", job="job_1")
    deliver(inbox, "result", "job.done", job="job_1")
    deliver(inbox, "same-result", "job.done", job="job_1")
    deliver(inbox, "keyless-1", "job.done")
    deliver(inbox, "keyless-2", "job.done")
    assert ids(inbox) == ["progress", "result", "keyless-1", "keyless-2"]


def test_a_failing_key_function_loses_nothing(open_inbox, caplog):
    inbox = open_inbox(key=lambda event: event.data["absent"])
    assert [deliver(inbox), deliver(inbox)] == ["stored", "stored before"]
    assert "key function failed" in caplog.text


def test_the_closest_pattern_wins_and_unknown_types_are_kept(open_inbox):
    inbox, exact, below, late = open_inbox(), [], [], []
    inbox.on("invoice.*")(below.append)
    inbox.on("invoice.paid")(exact.append)
    for id, type in [("a", "invoice.paid"), ("b", "invoice.line.added"), ("c", "invoices")]:
        deliver(inbox, id, type)
    inbox.run_once()
    assert ([event.id for event in exact], [event.id for event in below], ids(inbox, "ignored")) == (
        ["a"],
        ["b"],
        ["c"],
    )
    inbox.on("*")(late.append)
    assert (inbox.retry(), inbox.retry("c"), inbox.run_once(), late[0].id) == (0, 1, 1, "c")


def test_retries_follow_the_waits_then_give_up_until_revived(open_inbox):
    clock, outcomes = FakeClock(), iter([fail, sys.exit, fail, id])
    inbox = open_inbox(clock=clock)
    inbox.on("*", retries=[5, "1m"])(lambda event: next(outcomes)(event))
    deliver(inbox, clock=clock)
    assert inbox.run_once() == 1
    for wait in (5 * SECOND, 60 * SECOND):
        assert millis(inbox.entries("pending")[0].next_attempt_at) == clock() + wait
        clock.advance(wait - 1)
        assert inbox.run_once() == 0
        clock.advance(1)
        assert inbox.run_once() == 1
    [entry] = inbox.entries("failed")
    assert (entry.attempts, entry.error, entry.next_attempt_at) == (3, "ValueError: no \ufffdsuch invoice", None)
    assert (inbox.retry(), inbox.run_once(), ids(inbox, "handled")) == (1, 1, ["evt_1"])
    with pytest.raises(NotFound):
        inbox.retry("evt_1")


def test_presets_give_the_waits_and_jitter_only_lengthens():
    standard = PRESETS["standard"]
    assert [next_wait(standard, 1, 0), next_wait(standard, 1, 0.5), next_wait(standard, 8, 0)] == [
        120_000,
        126_000,
        None,
    ]


def test_pruning_spares_what_is_unfinished(open_inbox):
    clock = FakeClock()
    inbox = open_inbox(clock=clock)
    inbox.on("fine")(id)
    inbox.on("broken", retries=[])(fail)
    inbox.on("patient", retries=["100d"])(fail)
    for type in ("fine", "unknown", "broken", "patient"):
        deliver(inbox, type, type, clock=clock)
    inbox.run_once()
    clock.advance(45 * DAY)
    inbox.run_once()
    assert len(ids(inbox)) == 4
    clock.advance(1)
    with inbox.worker():
        until(lambda: ids(inbox) == ["broken", "patient"])


def test_workers_share_a_backlog_without_doubling(open_inbox):
    first, second, seen = open_inbox(), open_inbox(), []
    for inbox in (first, second):
        inbox.on("*")(lambda event: seen.append(event.id))
    sent = [f"evt_{number:02}" for number in range(40)]
    for id in sent:
        deliver(first, id)
    with first.worker(threads=3), second.worker(threads=3):
        until(lambda: len(ids(first, "handled")) == len(sent))
    assert sorted(seen) == sent


def test_a_slow_handler_keeps_its_lease(open_inbox):
    clock, readings, taken = FakeClock(), [], []

    def watched():
        readings.append(clock())
        return clock()

    slow, other = open_inbox(clock=watched, lease="100ms"), open_inbox(clock=clock)
    other.on("*")(id)

    @slow.on("*")
    def outlast_the_lease(event):
        clock.advance(DAY)
        until(lambda: readings.count(clock()) >= 2, "a second renewal, by when the first is stored")
        taken.append(other.run_once())

    deliver(slow, clock=clock)
    assert (slow.run_once(), taken, ids(slow, "handled")) == (1, [0], ["evt_1"])


def test_a_worker_that_lost_its_lease_cannot_overwrite_the_result(open_inbox):
    clock = FakeClock()
    stalled, other = open_inbox(clock=clock), open_inbox(clock=clock)
    other.on("*")(id)

    @stalled.on("*")
    def stall(event):
        clock.advance(30 * SECOND)
        other.run_once()
        fail(event)

    deliver(stalled, clock=clock)
    stalled.run_once()
    assert [(entry.status, entry.error) for entry in other.entries()] == [("handled", None)]


def test_async_handlers_run_on_the_applications_loop_if_there_is_one(open_inbox):
    inbox, loops = open_inbox(), []

    @inbox.on("*")
    async def note(event):
        loops.append(asyncio.get_running_loop())

    async def application():
        with pytest.raises(SetupError, match="to_thread"):
            inbox.run_once()
        async with inbox.worker():
            deliver(inbox, "first")
            await asyncio.to_thread(until, lambda: loops)
        assert loops == [asyncio.get_running_loop()]

    asyncio.run(application())
    deliver(inbox, "second")
    assert (inbox.run_once(), len(loops), ids(inbox, "handled")) == (1, 2, ["first", "second"])


def test_an_event_that_keeps_stopping_its_process_is_set_aside(open_inbox):
    clock = FakeClock()
    inbox = open_inbox(clock=clock)

    @inbox.on("*")
    def stop(event):
        raise KeyboardInterrupt  # leaves the lease behind, as a kill does

    deliver(inbox, clock=clock)
    for _ in range(5):
        with pytest.raises(KeyboardInterrupt):
            inbox.run_once()
        clock.advance(30 * SECOND)
    inbox.run_once()
    assert inbox.entries("failed")[0].error == "its process stopped 5 times while handling it"


def test_503_while_it_cannot_store_and_the_worker_outlives_that(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("hookline.receiver.store.Database", partial(Database, timeout=0.05))
    monkeypatch.setattr("hookline.receiver.inbox.Worker", partial(Worker, after_failure_seconds=0.01))
    inbox, seen = Inbox(f"sqlite:///{tmp_path}/inbox.db", SECRET), []
    inbox.on("*")(seen.append)
    blocker = sqlite3.connect(tmp_path / "inbox.db")
    blocker.execute("BEGIN EXCLUSIVE")
    with closing(inbox), inbox.worker():
        _, status, headers = inbox.receive(*request())
        assert (status, headers["retry-after"]) == (503, "5")
        until(lambda: "The worker will try again" in caplog.text)
        blocker.close()
        until(lambda: inbox.receive(*request()).status == 200)
        until(lambda: seen)


def test_503_while_postgresql_is_frozen_and_it_stores_again_afterwards(cleanup, monkeypatch):
    monkeypatch.setattr("hookline.network.postgres_connection.SILENCE_SECONDS", 0.1)
    monkeypatch.setattr("hookline.network.postgres_connection.CHECK_SECONDS", 2)
    server = cleanup.enter_context(Postgres())
    inbox = cleanup.enter_context(closing(Inbox(server.database() + "?connect_timeout=2", SECRET)))
    assert ids(inbox) == []  # leaves a connection in the pool
    server.freeze()
    assert inbox.receive(*request()).status == 503
    server.thaw()
    assert (deliver(inbox), ids(inbox)) == ("stored", ["evt_1"])


def test_a_transaction_that_fails_leaves_nothing(open_inbox, inbox_url, cleanup):
    inbox, database = open_inbox(), cleanup.enter_context(closing(Database(inbox_url)))
    for _ in range(2):  # on a new connection, and on one from the pool
        with pytest.raises(Unavailable), database.transaction() as connection:
            connection.exec_driver_sql("INSERT INTO hookline_inbox_jobs VALUES ('job', 0, 0)")
            connection.exec_driver_sql("SELECT * FROM no_such_table")
        assert inbox.expected() == []


def test_a_newer_format_is_refused(tmp_path):
    Inbox(f"sqlite:///{tmp_path}/inbox.db", SECRET)
    with closing(sqlite3.connect(tmp_path / "inbox.db")) as database, database:
        database.execute("UPDATE hookline_inbox_state SET value = '2' WHERE name = 'format'")
    with pytest.raises(SetupError, match="format 2"):
        Inbox(f"sqlite:///{tmp_path}/inbox.db", SECRET)


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"url": "inbox.db"}, SetupError, "sqlite:///inbox.db"),
        ({"url": "sqlite://"}, SetupError, "in memory"),
        ({"url": "mysql://user:hunter2@db/app"}, SetupError, "postgresql://"),
        ({"url": "sqlite:///absent/inbox.db"}, Unavailable, "unable to open"),
        ({"secrets": None}, SetupError, "variable set"),
        ({"retries": "often"}, Invalid, "not a preset"),
        ({"keep": "45"}, Invalid, "keep: '45' is not a duration"),
        ({"lease": 0}, Invalid, "lease"),
    ],
)
def test_bad_settings_stop_the_start(tmp_path, monkeypatch, options, error, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(error, match=cause) as caught:
        Inbox(**{"url": "sqlite:///inbox.db", "secrets": SECRET, **options})
    assert "hunter2" not in str(caught.value)


def test_mistakes_with_handlers_are_named(tmp_path):
    inbox = Inbox(f"sqlite:///{tmp_path}/inbox.db", SECRET)
    with pytest.raises(SetupError, match="no handler"):
        inbox.worker()
    for pattern in (fail, "inv*"):
        with pytest.raises(Invalid, match=r"invoice\.\*"):
            inbox.on(pattern)
    inbox.on("a")(fail)
    with pytest.raises(Conflict):
        inbox.on("b", "a")(fail)
