"""The routes for probes. A lone worker serves them too."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hookline.api.problems import explain, problem
from hookline.core import Core
from hookline.errors import Unavailable
from hookline.operations.status import check_ready


def status_routes(core: Core, alive: Callable[[], bool]) -> list[Route]:
    async def healthz(_: Request) -> Response:
        return JSONResponse({"status": "ok"}) if alive() else problem(503, "worker_stopped", "the worker has stopped")

    def readyz(_: Request) -> Response:
        try:
            check_ready(core)
        except Unavailable as error:
            return explain(error)
        return JSONResponse({"status": "ready"})

    return [Route("/healthz", healthz), Route("/readyz", readyz)]
