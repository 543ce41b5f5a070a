"""The audit finds nothing in a good record, and each of its checks finds a record that is wrong."""

from itertools import count, islice

import pytest
from msgspec.structs import replace

from tests.chaos.audit import CHECKS, Index, audit, figures
from tests.chaos.evidence import Attempt, Delivery, Evidence, Fault, Hold, KeptLock, Request
from tests.chaos.faults import DATABASE_CRASH, FREEZE, KILL
from tests.chaos.scenario import WEBHOOKS, audience, ordering_key, shape

STATUSES = {"success": 200, "http_error": 503, "unknown": 200}


class Record:
    """Evidence in which the ledger and the receiver agree, until a test changes one of them."""

    def __init__(self):
        self.evidence = Evidence(events=0)

    def deliver(self, webhook, *outcomes, event=None, at=1000, reason=None, is_recovery=False):
        """By default, the next event that the webhook wants. Each attempt lasts 100 ms, and they are 1 s apart."""
        if event is None:
            event = next(each for each in wanted_by(webhook) if (webhook, each) not in Index(self.evidence).by_pair)
        delivery = Delivery(
            id=f"dlv_{len(self.evidence.deliveries)}",
            webhook=webhook,
            event=event,
            is_recovery=is_recovery,
            status="failed" if reason else "delivered",
            reason=reason,
            completed_at=None,
            attempts=[],
        )
        for earlier, outcome in enumerate(outcomes or ["success"]):
            self._attempt(delivery, outcome, at + 1000 * earlier)
        self.evidence.deliveries.append(delivery)
        return delivery

    def _attempt(self, delivery, outcome, at):
        number, status, delivery.completed_at = len(delivery.attempts) + 1, STATUSES[outcome], at + 100
        heard = None if outcome == "unknown" else status
        attempt = Attempt(number=number, started_at=at, completed_at=at + 100, outcome=outcome, status=heard)
        request = Request(
            webhook=delivery.webhook,
            event=delivery.event,
            delivery_id=delivery.id,
            attempt=number,
            arrived_at=at + 50,
            body_checksum=0,
            scripted=WEBHOOKS[delivery.webhook].scripted,
            shape=shape(delivery.event, api_version := WEBHOOKS[delivery.webhook].api_versions[0]),
            api_version=api_version,
            status=status,
        )
        delivery.attempts.append(attempt)
        self.evidence.requests.append(request)

    def failed_checks(self):
        return {name for name, found in audit(Index(self.evidence)) if found}


def wanted_by(webhook):
    return (each for each in count() if webhook in audience(each) and not WEBHOOKS[webhook].script_drops(each))


def two_of_one_key():
    first = next(wanted_by("ordered"))
    return islice((each for each in wanted_by("ordered") if ordering_key(each) == ordering_key(first)), 2)


def test_a_record_at_every_limit_passes(tmp_path):
    record = Record()
    evidence = record.evidence
    evidence.events, evidence.acknowledged = 1, [0]
    for name in audience(0):
        record.deliver(name, "unknown", "http_error", "http_error", "http_error", "success", event=0)
    dead = record.deliver("plain", *["http_error"] * 4, reason="retries_exhausted")
    record.deliver("plain", event=dead.event, at=9000, is_recovery=True)
    record.deliver("plain", *["unknown"] * 5, reason="interrupted")
    evidence.cancelled[record.deliver("plain", "http_error", reason="cancelled").event] = 1000
    late = record.deliver("short-deadline", *["http_error"] * 9, reason="deadline")
    late.completed_at = 11_000 + 5000 + 1500
    evidence.kept_locks.append(KeptLock(node="worker", webhook="short-deadline", since=10_000, until=16_000))
    evidence.holds.append(Hold(webhooks=["scripted"], since=1, until=5000))
    for at in (1000, 5000):
        record.deliver("scripted", at=at)
    for webhook, times in {
        "narrow": [9000] * 3 + [9100] * 3,
        "rate-limited": [9000] * 25 + [9040],
        "small-amounts": [1000] * 30,
        "large-amounts": [1000] * 10,
    }.items():
        for at in times:
            record.deliver(webhook, at=at)
    for event, at in zip(two_of_one_key(), (1000, 1100), strict=True):
        record.deliver("ordered", event=event, at=at)

    assert record.failed_checks() == set()
    evidence.save(tmp_path / "evidence.json")
    seen = figures(Index(Evidence.load(tmp_path / "evidence.json")))
    assert seen["most in flight to narrow, of 3"] == 3
    assert seen["most in flight in globex, of 40"] == 40
    assert seen["largest burst to rate-limited, of 25"] == 25


