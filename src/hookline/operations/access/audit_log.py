"""Reading the audit log. A customer sees what staff did in their workspace, but not who those people are."""

from collections.abc import Iterable
from typing import Any

from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE, PERSON, Caller
from hookline.domain.request.url_masks import mask_url
from hookline.domain.stored import decode_stored_or
from hookline.domain.text import check_text
from hookline.domain.time import instant
from hookline.models.changes import ValueChange
from hookline.models.common import Page, span
from hookline.models.ids import made_at
from hookline.models.reports import TokenLabel
from hookline.models.tenancy import AuditEntry, AuditFilter
from hookline.operations.common import id_cursor, needs
from hookline.operations.records import config_of
from hookline.store.access import audit, tokens
from hookline.store.engine.database import DbRow, Tx
from hookline.store.webhooks import webhooks


@needs("audit:read")
def list_audit_log(core: Core, caller: Caller, query: AuditFilter) -> Page[AuditEntry]:
    """List the audit log

    Every change by a person, a token or Hookline itself, newest first, and the reads of payloads by staff. What
    concerns the whole installation is in the workspace `_operator`.
    """
    workspace = caller.workspace_or_all(query.all_workspaces)
    actor = check_text(query.actor or "", "actor", 400).strip()
    action = check_text(query.action or "", "action", 100).strip().lower().rstrip(".*")
    actors = [kind + actor for kind in ("", "token:", "portal:", "operator:", PERSON)] if actor else []
    if caller.confined:
        actors = [each for each in actors if not each.startswith(PERSON)]
    period = span(query.since, query.until)
    with core.database.read() as tx:
        rows = audit.newest(tx, workspace, period, id_cursor(query), query.size + 1, actors=actors, action=action)
        return query.page(rows, lambda row: _entry(tx, caller, row), lambda row: (row.id,))


@needs("audit:read")
def token_labels(core: Core, caller: Caller, entries: Iterable[AuditEntry]) -> dict[str, TokenLabel]:
    """What the tokens and portal links that these entries name were called, from the entries of their creation.

    A token for every workspace is the operator's, so a customer is not told its name.
    """
    named = {(each.workspace, id_) for each in entries for id_ in (each.actor.partition(":")[2], each.target_id)}
    labels = {}
    with core.database.read() as tx:
        for workspace, token_id in named:
            logs = [caller.workspace] if caller.confined else [workspace, OPERATOR_WORKSPACE]
            if tokens.ID.fullmatch(token_id) and (row := audit.creation_of(tx, logs, token_id, made_at(token_id))):
                details = _details(row)
                if row.action != "operator.signed_in":
                    labels[token_id] = TokenLabel(name=details.get("name"), read_only=details.get("readOnly"))
    return labels


def _entry(tx: Tx, reader: Caller, row: DbRow) -> AuditEntry:
    details = _details(row)
    changes = {key: ValueChange(**each) for key, each in details.pop("changes", {}).items()}
    if (url := changes.get("url")) and _has_secret_url(tx, row.target_id):
        changes["url"] = ValueChange(*(each and _without_path(each) for each in (url.old, url.new)))
    return AuditEntry(
        id=row.id,
        workspace=row.workspace,
        action=row.action,
        actor="operator" if reader.confined and row.actor.startswith(PERSON) else row.actor,
        target_id=row.target_id,
        at=instant(row.at),
        details=details,
        changes=changes,
    )


def _details(row: DbRow) -> dict[str, Any]:
    return decode_stored_or(row.details, dict[str, Any], {})


def _has_secret_url(tx: Tx, webhook_id: str) -> bool:
    """It may have been made secret after the entry was written. Of a webhook that is gone, nobody can tell."""
    row = webhooks.get(tx, webhook_id)
    return row is None or config_of(row).secret_url


def _without_path(url: str) -> str:
    """A very long one was kept as its fingerprint."""
    return mask_url(url, hide_path=True) if "://" in url else url
