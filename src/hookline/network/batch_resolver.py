"""Name look-ups for checking many URLs at once."""

import time
from collections.abc import Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait

from hookline.domain.request.urls import Target
from hookline.network.dns import SAVE_WAIT_SECONDS, Resolution, Resolver, completed

_MOST_AT_ONCE = 64  # the resolver's threads also serve the worker, and a stalled name keeps its thread for long


class BatchResolver(Resolver):
    """Looks the given targets up side by side, and waits for all of them as long as saving one URL would.

    A name with no answer by then counts as one that does not resolve yet, which may be saved. That is safe, because
    the guard checks every connection again.
    """

    def __init__(self, resolver: Resolver, targets: Iterable[Target]) -> None:
        self._resolver, self._seconds_left = resolver, SAVE_WAIT_SECONDS
        self._started: dict[str, Future[Resolution]] = {}
        self._look_up_all(targets)

    def resolve(self, target: Target) -> Future[Resolution]:
        """Returns a future that is done. A name that was not given at the start gets what is left of the time."""
        if target.address:
            return self._resolver.resolve(target)
        self._look_up_all([target])
        if (future := self._started.get(target.host)) is None or not future.done():
            return completed(Resolution(problem=f"the name {target.host} was not resolved in time"))
        return future

    def _look_up_all(self, targets: Iterable[Target]) -> None:
        running: set[Future[Resolution]] = set()
        for target in targets:
            if target.host not in self._started and self._seconds_left > 0:
                running.add(self._started.setdefault(target.host, self._resolver.resolve(target)))
                running = self._wait(running, until_at_most=_MOST_AT_ONCE - 1)
        self._wait(running, until_at_most=0)

    def _wait(self, running: set[Future[Resolution]], *, until_at_most: int) -> set[Future[Resolution]]:
        while len(running) > until_at_most and self._seconds_left > 0:
            began = time.monotonic()
            running = wait(running, self._seconds_left, FIRST_COMPLETED).not_done
            self._seconds_left -= time.monotonic() - began
        return running
