"""The inbox's tables, and transactions that are on disk when they end."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from hookline.errors import SetupError, Unavailable
from hookline.interprocess.write_lock import writing_through

FORMAT = 1
_TIMEOUT_SECONDS = 5  # shorter than a sender's timeout, so that the sender gets our 503 and retries
_SETUP_LOCK = int.from_bytes(b"hl-inbox")

_metadata = sa.MetaData()
entries = sa.Table(
    "hookline_inbox",
    _metadata,
    sa.Column("seq", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    sa.Column("event_id", sa.Text, nullable=False, unique=True),
    sa.Column("key_digest", sa.Text, unique=True),
    sa.Column("type", sa.Text, nullable=False),
    sa.Column("timestamp", sa.BigInteger, nullable=False),
    sa.Column("job_id", sa.Text, index=True),
    sa.Column("received_at", sa.BigInteger, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    # For a pending event, when it may next be claimed (the end of its lease, if it has one); else when it ended.
    sa.Column("status_at", sa.BigInteger, nullable=False),
    sa.Column("lease", sa.Text),
    sa.Column("attempts", sa.Integer, nullable=False, default=0),
    sa.Column("interruptions", sa.Integer, nullable=False, default=0),
    sa.Column("error", sa.Text),
    sa.Column("data", sa.LargeBinary, nullable=False),
    sa.Index("hookline_inbox_queue", "status", "status_at", "seq"),
)
jobs = sa.Table(
    "hookline_inbox_jobs",
    _metadata,
    sa.Column("job_id", sa.Text, primary_key=True),
    sa.Column("expected_at", sa.BigInteger, nullable=False),
    sa.Column("check_at", sa.BigInteger, nullable=False, index=True),
)
state = sa.Table(
    "hookline_inbox_state",
    _metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)


class Database:
    """The database may be the application's own, so this touches only the inbox's tables and connections."""

    def __init__(self, url: str, timeout: float = _TIMEOUT_SECONDS) -> None:
        self._engine, self._pid, self._timeout = _engine(url, timeout), os.getpid(), timeout
        self._sqlite = self._engine.name == "sqlite"
        self.insert: Callable[[sa.Table], sqlite.Insert | postgresql.Insert] = (
            sqlite.insert if self._sqlite else postgresql.insert
        )
        try:
            self._install()
        finally:
            self.close()  # a server may fork next, and its workers must not share a connection

    def _install(self) -> None:
        with self.transaction() as connection:
            take_lock = "BEGIN IMMEDIATE" if self._sqlite else f"SELECT pg_advisory_xact_lock({_SETUP_LOCK})"
            connection.exec_driver_sql(take_lock)
            state.create(connection, checkfirst=True)
            found = connection.scalar(sa.select(state.c.value).where(state.c.name == "format"))
            if found is None:
                _metadata.create_all(connection)
                connection.execute(state.insert().values(name="format", value=str(FORMAT)))
            elif found != str(FORMAT):
                raise SetupError(f"this inbox has format {found}, and this version reads {FORMAT}; upgrade hookline")

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        if self._pid != os.getpid():
            self._engine.dispose(close=False)  # after a fork, leave the parent's connections open and make new ones
            self._pid = os.getpid()
        try:
            with self._engine.connect() as connection, self._write_lock(connection), connection.begin():
                for setting in _SQLITE_SETTINGS if self._sqlite else _POSTGRES_SETTINGS:
                    connection.exec_driver_sql(setting.format(timeout=self._timeout))
                yield connection
        except (SQLAlchemyError, sqlite3.Error) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise Unavailable(
                f"the inbox's database failed ({cause}); check that it can be reached and written"
            ) from None

    def _write_lock(self, connection: sa.Connection) -> AbstractContextManager[None]:
        driver = connection.connection.driver_connection
        return writing_through(driver, self._timeout) if isinstance(driver, sqlite3.Connection) else nullcontext()

    def close(self) -> None:
        self._engine.dispose(close=self._pid == os.getpid())


_SQLITE_SETTINGS = ["PRAGMA synchronous = EXTRA", "PRAGMA fullfsync = ON"]
_POSTGRES_SETTINGS = [
    "SET LOCAL synchronous_commit = on; SET LOCAL lock_timeout = '{timeout}s';"
    "SET LOCAL idle_in_transaction_session_timeout = '30s'"  # a frozen process must not keep an event locked
]


def _engine(text: str, timeout: float) -> sa.Engine:
    forms = "give the inbox's database as sqlite:///inbox.db or postgresql://user:password@host/name"
    try:
        url = sa.make_url(text.strip())
    except (ArgumentError, ValueError):
        raise SetupError(forms) from None
    backend = url.get_backend_name().lower()
    shared = {"hide_parameters": True, "pool_timeout": timeout}
    if backend == "sqlite":
        if not url.database or ":memory:" in url.database or url.query.get("mode") == "memory":
            raise SetupError(f"an inbox in memory would lose what it has acknowledged; {forms}")
        # With one connection, threads queue in the pool. With several, they would poll for SQLite's write lock.
        waiting = {"timeout": timeout}
        return sa.create_engine(url.set("sqlite"), pool_size=1, max_overflow=0, connect_args=waiting, **shared)
    if backend not in ("postgres", "postgresql"):
        raise SetupError(forms)
    try:
        from hookline.network.postgres_connection import Connector
    except ImportError:
        raise SetupError("PostgreSQL's driver is missing; install Hookline with the extra [postgres]") from None
    connect = Connector(url).connect  # its connections give up on a server that has stopped answering
    return sa.create_engine(
        "postgresql+psycopg://", creator=connect, pool_pre_ping=True, isolation_level="READ COMMITTED", **shared
    )
