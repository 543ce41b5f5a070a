"""Finding a webhook by either of its ids, and listing webhooks in either order."""

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.listing import Candidate, Listing, Seek
from hookline.domain.text import printable
from hookline.errors import NotFound
from hookline.models.webhooks import Webhook
from hookline.operations.common import existing_workspace, found, needs, own_webhook
from hookline.operations.records import webhook_record
from hookline.store import webhooks


@needs("webhooks:read")
def find_webhook(core: Core, caller: Caller, reference: str) -> Webhook:
    """`reference` is the webhook's id or, failing that, its external id."""
    with core.database.read() as tx:
        try:
            row = own_webhook(tx, caller, reference)
        except NotFound:
            external_id = printable(reference)
            row = found(webhooks.by_external_ids(tx, caller.workspace, [external_id]).get(external_id), "webhook")
    return webhook_record(core, row, caller)


@needs("webhooks:read")
def list_webhooks_in_order(core: Core, caller: Caller, seek: Seek) -> Listing[Webhook]:
    """By the time of their creation."""
    with core.database.read() as tx:
        existing_workspace(tx, caller.workspace)
        rows = webhooks.in_order(tx, caller.workspace, seek.after(tuple[str]), seek.size + 1, ascending=seek.ascending)
    return seek.fill(Candidate((row.id,), row) for row in rows).map(lambda row: webhook_record(core, row, caller))
