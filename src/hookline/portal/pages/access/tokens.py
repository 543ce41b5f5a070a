"""The operator's list of API tokens."""

from typing import get_args

from starlette.responses import Response

from hookline.domain.access import EVERY_WORKSPACE, Scope
from hookline.errors import Invalid
from hookline.models import codec
from hookline.models.tenancy import NewToken, TokenFilter
from hookline.operations.access.tokens import create_token, list_tokens, revoke_token
from hookline.portal.context import PageContext
from hookline.portal.forms.inputs import read_time
from hookline.portal.lookup import existing_workspace


def show(ctx: PageContext, unknown_workspace: str | None = None) -> Response:
    query = TokenFilter(workspace=ctx.query.get("workspace"), cursor=ctx.query.get("cursor"))
    return ctx.page(
        "access/tokens",
        page=ctx.call(list_tokens, query),
        scopes=get_args(Scope),
        ticked=ctx.form.getlist("scopes"),
        unknown_workspace=unknown_workspace,
    )


def create(ctx: PageContext) -> Response:
    ctx.caller.require("admin")
    workspace, unknown = ctx.form.get("workspace", "").strip(), None
    with ctx.checking("workspace"):
        if workspace != EVERY_WORKSPACE and not existing_workspace(ctx, workspace):
            unknown = workspace
            if ctx.form.get("createWorkspace") != workspace:
                raise Invalid("no workspace has this id; correct it, or tick the box below")
    if not (scopes := ctx.form.getlist("scopes")):
        ctx.errors["scopes"] = "choose at least one"
    with ctx.checking():
        name, expires_at = ctx.form.get("name", "").strip() or None, read_time(ctx.form, "expiresAt")
        if not ctx.errors:
            fields = {"workspace": workspace, "name": name, "scopes": scopes, "expiresAt": expires_at}
            made = ctx.call(create_token, codec.convert(fields, NewToken))
            return ctx.redirect(ctx.here(), "Copy the new token now; it is shown only this once.", made.token)
    return show(ctx, unknown)


def revoke(ctx: PageContext, token_id: str) -> Response:
    ctx.call(revoke_token, token_id)
    return ctx.redirect(ctx.url("tokens"), "Token revoked.")
