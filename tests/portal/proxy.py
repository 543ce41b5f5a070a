"""A reverse proxy that serves another server under a path prefix, and takes that prefix off. It can end TLS too."""

import threading
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tests.support.receiver import server_context


class StrippingProxy(ThreadingHTTPServer):
    def __init__(self, prefix, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = server_context(tls).wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.prefix, self.url = prefix, f"http://127.0.0.1:{self.server_port}{prefix}"
        self.upstream = None
        self.strays = []  # the paths that were asked for outside the prefix

    def handle_error(self, *_):
        """Browsers open spare connections, and drop them unused."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        proxy = self.server
        if not self.path.startswith(f"{proxy.prefix}/"):
            proxy.strays.append(self.path)
            self.send_error(404)
            return
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with closing(HTTPConnection(urlsplit(proxy.upstream).netloc)) as upstream:
            upstream.request(self.command, self.path.removeprefix(proxy.prefix), body, dict(self.headers))
            answer = upstream.getresponse()
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(answer.read())

    do_POST = do_GET
