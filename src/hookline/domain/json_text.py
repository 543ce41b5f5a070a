r"""JSON that may hold an event's data.

RFC 8259 lets a string hold half a surrogate pair, as in "\ud83d", and JavaScript writes one when it cuts an emoji in
two. msgspec refuses it even in a value that it only passes over. There it does not check UTF-8, though, so the escape's
backslash is hidden from it behind a byte that UTF-8 never has.
"""

import codecs
import json
import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Context, Decimal, InvalidOperation
from functools import cache
from typing import Any, TypeVar, cast

import msgspec

from hookline.errors import Invalid

T = TypeVar("T")

LARGEST_EXPONENT = 10**15  # a number beyond it is read with a smaller exponent that is still beyond it

NOT_JSON = (msgspec.DecodeError, UnicodeError, RecursionError)  # what msgspec raises for bytes that may be anything
_NOT_FINITE = re.compile(rb"(?<![\w\"])(NaN|-?Infinity)")  # as Python's `json` module writes them
_BYTE = re.compile(r" \(byte (\d+)\)")
_HIDDEN = b"\xff"
_HIGH, _LOW = rb"\\ud[89ab][0-9a-f]{2}", rb"\\ud[c-f][0-9a-f]{2}"
_HALF_A_PAIR = re.compile(rb"%s(?!%s)|(?<!%s)%s" % (_HIGH, _LOW, _HIGH, _LOW), re.IGNORECASE)


def decode_exactly(text: str | bytes | bytearray, shape: type[T]) -> T:
    """As `msgspec.json.decode`, but an untyped number that a float would round becomes a `Decimal`."""
    return cast(T, _decoder(cast(Any, shape)).decode(text))


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape, float_hook=_float_or_decimal)


def _float_or_decimal(text: str) -> float | Decimal:
    rounded = float(text)
    return rounded if repr(rounded) == text or Decimal(repr(rounded)) == _decimal(text) else _decimal(text)


def _decimal(text: str) -> Decimal:
    try:
        return Decimal(text, _STRICT)
    except InvalidOperation:  # no `Decimal` has such an exponent
        digits, _, exponent = text.lower().partition("e")
        return Decimal(f"{digits}e{'-' if exponent.startswith('-') else ''}{2 * LARGEST_EXPONENT}")


_STRICT = Context(traps=[InvalidOperation])  # the thread's own context belongs to the host application
_EXACT = json.JSONDecoder(parse_int=Decimal, parse_float=_decimal)
encode_exactly = msgspec.json.Encoder(decimal_format="number").encode


def parse_exactly(text: str) -> Any:
    """Reads any JSON that an event may hold, with every number as a `Decimal`."""
    return _EXACT.decode(text)


def write_exactly(value: object, field: str) -> str:
    """Compact JSON for a caller's value."""
    try:
        return encode_exactly(value).decode()
    except (TypeError, ValueError, RecursionError) as error:
        raise Invalid(f"it cannot be written as JSON: {error}", field=field) from None


def read_json(text: bytes, shape: type[T]) -> T:
    """As `msgspec.json.decode`, but a `Raw` may hold half a surrogate pair."""
    try:
        return decode_exactly(text, shape)
    except msgspec.DecodeError:
        if (buffer := _hide_halves(text)) == text:
            raise
    text.decode()
    msgspec.json.decode(buffer, type=msgspec.Raw)
    try:
        value = decode_exactly(buffer, shape)
    except msgspec.ValidationError:
        raise
    except (msgspec.DecodeError, UnicodeDecodeError):  # the text is JSON in UTF-8, so this is a hidden backslash
        raise msgspec.ValidationError(
            r"Only an event's data may hold half a surrogate pair, such as \ud83d; cut text between whole characters"
        ) from None
    buffer[:] = text  # each `Raw` is a view of the buffer
    return value


def json_object(body: bytes) -> dict[str, Any] | None:
    """Another server's answer, if it is a JSON object. Numbers are floats, since Python refuses a very long integer."""
    with suppress(ValueError, RecursionError):
        if isinstance(parsed := json.loads(body, parse_int=float), dict):
            return parsed
    return None


def why_not_json(text: bytes, error: msgspec.DecodeError) -> str:
    """The cause of a syntax error, with its line and column."""
    cause, at = syntax_fault(text, error)
    return cause if at < 0 else f"{cause} ({place_in(text, at)})"


def syntax_fault(text: bytes, error: msgspec.DecodeError) -> tuple[str, int]:
    """The cause, and its byte or -1. It names NaN and UTF-16, which msgspec reports as an invalid character."""
    if text.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "it is UTF-16; encode it as UTF-8", -1
    cause = str(error).removeprefix("JSON is malformed: ")
    if found := _BYTE.search(cause):
        cause, at = cause[: found.start()], int(found[1])
    else:
        cause, at = ("it ends too early", len(text.rstrip())) if "truncated" in cause else (cause, -1)
    # The offset of a bad number is just past its sign.
    if found and (number := _NOT_FINITE.search(text, max(at - 2, 0), at + len("-Infinity"))):
        return f"JSON has no {number[0].decode()}; write null or a string instead", number.start()
    if cause == "trailing characters":  # whose offset is just past the first of them
        at -= 1
    return cause, at


def place_in(text: bytes, at: int) -> str:
    """The line and the column of a byte, as an editor counts them."""
    lines = (text[:at] + b".").splitlines()
    return f"line {len(lines)}, column {len(lines[-1].decode(errors='replace'))}"


def format_json(text: bytes, indent: int = 2) -> str:
    """As `msgspec.json.format`: only the space between values changes."""
    return msgspec.json.format(_hide_halves(text), indent=indent).replace(_HIDDEN, b"\\").decode()


def replace_halves(text: str) -> str:
    """Writes U+FFFD for each half of a surrogate pair, for a reader that takes only valid Unicode."""
    return re.sub(_HIDDEN + rb"u....", rb"\\ufffd", _hide_halves(text.encode())).decode()


def _hide_halves(text: bytes) -> bytearray:
    buffer = bytearray(text)
    for half in _HALF_A_PAIR.finditer(text.replace(b"\\\\", b"__")):
        buffer[half.start()] = ord(_HIDDEN)
    return buffer


def spellings(text: str) -> set[str]:
    """The text as it was typed, and as common encoders write it inside a JSON string."""
    escaped = {json.dumps(text, ensure_ascii=ascii_only)[1:-1] for ascii_only in (True, False)}
    return {text, *escaped, *(each.replace("/", "\\/") for each in escaped)}


def text_finder(text: str, *, any_case: bool) -> Callable[[str], bool]:
    """Whether some JSON holds the text, in any of its `spellings`."""
    fold: Callable[[str], str] = str.casefold if any_case else str
    # Folding leaves a letter that was escaped as it is, so the usual cases are spelled out first.
    cases = (text, text.lower(), text.upper(), text.title()) if any_case else (text,)
    forms = {fold(form) for each in cases for form in spellings(each)}
    return lambda data: any(map(fold(data).__contains__, forms))
