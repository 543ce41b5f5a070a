"""A workspace's events, whether or not a webhook wanted them."""

from starlette.responses import Response

from hookline.errors import NotFound
from hookline.models.common import Page
from hookline.models.events import Event, EventFilter
from hookline.operations.events import event_types, get_event, list_events
from hookline.portal.context import PageContext
from hookline.portal.lookup import delivery_or_webhook_url


def show(ctx: PageContext) -> Response:
    page = Page[Event](data=[])
    if wanted := ctx.query.get("id"):
        try:
            return ctx.redirect(ctx.url("events", ctx.call(get_event, wanted).id))
        except NotFound:
            if found := delivery_or_webhook_url(ctx, wanted):
                return ctx.redirect(found)
            ctx.errors["id"] = "no event or delivery here has this id"
    with ctx.checking():
        page = ctx.call(list_events, EventFilter(type=ctx.query.get("type"), cursor=ctx.query.get("cursor")))
    starts = {each.id: str(memoryview(each.raw_data)[:200], errors="ignore") for each in page.data}
    return ctx.page("events", page=page, starts=starts, types=ctx.call(event_types))
