"""Moves one workspace between installations, through a file."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hookline.core import Core
from hookline.crypto.vault import Vault
from hookline.domain.access import OPERATOR_WORKSPACE
from hookline.domain.text import check_workspace
from hookline.domain.time import as_typed
from hookline.errors import Conflict, HooklineError, Invalid, NotFound, SetupError
from hookline.operations.common import existing_workspace, require_free_names, workspace_id_of
from hookline.operations.installation.moves import (
    OPERATOR,
    HeldSource,
    Moved,
    ReportProgress,
    activate,
    check_written,
    checksums_of,
    counted,
    explaining_the_hold,
    resealed,
    summary,
)
from hookline.settings import Settings
from hookline.store.access import answers, audit
from hookline.store.engine import locks
from hookline.store.engine.database import Database, Tx
from hookline.store.engine.inspection import file_of
from hookline.store.installation import export_file, transfer
from hookline.store.installation.backup import check_target
from hookline.store.installation.export_file import Manifest, Reader
from hookline.store.installation.files import placed, remove_partial
from hookline.store.installation.transfer import Batch, Checksums
from hookline.store.ledger import usage
from hookline.store.schema import tables
from hookline.store.schema.migrate import migrate
from hookline.store.schema.revisions import REVISIONS
from hookline.store.schema.upgrade import require_finished
from hookline.store.workspaces import workspaces


def export_workspace(
    core: Core, workspace: str, path: Path, progress: ReportProgress, *, overwrite: bool = False
) -> Moved:
    """The file appears once it has been read back whole and is on disk. The workspace stays held."""
    export_key = _export_key(core.settings)
    workspace = workspace_id_of(core, workspace)
    _require_exportable(core, workspace)
    try:
        check_target(file_of(core.database), path, overwrite)
        remove_partial(path)
        with placed(path, os.replace) as draft:
            held_source = HeldSource(core, workspace, "exported", progress)
            with explaining_the_hold(f"hookline workspaces release {workspace}"):
                written = _write_file(core, held_source, workspace, draft, path, progress)
                with export_file.opened(draft, export_key) as reader:
                    written.require_equal(checksums_of(reader.batches(), reader.manifest.rows, progress))
                held_source.require_still_held()
    except OSError as error:
        raise _not_written(path, error) from None
    return summary(workspace, written, held=held_source.held_before)


@contextmanager
def checked_export(settings: Settings, path: Path, progress: ReportProgress) -> Iterator[Reader]:
    """Reads the whole file first, so that one that cannot be imported is refused before a database is touched."""
    with export_file.opened(path, _export_key(settings)) as reader:
        if reader.manifest.schema not in REVISIONS:
            raise Invalid(
                f"{path} has schema {reader.manifest.schema}, from a later Hookline; this one knows up to "
                f"{REVISIONS[-1]}. Upgrade this installation first"
            )
        checksums_of(reader.batches(), reader.manifest.rows, progress)
        yield reader


def import_workspace(core: Core, reader: Reader, progress: ReportProgress) -> Moved:
    """One transaction, so the running installation sees all of the workspace or none of it, also after a crash."""
    manifest, workspace, written = reader.manifest, reader.manifest.workspace, Checksums()
    with _up_to_date(reader, progress) as (total, batches), core.database.write() as tx:
        transfer.allow_long_transaction(tx)
        require_finished(tx, "an import")
        if not locks.try_exclusive(tx, [f"import/{workspace}"]):
            raise Conflict(f"workspace {workspace} is being imported already; let that import finish")
        answers.forget_all(tx, workspace)  # a request that names a missing workspace stores its answer all the same
        if transfer.table_in_use(tx, workspace):
            raise Conflict(
                f"workspace {workspace} exists here already, and an import needs it to be empty; "
                f"to replace it, run `hookline workspaces delete {workspace}` first"
            )
        audit.record(tx, OPERATOR, "workspace.imported", workspace)
        batches = resealed(batches, Vault(manifest.data_key), core.vault)
        for batch in counted(batches, written, "Importing", total, progress):
            _require_free_names(core, tx, workspace, batch)
            transfer.write(tx, batch)
        check_written(tx, workspace, written, progress)
        _keep_retention(core, tx, manifest)
        usage.forget_summary(tx)
        return summary(workspace, written, held=activate(tx, workspace))


def _keep_retention(core: Core, tx: Tx, manifest: Manifest) -> None:
    """A workspace that followed a longer retention than this installation's gets that as its own."""
    workspace, kept_for = manifest.workspace, manifest.retention_ms
    if kept_for > core.settings.retention and existing_workspace(tx, workspace).retention_ms is None:
        workspaces.change(tx, workspace, retention=as_typed(kept_for), retention_ms=kept_for)


