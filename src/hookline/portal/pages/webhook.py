"""One webhook: its health, its latest deliveries, a test, and turning it off and on."""

from starlette.responses import Response

from hookline.models.deliveries import DeliveryFilter, Recover
from hookline.models.webhooks import WebhookChange
from hookline.operations.deliveries import get_delivery, list_deliveries
from hookline.operations.recovery import recover
from hookline.operations.reports import missing_since, recent_activity
from hookline.operations.test_sends import send_test
from hookline.operations.webhooks import delete_webhook, get_webhook, update_webhook
from hookline.portal.context import PageContext
from hookline.portal.wording import field_time


def show(ctx: PageContext, webhook_id: str) -> Response:
    webhook, missed = ctx.call(get_webhook, webhook_id), None
    if webhook.disabled and ctx.can("webhooks:manage") and (since := ctx.call(missing_since, webhook_id)):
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
    return ctx.redirect("webhooks", webhook_id, test=ctx.call(send_test, webhook_id).id)


def resume(ctx: PageContext, webhook_id: str) -> Response:
    since = ctx.call(missing_since, webhook_id)  # resuming forgets it
    ctx.call(update_webhook, webhook_id, WebhookChange(disabled=False))
    if since is None:
        return ctx.redirect("webhooks", webhook_id, done="resumed")
    return ctx.redirect("webhooks", webhook_id, "recover", since=field_time(since), done="resumed")


def disable(ctx: PageContext, webhook_id: str) -> Response:
    ctx.call(update_webhook, webhook_id, WebhookChange(disabled=True))
    return ctx.redirect("webhooks", webhook_id, done="disabled")


def delete(ctx: PageContext, webhook_id: str) -> Response:
    ctx.call(delete_webhook, webhook_id)
    return ctx.redirect("webhooks", done="deleted")
