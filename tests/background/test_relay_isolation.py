"""One workspace's trouble holds up no other, and the application's database holds up neither a stop nor a fork."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from hookline import outbox
from hookline.appdb import open_application
from hookline.appdb.common import ApplicationError, Interrupted
from hookline.appdb.fork_guard import fork_guard
from hookline.background import application_rows
from hookline.background import relay as relaying
from hookline.background.relay import Relay
from hookline.background.sweep import Sweeper
from hookline.background.worker import Worker
from hookline.domain.time import HOUR, SECOND
from hookline.operations.workspaces.reports import backlog
from hookline.store.workspaces import workspaces
from tests.background.test_sweep import QUERY, change, create, sweep
from tests.support.application import feed, logged
from tests.support.waiting import until

only_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])
only_postgres = pytest.mark.parametrize("database_kind", ["postgres"])

ENDLESS = f"WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n) {QUERY} OR (SELECT count(*) FROM n) = 0"


def published(rig, workspace="acme"):
    return [event.data for event in feed(rig, workspace)]


def drain(relay):
    assert not all(relay.relay_batch() for _ in range(100))


@pytest.fixture(params=["locked", "poisoned"])
def trouble(request, rig, connect, monkeypatch):
    """A block in which the workspace acme takes no event."""
    write_groups = application_rows.write_groups
    rig.publish(data=-1)

    def fail_for_acme(core, tx, groups):
        outcomes = write_groups(core, tx, groups)
        if any(each.workspace == "acme" for (each,) in groups):
            raise ValueError("a stored row cannot be read")
        return outcomes

    @contextmanager
    def locked():
        with (other := connect(rig.database_url)).driver.transaction():
            other.sql("SELECT 1 FROM hookline_workspaces WHERE id = 'acme' FOR UPDATE")
            yield

    @contextmanager
    def poisoned():
        with monkeypatch.context() as patch:
            patch.setattr(application_rows, "write_groups", fail_for_acme)
            yield

    try_lock = workspaces.try_lock
    monkeypatch.setattr(workspaces, "try_lock", lambda tx, names, wait_ms: try_lock(tx, names, min(wait_ms, 10)))
    return {"locked": locked, "poisoned": poisoned}[request.param]


@only_postgres
def test_the_relay_goes_on_beside_a_workspace_in_trouble(rig, app, trouble, monkeypatch, caplog):
    monkeypatch.setattr(relaying, "BATCH_ROWS", 3)
    relay = Relay(rig.core, open_application(app.url))
    app.insert(workspace="other", data="8")
    app.insert_numbers(4)
    app.insert(workspace="other", data="9")
    with trouble():
        for _ in range(6):
            drain(relay)
            rig.clock.advance(5 * SECOND)
    assert (published(rig, "other"), app.left("error"), rig.core.database.write_failed_at) == ([8, 9], [None] * 4, None)
    assert [line["workspace"] for line in logged(caplog, "WARNING")] == ["acme"]
    drain(relay)
    assert published(rig) == [-1, 0, 1, 2, 3]


@only_postgres
def test_a_sweep_goes_on_beside_a_workspace_in_trouble_and_comes_back_for_it(make_rig, bare_app, trouble):
    create(bare_app)
    rig = make_rig(sweeps=[{"name": "changes", "url": bare_app.url, "query": QUERY}])
    change(bare_app, "held", rig.clock() - HOUR, data="1")
    change(bare_app, "free", rig.clock() - HOUR, data="2", workspace="other")
    sweeper = Sweeper(rig.core, *rig.core.settings.sweeps)
    with trouble():
        until(lambda: sweeper.step() and rig.call(backlog).sweeps[0].error)
    assert (published(rig), published(rig, "other")) == ([-1], [2])
    assert "workspace acme" in rig.call(backlog).sweeps[0].error
    sweep(sweeper)
    assert (published(rig), rig.call(backlog).sweeps[0].error) == ([-1, 1], None)


@only_postgres
def test_outbox_rows_that_the_application_has_locked_hold_up_no_other_workspace(rig, app, connect, monkeypatch):
    monkeypatch.setattr(relaying, "BATCH_ROWS", 2)
    relay, other = Relay(rig.core, open_application(app.url)), connect(app.url)
    app.insert(data="1")
    app.insert(data="bad")
    app.insert(workspace="other", data="9")
    with other.driver.transaction():
        other.sql("SELECT 1 FROM hookline_outbox WHERE workspace = 'acme' FOR UPDATE")
        drain(relay)
        assert (published(rig, "other"), app.left()) == ([9], ["1", "bad"])
    rig.clock.advance(SECOND)
    drain(relay)
    assert (published(rig), app.left()) == ([1], ["bad"])


@only_postgres
def test_bad_bytes_in_a_database_that_checks_no_encoding_spoil_only_their_row(
    rig, bare_app, connect, cleanup, postgres
):
    name = bare_app.driver.info.dbname
    bare_app.sql(f"CREATE DATABASE {name}_raw ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
    url = bare_app.url.replace(name, f"{name}_raw")
    cleanup.callback(postgres.drop, url)
    outbox.install(url)
    app = connect(url)
    for data in (r"\xff", r"\xc3\xa9"):
        app.sql(f"INSERT INTO hookline_outbox (workspace, type, data) VALUES ('acme', 'a', E'\"{data}\"')")
    drain(Relay(rig.core, open_application(url)))
    assert published(rig) == ["é"]
    assert [b"not UTF-8" in error for error in app.left("error")] == [True]


def backend_of(database):
    return database.select("SELECT pg_backend_pid() AS pid")[0]["pid"]


@contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


@only_postgres
@pytest.mark.skipif("HOOKLINE_TEST_POSTGRES_URL" in os.environ, reason="it freezes a process of the server")
def test_a_frozen_server_is_given_up_and_connected_to_again(app):
    database = open_application(app.url, timeout=1)
    with frozen(pid := backend_of(database)):
        with pytest.raises(ApplicationError, match="no answer came in 1 s"):
            database.select("SELECT 1")
        assert backend_of(database) != pid


@pytest.fixture
def file_in_use(monkeypatch):
    """An event that is set while Hookline has an application's SQLite file open."""
    using, in_use = fork_guard.using, threading.Event()

    @contextmanager
    def noted(file):
        with using(file) as driver:
            in_use.set()
            try:
                yield driver
            finally:
                in_use.clear()

    monkeypatch.setattr(fork_guard, "using", noted)
    return in_use


