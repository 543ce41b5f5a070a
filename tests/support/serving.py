"""Hookline over HTTP: on a thread of the test's process, or as real processes."""

import os
import re
import socket
import ssl
import subprocess
import sys
import threading
from pathlib import Path

import httpx

from hookline.api import MAX_CONNECTIONS
from hookline.server.http_server import run_server
from hookline.server.web import server_app
from tests.support.rig import ADMIN_TOKEN, SETTINGS
from tests.support.system import leave_out_for
from tests.support.waiting import free_port, until

COMMAND = str(Path(sys.executable).with_name("hookline"))
RUNNING_INSTALLATION = "an installation's processes"  # each takes half a second to start, so `make check` starts none
_NO_ROOTS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # loading the system's takes longer than most tests


def client(url, token=ADMIN_TOKEN, workspace="acme"):
    headers = {"Authorization": token and f"Bearer {token}", "Hookline-Workspace": workspace}
    present = {name: value for name, value in headers.items() if value}
    return httpx.Client(base_url=url, headers=present, trust_env=False, timeout=30, verify=_NO_ROOTS)


class Server:
    """A core's API and portal, or any ASGI application, on a real socket. It has no worker."""

    def __init__(self, core, app=None, port=0, max_connections=MAX_CONNECTIONS):
        self._listener = socket.create_server(("127.0.0.1", port))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._stopping = threading.Event()
        app = app or server_app(core, closing=self._stopping, max_connections=max_connections)
        arguments = [app, self._listener, core.settings, self._stopping, max_connections]
        self._thread = threading.Thread(target=run_server, args=arguments)
        self._thread.start()

    def client(self, token=ADMIN_TOKEN, workspace="acme"):
        return client(self.url, token, workspace)

    def close(self):
        self._stopping.set()
        self._thread.join()
        self._listener.close()


def with_short_pages(app):
    """An ASGI application that gives two items a page, however many are asked for."""

    async def shortened(scope, receive, send):
        await app(scope | {"query_string": re.sub(rb"\blimit=\d+", b"limit=2", scope["query_string"])}, receive, send)

    return shortened


class Installation:
    """The `hookline` command on one database, with one process by default. A setting that is None is left out."""

    def __init__(self, folder, database_url, command=COMMAND, **settings):
        self._command = command
        self.folder, self.database_url, self.port = Path(folder), database_url, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.processes = []
        given = {**SETTINGS, "processes": 1, "database_url": database_url, **settings}
        self.environ = {name: value for name, value in os.environ.items() if not name.startswith("HOOKLINE_")}
        self.environ |= {f"HOOKLINE_{name.upper()}": str(value) for name, value in given.items() if value is not None}

    def run(self, *arguments, **options):
        """To its end."""
        options = {"capture_output": True, "text": True, "timeout": 60, **options}
        return subprocess.run([self._command, *arguments], env=self.environ, cwd=self.folder, **options)

    def spawn(self, *arguments):
        return self.start([self._command, *arguments])

    def start(self, command, **options):
        """Any program, with the installation's settings, folder and log. It runs until `close` at the latest."""
        leave_out_for(RUNNING_INSTALLATION)
        with (self.folder / "log").open("ab") as log:
            usual = {"env": self.environ, "cwd": self.folder, "stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.processes.append(subprocess.Popen(command, **usual | options))
        return self.processes[-1]

    def serve(self, *arguments):
        process = self.spawn("serve", "--port", str(self.port), *arguments)

        def ready():
            assert process.poll() is None, f"hookline serve ended:\n{self.log}"
            try:
                with self.client() as api:
                    return api.get("/readyz").is_success
            except httpx.TransportError:
                return False

        until(ready, "the server to be ready", timeout=60)
        return process

    def client(self, token=ADMIN_TOKEN, workspace="acme"):
        return client(self.url, token, workspace)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def close(self):
        for process in self.processes:
            process.kill()
            process.wait()
