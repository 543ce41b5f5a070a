"""Reads a JSON or YAML document that a command is given, as the values that JSON has."""

import re
import sys
from contextlib import suppress
from decimal import Decimal
from json import detect_encoding
from pathlib import Path
from typing import Any, ClassVar

import yaml

from hookline import codec
from hookline.errors import Invalid, Malformed, TooLarge

_MOST_BYTES = 64 * 1024 * 1024  # indentation makes a file much larger than the request that is made of it
_MOST_VALUES = 4_000_000  # once aliases are expanded; a few lines of them can stand for billions
_MOST_LEVELS = 200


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
    with suppress(Malformed):
        return codec.decode(text.encode(), Any)
    return _read_yaml(text)


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Reads plain scalars by YAML 1.2, as OpenAPI asks. By PyYAML's 1.1, `NO` is false and `12:30` is 750."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[str, Any]:
        """Every key is a string, as `200` is under `responses`."""
        self.flatten_mapping(node)
        return {self.construct_scalar(key): self.construct_object(value, deep) for key, value in node.value}


for _tag, _pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "[-+]?[0-9]{1,4000}",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]{1,9})?",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(rf"({_pattern})\Z"), None)
_Loader.add_constructor("tag:yaml.org,2002:int", lambda _, node: int(node.value))
_Loader.add_constructor("tag:yaml.org,2002:float", lambda _, node: Decimal(node.value))


def _read_yaml(text: str) -> Any:
    try:
        document = yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError, ArithmeticError) as error:
        raise Malformed(f"this is neither JSON nor YAML: {' '.join(str(error).split())}") from None
    _check_expanded_size(document)
    return document


def _check_expanded_size(document: Any) -> None:
    level, count = [document], 0
    for _ in range(_MOST_LEVELS):
        containers = [
            each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)
        ]
        if not containers:
            return
        if (count := count + sum(map(len, containers))) > _MOST_VALUES:
            raise TooLarge("its aliases expand to too many values; use $ref in their place")
        level = [member for each in containers for member in each]
    raise Invalid("it is nested too deeply, or an alias contains itself; use $ref in its place")
