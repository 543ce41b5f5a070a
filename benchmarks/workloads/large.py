"""A million finished deliveries, and a million waiting behind a webhook that never answers."""

import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from functools import partial
from statistics import median

from benchmarks.findings import at_least, at_most, under
from benchmarks.lab import KINDS, megabytes
from benchmarks.seeding import Seeder, seeding
from benchmarks.workloads.draining import EVENTS

MILLION, WEBHOOKS = 1_000_000, 100


def _fill(lab, database_url, count):
    """The finished ones are really delivered."""
    with seeding(database_url) as seeder:
        seeder.webhooks(lab.url, WEBHOOKS)
        seeder.broadcasts(count // WEBHOOKS)
    _drain(lab, database_url, count // WEBHOOKS * WEBHOOKS)
    with seeding(database_url) as seeder:
        ended = seeder.webhook(f"{lab.url}/hang", eventTypes=["lost"])
        seeder.publish_many(100, "lost")
        seeder.change(ended, disabled=True)
        dead = seeder.webhook(f"{lab.url}/hang", {"timeoutMs": 3000}, eventTypes=["stuck"])
        seeder.publish_many(count, "stuck")
    return dead.id


def _drain(lab, database_url, count, peaks=None):
    with lab.installation(database_url) as installation:
        worker = installation.spawn("worker")
        rate = lab.rate(count)
        if peaks is not None:
            peaks.append(megabytes(worker.pid, "VmHWM"))
        worker.terminate()
        worker.wait()
    return round(rate)


def _refill_and_drain(lab, database_url, peaks=None):
    with closing(Seeder(database_url)) as seeder:
        seeder.events(lab.scaled(EVENTS), WEBHOOKS)
    return _drain(lab, database_url, lab.scaled(EVENTS), peaks)


def _from_empty(lab, kind):
    with lab.database(kind) as database_url:
        with seeding(database_url) as seeder:
            seeder.webhooks(lab.url, WEBHOOKS)
        return _refill_and_drain(lab, database_url)


def _paths(api, dead):
    soon = f"{datetime.now(UTC) + timedelta(hours=1):%FT%TZ}"
    done = api.get("/v1/webhook-deliveries?status=delivered").json()["data"][0]
    owners = {"all": "/v1/webhook-deliveries", "dead": f"/v1/webhooks/{dead}/deliveries"}
    owners["healthy"] = f"/v1/webhooks/{done['webhookId']}/deliveries"
    filters = [f"status={status}" for status in ("pending", "delivering", "retrying", "delivered", "failed")]
    filters += ["", "eventType=thing.all", "eventType=stuck", "eventType=none", "eventType=stuck&status=failed"]
    filters += [f"eventId={done['eventId']}", f"until={soon}"]
    paths = {
        f"deliveries, {name}, filter {at}": f"{path}?{each}"
        for name, path in owners.items()
        for at, each in enumerate(filters)
    }
    others = ["events", "events?type=lost", "events?type=none", f"events?until={soon}", "event-feed", "webhooks"]
    others += ["dead-letters", "dead-letters?resolved=true", "audit-log", "usage", "usage?groupBy=eventType"]
    paths |= {each.partition("until")[0]: f"/v1/{each}" for each in others}
    paths |= {"a webhook's dead letters": f"/v1/webhooks/{dead}/dead-letters"}
    paths |= {"a webhook's feed": f"/v1/event-feed?webhookId={dead}"}
    return paths


def _first_pages(lab, *filled):
    """For each list, its median milliseconds on each of the databases, which are asked in turn."""
    with ExitStack() as stack:
        sites = []
        for database_url, dead in filled:
            installation = stack.enter_context(lab.installation(database_url))
            installation.serve("--no-worker")
            api = stack.enter_context(installation.client())
            sites.append((api, _paths(api, dead)))
        rounds = {name: [[_time(api, paths[name]) for api, paths in sites] for _ in range(15)] for name in sites[0][1]}
    return {name: [median(each) for each in zip(*times, strict=True)] for name, times in rounds.items()}


def _time(api, path):
    began = time.perf_counter()
    api.get(path).raise_for_status()
    return (time.perf_counter() - began) * 1000


def large(lab):
    for kind in KINDS:
        with lab.database(kind) as small, lab.database(kind) as big:
            few, many = _fill(lab, small, 6000), _fill(lab, big, lab.scaled(MILLION))
            pages = _first_pages(lab, (small, few), (big, many))
            worst, (quick, slow) = max(pages.items(), key=lambda page: page[1][1] / page[1][0])
            what = f"large, {kind}: the worst of {len(pages)} first pages ({worst}), against a small database"
            yield at_most(what, slow, quick, 3)

            peaks = []
            contenders = {
                "empty": partial(_from_empty, lab, kind),
                "large": partial(_refill_and_drain, lab, big, peaks),
            }
            rates = lab.interleaved(contenders)
            yield at_least(f"large, {kind}: drain, against an empty database", rates["large"], rates["empty"], 0.8)
            yield under(f"large, {kind}: the worker's peak memory", max(peaks), 200, " MB")
