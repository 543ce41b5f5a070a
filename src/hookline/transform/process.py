"""One child process that runs scripts, as its parent sees it. `child` describes what the two say to each other."""

import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from hookline.errors import ScriptsUnavailable
from hookline.transform import child

# The time limit counts processor time. This bounds a child that uses none, and leaves room for a very busy machine.
_ANSWER_SECONDS = 20
ENGINE_MISSING = (
    "transformations need an extra that is missing here; on Linux or macOS, pip install 'hookline[transform]'"
)


class ProcessEnded(Exception):
    """The child died, or was killed for breaking the protocol. `status` is as `Popen.returncode`."""

    def __init__(self, status: int) -> None:
        self.status = status


class TimeLimitReached(Exception):
    pass


class AnswerTooLarge(Exception):
    pass


@cache
def engine_folder() -> str | None:
    """Where QuickJS is installed, if it can be used here. This process never loads it."""
    spec = None if sys.platform == "win32" else find_spec("_quickjs")
    return str(Path(spec.origin).parent) if spec and spec.origin else None


def require_engine() -> str:
    if not (folder := engine_folder()):
        raise ScriptsUnavailable(ENGINE_MISSING)
    return folder


class ScriptProcess:
    def __init__(self, time_limit: float) -> None:
        # A new interpreter is started on one file. `multiprocessing` would copy this process's memory, with its
        # secrets, or import the host's `__main__` again. -I and -S keep out the host's variables and site packages.
        command = [_interpreter(), "-I", "-S", child.__file__, require_engine(), str(time_limit)]
        self._received = bytearray()
        self._socket, theirs = socket.socketpair()
        try:
            self._process = subprocess.Popen(
                command,
                stdin=theirs.fileno(),
                stdout=theirs.fileno(),
                stderr=subprocess.DEVNULL,
                env={},
                cwd="/",
                process_group=0,  # so that Ctrl-C lets a stopping worker finish its runs
            )
        except BaseException:
            self._socket.close()
            raise
        finally:
            theirs.close()
        self._is_ready = False

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def run(self, script: str, events: Sequence[bytes], most_bytes: int) -> Iterator[bytes]:
        """Yields the answers for the first events, at least one. After an exception the process must be killed."""
        try:
            self._await_start()
            self._socket.settimeout(_ANSWER_SECONDS)
            frames = script.encode(), *events, b""
            self._socket.sendall(b"".join(child.LENGTH.pack(len(frame)) + frame for frame in frames))
            deadline = time.monotonic() + _ANSWER_SECONDS
            yield self._read(most_bytes, deadline)
            for _ in events[1:]:
                if not (answer := self._read(most_bytes, deadline)):
                    return
                yield answer
            self._read(0, deadline)
        except TimeoutError:
            raise TimeLimitReached from None
        except (EOFError, ConnectionError):
            status = self.kill()
            raise (TimeLimitReached() if status == -signal.SIGPROF else ProcessEnded(status)) from None

    def kill(self) -> int:
        """Returns its exit status, which is the child's own if it had begun to exit."""
        self._process.kill()
        self._socket.close()
        return self._process.wait()

    def _await_start(self) -> None:
        """No script has run yet, so a failure here is never a script's fault."""
        if self._is_ready:
            return
        try:
            self._read(len(child.READY), time.monotonic() + _ANSWER_SECONDS)
        except (EOFError, OSError, AnswerTooLarge):
            cure = f"to see why, run: {_interpreter()} -I -S {child.__file__} {engine_folder()} 1"
            raise ScriptsUnavailable(f"the process for transformations did not start; {cure}") from None
        self._is_ready = True

    def _read(self, most_bytes: int, deadline: float) -> bytes:
        (length,) = child.LENGTH.unpack(self._take(child.LENGTH.size, deadline))
        if length > most_bytes:
            raise AnswerTooLarge
        return self._take(length, deadline)

    def _take(self, count: int, deadline: float) -> bytes:
        while len(self._received) < count:
            self._socket.settimeout(max(deadline - time.monotonic(), 0.001))
            if not (chunk := self._socket.recv(256 * 1024)):
                raise EOFError
            self._received += chunk
        taken = bytes(self._received[:count])
        del self._received[:count]
        return taken


def _interpreter() -> str:
    """Under a server that embeds Python, such as uWSGI, `sys.executable` is that server."""
    if Path(sys.executable or "").name.lower().startswith("python"):
        return sys.executable
    return str(Path(sys.base_exec_prefix, "bin", f"python{sys.version_info.major}.{sys.version_info.minor}"))
