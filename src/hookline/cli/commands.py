"""The list of commands. Each is named and not imported, so that running one loads no other."""

import copy
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_command_name

from hookline.version import __version__

_CONTEXT = {"help_option_names": ["--help", "-h"]}
# By the panel of the help: each command's function, or its group, within `hookline.cli`.
_PANELS = {
    "Run": {
        "serve": "installation.run:serve",
        "worker": "installation.run:worker",
        "demo": "tools.demo:demo",
    },
    "Send and follow": {
        "publish": "publishing.publish:publish",
        "search": "events.search:search",
        "dead-letters": "deliveries.deliveries:dead_letters",
        "missed": "deliveries.recovery:missed",
        "recover": "deliveries.recovery:recover",
        "recover-all": "deliveries.recovery:recover_all",
        "replay": "deliveries.recovery:replay",
        "retry-now": "incidents.incidents:retry_now",
        "webhooks": "webhooks.webhooks:app",
        "events": "events.events:app",
        "event-types": "catalog.event_types:app",
        "deliveries": "deliveries.deliveries:app",
        "attempts": "deliveries.attempts:app",
        "jobs": "events.jobs:app",
        "tasks": "incidents.tasks:app",
        "hold": "incidents.incidents:hold",
    },
    "Customers": {
        "portal-link": "access.tokens:portal_link",
        "usage": "workspaces.reports:usage",
        "audit-log": "workspaces.reports:audit_log",
        "workspaces": "workspaces.workspaces:app",
        "tokens": "access.tokens:app",
    },
    "Check": {
        "doctor": "installation.maintenance:doctor",
        "processes": "installation.settings:processes",
        "listen": "tools.listen:listen",
        "certify": "tools.certify:certify",
        "policy": "webhooks.policy:app",
    },
    "Maintain": {
        "migrate": "installation.maintenance:migrate",
        "backup": "installation.maintenance:backup",
        "copy": "installation.moving:copy",
        "compact": "installation.maintenance:compact",
        "rekey": "installation.maintenance:rekey",
        "settings": "installation.settings:app",
        "import": "tools.svix_import:app",
        "outbox": "publishing.outbox:app",
    },
}
COMMANDS = {name: (panel, home) for panel, homes in _PANELS.items() for name, home in homes.items()}


def build(words: Sequence[str] = ()) -> typer.Typer:
    """With only the command that the words begin with, or with all if there are no words."""
    app = typer.Typer(
        cls=_Root,
        callback=_options,
        help="Sends your webhooks and never loses track of one.",
        no_args_is_help=True,
        pretty_exceptions_enable=False,  # Typer's tracebacks print local variables, which hold secrets
        context_settings=_CONTEXT,
    )
    for name, (panel, home) in COMMANDS.items():
        if words and name != words[0]:
            continue
        if isinstance(found := resolve_name(f"hookline.cli.{home}"), typer.Typer):
            app.add_typer(_narrowed(found, words[1:]), name=name, rich_help_panel=panel)
        else:
            app.command(name, rich_help_panel=panel)(found)
    return app


def _narrowed(group: typer.Typer, words: Sequence[str]) -> typer.Typer:
    """The group with only the command that the words name, or whole if they name none.

    Typer builds every option of every command before it runs one, which takes longer than most commands do.
    """
    only = copy.copy(group)
    only.registered_commands = [
        each
        for each in group.registered_commands
        if (each.name or get_command_name(getattr(each.callback, "__name__", ""))) in words[:1]
    ]
    only.registered_groups = [copy.copy(each) for each in group.registered_groups if each.name in words[:1]]
    for each in only.registered_groups:
        each.typer_instance = each.typer_instance and _narrowed(each.typer_instance, words[1:])
    return only if only.registered_commands or only.registered_groups else group


class _Root(TyperGroup):
    def make_context(self, *arguments: Any, **keywords: Any) -> Any:
        _hide_type_of_switches(self)
        return super().make_context(*arguments, **keywords)


def _hide_type_of_switches(command: Any) -> None:
    """Recent versions of Typer print `<bool>` after a switch that has no metavar, as if it took a value."""
    for parameter in command.get_params(command.context_class(command, **_CONTEXT)):
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    for subcommand in getattr(command, "commands", {}).values():
        _hide_type_of_switches(subcommand)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"hookline {__version__}")
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    pass
