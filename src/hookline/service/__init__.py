"""`hookline serve` and `hookline worker`. Only here does Hookline touch signals, logging and the process's limits.

`cores` says how many processes there are. One runs `process` directly. Several are the children of a `supervisor`.
"""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from importlib import import_module
from socket import socket

from msgspec.structs import replace

from hookline.background.preload import preload_modules
from hookline.errors import SetupError
from hookline.interprocess.children import Job, new_family
from hookline.network.listening import BACKLOG, listen_on
from hookline.service import process
from hookline.service.cores import jobs_for, process_count
from hookline.service.process import Process
from hookline.service.supervisor import AFRESH, Supervisor
from hookline.settings import Settings
from hookline.store.engine.database import Database


def serve(settings: Settings, *, with_worker: bool = True) -> None:
    process.use_one_malloc_arena()
    concurrency = settings.worker_concurrency if with_worker else 0
    jobs = jobs_for(process_count(settings, http=True), http=True, worker_concurrency=concurrency)
    with listen_on(settings.host, settings.port, BACKLOG) as listener:
        settings = replace(settings, port=listener.getsockname()[1])
        _run(settings, jobs, listener, partial(Process.serve, listener=listener, with_worker=with_worker))


def work(settings: Settings) -> None:
    jobs = jobs_for(process_count(settings, http=False), http=False, worker_concurrency=settings.worker_concurrency)
    port = settings.metrics_port
    with listen_on(settings.host, port, BACKLOG) if port else nullcontext() as listener:
        _run(settings, jobs, listener, partial(Process.work, listener=listener))


def _run(settings: Settings, jobs: list[Job], listener: socket | None, main: Callable[[Process], None]) -> None:
    process.prepare(settings)
    if len(jobs) == 1:
        main(Process(settings))
        return
    _import_for_children(settings, http=listener is not None)
    # Once the children have closed the socket too, a new client is refused and does not wait for nothing.
    supervisor = Supervisor(new_family(jobs), on_stop=listener.close if listener else lambda: None)
    if child := supervisor.run():
        try:
            own = Process(settings, child, on_running=partial(supervisor.report_running, child))
            if supervisor.may_start_afresh(child) and own.migrate():
                sys.exit(AFRESH)  # or it would keep 18 MB of Alembic and the migrations
            main(own)
        except SetupError as error:  # only the operator can cure it, so the parent stops the others and reports it
            child.leave_failure(error.detail)
            sys.exit(1)


def _import_for_children(settings: Settings, *, http: bool) -> None:
    """The children share the memory of what is imported before the fork, and a replacement starts at once."""
    Database(settings.database_url)  # imports the driver, and does not connect
    preload_modules()
    if http:
        import_module("hookline.server.http_server")
        import_module("hookline.server.web")
