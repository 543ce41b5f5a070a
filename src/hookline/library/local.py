"""`Hookline`: each call runs its operation in this process, on the database."""

import threading
from typing import TYPE_CHECKING, Any, Self, TypeVar

from hookline.library.calls import Call
from hookline.library.hosting import HostedWorker
from hookline.library.methods import Methods
from hookline.loading import load

if TYPE_CHECKING:
    from starlette.types import ASGIApp

    from hookline.core import Core

T = TypeVar("T")


class Hookline(Methods):
    """Hookline inside your application, with no server. One instance serves every thread, and outlasts a fork.

    A setting that is not given as a keyword comes from its `HOOKLINE_*` variable, then from `hookline.toml`,
    and then from the installation's stored settings.
    The constructor only checks the settings. The database is first used by a call, a worker or a `with` block.
    """

    def __init__(self, database_url: str | None = None, **settings: Any) -> None:
        load("hookline.library.direct")  # a program that only names this class never loads the store
        from hookline.core import Core
        from hookline.settings import load_settings

        self._attach(Core(load_settings(database_url=database_url, **settings), role="library", lazy=True), "library")

    def __enter__(self) -> Self:
        self._core.open()
        return self

    def _attach(self, core: "Core", actor: str) -> None:
        from hookline.library.direct import Direct

        self._core, self._closing = core, threading.Event()
        self._direct = Direct(core, actor, self._closing)
        self._workers: set[HostedWorker] = set()

    def worker(self) -> HostedWorker:
        """Delivers in background threads while it is entered, with `with` or `async with`."""
        return HostedWorker(self._core, self._workers)

    def asgi_app(self) -> "ASGIApp":
        """The API and the portal, to mount under any prefix. Give that prefix in `public_url`, for links."""
        from hookline.server.web import server_app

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
        return self._direct.do(call)


def on_core(core: "Core", actor: str) -> Hookline:
    """A `Hookline` on a core that the caller has built. `actor` is its name in the audit log."""
    hooks = Hookline.__new__(Hookline)
    hooks._attach(core, actor)
    return hooks
