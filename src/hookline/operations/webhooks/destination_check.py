"""Checking that a webhook could be sent to, before it is saved. It may wait on DNS, so no transaction may be open."""

from hookline.core import Core
from hookline.destinations import destination_for
from hookline.destinations.base import DestinationSetup
from hookline.domain.access import Caller
from hookline.domain.request.urls import parse_url
from hookline.models.webhooks.config import WebhookConfig, WebhookSecrets
from hookline.models.webhooks.fields import masked_values
from hookline.network import dns
from hookline.network.dns import Resolver
from hookline.operations.webhooks.webhook_config import changed_keys
from hookline.store.engine.database import DbRow
from hookline.store.workspaces import workspaces

_DESTINATION_KEYS = {"url", "auth", "tls", "destination", "escalationUrl"}
_ATTRIBUTE_KEYS = {"signatureSchemes", "customSignature"}  # a queue limits the names and the number of attributes


def changes_destination(old: WebhookSecrets, new: WebhookSecrets) -> bool:
    """Only such an edit is checked. Any other is saved even while a name leads to an address that is denied."""
    keys = _DESTINATION_KEYS | _ATTRIBUTE_KEYS if new.destination else _DESTINATION_KEYS
    return bool(new.url) and not keys.isdisjoint(changed_keys(old, new))


def check_destination(core: Core, caller: Caller, webhook: WebhookSecrets) -> None:
    with core.database.read() as tx:
        workspace = workspaces.get(tx, caller.workspace)
    check_destination_in(core, workspace, core.resolver, webhook)


def check_destination_in(core: Core, workspace: DbRow | None, resolver: Resolver, webhook: WebhookSecrets) -> None:
    """`workspace` is None for one that is yet to be made."""
    guard = core.guard(workspace.allow_networks) if workspace else core.guard()
    config = WebhookConfig(**masked_values(WebhookConfig, webhook))
    setup = DestinationSetup(webhook_id=None, config=config, secrets=webhook, guard=guard, settings=core.settings)
    destination_for(setup).check(resolver)
    if webhook.escalation_url:
        dns.check_destination(parse_url(webhook.escalation_url), guard, resolver, "escalationUrl")
