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
from hookline.domain.headers import check_set_once
from hookline.domain.policy import PolicyLimits
from hookline.domain.signing import SCHEME_HEADERS, check_keys
from hookline.domain.time import SECOND
from hookline.domain.urls import MASK, host_of, mask_password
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
    _check_signature_choice(old, new, options)
    _check_header_sources(new)
    _check_kept_client_secret(old, new, options)
    if new.keys:  # a damaged webhook has none until its secret is rotated, which checks this
        check_keys(new.keys, new.signature_schemes, new.signature_template)
    return new


def _check_signature_choice(old: WebhookSecrets, new: WebhookSecrets, options: WebhookOptions) -> None:
    if "custom" in new.signature_schemes and not new.custom_signature:
        raise Invalid("the custom scheme needs it; say what to sign and which headers to send", field="customSignature")
    names_schemes = getattr(options, "signature_schemes", UNSET) is not UNSET
    if new.custom_signature not in (None, old.custom_signature) and not (new.signature_template or names_schemes):
        raise Invalid("add custom to it, or customSignature has no effect", field="signatureSchemes")


def _check_header_sources(webhook: WebhookSecrets) -> None:
    template, has_password = webhook.signature_template, mask_password(webhook.url) != webhook.url
    sources = {
        "signatureSchemes": [name for scheme in webhook.signature_schemes for name in SCHEME_HEADERS[scheme]],
        "auth": ["Authorization"] if webhook.auth else [],
        "customSignature": list(template.headers) if template else [],
    }
    # These two are checked apart, because a custom Authorization header may replace the URL's password.
    check_set_once(sources | {"headers": list(webhook.headers)})
    check_set_once(sources | {"url": ["Authorization"] if has_password else []})


def _check_kept_client_secret(old: WebhookSecrets, new: WebhookSecrets, options: WebhookOptions) -> None:
    """Like a URL's password, a client secret never follows its mask to another host, where it could be read."""
    given = getattr(options, "auth", None)
    moved = old.auth and new.auth and host_of(old.auth.token_url) != host_of(new.auth.token_url)
    if moved and given and given.client_secret == MASK:
        raise Invalid("the token URL has another host now; type the secret again", field="auth.clientSecret")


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
