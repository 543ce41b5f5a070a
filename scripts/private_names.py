"""Fails if a test patches a private name. Ruff's rule SLF001 sees `thing._name`, but not a name in a string."""

import ast
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PATCHERS = {"setattr", "getattr", "delattr", "patch", "object"}


def patched_names(call: ast.Call) -> list[str]:
    if ast.unparse(call.func).rpartition(".")[2] not in PATCHERS:
        return []
    texts = [each.value for each in call.args[:2] if isinstance(each, ast.Constant) and isinstance(each.value, str)]
    return [name for text in texts for name in text.split(".") if name.startswith("_") and not name.endswith("__")]


def main() -> str | None:
    faults = []
    for path in sorted((ROOT / "tests").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call):
                where = f"{path.relative_to(ROOT)}:{node.lineno}"
                faults += [f"{where}: {name} is private; test behaviour" for name in patched_names(node)]
    return "\n".join(faults) or None


if __name__ == "__main__":
    sys.exit(main())
