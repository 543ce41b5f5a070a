"""Transactions.

Trouble that may pass, such as a database that is away, locked or full, comes out as `Unavailable`. Trouble that the
operator must mend, such as a missing privilege or table, comes out as `SetupError`.
"""

import logging
import os
import threading
import time
import weakref
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import msgspec
from sqlalchemy import URL, Connection, CursorResult, Executable, PoolProxiedConnection, Row
from sqlalchemy.exc import TimeoutError as PoolTimeout

from hookline.domain.delivery.shares import ReadyLane
from hookline.domain.text import first_line
from hookline.domain.time import Clock
from hookline.errors import RowLocked, SetupError, Unavailable
from hookline.store.engine.admission import ALONE, Admission, Connections
from hookline.store.engine.backend import DRIVER_MISSING, Backend, Session, Topic
from hookline.store.engine.fork_gate import ForkGate
from hookline.store.engine.statements import Query, Statement, T
from hookline.store.engine.url import parse_database_url

if TYPE_CHECKING:
    from hookline.domain.key_ring import KeyRing

DbRow = Row[*tuple[Any, ...]]
Listener = Callable[[Sequence[ReadyLane]], None]  # gets an empty list if too many lanes are ready to be named

_NOTIFICATION_BYTES = 7900  # PostgreSQL takes fewer than 8,000
_LIMIT_LOCK_WAITS = Statement("SELECT set_config('lock_timeout', r.ms, true) FROM {rows}", "ms")
_LOCK_TIMEOUT = "55P03"
_READ_INTERRUPTED = "this read took too long while the database was busy; ask for less, or try again"
_encode = msgspec.json.Encoder().encode


class Tx:
    """An open transaction.

    `execute`, `all`, `first` and `scalar` take SQLAlchemy's statements. `run`, `returning` and `fetch` take those of
    `store.engine.statements` with their rows, and send nothing if there are no rows. The `_later` forms return a
    function that gives the result. All the statements before its call share one round trip to PostgreSQL.
    """

    is_optimistic = False  # see `store.engine.optimistic`

    def __init__(self, backend: Backend, pooled: PoolProxiedConnection, session: Session, clock: Clock) -> None:
        self.backend, self._pooled, self._session, self.clock = backend, pooled, session, clock
        self._connection: Connection | None = None
        self.change_count = session.change_count
        self.ready_lanes: list[ReadyLane] = []  # workers are told of these after the commit
        self.grown_feeds: set[str] = set()  # the workspaces with new events; long polls are told after the commit
        self.after_commit: list[Callable[[], None]] = []  # for logs and metrics; an error in one is only logged
        self.payload_keys: dict[str, KeyRing] = {}  # the keys that `encryption` has read, by workspace
        self.last_nonce = 0  # the latest nonce that `encryption` has used in this transaction

    @property
    def connection(self) -> Connection:
        """SQLAlchemy's, which is made only when it is needed: publishing and dispatch seldom need it."""
        self._session.wait()
        self._connection = self._connection or Connection(self.backend.engine, self._pooled)
        return self._connection

    def execute(self, statement: Executable) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement)

    def all(self, statement: Executable) -> Sequence[DbRow]:
        return self.execute(statement).all()

    def first(self, statement: Executable) -> DbRow | None:
        return self.execute(statement).first()

    def scalar(self, statement: Executable) -> Any:
        return self.execute(statement).scalar()

    def wait(self) -> None:
        """Waits for the statements that `run` has sent."""
        self._session.wait()

    def allow_long_statements(self) -> None:
        """Lifts PostgreSQL's limit of ten minutes a statement. On SQLite, a full log does not interrupt this read."""
        self._session.allow_long_statements()

    @property
    def would_wait_to_write(self) -> bool:
        """In a read: whether the database has one writer at a time, and one is at work."""
        return self.backend.is_being_written(self._pooled)

    def limit_lock_waits(self, ms: int) -> None:
        """For this transaction. On SQLite it has the only lock already."""
        if self.backend.locks_rows:
            self.run(_LIMIT_LOCK_WAITS, [(str(ms),)])

    def run(self, statement: Statement, rows: Sequence[object]) -> None:
        if rows:
            self._session.run(statement, rows)

    def run_unread(self, statement: Statement, rows: Sequence[object]) -> None:
        """As `run`, for a write that none of this transaction's later reads depends on."""
        self.run(statement, rows)

    def returning(self, statement: Statement, rows: Sequence[object]) -> list[tuple[Any, ...]]:
        return self.returning_later(statement, rows)()

    def returning_later(self, statement: Statement, rows: Sequence[object]) -> Callable[[], list[tuple[Any, ...]]]:
        return self._session.returning_later(statement, rows) if rows else list

    def fetch(self, query: Query[T], rows: Sequence[object]) -> list[T]:
        return self.fetch_later(query, rows)()

    def fetch_later(self, query: Query[T], rows: Sequence[object]) -> Callable[[], list[T]]:
        return self._session.fetch_later(query, rows) if rows else list

    def close(self) -> None:
        """For `Database`, which has ended the transaction."""
        (self._connection or self._pooled).close()


