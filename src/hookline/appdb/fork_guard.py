"""Keeps an application's SQLite file from being open in Hookline while the process forks.

SQLite records in memory which file locks a process holds. A child would inherit that record without the locks, and
its own connections to the file could then corrupt it.
"""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager


class _ForkGuard:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._changed = threading.Condition()
        self._forks = 0  # under way, in any thread
        self._users: set[sqlite3.Connection] = set()

    @contextmanager
    def using(self, file: AbstractContextManager[sqlite3.Connection]) -> Iterator[sqlite3.Connection]:
        """Enters `file` once no fork is under way. A fork interrupts the block's statement, and waits for its end."""
        opened = ExitStack()
        with self._changed:
            self._changed.wait_for(lambda: not self._forks)
            self._users.add(driver := opened.enter_context(file))
        try:
            yield driver
        finally:
            with self._changed, opened:  # under the lock, because a connection must not be interrupted while it closes
                self._users.remove(driver)
                self._changed.notify_all()

    def before_fork(self) -> None:
        with self._changed:
            self._forks += 1
            # A short statement is left to finish. An interrupt between two statements is lost, so it is repeated.
            while not self._changed.wait_for(lambda: not self._users, 0.05):
                for driver in self._users:
                    driver.interrupt()

    def after_fork_in_parent(self) -> None:
        with self._changed:
            self._forks -= 1
            self._changed.notify_all()


fork_guard = _ForkGuard()

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=fork_guard.before_fork, after_in_parent=fork_guard.after_fork_in_parent, after_in_child=fork_guard.reset
    )
