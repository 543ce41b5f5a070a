"""Creating or updating many webhooks by their external ids: every row is checked, and only then is any saved."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import UNSET, Struct

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.labels import check_external_id
from hookline.domain.urls import Target, parse_url
from hookline.errors import HooklineError, Invalid
from hookline.models.webhook_import import ImportAction, ImportedRow, ImportResult, ImportRow, WebhookImport
from hookline.models.webhooks import WebhookSecrets
from hookline.network.batch_resolver import BatchResolver
from hookline.operations.common import lock_workspace, needs
from hookline.operations.external_ids import put_webhook
from hookline.operations.repair import require_lost_settings, salvage
from hookline.operations.webhook_config import apply_options, blank_webhook
from hookline.operations.webhooks import (
    add_webhook,
    apply_change,
    check_destination_change,
    locked_webhook,
    too_many_webhooks,
)
from hookline.store import webhooks
from hookline.store.database import DbRow, Tx

_ROWS_PER_COMMIT = 100  # publishers wait for a commit to end, so it has to be short


class _CheckedRow(Struct, kw_only=True):
    caller: Caller  # in the row's workspace
    external_id: str
    given: ImportRow
    webhook: WebhookSecrets  # as it will be stored
    action: ImportAction


@needs("webhooks:manage")
def import_webhooks(core: Core, caller: Caller, batch: WebhookImport) -> ImportResult:
    """Create or update many webhooks

    Each row is a create body with an `externalId`, and is applied as the `PUT` of that id would apply it. All rows are
    checked first: if one is refused, the answer is its error and nothing is saved. A dry run reports every refused row
    instead. Rows are committed in chunks, so repeat the call after a failure; twice is harmless.
    """
    checker = _Checker(core, caller, batch.webhooks)
    checked, rows = [], []
    for at, given in enumerate(batch.webhooks):
        try:
            checked.append(row := checker.check(given))
            rows.append(ImportedRow(action=row.action, workspace=row.caller.workspace))
        except HooklineError as error:
            if error.status >= 500:
                raise
            if not batch.dry_run:
                raise error.within(f"webhooks[{at}]") from None
            rows.append(ImportedRow(action="refused", problem=error.detail))
    if not batch.dry_run:
        # In this order, a transaction locks its workspaces in the same order as a batch of events does.
        changing = sorted((row for row in checked if row.action != "unchanged"), key=lambda row: row.caller.workspace)
        for start in range(0, len(changing), _ROWS_PER_COMMIT):
            _save(core, changing[start : start + _ROWS_PER_COMMIT])
    return ImportResult(rows=rows, room=checker.room)


class _Checker:
    """Checks the rows of one batch in order, each against what is stored and against the rows before it."""

    def __init__(self, core: Core, caller: Caller, rows: Sequence[ImportRow]) -> None:
        self.room: dict[str, int] = {}
        self._core, self._caller = core, caller
        self._resolver = BatchResolver(core.resolver, _targets(rows))
        self._created: Counter[str] = Counter()
        self._seen: set[tuple[str, str]] = set()

    def check(self, given: ImportRow) -> _CheckedRow:
        core, caller = self._core, self._caller.within(given.workspace)
        workspace, external_id = caller.workspace, check_external_id(getattr(given, "external_id", None) or "")
        if (workspace, external_id) in self._seen:
            raise Invalid("an earlier row of this workspace has it too; give each its own", field="externalId")
        self._seen.add((workspace, external_id))
        with core.database.read() as tx:
            stored = webhooks.by_external_ids(tx, workspace, [external_id]).get(external_id)
            if workspace not in self.room:
                self.room[workspace] = max(0, core.settings.max_webhooks - webhooks.count(tx, workspace))

        old = salvage(core, stored) if stored else blank_webhook(core.settings, given)
        new = apply_options(core.settings, caller, old, given)
        check_destination_change(core, caller, stored.id if stored else None, old, new, self._resolver)
        action: ImportAction = "created"
        if stored:
            require_lost_settings(stored, given, new)
            action = (
                "unchanged"
                if new == old and given.held in (UNSET, stored.held) and not _switches(given, stored)
                else "updated"
            )
        elif self._created[workspace] >= self.room[workspace]:
            raise too_many_webhooks(core)
        else:
            self._created[workspace] += 1
        return _CheckedRow(caller=caller, external_id=external_id, given=given, webhook=new, action=action)


def _targets(rows: Sequence[ImportRow]) -> Iterator[Target]:
    for row in rows:
        with suppress(Invalid):  # the row's own check reports it
            yield parse_url(row.url, allow_amqp=True)


def _switches(given: ImportRow, stored: DbRow) -> bool:
    """Whether the row turns its webhook off or on."""
    return given.disabled not in (UNSET, stored.off_reason is not None)


def _save(core: Core, rows: Sequence[_CheckedRow]) -> None:
    singly = []
    with core.database.write() as tx:
        for workspace in dict.fromkeys(row.caller.workspace for row in rows):
            singly += _save_in_workspace(core, tx, [row for row in rows if row.caller.workspace == workspace])
    for row in singly:
        put_webhook(core, row.caller, row.external_id, row.given)


def _save_in_workspace(core: Core, tx: Tx, rows: Sequence[_CheckedRow]) -> list[_CheckedRow]:
    """Returns the rows that need transactions of their own.

    Those are rows that turn a webhook off or on, which may have to end a long backlog, and rows whose webhook another
    caller has created or deleted since the check.
    """
    caller, singly = rows[0].caller, []
    workspace = lock_workspace(core, tx, caller.workspace)
    existing = webhooks.by_external_ids(tx, workspace.id, [row.external_id for row in rows])
    room = core.settings.max_webhooks - webhooks.count(tx, workspace.id)
    for row in rows:
        stored = existing.get(row.external_id)
        if row.action == "created" and not stored and room > 0:
            add_webhook(core, tx, caller, workspace, row.webhook, row.given)
            room -= 1
        elif row.action == "updated" and stored and not _switches(row.given, stored):
            apply_change(core, tx, caller, workspace, locked_webhook(tx, caller, stored.id), row.given)
        else:
            singly.append(row)
    return singly
