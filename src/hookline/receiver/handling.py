"""Runs the handler of a stored event under a lease, and decides what follows."""

import inspect
import logging
import random
import threading
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct

from hookline.domain.delivery.decision import MOST_INTERRUPTIONS
from hookline.domain.delivery.policy import Policy, PolicySpec, resolve
from hookline.domain.routing.patterns import check_patterns, patterns_for
from hookline.domain.text import printable
from hookline.domain.time import SECOND, in_words
from hookline.errors import Conflict, Invalid, Unavailable
from hookline.receiver.background import RunCoroutine
from hookline.receiver.events import Event, Status
from hookline.receiver.store import Claim, Store
from hookline.receiver.timing import Duration, duration_ms

Handler = Callable[[Event], object]
Retries = str | Sequence[Duration]  # a preset's name, or the waits between attempts

log = logging.getLogger("hookline.receiver")


class _Registration(Struct, frozen=True):
    handler: Handler
    policy: Policy


def retry_policy(retries: Retries) -> Policy:
    if isinstance(retries, str):
        return resolve(retries)
    return resolve(PolicySpec(waits_ms=[duration_ms(wait, "retries") for wait in retries], jitter=0))


def next_wait(policy: Policy, attempts: int, chance: float) -> int | None:
    """The wait after that many failed attempts, or None if it was the last. `chance` is uniform in [0, 1)."""
    if attempts >= policy.max_attempts:
        return None
    return int(policy.waits_ms[attempts - 1] * (1 + policy.jitter * chance))


def check_event_types(patterns: Sequence[object], field: str) -> list[str]:
    if not all(isinstance(pattern, str) for pattern in patterns):
        raise Invalid('name the event types as text, as in @inbox.on("invoice.*")', field=field)
    return check_patterns([str(pattern) for pattern in patterns], field)


class Handlers:
    def __init__(self, store: Store, lease_ms: int) -> None:
        self._store, self._lease_ms = store, lease_ms
        self._by_pattern: dict[str, _Registration] = {}

    def __bool__(self) -> bool:
        return bool(self._by_pattern)

    def add(self, patterns: list[str], handler: Handler, policy: Policy) -> None:
        if taken := [pattern for pattern in patterns if pattern in self._by_pattern]:
            raise Conflict(f"{taken[0]} has a handler already; an event goes to one, so call both from it")
        self._by_pattern |= dict.fromkeys(patterns, _Registration(handler, policy))

    def run_next(self, run: RunCoroutine, due_by: int) -> bool:
        """Claims and handles one event. Returns False if none was due."""
        claim = self._store.claim(self._lease_ms, due_by)
        if claim is None:
            return False
        registration = next(filter(None, map(self._by_pattern.get, reversed(patterns_for(claim.event.type)))), None)
        if registration is None:
            self._release(claim, "ignored", claim.attempts)
        elif claim.interruptions >= MOST_INTERRUPTIONS:
            error = f"its process stopped {claim.interruptions} times while handling it"
            log.error("Gave up on event %s: %s", claim.event.id, error)
            self._release(claim, "failed", claim.attempts, error)
        else:
            self._attempt(claim, registration, run)
        return True

    def _attempt(self, claim: Claim, registration: _Registration, run: RunCoroutine) -> None:
        attempts = claim.attempts + 1
        try:
            with self._renewing(claim):
                result = registration.handler(claim.event)
                if inspect.isawaitable(result):
                    run(_awaited(result))
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a sys.exit() or a cancelled task in a handler must not end the worker
            wait = next_wait(registration.policy, attempts, random.random())
            level, then = (
                (logging.ERROR, "gave up") if wait is None else (logging.WARNING, f"again in {in_words(wait)}")
            )
            log.log(level, "Attempt %d to handle event %s failed; %s", attempts, claim.event.id, then, exc_info=True)
            summary = printable(f"{type(error).__name__}: {error}"[:1000])
            self._release(claim, "failed" if wait is None else "pending", attempts, summary, wait or 0)
        else:
            self._release(claim, "handled", attempts)

    def _release(self, claim: Claim, status: Status, attempts: int, error: str | None = None, wait_ms: int = 0) -> None:
        if not self._store.release(claim, status, attempts, error, wait_ms):
            log.warning("The lease on event %s ran out, and another worker has taken it over", claim.event.id)

    @contextmanager
    def _renewing(self, claim: Claim) -> Iterator[None]:
        """Renews the lease while the handler runs, so that no other worker takes the event of a slow handler."""
        done = threading.Event()

        def renew() -> None:
            while not done.wait(self._lease_ms / 3 / SECOND):
                try:
                    self._store.renew(claim, self._lease_ms)
                except Unavailable as error:
                    log.warning("The lease on event %s was not renewed: %s", claim.event.id, error)

        renewer = threading.Thread(target=renew, name=f"{log.name}.lease", daemon=True)
        renewer.start()
        try:
            yield
        finally:
            done.set()
            renewer.join()


async def _awaited(result: Awaitable[object]) -> None:
    try:
        await result
    except SystemExit as error:  # asyncio would let it stop the loop, which may be the application's
        raise RuntimeError("the handler called sys.exit()") from error
