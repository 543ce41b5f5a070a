"""Runs an ASGI application on uvicorn."""

import socket
import threading

import uvicorn
from starlette.types import ASGIApp

from hookline.settings import Settings


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, stopping: threading.Event) -> None:
        super().__init__(config)
        self._stopping = stopping

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self._stopping.is_set()


def run_server(app: ASGIApp, listener: socket.socket, settings: Settings, stopping: threading.Event) -> None:
    """Until `stopping` is set. Call it off the main thread, where uvicorn leaves signals alone."""
    config = uvicorn.Config(
        app,
        http="httptools",
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,  # its lines would hold the tokens of portal links
        server_header=False,
        proxy_headers=False,  # links are made from `public_url`
        timeout_keep_alive=75,  # longer than a load balancer's, so that it never reuses a connection as we close it
        timeout_graceful_shutdown=settings.max_timeout_ms // 1000 + 5,  # a test send may be in flight
    )
    _Server(config, stopping).run([listener])
