"""What differs between the two databases."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from threading import Event
from typing import Any, Protocol

from sqlalchemy import Engine, Table

from hookline.store.bulk import Query, Statement, T

Driver = Any  # the driver's own connection


class Backend(Protocol):
    name: str
    engine: Engine
    locks_rows: bool  # otherwise a writer has the whole database

    def now(self) -> int: ...

    def is_outage(self, error: BaseException) -> bool:
        """Whether the same work may succeed later."""

    def turn_to_write(self) -> AbstractContextManager[object]: ...

    def begin(self, driver: Driver, *, writing: bool) -> None: ...

    def run(self, driver: Driver, statement: Statement, rows: str) -> Any:
        """Gives the cursor."""

    def fetch(self, driver: Driver, query: Query[T], rows: str) -> list[T]: ...

    def upsert(self, table: Table) -> Any:
        """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""

    def notify(self, driver: Driver, message: str) -> None:
        """Tells other processes, if it can. They poll as well."""

    def listen(self, hear: Callable[[str], None], stop: Event) -> None:
        """Passes on what others `notify`, until `stop` is set. Returns at once if it cannot."""

    def forked(self) -> None: ...
