"""Looking at a database without making or changing one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, select

from hookline.errors import SetupError
from hookline.ids import made_at
from hookline.store.database import Database, Tx
from hookline.store.migrate import VERSION_TABLE, revision
from hookline.store.schema import audit, deliveries
from hookline.store.sqlite import BUSY_TIMEOUT, Sqlite


def file_of(database: Database) -> Path | None:
    return database.backend.path if isinstance(database.backend, Sqlite) else None


def location(database: Database) -> str:
    """For messages, so without a password."""
    url = database.backend.engine.url
    return str(file_of(database) or f"the PostgreSQL database {url.database or url.username}")


def schema_of(database: Database) -> str | None:
    """None if Hookline has not been set up there."""
    if (path := file_of(database)) and not _has_tables(path):
        return None
    with database.read() as tx:
        return revision(tx)


def require_schema(database: Database) -> None:
    if schema_of(database) is None:
        raise SetupError(
            f"there is no Hookline database at {location(database)}; check --database-url or HOOKLINE_DATABASE_URL, "
            "name a server with --url, or make one here with `hookline migrate`"
        )


def plain_connection(path: Path) -> sqlite3.Connection:
    """Hookline's own connections would create a missing file, and put someone else's into WAL mode."""
    return sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, timeout=BUSY_TIMEOUT, isolation_level=None)


def _has_tables(path: Path) -> bool:
    try:
        if not path.exists():
            return False
        with closing(plain_connection(path)) as driver:
            return bool(driver.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [VERSION_TABLE]).fetchone())
    except (sqlite3.Error, OSError) as error:
        raise SetupError(f"{path} cannot be read ({error}); check the path and its permissions") from None


def latest_record_at(tx: Tx) -> int | None:
    ids = [tx.scalar(select(func.max(table.c.id))) for table in (deliveries, audit)]
    return max(map(made_at, filter(None, ids)), default=None)
