"""What differs between the two databases."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from threading import Event
from typing import Any, Protocol

from sqlalchemy import Engine, PoolProxiedConnection, Table

from hookline.store.engine.statements import Query, Statement, T

SCHEMA_CHANGED = (
    "Hookline's tables are not as this version expects. If a later version has migrated them, upgrade this one; "
    "otherwise undo the change, or restore a backup"
)
DRIVER_MISSING = "PostgreSQL's driver is missing; install Hookline with the extra [postgres]"
DAMAGED = "the database is damaged; restore a backup"


class Topic(IntEnum):
    """What a notification is about. Processes of different versions exchange these numbers."""

    LANES = 1  # these lanes have work that can start
    FEED = 2  # these workspaces have new events


class Session(Protocol):
    """An open transaction."""

    # A number that moves with each commit that `is_change`, as it was before this began. None if it is unknown.
    change_count: int | None

    def run(self, statement: Statement, rows: Sequence[object]) -> None:
        """May return before the statement has run. Its error then comes from a later call."""

    def returning_later(self, statement: Statement, rows: Sequence[object]) -> Callable[[], list[tuple[Any, ...]]]:
        """Returns a function that waits for the statement's rows."""

    def fetch_later(self, query: Query[T], rows: Sequence[object]) -> Callable[[], list[T]]: ...

    def opening_row(self, sql: str) -> tuple[Any, ...]:
        """The row of the `opening` query that `Backend.begin` was given. Call it before any other statement."""

    def wait(self) -> object:
        """Waits until every statement has run, so that the connection is free for other use."""

    def allow_long_statements(self) -> None:
        """Lets this transaction and its statements take any time, for as long as the database is working on them."""

    def commit(self, notifications: Mapping[Topic, bytes], *, is_change: bool) -> None:
        """Then tells other processes, if it can. They poll as well."""

    def abandon(self) -> object:
        """Ends the session without a commit. The caller then rolls the connection back."""


class Backend(Protocol):
    name: str
    engine: Engine
    shares_sockets: bool  # whether a forked child that closed a connection would end its parent's session
    locks_rows: bool  # otherwise a writer has the whole database

    @property
    def notifies(self) -> bool:
        """Whether `listen` hears other processes."""

    def now(self) -> int: ...

    def is_outage(self, error: BaseException) -> bool:
        """Whether the same work may succeed later."""

    def cure_for(self, error: BaseException) -> str | None:
        """What the operator must do, for an error that waiting will not end."""

    def must_reconnect(self, driver: Any, error: BaseException) -> bool:
        """Whether the error shows that this connection, and so the idle ones too, lead to a lost or demoted server."""

    def begin(self, connection: PoolProxiedConnection, *, writing: bool, opening: str | None = None) -> Session:
        """The `opening` query costs no round trip of its own."""

    def is_being_written(self, connection: PoolProxiedConnection) -> bool:
        """Whether a new writer would have to wait for one that is at work, in any process."""

    def upsert(self, table: Table) -> Any:
        """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""

    def listen(self, topic: Topic, hear: Callable[[bytes], None], stop: Event) -> None:
        """Passes on the notifications of others, until `stop` is set. Returns at once if it cannot."""
