"""What differs between the two databases."""

from collections.abc import Callable
from threading import Event
from typing import Any, Protocol

from sqlalchemy import Engine, PoolProxiedConnection, Table

from hookline.store.bulk import Query, Statement, T


class Session(Protocol):
    """An open transaction. `rows` is JSON."""

    def run(self, statement: Statement, rows: bytes) -> None:
        """May return before the statement has run. Its error then comes from a later call."""

    def returning(self, statement: Statement, rows: bytes) -> list[tuple[Any, ...]]: ...

    def fetch(self, query: Query[T], rows: bytes) -> list[T]: ...

    def wait(self) -> object:
        """Until every statement has run, so that the connection is free for other use."""

    def commit(self) -> None: ...

    def abandon(self) -> object:
        """Ends the session without a commit. The caller then rolls the connection back."""

    def notify(self, message: bytes) -> None:
        """After the commit, tells other processes, if it can. They poll as well."""


class Backend(Protocol):
    name: str
    engine: Engine
    locks_rows: bool  # otherwise a writer has the whole database

    @property
    def notifies(self) -> bool:
        """Whether `listen` hears other processes."""

    def now(self) -> int: ...

    def is_outage(self, error: BaseException) -> bool:
        """Whether the same work may succeed later."""

    def begin(self, connection: PoolProxiedConnection, *, writing: bool) -> Session: ...

    def upsert(self, table: Table) -> Any:
        """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""

    def listen(self, hear: Callable[[str], None], stop: Event) -> None:
        """Passes on what others `notify`, until `stop` is set. Returns at once if it cannot."""
