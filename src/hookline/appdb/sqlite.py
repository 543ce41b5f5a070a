"""An application's SQLite file, in whatever journal mode it has.

Without WAL, a reader keeps the application from committing. So SQLite itself copies each result aside, and Python,
which has to wait for the GIL at every row, reads the copy.
"""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL

from hookline.appdb.common import (
    JULIAN_EPOCH,
    QUERY_SECONDS,
    ApplicationError,
    Row,
    application_error,
    read_time,
    sweep_columns,
)
from hookline.domain.time import DAY, HOUR, YEAR, instant
from hookline.errors import Invalid

TimeFormat = Callable[[int], object]  # writes an instant as a column holds it

_BUSY_TIMEOUT = 1.0  # short, because a writer that waits keeps the application's readers waiting too
_LONG_AGO = 10 * YEAR


def _text(ms: int) -> str:
    return f"{instant(ms):%Y-%m-%d %H:%M:%S}"  # a space sorts before T, so this misses neither spelling


# SQLite sorts numbers before text, so each of these, for a time long ago, is above all values of the later ones.
_TIME_FORMATS: tuple[TimeFormat, ...] = (
    _text,
    lambda ms: ms * 1_000_000,
    lambda ms: ms * 1000,
    lambda ms: ms,
    lambda ms: ms // 1000,
    lambda ms: ms / DAY + JULIAN_EPOCH,
)


class Sqlite:
    dialect = "sqlite"
    placeholder = "?"
    size_of_data = "length(CAST(data AS BLOB))"
    now = "strftime('%Y-%m-%dT%H:%M:%fZ', 'now')"

    def __init__(self, url: URL) -> None:
        self._path = Path(url.database or "").expanduser().absolute()
        self._time_format: TimeFormat | None = None
        # The file is open only under this lock. A child that inherited it would believe it held its parent's locks.
        self._open = lock = threading.Lock()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release)

    def select(self, sql: str, values: Sequence[object] = ()) -> list[Row]:
        with self._connect() as driver:
            driver.execute("PRAGMA temp_store = MEMORY")
            driver.execute(f"CREATE TEMP TABLE hookline_copy AS {sql}", values)
            cursor = driver.execute("SELECT * FROM hookline_copy ORDER BY rowid")
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor]

    def execute(self, sql: str, values: Sequence[object] = ()) -> None:
        with self._connect() as driver:
            driver.execute(sql, values)

    def create(self, table: str, ddl: str) -> bool:
        with self._connect("rwc") as driver:
            driver.execute("PRAGMA busy_timeout = 10000")
            there = driver.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchall()
            driver.execute(ddl)
            return not there

    def changes(self, query: str, since: int) -> Generator[Row]:
        with self._translating_errors(), closing(_driver("")) as copy:  # with no name, it is a temporary file
            with self._open:
                copy.execute("ATTACH ? AS application", [f"{self._path.as_uri()}?mode=ro"])
                try:
                    give_up = time.monotonic() + QUERY_SECONDS
                    copy.set_progress_handler(lambda: time.monotonic() > give_up, 1_000_000)
                    self._time_format = self._time_format or _detect_time_format(copy, query)
                    bound = self._time_format(since) if self._time_format else 0
                    copy.execute(f"CREATE TABLE hookline_copy AS {query}", {"since": bound})
                finally:
                    copy.set_progress_handler(None, 0)
                    copy.execute("DETACH application")
            for row in _rows(copy.execute("SELECT * FROM hookline_copy ORDER BY rowid")):
                if (at := _time_of(row)) is None or at >= since:  # the bound errs on the early side
                    yield row

    def oldest_transaction(self) -> None:
        return None

    def close(self) -> None:
        pass

    @contextmanager
    def _connect(self, mode: str = "rw") -> Iterator[sqlite3.Connection]:
        with self._open, self._translating_errors(), closing(_driver(f"{self._path.as_uri()}?mode={mode}")) as driver:
            yield driver

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            if name == "SQLITE_CANTOPEN":
                raise ApplicationError(f"{self._path} cannot be opened; check the path and its permissions") from None
            if name == "SQLITE_INTERRUPT":
                raise ApplicationError(f"the query took over {QUERY_SECONDS} s; give it an index") from None
            raise application_error(error) from None


def _driver(uri: str) -> sqlite3.Connection:
    driver = sqlite3.connect(uri, uri=True, timeout=_BUSY_TIMEOUT, isolation_level=None, check_same_thread=False)
    driver.text_factory = lambda raw: raw.decode(errors="surrogateescape")  # one bad row must not fail the others
    return driver


def _detect_time_format(driver: sqlite3.Connection, query: str) -> TimeFormat | None:
    """SQLite has no type for time, and a bound of the wrong kind would silently match nothing."""
    for time_format in _TIME_FORMATS:
        with closing(driver.execute(query, {"since": time_format(_LONG_AGO)})) as cursor:
            sample = next((row["at"] for row in _rows(cursor) if _time_of(row) is not None), None)
        if sample is not None:
            west_of_utc = time_format is _text and "-" in str(sample)[10:]
            return (lambda ms: _text(ms - 12 * HOUR)) if west_of_utc else time_format
    return None


def _rows(cursor: sqlite3.Cursor) -> Iterator[Row]:
    names = sweep_columns(cursor.description)
    return (dict(zip(names, row, strict=True)) for row in cursor)


def _time_of(row: Row) -> int | None:
    with suppress(Invalid):
        return read_time(row["at"], "at")
    return None
