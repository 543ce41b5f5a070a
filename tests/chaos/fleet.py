"""Hookline's processes, and what is done to them."""

import signal
import threading
import time
from collections import Counter

from tests.support.waiting import free_port


class Node:
    def __init__(self, installation, *arguments):
        self._installation, self._arguments = installation, arguments
        self.thaw = None
        self.start()

    def start(self):
        self.process = self._installation.spawn(*self._arguments)
        self._started_at = time.monotonic()

    @property
    def at_work(self):
        """Killing a process that is still starting, or is frozen, would prove little."""
        return time.monotonic() - self._started_at > 3 and not self.is_frozen

    @property
    def is_frozen(self):
        return bool(self.thaw and self.thaw.is_alive())


class Fleet:
    """Two servers, each with its worker, and two lone workers."""

    def __init__(self, installation, postgres):
        ports = [free_port(), free_port()]
        self.urls = [f"http://127.0.0.1:{port}" for port in ports]
        self.nodes = [Node(installation, "serve", "--port", str(port)) for port in ports]
        self.nodes += [Node(installation, "worker") for _ in range(2)]
        self.done = Counter()
        self._postgres = postgres

    def kill(self, node):
        if node.process.poll() is not None:
            self.done["deaths"] += 1
        node.process.kill()
        node.process.wait()
        node.start()
        self.done["kills"] += 1

    def freeze(self, node, seconds):
        node.process.send_signal(signal.SIGSTOP)
        node.thaw = threading.Timer(seconds, node.process.send_signal, [signal.SIGCONT])
        node.thaw.start()
        self.done["freezes"] += 1

    def is_frozen(self):
        return any(node.is_frozen for node in self.nodes)

    def crash_database(self, seconds):
        self._postgres.stop()
        time.sleep(seconds)
        self._postgres.start()
        self.done["crashes"] += 1

    def count_deaths(self):
        """Processes that ended though nobody killed them."""
        return self.done["deaths"] + sum(node.process.poll() is not None for node in self.nodes)
