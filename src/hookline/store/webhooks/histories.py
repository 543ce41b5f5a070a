"""Each webhook's `History`. Changing one takes the lock on its workspace."""

from sqlalchemy import delete, select

from hookline.domain.routing.history import History
from hookline.domain.stored import decode_stored_or, encode_over
from hookline.store.engine.database import Tx
from hookline.store.engine.statements import inserting_columns
from hookline.store.schema.tables import histories

_c = histories.c
_ADD = inserting_columns(histories, ["webhook_id", "workspace", "history"])


def get(tx: Tx, webhook_id: str, latest_position: int) -> History:
    """A history that is missing or damaged starts again at `latest_position`, as it does after an upgrade."""
    return decode_stored_or(_stored(tx, webhook_id), History, History(recorded_after=latest_position))


def _stored(tx: Tx, webhook_id: str) -> str:
    return tx.scalar(select(_c.history).where(_c.webhook_id == webhook_id)) or ""


def add(tx: Tx, workspace: str, webhook_id: str, history: History) -> None:
    """For a new webhook."""
    tx.run(_ADD, [(webhook_id, workspace, encode_over("", history))])


def save(tx: Tx, workspace: str, webhook_id: str, history: History) -> None:
    encoded = encode_over(_stored(tx, webhook_id), history)
    remove(tx, webhook_id)
    tx.run(_ADD, [(webhook_id, workspace, encoded)])


def remove(tx: Tx, webhook_id: str) -> None:
    tx.execute(delete(histories).where(_c.webhook_id == webhook_id))
