"""The outbox's relay: read the first rows, publish them under their own ids, and only then remove them.

Publishing an id again changes nothing, so a relay may die at any point. Several need no lock either: each begins
at the first row that is left, so none can publish a row ahead of one that was committed before it.
"""

import logging

from hookline.appdb import open_application, outbox
from hookline.appdb.common import ApplicationError, Row, read_time
from hookline.background.application_rows import BATCH_BYTES, BATCH_ROWS, FailureLog, draft_from_row, publish_prefix
from hookline.core import Core
from hookline.domain.text import printable
from hookline.domain.time import SECOND
from hookline.errors import HooklineError, Invalid, TooLarge, Unavailable
from hookline.operations.drafts import Draft
from hookline.telemetry.logs import log

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.01, 0.25
_LONGEST_BACKOFF = 2.0
_DEFER_FOR = SECOND


class Relay:
    def __init__(self, core: Core, url: str) -> None:
        self._core = core
        self._application = open_application(url)
        self._failures = FailureLog("relaying the outbox")
        self._pause = _SHORTEST_PAUSE
        self._clock_offset = 0  # milliseconds by which Hookline's clock is ahead of the application's
        self._deferred: dict[str, int] = {}  # workspaces that cannot take events just now, and since when

    def step(self) -> float:
        try:
            found = self._relay()
        except ApplicationError as error:
            missing = "hookline_outbox" in error.detail and ("no such" in error.detail or "not exist" in error.detail)
            return self._failures.failed(
                error, _LONGEST_BACKOFF, "run: hookline outbox install URL" if missing else None
            )
        self._failures.succeeded()
        self._pause = _SHORTEST_PAUSE if found else min(2 * self._pause, _LONGEST_PAUSE)
        return self._pause

    def _relay(self) -> bool:
        core, now = self._core, self._core.clock()
        self._deferred = {name: at for name, at in self._deferred.items() if abs(now - at) < _DEFER_FOR}
        rows = outbox.first_rows(
            self._application, BATCH_ROWS, BATCH_BYTES, core.settings.max_event_bytes, self._deferred
        )
        if not rows:
            return False

        self._measure_clock_offset()
        drafts: dict[int, Draft] = {}
        refused: dict[int, HooklineError] = {}
        for row in rows:
            try:
                drafts[row["seq"]] = self._draft(row)
            except HooklineError as error:
                refused[row["seq"]] = error

        published = []
        for seq, outcome in zip(drafts, publish_prefix(core, list(drafts.values())), strict=False):
            if isinstance(outcome, Unavailable):
                self._deferred[drafts[seq].workspace] = core.clock()
            elif isinstance(outcome, HooklineError):
                refused[seq] = outcome
            else:
                published.append(seq)

        outbox.remove(self._application, published)
        errors = {seq: printable(error.detail)[:500] for seq, error in refused.items()}
        outbox.park(self._application, errors)
        for seq, cause in errors.items():
            log(logging.ERROR, "an outbox row cannot be an event, and is kept with its error", seq=seq, cause=cause)
        return True

    def _measure_clock_offset(self) -> None:
        """Updates the offset only if the readings rule the current one out, so that timestamps stay in order.

        A new offset is the highest that fits, so that a row never seems older than a webhook created before it.
        """
        clock = self._core.clock
        readings = [(clock(), outbox.now(self._application), clock()) for _ in range(3)]
        least = max(asked - theirs for asked, theirs, _ in readings) - 1  # each clock drops part of a millisecond
        most = min(answered - theirs for _, theirs, answered in readings) + 1
        if not least <= self._clock_offset <= most:
            self._clock_offset = most

    def _draft(self, row: Row) -> Draft:
        settings, written_at = self._core.settings, read_time(row["written_at"], "written_at")
        if (size := row["size"] or 0) > settings.max_event_bytes:
            raise TooLarge(f"it is {size:,} bytes, and the limit is {settings.max_event_bytes:,}", field="data")
        if isinstance(row["data"], bytes):
            raise Invalid("it is a BLOB; insert the JSON as text, as with CAST(? AS TEXT)", field="data")
        if written_at <= 0:
            raise Invalid("leave it to the database", field="written_at")
        if row["id"] is None:  # an ORM wrote NULL instead of leaving it out; every relay must come to the same id
            row["id"] = f"evt_{written_at:012x}{row['seq']:014x}"
        return draft_from_row(settings, row, "outbox", written_at + self._clock_offset)
