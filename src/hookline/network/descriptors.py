"""Shares the process's file descriptors between the worker's requests and the server's clients."""

import sys
from contextlib import suppress

_FOR_OTHER_USES = 64  # the database, the log, mail and imports
_IDLE_OUTBOUND = 512  # connections that the worker may keep open for reuse


def worker_capacity(wanted: int) -> int:
    """Half the descriptors at most: the rest are for idle connections, the database and the host's own needs."""
    allowed = _limit()
    return wanted if allowed is None else max(4, min(wanted, (allowed - _FOR_OTHER_USES) // 2))


def client_capacity(wanted: int, worker_concurrency: int) -> int:
    """How many clients may be connected, so that the worker and the database never run out of descriptors."""
    if (allowed := _limit()) is None:
        return wanted
    spare = allowed - _FOR_OTHER_USES - worker_capacity(worker_concurrency)
    return max(8, min(wanted, spare - min(_IDLE_OUTBOUND, spare // 2)))


def raise_limit(wanted: int) -> None:
    """As far as the system allows. The limit is the whole process's, so the library leaves it to its host."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted if hard < 0 else min(wanted, hard)), hard))


def _limit() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return None if allowed == resource.RLIM_INFINITY else allowed
