import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import text

from hookline.errors import SetupError, Unavailable
from hookline.network.postgres_connection import hosts_of
from hookline.store.engine import postgres
from hookline.store.engine.database import Database
from hookline.store.engine.pipeline import Pipeline
from hookline.store.engine.sqlite import has_wal_reset_bug
from hookline.store.engine.statements import OneName, Query, inserting_columns
from hookline.store.engine.url import parse_database_url
from hookline.store.installation import meta
from hookline.store.queue import lanes
from hookline.store.schema.migrate import migrate
from hookline.store.schema.tables import metadata
from hookline.store.workspaces import workspaces
from tests.dispatch.puppet import NOWHERE, Puppet
from tests.support.waiting import until

on_postgres = pytest.mark.parametrize("database_kind", ["postgres"])


@pytest.mark.parametrize("password", ["first@second", "first@second/third", "first@second?third", "a@b@second"])
def test_a_password_that_would_spill_into_the_host_is_refused_unshown(password):
    with pytest.raises(SetupError, match="percent-encode") as refusal:
        parse_database_url(f"postgresql://me:{password}@127.0.0.1/hookline")
    assert "second" not in str(refusal.value)


@pytest.mark.parametrize(
    ("written", "user", "password"),
    [("me:p%40ss", "me", "p@ss"), ("me@server:pass", "me@server", "pass"), ("me:a/b:c", "me", "a/b:c")],
)
def test_credentials_are_read_as_people_write_them(written, user, password):
    url = parse_database_url(f" postgres://{written}@127.0.0.1:5432/hookline\n")
    assert (url.username, url.password, url.host) == (user, password, "127.0.0.1")


@pytest.mark.parametrize(
    ("written", "hosts"),
    [
        ("one:5432,two:5433/db?sslmode=require", ["one 5432", "two 5433"]),
        ("one, two/db", ["one ", "two "]),
        ("[::1]:5432,[::2]/db", ["::1 5432", "::2 "]),
        ("/db?host=one:5432&host=two:5433", ["one 5432", "two 5433"]),
        ("/db?host=one,::2&port=6432", ["one 6432", "::2 6432"]),
        ("/db?host=/run/postgresql", ["/run/postgresql "]),
    ],
)
def test_hosts_are_read_as_libpq_and_sqlalchemy_list_them(written, hosts):
    url = parse_database_url(f"postgresql://me:a,b@{written}")
    assert (url.password, url.database) == ("a,b", "db")
    assert [f"{host['host']} {host['port']}" for host in hosts_of(url)] == hosts


def test_lists_of_hosts_and_ports_must_match():
    with pytest.raises(SetupError, match="differ in length"):
        Database("postgresql:///db?host=one,two,three&port=1,2")


def test_every_table_has_a_primary_key():
    assert [table.name for table in metadata.tables.values() if not table.primary_key.columns] == []


def test_the_versions_of_sqlite_that_have_the_wal_reset_bug():
    affected = [(3, 40, 1), (3, 44, 5), (3, 45, 0), (3, 50, 6), (3, 51, 0), (3, 51, 2)]
    fixed = [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)]
    assert list(filter(has_wal_reset_bug, affected + fixed)) == affected


@on_postgres
def test_a_server_that_is_too_old_is_refused(database_url, monkeypatch):
    monkeypatch.setattr(postgres, "OLDEST", 99)
    refusal = pytest.raises(SetupError, match=r"PostgreSQL \d\d, and Hookline needs 99 or later")
    with closing(Database(database_url)) as database, refusal, database.read():
        pass


@pytest.mark.parametrize("change", ["RENAME COLUMN position TO other", "RENAME TO other"])
def test_a_missing_column_or_table_is_no_outage(rig, change):
    with rig.core.database.write() as tx:
        tx.execute(text(f"ALTER TABLE hookline_workspaces {change}"))
    with pytest.raises(SetupError, match=r"(position|hookline_workspaces).*not as this version expects"):
        rig.publish()


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_file_that_may_not_be_written_is_no_outage(rig):
    with pytest.raises(SetupError, match=r"readonly.*write access"), rig.core.database.write() as tx:
        tx.execute(text("PRAGMA query_only = ON"))  # file modes would not stop a test that runs as root
        meta.put(tx, "name", "value")


