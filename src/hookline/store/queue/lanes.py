"""Lanes. A lane's open deliveries are changed only under the lock on its row, so its limits hold in a cluster."""

from collections.abc import Callable, Collection, Sequence
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import func, select, update

from hookline.domain.delivery.decision import OffReason
from hookline.domain.delivery.lane import LaneState
from hookline.domain.stored import decode_stored_or, encode_over
from hookline.store.engine.database import DbRow, Tx
from hookline.store.engine.statements import OneName, Query, Row, Statement, updating
from hookline.store.queue import holds
from hookline.store.queue.holds import Holder
from hookline.store.schema.tables import lanes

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
    state: str | None
    fault: str | None
    preparing_until: int | None
    position_floor: int
    lease_floor: int
    off_reason: OffReason | None
    config: str | None
    sealed_secrets: str | None
    allow_networks: str
    sealed_workspace_keys: str | None
    workspace_concurrency: int | None
    default_rate: float | None  # the workspace's, for a webhook that has no rate limit of its own
    retention_ms: int | None  # the workspace's, if it has its own
    held_by: Holder | None  # who has put a hold on its webhook, its workspace or the installation
    # A URL that is not verified counts as its customer's hold.
    retry_expires_at: int | None  # the earliest `expires_at` among its waiting retries
    in_flight: int  # requests, in all workers
    first_lease_end: int | None


class LaneUpdate(Row, kw_only=True):
    id: str
    failing_since: int | None  # also in `state`; it is a column so that it can be indexed
    state: str
    position_floor: int
    lease_floor: int


_ENSURE = Statement(
    """
    INSERT INTO hookline_lanes (id, workspace, kind, webhook_id) SELECT * FROM {rows}
    WHERE NOT EXISTS (SELECT 1 FROM hookline_lanes l WHERE l.id = r.id) ON CONFLICT DO NOTHING
    """,
    "id workspace kind webhook_id",
)
_LOCK = Statement(
    "SELECT id FROM hookline_lanes WHERE id {among} SELECT id FROM {rows} {end} ORDER BY id FOR UPDATE", "id"
)
_TRY_LOCK = Query(
    "SELECT id FROM hookline_lanes WHERE id {among} SELECT id FROM {rows} {end} {skip_locked}", "id", OneName
)
LEASES_OF_LANE = "FROM hookline_queue q WHERE q.lane_id = l.id AND q.state = 'leased' AND q.due_at >= l.lease_floor"
_SNAPSHOTS = Query(
    f"""
    SELECT l.id, l.workspace, l.kind, l.webhook_id, l.state, l.fault, l.preparing_until,
        l.position_floor, l.lease_floor,
        w.off_reason, w.config, w.sealed_secrets,
        s.allow_networks, s.sealed_keys, s.max_concurrency, s.webhook_rate, s.retention_ms,
        coalesce(
            CASE WHEN EXISTS (SELECT 1 FROM hookline_holds) AND l.kind <> 'test'
                THEN {holds.holder("l.workspace", "l.id")} END,
            CASE WHEN l.kind = 'webhook' AND w.verified_at IS NULL THEN 'customer' END
        ), (
            SELECT q.expires_at FROM hookline_queue q WHERE q.lane_id = l.id AND q.expires_at IS NOT NULL
            ORDER BY q.expires_at LIMIT 1
        ), (SELECT count(*) {LEASES_OF_LANE}), (SELECT q.due_at {LEASES_OF_LANE} ORDER BY q.due_at LIMIT 1)
    FROM hookline_lanes l
    CROSS JOIN hookline_workspaces s LEFT JOIN hookline_webhooks w ON w.id {{equals:l.webhook_id}}
    WHERE l.id {{among}} SELECT id FROM {{rows}} {{end}} AND s.id {{equals:l.workspace}} AND NOT s.being_deleted
    """,
    "id",
    LaneSnapshot,
)
_SAVE = updating(lanes, LaneUpdate.__struct_fields__)
_SAVE_STATE = updating(lanes, ["id", "state"])
_RESERVE_PREPARATION = updating(lanes, ["id", "preparing_until"])
_SET_POSITION_FLOOR = updating(lanes, ["id", "position_floor"])
_SET_FAULT = updating(lanes, ["id", "fault"])
_decode_state = msgspec.json.Decoder(LaneState).decode


def for_callbacks(workspace: str, origin: str) -> NewLane:
    return NewLane(f"{workspace}/{origin}", workspace, "callback", None)


def callback_origin(lane_id: str) -> str:
    return lane_id.partition("/")[2]


def for_tests(workspace: str, webhook_id: str | None) -> NewLane:
    return NewLane(f"{workspace}/test/{webhook_id or ''}", workspace, "test", webhook_id)


def ensure(tx: Tx, new: Collection[NewLane]) -> None:
    tx.run(_ENSURE, list(new))


