"""What a claim needs beyond its queue row, from its delivery and its event. These reads pass over damaged rows."""

from collections.abc import Container, Iterable, Sequence
from typing import TypeVar

import msgspec

from hookline.domain.delivery.decision import Trigger
from hookline.domain.delivery.ledger import Claim
from hookline.domain.request.payload import PayloadFormat
from hookline.store.engine.database import Tx
from hookline.store.engine.statements import (
    Query,
    Row,
)
from hookline.store.ledger import constants

R = TypeVar("R", bound=msgspec.Struct)


class DeliveryContent(Row):
    """What a claim needs of a delivery and its event."""

    id: str
    trigger: Trigger
    policy: str
    payload_format: PayloadFormat
    created_at: int
    event_id: str
    event_type: str
    timestamp: int
    job_id: str | None
    correlation_id: str | None
    traceparent: str | None
    sealed_callback: str | None
    content_type: str | None
    data: str
    api_version: str | None
    versions: str | None


_CONTENTS = Query(
    f"""
    SELECT d.id, d.trigger, {constants.resolved("d.policy")}, d.payload_format, d.created_at,
        e.id, e.type, e.timestamp, e.job_id, e.correlation_id, e.traceparent, e.sealed_callback, e.content_type,
        CASE WHEN r.without_data THEN '' ELSE CAST(e.data AS text) END,
        d.api_version, CASE WHEN NOT r.without_data THEN CAST(e.versions AS text) END
    FROM {{rows}} CROSS JOIN hookline_deliveries d CROSS JOIN hookline_events e
    WHERE d.id {{equals:r.id}} AND e.key {{equals:d.event_key}}
    """,
    "id without_data:boolean",
    DeliveryContent,
)
_CLAIMS = Query(
    f"""
    SELECT d.id, q.attempts, d.workspace, q.lane_id, d.webhook_id,
        substr(d.event_key, length(d.workspace) + 2), d.event_type, d.trigger,
        coalesce({constants.resolved("d.policy")}, ''), d.created_at,
        coalesce(q.scheduled_at, 0), coalesce(q.started_at, 0),
        coalesce(q.bytes, 0), coalesce(q.request, ''), d.last_status, e.correlation_id, e.traceparent, NULL
    FROM {{rows}} CROSS JOIN hookline_queue q CROSS JOIN hookline_deliveries d
    LEFT JOIN hookline_events e ON e.key {{equals:d.event_key}}
    WHERE q.id {{equals:r.id}} AND d.id {{equals:r.id}}
    """,
    "id",
    Claim,
)


def contents(tx: Tx, ids: Iterable[str], without_data: Container[str] = ()) -> dict[str, DeliveryContent]:
    """A delivery is left out if its row or its event's is missing or damaged."""
    return {each.id: each for each in _fetch_undamaged(tx, _CONTENTS, [(each, each in without_data) for each in ids])}


def claims(tx: Tx, ids: Sequence[str]) -> dict[str, Claim]:
    """Each delivery's latest claim, for one that this worker did not make. A damaged delivery is left out."""
    return {claim.delivery_id: claim for claim in _fetch_undamaged(tx, _CLAIMS, [(each,) for each in ids])}


def _fetch_undamaged(tx: Tx, query: Query[R], rows: Sequence[object]) -> list[R]:
    """One value of the wrong type fails the whole answer, so the rows are halved until its own is alone."""
    try:
        return tx.fetch(query, rows)
    except (msgspec.DecodeError, UnicodeDecodeError):
        if not (middle := len(rows) // 2):
            return []
    return _fetch_undamaged(tx, query, rows[:middle]) + _fetch_undamaged(tx, query, rows[middle:])
