"""`Hookline`: each call runs its operation in this process, on the database."""

import threading
import time
from typing import TYPE_CHECKING, Any, Self, TypeVar

from msgspec.structs import replace

from hookline import codec
from hookline.api.routes import ROUTES
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.json_text import read_json
from hookline.library.calls import Call
from hookline.library.hosting import HostedWorker
from hookline.library.methods import Methods
from hookline.models.discovery import Discovery
from hookline.models.events import FeedPage, FeedQuery
from hookline.operations.events import FEED_POLL, LONGEST_FEED_WAIT, read_feed
from hookline.operations.status import discover
from hookline.settings import load_settings

if TYPE_CHECKING:
    from starlette.types import ASGIApp

T = TypeVar("T")

_ROUTES = {f"{route.method} {route.path}": route for group in ROUTES.values() for route in group}


class Hookline(Methods):
    """Hookline inside your application, with no server. One instance serves every thread, and outlasts a fork.

    A setting that is not given as a keyword comes from its `HOOKLINE_*` variable, then from `hookline.toml`.
    """

    def __init__(self, database_url: str | None = None, **settings: Any) -> None:
        self._attach(Core(load_settings(database_url=database_url, **settings)), "library")

    @classmethod
    def _on(cls, core: Core, actor: str = "library") -> Self:
        hooks = cls.__new__(cls)
        hooks._attach(core, actor)
        return hooks

    def _attach(self, core: Core, actor: str) -> None:
        self._core, self._caller = core, Caller(actor=actor)
        self._closing = threading.Event()
        self._workers: set[HostedWorker] = set()

    def worker(self) -> HostedWorker:
        """Delivers in background threads while it is entered, with `with` or `async with`."""
        return HostedWorker(self._core, self._workers)

    def asgi_app(self) -> "ASGIApp":
        """The API and the portal, to mount under any prefix. Give that prefix in `public_url`, for links."""
        from hookline.web import server_app

        return server_app(self._core, closing=self._closing)

    def close(self) -> None:
        """Stops this instance's workers, once their attempts in flight are recorded, and closes its connections."""
        self._closing.set()
        try:
            for worker in list(self._workers):
                worker.__exit__()
        finally:
            self._core.close()

    def _do(self, call: Call[T]) -> T:
        """The result goes through JSON, so that it holds the very types that a `Client` gives."""
        return read_json(codec.encode(self._operate(call)), call.gives)

    def _operate(self, call: Call[T]) -> object:
        caller = self._caller.within(call.workspace)
        if call.gives is Discovery:
            return discover(self._core)
        if isinstance(call.given, FeedQuery):
            return self._follow(caller, call.given)
        route = _ROUTES[call.route]
        arguments: dict[str, object] = dict(zip(route.ids, call.ids, strict=True))
        if route.input_name:
            arguments[route.input_name] = call.given
        if route.publishes:
            arguments |= {"idempotency_key": call.idempotency_key, "traceparent": call.traceparent}
        return route.operation(self._core, caller, **arguments)

    def _follow(self, caller: Caller, query: FeedQuery) -> FeedPage:
        give_up_at = time.monotonic() + min(query.wait, LONGEST_FEED_WAIT)
        while True:
            page = read_feed(self._core, caller, query)
            left = give_up_at - time.monotonic()
            if page.data or left <= 0 or self._closing.wait(min(left, FEED_POLL)):
                return page
            query = replace(query, cursor=page.next_cursor)
