"""What a workspace's own tokens and portal links may change in a webhook. Staff may change everything.

Only a change is refused. So a webhook that was read can be sent back whole, with the values that the operator set.
"""

from collections.abc import Collection

from msgspec import UNSET

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.request.urls import parse_url, split_url
from hookline.errors import Forbidden, Invalid
from hookline.models.webhooks.config import WebhookConfig, WebhookSecrets
from hookline.models.webhooks.fields import checked_values, fields_of, is_same
from hookline.models.webhooks.queues import PORTS
from hookline.models.webhooks.webhooks import NewWebhook, WebhookChange, WebhookOptions
from hookline.operations.webhooks.repair import salvage
from hookline.settings import Settings
from hookline.store.engine.database import DbRow
from hookline.store.webhooks import webhooks


def may_set(settings: Settings, caller: Caller, key: str) -> bool:
    """Whoever may set a script may also turn it off."""
    allowing = {"*", key, "transformation" if key == "transformationDisabled" else key}
    return not (caller.confined and allowing.isdisjoint(settings.customer_fields))


def require_settable(settings: Settings, caller: Caller, key: str) -> None:
    if not may_set(settings, caller, key):
        raise Forbidden("only the sender of these webhooks can set it; ask their support", field=key)


def check_fields(
    settings: Settings, caller: Caller, old: WebhookSecrets, options: WebhookOptions, preset: Collection[str] = ()
) -> None:
    """`preset` are the keys whose values a dialect chose, and not the caller."""
    for field in fields_of(WebhookConfig):
        given = getattr(options, field.name)
        if given is UNSET or field.key in preset or may_set(settings, caller, field.key):
            continue
        try:  # this puts the stored secrets in the place of masks
            alone = WebhookChange(**{field.name: given})
            given = checked_values(WebhookConfig, alone, old, settings.field_limits)[field.name]
        except Invalid:
            given = UNSET
        if not is_same(given, getattr(old, field.name)):
            require_settable(settings, caller, field.key)
    if isinstance(options, NewWebhook) and options.secret is not None:
        require_settable(settings, caller, "secret")


def check_switches(settings: Settings, caller: Caller, row: DbRow | None, options: WebhookOptions) -> None:
    """For turning a webhook off or on, and holding or releasing it. A new webhook has no `row`."""
    if options.disabled not in (UNSET, bool(row and row.off_reason)):
        require_settable(settings, caller, "disabled")
    if options.held not in (UNSET, bool(row and row.held)):
        require_no_operators_hold(caller, row, "held")
        require_settable(settings, caller, "held")


def require_no_operators_hold(caller: Caller, row: DbRow | None, field: str | None = None) -> None:
    if caller.confined and row and row.held_by_operator:
        raise Forbidden(f"the sender has put {row.id} on hold, and only they can release it", field=field)


def check_not_held_elsewhere(core: Core, caller: Caller, old_url: str, url: str) -> None:
    """A customer cannot get round the operator's hold by sending to the same address from another webhook."""
    if not caller.confined or (address := _address(url)) in (None, _address(old_url)):
        return
    with core.database.read() as tx:
        held = webhooks.held_by_operator(tx, caller.workspace)
    for row in held:
        if _address(salvage(core, row).url) == address:
            require_no_operators_hold(caller, row, "url")


def _address(url: str) -> tuple[str, str] | None:
    """Without the credentials and the query. None for a webhook that is new, or whose stored URL is damaged."""
    try:
        return parse_url(url, ports=PORTS).origin, split_url(url).path.rstrip("/")
    except Invalid:
        return None
