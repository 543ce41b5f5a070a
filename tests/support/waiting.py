import secrets
import socket
import threading
import time
from contextlib import contextmanager, suppress


def until(probe, what="the condition", timeout=15):
    """Polls until `probe()` gives something true, and returns that."""
    deadline = time.monotonic() + timeout
    pause = 0.002
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout} s for {what}; the last value was {value!r}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.05)
    return value


@contextmanager
def threads_joined():
    """Waits at its end for the threads that the block started."""
    before = set(threading.enumerate())
    yield
    until(lambda: before.issuperset(threading.enumerate()), "the new threads to end")


def free_port():
    """Below the range that the system hands out by itself, so that no other socket is given it meanwhile."""
    while True:
        with socket.socket() as sock, suppress(OSError):
            sock.bind(("127.0.0.1", 10_000 + secrets.randbelow(22_000)))
            return sock.getsockname()[1]
