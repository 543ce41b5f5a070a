"""Checks what a caller sets on a webhook, and keeps its secret parts apart from the rest."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, fields, replace

from hookline.domain.access import Caller
from hookline.domain.headers import check_headers, masked
from hookline.domain.patterns import check_patterns
from hookline.domain.policy import PolicyLimits, PolicySpec, resolve
from hookline.domain.signing import check_keys
from hookline.domain.text import check_email, check_text
from hookline.domain.time import SECOND
from hookline.domain.urls import restore_password
from hookline.errors import Invalid
from hookline.models.webhooks import WebhookChange, WebhookConfig, WebhookOptions, WebhookSecrets
from hookline.operations.drafts import checked_url
from hookline.settings import Settings

_READ_ONLY = [each for each in fields(WebhookChange) if each.name not in {"url", *WebhookOptions.__struct_fields__}]
_TEXTS = {
    "description": ("description", 1000, True),
    "owner_label": ("ownerLabel", 200, False),
    "escalation_note": ("escalationNote", 2000, True),
}


def apply_options(
    settings: Settings, caller: Caller, config: WebhookConfig, secrets: WebhookSecrets, options: WebhookOptions
) -> tuple[WebhookConfig, WebhookSecrets]:
    given: dict[str, Any] = {
        name: value for name, value in asdict(options).items() if value is not UNSET and hasattr(config, name)
    }
    if "url" in given:
        checked_url(settings, given["url"])
        secrets = replace(secrets, url=restore_password(given["url"].strip(), secrets.url))
        given["url"] = checked_url(settings, secrets.url).masked
    if "headers" in given:
        secrets = replace(
            secrets, headers=check_headers(given["headers"] or {}, secrets.headers, settings.header_prefix)
        )
        given["headers"] = masked(secrets.headers)
    if "event_types" in given:
        given["event_types"] = check_patterns(given["event_types"])
    if "signature_schemes" in given:
        given["signature_schemes"] = list(dict.fromkeys(given["signature_schemes"]))
    if given.get("escalation_email") is not None:
        typed = given["escalation_email"]
        given["escalation_email"] = check_email(typed, "escalationEmail") if typed.strip() else None
    for name, (field, longest, multiline) in _TEXTS.items():
        check_text(given.get(name) or "", field, longest, multiline=multiline)
    if given.get("max_concurrency", 0) > settings.max_concurrency:
        raise Invalid(f"give a number from 1 to {settings.max_concurrency}", field="maxConcurrency")
    if given.get("retry_policy") not in (None, config.retry_policy):  # what the operator set may be sent back as it is
        _check_policy(settings, caller, given["retry_policy"])

    config = replace(config, **given)
    check_keys(secrets.keys, config.signature_schemes)
    return config, secrets


def check_read_only(change: WebhookChange, webhook_id: str, secrets: WebhookSecrets) -> None:
    """They may come with a webhook that is sent back whole. Anywhere else they are a change that cannot be made."""
    if change.secret not in (UNSET, secrets.keys[0].secret):
        raise Invalid("a change cannot set it; use rotate-secret", field="secret")
    if change.id != webhook_id:
        for each in _READ_ONLY:
            if getattr(change, each.name) is not UNSET:
                raise Invalid("it is read-only; remove it", field=each.encode_name)


def _check_policy(settings: Settings, caller: Caller, written: str | PolicySpec) -> None:
    limits = PolicyLimits(settings.max_attempts, settings.max_timeout_ms, SECOND if caller.confined else 0)
    try:
        resolve(written, limits)
    except Invalid as error:
        raise error.within("retryPolicy") from None
