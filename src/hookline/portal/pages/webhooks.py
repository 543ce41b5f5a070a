"""A workspace's webhooks, with those in trouble first."""

from starlette.responses import Response

from hookline.models.common import Page, Paging
from hookline.operations.reports import recent_activity
from hookline.portal.context import PageContext
from hookline.portal.wording import state

_ORDER = ("paused", "failing", "healthy", "off")


def home(ctx: PageContext) -> Response:
    return ctx.redirect("webhooks")


def show(ctx: PageContext) -> Response:
    ranked = sorted(ctx.webhooks.values(), key=lambda each: _ORDER.index(state(each)))
    cursor = ctx.query.get("cursor", "")[:6]
    start = int(cursor) if cursor.isdecimal() else 0
    end = start + Paging().size
    page = Page(data=ranked[start:end], next_cursor=str(end) if end < len(ranked) else None)
    return ctx.page("webhooks", page=page, activity=ctx.call(recent_activity))
