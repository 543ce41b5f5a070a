"""Settling: results and endings become rows of the ledger, the queue and the usage counters."""

import msgspec

from hookline.core import Core
from hookline.dispatch import health, notices
from hookline.dispatch.locked_lane import Visit
from hookline.domain.decision import Progress, Reason, Result, Status, decide, latest_start
from hookline.domain.headers import for_the_log
from hookline.domain.ledger import Claim, Ended, Finished, Settled
from hookline.domain.policy import unpack
from hookline.domain.text import printable
from hookline.domain.time import HOUR
from hookline.models.deliveries import AttemptResponse
from hookline.store import events, ledger, queue, usage
from hookline.store.database import Tx
from hookline.store.ledger import AttemptEnd, Closing, Standing
from hookline.store.queue import Move, QueueEntry
from hookline.store.usage import Tally


class SettlementBatch:
    """Gathers what a round has to write, so that each kind takes one statement."""

    def __init__(self, core: Core, tx: Tx) -> None:
        self._core, self._tx = core, tx
        self.settled: list[Settled] = []
        self.ended: list[Ended] = []
        self._attempts: list[AttemptEnd] = []
        self._standings: list[Standing] = []
        self._closings: list[Closing] = []
        self._retries: list[Move] = []
        self._leaving: list[str] = []
        self._freed_chains: set[str] = set()
        self._statuses: dict[str, int | None] = {}  # of the retries, until the ledger has them
        self._tallies: dict[tuple[str, int, str], Tally] = {}

    def settle(self, visit: Visit, finished: Finished) -> bool:
        """False, with nothing changed, if the claim is no longer current. This is the fence against stale workers."""
        claim, result, at = finished.claim, finished.result, finished.at
        entry = visit.leases.get(claim.delivery_id)
        if entry is None or entry.attempts != claim.number:
            return False
        del visit.leases[entry.id]

        policy, deadline_at = unpack(claim.policy), entry.deadline_at or 0
        if not entry.off_reason:
            health.note_attempt(self._core, self._tx, visit, finished, policy)
        interrupted = entry.interrupted + (result.outcome == "unknown")
        progress = Progress(claim.number, interrupted, deadline_at, entry.off_reason or visit.off_reason)
        decision = decide(policy, progress, result, at, self._core.chance())
        claim.last_status = result.status

        self.settled.append(Settled(finished, decision, visit.host))
        self._count(claim, result)
        self._attempts.append(
            AttemptEnd(
                entry.id,
                claim.number,
                at,
                finished.duration_ms,
                result.outcome,
                result.status,
                result.connected,
                decision.verdict,
                printable(decision.explanation),
                _response(result),
            )
        )
        latest = (claim.number, result.status, finished.duration_ms, deadline_at)
        if decision.verdict == "retry":
            expires_at = latest_start(policy, deadline_at)
            visit.expires_at = min(expires_at, visit.expires_at or expires_at)
            due_at = decision.next_at or at
            self._retries.append(
                Move(
                    entry.id, "retry", due_at, entry.ordering_group, claim.number, interrupted, deadline_at, expires_at
                )
            )
            self._standings.append(Standing(entry.id, "retrying", None, None, *latest))
            self._statuses[entry.id] = result.status
        else:
            self._standings.append(Standing(entry.id, decision.verdict, decision.reason, at, *latest))
            self._end(visit, entry, Ended(claim, decision.verdict, decision.reason, at), result)
        return True

    def close(self, visit: Visit, entry: QueueEntry, claim: Claim, status: Status, reason: Reason, now: int) -> None:
        """Ends a delivery that is waiting."""
        claim.last_status = self._statuses.get(entry.id, claim.last_status)
        self._closings.append(Closing(entry.id, status, reason, now))
        self._end(visit, entry, Ended(claim, status, reason, now), None)

    def _end(self, visit: Visit, entry: QueueEntry, ended: Ended, result: Result | None) -> None:
        self.ended.append(ended)
        self._leaving.append(entry.id)
        tally = self._tally(ended.claim, ended.at)
        setattr(tally, ended.status, getattr(tally, ended.status) + 1)
        if entry.ordering_group:
            self._freed_chains.add(entry.ordering_group)
        if ended.reason and entry.deadline_at and not entry.off_reason:
            began_at = entry.deadline_at - unpack(ended.claim.policy).max_elapsed_ms
            health.note_dead_letter(self._core, self._tx, visit, ended, began_at, result)

    def _count(self, claim: Claim, result: Result) -> None:
        tally = self._tally(claim, claim.started_at)
        tally.attempts += 1
        tally.retries += claim.number > 1
        tally.timeouts += result.outcome == "timeout"
        tally.successes += result.outcome == "success"
        tally.bytes_sent += claim.bytes

    def _tally(self, claim: Claim, at: int) -> Tally:
        key = claim.lane_id, at - at % HOUR, claim.event_type
        if key not in self._tallies:
            self._tallies[key] = Tally(claim.workspace, key[1], claim.lane_id, claim.event_type, claim.webhook_id)
        return self._tallies[key]

    def update_queue(self) -> None:
        """With what has been gathered since the last call."""
        queue.move(self._tx, self._retries)
        queue.remove(self._tx, self._leaving)
        queue.promote(self._tx, self._freed_chains)
        self._retries, self._leaving, self._freed_chains = [], [], set()

    def update_ledger(self) -> None:
        """Once, when all is gathered."""
        tx = self._tx
        ledger.end_attempts(tx, self._attempts, self._standings)
        ledger.close(tx, self._closings)
        ledger.resolve(tx, [_got_through(each) for each in self.ended if _may_resolve_others(each)])
        usage.add(tx, self._tallies.values())
        notices.announce_dead_letters(tx, [each for each in self.ended if each.reason])
        tx.after_commit.append(lambda: self._core.telemetry.record(self.settled, self.ended))


def _response(result: Result) -> str | None:
    if result.status is None:
        return None
    response = AttemptResponse(headers=for_the_log(result.headers or {}), body=result.body.decode(errors="replace"))
    return msgspec.json.encode(response).decode()


def _may_resolve_others(ended: Ended) -> bool:
    """An event's own first attempt has no dead letter before it, and that is the common case."""
    return ended.status == "delivered" and (ended.claim.trigger in ("replay", "backfill") or ended.claim.number > 1)


def _got_through(ended: Ended) -> tuple[str, str | None, int]:
    return events.key(ended.claim.workspace, ended.claim.event_id), ended.claim.webhook_id, ended.at
