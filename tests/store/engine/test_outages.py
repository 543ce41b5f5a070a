"""A whole worker and server, on the real clock, while the database is away, locked, full or pooled."""

import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest
from sqlalchemy.event import listen, remove

from hookline.background.worker import Worker
from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE
from hookline.store.engine import sqlite
from tests.support.clock import stopped_stopwatch
from tests.support.postgres import PgBouncer, Postgres
from tests.support.receiver import Gate
from tests.support.rig import Rig, policy, settings_for
from tests.support.serving import Server
from tests.support.waiting import until


class Running:
    def __init__(self, url, cleanup):
        clock = cleanup.enter_context(closing(Core(settings_for(url)))).clock
        self.rig = cleanup.enter_context(closing(Rig(url, clock=clock)))
        self.api = cleanup.enter_context(cleanup.enter_context(closing(Server(self.rig.core))).client())
        self.worker = cleanup.enter_context(Worker(self.rig.core))

    def publish(self, type="thing.changed", data=1):
        return self.api.post("/v1/events", json={"type": type, "data": data})

    def await_status(self, answer, wanted):
        path = f"/v1/webhook-deliveries/{answer.json()['deliveries'][0]['id']}"
        until(lambda: self.api.get(path).json().get("status") == wanted, wanted)
        return self.api.get(path).json()


@pytest.fixture
def crashed(cleanup):
    cluster = cleanup.enter_context(Postgres())

    @contextmanager
    def outage(core):
        cluster.stop()
        try:
            yield
        finally:
            cluster.start()

    return cluster.database(), outage


@pytest.fixture
def locked(tmp_path, monkeypatch):
    @contextmanager
    def outage(core):
        with closing(sqlite3.connect(tmp_path / "hookline.db", timeout=30)) as other, monkeypatch.context() as patch:
            other.execute("BEGIN IMMEDIATE")
            patch.setattr(sqlite, "BUSY_TIMEOUT", 0.1)
            yield

    return f"sqlite:///{tmp_path}/hookline.db", outage


@pytest.fixture
def full(tmp_path):
    """The file may grow no further, which SQLite reports as it does a full disk."""

    @contextmanager
    def outage(core):
        def cap(driver, *_):
            driver.execute("PRAGMA max_page_count = 1")

        engine = core.database.backend.engine
        listen(engine, "checkout", cap)
        try:
            yield
        finally:
            remove(engine, "checkout", cap)
            engine.dispose()

    return f"sqlite:///{tmp_path}/hookline.db", outage


@pytest.mark.parametrize("trouble", ["crashed", "locked", "full"])
def test_an_outage_is_said_and_outlasted(trouble, request, receiver, cleanup, caplog, monkeypatch):
    url, outage = request.getfixturevalue(trouble)
    gate = Gate((200, {"X-Padding": "x" * 900, **{f"X-{n}": "x" * 200 for n in range(20)}}, "x" * 4096))
    hookline, endpoint, operator = Running(url, cleanup), receiver.endpoint(gate, 401), receiver.endpoint()
    cleanup.callback(gate.release)
    hookline.rig.webhook(endpoint, policy(timeoutMs=60_000))
    hookline.rig.webhook(operator, workspace=OPERATOR_WORKSPACE, eventTypes=["delivery.dead_lettered"])
    in_flight = hookline.publish()
    gate.wait()

    with outage(hookline.rig.core), monkeypatch.context() as patch:
        patch.setattr(hookline.rig.core, "stopwatch", stopped_stopwatch())
        gate.release()
        until(lambda: any(getattr(each, "fields", {}).get("loop") == "dispatch" for each in caplog.records))
        for answer in (hookline.publish(data="x" * 100_000), hookline.api.get("/readyz")):
            assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
            assert int(answer.headers["Retry-After"]) > 0
        assert hookline.api.get("/healthz").is_success

    assert [each["outcome"] for each in hookline.await_status(in_flight, "delivered")["attempts"]] == ["success"]
    until(lambda: hookline.api.get("/readyz").is_success)
    hookline.await_status(hookline.publish(), "failed")
    operator.wait()  # so upkeep is back too
    assert len(endpoint.requests) == len(hookline.api.get("/v1/events").json()["data"]) == 2
    assert hookline.worker.running


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_everything_works_through_pgbouncer_in_transaction_mode(new_database, postgres, receiver, cleanup, caplog):
    direct = new_database(empty=True)
    url = cleanup.enter_context(PgBouncer(postgres)).url(direct)
    one, other = Running(url, cleanup), Running(url, cleanup)
    endpoint = receiver.endpoint(500, 200)
    hook = one.rig.webhook(endpoint, policy(10), ordered=True)

    published = [each.publish(data=n) for n in range(15) for each in (one, other)]
    other.await_status(published[-1], "delivered")

    assert [request.json()["id"] for request in endpoint.requests] == [
        each.json()["id"] for each in (published[0], *published)
    ]
    assert one.api.post(f"/v1/webhooks/{hook.id}/test-delivery").json()["status"] == "delivered"
    assert len(other.api.get("/v1/event-feed").json()["data"]) == 30
    assert one.api.delete(f"/v1/webhooks/{hook.id}").status_code == 204
    assert "unavailable" not in caplog.text
    with psycopg.connect(url) as stranger:  # gets a server connection that Hookline has used
        left = "SELECT (SELECT count(*) FROM pg_prepared_statements), current_setting('tcp_user_timeout')"
        assert stranger.execute(left).fetchone() == (0, "0")
