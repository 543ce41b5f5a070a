import itertools
import time


class FakeClock:
    """A clock in milliseconds that starts at the real time and moves only when it is told to."""

    def __init__(self):
        self._now = time.time_ns() // 1_000_000

    def __call__(self):
        return self._now

    def advance(self, ms):
        self._now += ms

    def set(self, ms):
        self._now = ms


def stopped_stopwatch():
    """For `Core.stopwatch`: no span ends, so a cached token stays cached."""
    now = time.monotonic()
    return lambda: now


def racing_stopwatch():
    """For `Core.stopwatch`: each reading is an hour after the last, so every token is checked anew."""
    return itertools.count(time.monotonic() + 3600, 3600).__next__
