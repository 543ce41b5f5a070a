"""Which events exist, from the indexes alone: a sweep asks of far more than it publishes."""

from collections.abc import Collection

from hookline.store.bulk import Query, Row
from hookline.store.database import Tx


class _Absent(Row):
    name: str


_ABSENT = Query(
    """
    SELECT r.name FROM {rows}
    WHERE (SELECT 1 FROM hookline_events e WHERE e.key = r.name) IS NULL
    AND (SELECT 1 FROM hookline_events e WHERE e.alias = r.name) IS NULL
    """,
    "name",
    _Absent,
)


def absent(tx: Tx, names: Collection[str]) -> set[str]:
    """Those that no event has as its key or alias."""
    return {row.name for row in tx.fetch(_ABSENT, [(name,) for name in names])}
