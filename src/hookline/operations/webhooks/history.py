"""Records a webhook's changes in its `History`. The caller has locked the workspace, whose row is `workspace`."""

from hookline.domain.routing.history import History
from hookline.domain.routing.subscription import Subscription
from hookline.store.engine.database import DbRow, Tx
from hookline.store.webhooks import histories


def record_creation(tx: Tx, workspace: DbRow, webhook_id: str) -> None:
    history = History(recorded_after=workspace.position, created_after=workspace.position)
    histories.add(tx, workspace.id, webhook_id, history)


def record_edit(tx: Tx, workspace: DbRow, webhook_id: str, old: Subscription, new: Subscription) -> None:
    if old != new:
        history = histories.get(tx, webhook_id, workspace.position)
        history = history.with_edit(old, workspace.position, tx.clock(), workspace.pruned_position)
        histories.save(tx, workspace.id, webhook_id, history)


def record_resume(tx: Tx, workspace: DbRow, webhook: DbRow) -> None:
    histories.save(tx, workspace.id, webhook.id, history_until_now(tx, workspace, webhook))


def history_until_now(tx: Tx, workspace: DbRow, webhook: DbRow) -> History:
    """The stored history, with the present off range if the webhook is off. This only reads, so it needs no lock."""
    history = histories.get(tx, webhook.id, workspace.position)
    if not webhook.off_reason:
        return history
    return history.with_off_range((webhook.off_position or 0) + 1, workspace.position)
