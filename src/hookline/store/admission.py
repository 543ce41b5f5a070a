"""Decides when a transaction may start, so that no workspace keeps another, or dispatch, from the database."""

import threading
import time
from collections.abc import Callable, Hashable
from functools import partial

from hookline.errors import RateLimited
from hookline.store.fair_queue import FairQueue
from hookline.store.tenancy import Tenant, current_tenant

CONNECTIONS = 16  # the size of a process's pool
RESERVED_CONNECTIONS = 6  # for dispatch, the background loops and the probes
WAIT_SECONDS = 5.0


class Admission:
    """Requests share the connections that are not reserved. Where only one writer can work, writers take turns."""

    def __init__(self, *, single_writer: bool) -> None:
        self._connections = FairQueue(CONNECTIONS - RESERVED_CONNECTIONS)
        self._writers = FairQueue(1) if single_writer else None
        self.outage_at = float("-inf")  # when the database last failed a transaction, on the monotonic clock

    def enter(self, *, writing: bool) -> Callable[[], None] | None:
        """Waits for this transaction's turn. Gives the function that ends the turn, if it needed one."""
        tenant = current_tenant.get()
        if writing and self._writers:
            # The single writer uses a reserved connection. If it needed one of its workspace's share as well, it
            # could hold up every other writer while it waited for that. Each of Hookline's own threads has a turn.
            return self._wait(self._writers, tenant or threading.get_ident(), "database is locked")
        if tenant:
            return self._wait(self._connections, tenant, "every connection to the database is in use")
        return None

    def _wait(self, queue: FairQueue, owner: Hashable, cause: str) -> Callable[[], None]:
        if queue.acquire(owner, WAIT_SECONDS):
            return partial(queue.release, owner)
        database_works = time.monotonic() - self.outage_at > WAIT_SECONDS
        if database_works and isinstance(owner, Tenant) and owner.workspace and queue.demand(owner):
            raise RateLimited("this workspace has too many requests in progress; send fewer at once, and try again")
        raise TimeoutError(cause)
