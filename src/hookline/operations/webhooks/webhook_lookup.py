"""Listing webhooks, and finding one that may have been deleted."""

from msgspec.structs import asdict

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.labels import check_external_id
from hookline.domain.time import instant
from hookline.models.common import Page
from hookline.models.reports import DeletedWebhook
from hookline.models.webhooks.webhooks import Webhook, WebhookFilter
from hookline.operations.common import needs, own_webhook
from hookline.operations.records import webhook_record
from hookline.store.webhooks import webhooks


@needs("webhooks:read")
def list_webhooks(core: Core, caller: Caller, query: WebhookFilter) -> Page[Webhook]:
    """List webhooks"""
    workspace = caller.workspace_or_all(query.all_workspaces)
    external_id = None if query.external_id is None else check_external_id(query.external_id)
    with core.database.read() as tx:
        after = query.after_id()
        rows = webhooks.in_order(
            tx, workspace, after, query.size + 1, ascending=query.ascending, external_id=external_id
        )
    return query.page(rows, lambda row: webhook_record(core, row, caller), lambda row: (row.id,))


@needs("webhooks:read")
def get_webhook_even_if_deleted(core: Core, caller: Caller, webhook_id: str) -> Webhook:
    """A deleted webhook is kept for as long as it has deliveries, and is returned as a `DeletedWebhook`."""
    with core.database.read() as tx:
        row = own_webhook(tx, caller, webhook_id, deleted_too=True)
    if row.off_reason != "webhook_deleted":
        return webhook_record(core, row, caller)
    return DeletedWebhook(**asdict(webhook_record(core, row)), deleted_at=instant(row.off_since))


@needs("webhooks:read")
def has_callbacks(core: Core, caller: Caller) -> bool:
    """Whether a job's callback has been sent in this workspace."""
    with core.database.read() as tx:
        return webhooks.has_callback_lane(tx, caller.workspace)
