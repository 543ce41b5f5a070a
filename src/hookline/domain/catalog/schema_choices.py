"""Rewrites each `anyOf` and `oneOf`, so that the library's error points into the form that the data was meant to have.

Left alone, it blames the whole value. It also collects every error of every form, and if the forms refer back to the
schema, the time and the memory for that multiply with each level of the data. Under an `if` it collects none.
"""

from collections import Counter
from typing import Any

from hookline.domain.catalog.schema_parts import Json, is_resource, map_subschemas, target_in, with_all_of, without

REFUSAL = "x-hookline-refusal"

_MESSAGES = {
    "anyOf": "the value fits none of the forms under 'anyOf'",
    "oneOf": "the value must fit exactly one of the forms under 'oneOf'",
}
_TYPES = ("object", "array", "string", "number", "boolean", "null")
_NOT_NULL: Json = {"not": {"type": "null"}}
_MOST_PARTS = 20


class Refusal:
    """A keyword that always fails, with its value as the message."""

    def __init__(self, _: object, message: str, __: object) -> None:
        self._message = message

    def validate(self, _: object) -> None:
        raise ValueError(self._message)


def with_choices_explained(schema: Any, root: Json | None = None) -> Any:
    """Of a valid schema in 2020-12. The result accepts the same data."""
    if not isinstance(schema, dict):
        return schema
    root = schema if root is None or is_resource(schema) else root
    explained = map_subschemas(schema, lambda each: with_choices_explained(each, root))
    for keyword in [each for each in _MESSAGES if each in schema]:
        forms = [_parts(each, root) for each in schema[keyword]]
        types = [_types(each) for each in forms]
        signs = _signs(forms, types)
        meant = [(sign, form) for sign, form in zip(signs, explained[keyword], strict=True) if sign]
        taken = [name for name in _TYPES if any(name in each for each in types)]
        explained = with_all_of(
            without(explained, keyword),
            _NOT_NULL in signs or ({"type": taken} if taken else False),
            *({"if": sign, "then": form} for sign, form in meant),
            {
                "if": {"anyOf": [*(sign for sign, _ in meant), {keyword: schema[keyword]}]},
                "else": {REFUSAL: _MESSAGES[keyword]},
            },
        )
    return explained


def _signs(forms: list[list[Json]], types: list[list[str]]) -> list[Json | None]:
    """For each form, a test that only data which fits no other form passes: by its type, or by a tag such as `kind`."""
    if sum(each != ["null"] for each in types) == 1:
        return [None if each == ["null"] else _NOT_NULL for each in types]
    takers = Counter(name for each in types for name in each)
    tags = [_tags(form) if "object" in own else None for form, own in zip(forms, types, strict=True)]
    tagged = Counter(key for each in tags for key in each or ())
    uses = Counter((key, value) for each in tags for key, values in (each or {}).items() for value in values)
    signs: list[Json | None] = []
    for own_types, own_tags in zip(types, tags, strict=True):
        tests: list[Json] = [{"type": name} for name in own_types if takers[name] == 1]
        for key, values in (own_tags or {}).items():
            if tagged[key] == takers["object"] > 1 and (own := [each for each in values if uses[key, each] == 1]):
                tests.append({"type": "object", "required": [key], "properties": {key: {"enum": own}}})
        signs.append({"anyOf": tests} if tests else None)
    return signs


def _parts(schema: Any, root: Json, *, properties_too: bool = True) -> list[Json]:
    """Schemas that all apply to a value of this one, with each of their properties as its own parts."""
    parts, waiting = [], [schema]
    for _ in range(_MOST_PARTS):
        if waiting and isinstance(each := waiting.pop(), dict):
            named = each.get("properties", {}) if properties_too else {}
            own = each if is_resource(each) else root
            parts.append(each | {"properties": {k: _parts(v, own, properties_too=False) for k, v in named.items()}})
            waiting += [*each.get("allOf", ()), target_in(own, each.get("$ref"))]
    return parts


def _types(parts: list[Json]) -> list[str]:
    types = list(_TYPES)
    for part in parts:
        named = part.get("type", ["null"] if _values(part) == [None] else _TYPES)
        allowed = {"number" if each == "integer" else each for each in ([named] if isinstance(named, str) else named)}
        types = [each for each in types if each in allowed]
    return types


def _tags(parts: list[Json]) -> dict[str, list[str]]:
    """The properties that must be one of some strings."""
    return {
        key: values
        for part in parts
        for key, own_parts in part["properties"].items()
        for values in map(_values, own_parts)
        if values and all(isinstance(each, str) for each in values)
    }


def _values(schema: Json) -> list[Any]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))
