"""The other ways in: the command line, the library, `Client`, the outbox and the operator's pages.

Each uses only what 1.1.0 has too, so `--against` can run another installation side by side.
"""

import random
import re
import subprocess
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import httpx

from benchmarks import payloads
from benchmarks.lab import cpu_seconds
from benchmarks.workloads.whole_path import side_by_side
from tests.support.application import Application
from tests.support.serving import ADMIN_TOKEN

HOUR = 3_600_000
WEBHOOKS, WORKSPACES, USAGE_ROWS, OUTBOX_ROWS = 100_000, 10_000, 1_000_000, 15_000
OUTBOX_WORKSPACES = 50

_PUBLISHING = """
import statistics, sys, time, hookline
hooks, times = hookline.Client(*sys.argv[1:]), []
for number in range(300):
    began = time.perf_counter()
    hooks.publish("thing.changed", {"number": number}, workspace="acme")
    times.append(time.perf_counter() - began)
print(statistics.median(times))
"""
_TIMING = "import time; began = time.perf_counter(); {}; print(time.perf_counter() - began)"
_IMPORTING = "from hookline import Hookline"
_FIRST_PUBLISH = f"{_IMPORTING}; Hookline().publish('thing.changed', 1, workspace='acme')"
_PAGES = {
    "the Overview": "/portal/operator",
    "the Overview of a week": "/portal/operator?period=7d",
    "Workspaces": "/portal/operator/workspaces",
    "Workspaces, worst first": "/portal/operator/workspaces?sort=worst",
    "a search": "/portal/operator/workspaces?id=nothing.test",
    "Incident": "/portal/operator/incident",
    "a workspace's webhooks": "/portal/w/w1/webhooks",
    "a workspace's usage": "/portal/w/w1/usage",
    "/metrics": "/metrics",
    "/v1/workspaces": "/v1/workspaces",
}


def callers(lab):
    return side_by_side(lab, "callers", partial(_callers, lab))


def outbox(lab):
    return side_by_side(lab, "outbox", partial(_outbox, lab))


def pages(lab):
    return side_by_side(lab, "pages", partial(_pages, lab))


@contextmanager
def _serving(lab, kind, command, **settings):
    """With one webhook, in the workspace `acme`."""
    with lab.database(kind) as url, lab.installation(url, command=command, **settings) as installation:
        server = installation.serve()
        with installation.client() as api:
            api.post("/v1/webhooks", json={"url": lab.url}).raise_for_status()
        yield installation, server


def _timed(action):
    began = time.perf_counter()
    action()
    return round(1000 * (time.perf_counter() - began), 1)


def _callers(lab, kind, command):
    def python(*arguments):
        program = [Path(command).with_name("python"), "-c", *arguments]
        return round(1000 * float(subprocess.check_output(program, env=installation.environ)), 2)

    with _serving(lab, kind, command) as (installation, _):
        return {
            "webhooks list": _timed(partial(installation.run, "webhooks", "list", "-w", "acme", check=True)),
            "import": python(_TIMING.format(_IMPORTING)),
            "import and first publish": python(_TIMING.format(_FIRST_PUBLISH)),
            "Client.publish": python(_PUBLISHING, installation.url, ADMIN_TOKEN),
        }


def _outbox(lab, kind, command):
    with lab.database(kind) as url:
        subprocess.run([command, "outbox", "install", url], check=True, capture_output=True)
        with closing(Application(url)) as app, _serving(lab, kind, command, outbox_url=url) as (hookline, server):
            for number in range(workspaces := lab.options.workspaces or OUTBOX_WORKSPACES):
                with hookline.client(workspace=f"w{number}") as api:
                    api.post("/v1/webhooks", json={"url": lab.url}).raise_for_status()
            lone, chance = lab.scaled(20), random.Random(0)
            time.sleep(1)
            before, seconds = cpu_seconds(server.pid), lab.scaled(4)
            time.sleep(seconds)
            idle = (cpu_seconds(server.pid) - before) / seconds
            for _ in range(lone):
                time.sleep(chance.uniform(0.3, 0.55))
                app.insert(data=f'{{"sent":{time.monotonic()},"n":0}}')
            wait = median(lab.arrivals(lone)["latencies"])
            rows = lab.scaled(OUTBOX_ROWS)
            values = f"SELECT 'w' || (n - n / {workspaces} * {workspaces}), 'thing.changed', ? FROM {_numbers(rows)}"
            app.sql(
                f"INSERT INTO hookline_outbox (workspace, type, data) {values}", payloads.data(payloads.SIZE).decode()
            )
            began, tally = time.monotonic(), lab.arrivals(rows)
    return {
        "CPU in an idle second": round(1000 * idle, 1),
        "a lone row": round(1000 * wait, 1),
        "deliveries": round(rows / (tally["last"] - began)),
    }


def _pages(lab, kind, command):
    with lab.database(kind) as url, lab.installation(url, command=command) as installation:
        installation.run("webhooks", "create", lab.url, check=True)
        with closing(Application(url)) as database:
            _multiply(database, lab.scaled(WORKSPACES), lab.scaled(WEBHOOKS), lab.scaled(USAGE_ROWS))
            installation.serve()
            while not database.sql("SELECT 1 FROM hookline_samples LIMIT 1"):
                time.sleep(0.2)
        with httpx.Client(base_url=installation.url, trust_env=False, timeout=60) as browser:
            form = browser.get("/portal", follow_redirects=True).text
            fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))
            browser.post("/portal/sign-in", data=fields | {"token": ADMIN_TOKEN})
            browser.headers["Authorization"] = f"Bearer {ADMIN_TOKEN}"
            return {
                name: median(_timed(lambda path=path: browser.get(path).raise_for_status()) for _ in range(3))
                for name, path in _PAGES.items()
            }


def _multiply(database, workspaces, webhooks, usage_rows):
    """Copies the one webhook. One copy in twenty is retrying, and the usage rows cover the last 24 hours."""
    now, hook, home = int(time.time() * 1000), f"'wh_' || (n % {webhooks})", f"'w' || (n % {workspaces})"
    hour = f"{now - now % HOUR} - CAST((n / {webhooks} + n % {webhooks}) % 24 AS bigint) * {HOUR}"
    copied = "created_at, updated_at, payload_format, config, sealed_secrets"
    for statement in (
        f"INSERT INTO hookline_workspaces (id, created_at) SELECT {home}, n FROM {_numbers(workspaces)}",
        f"""INSERT INTO hookline_webhooks (id, workspace, {copied})
            SELECT {hook}, {home}, {copied} FROM hookline_webhooks, {_numbers(webhooks)}""",
        f"""INSERT INTO hookline_lanes (id, workspace, kind, webhook_id, failing_since)
            SELECT {hook}, {home}, 'webhook', {hook}, CASE WHEN n % 20 = 7 THEN {now} END FROM {_numbers(webhooks)}""",
        f"""INSERT INTO hookline_usage (workspace, hour, lane_id, event_type, webhook_id, attempts, successes,
                retries, timeouts, delivered, failed, exhausted, bytes_sent)
            SELECT {home}, {hour}, {hook}, 'a', {hook}, 1 + n % 97, 1, 0, 0, 1, 0, 0, 0
            FROM {_numbers(usage_rows)} ORDER BY 2""",
    ):
        database.driver.execute(statement)


def _numbers(count):
    series = f"SELECT 0 UNION ALL SELECT n + 1 FROM series WHERE n < {count - 1}"
    return f"(WITH RECURSIVE series (n) AS ({series}) SELECT n FROM series) AS numbers"
