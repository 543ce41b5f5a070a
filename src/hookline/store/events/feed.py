"""Finds the next events of the feed without reading all the events that the reader does not want."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, false, func, or_, select, true

from hookline.store.engine.database import DbRow, Tx
from hookline.store.engine.planner import unindexed
from hookline.store.events import blocks, events
from hookline.store.events.blocks import Block
from hookline.store.schema import tables

_NEARBY_BLOCKS = 2  # these are read event by event, before the index of types is tried
_GROWTH = 32  # each look-up in the index of types covers this many times as many blocks as the one before
_MOST_TYPES = 500  # with more types than this, reading every event is no slower than a look-up for each type

_c = tables.events.c


def after(
    tx: Tx, workspace: str, position: int, patterns: Collection[str], since: int, limit: int
) -> tuple[Sequence[DbRow], bool]:
    """The events with a matching type from `since` on, in commit order. Also says whether there are more."""
    search = _Search(tx, workspace, patterns, since, limit + 1)
    search.run(blocks.first_since(tx, workspace, position + 1, since) if since else position + 1)
    return events.page(tx, events.heads_at(tx, workspace, search.found), limit)


class _Search:
    """Collects up to `count` positions in `found`."""

    def __init__(self, tx: Tx, workspace: str, patterns: Collection[str], since: int, count: int) -> None:
        self._tx, self._workspace, self._patterns, self._since, self._count = tx, workspace, patterns, since, count
        self.found: list[int] = []

    def run(self, start: int) -> None:
        """A common type fills the page from nearby events. A rare one is looked up in ever longer runs of blocks."""
        if "*" not in self._patterns:
            nearby = _NEARBY_BLOCKS * blocks.SIZE
            self._scan(_c.position >= start, _c.position < start + nearby)
            start += nearby
            if self._missing and (types := self._types()) is not None:
                start = self._look_up_in_blocks(types, start)
        if self._missing:
            self._scan(_c.position >= start)

    @property
    def _missing(self) -> int:
        return self._count - len(self.found)

    def _scan(self, *positions: ColumnElement[bool]) -> None:
        """Reads along the index of positions."""
        wanted = _matching(self._patterns), unindexed(_c.timestamp) >= self._since
        self._collect(_c.position, *positions, *wanted)

    def _look_up_in_blocks(self, types: Collection[str], start: int) -> int:
        """Returns the first position that it has not covered."""
        tail, count = blocks.tail(self._tx, self._workspace), 2 * _GROWTH
        while self._missing and start < tail:
            if not (run := blocks.joined(self._tx, self._workspace, start, self._since, count)):
                break
            self._look_up(types, run)
            start, count = run.positions.stop, count * _GROWTH
        return max(start, tail)

    def _look_up(self, types: Collection[str], run: Block) -> None:
        """Reads along the index of types."""
        position, times = unindexed(_c.position), _c.timestamp.between(max(run.earliest, self._since), run.latest)
        inside = position >= run.positions.start, position < run.positions.stop
        self._collect(position, _c.position.is_not(None), _c.type.in_(types), times, *inside)

    def _collect(self, position: ColumnElement[int], *where: ColumnElement[bool]) -> None:
        query = select(_c.position).where(_c.workspace == self._workspace, _c.cancelled_at.is_(None), *where)
        self.found += self._tx.execute(query.order_by(position).limit(self._missing)).scalars()

    def _types(self) -> set[str] | None:
        """The types that the patterns stand for. None if there are too many."""
        types = {pattern for pattern in self._patterns if not pattern.endswith("*")}
        for prefix in _prefixes(self._patterns):
            types.update(events.types(self._tx, self._workspace, _MOST_TYPES + 1, prefix))
            if len(types) > _MOST_TYPES:
                return None
        return types


def _matching(patterns: Collection[str]) -> ColumnElement[bool]:
    if "*" in patterns:
        return true()
    below = (func.substr(_c.type, 1, len(prefix)) == prefix for prefix in _prefixes(patterns))
    return or_(false(), unindexed(_c.type).in_(patterns), *below)


def _prefixes(patterns: Collection[str]) -> list[str]:
    return [pattern.removesuffix("*") for pattern in patterns if pattern.endswith("*")]
