"""The operator's list of API tokens."""

from typing import get_args

from starlette.responses import Response

from hookline import codec
from hookline.domain.access import Scope
from hookline.errors import Invalid
from hookline.models.tenancy import CreatedToken, NewToken, TokenFilter
from hookline.operations.tokens import create_token, list_tokens, revoke_token
from hookline.portal.visit import Visit, read_time


def show(visit: Visit, made: CreatedToken | None = None) -> Response:
    query = TokenFilter(workspace=visit.query.get("workspace"), cursor=visit.query.get("cursor"))
    ticked = visit.form.getlist("scopes") if visit.errors else []
    return visit.page(
        "tokens",
        page=visit.call(list_tokens, query),
        made=made,
        values=visit.form if visit.errors else visit.query,
        scopes={each: each in ticked for each in get_args(Scope)},
    )


def create(visit: Visit) -> Response:
    with visit.checking():
        if not (scopes := visit.form.getlist("scopes")):
            raise Invalid("choose at least one", field="scopes")
        fields = {
            "workspace": visit.form.get("workspace", "").strip(),
            "name": visit.form.get("name", "").strip() or None,
            "scopes": scopes,
            "expiresAt": read_time(visit.form, "expiresAt"),
        }
        return show(visit, visit.call(create_token, codec.convert(fields, NewToken)))
    return show(visit)


def revoke(visit: Visit, token_id: str) -> Response:
    visit.call(revoke_token, token_id)
    return visit.go("tokens", done="revoked")
