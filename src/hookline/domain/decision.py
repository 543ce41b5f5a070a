"""Every way in which a delivery moves on.

    pending → delivering ⇄ retrying, and then for good: delivered, failed or exhausted

- A 2xx delivers. Timeouts, network errors and the statuses in `retryOn` are retried. All else is final.
- A wait counts from the end of the attempt. Jitter and Retry-After only lengthen it.
- No attempt is scheduled that could not finish before the deadline.
- An attempt whose worker died is made again at once and is not counted, four times at most.
"""

import re
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import Literal

from msgspec import Struct

from hookline.domain.policy import RETRY_AFTER_STATUSES, Policy
from hookline.domain.time import DAY, SECOND, YEAR, in_words, instant, millis

Status = Literal["pending", "delivering", "retrying", "delivered", "failed", "exhausted"]
Outcome = Literal[
    "success", "http_error", "timeout", "connection_error", "dns_error", "tls_error", "blocked", "unknown"
]
Verdict = Literal["delivered", "retry", "failed", "exhausted"]
OffReason = Literal["webhook_paused", "webhook_disabled", "webhook_deleted"]
Reason = Literal["rejected", "redirect", "blocked", "retries_exhausted", "deadline", "interrupted", OffReason]
Trigger = Literal["event", "replay", "backfill", "recovery", "test"]

MOST_INTERRUPTIONS = 5


class Result(Struct, gc=False):
    """What came of one request. `error` says in plain words why there was no answer."""

    outcome: Outcome
    status: int | None = None
    headers: dict[str, str] | None = None
    body: bytes = b""
    error: str = ""
    connected: bool = True  # False if the request provably never left


class Progress(Struct, gc=False):
    """Where a delivery stands, counting the attempt that is being judged."""

    attempts: int
    interrupted: int
    deadline_at: int
    off_reason: OffReason | None = None  # its webhook was turned off meanwhile


class Decision(Struct, gc=False):
    verdict: Verdict
    explanation: str
    reason: Reason | None = None
    next_at: int | None = None


def decide(policy: Policy, progress: Progress, result: Result, now: int, chance: float) -> Decision:
    """Judges an attempt that ended at `now`. `chance` is uniform in [0, 1)."""
    if result.outcome == "success":
        return Decision("delivered", f"{result.status}; delivered")
    happened = str(result.status) if result.status else result.error
    if final := _final(policy, result):
        return Decision("failed", f"{happened}; {final[1]}", final[0])
    if progress.off_reason:
        state = progress.off_reason.removeprefix("webhook_")
        return Decision("failed", f"{happened}; not retried, because the webhook was {state}", progress.off_reason)

    counted = progress.attempts - progress.interrupted
    if result.outcome == "unknown":
        if progress.interrupted >= MOST_INTERRUPTIONS:
            return Decision("exhausted", f"{happened}; given up after {MOST_INTERRUPTIONS} such", "interrupted")
        wait = 0
    elif counted >= policy.max_attempts:
        return Decision("exhausted", f"{happened}; that was attempt {counted} of {counted}", "retries_exhausted")
    else:
        wait, remark = _wait(policy, policy.waits_ms[counted - 1], result, now, chance)
        happened += remark

    if now + wait > latest_start(policy, progress.deadline_at):
        bound = in_words(policy.max_elapsed_ms)
        return Decision("exhausted", f"{happened}; another attempt could not finish within {bound}", "deadline")
    return Decision("retry", f"{happened}; next attempt {_when(now, wait)}", next_at=now + wait)


def latest_start(policy: Policy, deadline_at: int) -> int:
    return deadline_at - policy.timeout_ms


def _final(policy: Policy, result: Result) -> tuple[Reason, str] | None:
    if result.outcome == "blocked":
        return "blocked", "nothing was sent"
    if result.status is None:
        return None
    if result.status == 410 and policy.pause_on_gone:
        return "rejected", "the endpoint says that it is gone for good"
    if policy.retries(result.status):
        return None
    if 300 <= result.status < 400:
        return "redirect", "redirects are never followed, so register the URL that it points to"
    return "rejected", "the retry policy takes this status as final"


def _wait(policy: Policy, scheduled: int, result: Result, now: int, chance: float) -> tuple[int, str]:
    wait = scheduled + int(scheduled * policy.jitter * chance)
    if result.status not in RETRY_AFTER_STATUSES or not result.headers:
        return wait, ""
    asked = parse_retry_after(result.headers.get("retry-after", ""), now)
    if asked is None:
        return wait, ""
    honoured = min(asked, policy.max_retry_after_ms)
    remark = f" with Retry-After {asked // SECOND} s"
    if asked <= wait:
        return wait, f"{remark}, within the scheduled wait"
    if honoured <= wait:
        return wait, f"{remark}, which this policy does not wait for"
    if honoured < asked:
        return honoured, f"{remark}, cut to the policy's cap of {in_words(honoured)}"
    return honoured, f"{remark}, longer than the scheduled {in_words(scheduled)}"


def parse_retry_after(value: str, now: int) -> int | None:
    """The wait that a Retry-After asks for (RFC 9110, 10.2.3), or None if it cannot be read."""
    text = value.strip()
    if re.fullmatch("[0-9]+", text):
        return min(int(text.lstrip("0")[:12] or 0) * SECOND, 100 * YEAR)
    try:
        moment = parsedate_to_datetime(text)
        return max(0, millis(moment if moment.tzinfo else moment.replace(tzinfo=UTC)) - now)
    except (ValueError, OverflowError, IndexError):
        return None


def _when(now: int, wait: int) -> str:
    if not wait:
        return "at once"
    same_day = now // DAY == (now + wait) // DAY
    return f"in {in_words(wait)}, at {instant(now + wait):{'%H:%M:%S' if same_day else '%H:%M on %d %b'}} UTC"
