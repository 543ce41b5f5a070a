"""A JSON Schema as a tree of fields for people to read.

References are followed breadth first, up to a number of fields, so neither a schema that refers to itself nor a very
large one makes a large tree. A field that is left folded has a `pointer`, from which another tree can start.
"""

from collections import deque
from typing import Any, NamedTuple

from msgspec import Struct

from hookline.domain.catalog.schema_drafts import modernised
from hookline.domain.catalog.schema_parts import Json, reference_to, target_in
from hookline.domain.json_text import encode_exactly

MOST_FIELDS = 600
MOST_LEVELS = 8

_MOST_PARTS = 50  # schemas that are merged into one field
_CONSTRAINTS = {
    "format": "format",
    "const": "always",
    "enum": "one of",
    "pattern": "matches",
    "minimum": "at least",
    "exclusiveMinimum": "more than",
    "maximum": "at most",
    "exclusiveMaximum": "less than",
    "minLength": "shortest length",
    "maxLength": "longest length",
    "default": "default",
}


class Node(Struct, kw_only=True):
    name: str
    pointer: str  # where its schema is, as a reference such as `#/properties/id`
    type: str  # in words
    required: bool
    deprecated: bool
    description: str | None
    constraints: list[tuple[str, str]]  # a label and a value
    has_fields: bool
    fields: list["Node"]  # empty, though it has some, if the tree ends here


class _Place(NamedTuple):
    pointer: str
    schema: Any

    def at(self, *tokens: str | int) -> "_Place":
        schema = self.schema
        for token in tokens:
            schema = schema[token]
        return _Place(self.pointer + reference_to(*tokens).removeprefix("#"), schema)

    def each(self, keyword: str) -> list["_Place"]:
        return [self.at(keyword, at) for at in range(len(self.schema.get(keyword, ())))]


class _Member(NamedTuple):
    name: str
    place: _Place
    required: bool = False


def schema_tree(schema: Json | bool, pointer: str = "#", name: str = "data") -> Node | None:
    """Of a valid schema, or of the one at `pointer` in it. None if there is none there."""
    schema = modernised(schema)
    try:
        return _tree(schema, _Member(name, _Place(pointer, target_in(schema, pointer))))
    except (TypeError, KeyError):  # the pointer leads to an object that is no schema, such as an example
        return None


def _tree(schema: Json | bool, start: _Member) -> Node | None:
    if not isinstance(start.place.schema, dict | bool):
        return None
    root, members = _node(schema, start)
    waiting, count = deque([(root, members, [root.pointer])]), 0
    while waiting:
        node, members, ancestors = waiting.popleft()
        if node is root or (count + len(members) <= MOST_FIELDS and len(ancestors) <= MOST_LEVELS):
            count += len(members)
            for child, own in (_node(schema, each) for each in members):
                node.fields.append(child)
                if own and child.pointer not in ancestors:
                    waiting.append((child, own, [*ancestors, child.pointer]))
    return root


def _node(root: Json | bool, member: _Member) -> tuple[Node, list[_Member]]:
    parts, nullable = _parts(root, member.place)
    types, members = _types(parts), _members(parts)
    if items := next((part.at("items") for part in parts if isinstance(part.schema.get("items"), dict)), None):
        item_parts, _ = _parts(root, items)
        types = [
            f"array of {' or '.join(_types(item_parts)) or 'anything'}" if each == "array" else each for each in types
        ]
        members = members or _members(item_parts)
        if not members and any("items" in part.schema for part in item_parts):
            members = [_Member("each item", items)]
    merged = {keyword: value for part in reversed(parts) for keyword, value in part.schema.items()}
    types = list(dict.fromkeys([*types, "null"] if nullable else types))
    node = Node(
        name=member.name,
        pointer=member.place.pointer,
        type=" or ".join(types) or ("not allowed" if member.place.schema is False else "anything"),
        required=member.required,
        deprecated=merged.get("deprecated") is True,
        description=merged.get("description"),
        constraints=[(label, _in_words(key, merged[key])) for key, label in _CONSTRAINTS.items() if key in merged],
        has_fields=bool(members),
        fields=[],
    )
    return node, members


def _parts(root: Json | bool, place: _Place) -> tuple[list[_Place], bool]:
    """The schemas that together describe one value, and whether a choice among them allows null."""
    found: dict[str, _Place] = {}
    waiting, nullable = deque([place]), False
    while waiting and len(found) < _MOST_PARTS:
        each = waiting.popleft()
        if not isinstance(each.schema, dict) or each.pointer in found:
            continue
        found[each.pointer] = each
        if reference := each.schema.get("$ref"):
            waiting.append(_Place(reference, target_in(root, reference)))
        waiting += each.each("allOf")
        choices, allows_null = _choices(each)
        nullable |= allows_null
        waiting += choices if len(choices) == 1 else []
    return list(found.values()), nullable


def _choices(place: _Place) -> tuple[list[_Place], bool]:
    """The alternatives other than null, and whether null is one too."""
    listed = place.each("oneOf") + place.each("anyOf")
    others = [each for each in listed if not (isinstance(each.schema, dict) and each.schema.get("type") == "null")]
    return others, len(others) < len(listed)


def _types(parts: list[_Place]) -> list[str]:
    for part in parts:
        if named := part.schema.get("type"):
            return [named] if isinstance(named, str) else list(named)
    if any(len(_choices(part)[0]) > 1 for part in parts):
        return ["one of several forms"]
    implied = {"properties": "object", "items": "array"}
    return [name for keyword, name in implied.items() if any(keyword in part.schema for part in parts)]


def _members(parts: list[_Place]) -> list[_Member]:
    required = {name for part in parts for name in part.schema.get("required", ())}
    named: dict[str, _Member] = {}
    others = []
    for part in parts:
        for name in part.schema.get("properties", ()):
            named.setdefault(name, _Member(name, part.at("properties", name), name in required))
        others += [_Member(f"item {at}", each) for at, each in enumerate(part.each("prefixItems"), 1)]
        if isinstance(part.schema.get("additionalProperties"), dict) and part.schema["additionalProperties"]:
            others.append(_Member("any other key", part.at("additionalProperties")))
        if len(choices := _choices(part)[0]) > 1:
            others += [_Member(f"form {at}", each) for at, each in enumerate(choices, 1)]
    return [*named.values(), *others]


def _in_words(keyword: str, value: Any) -> str:
    if keyword in ("format", "pattern"):
        return str(value)
    return ", ".join(encode_exactly(each).decode() for each in (value if keyword == "enum" else [value]))
