"""Reads YAML as the values that JSON has."""

import re
from decimal import Decimal
from typing import Any, ClassVar

import yaml

from hookline.errors import Invalid, Malformed, TooLarge

_MOST_VALUES = 4_000_000  # once aliases are expanded; a few lines of them can stand for billions
_MOST_LEVELS = 200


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


def read_yaml(text: str) -> Any:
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
