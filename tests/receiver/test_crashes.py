"""Real processes, killed with SIGKILL."""

import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx

from hookline.domain.time import SECOND
from tests.receiver.sender import PLAIN_HTTP, SECRET, ids, request
from tests.support.clock import FakeClock

PROGRAM = """
import os, signal, sys
from wsgiref.simple_server import make_server
from hookline.receiver import Inbox

url, secret, now, role = sys.argv[1:]
inbox = Inbox(url, secret, clock=lambda: int(now))
inbox.on("*")(lambda event: os.kill(os.getpid(), signal.SIGKILL))
if role == "serve":
    server = make_server("127.0.0.1", 0, inbox.wsgi)
    print(server.server_port, flush=True)
    server.serve_forever()
inbox.run_once()
"""


@contextmanager
def process(url, clock, role):
    with subprocess.Popen(
        [sys.executable, "-c", PROGRAM, url, SECRET, str(clock()), role], stdout=subprocess.PIPE
    ) as it:
        try:
            yield it
        finally:
            it.kill()


def test_killed_after_the_acknowledgement_and_again_in_the_handler(inbox_url, open_inbox):
    clock, seen = FakeClock(), []
    with process(inbox_url, clock, "serve") as server:
        body, headers = request(now=clock())
        url = f"http://127.0.0.1:{int(server.stdout.readline())}/"
        assert httpx.post(url, content=body, headers=headers, **PLAIN_HTTP).status_code == 200
    with process(inbox_url, clock, "handle") as worker:
        assert worker.wait() == -signal.SIGKILL

    inbox = open_inbox(clock=clock, retries=[])  # the crash must not use up the only attempt
    inbox.on("*")(seen.append)
    assert inbox.run_once() == 0
    clock.advance(30 * SECOND)
    assert inbox.run_once() == 1
    assert ([event.data for event in seen], ids(inbox, "handled")) == ([{"id": 7}], ["evt_1"])
