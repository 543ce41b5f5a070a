"""Creating or updating a webhook by the id that the application has for it."""

from contextlib import suppress

from msgspec import UNSET
from msgspec.structs import asdict, replace

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.labels import check_external_id
from hookline.errors import Conflict, Invalid, NotFound
from hookline.models.webhooks.webhooks import NewWebhook, SavedWebhook
from hookline.operations.common import needs
from hookline.operations.webhooks.repair import salvage
from hookline.operations.webhooks.webhooks import checked_webhook, create_webhook, save_change
from hookline.store.webhooks import webhooks


@needs("webhooks:manage")
def put_webhook(core: Core, caller: Caller, external_id: str, new: NewWebhook) -> SavedWebhook:
    """Create or update a webhook by its external id

    A new webhook gets 201, and the answer holds its signing secret. An existing one gets 200: the keys that the body
    names are changed, and the others are kept. A `secret` that differs from the webhook's replaces it at once.
    """
    external_id = check_external_id(external_id)
    if getattr(new, "external_id", UNSET) not in (UNSET, None, external_id):
        raise Invalid("the path names another one; remove this key", field="externalId")
    new = replace(new, external_id=external_id)
    while True:  # another caller may create or delete the webhook between the read and the write
        with core.database.read() as tx:
            row = webhooks.by_external_id(tx, caller.workspace, external_id)
        if row is None:
            try:
                return SavedWebhook(**asdict(create_webhook(core, caller, new)))
            except Conflict as error:
                if error.code != "external_id_taken":
                    raise
        else:
            checked_webhook(core, caller, salvage(core, row), new)
            with suppress(NotFound):
                return SavedWebhook(**asdict(save_change(core, caller, row.id, new)))
