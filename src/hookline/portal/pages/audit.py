"""A workspace's audit log."""

from starlette.responses import Response

from hookline.models.common import Period
from hookline.operations.reports import list_audit_log
from hookline.portal.context import PageContext


def show(ctx: PageContext) -> Response:
    return ctx.page("audit", page=ctx.call(list_audit_log, Period(cursor=ctx.query.get("cursor"))))
