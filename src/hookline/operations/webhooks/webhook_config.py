"""Applying a caller's input to a webhook, and the form in which a webhook is stored.

A row holds its configuration twice. `config` is JSON with every secret masked, so most readers need no key.
`sealed_secrets` is encrypted, and holds the signing keys and the whole value of each field that has a secret in it.
"""

import os
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import UNSET, Raw
from msgspec.structs import asdict, replace

from hookline.core import Core
from hookline.destinations import QUEUES, kind_of
from hookline.destinations.http.settings import HTTP, HTTP_ONLY_KEYS
from hookline.domain.access import Caller
from hookline.domain.delivery.policy import PolicyLimits
from hookline.domain.json_text import encode_exactly
from hookline.domain.request.headers import check_set_once
from hookline.domain.request.signing import check_keys, keys_over, new_key
from hookline.domain.request.url_masks import MASK, has_credential_in_path, mask_password, mask_url, unmasked
from hookline.domain.request.urls import host_of, rejected, split_url
from hookline.domain.routing.subscription import Subscription
from hookline.domain.stored import encode_over
from hookline.domain.time import SECOND
from hookline.errors import Invalid, Unreadable
from hookline.models.changes import Changes, between, fingerprint
from hookline.models.common import ReadOnly
from hookline.models.webhooks.config import WebhookConfig, WebhookSecrets, check_batch, require_custom_signature
from hookline.models.webhooks.fields import checked_values, fields_of, is_same, masked_values
from hookline.models.webhooks.webhooks import NewWebhook, WebhookChange, WebhookOptions
from hookline.operations.webhooks.customer_fields import may_set
from hookline.settings import Settings
from hookline.store.engine.database import DbRow

_OF_THE_SCRIPT = ("transformation", "transformation_disabled")


def blank_webhook(settings: Settings, options: NewWebhook | WebhookChange) -> WebhookSecrets:
    """What a new webhook's input is applied to: the installation's defaults, and the given secret or a new one."""
    defaults = settings.default_webhook
    given = {name: getattr(options, name) for name in ("signature_schemes", "custom_signature")}
    chosen = replace(defaults, **{name: value for name, value in given.items() if value is not UNSET})
    secret = unmasked(options.secret, None, "secret") if isinstance(options.secret, str) else None
    # A secret that is made has the form that the signature template reads.
    return WebhookSecrets(**asdict(defaults), keys=[new_key(os.urandom, secret, chosen.signature_template)])


def apply_options(settings: Settings, caller: Caller, old: WebhookSecrets, options: WebhookOptions) -> WebhookSecrets:
    """The webhook with what `options` sets, or `Invalid` naming the first field at fault."""
    context = replace(settings.field_limits, policy_limits=policy_limits(settings, caller))
    new = replace(old, **checked_values(WebhookConfig, options, old, context))
    if isinstance(options, NewWebhook) and options.secret is not None:
        current = old.keys[0].secret if old.keys else None
        if (secret := unmasked(options.secret, current, "secret")) != current:
            new.keys = [new_key(os.urandom, secret)]
    new.secret_url = new.secret_url or has_credential_in_path(new.url)
    if _keeps_order(new) and not _keeps_order(old) and getattr(options, "ordered", UNSET) is UNSET:
        new.ordered = True  # or messages would reach the queue out of order, which it would then keep
    names_script, names_switch = (getattr(options, name) is not UNSET for name in _OF_THE_SCRIPT)
    turns_script_on = names_script and not names_switch and may_set(settings, caller, "transformationDisabled")
    if not new.transformation or turns_script_on:
        new.transformation_disabled = False
    _check_queue_settings(new, settings.default_webhook)
    check_batch(new)
    _check_signature_settings(old, new, options)
    _check_header_conflicts(new)
    _check_kept_client_secret(old, new, options)
    if new.keys:  # a damaged webhook has none until its secret is rotated, which checks this
        check_keys(new.keys, new.signature_schemes, new.signature_template)
    return new


def _check_queue_settings(webhook: WebhookSecrets, defaults: WebhookConfig) -> None:
    """A queue ignores what the installation's defaults set for HTTP, and refuses what a caller sets for it."""
    queue, kind = webhook.destination, kind_of(webhook.destination)
    if webhook.url and (scheme := split_url(webhook.url).scheme) not in kind.ports:
        others = " or ".join(each.type for each in QUEUES.values() if scheme in each.ports.keys() - HTTP.ports)
        raise rejected(kind.url_cure + (f"; this URL needs a {others} destination" if others else ""))
    if webhook.batch and not kind.takes_batches:
        raise Invalid(f"{kind.name} takes one event in each message; set it to null", field="batch")
    for field in fields_of(WebhookConfig) if queue else ():
        value = getattr(webhook, field.name)
        if field.key in HTTP_ONLY_KEYS and value not in (field.default, getattr(defaults, field.name)):
            raise Invalid("it is for HTTP endpoints, and this webhook sends to a queue; remove it", field=field.key)


