"""This machine's clock. Code that has a transaction uses `tx.clock`, on which all nodes agree."""

import time


def system_clock() -> int:
    """Milliseconds since the epoch."""
    return time.time_ns() // 1_000_000
