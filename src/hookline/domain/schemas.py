"""Checking an event's data against a JSON Schema 2020-12. Nothing that a schema refers to is ever fetched."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from hookline.domain.json_text import parse_exactly, read_json, replace_halves
from hookline.domain.text import printable
from hookline.errors import Invalid

MOST_SCHEMA_BYTES = 1024 * 1024

_LONGEST_MESSAGE = 300


class Violation(NamedTuple):
    pointer: str  # into the data, as in RFC 6901
    message: str  # it names keys, but quotes no value of the data


class Validator:
    def __init__(self, schema: str) -> None:
        """Raises `Invalid` for JSON that is no schema."""
        import jsonschema_rs  # here, so that a process that validates nothing never loads it

        try:
            parsed: Any = read_json(schema.encode(), object)
            self._validator = jsonschema_rs.Draft202012Validator(parsed, offline=True, mask="the value")
        except (ValueError, jsonschema_rs.ReferencingError) as error:
            pointer, message = _violation(error)
            if "retriev" in message:
                message = f"{message.partition(' is not present')[0]} is never fetched; copy it into $defs"
            raise Invalid(f"at {pointer}, {message}" if pointer else message, field="schema") from None

    def violation(self, data: str) -> Violation | None:
        """The first one that is found."""
        try:
            value = read_json(data.encode(), Any)
        except msgspec.DecodeError:  # half a surrogate pair, or an integer of thousands of digits
            value = parse_exactly(replace_halves(data))
        try:
            self._validator.validate(value)
        except ValueError as error:
            return _violation(error)
        return None


def check_schema(schema: str | None) -> None:
    """Raises `Invalid` for JSON that is no schema."""
    if schema:
        Validator(schema)


def json_pointer(tokens: Iterable[object]) -> str:
    return "".join("/" + str(token).replace("~", "~0").replace("/", "~1") for token in tokens)


def _violation(error: Exception) -> Violation:
    """A plain `ValueError` means that the value at fault is nested too deeply to be described."""
    pointer = json_pointer(getattr(error, "instance_path", ()))
    message = getattr(error, "message", str(error))
    return Violation(printable(pointer[:_LONGEST_MESSAGE]), printable(message[:_LONGEST_MESSAGE]))
