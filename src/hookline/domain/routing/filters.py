"""A webhook's filter: a JSON condition on an event's `{"type", "data"}`. docs/routing.md describes the language.

A filter is compiled once, by `filter_compiler`. Every number, in the filter and in the data, is a `Decimal`.
"""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any
from weakref import WeakValueDictionary

from hookline.domain.json_text import parse_exactly, write_exactly
from hookline.domain.routing.budget import MOST_FILTER_STEPS, Budget, OverBudget
from hookline.domain.routing.filter_compiler import (
    OPERATORS,
    ORDERINGS,
    compile_filter,
    elements_of,
    is_scalar,
    parts_of,
)
from hookline.errors import Invalid

MOST_BYTES = 8 * 1024  # as compact JSON
MOST_WORKSPACE_BYTES = 1024 * 1024  # of all a workspace's filters and channels, which publishing has to read
MOST_CACHED_BYTES = 128 * 1024 * 1024  # of compiled filters; about what one workspace's limits allow
_BYTES_PER_CHARACTER, _BYTES_PER_STEP = 90, 1000  # the most that a compiled filter was seen to take

Path = tuple[str, ...]
Scalar = tuple[type, Any]  # with its type, because Python finds True equal to 1
_Comparison = tuple[Path, str, Any]  # with its operator and operand


class Filter:
    def __init__(self, text: str) -> None:
        """Raises `Invalid`, with the place in the filter as its field."""
        written = parse_exactly(text)
        self._test = compile_filter(written)
        self.fixed_steps = self._test.steps
        # What every matching event satisfies, by which an index can rule this filter out without trying it.
        comparisons = list(_required_comparisons(written, ()))
        self.required_values = _required_values(comparisons)
        self.required_range = _required_range(comparisons)

    def matches(self, document: dict[str, Any], budget: Budget) -> bool | None:
        """None if that takes more than `MOST_FILTER_STEPS`."""
        before, limit = budget.spent, budget.limit
        budget.limit = min(limit, before + MOST_FILTER_STEPS)
        try:
            budget.spend(self.fixed_steps)
            return self._test.passes(document, budget)
        except OverBudget:
            if limit < before + MOST_FILTER_STEPS:
                raise
            budget.spent = before + MOST_FILTER_STEPS
            return None
        finally:
            budget.limit = limit


class _FilterCache:
    """Bounded by the filters' size, which customers choose. One that is in use is never compiled a second time."""

    def __init__(self) -> None:
        self._alive: WeakValueDictionary[str, Filter] = WeakValueDictionary()
        self._kept: list[Filter] = []
        self._bytes = 0

    def get(self, text: str) -> Filter:
        if not (found := self._alive.get(text)):
            found = self._alive[text] = Filter(text)
            if self._bytes > MOST_CACHED_BYTES:
                self._kept, self._bytes = [], 0
            self._kept.append(found)
            self._bytes += _BYTES_PER_CHARACTER * len(text) + _BYTES_PER_STEP * found.fixed_steps
        return found


compiled = _FilterCache().get


def check_filter(written: dict[str, Any]) -> dict[str, Any]:
    text = write_exactly(written, "filter")
    if (size := len(text.encode())) > MOST_BYTES:
        raise Invalid(f"it is {size:,} bytes, and the limit is {MOST_BYTES:,}; shorten it", field="filter")
    compiled(text)
    return written


def scalars_at(document: dict[str, Any], path: Path, budget: Budget) -> set[Scalar]:
    """What an equality at that path is compared with."""
    budget.spend(len(path))
    values: list[Any] = [document]
    for key in path:
        values = [
            each for value in values if type(value) is dict for each in elements_of(value.get(key, []), 1, budget)
        ]
    return {(type(value), value) for value in values if type(value) is not dict}


def _required_comparisons(written: Any, path: Path) -> Iterator[_Comparison]:
    """Those that are not under a `$or`, a `$not` or a path, whose place in the data differs from event to event."""
    for key, operand in written.items() if type(written) is dict else [("$eq", written)]:
        if key == "$and":
            for each in operand:
                yield from _required_comparisons(each, path)
        elif key in OPERATORS:
            yield path, key, operand
        elif parts_of(key) == [key]:
            yield from _required_comparisons(operand, (*path, key))


def _required_values(comparisons: list[_Comparison]) -> tuple[Path, frozenset[Scalar]] | None:
    """A path in the data, and the scalars of which it must have one."""
    for path, name, operand in comparisons:
        if path[:1] == ("data",) and (name == "$in" or (name == "$eq" and is_scalar(operand))):
            return path, frozenset((type(each), each) for each in (operand if name == "$in" else [operand]))
    return None


def _required_range(comparisons: list[_Comparison]) -> tuple[Path, Decimal, Decimal] | None:
    """A path, a number that one of its numbers must not be below, and one that one of them must not be above."""
    bounds = [each for each in comparisons if each[1] in ORDERINGS and type(each[2]) is Decimal]
    if not bounds:
        return None
    path = bounds[0][0]
    lower = [number for at, name, number in bounds if at == path and name in ("$gt", "$gte")]
    upper = [number for at, name, number in bounds if at == path and name in ("$lt", "$lte")]
    return path, max(lower, default=Decimal("-Infinity")), min(upper, default=Decimal("Infinity"))
