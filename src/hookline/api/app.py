"""The API's routes, as Starlette has them."""

from collections import defaultdict

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hookline import codec
from hookline.api.endpoints import Api, Endpoint
from hookline.api.routes import ROUTES
from hookline.operations.status import discover


def api_routes(api: Api) -> list[Route]:
    by_path = defaultdict(list)
    for group in ROUTES.values():
        for route in group:
            by_path[route.path].append(route)

    async def discovery(_: Request) -> Response:
        return Response(codec.encode(discover(api.core)), media_type="application/json")

    endpoints = {path: Endpoint(api, routes) for path, routes in by_path.items()}
    return [
        *(Route(path, endpoint, methods=list(endpoint.by_method)) for path, endpoint in endpoints.items()),
        Route("/.well-known/hookline", discovery),
    ]
