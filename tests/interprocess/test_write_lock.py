"""Several processes on one SQLite file: all of Hookline's writes and checkpoints hold one lock."""

import os
import signal
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from hookline import outbox
from hookline.appdb import open_application
from hookline.appdb.common import ApplicationError
from hookline.errors import Unavailable
from hookline.interprocess import write_lock
from hookline.interprocess.write_lock import WriteLock
from hookline.receiver import database as inbox_database
from hookline.store.engine import sqlite
from hookline.store.engine.database import Database
from hookline.store.installation import meta
from hookline.store.upkeep import compaction
from tests.support.waiting import until

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite"])

# It takes only Hookline's lock and never opens the database, so SQLite's own lock is not what stops the others.
OTHER_PROCESS = """
import sys
from pathlib import Path
from hookline.interprocess.write_lock import WriteLock

lock = WriteLock.open(Path(sys.argv[1]))
for line in sys.stdin:
    eval(line)
    print("done", flush=True)
"""
IS_NEXT_TAKEN = "import fcntl, sys; fcntl.lockf(open(sys.argv[1], 'a'), fcntl.LOCK_EX | fcntl.LOCK_NB, 1, 1 << 20)"


class Other:
    def __init__(self, path):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen([sys.executable, "-c", OTHER_PROCESS, path], text=True, **pipes)

    def start(self, code):
        print(code, file=self.process.stdin, flush=True)

    def finish(self):
        assert self.process.stdout.readline() == "done\n"

    def do(self, code):
        self.start(code)
        self.finish()

    def close(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        yield database


@pytest.fixture
def path(database):
    return database.backend.path


@pytest.fixture
def other(path, cleanup):
    return cleanup.enter_context(closing(Other(path)))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_TIMEOUT", 0.05)


def write(database, value="value"):
    with database.write() as tx:
        meta.put(tx, "name", value)


def await_a_waiter(path):
    command = [sys.executable, "-c", IS_NEXT_TAKEN, f"{path}-lock"]
    until(lambda: subprocess.run(command, capture_output=True, check=False).returncode)


@pytest.mark.parametrize("work", [write, compaction.compact])
def test_a_frozen_holder_stops_writers_but_no_reader_and_a_crash_frees_the_lock(database, other, impatient, work):
    other.do("lock.acquire(60)")
    with pytest.raises(Unavailable, match="away, locked or full") as refusal:
        work(database)
    assert refusal.value.__notes__ == ["database is locked"]
    with database.read() as tx:
        assert meta.get(tx, "name") is None
    other.process.kill()
    other.process.wait()
    work(database)


def test_a_wait_that_was_given_up_keeps_nobody_out(database, other, impatient):
    other.do("lock.acquire(60)")
    with pytest.raises(Unavailable):
        write(database)
    database.close()
    other.do("lock.release(), lock.acquire(20)")


def test_a_link_leads_to_the_same_lock(path, other, impatient, tmp_path):
    (link := tmp_path / "link.db").symlink_to(path)
    other.do("lock.acquire(60)")
    with closing(Database(f"sqlite:///{link}")) as database, pytest.raises(Unavailable):
        write(database)


def test_a_process_that_has_written_cannot_overtake_one_that_waits(database, path, other, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_TIMEOUT", 60)
    monkeypatch.setattr(write_lock, "CHECK_SECONDS", 600)  # so that only the handover can wake the waiter
    other.do("lock.acquire(60)")
    other.do("setattr(sys.modules[WriteLock.__module__], 'HANDOVER_SECONDS', 1e12)")
    with ThreadPoolExecutor(1) as pool:
        written = pool.submit(write, database)
        await_a_waiter(path)
        other.do("lock.release(), lock.acquire(60)")
        with database.read() as tx:
            assert meta.get(tx, "name") == "value"
        written.result()


def test_a_process_that_froze_while_it_waited_keeps_nobody_out(database, path, other):
    with database.write():
        other.start("lock.acquire(60)")
        await_a_waiter(path)
        other.process.send_signal(signal.SIGSTOP)
        os.waitpid(other.process.pid, os.WUNTRACED)
    write(database)
    write(database)
    other.process.send_signal(signal.SIGCONT)
    other.finish()


def test_a_forked_child_does_not_inherit_the_lock_or_release_it(path):
    with closing(WriteLock.open(path)) as lock, lock.held(1):
        if not (child := os.fork()):
            try:
                lock.release()
                lock.close()
                WriteLock.open(path).acquire(0.05)
            except sqlite3.OperationalError:
                os._exit(0)
            finally:
                os._exit(1)
        assert os.waitpid(child, 0)[1] == 0


def test_no_two_hold_it_at_once(path, cleanup, tmp_path):
    (counter := tmp_path / "counter").write_text("0")
    count = f"Path({str(counter)!r}).write_text(str(int(Path({str(counter)!r}).read_text()) + 1))"
    others = [cleanup.enter_context(closing(Other(path))) for _ in range(3)]
    for each in others:
        each.start(f"[(lock.acquire(60), {count}, lock.release()) for _ in range(300)]")

    def count_here(_):
        with closing(WriteLock.open(path)) as lock, lock.held(60):
            counter.write_text(str(int(counter.read_text()) + 1))

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(count_here, range(300)))
    for each in others:
        each.finish()
    assert counter.read_text() == "1200"
    until(lambda: "hookline-write-lock" not in {thread.name for thread in threading.enumerate()})


def test_closing_makes_no_checkpoint_while_another_connection_is_open(database, database_url, path):
    write(database)
    before = path.stat().st_mtime_ns
    with closing(Database(database_url)) as second:
        write(second, "other")
    assert path.stat().st_mtime_ns == before


def test_the_relay_and_the_inbox_hold_it_for_a_file_in_wal_mode(database, database_url, other):
    write(database)
    outbox.install(database_url)
    other.do("lock.acquire(60)")
    with pytest.raises(ApplicationError, match="locked"):
        open_application(database_url).execute("DELETE FROM hookline_outbox")
    with pytest.raises(Unavailable, match="locked"):
        inbox_database.Database(database_url, timeout=0.05)


def test_a_file_without_wal_gets_no_lock_file(tmp_path, database_kind):
    outbox.install(f"sqlite:///{tmp_path}/shop.db")
    inbox_database.Database(f"sqlite:///{tmp_path}/shop.db").close()
    assert [each.name for each in tmp_path.iterdir()] == ["shop.db"]
