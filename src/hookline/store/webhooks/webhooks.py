"""Webhooks, and the patterns by which events find them. Changing one takes its lane's lock."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import delete, exists, func, insert, or_, select, update

from hookline.domain.delivery.decision import OffReason
from hookline.domain.delivery.lane import PauseReason
from hookline.domain.routing.late_events import Subscriber
from hookline.store.engine.database import DbRow, Tx
from hookline.store.engine.keyset import following
from hookline.store.engine.statements import Query, Row, Statement
from hookline.store.installation.moves import is_moving
from hookline.store.queue import queue
from hookline.store.schema.tables import holds, lanes, subscriptions, verifications, webhooks, workspaces


class _Conditions(Row):
    id: str
    conditions: str


_CONDITIONS = Query(
    "SELECT w.id, w.conditions FROM {rows} CROSS JOIN hookline_webhooks w WHERE w.id {equals:r.id}", "id", _Conditions
)
_SUBSCRIBERS = Query(
    """
    SELECT r.workspace, r.pattern, w.id, w.policy, w.payload_format, w.created_at, w.updated_at, w.off_periods,
        w.conditions IS NOT NULL, w.api_version
    FROM {rows} CROSS JOIN hookline_webhooks w
    WHERE w.id {among}
        SELECT s.webhook_id FROM hookline_subscriptions s WHERE s.workspace = r.workspace AND s.pattern = r.pattern
    {end} AND w.off_reason IS NULL
    """,
    "workspace pattern",
    Subscriber,
)
_IDS = Statement(
    """
    SELECT r.workspace, r.external_id, w.id FROM {rows} CROSS JOIN hookline_webhooks w
    WHERE w.external_id = r.external_id AND w.workspace = r.workspace
    """,
    "workspace external_id",
)
_HELD = exists().where(holds.c.workspace == webhooks.c.workspace, holds.c.webhook_id == webhooks.c.id)
_WORKSPACE_RATE = (
    select(workspaces.c.webhook_rate).where(workspaces.c.id == webhooks.c.workspace).label("workspace_rate")
)
_UNPROVEN = select(verifications.c.error).where(verifications.c.webhook_id == webhooks.c.id).label("verification_error")
_WITH_HEALTH = select(
    webhooks,
    lanes.c.state,
    _UNPROVEN,
    _HELD.label("held"),
    _HELD.where(holds.c.by_operator).label("held_by_operator"),
    _WORKSPACE_RATE,
).join(lanes, lanes.c.id == webhooks.c.id)
_NOT_DELETED = or_(webhooks.c.off_reason.is_(None), webhooks.c.off_reason != "webhook_deleted")


def subscribers(tx: Tx, wanted: Iterable[tuple[str, str]]) -> list[Subscriber]:
    """The webhooks that are on and have one of these (workspace, pattern) pairs."""
    return tx.fetch(_SUBSCRIBERS, list(wanted))


def conditions(tx: Tx, ids: Iterable[str]) -> dict[str, str]:
    """The stored channels and filter of webhooks that have some."""
    return {row.id: row.conditions for row in tx.fetch(_CONDITIONS, [(each,) for each in ids])}


def size_of_conditions(tx: Tx, workspace: str) -> int:
    total = func.sum(func.length(webhooks.c.conditions))
    return int(tx.scalar(select(total).where(webhooks.c.workspace == workspace, _NOT_DELETED)) or 0)


def all_conditions(tx: Tx, workspace: str) -> list[str]:
    stored = webhooks.c.conditions
    query = select(stored).where(webhooks.c.workspace == workspace, stored.is_not(None), _NOT_DELETED)
    return list(tx.execute(query).scalars())


def add(tx: Tx, webhook_id: str, workspace: str, **values: Any) -> None:
    tx.execute(insert(webhooks).values(id=webhook_id, workspace=workspace, **values))
    tx.execute(insert(lanes).values(id=webhook_id, workspace=workspace, kind="webhook", webhook_id=webhook_id))


def change(tx: Tx, webhook_id: str, **values: Any) -> None:
    tx.execute(update(webhooks).where(webhooks.c.id == webhook_id).values(values))


def subscribe(tx: Tx, workspace: str, webhook_id: str, old: Sequence[str], new: Sequence[str]) -> None:
    c = subscriptions.c
    if dropped := set(old) - set(new):
        tx.execute(
            delete(subscriptions).where(c.workspace == workspace, c.pattern.in_(dropped), c.webhook_id == webhook_id)
        )
    if added := set(new) - set(old):
        tx.execute(insert(subscriptions).values([(workspace, pattern, webhook_id) for pattern in added]))


def patterns_of(tx: Tx, workspace: str, webhook_id: str) -> list[str]:
    """The patterns by which events find the webhook, whatever its configuration says or has lost."""
    c = subscriptions.c
    return list(tx.execute(select(c.pattern).where(c.workspace == workspace, c.webhook_id == webhook_id)).scalars())


def turn_off(tx: Tx, webhook_id: str, off_reason: OffReason, paused_reason: PauseReason | None = None) -> None:
    latest = select(workspaces.c.position).where(workspaces.c.id == webhooks.c.workspace).scalar_subquery()
    change(
        tx, webhook_id, off_reason=off_reason, paused_reason=paused_reason, off_since=tx.clock(), off_position=latest
    )
    queue.forbid_retries(tx, webhook_id, off_reason)


def get(tx: Tx, webhook_id: str) -> DbRow | None:
    """Finds a deleted webhook too, for as long as it has deliveries."""
    return tx.first(_WITH_HEALTH.where(webhooks.c.id == webhook_id))


def by_external_id(tx: Tx, workspace: str, external_id: str) -> DbRow | None:
    return tx.first(_WITH_HEALTH.where(webhooks.c.external_id == external_id, webhooks.c.workspace == workspace))


def ids_by_external_id(tx: Tx, wanted: Sequence[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """For the pairs of a workspace and an external id that a webhook has. A query for each would slow an import."""
    return {(workspace, external_id): webhook_id for workspace, external_id, webhook_id in tx.returning(_IDS, wanted)}


def held_by_operator(tx: Tx, workspace: str) -> Sequence[DbRow]:
    held = select(holds.c.webhook_id).where(holds.c.workspace == workspace, holds.c.by_operator).correlate(None)
    return tx.all(_WITH_HEALTH.where(webhooks.c.id.in_(held)))


def in_order(
    tx: Tx,
    workspace: str | None,
    after: Sequence[str] | None,
    limit: int,
    *,
    ascending: bool,
    external_id: str | None = None,
) -> Sequence[DbRow]:
    """With no `workspace`, of all."""
    query = _WITH_HEALTH.where(_NOT_DELETED)
    if workspace:
        query = query.where(webhooks.c.workspace == workspace)
    if external_id:
        query = query.where(webhooks.c.external_id == external_id)
    return tx.all(following(query, [webhooks.c.id], after, limit, ascending=ascending))


def count_in(tx: Tx, names: Collection[str]) -> dict[str, int]:
    """By workspace."""
    query = select(webhooks.c.workspace, func.count()).where(webhooks.c.workspace.in_(names), _NOT_DELETED)
    return dict.fromkeys(names, 0) | {row[0]: row[1] for row in tx.all(query.group_by(webhooks.c.workspace))}


def count_by_version(tx: Tx) -> dict[str | None, int]:
    query = select(webhooks.c.api_version, func.count()).where(_NOT_DELETED).group_by(webhooks.c.api_version)
    return {row[0]: row[1] for row in tx.all(query)}


def unpinned(tx: Tx) -> Sequence[DbRow]:
    """The `workspace` and `id` of each that has no API version, in that order."""
    c = webhooks.c
    return tx.all(select(c.workspace, c.id).where(_NOT_DELETED, c.api_version.is_(None)).order_by(c.workspace, c.id))


def count_paused(tx: Tx) -> int:
    return int(tx.scalar(select(func.count()).where(webhooks.c.off_reason == "webhook_paused")))


def has_callback_lane(tx: Tx, workspace: str) -> bool:
    return bool(tx.scalar(select(exists().where(lanes.c.workspace == workspace, lanes.c.kind == "callback"))))


def ids_that_are_on(tx: Tx, workspace: str) -> list[str]:
    c = webhooks.c
    return sorted(tx.execute(select(c.id).where(c.workspace == workspace, c.off_reason.is_(None))).scalars())


def expired(tx: Tx, limit: int) -> Sequence[DbRow]:
    """The workspace and id of those that are still on, although their time has come."""
    c = webhooks.c
    query = select(c.workspace, c.id).where(c.expires_at <= tx.clock(), c.off_reason.is_(None), ~is_moving(c.workspace))
    return tx.all(query.order_by(c.expires_at).limit(limit))
