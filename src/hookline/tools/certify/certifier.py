"""One run of the certifier: start an endpoint that always fails, have an event sent to it, watch, and clean up."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace

from hookline.domain.delivery.policy import PolicySpec
from hookline.domain.time import SECOND, Clock, in_words
from hookline.tools.certify.advertised import GRACE_MS, LONGEST_WINDOW_MS, AdvertisedPolicy
from hookline.tools.certify.checks import blocked_rows, run_checks
from hookline.tools.certify.evidence import Evidence, Row, SenderRecord, Verdict, overall
from hookline.tools.certify.failing_endpoint import FailingEndpoint
from hookline.tools.certify.sender_api import RegisteredWebhook, SenderApi, SenderError, connect, discover
from hookline.tools.certify.signatures import signed_at
from hookline.tools.local_receiver import LocalReceiver, monotonic


class Report(Struct, frozen=True, kw_only=True, rename="camel"):
    verdict: Verdict
    rows: list[Row]
    policy: AdvertisedPolicy
    window_ms: int


class Certifier(Struct, kw_only=True):
    notify: Callable[[str], None]  # shows the user a line of progress
    pause: Callable[[int], bool]  # sleeps for that many milliseconds; True if the user wants to stop
    clock: Clock = monotonic
    bind: str = "127.0.0.1"
    port: int = 0
    advertise: str | None = None  # a host, or the URL of a tunnel or proxy
    wait_ms: int = 0
    ca_file: str | None = None

    def certify(self, url: str, token: str, requested: str | PolicySpec | None = None) -> Report:
        """Certifies a sender that has Hookline's API: its default policy, or the `requested` one."""
        endpoint, policy = FailingEndpoint(), AdvertisedPolicy()
        with self._serving(endpoint), connect(url, self.ca_file) as http:
            sender = SenderApi(http, url, token)
            try:
                failing = sender.register(endpoint.base_url + endpoint.failing_path, requested)
                sender.register(endpoint.base_url + endpoint.redirecting_path, requested)
                policy = failing.policy if requested is not None else self._advertised(sender, failing)
                if not sender.uses_scratch_workspace:
                    self.notify(f"The token has one workspace, so the test runs there, with event type {sender.name}.")
                self._announce(policy)
                rows = self._watch_sender(sender, failing, endpoint, policy)
            except SenderError as error:
                rows = blocked_rows(_with_cure(error))
            finally:
                for left in sender.clean_up():
                    self.notify(f"Could not remove {left}.")
        return self._report(rows, policy)

    def certify_manually(
        self, given: AdvertisedPolicy, discovery: str | None = None, secrets: Sequence[str] = ()
    ) -> Report:
        """Watches any sender, which the user drives. What is `given` overrides the discovery document."""
        found = self._discover(discovery) if discovery else AdvertisedPolicy()
        policy = given.over(replace(found, waits_ms=None))
        endpoint = FailingEndpoint(one_url=True)
        with self._serving(endpoint):
            self.notify(f"Register this URL with the sender: {endpoint.base_url}{endpoint.failing_path}")
            self.notify("Then send it two events with different data. The first gets 500, the second a redirect.")
            self._announce(policy)
            began = self.clock()
            while True:
                evidence = _evidence(endpoint, policy, self.clock(), secrets)
                first = evidence.attempts[0].at if evidence.attempts else None
                closes = began + LONGEST_WINDOW_MS if first is None else first + policy.window(self.wait_ms)
                rows = run_checks(replace(evidence, window_closed=evidence.now >= closes))
                if overall(rows) != "blocked" or not self._keep_watching(evidence, closes):
                    return self._report(rows, policy)

    def _watch_sender(
        self, sender: SenderApi, webhook: RegisteredWebhook, endpoint: FailingEndpoint, policy: AdvertisedPolicy
    ) -> list[Row]:
        event_id, delivery_id = sender.publish(webhook.id)
        record, began, last_progress = SenderRecord(event_id=event_id), self.clock(), (0, False)
        secrets = [webhook.secret] if webhook.secret else []
        while True:
            # Read the dead letters, then the requests received, then the sender's attempts. In any other order a
            # dead letter could be seen without its last request, or a request without the sender's record of it.
            now = self.clock()
            if record.dead_letter is None:
                record = sender.read_dead_letters(record, webhook.id, now)
            evidence = _evidence(endpoint, policy, now, secrets)
            progress = len(evidence.attempts), record.dead_letter is not None
            if delivery_id and progress != last_progress:
                last_progress = progress
                record = sender.read_attempts(record, delivery_id)
            evidence = replace(evidence, record=_with_start(record, evidence))

            first = evidence.attempts[0].at if evidence.attempts else began
            closes = min(first + policy.window(self.wait_ms), began + LONGEST_WINDOW_MS)
            if _has_verdict(evidence) or not self._keep_watching(evidence, closes):
                record = replace(_with_start(record, evidence), fetched=sender.fetch_event(event_id))
                return run_checks(replace(evidence, record=record, window_closed=now >= closes))

    def _keep_watching(self, evidence: Evidence, closes: int) -> bool:
        """Sleeps until the next poll. False once the window has closed or the user has interrupted.

        Polls slow down while no attempt arrives, and the last one falls exactly on the window's end.
        """
        quiet = evidence.now - evidence.attempts[-1].at if evidence.attempts else 0
        if evidence.now >= closes:
            return False
        if self.pause(min(max(200, quiet // 10), 2 * SECOND, closes - evidence.now)):
            self.notify("Stopped early; the rows are judged on what had arrived.")
            return False
        return True

    def _advertised(self, sender: SenderApi, webhook: RegisteredWebhook) -> AdvertisedPolicy:
        """The discovery document has no waits; the webhook's are taken if they belong to the same policy."""
        policy, own = self._discover(f"{sender.url}/.well-known/hookline"), webhook.policy
        same = (own.max_attempts, own.backoff) == (policy.max_attempts, policy.backoff)
        return replace(policy, waits_ms=own.waits_ms) if same else policy

    def _discover(self, url: str) -> AdvertisedPolicy:
        try:
            with connect(url, self.ca_file) as http:
                return discover(http, url)
        except SenderError as error:
            self.notify(f"No retry policy was discovered: {error}.")
            return AdvertisedPolicy()

    def _announce(self, policy: AdvertisedPolicy) -> None:
        self.notify(f"Policy: {policy}.")
        if policy.too_long:
            self.notify(
                f"This bound is too long to be judged: with {in_words(GRACE_MS)} of grace it exceeds "
                f"{in_words(LONGEST_WINDOW_MS)}. Unless the delivery ends sooner, the rows about its end are blocked."
            )
        self.notify(f"Watching for up to {in_words(policy.window(self.wait_ms))} from the first attempt.")

    @contextmanager
    def _serving(self, endpoint: FailingEndpoint) -> Iterator[None]:
        with LocalReceiver(self.bind, self.port, endpoint.answer, self.clock) as receiver:
            endpoint.base_url = advertised_url(self.advertise, receiver.port) if self.advertise else receiver.url
            yield

    def _report(self, rows: list[Row], policy: AdvertisedPolicy) -> Report:
        return Report(verdict=overall(rows), rows=rows, policy=policy, window_ms=policy.window(self.wait_ms))


def advertised_url(advertise: str, port: int) -> str:
    """The receiver's URL for an `--advertise` value: a whole URL, `host:port`, or a host, which gets `port`."""
    address = advertise.strip().rstrip("/")
    if "://" in address:
        return address
    if address.count(":") > 1 and "[" not in address:
        address = f"[{address}]"
    return f"http://{address}" if ":" in address.rpartition("]")[2] else f"http://{address}:{port}"


def _evidence(endpoint: FailingEndpoint, policy: AdvertisedPolicy, now: int, secrets: Sequence[str]) -> Evidence:
    return Evidence(
        policy=policy,
        now=now,
        attempts=tuple(endpoint.attempts),
        redirected=tuple(endpoint.redirected),
        followed=tuple(endpoint.followed),
        secrets=tuple(secrets),
    )


def _with_start(record: SenderRecord, evidence: Evidence) -> SenderRecord:
    """Fills in `started_at` from the first signature's timestamp, for a sender whose API shows no attempts."""
    if record.started_at is None and evidence.attempts and (signed := signed_at(evidence.attempts[0])):
        return replace(record, started_at=signed + SECOND)
    return record


def _has_verdict(evidence: Evidence) -> bool:
    verdicts = {row.id: row.verdict for row in run_checks(evidence)}
    if "fail" in verdicts.values():
        return True
    return evidence.dead_letter is not None and (verdicts["redirect"] == "pass" or not evidence.attempts)


def _with_cure(error: SenderError) -> str:
    if error.code == "url_rejected":
        return (
            f"the sender refuses the receiver's address ({error}). Allow it there, for loopback with "
            "HOOKLINE_ALLOW_NETWORKS=127.0.0.0/8, or give one that it accepts with --bind and --advertise"
        )
    if error.status in (401, 403):
        return f"{error}. Give a token with the scopes webhooks:manage, events:publish and events:read"
    return error.detail