def _require_free_names(core: Core, tx: Tx, workspace: str, batch: Batch) -> None:
    """Neither the workspace's id nor its alias may name another workspace here."""
    if batch.table == tables.workspaces.name:
        names = workspace, batch.rows[0][batch.columns.index("alias")] or workspace
        require_free_names(core, tx, dict.fromkeys(names, workspace), "alias")


def _export_key(settings: Settings) -> str:
    if not settings.export_key:
        raise SetupError(
            "set HOOKLINE_EXPORT_KEY to the same value for the export and the import; "
            "make one with `openssl rand -base64 32`"
        )
    return settings.export_key


def _require_exportable(core: Core, workspace: str) -> None:
    if check_workspace(workspace) == OPERATOR_WORKSPACE:
        raise Invalid(f"{workspace} belongs to the installation, and moves only with `hookline copy`")
    with core.database.read() as tx:
        row = workspaces.get(tx, workspace)
    if row is None or row.being_deleted:
        raise NotFound(f"there is no workspace {workspace}; `hookline workspaces list` has their ids")


def _write_file(
    core: Core, held_source: HeldSource, workspace: str, draft: Path, path: Path, progress: ReportProgress
) -> Checksums:
    data_key, written = os.urandom(32), Checksums()
    with held_source.snapshot() as (total, batches):
        manifest = Manifest(
            workspace=workspace,
            schema=REVISIONS[-1],
            exported_at=core.clock(),
            rows=total,
            data_key=data_key,
            retention_ms=core.settings.retention,
        )
        batches = counted(resealed(batches, core.vault, Vault(data_key)), written, "Exporting", total, progress)
        try:
            with draft.open("wb") as file:
                export_file.write(file, _export_key(core.settings), manifest, batches)
        except OSError as error:
            raise _not_written(path, error) from None
    return written


def _not_written(path: Path, error: OSError) -> HooklineError:
    return HooklineError(f"no file can be written in {path.parent} ({error.strerror}); check it and its free space")


@contextmanager
def _up_to_date(reader: Reader, progress: ReportProgress) -> Iterator[tuple[int, Iterable[Batch]]]:
    """The number of rows, and the rows in today's schema. Older ones are migrated in a temporary SQLite database."""
    manifest = reader.manifest
    if manifest.schema == REVISIONS[-1]:
        yield manifest.rows, reader.batches()
        return
    with (
        tempfile.TemporaryDirectory(prefix="hookline-import-") as folder,
        closing(Database(f"sqlite:///{folder}/upgrade.db")) as scratch,
    ):
        migrate(scratch, up_to=manifest.schema)
        with scratch.read() as tx:
            old_tables = transfer.tables_as_stored(tx)
        for batch in counted(reader.batches(), Checksums(), "Upgrading", manifest.rows, progress):
            with scratch.write() as tx:
                transfer.write(tx, batch, old_tables)
        migrate(scratch, finish=True)
        with scratch.read() as tx, closing(transfer.read(tx, manifest.workspace)) as batches:
            yield transfer.count(tx, manifest.workspace), batches
