"""Waiting for the event feed to grow.

An idle long poll reads nothing. One thread in each process reads the feed positions of all the workspaces that are
being waited for, with one query, and wakes the polls whose workspace has moved. It sees every process's events.
On SQLite, a notification makes it look at once.
"""

import threading
import time
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress

from msgspec.structs import replace

from hookline.core import Core
from hookline.models.events.events import FeedPage, FeedQuery
from hookline.operations.events.feed_cursor import FeedCursor
from hookline.store.workspaces import workspaces

_LONGEST_WAIT_SECONDS = 60
_CHECK_EVERY_SECONDS = 0.2
_REST_PER_CHECK = 10  # a check is followed by a rest this many times as long, however many notifications come


class FeedWatcher:
    """Its thread runs only while someone waits. Setting `closing` ends every wait."""

    def __init__(self, core: Core, closing: threading.Event, check_every: float = _CHECK_EVERY_SECONDS) -> None:
        self._core, self.closing, self._check_every = core, closing, check_every
        self._lock = threading.Lock()
        self._waiting: dict[Future[None], tuple[str, int]] = {}
        self._thread: threading.Thread | None = None

    def watch(self, workspace: str, position: int) -> Future[None]:
        """The future is done once the workspace's feed no longer ends at `position`. Cancel it to stop waiting."""
        change: Future[None] = Future()
        change.add_done_callback(self._forget)
        with self._lock:
            self._waiting[change] = workspace, position
            if not (self._thread and self._thread.is_alive()):  # a thread does not survive a fork
                self._thread = threading.Thread(target=self._run, name="hookline-feed-watcher", daemon=True)
                self._thread.start()
        return change

    def _forget(self, change: Future[None]) -> None:
        with self._lock:
            del self._waiting[change]

    def _run(self) -> None:
        grown, ended = threading.Event(), threading.Event()

        def hear(names: set[str]) -> None:
            with self._lock:
                if not names or any(workspace in names for workspace, _ in self._waiting.values()):
                    grown.set()

        listen = self._core.database.listen_to_feeds
        threading.Thread(target=listen, args=[hear, ended], name="hookline-feed-listener", daemon=True).start()
        try:
            self._check_while_watched(grown)
        finally:
            ended.set()

    def _check_while_watched(self, grown: threading.Event) -> None:
        rest = 0.0
        while True:
            if not self.closing.wait(rest):
                grown.wait(self._check_every - rest)
            grown.clear()
            with self._lock:
                if not (waiting := self._waiting.copy()):
                    self._thread = None
                    return
            if self.closing.is_set():
                # The polls end as if their time were up, and do not read from a database that is closing.
                for change in waiting:
                    if change.cancel():
                        change.set_running_or_notify_cancel()  # a bare cancel wakes no waiting thread
                continue
            began = time.monotonic()
            ends = self._feed_ends({workspace for workspace, _ in waiting.values()})
            rest = min((time.monotonic() - began) * _REST_PER_CHECK, self._check_every)
            for change, (workspace, position) in waiting.items():
                if ends is None or ends.get(workspace, 0) != position:
                    with suppress(InvalidStateError):  # it was cancelled meanwhile
                        change.set_result(None)

    def _feed_ends(self, names: set[str]) -> dict[str, int] | None:
        """None if the database fails. Every poll is then woken, and its own read reports the error."""
        with suppress(Exception), self._core.database.read() as tx:
            return workspaces.positions(tx, names)
        return None


class LongPoll:
    """The rules of one long poll. The caller does the reading and the waiting, on a thread or on an event loop."""

    def __init__(self, watcher: FeedWatcher, workspace: str, query: FeedQuery) -> None:
        self._watcher, self._workspace = watcher, workspace
        self._deadline = time.monotonic() + min(query.wait, _LONGEST_WAIT_SECONDS)
        self.query = replace(query, wait=0)  # what to read next

    @property
    def seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    def change_to_await(self, page: FeedPage) -> Future[None] | None:
        """None if `page` is the answer. Otherwise wait on the result for `seconds_left`, and then cancel it.

        If that succeeds, the feed has not moved and `page` is the answer. If it fails, read `query` and ask again.
        """
        if page.data or not self.seconds_left or self._watcher.closing.is_set():
            return None
        self.query = replace(self.query, cursor=page.next_cursor)
        return self._watcher.watch(self._workspace, FeedCursor.decode(page.next_cursor).position)
