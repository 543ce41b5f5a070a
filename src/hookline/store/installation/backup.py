"""A copy of a live SQLite database."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from hookline.errors import Conflict, HooklineError, SetupError
from hookline.store.engine.database import Database
from hookline.store.engine.inspection import file_of, plain_connection, require_schema
from hookline.store.installation.files import placed, remove_partial

_PAGES_A_STEP = 4096


def back_up(
    database: Database,
    target: Path,
    *,
    overwrite: bool,
    progress: Callable[[int, int], None],
    step: int = _PAGES_A_STEP,
) -> None:
    """Copies one snapshot without blocking writers. The copy appears at `target` once it is checked and on disk."""
    if not (source := file_of(database)):
        raise SetupError("this command is for SQLite; back PostgreSQL up with pg_dump")
    require_schema(database, may_be_older=True)  # a backup comes before an upgrade
    try:
        check_target(source, target, overwrite)
        remove_partial(target)
        with (
            placed(target, os.replace, needs_name=True) as draft,
            closing(plain_connection(source)) as live,
            closing(sqlite3.connect(draft)) as copy,
        ):
            # Without a snapshot held throughout, each write by the server would start the copy again.
            live.execute("BEGIN")
            live.execute("SELECT count(*) FROM sqlite_master").fetchall()
            live.backup(copy, pages=step, progress=lambda _, left, pages: progress(pages - left, pages))
            live.execute("COMMIT")
            if (verdict := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise HooklineError(f"{source} is damaged ({verdict}), so no copy was kept; restore an earlier one")
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise HooklineError(f"{target} could not be written ({cause}); check the folder and its free space") from None


def check_target(source: Path | None, target: Path, overwrite: bool) -> None:
    """Refuses a file that must not be replaced. `source` is the live database's file, if it has one."""
    own = {
        Path(f"{source}{suffix}").resolve() for suffix in ("", "-wal", "-shm", "-lock", ".key", ".key.old") if source
    }
    if target.resolve() in own:
        raise Conflict(f"{target} is part of the live database; name another file")
    if target.is_dir():
        raise Conflict(f"{target} is a folder; name a file in it")
    if Path(f"{target}-wal").exists():  # SQLite would replay that log into the copy
        raise Conflict(f"{target}-wal shows that a database of that name is in use; name another file")
    if target.exists() and not overwrite:
        raise Conflict(f"{target} exists; name another file, or add --force")
