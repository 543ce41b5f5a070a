"""Overwrites every column that holds an event's data, or may quote it. `compaction` then clears SQLite's files."""

from collections.abc import Collection

from sqlalchemy import select

from hookline.store.bulk import Statement
from hookline.store.database import Tx
from hookline.store.schema import events

# No headers and no body, since a header such as Location can repeat the data too. `Statement` halves the braces.
_NO_RESPONSE = '[{{}},""]'
_NO_EXPLANATION = "the answer was erased along with the data of the event"

_EVENTS = Statement(
    """
    UPDATE hookline_events SET data = 'null', size = 4, erased_at = r.at FROM {rows}
    WHERE hookline_events.key {equals:r.key} AND erased_at IS NULL RETURNING hookline_events.key
    """,
    "key at:bigint",
)
_THEIR_DELIVERIES = (
    "{among} SELECT d.id FROM {rows} CROSS JOIN hookline_deliveries d WHERE d.event_key {equals:r.key} {end}"
)
_OF_DELIVERIES = [
    Statement(sql, "key")
    for sql in (
        f"""
        UPDATE hookline_deliveries SET response = '{_NO_RESPONSE}'
        WHERE id {_THEIR_DELIVERIES} AND response IS NOT NULL
        """,
        f"""
        UPDATE hookline_attempts
        SET response = '{_NO_RESPONSE}', explanation = '{_NO_EXPLANATION}'
        WHERE delivery_id {_THEIR_DELIVERIES} AND response IS NOT NULL
        """,
        f"DELETE FROM hookline_transformed WHERE delivery_id {_THEIR_DELIVERIES}",
    )
]


def erase(tx: Tx, event_keys: Collection[str], now: int) -> int:
    """Returns how many were not erased before. The caller has locked the lanes of their open deliveries."""
    erased = tx.returning(_EVENTS, [(key, now) for key in event_keys])
    for statement in _OF_DELIVERIES:
        tx.run(statement, erased)
    return len(erased)


def is_erased(tx: Tx, event_key: str) -> bool:
    return tx.scalar(select(events.c.erased_at).where(events.c.key == event_key)) is not None
