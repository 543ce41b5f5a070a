"""Creating or updating many webhooks by their external ids: every row is checked, and only then is any saved."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from msgspec import UNSET, Struct
from msgspec.structs import replace

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.labels import check_external_id
from hookline.domain.request.urls import Target, parse_url
from hookline.errors import HooklineError, Invalid, RateLimited
from hookline.models.webhooks.config import WebhookSecrets
from hookline.models.webhooks.queues import PORTS
from hookline.models.webhooks.webhook_import import (
    ImportAction,
    ImportedRow,
    ImportRow,
    WebhookImport,
    WebhookImportResult,
)
from hookline.network.batch_resolver import BatchResolver
from hookline.operations.common import being_erased, lock_workspaces, needs, with_workspace_ids
from hookline.operations.webhooks.customer_fields import check_switches
from hookline.operations.webhooks.destination_check import check_destination_in
from hookline.operations.webhooks.external_ids import put_webhook
from hookline.operations.webhooks.repair import require_lost_settings, salvage
from hookline.operations.webhooks.webhooks import (
    add_webhook,
    apply_change,
    checked_webhook,
    locked_webhook,
    room_for_webhooks,
    too_many_webhooks,
)
from hookline.store.access import tokens
from hookline.store.engine.database import DbRow
from hookline.store.webhooks import webhooks
from hookline.store.workspaces import workspaces

_ROWS_PER_COMMIT = 100  # publishers wait for a commit to end, so it has to be short


class _CheckedRow(Struct, kw_only=True):
    caller: Caller  # in the row's workspace
    key: tuple[str, str]  # the workspace and the external id
    given: ImportRow
    webhook: WebhookSecrets  # as it will be stored
    action: ImportAction


@needs("webhooks:manage")
def import_webhooks(core: Core, caller: Caller, batch: WebhookImport) -> WebhookImportResult:
    """Create or update many webhooks

    Each row is a create body with an `externalId`, and is applied as the `PUT` of that id would apply it. All rows are
    checked first: if one is refused, the answer is its error and nothing is saved. A dry run reports every refused row
    instead. Rows are committed in chunks, so repeat the call after a failure; twice is harmless.
    """
    batch = replace(batch, webhooks=with_workspace_ids(core, batch.webhooks))
    checker = _Checker(core, caller, batch.webhooks)
    checked, rows = [], []
    for at, given in enumerate(batch.webhooks):
        try:
            checked.append(row := checker.check(given))
            rows.append(ImportedRow(action=row.action, workspace=row.caller.workspace))
        except HooklineError as error:
            if error.status >= 500 or isinstance(error, RateLimited):  # the row is not at fault
                raise
            if not batch.dry_run:
                raise error.within(f"webhooks[{at}]") from None
            rows.append(ImportedRow(action="refused", problem=error.detail))
    if not batch.dry_run:
        changing = [row for row in checked if row.action != "unchanged"]
        for start in range(0, len(changing), _ROWS_PER_COMMIT):
            _save(core, changing[start : start + _ROWS_PER_COMMIT])
    return WebhookImportResult(rows=rows, room=checker.room)


class _Checker:
    """Checks the rows of one batch in order, each against what is stored and against the rows before it."""

    def __init__(self, core: Core, caller: Caller, rows: Sequence[ImportRow]) -> None:
        self._core, self._caller = core, caller
        self._resolver = BatchResolver(core.resolver, _targets(rows))
        self._created: Counter[str] = Counter()
        self._seen: set[tuple[str, str]] = set()
        keys = []
        for row in rows:
            with suppress(HooklineError):  # the row's own check reports it
                keys.append(self._key(row))
        names = {workspace for workspace, _ in keys}
        with core.database.read() as tx:
            self.room = room_for_webhooks(core, tx, names)
            self._workspaces = workspaces.by_ids(tx, names)
            self._stored = {key: webhooks.get(tx, each) for key, each in webhooks.ids_by_external_id(tx, keys).items()}

    def _key(self, given: ImportRow) -> tuple[str, str]:
        workspace = self._caller.within(given.workspace).workspace
        return workspace, check_external_id(getattr(given, "external_id", None) or "")

    def check(self, given: ImportRow) -> _CheckedRow:
        workspace, _ = key = self._key(given)
        if key in self._seen:
            raise Invalid("an earlier row of this workspace has it too; give each its own", field="externalId")
        self._seen.add(key)

        core, caller, stored = self._core, self._caller.within(workspace), self._stored.get(key)
        caller.require_capability("edit")
        old = salvage(core, stored) if stored else None
        destination_check = partial(check_destination_in, core, self._workspaces.get(workspace), self._resolver)
        new = checked_webhook(core, caller, old, given, destination_check)
        action: ImportAction = "created"
        if stored:
            check_switches(core.settings, caller, stored, given)
            require_lost_settings(stored, given, new)
            takes_over = given.held is True and not (caller.confined or stored.held_by_operator)
            keeps_hold = given.held in (UNSET, stored.held) and not takes_over
            is_same = new == old and keeps_hold and not _switches(given, stored)
            action = "unchanged" if is_same else "updated"
        elif self._created[workspace] >= self.room[workspace]:
            raise too_many_webhooks(core)
        else:
            self._created[workspace] += 1
        return _CheckedRow(caller=caller, key=key, given=given, webhook=new, action=action)


def _targets(rows: Sequence[ImportRow]) -> Iterator[Target]:
    for row in rows:
        with suppress(Invalid):  # the row's own check reports it
            yield parse_url(row.url, ports=PORTS)


def _switches(given: ImportRow, stored: DbRow) -> bool:
    """Whether the row turns its webhook off or on."""
    return given.disabled not in (UNSET, stored.off_reason is not None)


def _save(core: Core, rows: Sequence[_CheckedRow]) -> None:
    """Most rows share one transaction.

    A row gets its own if it turns a webhook off or on, which may have to end a long backlog, or if another caller has
    changed its workspace since the check.
    """
    singly, names = [], {row.caller.workspace for row in rows}
    with core.database.write() as tx:
        lock_workspaces(core, tx, dict.fromkeys(names, 0))
        for caller in {row.caller for row in rows}:
            tokens.require_live(tx, caller)
        locked, room = workspaces.by_ids(tx, names), room_for_webhooks(core, tx, names)
        ids = webhooks.ids_by_external_id(tx, [row.key for row in rows])
        for row in rows:
            workspace = locked[row.caller.workspace]
            if workspace.being_deleted:
                raise being_erased(workspace.id)
            stored = locked_webhook(tx, row.caller, ids[row.key]) if row.key in ids else None
            if row.action == "created" and not stored and room[workspace.id] > 0:
                add_webhook(core, tx, row.caller, workspace, row.webhook, row.given)
                room[workspace.id] -= 1
            elif row.action == "updated" and stored and not _switches(row.given, stored):
                apply_change(core, tx, row.caller, workspace, stored, row.given)
            else:
                singly.append(row)
    for row in singly:
        _, external_id = row.key
        put_webhook(core, row.caller, external_id, row.given)
