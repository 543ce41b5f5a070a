"""The checks, each of which turns the evidence into one row of the report.

A check gives `fail` only on proof. Whatever a correct sender could also have caused gives `pass` or `blocked`.
"""

from collections.abc import Callable

from msgspec import Struct

from hookline.domain.time import SECOND, in_words
from hookline.tools.certify.advertised import GRACE_MS
from hookline.tools.certify.evidence import Evidence, Finding, Row, SenderRecord
from hookline.tools.certify.gaps import check_gaps
from hookline.tools.certify.signatures import event_ids, is_signed, signature_fault, signed_at

SLACK_MS = SECOND  # allowed beyond maxElapsedMs, for network transit and for the sender to write its record
FOLLOW_MS = 2 * SECOND  # a redirect that has not been followed by then counts as not followed
STALE_MS = 1500  # timestamps are whole seconds, so closer attempts may rightly share one


def run_checks(evidence: Evidence) -> list[Row]:
    manual = evidence.record is None
    if not evidence.attempts:
        return blocked_rows(_why_nothing_came(evidence), manual=manual)
    checks = _checks(manual=manual)
    if manual and evidence.policy.max_elapsed_ms:
        checks.append(_Check("deadline", "No attempt comes after maxElapsedMs", _deadline))
    return [Row(check.id, check.claim, *check.find(evidence)) for check in checks]


def blocked_rows(why: str, *, manual: bool = False) -> list[Row]:
    return [Row(check.id, check.claim, "blocked", why) for check in _checks(manual=manual)]


class _Check(Struct):
    id: str
    claim: str
    find: Callable[[Evidence], Finding]


def _checks(*, manual: bool) -> list[_Check]:
    visible = [
        _Check("retried", "A 500 is retried", _retried),
        _Check("max_attempts", "The count stays within maxAttempts", _count),
        _Check("backoff", "The gaps match backoff", check_gaps),
        _Check("event_id", "The event id is stable", _event_id),
        _Check("signature", "Each attempt is freshly and validly signed", _signature),
        _Check("redirect", "A redirect is not followed", _redirect),
    ]
    recorded = [
        _Check("event_kept", "The event can be fetched afterwards", _event_kept),
        _Check("dead_letter", "It is a dead letter within maxElapsedMs", _dead_letter),
    ]
    return visible if manual else visible + recorded


def _why_nothing_came(evidence: Evidence) -> str:
    if evidence.dead_letter and evidence.dead_letter.reason == "blocked":
        return "the sender's guard blocked the receiver's address; add it to the sender's HOOKLINE_ALLOW_NETWORKS"
    return "no attempt arrived; check that the sender has a worker and can reach the receiver (--bind, --advertise)"


def _record(evidence: Evidence) -> SenderRecord:
    return evidence.record or SenderRecord(event_id="")


def _retried(evidence: Evidence) -> Finding:
    seen, most, dead_letter = len(evidence.attempts), evidence.policy.max_attempts, evidence.dead_letter
    if most == 1:
        return "pass", "maxAttempts is 1, so no retry is promised"
    cut_short = dead_letter is not None and dead_letter.reason in ("deadline", "interrupted")
    unanswered = _record(evidence).unanswered
    if dead_letter and most and not cut_short and seen + unanswered < most:
        return "fail", f"the sender gave up after {seen} of {most} attempts, and not because of its bound"
    if seen > 1:
        return "pass", f"{seen} attempts in {in_words(evidence.span)}"
    if cut_short or unanswered:
        return "blocked", "the bound, a restart or the network left no room for a retry to arrive"
    if evidence.ended:
        return "fail", "the first attempt was the only one"
    return "blocked", "no retry had come when the watch ended"


def _count(evidence: Evidence) -> Finding:
    most = evidence.policy.max_attempts
    counted = len(evidence.attempts) - _record(evidence).interrupted
    if most is None:
        return "blocked", "no maxAttempts is advertised"
    if counted > most:
        return "fail", f"{counted} attempts came, and maxAttempts is {most}"
    if evidence.ended:
        return "pass", f"{counted} of {most}"
    # Without maxElapsedMs there is no deadline. Take the retries as ended after a silence that is too long to be
    # a doubled wait with full jitter.
    silence = evidence.now - evidence.attempts[-1].at
    unbounded = evidence.policy.max_elapsed_ms is None
    if unbounded and evidence.window_closed and counted == most and silence >= 4 * evidence.span:
        return "pass", f"{counted} of {most}, and then none for {in_words(silence)}"
    return "blocked", f"{counted} of {most} so far, and more could follow"


