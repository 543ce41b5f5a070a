"""Reads a JSON or YAML document that a command is given, as the values that JSON has."""

import sys
from json import detect_encoding
from pathlib import Path
from typing import Any

from hookline import codec
from hookline.errors import Invalid, Malformed, TooLarge

_MOST_BYTES = 64 * 1024 * 1024  # indentation makes a file much larger than the request that is made of it


def read_option(typed: str) -> Any:
    """JSON, or `@FILE`. Blank text is null."""
    if typed.startswith("@"):
        return read_file(typed[1:])
    return codec.decode(typed.strip().encode(errors="surrogateescape") or b"null", Any)


def read_file(name: str) -> Any:
    """`-` is stdin. A file whose name ends in .json is never taken for YAML, so that its errors are JSON's."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise Invalid(f"{name} cannot be read: {error.strerror}") from None
    if len(content) > _MOST_BYTES:
        raise TooLarge(f"{name} is larger than {_MOST_BYTES:,} bytes; split it")
    try:
        text = content.decode(detect_encoding(content))
    except UnicodeDecodeError:
        raise Malformed(f"{name} is not UTF-8; save it as UTF-8") from None
    if name.lower().endswith(".json"):
        return codec.decode(text.encode(), Any)
    return codec.decode_document(text)
