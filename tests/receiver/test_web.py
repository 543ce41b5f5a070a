import http.client
from contextlib import closing

import httpx
import pytest

from hookline.receiver import Inbox
from tests.receiver.sender import PLAIN_HTTP, SECRET, ids, request
from tests.receiver.servers import post, serve_asgi, serve_wsgi
from tests.support.waiting import until

LIMIT = 1000


@pytest.fixture
def inbox(tmp_path):
    with closing(Inbox(f"sqlite:///{tmp_path}/inbox.db", SECRET, max_body_bytes=LIMIT)) as inbox:
        yield inbox


@pytest.fixture(params=["asgi", "wsgi"])
def port(request, inbox):
    with serve_asgi(inbox.asgi) if request.param == "asgi" else serve_wsgi(inbox.wsgi) as port:
        yield port


def test_answers(port, inbox):
    body, headers = request("whole", data='"' + "x" * (LIMIT - 2) + '"', form="raw")
    assert post(port, body, headers).text == "stored\n"
    assert post(port, iter([body[:9], body[9:]]), headers).text == "stored before\n"
    refused = post(port, b"{}", headers)
    assert (refused.status_code, refused.text[:20]) == (401, "no signature matches")
    fetched = httpx.get(f"http://127.0.0.1:{port}/", **PLAIN_HTTP)
    assert (fetched.status_code, fetched.headers["allow"]) == (405, "POST, PUT, PATCH")
    assert [(entry.event.type, entry.event.raw_data) for entry in inbox.entries()] == [("invoice.paid", body)]


@pytest.mark.parametrize(
    ("header", "start"),
    [(("Content-Length", LIMIT + 1), b""), (("Transfer-Encoding", "chunked"), b"ffff\r\n" + b"x" * (LIMIT + 1))],
    ids=["length", "chunked"],
)
def test_too_large_is_refused_before_the_body_ends(port, header, start):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=15)) as connection:
        connection.putrequest("POST", "/")
        connection.putheader(*header)
        connection.endheaders(start)
        assert connection.getresponse().status == 413


def test_served_alone_it_runs_its_worker(inbox):
    inbox.on("*")(id)
    with serve_asgi(inbox.asgi) as port:
        post(port, *request())
        until(lambda: ids(inbox, "handled"))
