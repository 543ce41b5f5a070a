"""What a replay or a recovery needs to know of events and their earlier deliveries."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import exists, select, text

from hookline.domain.delivery.decision import Outcome, Reason, Status, Trigger, is_called_off
from hookline.domain.request.payload import PayloadFormat
from hookline.store.engine.database import Tx
from hookline.store.engine.planner import unindexed
from hookline.store.engine.statements import Query, Row
from hookline.store.schema.tables import IS_DEAD_LETTER, attempts, deliveries, events
from hookline.store.upkeep import pruning


class Past(Row):
    event_key: str
    id: str
    status: Status
    reason: Reason | None
    trigger: Trigger
    payload_format: PayloadFormat
    api_version: str | None
    created_at: int
    last_status: int | None
    attempt_count: int
    in_flight: bool
    may_have_arrived: bool

    @property
    def is_open(self) -> bool:
        return self.status in ("pending", "retrying")


_IN_FLIGHT = "EXISTS (SELECT 1 FROM hookline_queue q WHERE q.id = d.id AND q.state = 'leased')"
_PAST = Query(
    f"""
    SELECT d.event_key, d.id, d.status, d.reason, d.trigger, d.payload_format, d.api_version, d.created_at,
    d.last_status, d.attempt_count, {_IN_FLIGHT}, d.status = 'delivered' OR {_IN_FLIGHT} OR EXISTS (
        SELECT 1 FROM hookline_attempts a WHERE a.delivery_id = d.id AND (
            a.outcome IN ('timeout', 'unknown') OR a.outcome NOT IN ('http_error', 'queue_error') AND a.connected
        )
    )
    FROM {{rows}} CROSS JOIN hookline_deliveries d WHERE d.event_key = r.key AND coalesce(d.webhook_id, '') = r.webhook
    """,
    "key webhook",
    Past,
)
_c, _d = events.c, deliveries.c
_POSITIONS = select(select(_c.position).where(_c.key == _d.event_key).scalar_subquery()).select_from(deliveries)


def past(tx: Tx, event_keys: Collection[str], webhook_id: str | None) -> defaultdict[str, list[Past]]:
    """By event, and oldest first: its deliveries to the webhook or, with none, to its callback."""
    by_event = defaultdict[str, list[Past]](list)
    for each in sorted(tx.fetch(_PAST, [(key, webhook_id or "") for key in event_keys]), key=lambda each: each.id):
        by_event[each.event_key].append(each)
    return by_event


def delete_called_off(tx: Tx, histories: Iterable[Sequence[Past]]) -> None:
    """Takes the `past` of events that are being queued again. The first and the latest delivery of each always stay.

    Without this, a loop of recovering and disabling would add a row for every event, as fast as the database writes.
    """
    between = (each for history in histories for each in history[1:-1])
    if ids := [each.id for each in between if is_called_off(each.trigger, each.reason, each.attempt_count)]:
        pruning.delete_deliveries(tx, ids)


def webhooks_with_delivery(tx: Tx, event_key: str) -> set[str | None]:
    query = select(deliveries.c.webhook_id).where(deliveries.c.event_key == event_key)
    return set(tx.execute(query).scalars())


def last_outcomes(tx: Tx, delivery_ids: Collection[str]) -> dict[str, Outcome]:
    """By delivery, that of its latest attempt that failed."""
    a = attempts.c
    query = select(a.delivery_id, a.outcome).where(a.delivery_id.in_(delivery_ids)).order_by(a.number)
    return {row.delivery_id: row.outcome for row in tx.all(query)}


def dead_letter_positions(tx: Tx, workspace: str, webhook_id: str | None) -> list[int]:
    """In order, the events that have an unresolved dead letter to the webhook or, with none, to their callback."""
    owned = (
        _d.webhook_id == webhook_id if webhook_id else (_d.workspace == workspace) & unindexed(_d.webhook_id).is_(None)
    )
    query = _POSITIONS.where(owned, text(IS_DEAD_LETTER), _d.resolved_at.is_(None))
    # The order, and `unindexed`, keep the planner to an index of dead letters. A test event has no position.
    return sorted(filter(None, tx.execute(query.order_by(_d.completed_at)).scalars()))


def retrying_positions(tx: Tx, workspace: str, webhook_id: str | None) -> list[int]:
    """In order, the events whose delivery to the webhook or, with none, to their callback waits for a retry."""
    owned = _d.webhook_id == webhook_id if webhook_id else (_d.workspace == workspace) & _d.webhook_id.is_(None)
    return sorted(filter(None, tx.execute(_POSITIONS.where(owned, _d.status == "retrying")).scalars()))


def failed_within(tx: Tx, delivery_ids: Collection[str], span: tuple[int, int]) -> set[str]:
    """Of deliveries that have not succeeded, those that had an attempt or ended within the span."""
    d, a, (first, last) = deliveries.c, attempts.c, (span[0], span[1] - 1)
    failed = exists().where(a.delivery_id == d.id, a.started_at.between(first, last))
    query = select(d.id).where(d.id.in_(delivery_ids), failed | d.completed_at.between(first, last))
    return set(tx.execute(query).scalars())


def swept_positions(tx: Tx, workspace: str, after: int) -> list[int]:
    """In order, the events that a sweep published."""
    is_swept = text("source = 'sweep'")  # as a parameter, it would not let the planner use the partial index
    query = select(_c.position).where(_c.workspace == workspace, unindexed(_c.position) > after, is_swept)
    return list(tx.execute(query.order_by(_c.position)).scalars())
