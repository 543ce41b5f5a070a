"""Writes the table of served routes into docs/svix.md. `make generate` runs it."""

import re
from pathlib import Path

from hookline.api.svix.routes import HEALTH, PREFIX, ROUTES

TARGET = Path(__file__).parents[1] / "docs/svix.md"

_HEAD = "| Method | Path under `/api/v1` | Scope |\n| --- | --- | --- |\n"


def page() -> str:
    """The page, with its table brought up to date."""
    rows = [(route.method, route.path, f"`{route.scope}`" if route.scope else "any token") for route in ROUTES]
    rows.append(("GET", HEALTH, "no token"))
    table = _HEAD + "".join(f"| {method} | `{path.removeprefix(PREFIX)}` | {scope} |\n" for method, path, scope in rows)
    updated, count = re.subn(re.escape(_HEAD) + r"(\|.*\n)*", table, TARGET.read_text(encoding="utf-8"))
    assert count == 1, "the page must have the table's head once"
    return updated


if __name__ == "__main__":
    TARGET.write_text(page(), encoding="utf-8")
