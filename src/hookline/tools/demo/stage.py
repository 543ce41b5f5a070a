"""Hookline and its receivers, on loopback sockets and a clock that starts in the past."""

import asyncio
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from ipaddress import ip_address
from random import Random
from tempfile import TemporaryDirectory

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from hookline import codec
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.addresses import Address
from hookline.domain.time import HOUR
from hookline.errors import SetupError
from hookline.listener import run_server
from hookline.models.tenancy import Member, WorkspaceChange
from hookline.models.webhooks import NewWebhook
from hookline.network.dns import Resolver, system_lookup
from hookline.operations.webhooks import create_webhook
from hookline.operations.workspaces import put_workspace
from hookline.settings import Settings
from hookline.tools.demo.cast import CAST, DEAD, WORKSPACES, Call, Role
from hookline.web import server_app

OPERATOR = Caller(actor="admin")
_LOOPBACK = "127.0.0.1"
_BY_HOST = {role.host: role for role in CAST}


class LateClock:
    """Runs at the true speed, `behind` the true time."""

    def __init__(self, behind: int) -> None:
        self.behind = behind

    def __call__(self) -> int:
        return time.time_ns() // 1_000_000 - self.behind

    def skip_to(self, at: int) -> None:
        self.behind = max(0, self.behind - max(0, at - self()))


class Stage:
    """All that it opens ends with `stack`. Nothing of the user's settings is read."""

    def __init__(self, stack: ExitStack, port: int, history_ms: int) -> None:
        self.clock, self.luck = LateClock(history_ms), Random(7)
        self.scripted = False
        folder = stack.enter_context(TemporaryDirectory(prefix="hookline-demo-"))
        listener = stack.enter_context(_listen(port))
        settings = Settings(
            database_url=f"sqlite:///{folder}/hookline.db",
            port=listener.getsockname()[1],
            allow_networks=("127.0.0.0/8",),
            pause_after=6 * HOUR,
        )
        # With no jitter, the retries of the past fall due together, and it is run in fewer rounds.
        core = Core(settings, clock=self.clock, resolver=Resolver(_look_up), chance=lambda: 0.0)
        self.core = stack.enter_context(closing(core))
        stack.enter_context(self._serving(server_app(core), listener))
        self._receivers = Router([Route("/webhooks", self._receive, methods=["POST"])])
        self._port = stack.enter_context(self._serving(self._receivers, _listen(0)))
        self._dead_port = 0
        self._revival = stack.enter_context(ExitStack())
        self.revive()
        for workspace, name in WORKSPACES.items():
            members = [Member(email=f"engineering@{workspace}.example", role="owner")]
            put_workspace(core, OPERATOR, workspace, WorkspaceChange(name=name, members=members))
        self.roles = {self._register(role): role for role in CAST}  # by webhook id

    def revive(self) -> None:
        """The dead receiver listens, until `kill`."""
        self._revival.close()
        self._dead_port = self._revival.enter_context(self._serving(self._receivers, _listen(self._dead_port)))

    def kill(self) -> None:
        self._revival.close()
        held = self._revival.enter_context(socket.socket())  # refuses connections, and keeps other programs off
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind((_LOOPBACK, self._dead_port))

    def _register(self, role: Role) -> str:
        fields = {
            "url": f"http://{role.host}:{self._dead_port if role is DEAD else self._port}/webhooks",
            "description": role.description,
            "ownerLabel": role.owner,
            "eventTypes": role.event_types,
        }
        new = codec.convert(fields | role.options, NewWebhook)
        return create_webhook(self.core, OPERATOR.within(role.workspace), new).id

    async def _receive(self, request: Request) -> Response:
        await request.body()
        role, attempt = _BY_HOST.get(request.url.hostname or "", DEAD), request.headers.get("hookline-attempt", "")
        number = int(attempt) if attempt.isdecimal() else 1
        reply = role.behave(Call(number, self.clock.behind, self.luck, self.scripted))
        await asyncio.sleep(self.luck.uniform(0.002, 0.012 if self.clock.behind else 0.09))
        return Response(reply.body, reply.status, reply.headers, "application/json")

    @contextmanager
    def _serving(self, app: ASGIApp, listener: socket.socket) -> Iterator[int]:
        stopping = threading.Event()
        thread = threading.Thread(target=run_server, args=[app, listener, self.core.settings, stopping], daemon=True)
        with listener:
            port = listener.getsockname()[1]
            thread.start()
            try:
                yield port
            finally:
                stopping.set()
                thread.join()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise SetupError(f"cannot listen on {_LOOPBACK}:{port} ({error.strerror}); choose another --port") from None


def _look_up(name: str) -> list[Address]:
    """Browsers and curl take names under .localhost as loopback, and not every system does."""
    return [ip_address(_LOOPBACK)] if name in _BY_HOST else system_lookup(name)
