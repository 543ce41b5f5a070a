"""The outbox's relay: read the first rows, publish them under their own ids, and only then remove them.

Publishing an id again changes nothing, so a relay may die at any point. Several need no lock either: each begins
at a workspace's first row that is left, so none can publish a row ahead of one that was committed there before it.
"""

import logging
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from hookline.appdb import outbox
from hookline.appdb.common import ApplicationError, OutboxConnection, Row, outbox_cure, read_time
from hookline.background.application_rows import BATCH_BYTES, BATCH_ROWS, draft_from_row, publish_prefix
from hookline.background.failure_log import FailureLog
from hookline.background.relay_turns import Rotation, SlowRows
from hookline.core import Core
from hookline.domain.text import printable
from hookline.domain.time import MINUTE, SECOND
from hookline.errors import HooklineError, Invalid, RateLimited, TooLarge, Unavailable
from hookline.operations.publishing.audience import Unmatched
from hookline.operations.publishing.drafts import Draft
from hookline.store.workspaces import aliases
from hookline.telemetry.logs import log

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.01, 0.25
_BACKLOG_PAUSE = 0.001
_LONGEST_BACKOFF = 2.0
# Seconds between an idle relay's glances. They cost CPU, so they are quick only while the last row is recent.
_QUICK_GLANCES, _SLOW_GLANCES, _RECENT = 0.025, 0.06, 2 * SECOND
_IDLE_READ = 3 * SECOND  # it reads a batch this often even so, which also notices a failover
# A workspace whose rows cannot be relayed is left out for these times in turn, and then for the last one again.
_DEFERRALS = (100, 200, 500, SECOND, 2 * SECOND, 5 * SECOND)
_RATE_LIMITED = 3  # the deferral for a workspace at its publish rate: short enough that none of the rate goes unused
_LOGGED_DEFERRAL = 4  # the earlier ones are usually contention with another relay or a publisher
_ROW_LOCKED = "a transaction of the application has locked its row in hookline_outbox"


class _Deferral(NamedTuple):
    at: int
    failures: int  # in a row

    def applies(self, now: int) -> bool:
        return 0 <= now - self.at < _DEFERRALS[min(self.failures, len(_DEFERRALS)) - 1]