def test_a_worker_stops_while_a_sweeps_query_runs(make_rig, bare_app, file_in_use, caplog):
    create(bare_app)
    change(bare_app, "old", 1)
    rig = make_rig(sweeps=[{"name": "changes", "url": bare_app.url, "query": ENDLESS}])
    active = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'FETCH%%'"
    with Worker(rig.core):
        until(lambda: file_in_use.is_set() if bare_app.on_sqlite else bare_app.sql(active), "the query to start")
    assert (logged(caplog), rig.call(backlog).sweeps[0].error) == ([], None)  # it did not run into its time limit


@only_sqlite
def test_a_query_that_takes_too_long_is_stopped(bare_app):
    create(bare_app)
    change(bare_app, "old", 1)
    with pytest.raises(ApplicationError, match="no answer came"):
        list(open_application(bare_app.url, timeout=0).changes(ENDLESS, 2))


@only_sqlite
@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="it lists the child's open files")
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_fork_interrupts_a_sweep_and_the_child_inherits_no_open_file(bare_app, file_in_use):
    create(bare_app)
    change(bare_app, "old", 1)
    bare_app.close()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(list, open_application(bare_app.url).changes(ENDLESS, 2))
        until(file_in_use.is_set, "the query to start")
        if not (child := os.fork()):
            os._exit(any(each.resolve() == Path(bare_app.path).resolve() for each in Path("/proc/self/fd").iterdir()))
        assert (os.waitpid(child, 0)[1], type(running.exception())) == (0, Interrupted)
    assert [row["id"] for row in open_application(bare_app.url).changes(QUERY, 0)] == ["old"]
