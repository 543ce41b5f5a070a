"""What a replay or a recovery needs to know of events and their earlier deliveries."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from sqlalchemy import literal, select, tuple_

from hookline.domain.decision import Status
from hookline.domain.payload import PayloadFormat
from hookline.store.bulk import Query, Row
from hookline.store.database import DbRow, Tx
from hookline.store.schema import events


class Past(Row):
    event_key: str
    id: str
    status: Status
    payload_format: PayloadFormat
    may_have_arrived: bool


_PAST = Query(
    """
    SELECT d.event_key, d.id, d.status, d.payload_format, d.status = 'delivered' OR EXISTS (
        SELECT 1 FROM hookline_queue q WHERE q.id = d.id AND q.state = 'leased'
    ) OR EXISTS (
        SELECT 1 FROM hookline_attempts a WHERE a.delivery_id = d.id AND (
            a.outcome IN ('timeout', 'unknown') OR a.outcome <> 'http_error' AND a.connected
        )
    )
    FROM {rows} CROSS JOIN hookline_deliveries d WHERE d.event_key = r.key AND coalesce(d.webhook_id, '') = r.webhook
    """,
    "key webhook",
    Past,
)
_HEAD = "key workspace type timestamp created_at position size ordering_key sealed_callback"
_c = events.c


def past(tx: Tx, event_keys: Collection[str], webhook_id: str | None) -> defaultdict[str, list[Past]]:
    """By event, and oldest first: its deliveries to the webhook or, with none, to its callback."""
    by_event = defaultdict[str, list[Past]](list)
    for each in sorted(tx.fetch(_PAST, [(key, webhook_id or "") for key in event_keys]), key=lambda each: each.id):
        by_event[each.event_key].append(each)
    return by_event


def events_after(tx: Tx, workspace: str, after: tuple[int, int], until: int, limit: int) -> Sequence[DbRow]:
    """By (timestamp, position), without their data."""
    query = select(*(_c[name] for name in _HEAD.split())).where(
        _c.workspace == workspace,
        _c.position.is_not(None),
        _c.cancelled_at.is_(None),
        tuple_(_c.timestamp, _c.position) > tuple_(*map(literal, after)),
        _c.timestamp < until,
    )
    return tx.all(query.order_by(_c.timestamp, _c.position).limit(limit))
