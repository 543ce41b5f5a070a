"""Logs the failures of an application's database for the relay and the sweeps, and spaces out their retries."""

import logging

from hookline.appdb.common import ApplicationError, Interrupted
from hookline.telemetry.logs import log


class FailureLog:
    """Logs each cause once for as long as a loop keeps failing, and then that it works again."""

    def __init__(self, what: str, **fields: str) -> None:
        self._what, self._fields = what, fields
        self._causes: set[str] = set()
        self._failures = 0

    def failed(self, error: ApplicationError, longest_pause: float, cure: str | None = None) -> float:
        """Returns the seconds to wait, which double with each failure in a row."""
        if isinstance(error, Interrupted):
            return 0.1
        if error.detail not in self._causes and len(self._causes) < 10:
            self._causes.add(error.detail)
            log(logging.ERROR, f"{self._what} failed; trying again", **self._fields, cause=error.detail, cure=cure)
        self._failures += 1
        return min(0.1 * 2.0 ** min(self._failures, 20), longest_pause)

    def succeeded(self) -> None:
        if self._failures:
            log(logging.INFO, f"{self._what} works again", **self._fields)
        self._causes, self._failures = set(), 0
