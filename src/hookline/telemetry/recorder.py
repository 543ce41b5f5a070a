"""The one place that hears of each attempt and each ending, after their commit."""

import threading
from collections.abc import Sequence

from hookline.domain.ledger import Ended, Settled
from hookline.telemetry.logs import log_attempts


class Telemetry:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._attempts = self._failures = self._duration_ms = 0

    def record(self, settled: Sequence[Settled], ended: Sequence[Ended]) -> None:
        log_attempts(settled)
        with self._lock:
            self._attempts += len(settled)
            self._failures += sum(each.decision.verdict != "delivered" for each in settled)
            self._duration_ms += sum(each.finished.duration_ms or 0 for each in settled)

    def take_totals(self) -> tuple[int, int, int]:
        """Attempts, failed attempts and their milliseconds, since the last call."""
        with self._lock:
            totals = self._attempts, self._failures, self._duration_ms
            self._attempts = self._failures = self._duration_ms = 0
        return totals
