"""An entry of the catalogue of event types, in the form in which it is stored and compared."""

import difflib
from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from hookline.domain.catalog.schema_parts import without
from hookline.domain.catalog.schemas import MOST_SCHEMA_BYTES, check_schema
from hookline.domain.events.versions import check_labels, label_order
from hookline.domain.json_text import write_exactly
from hookline.domain.request.payload import check_data
from hookline.domain.text import check_event_type, check_text
from hookline.errors import HooklineError, Invalid, TooLarge

MOST_TYPES = 5000
MOST_EXAMPLE_BYTES = 1024 * 1024

_MOST_EXAMPLE_LEVELS = 100  # the lowest value that the setting max_json_depth may have


class Entry(Struct, kw_only=True, frozen=True):
    """Its fields are named as the columns are. `schema` and `example` are JSON."""

    name: str
    description: str | None
    group_name: str | None
    deprecated: bool
    schema: str | None
    example: str | None


class Shape(Struct, kw_only=True, forbid_unknown_fields=True):
    """An event type's `data` in one API version."""

    schema: dict[str, Any] | bool | None = None
    example: Any = None


def make_entry(
    name: str, *, description: str | None, group: str | None, deprecated: bool, schema: Any, example: Any
) -> Entry:
    """Checks all but the meaning of the schema, which `check_schema` checks."""
    if name.endswith("/"):  # the API ignores a slash at the end of a path, so it could not name this entry
        raise Invalid("remove the slash at its end", field="name")
    return Entry(
        name=check_event_type(name, "name"),
        description=check_text((description or "").strip(), "description", 20_000, multiline=True) or None,
        group_name=check_text((group or "").strip(), "group", 128) or None,
        deprecated=deprecated,
        schema=None if schema is None else _schema_text(name, schema),
        example=None if example is None else _example_text(example),
    )


def check_versions(name: str, versions: Mapping[str, Shape]) -> None:
    """Together, the older shapes may be as large as one schema and one example."""
    check_labels(versions)
    if (size := len(write_exactly(versions, "versions").encode())) > (most := MOST_SCHEMA_BYTES + MOST_EXAMPLE_BYTES):
        raise TooLarge(f"they are {size:,} bytes, and the limit is {most:,}; drop the oldest", field="versions")
    for label, shape in versions.items():
        try:
            check_schema(None if shape.schema is None else _schema_text(name, shape.schema))
            _example_text(shape.example)
        except HooklineError as error:
            raise error.within(f"versions[{label}]") from None


def oldest_first(versions: Mapping[str, Shape]) -> dict[str, Shape]:
    return {label: versions[label] for label in sorted(versions, key=label_order)}


def with_shape(entry: Entry, shape: Shape) -> Entry:
    """The entry as a webhook on that shape's version sees it."""
    schema = None if shape.schema is None else _schema_text(entry.name, shape.schema)
    return replace(entry, schema=schema, example=None if shape.example is None else _example_text(shape.example))


def export_id(name: str) -> str:
    """The `$id` that an export gives a schema, where its references would otherwise point into the document."""
    return f"urn:hookline:event-type:{name}"


def nearest(name: str, known: Collection[str]) -> str:
    """The known name that is most like `name`. `known` must not be empty."""
    return (difflib.get_close_matches(name, known, 1) or difflib.get_close_matches(name, known, 1, cutoff=0))[0]


def _schema_text(name: str, schema: Any) -> str:
    if not isinstance(schema, dict | bool):
        raise Invalid("give a JSON Schema, which is an object", field="schema")
    if isinstance(schema, dict) and schema.get("$id") == export_id(name):
        schema = without(schema, "$id")
    text = write_exactly(schema, "schema")
    if (size := len(text.encode())) > MOST_SCHEMA_BYTES:
        raise TooLarge(f"it is {size:,} bytes, and the limit is {MOST_SCHEMA_BYTES:,}; shorten it", field="schema")
    return text


def _example_text(example: Any) -> str:
    return check_data(write_exactly(example, "example").encode(), MOST_EXAMPLE_BYTES, _MOST_EXAMPLE_LEVELS, "example")
