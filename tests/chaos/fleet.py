"""Hookline's processes."""

import os
import signal
import threading
from contextlib import suppress

from tests.chaos.evidence import now
from tests.support.processes import children, has_ended
from tests.support.serving import Installation
from tests.upgrades import versions

COMMANDS = [("serve", 2), ("serve", 3), ("worker", 2), ("worker", 1), ("worker", 1)]  # each with its `--processes`
GAVE_UP = "the database cannot be used"  # a command waits only so long for the database, and then ends as it should
_FEWEST_AT_WORK = 3  # before one is struck or replaced; so two workers are always left
_REPLACED, _BY_A_FAULT, _TRACEBACK = "a child process ended", "killed by signal 9", "Traceback (most recent call last)"


def _installation(folder, database_url, program, **settings):
    if database_url.startswith("postgres"):
        database_url += f"?application_name={folder.name}"
    installation = Installation(folder, database_url, program, verify_endpoints="true", **settings)
    installation.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of hundreds of starts compiles the modules
    return installation


class Node:
    """One command, which is started again whenever it ends. Its log is in a folder of its own."""

    def __init__(self, folder, database_url, programs, command, processes):
        folder.mkdir()
        self.name, self._log = folder.name, folder / "log"
        self._older, self._newer = (_installation(folder, database_url, each, processes=processes) for each in programs)
        self._children = processes if processes > 1 else 0
        self.url = self._older.url if command == "serve" else None
        self._arguments = [command, "--port", str(self._older.port)] if self.url else [command]
        self._log.touch()
        self._thaw, self.is_older = None, True
        self.start()

    def start(self):
        self._log_offset, self._has_started, self.is_stopping = self._log.stat().st_size, False, False
        self._process = (self._older if self.is_older else self._newer).spawn(*self._arguments)

    def replace(self):
        """Asks it to stop. Its next start is of the newer version."""
        self.is_older, self.is_stopping = False, True
        self._process.terminate()

    def close(self):
        if self._thaw:
            self._thaw.cancel()
        self._older.close()
        self._newer.close()

    @property
    def status(self):
        """None while it runs."""
        return self._process.poll()

    @property
    def is_frozen(self):
        return bool(self._thaw and self._thaw.is_alive())

    @property
    def is_at_work(self):
        started, times = (b'"serving"', 1) if self.url else (b'"worker started"', self._children or 1)
        self._has_started = self._has_started or self.output().count(started) >= times
        is_whole = len(self.children()) == self._children
        return self._has_started and is_whole and not (self.is_frozen or self.is_stopping)

    def pids(self):
        return [self._process.pid, *self.children()]

    def children(self):
        return [pid for pid in children(self._process.pid) if not has_ended(pid)] if self._children else []

    def output(self):
        """Since its latest start."""
        with self._log.open("rb") as log:
            log.seek(self._log_offset)
            return log.read()

    def complaints(self):
        """The lines of its whole log but those about attempts, which are nearly all."""
        with self._log.open("rb") as log:
            return [
                f"{self.name}: {line.decode(errors='replace')}" for line in log if b'"message":"attempt"' not in line
            ]

    def kill(self):
        self._process.kill()
        self._process.wait()
        self.start()

    def kill_child(self, pid):
        """Its parent must replace it."""
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)

    def freeze(self, seconds):
        self._signal_all(signal.SIGSTOP)
        self._thaw = threading.Timer(seconds, self._signal_all, [signal.SIGCONT])
        self._thaw.start()

    def _signal_all(self, number):
        self._process.send_signal(number)
        for pid in self.children():
            with suppress(ProcessLookupError):
                os.kill(pid, number)


class Fleet:
    def __init__(self, folder, database_url, evidence):
        programs = versions.build_older(folder / "older"), versions.build_newer(folder / "newer")
        self.tools = _installation(folder, database_url, programs[1])
        self.nodes = [
            Node(folder / f"{each[0]}-{at}", database_url, programs, *each) for at, each in enumerate(COMMANDS, 1)
        ]
        self._evidence, self._idle_since = evidence, None

    def close(self):
        for each in [self.tools, *self.nodes]:
            each.close()
        for line in (line for node in self.nodes for line in node.complaints()):
            if _TRACEBACK in line:
                self._evidence.tracebacks.append(line)
            if _REPLACED in line and _BY_A_FAULT not in line:
                self._evidence.deaths.append(line)

    def urls(self):
        """As a load balancer would, it passes over a frozen server. A freeze still catches the calls under way."""
        servers = [node for node in self.nodes if node.url]
        return [node.url for node in servers if not node.is_frozen] or [node.url for node in servers]

    def at_work(self):
        """The nodes that have started and are not frozen. As a supervisor would, it restarts those that have ended."""
        for node in self.nodes:
            if node.status is not None:
                self._note_end(node)
                node.start()
        working = [node for node in self.nodes if node.is_at_work]
        if working and self._idle_since:
            self._evidence.without_workers.append((self._idle_since, now()))
        self._idle_since = None if working else self._idle_since or now()
        return working

    def spare(self):
        """Those that may be taken away. Without the last server at work, faults would have no traffic to hit."""
        nodes = self.at_work()
        servers = [node for node in nodes if node.url]
        return [node for node in nodes if servers != [node]] if len(nodes) >= _FEWEST_AT_WORK else []

    def _note_end(self, node):
        last_words = node.output()[-1000:].decode(errors="replace")
        if node.is_stopping and node.status:
            self._evidence.upgrade_failures.append(f"{node.name} stopped with status {node.status}: {last_words}")
        elif not node.is_stopping and GAVE_UP not in last_words:
            self._evidence.deaths.append(f"{node.name}: {last_words}")