def _keeps_order(webhook: WebhookSecrets) -> bool:
    return kind_of(webhook.destination).keeps_order(webhook.url)


def _check_signature_settings(old: WebhookSecrets, new: WebhookSecrets, options: WebhookOptions) -> None:
    require_custom_signature(new)
    names_schemes = getattr(options, "signature_schemes", UNSET) is not UNSET
    if new.custom_signature not in (None, old.custom_signature) and not (new.signature_template or names_schemes):
        raise Invalid("add custom to it, or customSignature has no effect", field="signatureSchemes")


def _check_header_conflicts(webhook: WebhookSecrets) -> None:
    sources, has_password = webhook.own_headers, mask_password(webhook.url) != webhook.url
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


def require_capability_for(caller: Caller, change: WebhookChange) -> None:
    """The script takes the capability `transform`, and everything else `edit`."""
    names_script = any(getattr(change, name) is not UNSET for name in _OF_THE_SCRIPT)
    if names_script:
        caller.require_capability("transform")
    if not names_script or replace(change, **dict.fromkeys(_OF_THE_SCRIPT, UNSET)) != WebhookChange():
        caller.require_capability("edit")


def require_capability_between(caller: Caller, old: WebhookSecrets, new: WebhookSecrets) -> None:
    """Creating, putting and importing take only `edit`, yet their bodies can carry a script or replace a secret."""
    if any(getattr(old, name) != getattr(new, name) for name in _OF_THE_SCRIPT):
        caller.require_capability("transform")
    if old.keys != new.keys:
        caller.require_capability("rotate")


def sets_a_field(change: WebhookOptions) -> bool:
    """False for a change that only turns the webhook off or on, which needs none of its stored settings."""
    return any(getattr(change, each.name) is not UNSET for each in fields_of(WebhookConfig))


def changed_keys(old: WebhookSecrets, new: WebhookSecrets) -> list[str]:
    changed = [
        each.key for each in fields_of(WebhookConfig) if not is_same(getattr(old, each.name), getattr(new, each.name))
    ]
    return changed if old.keys == new.keys else [*changed, "secret"]


def audited_changes(old: WebhookSecrets | None, new: WebhookSecrets | None) -> Changes:
    """For a webhook that is created or deleted, one is None, and the fields that have their defaults are left out."""
    blank = WebhookSecrets(url="", keys=[])
    hide_path = any(each and each.secret_url for each in (old, new))
    keys = changed_keys(old or blank, new or blank)
    return between(_audited(old, hide_path), _audited(new, hide_path), keys)


def _audited(webhook: WebhookSecrets | None, hide_path: bool) -> dict[str, Any]:
    """A script is not kept, because people write credentials into theirs."""
    if webhook is None:
        return {}
    masked = masked_values(WebhookConfig, webhook) | {
        "url": webhook.url and mask_url(webhook.url, hide_path=hide_path),
        "transformation": webhook.transformation and fingerprint(webhook.transformation.encode()),
    }
    return {each.key: masked[each.name] for each in fields_of(WebhookConfig)} | {"secret": MASK}


def stored_columns(core: Core, webhook: WebhookSecrets, row: DbRow | None = None) -> dict[str, Any]:
    """The columns of the webhook's row, in place of `row`'s. `WebhookSecrets.from_stored` reads them back."""
    masked = masked_values(WebhookConfig, webhook)
    secret = {
        field.key: value
        for field in fields_of(WebhookConfig)
        if (value := getattr(webhook, field.name)) != masked[field.name] or field.secret
    }
    return {
        "config": encode_over(row.config if row else None, WebhookConfig(**masked)),
        "sealed_secrets": core.vault.seal(secret | _with_later_parts(core, webhook, row)),
        "payload_format": webhook.payload_format,
        "api_version": webhook.api_version,
        "conditions": conditions_column(webhook.subscription),
        "external_id": webhook.external_id,
    }


def _with_later_parts(core: Core, webhook: WebhookSecrets, row: DbRow | None) -> dict[str, Any]:
    """The signing keys, and each stored secret that only a later version knows, wholly or in part."""
    stored: dict[str, Any] = {}
    with suppress(Unreadable):
        stored = core.vault.unseal(row.sealed_secrets or "", dict[str, Raw]) if row else {}
    stored["keys"] = keys_over(stored.get("keys", Raw(b"[]")), webhook.keys)
    for field in fields_of(WebhookConfig):
        if (old := stored.pop(field.key, None)) is not None:
            value = getattr(webhook, field.name)
            if (merged := encode_over(bytes(old), value, field.type).encode()) != encode_exactly(value):
                stored[field.key] = Raw(merged)
    return stored


def conditions_column(subscription: Subscription) -> str | None:
    """Its event types are left out, because they have a table of their own."""
    if not (subscription.channels or subscription.filter):
        return None
    return msgspec.json.encode(replace(subscription, event_types=frozenset())).decode()
