"""Sending a webhook, or the job callbacks, all that was missed. The count comes first."""

from collections.abc import Mapping

from starlette.responses import Response

from hookline.domain.time import instant
from hookline.errors import Conflict, Invalid
from hookline.models.deliveries import Recover
from hookline.models.webhooks import Webhook
from hookline.operations.recovery import recover, recover_callbacks
from hookline.operations.webhooks import get_webhook
from hookline.portal.context import PageContext, read_time
from hookline.portal.wording import field_time


def preview(ctx: PageContext, webhook_id: str | None = None) -> Response:
    webhook = ctx.call(get_webhook, webhook_id) if webhook_id else None
    kept_since = instant(max(0, ctx.core.clock() - ctx.core.settings.retention))
    since = max(kept_since, webhook.created_at) if webhook else kept_since
    return _page(ctx, webhook, {"since": field_time(since)} | ctx.query)


def send(ctx: PageContext, webhook_id: str | None = None) -> Response:
    webhook = ctx.call(get_webhook, webhook_id) if webhook_id else None
    with ctx.checking():
        try:
            count = _recover(ctx, webhook, ctx.form, dry_run=False)
        except Conflict as error:
            if error.code != "confirmation_required":
                raise
            return _page(ctx, webhook, ctx.form, needs_confirmation=True)
        return ctx.redirect(*(("webhooks", webhook.id) if webhook else ()), "deliveries", done="recovered", count=count)
    return _page(ctx, webhook, ctx.form)


def _page(
    ctx: PageContext, webhook: Webhook | None, values: Mapping[str, str], *, needs_confirmation: bool = False
) -> Response:
    count = None
    with ctx.checking():
        count = _recover(ctx, webhook, values, dry_run=True)
    status = 409 if needs_confirmation else 200
    return ctx.page(
        "recover", status, webhook=webhook, values=values, count=count, needs_confirmation=needs_confirmation
    )


def _recover(ctx: PageContext, webhook: Webhook | None, values: Mapping[str, str], *, dry_run: bool) -> int:
    if not (since := read_time(values, "since")):
        raise Invalid("give the time to start from", field="since")
    request = Recover(since=since, until=read_time(values, "until"), dry_run=dry_run, confirm="confirm" in values)
    return (ctx.call(recover, webhook.id, request) if webhook else ctx.call(recover_callbacks, request)).count
