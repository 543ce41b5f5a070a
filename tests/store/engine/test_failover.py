"""PostgreSQL servers that freeze, are demoted, fail over or publish their changes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psycopg
import pytest
from sqlalchemy import text

from hookline import outbox
from hookline.appdb import open_application
from hookline.appdb.common import ApplicationError
from hookline.background.relay import Relay
from hookline.background.retention import prune
from hookline.domain.time import MINUTE, YEAR
from hookline.errors import Unavailable
from hookline.network import postgres_connection
from hookline.store.engine import postgres
from hookline.store.engine.database import Database
from tests.support.postgres import PgBouncer, Postgres, with_hosts
from tests.support.rig import Rig
from tests.support.waiting import until

pytestmark = pytest.mark.parametrize("database_kind", ["postgres"])


@pytest.fixture(autouse=True)
def short_deadlines(database_kind, monkeypatch):
    monkeypatch.setattr(postgres_connection, "SILENCE_SECONDS", 0.1)
    monkeypatch.setattr(postgres, "PING_SECONDS", 0.1)


@pytest.fixture
def primary(cleanup):
    return cleanup.enter_context(Postgres(wal_level="logical"))


@pytest.fixture
def opened(cleanup):
    return lambda thing: cleanup.enter_context(closing(thing))


def eventually(action):
    def done():
        with suppress(Unavailable):
            return action() or True

    return until(done, timeout=60)


def write_to_outbox(url):
    with psycopg.connect(url) as connection:
        outbox.publish(connection, "thing.changed", 1, workspace="acme")


def test_every_kind_of_wait_on_a_frozen_server_ends(primary, opened):
    url = primary.database() + "?connect_timeout=2"
    piped, plain, idle, unconnected = (opened(Database(url)) for _ in range(4))
    application, all_begun, frozen = opened(open_application(url)), threading.Barrier(3), threading.Event()
    application.select("SELECT 1")
    with idle.read():
        pass

    def wait_in(database, statement):
        with pytest.raises(Unavailable) as outage, database.write() as tx:
            all_begun.wait(60)
            frozen.wait(60)
            statement(tx)
        return outage.value.cause

    def connect():
        with pytest.raises(Unavailable), unconnected.read():
            pass

    with ThreadPoolExecutor(4) as pool:
        committing = pool.submit(wait_in, piped, lambda tx: None)
        sending = pool.submit(wait_in, plain, lambda tx: tx.execute(text(f"SELECT '{'x' * 20_000_000}'")))
        all_begun.wait(60)
        primary.freeze()
        frozen.set()
        connecting, selecting = pool.submit(connect), pool.submit(application.select, "SELECT 1")
        idle.close()
        connecting.result()
        assert isinstance(selecting.exception(), ApplicationError)
        assert all("has not answered" in each.result() for each in (committing, sending))

    primary.thaw()
    with piped.write() as tx:
        assert tx.scalar(text("SELECT 1")) == 1


@pytest.mark.parametrize("pooled", [False, True], ids=["direct", "through a pooler"])
def test_a_long_statement_finishes(database_url, postgres, pooled, opened, cleanup):
    url = cleanup.enter_context(PgBouncer(postgres)).url(database_url) if pooled else database_url
    with opened(Database(url)).read() as tx:
        assert tx.scalar(text("SELECT 1 FROM pg_sleep(0.8)")) == 1


def test_only_a_transaction_that_asks_may_pass_the_limit_on_a_statement(database_url, opened, monkeypatch):
    database = opened(Database(database_url))
    monkeypatch.setattr(postgres, "LONGEST_STATEMENT_SECONDS", 0.5)

    def sleep(seconds, *, allowed):
        with database.read() as tx:
            if allowed:
                tx.allow_long_statements()
            tx.execute(text(f"SELECT pg_sleep({seconds})"))

    sleep(1, allowed=True)
    with pytest.raises(Unavailable):
        sleep(60, allowed=False)


@pytest.mark.parametrize("trouble", ["stopped", "frozen", "demoted"])
def test_after_a_failover_everything_moves_to_the_new_primary(trouble, primary, receiver, opened, cleanup):
    direct = primary.database()
    outbox.install(direct)
    standby = cleanup.enter_context(Postgres(standby_of=primary))
    primary.configure("synchronous_standby_names", "*")
    url = with_hosts(direct, standby, primary) + "?connect_timeout=2"
    rig, endpoint, heard, stop = opened(Rig(url)), receiver.endpoint(), [], threading.Event()
    relay, listening = Relay(rig.core, opened(open_application(url))), opened(Database(url))
    listener = threading.Thread(target=listening.listen, args=[heard.extend, stop])
    listener.start()
    cleanup.callback(listener.join)
    cleanup.callback(stop.set)
    rig.webhook(endpoint)
    rig.clock.advance(MINUTE)
    acknowledged = []
    until(lambda: acknowledged.append(rig.publish().id) or heard)
    relay.step()

    if trouble == "demoted":
        primary.configure("default_transaction_read_only", "on")
    else:
        primary.freeze() if trouble == "frozen" else primary.stop()
    standby.promote()

    new_primary = with_hosts(direct, standby)
    write_to_outbox(new_primary)
    with ThreadPoolExecutor(1) as pool:
        relaying = pool.submit(relay.step)
        acknowledged.append(eventually(rig.publish).id)
        relaying.result()
    heard.clear()
    until(lambda: acknowledged.append(rig.publish().id) or heard, timeout=60)
    with psycopg.connect(new_primary, autocommit=True) as connection:
        until(lambda: relay.step() and not connection.execute("SELECT 1 FROM hookline_outbox").fetchall())
    rig.drain()
    sent = [request.headers["webhook-id"] for request in endpoint.requests]
    assert set(acknowledged) < set(sent) and len(sent) == len(set(sent))


def test_everything_works_while_all_tables_are_published(primary, receiver, opened):
    url = primary.database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE PUBLICATION everything FOR ALL TABLES")
        outbox.install(url)
        rig, endpoint = opened(Rig(url)), receiver.endpoint()
        rig.webhook(endpoint)
        rig.clock.advance(MINUTE)
        rig.publish()
        write_to_outbox(url)
        Relay(rig.core, opened(open_application(url))).step()
        rig.drain()
        rig.clock.advance(YEAR)
        list(prune(rig.core))

        assert len(endpoint.requests) == 2
        assert not connection.execute("SELECT 1 FROM hookline_outbox UNION SELECT 1 FROM hookline_events").fetchall()
        keyless = """
            SELECT relname FROM pg_class c WHERE relkind = 'r' AND relname LIKE 'hookline%'
            AND NOT EXISTS (SELECT 1 FROM pg_index WHERE indrelid = c.oid AND indisprimary)
        """
        assert connection.execute(keyless).fetchall() == []
