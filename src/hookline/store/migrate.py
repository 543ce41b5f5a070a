"""Brings the schema up to date, safely when several processes start at once."""

from pathlib import Path

from sqlalchemy import inspect, text

from hookline.errors import SetupError
from hookline.store.database import Database, Tx
from hookline.version import __version__

VERSION_TABLE = "hookline_schema"
_FOLDER = Path(__file__).with_name("migrations")
REVISIONS = sorted(path.name.partition("_")[0] for path in _FOLDER.glob("versions/[0-9]*.py"))


def revision(tx: Tx) -> str | None:
    """None for an empty database."""
    if not inspect(tx.connection).has_table(VERSION_TABLE):
        return None
    found: str | None = tx.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if found is not None and found not in REVISIONS:
        raise SetupError(
            f"the database has schema {found}, from a later Hookline; this is {__version__}, which knows up to "
            f"{REVISIONS[-1]}. Upgrade Hookline, or restore a backup from before the upgrade"
        )
    return found


def migrate(database: Database) -> bool:
    """True if there was something to do."""
    with database.read() as tx:
        if revision(tx) == REVISIONS[-1]:
            return False

    from alembic import command  # slow to import, and seldom needed
    from alembic.config import Config

    with database.write() as tx:
        if tx.backend.locks_rows:
            tx.execute(text("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = '60s'"))
            tx.execute(text("SELECT pg_advisory_xact_lock(hashtext('hookline.migrate'))"))
        if revision(tx) == REVISIONS[-1]:
            return False
        config = Config(attributes={"connection": tx.connection})
        config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")
    return True
