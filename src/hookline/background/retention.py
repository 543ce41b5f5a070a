"""Removes what is past retention, one small transaction at a time. Open work is never touched."""

from collections.abc import Callable, Iterator
from functools import partial

from hookline.core import Core
from hookline.domain.time import MINUTE
from hookline.store import pruning, workspaces
from hookline.store.database import Database, Tx

_BETWEEN_BATCHES = 0.01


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
    """One whole pass. It yields after each batch."""
    database, now = core.database, core.clock()
    cutoff = now - core.settings.retention
    with database.read() as tx:
        half_erased = workspaces.being_erased(tx)  # by a process that died

    yield from _prune_deliveries(database, cutoff)
    chores: list[Callable[[Tx], object]] = [
        *(partial(pruning.erase, workspace=name) for name in half_erased),
        partial(pruning.deleted_webhooks, before=cutoff),
        partial(pruning.odds_and_ends, now=now, before=cutoff),
    ]
    for chore in chores:
        more: object = True
        while more:
            with database.write() as tx:
                more = chore(tx)
            yield True

    after = 0  # an old event stays while it has a delivery, so the pass moves on by a cursor
    while True:
        with database.read() as tx:
            candidates = pruning.old_events(tx, after, cutoff)
        if not candidates:
            return
        with database.write() as tx:
            pruning.unused_events(tx, candidates)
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
