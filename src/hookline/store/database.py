"""Transactions. Whatever keeps the database from answering comes out as `Unavailable`."""

import os
import threading
import time
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import msgspec
from sqlalchemy import URL, Connection, CursorResult, Executable, Row, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from hookline.domain.shares import ReadyLane
from hookline.domain.text import printable
from hookline.domain.time import Clock
from hookline.errors import SetupError, Unavailable
from hookline.store.admission import Admission
from hookline.store.backend import Backend, Session
from hookline.store.bulk import Query, Statement, T

DbRow = Row[*tuple[Any, ...]]
Listener = Callable[[Sequence[ReadyLane]], None]  # called with none when there were too many to pass on

_MOST_NOTIFIED = 15  # a notification holds 8,000 bytes
_NO_PRIVILEGE = "42501"
_encode = msgspec.json.Encoder().encode


class Tx:
    def __init__(self, backend: Backend, connection: Connection, session: Session, clock: Clock) -> None:
        self.backend, self._connection, self._session, self.clock = backend, connection, session, clock
        self.ready_lanes: list[ReadyLane] = []  # workers hear of these after the commit
        self.after_commit: list[Callable[[], None]] = []
        self.at_last = ExitStack()  # after those, or after a rollback

    @property
    def connection(self) -> Connection:
        self._session.wait()
        return self._connection

    def execute(self, statement: Executable) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement)

    def all(self, statement: Executable) -> Sequence[DbRow]:
        return self.execute(statement).all()

    def first(self, statement: Executable) -> DbRow | None:
        return self.execute(statement).first()

    def scalar(self, statement: Executable) -> Any:
        return self.execute(statement).scalar()

    def run(self, statement: Statement, rows: Sequence[object]) -> None:
        if rows:
            self._session.run(statement, _encode(rows))

    def returning(self, statement: Statement, rows: Sequence[object]) -> list[tuple[Any, ...]]:
        return self._session.returning(statement, _encode(rows)) if rows else []

    def fetch(self, query: Query[T], rows: Sequence[object]) -> list[T]:
        return self._session.fetch(query, _encode(rows)) if rows else []


