"""SQLite: one writer at a time, in WAL mode, with an fsync at each commit."""

import re
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, PoolProxiedConnection, QueuePool, Table, create_engine, event
from sqlalchemy.dialects.sqlite import Insert, insert

from hookline.clock import system_clock
from hookline.errors import SetupError
from hookline.interprocess import notifications
from hookline.store.engine import write_ahead_log
from hookline.store.engine.admission import WAIT_SECONDS
from hookline.store.engine.backend import DAMAGED, SCHEMA_CHANGED, Topic
from hookline.store.engine.sqlite_session import Driver, Session

OLDEST = (3, 35)  # RETURNING
BUSY_TIMEOUT = 5.0  # seconds to wait for a lock that another process holds

_PRAGMAS = (
    "page_size = 8192",  # for a new file. In the usual 4 KiB, events of 1 KiB leave a sixth of each page empty
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS, a plain fsync stops at the drive's cache
    "secure_delete = ON",  # always: a row that is erased later may have been moved or rewritten at any time before
    "wal_autocheckpoint = 4000",
    f"journal_size_limit = {write_ahead_log.LARGEST_LOG}",
    "cache_size = -8000",
    "temp_store = MEMORY",
)
_OUTAGES = ("BUSY", "LOCKED", "FULL", "IOERR", "CANTOPEN", "READONLY", "PROTOCOL", "NOMEM", "INTERRUPT")
_WRITE_ACCESS = "give this user write access to the database's file and folder"
_CURES = {
    "SQLITE_READONLY": _WRITE_ACCESS,
    "SQLITE_READONLY_DIRECTORY": _WRITE_ACCESS,
    "SQLITE_NOTADB": "check the path in the database URL",
    "SQLITE_CORRUPT": DAMAGED,
    "SQLITE_CORRUPT_INDEX": DAMAGED,
}
_MISSING = re.compile(r"no such (table|column)|table \S+ has no column")  # these have no error code of their own


def has_wal_reset_bug(version: tuple[int, int, int]) -> bool:
    """See `interprocess.write_lock`. The fix is in 3.51.3, and was also made in two older lines."""
    return not (version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45))


class Sqlite:
    name = "sqlite"
    locks_rows = shares_sockets = False
    notifies = notifications.AVAILABLE

    def __init__(self, url: URL, connections: int) -> None:
        if sqlite3.sqlite_version_info < OLDEST:
            raise SetupError(f"this Python has SQLite {sqlite3.sqlite_version}, and Hookline needs 3.35 or later")
        self.path = Path(url.database or "").expanduser().absolute()
        if not self.path.parent.is_dir():
            raise SetupError(f"there is no folder {self.path.parent} for the database; make it, or change the URL")
        self.engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=QueuePool,
            pool_size=6,
            max_overflow=connections - 6,
            pool_timeout=WAIT_SECONDS,
            pool_reset_on_return=None,  # `Database` ends each transaction itself
            pool_use_lifo=True,  # the connection that wrote last has the warm cache
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
        )
        self.log = write_ahead_log.WriteAheadLog(self.path)
        self._pacer, self._notifier = _WritePacer(), (notifier := notifications.Notifier())
        event.listen(self.engine, "engine_disposed", lambda _: notifier.close())

    def _connect(self) -> Driver:
        with suppress(OSError):  # SQLite would let every user read a new file. It gives its other files the same mode.
            self.path.touch(0o660, exist_ok=False)
        driver = Driver(self.path, timeout=0, isolation_level=None, check_same_thread=False, cached_statements=256)
        try:
            for pragma in _PRAGMAS:
                execute_when_free(driver, f"PRAGMA {pragma}")
            driver.open_lock_file(self.path)
            _forget_statistics(driver)
        except BaseException:
            driver.close()
            raise
        return driver

    def now(self) -> int:
        return system_clock()

    def is_outage(self, error: BaseException) -> bool:
        return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(_OUTAGES)

    def cure_for(self, error: BaseException) -> str | None:
        if not isinstance(error, sqlite3.Error):
            return None
        return SCHEMA_CHANGED if _MISSING.match(str(error)) else _CURES.get(getattr(error, "sqlite_errorname", ""))

    def must_reconnect(self, driver: Any, error: BaseException) -> bool:
        return False

    def begin(self, connection: PoolProxiedConnection, *, writing: bool, opening: str | None = None) -> Session:
        driver = cast(Driver, connection.driver_connection)
        if not writing:
            change_count = driver.lock.change_count
            driver.execute("BEGIN")
            # This first read takes the snapshot, which is the one step at which a reader can have to wait.
            execute_when_free(driver, "PRAGMA schema_version")
            return Session(driver, self._notifier, change_count, writing=False)
        driver.lock.acquire(BUSY_TIMEOUT)
        try:
            self._pacer.before_write(driver)
            self.log.keep_short(driver, driver.lock)
            execute_when_free(driver, "BEGIN IMMEDIATE")
            driver.lock.show_progress()
            return Session(driver, self._notifier, driver.lock.change_count, writing=True)
        except BaseException:
            driver.lock.release()
            raise

    def is_being_written(self, connection: PoolProxiedConnection) -> bool:
        return cast(Driver, connection.driver_connection).lock.is_at_work(BUSY_TIMEOUT)

    def upsert(self, table: Table) -> Insert:
        return insert(table)

    def listen(self, topic: Topic, hear: Callable[[bytes], None], stop: threading.Event) -> None:
        if self.notifies:
            with suppress(OSError, sqlite3.Error):  # as where sockets are forbidden; the caller polls as well
                notifications.listen(self.path, topic, hear, stop)


