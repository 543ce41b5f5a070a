"""Single events for many workspaces, published to `hookline serve` and delivered as they come.

Everything goes through the HTTP API, so `--against` can run another installation, of any version, side by side.
"""

import asyncio
import time
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from statistics import median, quantiles

import uvloop

from benchmarks import payloads
from benchmarks.findings import Finding, at_least, compared, with_range
from benchmarks.traffic import Publisher, flat_out, steadily
from tests.support.serving import COMMAND

CONNECTIONS, SECONDS = 64, 8
EVENTS_A_SECOND, BESIDE_HANGING_A_SECOND = 200, 50
HANGING_WORKSPACES, HANGING_BACKLOG = 20, 100
BACKLOG = 30_000
PAST_A_TIMEOUT = 18  # seconds: the hanging attempts time out, and are replaced, within the measurement
_QUICK_RETRIES = {"waitsMs": [100], "maxAttempts": 100}  # so that a run with failures does not measure the waits


@dataclass(frozen=True)
class Shape:
    """The options `--workspaces`, `--webhooks`, `--size` and `--failing` replace a workload's own values."""

    workspaces: int = 100
    webhooks: int = 1  # in each workspace
    size: int = payloads.SIZE
    failing: float = 0  # the share of attempts that get a 500
    versions: int = 0  # older shapes of each event, as large as its data; the webhooks are on the oldest
    path: str = "/quick"  # the receiver's


def flow(lab):
    return _shaped(lab, "flow", Shape(), _rate)


def fanout(lab):
    return _shaped(lab, "fanout", Shape(workspaces=20, webhooks=10), _rate)


def spread(lab):
    return _shaped(lab, "spread", Shape(workspaces=2000), _rate)


def slow(lab):
    return _shaped(lab, "slow", Shape(path="/slow"), _rate)


def versions(lab):
    """`flow` with two older shapes in each event, against `flow` itself."""

    def run(kind, shape):
        with lab.database(kind) as database_url, lab.installation(database_url) as installation:
            installation.serve()
            return uvloop.run(_rate(lab, installation, shape))["deliveries"]

    for kind in lab.kinds:
        shapes = {"two": Shape(versions=2), "none": Shape()}
        rates = lab.interleaved({label: partial(run, kind, shape) for label, shape in shapes.items()})
        yield at_least(f"two older shapes against none, {kind}", rates["two"], rates["none"], 0.8)


def latency(lab):
    return _shaped(lab, "latency", Shape(), _latency)


def crowded(lab):
    return _shaped(lab, "crowded", Shape(workspaces=10), _latency_beside_hanging)


def backlog(lab):
    """One worker process starts on events that were published while none ran."""

    def run(kind, command):
        with lab.database(kind) as url, lab.installation(url, command=command, processes=1) as installation:
            server, count = installation.serve("--no-worker"), lab.scaled(BACKLOG)
            published = uvloop.run(_publish(installation.port, _subscribe(lab, installation, Shape()), count))
            server.terminate()
            server.wait()
            installation.spawn("worker")
            return {"deliveries": round(lab.rate(published))}

    return side_by_side(lab, "backlog", run)


async def _publish(port, workspaces, count):
    with closing(Publisher(port, *workspaces)) as publisher:
        while publisher.published < count:
            await asyncio.gather(*(publisher.publish(payloads.data()) for _ in range(CONNECTIONS)))
    return publisher.published


def _shaped(lab, name, usual, measure):
    given = {key: getattr(lab.options, key) for key in ("workspaces", "webhooks", "size", "failing")}
    shape = replace(usual, **{key: value for key, value in given.items() if value is not None})

    def run(kind, command):
        with lab.database(kind) as database_url, lab.installation(database_url, command=command) as installation:
            installation.serve()
            return uvloop.run(measure(lab, installation, shape))

    return side_by_side(lab, name, run)


def side_by_side(lab, name, run):
    """`run` takes a kind of database and a `hookline` command, and gives its figures by name."""
    commands = {"this": COMMAND} | ({"other": lab.options.against} if lab.options.against else {})
    for kind in lab.kinds:
        results = lab.interleaved({label: partial(run, kind, command) for label, command in commands.items()})
        for figure in results["this"][0]:
            runs = [[each[figure] for each in results[label]] for label in commands]
            digits, unit = (0, "/s") if figure == "deliveries" else (1, " ms")
            if lab.options.against:
                yield Finding(f"{name}, {kind}, {figure}, against the other", compared(*runs, digits, unit)[1])
            else:
                yield Finding(f"{name}, {kind}, {figure}", with_range(*runs, digits, unit))


def _subscribe(lab, installation, shape, prefix="customer"):
    """Gives the names of the new workspaces."""
    names = [f"{prefix}{number}" for number in range(shape.workspaces)]
    webhook = {"url": f"{lab.url}{shape.path}"}
    if shape.failing:
        webhook = {"url": f"{webhook['url']}?failing={shape.failing}", "retryPolicy": _QUICK_RETRIES}
    if shape.versions:
        webhook["apiVersion"] = "v0"
    with installation.client() as api:
        for name in names * shape.webhooks:
            api.post("/v1/webhooks", json=webhook, headers={"Hookline-Workspace": name}).raise_for_status()
    return names


async def _rate(lab, installation, shape):
    """From the first publish to the last arrival."""
    with closing(Publisher(installation.port, *_subscribe(lab, installation, shape))) as publisher:
        began, data = time.monotonic(), payloads.with_versions(shape.versions, shape.size)
        await flat_out(publisher.publish, CONNECTIONS, lab.scaled(SECONDS), data)
    tally = lab.arrivals(publisher.published * shape.webhooks)
    return {"deliveries": round(tally["count"] / (tally["last"] - began))}


async def _latency(lab, installation, shape, rate=EVENTS_A_SECOND, seconds=SECONDS):
    """From just before the publish to the arrival, after a second of warming up."""
    with closing(Publisher(installation.port, *_subscribe(lab, installation, shape))) as publisher:
        for count in (rate, rate * lab.scaled(seconds)):
            await steadily(publisher.publish, count, rate, shape.size)
            tally = await asyncio.to_thread(lab.arrivals, count * shape.webhooks)
    times = [1000 * each for each in tally["latencies"]]
    return {"median": round(median(times), 2), "p99": round(quantiles(times, n=100, method="inclusive")[-1], 2)}


async def _latency_beside_hanging(lab, installation, shape):
    hanging = _subscribe(lab, installation, Shape(workspaces=HANGING_WORKSPACES, path="/hang"), "stuck")
    with closing(Publisher(installation.port, *hanging)) as publisher:
        for _ in range(HANGING_BACKLOG):
            await asyncio.gather(*(publisher.publish(payloads.data(shape.size)) for _ in hanging))
    return await _latency(lab, installation, shape, BESIDE_HANGING_A_SECOND, PAST_A_TIMEOUT)
