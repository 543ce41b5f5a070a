"""Log lines. They name ids and hosts, and never a secret, a payload, or a URL's path or query."""

import logging
import sys
from collections.abc import Sequence
from typing import Any

import msgspec

from hookline.domain.ledger import Settled
from hookline.domain.text import printable
from hookline.domain.time import rfc3339

logger = logging.getLogger("hookline")


def log(level: int, message: str, /, *, exc_info: bool = False, **fields: object) -> None:
    """A host's own handler finds the fields in `record.fields`."""
    logger.log(level, message, exc_info=exc_info, extra={"fields": fields})


def log_attempts(settled: Sequence[Settled]) -> None:
    if not logger.isEnabledFor(logging.INFO):
        return
    for each in settled:
        claim, result = each.finished.claim, each.finished.result
        log(
            logging.INFO,
            "attempt",
            workspace=claim.workspace,
            webhook_id=claim.webhook_id,
            event_id=claim.event_id,
            event_type=claim.event_type,
            delivery_id=claim.delivery_id,
            attempt=claim.number,
            host=each.host,
            outcome=result.outcome,
            status=result.status,
            duration_ms=each.finished.duration_ms,
            decision=each.decision.verdict,
            reason=each.decision.reason,
            correlation_id=claim.correlation_id,
        )


class _Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time, level = rfc3339(int(record.created * 1000)), record.levelname.lower()
        fields: dict[str, Any] = getattr(record, "fields", {})
        trace = {"traceback": self.formatException(record.exc_info)} if record.exc_info else {}
        if self._as_json:
            line = {"time": time, "level": level, "message": printable(record.getMessage()), **fields, **trace}
            return msgspec.json.encode(line, enc_hook=str).decode()
        pairs = " ".join(f"{name}={value}" for name, value in fields.items() if value is not None)
        return "\n".join([printable(f"{time[11:23]} {level:<7} {record.getMessage()}  {pairs}"), *trace.values()])


def configure(level: str, form: str) -> None:
    """For Hookline's own processes. The library leaves logging to its host."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Formatter(as_json=form == "json" or (form == "auto" and not sys.stderr.isatty())))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logger.setLevel(level.upper())
