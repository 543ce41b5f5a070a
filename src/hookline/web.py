"""The ASGI applications: the whole server, and the probes of a lone worker."""

import threading
from collections.abc import Callable

from starlette.applications import Starlette
from starlette.exceptions import HTTPException

from hookline.api.app import api_routes
from hookline.api.endpoints import Api
from hookline.api.problems import no_route
from hookline.api.status import status_routes
from hookline.core import Core
from hookline.portal import portal_routes


def server_app(
    core: Core, alive: Callable[[], bool] = lambda: True, closing: threading.Event | None = None
) -> Starlette:
    """It needs no lifespan, so it can be mounted under a prefix. `closing` ends long polls."""
    api = Api(core, closing or threading.Event())
    routes = [*api_routes(api), *status_routes(core, alive), *portal_routes(core)]
    return Starlette(routes=routes, exception_handlers={HTTPException: no_route})


def worker_app(core: Core, alive: Callable[[], bool]) -> Starlette:
    return Starlette(routes=status_routes(core, alive), exception_handlers={HTTPException: no_route})
