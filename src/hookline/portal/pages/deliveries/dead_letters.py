"""Dead letters, of a workspace or of one webhook, with a way to recover each destination's."""

from starlette.responses import Response

from hookline.models.deliveries.deliveries import DeadLetterFilter
from hookline.operations.deliveries.deliveries import list_dead_letters
from hookline.operations.webhooks.webhook_lookup import get_webhook_even_if_deleted
from hookline.portal.context import PageContext


def show(ctx: PageContext, webhook_id: str | None = None) -> Response:
    webhook = ctx.call(get_webhook_even_if_deleted, webhook_id) if webhook_id else None
    query = DeadLetterFilter(resolved=resolved_filter(ctx), cursor=ctx.query.get("cursor"))
    page = ctx.call(list_dead_letters, query, webhook_id, latest_only=True)
    waiting = dict.fromkeys(each.webhook_id for each in page.data if not each.resolved_at)
    return ctx.page("deliveries/dead_letters", webhook=webhook, page=page, waiting=list(waiting))


def resolved_filter(ctx: PageContext) -> bool | None:
    return {"resolved": True, "all": None}.get(ctx.query.get("show", ""), False)
