"""The two routes of the sender's API that a receiver reads."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TypeVar

import httpx
import msgspec
from msgspec import Raw, Struct

from hookline.domain.json_text import NOT_JSON, read_json
from hookline.domain.text import check_workspace, printable
from hookline.errors import CursorExpired, HooklineError, Invalid, NotFound, Unavailable
from hookline.receiver.events import Event, Moment

T = TypeVar("T")

_TIMEOUT_SECONDS = 15
_trusted_roots = cache(httpx.create_ssl_context)  # loading the root certificates takes longer than most requests


class ApiEvent(Struct, rename="camel"):
    """An event as the API shows it. Unlike a webhook's body, it says whether it ends its job."""

    id: str
    type: str
    timestamp: Moment
    data: Raw
    job_id: str | None = None
    terminal: bool = False

    @property
    def event(self) -> Event:
        data = bytes(self.data)
        return Event(id=self.id, type=self.type, timestamp=self.timestamp, job_id=self.job_id, raw_data=data)


class Page(Struct, rename="camel"):
    data: list[ApiEvent]
    next_cursor: str


class _Job(Struct):
    event: ApiEvent


class _Problem(Struct):
    code: str = ""
    detail: str = ""


class Sender:
    def __init__(self, url: str, token: str, workspace: str | None) -> None:
        self.url = httpx.URL()
        with suppress(httpx.InvalidURL):
            self.url = httpx.URL(url.strip().rstrip("/").removesuffix("/v1"))
        if self.url.scheme not in ("http", "https") or not self.url.host or self.url.userinfo or self.url.query:
            raise Invalid("give the address of the sender's API, as in https://hooks.example.com", field="url")
        if not re.fullmatch("[!-~]+", token := token.strip()):
            raise Invalid("give a token with the scope events:read, on one line and without 'Bearer'", field="token")
        self._headers = {"Authorization": f"Bearer {token}"}
        if workspace is not None:
            self._headers["Hookline-Workspace"] = check_workspace(workspace.strip())

    @contextmanager
    def connect(self) -> Iterator["Session"]:
        with httpx.Client(
            base_url=self.url, headers=self._headers, timeout=_TIMEOUT_SECONDS, verify=_trusted_roots()
        ) as client:
            yield Session(client)


class Session:
    def __init__(self, client: httpx.Client) -> None:
        self._client = client

    def feed(self, query: dict[str, str | None]) -> Page:
        return self._get("/v1/event-feed", Page, {name: value for name, value in query.items() if value})

    def latest_event(self, job_id: str) -> ApiEvent | None:
        """None if the job has published nothing yet."""
        try:
            return self._get(f"/v1/jobs/{job_id}", _Job, {}).event
        except NotFound:
            return None

    def _get(self, path: str, shape: type[T], query: dict[str, str]) -> T:
        try:
            response = self._client.get(path, params=query)
        except httpx.HTTPError as error:
            raise Unavailable(f"GET {path} got no answer: {printable(str(error)) or type(error).__name__}") from None
        if response.status_code != 200:
            raise _failure(path, response)
        try:
            return read_json(response.content, shape)
        except NOT_JSON:
            raise Unavailable(f"GET {path} was not answered as by Hookline's API; check the url") from None


def _failure(path: str, response: httpx.Response) -> HooklineError:
    problem = _Problem()
    with suppress(*NOT_JSON):
        problem = msgspec.json.decode(response.content, type=_Problem)
    cause = printable(problem.detail[:300]) or "check the url, and that the sender is up"
    # Go by the problem's code: a proxy's own 404 or 410 has none, and says nothing about a job or a cursor.
    kind: type[HooklineError] = NotFound if response.status_code == 404 and problem.code else Unavailable
    if problem.code in ("cursor_expired", "bad_cursor"):
        kind = CursorExpired
    return kind(f"GET {path} answered {response.status_code}: {cause}")
