"""The parent of several processes. It starts them, replaces one that dies, and passes a stop on to them.

It has one thread and never opens the database, so it can fork safely at any time. The children start one after the
other: the first migrates the database and prints the admin token, and the port answers only once the workers run.
"""

import ctypes
import gc
import logging
import os
import select
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from hookline.errors import HooklineError, SetupError
from hookline.interprocess.children import Child
from hookline.telemetry.logs import log

AFRESH = 75  # a child's exit status; see `may_start_afresh`

_STEADY_SECONDS = 10  # a child that has lived this long is replaced at once
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 10.0  # seconds before a child that died sooner is replaced
_PR_SET_PDEATHSIG = 1  # an option of Linux's prctl


class Supervisor:
    def __init__(self, children: Sequence[Child], on_stop: Callable[[], None]) -> None:
        self._children, self._on_stop = children, on_stop
        self._unstarted = list(children)
        self._starting: Child | None = None  # for the first time
        self._forked_at: dict[Child, float] = {}
        self._pauses: dict[Child, float] = {}
        self._replace_at: dict[Child, float] = {}
        self._signalled = self._stopping = self._started_afresh = False
        self._failure: HooklineError | None = None
        self._wakeups, self._wake = os.pipe()  # signals and started children write to it
        self._parent_end, self._parent_alive = os.pipe()  # only the parent keeps the second, and it never writes
        self._signals = {signal.SIGTERM, signal.SIGINT, signal.SIGCHLD}

    def run(self) -> Child | None:
        """Returns in each new child, as `fork` does, with SIGTERM blocked. In the parent, None once all have ended."""
        os.set_blocking(self._wake, False)
        signal.set_wakeup_fd(self._wake, warn_on_full_buffer=False)
        for number in self._signals:
            signal.signal(number, self._note_signal)
        gc.freeze()  # a collection writes to every object, which would copy each page that the children share
        while True:
            if self._signalled:
                self._stop()
            self._reap()
            if self._stopping and not any(each.record.pid for each in self._children):
                if self._failure:
                    raise self._failure
                return None
            if child := self._next_to_start():
                if self._fork(child):
                    return child
            else:
                self._wait()

    def report_running(self, child: Child) -> None:
        """For a child to call."""
        child.record.running = True
        with suppress(OSError):
            os.write(self._wake, b"\0")

    def may_start_afresh(self, child: Child) -> bool:
        """Whether the child may exit with `AFRESH`, to have its first start again. The first may, once."""
        return child is self._starting is self._children[0] and not self._started_afresh

    def _note_signal(self, number: int, _: object) -> None:
        if number != signal.SIGCHLD:
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second Ctrl-C ends the parent, and so all, at once
            self._signalled = True

    def _wait(self) -> None:
        seconds = max(min(self._replace_at.values()) - time.monotonic(), 0) if self._replace_at else None
        if select.select([self._wakeups], [], [], seconds)[0]:
            os.read(self._wakeups, 4096)

    def _next_to_start(self) -> Child | None:
        if self._starting and self._starting.record.running:
            self._starting = None
        if self._unstarted and not self._starting:
            self._starting = self._unstarted.pop(0)
            return self._starting
        for child, at in self._replace_at.items():
            if at <= time.monotonic():
                del self._replace_at[child]
                child.record.restarts += 1
                return child
        return None

    def _fork(self, child: Child) -> bool:
        """True in the child."""
        self._forked_at[child] = time.monotonic()
        signal.pthread_sigmask(signal.SIG_BLOCK, self._signals)  # until the child has handlers of its own
        try:
            if not (pid := os.fork()):
                self._become(child)
                return True
            child.record.pid = pid
        except OSError as error:
            self._replace(child, f"could not start ({error.strerror})")
        signal.pthread_sigmask(signal.SIG_UNBLOCK, self._signals)
        return False

    def _become(self, child: Child) -> None:
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends Ctrl-C to all, and the parent acts on it
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGCHLD, signal.SIGINT})
        os.close(self._wakeups)
        os.close(self._parent_alive)
        if sys.platform == "linux":  # this also ends a child that is frozen, whose thread below cannot run
            with suppress(OSError, AttributeError):
                ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
        threading.Thread(target=self._end_with_parent, name="hookline-parent", daemon=True).start()

    def _end_with_parent(self) -> None:
        os.read(self._parent_end, 1)
        os._exit(1)

    def _reap(self) -> None:
        """As a container's first process, the parent also reaps orphans, such as a dead child's script processes."""
        with suppress(ChildProcessError):
            while (ended := os.wait4(-1, os.WNOHANG))[0]:
                pid, status, usage = ended
                for child in self._children:
                    if child.record.pid == pid:
                        child.record.pid, child.record.running = 0, False
                        child.record.earlier_cpu_seconds += usage.ru_utime + usage.ru_stime
                        self._note_end(child, os.waitstatus_to_exitcode(status))

    def _note_end(self, child: Child, code: int) -> None:
        how = f"was killed by signal {-code}" if code < 0 else f"exited with status {code}"
        if child.record.failure:
            self._stop(SetupError(child.record.failure.decode(errors="replace")))
        elif code == AFRESH and self.may_start_afresh(child):
            self._started_afresh, self._starting = True, None
            self._unstarted[:0] = [] if self._stopping else [child]
        elif self._stopping or self._signalled:
            self._stop(HooklineError(f"the {child.job} process {how}; see the log") if code else None)
        else:
            self._replace(child, how)

    def _replace(self, child: Child, how: str) -> None:
        """A child that fails its first start is not replaced, because the next would most likely fail alike."""
        if child is self._starting:
            self._stop(HooklineError(f"the {child.job} process {how}; see the log"))
            return
        pause = min(max(2 * self._pauses.get(child, 0), _FIRST_PAUSE), _LONGEST_PAUSE)
        self._pauses[child] = pause = 0 if time.monotonic() - self._forked_at[child] > _STEADY_SECONDS else pause
        self._replace_at[child] = time.monotonic() + pause
        log(logging.ERROR, "a child process ended, and is replaced", job=child.job, cause=how, pause_s=pause)

    def _stop(self, failure: HooklineError | None = None) -> None:
        self._failure = self._failure or failure
        if self._stopping:
            return
        self._stopping, self._unstarted, self._replace_at = True, [], {}
        self._on_stop()
        for child in self._children:
            if child.record.pid:
                os.kill(child.record.pid, signal.SIGTERM)
                os.kill(child.record.pid, signal.SIGCONT)  # a frozen child would never stop