def test_each_millisecond_of_an_overrun_has_one_cause():
    record = Record()
    late, evidence = record.deliver("shortest-deadline", "unknown", reason="deadline"), record.evidence
    late.completed_at = late.attempts[0].completed_at = 20_000  # its deadline is 4000, and its lease ends at 7000
    evidence.faults.append(Fault(kind=DATABASE_CRASH, target="postgres", since=6000, until=12_000))
    evidence.kept_locks.append(KeptLock(node="worker", webhook="shortest-deadline", since=14_000, until=18_000))
    evidence.without_workers.append((17_000, 19_700))
    assert Index(evidence).overruns[0][1] == {
        "a lease was running out": 2000,
        "the database was down": 6000,
        "workers paused after an outage": 2000,
        "a frozen process had the lock": 4000,
        "no worker was alive": 1700,
        "unexplained": 300,
    }


WRONG = []


def fails(*checks):
    """Marks a function that makes a record wrong. Exactly these checks must find it."""
    return lambda function: WRONG.append(pytest.param(function, set(checks), id=function.__name__))


@fails("events never acknowledged")
def a_publish_that_never_succeeded(record):
    record.evidence.events = 1


@fails("attempts started before their event was due")
def a_waiting_event_that_went_early(record):
    record.evidence.due[record.deliver("plain", at=1000).event] = 1100


@fails("events sent to a url without proof")
def an_event_before_the_challenge(record):
    record.evidence.unproven.append("/plain?1")


@fails("events lost")
def a_cancelled_event_with_no_delivery(record):
    record.evidence.acknowledged, record.evidence.cancelled = [1], {1: 0}


@fails("events lost")
def a_dead_letter_that_no_recovery_sent(record):
    record.evidence.acknowledged = [1]
    record.deliver("plain", *["http_error"] * 4, event=1, reason="retries_exhausted")


@fails("deliveries left open")
def a_retry_that_never_came(record):
    record.deliver("plain", "http_error").completed_at = None


@fails("requests that a filter channel or script should have stopped")
def an_event_of_another_channel(record):
    record.deliver("rate-limited", event=1)


@fails("requests that a filter channel or script should have stopped")
def an_event_that_the_script_drops(record):
    record.deliver("scripted", event=107)


@fails("second deliveries that follow no dead letter")
def a_repeated_publish_that_was_stored_twice(record):
    record.deliver("plain", event=record.deliver("plain", *["http_error"] * 4, reason="retries_exhausted").event)


@fails("second deliveries that follow no dead letter", "duplicates that the ledger does not explain")
def a_recovery_of_what_was_delivered(record):
    record.deliver("plain", event=record.deliver("plain").event, is_recovery=True)


for reason in ("cancelled", "retries_exhausted", "interrupted", "deadline", "transformation_failed"):

    def given_up(record, reason=reason):
        record.deliver("plain", "http_error", "unknown", "http_error", "http_error", reason=reason)

    WRONG.append(pytest.param(given_up, {"deliveries given up without cause"}, id=f"given_up_as_{reason}"))


@fails("deliveries with a wrong or changing body")
def a_script_that_ran_again_for_a_retry(record):
    record.deliver("scripted", "http_error", "success")
    record.evidence.requests[-1].body_checksum = 1


@fails("deliveries with a wrong or changing body")
def a_script_that_did_not_run(record):
    record.deliver("scripted")
    record.evidence.requests[-1].scripted = False


@fails("attempts started after a cancel")
def a_retry_of_a_cancelled_event(record):
    record.evidence.cancelled[record.deliver("plain", "http_error", "success").event] = 1990


@fails("attempts started during a hold")
def an_attempt_a_second_into_a_hold(record):
    record.evidence.holds.append(Hold(webhooks=["plain"], since=0, until=5000))
    record.deliver("plain", at=1000)


@fails("requests missing from the ledger")
def a_request_with_no_attempt(record):
    del record.deliver("plain", "http_error", "success").attempts[0]


@fails("requests missing from the ledger")
def a_request_before_its_attempt(record):
    record.deliver("plain")
    record.evidence.requests[-1].arrived_at = 990


@fails("attempts that the receiver contradicts")
def a_success_that_the_receiver_refused(record):
    record.deliver("plain")
    record.evidence.requests[-1].status = 503


@fails("attempts that the receiver contradicts")
def a_success_before_its_request_arrived(record):
    record.deliver("plain")
    record.evidence.requests[-1].arrived_at = 1110