AnyTx = TypeVar("AnyTx", bound=Tx)


class _Opening(NamedTuple):
    sql: str
    check: Callable[[Tx, tuple[Any, ...]], None]


class Database:
    """Safe across threads and forks."""

    def __init__(self, url: str, clock: Clock | None = None, connections: Connections = ALONE) -> None:
        self.url = parse_database_url(url)
        self.backend, self._connections = _backend(self.url, sum(connections)), connections
        self.clock = clock or self.backend.now
        self.write_failed_at: float | None = None  # on the monotonic clock
        self._opening: _Opening | None = None
        self._reset_process_state()
        _OPEN.add(self)

    def _reset_process_state(self) -> None:
        """Sets up what a forked child must not inherit, since it has none of its parent's other threads."""
        self._listeners: list[Listener] = []
        self._admission = Admission(self._connections, single_writer=not self.backend.locks_rows)
        self._fork_gate = ForkGate()
        self._pid = os.getpid()

    def open_writes_with(self, sql: str, check: Callable[[Tx, tuple[Any, ...]], None]) -> None:
        """Every write transaction will begin with this query of one row, and go on only if `check` does not raise."""
        self._opening = _Opening(sql, check)

    def read(self) -> AbstractContextManager[Tx]:
        """A transaction that sees one snapshot of the database."""
        return self._transaction(Tx, writing=False, opening=None)

    def read_to_write(self, kind: type[AnyTx]) -> AbstractContextManager[AnyTx]:
        """A read that decides what a later transaction writes, and so begins with the check of `open_writes_with`."""
        return self._transaction(kind, writing=False, opening=self._opening)

    @contextmanager
    def write(self, *, only_publishes: bool = False) -> Iterator[Tx]:
        """A transaction whose changes are on disk when the block ends.

        One that `only_publishes` leaves the optimistic transactions that are under way valid. It may add events and
        their first deliveries, but must lock no lane and change nothing that a round has read.
        """
        with self._transaction(Tx, writing=True, opening=self._opening, is_change=not only_publishes) as tx:
            steps = tx.after_commit
            try:
                yield tx
            finally:
                tx.after_commit = []  # the steps may refer to `tx`, and reference cycles cause long collector pauses
        if tx.ready_lanes:
            for listener in self._listeners:
                listener(tx.ready_lanes)
        for step in steps:
            _run_after_commit(step)

    @contextmanager
    def _transaction(
        self, kind: type[AnyTx], *, writing: bool, opening: _Opening | None, is_change: bool = False
    ) -> Iterator[AnyTx]:
        self._notice_fork()
        try:
            free_slot = self._admission.enter(writing=writing)
        except TimeoutError as error:
            raise self._outage(error, writing) from None
        self._fork_gate.enter()
        try:
            pooled, session = self._begin(writing, opening.sql if opening else None)
            with closing(kind(self.backend, pooled, session, self.clock)) as tx:
                try:
                    if opening:
                        opening.check(tx, session.opening_row(opening.sql))
                    yield tx
                    session.commit(self._notifications(tx), is_change=is_change)
                except BaseException as error:
                    with suppress(Exception):
                        session.abandon()
                    self._roll_back(pooled, error)
                    raise
        except Exception as error:
            if cure := self.backend.cure_for(_driver_error(error)):
                raise SetupError(f"{first_line(_driver_error(error))}; {cure}") from None
            if not self._is_outage(error):
                raise
            if getattr(_driver_error(error), "sqlstate", None) == _LOCK_TIMEOUT:
                # A lock must not make the process unready. PostgreSQL's context names the tuple, if it was a row's.
                on_a_row = "tuple" in str(_driver_error(error))
                raise _unavailable(error, RowLocked if on_a_row else Unavailable) from None
            if getattr(_driver_error(error), "sqlite_errorname", None) == "SQLITE_INTERRUPT":
                raise Unavailable(_READ_INTERRUPTED) from None
            self._admission.outage_at = time.monotonic()
            raise self._outage(error, writing) from None
        finally:
            if free_slot:
                free_slot()
            self._fork_gate.leave()

    def _notifications(self, tx: Tx) -> dict[Topic, bytes]:
        notifications = {}
        if tx.ready_lanes and not self._listeners:  # a worker here is told directly, and the others poll
            notifications[Topic.LANES] = _notification(tx.ready_lanes)
        if tx.grown_feeds:
            notifications[Topic.FEED] = _notification(tx.grown_feeds)
        return notifications

    def _outage(self, error: Exception, writing: bool) -> Unavailable:
        if writing:
            self.write_failed_at = time.monotonic()
        return _unavailable(error)

    def _begin(
        self, writing: bool, opening: str | None, *, again: bool = True
    ) -> tuple[PoolProxiedConnection, Session]:
        pooled = self.backend.engine.raw_connection()
        try:
            return pooled, self.backend.begin(pooled, writing=writing, opening=opening)
        except BaseException as error:
            with closing(pooled):
                reconnecting = self._roll_back(pooled, error)
            if not (reconnecting and again and isinstance(error, Exception)):
                raise
            return self._begin(writing, opening, again=False)

    def _roll_back(self, pooled: PoolProxiedConnection, error: BaseException) -> bool:
        """True if the server was lost or demoted. All idle connections are then dropped, since they lead to it too."""
        if not pooled.is_valid or self.backend.must_reconnect(pooled.driver_connection, _driver_error(error)):
            if pooled.is_valid:
                pooled.invalidate()
            self.backend.engine.dispose()
            return True
        try:
            pooled.rollback()
        except Exception:
            pooled.invalidate()
        return False

    def _is_outage(self, error: Exception) -> bool:
        return isinstance(error, PoolTimeout) or self.backend.is_outage(_driver_error(error))

    def listen(self, listener: Listener, stop: threading.Event) -> None:
        """Calls `listener` when work is queued, here or by another process, until `stop` is set."""

        def hear(message: bytes) -> None:
            with suppress(msgspec.DecodeError):
                listener(msgspec.json.decode(message, type=list[ReadyLane]))

        self._notice_fork()
        self._listeners = [*self._listeners, listener]
        try:
            self.backend.listen(Topic.LANES, hear, stop)
            stop.wait()
        finally:
            self._listeners = [other for other in self._listeners if other is not listener]

    def listen_to_feeds(self, listener: Callable[[set[str]], None], stop: threading.Event) -> None:
        """On SQLite, names the workspaces that get new events, or none if they are many, until `stop` is set."""
        self.backend.listen(Topic.FEED, lambda message: listener(msgspec.json.decode(message, type=set[str])), stop)

    def close(self) -> None:
        self._notice_fork()
        self.backend.engine.dispose()

    def before_fork(self) -> None:
        """No connection may cross a fork: SQLite would believe that the child held its parent's file locks."""
        self._notice_fork()
        self._fork_gate.close()
        self.close()

    def after_fork_in_parent(self) -> None:
        self._fork_gate.open()

    def _notice_fork(self) -> None:
        """Compares process ids, because a server such as uWSGI forks without running Python's hooks."""
        if self._pid == os.getpid():
            return
        with _AFTER_FORK:
            if self._pid != os.getpid():
                # Inherited SQLite connections must be closed, or new ones would count on file locks that only the
                # parent holds. Inherited sockets must only be forgotten.
                self.backend.engine.dispose(close=not self.backend.shares_sockets)
                self._reset_process_state()


