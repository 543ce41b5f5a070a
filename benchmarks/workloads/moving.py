"""Copying, exporting and importing a million deliveries, and the time that a failover stops sending for."""

import threading
import time
from contextlib import closing, suppress

import httpx

from benchmarks.findings import Finding, under, with_range
from benchmarks.lab import megabytes
from benchmarks.workloads.upgrading import MILLION, fill
from tests.support.postgres import Postgres, with_hosts
from tests.support.receiver import Receiver
from tests.support.waiting import until

_PUBLISHERS = 4


def move(lab):
    """Each delivery has an event of 1 KiB and an attempt of its own."""
    count, file = lab.scaled(MILLION), lab.folder / "acme.export"
    with lab.database("sqlite") as lite, lab.database("postgres") as postgres, lab.database("sqlite") as other:
        fill(lite, "sqlite", count)
        _run(lab, lite, "migrate")
        for what, database_url, *command in (
            ("copy from sqlite to postgres", lite, "copy", postgres),
            ("export from postgres", postgres, "workspaces", "export", "acme", file),
            ("import into sqlite", other, "workspaces", "import", file),
        ):
            seconds, peak = _run(lab, database_url, *command)
            yield under(f"{what}, {count:,} deliveries in {seconds:.0f} s, one run: peak memory", peak, 300, " MB")


def _run(lab, database_url, *command):
    with lab.installation(database_url, export_key="e" * 40) as installation:
        began, process, peak = time.monotonic(), installation.spawn(*command), 0
        while process.poll() is None:
            with suppress(StopIteration):  # a process that has just ended has no memory to report
                peak = megabytes(process.pid, "VmHWM")
            time.sleep(0.05)
        assert process.returncode == 0, installation.log
        return time.monotonic() - began, peak


def failover(lab):
    for trouble, word in (("stop", "stopped"), ("freeze", "frozen")):
        runs = [_fail_over(lab, trouble) for _ in range(lab.repeats)]
        what = f"from a {word} primary until an event that was published afterwards arrives"
        yield Finding(what, with_range(runs, 1, " s"), "< 15 s", max(runs) < 15)


def _fail_over(lab, trouble):
    """With the default deadlines. The time includes the promotion, which starts at once."""
    with Postgres() as primary, Receiver() as receiver:
        database, endpoint = primary.database(), receiver.endpoint()
        with Postgres(standby_of=primary) as standby, lab.installation(with_hosts(database, primary, standby)) as hooks:
            primary.configure("synchronous_standby_names", "*")
            hooks.serve()
            with hooks.client() as api, closing(_Load(api)) as load:
                api.post("/v1/webhooks", json={"url": endpoint.url}).raise_for_status()
                endpoint.wait(200, timeout=60)
                began = time.monotonic()
                getattr(primary, trouble)()
                load.data = "after the failure"
                standby.promote()
                until(lambda: any(b"after the failure" in each.body for each in endpoint.requests[200:]), timeout=120)
                return time.monotonic() - began


class _Load:
    def __init__(self, api):
        self.data, self._api, self._closed = "before", api, threading.Event()
        self._threads = [threading.Thread(target=self._publish) for _ in range(_PUBLISHERS)]
        for thread in self._threads:
            thread.start()

    def _publish(self):
        while not self._closed.wait(0.02):
            with suppress(httpx.TransportError):
                self._api.post("/v1/events", json={"type": "thing.changed", "data": self.data})

    def close(self):
        self._closed.set()
        for thread in self._threads:
            thread.join()
