"""A connection to SQLite, and a transaction on it."""

import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from hookline.interprocess.notifications import Notifier
from hookline.interprocess.write_lock import WriteLock, sqlite_error
from hookline.store.engine import write_ahead_log
from hookline.store.engine.backend import Topic
from hookline.store.engine.statements import Query, Statement, T

_STEPS_BETWEEN_CHECKS = 500_000  # of SQLite's virtual machine; each check waits for the GIL


class Driver(sqlite3.Connection):
    """Keeps the lock file open for as long as it is open itself."""

    lock: WriteLock
    session: "Session | None" = None
    _has_lock_file = False

    def open_lock_file(self, database: Path) -> None:
        self.lock, self._has_lock_file = WriteLock.open(database), True
        self.set_progress_handler(lambda: bool(self.session and self.session.must_end()), _STEPS_BETWEEN_CHECKS)

    def close(self) -> None:
        super().close()
        if self._has_lock_file:
            self._has_lock_file = False
            self.lock.close()


class Session:
    """One that writes is given the write lock, and releases it when it ends."""

    def __init__(self, driver: Driver, notifier: Notifier, change_count: int | None, *, writing: bool) -> None:
        self.change_count = change_count
        self._driver, self._notifier, self._has_lock = driver, notifier, writing
        self._began_at: float | None = time.monotonic()  # None if it may take any time
        driver.session = self

    def run(self, statement: Statement, rows: Sequence[object]) -> None:
        self._execute(statement, rows)

    def returning_later(self, statement: Statement, rows: Sequence[object]) -> Callable[[], list[tuple[Any, ...]]]:
        return self._execute(statement, rows).copy

    def fetch_later(self, query: Query[T], rows: Sequence[object]) -> Callable[[], list[T]]:
        return partial(query.decode, self._execute(query, rows)[0][0])

    def _execute(self, statement: Statement, rows: Sequence[object]) -> list[tuple[Any, ...]]:
        self.wait()
        found = []
        for sql, parameters in statement.for_sqlite(rows):
            found += self._driver.execute(sql, parameters).fetchall()
        return found

    def opening_row(self, sql: str) -> tuple[Any, ...]:
        return tuple(self._driver.execute(sql).fetchone())

    def wait(self) -> None:
        if self.must_end():
            raise sqlite_error("SQLITE_INTERRUPT", "interrupted")

    def must_end(self) -> bool:
        """Called before each statement and during long ones. True for a long read that keeps the log from emptying."""
        if self._has_lock:
            self._driver.lock.show_progress()
            return False
        is_long = self._began_at is not None and time.monotonic() - self._began_at >= write_ahead_log.LONGEST_READ
        return is_long and self._driver.lock.reads_must_end

    def allow_long_statements(self) -> None:
        self._began_at = None

    def commit(self, notifications: Mapping[Topic, bytes], *, is_change: bool) -> None:
        self._driver.session = None
        with self._driver.lock.changing() if is_change else nullcontext():
            self._driver.execute("COMMIT")  # a checkpoint may run inside it
        self._release()
        for topic, message in notifications.items():
            self._notifier.send(self._driver.lock, topic, message)

    def abandon(self) -> None:
        self._driver.session = None
        try:
            self._driver.rollback()
        finally:
            self._release()

    def _release(self) -> None:
        if self._has_lock:
            self._has_lock = False
            self._driver.lock.release()
