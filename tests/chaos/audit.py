"""Judges the evidence. Each check yields what breaks one promise, so a good run yields nothing.

The bounds are promises about attempts, so they are checked on the ledger's times. Other checks tie the ledger to the
receiver: every request is in it, and arrived while its attempt was in flight. No rule is imported from Hookline.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from functools import cached_property
from itertools import accumulate
from operator import attrgetter

from tests.chaos.overruns import UNEXPLAINED, Causes
from tests.chaos.scenario import TIMEOUT_MS, WEBHOOKS, WORKSPACE_CONCURRENCY, audience, is_wanted, ordering_key, shape

_CLOCK_SLACK_MS = 2  # each process rounds its own reading of the clock
_HOLD_TAKES_MS = 1000
_MOST_INTERRUPTIONS = 5
_LONGEST_WAIT_MS = 550  # between two attempts, with jitter
_ENDING_TAKES_MS = 1500  # a worker's rest between polls, of up to 500, and a round on a machine with no idle core
_LOCK_IS_KEPT_MS = 5000 + 1000  # PostgreSQL's limit for a frozen process, and the slack of watching it
_ANSWERED = ("success", "http_error")
_NOT_COUNTED = ("unknown", "sender_error")  # against `maxAttempts`
_HALVED = 422  # the receiver gives it to batches only; such an attempt neither counts nor starts the time bound

CHECKS = []


def check(function):
    CHECKS.append(function)
    return function


def audit(index):
    """Yields each check's name and what it found. A check that raises has found that, and the others still run."""
    for each in CHECKS:
        try:
            found = list(each(index))
        except Exception as error:
            found = [f"the check itself failed: {error!r}"]
        yield each.__name__.replace("_", " "), found


class Index:
    """The evidence, arranged so that no check has to search it."""

    def __init__(self, evidence):
        self.evidence = evidence
        self.attempts = {(each.id, attempt.number): attempt for each, attempt in _attempts(evidence.deliveries)}
        self.by_webhook = _group(evidence.deliveries, attrgetter("webhook"))
        self.by_pair = _group(evidence.deliveries, _pair)
        for each in evidence.requests:
            each.delivery_id = each.delivery_id or self._delivery_id_in_batch(each)
        self.requests = _group(evidence.requests, attrgetter("delivery_id"))
        self.accepted = _group((each for each in evidence.requests if each.status == 200), _pair)
        self.causes = Causes(evidence)

    @cached_property
    def overruns(self):
        """Each delivery that ended after its deadline, with the milliseconds by cause."""
        late = (each for each in self.evidence.deliveries if _is_late(each))
        return [(each, self.causes.of(each, _deadline(each))) for each in late]

    @cached_property
    def most_in_flight(self):
        """By the name of each webhook, and of each workspace that has a limit."""
        groups = self.by_webhook | {name: self._in_workspace(name) for name in WORKSPACE_CONCURRENCY}
        return {name: most_in_flight(deliveries) for name, deliveries in groups.items()}

    def _delivery_id_in_batch(self, request):
        """Of the event's deliveries, the latest that had begun that attempt."""
        begun = [
            (attempt.started_at, each.id)
            for each, attempt in _attempts(self.by_pair.get(_pair(request), ()))
            if attempt.number == request.attempt and attempt.started_at <= request.arrived_at + _CLOCK_SLACK_MS
        ]
        return max(begun)[1] if begun else None

    def attempt_of(self, request):
        return self.attempts.get((request.delivery_id, request.attempt))

    def requests_of(self, delivery, attempt):
        return [each for each in self.requests.get(delivery.id, ()) if each.attempt == attempt.number]

    def _in_workspace(self, workspace):
        return [each for each in self.evidence.deliveries if WEBHOOKS[each.webhook].workspace == workspace]

    @cached_property
    def by_ordering_key(self):
        ordered = (each for each in self.evidence.deliveries if WEBHOOKS[each.webhook].ordered)
        return _group(ordered, lambda each: (each.webhook, ordering_key(each.event))).values()


# Nothing is lost, and nothing is sent that should not be.


@check
def events_never_acknowledged(index):
    return sorted(set(range(index.evidence.events)) - set(index.evidence.acknowledged))


@check
def events_lost(index):
    for event in index.evidence.acknowledged:
        if event in index.evidence.due and event in index.evidence.cancelled:  # it may have had no deliveries yet
            continue
        for name in audience(event):
            excused = event in index.evidence.cancelled or WEBHOOKS[name].script_drops(event)
            if (name, event) not in index.by_pair or not (excused or (name, event) in index.accepted):
                yield name, event


