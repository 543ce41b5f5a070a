"""What a workspace's deliveries have cost, by webhook or by event type."""

from starlette.responses import Response

from hookline.domain.time import DAY, instant
from hookline.models.tenancy import GroupBy, UsageQuery
from hookline.operations.reports import get_usage
from hookline.portal.context import PageContext

_PERIODS = {"7d": 7 * DAY, "30d": 30 * DAY}


def show(ctx: PageContext) -> Response:
    group: GroupBy = "eventType" if ctx.query.get("by") == "eventType" else "webhook"
    since = instant(ctx.core.clock() - _PERIODS.get(ctx.query.get("period", ""), DAY))
    return ctx.page("usage", group=group, rows=ctx.call(get_usage, UsageQuery(group_by=group, since=since)).data)
