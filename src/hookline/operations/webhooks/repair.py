"""Reading and repairing a webhook whose stored row is damaged. docs/monitoring.md has the steps for the operator.

A change starts from whatever can still be read, and must give again what is lost. Lost signing keys come back only by a
rotation, so that no request is ever signed with a secret that nobody was shown.
"""

from contextlib import suppress

import msgspec
from msgspec import UNSET, Raw, Struct
from msgspec.structs import replace

from hookline.core import Core
from hookline.domain.delivery.policy import Policy, unpack
from hookline.domain.request.url_masks import MASK
from hookline.domain.stored import decode_stored_or
from hookline.errors import Invalid, Unreadable
from hookline.models.webhooks.config import WebhookConfig, WebhookSecrets
from hookline.models.webhooks.fields import fields_of
from hookline.models.webhooks.webhooks import WebhookOptions
from hookline.store.engine.database import DbRow

# Stands in for settings that cannot be read. It matches no event, and hides what the real ones might have hidden.
LOST_CONFIG = WebhookConfig(url="", secret_url=True, event_types=[], confirm_replay=True)


def readable_config(row: DbRow) -> WebhookConfig | None:
    config: WebhookConfig | None = decode_stored_or(row.config, WebhookConfig, LOST_CONFIG)
    return None if config is LOST_CONFIG else config


def readable_policy(core: Core, row: DbRow) -> Policy | None:
    try:
        return unpack(row.policy or core.default_policy)
    except Unreadable:
        return None


def salvage(core: Core, row: DbRow) -> WebhookSecrets:
    """The webhook, as far as it can be read. Lost secrets stay masked, and lost keys leave `keys` empty."""
    config = row.config if readable_config(row) else msgspec.json.encode(replace(LOST_CONFIG, confirm_replay=False))
    unsealed = {"keys": Raw(b"[]")}
    with suppress(Unreadable):
        unsealed = core.vault.unseal(row.sealed_secrets or "", dict[str, Raw])
    return WebhookSecrets.from_stored(config, unsealed)


def require_lost_settings(row: DbRow, change: WebhookOptions, changed: WebhookSecrets) -> None:
    """Refuses a change that would save a stand-in as if it were the real value."""
    if not readable_config(row) and (getattr(change, "url", UNSET) is UNSET or not changed.event_types):
        raise Invalid(
            "this webhook's stored settings cannot be read; give its url and eventTypes again, with every other "
            "setting that should not go back to its default"
        )
    if not changed.keys:
        require_lost_secrets(changed)


def require_lost_secrets(webhook: WebhookSecrets) -> None:
    """For a webhook whose encrypted values were lost: refuses while one of them is still its mask."""
    values = ((field, getattr(webhook, field.name)) for field in fields_of(WebhookConfig))
    secret = ((field.key, value) for field, value in values if field.secret or isinstance(value, Struct))
    if lost := [key for key, value in secret if MASK.encode() in msgspec.json.encode(value)]:
        raise Invalid(
            f"this webhook's stored secrets cannot be read; give its {' and '.join(lost)} again in one change, "
            "with nothing masked, and then rotate its secret"
        )
