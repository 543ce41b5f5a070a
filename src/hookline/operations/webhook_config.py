"""Applying a caller's input to a webhook, and the form in which a webhook is stored.

A row holds its configuration twice. `config` is JSON with every secret masked, so most readers need no key.
`sealed_secrets` is encrypted, and holds the signing keys and the whole value of each field that has a secret in it.
"""

from typing import Any

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.policy import PolicyLimits
from hookline.domain.signing import check_keys
from hookline.domain.time import SECOND
from hookline.errors import Invalid
from hookline.models.common import ReadOnly
from hookline.models.fields import Context, checked_values, fields_of, masked_values
from hookline.models.webhooks import WebhookChange, WebhookConfig, WebhookOptions, WebhookSecrets
from hookline.settings import Settings


def apply_options(settings: Settings, caller: Caller, old: WebhookSecrets, options: WebhookOptions) -> WebhookSecrets:
    """The webhook with what `options` sets, or `Invalid` naming the first field at fault."""
    context = Context(
        header_prefix=settings.header_prefix,
        max_url_length=settings.max_url_length,
        max_concurrency=settings.max_concurrency,
        policy_limits=policy_limits(settings, caller),
    )
    new = replace(old, **checked_values(WebhookConfig, options, old, context))
    # Rules that span several fields go here.
    if new.keys:  # a damaged webhook has none until its secret is rotated, which checks this
        check_keys(new.keys, new.signature_schemes)
    return new


def policy_limits(settings: Settings, caller: Caller) -> PolicyLimits:
    """Only the operator can set a wait of less than a second."""
    return replace(settings.policy_limits, shortest_wait_ms=SECOND if caller.confined else 0)


def check_read_only(change: WebhookChange, webhook_id: str, secrets: WebhookSecrets) -> None:
    """Read-only keys are ignored in a webhook that is sent back whole, which its own `id` shows, and else refused."""
    if change.secret not in (UNSET, *(key.secret for key in secrets.keys[:1])):
        raise Invalid("a change cannot set it; use rotate-secret", field="secret")
    if change.id != webhook_id:
        for field in fields_of(WebhookChange):
            if field.type is ReadOnly and getattr(change, field.name) is not UNSET:
                raise Invalid("it is read-only; remove it", field=field.key)


def sets_a_field(change: WebhookChange) -> bool:
    """False for a change that only turns the webhook off or on, which needs none of its stored settings."""
    return any(getattr(change, each.name) is not UNSET for each in fields_of(WebhookConfig))


def changed_keys(old: WebhookSecrets, new: WebhookSecrets) -> list[str]:
    return [each.key for each in fields_of(WebhookConfig) if getattr(old, each.name) != getattr(new, each.name)]


def stored_columns(core: Core, webhook: WebhookSecrets) -> dict[str, Any]:
    """The columns of the webhook's row. `WebhookSecrets.from_stored` reads them back."""
    masked = masked_values(WebhookConfig, webhook)
    secret = {
        field.key: value
        for field in fields_of(WebhookConfig)
        if (value := getattr(webhook, field.name)) != masked[field.name] or field.secret
    }
    return {
        "config": msgspec.json.encode(WebhookConfig(**masked)).decode(),
        "sealed_secrets": core.vault.seal({"keys": webhook.keys, **secret}),
        "payload_format": webhook.payload_format,
    }
