"""The operator's way into any workspace."""

from starlette.responses import Response

from hookline.domain.text import check_workspace
from hookline.domain.time import DAY, instant
from hookline.models.common import Paging
from hookline.models.tenancy import UsageQuery
from hookline.operations.reports import get_usage
from hookline.operations.workspaces import list_workspaces
from hookline.portal.visit import Visit, see_other


def show(visit: Visit) -> Response:
    if wanted := visit.query.get("id"):
        with visit.checking("id"):
            return see_other(visit.url("webhooks", workspace=check_workspace(wanted)))
    page = visit.call(list_workspaces, Paging(cursor=visit.query.get("cursor")))
    usage = visit.call(get_usage, UsageQuery(group_by="workspace", since=instant(visit.core.clock() - DAY)))
    return visit.page("workspaces", page=page, usage={row.key: row for row in usage.data})
