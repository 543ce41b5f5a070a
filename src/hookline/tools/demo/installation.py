"""Hookline and its receivers, on loopback sockets and a clock that starts in the past."""

import asyncio
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from ipaddress import ip_address
from random import Random
from tempfile import TemporaryDirectory

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from hookline.clock import system_clock
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.request.addresses import Address
from hookline.domain.request.challenge import answer_to
from hookline.domain.time import HOUR
from hookline.models import codec
from hookline.models.tenancy import Member, WorkspaceChange
from hookline.models.webhooks.webhooks import NewWebhook
from hookline.network.dns import Resolver, system_lookup
from hookline.network.listening import listen_on
from hookline.operations.catalog.catalog import put_event_type
from hookline.operations.webhooks.verification import verify_webhook
from hookline.operations.webhooks.webhooks import create_webhook
from hookline.operations.workspaces.workspaces import put_workspace
from hookline.server.http_server import run_server
from hookline.server.web import server_app
from hookline.settings import Settings
from hookline.tools.demo.catalog import sample_catalog
from hookline.tools.demo.customers import WAREHOUSE, WEBHOOKS, WORKSPACES, DemoWebhook, Incoming

OPERATOR = Caller(actor="admin")
_LOOPBACK = "127.0.0.1"
_BY_HOST = {webhook.host: webhook for webhook in WEBHOOKS}


class OffsetClock:
    """Runs at real speed, `behind` milliseconds earlier than real time."""

    def __init__(self, behind: int) -> None:
        self.behind = behind

    def __call__(self) -> int:
        return system_clock() - self.behind

    def skip_to(self, at: int) -> None:
        self.behind = max(0, self.behind - max(0, at - self()))


class Installation:
    """A server and its customers' receivers, all closed by `stack`. The user's own settings are not read."""

    def __init__(self, stack: ExitStack, port: int, history_ms: int) -> None:
        self.clock, self.random = OffsetClock(history_ms), Random(7)
        self.scripted = False
        folder = stack.enter_context(TemporaryDirectory(prefix="hookline-demo-"))
        listener = stack.enter_context(listen_on(_LOOPBACK, port))
        settings = Settings(
            database_url=f"sqlite:///{folder}/hookline.db",
            port=listener.getsockname()[1],
            allow_networks=("127.0.0.0/8",),
            pause_after=6 * HOUR,
            validate_events="warn",
            verify_endpoints=True,
        )
        # Without jitter the history's retries fall due together, so it takes fewer rounds to run.
        core = Core(settings, role="server", clock=self.clock, resolver=Resolver(_look_up), chance=lambda: 0.0)
        self.core = stack.enter_context(closing(core))
        stack.enter_context(self._serving(server_app(core), listener))
        self._receivers = Router([Route("/webhooks", self._receive, methods=["POST"])])
        self._port = stack.enter_context(self._serving(self._receivers, listen_on(_LOOPBACK, 0)))
        self._warehouse_port = 0
        self._warehouse = stack.enter_context(ExitStack())
        self.start_warehouse()
        for event_type, entry in sample_catalog().items():
            put_event_type(core, OPERATOR, event_type, entry)
        for workspace, name in WORKSPACES.items():
            members = [Member(email=f"engineering@{workspace}.example", role="owner")]
            put_workspace(core, OPERATOR, workspace, WorkspaceChange(name=name, members=members))
        self.webhooks = {self._register(webhook): webhook for webhook in WEBHOOKS}  # by webhook id

    def start_warehouse(self) -> None:
        """Starts the warehouse's receiver, on the same port each time."""
        self._warehouse.close()
        self._warehouse_port = self._warehouse.enter_context(
            self._serving(self._receivers, listen_on(_LOOPBACK, self._warehouse_port))
        )

    def stop_warehouse(self) -> None:
        """The port hangs up on every connection, so that no other program can take it.

        A port that is bound but not listening would do on Linux, but macOS lets a connection to it time out.
        """
        self._warehouse.close()
        self._warehouse.enter_context(_on_a_thread(_hang_up, listen_on(_LOOPBACK, self._warehouse_port)))

    def _register(self, webhook: DemoWebhook) -> str:
        fields = {
            "url": f"http://{webhook.host}:{self._warehouse_port if webhook is WAREHOUSE else self._port}/webhooks",
            "description": webhook.description,
            "ownerLabel": webhook.owner,
            "eventTypes": webhook.event_types,
        }
        new = codec.convert(fields | webhook.options, NewWebhook)
        owner = OPERATOR.within(webhook.workspace)
        return verify_webhook(self.core, owner, create_webhook(self.core, owner, new).id).id

    async def _receive(self, request: Request) -> Response:
        if proof := answer_to(await request.body()):
            return Response(proof, media_type="application/json")
        webhook = _BY_HOST.get(request.url.hostname or "", WAREHOUSE)
        attempt = request.headers.get("hookline-attempt", "")
        number = int(attempt) if attempt.isdecimal() else 1
        reply = webhook.respond(Incoming(number, self.clock.behind, self.random, self.scripted))
        await asyncio.sleep(self.random.uniform(0.002, 0.012 if self.clock.behind else 0.09))
        return Response(reply.body, reply.status, reply.headers, "application/json")

    def _serving(self, app: ASGIApp, listener: socket.socket) -> AbstractContextManager[int]:
        return _on_a_thread(lambda sock, stopping: run_server(app, sock, self.core.settings, stopping), listener)


@contextmanager
def _on_a_thread(serve: Callable[[socket.socket, threading.Event], object], listener: socket.socket) -> Iterator[int]:
    stopping = threading.Event()
    thread = threading.Thread(target=serve, args=[listener, stopping], daemon=True)
    with listener:
        port = listener.getsockname()[1]
        thread.start()
        try:
            yield port
        finally:
            stopping.set()
            thread.join()


def _hang_up(listener: socket.socket, stopping: threading.Event) -> None:
    listener.settimeout(0.1)
    while not stopping.is_set():
        with suppress(OSError):
            listener.accept()[0].close()


def _look_up(name: str) -> list[Address]:
    """Browsers and curl take names under .localhost as loopback, and not every system does."""
    return [ip_address(_LOOPBACK)] if name in _BY_HOST else system_lookup(name)
