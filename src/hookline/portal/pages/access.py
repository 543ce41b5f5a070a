"""What only the operator sets on a workspace: its name, members and networks, and links for its people."""

from typing import get_args

from starlette.responses import Response

from hookline import codec
from hookline.errors import Invalid
from hookline.models.tenancy import NewPortalLink, PortalLink, Role, WorkspaceChange
from hookline.operations.tokens import create_portal_link
from hookline.operations.workspaces import get_workspace, put_workspace
from hookline.portal.policy_form import words
from hookline.portal.visit import Visit


def show(visit: Visit, link: PortalLink | None = None) -> Response:
    workspace = visit.call(get_workspace, visit.caller.workspace)
    stored = {
        "name": workspace.name or "",
        "members": "\n".join(f"{each.email} {each.role}" for each in workspace.members),
        "allowNetworks": ", ".join(workspace.allow_networks),
    }
    return visit.page("access", values=stored | dict(visit.form), link=link)


def save(visit: Visit) -> Response:
    with visit.checking():
        fields = {
            "name": visit.form.get("name", "").strip() or None,
            "members": [_member(line) for line in visit.form.get("members", "").splitlines() if line.strip()],
            "allowNetworks": words(visit.form.get("allowNetworks", "")),
        }
        visit.call(put_workspace, visit.caller.workspace, codec.convert(fields, WorkspaceChange))
        return visit.go("access", done="saved")
    return show(visit)


def make_link(visit: Visit) -> Response:
    visit.caller.require("admin")
    fields = {"expiresInSeconds": visit.form.get("expiresInSeconds", ""), "readOnly": "readOnly" in visit.form}
    return show(visit, visit.call(create_portal_link, codec.convert(fields, NewPortalLink, from_text=True)))


def _member(line: str) -> dict[str, str]:
    email, *rest = words(line) or [""]
    if (role := " ".join(rest).lower()) not in get_args(Role):
        raise Invalid(f"after {email}, write its role: owner, admin or member", field="members")
    return {"email": email, "role": role}