def has_other_tables(driver: sqlite3.Connection) -> bool:
    """Whether an application writes to the file too, as it does to its own tables and to the outbox."""
    query = """
        SELECT 1 FROM sqlite_schema
        WHERE tbl_name NOT GLOB 'hookline_*' AND tbl_name NOT GLOB 'sqlite_*' OR tbl_name = 'hookline_outbox' LIMIT 1
    """
    return bool(execute_when_free(driver, query))


def _forget_statistics(driver: Driver) -> None:
    """Deletes what someone's ANALYZE recorded about Hookline's tables.

    Statistics from a time when the queue was short make SQLite scan it when it is long. With none, it uses the indexes.
    """
    ours = "FROM sqlite_stat1 WHERE tbl GLOB 'hookline_*'"
    analyzed = execute_when_free(driver, "SELECT 1 FROM sqlite_schema WHERE name = 'sqlite_stat1'")
    if analyzed and execute_when_free(driver, f"SELECT 1 {ours}"):
        with driver.lock.held(BUSY_TIMEOUT):
            execute_when_free(driver, f"DELETE {ours}")
            execute_when_free(driver, "ANALYZE sqlite_schema")  # gathers nothing, and loads the statistics anew


def execute_when_free(driver: sqlite3.Connection, sql: str) -> list[object]:
    """Waits for another program, by retrying every millisecond. SQLite's own waits grow to 100 ms, and miss gaps."""
    give_up = time.monotonic() + BUSY_TIMEOUT
    while True:
        try:
            return driver.execute(sql).fetchall()
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > give_up:
                raise
        time.sleep(0.001)


class _WritePacer:
    """Leaves a short gap after a run of back-to-back writes, in which an application that shares the file can write.

    An application does not queue at the write lock, and only tries SQLite's now and then. The caller holds the former.
    """

    LONGEST_RUN, GAP = 0.05, 0.002  # seconds

    def __init__(self) -> None:
        self._run_began_at = 0.0

    def before_write(self, driver: Driver) -> None:
        if driver.lock.free_seconds >= self.GAP:
            self._run_began_at = time.monotonic()
        elif time.monotonic() - self._run_began_at > self.LONGEST_RUN:
            if has_other_tables(driver):
                time.sleep(self.GAP)
            self._run_began_at = time.monotonic()
