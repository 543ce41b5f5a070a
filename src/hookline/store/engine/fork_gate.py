"""Keeps transactions and a fork apart."""

import threading

_LONGEST_WAIT_SECONDS = 10


class ForkGate:
    """Each transaction calls `enter` and `leave`. The thread that forks calls `close` before, and `open` after."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._inside = 0
        self._is_closed = False

    def enter(self) -> None:
        with self._changed:
            while self._is_closed:
                self._changed.wait()
            self._inside += 1

    def leave(self) -> None:
        with self._changed:
            self._inside -= 1
            if self._is_closed:
                self._changed.notify_all()

    def close(self) -> None:
        """Waits for the open transactions, but not for ever: one may be the calling thread's own."""
        with self._changed:
            self._is_closed = True
            self._changed.wait_for(lambda: not self._inside, _LONGEST_WAIT_SECONDS)

    def open(self) -> None:
        with self._changed:
            self._is_closed = False
            self._changed.notify_all()