@check
def deliveries_left_open(index):
    for each in index.evidence.deliveries:
        if each.completed_at is None or any(attempt.outcome is None for attempt in each.attempts):
            yield each


@check
def requests_that_a_filter_channel_or_script_should_have_stopped(index):
    for each in index.evidence.requests:
        if not is_wanted(each.webhook, each.event) or WEBHOOKS[each.webhook].script_drops(each.event):
            yield each


@check
def second_deliveries_that_follow_no_dead_letter(index):
    for deliveries in index.by_pair.values():
        published = sum(not each.is_recovery for each in deliveries)
        if published != 1 or sum(not _is_dead_letter(each) for each in deliveries) > 1:
            yield deliveries


@check
def deliveries_given_up_without_cause(index):
    for each in index.evidence.deliveries:
        if each.reason and not _had_cause(each, index.evidence.cancelled):
            yield each


@check
def deliveries_with_a_wrong_or_changing_body(index):
    for requests in index.requests.values():
        first = requests[0]
        if first.scripted != WEBHOOKS[first.webhook].scripted or len({each.body_checksum for each in requests}) > 1:
            yield requests


@check
def requests_in_the_wrong_shape(index):
    """A webhook's version changes during the run, so each request is judged by the version that it names."""
    for each in index.evidence.requests:
        if each.api_version not in WEBHOOKS[each.webhook].api_versions or each.shape != shape(
            each.event, each.api_version
        ):
            yield each


@check
def attempts_started_after_a_cancel(index):
    cancelled = index.evidence.cancelled
    for each, attempt in _attempts(each for each in index.evidence.deliveries if each.event in cancelled):
        if attempt.started_at > cancelled[each.event] + _CLOCK_SLACK_MS:
            yield each, cancelled[each.event]


@check
def attempts_started_before_their_event_was_due(index):
    for each, attempt in _attempts(index.evidence.deliveries):
        if attempt.started_at < index.evidence.due.get(each.event, 0) - _CLOCK_SLACK_MS:
            yield each


@check
def events_sent_to_a_url_without_proof(index):
    return index.evidence.unproven


@check
def attempts_started_during_a_hold(index):
    for name, deliveries in index.by_webhook.items():
        holds = sorted((hold.since, hold.until) for hold in index.evidence.holds if name in hold.webhooks)
        in_force_from = [since + _HOLD_TAKES_MS for since, _ in holds]
        for each, attempt in _attempts(deliveries):
            begun = bisect_right(in_force_from, attempt.started_at)
            if begun and attempt.started_at < holds[begun - 1][1] - _CLOCK_SLACK_MS:
                yield each, holds[begun - 1]


# The ledger agrees with the receiver.


@check
def requests_missing_from_the_ledger(index):
    for each in index.evidence.requests:
        attempt = index.attempt_of(each)
        if not attempt or each.arrived_at < attempt.started_at - _CLOCK_SLACK_MS:
            yield each, attempt


@check
def attempts_that_the_receiver_contradicts(index):
    for each, attempt in _attempts(index.evidence.deliveries):
        requests = index.requests_of(each, attempt)
        if attempt.outcome in _ANSWERED:
            answered_by = attempt.completed_at + _CLOCK_SLACK_MS
            agrees = any(seen.status == attempt.status and seen.arrived_at <= answered_by for seen in requests)
        else:
            agrees = not (requests and attempt.outcome == "sender_error")
        if not agrees or (len(requests) > 1 + attempt.resent and attempt.outcome != "unknown"):
            yield each, requests


@check
def duplicates_that_the_ledger_does_not_explain(index):
    """Of the requests that the receiver accepted, Hookline may have heard the answer to one."""
    for requests in index.accepted.values():
        attempts = filter(None, map(index.attempt_of, requests))
        if len(requests) > 1 and sum(each.outcome in _ANSWERED and not each.resent for each in attempts) > 1:
            yield requests


# No bound is broken.


@check
def deliveries_with_too_many_attempts(index):
    for each in index.evidence.deliveries:
        if _counted(each) > WEBHOOKS[each.webhook].max_attempts or _interruptions(each) > _MOST_INTERRUPTIONS:
            yield each


@check
def attempts_started_too_late_for_the_time_bound(index):
    for each in index.evidence.deliveries:
        if each.attempts and max(attempt.started_at for attempt in each.attempts) + TIMEOUT_MS > _deadline(each):
            yield each


