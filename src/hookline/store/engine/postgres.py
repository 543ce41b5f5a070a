"""PostgreSQL, directly or behind a pooler in transaction mode: there, nothing outlives a transaction."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from threading import Event
from typing import Any

import msgspec
import psycopg
from sqlalchemy import URL, PoolProxiedConnection, Table, create_engine, event
from sqlalchemy.dialects.postgresql import Insert, insert
from sqlalchemy.pool import ConnectionPoolEntry

from hookline.errors import SetupError
from hookline.network.postgres_connection import LONGEST_STATEMENT_SECONDS, Connection, Connector
from hookline.store.engine.admission import WAIT_SECONDS
from hookline.store.engine.backend import DAMAGED, SCHEMA_CHANGED, Topic
from hookline.store.engine.pipeline import Pipeline
from hookline.store.engine.statements import Query, Statement, T

OLDEST = 12

# Every query has an index made for it. The queue swings between empty and huge faster than statistics follow,
# so the planner is kept from the plans that are only good for a small table.
_PLANNER = ("enable_seqscan", "enable_bitmapscan", "enable_hashjoin", "enable_mergejoin", "enable_sort", "jit")
SESSION_SETTINGS = dict.fromkeys(_PLANNER, "off") | {
    "lock_timeout": "5s",
    "idle_in_transaction_session_timeout": "5s",  # a frozen process must not keep a lock,
    "tcp_user_timeout": "5s",  # nor one that froze halfway through reading an answer, which is not idle
}
_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
_NOTIFY = "SELECT pg_notify('hookline', $1)"
_RESYNC_SECONDS = 5
PING_SECONDS = 5
REPLAN_SECONDS = 5  # any index looks good for a table of one page, and a prepared plan does not notice it growing

# By SQLSTATE. The other errors of a connection or of the server pass by themselves, and count as outages.
_CURES = {
    "42501": "make the user in the URL the owner of its database",
    "42P01": SCHEMA_CHANGED,
    "42703": SCHEMA_CHANGED,
    "3F000": "create that schema, or correct the user's search_path",
    "55000": "undo that change to Hookline's tables, or to a publication of them",
    "XX001": DAMAGED,
    "XX002": "rebuild that index with REINDEX",
}
_LIMIT_EXCEEDED = "54"  # a class of SQLSTATE: the statement itself is too big, so it would fail again


class Postgres:
    name = "postgres"
    locks_rows = shares_sockets = True

    def __init__(self, url: URL, connections: int) -> None:
        self._connector = Connector(url)
        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={}),
            pool_size=connections // 2,
            max_overflow=connections - connections // 2,
            pool_timeout=WAIT_SECONDS,
            pool_reset_on_return=None,  # `Database` ends each transaction itself
            pool_use_lifo=True,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
        )
        event.listen(self.engine, "do_connect", self._connect)
        event.listen(self.engine, "connect", self._configure_connection, insert=True)
        self._pooled = False
        self._configure = ""
        self._offset = time.time() - time.monotonic()
        self._synced_at: float | None = None

    def _connect(self, _dialect: object, _record: object, _arguments: object, options: dict[str, Any]) -> Connection:
        return self._connector.connect(context=options.get("context"))

    def _configure_connection(self, driver: Connection, entry: ConnectionPoolEntry) -> None:
        if (version := driver.info.server_version // 10_000) < OLDEST:
            raise SetupError(f"the server is PostgreSQL {version}, and Hookline needs {OLDEST} or later; upgrade it")
        settings = "pg_backend_pid(), current_setting('server_encoding'), current_setting('synchronous_commit')"
        ((process, encoding, commit),) = driver.execute(f"SELECT {settings}")
        if encoding != "UTF8":
            raise SetupError(f"the database's encoding is {encoding}; create it with ENCODING 'UTF8'")
        self._pooled = process != driver.info.backend_pid  # a pooler makes up the id that it gives its clients
        wanted = SESSION_SETTINGS | ({"synchronous_commit": "on"} if commit == "off" else {})
        changes = (f"set_config('{name}', '{value}', {self._pooled})" for name, value in wanted.items())
        self._configure = f"SELECT {', '.join(changes)}"  # behind a pooler, for one transaction at a time
        if not self._pooled:
            driver.execute(self._configure)
        entry.info["pipeline"] = Pipeline(driver, prepare=not self._pooled)

    @property
    def notifies(self) -> bool:
        return not self._pooled

    def now(self) -> int:
        """The database's time, so that all processes share one clock. Between readings, the monotonic clock runs it."""
        return int((time.monotonic() + self._offset) * 1000)

    def _sync_clock(self, pipeline: Pipeline) -> None:
        asked = time.monotonic()
        ((theirs,),) = pipeline.rows(pipeline.send("SELECT extract(epoch FROM clock_timestamp())::float8"))
        self._synced_at = answered = time.monotonic()
        # The truth lies between these two. An offset that does too is kept, so that a slow answer adds no noise.
        self._offset = min(max(self._offset, theirs - answered), theirs - asked)

    def is_outage(self, error: BaseException) -> bool:
        passing = isinstance(error, psycopg.OperationalError | psycopg.InterfaceError | psycopg.InternalError)
        return passing and not (getattr(error, "sqlstate", None) or "").startswith(_LIMIT_EXCEEDED)

    def cure_for(self, error: BaseException) -> str | None:
        return _CURES.get(getattr(error, "sqlstate", ""))

    def must_reconnect(self, driver: Any, error: BaseException) -> bool:
        return bool(driver.closed) or isinstance(error, psycopg.errors.ReadOnlySqlTransaction)

    def begin(self, connection: PoolProxiedConnection, *, writing: bool, opening: str | None = None) -> "_Session":
        pipeline: Pipeline = connection.info["pipeline"]
        pipeline.abandon()  # what an interrupted start left behind
        pipeline.driver.longest_statement = LONGEST_STATEMENT_SECONDS
        now = time.monotonic()
        pipeline.send(_WRITE if writing else _READ)
        if self._pooled:
            pipeline.send(self._configure)
        elif now - connection.info.setdefault("planned_at", now) > REPLAN_SECONDS:
            pipeline.send("DISCARD PLANS")
            connection.info["planned_at"] = now
        # Waiting here lets a connection that has gone stale show it while another can still be tried.
        opened = pipeline.rows(pipeline.send(opening)) if opening else []
        pipeline.wait()
        if self._synced_at is None or now - self._synced_at > _RESYNC_SECONDS:
            self._sync_clock(pipeline)
        return _Session(pipeline, opened)

    def is_being_written(self, connection: PoolProxiedConnection) -> bool:
        return False

    def upsert(self, table: Table) -> Insert:
        return insert(table)

    def listen(self, topic: Topic, hear: Callable[[bytes], None], stop: Event) -> None:
        while topic is Topic.LANES and self.notifies and not stop.is_set():
            with suppress(psycopg.Error), self._connector.connect() as driver:
                driver.execute("LISTEN hookline")
                # A frozen server, or one that has become a standby, would never notify again. Asking finds both.
                while not stop.is_set() and driver.leads_to_a_writable_server():
                    ping_at = time.monotonic() + PING_SECONDS
                    while not stop.is_set() and time.monotonic() < ping_at:
                        for notice in driver.notifies(timeout=0.25):
                            hear(notice.payload.encode())
            stop.wait(1)


