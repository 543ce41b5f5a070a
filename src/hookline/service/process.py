"""One process that serves, delivers or does both, from its start to its stop. It may be a supervisor's child."""

import ctypes
import gc
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from functools import partial
from socket import socket
from typing import TYPE_CHECKING, TypeVar

from hookline.api import MAX_CONNECTIONS
from hookline.background.loop_threads import LoopThreads, Publishers
from hookline.background.worker import Worker
from hookline.core import Core
from hookline.errors import SetupError, Unavailable
from hookline.interprocess.children import Child, share_of
from hookline.interprocess.interruptible import wait_for
from hookline.models.installation.installation import Role
from hookline.network import descriptors
from hookline.operations.access.identity import Authenticator
from hookline.operations.access.portal_links import open_operator_session, portal_url
from hookline.operations.access.tokens import make_admin_token
from hookline.settings import Settings
from hookline.store.engine.database import Database
from hookline.store.schema.migrate import migrate
from hookline.telemetry import logs
from hookline.telemetry.traces import export_as_configured

if TYPE_CHECKING:
    from starlette.types import ASGIApp

T = TypeVar("T")

_WAIT_FOR_DATABASE = 10  # seconds, at the start
_TIME_TO_STOP = 25  # seconds, beyond the longest timeout that an attempt may have
_M_ARENA_MAX = -8  # an option of glibc's mallopt


def prepare(settings: Settings) -> None:
    """Sets up what children inherit."""
    logs.configure(settings.log_level, settings.log_format)
    gc.set_threshold(20_000)  # a round makes thousands of short-lived objects, and next to no cycles
    descriptors.raise_limit(4 * settings.worker_concurrency + 1024 + MAX_CONNECTIONS)


def use_one_malloc_arena() -> None:
    """glibc gives threads heaps of their own, and each keeps its largest batch's memory, which doubles the peak."""
    if sys.platform == "linux" and "MALLOC_ARENA_MAX" not in os.environ:
        with suppress(OSError, AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


class Process:
    def __init__(
        self,
        settings: Settings,
        child: Child | None = None,
        on_running: Callable[[], None] = lambda: None,
        wait_for_database: float = _WAIT_FOR_DATABASE,
    ) -> None:
        self._wait_for_database = wait_for_database
        self._settings, self._child, self._on_running = settings, child, on_running
        self._stopping = threading.Event()
        self._core: Core | None = None
        self._leads = not child or child is child.family[0]  # it logs what is true of them all
        self._is_replacement = bool(child and child.record.restarts)
        self._max_clients = descriptors.client_capacity(share_of(MAX_CONNECTIONS, child), settings.worker_concurrency)
        signal.signal(signal.SIGTERM, self._stop)
        if child:
            logs.share_stderr()
            signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})
        else:
            signal.signal(signal.SIGINT, self._stop)
        if (advice := export_as_configured()) and self._leads:
            logs.log(logging.WARNING, "traces are not exported", cause=advice)

    def serve(self, listener: socket, *, with_worker: bool) -> None:
        from hookline.server.web import server_app

        child = self._child
        serves, delivers = (child.job == "http", child.job == "worker") if child else (True, with_worker)
        if not serves:
            listener.close()
        with closing(self._open("server")) as core:
            if self._leads:
                _print_first_admin_token(core)
            worker, server = Worker(core, on_failure=self._stopping.set), None
            if serves:
                alive = child.has_running_worker if child else lambda: worker.running or not with_worker
                server = self._server(core, server_app(core, alive, self._stopping, self._max_clients), listener)
            loops = worker if delivers else Publishers(core, on_failure=self._stopping.set)
            with loops if with_worker else nullcontext():
                if (not child or child.is_last) and not self._is_replacement:
                    url, database = core.settings.base_url, core.database.backend.name
                    processes = len(child.family) if child else 1
                    logs.log(logging.INFO, "serving", url=url, database=database, processes=processes)
                self._until_stopped(loops, server)

    def work(self, listener: socket | None) -> None:
        if listener and not self._leads:
            listener.close()
        with closing(self._open("worker")) as core, Worker(core, on_failure=self._stopping.set) as worker:
            server = None
            if listener and self._leads:
                from hookline.server.web import worker_app

                server = self._server(core, worker_app(core, lambda: worker.running), listener)
            self._until_stopped(worker, server)

    def _server(self, core: Core, app: "ASGIApp", listener: socket) -> Callable[[], None]:
        from hookline.server.http_server import run_server

        child = self._child if self._child and self._child.job == "http" else None
        return partial(run_server, app, listener, core.settings, self._stopping, self._max_clients, child)

    def _until_stopped(self, loops: LoopThreads, server: Callable[[], None] | None) -> None:
        """The main thread only waits for a signal, so that the worker stops claiming the moment that one comes."""
        failures: list[BaseException] = []

        def run(server: Callable[[], None]) -> None:
            try:
                server()
            except BaseException as error:
                failures.append(error)
            finally:
                self._stopping.set()

        gc.freeze()
        threads = [threading.Thread(target=run, args=[server], name="hookline-http", daemon=True)] if server else []
        self._on_running()
        for thread in threads:
            thread.start()
        wait_for(self._stopping)
        loops.drain()
        if self._child:
            self._child.record.running = False
        if self._leads:
            logs.log(logging.INFO, "stopping, once what is in flight has finished")
        for thread in threads:
            thread.join()
        if failures:
            raise failures[0]

    def migrate(self) -> bool:
        """True if there was something to do."""
        with closing(Database(self._settings.database_url)) as database:
            return self._once_available(partial(migrate, database))

    def _open(self, role: Role) -> Core:
        self._core = self._once_available(partial(Core, self._settings, role=role, child=self._child))
        return self._core

    def _once_available(self, use: Callable[[], T]) -> T:
        """Tries for a while, because the database may be starting too. A replacement waits out any outage."""
        give_up_at = time.monotonic() + self._wait_for_database
        while True:
            try:
                return use()
            except Unavailable as error:
                if time.monotonic() > give_up_at and not self._is_replacement:
                    message = f"the database cannot be used ({error.cause}); check HOOKLINE_DATABASE_URL"
                    raise SetupError(message) from None
                logs.log(logging.WARNING, "waiting for the database", cause=error.cause)
                if self._stopping.wait(1):
                    sys.exit()

    def _stop(self, *_: object) -> None:
        if not self._child:
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second Ctrl-C ends the process at once
        settings = self._core.settings if self._core else self._settings  # the stored `max_timeout_ms` may be longer
        seconds = settings.max_timeout_ms / 1000 + _TIME_TO_STOP
        # On another thread, because the interrupted code may hold the event's lock.
        threading.Thread(target=self._stop_within, args=[seconds], daemon=True).start()

    def _stop_within(self, seconds: float) -> None:
        """Asks everything to stop, and ends the process if something has not. That is as safe as any crash."""
        self._stopping.set()
        time.sleep(seconds)
        message = "exiting with work unfinished; unrecorded attempts will be made again"
        logs.log(logging.ERROR, message, waited_s=seconds)
        os._exit(1)


def _print_first_admin_token(core: Core) -> None:
    if core.settings.admin_token or not (token := make_admin_token(core)):
        return
    # Printed first, so that no later failure can lose it.
    print(f"\nYour admin token, which is shown only this once:\n\n    {token}\n", flush=True)
    link = portal_url(core, open_operator_session(core, Authenticator(core).check(token)))
    print(f"Sign in to the portal:\n\n    {link}\n", flush=True)
