"""The application, which publishes the events."""

import math
import threading
from contextlib import suppress

from tests.chaos.api import Closed
from tests.chaos.evidence import now
from tests.chaos.scenario import BATCH, WAIT_MS, WORKSPACES, event, is_debounced, is_scheduled, workspace_of

_TIMEOUT = 3  # seconds; then it asks again, perhaps at the other server, while the first call may be under way


class Publisher:
    """Each workspace has one thread, so its events are published in the order of their numbers."""

    def __init__(self, api, evidence):
        self._api, self._evidence, self._total = api, evidence, evidence.events
        self._allowed, self._changed = 0, threading.Condition()
        for workspace in WORKSPACES:
            threading.Thread(target=self._run, args=[workspace], daemon=True).start()

    def allow(self, count):
        """Lets it go on until it has published that many events in all."""
        with self._changed:
            self._allowed = count
            self._changed.notify_all()

    @property
    def allowed(self):
        """How many events it publishes if no more are allowed."""
        return min(math.ceil(self._allowed / BATCH) * BATCH, self._total)

    def _run(self, workspace):
        with suppress(Closed):
            for start in range(0, self._total, BATCH):
                if workspace_of(start) == workspace:
                    self._publish(workspace, range(start, min(start + BATCH, self._total)))

    def _publish(self, workspace, numbers):
        """The first goes alone, because single publishes are committed in a way of their own."""
        with self._changed:
            self._changed.wait_for(lambda: numbers.start < self._allowed)
        began = now()
        first, *others = (event(number, began) for number in numbers)
        self._evidence.due |= {each: began + WAIT_MS for each in numbers if is_scheduled(each) or is_debounced(each)}
        self._api.call("POST", "/v1/events", workspace, first, timeout=_TIMEOUT)
        if others:
            self._api.call("POST", "/v1/events/batch", workspace, {"events": others}, timeout=_TIMEOUT)
        self._evidence.acknowledged.extend(numbers)
