"""The context of one request. Every view gets it as its first argument, and every template as `ctx`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from types import GenericAlias
from typing import Any, Concatenate, ParamSpec, TypeVar, get_args
from urllib.parse import quote, urlencode, urlsplit

from starlette.datastructures import ImmutableMultiDict
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE, Caller, Capability
from hookline.domain.cursors import decode_cursor, encode_cursor
from hookline.domain.delivery.decision import Outcome
from hookline.errors import Conflict, Forbidden, Invalid, NotFound
from hookline.models.common import Page, every_row
from hookline.models.incidents import ActiveHold
from hookline.models.webhooks.webhooks import Webhook, WebhookFilter
from hookline.operations.access.identity import Authenticator
from hookline.operations.catalog.catalog import has_catalog
from hookline.operations.deliveries.deliveries import last_outcomes, retrying_webhooks
from hookline.operations.incidents.holds import get_hold, holds_in_workspace
from hookline.operations.webhooks.customer_fields import may_set
from hookline.operations.webhooks.webhook_lookup import get_webhook_even_if_deleted, list_webhooks
from hookline.operations.workspaces.workspaces import retention_ms, workspace_name
from hookline.portal import wording
from hookline.portal.brand import Brand
from hookline.portal.cookies import Cookies
from hookline.portal.forms import edits
from hookline.portal.forms.questions import Question
from hookline.portal.results import Result, keep_result, take_result
from hookline.portal.sessions import BrowserSessions, Session, session_for
from hookline.portal.templating import TEMPLATES

P = ParamSpec("P")
R = TypeVar("R")

# `here` drops these query parameters. It adds `link` again if that still names a session.
_DROPPED_PARAMETERS = ("result", "test", "link")


class PageContext:
    def __init__(self, core: Core, brand: Brand, authenticator: Authenticator, request: Request) -> None:
        self.core, self.brand, self.request = core, brand, request
        self.query = {name: value.strip() for name, value in request.query_params.items() if value.strip()}
        self.form: ImmutableMultiDict[str, str] = ImmutableMultiDict()
        self.errors: dict[str, str] = {}  # messages by control name; the key "" is for the form as a whole
        self.controls: list[str] = []  # the names of the controls that the template has rendered so far
        self.question: Question | None = None
        self.warned: dict[str, str] = {}  # by control: a digest of the value that the reader has been warned of
        self.shown: dict[str, str] = {}  # by control: what its hidden field says it showed; see `edits`
        mounted_at = request.scope.get("root_path", "")
        self.path: str = request.scope["path"].removeprefix(mounted_at)
        self.prefix = (urlsplit(core.settings.base_url).path or quote(mounted_at)).rstrip("/")
        self.root = f"{self.prefix}/portal"
        self.cookies = Cookies(core.settings, request, self.root)
        self.sessions = BrowserSessions(authenticator, self.cookies)
        self.session: Session | None = None
        self.link: str | None = None  # every URL carries it, which keeps the tab to its session's rights
        self.previewing = False  # the operator is looking through a customer's link
        self.workspace: str | None = None
        self.workspace_name = ""
        self.has_catalog = False
        self._deleted_webhooks: dict[str, Webhook | None] = {}

    # Who is asking

    def identify(self, workspace: str | None) -> None:
        """Finds the session, or raises `Unauthorized`. Only workspace pages and operator pages need one."""
        if workspace is None and not self.path.startswith("/portal/operator"):
            return
        usable = self.sessions.usable_in(workspace)
        self.session = session_for(self.query.get("link"), usable)
        self.link = self.session.link
        self.previewing = self.session.caller.confined and not usable[0].caller.confined
        if workspace is not None:
            name = workspace_name(self.core, self.session.caller.within(workspace))
            if name is None and workspace != OPERATOR_WORKSPACE:  # that one has an audit log before it has a row
                raise NotFound(f"there is no workspace with the id {workspace}; look it up under Workspaces")
            self.workspace, self.workspace_name = workspace, name or workspace
            self.has_catalog = self.call(has_catalog)

    def check_form(self) -> None:
        """Refuses a form from another site. The sign-in form has no CSRF token, so only its origin is checked."""
        headers = self.request.headers
        if site := headers.get("sec-fetch-site"):
            foreign = site not in ("same-origin", "none")
        else:  # browsers leave that header out over plain http
            own = (headers.get("host"), urlsplit(self.core.settings.base_url).netloc)
            foreign = "origin" in headers and headers["origin"].partition("://")[2] not in own
        if foreign or (self.session and not self.sessions.accepts_csrf(self.form.get("csrf", ""))):
            raise Forbidden("this form is out of date or came from another site; reload the page and try again")

    @property
    def caller(self) -> Caller:
        assert self.session
        return self.session.caller.within(self.workspace)

    @property
    def is_staff(self) -> bool:
        return self.session is not None and not self.session.caller.confined

    def can(self, right: str) -> bool:
        """`right` is a scope, or a capability such as `send`, which takes `webhooks:manage` too."""
        if self.session is None:
            return False
        caller = self.session.caller
        if right not in get_args(Capability):
            return right in caller.scopes
        return "webhooks:manage" in caller.scopes and (caller.capabilities is None or right in caller.capabilities)

    def can_set(self, key: str) -> bool:
        """Whether the reader may change this field of a webhook."""
        capability = "transform" if key.startswith("transformation") else "edit"
        return self.can(capability) and may_set(self.core.settings, self.caller, key)

    @property
    def shows_header(self) -> bool:
        return self.core.settings.portal_header_in_frame or self.request.headers.get("sec-fetch-dest") != "iframe"

    # Reading data

    def call(self, operation: Callable[Concatenate[Core, Caller, P], R], *args: P.args, **kwargs: P.kwargs) -> R:
        return operation(self.core, self.caller, *args, **kwargs)

    @cached_property
    def retention(self) -> int:
        return self.call(retention_ms)

    @cached_property
    def webhooks(self) -> dict[str, Webhook]:
        """The workspace's webhooks by id, without the deleted ones."""
        return {each.id: each for each in every_row(partial(list_webhooks, self.core, self.caller), WebhookFilter())}

    def webhook(self, webhook_id: str) -> Webhook | None:
        """The webhook that a row refers to, even a deleted one. None if retention has removed it."""
        if webhook_id not in self.webhooks and webhook_id not in self._deleted_webhooks:
            self._deleted_webhooks[webhook_id] = None
            with suppress(NotFound):
                self._deleted_webhooks[webhook_id] = self.call(get_webhook_even_if_deleted, webhook_id)
        return self.webhooks.get(webhook_id) or self._deleted_webhooks[webhook_id]

    def state_of(self, webhook: Webhook) -> str:
        """Its badge. After a failure it is `retrying` only for as long as one of its deliveries is."""
        state = wording.state(webhook)
        return "healthy" if state == "retrying" and webhook.id not in self._retrying else state

    @cached_property
    def _retrying(self) -> set[str]:
        return self.call(retrying_webhooks, all_workspaces=self.workspace is None)

    def outcomes(self, delivery_ids: Sequence[str]) -> dict[str, Outcome]:
        return self.call(last_outcomes, delivery_ids) if delivery_ids else {}

    def obstacle(self, webhook_id: str | None) -> wording.Obstacle | None:
        """What keeps all of a webhook's deliveries waiting, whatever is due. None stands for the job callbacks."""
        if any(each.webhook_id in (None, webhook_id) for each in self.holds):
            return wording.HOLD
        webhook = self.webhooks.get(webhook_id or "")
        return wording.VERIFICATION if webhook and not webhook.verified_at else None

    @cached_property
    def holds(self) -> list[ActiveHold]:
        """The holds that apply in the workspace or, on the operator's pages, anywhere. The widest comes first."""
        return self.call(holds_in_workspace) if self.workspace else self.call(get_hold).holds

    def page_of(
        self, rows: Iterable[R], size: int, key: Callable[[R], tuple[int | str, ...]], *, reverse: bool = False
    ) -> Page[R]:
        """The page that the URL's cursor names, of a list that is sorted in memory by a `key` that no two rows share.

        The cursor is the key of the last row shown, so rows that come and go before it do not shift the next page.
        """
        rest = sorted(rows, key=key, reverse=reverse)
        if rest and "cursor" in self.query:
            shape: Any = GenericAlias(tuple, tuple(map(type, key(rest[0]))))
            last = decode_cursor(self.query["cursor"], shape)
            rest = [row for row in rest if (key(row) < last if reverse else key(row) > last)]
        return Page(data=rest[:size], next_cursor=encode_cursor(*key(rest[size - 1])) if rest[size:] else None)

    # Forms

    @contextmanager
    def checking(self, field: str | None = None) -> Iterator[None]:
        """Catches a validation error in the block and stores it in `errors`, where the form shows it by its field."""
        try:
            yield
        except (Invalid, Conflict) as error:
            control, message = re.sub(r"\[.*", "", error.field or ""), wording.plainly(error.message)
            if control.startswith("filter."):  # one control holds the whole filter, so the message names the place
                control, message = "filter", f"at {error.detail.removeprefix('filter.')}"
            self.errors.setdefault(field or control, message)

    def has_error(self, field: str) -> bool:
        return any(name.partition(".")[0] == field for name in self.errors)

    def edit(
        self, stored: Mapping[str, str], *, saving: bool = True, versions: Mapping[str, str] | None = None
    ) -> edits.Edit:
        """What the submitted form changes in the stored values. A conflict with someone else's change is an error.

        A button that is not `saving`, such as a preview's, leaves any conflict for the save to report.
        """
        edit = edits.merge(self.form, stored, versions or {})
        if saving:
            self.errors |= edit.conflicts
        else:
            self.shown = edit.shown
        return edit

    def warn(self, control: str, message: str) -> None:
        """An error that saving the same value a second time overrules. `message` says so."""
        self.warned[control] = edits.digest(self.form.get(control, ""))
        if self.form.get(f"warned:{control}") != self.warned[control]:
            self.errors.setdefault(control, message)

    def confirmed(self, question: Question) -> bool:
        return question.key in self.form.getlist("confirm")

    def asks(self, question: Question) -> bool:
        """True if the question is still open. The view then does nothing but show its page."""
        self.question = None if self.confirmed(question) else question
        return self.question is not None

    # URLs and responses

    def url(self, *segments: str, workspace: str | None = None, **query: object) -> str:
        """The URL of a page in the named workspace, else in the current one, else in the operator's area."""
        workspace = workspace or self.workspace
        area = ["w", workspace] if workspace else ["operator"]
        path = "/".join(quote(each, safe=":@") for each in [*area, *segments])
        return f"{self.root}/{path}{_query_string({'link': self.link} | query)}"

    def here(self, *, clear: bool = False, **changes: object) -> str:
        """The current URL with some query parameters changed. None removes one, and `clear` all the others."""
        kept = {name: value for name, value in self.query.items() if not clear and name not in _DROPPED_PARAMETERS}
        return f"{self.prefix}{quote(self.path, safe='/:@')}{_query_string({**kept, 'link': self.link, **changes})}"

    def redirect(self, url: str, message: str = "", secret: str | None = None) -> Response:
        """How every successful POST ends. The next page shows the message and the secret, once."""
        if message:
            key = keep_result(self.core, self.cookies, Result(message, secret))
            url += f"{'&' if '?' in url else '?'}result={key}"
        if self.request.headers.get("x-requested-with") == "fetch":  # portal.js navigates; fetch must not follow
            return Response(status_code=204, headers={"Location": url})
        return RedirectResponse(url, 303)

    def page(self, template: str, status: int = 200, /, **context: object) -> Response:
        posted = self.request.method == "POST"
        if status == 200 and (self.errors or self.question):
            status = 422 if self.errors else 409
        shared = {
            "ctx": self,
            "url": self.url,
            "can": self.can,
            "now": self.core.clock(),
            "values": self.form if posted else self.query,
            "stored": {},
            "versions": {},
            "withheld": (),  # the fields whose controls a form leaves out
            "one_time_result": take_result(self.core, self.cookies, self.query.get("result", "")),
            "is_problem": template == "problem",  # the database may be down, so the layout then reads nothing
            "refreshable": status == 200 and not posted,
        }
        return HTMLResponse(TEMPLATES.get_template(f"pages/{template}.html").render(shared | context), status)


def _query_string(query: Mapping[str, object]) -> str:
    given = {name: value for name, value in query.items() if value is not None}
    return f"?{urlencode(given, safe=':')}" if given else ""
