"""Reading the delivery log and the dead letters."""

from collections.abc import Collection

from hookline.core import Core
from hookline.domain.access import EVERY_WORKSPACE, Caller
from hookline.domain.cursors import decode_cursor
from hookline.domain.delivery.decision import Outcome
from hookline.domain.text import check_event_type, check_id
from hookline.domain.time import instant, maybe_instant
from hookline.models.common import Page, Period, span
from hookline.models.deliveries.deliveries import DeadLetter, DeadLetterFilter, Delivery, DeliveryDetail, DeliveryFilter
from hookline.operations.access.staff import shows_payloads
from hookline.operations.common import id_cursor, needs, own, own_webhook
from hookline.operations.records import delivery_detail, delivery_record
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import events
from hookline.store.ledger import deliveries, recovery
from hookline.store.ledger.deliveries import Search
from hookline.store.queue import retries
from hookline.store.workspaces import retention


@needs("webhooks:read")
def list_deliveries(
    core: Core, caller: Caller, query: DeliveryFilter, webhook_id: str | None = None, *, exhausted_too: bool = False
) -> Page[Delivery]:
    """List deliveries

    Newest first. `since` and `until` go by when a delivery was made.
    """
    with core.database.read() as tx:
        search = _search(tx, caller, webhook_id, query)
        if query.status:  # with `exhausted_too`, "failed" also finds the deliveries that ran out of attempts
            search.statuses = ("failed", "exhausted") if exhausted_too and query.status == "failed" else (query.status,)
        search.event_key = query.event_id and events.key(caller.workspace, check_id(query.event_id, "eventId"))
        search.event_type = query.event_type and check_event_type(query.event_type, "eventType")
        rows = deliveries.in_order(tx, search, id_cursor(query), query.size + 1)
    return query.page(rows, delivery_record, lambda row: (row.id,))


@needs("webhooks:read")
@shows_payloads
def get_delivery(core: Core, caller: Caller, delivery_id: str) -> DeliveryDetail:
    """Read a delivery, with its attempts"""
    with core.database.read() as tx:
        return delivery_detail(core, tx, caller, own(tx, caller, deliveries.get, delivery_id, "delivery"))


@needs("webhooks:read")
def is_event_cancelled(core: Core, caller: Caller, delivery_id: str) -> bool:
    """A delivery that had ended before its event was cancelled does not show that, but it cannot be replayed."""
    with core.database.read() as tx:
        event = events.get(tx, own(tx, caller, deliveries.get, delivery_id, "delivery").event_key)
    return event is not None and event.cancelled_at is not None


@needs("webhooks:read")
def last_outcomes(core: Core, caller: Caller, delivery_ids: Collection[str]) -> dict[str, Outcome]:
    """How the latest failed attempt of each delivery went. One that has had none is left out."""
    with core.database.read() as tx:
        if caller.confined:  # staff also list the deliveries of all workspaces together
            rows = deliveries.by_ids(tx, delivery_ids).values()
            delivery_ids = [row.id for row in rows if row.workspace == caller.workspace]
        return recovery.last_outcomes(tx, delivery_ids)


@needs("webhooks:read")
def retrying_webhooks(core: Core, caller: Caller, *, all_workspaces: bool) -> set[str]:
    """The ids of those whose latest attempt failed, and that have a delivery left to try again."""
    with core.database.read() as tx:
        return retries.retrying_lanes(tx, caller.workspace_or_all(all_workspaces))


@needs("webhooks:read")
def list_dead_letters(
    core: Core, caller: Caller, query: DeadLetterFilter, webhook_id: str | None = None, *, latest_only: bool = False
) -> Page[DeadLetter]:
    """List dead letters

    The latest to end comes first. They hold no payload, header or secret.
    """
    before = decode_cursor(query.cursor, tuple[int, str]) if query.cursor else None
    with core.database.read() as tx:
        if caller.workspace_or_all(query.all_workspaces) or webhook_id:
            search = _search(tx, caller, webhook_id, query)
        else:
            search = Search(workspace=EVERY_WORKSPACE, webhook_id=None, span=span(query.since, query.until))
        # With `latest_only` there is one row for each event and destination, however often its replay failed.
        rows = deliveries.dead_letters(tx, search, query.resolved, before, query.size + 1, latest_only=latest_only)
        kept = retention.of_each(tx, {row.workspace for row in rows}, core.settings.retention)
    return query.page(
        rows, lambda row: _dead_letter(row, kept[row.workspace].ms), lambda row: (row.completed_at, row.id)
    )


def _search(tx: Tx, caller: Caller, webhook_id: str | None, query: Period) -> Search:
    if webhook_id is not None:
        own_webhook(tx, caller, webhook_id, deleted_too=True)
    return Search(workspace=caller.workspace, webhook_id=webhook_id, span=span(query.since, query.until))


def _dead_letter(row: DbRow, kept_ms: int) -> DeadLetter:
    return DeadLetter(
        workspace=row.workspace,
        delivery_id=row.id,
        webhook_id=row.webhook_id,
        event_id=events.id_in(row.event_key),
        event_type=row.event_type,
        attempts=row.attempt_count,
        reason=row.reason,
        last_status=row.last_status,
        dead_lettered_at=instant(row.completed_at),
        expires_at=instant(row.completed_at + kept_ms),
        resolved_at=maybe_instant(row.resolved_at),
    )
