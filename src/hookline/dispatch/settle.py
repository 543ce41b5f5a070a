"""Settling: what a request's result means for each delivery goes to the queue, the ledger and the usage counters."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from hookline.core import Core
from hookline.dispatch import batching, health
from hookline.dispatch.ledger_rows import LedgerRows
from hookline.dispatch.locked_lane import Lanes, LockedLane
from hookline.domain.delivery.batches import must_halve
from hookline.domain.delivery.decision import (
    Decision,
    Progress,
    Reason,
    Result,
    Status,
    StopReason,
    decide,
    latest_start,
)
from hookline.domain.delivery.ledger import Claim, Ended, Finished, Settled
from hookline.domain.delivery.policy import PRESETS, Policy, unpack
from hookline.domain.delivery.request_record import pack_response, without_script_output
from hookline.domain.request.headers import for_the_log
from hookline.errors import Unreadable
from hookline.models.ids import made_at
from hookline.store.engine.database import Tx
from hookline.store.events import erasure, events
from hookline.store.ledger import attempts
from hookline.store.queue import claim_reads, ordering, queue, transformed
from hookline.store.queue.queue import QueueEntry


class SettlementBatch:
    """Gathers a round's changes, so that each kind takes one statement however many there are."""

    def __init__(self, core: Core, tx: Tx) -> None:
        self._core, self._tx = core, tx
        # For `write_queue`.
        self._retries: list[QueueEntry] = []
        self._leaving: list[QueueEntry] = []
        # For `write_ledger`.
        self._ended_leases: list[str] = []  # ids; see `_end`
        self._ledger = LedgerRows(core, tx)

    def settle(self, lanes: Lanes, results: Sequence[Finished]) -> tuple[Lanes, list[Finished]]:
        """Records the results and ends their leases. Returns the lanes afterwards, and the results that were stale.

        This is the fence against stale workers: a result counts only while its attempt is the one that holds the lease.
        """
        by_lane, lanes, stale = defaultdict(list), dict(lanes), list[Finished]()
        for each in results:
            by_lane[each.claims[0].lane_id].append(each)
        for lane_id, own in by_lane.items():
            if not (lane := lanes.get(lane_id)):
                stale += own
                continue
            leases, host = dict(lane.leases), lane.host
            for each in own:
                first = each.claims[0]
                if (lease := leases.get(first.delivery_id)) and lease.attempts == first.number:
                    lane = self._settle(lane, self._members(leases.pop(lease.id), each), each, host)
                else:
                    stale.append(each)
            lanes[lane_id] = lane.with_unsettled(leases)
        return lanes, stale

    def _members(self, first: QueueEntry, finished: Finished) -> list[QueueEntry]:
        """The rows of a request. A delivered row is only removed, so unless the lane is ordered its id is enough."""
        if not first.batch:
            return [first]
        other_ids = [claim.delivery_id for claim in finished.claims[1:]]
        is_plain = finished.result.outcome == "success" and not (first.ordering_group or first.off_reason)
        if is_plain and not queue.any_cancelled(self._tx, other_ids):  # an erased event must not get the answer
            return [first, *[replace(first, id=each) for each in other_ids]]
        found = {entry.id: entry for entry in queue.by_id(self._tx, other_ids)}
        return [first, *[found[each] for each in other_ids]]

    def _settle(self, lane: LockedLane, entries: list[QueueEntry], finished: Finished, host: str) -> LockedLane:
        """The members of a request have one policy and one history. They differ only in which were cancelled."""
        first, result, policy = finished.claims[0], finished.result, _policy_of(finished.claims[0])
        is_halved = len(entries) > 1 and must_halve(result)
        if not is_halved and not (entries[0].off_reason and all(entry.off_reason for entry in entries)):
            lane = health.after_attempt(self._core, self._tx, lane, finished, policy)
        progress = Progress(
            attempts=first.number,
            interrupted=entries[0].interrupted + (result.outcome == "unknown"),
            sender_errors=entries[0].sender_errors + (result.outcome == "sender_error"),
            halvings=entries[0].halvings + is_halved,
            deadline_at=entries[0].deadline_at or 0,
            is_test=first.trigger == "test",
            is_halved=is_halved,
            follows_refused_token=result.token_refused and self._previous_status(first) == result.status,
        )
        method, response = lane.config.method if lane.config else "POST", _packed_response(result)
        decisions: dict[StopReason | None, Decision] = {}
        retries = []
        for entry, claim in zip(entries, finished.claims, strict=True):
            progress.off_reason = entry.off_reason or lane.off_reason  # the entry's stands if the webhook is on again
            own, own_response = finished, response
            if entry.off_reason == "cancelled":
                claim, own = self._without_erased_data(claim, finished)
                own_response = _packed_response(own.result)
            if own is not finished or not (decision := decisions.get(progress.off_reason)):
                decision = decide(policy, progress, own.result, finished.at, self._core.chance())
                decisions[progress.off_reason] = decision
            self._ledger.add_attempt(Settled(claim, own, decision, host, method), progress, own_response)
            if decision.verdict != "delivered":
                entry = _with_progress(entry, progress)
            if decision.verdict == "retry":
                retries.append(replace(entry, state="retry", due_at=decision.next_at or finished.at))
            else:
                lane = self._end(lane, entry, Ended(claim, decision.verdict, decision.reason, finished.at), own.result)
        return self._requeue(lane, retries, policy, progress) if retries else lane

    def _requeue(self, lane: LockedLane, retries: list[QueueEntry], policy: Policy, progress: Progress) -> LockedLane:
        """The halves of a batch wait as first attempts do, so that an ordered lane sends one after the other."""
        if progress.is_halved:
            retries = [replace(entry, state="first", due_at=0) for entry in batching.halves(retries)]
            lane = replace(lane, position_floor=min(lane.position_floor, *[entry.position for entry in retries]))
        if not progress.has_deadline:
            self._retries += [replace(entry, deadline_at=None) for entry in retries]
            return lane
        expires_at = latest_start(policy, progress.deadline_at)
        self._retries += [replace(entry, expires_at=expires_at) for entry in retries]
        return replace(lane, retry_expires_at=min(expires_at, lane.retry_expires_at or expires_at))

    def end_waiting(
        self, lane: LockedLane, entries: Sequence[QueueEntry], status: Status, reason: Reason
    ) -> LockedLane:
        """Ends deliveries that have no attempt in flight. Returns their lane afterwards."""
        now = self._tx.clock()
        for entry, claim in zip(entries, latest_claims(self._tx, lane, entries), strict=True):
            # A first attempt may have no group stored yet, and the next delivery of its key must still be let go.
            group = ordering.group_of(lane.id, entry.ordering_key) if lane.limits.ordered else entry.ordering_group
            self._ledger.add_end_between_attempts(ended := Ended(claim, status, reason, now))
            lane = self._end(lane, replace(entry, ordering_group=group), ended, None)
        return lane

    def write_queue(self) -> None:
        """Writes what has been gathered since the last call, so that the round's next read of the queue sees it."""
        queue.requeue(self._tx, self._retries)
        unsent = [entry.id for entry in self._leaving if entry.prepared and not entry.attempts]
        transformed.remove_unsent(self._tx, unsent)
        queue.remove(self._tx, [entry.id for entry in self._leaving])
        ordering.advance(self._tx, {entry.ordering_group for entry in self._leaving if entry.ordering_group})
        self._retries, self._leaving = [], []

    def write_ledger(self) -> None:
        """Call it once, when all is gathered."""
        queue.remove(self._tx, self._ended_leases)
        self._ledger.write()

    def _previous_status(self, claim: Claim) -> int | None:
        """The attempt before the claim's was settled no later than the claim was made, so the ledger has it."""
        return attempts.status_of(self._tx, claim.delivery_id, claim.number - 1) if claim.number > 1 else None

    def _without_erased_data(self, claim: Claim, finished: Finished) -> tuple[Claim, Finished]:
        """The answer and the request's path may quote the event's data, which may have been erased meanwhile."""
        result = finished.result
        if not erasure.is_erased(self._tx, events.key(claim.workspace, claim.event_id)):
            return claim, finished
        result = replace(result, headers=None, body=b"", error="" if result.status else result.error)
        return replace(claim, request=without_script_output(claim.request)), replace(finished, result=result)

    def _end(self, lane: LockedLane, entry: QueueEntry, ended: Ended, result: Result | None) -> LockedLane:
        self._ledger.add_end(ended)
        # The round reads leases again only for an order or a workspace's limit. Other leases are removed after its
        # last read, since an optimistic round cannot read once it has written.
        if entry.state == "leased" and not (entry.ordering_group or lane.snapshot.workspace_concurrency):
            self._ended_leases.append(entry.id)
        else:
            self._leaving.append(entry)
        if not ended.is_dead_letter:
            return lane
        return health.after_dead_letter(self._core, self._tx, lane, entry, ended, _policy_of(ended.claim), result)


