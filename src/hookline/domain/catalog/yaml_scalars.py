"""Decides what an unquoted YAML scalar such as `0123`, `+4930123` or `1.10` is.

People leave the quotes off an account number, a telephone number or a version. Where a schema in the same document says
that the value is a string, it stays as it was written. Elsewhere, so does a whole number that would lose a character.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from hookline.domain.catalog.schema_parts import TYPES, Json, item_schema, resolve

_IDENTIFIER = re.compile(r"(\+[0-9]+|0[0-9]+|0x[0-9a-fA-F]{17,})")
_BOUND = re.compile(r"(min|max)(imum|Length|Items|Properties|Contains)|exclusiveM(in|ax)imum|multipleOf")
_MOST_PARTS = 50


class Plain(NamedTuple):
    """A scalar that YAML takes for a number or a boolean."""

    written: str
    value: Any


def settled(document: Any) -> Any:
    """A copy with no `Plain` left in it."""
    shared_examples: Json = {}  # the schema of each, by its reference

    def settle(value: Any, schemas: list[Any]) -> Any:
        """`schemas` describe the value, if it is data such as an example."""
        parts = list(_parts(document, schemas)) if schemas else []
        if isinstance(value, Plain):
            return _scalar(value, {name for part in parts for name in _types(part)})
        if isinstance(value, list):
            return [settle(each, [item_schema(part, at) for part in parts]) for at, each in enumerate(value)]
        if not isinstance(value, dict):
            return value
        if parts:
            return {key: settle(each, [_member_schema(part, key) for part in parts]) for key, each in value.items()}
        return {key: settle_member(value, key, each) for key, each in value.items()}

    def settle_member(parent: Json, key: str, value: Any) -> Any:
        if key == "type" and isinstance(value, list) and all(each is None or each in TYPES for each in value):
            return [each or "null" for each in value]
        if key in ("anyOf", "oneOf") and isinstance(value, list):
            value = [{"type": "null"} if each == {"type": None} else each for each in value]
        if key == "examples" and (holder := parent.get("schema") or parent.get("payload")):
            wrapped = {"properties": {"value": holder, "payload": holder}}
            if isinstance(value, dict):  # OpenAPI names each example, and may keep it among the components
                references = (each.get("$ref") for each in value.values() if isinstance(each, dict))
                shared_examples.update((each, holder) for each in references if isinstance(each, str))
            return settle(value, [{"items": wrapped, "additionalProperties": wrapped}])
        return settle(value, _described_by(parent, key))

    copy = settle(document, [])
    for reference, schema in list(shared_examples.items()):
        if isinstance(example := resolve(copy, reference), dict) and "value" in example:
            example["value"] = settle(resolve(document, f"{reference}/value"), [schema])
    return copy


def _described_by(parent: Json, key: str) -> list[Any]:
    """The schemas of what a schema or a request body has under `key`."""
    if key in ("example", "default", "const"):
        return [parent.get("schema", parent)]
    if key in ("examples", "enum"):
        return [{"items": parent}]
    if _BOUND.fullmatch(key):
        return [{"type": "number"}]
    if key in ("pattern", "title", "description", "required") and _types(parent):
        return [{"items": {"type": "string"}} if key == "required" else {"type": "string"}]
    return []


def _scalar(plain: Plain, types: set[str]) -> Any:
    if types & ({"boolean"} if isinstance(plain.value, bool) else {"number", "integer"}) and "string" not in types:
        return plain.value
    is_text = "string" in types and not types & {"boolean", "number", "integer"}
    return plain.written if is_text or _IDENTIFIER.fullmatch(plain.written) else plain.value


def _parts(document: Any, schemas: list[Any]) -> Iterator[Json]:
    waiting, seen = list(schemas), set[int]()
    while waiting and len(seen) < _MOST_PARTS:
        if isinstance(each := waiting.pop(), dict) and id(each) not in seen:
            seen.add(id(each))
            yield each
            waiting += [resolve(document, each.get("$ref")), each.get("schema")]
            waiting += [
                form for key in ("allOf", "anyOf", "oneOf") if isinstance(each.get(key), list) for form in each[key]
            ]


def _types(schema: Json) -> list[str]:
    named = schema.get("type")
    return [each for each in (named if isinstance(named, list) else [named]) if each in TYPES]


def _member_schema(schema: Json, key: str) -> Any:
    named = schema.get("properties")
    return named[key] if isinstance(named, dict) and key in named else schema.get("additionalProperties")
