"""The person on call, who cancels, holds, retries, recovers, and changes URLs and API versions while faults strike."""

import random
import threading
import time

from tests.chaos.api import Closed
from tests.chaos.evidence import Hold, now
from tests.chaos.scenario import WEBHOOKS, event_id, workspace_of

_LONGEST_HOLD = 4  # seconds


class OnCall:
    """`webhook_ids` are by name."""

    def __init__(self, api, evidence, webhook_ids, receiver_url, seed):
        self._api, self._evidence, self._ids, self._random = api, evidence, webhook_ids, random.Random(seed)
        self._receiver_url, self._stopping = receiver_url, threading.Event()
        actions = [(self._cancel, 1), (self._hold, 3), (self._retry_now, 5), (self.recover, 2), (self._change_url, 8)]
        actions += [(self._change_version, 3)]
        self._threads = [threading.Thread(target=self._repeat, args=arguments, daemon=True) for arguments in actions]
        for thread in self._threads:
            thread.start()

    def stop(self):
        """What it has begun is finished, so no hold stays in place."""
        self._stopping.set()

    @property
    def has_stopped(self):
        return not any(thread.is_alive() for thread in self._threads)

    def recover(self, name):
        """Has the webhook's dead letters sent again, and returns how many. It must leave out cancelled events."""
        path, since = f"/v1/webhooks/{self._ids[name]}/recover", {"since": "2000-01-01T00:00:00Z"}
        return self._api.call("POST", path, WEBHOOKS[name].workspace, since)["count"]

    def _repeat(self, action, longest_pause):
        while not self._stopping.wait(self._random.uniform(0, longest_pause)):
            try:
                action(self._random.choice(list(WEBHOOKS)))
            except Closed:
                return
            except Exception:
                self._evidence.note_mishap()

    def _cancel(self, name):
        """The latest events to be published are mostly waiting, and the latest to arrive are in flight or retrying."""
        workspace, arrived = WEBHOOKS[name].workspace, self._evidence.requests[-500:]
        refused = [request.event for request in arrived if request.status != 200]
        chosen = []
        for events in (self._evidence.acknowledged[-1000:], [request.event for request in arrived], refused):
            chosen += [number for number in events if workspace_of(number) == workspace][-3:]
        if chosen:
            self._api.call("POST", "/v1/events/cancel", workspace, {"ids": list(map(event_id, chosen))})
            for number in chosen:
                self._evidence.cancelled.setdefault(number, now())

    def _hold(self, name):
        workspace = WEBHOOKS[name].workspace
        levels = [
            ("PATCH", f"/v1/webhooks/{self._ids[name]}", [name]),
            (
                "PUT",
                f"/v1/workspaces/{workspace}",
                [each for each in WEBHOOKS if WEBHOOKS[each].workspace == workspace],
            ),
            ("PUT", "/v1/hold", list(WEBHOOKS)),
        ]
        ((method, path, held),) = self._random.choices(levels, weights=[4, 3, 1])
        self._api.call(method, path, workspace, {"held": True})
        since = now()
        time.sleep(self._random.uniform(0, _LONGEST_HOLD))
        self._evidence.holds.append(Hold(webhooks=held, since=since, until=now()))
        self._api.call(method, path, workspace, {"held": False})

    def _retry_now(self, name):
        path = self._random.choice(["/v1/retry-now", f"/v1/webhooks/{self._ids[name]}/retry-now"])
        self._api.call("POST", path, WEBHOOKS[name].workspace, {})

    def _change_version(self, name):
        change = {"apiVersion": self._random.choice(WEBHOOKS[name].api_versions)}
        self._api.call("PATCH", f"/v1/webhooks/{self._ids[name]}", WEBHOOKS[name].workspace, change)

    def _change_url(self, name):
        url = f"{self._receiver_url}/{name}?{now()}"
        self._api.call("PATCH", f"/v1/webhooks/{self._ids[name]}", WEBHOOKS[name].workspace, {"url": url})
