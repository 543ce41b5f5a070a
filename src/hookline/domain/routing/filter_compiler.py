"""Checks a filter's conditions, and compiles them into nested functions that spend a `Budget` as they run."""

import operator
import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from hookline.domain.json_text import LARGEST_EXPONENT
from hookline.domain.routing.budget import Budget
from hookline.domain.text import printable
from hookline.errors import Invalid

MOST_CONDITIONS = 100
MOST_LEVELS = 16
_MISSING = object()  # the value of a key that is not there
ORDERINGS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}
OPERATORS = ("$eq", "$ne", *ORDERINGS, "$in", "$nin", "$prefix", "$exists", "$and", "$or", "$not")
_TOP_LEVEL_KEYS = ("type", "data")
_BRACKETS = re.compile(r"\[(?:([0-9]+)|\*?)\]")  # as in items[0].sku and items[*].sku
_POSITION = re.compile(r"[0-9]{1,9}")


class _Test(NamedTuple):
    passes: Callable[[Any, Budget], bool]
    steps: int = 1  # for one value; an array's elements are paid for when they are reached
    takes_arrays: bool = False  # otherwise it is tried on each element of an array


def compile_filter(written: Any) -> _Test:
    """Raises `Invalid`, with the place in the filter as its field."""
    return _Compiler().condition(written, "filter", level=1, at_top=True)


class _Compiler:
    """`at` is the place in the filter, for error messages. `at_top` means that the value is the event itself."""

    def __init__(self) -> None:
        self._conditions = 0

    def condition(self, written: Any, at: str, *, level: int, at_top: bool = False) -> _Test:
        if type(written) is not dict:
            if at_top:
                raise Invalid('give an object, as in {"data": {"amount": 100}}', field=at)
            return _on_any_element(self._comparison("$eq", written, at, level))
        if level > MOST_LEVELS:
            raise Invalid(f"it is nested more than {MOST_LEVELS} levels deep; flatten it", field="filter")
        if not written:
            return self._comparison("$exists", True, at, level)
        return _on_any_element(_all([self._member(key, value, at, level, at_top) for key, value in written.items()]))

    def _member(self, key: str, operand: Any, parent: str, level: int, at_top: bool) -> _Test:
        at = f"{parent}.{printable(key[:64])}"
        if key == "$not":
            return _not(self.condition(operand, at, level=level + 1, at_top=at_top))
        if key in ("$and", "$or"):
            _expect(type(operand) is list and bool(operand), "give a list of one or more conditions", at)
            tests = [
                self.condition(each, f"{at}[{n}]", level=level + 1, at_top=at_top) for n, each in enumerate(operand)
            ]
            return _all(tests) if key == "$and" else _any(tests)
        if key.startswith("$") and key not in OPERATORS:
            raise Invalid(f"there is no such operator; choose from {', '.join(OPERATORS)}", field=at)
        if at_top and parts_of(key)[0] not in _TOP_LEVEL_KEYS:
            raise Invalid('a filter is matched against "type" and "data"; put this key inside one of them', field=at)
        if key in OPERATORS:
            return self._comparison(key, operand, at, level + 1)
        test = self.condition(operand, at, level=level + 1)
        if (parts := parts_of(key)) != [key]:
            return _along_path(key, parts, test)
        inner, steps, _ = test
        return _Test(
            lambda value, budget: inner(value.get(key, _MISSING) if type(value) is dict else _MISSING, budget),
            steps + 1,
        )

    def _comparison(self, name: str, operand: Any, at: str, level: int) -> _Test:
        self._conditions += 1
        if self._conditions > MOST_CONDITIONS:
            raise Invalid(f"it has more than {MOST_CONDITIONS} conditions; put equalities in one $in", field="filter")
        size = _checked_size(operand, at, level)
        if name == "$exists":
            _expect(type(operand) is bool, "give true or false", at)
            return _Test(lambda value, _: (value is not _MISSING) is operand, takes_arrays=True)
        if name == "$prefix":
            _expect(type(operand) is str, "give a string", at)
            return _Test(lambda value, _: type(value) is str and value.startswith(operand))
        if compare := ORDERINGS.get(name):
            _expect((kind := type(operand)) in (Decimal, str), "give a number or a string", at)
            return _Test(lambda value, _: type(value) is kind and compare(value, operand))
        if name in ("$in", "$nin"):
            _expect(_is_list_of_scalars(operand), "give a list of strings, numbers, booleans or nulls", at)
            equality = _among(operand)
        else:
            equality = _among([operand]) if is_scalar(operand) else _same_as(operand, size)
        return _not(equality) if name in ("$ne", "$nin") else equality


