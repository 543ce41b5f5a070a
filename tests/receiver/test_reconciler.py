import socket
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from hookline.domain.time import DAY, HOUR, MINUTE, instant
from hookline.errors import Invalid
from hookline.receiver import Inbox, Reconciler, Reconciliation
from hookline.receiver.background import Worker
from hookline.receiver.reconciler import next_check
from tests.receiver.api import serve_api
from tests.receiver.sender import SECRET, deliver, ids
from tests.support.clock import FakeClock
from tests.support.waiting import until

FEED, JOBS = "/v1/event-feed", "/v1/jobs/"


@pytest.fixture
def database_kind():
    """Of the sender. The inbox is tried on both."""
    return "sqlite"


@pytest.fixture
def api(rig):
    with serve_api(rig) as api:
        yield api


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def inbox(open_inbox, clock):
    return open_inbox(clock=clock)


def reconcile(inbox, api, **options):
    return Reconciler(inbox, api.url, api.token, **options).run_once()


def test_what_was_missed_comes_in_once_with_its_bytes(api, inbox, open_inbox, clock):
    data = ['{"z":1, "a":1.10,"m":"\\u00e9\\/"}', "9007199254740993", "1e400", '"a\\u0000b"', '"Жук 😀"']
    for number, each in enumerate(data):
        api.publish(f"evt_{number}", data=each)
    deliver(inbox, "evt_0", data=data[0], clock=clock)
    assert reconcile(inbox, api) == Reconciliation(found=4)
    assert [entry.event.raw_data.decode() for entry in reversed(inbox.entries())] == data
    assert deliver(inbox, "evt_3", clock=clock) == "stored before"

    api.requests.clear()
    api.publish("evt_5")
    assert reconcile(open_inbox(), api).found == 1
    assert "cursor=" in api.requests[0]


def test_one_webhooks_events_from_a_given_time(api, inbox):
    api.publish("old")
    api.rig.clock.advance(1)
    for number in range(5):
        api.publish(f"other_{number}", "user.created")
    api.publish("wanted")
    reconcile(inbox, api, webhook_id=api.webhook_id("invoice.*"), since=instant(api.rig.clock()))
    assert ids(inbox) == ["wanted"]
    assert reconcile(inbox, api).found == 6  # the whole feed has a cursor of its own


def test_the_cursor_and_its_events_are_stored_together(api, tmp_path):
    inbox = Inbox(f"sqlite:///{tmp_path}/inbox.db", SECRET)
    api.publish("a")
    api.publish("b")
    with closing(inbox), closing(sqlite3.connect(tmp_path / "inbox.db")) as database:
        for table, when in [("hookline_inbox", "NEW.event_id = 'b'"), ("hookline_inbox_state", "true")]:
            database.execute(f"CREATE TRIGGER t BEFORE INSERT ON {table} WHEN {when} BEGIN SELECT RAISE(FAIL,'x'); END")
            assert (len(reconcile(inbox, api).errors), ids(inbox)) == (1, [])
            database.execute("DROP TRIGGER t")
        assert reconcile(inbox, api).found == 2


def test_an_expired_cursor_is_reported_and_recovered_from(api, inbox, caplog):
    api.publish("read")
    reconcile(inbox, api)
    api.publish("removed")
    api.prune_everything()
    api.publish("kept")
    assert reconcile(inbox, api) == Reconciliation(found=1, cursor_expired=True)
    assert "may be gone" in caplog.text
    assert (reconcile(inbox, api), ids(inbox)) == (Reconciliation(), ["read", "kept"])


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ((503, {"code": "unavailable", "detail": "away\x1b[2J"}), "answered 503: away\ufffd"),
        ((410, b"<html>Gone</html>"), "answered 410"),
        ((410, {"code": "cursor_expired"}), "answered 410"),
        ((200, b"<html>\xff</html>"), "check the url"),
    ],
)
def test_a_failing_server_is_logged_and_tried_again(api, inbox, caplog, fault, cause):
    api.publish("evt_1")
    api.faults[FEED] = fault
    assert cause in reconcile(inbox, api).errors[0]
    assert cause in caplog.text and api.token not in caplog.text
    api.faults.clear()
    assert reconcile(inbox, api) == Reconciliation(found=1)


