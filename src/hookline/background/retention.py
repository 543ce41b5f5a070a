"""Removes what is past retention, one chunk at a time.

A delivery that has not ended is never removed, nor is its event. `dispatch.expiry` ends those that wait too long.

What is older than the longest retention in use is found by age, for all workspaces together. Workspaces that keep less
are then pruned one by one, from their oldest event on. So no pass reads through the rows that a workspace still keeps.
Each goes on after its last row, because some old rows stay.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from hookline.core import Core
from hookline.domain.time import DAY, MINUTE, SECOND
from hookline.operations.bulk.chunks import Chunk, commit, pages, until_done
from hookline.operations.incidents.erasure import erase_overdue
from hookline.operations.workspaces.operator_events import erasing_events_about
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import erasure
from hookline.store.upkeep import pruning
from hookline.store.workspaces import retention, workspaces

_BETWEEN_BATCHES = 0.01  # seconds
_PASSES_PER_RETENTION, _LONGEST_INTERVAL = 4, 10 * MINUTE
_LOCK_WAIT_MS = 200  # long enough to get a turn between the publishes of a busy workspace


class Pruner:
    """Between whole passes, it makes small ones over the workspaces and events whose retention is too short to wait."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._retention = self._every = 0
        self._whole_began_at: int | None = None
        self._began_at = 0  # a pass of either kind
        self._checked_at = 0  # for events with a retention of their own
        self._pass: Iterator[int] = iter(())

    def step(self) -> float:
        if (kept_for := self._core.pruning_retention) != self._retention:  # the pass under way has the old cutoffs
            self._retention, self._pass, self._whole_began_at = kept_for, iter(()), None
            self._every = min(kept_for // _PASSES_PER_RETENTION, _LONGEST_INTERVAL)
        if next(self._pass, None) is not None:
            return _BETWEEN_BATCHES
        core, now = self._core, self._core.clock()
        if self._whole_began_at is None or abs(now - self._whole_began_at) >= self._every:
            self._whole_began_at, self._pass = now, prune(core)
        elif abs(now - self._began_at) >= self._shortest_interval():
            self._pass = map(partial(commit, core), _prune_shorter_than(core, self._every * _PASSES_PER_RETENTION))
        elif abs(now - self._checked_at) >= SECOND and self._has_overdue_events(now):
            self._pass = map(partial(commit, core), until_done(partial(erase_overdue, core)))
            return 0
        else:
            return 1.0
        self._began_at = now
        return 0

    def _has_overdue_events(self, now: int) -> bool:
        self._checked_at = now
        with self._core.database.read() as tx:
            return bool(erasure.overdue(tx, 1))

    def _shortest_interval(self) -> int:
        with self._core.database.read() as tx:
            return max(1, retention.shortest(tx, self._core.pruning_retention) // _PASSES_PER_RETENTION)


def prune(core: Core) -> Iterator[int]:
    """One whole pass, which commits a chunk at each step.

    If a chunk raises, the iterator goes on with the next one when it is advanced again. What is left
    undone, there or in a workspace that somebody keeps locked, is taken up by the next pass.
    """
    now = core.clock()
    servers_cutoff = now - core.pruning_retention
    with core.database.read() as tx:
        longest = retention.longest(tx, core.pruning_retention)
        half_erased = workspaces.being_erased(tx)  # by a process that died
    chunks = chain(
        *(erasing_events_about(core, name) for name in half_erased),
        *(until_done(partial(_erase_unless_locked, workspace=name)) for name in half_erased),
        _prune_deliveries(core, now - longest),
        until_done(partial(pruning.purge_deleted_webhooks, before=servers_cutoff)),
        until_done(partial(pruning.delete_expired_rows, now=now, before=servers_cutoff)),
        # At least a day back, so that no transaction which is still open can add a delivery to such a period.
        _prune_constants(core, min(servers_cutoff, now - DAY)),
        _prune_events(core, now - longest),
        _prune_shorter_than(core, longest),
        until_done(partial(erase_overdue, core)),
    )
    return map(partial(commit, core), chunks)


def _prune_shorter_than(core: Core, limit: int) -> Iterator[Chunk]:
    return chain.from_iterable(_prune_workspace(core, name) for name in _with_expired_events(core, limit))


def _with_expired_events(core: Core, limit: int) -> Iterator[str]:
    """Among the workspaces whose retention is shorter than `limit`."""
    with core.database.read() as tx:
        kept_for = list(retention.shorter_than(tx, limit, core.pruning_retention).items())
    for start in range(0, len(kept_for), pruning.BATCH):
        with core.database.read() as tx:
            now = tx.clock()
            found = pruning.with_old_events(
                tx, {name: now - ms for name, ms in kept_for[start : start + pruning.BATCH]}
            )
        yield from found


def _prune_workspace(core: Core, workspace: str) -> Iterator[Chunk]:
    """A delivery that ended before the cutoff has an event from before it too, so the pass goes by events."""
    with core.database.read() as tx:
        cutoff = tx.clock() - retention.of(tx, workspace, core.pruning_retention).ms
        tests = pruning.old_tests_of(tx, workspace, cutoff)
    if tests:
        yield from _remove_with_deliveries(tests, cutoff)
    for batch in pages(
        core, lambda tx, after: pruning.old_events_of(tx, workspace, after, cutoff), "position", after=0
    ):
        yield from _remove_with_deliveries(batch, cutoff)


def _remove_with_deliveries(candidates: Sequence[DbRow], cutoff: int) -> Iterator[Chunk]:
    yield from until_done(partial(pruning.delete_ended_deliveries, of_events=candidates, before=cutoff))
    yield Chunk(partial(_remove_unused, candidates=candidates))


def _remove_unused(tx: Tx, candidates: Sequence[DbRow]) -> None:
    locked = workspaces.try_lock(tx, {row.workspace for row in candidates}, _LOCK_WAIT_MS)
    pruning.delete_unused_events(tx, [row for row in candidates if row.workspace in locked])


def _erase_unless_locked(tx: Tx, workspace: str) -> bool:
    return workspace in workspaces.try_lock(tx, [workspace], _LOCK_WAIT_MS) and pruning.erase(tx, workspace)


def _prune_events(core: Core, cutoff: int) -> Iterator[Chunk]:
    for batch in pages(core, partial(pruning.old_events, before=cutoff), "created_at", after=0):
        yield Chunk(partial(_remove_unused, candidates=batch))


def _prune_deliveries(core: Core, cutoff: int) -> Iterator[Chunk]:
    """A delivery that ended before the cutoff was made before it too, so the pass goes through the old ids."""
    for batch in pages(core, partial(pruning.old_deliveries, before=cutoff), "id", after=""):
        ended = [row.id for row in batch if row.completed_at is not None and row.completed_at < cutoff]
        yield Chunk(partial(pruning.delete_deliveries, ids=ended))


def _prune_constants(core: Core, cutoff: int) -> Iterator[Chunk]:
    for batch in pages(core, partial(pruning.old_constants, before=cutoff), "id", after=""):
        yield Chunk(partial(pruning.delete_unused_constants, candidates=batch))
