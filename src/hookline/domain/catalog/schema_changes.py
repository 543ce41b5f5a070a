"""How one JSON Schema differs from another, as a receiver that was written for the first would notice.

A change *breaks* the receiver if data may now arrive that the old schema refused, or if a field that it described is
gone. So a new field, even a required one, breaks nothing unless the old schema forbade other fields. What cannot be
shown to be safe counts as breaking.
"""

import operator
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from msgspec import Struct

from hookline.domain.catalog.schema_drafts import modernised
from hookline.domain.catalog.schema_parts import TYPES, Json, target_in, without
from hookline.domain.json_text import write_exactly
from hookline.domain.text import printable, shortened

_VALUE_TYPES = {dict: "object", list: "array", str: "string", int: "integer", bool: "boolean", type(None): "null"}
_NOTES = frozenset(
    {"title", "description", "default", "examples", "example", "deprecated", "readOnly", "writeOnly", "discriminator"}
    | {"$schema", "$id", "$anchor", "$comment", "$defs", "definitions"}
)
_FOLLOWED = frozenset({"type", "enum", "properties", "required", "additionalProperties", "items", "prefixItems"})
_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_IS_TIGHTER = dict.fromkeys(_FLOORS, operator.ge) | dict.fromkeys(_CEILINGS, operator.le)
# The keywords that say nothing about values of the other types.
_ONLY_FOR = (
    dict.fromkeys(("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"), ("number", "integer"))
    | dict.fromkeys(("minLength", "maxLength", "pattern"), ("string",))
    | dict.fromkeys(("minItems", "maxItems", "uniqueItems"), ("array",))
)
_MOST_STEPS = 50_000


class Change(Struct, frozen=True):
    path: str  # as in `data.lines[].amount`
    what: str
    breaks: bool


class _TooIntricate(Exception):
    pass


def schema_changes(old: Any, new: Any) -> list[Change]:
    """None stands for a missing schema, which promises nothing."""
    if write_exactly(old, "schema") == write_exactly(new, "schema"):
        return []
    if old is None or new is None:
        return [Change("data", "has a schema now" if old is None else "has no schema any more", new is None)]
    try:
        return list(dict.fromkeys(_Comparison(modernised(old), modernised(new)).changes()))
    except (_TooIntricate, RecursionError):
        return [Change("data", "has changed, and its schema is too intricate to say how", True)]


class _Comparison:
    def __init__(self, old: Any, new: Any) -> None:
        self._old, self._new, self._steps = old, new, 0
        self._open: set[tuple[int, int]] = set()  # the pairs being compared, at which a recursive schema stops

    def changes(self) -> list[Change]:
        return self._compare(self._old, self._new, "data")

    def _compare(self, old: Any, new: Any, path: str) -> list[Change]:
        """Each of the new choices has to fit one of the old ones."""
        if (pair := (id(old), id(new))) in self._open or (_is_anything(old) and _is_anything(new)):
            return []
        self._open.add(pair)
        before, after = self._choices(old, self._old), self._choices(new, self._new)
        found: list[Change] = []
        for choice in after:
            fitting = [each for each in before if _includes(each["type"], choice["type"])]
            tried = [list(self._within(each, choice, path)) for each in fitting]
            found += min(tried, key=lambda changes: _distance(changes, path), default=[])
        self._open.remove(pair)
        old_types, new_types = ({each["type"] for each in choices} for choices in (before, after))
        if old_types != new_types:
            breaks = not all(any(_includes(known, each) for known in old_types) for each in new_types)
            found.insert(0, Change(path, f"was {_either(old_types)}, and is now {_either(new_types)}", breaks))
        return found

    def _choices(self, schema: Any, root: Any) -> list[Json]:
        """The schema as alternatives that each have one `type`, and no reference or alternatives of their own."""
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise _TooIntricate
        if not isinstance(schema, dict):
            return [{"type": each} for each in TYPES] if schema else []
        if (target := target_in(root, schema.get("$ref"))) is not None:
            return self._choices(_merged(target, without(schema, "$ref")), root)
        if schema.get("allOf"):
            first, *others = schema["allOf"]
            return self._choices(_merged(first, without(schema, "allOf") | ({"allOf": others} if others else {})), root)
        for keyword in {"anyOf", "oneOf"} & schema.keys():
            merged = (_merged(each, without(schema, keyword)) for each in schema[keyword])
            return [choice for each in merged for choice in self._choices(each, root)]
        if "const" in schema:
            schema = without(schema, "const") | {"enum": [schema["const"]]}
        types = [schema["type"]] if isinstance(schema.get("type"), str) else schema.get("type", TYPES)
        if "enum" not in schema:
            return [schema | {"type": each} for each in types]
        values = {each: [value for value in schema["enum"] if _type_of(value) == each] for each in TYPES}
        allowed = [each for each in TYPES if values[each] and any(_includes(named, each) for named in types)]
        return [schema | {"type": each, "enum": values[each]} for each in allowed]

    def _within(self, old: Json, new: Json, path: str) -> Iterator[Change]:
        """For two choices of the same type."""
        yield from _value_changes(old.get("enum"), new.get("enum"), path)
        if new["type"] == "object":
            yield from self._fields(old, new, path)
        elif new["type"] == "array":
            yield from self._items(old, new, path)
        for keyword in sorted((old.keys() | new.keys()) - _NOTES - _FOLLOWED):
            if not keyword.startswith("x-") and new["type"] in _ONLY_FOR.get(keyword, TYPES):
                yield from self._rule_changes(keyword, old.get(keyword), new.get(keyword), path)

    def _fields(self, old: Json, new: Json, path: str) -> Iterator[Change]:
        before, after = old.get("properties", {}), new.get("properties", {})
        was_required, is_required = old.get("required", ()), new.get("required", ())
        others = old.get("additionalProperties", True)
        for name in dict.fromkeys([*before, *was_required, *after, *is_required]):
            here = f"{path}.{printable(name)}"
            if name not in after and (name in before or name not in is_required):
                yield Change(here, "is removed", True)
            elif name not in before and name not in was_required:
                inner = [] if _is_anything(others) else self._compare(others, after.get(name, True), here)
                is_unsure = "patternProperties" in old or "unevaluatedProperties" in old
                refused = is_unsure or any(each.breaks for each in inner)
                what = "is new, and always there" if name in is_required else "is new"
                yield Change(here, f"{what}; the old schema does not allow it" if refused else what, refused)
            else:
                if (may_lack := name not in is_required) == (name in was_required):
                    yield Change(here, "may now be missing" if may_lack else "is now always there", may_lack)
                yield from self._compare(before.get(name, True), after.get(name, True), here)
        yield from self._compare(others, new.get("additionalProperties", True), f"{path}.*")

    def _items(self, old: Json, new: Json, path: str) -> Iterator[Change]:
        before, after = ([*each.get("prefixItems", ()), each.get("items", True)] for each in (old, new))
        count = max(len(before), len(after))
        for at in range(count):
            pair = (each[min(at, len(each) - 1)] for each in (before, after))
            yield from self._compare(next(pair), next(pair), f"{path}[{'' if at == count - 1 else at}]")

    def _rule_changes(self, keyword: str, old: Any, new: Any, path: str) -> Iterator[Change]:
        before, after = write_exactly(old, "schema"), write_exactly(new, "schema")
        if before == after:
            if "$ref" in f"{keyword}{before}" and _definitions(self._old) != _definitions(self._new):
                yield Change(path, f"has a {keyword} that refers to definitions, which have changed", True)
        elif old is None:  # a new pattern exempts the fields that it matches from `additionalProperties`
            yield Change(path, f"now has the {keyword} {shortened(after, 60)}", keyword == "patternProperties")
        elif new is None:
            yield Change(path, f"no longer has the {keyword} {shortened(before, 60)}", True)
        else:
            is_tighter = keyword in _IS_TIGHTER and _IS_TIGHTER[keyword](new, old)
            what = f"had the {keyword} {shortened(before, 60)}, and now has {shortened(after, 60)}"
            yield Change(path, what, not is_tighter)


