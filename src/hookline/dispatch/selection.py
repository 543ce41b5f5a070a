"""Picks the deliveries that start in this round: due retries first, then first attempts in publish order."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import takewhile

from msgspec import Struct

from hookline.dispatch.batching import Batch, form_batches, wait_to_fill
from hookline.dispatch.locked_lane import Lanes, LockedLane
from hookline.domain.delivery.shares import slots_for
from hookline.store.engine.database import Tx
from hookline.store.engine.statements import rounded_limit
from hookline.store.queue import ordering, queue
from hookline.store.queue.queue import QueueEntry

PREPARATION_MS = 5000  # how long a worker has a lane's script to itself, unless it stores results meanwhile
_ORDERED_LOOKAHEAD = 128  # an ordered lane may have to pass many deliveries of a busy key to reach a free one
_BATCHED_PER_ROUND = 2048  # about how many rows a round reads to fill batches, so that other lanes wait little


class Selection(Struct, frozen=True, kw_only=True):
    """What one lane starts, and what that leaves waiting."""

    starting: list[Batch] = []  # one for each request
    next_due_at: int | None = None  # the earliest among those that are left; None if none is
    waiting: int | None = None  # how many are left, if the round saw them all
    first_attempt_waits: bool = False
    lowest_position: int | None = None  # among its rows in the state `first`, including those that start
    needs_preparing: bool = False  # its script has to run, and no worker is running it


def select_due(tx: Tx, lanes: Lanes, offers: Mapping[str, int], now: int) -> dict[str, Selection]:
    """By lane id. The selection of a lane that is off, or has no delivery waiting, is empty."""
    on = [lane for lane in lanes.values() if not lane.off_reason]
    allowed = {lane.id: min(offers.get(lane.id, 0), lane.room(now)) for lane in on}
    wanted = [(head, _rows_to_read(lane, allowed[lane.id])) for lane in on for head in lane.heads()]
    heads = defaultdict(list)
    for entry in queue.heads(tx, wanted):
        heads[entry.lane_id].append(entry)

    selections, unread = dict.fromkeys(lanes, Selection()), _BATCHED_PER_ROUND
    unused_slots = sum(offers.values())  # while some are left, a large body may take more than its lane was offered
    for lane in sorted(on, key=_turn):
        if not (found := heads.get(lane.id)):
            continue
        most, size, slots = allowed[lane.id], lane.limits.batch.max_events, offers.get(lane.id, 0)
        limit = rounded_limit(_rows_to_read(lane, most))
        if size > 1:
            most = min(most, max(0, math.ceil(unread / size)))
            if limit <= min(len(found), most * size):
                limit = rounded_limit(most * size + 1)
                found = _read_further(tx, lane, found, limit, now)
        selection = _select(tx, lane, found, most, slots, now, saw_all=len(found) < limit, overdraw=unused_slots > 0)
        selections[lane.id] = selection
        unused_slots -= sum([slots_for(batch.size, len(batch.entries)) for batch in selection.starting])
        if size > 1:
            unread -= max(len(found), sum([len(batch.entries) for batch in selection.starting]))
    return selections


def _turn(lane: LockedLane) -> int:
    """A round may not get to fill every lane's batches, so it begins with the lane that has waited longest."""
    return (lane.state.last_attempt_at or 0) if lane.limits.batch.max_events > 1 else 0


def _read_further(tx: Tx, lane: LockedLane, found: list[QueueEntry], count: int, now: int) -> list[QueueEntry]:
    """Retries are read again only if one is due."""
    retries = [entry for entry in found if entry.state == "retry"]
    if any(entry.due_at <= now for entry in retries):
        return queue.heads(tx, [(head, count) for head in lane.heads()])
    return retries + queue.heads(tx, [(head, count) for head in lane.heads() if head.state == "first"])


def _select(
    tx: Tx,
    lane: LockedLane,
    heads: list[QueueEntry],
    allowed: int,
    slots: int,
    now: int,
    *,
    saw_all: bool,
    overdraw: bool,
) -> Selection:
    limits, ordered = lane.limits.batch, lane.limits.ordered
    lowest_position = min((entry.position for entry in heads if entry.state == "first"), default=None)
    heads = _with_whole_retries(tx, sorted(heads, key=_start_order), allowed, now)
    free = _put_behind_earlier(tx, lane, heads) if ordered and allowed else heads
    # A delivery whose script has not run keeps back all after it, so that they do not overtake it.
    ready = list(takewhile(lambda entry: not entry.is_unprepared, free)) if lane.has_script and allowed else free
    unprepared, may_fill = len(free) - len(ready), saw_all
    if ordered and limits.max_events > 1:
        ready, saw_all_behind = _with_those_behind(tx, ready, limits.max_events, allowed)
        may_fill = saw_all and saw_all_behind

    batches = form_batches(ready, limits, ordered=ordered)
    if limits.max_wait_ms and may_fill:
        wait_to_fill(batches, limits, now)
    starting, left = _take(batches, allowed, slots, now, overdraw=overdraw)

    due_times = [batch.due_at for batch in left]
    reserved_until = _preparation_reserved_until(lane, now)
    if unprepared:  # the worker that runs the script wakes the lane sooner, unless it dies
        due_times.append(reserved_until or now + PREPARATION_MS)
    if len(free) < len(heads) and not saw_all:  # a free key may come after the rows that were read
        due_times.append(now)
    if retried_in_order(lane, starting):  # any members that are left out become first attempts
        due_times.append(now)
    return Selection(
        starting=starting,
        next_due_at=min(due_times, default=None),
        waiting=sum([len(batch.entries) for batch in left]) + unprepared if saw_all else None,
        first_attempt_waits=unprepared > 0 or any(batch.entries[0].state == "first" for batch in left),
        lowest_position=lowest_position,
        needs_preparing=unprepared > 0 and not reserved_until,
    )


