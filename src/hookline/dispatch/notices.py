"""Notices for a webhook's contacts, and events to the operator. Each is queued in the transaction that causes it."""

import hashlib
import logging
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec import Raw

from hookline.core import Core
from hookline.dispatch.locked_lane import LockedLane
from hookline.domain.access import OPERATOR_WORKSPACE
from hookline.domain.delivery.alerts import NoticeKind
from hookline.domain.delivery.decision import is_called_off
from hookline.domain.delivery.lane import PauseReason
from hookline.domain.delivery.ledger import Ended
from hookline.domain.stored import decode_stored_or
from hookline.domain.text import printable
from hookline.domain.time import instant
from hookline.errors import Unreadable
from hookline.models import codec
from hookline.models.common import Record
from hookline.models.ids import new_id
from hookline.models.tenancy import Member
from hookline.models.webhooks.config import WebhookConfig, WebhookSecrets
from hookline.store.engine.database import Tx
from hookline.store.webhooks import notices, webhooks
from hookline.store.webhooks.notices import Announcement, WaitingNotice
from hookline.store.workspaces import workspaces
from hookline.telemetry.logs import log


class Notice(Record, kw_only=True):
    """The data of an event such as `webhook.failing`, and what the contacts' messages are written from."""

    health: Literal["healthy", "failing", "paused"]
    workspace: str
    webhook_id: str
    url: str
    description: str | None
    owner_label: str | None
    escalation_email: str | None
    escalation_note: str | None
    last_answer: str
    failing_since: datetime
    paused_reason: PauseReason | None


def report_health(
    core: Core,
    tx: Tx,
    lane: LockedLane,
    kind: NoticeKind,
    last_answer: str,
    paused_reason: PauseReason | None = None,
) -> None:
    now, workspace = tx.clock(), lane.workspace
    config = lane.config
    assert config  # only a webhook has health
    notice = Notice(
        health="paused" if kind == "paused" else "failing" if lane.state.failing and kind != "recovered" else "healthy",
        workspace=workspace,
        webhook_id=lane.id,
        url=config.url,
        description=config.description,
        owner_label=config.owner_label,
        escalation_email=config.escalation_email,
        escalation_note=config.escalation_note,
        last_answer=printable(last_answer),
        failing_since=instant(lane.state.failing_since or now),
        paused_reason=paused_reason,
    )
    data = codec.encode(notice).decode()
    if workspace != OPERATOR_WORKSPACE:  # a notice never causes another
        notices.announce(tx, [Announcement(new_id("evt", now), workspace, f"webhook.{kind}", now, data)])
    recipients = _contacts(tx, workspace, config) if core.settings.smtp_url else []
    contacts: list[tuple[str, str, str | None]] = [(each.lower(), each, None) for each in recipients]
    if config.escalation_url and (url := _escalation_url(core, tx, lane.id)):
        contacts.append((hashlib.sha256(url.encode()).hexdigest(), config.escalation_url, core.vault.seal(url)))
    if contacts:
        notices.withdraw(tx, workspace, lane.id, kind)  # so that what waits cannot grow
        notices.queue(
            tx,
            [WaitingNotice(new_id("msg", now), workspace, lane.id, kind, *each, data, now, now) for each in contacts],
        )
    fields = {
        "workspace": workspace,
        "webhook_id": lane.id,
        "host": lane.host,
        "cause": notice.last_answer,
        "emails": len(recipients),
    }
    level = logging.INFO if kind == "recovered" else logging.WARNING
    tx.after_commit.append(lambda: log(level, f"webhook {kind}", exc_info=False, **fields))


def _escalation_url(core: Core, tx: Tx, webhook_id: str) -> str | None:
    """None if the webhook's secrets are damaged, which must not keep a result from being recorded."""
    if not (row := webhooks.get(tx, webhook_id)):
        return None
    try:
        unsealed = core.vault.unseal(row.sealed_secrets or "", dict[str, Raw])
        return WebhookSecrets.from_stored(row.config, unsealed).escalation_url
    except Unreadable:
        return None


def _contacts(tx: Tx, workspace: str, config: WebhookConfig) -> list[str]:
    if config.escalation_email:
        return [config.escalation_email]
    row = workspaces.get(tx, workspace)
    members = decode_stored_or(row.members, list[Member], []) if row else []
    return [member.email for member in members if member.role in ("owner", "admin")]


def announce_dead_letters(tx: Tx, dead: Sequence[Ended]) -> None:
    now = tx.clock()
    notices.announce(tx, [_dead_lettered(each, now) for each in dead if _is_news(each)])


def _is_news(ended: Ended) -> bool:
    claim = ended.claim
    is_ordinary = claim.workspace != OPERATOR_WORKSPACE and claim.trigger != "test"
    return is_ordinary and not is_called_off(claim.trigger, ended.reason, claim.number)


def _dead_lettered(ended: Ended, now: int) -> Announcement:
    claim = ended.claim
    data = {
        "workspace": claim.workspace,
        "webhookId": claim.webhook_id,
        "deliveryId": claim.delivery_id,
        "eventId": claim.event_id,
        "eventType": claim.event_type,
        "status": ended.status,
        "reason": ended.reason,
        "attempts": claim.number,
        "lastStatus": claim.last_status,
    }
    text = codec.encode(data).decode()
    return Announcement(new_id("evt", now), claim.workspace, "delivery.dead_lettered", ended.at, text)
