"""Files that appear whole or not at all."""

import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_OPEN_FILES = Path("/proc/self/fd")
_ABANDONED_SECONDS = 3600  # a draft that nobody has written to for this long


@contextmanager
def placed(path: Path, place: Callable[[Path, Path], None], *, needs_name: bool = False) -> Iterator[Path]:
    """Gives a temporary file of mode 0600 to fill, then flushes it and calls `place`: `os.replace` or `os.link`.

    On Linux the file has no name until it is complete, so a process that is killed leaves nothing. Elsewhere, and with
    `needs_name`, it leaves a visible file whose name ends in `.partial`.
    """
    draft = path.with_name(f"{path.name}.hookline-{secrets.token_hex(4)}.partial")
    unnamed = None if needs_name else _open_unnamed(path.parent)
    try:
        if unnamed is None:
            draft.touch(0o600, exist_ok=False)
            yield draft
        else:
            yield (handle := _OPEN_FILES / str(unnamed))
            os.fsync(unnamed)
            os.link(handle, draft, src_dir_fd=unnamed)  # only with a `dir_fd` does Python follow the link in /proc
        _flush(draft, os.O_RDWR)
        place(draft, path)
    finally:
        draft.unlink(missing_ok=True)
        if unnamed is not None:
            os.close(unnamed)
    if sys.platform != "win32":
        _flush(path.parent, os.O_RDONLY)


def remove_partial(path: Path) -> None:
    """Deletes this file's drafts, and the abandoned ones of other files beside it, since each backup has a new name.

    A process that is still writing this same file then fails.
    """
    for each in path.parent.glob(f"*.hookline-{'[0-9a-f]' * 8}.partial*"):
        with suppress(OSError):  # it has just been finished, or is another user's
            if (
                each.name.startswith(f"{path.name}.hookline-")
                or time.time() - each.stat().st_mtime > _ABANDONED_SECONDS
            ):
                each.unlink()


def _open_unnamed(folder: Path) -> int | None:
    if sys.platform == "linux" and _OPEN_FILES.is_dir():
        with suppress(OSError):  # not every file system has such files
            return os.open(folder, os.O_TMPFILE | os.O_RDWR, 0o600)
    return None


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