def lock(tx: Tx, lane_id: str) -> None:
    """Waits for the lock, where `try_lock` does not."""
    lock_all(tx, [lane_id])


def lock_all(tx: Tx, ids: Collection[str]) -> None:
    """Waits for each lock. Everyone who waits for several takes them in this order, so that two never deadlock."""
    if tx.backend.locks_rows:
        tx.returning(_LOCK, [(lane_id,) for lane_id in ids])


def try_lock(tx: Tx, ids: Collection[str]) -> Collection[str]:
    """Locks the lanes that nobody else has locked, and returns their ids."""
    return try_lock_later(tx, ids)()


def try_lock_later(tx: Tx, ids: Collection[str]) -> Callable[[], Collection[str]]:
    """The statements that follow run with the locks taken, and can share this one's round trip."""
    if not tx.backend.locks_rows:
        return lambda: ids
    locked = tx.fetch_later(_TRY_LOCK, [(lane_id,) for lane_id in ids])
    return lambda: {row.name for row in locked()}


def snapshots(tx: Tx, ids: Collection[str]) -> list[LaneSnapshot]:
    """Omits deleted lanes. Call it after locking: only a later statement sees all that the last holder wrote."""
    return tx.fetch(_SNAPSHOTS, [(lane_id,) for lane_id in ids])


def load_state(lane_id: str, stored: str | None) -> LaneState:
    """A damaged state is replaced by a new one. It holds only health and pacing, which the next attempts rebuild."""
    return readable_state(lane_id, stored) or LaneState(lane_id)


def readable_state(lane_id: str, stored: str | None) -> LaneState | None:
    if not stored:
        return LaneState(lane_id)
    try:
        state = _decode_state(stored)
    except msgspec.DecodeError:
        state = replace(decode_stored_or(stored, LaneState, LaneState("")), with_unknown_keys=stored)
    return state if state.id == lane_id else None


def dump_state(state: LaneState) -> str:
    if state.with_unknown_keys:
        return encode_over(state.with_unknown_keys, replace(state, with_unknown_keys=None))
    return msgspec.json.encode(state).decode()


def save(tx: Tx, changed: Sequence[LaneUpdate]) -> None:
    tx.run(_SAVE, changed)


def lock_states(tx: Tx, ids: Collection[str]) -> list[LaneState]:
    """For a change outside a round, which `save_states` then writes."""
    lock_all(tx, ids)
    return [load_state(each.id, each.state) for each in snapshots(tx, ids)]


def save_states(tx: Tx, states: Sequence[LaneState]) -> None:
    tx.run(_SAVE_STATE, [(state.id, dump_state(state)) for state in states])


def failing_webhooks(tx: Tx, workspace: str | None, webhook_id: str | None) -> dict[str, str]:
    """The workspace of each webhook whose latest attempt failed, by its id. None stands for any."""
    query = select(lanes.c.id, lanes.c.workspace).where(lanes.c.failing_since.is_not(None), lanes.c.kind == "webhook")
    if webhook_id or workspace:
        query = query.where(lanes.c.id == webhook_id if webhook_id else lanes.c.workspace == workspace)
    return {row.id: row.workspace for row in tx.all(query)}


def save_state(tx: Tx, state: LaneState) -> None:
    """For work outside a round, which has locked the lane."""
    values = {"state": dump_state(state), "failing_since": state.failing_since}
    tx.execute(update(lanes).where(lanes.c.id == state.id).values(values))


def reset_position_floors(tx: Tx, lane_ids: Collection[str]) -> None:
    """It waits for each lane's lock and keeps it, so no round can raise a floor before this transaction commits."""
    lock_all(tx, lane_ids)
    tx.run(_SET_POSITION_FLOOR, [(lane_id, 0) for lane_id in lane_ids])


def reserve_preparation(tx: Tx, lane_ids: Collection[str], until: int | None) -> None:
    """Until that time, no other worker runs these lanes' scripts. None ends the reservation."""
    tx.run(_RESERVE_PREPARATION, [(lane_id, until) for lane_id in lane_ids])


def record_fault(tx: Tx, lane_id: str, cause: str) -> None:
    """Skipped if another worker has the lane: that one meets the same fault, or has just found it gone."""
    tx.run(_SET_FAULT, [(each, cause) for each in try_lock(tx, [lane_id])])


def clear_faults(tx: Tx, lane_ids: Collection[str]) -> None:
    tx.run(_SET_FAULT, [(lane_id, None) for lane_id in lane_ids])


def count_faulty(tx: Tx) -> int:
    return int(tx.scalar(select(func.count()).where(lanes.c.fault.is_not(None))))


def faulty(tx: Tx, limit: int) -> Sequence[DbRow]:
    """The id, workspace and fault of lanes that are held up by trouble on Hookline's side."""
    return tx.all(select(lanes.c.id, lanes.c.workspace, lanes.c.fault).where(lanes.c.fault.is_not(None)).limit(limit))
