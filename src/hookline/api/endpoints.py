"""From a request to an operation and back."""

import asyncio
import threading
import time
from typing import Any

from msgspec.structs import replace
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from hookline import codec
from hookline.api.committer import Committer
from hookline.api.gate import Gate, header
from hookline.api.problems import explain
from hookline.api.request_input import Intake, from_query, refuse_query
from hookline.api.routes import Route
from hookline.api.threads import Threads
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.models.common import Input
from hookline.models.events import FeedPage, FeedQuery, NewEvent, NewEvents, PublishedEvents
from hookline.operations.drafts import draft
from hookline.operations.events import FEED_POLL, LONGEST_FEED_WAIT, read_feed

_ENVELOPE_BYTES = 64 * 1024  # what an event may have beside its data
_OTHER_BODY_BYTES = 1024 * 1024
_JSON, _NO_STORE = "application/json", {"Cache-Control": "no-store"}


class Api:
    """What the endpoints of one application share."""

    def __init__(self, core: Core, closing: threading.Event) -> None:
        self.core = core
        self._closing = closing
        self._gate = Gate(core, core.settings.request_timeout)
        self._intake = Intake(core.settings)
        self._committer = Committer(core)
        self._threads, self._slow_threads = Threads(40, core.settings.request_timeout), Threads(100)
        self._limits: dict[object, int] = {
            NewEvent: core.settings.max_event_bytes + _ENVELOPE_BYTES,
            NewEvents: core.settings.max_batch_bytes,
        }

    async def answer(self, route: Route, request: Request) -> Response:
        headers = dict(request.scope["headers"])
        caller = await self._gate.identify(headers)
        caller.require(route.scope)  # before the body is read
        if request.scope["query_string"] and not route.takes_query:
            refuse_query(request)
        arguments: dict[str, Any] = {name: request.path_params[written] for name, written in route.ids.items()}
        if route.publishes:
            arguments["idempotency_key"] = header(headers, b"idempotency-key")
            arguments["traceparent"] = header(headers, b"traceparent")
        if route.input is FeedQuery:
            return Response(codec.encode(await self._follow(request, caller)), 200, _NO_STORE, _JSON)

        with self._intake.holding() as chunks:
            body = b""
            if route.takes_body:
                limit = self._limits.get(route.input, _OTHER_BODY_BYTES)
                body = await self._intake.read(request, chunks, limit, header(headers, b"content-length"))
            if route.input is NewEvent:  # the hot path stays on the loop until it joins a group commit
                event = draft(self.core.settings, caller, codec.decode(body, NewEvent), **arguments)
                receipt = await self._committer.publish(event)
                return Response(codec.encode(receipt.published), 202 if receipt.new else 200, media_type=_JSON)
            threads = self._slow_threads if route.slow else self._threads
            return await threads.run(self._operate, route, request, caller, arguments, body)

    def _operate(
        self, route: Route, request: Request, caller: Caller, arguments: dict[str, Any], body: bytes
    ) -> Response:
        shape = route.input or Input  # which has no keys
        given = from_query(request, shape) if route.takes_query else codec.decode(body.rstrip() or b"{}", shape)
        if route.input_name:
            arguments[route.input_name] = given
        result = route.operation(self.core, caller, **arguments)
        if result is None:
            return Response(status_code=route.status)
        if isinstance(result, PublishedEvents):
            self.core.telemetry.count_published(len(result.data))
        return Response(codec.encode(result), route.status, _NO_STORE, _JSON)

    async def _follow(self, request: Request, caller: Caller) -> FeedPage:
        """A long poll holds no thread and no connection to the database while it waits."""
        query = from_query(request, FeedQuery)
        give_up_at = time.monotonic() + min(query.wait, LONGEST_FEED_WAIT)
        while True:
            page = await self._threads.run(read_feed, self.core, caller, query)
            left = give_up_at - time.monotonic()
            if page.data or left <= 0 or self._closing.is_set() or await request.is_disconnected():
                return page
            await asyncio.sleep(min(left, FEED_POLL))
            query = replace(query, cursor=page.next_cursor)
            caller = await self._gate.identify(dict(request.scope["headers"]))  # it may have been revoked meanwhile


class Endpoint:
    """The routes of one path, as an ASGI application."""

    def __init__(self, api: Api, routes: list[Route]) -> None:
        self._api = api
        self.by_method = {route.method: route for route in routes}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = self.by_method["GET" if scope["method"] == "HEAD" else scope["method"]]
        try:
            response = await self._api.answer(route, Request(scope, receive))
        except ClientDisconnect:
            return
        except Exception as error:
            response = explain(error)
        await response(scope, receive, send)
