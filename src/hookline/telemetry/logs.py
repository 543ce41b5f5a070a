"""Log lines. They name ids and hosts, and never a secret, a payload, or a URL's path or query.

They go through the standard library's `logging`, so that an application that embeds Hookline keeps its own handlers.
"""

import json
import logging
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TextIO

import msgspec

from hookline.clock import system_clock
from hookline.domain.delivery.ledger import Settled
from hookline.domain.text import printable
from hookline.domain.time import rfc3339

logger = logging.getLogger("hookline")

_encode_lines = msgspec.json.Encoder().encode_lines


def log(level: int, message: str, /, *, exc_info: object = False, **fields: object) -> None:
    """A host's handler finds the fields after the message, and in `record.fields`.

    `exc_info` is an exception, or true for the current one.
    """
    if logger.isEnabledFor(level):
        error = exc_info if isinstance(exc_info, BaseException) else bool(exc_info)
        # The fields are an argument, so that a tool which groups records by `msg` still can.
        template, extra = message.replace("%", "%%") + "%s", {"fields": fields, "headline": message}
        logger.log(level, template, _pairs(fields), exc_info=error, extra=extra, stacklevel=2)


class Throttle:
    """Writes a frequent log line at most once in `seconds`, with the number of times that it happened."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._seconds, self._clock = seconds, clock
        self._quiet_until, self._times = float("-inf"), 0

    def log(self, level: int, message: str, /, **fields: object) -> None:
        self._times += 1
        if (now := self._clock()) >= self._quiet_until:
            times, self._times, self._quiet_until = self._times, 0, now + self._seconds
            log(level, message, **fields, times=times)


def log_attempts(settled: Sequence[Settled]) -> None:
    if not (settled and logger.isEnabledFor(logging.INFO)):
        return
    for handler in logging.root.handlers:
        if isinstance(handler, _StderrHandler) and not logger.handlers:
            handler.write_many("attempt", [_attempt(each) for each in settled])
            return
    for each in settled:
        log(logging.INFO, "attempt", **_attempt(each))


def _attempt(settled: Settled) -> dict[str, object]:
    finished, decision = settled.finished, settled.decision
    claim, result = settled.claim, finished.result
    fields: dict[str, object] = {
        "workspace": claim.workspace,
        "webhook_id": claim.webhook_id,
        "event_id": claim.event_id,
        "event_type": claim.event_type,
        "delivery_id": claim.delivery_id,
        "attempt": claim.number,
        "host": settled.host,
        "outcome": result.outcome,
        "status": result.status,
        "duration_ms": finished.duration_ms,
        "decision": decision.verdict,
        "reason": decision.reason,
        "correlation_id": claim.correlation_id,
    }
    if claim.batch_id:
        fields["batch_id"] = claim.batch_id
    return fields


class _StderrHandler(logging.StreamHandler[TextIO]):
    """Writes each record as a line of JSON or of plain text."""

    def __init__(self, *, as_json: bool) -> None:
        super().__init__(sys.stderr)
        self._as_json = as_json
        self.takes_turns = False

    def emit(self, record: logging.LogRecord) -> None:
        with self._turn():
            super().emit(record)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """A lock on the stream itself, which the system releases if its holder dies. Not every system has one."""
        if not self.takes_turns:
            yield
            return
        with suppress(OSError, ValueError):
            os.lockf(self.stream.fileno(), os.F_LOCK, 0)
        try:
            yield
        finally:
            with suppress(OSError, ValueError):
                os.lockf(self.stream.fileno(), os.F_ULOCK, 0)

    def format(self, record: logging.LogRecord) -> str:
        at, level, message = rfc3339(int(record.created * 1000)), record.levelname.lower(), record.getMessage()
        message = getattr(record, "headline", message)
        fields = getattr(record, "fields", {})
        trace = logging.Formatter().formatException(record.exc_info) if record.exc_info else ""
        if not self._as_json:
            return "\n".join([_as_text(at, level, message, fields), *map(printable, trace.splitlines())])
        line = {"time": at, "level": level, "message": message, **fields, **({"traceback": trace} if trace else {})}
        return json.dumps(line, default=str, separators=(",", ":"))

    def write_many(self, message: str, many: Sequence[Mapping[str, object]]) -> None:
        """Writes all the lines at once. A log record and a flush for each would cost more than settling its attempt."""
        at = rfc3339(system_clock())
        if self._as_json:
            start = f'{{"time":"{at}","level":"info","message":"{message}",'
            text = start + _encode_lines(many).decode()[1:].replace("\n{", "\n" + start)
        else:
            text = "".join(_as_text(at, "info", message, fields) + "\n" for fields in many)
        self.acquire()
        try:
            with self._turn(), suppress(OSError, ValueError):  # a log that is full or closed must not stop deliveries
                self.stream.write(text)
                self.stream.flush()
        finally:
            self.release()


def _as_text(at: str, level: str, message: str, fields: Mapping[str, object]) -> str:
    return printable(f"{at[11:23]} {level:<7} {message}") + _pairs(fields)


def _pairs(fields: Mapping[str, object]) -> str:
    pairs = " ".join([f"{name}={value}" for name, value in fields.items() if value is not None])
    return pairs and printable(f"  {pairs}".rstrip())


def configure(level: str, form: str) -> None:
    """Sets up the log of Hookline's own processes. The library leaves that to its host."""
    handler = _StderrHandler(as_json=form == "json" or (form == "auto" and not sys.stderr.isatty()))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logger.setLevel(level.upper())


def share_stderr() -> None:
    """For one of several processes. A file keeps each write whole, but a pipe or a socket would mix long ones."""
    with suppress(OSError):
        mode = os.fstat(2).st_mode
        for handler in logging.root.handlers:
            if isinstance(handler, _StderrHandler):
                handler.takes_turns = stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode)
