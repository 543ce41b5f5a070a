"""One webhook: its health, its latest deliveries, a test, and turning it off and on."""

from starlette.responses import Response

from hookline.models.deliveries import DeliveryFilter, Recover
from hookline.models.webhooks import WebhookChange
from hookline.operations.deliveries import get_delivery, list_deliveries
from hookline.operations.recovery import recover
from hookline.operations.reports import missing_since, recent_activity
from hookline.operations.test_sends import send_test
from hookline.operations.webhooks import delete_webhook, get_webhook, update_webhook
from hookline.portal.visit import Visit
from hookline.portal.wording import field_time


def show(visit: Visit, webhook_id: str) -> Response:
    webhook, missed = visit.call(get_webhook, webhook_id), None
    if webhook.disabled and visit.can("webhooks:manage") and (since := visit.call(missing_since, webhook_id)):
        missed = visit.call(recover, webhook_id, Recover(since=since.replace(microsecond=0), dry_run=True)).count
    return visit.page(
        "webhook",
        webhook=webhook,
        missed=missed,
        hours=visit.call(recent_activity)[webhook_id],
        latest=visit.call(list_deliveries, DeliveryFilter(limit=8), webhook_id).data,
        test=visit.call(get_delivery, visit.query["test"]) if "test" in visit.query else None,
    )


def test(visit: Visit, webhook_id: str) -> Response:
    return visit.go("webhooks", webhook_id, test=visit.call(send_test, webhook_id).id)


def resume(visit: Visit, webhook_id: str) -> Response:
    since = visit.call(missing_since, webhook_id)  # resuming forgets it
    visit.call(update_webhook, webhook_id, WebhookChange(disabled=False))
    if since is None:
        return visit.go("webhooks", webhook_id, done="resumed")
    return visit.go("webhooks", webhook_id, "recover", since=field_time(since), done="resumed")


def disable(visit: Visit, webhook_id: str) -> Response:
    visit.call(update_webhook, webhook_id, WebhookChange(disabled=True))
    return visit.go("webhooks", webhook_id, done="disabled")


def delete(visit: Visit, webhook_id: str) -> Response:
    visit.call(delete_webhook, webhook_id)
    return visit.go("webhooks", done="deleted")
