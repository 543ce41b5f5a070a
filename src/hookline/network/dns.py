"""Name look-ups, on threads of their own: `getaddrinfo` cannot be interrupted and may stall for a long time."""

import os
import socket
import threading
import time
import weakref
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from ipaddress import ip_address

from msgspec import Struct

from hookline.domain.request.addresses import Address, Guard
from hookline.domain.request.urls import Target, rejected
from hookline.network.resources import current_shortage, shortage_in

CACHE_SECONDS = 30
FAILURE_CACHE_SECONDS = 1
MOST_NAMES = 10_000  # in the cache, and also being looked up
MOST_THREADS = 512
SAVE_WAIT_SECONDS = 2.0  # how long saving a URL waits for its name to resolve


class Resolution(Struct, frozen=True):
    """A name's addresses or, if it has none, a sentence that says why."""

    addresses: tuple[Address, ...] = ()
    problem: str = ""
    local_fault: bool = False  # this process could not make the look-up, so nothing is known about the name


def system_lookup(name: str) -> list[Address]:
    return [ip_address(info[4][0]) for info in socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)]


class Resolver:
    """Caches look-ups. A name takes one thread at most, however many callers ask for it, and idle threads end."""

    def __init__(
        self, lookup: Callable[[str], list[Address]] = system_lookup, *, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._lookup = lookup
        self._clock = clock
        self._reset()
        _RESOLVERS.add(self)

    def _reset(self) -> None:
        self._lock = threading.Lock()
        self._cache: OrderedDict[str, tuple[Resolution, float]] = OrderedDict()  # with its expiry; oldest first
        self._pending: dict[str, Future[Resolution]] = {}  # queued or running
        self._queued: dict[str, None] = {}  # names that no thread has taken yet, oldest first
        self._threads = 0

    def resolve(self, target: Target) -> Future[Resolution]:
        """Never blocks. The future is shared, so it cannot be cancelled, and it never fails."""
        if target.address:
            return completed(Resolution((target.address,)))
        name = target.host
        with self._lock:
            known, expires_at = self._cache.get(name, (None, 0.0))
            if known and self._clock() < expires_at:
                return completed(known)
            saturated = self._threads >= MOST_THREADS
            future = self._pending.get(name) or self._enqueue(name)
            # While stalled names hold every thread, one that worked before goes on with its last answer.
            return completed(known) if saturated and known and known.addresses else future

    def lacks_thread_for(self, name: str) -> bool:
        """Whether the name's look-up has not begun, because stalled look-ups of other names hold every thread."""
        return name in self._queued and self._threads >= MOST_THREADS

    def _enqueue(self, name: str) -> Future[Resolution]:
        if len(self._pending) >= MOST_NAMES:
            return completed(_not_looked_up(name, "too many look-ups are stalled"))
        if self._threads < MOST_THREADS:
            try:
                threading.Thread(target=self._work, name="hookline-dns", daemon=True).start()
            except RuntimeError:
                return completed(_not_looked_up(name, "no thread can be started"))
            self._threads += 1
        future = self._pending[name] = Future()
        future.set_running_or_notify_cancel()
        self._queued[name] = None
        return future

    def _work(self) -> None:
        while name := self._next_name():
            found = self._look_up(name)
            with self._lock:
                if not found.local_fault:
                    self._remember(name, found)
                future = self._pending.pop(name)
            future.set_result(found)

    def _remember(self, name: str, found: Resolution) -> None:
        self._cache[name] = found, self._clock() + (CACHE_SECONDS if found.addresses else FAILURE_CACHE_SECONDS)
        self._cache.move_to_end(name)
        if len(self._cache) > MOST_NAMES:
            self._cache.popitem(last=False)

    def _next_name(self) -> str | None:
        with self._lock:
            if self._queued:
                return self._queued.popitem()[0]  # the newest: whoever asked for the oldest has likely timed out
            self._threads -= 1
            return None

    def _look_up(self, name: str) -> Resolution:
        # Without a free descriptor, `getaddrinfo` may say that the name does not exist. Descriptors come and go while
        # it runs, so they are checked both before it and after it fails.
        if shortage := current_shortage():
            return _not_looked_up(name, shortage)
        try:
            if addresses := tuple(dict.fromkeys(self._lookup(name))):
                return Resolution(addresses)
        except Exception as error:
            code = error.errno if isinstance(error, socket.gaierror) else None
            if shortage := shortage_in(MemoryError() if code == socket.EAI_MEMORY else error) or current_shortage():
                return _not_looked_up(name, shortage)
            if code in (None, socket.EAI_AGAIN, socket.EAI_FAIL):
                return Resolution(problem=f"the name {name} could not be looked up; check that its name servers answer")
        return Resolution(problem=f"the name {name} does not resolve; check its spelling and its DNS records")


def _not_looked_up(name: str, cause: str) -> Resolution:
    return Resolution(problem=f"the sender could not look up {name} ({cause}); tell its operator", local_fault=True)


def completed(found: Resolution) -> Future[Resolution]:
    future: Future[Resolution] = Future()
    future.set_result(found)
    return future


def _after_fork() -> None:
    """A child has none of its parent's threads, and may have inherited a lock that one of them held."""
    for resolver in _RESOLVERS:
        resolver._reset()


_RESOLVERS: weakref.WeakSet[Resolver] = weakref.WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


def apply_guard(target: Target, guard: Guard, addresses: tuple[Address, ...]) -> Resolution:
    """The addresses that the guard allows, or its objection to the first if it allows none."""
    objections = {address: guard.objection(address, target.tls) for address in addresses}
    allowed = tuple(address for address, objection in objections.items() if not objection)
    if allowed:
        return Resolution(allowed)
    subject = "" if target.address else f"the name {target.host} leads to no allowed address: "
    return Resolution(problem=f"{subject}{objections[addresses[0]]}")


def check_destination(target: Target, guard: Guard, resolver: Resolver, field: str = "url") -> None:
    """Refuses, when it is saved, a URL that could not be sent to. Every connection is checked again."""
    try:
        addresses = resolver.resolve(target).result(SAVE_WAIT_SECONDS).addresses
    except TimeoutError:
        addresses = ()
    if addresses:
        if problem := apply_guard(target, guard, addresses).problem:
            raise rejected(problem, field)
    elif not (target.tls or guard.allow_http or guard.allow_networks):
        raise rejected("plain http is not allowed; use https", field)
