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
