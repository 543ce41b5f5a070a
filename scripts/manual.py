"""Writes the manual's lists of routes, error codes, commands and settings from the code. `make generate` runs it.

A page marks each such part with `<!-- generated: NAME -->` and `<!-- end -->`, where NAME is a key of `PARTS`. To
change an entry, change the docstring of its operation, command or setting.
"""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from hookline.api.reference.glossary import CODES
from hookline.api.reference.openapi import document
from hookline.api.routes import ROUTES
from hookline.api.svix import routes as svix
from hookline.cli.app import app
from hookline.cli.webhooks import webhooks
from hookline.cli.webhooks.webhook_fields import OPTION_BY_KEY
from hookline.domain.time import as_typed
from hookline.settings.declared import DEFAULTS, OWN, TYPES, Duration, Settings
from hookline.version import __version__

DOCS = Path(__file__).parents[1] / "docs"

# The page explains these once, for all the commands that take them.
_COMMON_OPTIONS = {"--url", "--token", "--database-url", "--config", "--workspace", "--json", "--limit", "--all"}


def routes() -> str:
    for_staff = {(route.method, route.path) for each in ROUTES.values() for route in each if route.for_staff}
    sections = defaultdict(list)
    for path, operations in document()["paths"].items():
        for method, operation in operations.items():
            notes = [f"`{scope}`" for each in operation["security"] for scope in each["token"]]
            if (method.upper(), path) in for_staff and notes != ["`admin`"]:
                notes.append("staff")
            if not operation["security"]:
                notes.append("open")
            if (statuses := [each for each in operation["responses"] if each.startswith("2")]) != ["200"]:
                notes.append(" or ".join(statuses))
            entry = f"`{method.upper()} {path}`: {operation['summary']}"
            sections[operation["tags"][0]].append(f"{entry} ({', '.join(notes)})" if notes else entry)
    return _sections(sections)


def errors() -> str:
    return "".join(f"- {status} `{code}`: {meaning}\n" for status in CODES for code, meaning in CODES[status].items())


def svix_routes() -> str:
    methods: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for route in svix.ROUTES:
        methods[route.path][f"`{route.scope}`" if route.scope else "any token"].append(route.method)
    methods[svix.HEALTH]["no token"].append("GET")
    return "".join(
        f"- `{path.removeprefix(svix.PREFIX)}`: "
        + "; ".join(f"{', '.join(names)} ({scope})" for scope, names in by_scope.items())
        + "\n"
        for path, by_scope in methods.items()
    )


def commands() -> str:
    root: Any = get_command(app)
    root.commands["webhooks"].commands = get_command(webhooks.app).commands  # the root has only a stand-in for them
    sections = defaultdict(list)
    for word, top in root.commands.items():
        sections[top.rich_help_panel] += [_command(name, command) for name, command in _runnable(word, top)]
    return _sections(sections)


def _runnable(name: str, command: Any) -> Iterator[tuple[str, Any]]:
    if not hasattr(command, "commands") or command.invoke_without_command:
        yield name, command
    for word, each in getattr(command, "commands", {}).items():
        yield from _runnable(f"{name} {word}", each)


def _command(name: str, command: Any) -> str:
    """Its arguments, the first sentence of its help, and its own options."""
    left_out = _COMMON_OPTIONS | (
        set(OPTION_BY_KEY.values()) if name in ("webhooks create", "webhooks update") else set()
    )
    usage, options = [name], []
    for each in command.params:
        if each.param_type_name == "argument":
            word = re.sub(r"[][]", "", each.metavar or each.name).upper()
            usage.append(word if each.required else f"[{word}]")
        elif each.opts[0] not in left_out:
            options += _spellings(each)
    summary = re.split(r"(?<=\.)\s", command.help)[0]
    return f"`{' '.join(usage)}`: {summary}" + (f" `{' '.join(options)}`" if options else "")


def _spellings(option: Any) -> list[str]:
    """Of a switch with two spellings, such as `--worker` and `--no-worker`, those that differ from its default."""
    if not option.secondary_opts or option.default is False:
        return [option.opts[0]]
    return option.secondary_opts if option.default else [option.opts[0], *option.secondary_opts]


def settings() -> str:
    """Python keeps neither comments nor attributes' docstrings, so both are read from the source."""
    sections, described = defaultdict(list), []
    pattern = r'^    # ([^\n]+)|^    (\w+): [^\n]+\n    """(.+?)"""'
    for heading, name, description in re.findall(pattern, inspect.getsource(Settings), re.MULTILINE | re.DOTALL):
        if heading:
            entries = sections[heading]
        else:
            entries.append(f"`{name}`{_default(name)}: {' '.join(description.split())}")
            described.append(name)
    assert described == list(TYPES), f"give these settings a docstring: {set(TYPES) - set(described)}"
    return _sections(sections)


def _default(name: str) -> str:
    value = getattr(DEFAULTS, name)
    if value in (None, ()):
        return ""
    if TYPES[name] == Duration:
        value = as_typed(value)
    elif isinstance(value, tuple):
        value = ",".join(value)
    elif isinstance(value, bool):
        value = str(value).lower()
    return f" (`{str(value).replace(__version__, '<version>')}`)"


def own_settings() -> str:
    return ", ".join(f"`{name}`" for name in TYPES if name in OWN) + "\n"


def _sections(sections: dict[str, list[str]]) -> str:
    return "\n".join(
        f"### {heading}\n\n" + "".join(f"- {entry}\n" for entry in entries) for heading, entries in sections.items()
    )


PARTS: dict[str, Callable[[], str]] = {
    part.__name__: part for part in (routes, errors, svix_routes, commands, settings, own_settings)
}


def pages() -> dict[Path, str]:
    """Each page that has a generated part, as it should be."""
    marked = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
    written = {page: page.read_text(encoding="utf-8") for page in DOCS.glob("*.md")}
    found = [match[2] for text in written.values() for match in marked.finditer(text)]
    assert sorted(found) == sorted(PARTS), f"the manual must mark each part once, and marks {found}"
    return {
        page: marked.sub(lambda match: f"{match[1]}\n{PARTS[match[2]]()}\n{match[3]}", text)
        for page, text in written.items()
        if marked.search(text)
    }


if __name__ == "__main__":
    for page, text in pages().items():
        page.write_text(text, encoding="utf-8")