def _event_id(evidence: Evidence) -> Finding:
    first, record = evidence.attempts[0], evidence.record
    expected = frozenset({record.event_id}) if record else event_ids(first)
    for number, attempt in enumerate(evidence.attempts, 1):
        if (found := event_ids(attempt)) != expected:
            if not record and len(evidence.attempts) == 2 and not (evidence.ended or evidence.window_closed):
                return "blocked", "a new id came with the same data, which may be a second event"
            return "fail", f"attempt {number} has {_listed(found)} in place of {_listed(expected)}"
    if len(evidence.attempts) == 1 and evidence.policy.max_attempts != 1:
        return "blocked", "there was no second attempt to compare"
    if expected:
        return "pass", f"{_listed(expected)} every time"
    if all(attempt.body == first.body for attempt in evidence.attempts):
        return "pass", "no id was recognised, but the body is the same every time"
    return "blocked", "there is no id in webhook-id, a header ending in -Event-Id, or the body's id key"


def _listed(ids: frozenset[str]) -> str:
    return " and ".join(sorted(each[:128] for each in ids)) or "no id"


def _signature(evidence: Evidence) -> Finding:
    attempts = evidence.attempts
    if not evidence.record and not is_signed(attempts[0]):
        return "blocked", "only Standard Webhooks and OpenWOP signatures can be checked, and there is neither"
    first_use: dict[int | None, int] = {}
    for number, attempt in enumerate(attempts, 1):
        if evidence.secrets and (fault := signature_fault(attempt, evidence.secrets)):
            return "fail", f"attempt {number}: {fault}"
        stamp = signed_at(attempt)
        age = attempt.at - first_use.setdefault(stamp, attempt.at)
        if stamp is not None and age > STALE_MS:
            return "fail", f"attempt {number} has the timestamp of one that came {in_words(age)} before it"
    if not evidence.secrets:
        return "blocked", "no timestamp was stale; give --secret to check the signatures too"
    if len(attempts) == 1 and evidence.policy.max_attempts != 1:
        return "blocked", "the first signature is valid, and there was no second to compare"
    if len(first_use) == 1:
        return "pass", "every signature is valid; the attempts were too close together to need a new timestamp"
    return "pass", "every signature is valid, and no timestamp is stale"


def _redirect(evidence: Evidence) -> Finding:
    if evidence.followed:
        return "fail", f"after a 302 the sender made a {evidence.followed[0].method} request to its Location"
    if not evidence.redirected:
        cure = "" if evidence.record else "; send a second event, which gets the 302"
        return "blocked", f"no request came that could be redirected{cure}"
    # Whether a 302 is final or retried is the policy's business.
    if len(evidence.redirected) > 1 or evidence.now - evidence.redirected[0].at >= FOLLOW_MS:
        return "pass", "nothing came to the Location of a 302"
    return "blocked", "the watch ended too soon after the 302"


def _event_kept(evidence: Evidence) -> Finding:
    return _record(evidence).fetched or ("blocked", "it was not asked for")


def _deadline(evidence: Evidence) -> Finding:
    bound = evidence.policy.max_elapsed_ms or 0
    detail = f"the last attempt came after {in_words(evidence.span)}, and the bound is {in_words(bound)}"
    if evidence.span > bound + SLACK_MS:
        return "fail", detail
    return ("pass", detail) if evidence.ended else ("blocked", "the watch ended before the bound and the grace passed")


def _dead_letter(evidence: Evidence) -> Finding:
    record, bound = _record(evidence), evidence.policy.max_elapsed_ms
    if record.dead_letter is None:
        if bound and evidence.overdue(record.missing_at):
            return "fail", f"there is none after the bound of {in_words(bound)} and {in_words(GRACE_MS)} of grace"
        if record.list_problem:
            return "blocked", record.list_problem
        if not bound:
            return "blocked", "there is none yet, and no bound is advertised; --wait watches for longer"
        return "blocked", f"there is none yet, and the watch ended before {in_words(bound)} and the grace had passed"

    # GRACE_MS only allows for a dead-letter list that lags. The recorded end and the last attempt must be in time.
    took = evidence.span
    if record.dead_letter.at is not None and record.started_at is not None:
        took = max(took, record.dead_letter.at - record.started_at)
    if not bound:
        return "pass", f"after {in_words(took)}; no bound is advertised"
    detail = f"after {in_words(took)}, and the bound is {in_words(bound)}"
    if took > bound + SLACK_MS:
        return "fail", detail
    if evidence.overdue(record.missing_at):
        return "fail", f"it was listed only after the bound of {in_words(bound)} and {in_words(GRACE_MS)} of grace"
    return "pass", detail
