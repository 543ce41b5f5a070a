"""Creating and editing a webhook. The controls have the API's names, so that its errors find them."""

from collections.abc import Iterable, Mapping
from typing import Any, get_args

from starlette.responses import Response

from hookline.domain.access import OPERATOR_WORKSPACE
from hookline.domain.delivery.policy import PRESETS, Policy, unpack
from hookline.domain.request.signing import Scheme
from hookline.domain.routing.patterns import patterns_for
from hookline.domain.text import shortened
from hookline.models import codec
from hookline.models.webhooks.config import WebhookConfig
from hookline.models.webhooks.fields import masked_values
from hookline.models.webhooks.webhooks import SETTABLE_KEYS, NewWebhook, Webhook, WebhookChange
from hookline.operations.catalog.catalog import catalog_headings
from hookline.operations.events.events import event_types
from hookline.operations.webhooks.customer_fields import require_settable
from hookline.operations.webhooks.routing import Verdict, preview_subscription
from hookline.operations.webhooks.secret_versions import masked_field_versions
from hookline.operations.webhooks.webhooks import check_change, create_webhook, get_webhook, update_webhook
from hookline.portal.catalog_groups import grouped
from hookline.portal.context import PageContext
from hookline.portal.forms import policy_form
from hookline.portal.forms.webhook_values import changed_fields, form_values

_SUBSCRIPTION = ("eventTypes", "channels", "filter")


def show(ctx: PageContext, webhook_id: str | None = None) -> Response:
    webhook, stored = _load(ctx, webhook_id)
    return _page(ctx, webhook, stored, stored)


def save(ctx: PageContext, webhook_id: str | None = None) -> Response:
    webhook, stored = _load(ctx, webhook_id)
    edit = ctx.edit(stored, saving="preview" not in ctx.form, versions=_versions(ctx, webhook))
    fields = changed_fields(ctx, edit)
    if "preview" in ctx.form:
        return _page(ctx, webhook, stored, edit.values, _try_on_recent_events(ctx, webhook_id, fields))
    if not webhook:
        fields = {"url": "", **fields, "secret": edit.values["secret"].strip() or None}
    _warn_of_unknown_types(ctx, webhook, fields.get("eventTypes", ()))
    if not ctx.errors:
        with ctx.checking():
            if webhook:
                ctx.call(update_webhook, webhook.id, codec.convert(fields, WebhookChange))
                return ctx.redirect(ctx.url("webhooks", webhook.id), "Changes saved.")
            made = ctx.call(create_webhook, codec.convert(fields, NewWebhook))
            message = "Webhook created. Send a test to check it, and find its secret under Signing."
            return ctx.redirect(ctx.url("webhooks", made.id), message)
    _find_further_mistakes(ctx, webhook_id, fields)
    return _page(ctx, webhook, stored, edit.values)


def preview(ctx: PageContext) -> Response:
    """The schedule of a policy that is being typed. A mistake is shown in its place, so the status is always 200."""
    response = ctx.page("webhooks/webhook_schedule", policy=_typed_policy(ctx, ctx.query))
    response.status_code = 200
    return response


def _try_on_recent_events(ctx: PageContext, webhook_id: str | None, fields: dict[str, Any]) -> list[Verdict] | None:
    """None if the event types, the channels or the filter have a mistake, which is then shown by its field."""
    typed = {key: fields[key] for key in _SUBSCRIPTION if key in fields}
    if not any(map(ctx.has_error, _SUBSCRIPTION)):
        with ctx.checking():
            return ctx.call(preview_subscription, webhook_id, codec.convert(typed, WebhookChange))
    return None


def _warn_of_unknown_types(ctx: PageContext, webhook: Webhook | None, patterns: Iterable[str]) -> None:
    """With `validate_events = "reject"`, saving refuses them itself. The operator's own events are in no catalogue."""
    if not ctx.has_catalog or ctx.core.settings.validate_events == "reject" or ctx.workspace == OPERATOR_WORKSPACE:
        return
    known = {pattern for each in ctx.call(catalog_headings) for pattern in patterns_for(each.name)}
    if unknown := [each for each in patterns if each not in known and not (webhook and each in webhook.event_types)]:
        names = shortened(", ".join(unknown), 200)
        ctx.warn(
            "eventTypes",
            f"the catalogue has nothing that matches {names}. Check the spelling, or save again to keep it",
        )


def _versions(ctx: PageContext, webhook: Webhook | None) -> dict[str, str]:
    return ctx.call(masked_field_versions, webhook.id) if webhook else {}


def _load(ctx: PageContext, webhook_id: str | None) -> tuple[Webhook | None, dict[str, str]]:
    ctx.caller.require("webhooks:manage")
    ctx.caller.require_capability("edit")
    if webhook_id is None:
        require_settable(ctx.core.settings, ctx.caller, "url")
        return None, _defaults(ctx) | {"secret": ""}
    webhook = ctx.call(get_webhook, webhook_id)
    return webhook, form_values(webhook, webhook.effective_retry_policy)


def _defaults(ctx: PageContext) -> dict[str, str]:
    settings = ctx.core.settings
    config = WebhookConfig(**masked_values(WebhookConfig, settings.default_webhook))
    return form_values(config, settings.policy(config.retry_policy or settings.retry_policy))


def _find_further_mistakes(ctx: PageContext, webhook_id: str | None, fields: dict[str, Any]) -> None:
    """Saving stops at the first mistake. So this checks again without each field at fault, until none is new."""
    known = None
    while known != len(ctx.errors):
        known = len(ctx.errors)
        with ctx.checking():
            rest = {key: value for key, value in fields.items() if not ctx.has_error(key)}
            if ctx.has_error("customSignature"):  # or the custom scheme would be refused for the lack of it
                rest.pop("signatureSchemes", None)
            ctx.call(check_change, webhook_id, codec.convert(rest, WebhookChange))


def _page(
    ctx: PageContext,
    webhook: Webhook | None,
    stored: dict[str, str],
    values: dict[str, str],
    verdicts: list[Verdict] | None = None,
) -> Response:
    catalog = ctx.call(catalog_headings)
    seen = [] if catalog else ctx.call(event_types)
    families = sorted({f"{each.partition('.')[0]}.*" for each in seen if "." in each})
    policy_untouched = all(values[name] == stored[name] for name in stored if name.startswith(policy_form.FIELD))
    return ctx.page(
        "webhooks/webhook_form",
        webhook=webhook,
        stored=stored,
        versions=_versions(ctx, webhook),
        values=values,
        defaults=_defaults(ctx),
        policy=webhook.effective_retry_policy if webhook and policy_untouched else _typed_policy(ctx, values),
        suggestions=["*", *sorted(families + seen)] if seen else [],
        catalog=grouped(catalog),
        verdicts=verdicts,
        withheld=[key for key in SETTABLE_KEYS if not ctx.can_set(key)],
        presets={"": unpack(ctx.core.default_policy), **PRESETS},
        schemes=get_args(Scheme),
    )


def _typed_policy(ctx: PageContext, values: Mapping[str, str]) -> Policy | None:
    written = policy_form.read_policy(ctx, values)
    if not any(name.startswith(f"{policy_form.FIELD}.") for name in ctx.errors):
        with ctx.checking(policy_form.FIELD):
            return ctx.core.settings.policy(written or ctx.core.settings.retry_policy)
    return None
