"""The audit log. An entry is written in the transaction of the change that it records."""

from collections.abc import Sequence

from sqlalchemy import insert, select

from hookline import codec
from hookline.domain.access import Caller
from hookline.ids import first_id, new_id
from hookline.store.database import Record, Tx
from hookline.store.schema import audit

_PREFIX = "aud"


def record(tx: Tx, caller: Caller, action: str, target_id: str, **details: object) -> None:
    now = tx.clock()
    entry = (
        new_id(_PREFIX, now),
        caller.workspace,
        now,
        action,
        caller.actor,
        target_id,
        codec.encode(details).decode(),
    )
    tx.execute(insert(audit).values(entry))


def newest(tx: Tx, workspace: str, span: tuple[int, int], before: str | None, limit: int) -> Sequence[Record]:
    start, end = (first_id(_PREFIX, at) for at in span)
    query = select(audit).where(
        audit.c.workspace == workspace, audit.c.id >= start, audit.c.id < min(end, before or end)
    )
    return tx.all(query.order_by(audit.c.id.desc()).limit(limit))
