"""Going straight to the page of an id that was pasted into a search box."""

from contextlib import suppress

from hookline.errors import NotFound
from hookline.operations.deliveries import get_delivery
from hookline.operations.names import get_webhook_even_if_deleted
from hookline.portal.context import PageContext


def delivery_or_webhook_url(ctx: PageContext, typed: str) -> str | None:
    """None if the text is neither's id. It may then be an event's, which publishers choose freely."""
    with suppress(NotFound):
        if typed.startswith("dlv_"):
            return ctx.url("deliveries", ctx.call(get_delivery, typed).id)
        if typed.startswith("wh_"):
            return ctx.url("webhooks", ctx.call(get_webhook_even_if_deleted, typed).id)
    return None
