"""A sweep: publishes the rows of an application's change log that never became events."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import closing

from hookline.appdb import open_application
from hookline.appdb.common import ApplicationError, Row, read_time
from hookline.background.application_rows import MOST_BYTES, MOST_ROWS, FailureLog, drafted, identity, publish_some
from hookline.core import Core
from hookline.domain.text import check_id, check_workspace, printable
from hookline.domain.time import DAY, MINUTE, SECOND
from hookline.errors import HooklineError, Invalid
from hookline.operations.drafts import Draft
from hookline.settings import Sweep
from hookline.store import audit, events
from hookline.telemetry.logs import log

OVERLAP = 15 * MINUTE  # for rows that were committed well after their `at`
HEAD_START = 2 * SECOND  # for the application, which publishes just after it commits

_MOST_REPORTED = 1000


class Sweeper:
    def __init__(self, core: Core, sweep: Sweep) -> None:
        self._core, self._sweep = core, sweep
        self._application = open_application(sweep.url)
        self._failures = FailureLog("a sweep", sweep=sweep.name)
        self._since = core.clock() - sweep.lookback
        self._pass: Iterator[float] | None = None
        self._bad: set[int] = set()  # the bad rows of this pass, hashed
        self._reported: set[int] = set()  # those of the passes before

    def step(self) -> float:
        every = self._sweep.every / SECOND
        under_way, self._pass = self._pass or self._whole_pass(), None  # one that fails begins again
        try:
            pause = next(under_way, None)
        except ApplicationError as error:
            return self._failures.met(error, every)
        if pause is None:
            self._failures.over()
            return every
        self._pass = under_way
        return pause

    def _whole_pass(self) -> Iterator[float]:
        """Yields the seconds to pause after each batch."""
        core, sweep = self._core, self._sweep
        began = core.clock()
        settled = min(began, self._application.oldest_transaction() or began)
        since = max(self._since, began - core.settings.retention)
        waited, recovered = False, 0
        with closing(self._application.changes(sweep.query, since)) as rows:
            for batch in _batches(rows):
                missing = self._missing(batch)
                if missing and not waited:
                    waited = True
                    yield min(HEAD_START, sweep.every) / SECOND
                    missing = self._missing(missing)
                drafts = [each for row in missing if (each := self._draft(row))]
                while drafts := self._never_removed(drafts):
                    outcomes = publish_some(core, drafts)
                    for each, outcome in zip(drafts, outcomes, strict=False):
                        if isinstance(outcome, HooklineError):
                            self._report({"workspace": each.workspace, "id": each.id}, outcome)
                        else:
                            recovered += outcome.new
                    del drafts[: len(outcomes)]
                    yield 0.01
                yield 0
        self._since = max(since, settled - OVERLAP)
        self._reported, self._bad = self._bad, set()
        if recovered:
            log(logging.WARNING, "a sweep published changes that were missed", sweep=sweep.name, count=recovered)

    def _missing(self, rows: list[Row]) -> list[Row]:
        by_key: dict[str, Row] = {}
        for row in rows:
            try:
                workspace, event_id = identity(row)
                by_key.setdefault(events.key(check_workspace(workspace), check_id(event_id, "id")), row)
            except HooklineError as error:
                self._report(row, error)
        with self._core.database.read() as tx:
            absent = events.absent(tx, by_key)
        return [row for key, row in by_key.items() if key in absent]

    def _draft(self, row: Row) -> Draft | None:
        settings = self._core.settings
        try:
            at = read_time(row["at"], "at")
            # A row from further ahead would still be in the query's reach when its event has been pruned.
            if at > self._core.clock() + min(DAY, settings.retention - self._sweep.lookback):
                raise Invalid("that time is still to come; check the application's clock", field="at")
            return drafted(settings, row, "sweep", at)
        except HooklineError as error:
            self._report(row, error)
            return None

    def _never_removed(self, drafts: list[Draft]) -> list[Draft]:
        """Leaves out a change that may have been an event, and was then pruned or erased with its workspace."""
        if not drafts:
            return []
        cutoff = self._core.clock() - self._core.settings.retention
        with self._core.database.read() as tx:
            deleted_at = audit.workspaces_deleted(tx, {each.workspace for each in drafts}, cutoff)
        return [each for each in drafts if (each.happened_at or 0) > deleted_at.get(each.workspace, cutoff)]

    def _report(self, row: Row, error: HooklineError) -> None:
        named = {name: printable(str(row.get(name)))[:128] for name in ("workspace", "id")}
        mark = hash((*named.values(), error.detail))
        if mark in self._bad or len(self._bad) == _MOST_REPORTED:
            return
        self._bad.add(mark)
        if mark not in self._reported:
            log(logging.ERROR, "a swept row cannot be an event", sweep=self._sweep.name, **named, cause=error.detail)


def _batches(rows: Iterable[Row]) -> Iterator[list[Row]]:
    batch: list[Row] = []
    size = 0
    for row in rows:
        batch.append(row)
        size += len(row["data"]) if isinstance(row["data"], str | bytes) else 0
        if len(batch) == MOST_ROWS or size >= MOST_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
