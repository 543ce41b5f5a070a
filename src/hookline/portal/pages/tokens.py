"""The operator's list of API tokens."""

from typing import get_args

from starlette.responses import Response

from hookline import codec
from hookline.domain.access import Scope
from hookline.errors import Invalid
from hookline.models.tenancy import CreatedToken, NewToken, TokenFilter
from hookline.operations.tokens import create_token, list_tokens, revoke_token
from hookline.portal.context import PageContext, read_time


def show(ctx: PageContext, made: CreatedToken | None = None) -> Response:
    query = TokenFilter(workspace=ctx.query.get("workspace"), cursor=ctx.query.get("cursor"))
    ticked = ctx.form.getlist("scopes") if ctx.errors else []
    return ctx.page(
        "tokens",
        page=ctx.call(list_tokens, query),
        made=made,
        values=ctx.form if ctx.errors else ctx.query,
        scopes={each: each in ticked for each in get_args(Scope)},
    )


def create(ctx: PageContext) -> Response:
    with ctx.checking():
        if not (scopes := ctx.form.getlist("scopes")):
            raise Invalid("choose at least one", field="scopes")
        fields = {
            "workspace": ctx.form.get("workspace", "").strip(),
            "name": ctx.form.get("name", "").strip() or None,
            "scopes": scopes,
            "expiresAt": read_time(ctx.form, "expiresAt"),
        }
        return show(ctx, ctx.call(create_token, codec.convert(fields, NewToken)))
    return show(ctx)


def revoke(ctx: PageContext, token_id: str) -> Response:
    ctx.call(revoke_token, token_id)
    return ctx.redirect("tokens", done="revoked")
