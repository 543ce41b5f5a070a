"""Claiming: a lease and an attempt row for each delivery that may start now. No request exists without them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct

from hookline.core import Core
from hookline.destinations.http.client import Request
from hookline.dispatch.destination import Addresser
from hookline.dispatch.locked_lane import Visit
from hookline.domain.lane import may_lead
from hookline.domain.ledger import LEASE_MARGIN_MS, Claim
from hookline.domain.policy import unpack
from hookline.domain.shares import slots_for
from hookline.store import ledger, queue
from hookline.store.database import Tx
from hookline.store.ledger import AttemptStart
from hookline.store.queue import DeliveryContent, Move, QueueEntry

_ORDERED_LOOKAHEAD = 128  # an ordered lane may have to pass many deliveries of a busy key to reach a free one
_BEFORE_DEADLINE_MS = 50  # a timer fires a little late, and the deadline is a promise
_encode = msgspec.json.Encoder().encode


class ClaimedRequest(Struct, gc=False):
    """A request whose attempt is on record."""

    claim: Claim
    request: Request


class Chosen(Struct):
    """What is to start, by lane."""

    at: int
    entries: list[tuple[Visit, list[QueueEntry]]]
    cargo: dict[str, DeliveryContent]


def choose(tx: Tx, visits: Sequence[Visit], offers: Mapping[str, int]) -> Chosen:
    now = tx.clock()
    wanted = {visit.id: min(offers.get(visit.id, 0), visit.room(now)) for visit in visits}
    limits = {visit.id: _reach(visit, wanted[visit.id]) for visit in visits}
    waiting = defaultdict(list)
    for entry in queue.heads(tx, limits):
        waiting[entry.lane_id].append(entry)

    moves: list[Move] = []
    chosen: list[tuple[Visit, list[QueueEntry]]] = []
    spare = sum(offers.values())  # while these last, a large body may take more slots than its lane was offered
    for visit in visits:
        line = sorted(waiting[visit.id], key=lambda entry: (entry.state != "retry", entry.due_at, entry.position))
        if visit.flow.ordered and wanted[visit.id]:
            may_have_more = len(line) >= limits[visit.id]
            line = _in_turn(tx, visit, line, moves)
            visit.ready_at = now if may_have_more and moves else None
        taken = _take(line, wanted[visit.id], offers.get(visit.id, 0), now, overdraw=spare > 0)
        spare -= sum(slots_for(entry.size) for entry in taken)
        left = [entry.due_at for entry in line if entry.state != "leased"]
        visit.ready_at = visit.ready_at or min(left, default=None)
        if len(waiting[visit.id]) < queue.rounded(limits[visit.id]):
            visit.waiting = len(left)
        if taken:
            chosen.append((visit, taken))
    queue.move(tx, moves)
    return Chosen(now, chosen, queue.cargo(tx, [entry for _, taken in chosen for entry in taken]))


def claim(core: Core, tx: Tx, chosen: Chosen) -> list[ClaimedRequest]:
    now, parcels, started, leases = chosen.at, [], [], []
    for visit, taken in chosen.entries:
        addresser = Addresser(core, visit.survey, visit.destination, now)
        visit.lane.started(visit.flow, len(taken), now)
        visit.changed |= visit.flow.rate_per_second is not None
        for entry in taken:
            parcel, attempt, lease = _start(visit, addresser, entry, chosen.cargo[entry.id], now)
            parcels.append(parcel)
            started.append(attempt)
            leases.append(lease)
    queue.move(tx, leases)
    ledger.start_attempts(tx, started)
    return parcels


def _reach(visit: Visit, wanted: int) -> int:
    """One more than can start, to learn whether more are waiting."""
    return 1 + (max(wanted, _ORDERED_LOOKAHEAD - 1) if wanted and visit.flow.ordered else wanted)


def _in_turn(tx: Tx, visit: Visit, line: list[QueueEntry], moves: list[Move]) -> list[QueueEntry]:
    """Holds the deliveries whose key has an earlier one open. The end of that one lets the next go."""
    for entry in line:
        entry.ordering_group = f"{visit.id}/{entry.ordering_key}"
    retries = [entry for entry in line if entry.state == "retry"]
    firsts = line[len(retries) :]
    chains = [entry.ordering_group or "" for entry in firsts]
    leads = may_lead(chains, queue.led(tx, set(chains)))
    held = [entry for entry, leading in zip(firsts, leads, strict=True) if not leading]
    moves += [Move(entry.id, "behind", 0, entry.ordering_group, 0, 0, None, None) for entry in held]
    return retries + [entry for entry, leading in zip(firsts, leads, strict=True) if leading]


def _take(line: list[QueueEntry], most: int, slots: int, now: int, *, overdraw: bool) -> list[QueueEntry]:
    taken: list[QueueEntry] = []
    for entry in line:
        if len(taken) == most or slots <= 0:
            break
        if entry.due_at <= now and (entry.expires_at is None or now <= entry.expires_at):
            if slots_for(entry.size) > slots and not overdraw:
                break
            entry.state = "leased"
            taken.append(entry)
            slots -= slots_for(entry.size)
    return taken


def _start(
    visit: Visit, addresser: Addresser, entry: QueueEntry, cargo: DeliveryContent, now: int
) -> tuple[ClaimedRequest, AttemptStart, Move]:
    policy, number = unpack(cargo.policy), entry.attempts + 1
    deadline_at = entry.deadline_at or now + policy.max_elapsed_ms
    timeout_ms = min(policy.timeout_ms, max(deadline_at - now - _BEFORE_DEADLINE_MS, policy.timeout_ms // 2))
    request, record = addresser.request(cargo, number, timeout_ms)
    attempt = AttemptStart(
        entry.id, number, entry.due_at or cargo.created_at, now, record.bytes, _encode(record).decode()
    )
    entry.due_at = now + timeout_ms + LEASE_MARGIN_MS
    visit.leases[entry.id] = entry
    lease = Move(entry.id, "leased", entry.due_at, entry.ordering_group, number, entry.interrupted, deadline_at, None)
    claimed = Claim(
        entry.id,
        number,
        visit.survey.workspace,
        visit.id,
        visit.survey.webhook_id,
        cargo.event_id,
        cargo.event_type,
        cargo.trigger,
        cargo.policy,
        cargo.created_at,
        now,
        record.bytes,
        None,
        cargo.correlation_id,
        cargo.traceparent,
    )
    return ClaimedRequest(claimed, request), attempt, lease
