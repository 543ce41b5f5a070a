"""An application's Python values, as the bytes of an event's `data`."""

import json
import math
from collections.abc import Mapping
from datetime import date, datetime
from decimal import Decimal
from functools import partial
from typing import Any

import msgspec

from hookline.domain.json_text import read_json, why_not_json
from hookline.errors import Invalid

_PLAIN: dict[type, type] = {float: float, int: int, Decimal: Decimal, Mapping: dict}
_NOT_FINITE = "JSON has no NaN or infinity; send null or a string instead"


def to_json(data: object, *, by_alias: bool = False) -> bytes:
    """Bytes are taken to be JSON already, and stay as they are. Anything else is written as compact JSON.

    A `Decimal` becomes a string, because most receivers would read a number as a float. With `by_alias`, a Pydantic
    model's fields have their aliases, and not their Python names.
    """
    try:
        if isinstance(data, bytes | bytearray | memoryview | msgspec.Raw):
            return _checked(bytes(data))
        hook = _simpler_by_alias if by_alias else _simpler
        return _write(msgspec.to_builtins(data, builtin_types=[Decimal], str_keys=True, enc_hook=hook)).encode()
    except RecursionError:
        raise Invalid("it is nested too deeply, or contains itself; flatten it", field="data") from None
    except UnicodeEncodeError:
        raise Invalid("a string holds half a surrogate pair, which UTF-8 cannot; remove it", field="data") from None
    except (TypeError, ValueError) as error:
        cause = _NOT_FINITE if "Out of range float" in str(error) else f"it cannot be written as JSON: {error}"
        raise Invalid(cause, field="data") from None


def shapes_to_json(versions: object) -> dict[str, bytes]:
    """The JSON of each of an event's older shapes, by label."""
    if not isinstance(versions, Mapping) or not all(isinstance(label, str) for label in versions):
        raise Invalid("give a dict of each older version's data, by its label", field="versions")
    shapes = {}
    for label, shape in versions.items():
        try:
            shapes[label] = to_json(shape)
        except Invalid as error:
            raise Invalid(error.message, field=f"versions[{label[:64]}]") from None
    return shapes


def _checked(raw: bytes) -> bytes:
    try:
        raw = raw.decode("utf-8-sig").encode()
        read_json(raw, msgspec.Raw)
    except UnicodeDecodeError as error:
        raise Invalid(f"byte {error.start} is not UTF-8; encode the JSON as UTF-8", field="data") from None
    except msgspec.DecodeError as error:
        raise Invalid(f"it is not JSON: {why_not_json(raw, error)}", field="data") from None
    return raw


def _simpler(value: Any, **options: bool) -> Any:
    """What msgspec does not know: Pydantic's models, and subclasses of what it does know."""
    if hasattr(type(value), "model_dump"):
        refuse_non_finite(value.model_dump())  # in JSON mode, Pydantic may turn these into null
        return value.model_dump(mode="json", **options)
    if isinstance(value, datetime):
        return datetime.combine(value.date(), value.timetz())
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, str):
        return str.__str__(value)
    for kind, plain in _PLAIN.items():
        if isinstance(value, kind):
            return plain(value)
    raise Invalid(f"a {type(value).__name__} cannot be written as JSON; convert it to a dict or string", field="data")


_simpler_by_alias = partial(_simpler, by_alias=True)


def refuse_non_finite(value: object) -> None:
    if isinstance(value, dict | list | tuple | set | frozenset):
        for each in value.values() if isinstance(value, dict) else value:
            refuse_non_finite(each)
    elif (isinstance(value, float) and not math.isfinite(value)) or (
        isinstance(value, Decimal) and not value.is_finite()
    ):
        raise Invalid(_NOT_FINITE, field="data")


def _decimal(value: Decimal) -> str:
    refuse_non_finite(value)
    return str(value)


# msgspec's own encoder would write NaN as null.
_write = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_decimal).encode
