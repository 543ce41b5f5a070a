"""A webhook's secret, or the workspace's that signs job callbacks, and how to verify with it."""

from starlette.responses import Response

from hookline.domain.request.signing import SINGLE_SIGNATURE_SCHEMES
from hookline.models import codec
from hookline.models.webhooks.webhooks import Rotation, Secret
from hookline.operations.webhooks import secrets
from hookline.operations.webhooks.customer_fields import may_set
from hookline.operations.webhooks.webhooks import get_webhook
from hookline.portal.context import PageContext
from hookline.portal.forms.questions import Question

_ROTATED = Question(
    key="rotated",
    title="Someone has rotated this secret since you opened the page.",
    detail="They may be deploying the secret that they got, and rotating again would replace it.",
    answer="Rotate again",
)


def show(ctx: PageContext, webhook_id: str | None = None) -> Response:
    webhook = ctx.call(get_webhook, webhook_id) if webhook_id else None
    schemes = webhook.signature_schemes if webhook else ["standard"]
    return ctx.page(
        "webhooks/signing",
        webhook=webhook,
        takes_own_secret=may_set(ctx.core.settings, ctx.caller, "secret"),
        seen=ctx.call(secrets.signing_secret_version, webhook_id),
        scripted=bool(webhook and webhook.active_transformation),  # its body may then have any form
        template=webhook.signature_template if webhook else None,
        family="svix" if "svix" in schemes and "standard" not in schemes else "webhook",
        fits_snippets="standard" in schemes or "svix" in schemes,
        overlaps=ctx.call(secrets.list_overlaps, webhook_id),
        single_schemes=[each for each in schemes if each in SINGLE_SIGNATURE_SCHEMES],
        multiple_schemes=[each for each in schemes if each not in SINGLE_SIGNATURE_SCHEMES],
    )


def change(ctx: PageContext, webhook_id: str | None = None) -> Response:
    """Revealing is a POST too, since the audit log records it."""
    secret: Secret
    if "overlapSeconds" not in ctx.form:
        secret = ctx.call(secrets.get_secret, webhook_id) if webhook_id else ctx.call(secrets.get_workspace_secret)
        return ctx.redirect(ctx.here(), "This is the current secret.", secret.secret)
    ctx.caller.require("webhooks:manage")
    if ctx.form.get("seen") not in (None, ctx.call(secrets.signing_secret_version, webhook_id)) and ctx.asks(_ROTATED):
        return show(ctx, webhook_id)
    with ctx.checking():
        typed = {"overlapSeconds": ctx.form["overlapSeconds"], "secret": ctx.form.get("secret", "").strip() or None}
        rotation = codec.convert(typed, Rotation, from_text=True)
        if webhook_id:
            secret = ctx.call(secrets.rotate_secret, webhook_id, rotation)
        else:
            secret = ctx.call(secrets.rotate_workspace_secret, rotation)
        ended = "" if rotation.overlap_seconds else " Every older secret has stopped signing."
        return ctx.redirect(ctx.here(), f"This is the new secret.{ended}", secret.secret)
    return show(ctx, webhook_id)
