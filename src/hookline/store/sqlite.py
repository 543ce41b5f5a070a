"""SQLite: one writer at a time, in WAL mode, with an fsync at each commit."""

import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, PoolProxiedConnection, QueuePool, Table, create_engine
from sqlalchemy.dialects.sqlite import Insert, insert

from hookline.errors import SetupError
from hookline.store.bulk import Query, Statement, T

OLDEST = (3, 35)  # RETURNING
PATIENCE = 5.0

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS, a plain fsync stops at the drive's cache
    "wal_autocheckpoint = 8000",
    "journal_size_limit = 67108864",
    "cache_size = -8000",
    "temp_store = MEMORY",
)
_OUTAGES = ("BUSY", "LOCKED", "FULL", "IOERR", "CANTOPEN", "READONLY", "PROTOCOL", "NOMEM", "NOTADB", "CORRUPT")


class Sqlite:
    name = "sqlite"
    locks_rows = notifies = False

    def __init__(self, url: URL) -> None:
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
            max_overflow=10,
            pool_timeout=PATIENCE,
            pool_use_lifo=True,  # the connection that wrote last has the warm cache
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
        )
        self.forked()

    def forked(self) -> None:
        self._line = _Line()

    def _connect(self) -> sqlite3.Connection:
        driver = sqlite3.connect(self.path, timeout=0, isolation_level=None, check_same_thread=False)
        for pragma in _PRAGMAS:
            _insist(driver, f"PRAGMA {pragma}")
        _forget_statistics(driver)
        return driver

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def is_outage(self, error: BaseException) -> bool:
        return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(_OUTAGES)

    def turn_to_write(self) -> "_Line":
        return self._line

    def begin(self, connection: PoolProxiedConnection, *, writing: bool) -> "_Session":
        driver = cast(sqlite3.Connection, connection.driver_connection)
        if writing:
            _insist(driver, "BEGIN IMMEDIATE")
        else:
            driver.execute("BEGIN")
            _insist(driver, "PRAGMA schema_version")  # takes the snapshot, the one step at which a reader can wait
        return _Session(driver)

    def upsert(self, table: Table) -> Insert:
        return insert(table)

    def listen(self, hear: Callable[[str], None], stop: threading.Event) -> None:
        pass


class _Session:
    def __init__(self, driver: sqlite3.Connection) -> None:
        self._driver = driver

    def run(self, statement: Statement, rows: bytes) -> None:
        self.returning(statement, rows)

    def returning(self, statement: Statement, rows: bytes) -> list[tuple[Any, ...]]:
        return self._driver.execute(statement.sqlite, (rows.decode(),)).fetchall()

    def fetch(self, query: Query[T], rows: bytes) -> list[T]:
        return query.decode(self.returning(query, rows)[0][0])

    def wait(self) -> None:
        pass

    def commit(self) -> None:
        self._driver.execute("COMMIT")

    def notify(self, message: bytes) -> None:
        pass


def _forget_statistics(driver: sqlite3.Connection) -> None:
    """Somebody's ANALYZE of a short queue would have every later round scan the long one. Without, indexes are used."""
    ours = "FROM sqlite_stat1 WHERE tbl GLOB 'hookline_*'"
    analyzed = _insist(driver, "SELECT 1 FROM sqlite_schema WHERE name = 'sqlite_stat1'")
    if analyzed and _insist(driver, f"SELECT 1 {ours}"):
        _insist(driver, f"DELETE {ours}")
        _insist(driver, "ANALYZE sqlite_schema")  # gathers nothing, and loads the statistics anew


def _insist(driver: sqlite3.Connection, sql: str) -> list[object]:
    """Tries each millisecond. SQLite's own waits grow to 100 ms, and would miss the gaps that a busy writer leaves."""
    give_up = time.monotonic() + PATIENCE
    while True:
        try:
            return driver.execute(sql).fetchall()
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > give_up:
                raise
        time.sleep(0.001)


class _Line:
    """This process's writers, first come first served. After a busy spell it leaves a gap for other processes."""

    BUSY_SPELL, GAP = 0.05, 0.002

    def __init__(self) -> None:
        self._moved = threading.Condition()
        self._waiting: deque[object] = deque()
        self._busy_since = self._left_at = 0.0

    def __enter__(self) -> None:
        me = object()
        with self._moved:
            self._waiting.append(me)
            try:
                if not self._moved.wait_for(lambda: self._waiting[0] is me, PATIENCE):
                    raise TimeoutError("database is locked")
            except BaseException:
                self._waiting.remove(me)
                self._moved.notify_all()
                raise
        now = time.monotonic()
        if (idle := now - self._left_at) >= self.GAP:
            self._busy_since = now
        elif now - self._busy_since > self.BUSY_SPELL:
            time.sleep(self.GAP - idle)
            self._busy_since = time.monotonic()

    def __exit__(self, *_: object) -> None:
        self._left_at = time.monotonic()
        with self._moved:
            self._waiting.popleft()
            self._moved.notify_all()
