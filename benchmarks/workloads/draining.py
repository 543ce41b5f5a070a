"""Draining a backlog of 1 KiB events with one worker process."""

from functools import partial
from statistics import median

import uvloop

from benchmarks.findings import Finding, at_least
from benchmarks.lab import await_port
from benchmarks.peers import with_celery, with_pgqueuer
from benchmarks.seeding import seeding
from tests.support.waiting import free_port

EVENTS = 30_000
SLOW_PEER_EVENTS = 4000


def backlog(lab, kind, url, webhooks=100, **fields):
    """A database to make copies of."""
    database_url = lab.enter_context(lab.database(kind))
    with seeding(database_url) as seeder:
        seeder.webhooks(url, webhooks, **fields)
        seeder.events(lab.scaled(EVENTS), webhooks)
    return database_url


def hookline(lab, kind, template):
    with lab.database(kind, template) as database_url, lab.installation(database_url) as installation:
        installation.spawn("worker")
        return round(lab.rate(lab.scaled(EVENTS)))


def bare(lab):
    with lab.module("benchmarks.peers.bare", lab.url, lab.scaled(EVENTS)):
        return round(lab.rate(lab.scaled(EVENTS)))


def pgqueuer(lab):
    with lab.database("postgres") as database_url:
        uvloop.run(with_pgqueuer.fill(database_url, lab.scaled(EVENTS)))
        with lab.module(with_pgqueuer.__name__, database_url, lab.url):
            return round(lab.rate(lab.scaled(EVENTS)))


def celery(lab):
    port, count = free_port(), lab.scaled(SLOW_PEER_EVENTS)
    environ = {"CELERY_BROKER_URL": f"redis://127.0.0.1:{port}", "C_FORCE_ROOT": "1", "PYTHONWARNINGS": "ignore"}
    with lab.process("redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", lab.folder):
        await_port(port)
        with lab.module(with_celery.__name__, lab.url, count, **environ) as filler:
            assert filler.wait() == 0
        with lab.module("celery", *with_celery.WORKER, **environ):
            return round(lab.rate(count))


def drain(lab):
    usual, on_postgres = "Hookline, SQLite", "Hookline, PostgreSQL"
    variants = {
        "over TLS": backlog(lab, "sqlite", lab.tls_url),
        "one webhook at `maxConcurrency` 200": backlog(lab, "sqlite", lab.url, 1, maxConcurrency=200),
        "10,000 webhooks with 3 events each": backlog(lab, "sqlite", lab.url, lab.scaled(10_000)),
    }
    contenders = {
        "bare aiohttp loop": partial(bare, lab),
        usual: partial(hookline, lab, "sqlite", backlog(lab, "sqlite", lab.url)),
        "PgQueuer": partial(pgqueuer, lab),
        on_postgres: partial(hookline, lab, "postgres", backlog(lab, "postgres", lab.url)),
        "Celery with Redis": partial(celery, lab),
    }
    others = {name: partial(hookline, lab, "sqlite", template) for name, template in variants.items()}
    results = lab.interleaved(contenders | others)
    rate = {name: median(rates) for name, rates in results.items()}

    spread = f"{min(results[usual]):,} to {max(results[usual]):,}/s"
    yield Finding("drain, SQLite: slowest and fastest run", spread, bars={name: rate[name] for name in contenders})
    for name, peer, target in [
        (usual, "bare aiohttp loop", 0.55),
        (usual, "PgQueuer", 1.3),
        (usual, "Celery with Redis", 8),
        (on_postgres, "bare aiohttp loop", 0.45),
        (on_postgres, "PgQueuer", 1.1),
    ]:
        yield at_least(f"drain, {name.removeprefix('Hookline, ')}, against {peer}", rate[name], rate[peer], target)
    for name in variants:
        yield at_least(f"drain, SQLite, {name}, against the usual drain", rate[name], rate[usual], 0.7)
