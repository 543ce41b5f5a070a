"""A lane is the line of deliveries to one destination. This is its memory, and the rules that use it.

A webhook has one lane. Job callbacks have one for each origin in a workspace.
"""

import math
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from hookline.domain.decision import Reason
from hookline.domain.time import SECOND

PauseReason = Literal["failing", "gone"]

BREAKER_OPENS_AFTER = 5
_TELLING: frozenset[Reason] = frozenset(
    {"rejected", "redirect", "blocked", "retries_exhausted", "deadline", "interrupted"}
)


class FlowLimits(Struct, frozen=True, gc=False):
    """A destination's limits."""

    max_concurrency: int = 20
    rate_per_second: float | None = None
    ordered: bool = False
    circuit_breaker: bool = False


class Lane(Struct, array_like=True, gc=False):
    id: str
    failing: bool = False  # and its contacts were told
    failing_since: int | None = None
    failures: int = 0  # in a row
    last_attempt_at: int | None = None
    last_success_at: int | None = None
    tokens: float = 0  # the rate limit's bucket, as it was at `tokens_at`
    tokens_at: int | None = None
    ordered: bool = False  # as it was at the latest visit

    def rewind(self, now: int) -> bool:
        """True if the clock has stepped back. The rate limit and the breaker would else wait for it to catch up."""
        if max(self.tokens_at or 0, self.last_attempt_at or 0) <= now + SECOND:  # workers' clocks differ a little
            return False
        self.tokens_at = self.tokens_at and min(self.tokens_at, now)
        self.last_attempt_at = self.last_attempt_at and min(self.last_attempt_at, now)
        return True

    def succeeded(self, at: int) -> None:
        self.failing, self.failing_since, self.failures = False, None, 0
        self.last_attempt_at = self.last_success_at = at

    def failed(self, at: int, pause_after: int) -> bool:
        """Counts a failed attempt. True if the failures have now lasted long enough for a pause."""
        if self.failing_since is None or at - (self.last_attempt_at or at) >= pause_after:
            self.failing_since = at
        self.failures += 1
        self.last_attempt_at = at
        return at - self.failing_since >= pause_after

    def gave_up(self, reason: Reason, began_at: int) -> bool:
        """Counts a dead letter. True if it turns the lane from healthy to failing."""
        if self.failing or reason not in _TELLING or (self.last_success_at or -1) >= began_at:
            return False
        self.failing = True
        return True

    def room(self, flow: FlowLimits, in_flight: int, now: int) -> int:
        """How many attempts may start now."""
        if now < self.opens_at(flow, now):
            return 0
        limit = 1 if self._broken(flow) else flow.max_concurrency
        if flow.rate_per_second:
            return max(0, min(limit - in_flight, int(self._tokens(flow.rate_per_second, now) + 1e-9)))
        return max(0, limit - in_flight)

    def opens_at(self, flow: FlowLimits, now: int) -> int:
        """When the rate limit and the breaker next let an attempt start."""
        at = now
        if (rate := flow.rate_per_second) and (lack := 1 - self._tokens(rate, now) - 1e-9) > 0:
            # The bucket fills only from `tokens_at`, which a clock slightly ahead of this one may have set.
            at = max(now, self.tokens_at or now) + math.ceil(lack * SECOND / rate)
        if self._broken(flow) and self.last_attempt_at and self.failing_since:
            # Probes slow down as the outage ages, so that they do not eat the backlog's attempts.
            rest = min(max((self.last_attempt_at - self.failing_since) // 4, SECOND), 30 * SECOND)
            at = max(at, self.last_attempt_at + rest)
        return at

    def started(self, flow: FlowLimits, count: int, now: int) -> None:
        if flow.rate_per_second:
            self.tokens = self._tokens(flow.rate_per_second, now) - count
            self.tokens_at = max(now, self.tokens_at or now)  # so that no span of time fills the bucket twice

    def _broken(self, flow: FlowLimits) -> bool:
        return flow.circuit_breaker and self.failures >= BREAKER_OPENS_AFTER

    def _tokens(self, rate: float, now: int) -> float:
        burst = max(rate, 1)
        if self.tokens_at is None:
            return burst
        return min(burst, self.tokens + max(0, now - self.tokens_at) * rate / SECOND)


def may_lead(keys: Iterable[str], taken: set[str]) -> list[bool]:
    """For first attempts in publish order: which are first of their key, where `taken` keys have a leader."""
    seen = set(taken)
    leads = []
    for key in keys:
        leads.append(key not in seen)
        seen.add(key)
    return leads
