"""Sending a webhook, or the job callbacks, all that was missed. The count comes first."""

from collections.abc import Mapping

from starlette.responses import Response

from hookline.domain.time import instant
from hookline.errors import Conflict, Invalid
from hookline.models.deliveries import Recover
from hookline.models.webhooks import Webhook
from hookline.operations.recovery import recover, recover_callbacks
from hookline.operations.webhooks import get_webhook
from hookline.portal.visit import Visit, read_time
from hookline.portal.wording import field_time


def preview(visit: Visit, webhook_id: str | None = None) -> Response:
    webhook = visit.call(get_webhook, webhook_id) if webhook_id else None
    kept_since = instant(max(0, visit.core.clock() - visit.core.settings.retention))
    since = max(kept_since, webhook.created_at) if webhook else kept_since
    return _page(visit, webhook, {"since": field_time(since)} | visit.query)


def send(visit: Visit, webhook_id: str | None = None) -> Response:
    webhook = visit.call(get_webhook, webhook_id) if webhook_id else None
    with visit.checking():
        try:
            count = _recover(visit, webhook, visit.form, dry_run=False)
        except Conflict as error:
            if error.code != "confirmation_required":
                raise
            return _page(visit, webhook, visit.form, doubtful=True)
        return visit.go(*(("webhooks", webhook.id) if webhook else ()), "deliveries", done="recovered", count=count)
    return _page(visit, webhook, visit.form)


def _page(visit: Visit, webhook: Webhook | None, values: Mapping[str, str], *, doubtful: bool = False) -> Response:
    count = None
    with visit.checking():
        count = _recover(visit, webhook, values, dry_run=True)
    status = 409 if doubtful else 200
    return visit.page("recover", status, webhook=webhook, values=values, count=count, doubtful=doubtful)


def _recover(visit: Visit, webhook: Webhook | None, values: Mapping[str, str], *, dry_run: bool) -> int:
    if not (since := read_time(values, "since")):
        raise Invalid("give the time to start from", field="since")
    request = Recover(since=since, until=read_time(values, "until"), dry_run=dry_run, confirm="confirm" in values)
    return (visit.call(recover, webhook.id, request) if webhook else visit.call(recover_callbacks, request)).count