def _notification(items: Collection[object]) -> bytes:
    message = _encode(items)
    return message if len(message) <= _NOTIFICATION_BYTES else b"[]"


def _run_after_commit(step: Callable[[], None]) -> None:
    """It never raises, because callers take an error from `write` to mean that nothing was written."""
    try:
        step()
    except Exception:
        with suppress(Exception):  # most steps log, so a host's log handler may be what failed
            logging.getLogger("hookline").exception("a change was committed, but reporting it failed")


def _backend(url: URL, connections: int) -> Backend:
    if url.drivername == "sqlite":
        from hookline.store.engine.sqlite import Sqlite

        return Sqlite(url, connections)
    try:
        from hookline.store.engine.postgres import Postgres
    except ImportError:
        raise SetupError(DRIVER_MISSING) from None
    return Postgres(url, connections)


def _driver_error(error: BaseException) -> BaseException:
    """SQLAlchemy wraps the errors of the statements that it runs."""
    return getattr(error, "orig", error)


def _unavailable(error: Exception, kind: type[Unavailable] = Unavailable) -> Unavailable:
    """The driver's words are for the operator, so they are kept apart from what a caller is told."""
    unavailable = kind("the database is away, locked or full; try again shortly")
    unavailable.add_note(first_line(_driver_error(error)))
    return unavailable


_OPEN: weakref.WeakSet[Database] = weakref.WeakSet()
_AFTER_FORK = threading.Lock()


def _for_each_database(step: Callable[[Database], None]) -> Callable[[], None]:
    def for_all() -> None:
        for database in list(_OPEN):
            step(database)

    return for_all


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_for_each_database(Database.before_fork),
        after_in_parent=_for_each_database(Database.after_fork_in_parent),
        after_in_child=_for_each_database(Database._notice_fork),
    )
