"""`hookline workspaces`, `tokens` and `portal-link`."""

import sys
from contextlib import closing
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, BadParameter, Option, Typer, confirm

from hookline.cli.options import Listing, NewSecret, Overlap, Yes, grouped, moment_ahead, seconds
from hookline.cli.output import AsJson, fields, note, print_json, progress_bar, report, show_rotation
from hookline.cli.target import Installation, Server, Target, require_workspace
from hookline.domain.text import printable, words
from hookline.errors import Conflict

if TYPE_CHECKING:
    from hookline.models.tenancy import Workspace

workspaces = Typer(help="Name, read and erase workspaces, one for each customer.", no_args_is_help=True)
tokens = Typer(help="Make and revoke API tokens.", no_args_is_help=True)

WorkspaceId = Annotated[str, Argument(metavar="WORKSPACE", help="The workspace's id.")]


@workspaces.command("list")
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


@workspaces.command()
@grouped
def show(workspace: WorkspaceId, server: Server, as_json: AsJson = False) -> None:
    """Print a workspace's name, members, networks and limits."""
    with server.open() as hooks:
        _show(hooks.get_workspace(workspace), as_json)


@workspaces.command("set")
@grouped
def set_workspace(
    workspace: WorkspaceId,
    server: Server,
    name: Annotated[str | None, Option(help="What the portal calls it.")] = None,
    member: Annotated[
        list[str] | None, Option(metavar="EMAIL:ROLE", help="The role is owner, admin or member. Repeatable.")
    ] = None,
    allow_network: Annotated[
        list[str] | None, Option(metavar="CIDR", help="A private range that it may reach. Repeatable.")
    ] = None,
    publish_rate: Annotated[float | None, Option(help="The most events a second. 0 for no limit.")] = None,
    max_concurrency: Annotated[
        int | None, Option(help="The most requests in flight, over all its webhooks. 0 for no limit.")
    ] = None,
    retention: Annotated[
        str | None, Option(help="How long its events and log are kept, as in 90d. `default` for the server's.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Create a workspace, or change what is named. A list is replaced whole."""
    changes: dict[str, Any] = {} if name is None else {"name": name or None}
    if member is not None:
        changes["members"] = list(map(_member, words(*member)))
    if allow_network is not None:
        changes["allow_networks"] = words(*allow_network)
    if retention is not None:
        changes["retention"] = None if retention in ("", "default") else retention
    limits = {"publish_rate_per_second": publish_rate, "max_concurrency": max_concurrency}
    changes |= {key: value or None for key, value in limits.items() if value is not None}
    with server.open(may_create=True) as hooks:
        _show(hooks.put_workspace(workspace, **changes), as_json)


@workspaces.command()
@grouped
def hold(workspace: WorkspaceId, server: Server, as_json: AsJson = False) -> None:
    """Stop sending for a workspace for a while. Its events are accepted, and their deliveries wait."""
    with server.open() as hooks:
        require_workspace(hooks, workspace)
        _show(hooks.put_workspace(workspace, held=True), as_json)


@workspaces.command()
@grouped
def release(workspace: WorkspaceId, server: Server, as_json: AsJson = False) -> None:
    """End a workspace's hold, and send what has waited."""
    with server.open() as hooks:
        require_workspace(hooks, workspace)
        _show(hooks.put_workspace(workspace, held=False), as_json)


@workspaces.command()
@grouped
def delete(workspace: WorkspaceId, server: Server, yes: Yes = False, as_json: AsJson = False) -> None:
    """Erase a workspace for good, with its webhooks, events, log and tokens."""
    if not (yes or sys.stdin.isatty()):
        raise BadParameter("erasing cannot be undone, so add --yes")
    with server.open() as hooks:
        require_workspace(hooks, workspace)
        if not yes:
            confirm(f"Erase {printable(workspace)} and all that belongs to it?", abort=True, err=True)
        with progress_bar("Erasing"):
            hooks.delete_workspace(workspace)
    report(as_json, {"id": workspace, "deleted": True}, f"Erased {workspace}.")


@workspaces.command()
@grouped
def secret(workspace: WorkspaceId, server: Server, as_json: AsJson = False) -> None:
    """Print the secret that signs a workspace's job callbacks."""
    with server.open() as hooks:
        require_workspace(hooks, workspace)
        found = hooks.get_workspace_secret(workspace=workspace)
    report(as_json, {"secret": found}, found)


@workspaces.command()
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


@tokens.command()
@grouped
def create(
    scope: Annotated[list[str], Option("--scope", "-s", metavar="SCOPE", help="As in events:publish. Repeatable.")],
    target: Target,
    name: Annotated[str | None, Option(help="What it is for.")] = None,
    expires: Annotated[
        datetime | None, Option(parser=moment_ahead, metavar="TIME", help="As in 90d, or 2027-01-02.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make a token for a workspace, or for all with --workspace '*', and print it this once."""
    from hookline.domain.access import ALL_SCOPES

    if not target.workspace:
        raise BadParameter("name the token's workspace, or '*' for all", param_hint="--workspace")
    scopes: list[Any] = [each.lower() for each in words(*scope)]
    if not ALL_SCOPES.issuperset(scopes):
        raise BadParameter(f"choose from {', '.join(sorted(ALL_SCOPES))}", param_hint="--scope")
    with target.open(may_create=True) as hooks:
        made = hooks.create_token(workspace=target.workspace, scopes=scopes, name=name, expires_at=expires)
    report(as_json, made, made.token)
    note(f"Its id is {made.id}. The token is not shown again.")


@tokens.command("list")
@grouped
def list_tokens(listing: Listing, target: Target) -> None:
    """List the tokens of one workspace or, if none is named, of all."""
    with target.open() as hooks:
        listing.show(
            hooks.list_tokens(workspace=target.workspace, limit=listing.wanted),
            "tokens",
            {
                "Token": lambda each: each.id,
                "Workspace": lambda each: each.workspace,
                "Name": lambda each: each.name,
                "Scopes": lambda each: each.scopes,
                "Expires": lambda each: each.expires_at,
            },
        )


@tokens.command()
@grouped
def revoke(
    token_id: Annotated[str, Argument(metavar="ID", help="The token's id.")], server: Server, as_json: AsJson = False
) -> None:
    """Revoke a token, and the portal links that it made."""
    with server.open() as hooks:
        hooks.revoke_token(token_id)
    report(as_json, {"id": token_id, "revoked": True}, f"Revoked {token_id}.")


@tokens.command()
@grouped
def list_links(listing: Listing, target: Target) -> None:
    """List a workspace's portal links that still work."""
    with target.open() as hooks:
        listing.show(
            hooks.list_portal_links(workspace=target.workspace, limit=listing.wanted),
            "portal links",
            {
                "Link": lambda each: each.id,
                "Name": lambda each: each.name,
                "Access": lambda each: "read-only" if each.read_only else "full",
                "Expires": lambda each: each.expires_at,
            },
        )


@tokens.command()
@grouped
def revoke_link(
    link_id: Annotated[str, Argument(metavar="ID", help="The link's id.")], target: Target, as_json: AsJson = False
) -> None:
    """Revoke a portal link, which signs out everyone who uses it."""
    with target.open() as hooks:
        hooks.revoke_portal_link(link_id, workspace=target.workspace)
    report(as_json, {"id": link_id, "revoked": True}, f"Revoked {link_id}.")


@tokens.command()
@grouped
def reset_admin(installation: Installation, as_json: AsJson = False) -> None:
    """Replace the admin token that the first start made, and print the new one. Needs the database."""
    from hookline.operations.tokens import make_admin_token

    with closing(installation.core()) as core:
        if core.settings.admin_token:
            raise Conflict("the admin token is set by HOOKLINE_ADMIN_TOKEN or the settings file; change it there")
        token = make_admin_token(core, anew=True)
    report(as_json, {"token": token}, token)
    note("The old admin token no longer works. This one is not shown again.")


@grouped
def portal_link(
    target: Target,
    expires_in: Annotated[str, Option(help="For how long it works, up to 30d.")] = "1h",
    read_only: Annotated[bool, Option("--read-only", help="Change nothing, and show no secret.")] = False,
    name: Annotated[str | None, Option(help="Whom it is for.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print a link that signs a browser in to a workspace's portal."""
    lasts = seconds(expires_in, "--expires-in")
    with target.open() as hooks:
        link = hooks.create_portal_link(
            workspace=target.workspace, expires_in_seconds=lasts, read_only=read_only, name=name
        )
    report(as_json, link, link.url)
    note("It works until", link.expires_at)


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
            ("Members", [f"{each.email} ({each.role})" for each in workspace.members]),
            ("Allowed networks", workspace.allow_networks),
            ("Held", workspace.held),
            ("Publish rate", workspace.publish_rate_per_second and f"{workspace.publish_rate_per_second:g}/s"),
            ("Concurrency", workspace.max_concurrency),
            ("Retention", workspace.retention),
            ("Created", workspace.created_at or "not yet"),
        ]
    )
