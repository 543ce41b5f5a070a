"""Lets a form tell that a secret has changed since it was shown, without revealing anything of it."""

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.models import codec
from hookline.models.webhooks.config import WebhookConfig
from hookline.models.webhooks.fields import fields_of, masked_values
from hookline.operations.common import needs, own_webhook
from hookline.operations.webhooks.repair import salvage


@needs("webhooks:manage")
def masked_field_versions(core: Core, caller: Caller, webhook_id: str) -> dict[str, str]:
    """By key, for each field that has a mask. The webhook's id goes in, so that two webhooks cannot be compared."""
    with core.database.read() as tx:
        webhook = salvage(core, own_webhook(tx, caller, webhook_id))
    masked = masked_values(WebhookConfig, webhook)
    return {
        field.key: core.vault.fingerprint(f"{webhook_id} {codec.encode(value).decode()}")
        for field in fields_of(WebhookConfig)
        if (value := getattr(webhook, field.name)) != masked[field.name]
    }