class Database:
    """Safe across threads and forks."""

    def __init__(self, url: str, clock: Clock | None = None) -> None:
        self.backend = _backend(parse_database_url(url))
        self.clock = clock or self.backend.now
        self.write_failed_at: float | None = None  # on the monotonic clock
        self._listeners: list[Listener] = []
        self._start_afresh()
        _OPEN.add(self)

    def _start_afresh(self) -> None:
        self._admission = Admission(single_writer=not self.backend.locks_rows)
        self._quiet = threading.Condition()
        self._active = 0
        self._forking = False

    @contextmanager
    def read(self) -> Iterator[Tx]:
        """Sees one snapshot."""
        with self._transaction(writing=False) as tx:
            yield tx

    @contextmanager
    def write(self) -> Iterator[Tx]:
        """What it wrote is on disk when the block ends."""
        with ExitStack() as at_last:
            with self._transaction(writing=True) as tx:
                at_last.push(tx.at_last)
                at_last.callback(tx.after_commit.clear)  # its steps refer to `tx`, and cycles cost long pauses
                yield tx
            if tx.ready_lanes:
                for listener in self._listeners:
                    listener(tx.ready_lanes)
            for step in tx.after_commit:
                step()

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[Tx]:
        try:
            end_turn = self._admission.enter(writing=writing)
        except TimeoutError as error:
            raise self._outage(error, writing) from None
        with self._quiet:
            while self._forking:
                self._quiet.wait()
            self._active += 1
        try:
            connection, session = self._begin(writing)
            with connection:
                tx = Tx(self.backend, connection, session, self.clock)
                try:
                    yield tx
                    session.commit()
                except BaseException:
                    with suppress(Exception):
                        session.abandon()
                    _roll_back(connection)
                    raise
                if tx.ready_lanes and not self._listeners:  # a worker here is told directly, and the others poll
                    few = tx.ready_lanes if len(tx.ready_lanes) <= _MOST_NOTIFIED else []
                    session.notify(_encode(few))
        except Exception as error:
            if getattr(getattr(error, "orig", error), "sqlstate", None) == _NO_PRIVILEGE:
                raise SetupError(f"{_cause(error)}; make the user in the URL the owner of its database") from None
            if not self._is_outage(error):
                raise
            self._admission.outage_at = time.monotonic()
            raise self._outage(error, writing) from None
        finally:
            if end_turn:
                end_turn()
            with self._quiet:
                self._active -= 1
                if self._forking:
                    self._quiet.notify_all()

    def _outage(self, error: Exception, writing: bool) -> Unavailable:
        if writing:
            self.write_failed_at = time.monotonic()
        return _unavailable(error)

    def _begin(self, writing: bool, *, again: bool = True) -> tuple[Connection, Session]:
        connection = self.backend.engine.connect()
        driver = connection.connection.driver_connection
        try:
            return connection, self.backend.begin(connection.connection, writing=writing)
        except BaseException:
            gone = getattr(driver, "closed", False)
            _roll_back(connection)
            connection.close()
            if not (gone and again):
                raise
            self.backend.engine.dispose()  # the server was restarted, so the other idle connections are stale too
            return self._begin(writing, again=False)

    def _is_outage(self, error: Exception) -> bool:
        return isinstance(error, PoolTimeout) or self.backend.is_outage(getattr(error, "orig", error))

    def listen(self, listener: Listener, stop: threading.Event) -> None:
        """Calls `listener` when work is queued, here or by another process, until `stop` is set."""

        def hear(message: str) -> None:
            with suppress(msgspec.DecodeError):
                listener(msgspec.json.decode(message, type=list[ReadyLane]))

        self._listeners = [*self._listeners, listener]
        try:
            self.backend.listen(hear, stop)
            stop.wait()
        finally:
            self._listeners = [other for other in self._listeners if other is not listener]

    def close(self) -> None:
        self.backend.engine.dispose()

    def before_fork(self) -> None:
        """No connection may cross a fork: SQLite would believe that the child held its parent's file locks."""
        with self._quiet:
            self._forking = True
            self._quiet.wait_for(lambda: not self._active, 10)
        self.close()

    def after_fork_in_parent(self) -> None:
        with self._quiet:
            self._forking = False
            self._quiet.notify_all()

    def after_fork_in_child(self) -> None:
        self._listeners = []
        self._start_afresh()


def parse_database_url(url: str) -> URL:
    scheme, _, rest = url.strip().partition("://")
    kind = "sqlite" if scheme.lower().startswith("sqlite") else "postgresql"
    # After a bare @, the rest of a password would be taken for the host: looked up, and shown in the error.
    if kind == "sqlite" or rest.partition(":")[2].count("@") < 2:
        with suppress(ArgumentError, ValueError):
            return make_url(f"{kind}://{rest}")
    raise SetupError("the database URL cannot be read; percent-encode any @, : or / in its password")


def _backend(url: URL) -> Backend:
    if url.drivername == "sqlite":
        from hookline.store.sqlite import Sqlite

        return Sqlite(url)
    try:
        from hookline.store.postgres import Postgres
    except ImportError:
        raise SetupError("PostgreSQL's driver is missing; install Hookline with the extra [postgres]") from None
    return Postgres(url)


def _roll_back(connection: Connection) -> None:
    if not connection.invalidated:
        try:
            connection.connection.rollback()
        except Exception:
            connection.invalidate()


def _unavailable(error: Exception) -> Unavailable:
    """The driver's words are for the operator, so they are kept apart from what a caller is told."""
    unavailable = Unavailable("the database is away, locked or full; try again shortly")
    unavailable.add_note(_cause(error))
    return unavailable


def _cause(error: Exception) -> str:
    return printable(" ".join(str(getattr(error, "orig", error)).split("\n")[0].split()))


_OPEN: weakref.WeakSet[Database] = weakref.WeakSet()


def _each(step: Callable[[Database], None]) -> Callable[[], None]:
    def for_all() -> None:
        for database in list(_OPEN):
            step(database)

    return for_all


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_each(Database.before_fork),
        after_in_parent=_each(Database.after_fork_in_parent),
        after_in_child=_each(Database.after_fork_in_child),
    )
