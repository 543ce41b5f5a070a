"""PostgreSQL, directly or behind a pooler in transaction mode: there, nothing outlives a transaction."""

import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event
from typing import Any

import msgspec
import psycopg
from sqlalchemy import URL, PoolProxiedConnection, Table, create_engine, event
from sqlalchemy.dialects.postgresql import Insert, insert
from sqlalchemy.pool import ConnectionPoolEntry

from hookline.errors import SetupError
from hookline.store.admission import CONNECTIONS, WAIT_SECONDS
from hookline.store.bulk import Query, Statement, T
from hookline.store.pipeline import Pipeline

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
_SETTINGS = dict.fromkeys(_PLANNER, "off") | {
    "lock_timeout": "5s",
    "idle_in_transaction_session_timeout": "5s",  # a frozen process must not keep a lock,
    "tcp_user_timeout": "5s",  # nor one that froze halfway through reading an answer, which is not idle
}
_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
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
            max_overflow=CONNECTIONS - 8,
            pool_timeout=WAIT_SECONDS,
            pool_use_lifo=True,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            connect_args={"prepare_threshold": None},  # only the pipeline prepares, and not behind a pooler
        )
        event.listen(self.engine, "do_connect", _connect)
        event.listen(self.engine, "connect", self._configure_connection, insert=True)
        self._pooled = False
        self._configure = ""
        self._offset = time.time() - time.monotonic()
        self._synced_at: float | None = None

    def _configure_connection(self, driver: Driver, entry: ConnectionPoolEntry) -> None:
        driver.autocommit = True
        settings = "pg_backend_pid(), current_setting('server_encoding'), current_setting('synchronous_commit')"
        ((process, encoding, commit),) = driver.execute(f"SELECT {settings}")
        if encoding != "UTF8":
            raise SetupError(f"the database's encoding is {encoding}; create it with ENCODING 'UTF8'")
        self._pooled = process != driver.info.backend_pid  # a pooler makes up the id that it gives its clients
        wanted = _SETTINGS | ({"synchronous_commit": "on"} if commit == "off" else {})
        changes = (f"set_config('{name}', '{value}', {self._pooled})" for name, value in wanted.items())
        self._configure = f"SELECT {', '.join(changes)}"  # behind a pooler, for one transaction at a time
        if not self._pooled:
            driver.execute(self._configure)
        entry.info["pipeline"] = Pipeline(driver, prepare=not self._pooled)

    @property
    def notifies(self) -> bool:
        return not self._pooled

    def now(self) -> int:
        """The database's time, which is the one clock of a cluster, carried on by this process's monotonic one."""
        return int((time.monotonic() + self._offset) * 1000)

    def _sync(self, pipeline: Pipeline) -> None:
        asked = time.monotonic()
        pipeline.send("SELECT extract(epoch FROM clock_timestamp())::float8")
        ((theirs,),) = pipeline.rows()
        self._synced_at = answered = time.monotonic()
        # The truth lies between these two. An offset that does too is kept, so that a slow answer adds no noise.
        self._offset = min(max(self._offset, theirs - answered), theirs - asked)

    def is_outage(self, error: BaseException) -> bool:
        return isinstance(error, psycopg.OperationalError | psycopg.InterfaceError | psycopg.InternalError)

    def begin(self, connection: PoolProxiedConnection, *, writing: bool) -> "_Session":
        pipeline: Pipeline = connection.info["pipeline"]
        now = time.monotonic()
        pipeline.send(_WRITE if writing else _READ)
        if self._pooled:
            pipeline.send(self._configure)
        elif now - connection.info.setdefault("planned_at", now) > _REPLAN_SECONDS:
            pipeline.send("DISCARD PLANS")
            connection.info["planned_at"] = now
        pipeline.wait()  # so that a connection which has gone stale shows it here, where another can be tried
        if self._synced_at is None or now - self._synced_at > _RESYNC_SECONDS:
            self._sync(pipeline)
        return _Session(pipeline)

    def upsert(self, table: Table) -> Insert:
        return insert(table)

    def listen(self, hear: Callable[[str], None], stop: Event) -> None:
        arguments, options = self.engine.dialect.create_connect_args(self.engine.url)
        while self.notifies and not stop.is_set():
            with suppress(psycopg.Error), psycopg.connect(*arguments, **options, autocommit=True) as driver:
                driver.execute("LISTEN hookline")
                while not stop.is_set():
                    for notice in driver.notifies(timeout=0.25):
                        hear(notice.payload)
            stop.wait(1)


class _Session:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self.wait = self.abandon = pipeline.wait

    def run(self, statement: Statement, rows: bytes) -> None:
        self._pipeline.send(statement.postgres, rows)

    def returning(self, statement: Statement, rows: bytes) -> list[tuple[Any, ...]]:
        self.run(statement, rows)
        return self._pipeline.rows()

    def fetch(self, query: Query[T], rows: bytes) -> list[T]:
        return msgspec.convert(self.returning(query, rows), query.shape)

    def commit(self) -> None:
        self._pipeline.send("COMMIT")
        self._pipeline.wait()

    def notify(self, message: bytes) -> None:
        # Not in the transaction, because transactions that notify commit one at a time.
        with suppress(psycopg.Error):
            self._pipeline.send("SELECT pg_notify('hookline', $1)", message)
            self._pipeline.wait()
