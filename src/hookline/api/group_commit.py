"""Group commit: single publishes that arrive while one transaction is being written share the next.

All workspaces start in one shared queue, whose transaction never waits for a workspace's lock. A workspace that is
locked, whose events make very many deliveries, or whose filters are slow to match, moves to a queue of its own until
that queue is empty.
"""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from hookline.api.shares import FairThreads
from hookline.core import Core
from hookline.domain.listing import count_fitting
from hookline.errors import HooklineError, RateLimited, Unavailable
from hookline.operations.publishing.audience import Unmatched, retry_unmatched
from hookline.operations.publishing.drafts import Draft
from hookline.operations.publishing.publish import Receipt, write_singles

_MAX_EVENTS = 500  # in one transaction
_MAX_BYTES = 8 * 1024 * 1024
_SHARED = "(shared)"  # takes turns at the database like a workspace, and is not a valid workspace id


class _Publish(NamedTuple):
    draft: Draft
    receipt: asyncio.Future[Receipt]


class _Queue:
    """The event loop adds to it. The writing thread takes a group once it has the database, so none misses a turn."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.waiting: list[_Publish] = []
        self.group: list[_Publish] = []  # being written

    def add(self, publish: _Publish) -> None:
        with self._lock:
            self.waiting.append(publish)

    def take_group(self) -> list[Draft]:
        """Each workspace's first publish comes before any workspace's second."""
        ranks: defaultdict[str, Iterator[int]] = defaultdict(count)
        with self._lock:
            ordered = sorted(self.waiting, key=lambda each: next(ranks[each.draft.workspace]))
            length = count_fitting((each.draft.size for each in ordered[:_MAX_EVENTS]), _MAX_BYTES)
            self.group, self.waiting = ordered[:length], ordered[length:]
            return [each.draft for each in self.group]

    def take_all(self) -> list[_Publish]:
        with self._lock:
            everything, self.group, self.waiting = self.group + self.waiting, [], []
            return everything


class GroupCommit:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._threads = FairThreads(64, per_owner=1)
        self._queues: dict[str, _Queue] = {}
        self._writers: set[asyncio.Task[None]] = set()  # the event loop keeps only weak references to tasks

    def publish(self, draft: Draft) -> asyncio.Future[Receipt]:
        publish = _Publish(draft, asyncio.get_running_loop().create_future())
        self._enqueue(draft.workspace if draft.workspace in self._queues else _SHARED, publish)
        return publish.receipt

    def _enqueue(self, owner: str, publish: _Publish) -> None:
        if owner not in self._queues:
            self._queues[owner] = _Queue()
            writer = asyncio.create_task(self._write_until_empty(owner, self._queues[owner]))
            self._writers.add(writer)
            writer.add_done_callback(self._writers.discard)
        self._queues[owner].add(publish)

    async def _write_until_empty(self, owner: str, queue: _Queue) -> None:
        try:
            while queue.waiting:
                await self._write_group(owner, queue)
        except Exception as error:  # those still waiting would wait as long again for the same answer
            for publish in queue.take_all():
                _answer(publish, error)
        finally:
            del self._queues[owner]

    async def _write_group(self, owner: str, queue: _Queue) -> None:
        def write() -> list[Receipt | HooklineError | None]:
            with self._core.database.write(only_publishes=True) as tx:
                drafts = queue.take_group()
                written = write_singles(self._core, tx, drafts, skip_locked=owner == _SHARED)
            if owner != _SHARED:
                written = retry_unmatched(written, partial(self._write_again, drafts))
            return [None if isinstance(outcome, Unmatched) else outcome for outcome in written]

        outcomes: list[Receipt | Exception | None]
        try:
            outcomes = [*await self._threads.run(owner, write, self._core.settings.request_timeout)]
        except Exception as error:
            if isinstance(error, Unavailable | RateLimited) or not queue.group:
                raise
            # An unexpected fault may come from one workspace's data, so each workspace tries again by itself.
            outcomes = [None if owner == _SHARED else error] * len(queue.group)
        self._core.telemetry.count_published(sum(isinstance(outcome, Receipt) for outcome in outcomes))
        group, queue.group = queue.group, []
        for publish, outcome in zip(group, outcomes, strict=True):
            if outcome is None:
                self._enqueue(publish.draft.workspace, publish)
            else:
                _answer(publish, outcome)

    def _write_again(self, drafts: list[Draft], places: list[int]) -> list[Receipt | HooklineError | None]:
        with self._core.database.write(only_publishes=True) as tx:
            return write_singles(self._core, tx, [drafts[at] for at in places], skip_locked=False)


def _answer(publish: _Publish, outcome: Receipt | Exception) -> None:
    if publish.receipt.done():  # its request was cancelled
        return
    if isinstance(outcome, Exception):
        publish.receipt.set_exception(outcome)
    else:
        publish.receipt.set_result(outcome)
