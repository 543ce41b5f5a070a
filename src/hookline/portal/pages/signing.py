"""A webhook's secret, or the workspace's that signs job callbacks, and how to verify with it."""

from starlette.responses import Response

from hookline import codec
from hookline.models.webhooks import Rotation, Secret
from hookline.operations import secrets
from hookline.operations.webhooks import get_webhook
from hookline.portal.visit import Visit


def show(visit: Visit, webhook_id: str | None = None, secret: Secret | None = None) -> Response:
    webhook = visit.call(get_webhook, webhook_id) if webhook_id else None
    return visit.page("signing", webhook=webhook, secret=secret)


def change(visit: Visit, webhook_id: str | None = None) -> Response:
    """Revealing is a POST too, since the audit log records it."""
    secret: Secret | None = None
    if "overlapSeconds" not in visit.form:
        secret = visit.call(secrets.get_secret, webhook_id) if webhook_id else visit.call(secrets.get_workspace_secret)
        return show(visit, webhook_id, secret)
    with visit.checking("overlapSeconds"):
        rotation = codec.convert({"overlapSeconds": visit.form["overlapSeconds"]}, Rotation, from_text=True)
        if webhook_id:
            secret = visit.call(secrets.rotate_secret, webhook_id, rotation)
        else:
            secret = visit.call(secrets.rotate_workspace_secret, rotation)
    return show(visit, webhook_id, secret)
