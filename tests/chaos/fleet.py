"""Hookline's processes."""

import signal
import threading

from tests.support.serving import Installation

SERVERS, WORKERS = 2, 3  # each server has a worker too
_STARTED = b'"worker started"'
_GAVE_UP = b"the database cannot be used"  # a start waits only so long for the database, and then ends as it should


class Node:
    """One command, which is started again whenever it ends. Its log is in a folder of its own."""

    def __init__(self, folder, database_url, command):
        folder.mkdir()
        self.name, self._log = folder.name, folder / "log"
        self._installation = Installation(folder, database_url)
        self.url = self._installation.url if command == "serve" else None
        self._arguments = [command, "--port", str(self._installation.port)] if self.url else [command]
        self._log.touch()
        self._thaw = None
        self.start()

    def start(self):
        self._log_offset, self._has_started = self._log.stat().st_size, False
        self._process = self._installation.spawn(*self._arguments)

    def close(self):
        if self._thaw:
            self._thaw.cancel()
        self._installation.close()

    @property
    def has_ended(self):
        return self._process.poll() is not None

    @property
    def is_frozen(self):
        return bool(self._thaw and self._thaw.is_alive())

    @property
    def is_at_work(self):
        self._has_started = self._has_started or _STARTED in self.output()
        return self._has_started and not self.is_frozen

    def output(self):
        """Since its latest start."""
        with self._log.open("rb") as log:
            log.seek(self._log_offset)
            return log.read()

    def tracebacks(self):
        with self._log.open(errors="replace") as log:
            return [f"{self.name}: {line}" for line in log if "Traceback (most recent call last)" in line]

    def kill(self):
        self._process.kill()
        self._process.wait()
        self.start()

    def freeze(self, seconds):
        self._process.send_signal(signal.SIGSTOP)
        self._thaw = threading.Timer(seconds, self._process.send_signal, [signal.SIGCONT])
        self._thaw.start()


class Fleet:
    def __init__(self, folder, database_url, evidence):
        commands = ["serve"] * SERVERS + ["worker"] * WORKERS
        self.nodes = [Node(folder / f"{each}-{at}", database_url, each) for at, each in enumerate(commands, 1)]
        self._evidence = evidence

    def close(self):
        for node in self.nodes:
            node.close()
            self._evidence.tracebacks += node.tracebacks()

    def urls(self):
        """As a load balancer would, it passes over a frozen server. A freeze still catches the calls under way."""
        servers = [node for node in self.nodes if node.url]
        return [node.url for node in servers if not node.is_frozen] or [node.url for node in servers]

    def at_work(self):
        """The nodes that have started and are not frozen. As a supervisor would, it restarts those that have ended."""
        for node in self.nodes:
            if node.has_ended:
                if _GAVE_UP not in (last_words := node.output()[-1000:]):
                    self._evidence.deaths.append(f"{node.name}: {last_words.decode(errors='replace')}")
                node.start()
        return [node for node in self.nodes if node.is_at_work]
