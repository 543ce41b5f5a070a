"""Disables the webhooks whose `expiresAt` has come. Dispatch starts no attempt from that time on, even before this."""

from hookline.core import Core
from hookline.domain.access import HOOKLINE
from hookline.models.webhooks.webhooks import WebhookChange
from hookline.operations.webhooks.webhooks import apply_change
from hookline.store.queue import lanes
from hookline.store.webhooks import webhooks
from hookline.store.workspaces import workspaces

_BATCH = 50
_LOCK_WAIT_MS = 100


def disable_expired(core: Core) -> int:
    """Returns how many it disabled. It takes the locks of an edit, and leaves a locked workspace for the next call."""
    with core.database.read() as tx:
        due = webhooks.expired(tx, _BATCH)
    count = 0
    for name, webhook_id in due:
        with core.database.write() as tx:
            if not workspaces.try_lock(tx, [name], _LOCK_WAIT_MS):
                continue
            lanes.lock(tx, webhook_id)
            if (workspace := workspaces.get(tx, name)) and (row := webhooks.get(tx, webhook_id)):
                apply_change(core, tx, HOOKLINE.within(name), workspace, row, WebhookChange())
                count += 1
    return count
