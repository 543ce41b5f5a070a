"""Preparing a delivery runs its webhook's script and stores the result, which every attempt then sends.

A round that meets an unprepared delivery claims nothing past it. It reserves the lane's preparation for a few seconds,
so that other workers leave it alone, and reports the lane. The `Preparer` then makes *passes* over it, each on a
thread: read the next deliveries, run the script with no transaction open, and store the results under the lane's lock,
as far as `domain.delivery.preparation` allows.

Nothing is written before a result is in hand. If the worker dies, the reservation expires and another starts over. If
two workers do run one delivery, the first result to be stored is the only one that is ever sent.
"""

import logging
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from hookline.core import Core
from hookline.dispatch import health
from hookline.dispatch.contents import Damage, read_script_inputs
from hookline.dispatch.locked_lane import LockedLane, read_lane
from hookline.dispatch.maintenance import end_damaged
from hookline.dispatch.scripts.script_results import encode_result
from hookline.dispatch.selection import PREPARATION_MS
from hookline.dispatch.settle import SettlementBatch
from hookline.domain.delivery.preparation import charge_for, count_to_store, lanes_to_discard, may_look_ahead
from hookline.domain.delivery.shares import ReadyLane
from hookline.domain.listing import count_fitting
from hookline.domain.request.transformation import (
    Cancelled,
    Failure,
    ScriptEvent,
    ScriptResult,
    Transformation,
    Transformed,
    result_of,
    script_input,
)
from hookline.errors import RateLimited, Unavailable
from hookline.models.webhooks.config import WebhookConfig
from hookline.settings import Settings
from hookline.store.engine.database import Tx
from hookline.store.queue import lanes, queue, transformed, wakeups
from hookline.store.queue.queue import Head, QueueEntry
from hookline.store.queue.transformed import Prepared
from hookline.telemetry.logs import log
from hookline.transform.pool import SLOTS

_LOOKAHEAD = 384  # deliveries; preparing stops this far ahead of sending
PASS_DELIVERIES = 128
_PASS_BYTES = 2 * 1024 * 1024
# A workspace has more threads than it gets slots of the pool, so that some read and store while the others run scripts.
_THREADS, _THREADS_PER_WORKSPACE = 4 * SLOTS, SLOTS


class PassEnded(Struct, kw_only=True):
    lane_id: str
    workspace: str
    more: bool = False  # the lane has further deliveries to prepare
    error: Exception | None = None


class Preparer:
    """Starts the passes, for workspaces in rotation and for each one's lanes in rotation. A lane has one at a time.

    Its state belongs to the dispatcher's thread, which must pass each `PassEnded` from `post` on to `note_end`.
    """

    def __init__(self, core: Core, post: Callable[[PassEnded], None]) -> None:
        self._core, self._post = core, post
        self._waiting: dict[str, dict[str, None]] = {}  # workspace → lane ids; both in the order of service
        self._running: dict[str, str] = {}  # lane id → workspace
        self._wanted_again: set[str] = set()  # running lanes; their pass may have ended before the newest work came

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def want(self, lane_id: str, workspace: str) -> None:
        if lane_id in self._running:
            self._wanted_again.add(lane_id)
        else:
            self._waiting.setdefault(workspace, {})[lane_id] = None

    def note_end(self, ended: PassEnded) -> None:
        del self._running[ended.lane_id]
        if ended.more or ended.lane_id in self._wanted_again:
            self._wanted_again.discard(ended.lane_id)
            self.want(ended.lane_id, ended.workspace)

    def start_passes(self) -> None:
        while self._waiting and len(self._running) < _THREADS:
            running = Counter(self._running.values())
            workspace = min(self._waiting, key=running.__getitem__)
            if running[workspace] >= _THREADS_PER_WORKSPACE:
                return
            lane_id, *others = self._waiting.pop(workspace)
            if others:
                self._waiting[workspace] = dict.fromkeys(others)
            name = "hookline-prepare"
            threading.Thread(target=self._run_pass, args=(lane_id, workspace), name=name, daemon=True).start()
            self._running[lane_id] = workspace

    def _run_pass(self, lane_id: str, workspace: str) -> None:
        ended = PassEnded(lane_id=lane_id, workspace=workspace)
        try:
            ended.more = prepare_some(self._core, lane_id)
        except RateLimited:  # the pool is busy
            ended.more = True
        except Unavailable:  # a round asks again when the reservation has expired
            log(logging.WARNING, "transformations wait for the database", exc_info=False, lane_id=lane_id)
        except Exception as error:
            ended.error = error
        self._post(ended)


def transformation_of(settings: Settings, config: WebhookConfig) -> Transformation | None:
    """`config` has its secrets masked."""
    if not config.active_transformation:
        return None
    return Transformation(
        source=config.active_transformation,
        url=config.url,
        method=config.method,
        is_http=config.destination is None,
        reserved_headers=config.own_headers,
        header_prefix=settings.header_prefix,
        most_body_bytes=settings.max_event_bytes,
        most_url_length=settings.max_url_length,
    )


def run_script(
    core: Core, workspace: str, transformation: Transformation, events: Sequence[ScriptEvent]
) -> list[ScriptResult]:
    """Returns the results for the first of the events, at least one."""
    inputs = [script_input(transformation, event) for event in events]
    answers = core.scripts.run(workspace, transformation.source, inputs)
    return [result_of(transformation, event, answer) for event, answer in zip(events, answers, strict=False)]


