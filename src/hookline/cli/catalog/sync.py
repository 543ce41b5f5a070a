"""`hookline event-types sync`: the catalogue from an application's declarations."""

import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Exit, Option

from hookline.cli.options import grouped
from hookline.cli.output import AsJson, note, print_json, say, styled
from hookline.cli.target import Server
from hookline.domain.text import counted

if TYPE_CHECKING:
    from hookline.library.catalog_sync import TypeDifference

_MARKS = {"add": ("+", "green"), "change": ("~", "yellow"), "remove": ("-", "red"), "undeclared": ("?", "dim")}


@grouped
def sync(
    module: Annotated[str, Argument(metavar="MODULE", help="As in shop.events or shop/events.py. It is imported.")],
    server: Server,
    check: Annotated[
        bool, Option("--check", help="Change nothing. Exit 1 if a change would break a receiver.")
    ] = False,
    prune: Annotated[bool, Option("--prune", help="Delete the types that the module does not declare.")] = False,
    as_json: AsJson = False,
) -> None:
    """Bring the catalogue in line with a module's EventType declarations, and print the difference."""
    declarations = _imported(module)
    with server.open(may_create=not check) as hooks:
        found = hooks.sync_event_types(declarations, check=check, prune=prune)
    breaking = sum(each.breaks for each in found)
    if as_json:
        print_json({"data": found, "breaks": bool(breaking)})
    else:
        for each in found:
            _show(each)
        changed = counted(count := sum(each.action != "undeclared" for each in found), "event type")
        say(f"{'Would change' if check else 'Changed'} {changed}." if count else "The catalogue is up to date.")
    if breaking:
        cure = "To keep a shape for the webhooks that rely on it, add it to the type's versions."
        note(f"The changes to {counted(breaking, 'type')} {'would' if check else 'may'} break receivers. {cure}")
    if breaking and check:
        raise Exit(1)


def _imported(name: str) -> ModuleType:
    """It is looked for in the working folder first, as `python -m` would."""
    folder, path = Path.cwd(), Path(name)
    if path.suffix == ".py" and path.is_file():
        path = path.resolve()
        folder = folder if path.is_relative_to(folder) else path.parent
        name = ".".join(path.relative_to(folder).with_suffix("").parts)
    sys.path.insert(0, str(folder))
    try:
        return import_module(name)
    except Exception as error:  # it is the application's own code, so anything may be raised
        raise BadParameter(f"importing {name} failed: {type(error).__name__}: {error}", param_hint="MODULE") from None


def _show(each: "TypeDifference") -> None:
    mark, style = _MARKS[each.action]
    say(styled(f"{mark} {each.name}", style), *["is not declared; --prune deletes it"] * (each.action == "undeclared"))
    for change in each.changes:
        say(f"    {change.path} {change.what}", *[styled("(breaks receivers)", "red")] * change.breaks)
    if label := each.kept_by:
        say(f"    Webhooks on {label} or earlier keep the old shape, and those on a later version get the new one.")
    if each.unpinned:
        unpinned = counted(each.unpinned, "webhook")
        say(f"    Before you publish it, pin the {unpinned} with no version: hookline webhooks pin {label}")
