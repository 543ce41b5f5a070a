"""The disk that a delivered event takes, and what an old transaction does to PostgreSQL's rate."""

import sqlite3
import time
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path

import psycopg

from benchmarks.findings import at_least, under
from benchmarks.lab import KINDS
from benchmarks.seeding import Seeder, seeding
from benchmarks.workloads.draining import EVENTS, backlog

TARGET_BYTES = {"sqlite": 2000, "postgres": 2400}
WEBHOOKS, BEFORE, MEASURED, STEP = 100, 100_000, 20_000, 5000


def storage(lab):
    count = lab.scaled(EVENTS)
    for kind in KINDS:
        database_url = backlog(lab, kind, lab.url)
        with lab.installation(database_url) as installation:
            worker = installation.spawn("worker")
            lab.arrivals(count)
            worker.terminate()
            worker.wait()
        what = f"stored for a delivered event of 1 KiB of random text, compacted, {kind}"
        yield under(what, _compacted_bytes(database_url) / count, TARGET_BYTES[kind], " bytes")


def _compacted_bytes(database_url):
    if database_url.startswith("sqlite"):
        path = Path(database_url.removeprefix("sqlite:///"))
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("VACUUM")
        return path.stat().st_size
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute("VACUUM FULL")
        tables = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"
        return int(connection.execute(tables).fetchone()[0])


def snapshot(lab):
    """An open snapshot, such as a dump's, keeps PostgreSQL from removing any row that is deleted or updated."""

    def publish_and_deliver(seeder, count):
        for _ in range(count // step):
            seeder.events(step, WEBHOOKS)
        lab.arrivals(count // step * step)
        return count // step * step

    def rate(*, held_open):
        with lab.database("postgres") as database_url, lab.installation(database_url) as installation:
            with seeding(database_url) as seeder:
                seeder.webhooks(lab.url, WEBHOOKS)
            installation.spawn("worker")
            with closing(Seeder(database_url)) as seeder, _old_snapshot(database_url) if held_open else nullcontext():
                publish_and_deliver(seeder, lab.scaled(BEFORE))
                began = time.monotonic()
                return round(publish_and_deliver(seeder, lab.scaled(MEASURED)) / (time.monotonic() - began))

    step = lab.scaled(STEP)
    rates = lab.interleaved({"usual": partial(rate, held_open=False), "held": partial(rate, held_open=True)})
    what = f"published and delivered on PostgreSQL after {lab.scaled(BEFORE):,} events under an old transaction"
    yield at_least(f"{what}, against usual", rates["held"], rates["usual"], 0.7)


def _old_snapshot(database_url):
    connection = psycopg.connect(database_url)
    connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
    connection.execute("SELECT count(*) FROM hookline_workspaces")
    return connection
