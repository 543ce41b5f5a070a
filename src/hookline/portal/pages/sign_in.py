"""Getting in, by a portal link or the admin token, and out."""

from starlette.responses import Response

from hookline.errors import Forbidden, Unauthorized
from hookline.operations.identity import Authenticator
from hookline.operations.tokens import end_session, open_operator_session
from hookline.portal.context import PageContext, see_other
from hookline.portal.sessions import Session


def to_portal(ctx: PageContext) -> Response:
    return see_other(ctx.root)


def home(ctx: PageContext) -> Response:
    session = ctx.sessions.find(ctx.request, None)
    return see_other(_first_page(ctx, session) if session else f"{ctx.root}/sign-in")


def enter(ctx: PageContext) -> Response:
    """It always redirects, so that the token leaves the address bar."""
    try:
        session = ctx.sessions.check(ctx.query.get("token", ""))
    except Unauthorized:
        return see_other(f"{ctx.root}/sign-in?link=ended")
    return _begin(ctx, session, _first_page(ctx, session))


def show(ctx: PageContext) -> Response:
    ended = "link" in ctx.query
    return ctx.page("sign_in", 401 if ended else 200, ended=ended, wanted="")


def ask_to_sign_in(ctx: PageContext) -> Response:
    return ctx.page("sign_in", 401, ended=False, wanted=ctx.here() if ctx.request.method == "GET" else "")


def sign_in(ctx: PageContext) -> Response:
    wanted = ctx.form.get("next", "")
    try:
        token = open_operator_session(ctx.core, Authenticator(ctx.core).check(ctx.form.get("token", "").strip()))
    except (Unauthorized, Forbidden):
        ctx.errors["token"] = "this is not the admin token, nor a token with the admin scope"
        return ctx.page("sign_in", 401, ended=False, wanted=wanted, values={})
    return _begin(ctx, ctx.sessions.check(token), wanted if wanted.startswith(f"{ctx.root}/") else ctx.url())


def sign_out(ctx: PageContext) -> Response:
    assert ctx.session
    ctx.call(end_session)
    response = see_other(f"{ctx.root}/sign-in?done=signed-out")
    ctx.sessions.end(ctx.request, response, ctx.root, ctx.session)
    return response


def _first_page(ctx: PageContext, session: Session) -> str:
    return ctx.url("webhooks", workspace=session.caller.named) if session.caller.confined else ctx.url()


def _begin(ctx: PageContext, session: Session, url: str) -> Response:
    response = see_other(url)
    ctx.sessions.begin(ctx.request, response, ctx.root, session)
    return response
