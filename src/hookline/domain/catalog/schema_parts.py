"""Finding the way around a JSON Schema of any draft: the schemas inside it, and what a reference points at."""

from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import quote, unquote

Json = dict[str, Any]
TYPES = ("object", "array", "string", "number", "integer", "boolean", "null")

# The keywords that hold schemas. Under any other, such as `const` or `examples`, a `$ref` is only data.
_BY_NAME = frozenset({"properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions"})
_ONE_OR_LIST = frozenset(
    {"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "items", "prefixItems", "contains", "contentSchema"}
    | {"additionalItems", "additionalProperties", "propertyNames", "unevaluatedItems", "unevaluatedProperties"}
)


def map_subschemas(schema: Json, change: Callable[[Json], Any]) -> Json:
    """A copy, with `change` applied to each schema that is directly in this one and is an object."""

    def changed(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(changed, value))
        return change(value) if isinstance(value, dict) else value

    copy = dict(schema)
    for keyword, value in schema.items():
        if keyword in _ONE_OR_LIST:
            copy[keyword] = changed(value)
        elif keyword in _BY_NAME and isinstance(value, dict):
            copy[keyword] = {name: changed(each) for name, each in value.items()}
    return copy


def rewritten(schema: Any, change: Callable[[Json], Json]) -> Any:
    """A copy, with `change` applied to each schema in it, innermost first, and then to itself."""
    if not isinstance(schema, dict):
        return schema
    return change(map_subschemas(schema, lambda each: rewritten(each, change)))


def with_all_of(schema: Json, *conditions: Any) -> Json:
    return schema | {"allOf": [*schema.get("allOf", ()), *conditions]}


def without(schema: Json, *keywords: str) -> Json:
    return {keyword: value for keyword, value in schema.items() if keyword not in keywords}


def is_resource(schema: Json) -> bool:
    """Whether the references in it start from itself. In drafts before 2019, an `$id` such as `#a` is only a label."""
    return isinstance(own := schema.get("$id"), str) and bool(own.partition("#")[0])


def item_schema(schema: Json, at: int) -> Any:
    """The schema of an array's item at that place, or None."""
    leading = schema.get("prefixItems", schema.get("items"))
    return leading[at] if isinstance(leading, list) and at < len(leading) else schema.get("items")


def json_pointer(tokens: Iterable[object]) -> str:
    return "".join("/" + str(token).replace("~", "~0").replace("/", "~1") for token in tokens)


def reference_to(*tokens: object) -> str:
    return "#" + quote(json_pointer(tokens), safe="/$")


def tokens_of(reference: str) -> list[str]:
    return [token.replace("~1", "/").replace("~0", "~") for token in unquote(reference).split("/")[1:]]


def target_in(root: Any, reference: object) -> Any:
    """`resolve` within a schema that stands alone, in which `#` is the schema itself."""
    return root if reference == "#" else resolve(root, reference)


def resolve(document: Any, reference: object) -> Any:
    """What a reference within the document points at, or None."""
    if not (isinstance(reference, str) and reference.startswith("#/")):
        return None
    for token in tokens_of(reference):
        if isinstance(document, list):
            document = {str(at): each for at, each in enumerate(document)}
        document = document.get(token) if isinstance(document, dict) else None
    return document
