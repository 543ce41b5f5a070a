"""`hookline migrate`, `backup`, `compact`, `rekey` and `doctor`. They work on the database, never through a server."""

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Exit, Option, prompt

from hookline.cli.options import grouped
from hookline.cli.output import AsJson, note, print_json, progress_bar, progress_steps, reading, report, state, table
from hookline.cli.target import Installation, variable
from hookline.domain.text import counted


@grouped
def migrate(
    installation: Installation,
    finish: Annotated[
        bool, Option("--finish", help="Also remove what only the older version needs, and shut that version out.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Create the schema, or add what this version needs. The version before it goes on working."""
    from hookline.store.engine.database import Database
    from hookline.store.engine.inspection import location
    from hookline.store.schema import migrate as schema
    from hookline.store.schema import revisions, upgrade

    with closing(Database(installation.settings().database_url)) as database, progress_bar("Migrating"):
        changed, latest = schema.migrate(database, finish=finish), revisions.REVISIONS[-1]
        with database.read() as tx:
            begun = upgrade.unfinished(tx)
    sentence = f"Brought {location(database)} to" if changed else f"Nothing to do: {location(database)} has"
    report(as_json, {"schema": latest, "changed": changed, "finished": not begun}, f"{sentence} schema {latest}.")
    if begun:
        note(f"Note that {begun.in_words}.")


@grouped
def backup(
    file: Annotated[Path, Argument(help="Where to put the copy.")],
    installation: Installation,
    force: Annotated[bool, Option("--force", help="Replace that file if it exists.")] = False,
    as_json: AsJson = False,
) -> None:
    """Copy a SQLite database while it is in use."""
    from hookline.crypto import key_file
    from hookline.store.engine.database import Database
    from hookline.store.installation.backup import back_up

    settings = installation.settings()
    with closing(Database(settings.database_url)) as database, progress_bar("Copying") as advance:
        back_up(database, file, overwrite=force, progress=advance)
    size, key = file.stat().st_size, None if settings.secret_key else str(key_file.of(database))
    report(as_json, {"path": str(file), "bytes": size, "keyFile": key}, f"Wrote {file} ({size:,} bytes).")
    needed = f"the key file {key}" if key else "HOOKLINE_SECRET_KEY"
    note(f"Its secrets cannot be read without {needed}, which is not in the copy. Keep that safe too, apart from it.")


@grouped
def compact(installation: Installation, as_json: AsJson = False) -> None:
    """Shrink a SQLite database. No trace of erased data is left, and writers wait meanwhile."""
    from hookline.store.engine.database import Database
    from hookline.store.engine.inspection import require_schema
    from hookline.store.upkeep import compaction

    with closing(Database(installation.settings().database_url)) as database, progress_bar("Compacting"):
        require_schema(database)
        path = compaction.compact(database)
    size = path.stat().st_size
    report(as_json, {"path": str(path), "bytes": size}, f"Rewrote {path} ({size:,} bytes).")


@grouped
def rekey(
    installation: Installation,
    new_key_file: Annotated[
        Path | None, Option(help="Read the new key from this file; - reads stdin. Or HOOKLINE_NEW_SECRET_KEY.")
    ] = None,
    data: Annotated[
        bool, Option("--data", help="Replace the data key too, so that a leaked backup and key open no later secret.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Change the key that encrypts secrets at rest, with no stop. A key that lives in the key file is made for you."""
    from hookline.crypto import data_key, key_file
    from hookline.operations.installation.rekey import change_secret_key, replace_data_key
    from hookline.store.engine.database import Database
    from hookline.store.engine.inspection import require_schema

    settings = installation.settings()
    given, path, resealed = settings.secret_keys, None, None
    with closing(Database(settings.database_url)) as database:
        require_schema(database)
        data_key.check_secret_key(database, given)  # before anyone is asked to type
        new = _given_key(new_key_file)
        if new is None and not given:
            new = key_file.new_secret_key()
        elif new is None and (settings.old_secret_key or not data):
            new = settings.secret_key if settings.old_secret_key else _ask_for_key()
        if new is not None:
            path = change_secret_key(database, given, new)
            _explain_new_key(path, given, new)
        if data:
            with progress_steps("Encrypting") as progress:
                resealed = replace_data_key(database, [new] if new else given, progress)
    said = [f"The new key is in {path}." if path else "The key is changed."] if new else []
    if resealed is not None:
        said.append(f"The data key is replaced, and {counted(resealed, 'secret')} encrypted anew.")
    report(as_json, {"keyFile": path and str(path), "resealed": resealed}, " ".join(said))
    if not new:
        note("The secret key is unchanged, and opens the new data key. If it has leaked, change it and run this again.")


def _explain_new_key(path: Path | None, given: list[str], new: str) -> None:
    from hookline.crypto import key_file

    if new in given[:1]:
        note("No process needs HOOKLINE_OLD_SECRET_KEY any longer, so remove it.")
    elif given:
        note("Set HOOKLINE_SECRET_KEY to the new key on every node. Running processes need it at their next start.")
    kept = f" It is the first line of {key_file.retired(path)}." if path else ""
    note(f"Earlier backups still need the old key, so make a new one.{kept}")


def _given_key(file: Path | None) -> str | None:
    from hookline.cli.files import decoded, read_bytes

    with reading("--new-key-file"):
        return variable("NEW_SECRET_KEY") if file is None else decoded(read_bytes(file)).strip()


def _ask_for_key() -> str:
    """The key is never generated here: if the operator failed to store it, every secret would be lost."""
    if not sys.stdin.isatty():
        raise BadParameter("give the new key in HOOKLINE_NEW_SECRET_KEY, or with --new-key-file")
    return str(prompt("New key", hide_input=True, confirmation_prompt=True, err=True)).strip()


@grouped
def doctor(installation: Installation, as_json: AsJson = False) -> None:
    """Check the installation.

    It checks the settings, database, key, clock, queue, processes and mail. Changes nothing; exits 1 on a failure.
    """
    from hookline.operations.installation.doctor import examine

    with progress_bar("Checking"):
        findings = list(examine(installation.settings, os.environ))
    failed = any(each.status == "failed" for each in findings)
    if as_json:
        print_json({"ok": not failed, "checks": findings})
    else:
        table(["", "", ""], [(state(each.status), each.check, each.detail) for each in findings])
    raise Exit(int(failed))
