"""Hookline's API, as a client that outlasts faults calls it."""

import random
import threading
from contextlib import suppress

import httpx

from tests.support.serving import client

_TRY_AGAIN = (429, 503)


class Closed(Exception):
    """The run is over, and the call was not acknowledged."""


class Api:
    """For any number of threads. `urls` is a function that gives the servers to choose from."""

    def __init__(self, urls, evidence):
        self._urls, self._evidence = urls, evidence
        self._client, self._closed = client(""), threading.Event()

    def close(self):
        self._closed.set()

    def call(self, method, path, workspace, body, *, timeout=60):
        """Repeats the call, at any server, until it is acknowledged.

        A call that has timed out may still take effect later. So only one for which that is harmless may have a
        `timeout` that is shorter than a freeze.
        """
        headers = {"Hookline-Workspace": workspace}
        while True:
            with suppress(httpx.TransportError):
                url = random.choice(self._urls()) + path
                answer = self._client.request(method, url, json=body, headers=headers, timeout=timeout)
                if answer.is_success:
                    return answer.json()
                if answer.status_code not in _TRY_AGAIN:
                    self._evidence.wrong_answers.append(f"{method} {path}: {answer.status_code} {answer.text}")
            if self._closed.wait(0.1):
                raise Closed