def prepare_some(core: Core, lane_id: str) -> bool:
    """One pass. True if the lane has more deliveries to prepare, and its workspace has room for them."""
    with core.database.read() as tx:
        if not (lane := read_lane(tx, lane_id)):
            return False
        transformation = _current(core, lane)
        upcoming = _upcoming(tx, lane) if transformation else []
        startable = [entry for entry in upcoming[: max(1, lane.room(tx.clock()))] if entry.is_unprepared]
        stored = sum(transformed.bytes_ahead(tx, lane.workspace).values())
        wanted = [entry for entry in upcoming if entry.is_unprepared] if may_look_ahead(stored) else startable
        events, damaged = read_script_inputs(core, tx, lane, _within_one_pass(wanted))

    made = run_script(core, lane.workspace, transformation, [*events.values()]) if transformation and events else []
    results = dict(zip(events, made, strict=False))

    with core.database.write() as tx:
        transformed.lock_allowance(tx, lane.workspace)
        lanes.lock(tx, lane_id)
        if not (lane := read_lane(tx, lane_id)):
            return False
        more = False
        if _current(core, lane) == transformation:  # the webhook may have been edited meanwhile
            _end_damaged(core, tx, lane, damaged)
            is_next = bool(upcoming) and upcoming[0].id in results
            all_fit = record_results(core, tx, lane, results, startable=len(startable), first_is_next=is_next)
            more = all_fit and len(results) + len(damaged) < len(wanted)
        lanes.reserve_preparation(tx, [lane_id], tx.clock() + PREPARATION_MS if more else None)
        wakeups.mark_ready(tx, [ReadyLane(lane_id, lane.workspace, max(len(results), 1))])
    return more


def record_results(
    core: Core,
    tx: Tx,
    lane: LockedLane,
    results: Mapping[str, ScriptResult],
    *,
    startable: int = 1,
    first_is_next: bool = True,
) -> bool:
    """Stores the results, and ends the deliveries that got no body. False if some bodies did not fit, and were dropped.

    `results` are by delivery id, in the order of sending, and the first `startable` could be sent at once. The caller
    has locked the lane. A delivery that ended, began or was prepared by another worker meanwhile is left alone.
    """
    entries = {entry.id: entry for entry in queue.by_id(tx, results) if entry.is_unprepared}
    rows = {each: encode_result(core, tx, lane.workspace, each, results[each]) for each in results if each in entries}
    bodies = [
        Prepared(each, len(result.body.encode()), charge_for(rows[each].result))
        for each in rows
        if isinstance(result := results[each], Transformed)
    ]
    fitting = _fitting(tx, lane, bodies, startable, first_is_next)
    dropped = {each.id for each in bodies[len(fitting) :]}
    transformed.add(tx, [row for each, row in rows.items() if each not in dropped])
    transformed.mark_prepared(tx, fitting)

    cancelled = [entries[each] for each in rows if isinstance(results[each], Cancelled)]
    failed = [entries[each] for each in rows if isinstance(results[each], Failure)]
    settlement = SettlementBatch(core, tx)
    settlement.end_waiting(lane, cancelled, "failed", "cancelled")
    settlement.end_waiting(lane, failed, "failed", "transformation_failed")
    settlement.write_queue()
    settlement.write_ledger()
    health.after_script_failures(core, tx, lane, failed)
    return not dropped


def _fitting(tx: Tx, lane: LockedLane, bodies: list[Prepared], startable: int, first_is_next: bool) -> list[Prepared]:
    """The first of the bodies, as far as the workspace has room. Room is made for the one that the lane sends next."""
    if not bodies or lane.snapshot.kind == "test":  # a test's attempt starts in this transaction
        return bodies
    stored = transformed.bytes_ahead(tx, lane.workspace)
    count = count_to_store([each.bytes_ahead for each in bodies], startable, sum(stored.values()))
    if count or not first_is_next:
        return bodies[:count]
    others = lanes_to_discard(stored, bodies[0].bytes_ahead)
    if len(lanes.try_lock(tx, others)) < len(others):  # a round has one of them; this lane's next round asks again
        return []
    for lane_id in others:
        transformed.discard_unsent(tx, lane_id)
    return bodies[:1]


def _end_damaged(core: Core, tx: Tx, lane: LockedLane, damaged: Sequence[Damage]) -> None:
    still_waiting = {entry.id for entry in queue.by_id(tx, [each.entry.id for each in damaged]) if entry.is_unprepared}
    settlement = SettlementBatch(core, tx)
    end_damaged(tx, settlement, {lane.id: lane}, [each for each in damaged if each.entry.id in still_waiting])
    settlement.write_queue()
    settlement.write_ledger()


def _current(core: Core, lane: LockedLane) -> Transformation | None:
    """None once the webhook is off, or has no script any more."""
    return transformation_of(core.settings, lane.config) if not lane.off_reason and lane.config else None


def _upcoming(tx: Tx, lane: LockedLane) -> list[QueueEntry]:
    """The lane's next first attempts, in the order of sending: those behind another of their key come last."""
    heads = [head for head in lane.heads() if head.state == "first"]
    if lane.limits.ordered:
        heads.append(Head(lane.id, "behind"))
    found = queue.heads(tx, [(head, _LOOKAHEAD) for head in heads])
    return sorted(found, key=lambda entry: (entry.state == "behind", entry.position))


def _within_one_pass(entries: Sequence[QueueEntry]) -> Sequence[QueueEntry]:
    return entries[: count_fitting((entry.size for entry in entries[:PASS_DELIVERIES]), _PASS_BYTES)]
