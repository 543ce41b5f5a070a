"""The delivery log, of a workspace or of one webhook. Its filters are in the address."""

from typing import get_args

from starlette.responses import Response

from hookline import codec
from hookline.domain.decision import Status
from hookline.models.common import Page
from hookline.models.deliveries import Delivery, DeliveryFilter
from hookline.operations.deliveries import list_deliveries
from hookline.operations.events import event_types
from hookline.operations.webhooks import get_webhook
from hookline.portal.context import PageContext, read_time


def show(ctx: PageContext, webhook_id: str | None = None) -> Response:
    webhook = ctx.call(get_webhook, webhook_id) if webhook_id else None
    page = Page[Delivery](data=[])
    with ctx.checking():
        typed = {name: ctx.query.get(name) for name in ("status", "eventId", "eventType", "cursor")}
        times = {name: read_time(ctx.query, name) for name in ("since", "until")}
        wanted = codec.convert(typed | times, DeliveryFilter)
        page = ctx.call(list_deliveries, wanted, webhook_id or ctx.query.get("webhook"))
    return ctx.page("deliveries", webhook=webhook, page=page, statuses=get_args(Status), types=ctx.call(event_types))
