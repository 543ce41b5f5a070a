"""The person on call, who cancels, holds, retries and recovers while processes die."""

import random
import threading
import time
from collections import Counter
from contextlib import suppress

import httpx

from tests.chaos.load import WORKSPACES
from tests.support.serving import client

_PATIENCE = 60  # seconds; longer than any freeze, so that no request that was given up takes effect later


def _now():
    return time.time_ns() // 1_000_000


class OnCall:
    """Each call is repeated, at any server, until it is acknowledged."""

    def __init__(self, fleet, publisher, webhooks, seed):
        self.cancelled = {}  # event id → when the cancel was acknowledged
        self.holds = []  # the workspaces that were held, from when, and until when
        self.done = Counter()
        self._fleet, self._publisher, self._webhooks, self._random = fleet, publisher, webhooks, random.Random(seed)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self):
        """It leaves no hold in place."""
        self._stopping.set()
        self._thread.join(2 * _PATIENCE)

    def _run(self):
        with client("") as self._api:
            while not self._stopping.wait(self._random.uniform(0, 0.3)):
                self._random.choice([self._cancel, self._cancel, self._hold, self._retry_now])(
                    self._random.choice(self._webhooks)
                )

    def _cancel(self, hook):
        """Some of the latest events, which are waiting or in flight. A recovery then tries to bring them back."""
        latest = sorted(int(each[1:]) for each in self._publisher.acknowledged.copy())[-200:]
        own = [f"e{n}" for n in latest if WORKSPACES[n % len(WORKSPACES)] == hook.workspace]
        if ids := self._random.sample(own, min(5, len(own))):
            self._call("POST", "/v1/events/cancel", hook, ids=ids)
            self.cancelled = dict.fromkeys(ids, _now()) | self.cancelled
            self._call("POST", f"/v1/webhooks/{hook.id}/recover", hook, since="2000-01-01T00:00:00Z")

    def _hold(self, hook):
        method, path, workspaces = self._random.choice(
            [
                ("PATCH", f"/v1/webhooks/{hook.id}", [hook.workspace]),
                ("PUT", f"/v1/workspaces/{hook.workspace}", [hook.workspace]),
                ("PUT", "/v1/hold", WORKSPACES),
            ]
        )
        self._call(method, path, hook, held=True)
        since, is_frozen = _now(), self._fleet.is_frozen()  # a frozen worker ends the round that it had begun
        self._cancel(hook)
        time.sleep(self._random.uniform(0, 2))
        if not (is_frozen or self._fleet.is_frozen()):
            self.holds.append((workspaces, since, _now()))
        self._call(method, path, hook, held=False)
        self.done["holds"] += 1

    def _retry_now(self, hook):
        self._call("POST", self._random.choice(["/v1/retry-now", f"/v1/webhooks/{hook.id}/retry-now"]), hook)
        self.done["retries"] += 1

    def _call(self, method, path, hook, **body):
        headers = {"Hookline-Workspace": hook.workspace}
        while True:
            with suppress(httpx.TransportError):
                url = self._random.choice(self._fleet.urls) + path
                status = self._api.request(method, url, json=body, headers=headers, timeout=_PATIENCE).status_code
                if status != 503:
                    self.done["errors"] += status >= 300
                    return
            time.sleep(0.05)
