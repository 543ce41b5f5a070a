"""The first phase of a round locks its lanes and reads them. The last writes back what has changed."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from hookline.domain.delivery.batches import BatchLimits
from hookline.domain.delivery.decision import OffReason
from hookline.domain.delivery.lane import FlowLimits, LaneState
from hookline.domain.request.urls import host_of
from hookline.domain.stored import decode_stored
from hookline.errors import Unreadable
from hookline.models.webhooks.config import WebhookConfig
from hookline.store.engine.database import Tx
from hookline.store.queue import holds, lanes, ordering, queue, wakeups
from hookline.store.queue.holds import Holder
from hookline.store.queue.lanes import LaneSnapshot, LaneUpdate
from hookline.store.queue.queue import Head, QueueEntry
from hookline.telemetry.logs import log

_LONGEST_CACHED_CONFIG = 4096  # characters, so that long scripts and filters cannot fill the memory
_NO_BATCH = BatchLimits()
_TEST_LIMITS = FlowLimits(max_concurrency=1000)  # a test is sent at once, whatever limits its webhook has


class LockedLane(Struct, frozen=True, kw_only=True):
    """A lane between two phases of a round. A phase never changes one, or its `state`: it returns a changed copy."""

    # As the round found it.
    id: str
    workspace: str
    snapshot: LaneSnapshot
    stored_state: LaneState | None  # None if it was damaged
    config: WebhookConfig | None  # None for job callbacks, tests to typed URLs, and a damaged webhook that is off
    limits: FlowLimits
    latest_started: int = 0  # the highest position among its `leases`

    # As the latest phase left it.
    state: LaneState
    in_flight: int  # requests, in all workers
    first_lease_end: int | None  # None if none is in flight. It may be too early, which costs one round
    leases: Mapping[str, QueueEntry]  # by id, the first entry of each request that the round may settle
    position_floor: int  # see `store.queue.queue`
    retry_expires_at: int | None  # the earliest `expires_at` among its waiting retries
    off_reason: OffReason | None  # its webhook is paused, disabled or deleted; tests, on a lane of their own, still go
    fault: str | None
    held_by: Holder | None
    hold_is_unsure: bool = False  # a release may be committing, so the lane must not be parked

    @property
    def host(self) -> str:
        """For logs, which never show more of a URL."""
        if self.config:
            return host_of(self.config.url)
        return host_of(lanes.callback_origin(self.id)) if self.snapshot.kind == "callback" else ""

    @property
    def has_script(self) -> bool:
        """A test's script is run by the one who sends the test, before its delivery is queued."""
        return self.snapshot.kind == "webhook" and bool(self.config and self.config.active_transformation)

    @property
    def sends_arrays(self) -> bool:
        """A test is an array too, of one event."""
        return bool(self.config and self.config.batch)

    def room(self, now: int) -> int:
        """How many requests may start at that time."""
        return 0 if self.held_by else self.state.room(self.limits, self.in_flight, now)

    def with_unsettled(self, leases: Mapping[str, QueueEntry]) -> "LockedLane":
        """Takes those of its `leases` that are left. `first_lease_end` moves only if no other is in flight."""
        in_flight, first_end = max(0, self.in_flight - len(self.leases) + len(leases)), self.first_lease_end
        if in_flight <= len(leases):
            first_end = min([lease.due_at for lease in leases.values()], default=None)
        return replace(self, leases=leases, in_flight=in_flight, first_lease_end=first_end)

    def heads(self) -> list[Head]:
        """Where its waiting deliveries are. Every retry has an expiry, so a lane without one has no retry."""
        firsts = Head(self.id, "first", self.position_floor)
        return [firsts] if self.retry_expires_at is None else [Head(self.id, "retry"), firsts]


Lanes = dict[str, LockedLane]  # by id


def lock_lanes(tx: Tx, lane_ids: Sequence[str], answered: Sequence[str]) -> tuple[Lanes, set[str]]:
    """Returns the lanes that are now locked, and the ids of those that another worker has. Deleted ones are in neither.

    `answered` has the first delivery of each request whose result the round brings. Their leases are read, and all
    those of a lane on which one has ended. The others are only counted, since a slow receiver has many.

    The locked lanes' wake-up rows are removed here, and the round ends by adding each one's next.
    """
    got_locks, got_leases = lanes.try_lock_later(tx, lane_ids), queue.by_id_later(tx, answered)
    found, ours, release_under_way = lanes.snapshots(tx, lane_ids), got_locks(), False
    if any(snapshot.held_by for snapshot in found):
        release_under_way = not holds.try_block_releases(tx)
        found = lanes.snapshots(tx, lane_ids)  # again, because a release may have committed before it was blocked
    snapshots, now = {snapshot.id: snapshot for snapshot in found}, tx.clock()
    locked = {each: _from_snapshot(snapshots[each], now) for each in lane_ids if each in snapshots and each in ours}
    wakeups.clear(tx, locked)
    wakeups.clear_orphans(tx, [each for each in lane_ids if each not in snapshots])

    if release_under_way:
        locked |= {lane.id: replace(lane, hold_is_unsure=True) for lane in locked.values() if lane.held_by}
    regrouped = False
    for lane in locked.values():
        if lane.limits.ordered and not (lane.stored_state and lane.stored_state.ordered):
            ordering.assign_groups(tx, lane.id)
            regrouped = True
    overdue = [lane.id for lane in locked.values() if lane.first_lease_end is not None and lane.first_lease_end <= now]
    leases = (queue.by_id(tx, answered) if regrouped else got_leases()) + queue.leased(tx, overdue)
    return _with_leases(locked, leases), snapshots.keys() - ours


