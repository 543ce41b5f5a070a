"""The operator's way into any workspace."""

from collections import Counter, defaultdict

from starlette.responses import Response

from hookline.domain.time import HOUR, instant
from hookline.models.common import Paging
from hookline.models.tenancy import UsageQuery, WorkspaceChange
from hookline.operations.names import workspace_name
from hookline.operations.overview import list_trouble
from hookline.operations.reports import get_usage
from hookline.operations.workspaces import list_workspaces, put_workspace
from hookline.portal.charts import window_start
from hookline.portal.context import PageContext


def show(ctx: PageContext) -> Response:
    unknown = None
    if wanted := ctx.query.get("id"):
        with ctx.checking("id"):
            if workspace_name(ctx.core, ctx.caller.within(wanted)):
                return ctx.redirect(ctx.url("webhooks", workspace=wanted))
            unknown = wanted
    since = instant(window_start(ctx.core.clock(), HOUR, 24))
    usage = ctx.call(get_usage, UsageQuery(group_by="workspace", since=since))
    trouble = defaultdict[str, Counter[str]](Counter)
    for each in ctx.call(list_trouble):
        trouble[each.workspace][each.state] += 1
    return ctx.page(
        "workspaces",
        page=ctx.call(list_workspaces, Paging(cursor=ctx.query.get("cursor"))),
        usage={row.key: row for row in usage.data},
        trouble=trouble,
        unknown=unknown,
    )


def create(ctx: PageContext) -> Response:
    made = ctx.call(put_workspace, ctx.form.get("id", ""), WorkspaceChange())
    return ctx.redirect(ctx.url("access", workspace=made.id), "Workspace created.")
