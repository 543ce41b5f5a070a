"""Single publishes over 64 connections, with no worker."""

from contextlib import closing
from functools import partial
from statistics import median

import uvloop

from benchmarks.findings import Finding, at_least
from benchmarks.lab import KINDS, await_port, cpu_seconds
from benchmarks.seeding import seeding
from benchmarks.traffic import Publisher, flat_out
from tests.support.waiting import free_port

CONNECTIONS, SECONDS = 64, 4


async def _hammer(port):
    with closing(Publisher(port)) as publisher:
        await flat_out(publisher.publish, CONNECTIONS, 0.5)
        return round(await flat_out(publisher.publish, CONNECTIONS, SECONDS))


def publish(lab):
    database_cpu = []

    def plain_route():
        with lab.module("benchmarks.peers.plain_route", port := free_port()):
            await_port(port)
            return uvloop.run(_hammer(port))

    def hookline(kind):
        with lab.database(kind) as database_url, lab.installation(database_url) as installation:
            with seeding(database_url) as seeder:
                seeder.webhooks(lab.url, 1)
            installation.serve("--no-worker")
            before = cpu_seconds(lab.postgres.pid)
            rate = uvloop.run(_hammer(installation.port))
            if kind == "postgres":
                database_cpu.append((cpu_seconds(lab.postgres.pid) - before) / (rate * (SECONDS + 0.5)) * 1e6)
            return rate

    results = lab.interleaved({"FastAPI": plain_route} | {kind: partial(hookline, kind) for kind in KINDS})
    for kind in KINDS:
        yield at_least(f"publish, {kind}, against a plain FastAPI route", results[kind], results["FastAPI"], 0.6)
    yield Finding("publish, postgres: the database's CPU", f"{median(database_cpu):.0f} µs for each")
