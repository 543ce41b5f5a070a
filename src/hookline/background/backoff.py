"""Keeps a worker's loop going through a database outage, and through errors that nobody foresaw."""

import logging
from threading import Event

from hookline.background.loops import Step
from hookline.errors import SetupError, Unavailable
from hookline.telemetry import Telemetry
from hookline.telemetry.logs import Throttle, log

_FIRST_PAUSE = 0.05  # seconds
_LONGEST_PAUSE = 1.0
_LOG_EVERY = 60  # seconds between tracebacks from one loop


class Backoff:
    def __init__(self, loop: str, telemetry: Telemetry, stopping: Event | None = None) -> None:
        self._loop, self._telemetry, self._stopping = loop, telemetry, stopping or Event()
        self._error_log = Throttle(_LOG_EVERY)
        self._in_outage = False
        self.failures = 0  # in a row

    def run(self, step: Step) -> float:
        """Returns the seconds until the next step. Only `SetupError` gets through, since waiting cannot cure it."""
        try:
            pause = step()
        except SetupError:
            raise
        except Unavailable as error:
            if not self._in_outage:
                log(logging.WARNING, "the database is unavailable; waiting", loop=self._loop, cause=error.cause)
            self._in_outage = True
        except Exception:
            self._telemetry.count_loop_error()
            self._error_log.log(logging.ERROR, "a loop met an error, and goes on", exc_info=True, loop=self._loop)
        else:
            # Once the worker is stopping, a step may return without having tried the database.
            if self._in_outage and not self._stopping.is_set():
                log(logging.INFO, "the database is back", loop=self._loop)
            self._in_outage, self.failures = False, 0
            return pause
        self.failures += 1
        return min(_FIRST_PAUSE * self.failures, _LONGEST_PAUSE)