FORKING_WITHOUT_HOOKS = """
import ctypes, os, sys
from hookline.store.engine.database import Database
from hookline.store.installation import meta

def driver():
    with database.write() as tx:
        meta.put(tx, "written by", str(os.getpid()))
        return tx.connection.connection.driver_connection

database = Database(sys.argv[1])
parents = driver()
if not (child := ctypes.PyDLL(None).fork()):
    own = driver() is not parents
    database.close()
    os._exit(0 if own else 1)
assert os.waitpid(child, 0)[1] == 0, "the child failed, or used its parent's connection"
with database.read() as tx:
    assert meta.get(tx, "written by") == str(child)
assert driver() is parents
"""


def test_a_child_forked_without_pythons_hooks_opens_its_own_connections(rig):
    # In an interpreter with one thread. Here, the child could wait forever to hand the GIL to a thread that it lacks.
    subprocess.run([sys.executable, "-c", FORKING_WITHOUT_HOOKS, rig.database_url], check=True)


def test_a_write_that_fails_leaves_nothing_and_tells_nobody(rig):
    told = []
    with pytest.raises(KeyError), rig.core.database.write() as tx:
        meta.put(tx, "name", "value")
        tx.after_commit.append(lambda: told.append(True))
        raise KeyError
    with rig.core.database.read() as tx:
        assert (meta.get(tx, "name"), told) == (None, [])


def test_commits_wait_for_the_disk(database_url, database_kind):
    lax = "?options=-c%20synchronous_commit%3Doff" if database_kind == "postgres" and "?" not in database_url else ""
    query, wanted = {"sqlite": ("PRAGMA synchronous", 2), "postgres": ("SHOW synchronous_commit", "on")}[database_kind]
    with closing(Database(database_url + lax)) as database, database.write() as tx:
        assert tx.scalar(text(query)) == wanted


