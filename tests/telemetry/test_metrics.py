import subprocess
import sys

import pytest
from prometheus_client import REGISTRY

from hookline.models.tenancy import NewToken, UsageQuery
from hookline.operations.access import tokens
from hookline.operations.webhooks import test_sends
from hookline.operations.workspaces import reports
from hookline.server.web import worker_app
from hookline.telemetry import Telemetry
from hookline.telemetry.counts import MOST_CLASSES
from tests.support.clock import racing_stopwatch
from tests.support.outage import away, frozen
from tests.support.rig import policy
from tests.support.waiting import until
from tests.telemetry.helpers import samples, settled

sqlite_only = pytest.mark.parametrize("database_kind", ["sqlite"])


def scrape(client):
    return samples(client.get("/metrics").raise_for_status().text)


def scraper(rig):
    return rig.call(tokens.create_token, NewToken(workspace="*", scopes=["metrics:read"]))


def test_counters_agree_with_the_ledger(rig, api, receiver):
    rig.webhook(receiver.endpoint(500, 200), policy(2000), eventTypes=["invoice.*"])
    rejecting = rig.webhook(receiver.endpoint(404), eventTypes=["user.*"])
    rig.webhook(receiver.endpoint(rig.hand.time_out), policy(maxAttempts=1), eventTypes=["job:done"])
    api.post("/v1/events", json={"type": "invoice.paid", "data": 1})
    api.post("/v1/events/batch", json={"events": [{"type": "user.made", "data": 1}, {"type": "job:done", "data": 1}]})
    rig.pass_time(2000)
    rig.call(test_sends.send_test, rejecting.id)

    seen, usage = scrape(api), rig.call(reports.get_usage, UsageQuery()).data
    attempts = {key[1:]: value for key, value in seen.items() if key[0] == "hookline_attempts_total" and value}
    assert attempts == {
        ("invoice", "http_error"): 1,
        ("invoice", "success"): 1,
        ("user", "http_error"): 1,
        ("job", "timeout"): 1,
        ("subscription", "http_error"): 1,
    }
    dead = {key[1]: value for key, value in seen.items() if key[0] == "hookline_dead_letters_total" and value}
    assert dead == {"rejected": 1, "retries_exhausted": 1}
    assert seen["hookline_events_published_total"] == 3
    assert seen["hookline_permanent_failures_total"] == 1
    assert seen["hookline_retries_total"] == sum(row.retries for row in usage) == 1
    assert seen["hookline_timeouts_total"] == sum(row.timeouts for row in usage) == 1
    assert seen["hookline_sent_bytes_total"] == sum(row.bytes_sent for row in usage) > 0
    assert seen["hookline_attempt_duration_seconds_count"] == sum(row.attempts for row in usage) == 5
    assert seen["hookline_publish_to_delivery_seconds_sum"] == 2
    assert [seen["hookline_publish_to_delivery_seconds_bucket", bound] for bound in ("1.0", "2.5", "+Inf")] == [0, 1, 1]
    assert not [family.name for family in REGISTRY.collect() if family.name.startswith("hookline")]


def test_a_lone_worker_reports_the_backlog(rig, make_server, receiver):
    rig.webhook(receiver.endpoint(500), policy(600_000), eventTypes=["a"])
    rig.webhook(receiver.endpoint(410), "extended", eventTypes=["a"])
    rig.webhook(receiver.endpoint(), eventTypes=["b"])
    rig.publish("a")
    rig.drain()
    rig.publish_many(2, "b")
    rig.clock.advance(90_000)
    server = make_server(rig, app=worker_app(rig.core, lambda: True))
    with server.client(scraper(rig).token, None) as client, server.client(None) as stranger:
        seen = scrape(client)
        assert stranger.get("/metrics").status_code == 401
    assert [seen["hookline_queue_depth", state] for state in ("pending", "delivering", "retrying")] == [2, 0, 1]
    assert seen["hookline_oldest_pending_seconds"] == 90
    assert (seen["hookline_paused_webhooks"], seen["hookline_database_up"]) == (1, 1)


@sqlite_only
@pytest.mark.parametrize("outage", [away, frozen])
def test_metrics_are_served_without_the_database(make_rig, make_server, outage):
    rig = make_rig(request_timeout="500ms")
    rig.core.stopwatch = racing_stopwatch()
    server, known, revoked, unseen = make_server(rig), scraper(rig), scraper(rig), scraper(rig)

    def get(token):
        with server.client(token.token, None) as client:
            return client.get("/metrics")

    until(lambda: get(known).is_success and get(revoked).is_success)
    rig.call(tokens.revoke_token, revoked.id)
    until(lambda: get(revoked).status_code == 401)
    with outage(rig.core), server.client() as admin:
        until(lambda: scrape(admin)["hookline_database_up"] == 0)
        seen = samples(get(known).text)
        assert (get(revoked).status_code, get(unseen).status_code) == (503, 503)
    assert (seen["hookline_database_up"], seen["hookline_retries_total"]) == (0, 0)
    assert "hookline_oldest_pending_seconds" not in seen
    until(lambda: samples(get(known).text)["hookline_database_up"] == 1)


def test_hostile_event_types_make_few_series():
    telemetry = Telemetry()
    types = ["invoice.paid", ".", "7.x", "a" * 128, *(f"type{n}.x" for n in range(5000)), "invoice/late"]
    telemetry.record([settled(each) for each in types], [])
    seen = samples(telemetry.metrics(None).decode())
    by_class = {key[1]: value for key, value in seen.items() if key[0::2] == ("hookline_attempts_total", "success")}
    assert len(by_class) == MOST_CLASSES + 1
    assert (by_class["invoice"], sum(by_class.values())) == (2, len(types))


def test_a_bound_belongs_to_its_bucket():
    telemetry = Telemetry()
    telemetry.record([settled(duration_ms=ms) for ms in (5, 6, 10**6, None)], [])
    seen = samples(telemetry.metrics(None).decode())
    bounds = ("0.005", "0.01", "60.0", "+Inf")
    assert [seen["hookline_attempt_duration_seconds_bucket", bound] for bound in bounds] == [1, 2, 2, 3]


def test_nothing_is_imported_until_it_is_used():
    program = """
import os, sys
for name in [name for name in os.environ if name.startswith("OTEL_")]:
    del os.environ[name]
from hookline.telemetry import Telemetry, logs
import hookline.server.web
logs.configure("info", "json")
print([name for name in ("prometheus_client", "opentelemetry.trace") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
