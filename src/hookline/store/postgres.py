"""PostgreSQL, directly or behind a pooler in transaction mode: there, nothing outlives a transaction."""

import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from threading import Event
from typing import Any
from weakref import WeakKeyDictionary

import msgspec
import psycopg
from sqlalchemy import URL, Table, create_engine, event
from sqlalchemy.dialects.postgresql import Insert, insert

from hookline.errors import SetupError
from hookline.store.bulk import Query, Statement, T

Driver = psycopg.Connection[Any]

_CONNECTING = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
    "application_name": "hookline",
    "client_encoding": "utf8",
}
# Every query has an index made for it. The queue swings between empty and huge faster than statistics follow,
# so the planner is kept from the plans that are only good for a small table.
_PLANNER = ("enable_seqscan", "enable_bitmapscan", "enable_hashjoin", "enable_mergejoin", "enable_sort", "jit")
_SETTINGS = "".join(f"; SET LOCAL {name} = off" for name in _PLANNER) + (
    "; SET LOCAL lock_timeout = '5s'"
    "; SET LOCAL idle_in_transaction_session_timeout = '5s'"  # a frozen process must not keep a lock
)
_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" + _SETTINGS
_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED" + _SETTINGS
_DURABLY = "; SET LOCAL synchronous_commit = on"
_RESYNC_SECONDS = 5
_REPLAN_SECONDS = 5  # any index looks good for a table of one page, and a prepared plan does not notice it growing


def _connect(_dialect: object, _record: object, arguments: list[Any], options: dict[str, Any]) -> Driver:
    try:
        return psycopg.connect(*arguments, **options)
    except psycopg.ProgrammingError as error:
        raise SetupError(f"the database URL cannot be used ({str(error).strip()}); correct that option") from None


class Postgres:
    name = "postgres"
    locks_rows = True

    def __init__(self, url: URL) -> None:
        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={**_CONNECTING, **url.query}),
            pool_size=8,
            max_overflow=8,
            pool_timeout=5,
            pool_use_lifo=True,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            connect_args={"prepare_threshold": 2**31},  # only what asks to be prepared
        )
        event.listen(self.engine, "do_connect", _connect)
        event.listen(self.engine, "connect", self._meet, insert=True)
        self._pooled = False
        self._write = _WRITE
        self._offset = time.time() - time.monotonic()
        self._synced_at: float | None = None
        self._planned_at = WeakKeyDictionary[Driver, float]()

    def _meet(self, driver: Driver, _: object) -> None:
        driver.autocommit = True
        settings = "pg_backend_pid(), current_setting('server_encoding'), current_setting('synchronous_commit')"
        ((process, encoding, commit),) = driver.execute(f"SELECT {settings}")
        if encoding != "UTF8":
            raise SetupError(f"the database's encoding is {encoding}; create it with ENCODING 'UTF8'")
        self._pooled = process != driver.info.backend_pid  # a pooler makes up the id that it gives its clients
        if not self._pooled:  # a process that freezes halfway through reading an answer is not idle, yet holds locks
            driver.execute("SET tcp_user_timeout = '5s'")
        self._write = _WRITE + _DURABLY if commit == "off" else _WRITE

    def forked(self) -> None:
        pass

    def now(self) -> int:
        """The database's time, which is the one clock of a cluster, carried on by this process's monotonic one."""
        return int((time.monotonic() + self._offset) * 1000)

    def _sync(self, driver: Driver) -> None:
        asked = time.monotonic()
        ((theirs,),) = driver.execute("SELECT extract(epoch FROM clock_timestamp())::float8")
        self._synced_at = answered = time.monotonic()
        # The truth lies between these two. An offset that does too is kept, so that a slow answer adds no noise.
        self._offset = min(max(self._offset, theirs - answered), theirs - asked)

    def is_outage(self, error: BaseException) -> bool:
        return isinstance(error, psycopg.OperationalError | psycopg.InterfaceError | psycopg.InternalError)

    def turn_to_write(self) -> nullcontext[None]:
        return nullcontext()

    def begin(self, driver: Driver, *, writing: bool) -> None:
        begin, now = self._write if writing else _READ, time.monotonic()
        if not self._pooled and now - self._planned_at.setdefault(driver, now) > _REPLAN_SECONDS:
            begin, self._planned_at[driver] = begin + "; DISCARD PLANS", now
        driver.execute(begin)
        if self._synced_at is None or time.monotonic() - self._synced_at > _RESYNC_SECONDS:
            self._sync(driver)

    def run(self, driver: Driver, statement: Statement, rows: str) -> psycopg.Cursor[Any]:
        return driver.execute(statement.postgres, (rows,), prepare=not self._pooled)

    def fetch(self, driver: Driver, query: Query[T], rows: str) -> list[T]:
        return msgspec.convert(self.run(driver, query, rows).fetchall(), query.shape)

    def upsert(self, table: Table) -> Insert:
        return insert(table)

    def notify(self, driver: Driver, message: str) -> None:
        # After the commit, because transactions that notify commit one at a time.
        with suppress(psycopg.Error):
            driver.execute("SELECT pg_notify('hookline', %s)", (message,), prepare=not self._pooled)

    def listen(self, hear: Callable[[str], None], stop: Event) -> None:
        arguments, options = self.engine.dialect.create_connect_args(self.engine.url)
        while not (stop.is_set() or self._pooled):
            with suppress(psycopg.Error), psycopg.connect(*arguments, **options, autocommit=True) as driver:
                driver.execute("LISTEN hookline")
                while not stop.is_set():
                    for notice in driver.notifies(timeout=0.25):
                        hear(notice.payload)
            stop.wait(1)