def _merged(one: Any, other: Json) -> Any:
    """A schema for the values that fit both. A rule that both have, in different forms, is kept under another name."""
    if not isinstance(one, dict):
        return one and other
    merged = one | other
    for keyword in (one.keys() & other.keys()) - _NOTES:
        first, second = one[keyword], other[keyword]
        if keyword in ("required", "allOf"):
            merged[keyword] = [*first, *second]
        elif keyword == "properties":
            both = {name: {"allOf": [first[name], second[name]]} for name in first.keys() & second.keys()}
            merged[keyword] = first | second | both
        elif first != second:
            merged[f"further {keyword}"] = first
    return merged


def _value_changes(old: list[Any] | None, new: list[Any] | None, path: str) -> Iterator[Change]:
    if old is not None and new is not None:
        if added := [each for each in new if each not in old]:
            yield Change(path, f"may now be {_listed(added)}", True)
        if dropped := [each for each in old if each not in new]:
            yield Change(path, f"is no longer ever {_listed(dropped)}", False)
    elif old is not None:
        yield Change(path, f"is no longer limited to {_listed(old)}", True)
    elif new is not None:
        yield Change(path, f"is now limited to {_listed(new)}", False)


def _distance(changes: list[Change], path: str) -> tuple[bool, bool, int]:
    """Orders old choices by how well they fit. One with another tag is another member of the union."""
    breaks = [each for each in changes if each.breaks]
    has_other_tag = any(
        each.what.startswith('may now be "') and "." not in each.path[len(path) + 1 :] for each in breaks
    )
    return bool(breaks), has_other_tag, len(changes)


def _is_anything(schema: Any) -> bool:
    return schema is True or (isinstance(schema, dict) and schema.keys() <= _NOTES)


def _includes(wider: str, narrower: str) -> bool:
    return wider == narrower or (wider, narrower) == ("number", "integer")


def _type_of(value: Any) -> str:
    return "number" if isinstance(value, float | Decimal) else _VALUE_TYPES[type(value)]


def _either(types: set[str]) -> str:
    return "anything" if types >= set(TYPES) else " or ".join(each for each in TYPES if each in types) or "absent"


def _listed(values: list[Any]) -> str:
    return shortened(" or ".join(write_exactly(each, "schema") for each in values), 100)


def _definitions(root: Json) -> object:
    return root.get("$defs"), root.get("definitions")
