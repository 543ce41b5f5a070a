"""From just before a publish to the receiver, at a steady 200 events a second."""

import asyncio
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from statistics import median, quantiles

import uvloop

from benchmarks.findings import Finding, at_most, with_range
from benchmarks.lab import KINDS
from benchmarks.peers import with_pgqueuer
from benchmarks.seeding import seeding
from benchmarks.traffic import Publisher, steadily

RATE, WARM_UP = 200, 200
HANGING, BACKLOG = 200, 100
PAST_A_TIMEOUT = 18  # seconds: the hanging attempts time out, and are replaced, within the measurement


async def _percentiles(lab, publish, seconds):
    for count in (WARM_UP, max(WARM_UP, lab.scaled(RATE * seconds))):
        await steadily(publish, count, RATE)
        tally = await asyncio.to_thread(lab.arrivals, count)
    cuts = quantiles(tally["latencies"], n=100)
    return {percent: round(cuts[percent - 1] * 1000, 2) for percent in (50, 95, 99)}


def _pgqueuer(lab):
    async def measure(database_url):
        await with_pgqueuer.fill(database_url, 0)
        with lab.module(with_pgqueuer.__name__, database_url, lab.url):
            async with with_pgqueuer.connected(database_url) as queries:
                return await _percentiles(lab, partial(queries.enqueue, "send"), 6)

    with lab.database("postgres") as database_url:
        return uvloop.run(measure(database_url))


def _hookline(lab, kind, seconds=6, hanging=0):
    async def measure(port):
        with closing(Publisher(port)) as publisher:
            return await _percentiles(lab, publisher.publish, seconds)

    with lab.database(kind) as database_url, lab.installation(database_url) as installation:
        with seeding(database_url) as seeder:
            seeder.webhooks(lab.url, 1)
            for _ in range(hanging):  # in the same workspace, which is the harder case
                seeder.webhook(f"{lab.url}/hang", eventTypes=["stuck"])
            seeder.publish_many(BACKLOG if hanging else 0, "stuck")
        installation.serve()
        time.sleep(1)
        return uvloop.run(measure(installation.port))


def _at(runs, percent):
    return [run[percent] for run in runs]


def latency(lab):
    results = lab.interleaved(
        {"PgQueuer": partial(_pgqueuer, lab)} | {kind: partial(_hookline, lab, kind) for kind in KINDS}
    )
    for kind in KINDS:
        what = f"publish to receipt, {kind}, p50, against PgQueuer"
        yield at_most(what, _at(results[kind], 50), _at(results["PgQueuer"], 50), 2)
    for name, runs in results.items():
        yield Finding(f"publish to receipt, {name}, p99", with_range(_at(runs, 99), 1, " ms"))


def isolation(lab):
    for kind in KINDS:
        quiet, crowded = partial(_hookline, lab, kind), partial(_hookline, lab, kind, PAST_A_TIMEOUT, HANGING)
        results = lab.interleaved({"quiet": quiet, "crowded": crowded})
        what, crowded_p99 = (
            f"beside {HANGING} hanging webhooks, {kind}, p99, against quiet",
            _at(results["crowded"], 99),
        )
        finding = at_most(what, crowded_p99, _at(results["quiet"], 99), 3)
        yield replace(finding, target="≤ 3 ×, or 30 ms", met=finding.met or median(crowded_p99) <= 30)
