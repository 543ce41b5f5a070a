r"""JSON that may hold an event's data.

RFC 8259 lets a string hold half a surrogate pair, as in "\ud83d", and JavaScript writes one when it cuts an emoji in
two. msgspec refuses it even in a value that it only passes over. There it does not check UTF-8, though, so the escape's
backslash is hidden from it behind a byte that UTF-8 never has.
"""

import codecs
import json
import re
from typing import TypeVar

import msgspec

T = TypeVar("T")

_NOT_FINITE = re.compile(rb"(?<![\w\"])(NaN|-?Infinity)")  # as Python's `json` module writes them
_HIDDEN = b"\xff"
_HIGH, _LOW = rb"\\ud[89ab][0-9a-f]{2}", rb"\\ud[c-f][0-9a-f]{2}"
_HALF_A_PAIR = re.compile(rb"%s(?!%s)|(?<!%s)%s" % (_HIGH, _LOW, _HIGH, _LOW), re.IGNORECASE)


def read_json(text: bytes, shape: type[T]) -> T:
    """As `msgspec.json.decode`, but a `Raw` may hold half a surrogate pair."""
    try:
        return msgspec.json.decode(text, type=shape)
    except msgspec.DecodeError:
        if (buffer := _hide_halves(text)) == text:
            raise
    text.decode()
    msgspec.json.decode(buffer, type=msgspec.Raw)
    try:
        value = msgspec.json.decode(buffer, type=shape)
    except msgspec.ValidationError:
        raise
    except (msgspec.DecodeError, UnicodeDecodeError):  # the text is JSON in UTF-8, so this is a hidden backslash
        raise msgspec.ValidationError(
            r"Only an event's data may hold half a surrogate pair, such as \ud83d; cut text between whole characters"
        ) from None
    buffer[:] = text  # each `Raw` is a view of the buffer
    return value


def why_not_json(text: bytes, error: msgspec.DecodeError) -> str:
    """The cause of a syntax error. It names NaN and UTF-16, which msgspec reports as an invalid character."""
    if text.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "it is UTF-16; encode it as UTF-8"
    cause = str(error).removeprefix("JSON is malformed: ")
    at = re.search(r"\(byte (\d+)\)", cause)
    # The offset of a bad number is just past its sign.
    if at and (number := _NOT_FINITE.search(text, max(int(at[1]) - 2, 0), int(at[1]) + len("-Infinity"))):
        return f"JSON has no {number[0].decode()}; write null or a string instead"
    return cause


def format_json(text: bytes, indent: int = 2) -> str:
    """As `msgspec.json.format`: only the space between values changes."""
    return msgspec.json.format(_hide_halves(text), indent=indent).replace(_HIDDEN, b"\\").decode()


def _hide_halves(text: bytes) -> bytearray:
    buffer = bytearray(text)
    for half in _HALF_A_PAIR.finditer(text.replace(b"\\\\", b"__")):
        buffer[half.start()] = ord(_HIDDEN)
    return buffer


def spellings(text: str) -> set[str]:
    """The text as it was typed, and as common encoders write it inside a JSON string."""
    escaped = {json.dumps(text, ensure_ascii=ascii_only)[1:-1] for ascii_only in (True, False)}
    return {text, *escaped, *(each.replace("/", "\\/") for each in escaped)}
