"""Runs an ASGI application on uvicorn."""

import socket
import threading
import time
from functools import partial
from typing import cast

import uvicorn
from starlette.types import ASGIApp

from hookline.api.connections import IDLE_SECONDS, Connection
from hookline.settings import Settings

_TICKS_BETWEEN_CHECKS = 3  # a tick is a tenth of a second


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, stopping: threading.Event) -> None:
        super().__init__(config)
        self._stopping = stopping

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_BETWEEN_CHECKS == 0:
            now = time.monotonic()
            for connection in list(self.server_state.connections):
                cast(Connection, connection).enforce_timeouts(now)
        return await super().on_tick(counter) or self._stopping.is_set()


def run_server(app: ASGIApp, listener: socket.socket, settings: Settings, stopping: threading.Event) -> None:
    """Until `stopping` is set. Call it off the main thread, where uvicorn leaves signals alone."""
    config = uvicorn.Config(
        app,
        http=cast(type[Connection], partial(Connection, settings)),
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,  # its lines would hold the tokens of portal links
        server_header=False,
        proxy_headers=False,  # links are made from `public_url`
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=settings.max_timeout_ms // 1000 + 5,  # a test send may be in flight
    )
    _Server(config, stopping).run([listener])
