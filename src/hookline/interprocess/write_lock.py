"""The lock that Hookline holds for every write to a SQLite file in WAL mode, and for every checkpoint of it.

SQLite's own lock lets one connection checkpoint while another commits. Before 3.51.3, that can lose the commit and
damage the file: https://sqlite.org/wal.html#walresetbug. The checkpoint that a closing connection makes needs no
lock, because SQLite makes it only when no other connection has the file open.

The lock is two bytes of the lock file. A process waits for `_NEXT`, then for `_WRITER`, and then lets go of `_NEXT`.
So one that has just written cannot write again ahead of one that was waiting. The system's wait has no time limit,
so a thread waits on the caller's behalf.
"""

import errno
import os
import sqlite3
import struct
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue

from hookline.interprocess.lock_file import LockFile, lock_path

WAITS_BEHIND_WORK = 5  # behind a writer that is at work, a wait may last this many times its timeout

_NEXT, _WRITER = 0, 1
CHECK_SECONDS = 0.02  # how often a waiter looks for a frozen process
HANDOVER_SECONDS = 0.01  # if the lock stays free for longer, the process that is next in line is frozen

# The start of the shared memory holds these times, on the machine's clock.
_TIME = struct.Struct("d")
_WORKED_AT, _RELEASED_AT, _READS_END_AT = 0, 8, 16
# After them comes a sequence lock: a count that is odd during the commit of a change, and rises with each.
_COUNT, _CHANGE_COUNT = struct.Struct("Q"), 24

# By process id, since a forked child must not use its parent's. The locks are by the device and inode of their file.
_OPEN: dict[int, tuple[threading.Lock, dict[tuple[int, int], "WriteLock"]]] = {}


