"""Stored webhooks and deliveries, as callers see them."""

from datetime import datetime
from typing import get_args

import msgspec
from msgspec.structs import asdict, replace

from hookline.core import Core
from hookline.dispatch.scripts.script_results import read_result
from hookline.domain.access import Caller
from hookline.domain.delivery.decision import Trigger
from hookline.domain.delivery.policy import Policy, unpack
from hookline.domain.request.certificates import expiry
from hookline.domain.request.payload import Payload, render
from hookline.domain.request.transformation import Transformed
from hookline.domain.request.url_masks import mask_password
from hookline.domain.routing.subscription import Subscription
from hookline.domain.stored import RAISED_BY_DAMAGE
from hookline.domain.time import instant, maybe_instant
from hookline.errors import Unreadable
from hookline.models.deliveries.deliveries import Delivery, DeliveryDetail
from hookline.models.ids import made_at
from hookline.models.webhooks.config import WebhookConfig, WebhookSecrets
from hookline.models.webhooks.webhooks import Webhook
from hookline.operations.deliveries.attempts import AttemptReader
from hookline.operations.webhooks.repair import LOST_CONFIG, readable_config, readable_policy, salvage
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import events
from hookline.store.ledger import attempts, deliveries
from hookline.store.queue import lanes

_NO_WEBHOOK = WebhookConfig(url="")
_TRIGGERS = get_args(Trigger)


def config_of(row: DbRow) -> WebhookConfig:
    return _NO_WEBHOOK if row.config is None else readable_config(row) or LOST_CONFIG


def subscription_of(row: DbRow) -> Subscription:
    return config_of(row).subscription


def secrets_of(core: Core, row: DbRow) -> WebhookSecrets:
    """Raises `Unreadable` for a damaged webhook, where `salvage` returns what is left of it."""
    unsealed = core.vault.unseal(row.sealed_secrets or "", dict[str, msgspec.Raw])
    return WebhookSecrets.from_stored(row.config, unsealed).with_keys()


def webhook_record(core: Core, row: DbRow, reader: Caller | None = None) -> Webhook:
    """Every secret is masked, but a `reader` with `webhooks:manage` gets the URL's path and query."""
    config, lane, paused = config_of(row), lanes.load_state(row.id, row.state), row.off_reason == "webhook_paused"
    secrets, policy = salvage(core, row), readable_policy(core, row)
    if reader and "webhooks:manage" in reader.scopes:
        config = replace(config, url=mask_password(secrets.url))
    has_public_key = "ed25519" in config.signature_schemes and secrets.keys
    certificate = config.tls.client_certificate if config.tls else None
    is_whole = readable_config(row) and policy and secrets.keys
    config = replace(config, expires_at=maybe_instant(row.expires_at))  # so that it is written like other times
    return Webhook(
        **asdict(config),
        id=row.id,
        workspace=row.workspace,
        effective_retry_policy=policy or unpack(core.default_policy),
        effective_rate_limit_per_second=config.rate_limit_per_second or row.workspace_rate,
        public_key=secrets.keys[0].public_key if has_public_key else None,
        client_certificate_expires_at=expiry(certificate) if certificate else None,
        disabled=row.off_reason is not None,
        held=row.held,
        held_by_operator=row.held_by_operator,
        health="paused" if paused else "failing" if lane.failing else "healthy",
        paused_at=instant(row.off_since) if paused else None,
        paused_reason=row.paused_reason,
        failing_since=maybe_instant(lane.failing_since),
        throttled_until=None if row.off_reason else maybe_instant(lane.throttled_until(core.clock())),
        damaged=not is_whole and row.off_reason != "webhook_deleted",
        verified_at=maybe_instant(row.verified_at),
        verification_error=row.verification_error,
        created_at=instant(row.created_at),
        updated_at=instant(row.updated_at),
    )


def delivery_record(row: DbRow) -> Delivery:
    """A damaged trigger or time is replaced, so that one such row cannot fail a whole page of the log."""
    config, waiting, created_at = config_of(row), row.state not in (None, "leased"), _created_at(row)
    return Delivery(
        id=row.id,
        webhook_id=row.webhook_id,
        event_id=events.id_in(row.event_key),
        event_type=row.event_type,
        status="delivering" if row.state == "leased" else row.status,
        reason=row.reason,
        trigger=row.trigger if row.trigger in _TRIGGERS else "event",
        replay_of=row.replay_of,
        attempt_count=row.attempts_started or row.attempt_count,
        last_status=row.last_status,
        last_duration_ms=row.last_duration_ms,
        next_attempt_at=(instant(row.due_at) if row.due_at else created_at) if waiting else None,
        deadline_at=maybe_instant(row.open_deadline_at or row.deadline_at),
        created_at=created_at,
        completed_at=maybe_instant(row.completed_at),
        owner_label=config.owner_label,
        escalation_email=config.escalation_email,
        escalation_note=config.escalation_note,
        api_version=row.api_version,
    )


def delivery_detail(core: Core, tx: Tx, reader: Caller, row: DbRow) -> DeliveryDetail:
    """A damaged delivery can be read too. It then has no body, or shows the default retry policy."""
    event = events.get(tx, row.event_key)
    try:
        body, explanation = _body_and_explanation(core, tx, row, event)
    except RAISED_BY_DAMAGE:
        body, explanation = "", "its body cannot be read, because its stored data is damaged"
    attempt_reader = AttemptReader(core, tx, reader)
    return DeliveryDetail(
        **asdict(delivery_record(row)),
        body=body,
        explanation=explanation,
        retry_policy=_policy(core, tx, row),
        attempts=[attempt_reader.read(row, each) for each in attempts.of(tx, row.id)],
        erased_at=maybe_instant(event.erased_at) if event else None,
    )


def _body_and_explanation(core: Core, tx: Tx, row: DbRow, event: DbRow | None) -> tuple[str, str | None]:
    result = read_result(core, tx, row.workspace, row.id)
    if isinstance(result, Transformed):
        return result.body, None
    if event is None:
        raise Unreadable("the event is missing")
    data = core.payloads.event_data(tx, event, row.api_version)
    payload = Payload(event.workspace, event.id, event.type, event.timestamp, event.job_id, data, event.content_type)
    return render(payload, row.payload_format).decode(), result.explanation if result else None


def _policy(core: Core, tx: Tx, row: DbRow) -> Policy:
    try:
        return deliveries.policy_of(tx, row)
    except Unreadable:
        return unpack(core.default_policy)


def _created_at(row: DbRow) -> datetime:
    try:
        return instant(row.created_at)
    except RAISED_BY_DAMAGE:
        return instant(made_at(row.id))