def _with_leases(locked: Lanes, entries: Iterable[QueueEntry]) -> Lanes:
    by_lane: dict[str, dict[str, QueueEntry]] = defaultdict(dict)
    for entry in entries:
        if entry.state == "leased" and entry.due_at != queue.WITH_FIRST:
            by_lane[entry.lane_id][entry.id] = entry
    return locked | {
        each: replace(locked[each], leases=leases, latest_started=max([entry.position for entry in leases.values()]))
        for each, leases in by_lane.items()
        if each in locked
    }


def read_lane(tx: Tx, lane_id: str) -> LockedLane | None:
    """For work outside a round. It takes no lock, and has no `leases`."""
    return next((_from_snapshot(snapshot, tx.clock()) for snapshot in lanes.snapshots(tx, [lane_id])), None)


def with_new_holds(tx: Tx, locked: Lanes) -> Lanes:
    """For a round that has stalled: a hold on a workspace or the installation does not wait for the lanes' locks."""
    return locked | {
        current.id: replace(locked[current.id], held_by=current.held_by, hold_is_unsure=True)
        for current in lanes.snapshots(tx, list(locked))
        if current.held_by and not locked[current.id].held_by
    }


def save_lanes(tx: Tx, locked: Iterable[LockedLane], now: int) -> None:
    """A floor that is too low only costs time, so a lane is not written just to raise one."""
    updates = []
    for lane in locked:
        lease_floor = now if lane.first_lease_end is None else lane.first_lease_end
        lowered = lease_floor < lane.snapshot.lease_floor or lane.position_floor < lane.snapshot.position_floor
        if lowered or lane.state != lane.stored_state:
            update = LaneUpdate(
                id=lane.id,
                failing_since=lane.state.failing_since,
                state=lanes.dump_state(lane.state),
                position_floor=lane.position_floor,
                lease_floor=lease_floor,
            )
            updates.append(update)
    lanes.save(tx, updates)


def _from_snapshot(snapshot: LaneSnapshot, now: int) -> LockedLane:
    off_reason = snapshot.off_reason if snapshot.kind == "webhook" else None
    config = _config(snapshot, is_off=off_reason is not None)
    limits = _TEST_LIMITS if snapshot.kind == "test" else _limits(None if off_reason else config, snapshot)
    if not (stored_state := lanes.readable_state(snapshot.id, snapshot.state)):
        log(logging.ERROR, "a lane's stored health and pacing could not be read, and start again", lane_id=snapshot.id)
    state = replace(stored_state or LaneState(snapshot.id), ordered=limits.ordered)
    state.follow_clock_back(now)
    # Nothing starts between a webhook's expiry and the moment when a loop disables it.
    has_expired = config and config.expires_at and snapshot.kind == "webhook" and config.has_expired(now)
    return LockedLane(
        id=snapshot.id,
        workspace=snapshot.workspace,
        snapshot=snapshot,
        stored_state=stored_state,
        config=config,
        limits=limits,
        state=state,
        in_flight=snapshot.in_flight,
        first_lease_end=snapshot.first_lease_end,
        leases={},
        # An ordered lane has no floor, since an entry that was `behind` comes back below it.
        position_floor=0 if limits.ordered else snapshot.position_floor,
        retry_expires_at=snapshot.retry_expires_at,
        off_reason=off_reason,
        fault=snapshot.fault,
        held_by=snapshot.held_by or ("customer" if has_expired else None),
    )


def _config(snapshot: LaneSnapshot, *, is_off: bool) -> WebhookConfig | None:
    if snapshot.config is None:
        return None
    try:
        return (_cached_config if len(snapshot.config) <= _LONGEST_CACHED_CONFIG else _decode_config)(snapshot.config)
    except Unreadable:
        if is_off:  # so that a webhook whose settings are damaged can still be disabled and deleted
            return None
        raise


def _decode_config(stored: str) -> WebhookConfig:
    return decode_stored(stored, WebhookConfig, "the webhook's configuration")


_cached_config = lru_cache(4096)(_decode_config)  # a busy lane is in every round; the stored text has no secrets


def _limits(config: WebhookConfig | None, snapshot: LaneSnapshot) -> FlowLimits:
    if not config:
        return FlowLimits()
    batch = config.batch
    return FlowLimits(
        max_concurrency=config.max_concurrency,
        rate_per_second=config.rate_limit_per_second or snapshot.default_rate,
        ordered=config.ordered,
        circuit_breaker=config.circuit_breaker,
        batch=BatchLimits(batch.max_events, batch.max_wait_ms, batch.max_bytes) if batch else _NO_BATCH,
    )