class WriteLock:
    """A process has one for each file. Get it with `open`, and `close` it as many times."""

    def __init__(self, file: LockFile) -> None:
        self.memory = file.memory
        self._file, self._pid, self._users = file, os.getpid(), 0
        self._changed = threading.Condition()
        self._line: deque[object] = deque()  # this process's callers; the first holds the lock, or is next to
        self._is_waiting = self._has_waited = False  # what the waiting thread does, and whether it has just finished
        self._requests: SimpleQueue[bool] | None = None  # to that thread; False ends it

    @classmethod
    def open(cls, database: Path) -> "WriteLock":
        guard, locks = _OPEN.setdefault(os.getpid(), (threading.Lock(), {}))
        with guard:
            if not (lock := locks.get(_identity(database))):
                lock = cls(_open_file(database))
                locks[_identity(database)] = lock
            lock._users += 1
            return lock

    def close(self) -> None:
        if self._pid != os.getpid():  # closing the inherited descriptor would release the child's own locks
            return
        guard, locks = _OPEN[self._pid]
        with guard:
            self._users -= 1
            if not self._users:
                del locks[next(key for key, lock in locks.items() if lock is self)]
                self._file.close()
                if self._requests:
                    self._requests.put(False)

    def acquire(self, timeout: float) -> None:
        """Fails if the holder has shown no progress for `timeout` seconds, or takes far longer."""
        caller, began = object(), time.monotonic()
        with self._changed:
            self._line.append(caller)
            try:
                while not (self._line[0] is caller and self._take()):
                    patience = timeout * (WAITS_BEHIND_WORK if self.idle_seconds < timeout else 1)
                    if time.monotonic() - began > patience:
                        raise sqlite_error("SQLITE_BUSY", "database is locked")
                    self._changed.wait(CHECK_SECONDS)
            except BaseException:
                self._leave(caller)
                raise

    def release(self) -> None:
        if self._pid == os.getpid():
            with self._changed:
                _TIME.pack_into(self.memory, _RELEASED_AT, time.time())
                self._leave(self._line[0])

    @contextmanager
    def held(self, timeout: float) -> Iterator[None]:
        self.acquire(timeout)
        try:
            yield
        finally:
            self.release()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For the holder, around a commit. If it dies meanwhile, the count stays odd until the next such commit."""
        during = _COUNT.unpack_from(self.memory, _CHANGE_COUNT)[0] | 1
        _COUNT.pack_into(self.memory, _CHANGE_COUNT, during)
        yield
        _COUNT.pack_into(self.memory, _CHANGE_COUNT, (during + 1) % 2**64)

    @property
    def change_count(self) -> int | None:
        """None while a change may be committing."""
        (count,) = _COUNT.unpack_from(self.memory, _CHANGE_COUNT)
        return None if count % 2 else int(count)

    def show_progress(self) -> None:
        """The holder calls it as it works, so that those who wait can tell it from a frozen process."""
        _TIME.pack_into(self.memory, _WORKED_AT, time.time())

    @property
    def idle_seconds(self) -> float:
        """Since a holder last showed progress."""
        return abs(time.time() - self._time(_WORKED_AT))

    @property
    def free_seconds(self) -> float:
        """Since the lock was last released."""
        return abs(time.time() - self._time(_RELEASED_AT))

    def is_at_work(self, timeout: float) -> bool:
        """Whether some process holds the lock or is just handing it over, and showed progress within `timeout`."""
        is_held = self._time(_WORKED_AT) > self._time(_RELEASED_AT) or self.free_seconds < HANDOVER_SECONDS
        return is_held and self.idle_seconds < timeout

    def ask_reads_to_end(self, seconds: float) -> None:
        """Makes `reads_must_end` true in every process, for that long."""
        _TIME.pack_into(self.memory, _READS_END_AT, time.time() + seconds)

    @property
    def reads_must_end(self) -> bool:
        return time.time() < self._time(_READS_END_AT)

    def _time(self, offset: int) -> float:
        return float(_TIME.unpack_from(self.memory, offset)[0])

    def _take(self) -> bool:
        """The caller holds the lock only when its own `try_lock` says so, whatever the waiting thread has done."""
        if self._is_waiting:
            return self.idle_seconds > HANDOVER_SECONDS and self._file.try_lock(_WRITER)
        if self._has_waited:
            self._has_waited = False
            if self._file.try_lock(_WRITER):
                return True
        elif self._file.try_lock(_NEXT, 2):
            self._file.unlock(_NEXT)
            return True
        self._start_waiting()
        return False

    def _leave(self, caller: object) -> None:
        if self._line[0] is caller:
            self._file.unlock(_WRITER)
            self._has_waited = False
        self._line.remove(caller)
        self._changed.notify_all()

    def _start_waiting(self) -> None:
        if not self._requests:
            requests = SimpleQueue[bool]()
            threading.Thread(target=self._wait, args=[requests], name="hookline-write-lock", daemon=True).start()
            self._requests = requests
        with _OPEN[self._pid][0]:
            self._users += 1  # the wait may outlast every caller
        self._is_waiting = True
        self._requests.put(True)

    def _wait(self, requests: SimpleQueue[bool]) -> None:
        while requests.get():
            with closing(self):
                with suppress(OSError):  # the caller's own `try_lock` reports it
                    self._file.lock(_NEXT)
                    self._file.lock(_WRITER)
                    self._file.unlock(_NEXT)
                with self._changed:
                    self._is_waiting, self._has_waited = False, bool(self._line)
                    if not self._line:
                        self._file.unlock(_WRITER)
                    self._changed.notify_all()


@contextmanager
def writing_through(driver: sqlite3.Connection, timeout: float) -> Iterator[None]:
    """Holds the lock of an application's file, if that is in WAL mode. It fails as a statement of `driver` would."""
    with ExitStack() as held:
        if driver.execute("PRAGMA journal_mode").fetchall() == [("wal",)]:
            path = Path(driver.execute("PRAGMA database_list").fetchall()[0][2])
            held.enter_context(held.enter_context(closing(WriteLock.open(path))).held(timeout))
        yield


def sqlite_error(name: str, message: str) -> sqlite3.OperationalError:
    """This module raises the driver's errors, so that callers treat its lock as they treat SQLite's own."""
    error = sqlite3.OperationalError(message)
    error.sqlite_errorname = name
    return error


def _open_file(database: Path) -> LockFile:
    try:
        return LockFile(database)
    except OSError as error:
        name = "SQLITE_READONLY" if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS) else "SQLITE_IOERR"
        raise sqlite_error(name, f"{lock_path(database)} cannot be opened ({error.strerror})") from None


def _identity(database: Path) -> tuple[int, int]:
    with suppress(OSError):
        found = lock_path(database).stat()
        return found.st_dev, found.st_ino
    return 0, 0
