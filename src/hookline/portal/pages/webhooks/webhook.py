"""One webhook: its health, its latest deliveries, a test, and holding it or turning it off and on."""

from starlette.responses import Response

from hookline.domain.routing.patterns import matches_any
from hookline.models import codec
from hookline.models.deliveries.deliveries import DeliveryFilter, WebhookTest
from hookline.models.incidents import RetryNow
from hookline.models.webhooks.verification import Verification
from hookline.models.webhooks.webhooks import WebhookChange
from hookline.operations.catalog.catalog import catalog_headings
from hookline.operations.catalog.export import catalog_labels
from hookline.operations.deliveries.deliveries import get_delivery, list_deliveries
from hookline.operations.deliveries.missed import count_missed_quickly
from hookline.operations.incidents.retry_now import retry_webhook_now
from hookline.operations.webhooks.test_sends import send_test
from hookline.operations.webhooks.verification import verify_webhook
from hookline.operations.webhooks.webhook_lookup import get_webhook_even_if_deleted
from hookline.operations.webhooks.webhooks import delete_webhook, update_webhook
from hookline.operations.workspaces.reports import recent_activity
from hookline.portal.context import PageContext
from hookline.portal.forms import retrying
from hookline.portal.wording import state


def show(ctx: PageContext, webhook_id: str) -> Response:
    webhook = ctx.call(get_webhook_even_if_deleted, webhook_id)
    may_retry = ctx.can("send") and not (webhook.disabled or ctx.obstacle(webhook_id))
    return ctx.page(
        "webhooks/webhook",
        webhook=webhook,
        seen=f"{webhook.disabled} {webhook.held}",
        missed=None if state(webhook) == "deleted" else ctx.call(count_missed_quickly, webhook_id),
        retrying=ctx.call(retry_webhook_now, webhook_id, RetryNow(dry_run=True)).count if may_retry else 0,
        examples=_examples(ctx, webhook.event_types),
        has_versions=bool(ctx.call(catalog_labels)),
        filter=webhook.filter and codec.encode(webhook.filter).decode(),
        hours=ctx.call(recent_activity)[webhook_id],
        latest=ctx.call(list_deliveries, DeliveryFilter(limit=8), webhook_id).data,
        test=ctx.call(get_delivery, ctx.query["test"]) if "test" in ctx.query else None,
    )


def test(ctx: PageContext, webhook_id: str) -> Response:
    sent = ctx.call(send_test, webhook_id, WebhookTest(event_type=ctx.form.get("eventType") or None))
    return ctx.redirect(ctx.url("webhooks", webhook_id, test=sent.id))


def verify(ctx: PageContext, webhook_id: str) -> Response:
    webhook = ctx.call(verify_webhook, webhook_id, Verification(waive="waive" in ctx.form))
    outcome = "The URL is verified." if webhook.verified_at else "The URL has not passed the challenge."
    return ctx.redirect(ctx.url("webhooks", webhook_id), outcome)


def _examples(ctx: PageContext, patterns: list[str]) -> list[str]:
    """The types that have an example to send. Those that the webhook asks for come first."""
    names = [each.name for each in ctx.call(catalog_headings) if each.has_example] if ctx.has_catalog else []
    return sorted(names, key=lambda name: not matches_any(patterns, name))


def resume(ctx: PageContext, webhook_id: str) -> Response:
    """Leads to the Recover page if events were missed, and keeps the span and types that were chosen there."""
    chosen = {name: ctx.form[name] for name in ("since", "until", "eventTypes") if ctx.form.get(name)}
    ctx.call(update_webhook, webhook_id, WebhookChange(disabled=False))
    missed = ctx.call(count_missed_quickly, webhook_id)
    next_page = ctx.url("webhooks", webhook_id)
    if missed.at_least or not missed.is_complete:
        next_page = ctx.url("webhooks", webhook_id, "recover", **chosen)
    return ctx.redirect(next_page, "The webhook is back on.")


def disable(ctx: PageContext, webhook_id: str) -> Response:
    ctx.call(update_webhook, webhook_id, WebhookChange(disabled=True))
    return ctx.redirect(ctx.url("webhooks", webhook_id), "The webhook is off.")


def set_hold(ctx: PageContext, webhook_id: str, *, held: bool) -> Response:
    ctx.call(update_webhook, webhook_id, WebhookChange(held=held))
    return ctx.redirect(ctx.url("webhooks", webhook_id), f"The webhook is {'held' if held else 'released'}.")


def retry_now(ctx: PageContext, webhook_id: str) -> Response:
    if retrying.asks_about_last_attempts(ctx, webhook_id):
        return show(ctx, webhook_id)
    count = ctx.call(retry_webhook_now, webhook_id, RetryNow()).count
    return ctx.redirect(ctx.url("webhooks", webhook_id), retrying.outcome(ctx, webhook_id, count))


def delete(ctx: PageContext, webhook_id: str) -> Response:
    ctx.call(delete_webhook, webhook_id)
    return ctx.redirect(ctx.url("webhooks"), "Webhook deleted. Its deliveries stay in the log.")
