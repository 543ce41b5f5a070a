"""Keeps a declared type's data to the fields that its schema lists.

msgspec writes all that a value has. So a subclass's further fields, or a `TypedDict`'s further keys, would reach
customers although the catalogue does not show them. The schemas here are those that msgspec makes.
"""

from typing import Any

from hookline.domain.catalog.schema_parts import Json, item_schema, resolve, rewritten


def closed(schema: Json) -> Any:
    """A schema that also refuses the fields which this one does not list."""
    return rewritten(schema, lambda each: {"additionalProperties": False} | each if "properties" in each else each)


def without_undeclared(data: Any, root: Json) -> Any:
    def kept(value: Any, schemas: list[Any]) -> Any:
        choices = [choice for each in schemas for choice in _choices(each, root)]
        if any(not each.keys() & {"type", "enum"} for each in choices):  # it is declared as `Any`
            return value
        if isinstance(value, list) and (arrays := [each for each in choices if each.get("type") == "array"]):
            return [kept(item, [item_schema(each, at) for each in arrays]) for at, item in enumerate(value)]
        if isinstance(value, dict) and (objects := [each for each in choices if each.get("type") == "object"]):
            fields = {key: [found for each in objects for found in _of_field(each, key)] for key in value}
            return {key: kept(value[key], found) for key, found in fields.items() if found}
        return value

    return kept(data, [root])


def _choices(schema: Any, root: Json) -> list[Json]:
    if not isinstance(schema, dict):
        return [{}]
    if "$ref" in schema:
        return _choices(resolve(root, schema["$ref"]), root)
    return [choice for each in schema.get("anyOf", ()) for choice in _choices(each, root)] or [schema]


def _of_field(schema: Json, name: str) -> list[Any]:
    """Empty if a record has no such field. A dict has any."""
    if "properties" not in schema:
        return [schema.get("additionalProperties")]
    return [schema["properties"][name]] if name in schema["properties"] else []