@on_postgres
def test_connections_that_the_server_has_closed_cost_no_request(rig):
    rig.publish()
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    with closing(Database(rig.database_url)) as admin, admin.write() as tx:
        tx.execute(text(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}"))
    assert rig.publish().id


@on_postgres
def test_a_connection_lost_while_waiting_for_a_workspace_is_an_outage(rig, make_rig):
    rig.publish(workspace="acme")
    holder, admin = make_rig().core.database, make_rig().core.database
    waiting = "datname = current_database() AND wait_event_type = 'Lock'"

    def end_the_waiter():
        with admin.write() as tx:
            return tx.first(text(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {waiting}"))

    with holder.write() as holding, ThreadPoolExecutor() as threads:
        assert workspaces.lock_existing(holding, "acme")
        ending = threads.submit(until, end_the_waiter)
        with pytest.raises(Unavailable), rig.core.database.write() as tx:
            workspaces.try_lock(tx, ["acme"], wait_ms=30_000)
        assert ending.result()


@on_postgres
@pytest.mark.parametrize("reading", [False, True], ids=["between statements", "while reading an answer"])
def test_a_worker_frozen_inside_a_transaction_loses_its_locks(rig, make_rig, monkeypatch, reading):
    hook, event = rig.webhook(NOWHERE), rig.publish()
    for name in ("idle_in_transaction_session_timeout", "tcp_user_timeout"):
        monkeypatch.setitem(postgres.SESSION_SETTINGS, name, postgres.SESSION_SETTINGS[name].replace("5s", "1s"))
    frozen, worker = make_rig().core.database, Puppet(rig.core)

    with pytest.raises(Unavailable), frozen.write() as tx:
        lanes.lock(tx, hook.id)
        meta.put(tx, "written by", "the frozen worker")
        if reading:
            libpq = tx.connection.connection.driver_connection.pgconn
            libpq.send_query(b"SELECT repeat('x', 100000) FROM generate_series(1, 1000)")
        until(worker.turn, timeout=60)

    assert [claim.event_id for claim in worker.flying] == [event.id]
    with rig.core.database.read() as tx:
        assert meta.get(tx, "written by") is None


@on_postgres
@pytest.mark.parametrize("sizes", [[20_000], [10, 20_000], [3000] * 4, [10] * 300], ids=lambda each: str(sum(each)))
def test_a_process_frozen_while_it_sends_statements_loses_its_locks(rig, make_rig, monkeypatch, sizes):
    monkeypatch.setitem(postgres.SESSION_SETTINGS, "idle_in_transaction_session_timeout", "500ms")
    freed = []

    def is_free():
        with rig.core.database.write() as tx:
            return tx.scalar(text("SELECT pg_try_advisory_xact_lock(7)"))

    class Freezing(str):
        def encode(self):
            freed.append(until(is_free, "the frozen process's lock", timeout=10))
            return super().encode()

    with pytest.raises(Unavailable), make_rig().core.database.write() as tx:
        tx.execute(text("SELECT pg_advisory_xact_lock(7)"))
        pipeline = Pipeline(tx.connection.connection.driver_connection, prepare=False)
        for size in [10, *sizes]:
            pipeline.send("SELECT length($1)", b"x" * size)
        pipeline.send(Freezing("SELECT 1"))
        pipeline.wait()
    assert freed == [True]


def test_a_worker_hears_of_what_another_process_publishes(rig, make_rig):
    hook, heard, stop = rig.webhook(NOWHERE), [], threading.Event()
    listener = threading.Thread(target=make_rig().core.database.listen, args=[heard.extend, stop])
    listener.start()
    try:
        until(lambda: rig.publish() and heard)
    finally:
        stop.set()
        listener.join()
    assert heard[0].lane_id == hook.id


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_an_error_after_a_commit_is_not_taken_for_a_rollback(rig, monkeypatch, caplog):
    rig.webhook(NOWHERE)
    event, worker = rig.publish(), Puppet(rig.core)
    monkeypatch.setattr(rig.core.telemetry, "record", lambda *_: 1 / 0)
    worker.run(0, 200)
    assert (rig.delivery(event).status, len(worker.started)) == ("delivered", 1)
    assert "ZeroDivisionError" in caplog.text
    assert "set aside" not in caplog.text


def test_other_users_cannot_read_a_new_sqlite_file(tmp_path):
    usual = os.umask(0o022)
    try:
        with closing(Database(f"sqlite:///{tmp_path}/new.db")) as database:
            migrate(database)
            modes = {each.stat().st_mode & 0o777 for each in tmp_path.glob("new.db*") if each.stat().st_size}
    finally:
        os.umask(usual)
    assert modes and not any(mode & 0o007 for mode in modes)


NAMES = Query("SELECT name FROM hookline_meta WHERE name {among} SELECT name FROM {rows} {end}", "name", OneName)
ADD = inserting_columns(metadata.tables["hookline_meta"], ["name", "value"])


@pytest.mark.parametrize("count", [1, 3, 128, 391])
def test_a_query_that_is_read_later_sees_only_the_writes_before_it(rig, count):
    names = [(f"row{at}",) for at in range(count)]
    with rig.core.database.write() as tx:
        before = tx.fetch_later(NAMES, names)
        tx.run(ADD, [(name, "ж" * 100) for (name,) in names])
        after, of_nothing = tx.fetch_later(NAMES, names), tx.fetch_later(NAMES, [])
        assert sorted((row.name,) for row in after()) == sorted(names)
        assert before() == of_nothing() == []
        assert meta.get(tx, names[-1][0]) == "ж" * 100


@pytest.mark.parametrize("size", [0, 5000, 100_000])  # a large statement leaves before the commit does
def test_a_write_that_fails_with_the_commit_raises_and_leaves_nothing_behind(rig, size):
    database = rig.core.database
    for _ in range(2):  # the second time, each statement is prepared already
        with pytest.raises(Exception, match=r"(?i)unique"), database.write() as tx:
            tx.run(ADD, [("first", "")])
            tx.run(ADD, [("second", "x" * size), ("first", "x" * size)])
    with pytest.raises(KeyError), database.write() as tx:
        tx.run(ADD, [("second", "")])
        raise KeyError
    with database.write() as tx:
        assert tx.fetch(NAMES, [("first",), ("second",)]) == []
