"""The `-lock` file beside a SQLite database: bytes that processes lock, and a little memory that they share.

The system releases a process's locks when it dies, and a forked child inherits none. They belong to the whole process,
though, and closing any descriptor of the file releases them all. So a process opens the file once, through `WriteLock`.

What is in the memory matters only among running processes, so it is never synced to disk.
"""

import _thread
import errno
import inspect
import mmap
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_SIZE = 4096
_FIRST_LOCKED_BYTE = 1 << 20  # past the end, because on Windows nobody else can read a locked byte
_RETRY_SECONDS = 0.001


def lock_path(database: Path) -> Path:
    """Beside the file that a symbolic link leads to, as SQLite's own `-wal` file is."""
    return Path(f"{database.resolve()}-lock")


class LockFile:
    def __init__(self, database: Path) -> None:
        self._descriptor = os.open(lock_path(database), os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600)
        try:
            if os.fstat(self._descriptor).st_size < _SIZE:
                self._copy_access(database.stat())
                os.write(self._descriptor, bytes(_SIZE))  # on a full disk, a write to a mapped hole kills the process
            self.memory = mmap.mmap(self._descriptor, _SIZE)
        except BaseException:
            os.close(self._descriptor)
            raise

    def close(self) -> None:
        self.memory.close()
        os.close(self._descriptor)

    def lock(self, byte: int) -> None:
        """Waits without a time limit. Windows has no such call, and under gevent it would stop every thread."""
        if sys.platform != "win32" and inspect.isbuiltin(_thread.start_new_thread):
            with suppress(OSError):  # the system takes two threads that wait for different files for a deadlock
                fcntl.lockf(self._descriptor, fcntl.LOCK_EX, 1, _FIRST_LOCKED_BYTE + byte)
                return
        while not self.try_lock(byte):
            time.sleep(_RETRY_SECONDS)

    def try_lock(self, byte: int, count: int = 1) -> bool:
        """Locks all of these bytes or none. A byte that this process has locked already counts as free."""
        try:
            self._lock_now(byte, count)
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EAGAIN):
                raise
            return False
        return True

    if sys.platform == "win32":
        _seeking = threading.Lock()
        _locked: frozenset[int] = frozenset()

        def _lock_now(self, byte: int, count: int) -> None:
            with self._seeking:
                before = self._locked
                try:
                    for each in set(range(byte, byte + count)) - before:
                        self._toggle(each, msvcrt.LK_NBLCK)
                except OSError:
                    for each in self._locked - before:
                        self._toggle(each, msvcrt.LK_UNLCK)
                    raise

        def unlock(self, byte: int) -> None:
            with self._seeking:
                if byte in self._locked:
                    self._toggle(byte, msvcrt.LK_UNLCK)

        def _toggle(self, byte: int, mode: int) -> None:
            os.lseek(self._descriptor, _FIRST_LOCKED_BYTE + byte, os.SEEK_SET)
            msvcrt.locking(self._descriptor, mode, 1)
            self._locked ^= {byte}

        def _copy_access(self, database: os.stat_result) -> None:
            """A new file has its folder's permissions, as the database does."""

    else:

        def _lock_now(self, byte: int, count: int) -> None:
            fcntl.lockf(self._descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB, count, _FIRST_LOCKED_BYTE + byte)

        def unlock(self, byte: int) -> None:
            fcntl.lockf(self._descriptor, fcntl.LOCK_UN, 1, _FIRST_LOCKED_BYTE + byte)

        def _copy_access(self, database: os.stat_result) -> None:
            """A command that root runs must not shut the server out. Who may not write the database gets no access."""
            writers = database.st_mode & 0o222
            with suppress(OSError):
                os.fchmod(self._descriptor, writers | writers << 1)
                os.fchown(self._descriptor, database.st_uid if os.geteuid() == 0 else -1, database.st_gid)
