"""Reads of the delivery log. Each filter has an index, so that a page costs the same however long the log is."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Select, exists, func, literal, select, tuple_, union_all

from hookline.domain.decision import Status
from hookline.ids import first_id
from hookline.store.database import DbRow, Tx
from hookline.store.schema import attempts, deliveries, lanes, queue, webhooks

PREFIX = "dlv"

_c = deliveries.c
_STORED = ("pending", "retrying", "delivered", "failed", "exhausted")
_IN_FLIGHT = exists().where(queue.c.id == _c.id, queue.c.state == "leased")
_IN_FULL = (
    select(
        deliveries,
        queue.c.state,
        queue.c.due_at,
        queue.c.attempts.label("attempts_started"),
        queue.c.deadline_at.label("open_deadline_at"),
        webhooks.c.config,
    )
    .outerjoin(queue, queue.c.id == _c.id)
    .outerjoin(webhooks, webhooks.c.id == _c.webhook_id)
)


class Search(Struct, kw_only=True):
    workspace: str
    webhook_id: str | None
    span: tuple[int, int]
    statuses: tuple[Status, ...] = ()  # empty for any; only final statuses can be combined
    event_key: str | None = None
    event_type: str | None = None

    @property
    def owned(self) -> ColumnElement[bool]:
        """The caller has checked that the webhook is the workspace's."""
        return _c.webhook_id == self.webhook_id if self.webhook_id else _c.workspace == self.workspace


def get(tx: Tx, delivery_id: str) -> DbRow | None:
    return tx.first(_IN_FULL.where(_c.id == delivery_id))


def attempts_of(tx: Tx, delivery_id: str) -> Sequence[DbRow]:
    return tx.all(select(attempts).where(attempts.c.delivery_id == delivery_id).order_by(attempts.c.number))


def latest_callback(tx: Tx, event_key: str) -> DbRow | None:
    found = tx.all(_IN_FULL.where(_c.event_key == event_key))
    return max((row for row in found if row.webhook_id is None), key=lambda row: row.id, default=None)


def newest(tx: Tx, search: Search, before: str | None, limit: int) -> Sequence[DbRow]:
    start, end = (first_id(PREFIX, at) for at in search.span)
    end = min(end, before or end)
    if search.event_key or "delivering" in search.statuses:
        # These are few, and are found by a way of their own; the other filters only sift them.
        few = tx.all(_few(search))
        ids = [row.id for row in few if start <= row.id < end and _fits(row, search)]
    else:
        query = select(_c.id).where(search.owned, _c.id >= start, _c.id < end)
        if search.event_type:
            query = query.where(_c.event_type == search.event_type)
        if "pending" in search.statuses or "retrying" in search.statuses:
            query = query.where(~_IN_FLIGHT)
        parts = [query.where(_c.status == status).order_by(_c.id.desc()) for status in search.statuses or _STORED]
        ids = [row.id for row in _merged(tx, parts, limit)]
    page = sorted(ids, reverse=True)[:limit]
    return sorted(tx.all(_IN_FULL.where(_c.id.in_(page))), key=lambda row: row.id, reverse=True)


def _few(search: Search) -> Select[*tuple[Any, ...]]:
    query = select(_c.id, _c.webhook_id, _c.event_type, _c.status, _IN_FLIGHT.label("in_flight"))
    if search.event_key:
        return query.where(_c.event_key == search.event_key)
    own_lanes = select(lanes.c.id).where(lanes.c.workspace == search.workspace)
    leased = queue.alias("leased")
    return query.where(
        _c.id.in_(select(leased.c.id).where(leased.c.lane_id.in_(own_lanes), leased.c.state == "leased"))
    )


def _fits(row: DbRow, search: Search) -> bool:
    return (
        search.webhook_id in (None, row.webhook_id)
        and search.event_type in (None, row.event_type)
        and (not search.statuses or ("delivering" if row.in_flight else row.status) in search.statuses)
    )


def dead_letters(
    tx: Tx,
    search: Search,
    resolved: bool | None,
    before: tuple[int, str] | None,
    limit: int,
    *,
    latest_only: bool = False,
) -> Sequence[DbRow]:
    """`latest_only` leaves out a dead letter if a later delivery of its event to its destination is one too."""
    bound = min(before or (search.span[1], ""), (search.span[1], ""))
    query = (
        select(deliveries)
        .where(search.owned, _c.reason.is_not(None), _c.trigger != "test", _c.completed_at >= search.span[0])
        .where(tuple_(_c.completed_at, _c.id) < tuple_(*map(literal, bound)))
        .order_by(_c.completed_at.desc(), _c.id.desc())
    )
    if latest_only:
        later = deliveries.alias("later").c
        same = later.event_key == _c.event_key, func.coalesce(later.webhook_id, "") == func.coalesce(_c.webhook_id, "")
        query = query.where(~exists().where(*same, later.id > _c.id, later.status.in_(("failed", "exhausted"))))
    kinds = {False: _c.resolved_at.is_(None), True: _c.resolved_at.is_not(None)}
    parts = [query.where(condition) for kind, condition in kinds.items() if resolved in (None, kind)]
    return sorted(_merged(tx, parts, limit), key=lambda row: (row.completed_at, row.id), reverse=True)[:limit]


def _merged(tx: Tx, parts: Sequence[Select[*tuple[Any, ...]]], limit: int) -> Sequence[DbRow]:
    return tx.all(union_all(*(select(part.limit(limit).subquery()) for part in parts)))
