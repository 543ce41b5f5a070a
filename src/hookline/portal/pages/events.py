"""A workspace's events, whether or not a webhook wanted them."""

from starlette.responses import Response

from hookline.errors import NotFound
from hookline.models.common import Page
from hookline.models.events import Event, EventFilter
from hookline.operations.events import event_types, get_event, list_events
from hookline.portal.visit import Visit


def show(visit: Visit) -> Response:
    page = Page[Event](data=[])
    if wanted := visit.query.get("id"):
        try:
            return visit.go("events", visit.call(get_event, wanted).id)
        except NotFound:
            visit.errors["id"] = "no event here has this id"
    with visit.checking():
        page = visit.call(list_events, EventFilter(type=visit.query.get("type"), cursor=visit.query.get("cursor")))
    starts = {each.id: str(memoryview(each.raw_data)[:200], errors="ignore") for each in page.data}
    return visit.page("events", page=page, starts=starts, types=visit.call(event_types))
