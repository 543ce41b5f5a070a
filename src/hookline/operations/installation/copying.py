"""Copies the installation into an empty database of either kind.

The target is marked as unfinished before its first row is written, and nothing opens a database with that mark. The
mark names the run that set it. A later run replaces it and starts from the beginning, and the earlier one then stops.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from hookline.core import Core
from hookline.crypto import key_file
from hookline.crypto.data_key import check_secret_key, open_vault, secret_keys
from hookline.domain.access import EVERY_WORKSPACE
from hookline.errors import Conflict
from hookline.operations.installation.moves import (
    HeldSource,
    Moved,
    ReportProgress,
    activate,
    check_written,
    counted,
    explaining_the_hold,
    resealed,
    summary,
)
from hookline.store.engine import locks
from hookline.store.engine.database import Database, Tx
from hookline.store.engine.inspection import file_of, location
from hookline.store.installation import meta, processes, settings, transfer
from hookline.store.installation.moves import UNFINISHED_COPY
from hookline.store.installation.transfer import Checksums
from hookline.store.schema.migrate import migrate
from hookline.store.schema.upgrade import require_finished


def copy_installation(core: Core, target: Database, progress: ReportProgress) -> Moved:
    """A target that cannot be used is refused before the source is held."""
    given = core.settings.secret_keys
    if not key_file.of(target):  # the target has the source's key, unless both keep theirs in files
        given = list(secret_keys(core.database, given))
    run = _begin(core, target, given)
    # A target with no data key yet takes the source's, so that portal links which the admin token made stay valid.
    vault, written = open_vault(target, given, first_keys=core.vault.ring.keys), Checksums()

    held_source = HeldSource(core, EVERY_WORKSPACE, f"copied to {location(target)}", progress)
    with explaining_the_hold("hookline hold off"):
        with held_source.snapshot() as (total, batches):
            for batch in counted(resealed(batches, core.vault, vault), written, "Copying", total, progress):
                with _writing(target, run) as tx:
                    transfer.write(tx, batch)
        with target.read() as tx:
            transfer.allow_long_transaction(tx)
            check_written(tx, EVERY_WORKSPACE, written, progress)
        held_source.require_still_held()
        with _writing(target, run) as tx:
            meta.remove(tx, UNFINISHED_COPY)
            settings.raise_version(tx)  # for a process that has the target open, and no record there
            return summary(EVERY_WORKSPACE, written, held=activate(tx, EVERY_WORKSPACE))


def _begin(core: Core, target: Database, given: list[str]) -> str:
    """Leaves the target with the schema, the mark and no rows. Returns the mark's value."""
    if target.url == core.database.url or (file_of(target) and file_of(target) == file_of(core.database)):
        raise Conflict(f"{location(target)} is the source itself; give the URL of another, empty database")
    migrate(target, only_if_empty=True)
    with target.read() as tx:
        _require_empty(tx, target)
    check_secret_key(target, given)
    with target.write() as tx:
        transfer.allow_long_transaction(tx)
        locks.exclusive(tx, UNFINISHED_COPY)
        _require_empty(tx, target)  # again, since another run may have finished meanwhile
        meta.put(tx, UNFINISHED_COPY, run := secrets.token_hex(8))
        transfer.clear(tx)
    return run


def _require_empty(tx: Tx, target: Database) -> None:
    require_finished(tx, f"a copy into {location(target)}")
    if not meta.get(tx, UNFINISHED_COPY) and (table := transfer.table_in_use(tx, EVERY_WORKSPACE)):
        raise Conflict(
            f"{location(target)} is not empty: it has rows in {table}, from a finished copy or from being used. "
            "Copy into an empty database, or add one workspace to this one with `hookline workspaces import`"
        )
    if live := processes.live(tx):  # it would prune the arriving rows by the target's retention
        raise Conflict(
            f"{location(target)} is in use by {processes.described(live[0])}. Stop its processes until the copy is done"
        )


@contextmanager
def _writing(target: Database, run: str) -> Iterator[Tx]:
    with target.write() as tx:
        transfer.allow_long_transaction(tx)
        locks.exclusive(tx, UNFINISHED_COPY)
        if meta.get(tx, UNFINISHED_COPY) != run:
            raise Conflict(f"another `hookline copy` has taken over {location(target)}; let that one finish")
        yield tx
