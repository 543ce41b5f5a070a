"""Lanes. Holding a lane's row is the right to change its open deliveries, which makes its limits hold in a cluster."""

from collections.abc import Collection, Sequence
from typing import Literal

import msgspec
from msgspec import Struct
from sqlalchemy import select

from hookline.domain.decision import OffReason
from hookline.domain.lane import Lane
from hookline.store.bulk import Query, Row, Statement, updating
from hookline.store.database import Tx
from hookline.store.schema import lanes

Kind = Literal["webhook", "callback", "test"]


class NewLane(Struct, array_like=True, frozen=True):
    id: str
    workspace: str
    kind: Kind
    webhook_id: str | None


class LaneSnapshot(Row):
    """A lane, with what is needed to send on it."""

    id: str
    workspace: str
    kind: Kind
    webhook_id: str | None
    memory: str | None
    off_reason: OffReason | None
    config: str | None
    sealed_secrets: str | None
    allow_networks: str
    sealed_keys: str | None
    expires_at: int | None  # the earliest among its waiting retries


class _Memory(Row):
    id: str
    failing_since: int | None
    memory: str


_ENSURE = Statement(
    """
    INSERT INTO hookline_lanes (id, workspace, kind, webhook_id) SELECT * FROM {rows}
    WHERE NOT EXISTS (SELECT 1 FROM hookline_lanes l WHERE l.id = r.id) ON CONFLICT DO NOTHING
    """,
    "id workspace kind webhook_id",
)
_TRY_LOCK = Statement(
    "SELECT id FROM hookline_lanes WHERE id {among} SELECT id FROM {rows} {end} FOR UPDATE SKIP LOCKED", "id"
)
_SURVEY = Query(
    """
    SELECT l.id, l.workspace, l.kind, l.webhook_id, l.memory, w.off_reason, w.config, w.sealed_secrets,
        s.allow_networks, s.sealed_keys, (
            SELECT q.expires_at FROM hookline_queue q WHERE q.lane_id = l.id AND q.expires_at IS NOT NULL
            ORDER BY q.expires_at LIMIT 1
        )
    FROM hookline_lanes l
    CROSS JOIN hookline_workspaces s LEFT JOIN hookline_webhooks w ON w.id {equals:l.webhook_id}
    WHERE l.id {among} SELECT id FROM {rows} {end} AND s.id {equals:l.workspace} AND NOT s.erasing
    """,
    "id",
    LaneSnapshot,
)
_REMEMBER = updating(lanes, _Memory)
_decode = msgspec.json.Decoder(Lane).decode


def for_callbacks(workspace: str, origin: str) -> NewLane:
    return NewLane(f"{workspace}/{origin}", workspace, "callback", None)


def for_tests(workspace: str, webhook_id: str | None) -> NewLane:
    return NewLane(f"{workspace}/test/{webhook_id or ''}", workspace, "test", webhook_id)


def ensure(tx: Tx, new: Collection[NewLane]) -> None:
    tx.run(_ENSURE, list(new))


def lock(tx: Tx, lane_id: str) -> None:
    """Waits for it."""
    tx.execute(select(lanes.c.id).where(lanes.c.id == lane_id).with_for_update())


def try_lock(tx: Tx, ids: Collection[str]) -> Collection[str]:
    """Gives those that nobody else holds."""
    if not tx.backend.locks_rows:
        return ids
    return {lane_id for (lane_id,) in tx.returning(_TRY_LOCK, [(lane_id,) for lane_id in ids])}


def survey(tx: Tx, ids: Collection[str]) -> list[LaneSnapshot]:
    """Apart from the lock, so that it sees all that the lock's last holder wrote. Lanes that are gone are left out."""
    return tx.fetch(_SURVEY, [(lane_id,) for lane_id in ids])


def recall(lane_id: str, memory: str | None) -> Lane:
    return _decode(memory) if memory else Lane(lane_id)


def remember(tx: Tx, changed: Sequence[Lane]) -> None:
    tx.run(_REMEMBER, [_Memory(lane.id, lane.failing_since, msgspec.json.encode(lane).decode()) for lane in changed])
