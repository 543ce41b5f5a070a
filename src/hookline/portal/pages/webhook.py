"""One webhook: its health, its latest deliveries, a test, and turning it off and on."""

from starlette.responses import Response

from hookline.models.deliveries import DeliveryFilter, Recover
from hookline.models.webhooks import WebhookChange
from hookline.operations.deliveries import get_delivery, list_deliveries
from hookline.operations.names import get_webhook_even_if_deleted
from hookline.operations.recovery import recover
from hookline.operations.reports import missing_since, recent_activity
from hookline.operations.test_sends import send_test
from hookline.operations.webhooks import delete_webhook, update_webhook
from hookline.portal.context import PageContext
from hookline.portal.wording import field_time, state


def show(ctx: PageContext, webhook_id: str) -> Response:
    webhook, missed = ctx.call(get_webhook_even_if_deleted, webhook_id), None
    if (
        state(webhook) in ("paused", "off")
        and ctx.can("webhooks:manage")
        and (since := ctx.call(missing_since, webhook_id))
    ):
        missed = ctx.call(recover, webhook_id, Recover(since=since.replace(microsecond=0), dry_run=True)).count
    return ctx.page(
        "webhook",
        webhook=webhook,
        missed=missed,
        hours=ctx.call(recent_activity)[webhook_id],
        latest=ctx.call(list_deliveries, DeliveryFilter(limit=8), webhook_id).data,
        test=ctx.call(get_delivery, ctx.query["test"]) if "test" in ctx.query else None,
    )


def test(ctx: PageContext, webhook_id: str) -> Response:
    return ctx.redirect(ctx.url("webhooks", webhook_id, test=ctx.call(send_test, webhook_id).id))


def resume(ctx: PageContext, webhook_id: str) -> Response:
    """Goes on to Recover, with the span that was chosen there or else with the one that covers the outage."""
    span = {name: ctx.form[name] for name in ("since", "until") if ctx.form.get(name)}
    if not span and (since := ctx.call(missing_since, webhook_id)):  # it must be read first, as resuming clears it
        span = {"since": field_time(since)}
    ctx.call(update_webhook, webhook_id, WebhookChange(disabled=False))
    next_page = ctx.url("webhooks", webhook_id, "recover", **span) if span else ctx.url("webhooks", webhook_id)
    return ctx.redirect(next_page, "The webhook is back on.")


def disable(ctx: PageContext, webhook_id: str) -> Response:
    ctx.call(update_webhook, webhook_id, WebhookChange(disabled=True))
    return ctx.redirect(ctx.url("webhooks", webhook_id), "The webhook is off.")


def delete(ctx: PageContext, webhook_id: str) -> Response:
    ctx.call(delete_webhook, webhook_id)
    return ctx.redirect(ctx.url("webhooks"), "Webhook deleted. Its deliveries stay in the log.")
