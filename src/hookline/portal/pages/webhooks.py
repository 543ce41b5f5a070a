"""A workspace's webhooks, with those in trouble first."""

from starlette.responses import Response

from hookline.models.common import Page, Paging
from hookline.operations.reports import recent_activity
from hookline.portal.visit import Visit
from hookline.portal.wording import state

_ORDER = ("paused", "failing", "healthy", "off")


def home(visit: Visit) -> Response:
    return visit.go("webhooks")


def show(visit: Visit) -> Response:
    ranked = sorted(visit.webhooks.values(), key=lambda each: _ORDER.index(state(each)))
    cursor = visit.query.get("cursor", "")[:6]
    start = int(cursor) if cursor.isdecimal() else 0
    end = start + Paging().size
    page = Page(data=ranked[start:end], next_cursor=str(end) if end < len(ranked) else None)
    return visit.page("webhooks", page=page, activity=visit.call(recent_activity))
