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

from hookline.domain.addresses import Address, Guard
from hookline.domain.urls import Target, rejected

FRESH_SECONDS = 30
FAILURE_SECONDS = 1
MOST_NAMES = 10_000
MOST_THREADS = 512
SAVE_WAIT_SECONDS = 2.0


class Found(Struct, frozen=True):
    """A name's addresses or, if it has none, a sentence that says why."""

    addresses: tuple[Address, ...] = ()
    problem: str = ""


def system_lookup(name: str) -> list[Address]:
    return [ip_address(info[4][0]) for info in socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)]


class Resolver:
    """Each name takes one thread at most, however many ask for it. Threads end when nothing waits."""

    def __init__(
        self, lookup: Callable[[str], list[Address]] = system_lookup, *, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._lookup = lookup
        self._clock = clock
        self._start_afresh()
        _RESOLVERS.add(self)

    def _start_afresh(self) -> None:
        self._lock = threading.Lock()
        self._cache: OrderedDict[str, tuple[Found, float]] = OrderedDict()  # with its expiry; oldest first
        self._open: dict[str, Future[Found]] = {}
        self._waiting: list[str] = []
        self._threads = 0

    def resolve(self, target: Target) -> Future[Found]:
        """Never blocks. The future is shared, so it cannot be cancelled, and it never fails."""
        if target.address:
            return _settled(Found((target.address,)))
        name = target.host
        with self._lock:
            known, expires_at = self._cache.get(name, (None, 0.0))
            if known and self._clock() < expires_at:
                return _settled(known)
            crowded = self._threads >= MOST_THREADS
            future = self._open.get(name) or self._begin(name)
            # While stalled names hold every thread, one that worked before goes on with its last answer.
            return _settled(known) if crowded and known and known.addresses else future

    def _begin(self, name: str) -> Future[Found]:
        if len(self._open) >= MOST_NAMES:
            return _settled(Found(problem=f"{name} was not looked up, because too many look-ups are stalled"))
        if self._threads < MOST_THREADS:
            threading.Thread(target=self._work, name="hookline-dns", daemon=True).start()
            self._threads += 1
        future = self._open[name] = Future()
        future.set_running_or_notify_cancel()
        self._waiting.append(name)
        return future

    def _work(self) -> None:
        while name := self._next_name():
            found = self._ask(name)
            with self._lock:
                self._cache[name] = found, self._clock() + (FRESH_SECONDS if found.addresses else FAILURE_SECONDS)
                self._cache.move_to_end(name)
                if len(self._cache) > MOST_NAMES:
                    self._cache.popitem(last=False)
                future = self._open.pop(name)
            future.set_result(found)

    def _next_name(self) -> str | None:
        with self._lock:
            if self._waiting:
                return self._waiting.pop()  # the newest: whoever asked for the oldest has likely timed out
            self._threads -= 1
            return None

    def _ask(self, name: str) -> Found:
        try:
            if addresses := tuple(dict.fromkeys(self._lookup(name))):
                return Found(addresses)
        except Exception as error:
            if not isinstance(error, socket.gaierror) or error.errno == socket.EAI_AGAIN:
                return Found(problem=f"the name {name} could not be looked up; check that its name servers answer")
        return Found(problem=f"the name {name} does not resolve; check its spelling and its DNS records")


def _settled(found: Found) -> Future[Found]:
    future: Future[Found] = Future()
    future.set_result(found)
    return future


def _after_fork() -> None:
    """A child has none of its parent's threads, and may have inherited a lock that one of them held."""
    for resolver in _RESOLVERS:
        resolver._start_afresh()


_RESOLVERS: weakref.WeakSet[Resolver] = weakref.WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


def screen(target: Target, guard: Guard, addresses: tuple[Address, ...]) -> Found:
    """The addresses that the guard allows, or its objection to the first if it allows none."""
    objections = {address: guard.objection(address, target.tls) for address in addresses}
    allowed = tuple(address for address, objection in objections.items() if not objection)
    if allowed:
        return Found(allowed)
    subject = "" if target.address else f"the name {target.host} leads to no allowed address: "
    return Found(problem=f"{subject}{objections[addresses[0]]}")


def check_destination(target: Target, guard: Guard, resolver: Resolver, field: str = "url") -> None:
    """Refuses, when it is saved, a URL that could not be sent to. Every connection is checked again."""
    try:
        addresses = resolver.resolve(target).result(SAVE_WAIT_SECONDS).addresses
    except TimeoutError:
        addresses = ()
    if addresses:
        if problem := screen(target, guard, addresses).problem:
            raise rejected(problem, field)
    elif not (target.tls or guard.allow_http or guard.allow_networks):
        raise rejected("plain http is not allowed; use https", field)
