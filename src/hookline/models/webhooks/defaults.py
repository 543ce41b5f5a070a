"""The installation's defaults for new webhooks, from the setting `webhook_defaults`."""

from msgspec.structs import replace

from hookline.errors import Invalid
from hookline.models.webhooks.config import WebhookConfig, check_batch, require_custom_signature
from hookline.models.webhooks.fields import Context, checked_values
from hookline.models.webhooks.webhooks import WebhookOptions

PER_WEBHOOK_KEYS = ("url", "secret", "externalId", "destination", "expiresAt", "disabled", "held")


def default_config(given: WebhookOptions, context: Context) -> WebhookConfig:
    """What a new webhook has before its own fields are applied. Raises `Invalid`, naming the field at fault."""
    config = WebhookConfig(url="")
    config.max_concurrency = min(config.max_concurrency, context.max_concurrency)
    config = replace(config, **checked_values(WebhookConfig, given, None, context))
    if not config.signature_schemes:
        raise Invalid('name at least one scheme, as in ["standard"]', field="signatureSchemes")
    require_custom_signature(config)
    check_batch(config)
    return config