def retried_in_order(lane: LockedLane, starting: Sequence[Batch]) -> list[str]:
    """The keys of those batches that are retries of several deliveries, if the lane is ordered."""
    firsts = [batch.entries[0] for batch in starting] if lane.limits.ordered else []
    return [entry.batch for entry in firsts if entry.batch and entry.state == "retry"]


def _start_order(entry: QueueEntry) -> tuple[bool, int, int]:
    return entry.state != "retry", entry.due_at, entry.position


def _can_start(entry: QueueEntry, due_at: int, now: int) -> bool:
    return due_at <= now and (entry.expires_at is None or now <= entry.expires_at)


def _with_whole_retries(tx: Tx, heads: list[QueueEntry], allowed: int, now: int) -> list[QueueEntry]:
    """A batch is retried whole, so that it keeps its id. It is due when any of its members is."""
    due_times: dict[str | None, int] = {}
    for entry in heads:
        if entry.state != "retry" or len(due_times) == allowed:
            break
        if entry.batch and _can_start(entry, entry.due_at, now):
            due_times.setdefault(entry.batch, entry.due_at)
    if not due_times:
        return heads
    members = queue.retrying_members(tx, list(filter(None, due_times)))
    for entry in members:
        entry.due_at = due_times[entry.batch]
    others = [entry for entry in heads if entry.state != "retry" or entry.batch not in due_times]
    return sorted(members + others, key=_start_order)


def _with_those_behind(tx: Tx, free: list[QueueEntry], size: int, allowed: int) -> tuple[list[QueueEntry], bool]:
    """Adds the deliveries that may share a batch with the first of their key. Also says whether it found all."""
    groups = {entry.ordering_group for entry in free if entry.state == "first" and entry.ordering_group}
    if not (groups and allowed):
        return free, not groups
    count, known = min(size, 2 * allowed * size // len(groups) + 1), {entry.id for entry in free}
    found = ordering.waiting(tx, groups, count)
    behind = [entry for entries in found for entry in entries if entry.id not in known]
    return sorted(free + behind, key=_start_order), all(len(entries) < count for entries in found)


def _preparation_reserved_until(lane: LockedLane, now: int) -> int | None:
    until = lane.snapshot.preparing_until or 0
    return until if now < until <= now + 2 * PREPARATION_MS else None  # a later one predates a step back of the clock


def _rows_to_read(lane: LockedLane, allowed: int) -> int:
    """One more than can start, to learn whether more are waiting."""
    return max(allowed + 1, _ORDERED_LOOKAHEAD) if allowed and lane.limits.ordered else allowed + 1


def _put_behind_earlier(tx: Tx, lane: LockedLane, candidates: list[QueueEntry]) -> list[QueueEntry]:
    """Moves each first attempt whose ordering key has an earlier delivery open to the state `behind`; returns the rest.

    Later rounds do not read that state. When a delivery ends, the next of its ordering group (lane and key) leaves it.
    """
    for entry in candidates:
        entry.ordering_group = ordering.group_of(lane.id, entry.ordering_key)
    busy = ordering.started(tx, {entry.ordering_group or "" for entry in candidates if entry.state == "first"})
    free: list[QueueEntry] = []
    behind: list[QueueEntry] = []
    for entry in candidates:
        (behind if entry.state == "first" and entry.ordering_group in busy else free).append(entry)
        busy.add(entry.ordering_group or "")
    for entry in behind:
        entry.state = "behind"
    queue.requeue(tx, behind)
    return free


def _take(
    candidates: list[Batch], most: int, slots: int, now: int, *, overdraw: bool
) -> tuple[list[Batch], list[Batch]]:
    """Splits the candidates into those that start now, at most `most` within `slots`, and the rest.

    With `overdraw`, the last one taken may need more slots than are left, so that a large body is not passed for ever.
    """
    taken: list[Batch] = []
    passed: list[Batch] = []
    for batch in candidates:
        if not _can_start(batch.entries[0], batch.due_at, now):
            passed.append(batch)
            continue
        needed = slots_for(batch.size, len(batch.entries))
        if len(taken) == most or slots <= 0 or (needed > slots and not overdraw):
            break
        taken.append(batch)
        slots -= needed
    return taken, passed + candidates[len(taken) + len(passed) :]
