"""The context of one request. Every view gets it as its first argument, and every template as `ctx`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cached_property
from typing import Concatenate, ParamSpec, TypeVar
from urllib.parse import quote, urlencode, urlsplit

from starlette.datastructures import ImmutableMultiDict
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.errors import Conflict, Invalid, Unauthorized
from hookline.models.common import MAX_PAGE_SIZE, Page, Paging
from hookline.models.webhooks import Webhook
from hookline.operations.webhooks import list_webhooks
from hookline.operations.workspaces import workspace_name
from hookline.portal.brand import Brand
from hookline.portal.sessions import Session, Sessions
from hookline.portal.templating import TEMPLATES

P = ParamSpec("P")
R = TypeVar("R")

_ONE_TIME_PARAMETERS = ("done", "count", "test")  # parameters that say what just happened, and are not carried on


class PageContext:
    def __init__(self, core: Core, brand: Brand, sessions: Sessions, request: Request) -> None:
        self.core, self.brand, self.sessions, self.request = core, brand, sessions, request
        self.query = {name: value.strip() for name, value in request.query_params.items() if value.strip()}
        self.form: ImmutableMultiDict[str, str] = ImmutableMultiDict()
        self.errors: dict[str, str] = {}  # messages by field name; the key "" is for the form as a whole
        self.session: Session | None = None
        self.workspace: str | None = None
        self.workspace_name = ""
        mounted_at = request.scope.get("root_path", "")
        self.path: str = request.scope["path"].removeprefix(mounted_at)
        self.prefix = (urlsplit(core.settings.base_url).path or quote(mounted_at)).rstrip("/")
        self.root = f"{self.prefix}/portal"

    def identify(self, workspace: str | None) -> None:
        """Finds the session, or raises `Unauthorized`. Only workspace pages and operator pages need one."""
        if workspace is None and not self.path.startswith("/portal/operator"):
            return
        session = self.sessions.find(self.request, workspace)
        if not session or (session.caller.confined and session.caller.named != workspace):
            raise Unauthorized("sign in")
        if workspace is not None:
            self.workspace_name = workspace_name(self.core, session.caller.within(workspace))
        self.session, self.workspace = session, workspace

    @property
    def caller(self) -> Caller:
        assert self.session
        return self.session.caller.within(self.workspace)

    def can(self, scope: str) -> bool:
        return self.session is not None and scope in self.session.caller.scopes

    def call(self, operation: Callable[Concatenate[Core, Caller, P], R], *args: P.args, **kwargs: P.kwargs) -> R:
        return operation(self.core, self.caller, *args, **kwargs)

    @cached_property
    def webhooks(self) -> dict[str, Webhook]:
        """The workspace's webhooks by id, so that a list can show a name beside each row."""
        found: dict[str, Webhook] = {}
        cursor = None
        while True:
            page = self.call(list_webhooks, Paging(limit=MAX_PAGE_SIZE, cursor=cursor))
            found |= {each.id: each for each in page.data}
            if not (cursor := page.next_cursor):
                return found

    def page_of(self, rows: Sequence[R], size: int) -> Page[R]:
        """The page that the URL's cursor names, of a list that is sorted in memory. Past the end, the first page."""
        cursor = self.query.get("cursor", "")[:6]
        start = int(cursor) if cursor.isdecimal() and int(cursor) < len(rows) else 0
        end = start + size
        return Page(data=list(rows[start:end]), next_cursor=str(end) if end < len(rows) else None)

    @contextmanager
    def checking(self, field: str | None = None) -> Iterator[None]:
        """Catches a validation error in the block and stores it in `errors`, where the form shows it by its field."""
        try:
            yield
        except (Invalid, Conflict) as error:
            self.errors.setdefault(field or re.sub(r"\[.*", "", error.field or ""), error.message)

    def url(self, *segments: str, workspace: str | None = None, **query: object) -> str:
        """The URL of a page in the named workspace, else in the current one, else in the operator's area."""
        workspace = workspace or self.workspace
        path = "/".join(
            quote(each, safe=":@") for each in (*(("w", workspace) if workspace else ["operator"]), *segments)
        )
        return f"{self.root}/{path}{_query_string(query)}"

    def here(self, **changes: object) -> str:
        """The current URL with some query parameters changed. A value of None removes the parameter."""
        kept = {name: value for name, value in self.query.items() if name not in _ONE_TIME_PARAMETERS}
        return f"{self.prefix}{quote(self.path, safe='/:@')}{_query_string(kept | changes)}"

    def redirect(self, *segments: str, **query: object) -> Response:
        return see_other(self.url(*segments, workspace=None, **query))

    def page(self, template: str, status: int = 200, /, **context: object) -> Response:
        values = self.form if self.request.method == "POST" else self.query
        shared = {"ctx": self, "url": self.url, "can": self.can, "now": self.core.clock(), "values": values}
        html = TEMPLATES.get_template(f"pages/{template}.html").render(shared | context)
        return HTMLResponse(html, 422 if self.errors and status == 200 else status)


def see_other(url: str) -> Response:
    return RedirectResponse(url, 303)


def read_time(values: Mapping[str, str], field: str) -> datetime | None:
    """Reads a date field. Browsers send no time zone, so the portal labels these fields as UTC."""
    if not (text := values.get(field, "").strip()):
        return None
    try:
        moment = datetime.fromisoformat(text)
        return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Invalid("write the time as in 2026-01-02 15:04", field=field) from None


def _query_string(query: Mapping[str, object]) -> str:
    given = {name: value for name, value in query.items() if value is not None}
    return f"?{urlencode(given, safe=':')}" if given else ""
