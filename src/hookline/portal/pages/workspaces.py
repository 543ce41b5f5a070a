"""The operator's way into any workspace."""

from starlette.responses import Response

from hookline.domain.text import check_workspace
from hookline.domain.time import DAY, instant
from hookline.models.common import Paging
from hookline.models.tenancy import UsageQuery
from hookline.operations.reports import get_usage
from hookline.operations.workspaces import list_workspaces
from hookline.portal.context import PageContext, see_other


def show(ctx: PageContext) -> Response:
    if wanted := ctx.query.get("id"):
        with ctx.checking("id"):
            return see_other(ctx.url("webhooks", workspace=check_workspace(wanted)))
    page = ctx.call(list_workspaces, Paging(cursor=ctx.query.get("cursor")))
    usage = ctx.call(get_usage, UsageQuery(group_by="workspace", since=instant(ctx.core.clock() - DAY)))
    return ctx.page("workspaces", page=page, usage={row.key: row for row in usage.data})
