"""Dispatch and pruning read rows in proportion to a batch, whatever the backlog and the planner's statistics."""

from contextlib import contextmanager
from types import SimpleNamespace

import psycopg
import pytest
from sqlalchemy import text
from sqlalchemy.event import listen

from hookline.domain.time import DAY, HOUR
from hookline.models.events.events import NewEvents
from hookline.operations.installation import doctor
from hookline.operations.publishing.publish import publish_batch
from hookline.operations.webhooks.webhooks import delete_webhook
from hookline.store.engine import postgres, sqlite
from hookline.store.upkeep import pruning
from tests.dispatch.puppet import NOWHERE, Puppet
from tests.support.rig import event, policy

BATCH, SHORT, LONG = 10, 200, 3000

_ROWS_READ = """
    SELECT sum(pg_stat_get_xact_tuples_returned(oid) + pg_stat_get_xact_blocks_fetched(oid))
    FROM pg_class WHERE relname LIKE 'hookline%'
"""


class Meter:
    """PostgreSQL: rows, index entries and pages read. SQLite: steps of its virtual machine, in tens."""

    def __init__(self, database, monkeypatch):
        self.reading = 0
        if database.backend.locks_rows:
            for name in ("read", "write"):
                monkeypatch.setattr(database, name, self._metered(getattr(database, name)))
        else:
            # Whether a write first asks this depends on how long the writes before it took.
            monkeypatch.setattr(sqlite, "has_other_tables", lambda _: False)
            listen(database.backend.engine, "checkout", lambda driver, *_: driver.set_progress_handler(self, 10))

    def __call__(self):
        self.reading += 1

    def _metered(self, transaction):
        @contextmanager
        def metered(**options):
            with transaction(**options) as tx:
                before = tx.scalar(text(_ROWS_READ))
                yield tx
                self.reading += int(tx.scalar(text(_ROWS_READ)) - before)

        return metered


def analyze(rig):
    with rig.core.database.write() as tx:
        tx.execute(text("ANALYZE"))
    if not tx.backend.locks_rows:
        rig.core.database.close()  # SQLite's statistics are dropped by the next connection


def cycle(worker):
    """Finds work, claims a batch, and settles it: some delivered, some to be retried, some rejected."""
    worker.dispatcher.draining = False
    claims = worker.turn()
    for number, claim in enumerate(claims):
        worker.answer(claim, (200, 500, 401)[number % 3])
    worker.dispatcher.draining = True
    worker.turn()
    return len(claims)


@pytest.mark.parametrize(
    ("statistics", "ordered"), [("none", False), ("from empty", True), ("from a few rows", False), ("fresh", False)]
)
def test_a_round_costs_the_same_on_a_long_backlog(rig, monkeypatch, statistics, ordered):
    rig.webhook(NOWHERE, policy(HOUR), maxConcurrency=BATCH, ordered=ordered)
    worker, keys = Puppet(rig.core), iter(range(10**6))

    def publish(count):
        for start in range(0, count, 1000):
            events = [event(ordering_key=str(next(keys))) for _ in range(min(1000, count - start))]
            rig.call(publish_batch, NewEvents(events=events))

    monkeypatch.setattr(postgres, "REPLAN_SECONDS", 3600)
    if statistics == "from empty":
        analyze(rig)
    if statistics == "from a few rows":
        publish(1)
        analyze(rig)
    for _ in range(12):  # PostgreSQL settles on a prepared statement's plan after five uses
        rig.publish(ordering_key=str(next(keys)))
        cycle(worker)

    meter, costs = Meter(rig.core.database, monkeypatch), []
    for backlog in (SHORT, LONG):
        publish(backlog)
        if statistics == "fresh":
            analyze(rig)
        with monkeypatch.context() as patch:
            patch.setattr(postgres, "REPLAN_SECONDS", 0)  # as happens every few seconds
            cycle(worker)  # takes the wakeups that the publishes left
        before = meter.reading
        assert cycle(worker) == BATCH
        costs.append(meter.reading - before)

    assert 0 < costs[1] < 1.5 * costs[0], costs


def aged(transaction):
    return SimpleNamespace(pid=transaction.pid, user=transaction.user, application=None, age_ms=HOUR)


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_a_round_does_not_read_the_rows_that_an_old_transaction_keeps(rig, monkeypatch):
    rig.webhook(NOWHERE, maxConcurrency=200)
    worker, meter, costs = Puppet(rig.core, capacity=2000), Meter(rig.core.database, monkeypatch), []
    with psycopg.connect(rig.database_url) as dump:
        dump.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        dump.execute("SELECT 1 FROM hookline_queue")
        for delivered in (SHORT, LONG):
            rig.publish_many(delivered)
            worker.run(0, 200)
            rig.publish_many(BATCH)
            rig.clock.advance(HOUR)
            worker.run(0, 200)
            rig.publish_many(BATCH)
            before = meter.reading
            worker.run(0, 200)
            costs.append(meter.reading - before)

        oldest = doctor.oldest_transaction
        monkeypatch.setattr(doctor, "oldest_transaction", lambda tx: aged(oldest(tx)))
        finding = next(each for each in doctor.examine(lambda: rig.core.settings, {}) if each.check == "vacuum")
        assert finding.status == "warning" and "pg_terminate_backend" in finding.detail

    assert costs[1] < costs[0] + LONG / 2, costs  # each round has left a version of the lane's own rows


def test_checking_old_constants_costs_the_same_in_a_long_ledger(make_rig, monkeypatch):
    rig = make_rig(callback_policy='{"waitsMs": [1234]}')
    rig.webhook(NOWHERE, policy(HOUR))
    rig.publish(job_id="job", callback_url=NOWHERE)
    Puppet(rig.core).run(0, 200)
    rig.clock.advance(60 * DAY)
    with rig.core.database.write() as tx:
        candidates = pruning.old_constants(tx, "", rig.clock())
        pruning.delete_deliveries(tx, [each.id for each in pruning.old_deliveries(tx, "", rig.clock())])
    assert len(candidates) == 3  # the webhook's template and policy, and the callbacks' policy

    meter, costs = Meter(rig.core.database, monkeypatch), []
    for added in (SHORT, LONG):
        rig.publish_many(added, job_id="job", callback_url=NOWHERE)
        before = meter.reading
        with rig.core.database.write() as tx:
            pruning.delete_unused_constants(tx, candidates)
        costs.append(meter.reading - before)

    assert 0 < costs[1] < 1.5 * costs[0], costs


def test_purging_a_deleted_webhook_costs_the_same_beside_a_backlog_that_the_statistics_missed(rig, monkeypatch):
    rig.webhook(NOWHERE)
    rig.publish_many(SHORT)
    Puppet(rig.core).run(0, 200)
    meter, costs = Meter(rig.core.database, monkeypatch), []
    analyze(rig)
    for added in (SHORT, LONG):
        rig.publish_many(added)
        gone = rig.webhook(NOWHERE)
        rig.call(delete_webhook, gone.id)
        before = meter.reading
        with rig.core.database.write() as tx:
            assert pruning.purge_deleted_webhooks(tx, rig.clock() + 1)
        costs.append(meter.reading - before)

    assert 0 < costs[1] < 1.5 * costs[0], costs
