"""An optimistic write transaction, for a database that has one writer at a time.

It does its reading and computing on a snapshot, while others write, and holds its own writes back. It takes the write
lock only to apply them. That is valid if nothing but publishes has committed since the snapshot: they only add rows,
and on PostgreSQL they run beside a round too. Otherwise it raises `NeedsLock` and has written nothing, and the caller
repeats the work in an ordinary transaction.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

from hookline.store.engine.database import Database, Tx
from hookline.store.engine.statements import Query, Statement, T

_LONGEST_SECONDS = 0.25  # what was decided by the clock, such as a lease's end, must still be about right


class NeedsLock(Exception):
    """The work must be done again, with the write lock from the start."""


class _Held(Statement):
    """A statement with its rows, which are encoded before the lock is taken."""

    def __init__(self, statement: Statement, rows: Sequence[object]) -> None:
        self._parts = list(statement.for_sqlite(rows))

    def for_sqlite(self, rows: Sequence[object]) -> Iterator[tuple[str, Sequence[object]]]:
        return iter(self._parts)


class OptimisticTx(Tx):
    """A read could not see the writes that are held, so none may follow them. Nor may it use SQLAlchemy."""

    is_optimistic = True

    def __init__(self, snapshot: Tx) -> None:
        vars(self).update(vars(snapshot))
        self.held: list[_Held] = []
        self._may_read = True

    @property
    def connection(self) -> NoReturn:
        raise NeedsLock

    def run(self, statement: Statement, rows: Sequence[object]) -> None:
        self._may_read &= not rows
        self.run_unread(statement, rows)

    def run_unread(self, statement: Statement, rows: Sequence[object]) -> None:
        if rows:
            self.held.append(_Held(statement, rows))

    def returning_later(self, statement: Statement, rows: Sequence[object]) -> Callable[[], list[tuple[Any, ...]]]:
        if rows:
            raise NeedsLock
        return list

    def fetch_later(self, query: Query[T], rows: Sequence[object]) -> Callable[[], list[T]]:
        if rows and not self._may_read:
            raise NeedsLock
        return super().fetch_later(query, rows)


@contextmanager
def write_optimistically(database: Database) -> Iterator[Tx]:
    give_up_at = time.monotonic() + _LONGEST_SECONDS
    with database.read(fenced=True) as snapshot:
        if snapshot.change_count is None:
            raise NeedsLock
        yield (optimistic := OptimisticTx(snapshot))
    with database.write() as tx:
        if tx.change_count != snapshot.change_count or time.monotonic() > give_up_at:
            raise NeedsLock
        for each in optimistic.held:
            tx.run(each, [()])
        tx.ready_lanes += optimistic.ready_lanes
        tx.after_commit += optimistic.after_commit
        optimistic.after_commit.clear()  # the steps may refer to it, and reference cycles cause long collector pauses