class _Session:
    change_count: int | None = None

    def __init__(self, pipeline: Pipeline, opened: list[tuple[Any, ...]]) -> None:
        self._pipeline, self._opened = pipeline, opened
        self.wait, self.abandon = pipeline.wait, pipeline.abandon

    def run(self, statement: Statement, rows: Sequence[object]) -> None:
        self._pipeline.send(*statement.for_postgres(rows))

    def returning_later(self, statement: Statement, rows: Sequence[object]) -> Callable[[], list[tuple[Any, ...]]]:
        return partial(self._pipeline.rows, self._pipeline.send(*statement.for_postgres(rows)))

    def fetch_later(self, query: Query[T], rows: Sequence[object]) -> Callable[[], list[T]]:
        found = self.returning_later(query, rows)
        return lambda: msgspec.convert(found(), query.shape)

    def opening_row(self, sql: str) -> tuple[Any, ...]:
        return self._opened[0]

    def allow_long_statements(self) -> None:
        self._pipeline.driver.longest_statement = math.inf

    def commit(self, notifications: Mapping[Topic, bytes], *, is_change: bool) -> None:
        """Feeds are not notified, since that would cost every publish a statement, whether or not anybody listens."""
        commit = self._pipeline.send("COMMIT")
        try:
            if Topic.LANES in notifications:  # after the commit, because transactions that notify commit one at a time
                self._pipeline.send(_NOTIFY, notifications[Topic.LANES])
            self._pipeline.wait()
        except psycopg.Error:  # a notification may be lost
            if not commit.has_committed:
                raise
