"""An optimistic write transaction, for a database that has one writer at a time.

It does its reading and computing on a snapshot, while others write, and defers its own writes. It takes the write lock
only to apply them. That is valid if nothing but publishes has committed since the snapshot: they only add work, and on
PostgreSQL they run beside a round too. Otherwise it raises `NeedsLock` and has written nothing, and the caller repeats
the work in an ordinary transaction.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn

from sqlalchemy import PoolProxiedConnection

from hookline.domain.time import Clock
from hookline.store.engine.backend import Backend, Session
from hookline.store.engine.database import Database, Tx
from hookline.store.engine.statements import Query, Statement, T

# What was decided by the clock, such as a lease's end, must still be about right when it is written. This is also less
# than `write_ahead_log.LONGEST_READ`, so a slow round gives up before a full log would interrupt it.
_LONGEST_SECONDS = 0.25


class NeedsLock(Exception):
    """The work must be done again, with the write lock from the start."""


class _Verbatim(Statement):
    """Each of its rows is SQL with its parameters, as another statement's `for_sqlite` gave them."""

    def for_sqlite(self, rows: Sequence[Any]) -> Iterator[tuple[str, Sequence[object]]]:
        return iter(rows)


_VERBATIM = _Verbatim(sql="", given="")


class OptimisticTx(Tx):
    """A read cannot see the deferred writes, so one that follows `run` raises `NeedsLock`. So does using SQLAlchemy."""

    is_optimistic = True

    def __init__(self, backend: Backend, pooled: PoolProxiedConnection, session: Session, clock: Clock) -> None:
        super().__init__(backend, pooled, session, clock)
        self._deferred: list[tuple[str, Sequence[object]]] = []  # encoded already, so that the lock is held for less
        self._reads_are_stale = False
        self._give_up_at = time.monotonic() + _LONGEST_SECONDS

    @property
    def connection(self) -> NoReturn:
        raise NeedsLock

    def run(self, statement: Statement, rows: Sequence[object]) -> None:
        if rows:
            self._reads_are_stale = True
            self.run_unread(statement, rows)

    def run_unread(self, statement: Statement, rows: Sequence[object]) -> None:
        if rows:
            self._deferred += statement.for_sqlite(rows)

    def returning_later(self, statement: Statement, rows: Sequence[object]) -> Callable[[], list[tuple[Any, ...]]]:
        if rows:
            raise NeedsLock
        return list

    def fetch_later(self, query: Query[T], rows: Sequence[object]) -> Callable[[], list[T]]:
        if rows and (self._reads_are_stale or self._is_too_old):
            raise NeedsLock
        return super().fetch_later(query, rows)

    def apply_in(self, tx: Tx) -> None:
        """Makes the deferred writes in a transaction that has the write lock, unless they are out of date."""
        if tx.change_count != self.change_count or self._is_too_old:
            raise NeedsLock
        tx.run(_VERBATIM, self._deferred)
        tx.ready_lanes += self.ready_lanes
        tx.grown_feeds |= self.grown_feeds
        tx.after_commit += self.after_commit

    @property
    def _is_too_old(self) -> bool:
        return time.monotonic() > self._give_up_at


@contextmanager
def write_optimistically(database: Database) -> Iterator[Tx]:
    """The snapshot ends before the wait for the lock, because the lock's holder may be waiting for readers to end."""
    with ExitStack() as at_the_end:
        with database.read_to_write(OptimisticTx) as optimistic:
            # The steps may refer to the transaction, and reference cycles cause long collector pauses.
            at_the_end.callback(optimistic.after_commit.clear)
            if optimistic.change_count is None:
                raise NeedsLock
            yield optimistic
        with database.write() as tx:
            optimistic.apply_in(tx)
