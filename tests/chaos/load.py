"""The two ends: an application that publishes, and a receiver that notes every request."""

import json
import random
import threading
import time
from collections import Counter, defaultdict

import httpx

from tests.support.serving import client

WORKSPACES = ("acme", "globex", "initech", "umbrella")
POLICY = {"waitsMs": [200], "maxAttempts": 50, "timeoutMs": 2000, "maxElapsedMs": 86_400_000}
BATCH = 25
# Each run gives another body, so a delivery whose script's result was not kept would show at the receiver.
SCRIPT = "function handler(w) { w.payload = {id: w.eventId, run: Math.random()}; return w }"


class Witness:
    """An answer for the receiver. It refuses a few requests, so that retries are under way when processes die."""

    def __init__(self, seed):
        self.requests = Counter()  # (delivery id, attempt number, event id)
        self.accepted = Counter()  # event id
        self.bodies = defaultdict(set)  # by delivery id
        self._random = random.Random(seed)
        self._lock = threading.Lock()

    def __call__(self, sock, request):
        headers, event_id = request.headers, request.json()["id"]
        time.sleep(self._random.uniform(0, 0.02))
        with self._lock:
            self.requests[headers["hookline-delivery-id"], int(headers["hookline-attempt"]), event_id] += 1
            self.bodies[headers["hookline-delivery-id"]].add(request.body)
            if self._random.random() < 0.02:
                return 503
            self.accepted[event_id] += 1
            return 200


class Publisher:
    """Publishes up to `allowed` events, and repeats each batch, at any server, until it is acknowledged."""

    def __init__(self, urls, total):
        self.allowed = 0
        self.acknowledged = set()
        self.surprises = Counter()  # statuses that are neither an acknowledgement nor 503
        self._total, self._urls = total, urls
        self._starts = iter(range(0, total, BATCH))
        self._stopping = threading.Event()
        self._threads = [threading.Thread(target=self._run, daemon=True) for _ in range(4)]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        for thread in self._threads:
            thread.join()

    def _run(self):
        with client("") as api:
            for start in self._starts:
                numbers = range(start, min(start + BATCH, self._total))
                while not (start < self.allowed and self._publish(api, numbers)):
                    if self._stopping.wait(0.02):
                        return

    def _publish(self, api, numbers):
        events = [
            {"id": f"e{n}", "workspace": WORKSPACES[n % len(WORKSPACES)], "type": "chaos.happened", "data": n}
            | {"orderingKey": str(n % 397)}
            for n in numbers
        ]
        url = random.choice(self._urls) + "/v1/events/batch"
        try:
            answer = api.post(url, content=json.dumps({"events": events}), timeout=3)
        except httpx.TransportError:
            return False
        if answer.is_success:
            self.acknowledged.update(event["id"] for event in events)
        elif answer.status_code != 503:
            self.surprises[answer.status_code] += 1
        return answer.is_success
