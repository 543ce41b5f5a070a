"""Real ASGI and WSGI servers on loopback."""

import socket
import threading
from contextlib import contextmanager

import httpx
import uvicorn
from werkzeug.serving import make_server

from tests.receiver.sender import PLAIN_HTTP
from tests.support.waiting import until


@contextmanager
def serve_asgi(app):
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="on"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            until(lambda: server.started)
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def serve_wsgi(app):
    with make_server("127.0.0.1", 0, app, threaded=True) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server.port
        finally:
            server.shutdown()


def post(port, body, headers):
    return httpx.post(f"http://127.0.0.1:{port}/webhooks", content=body, headers=headers, **PLAIN_HTTP)