def _with_progress(entry: QueueEntry, progress: Progress) -> QueueEntry:
    return replace(
        entry, interrupted=progress.interrupted, sender_errors=progress.sender_errors, halvings=progress.halvings
    )


def _packed_response(result: Result) -> str | None:
    return None if result.status is None else pack_response(for_the_log(result.headers or {}), result.body)


def latest_claims(tx: Tx, lane: LockedLane, entries: Sequence[QueueEntry]) -> list[Claim]:
    """One for each entry. A delivery whose row is damaged must still end, so it gets what its entry can tell."""
    found = claim_reads.claims(tx, [entry.id for entry in entries])
    return [found.get(entry.id) or _claim_of_damaged(lane, entry) for entry in entries]


def _claim_of_damaged(lane: LockedLane, entry: QueueEntry) -> Claim:
    return Claim(
        delivery_id=entry.id,
        number=entry.attempts,
        workspace=lane.workspace,
        lane_id=lane.id,
        webhook_id=lane.snapshot.webhook_id,
        event_id="",
        event_type="",
        trigger="event",
        policy="",
        created_at=(created_at := made_at(entry.id)),
        scheduled_at=created_at,
        started_at=created_at,
        bytes=0,
        request="",
        last_status=None,
        correlation_id=None,
        traceparent=None,
    )


def _policy_of(claim: Claim) -> Policy:
    """A damaged policy must not keep an attempt off the record. The delivery ends when it is next selected."""
    try:
        return unpack(claim.policy)
    except Unreadable:
        return PRESETS["standard"]
