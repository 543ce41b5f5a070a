"""Runs a `Hookline`'s calls on the database. Importing it loads the store."""

import threading
from concurrent.futures import wait
from typing import Any, TypeVar

from hookline.api.route import Route
from hookline.api.routes import DISCOVERY
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.json_text import read_json
from hookline.errors import ScriptsUnavailable, Unavailable
from hookline.library.calls import Call
from hookline.models import codec
from hookline.models.events.events import FeedPage, FeedQuery
from hookline.operations.access.idempotency import Answer, Repeatable, answer_once, in_progress, key_digest
from hookline.operations.common import workspace_id_of
from hookline.operations.events.long_poll import FeedWatcher, LongPoll
from hookline.store.engine.tenancy import acting_for

T = TypeVar("T")


class Direct:
    def __init__(self, core: Core, actor: str, closing: threading.Event) -> None:
        self._core, self._caller, self._feeds = core, Caller(actor=actor), FeedWatcher(core, closing)

    def do(self, call: Call[T]) -> T:
        """The result goes through JSON, so that it holds the very types that a `Client` gives."""
        caller = self._caller.within(call.workspace and workspace_id_of(self._core, call.workspace))
        try:
            with acting_for(caller.named):  # so that the application's threads leave connections to its worker
                self._core.catch_up()
                answer = self._answer(call, caller)
        except ScriptsUnavailable as error:  # it is not public, and a `Client` raises `Unavailable` for its 503
            raise Unavailable(error.message, code=error.code) from None
        return read_json(answer, call.route.output)

    def _answer(self, call: Call[T], caller: Caller) -> bytes:
        def operate() -> tuple[Answer, str | None]:
            result = self._operate(call, caller)
            return Answer(call.route.status, codec.encode(result)), getattr(result, "workspace", None)

        if not (call.idempotency_key and call.route.stores_answers):
            return operate()[0].body
        digest = key_digest(caller, f"{call.route.path} {call.ids} in {caller.named}", call.idempotency_key)
        request = Repeatable(digest, caller.workspace, codec.encode(call.given), call.route.slow)
        if not (answer := answer_once(self._core, request, operate)):
            raise in_progress()
        return answer.body

    def _operate(self, call: Call[T], caller: Caller) -> object:
        route = call.route
        if route is DISCOVERY:
            from hookline.operations.installation.status import discover

            return discover(self._core)
        if isinstance(call.given, FeedQuery):
            return self._long_poll(route, caller, call.given)
        ids = dict(zip(route.ids, call.ids, strict=True))
        arguments = route.arguments(ids, call.given, call.idempotency_key, call.traceparent)
        return route.operation(self._core, caller, **arguments)

    def _long_poll(self, route: Route[Any], caller: Caller, query: FeedQuery) -> FeedPage:
        page: FeedPage
        poll = LongPoll(self._feeds, caller.workspace, query)
        while change := poll.change_to_await(page := route.operation(self._core, caller, poll.query)):
            wait([change], poll.seconds_left)
            if change.cancel():
                break
        return page
