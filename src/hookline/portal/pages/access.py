"""What only the operator sets on a workspace: its name, members and networks, and links for its people."""

from typing import get_args

from starlette.responses import Response

from hookline import codec
from hookline.errors import Invalid
from hookline.models.tenancy import NewPortalLink, PortalLink, Role, WorkspaceChange
from hookline.operations.tokens import create_portal_link
from hookline.operations.workspaces import get_workspace, put_workspace
from hookline.portal.context import PageContext
from hookline.portal.policy_form import words


def show(ctx: PageContext, link: PortalLink | None = None) -> Response:
    workspace = ctx.call(get_workspace, ctx.caller.workspace)
    stored = {
        "name": workspace.name or "",
        "members": "\n".join(f"{each.email} {each.role}" for each in workspace.members),
        "allowNetworks": ", ".join(workspace.allow_networks),
    }
    return ctx.page("access", values=stored | dict(ctx.form), link=link)


def save(ctx: PageContext) -> Response:
    with ctx.checking():
        fields = {
            "name": ctx.form.get("name", "").strip() or None,
            "members": [_member(line) for line in ctx.form.get("members", "").splitlines() if line.strip()],
            "allowNetworks": words(ctx.form.get("allowNetworks", "")),
        }
        ctx.call(put_workspace, ctx.caller.workspace, codec.convert(fields, WorkspaceChange))
        return ctx.redirect("access", done="saved")
    return show(ctx)


def make_link(ctx: PageContext) -> Response:
    ctx.caller.require("admin")
    fields = {"expiresInSeconds": ctx.form.get("expiresInSeconds", ""), "readOnly": "readOnly" in ctx.form}
    return show(ctx, ctx.call(create_portal_link, codec.convert(fields, NewPortalLink, from_text=True)))


def _member(line: str) -> dict[str, str]:
    email, *rest = words(line) or [""]
    if (role := " ".join(rest).lower()) not in get_args(Role):
        raise Invalid(f"after {email}, write its role: owner, admin or member", field="members")
    return {"email": email, "role": role}
