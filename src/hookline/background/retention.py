"""Removes what is past retention, one small transaction at a time. Open work is never touched."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from hookline.core import Core
from hookline.domain.time import MINUTE
from hookline.store import pruning, workspaces
from hookline.store.database import Database, Tx

_BETWEEN_BATCHES = 0.01  # seconds
_LOCK_WAIT_MS = 200  # long enough to get a turn between the publishes of a busy workspace


class Pruner:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._every = min(core.settings.retention // 4, 10 * MINUTE)
        self._began_at: int | None = None
        self._pass: Iterator[bool] = iter(())

    def step(self) -> float:
        if next(self._pass, False):
            return _BETWEEN_BATCHES
        now = self._core.clock()
        if self._began_at is not None and abs(now - self._began_at) < self._every:
            return 1.0
        self._began_at, self._pass = now, prune(self._core)
        return 0


def prune(core: Core) -> Iterator[bool]:
    """One whole pass, which yields after each batch.

    If one part of the pass raises, the iterator goes on with the next part when it is advanced again. What is left
    undone, there or in a workspace that somebody keeps locked, is taken up by the next pass.
    """
    database, now = core.database, core.clock()
    cutoff = now - core.settings.retention
    with database.read() as tx:
        half_erased = workspaces.being_erased(tx)  # by a process that died
    return chain(
        *(_in_batches(database, partial(_erase_unless_locked, workspace=name)) for name in half_erased),
        _prune_deliveries(database, cutoff),
        _in_batches(database, partial(pruning.deleted_webhooks, before=cutoff)),
        _in_batches(database, partial(pruning.odds_and_ends, now=now, before=cutoff)),
        _prune_events(database, cutoff),
    )


def _in_batches(database: Database, delete_some: Callable[[Tx], object]) -> Iterator[bool]:
    more: object = True
    while more:
        with database.write() as tx:
            more = delete_some(tx)
        yield True


def _erase_unless_locked(tx: Tx, workspace: str) -> bool:
    return not workspaces.try_lock(tx, [workspace], _LOCK_WAIT_MS) and pruning.erase(tx, workspace)


def _prune_events(database: Database, cutoff: int) -> Iterator[bool]:
    after = 0  # an old event stays while it has a delivery, so the pass moves on by a cursor
    while True:
        with database.read() as tx:
            candidates = pruning.old_events(tx, after, cutoff)
        if not candidates:
            return
        with database.write() as tx:
            locked = workspaces.try_lock(tx, {row.workspace for row in candidates}, _LOCK_WAIT_MS)
            pruning.unused_events(tx, [row for row in candidates if row.workspace not in locked])
        after = candidates[-1].created_at
        yield True


def _prune_deliveries(database: Database, cutoff: int) -> Iterator[bool]:
    """A delivery that ended before the cutoff was made before it too, so the pass goes through the old ids."""
    after = ""
    while True:
        with database.read() as tx:
            old = pruning.old_deliveries(tx, after, cutoff)
        if not old:
            return
        if ended := [row.id for row in old if row.completed_at is not None and row.completed_at < cutoff]:
            with database.write() as tx:
                pruning.remove_deliveries(tx, ended)
        after = old[-1].id
        yield True
