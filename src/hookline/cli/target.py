"""Where a command acts: on a server, or straight on the database."""

import os
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

from hookline.cli.output import note, reading
from hookline.errors import Forbidden, NotFound

if TYPE_CHECKING:
    from hookline.core import Core
    from hookline.library.methods import Methods
    from hookline.settings import Settings

_PANEL = "Where"


@dataclass
class Installation:
    """For the commands that need the database itself."""

    database_url: Annotated[
        str | None,
        Option(help="sqlite:///… or postgresql://… Or HOOKLINE_DATABASE_URL.", rich_help_panel=_PANEL),
    ] = None
    config: Annotated[Path | None, Option(help="The settings file. Or HOOKLINE_CONFIG.", rich_help_panel=_PANEL)] = None

    def settings(self) -> "Settings":
        from hookline.settings import load_settings

        return load_settings(database_url=self.database_url, config=self.config)

    def core(self, *, may_create: bool = False) -> "Core":
        """Opens the database. A missing one is an error, unless `may_create`: then it is made, with a note."""
        from hookline.core import Core
        from hookline.store.engine.database import Database
        from hookline.store.engine.inspection import location, require_schema, schema_of

        settings = self.settings()
        with closing(Database(settings.database_url)) as database:
            if not may_create:
                require_schema(database)
            elif schema_of(database) is None:
                note(f"Setting up a new database: {location(database)}")
        return Core(settings)


@dataclass
class Server(Installation):
    url: Annotated[
        str | None,
        Option(help="A server to ask, in place of the database. Or HOOKLINE_URL.", rich_help_panel=_PANEL),
    ] = None
    token: Annotated[str | None, Option(help="For that server. Or HOOKLINE_TOKEN.", rich_help_panel=_PANEL)] = None

    def settings_in_force(self) -> "Settings":
        """With the stored ones, if the command acts on a database that exists. A server applies its own."""
        from hookline.store.engine.database import Database
        from hookline.store.engine.inspection import schema_of

        own = self.settings()
        if self._server_url() is not None:
            return own
        with closing(Database(own.database_url)) as database:
            if schema_of(database) is None:
                return own
        with closing(self.core()) as core:
            return core.settings

    def _server_url(self) -> str | None:
        return variable("URL") if self.url is None and not self.database_url else self.url

    def open(self, *, may_create: bool = False) -> "Methods":
        if self.url is not None and self.database_url:
            raise BadParameter("give --url or --database-url, not both")
        if (url := self._server_url()) is None:
            if self.token is not None:  # it would be ignored, and the command would run with every right
                raise BadParameter("it is for a server; add --url, or set HOOKLINE_URL", param_hint="--token")
            from hookline.library.local import on_core

            return on_core(self.core(may_create=may_create), actor="cli")
        if not (token := self.token or variable("TOKEN")):
            raise BadParameter("a server needs one; give it here or in HOOKLINE_TOKEN", param_hint="--token")
        from hookline.library.remote import Client

        with reading():
            return Client(url, token, retries=3, ca_file=variable("CA_FILE"))


@dataclass
class Target(Server):
    workspace: Annotated[
        str | None,
        Option(
            "--workspace",
            "-w",
            envvar="HOOKLINE_WORKSPACE",
            show_envvar=False,
            help="Or HOOKLINE_WORKSPACE. If none is named: the token's own, or default.",
            rich_help_panel=_PANEL,
        ),
    ] = None

    def __post_init__(self) -> None:
        self.workspace = self.workspace and self.workspace.strip()

    def within(self, what: str) -> str:
        """Names the workspace in "Found no …", because an empty list most often means the wrong one."""
        if self.workspace:
            return f"{what} in workspace {self.workspace}"
        return f"{what}; --workspace names another workspace"


def require_workspace(hooks: "Methods", workspace: str) -> None:
    """For commands whose call would create the workspace that it names, so that a mistyped id is an error.

    Only an admin may look a workspace up. A workspace's own token needs no check: the server refuses it any other id.
    """
    with suppress(Forbidden):
        if hooks.get_workspace(workspace).created_at is None:
            raise NotFound(
                f"there is no workspace {workspace}; `hookline workspaces list` has their ids, and `workspaces set` "
                "creates one"
            )


def variable(name: str) -> str | None:
    return os.environ.get(f"HOOKLINE_{name}", "").strip() or None