@check
def deliveries_that_outlasted_the_time_bound(index):
    """The time that the faults explain does not count. A finding lists the running processes that had the lane."""
    for each, shares in index.overruns:
        if shares[UNEXPLAINED] > _ENDING_TAKES_MS:
            own = (lock for lock in index.evidence.slow_locks if lock.webhook == each.webhook)
            yield (
                dict(+shares),
                each,
                [lock for lock in own if lock.since < each.completed_at and lock.until > _deadline(each)],
            )


@check
def locks_that_postgres_left_to_a_frozen_process(index):
    for each in index.evidence.kept_locks:
        down = index.causes.database_down.covered(each.since, each.until)
        if each.webhook and each.until - each.since - down > _LOCK_IS_KEPT_MS:
            yield each


@check
def webhooks_over_their_concurrency(index):
    for name in index.by_webhook:
        if (peak := index.most_in_flight[name]) > WEBHOOKS[name].max_concurrency:
            yield name, peak


@check
def workspaces_over_their_concurrency(index):
    for workspace, limit in WORKSPACE_CONCURRENCY.items():
        if (peak := index.most_in_flight[workspace]) > limit:
            yield workspace, peak


@check
def batches_over_their_size(index):
    for each in index.evidence.requests:
        if each.batch_size > 1 and each.batch_size > (WEBHOOKS[each.webhook].batch or {}).get("maxEvents", 1):
            yield each


@check
def webhooks_over_their_rate(index):
    for name, deliveries in index.by_webhook.items():
        rate = WEBHOOKS[name].rate
        if rate and (burst := largest_burst(deliveries, rate)) > rate * (1 + _CLOCK_SLACK_MS / 1000):
            yield name, burst


@check
def ordering_keys_with_two_attempts_in_flight(index):
    for deliveries in index.by_ordering_key:
        if most_in_flight(deliveries) > 1:
            yield deliveries[0].webhook, ordering_key(deliveries[0].event)


@check
def deliveries_started_out_of_order(index):
    """A recovery is left out, since it comes after the dead letter has let later events go."""
    for deliveries in index.by_ordering_key:
        published = sorted((each for each in deliveries if not each.is_recovery), key=attrgetter("event"))
        all_ended_at = list(accumulate(map(_ended_at, published), max))
        for at, later in enumerate(published):
            began_at = min((each.started_at for each in later.attempts), default=float("inf"))
            first_open = bisect_right(all_ended_at, began_at)  # all before it had ended by then
            if any(_overtakes(later, earlier) for earlier in published[first_open:at]):
                yield later


def _ended_at(delivery):
    return (delivery.completed_at or float("inf")) - _CLOCK_SLACK_MS


def _overtakes(later, earlier):
    """It may go in the same batch."""
    early = {_request(later, attempt) for attempt in later.attempts if attempt.started_at < _ended_at(earlier)}
    return early and not early <= {_request(earlier, attempt) for attempt in earlier.attempts}


# Hookline itself stays well.


@check
def wrong_answers_from_the_api(index):
    return index.evidence.wrong_answers


@check
def processes_that_ended_by_themselves(index):
    return index.evidence.deaths


@check
def tracebacks_in_the_logs(index):
    return index.evidence.tracebacks


@check
def steps_of_the_upgrade_that_failed(index):
    return index.evidence.upgrade_failures


@check
def rows_that_the_migration_left_unconverted(index):
    if index.evidence.rows_converted != index.evidence.rows_to_convert:
        yield f"{index.evidence.rows_converted:,} of {index.evidence.rows_to_convert:,} are converted"


def figures(index):
    """What happened in the run. They show whether it came near enough to each bound to test it."""
    evidence = index.evidence
    cancelled, deliveries = evidence.cancelled, evidence.deliveries
    late_arrivals = sum(each.arrived_at > cancelled.get(each.event, each.arrived_at) for each in evidence.requests)
    return {
        **_tally("faults", (each.kind for each in evidence.faults)),
        "locks that a frozen process had": len(evidence.kept_locks),
        "locks that a running process was slow to release": len(evidence.slow_locks),
        "holds": len(evidence.holds),
        "rows that the migration had to convert": evidence.rows_to_convert,
        "events acknowledged": len(evidence.acknowledged),
        "events that waited": len(evidence.due),
        "events cancelled": len(cancelled),
        "requests received, counting each event of a batch": len(evidence.requests),
        "requests in a batch of several": sum(each.batch_size > 1 for each in evidence.requests),
        **_tally("requests by sender", (each.sender for each in evidence.requests)),
        **_tally("requests by shape", (each.shape for each in evidence.requests)),
        "requests that were in flight at their cancel, and arrived after it": late_arrivals,
        "duplicates accepted": sum(len(each) - 1 for each in index.accepted.values()),
        "deliveries": len(deliveries),
        "deliveries made by a recovery": sum(each.is_recovery for each in deliveries),
        **_tally("deliveries", (each.reason or each.status for each in deliveries)),
        "attempts": len(index.attempts),
        "attempts whose batch was halved": sum(each.status == _HALVED for each in index.attempts.values()),
        **_tally("attempts", (each.outcome or "in flight" for each in index.attempts.values())),
        **dict(_overruns(index)),
        **dict(_peaks(index)),
    }


