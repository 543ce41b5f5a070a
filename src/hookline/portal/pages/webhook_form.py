"""Creating and editing a webhook. The fields have the API's names, so that its errors find them."""

from collections.abc import Mapping
from typing import Any, get_args

from starlette.responses import Response

from hookline import codec
from hookline.domain.policy import PRESETS, Policy, unpack
from hookline.domain.signing import Scheme
from hookline.errors import Invalid
from hookline.models.webhooks import NewWebhook, Webhook, WebhookChange, WebhookConfig
from hookline.operations.events import event_types
from hookline.operations.webhooks import check_change, create_webhook, get_webhook, update_webhook
from hookline.portal.context import PageContext
from hookline.portal.policy_form import number, policy_values, read_policy, words

_TEXTS = ("description", "ownerLabel", "escalationEmail", "escalationNote")
_SWITCHES = ("secretUrl", "confirmReplay", "ordered", "circuitBreaker")


def show(ctx: PageContext, webhook_id: str | None = None) -> Response:
    ctx.caller.require("webhooks:manage")
    webhook = ctx.call(get_webhook, webhook_id) if webhook_id else None
    config = webhook or WebhookConfig(url="")
    policy = webhook.effective_retry_policy if webhook else unpack(ctx.core.default_policy)
    return _page(ctx, webhook, _values(config, policy), config.signature_schemes, policy)


def save(ctx: PageContext, webhook_id: str | None = None) -> Response:
    ctx.caller.require("webhooks:manage")
    webhook = ctx.call(get_webhook, webhook_id) if webhook_id else None
    fields = _read(ctx, webhook)
    if not ctx.errors:
        with ctx.checking():
            if webhook:
                ctx.call(update_webhook, webhook.id, codec.convert(fields, WebhookChange))
                return ctx.redirect("webhooks", webhook.id, done="saved")
            made = ctx.call(create_webhook, codec.convert(fields, NewWebhook))
            return ctx.redirect("webhooks", made.id, done="created")
    _mark_every_mistake(ctx, webhook_id, fields)
    return _page(ctx, webhook, ctx.form, fields["signatureSchemes"], _policy(ctx, ctx.form))


def preview(ctx: PageContext) -> Response:
    """The schedule of a policy that is being typed."""
    return ctx.page("webhook_schedule", policy=_policy(ctx, ctx.query))


def _mark_every_mistake(ctx: PageContext, webhook_id: str | None, fields: dict[str, Any]) -> None:
    """Saving stops at the first, so each field is tried alone. The secret must suit the schemes, and goes with them."""
    for name in fields.keys() - {"secret"}:
        names = (name, "secret") if name == "signatureSchemes" else (name,)
        with ctx.checking():
            change = codec.convert({each: fields[each] for each in names if each in fields}, WebhookChange)
            ctx.call(check_change, webhook_id, change)


def _page(
    ctx: PageContext, webhook: Webhook | None, values: Mapping[str, str], schemes: list[Scheme], policy: Policy | None
) -> Response:
    seen = ctx.call(event_types)
    families = sorted({f"{each.partition('.')[0]}.*" for each in seen if "." in each})
    return ctx.page(
        "webhook_form",
        webhook=webhook,
        values=values,
        policy=policy,
        suggestions=["*", *sorted(families + seen)] if seen else [],
        presets={"": unpack(ctx.core.default_policy), **PRESETS},
        schemes={each: each in schemes for each in get_args(Scheme)},
    )


def _values(config: WebhookConfig, policy: Policy) -> dict[str, str]:
    written = codec.decode(codec.encode(config), dict[str, Any])
    return {
        **{name: str(written[name] or "") for name in ("url", "maxConcurrency", "payloadFormat", *_TEXTS, *_SWITCHES)},
        **policy_values(config.retry_policy, policy),
        "eventTypes": ", ".join(config.event_types),
        "headers": "\n".join(f"{name}: {value}" for name, value in config.headers.items()),
        "rateLimitPerSecond": str(config.rate_limit_per_second or "").removesuffix(".0"),
    }


def _read(ctx: PageContext, webhook: Webhook | None) -> dict[str, Any]:
    typed = {name: value.strip() for name, value in ctx.form.items()}
    fields: dict[str, Any] = {
        **{name: typed.get(name) or None for name in _TEXTS},
        **{name: name in typed for name in _SWITCHES},
        "url": typed.get("url", ""),
        "eventTypes": words(typed.get("eventTypes", "")),
        "payloadFormat": typed.get("payloadFormat", "envelope"),
        "signatureSchemes": ctx.form.getlist("signatureSchemes"),
    }
    if not webhook:
        fields["secret"] = typed.get("secret") or None
    for name, default in {"maxConcurrency": WebhookConfig(url="").max_concurrency, "rateLimitPerSecond": None}.items():
        with ctx.checking(name):
            fields[name] = number(typed[name]) if typed.get(name) else default
    with ctx.checking("headers"):
        fields["headers"] = _headers(typed.get("headers", ""))
    with ctx.checking():
        policy = read_policy(typed)
        # An untouched policy stays as it was written: the operator may have set what a customer cannot.
        if not webhook or policy != read_policy(policy_values(webhook.retry_policy, webhook.effective_retry_policy)):
            fields["retryPolicy"] = policy
    return fields


def _headers(text: str) -> dict[str, str]:
    headers: dict[str, str] = {}
    for at, line in enumerate(text.split("\n"), 1):
        name, colon, value = map(str.strip, line.partition(":"))
        if name in headers:
            raise Invalid(f"{name} is given twice; keep one")
        if colon:
            headers[name] = value
        elif name:
            raise Invalid(f"line {at} has no colon; write it as Name: value")
    return headers


def _policy(ctx: PageContext, values: Mapping[str, str]) -> Policy | None:
    settings = ctx.core.settings
    with ctx.checking():
        written = read_policy(values) or settings.retry_policy
        try:
            return settings.policy(written)
        except Invalid as error:
            raise error.within("retryPolicy") from None
    return None
