"""A loopback server with the two routes of Hookline's API that a reconciler reads, in the API's own models."""

import threading
from contextlib import contextmanager
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from msgspec import Raw

from hookline import codec
from hookline.domain.time import instant
from hookline.models.events import Event, FeedPage, FeedQuery, Job
from tests.receiver.sender import PUBLISHED_AT

TOKEN = "reader-token"
PAGE = 2


class Api:
    """The webhook `wh_invoices` wants invoice.*. `faults` maps a path to the status and body that it gives instead."""

    def __init__(self):
        self.events, self.removed, self.requests, self.faults = [], 0, [], {}

    def publish(self, id, type="invoice.paid", data='{"id": 7}', *, job=None, terminal=False, at=PUBLISHED_AT):
        self.events.append(
            Event(id=id, type=type, timestamp=instant(at), raw_data=Raw(data), job_id=job, terminal=terminal)
        )

    def asked(self, prefix):
        return [target for target in self.requests if target.startswith(prefix)]

    def answer(self, target, headers):
        self.requests.append(target)
        path, query = urlsplit(target).path, dict(parse_qsl(urlsplit(target).query))
        if headers["Authorization"] != f"Bearer {TOKEN}":
            return 401, {"code": "unauthorized", "detail": "this token is not known"}
        if fault := self.faults.get(target) or self.faults.get(path):
            return fault
        if path == "/v1/event-feed":
            return self._feed(codec.convert(query, FeedQuery, from_text=True))
        of_job = [event for event in self.events if path == f"/v1/jobs/{event.job_id}"]
        if not of_job:
            return 404, {"code": "not_found", "detail": "there is no such job"}
        event = sorted(of_job, key=lambda event: event.terminal)[-1]
        return 200, Job(job_id=event.job_id, event=event, webhook=None)

    def _feed(self, query):
        start = int(query.cursor or self.removed)
        if start < self.removed:
            return 410, {"code": "cursor_expired", "detail": "start again without a cursor"}
        scanned = self.events[start : start + PAGE]
        since = query.since or datetime.fromisoformat("1970-01-01T00:00Z")
        wanted = "invoice." if query.webhook_id == "wh_invoices" else ""
        page = [event for event in scanned if event.type.startswith(wanted) and event.timestamp >= since]
        return 200, FeedPage(data=page, next_cursor=str(start + len(scanned)))


@contextmanager
def serve_api():
    api = Api()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, value = api.answer(self.path, self.headers)
            body = value if isinstance(value, bytes) else codec.encode(value)
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        api.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield api
        finally:
            server.shutdown()
