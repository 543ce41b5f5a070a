"""One delivery: the timeline of its attempts, and its replay."""

from contextlib import suppress

from starlette.responses import Response

from hookline.errors import Conflict, NotFound
from hookline.models.deliveries import DeliveryFilter, Replay
from hookline.operations import recovery
from hookline.operations.deliveries import get_delivery, list_deliveries
from hookline.operations.webhooks import get_webhook
from hookline.portal.curl import as_curl
from hookline.portal.visit import Visit


def show(visit: Visit, delivery_id: str, *, doubtful: bool = False) -> Response:
    delivery, webhook = visit.call(get_delivery, delivery_id), None
    with suppress(NotFound):  # a job callback, or the webhook was deleted
        webhook = visit.call(get_webhook, delivery.webhook_id or "")
    curl = as_curl(delivery.attempts[-1].request, delivery.body) if delivery.attempts else None
    arrival = None
    if webhook and delivery.reason:
        delivered = DeliveryFilter(event_id=delivery.event_id, status="delivered", limit=1)
        arrival = next(iter(visit.call(list_deliveries, delivered, webhook.id).data), None)
    status = 409 if doubtful or visit.errors else 200
    return visit.page(
        "delivery", status, delivery=delivery, webhook=webhook, curl=curl, arrival=arrival, doubtful=doubtful
    )


def replay(visit: Visit, delivery_id: str) -> Response:
    webhook_id = visit.call(get_delivery, delivery_id).webhook_id or ""
    try:
        made = visit.call(recovery.replay, webhook_id, delivery_id, Replay(confirm="confirm" in visit.form))
    except Conflict as error:
        if error.code == "confirmation_required":
            return show(visit, delivery_id, doubtful=True)
        visit.errors[""] = error.message
        return show(visit, delivery_id)
    return visit.go("deliveries", made.id, done="replayed")
