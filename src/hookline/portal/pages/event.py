"""One event, and where it went."""

from starlette.responses import Response

from hookline.models.deliveries import DeliveryFilter
from hookline.operations.deliveries import list_deliveries
from hookline.operations.events import get_event
from hookline.portal.visit import Visit


def show(visit: Visit, event_id: str) -> Response:
    event = visit.call(get_event, event_id)
    page = visit.call(list_deliveries, DeliveryFilter(event_id=event_id, cursor=visit.query.get("cursor")))
    return visit.page("event", event=event, data=bytes(event.raw_data).decode(), page=page)