@fails("attempts that the receiver contradicts")
def a_request_that_is_recorded_as_never_sent(record):
    record.deliver("plain", "unknown", "success").attempts[0].outcome = "sender_error"


@fails("attempts that the receiver contradicts", "duplicates that the ledger does not explain")
def one_attempt_that_was_sent_twice(record):
    record.deliver("plain")
    record.evidence.requests.append(replace(record.evidence.requests[-1]))


@fails("deliveries with too many attempts")
def a_fifth_attempt(record):
    record.deliver("plain", *["http_error"] * 4, "success")


@fails("deliveries with too many attempts")
def a_sixth_interruption(record):
    record.deliver("plain", *["unknown"] * 6, "success")


@fails("attempts started too late for the time bound")
def an_attempt_that_could_pass_the_deadline(record):
    record.deliver("short-deadline", *["http_error"] * 9, "success")


@fails("deliveries that outlasted the time bound")
def an_end_that_is_later_than_the_faults_explain(record):
    record.deliver("short-deadline", "http_error", reason="deadline").completed_at = 11_000 + 3000 + 1501
    for since, until in [(10_000, 13_000), (12_000, 14_000)]:
        record.evidence.kept_locks.append(KeptLock(node="worker", webhook="short-deadline", since=since, until=until))


@fails("deliveries that outlasted the time bound")
def a_late_end_beside_faults_that_did_not_touch_it(record):
    record.deliver("short-deadline", "http_error", reason="deadline").completed_at = 11_000 + 1501
    record.evidence.faults += [Fault(kind=kind, target="worker", since=1000, until=13_000) for kind in (FREEZE, KILL)]
    record.evidence.kept_locks.append(KeptLock(node="worker", webhook="plain", since=10_000, until=13_000))


@fails("locks that postgres left to a frozen process")
def a_lock_that_lasted_as_long_as_the_freeze(record):
    record.evidence.kept_locks.append(KeptLock(node="worker", webhook="plain", since=0, until=6001))


@fails("requests in the wrong shape")
def the_newest_shape_for_a_webhook_on_an_older_version(record):
    record.deliver("plain", event=1)
    record.evidence.requests[-1].shape = "newest"


@fails("requests in the wrong shape")
def a_version_that_the_webhook_never_had(record):
    record.deliver("narrow")
    record.evidence.requests[-1].api_version = "v11"


@fails("batches over their size")
def one_event_too_many(record):
    record.deliver("batched")
    record.evidence.requests[-1].batch_size = 26


@fails("steps of the upgrade that failed", "rows that the migration left unconverted")
def a_migration_that_broke_off(record):
    record.evidence.upgrade_failures, record.evidence.rows_to_convert = ["migrate: KeyError"], 1


@fails("webhooks over their concurrency")
def a_fourth_attempt_in_flight(record):
    for at in (1000, 1030, 1060, 1090):
        record.deliver("narrow", at=at)


@fails("workspaces over their concurrency")
def two_webhooks_that_are_each_within_their_own_limit(record):
    for webhook in ["small-amounts"] * 21 + ["large-amounts"] * 20:
        record.deliver(webhook)


@fails("webhooks over their rate")
def a_burst_and_then_a_little_more_than_the_rate(record):
    for at in [1000] * 25 + list(range(1039, 2000, 39)):
        record.deliver("rate-limited", at=at)


@fails("ordering keys with two attempts in flight")
def a_recovery_beside_a_later_event_of_its_key(record):
    first, second = two_of_one_key()
    record.deliver("ordered", *["http_error"] * 4, event=first, reason="retries_exhausted")
    record.deliver("ordered", event=first, at=9000, is_recovery=True)
    record.deliver("ordered", event=second, at=9050)


@fails("deliveries started out of order")
def an_event_that_passes_a_retrying_one(record):
    first, second = two_of_one_key()
    record.deliver("ordered", "http_error", "success", event=first)
    record.deliver("ordered", event=second, at=1500)


@fails("wrong answers from the api", "processes that ended by themselves", "tracebacks in the logs")
def a_server_that_breaks(record):
    record.evidence.wrong_answers = record.evidence.deaths = record.evidence.tracebacks = ["KeyError"]


@pytest.mark.parametrize(("spoil", "checks"), WRONG)
def test_a_wrong_record_fails(spoil, checks):
    spoil(record := Record())
    assert record.failed_checks() == checks


def test_every_check_has_a_wrong_record():
    assert len({check for case in WRONG for check in case.values[1]}) == len(CHECKS)