def parts_of(key: str) -> list[str]:
    """Of a key that is a path, such as `form.id`. Any other key is its own only part."""
    parts = _BRACKETS.sub(lambda found: f".{found[1]}" if found[1] else "", key).split(".")
    return parts if len(parts) <= MOST_LEVELS else [key]


def _along_path(key: str, parts: list[str], test: _Test) -> _Test:
    """Follows a path as nested conditions would. Where the data has a key that is spelled with the dots, that wins."""
    inner, steps = test.passes, test.steps + len(parts)
    rests = [key, *(".".join(parts[at:]) for at in range(1, len(parts)))]
    positions = [int(each) if _POSITION.fullmatch(each) else None for each in parts]

    def passes(value: Any, budget: Budget, at: int = 0) -> bool:
        if at == len(parts):
            return inner(value, budget)
        if type(value) is dict:
            if rests[at] in value:
                return inner(value[rests[at]], budget)
            return passes(value.get(parts[at], _MISSING), budget, at + 1)
        if type(value) is not list:
            return inner(_MISSING, budget)
        if (position := positions[at]) is not None:
            return passes(value[position] if position < len(value) else _MISSING, budget, at + 1)
        return any(passes(each, budget, at) for each in elements_of(value, steps, budget))

    return _Test(passes, steps)


def _expect(holds: bool, cure: str, at: str) -> None:
    if not holds:
        raise Invalid(cure, field=at)


def _checked_size(operand: Any, at: str, level: int) -> int:
    """The number of values in an operand."""
    if type(operand) is Decimal:
        _expect(abs(operand.adjusted()) < LARGEST_EXPONENT, "this number's exponent is too large", at)
    if is_scalar(operand):
        return 1
    _expect(level <= MOST_LEVELS + 1, f"it is nested more than {MOST_LEVELS} levels deep; flatten it", "filter")
    members = operand.values() if type(operand) is dict else operand
    return 1 + sum(_checked_size(each, at, level + 1) for each in members)


def is_scalar(value: Any) -> bool:
    return type(value) is not dict and type(value) is not list


def _is_list_of_scalars(value: Any) -> bool:
    return type(value) is list and all(map(is_scalar, value))


def _among(scalars: list[Any]) -> _Test:
    wanted = frozenset((type(each), each) for each in scalars)
    return _Test(lambda value, _: type(value) is not dict and (type(value), value) in wanted)


def _same_as(operand: list[Any] | dict[str, Any], size: int) -> _Test:
    """A list or an object is compared with the whole value, and with each of its elements."""

    def is_same(value: Any, budget: Budget) -> bool:
        if type(value) is not type(operand) or len(value) != len(operand):
            return False
        budget.spend(size)
        return _equal(value, operand)

    def passes(value: Any, budget: Budget) -> bool:
        elements = value if type(value) is list else []
        budget.spend(len(elements))
        return is_same(value, budget) or any(is_same(each, budget) for each in elements)

    return _Test(passes, takes_arrays=True)


def _equal(value: Any, operand: Any) -> bool:
    if type(value) is not type(operand):
        return False
    if type(value) is list:
        return len(value) == len(operand) and all(map(_equal, value, operand))
    if type(value) is dict:
        return value.keys() == operand.keys() and all(_equal(value[key], operand[key]) for key in operand)
    return bool(value == operand)


def _not(test: _Test) -> _Test:
    passes = test.passes
    return _Test(lambda value, budget: not passes(value, budget), test.steps + 1, test.takes_arrays)


def _all(tests: list[_Test]) -> _Test:
    return _until(False, tests)


def _any(tests: list[_Test]) -> _Test:
    return _until(True, tests)


def _until(decisive: bool, tests: list[_Test]) -> _Test:
    """Gives `decisive` as soon as one test does, and otherwise the opposite."""
    if len(tests) == 1:
        return tests[0]
    functions = [test.passes for test in tests]

    def passes(value: Any, budget: Budget) -> bool:
        for function in functions:
            if function(value, budget) is decisive:
                return decisive
        return not decisive

    return _Test(passes, sum(test.steps for test in tests), all(test.takes_arrays for test in tests))


def _on_any_element(test: _Test) -> _Test:
    if test.takes_arrays:
        return test
    on_one, steps, _ = test

    def passes(value: Any, budget: Budget) -> bool:
        if type(value) is not list:
            return on_one(value, budget)
        return any(on_one(each, budget) for each in elements_of(value, steps, budget))

    return _Test(passes, steps, takes_arrays=True)


def elements_of(value: Any, steps_each: int, budget: Budget) -> Iterator[Any]:
    """The value itself or, of an array, its elements and those of the arrays in it."""
    waiting = [value]
    while waiting:
        if type(each := waiting.pop()) is list:
            budget.spend(len(each) * steps_each)
            waiting += each
        else:
            yield each
