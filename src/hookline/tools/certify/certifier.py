"""One run of the certifier: set the trap, have an event sent into it, watch, and clean up."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace

from hookline.domain.policy import PolicySpec
from hookline.domain.time import SECOND, Clock, in_words
from hookline.tools.certify.evidence import Account, Evidence, Row, Verdict, overall
from hookline.tools.certify.failing_endpoint import FailingEndpoint
from hookline.tools.certify.judge import judge, unjudged
from hookline.tools.certify.promise import GRACE_MS, LONGEST_WINDOW_MS, Promise
from hookline.tools.certify.sender import Obstacle, Registered, Sender, connect, discover
from hookline.tools.certify.signatures import signed_at
from hookline.tools.local_receiver import LocalReceiver, monotonic


class Report(Struct, frozen=True, kw_only=True, rename="camel"):
    verdict: Verdict
    rows: list[Row]
    policy: Promise
    window_ms: int


class Certifier(Struct, kw_only=True):
    tell: Callable[[str], None]
    pause: Callable[[int], bool]  # sleeps for that many milliseconds; True if the user wants to stop
    clock: Clock = monotonic
    bind: str = "127.0.0.1"
    port: int = 0
    advertise: str | None = None  # a host, or the URL of a tunnel or proxy
    wait_ms: int = 0
    ca_file: str | None = None

    def certify(self, url: str, token: str, policy: str | PolicySpec | None = None) -> Report:
        """Drives a sender that has Hookline's API."""
        trap, promise = FailingEndpoint(), Promise()
        with self._serving(trap), connect(url, self.ca_file) as http:
            sender = Sender(http, url, token)
            try:
                failing = sender.register(trap.base_url + trap.failing, policy)
                sender.register(trap.base_url + trap.moving, policy)
                promise = failing.promise if policy is not None else self._advertised(sender, failing)
                if not sender.scratch:
                    self.tell(f"The token has one workspace, so the test runs there, with event type {sender.name}.")
                self._announce(promise)
                rows = self._watch_sender(sender, failing, trap, promise)
            except Obstacle as obstacle:
                rows = unjudged(_with_cure(obstacle))
            finally:
                for left in sender.clean_up():
                    self.tell(f"Could not remove {left}.")
        return self._report(rows, promise)

    def certify_manually(self, given: Promise, discovery: str | None = None, secrets: Sequence[str] = ()) -> Report:
        """Watches any sender, which the user drives. What is `given` overrides the discovery document."""
        found = self._discover(discovery) if discovery else Promise()
        promise = Promise(
            max_attempts=given.max_attempts or found.max_attempts,
            backoff=given.backoff or found.backoff,
            max_elapsed_ms=given.max_elapsed_ms or found.max_elapsed_ms,
            waits_ms=given.waits_ms,
        )
        trap = FailingEndpoint(one_url=True)
        with self._serving(trap):
            self.tell(f"Register this URL with the sender: {trap.base_url}{trap.failing}")
            self.tell("Then send it two events with different data. The first gets 500, the second a redirect.")
            self._announce(promise)
            began = self.clock()
            while True:
                evidence = _evidence(trap, promise, self.clock(), secrets)
                first = evidence.attempts[0].at if evidence.attempts else None
                closes = began + LONGEST_WINDOW_MS if first is None else first + promise.window(self.wait_ms)
                rows = judge(replace(evidence, closed=evidence.now >= closes))
                if overall(rows) != "blocked" or not self._go_on(evidence, closes):
                    return self._report(rows, promise)

    def _watch_sender(self, sender: Sender, webhook: Registered, trap: FailingEndpoint, promise: Promise) -> list[Row]:
        event_id, delivery_id = sender.publish(webhook.id)
        account, began, known = Account(event_id=event_id), self.clock(), (0, False)
        secrets = [webhook.secret] if webhook.secret else []
        while True:
            # In this order, a dead letter is never seen before its attempts, nor an attempt before its record.
            now = self.clock()
            if account.ending is None:
                account = sender.read_dead_letters(account, webhook.id, now)
            evidence = _evidence(trap, promise, now, secrets)
            if delivery_id and known != (known := (len(evidence.attempts), account.ending is not None)):
                account = sender.read_attempts(account, delivery_id)
            evidence = replace(evidence, account=_with_start(account, evidence))

            first = evidence.attempts[0].at if evidence.attempts else began
            closes = min(first + promise.window(self.wait_ms), began + LONGEST_WINDOW_MS)
            if _is_decided(evidence) or not self._go_on(evidence, closes):
                account = replace(_with_start(account, evidence), fetched=sender.fetch_event(event_id))
                return judge(replace(evidence, account=account, closed=now >= closes))

    def _go_on(self, evidence: Evidence, closes: int) -> bool:
        """Pauses, for longer the longer it has been quiet. The last look is taken as the window closes."""
        quiet = evidence.now - evidence.attempts[-1].at if evidence.attempts else 0
        if evidence.now >= closes:
            return False
        if self.pause(min(max(200, quiet // 10), 2 * SECOND, closes - evidence.now)):
            self.tell("Stopped early; the rows are judged on what had arrived.")
            return False
        return True

    def _advertised(self, sender: Sender, webhook: Registered) -> Promise:
        """The discovery document has no waits; the webhook's are taken if they belong to the same policy."""
        promise, own = self._discover(f"{sender.url}/.well-known/hookline"), webhook.promise
        same = (own.max_attempts, own.backoff) == (promise.max_attempts, promise.backoff)
        return replace(promise, waits_ms=own.waits_ms) if same else promise

    def _discover(self, url: str) -> Promise:
        try:
            with connect(url, self.ca_file) as http:
                return discover(http, url)
        except Obstacle as obstacle:
            self.tell(f"No retry policy was discovered: {obstacle}.")
            return Promise()

    def _announce(self, promise: Promise) -> None:
        self.tell(f"Policy: {promise}.")
        if promise.too_long:
            self.tell(
                f"This bound is too long to be judged: with {in_words(GRACE_MS)} of grace it exceeds "
                f"{in_words(LONGEST_WINDOW_MS)}. Unless the delivery ends sooner, the rows about its end are blocked."
            )
        self.tell(f"Watching for up to {in_words(promise.window(self.wait_ms))} from the first attempt.")

    @contextmanager
    def _serving(self, trap: FailingEndpoint) -> Iterator[None]:
        with LocalReceiver(self.bind, self.port, trap.answer, self.clock) as receiver:
            trap.base_url = advertised_url(self.advertise, receiver.port) if self.advertise else receiver.url
            yield

    def _report(self, rows: list[Row], promise: Promise) -> Report:
        return Report(verdict=overall(rows), rows=rows, policy=promise, window_ms=promise.window(self.wait_ms))


def advertised_url(advertise: str, port: int) -> str:
    """A URL stands as it is; a host gets the receiver's port unless it names one."""
    address = advertise.strip().rstrip("/")
    if "://" in address:
        return address
    if address.count(":") > 1 and "[" not in address:
        address = f"[{address}]"
    return f"http://{address}" if ":" in address.rpartition("]")[2] else f"http://{address}:{port}"


def _evidence(trap: FailingEndpoint, promise: Promise, now: int, secrets: Sequence[str]) -> Evidence:
    return Evidence(
        promise=promise,
        now=now,
        attempts=tuple(trap.attempts),
        redirected=tuple(trap.redirected),
        followed=tuple(trap.followed),
        secrets=tuple(secrets),
    )


def _with_start(account: Account, evidence: Evidence) -> Account:
    """Where the sender shows no attempts, the first signature dates the start, to within a second."""
    if account.started_at is None and evidence.attempts and (signed := signed_at(evidence.attempts[0])):
        return replace(account, started_at=signed + SECOND)
    return account


def _is_decided(evidence: Evidence) -> bool:
    verdicts = {row.id: row.verdict for row in judge(evidence)}
    if "fail" in verdicts.values():
        return True
    return evidence.ending is not None and (verdicts["redirect"] == "pass" or not evidence.attempts)


def _with_cure(obstacle: Obstacle) -> str:
    if obstacle.code == "url_rejected":
        return (
            f"the sender refuses the receiver's address ({obstacle}). Allow it there, for loopback with "
            "HOOKLINE_ALLOW_NETWORKS=127.0.0.0/8, or give one that it accepts with --bind and --advertise"
        )
    if obstacle.status in (401, 403):
        return f"{obstacle}. Give a token with the scopes webhooks:manage, events:publish and events:read"
    return obstacle.detail
