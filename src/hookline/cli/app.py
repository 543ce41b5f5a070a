"""The list of commands, and how an error ends one."""

import sys

import typer

from hookline.cli import certify, listen, policy, run
from hookline.domain.text import printable
from hookline.errors import HooklineError

app = typer.Typer(
    help="Sends your webhooks and never loses track of one.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,  # they print local variables, and those hold secrets
)
app.command()(run.serve)
app.command()(run.worker)
app.command()(listen.listen)
app.command()(certify.certify)
app.add_typer(policy.app, name="policy")


def main() -> None:
    try:
        app()
    except HooklineError as error:
        sys.exit("hookline: " + "\n".join(map(printable, error.detail.splitlines())))
