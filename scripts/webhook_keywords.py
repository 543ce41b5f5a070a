"""Writes the types of the library's webhook keywords from the fields' declarations. `make generate` runs it.

The library takes every declared field as a keyword without this. Type checkers and editors cannot follow that, so they
get a `TypedDict` as source code.
"""

import subprocess
import sys
from pathlib import Path
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from msgspec import NODEFAULT, Struct

from hookline.domain.delivery.policy import Policy, PolicySpec
from hookline.models.codec import alternatives
from hookline.models.webhooks.config import WebhookConfig
from hookline.models.webhooks.fields import fields_of

TARGET = Path(__file__).parents[1] / "src/hookline/library/webhook_keywords.py"
_HEAD = '''"""Written by `make generate` from the declarations in `models/webhooks/config.py`. Do not edit it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, TypedDict
'''
_SWITCHES = ["    disabled: bool", "    held: bool"]


def source() -> str:
    imports: set[str] = set()
    members = [
        f"    {field.name}: {_annotation(field.input_type, imports)}"
        for field in fields_of(WebhookConfig)
        if field.default is not NODEFAULT
    ]
    lines = [_HEAD, *imports, "class WebhookOptions(TypedDict, total=False):", *members, *_SWITCHES]
    return _ruff("format", text=_ruff("check", "--fix-only", text="\n".join(lines) + "\n"))


def _annotation(shape: Any, imports: set[str]) -> str:
    """The type as a caller may pass it: any sequence for a list, and any mapping for a dict or a struct."""
    written = []
    for kind in alternatives(shape):
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Literal:
            written.append(f"Literal{list(arguments)}")
        elif origin in (list, dict):
            inner = ", ".join(_annotation(each, imports) for each in arguments)
            written.append(f"{'Sequence' if origin is list else 'Mapping'}[{inner}]")
        elif kind is not Any and issubclass(kind, Struct):
            accepted = [Policy, PolicySpec] if kind is PolicySpec else [kind]
            imports.update(f"from {each.__module__} import {each.__name__}" for each in accepted)
            written += ["Mapping[str, Any]", *(each.__name__ for each in accepted)]
        else:
            written.append("None" if kind is NoneType else kind.__name__)
    return " | ".join(dict.fromkeys(written))


def _ruff(*arguments: str, text: str) -> str:
    command = [sys.executable, "-m", "ruff", *arguments, "--quiet", "--stdin-filename", str(TARGET)]
    return subprocess.run(command, input=text, capture_output=True, check=True, encoding="utf-8").stdout


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8")
