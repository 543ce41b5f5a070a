"""Access to the application's own database. Hookline changes no setting there, and holds locks only briefly."""

import re
import threading

from hookline.appdb.common import ApplicationDatabase, TimeLimit
from hookline.errors import SetupError
from hookline.store.url import parse_database_url

_SCHEME = re.compile(r"sqlite(\+\w+)?:///.|postgres(ql)?(\+\w+)?://", re.IGNORECASE)


def open_application(url: str, *, timeout: float = 60, stopping: threading.Event | None = None) -> ApplicationDatabase:
    """The result connects when it is first used, and again after each failure.

    A statement raises `ApplicationError` after `timeout` seconds without an answer, or as soon as `stopping` is set.
    """
    limit = TimeLimit(timeout, stopping or threading.Event())
    if not _SCHEME.match(url.strip()) or ":memory:" in url:
        raise SetupError("give the database as sqlite:///path/to/file.db or postgresql://user@host/database")
    parsed = parse_database_url(url)
    if parsed.drivername == "sqlite":
        from hookline.appdb.sqlite import Sqlite

        return Sqlite(parsed, limit)
    try:
        from hookline.appdb.postgres import Postgres
    except ImportError:
        raise SetupError("PostgreSQL's driver is missing; install Hookline with the extra [postgres]") from None
    return Postgres(parsed, limit)
