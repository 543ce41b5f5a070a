"""Getting in, by a portal link or the admin token, and out."""

from starlette.responses import Response

from hookline.errors import Forbidden, Unauthorized
from hookline.operations.identity import Authenticator
from hookline.operations.tokens import end_session, open_operator_session
from hookline.portal.sessions import Session
from hookline.portal.visit import Visit, see_other


def to_portal(visit: Visit) -> Response:
    return see_other(visit.root)


def home(visit: Visit) -> Response:
    session = visit.sessions.find(visit.request, None)
    return see_other(_first_page(visit, session) if session else f"{visit.root}/sign-in")


def enter(visit: Visit) -> Response:
    """It always redirects, so that the token leaves the address bar."""
    try:
        session = visit.sessions.check(visit.query.get("token", ""))
    except Unauthorized:
        return see_other(f"{visit.root}/sign-in?link=ended")
    return _begin(visit, session, _first_page(visit, session))


def show(visit: Visit) -> Response:
    ended = "link" in visit.query
    return visit.page("sign_in", 401 if ended else 200, ended=ended, wanted="")


def turn_away(visit: Visit) -> Response:
    return visit.page("sign_in", 401, ended=False, wanted=visit.here() if visit.request.method == "GET" else "")


def sign_in(visit: Visit) -> Response:
    wanted = visit.form.get("next", "")
    try:
        token = open_operator_session(visit.core, Authenticator(visit.core).check(visit.form.get("token", "").strip()))
    except (Unauthorized, Forbidden):
        visit.errors["token"] = "this is not the admin token, nor a token with the admin scope"
        return visit.page("sign_in", 401, ended=False, wanted=wanted, values={})
    return _begin(visit, visit.sessions.check(token), wanted if wanted.startswith(f"{visit.root}/") else visit.url())


def sign_out(visit: Visit) -> Response:
    assert visit.session
    visit.call(end_session)
    response = see_other(f"{visit.root}/sign-in?done=signed-out")
    visit.sessions.end(visit.request, response, visit.root, visit.session)
    return response


def _first_page(visit: Visit, session: Session) -> str:
    return visit.url("webhooks", workspace=session.caller.named) if session.caller.confined else visit.url()


def _begin(visit: Visit, session: Session, url: str) -> Response:
    response = see_other(url)
    visit.sessions.begin(visit.request, response, visit.root, session)
    return response
