"""`hookline workspaces`. Its `export` and `import` are in `moving`."""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, BadParameter, Option, Typer

from hookline.cli.installation.moving import export_workspace, import_workspace
from hookline.cli.options import Listing, NewSecret, Overlap, Yes, grouped, require_consent, seconds
from hookline.cli.output import AsJson, fields, note, print_json, progress_bar, report, show_rotation
from hookline.cli.target import Server, require_workspace
from hookline.domain.text import printable, words

if TYPE_CHECKING:
    from hookline.models.tenancy import Workspace

app = Typer(help="Name, read and erase workspaces, one for each customer.", no_args_is_help=True)

WorkspaceId = Annotated[str, Argument(metavar="WORKSPACE", help="The workspace's id or alias.")]


@app.command("list")
@grouped
def list_workspaces(listing: Listing, server: Server) -> None:
    """List workspaces, newest first."""
    with server.open() as hooks:
        listing.show(
            hooks.list_workspaces(limit=listing.wanted),
            "workspaces",
            {
                "Workspace": lambda each: each.id,
                "Name": lambda each: each.name,
                "Members": lambda each: len(each.members),
                "Created": lambda each: each.created_at,
            },
        )


@app.command()
@grouped
def show(workspace: WorkspaceId, server: Server, as_json: AsJson = False) -> None:
    """Print a workspace's name, members, networks and limits."""
    with server.open() as hooks:
        _show(hooks.get_workspace(workspace), as_json)


@app.command("set")
@grouped
def set_workspace(
    workspace: WorkspaceId,
    server: Server,
    name: Annotated[str | None, Option(help="What the portal calls it.")] = None,
    alias: Annotated[
        str | None, Option(help="A second name, which works wherever the id does. Empty for none.")
    ] = None,
    metadata: Annotated[
        list[str] | None, Option(metavar="KEY=VALUE", help="A pair for your own use. Repeatable; empty for none.")
    ] = None,
    member: Annotated[
        list[str] | None, Option(metavar="EMAIL:ROLE", help="The role is owner, admin or member. Repeatable.")
    ] = None,
    allow_network: Annotated[
        list[str] | None, Option(metavar="CIDR", help="A private range that it may reach. Repeatable.")
    ] = None,
    publish_rate: Annotated[float | None, Option(help="The most events a second. 0 for no limit.")] = None,
    webhook_rate: Annotated[
        float | None, Option(help="The most requests a second, for each webhook with no limit of its own. 0 for none.")
    ] = None,
    max_concurrency: Annotated[
        int | None, Option(help="The most requests in flight, over all its webhooks. 0 for no limit.")
    ] = None,
    retention: Annotated[
        str | None, Option(help="How long its events and log are kept, as in 90d. `default` for the server's.")
    ] = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Create a workspace, or change what is named. A list is replaced whole. It asks before it deletes anything."""
    changes: dict[str, Any] = {
        key: text or None for key, text in {"name": name, "alias": alias}.items() if text is not None
    }
    if metadata is not None:
        changes["metadata"] = dict(map(_pair, filter(None, metadata)))
    if member is not None:
        changes["members"] = list(map(_member, words(*member)))
    if allow_network is not None:
        changes["allow_networks"] = words(*allow_network)
    if retention is not None:
        changes["retention"] = None if retention in ("", "default") else retention
    limits = {
        "publish_rate_per_second": publish_rate,
        "webhook_rate_per_second": webhook_rate,
        "max_concurrency": max_concurrency,
    }
    changes |= {key: value or None for key, value in limits.items() if value is not None}
    with server.open(may_create=True) as hooks:
        if "retention" in changes and (preview := hooks.preview_retention(workspace, changes["retention"])).shorter:
            note(f"This retention is shorter, and deletes {preview.in_words} now.")
            if preview.deletes_any:
                require_consent("Shorten the retention?", yes=yes)
        _show(hooks.put_workspace(workspace, **changes), as_json)


@app.command()
@grouped
def hold(workspace: WorkspaceId, server: Server, as_json: AsJson = False) -> None:
    """Stop sending for a workspace for a while. Its events are accepted, and their deliveries wait."""
    with server.open() as hooks:
        require_workspace(hooks, workspace)
        _show(hooks.put_workspace(workspace, held=True), as_json)


@app.command()
@grouped
def release(workspace: WorkspaceId, server: Server, as_json: AsJson = False) -> None:
    """End a workspace's hold, and send what has waited."""
    with server.open() as hooks:
        require_workspace(hooks, workspace)
        _show(hooks.put_workspace(workspace, held=False), as_json)


@app.command()
@grouped
def delete(workspace: WorkspaceId, server: Server, yes: Yes = False, as_json: AsJson = False) -> None:
    """Erase a workspace for good, with its webhooks, events, log and tokens."""
    with server.open() as hooks:
        require_workspace(hooks, workspace)
        require_consent(f"Erase {printable(workspace)} and all that belongs to it?", yes=yes)
        with progress_bar("Erasing"):
            hooks.delete_workspace(workspace)
    report(as_json, {"id": workspace, "deleted": True}, f"Erased {workspace}.")


@app.command()
@grouped
def secret(workspace: WorkspaceId, server: Server, as_json: AsJson = False) -> None:
    """Print the secret that signs a workspace's job callbacks."""
    with server.open() as hooks:
        require_workspace(hooks, workspace)
        found = hooks.get_workspace_secret(workspace=workspace)
    report(as_json, {"secret": found}, found)


@app.command()
@grouped
def rotate_secret(
    workspace: WorkspaceId, server: Server, secret: NewSecret = None, overlap: Overlap = "24h", as_json: AsJson = False
) -> None:
    """Give a workspace a new secret for job callbacks, and print it."""
    overlap_seconds = seconds(overlap, "--overlap")
    with server.open() as hooks:
        require_workspace(hooks, workspace)
        rotated = hooks.rotate_workspace_secret(workspace=workspace, secret=secret, overlap_seconds=overlap_seconds)
    show_rotation(rotated, overlap_seconds, as_json)


def _pair(written: str) -> tuple[str, str]:
    key, equals, value = written.partition("=")
    if not equals:
        raise BadParameter("write it as in plan=pro", param_hint="--metadata")
    return key.strip(), value


def _member(written: str) -> dict[str, str]:
    email, _, role = written.rpartition(":")
    if not email or role.lower() not in ("owner", "admin", "member"):
        raise BadParameter("write it as in ada@example.com:owner, with owner, admin or member", param_hint="--member")
    return {"email": email, "role": role.lower()}


def _show(workspace: "Workspace", as_json: bool) -> None:
    if as_json:
        print_json(workspace)
        return
    fields(
        [
            ("Workspace", workspace.id),
            ("Name", workspace.name),
            ("Alias", workspace.alias),
            ("Metadata", [f"{key}={value}" for key, value in workspace.metadata.items()]),
            ("Members", [f"{each.email} ({each.role})" for each in workspace.members]),
            ("Allowed networks", workspace.allow_networks),
            ("Held", workspace.held),
            ("Publish rate", workspace.publish_rate_per_second and f"{workspace.publish_rate_per_second:g}/s"),
            ("Webhook rate", workspace.webhook_rate_per_second and f"{workspace.webhook_rate_per_second:g}/s"),
            ("Concurrency", workspace.max_concurrency),
            ("Retention", workspace.retention),
            ("Created", workspace.created_at or "not yet"),
        ]
    )


app.command("export")(export_workspace)
app.command("import")(import_workspace)
