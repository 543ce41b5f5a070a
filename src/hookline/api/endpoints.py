"""The path of a request in any dialect: authenticate, check the scope, read the body, run the operation, answer."""

import asyncio
import threading
from collections import defaultdict
from typing import Any

from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from hookline.api.auth import BearerAuth
from hookline.api.committer import Committer
from hookline.api.dialect import Dialect, Reply
from hookline.api.paths import Path
from hookline.api.problems import to_show
from hookline.api.request_input import ApiRequest, Intake
from hookline.api.route import Route
from hookline.api.threads import Threads
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.models.events import FeedPage, FeedQuery, NewEvent, PublishedEvents
from hookline.operations.drafts import draft
from hookline.operations.events import read_feed
from hookline.operations.long_poll import FeedWatcher, LongPoll
from hookline.operations.publish import Receipt

_ENVELOPE_BYTES = 64 * 1024  # what an event may have beside its data
_SMALL_BYTES = 1024 * 1024


class Api:
    """What all the dialects of one application share. Setting `closing` ends long polls."""

    def __init__(self, core: Core, closing: threading.Event) -> None:
        settings = core.settings
        self.core = core
        self.auth = BearerAuth(core, settings.request_timeout)
        self.intake = Intake(settings)
        self.committer = Committer(core)
        self.feeds = FeedWatcher(core, closing)
        self.threads, self.slow_threads = Threads(40, settings.request_timeout), Threads(100)
        event_bytes = settings.max_event_bytes + _ENVELOPE_BYTES
        self.sizes = {"small": _SMALL_BYTES, "event": event_bytes, "batch": settings.max_batch_bytes}

    def paths(self, dialect: Dialect) -> list[Path]:
        """The dialect's routes, for Starlette."""
        by_path: defaultdict[str, dict[str, Route[Any]]] = defaultdict(dict)
        for route in dialect.routes:
            by_path[route.path][route.method] = route
        return [Path(path, _Endpoint(self, dialect, routes), list(routes)) for path, routes in by_path.items()]


class Exchange:
    """One authenticated request. A dialect's coroutines publish and wait through it."""

    def __init__(self, api: Api, request: ApiRequest, caller: Caller) -> None:
        self._api, self._request, self.caller = api, request, caller

    async def publish(self, event: NewEvent, idempotency_key: str | None, traceparent: str | None) -> Receipt:
        """Joins the next group commit."""
        checked = draft(self._api.core.settings, self.caller, event, idempotency_key, traceparent)
        return await self._api.committer.publish(checked)

    async def long_poll(self, query: FeedQuery) -> FeedPage:
        """Holds no thread and no database connection while it waits."""
        api = self._api
        poll = LongPoll(api.feeds, self.caller.workspace, query)
        while change := poll.change_to_await(
            page := await api.threads.run(read_feed, api.core, self.caller, poll.query)
        ):
            await self._request.wait_unless_disconnected(asyncio.wrap_future(change), poll.seconds_left)
            await api.auth.identify(self._request)  # the token may have been revoked meanwhile
        return page


class _Endpoint:
    """The routes of one path, by method, as an ASGI application."""

    def __init__(self, api: Api, dialect: Dialect, routes: dict[str, Route[Any]]) -> None:
        self._api, self._dialect, self._routes = api, dialect, routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = self._routes["GET" if scope["method"] == "HEAD" else scope["method"]]
        try:
            response = await self._answer(route, ApiRequest(scope, receive))
        except ClientDisconnect:
            return
        except Exception as error:
            response = self._dialect.error(to_show(error))
        await response(scope, receive, send)

    async def _answer(self, route: Route[Any], request: ApiRequest) -> Response:
        api, dialect = self._api, self._dialect
        caller = dialect.in_workspace(await api.auth.identify(request), request)
        caller.require(route.scope)  # before the body is read
        with api.intake.holding() as chunks:
            body = b""
            if route.takes_body:
                body = await api.intake.read(request, chunks, api.sizes[route.size], request.header(b"content-length"))
            if coroutine := dialect.coroutines.get(route):
                arguments = dialect.arguments(route, request, body)
                return self._response(route, await coroutine(Exchange(api, request, caller), **arguments))
            threads = api.slow_threads if route.slow else api.threads
            return await threads.run(self._operate, route, request, caller, body)

    def _operate(self, route: Route[Any], request: ApiRequest, caller: Caller, body: bytes) -> Response:
        result = route.operation(self._api.core, caller, **self._dialect.arguments(route, request, body))
        if isinstance(result, PublishedEvents):
            self._api.core.telemetry.count_published(len(result.data))
        return self._response(route, result)

    def _response(self, route: Route[Any], result: object) -> Response:
        reply = result if isinstance(result, Reply) else Reply(result, route.status)
        return self._dialect.response(reply.record, reply.status)
