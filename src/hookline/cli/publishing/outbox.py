"""`hookline outbox`: the table that an application writes its events to."""

from typing import Annotated, Literal

import typer

from hookline.cli.output import note, say

app = typer.Typer(help="Set up the outbox table in an application's database.", no_args_is_help=True)


@app.command()
def install(
    url: Annotated[
        str, typer.Argument(metavar="URL", help="The application's database: sqlite:///… or postgresql://…")
    ],
) -> None:
    """Create the table hookline_outbox, unless it is there."""
    from hookline import outbox

    say("Created the table hookline_outbox." if outbox.install(url) else "The table hookline_outbox is there already.")
    note("Workers relay it when HOOKLINE_OUTBOX_URL names this database.")


@app.command()
def sql(
    dialect: Annotated[
        Literal["postgresql", "postgres", "sqlite"] | None,
        typer.Option(case_sensitive=False, help="The kind of database.", show_default="the outbox's, else postgresql"),
    ] = None,
) -> None:
    """Print the table's DDL, for a migration of your own."""
    from hookline import outbox
    from hookline.settings import load_settings

    kind = dialect or load_settings().outbox_url or "postgresql"
    print(outbox.sql("sqlite" if kind.lower().startswith("sqlite") else "postgresql"))
