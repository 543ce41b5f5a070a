"""The outbox's relay: read the first rows, publish them under their own ids, and only then remove them.

Publishing an id again changes nothing, so a relay may die at any point. Several need no lock either: each begins
at the first row that is left, so none can publish a row ahead of one that was committed before it.
"""

import logging

from hookline.appdb import open_application, outbox
from hookline.appdb.common import ApplicationError, Row, read_time
from hookline.background.application_rows import MOST_BYTES, MOST_ROWS, FailureLog, drafted, publish_some
from hookline.core import Core
from hookline.domain.text import printable
from hookline.domain.time import SECOND
from hookline.errors import HooklineError, Invalid, TooLarge, Unavailable
from hookline.operations.drafts import Draft
from hookline.telemetry.logs import log

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.01, 0.25
_AFTER_FAILURES = 2.0
_PUT_OFF_FOR = SECOND


class Relay:
    def __init__(self, core: Core, url: str) -> None:
        self._core = core
        self._application = open_application(url)
        self._failures = FailureLog("relaying the outbox")
        self._pause = _SHORTEST_PAUSE
        self._lead = 0  # of Hookline's clock over the application's
        self._put_off: dict[str, int] = {}  # workspaces that cannot take events just now, and since when

    def step(self) -> float:
        try:
            found = self._relay()
        except ApplicationError as error:
            missing = "hookline_outbox" in error.detail and ("no such" in error.detail or "not exist" in error.detail)
            return self._failures.met(error, _AFTER_FAILURES, "run: hookline outbox install URL" if missing else None)
        self._failures.over()
        self._pause = _SHORTEST_PAUSE if found else min(2 * self._pause, _LONGEST_PAUSE)
        return self._pause

    def _relay(self) -> bool:
        core, now = self._core, self._core.clock()
        self._put_off = {name: at for name, at in self._put_off.items() if abs(now - at) < _PUT_OFF_FOR}
        rows = outbox.first_rows(self._application, MOST_ROWS, MOST_BYTES, core.settings.max_event_bytes, self._put_off)
        if not rows:
            return False

        self._compare_clocks()
        drafts: dict[int, Draft] = {}
        refused: dict[int, HooklineError] = {}
        for row in rows:
            try:
                drafts[row["seq"]] = self._draft(row)
            except HooklineError as error:
                refused[row["seq"]] = error

        published = []
        for seq, outcome in zip(drafts, publish_some(core, list(drafts.values())), strict=False):
            if isinstance(outcome, Unavailable):
                self._put_off[drafts[seq].workspace] = core.clock()
            elif isinstance(outcome, HooklineError):
                refused[seq] = outcome
            else:
                published.append(seq)

        outbox.remove(self._application, published)
        errors = {seq: printable(error.detail)[:500] for seq, error in refused.items()}
        outbox.refuse(self._application, errors)
        for seq, cause in errors.items():
            log(logging.ERROR, "an outbox row cannot be an event, and is kept with its error", seq=seq, cause=cause)
        return True

    def _compare_clocks(self) -> None:
        """Keeps the lead while it is possible, so that a slow answer does not put events' timestamps out of order.

        A new one errs upward, so that a row never seems older than a webhook which was there before it.
        """
        clock = self._core.clock
        readings = [(clock(), outbox.now(self._application), clock()) for _ in range(3)]
        least = max(asked - theirs for asked, theirs, _ in readings) - 1  # each clock drops part of a millisecond
        most = min(answered - theirs for _, theirs, answered in readings) + 1
        if not least <= self._lead <= most:
            self._lead = most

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
        return drafted(settings, row, "outbox", written_at + self._lead)
