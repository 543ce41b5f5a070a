"""The rows that a round adds to the ledger and the usage counters. `settle` decides what they say."""

from hookline.core import Core
from hookline.crypto.encryption import response_label
from hookline.dispatch import notices
from hookline.domain.delivery.decision import (
    Progress,
    Status,
)
from hookline.domain.delivery.ledger import Claim, Ended, Finished, Settled
from hookline.domain.text import printable
from hookline.domain.time import HOUR
from hookline.store.engine.database import Tx
from hookline.store.events import events
from hookline.store.ledger import ledger, usage
from hookline.store.ledger.ledger import DeliveryAfterAttempt, DeliveryEnd, FailedAttempt, Success
from hookline.store.ledger.usage import Tally


class LedgerRows:
    """Gathers them, so that each kind takes one statement however many there are."""

    def __init__(self, core: Core, tx: Tx) -> None:
        self._core, self._tx, self._encrypts = core, tx, core.settings.encrypt_payloads
        self._settled: list[Settled] = []
        self._ended: list[Ended] = []
        self._successes: list[Success] = []
        self._failed_attempts: list[FailedAttempt] = []
        self._after_failures: dict[str, DeliveryAfterAttempt] = {}
        self._ended_waiting: list[DeliveryEnd] = []
        self._usage: dict[tuple[str, int, str], Tally] = {}

    def add_attempt(self, settled: Settled, progress: Progress, response: str | None) -> None:
        claim, finished = settled.claim, settled.finished
        claim.last_status = finished.result.status
        if response and self._encrypts:
            label = response_label(claim.delivery_id, claim.number)
            response = self._core.payloads.encrypt(self._tx, claim.workspace, label, response)
        self._settled.append(settled)
        self._count_attempt(claim, finished)
        if settled.decision.verdict == "delivered":
            self._record_success(claim, finished, progress.deadline_at, response)
        else:
            self._record_failure(settled, progress.deadline_at if progress.has_deadline else None, response)

    def add_end(self, ended: Ended) -> None:
        """For every delivery that ends, with an attempt or without."""
        self._ended.append(ended)
        tally = self._tally(ended.claim, ended.at)
        tally.delivered += ended.status == "delivered"
        tally.failed += ended.status == "failed" and ended.is_dead_letter  # one that was cancelled did not fail
        tally.exhausted += ended.status == "exhausted"

    def add_end_between_attempts(self, ended: Ended) -> None:
        """Call it before `add_end` if no attempt records the end."""
        claim = ended.claim
        if settled_in_this_round := self._after_failures.get(claim.delivery_id):  # the claim was read without it
            claim.last_status = settled_in_this_round.last_status
        end = DeliveryEnd(id=claim.delivery_id, status=ended.status, reason=ended.reason, completed_at=ended.at)
        self._ended_waiting.append(end)

    def write(self) -> None:
        tx = self._tx
        ledger.record_successes(tx, self._successes)
        ledger.record_failures(tx, self._failed_attempts, list(self._after_failures.values()))
        ledger.end_deliveries(tx, self._ended_waiting)
        ledger.resolve_dead_letters(tx, [_resolution(each) for each in self._ended if _may_resolve_dead_letters(each)])
        usage.add(tx, self._usage.values())
        notices.announce_dead_letters(tx, [each for each in self._ended if each.is_dead_letter])
        tx.after_commit.append(lambda: self._core.telemetry.record(self._settled, self._ended))

    def _record_success(self, claim: Claim, finished: Finished, deadline_at: int, response: str | None) -> None:
        result = finished.result
        success = Success(
            id=claim.delivery_id,
            status="delivered",
            reason=None,
            completed_at=finished.at,
            attempt_count=claim.number,
            last_status=result.status,
            last_duration_ms=finished.duration_ms,
            deadline_at=deadline_at,
            scheduled_at=None if claim.scheduled_at == claim.created_at else claim.scheduled_at,
            started_at=claim.started_at,
            resent=result.resent or None,
            request=claim.request,
            response=response,
        )
        self._successes.append(success)

    def _record_failure(self, settled: Settled, deadline_at: int | None, response: str | None) -> None:
        claim, finished, decision, result = settled.claim, settled.finished, settled.decision, settled.finished.result
        waiting: Status = "retrying" if deadline_at else "pending"  # as `pending`, it can still expire
        attempt = FailedAttempt(
            delivery_id=claim.delivery_id,
            number=claim.number,
            scheduled_at=claim.scheduled_at,
            started_at=claim.started_at,
            bytes=claim.bytes,
            completed_at=finished.at,
            duration_ms=finished.duration_ms,
            outcome=result.outcome,
            status=result.status,
            connected=result.connected,
            resent=result.resent or None,
            decision=decision.verdict,
            explanation=printable(decision.explanation),
            request=claim.request,
            response=response,
        )
        self._failed_attempts.append(attempt)
        self._after_failures[claim.delivery_id] = DeliveryAfterAttempt(
            id=claim.delivery_id,
            status=waiting if decision.verdict == "retry" else decision.verdict,
            reason=decision.reason,
            completed_at=None if decision.verdict == "retry" else finished.at,
            attempt_count=claim.number,
            last_status=result.status,
            last_duration_ms=finished.duration_ms,
            deadline_at=deadline_at,
        )

    def _count_attempt(self, claim: Claim, finished: Finished) -> None:
        result = finished.result
        tally = self._tally(claim, claim.started_at)
        tally.attempts += 1
        tally.retries += claim.number > 1
        tally.timeouts += result.outcome == "timeout"
        tally.successes += result.outcome == "success"
        tally.bytes_sent += claim.bytes
        tally.duration_ms += finished.duration_ms or 0
        tally.last_attempt_at = max(tally.last_attempt_at, claim.started_at)

    def _tally(self, claim: Claim, at: int) -> Tally:
        hour = at - at % HOUR
        key = claim.lane_id, hour, claim.event_type
        if not (tally := self._usage.get(key)):
            tally = self._usage[key] = Tally(
                workspace=claim.workspace,
                hour=hour,
                lane_id=claim.lane_id,
                event_type=claim.event_type,
                webhook_id=claim.webhook_id,
            )
        return tally


def _may_resolve_dead_letters(ended: Ended) -> bool:
    """An event's very first attempt can have no dead letter before it, which spares the common case a look-up."""
    is_resolution = ended.status == "delivered" or ended.reason == "cancelled"
    return is_resolution and (ended.claim.trigger in ("replay", "backfill") or ended.claim.number > 1)


def _resolution(ended: Ended) -> tuple[str, str | None, int]:
    return events.key(ended.claim.workspace, ended.claim.event_id), ended.claim.webhook_id, ended.at
