"""A workspace's audit log."""

from starlette.responses import Response

from hookline.models.common import Period
from hookline.operations.reports import list_audit_log
from hookline.portal.visit import Visit


def show(visit: Visit) -> Response:
    return visit.page("audit", page=visit.call(list_audit_log, Period(cursor=visit.query.get("cursor"))))
