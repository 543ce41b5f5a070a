"""What a workspace's deliveries have cost, by webhook or by event type."""

from starlette.responses import Response

from hookline.domain.time import DAY, instant
from hookline.models.tenancy import GroupBy, UsageQuery
from hookline.operations.reports import get_usage
from hookline.portal.visit import Visit

_PERIODS = {"7d": 7 * DAY, "30d": 30 * DAY}


def show(visit: Visit) -> Response:
    group: GroupBy = "eventType" if visit.query.get("by") == "eventType" else "webhook"
    since = instant(visit.core.clock() - _PERIODS.get(visit.query.get("period", ""), DAY))
    return visit.page("usage", group=group, rows=visit.call(get_usage, UsageQuery(group_by=group, since=since)).data)
