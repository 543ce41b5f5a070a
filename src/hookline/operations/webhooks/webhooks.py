"""Creating, reading, changing, disabling, resuming and deleting webhooks."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace

from hookline.core import Core
from hookline.destinations import kind_of
from hookline.dispatch.round import review_lane
from hookline.dispatch.scripts.prepare import transformation_of
from hookline.domain.access import Caller
from hookline.domain.delivery.lane import LaneState, Trouble
from hookline.domain.delivery.policy import pack
from hookline.domain.json_text import encode_exactly
from hookline.domain.request.urls import ascii_host
from hookline.domain.routing.late_events import with_period
from hookline.domain.routing.subscription import Subscription
from hookline.domain.time import millis
from hookline.errors import Conflict, Invalid
from hookline.models.changes import switched
from hookline.models.ids import new_id
from hookline.models.webhooks.config import WebhookConfig, WebhookSecrets
from hookline.models.webhooks.webhooks import (
    CreatedWebhook,
    NewWebhook,
    Webhook,
    WebhookChange,
    WebhookOptions,
)
from hookline.operations.common import lock_workspace, needs, own_webhook
from hookline.operations.incidents.holds import set_held
from hookline.operations.publishing.validation import require_known_patterns
from hookline.operations.records import subscription_of, webhook_record
from hookline.operations.webhooks.customer_fields import (
    check_fields,
    check_not_held_elsewhere,
    check_switches,
    require_no_operators_hold,
)
from hookline.operations.webhooks.destination_check import changes_destination, check_destination
from hookline.operations.webhooks.filter_limits import check_room_for_filter
from hookline.operations.webhooks.history import record_creation, record_edit, record_resume
from hookline.operations.webhooks.operational import announce_change
from hookline.operations.webhooks.repair import readable_config, readable_policy, require_lost_settings, salvage
from hookline.operations.webhooks.transformations import check_compiles
from hookline.operations.webhooks.verification import note_new_url
from hookline.operations.webhooks.webhook_config import (
    apply_options,
    audited_changes,
    blank_webhook,
    changed_keys,
    check_read_only,
    require_capability_between,
    require_capability_for,
    sets_a_field,
    stored_columns,
)
from hookline.store.access import audit
from hookline.store.engine.database import DbRow, Tx
from hookline.store.queue import holds, lanes, ordering, transformed
from hookline.store.queue.holds import Target
from hookline.store.webhooks import histories, notices, verifications, webhooks

# A request that turns a webhook off ends its open deliveries in at most this many transactions. Workers end the rest.
_ENDING_ROUNDS = 16


@needs("webhooks:manage")
def create_webhook(core: Core, caller: Caller, new: NewWebhook, *, preset: Collection[str] = ()) -> CreatedWebhook:
    """Create a webhook

    The answer holds its signing secret. A URL that the address guard denies gets 422 `url_rejected`.
    """
    webhook = checked_webhook(core, caller, None, new, preset=preset)
    with core.database.write() as tx:
        workspace = lock_workspace(core, tx, caller.workspace)
        _require_free_external_id(tx, caller, webhook.external_id)
        if not room_for_webhooks(core, tx, [workspace.id])[workspace.id]:
            raise too_many_webhooks(core)
        webhook_id = add_webhook(core, tx, caller, workspace, webhook, new)
        made = webhook_record(core, own_webhook(tx, caller, webhook_id), caller)
    return CreatedWebhook(**asdict(made), secret=webhook.keys[0].secret)


def add_webhook(core: Core, tx: Tx, caller: Caller, workspace: DbRow, webhook: WebhookSecrets, new: NewWebhook) -> str:
    """Stores the `webhook` that was made from `new`, in a workspace that is locked and has room. Returns its id."""
    now = tx.clock()
    webhook_id = new_id("wh", now)
    values = _columns(core, webhook) | {"policy": _packed(core, webhook)}
    webhooks.add(tx, webhook_id, workspace.id, created_at=now, updated_at=now, verified_at=now, **values)
    if core.settings.verify_endpoints:
        note_new_url(core, tx, caller, workspace.id, webhook_id, webhook)
    check_room_for_filter(tx, workspace.id, webhook.subscription)
    webhooks.subscribe(tx, workspace.id, webhook_id, [], webhook.event_types)
    record_creation(tx, workspace, webhook_id)
    if new.disabled is True or webhook.has_expired(now):
        webhooks.turn_off(tx, webhook_id, "webhook_disabled")
    announce_change(tx, webhook_id, "created")
    host = ascii_host(webhook.url)
    audit.record(tx, caller, "webhook.created", webhook_id, audited_changes(None, webhook), host=host)
    if new.held is True:
        set_held(tx, caller, Target(workspace.id, webhook_id), True)
    return webhook_id


def room_for_webhooks(core: Core, tx: Tx, names: Collection[str]) -> dict[str, int]:
    return {name: max(0, core.settings.max_webhooks - count) for name, count in webhooks.count_in(tx, names).items()}


def too_many_webhooks(core: Core) -> Invalid:
    most = core.settings.max_webhooks
    return Invalid(f"a workspace has at most {most:,} webhooks; delete one first", code="too_many_webhooks")


@needs("webhooks:read")
def get_webhook(core: Core, caller: Caller, webhook_id: str) -> Webhook:
    """Read a webhook"""
    with core.database.read() as tx:
        return webhook_record(core, own_webhook(tx, caller, webhook_id), caller)


@needs("webhooks:manage", None)
def update_webhook(core: Core, caller: Caller, webhook_id: str, change: WebhookChange) -> Webhook:
    """Change, disable or resume a webhook

    Disabling ends its open deliveries as dead letters. Resuming sends nothing old by itself; `recover` does.
    Holding it ends nothing: its deliveries wait until it is released.
    """
    check_change(core, caller, webhook_id, change)
    return save_change(core, caller, webhook_id, change)


def save_change(core: Core, caller: Caller, webhook_id: str, change: WebhookOptions) -> Webhook:
    """The caller has checked the destination, which cannot be done in a transaction."""
    while True:
        with core.database.write() as tx:
            workspace = lock_workspace(core, tx, caller.workspace)  # so that each publish is wholly before or after
            row = locked_webhook(tx, caller, webhook_id)
            if row.off_reason and change.disabled is False and review_lane(core, tx, webhook_id):
                continue  # what was open when it was turned off must end before it is on again
            more_to_end = apply_change(core, tx, caller, workspace, row, change)
            changed = webhook_record(core, own_webhook(tx, caller, webhook_id), caller)
        if more_to_end:
            _end_open_deliveries(core, webhook_id)
        return changed


def apply_change(core: Core, tx: Tx, caller: Caller, workspace: DbRow, row: DbRow, change: WebhookOptions) -> bool:
    """The workspace and the webhook are locked. True if the webhook is off, and has open deliveries left to end."""
    check_switches(core.settings, caller, row, change)
    if sets_a_field(change):
        _edit(core, tx, caller, workspace, row, change)
    expires_at = own_webhook(tx, caller, row.id).expires_at
    has_expired = expires_at is not None and expires_at <= tx.clock()
    if (change.disabled is True or has_expired) and not row.off_reason:
        _disable(tx, caller, row)
    elif change.disabled is False and row.off_reason:
        if has_expired:
            raise Invalid("the webhook has expired; give a later time, or none, to turn it back on", field="expiresAt")
        _resume(tx, caller, workspace, row)
    if isinstance(change.held, bool):
        set_held(tx, caller, Target(row.workspace, row.id), change.held)
    return review_lane(core, tx, row.id)


@needs("webhooks:manage", None)
def check_change(core: Core, caller: Caller, webhook_id: str | None, change: WebhookChange) -> Subscription:
    """Refuses what saving would refuse, and saves nothing. With no id, it is a change to a webhook yet to be made.

    Returns what the webhook would then subscribe to.
    """
    require_capability_for(caller, change)
    if webhook_id is None:
        return checked_webhook(core, caller, None, replace(change, secret=change.secret or None)).subscription
    with core.database.read() as tx:
        saved = salvage(core, own_webhook(tx, caller, webhook_id))
    check_read_only(change, webhook_id, saved)
    return checked_webhook(core, caller, saved, change).subscription


def checked_webhook(
    core: Core,
    caller: Caller,
    saved: WebhookSecrets | None,
    options: NewWebhook | WebhookChange,
    destination_check: Callable[[WebhookSecrets], None] | None = None,
    preset: Collection[str] = (),
) -> WebhookSecrets:
    """The `saved` webhook, or a new one, with `options` applied. Every way of saving a webhook checks it here.

    Call it outside any transaction, because it may wait for DNS and run a script. An import passes a
    `destination_check` that shares its look-ups among the rows.
    """
    old = saved or blank_webhook(core.settings, options)
    check_fields(core.settings, caller, old, options, preset)
    if saved is None:
        check_switches(core.settings, caller, None, options)
    new = apply_options(core.settings, caller, old, options)
    require_capability_between(caller, old, new)
    check_not_held_elsewhere(core, caller, old.url, new.url)
    require_known_patterns(core, caller, new.event_types, saved.event_types if saved else ())
    if changes_destination(old, new):
        (destination_check or partial(check_destination, core, caller))(new)
    check_compiles(core, caller, new.transformation, saved=saved.transformation if saved else None)
    return new


@needs("webhooks:manage")
def delete_webhook(core: Core, caller: Caller, webhook_id: str) -> None:
    """Delete a webhook

    Its open deliveries end as dead letters. Its log stays readable. A customer cannot delete one that the operator
    holds.
    """
    with core.database.write() as tx:
        row = locked_webhook(tx, caller, webhook_id)
        require_no_operators_hold(caller, row)
        webhooks.turn_off(tx, webhook_id, "webhook_deleted")
        webhooks.change(tx, webhook_id, sealed_secrets=None, external_id=None, conditions=None)
        if config := readable_config(row):  # the row stays for the log's sake, without its large parts
            kept = replace(config, transformation=None, filter=None, metadata={})
            webhooks.change(tx, webhook_id, config=encode_exactly(kept).decode())
        histories.remove(tx, webhook_id)
        verifications.remove(tx, webhook_id)
        webhooks.subscribe(tx, row.workspace, webhook_id, webhooks.patterns_of(tx, row.workspace, webhook_id), [])
        holds.remove(tx, Target(row.workspace, webhook_id))
        notices.withdraw(tx, row.workspace, webhook_id)
        announce_change(tx, webhook_id, "deleted")
        audit.record(tx, caller, "webhook.deleted", webhook_id, audited_changes(salvage(core, row), None))
        more_to_end = review_lane(core, tx, webhook_id)
    if more_to_end:
        _end_open_deliveries(core, webhook_id)


def locked_webhook(tx: Tx, caller: Caller, webhook_id: str) -> DbRow:
    lanes.lock(tx, own_webhook(tx, caller, webhook_id).id)
    return own_webhook(tx, caller, webhook_id)


def _require_free_external_id(tx: Tx, caller: Caller, external_id: str | None) -> None:
    """The caller has locked the workspace. Without this check, the unique index would refuse with no clear message."""
    if external_id and (holder := webhooks.by_external_id(tx, caller.workspace, external_id)):
        raise Conflict(f"{holder.id} has it already; choose another", code="external_id_taken", field="externalId")


def _edit(core: Core, tx: Tx, caller: Caller, workspace: DbRow, row: DbRow, change: WebhookOptions) -> None:
    old = salvage(core, row)
    check_fields(core.settings, caller, old, change)  # again, in case the operator has changed one meanwhile
    new = apply_options(core.settings, caller, old, change)
    require_lost_settings(row, change, new)
    changed, is_intact = changed_keys(old, new), readable_config(row) and readable_policy(core, row)
    if is_intact and not changed:
        return
    if new.external_id != row.external_id:
        _require_free_external_id(tx, caller, new.external_id)
    policy = row.policy if is_intact and "retryPolicy" not in changed else _packed(core, new)
    webhooks.change(tx, row.id, updated_at=tx.clock(), policy=policy, **_columns(core, new, row))
    if new.url != old.url or kind_of(new.destination) is not kind_of(old.destination):
        note_new_url(core, tx, caller, row.workspace, row.id, new)
    check_room_for_filter(tx, row.workspace, new.subscription, old.subscription)
    patterns = webhooks.patterns_of(tx, row.workspace, row.id)  # not from the row, which may be damaged
    webhooks.subscribe(tx, row.workspace, row.id, patterns, new.event_types)
    replaced = replace(subscription_of(row), event_types=frozenset(patterns))
    record_edit(tx, workspace, row.id, replaced, subscription_of(own_webhook(tx, caller, row.id)))
    if (old.ordered or not is_intact) and not new.ordered:
        ordering.ungroup(tx, row.id)
    if not is_intact or transformation_of(core.settings, old) != transformation_of(core.settings, new):
        transformed.discard_unsent(tx, row.id)
    announce_change(tx, row.id, "updated")
    audit.record(tx, caller, "webhook.updated", row.id, audited_changes(old, new), changed=changed)


def _columns(core: Core, webhook: WebhookSecrets, row: DbRow | None = None) -> dict[str, Any]:
    return stored_columns(core, webhook, row) | {"expires_at": webhook.expires_at and millis(webhook.expires_at)}


def _disable(tx: Tx, caller: Caller, row: DbRow) -> None:
    webhooks.turn_off(tx, row.id, "webhook_disabled")
    webhooks.change(tx, row.id, updated_at=tx.clock())
    announce_change(tx, row.id, "disabled")
    audit.record(tx, caller, "webhook.disabled", row.id, switched("disabled", on=True))


def _resume(tx: Tx, caller: Caller, workspace: DbRow, row: DbRow) -> None:
    record_resume(tx, workspace, row)
    now = tx.clock()
    periods = with_period(row.off_periods, row.off_since, now)
    webhooks.change(
        tx, row.id, off_reason=None, paused_reason=None, off_since=None, off_periods=periods, updated_at=now
    )
    # Its failures, its slow-down and its use of its rate limit are forgotten, but not that a recovery is to be told.
    (old,) = lanes.lock_states(tx, [row.id])
    told: tuple[Trouble, ...] = ("paused",) if old.told else ()
    lanes.save_state(
        tx,
        LaneState(
            row.id, told=told, episodes_paid_until=old.episodes_paid_until, with_unknown_keys=old.with_unknown_keys
        ),
    )
    announce_change(tx, row.id, "enabled")
    audit.record(tx, caller, "webhook.resumed", row.id, switched("disabled", on=False))


def _end_open_deliveries(core: Core, webhook_id: str) -> None:
    for _ in range(_ENDING_ROUNDS):
        with core.database.write() as tx:
            lanes.lock(tx, webhook_id)
            if not review_lane(core, tx, webhook_id):
                return


def _packed(core: Core, config: WebhookConfig) -> str | None:
    return None if config.retry_policy is None else pack(core.settings.policy(config.retry_policy))