def _tally(title, values):
    return {f"{title}: {value}": count for value, count in Counter(values).most_common()}


def _overruns(index):
    all_shares = [shares for _, shares in index.overruns]
    yield "deliveries that ended after their deadline", len(all_shares)
    longest, total = max(all_shares, key=Counter.total, default=Counter()), Counter()
    for shares in all_shares:
        total.update(shares)
    for title, shares in [("the longest overrun", longest), ("all overruns", total)]:
        yield f"ms of {title}", shares.total()
        yield from ((f"ms of {title}: {cause}", ms) for cause, ms in shares.items())
    unexplained = sorted(shares[UNEXPLAINED] for shares in all_shares) or [0]
    yield "unexplained ms of an overrun, at the median", unexplained[len(unexplained) // 2]
    yield f"unexplained ms of an overrun, at most, of {_ENDING_TAKES_MS}", unexplained[-1]


def _peaks(index):
    for name, deliveries in sorted(index.by_webhook.items()):
        webhook = WEBHOOKS[name]
        yield f"most in flight to {name}, of {webhook.max_concurrency}", index.most_in_flight[name]
        if webhook.rate:
            yield f"largest burst to {name}, of {webhook.rate}", round(largest_burst(deliveries, webhook.rate))
    for workspace, limit in WORKSPACE_CONCURRENCY.items():
        yield f"most in flight in {workspace}, of {limit}", index.most_in_flight[workspace]


def most_in_flight(deliveries):
    spans = [(each.started_at, each.completed_at) for each in _one_per_request(deliveries) if each.completed_at]
    starts, ends = sorted(start for start, _ in spans), sorted(end - _CLOCK_SLACK_MS for _, end in spans)
    return max((started - bisect_right(ends, at) for started, at in enumerate(starts, 1)), default=0)


def largest_burst(deliveries, rate):
    """The most by which the attempts that start in any span of t seconds exceed rate × t."""
    largest, excess, previous = 0, 0, 0
    for at in sorted(each.started_at for each in _one_per_request(deliveries)):
        excess = max(0, excess - rate * (at - previous) / 1000) + 1
        largest, previous = max(largest, excess), at
    return largest


def _is_late(delivery):
    return (delivery.completed_at or 0) > _deadline(delivery)


def _had_cause(delivery, cancelled):
    webhook = WEBHOOKS[delivery.webhook]
    match delivery.reason:
        case "cancelled":
            return delivery.event in cancelled or webhook.script_drops(delivery.event)
        case "retries_exhausted":
            return _counted(delivery) >= webhook.max_attempts
        case "interrupted":
            return _interruptions(delivery) >= _MOST_INTERRUPTIONS
        case "deadline" if delivery.attempts:
            # The wait after a `sender_error` starts at a second, and doubles.
            sender_errors = sum(each.outcome == "sender_error" for each in delivery.attempts)
            wait = max(_LONGEST_WAIT_MS, 500 << sender_errors)
            return delivery.completed_at + wait + TIMEOUT_MS > _deadline(delivery)
    return False


def _deadline(delivery):
    started_at = min((each.started_at for each in delivery.attempts if each.status != _HALVED), default=float("inf"))
    return started_at + WEBHOOKS[delivery.webhook].max_elapsed_ms


def _counted(delivery):
    return sum(each.outcome not in _NOT_COUNTED and each.status != _HALVED for each in delivery.attempts)


def _interruptions(delivery):
    return sum(each.outcome == "unknown" for each in delivery.attempts)


def _is_dead_letter(delivery):
    return delivery.reason not in (None, "cancelled")


def _attempts(deliveries):
    return ((each, attempt) for each in deliveries for attempt in each.attempts)


def _request(delivery, attempt):
    return delivery.webhook, attempt.record or delivery.id, attempt.number, attempt.started_at


def _one_per_request(deliveries):
    return {_request(each, attempt): attempt for each, attempt in _attempts(deliveries)}.values()


def _pair(record):
    return record.webhook, record.event


def _group(records, key):
    groups = defaultdict(list)
    for each in records:
        groups[key(each)].append(each)
    return dict(groups)
