"""Names for the ids in lists and logs, which outlive the webhooks, tokens and links that they refer to."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import asdict

from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE, Caller
from hookline.domain.time import instant
from hookline.ids import made_at
from hookline.models.reports import DeletedWebhook, TokenLabel
from hookline.models.webhooks import Webhook
from hookline.operations.common import needs, own_webhook
from hookline.operations.records import webhook_record
from hookline.store import audit, retention, tokens, workspaces


@needs("webhooks:read")
def workspace_name(core: Core, caller: Caller) -> str | None:
    """The name of the caller's workspace, or its id if it has none. None if there is no such workspace."""
    with core.database.read() as tx:
        row = workspaces.get(tx, caller.workspace)
    return (row.name or caller.workspace) if row and not row.being_deleted else None


@needs("webhooks:read")
def get_webhook_even_if_deleted(core: Core, caller: Caller, webhook_id: str) -> Webhook:
    """A deleted webhook is kept for as long as it has deliveries, and is returned as a `DeletedWebhook`."""
    with core.database.read() as tx:
        row = own_webhook(tx, caller, webhook_id, deleted_too=True)
    if row.off_reason != "webhook_deleted":
        return webhook_record(core, row, caller)
    return DeletedWebhook(**asdict(webhook_record(core, row)), deleted_at=instant(row.off_since))


def retention_ms(core: Core, caller: Caller) -> int:
    """How long the caller's workspace keeps its finished deliveries and events."""
    with core.database.read() as tx:
        return retention.of(tx, caller.workspace, core.settings.retention).ms


@needs("audit:read")
def token_labels(core: Core, caller: Caller, ids: Iterable[str]) -> dict[str, TokenLabel]:
    """What tokens and portal links were called, from the audit entries of their creation. Other ids are ignored.

    A token for every workspace is the operator's, so a customer is not told its name.
    """
    logs = [caller.workspace] if caller.confined else [caller.workspace, OPERATOR_WORKSPACE]
    labels = {}
    with core.database.read() as tx:
        for token_id in filter(tokens.ID.fullmatch, set(ids)):
            if entry := audit.creation_of(tx, logs, token_id, made_at(token_id)):
                details = msgspec.json.decode(entry.details)
                labels[token_id] = TokenLabel(name=details.get("name"), read_only=details.get("readOnly"))
    return labels