def test_a_server_that_is_down_and_a_wrong_token(api, inbox):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        [error] = Reconciler(inbox, f"http://127.0.0.1:{unused.getsockname()[1]}", api.token).run_once().errors
    assert "got no answer" in error
    assert "answered 401" in Reconciler(inbox, api.url, "wrong").run_once().errors[0]
    assert Reconciler(inbox, f" {api.url}/v1/\n", f" {api.token}\r\n").run_once() == Reconciliation()


def test_a_late_job_is_asked_about_until_it_has_ended(api, inbox, open_inbox, clock):
    def after(ms):
        clock.advance(ms)
        result = reconcile(open_inbox(clock=clock), api, follow_feed=False)
        assert not result.errors
        return result.found, len(api.asked(JOBS))

    inbox.expect("job_1")
    assert after(5 * MINUTE - 1) == (0, 0)
    inbox.expect("job_1")
    assert after(1) == (0, 1)  # unknown to the sender so far
    api.publish("progress", "job.progress", job="job_1")
    deliver(inbox, "progress", "job.progress", job="job_1", clock=clock)
    assert after(MINUTE) == (0, 1)
    assert after(4 * MINUTE) == (0, 2)
    api.publish("result", "job.done", "[1.10]", job="job_1", terminal=True)
    assert after(5 * MINUTE) == (1, 3)
    assert after(DAY) == (0, 3)
    assert (inbox.expected(), inbox.entries()[0].event.raw_data, api.asked(FEED)) == ([], b"[1.10]", [])


def test_the_ways_in_which_a_job_stops_being_expected(api, inbox, clock):
    for job in ("in_feed", "known_type", "confirmed", "dropped"):
        inbox.expect(job)
    inbox.stop_expecting("dropped")
    api.publish("a", job="in_feed", terminal=True)
    api.publish("b", "job.other", job="confirmed", terminal=True)
    deliver(inbox, "b", "job.other", job="confirmed", clock=clock)
    deliver(inbox, "c", "job.done", job="known_type", clock=clock)
    clock.advance(5 * MINUTE)
    reconcile(inbox, api, webhook_id=api.webhook_id("invoice.*"), terminal_types=["job.done"])
    assert (api.asked(JOBS), inbox.expected(), ids(inbox)) == ([JOBS + "confirmed"], [], ["b", "c", "a"])


def test_a_failing_job_or_feed_holds_up_no_other_job(api, inbox, clock):
    for job in ("broken", "fine"):
        inbox.expect(job)
        clock.advance(5 * MINUTE)
    api.publish("result", job="fine", terminal=True)
    api.faults = dict.fromkeys([FEED, JOBS + "broken"], (500, b""))
    assert [reconcile(inbox, api).found for _ in range(2)] == [0, 1]
    assert inbox.expected() == ["broken"]


def test_long_jobs_are_asked_about_less_often():
    assert [next_check(age, 5 * MINUTE) for age in (5 * MINUTE, 5 * HOUR, DAY)] == [5 * MINUTE, 30 * MINUTE, HOUR]


def test_the_worker_reads_hourly_and_sooner_after_a_failure(api, inbox, clock, monkeypatch):
    monkeypatch.setattr("hookline.receiver.reconciler.Worker", partial(Worker, idle_seconds=0.005))

    def pass_time(ms):
        """The answer about a job shows that the worker has seen the new time."""
        job = f"job_{clock()}"
        api.publish(job, "job.done", job=job, terminal=True)
        inbox.expect(job)
        clock.advance(ms)
        until(lambda: not inbox.expected())
        return [id for id in ids(inbox) if id.startswith("evt")]

    api.publish("evt_1")
    api.faults[FEED] = (503, b"")
    with Reconciler(inbox, api.url, api.token, webhook_id=api.webhook_id("invoice.*"), job_wait="1ms").worker():
        until(lambda: api.asked(FEED))
        assert pass_time(1) == []
        api.faults.clear()
        assert pass_time(MINUTE) == ["evt_1"]
        api.publish("evt_2")
        assert pass_time(HOUR - 1) == ["evt_1"]
        assert pass_time(1) == ["evt_1", "evt_2"]


@pytest.mark.parametrize(
    ("url", "token"),
    [("hooks.example.com", "t"), ("http://u:hunter2@127.0.0.1", "t"), ("http://127.0.0.1", "hunter2\nx")],
)
def test_bad_settings(tmp_path, url, token):
    with pytest.raises(Invalid) as caught:
        Reconciler(Inbox(f"sqlite:///{tmp_path}/inbox.db", SECRET), url, token)
    assert "hunter2" not in str(caught.value)
