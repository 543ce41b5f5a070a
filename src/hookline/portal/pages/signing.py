"""A webhook's secret, or the workspace's that signs job callbacks, and how to verify with it."""

from starlette.responses import Response

from hookline import codec
from hookline.models.webhooks import Rotation, Secret
from hookline.operations import secrets
from hookline.operations.webhooks import get_webhook
from hookline.portal.context import PageContext


def show(ctx: PageContext, webhook_id: str | None = None, secret: Secret | None = None) -> Response:
    webhook = ctx.call(get_webhook, webhook_id) if webhook_id else None
    return ctx.page("signing", webhook=webhook, secret=secret)


def change(ctx: PageContext, webhook_id: str | None = None) -> Response:
    """Revealing is a POST too, since the audit log records it."""
    secret: Secret | None = None
    if "overlapSeconds" not in ctx.form:
        secret = ctx.call(secrets.get_secret, webhook_id) if webhook_id else ctx.call(secrets.get_workspace_secret)
        return show(ctx, webhook_id, secret)
    with ctx.checking("overlapSeconds"):
        rotation = codec.convert({"overlapSeconds": ctx.form["overlapSeconds"]}, Rotation, from_text=True)
        if webhook_id:
            secret = ctx.call(secrets.rotate_secret, webhook_id, rotation)
        else:
            secret = ctx.call(secrets.rotate_workspace_secret, rotation)
    return show(ctx, webhook_id, secret)
