"""One delivery: the timeline of its attempts, and its replay."""

from contextlib import suppress

from starlette.responses import Response

from hookline.errors import Conflict, NotFound
from hookline.models.deliveries import DeliveryFilter, Replay
from hookline.operations import recovery
from hookline.operations.deliveries import get_delivery, list_deliveries
from hookline.operations.webhooks import get_webhook
from hookline.portal.context import PageContext
from hookline.portal.curl import as_curl


def show(ctx: PageContext, delivery_id: str, *, needs_confirmation: bool = False) -> Response:
    delivery, webhook = ctx.call(get_delivery, delivery_id), None
    with suppress(NotFound):  # a job callback, or the webhook was deleted
        webhook = ctx.call(get_webhook, delivery.webhook_id or "")
    curl = as_curl(delivery.attempts[-1].request, delivery.body) if delivery.attempts else None
    later_success = None
    if webhook and delivery.reason:
        delivered = DeliveryFilter(event_id=delivery.event_id, status="delivered", limit=1)
        later_success = next(iter(ctx.call(list_deliveries, delivered, webhook.id).data), None)
    status = 409 if needs_confirmation or ctx.errors else 200
    return ctx.page(
        "delivery",
        status,
        delivery=delivery,
        webhook=webhook,
        curl=curl,
        later_success=later_success,
        needs_confirmation=needs_confirmation,
    )


def replay(ctx: PageContext, delivery_id: str) -> Response:
    webhook_id = ctx.call(get_delivery, delivery_id).webhook_id or ""
    try:
        made = ctx.call(recovery.replay, webhook_id, delivery_id, Replay(confirm="confirm" in ctx.form))
    except Conflict as error:
        if error.code == "confirmation_required":
            return show(ctx, delivery_id, needs_confirmation=True)
        ctx.errors[""] = error.message
        return show(ctx, delivery_id)
    return ctx.redirect("deliveries", made.id, done="replayed")
