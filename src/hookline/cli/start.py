"""How a command starts, and how an error ends it."""

import atexit
import gc
import io
import sys

from hookline.domain.text import printable
from hookline.errors import HooklineError, Unavailable

# The option for each of the API's keys, for error messages. Those of a webhook's fields are in `webhook_fields`.
_OPTIONS = {
    "Hookline-Workspace": "--workspace",
    "allowNetworks": "--allow-network",
    "eventType": "--event-type",
    "expiresAt": "--expires",
    "publishRatePerSecond": "--publish-rate",
    "scopes": "--scope",
}


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows, a file or pipe has a code page that lacks most letters
        sys.stdout.reconfigure(errors="backslashreplace")
    # Most of a command's objects come from its imports, and last. Searching them for garbage took a fifth of its time.
    gc.set_threshold(250_000)
    atexit.register(gc.freeze)
    try:
        _run(sys.argv[1:])
    except HooklineError as error:
        sys.exit("hookline: " + "\n".join(map(printable, _explained(error).splitlines())))


def _run(words: list[str]) -> None:
    from hookline.cli.commands import COMMANDS, build

    if words and words[0] in (*COMMANDS, "--version"):
        build(words)()
    else:
        from hookline.cli.app import app

        app()


def _explained(error: HooklineError) -> str:
    from hookline.cli.webhooks.webhook_fields import OPTION_BY_KEY

    if isinstance(error, Unavailable) and error.cause != error.detail:
        return f"{error.detail}\ncause: {error.cause}"
    if error.code == "confirmation_required":
        return f"{error.message.partition(';')[0]}; add --confirm to send it anyway"
    if option := (_OPTIONS | OPTION_BY_KEY).get((error.field or "").partition("[")[0]):
        return f"{option}: {error.message}"
    return error.detail
