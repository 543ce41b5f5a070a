"""The real API on loopback, behind a front that notes each request and can answer in its place."""

from contextlib import closing, contextmanager

from starlette.responses import Response

from hookline.background.retention import prune
from hookline.models import codec
from hookline.models.tenancy import NewToken
from hookline.operations.access.tokens import create_token
from hookline.server.web import server_app
from tests.support.serving import Server, with_short_pages


class Api:
    """`token` may read events. `faults` maps a path to the status and body that it gives instead."""

    def __init__(self, rig):
        self.rig, self.requests, self.faults = rig, [], {}
        self.token = rig.call(create_token, NewToken(workspace="acme", scopes=["events:read"])).token
        self._real = with_short_pages(server_app(rig.core))

    def publish(self, id, type="invoice.paid", data='{"id": 7}', *, job=None, terminal=False):
        self.rig.publish(type, data.encode(), id=id, job_id=job, terminal=terminal)

    def webhook_id(self, *event_types):
        return self.rig.webhook("http://127.0.0.1/never-called", eventTypes=event_types).id

    def prune_everything(self):
        self.rig.clock.advance(self.rig.core.settings.retention + 1)
        list(prune(self.rig.core))

    def asked(self, prefix):
        return [path for path in self.requests if path.startswith(prefix)]

    async def __call__(self, scope, receive, send):
        app = self._real
        if scope["type"] == "http":
            if fault := self.faults.get(scope["path"]):
                status, body = fault
                app = Response(body if isinstance(body, bytes) else codec.encode(body), status)
            self.requests.append(f"{scope['path']}?{scope['query_string'].decode()}".rstrip("?"))
        await app(scope, receive, send)


@contextmanager
def serve_api(rig):
    api = Api(rig)
    with closing(Server(rig.core, api)) as server:
        api.url = server.url
        yield api