class Relay:
    """Relays the rows of `application` whose `seq` is above `after`. `glance` says cheaply whether there is one."""

    def __init__(
        self,
        core: Core,
        application: OutboxConnection,
        after: int = outbox.BEFORE_FIRST_ROW,
        glance: Callable[[], bool] | None = None,
    ) -> None:
        self._core, self._application, self._after, self._glance = core, application, after, glance
        self._empty_at: int | None = None  # when the outbox was read and found empty, if the last read did that
        self._found_at, self._has_backlog = 0, False
        self._failures = FailureLog("relaying the outbox")
        self._pause = _SHORTEST_PAUSE
        self._clock_offset = 0  # milliseconds by which Hookline's clock is ahead of the application's
        self._deferrals: dict[str, _Deferral] = {}  # by workspace
        self._rotation, self._slow = Rotation(), SlowRows()

    def step(self) -> float:
        now, empty_at, self._empty_at, self._has_backlog = self._core.clock(), self._empty_at, None, False
        glance_pause = _QUICK_GLANCES if 0 <= now - self._found_at < _RECENT else _SLOW_GLANCES
        try:
            if self._glance and empty_at and 0 <= now - empty_at < _IDLE_READ and not self._glance():
                self._empty_at = empty_at
                return glance_pause
            found = self.relay_batch()
        except ApplicationError as error:
            return self._failures.failed(error, _LONGEST_BACKOFF, outbox_cure(error))
        self._failures.succeeded()
        self._found_at = now if found else self._found_at
        if self._glance and not found and not any(each.applies(now) for each in self._deferrals.values()):
            self._empty_at = now
            return glance_pause
        self._pause = _SHORTEST_PAUSE if found else min(2 * self._pause, _LONGEST_PAUSE)
        return _BACKLOG_PAUSE if self._has_backlog else self._pause

    def relay_batch(self) -> bool:
        """False if there was no row to relay."""
        had_slow_rows = bool(self._slow.workspaces)
        if matched := self._slow.advance():
            self._relay_matched(matched)
        if not (rows := self._next_rows()):
            return had_slow_rows

        self._measure_clock_offset()
        drafts: dict[int, Draft] = {}
        refused: dict[int, HooklineError | None] = {}
        for row in rows:
            try:
                drafts[row["seq"]] = self._draft(row)
            except HooklineError as error:
                refused[row["seq"]] = error
        outcomes = refused | self._publish(drafts)
        workspaces = {row["seq"]: str(row["workspace"]) for row in rows}
        size = sum(row["size"] for row in rows)
        self._has_backlog = len(outcomes) < len(rows) or len(rows) >= BATCH_ROWS or size >= BATCH_BYTES
        served = {workspaces[seq] for seq in outcomes if workspaces[seq].isprintable()}
        self._rotation.note_batch(served, is_full=self._has_backlog)
        self._settle(outcomes, workspaces)
        return True

    def _next_rows(self) -> list[Row]:
        now = self._core.clock()
        waiting = {name for name, deferral in self._deferrals.items() if deferral.applies(now)}
        waiting.update(self._slow.workspaces)
        if served := self._rotation.to_pass_over(now):
            rows = self._rows_of_others(self._all_names({*waiting, *served}), now)
            self._rotation.note_look(now, self._core.clock())
            if rows:
                return rows
            self._rotation.note_batch(set(), is_full=False)
        return self._first_rows(self._all_names(waiting))

    def _all_names(self, workspaces: set[str]) -> set[str]:
        """With their aliases, or a row under a workspace's alias could overtake one under its id."""
        if not workspaces:
            return workspaces
        with self._core.database.read() as tx:
            return aliases.all_names(tx, workspaces)

    def _rows_of_others(self, left_out: set[str], now: int) -> list[Row]:
        searched = self._rotation.searched_up_to(left_out, now)
        if searched is not None and not outbox.has_row(self._application, searched, left_out):
            return []
        last = outbox.last_seq(self._application)
        if not (rows := self._first_rows(left_out)):
            self._rotation.note_no_others(left_out, last, now, self._core.clock())
        return rows

    def _first_rows(self, left_out: set[str]) -> list[Row]:
        batch = outbox.Batch(
            after=self._after,
            max_rows=BATCH_ROWS,
            max_bytes=BATCH_BYTES,
            max_value_bytes=self._core.settings.max_event_bytes,
            except_workspaces=left_out,
        )
        return outbox.first_rows(self._application, batch)

    def _relay_matched(self, drafts: dict[int, Draft]) -> None:
        """They are one workspace's. Unless all of them leave the outbox, its later rows must be read again."""
        workspace, all_left = next(iter(drafts.values())).workspace, False
        try:
            outcomes = self._publish(drafts)
            all_left = len(outcomes) == len(drafts) and not any(outcomes.values())
        finally:
            if not all_left:
                self._slow.forget(workspace)
        self._settle(outcomes, dict.fromkeys(drafts, workspace))

    def _publish(self, drafts: dict[int, Draft]) -> dict[int, HooklineError | None]:
        """For each row that was tried, by `seq`: None if it is an event now, or else why it is not."""
        tried = zip(drafts, publish_prefix(self._core, list(drafts.values()), wait_for_filters=False), strict=False)
        return {seq: outcome if isinstance(outcome, HooklineError) else None for seq, outcome in tried}

    def _settle(self, outcomes: Mapping[int, HooklineError | None], workspaces: Mapping[int, str]) -> None:
        """Removes, parks or defers each row that was tried."""
        slow = self._slow.keep({seq: error for seq, error in outcomes.items() if isinstance(error, Unmatched)})
        outcomes = {seq: error for seq, error in outcomes.items() if seq not in slow}
        blocked = {seq: error.detail for seq, error in outcomes.items() if isinstance(error, Unavailable)}
        limited = {seq for seq, error in outcomes.items() if isinstance(error, RateLimited)}
        finished = {seq: error for seq, error in outcomes.items() if seq not in blocked and seq not in limited}
        blocked |= dict.fromkeys(self._remove_or_park(finished, workspaces), _ROW_LOCKED)
        self._update_deferrals(
            {workspaces[seq] for seq in outcomes}, {workspaces[seq]: cause for seq, cause in blocked.items()}
        )
        self._deferrals |= {workspaces[seq]: _Deferral(self._core.clock(), _RATE_LIMITED) for seq in limited}

    def _remove_or_park(self, outcomes: Mapping[int, HooklineError | None], workspaces: Mapping[int, str]) -> set[int]:
        """Returns the rows that are left as they were, because another transaction has locked them."""
        errors = {seq: printable(error.detail)[:500] for seq, error in outcomes.items() if error}
        removed = outbox.remove(self._application, outcomes.keys() - errors.keys())
        parked = outbox.park(self._application, errors)
        for seq in sorted(parked):
            log(
                logging.ERROR,
                "an outbox row cannot be an event, and is kept with its error",
                seq=seq,
                workspace=workspaces[seq][:128],
                cause=errors[seq],
            )
        return outbox.still_waiting(self._application, outcomes.keys() - removed - parked)

    def _update_deferrals(self, tried: Collection[str], causes: Mapping[str, str]) -> None:
        """Leaves the workspaces in `causes` out of the next batches, so that their rows cannot fill every batch."""
        now, before = self._core.clock(), self._deferrals
        self._deferrals = {name: each for name, each in before.items() if name not in tried and now - each.at < MINUTE}
        for name, cause in causes.items():
            if not name.isprintable():  # it could not be sent back as a parameter
                continue
            failures = before[name].failures + 1 if name in before else 1
            self._deferrals[name] = _Deferral(now, failures)
            if failures == _LOGGED_DEFERRAL:
                log(logging.WARNING, "a workspace's outbox rows are held up", workspace=name[:128], cause=cause)

    def _measure_clock_offset(self) -> None:
        """Updates the offset only if the readings rule the current one out, so that timestamps stay in order.

        A new offset is the highest that fits, so that a row never seems older than a webhook created before it.
        """
        clock = self._core.clock
        readings: list[tuple[int, int, int]] = []
        while len(readings) < 3 and all(answered - asked > 1 for asked, _, answered in readings):  # until one is quick
            readings.append((clock(), outbox.now(self._application), clock()))
        least = max(asked - theirs for asked, theirs, _ in readings) - 1  # each clock drops part of a millisecond
        most = min(answered - theirs for _, theirs, answered in readings) + 1
        if not least <= self._clock_offset <= most:
            self._clock_offset = most

    def _draft(self, row: Row) -> Draft:
        settings, written_at = self._core.settings, read_time(row["written_at"], "written_at")
        if row["too_large"]:
            column, size = row["too_large"].split()
            raise TooLarge(f"it is {int(size):,} bytes, and the limit is {settings.max_event_bytes:,}", field=column)
        if isinstance(row["data"], bytes):
            raise Invalid("it is a BLOB; insert the JSON as text, as with CAST(? AS TEXT)", field="data")
        if written_at <= 0:
            raise Invalid("leave it to the database", field="written_at")
        if row["id"] is None:  # an ORM wrote NULL instead of leaving it out; every relay must come to the same id
            row["id"] = f"evt_{written_at:012x}{row['seq']:014x}"
        return draft_from_row(settings, row, "outbox", written_at + self._clock_offset)
