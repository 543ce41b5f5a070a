"""Several processes are one thing to operate."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.service.helpers import await_log, run_after
from tests.support.application import Application
from tests.support.processes import children, has_ended
from tests.support.receiver import Gate
from tests.support.rig import policy
from tests.support.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the children in /proc")
on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture
def installation(make_installation):
    return make_installation(processes=2)


def metric(installation, name):
    with installation.client(workspace=None) as api:
        families = text_string_to_metric_families(api.get("/metrics").raise_for_status().text)
    return sum(sample.value for family in families for sample in family.samples if sample.name == name)


def publish(installation, count):
    for number in range(count):
        with installation.client() as api:
            api.post("/v1/events", json={"type": "a.b", "data": number}).raise_for_status()


def status(installation, path):
    with installation.client() as api:
        return api.get(path).status_code


def test_the_first_start_migrates_and_prints_the_token_once(new_database, make_installation):
    installation = make_installation(database_url=new_database(empty=True), admin_token=None)
    parent = installation.serve("--processes", "4")
    await_log(installation, '"serving"')
    assert len(started := children(parent.pid)) == 4
    listed = json.loads(installation.run("processes", "--json").stdout)["data"]
    assert [(row["pid"], row["delivers"]) for row in listed] == [(pid, pid in started[:2]) for pid in started]

    parent.terminate()
    assert parent.wait(60) == 0
    assert all(map(has_ended, started))
    for once in ("only this once", '"serving"', '"stopping'):
        assert installation.log.count(once) == 1
    assert installation.log.count('"capacity":1000') == 2


def test_children_are_replaced_and_the_metrics_stay_true_totals(installation, rig, receiver):
    rig.webhook(endpoint := receiver.endpoint())
    parent = installation.serve("--processes", "4")
    await_log(installation, '"serving"')
    for total in (10, 20):
        publish(installation, 10)
        assert metric(installation, "hookline_events_published_total") == total
        until(lambda total=total: metric(installation, "hookline_attempts_total") == total, "the attempts", timeout=60)
        assert metric(installation, "hookline_attempt_duration_seconds_count") == total
        assert metric(installation, "hookline_process_restarts_total") == (0 if total == 10 else 4)
        if total == 10:
            cpu_seconds, killed = metric(installation, "process_cpu_seconds_total"), children(parent.pid)
            for pid in killed:
                os.kill(pid, signal.SIGKILL)
            until(lambda killed=killed: len(set(children(parent.pid)) - set(killed)) == 4, "the replacements")
    assert metric(installation, "process_cpu_seconds_total") >= cpu_seconds
    assert len(endpoint.requests) == 20
    assert installation.log.count("was killed by signal 9") == 4


@on_sqlite
def test_a_pool_of_connections_is_spread_over_the_children(installation):
    parent = installation.serve("--no-worker")
    await_log(installation, '"serving"')

    def sockets():
        return [len(list(Path(f"/proc/{pid}/fd").iterdir())) for pid in children(parent.pid)]

    before = sockets()
    with ExitStack() as stack:
        for _ in range(60):
            stack.enter_context(installation.client()).get("/healthz").raise_for_status()
        assert min(now - then for now, then in zip(sockets(), before, strict=True)) >= 10


@on_sqlite
@pytest.mark.parametrize(
    "stop",
    [
        lambda pid: os.kill(pid, signal.SIGTERM),
        lambda pid: os.killpg(pid, signal.SIGTERM),
        lambda pid: os.killpg(pid, signal.SIGINT),
    ],
    ids=["SIGTERM", "systemd", "Ctrl-C"],
)
def test_a_stop_records_what_is_in_flight_and_claims_no_more(installation, rig, receiver, stop):
    rig.webhook(receiver.endpoint(gate := Gate()), policy(timeoutMs=60_000), maxConcurrency=2)
    rig.publish_many(5)
    parent = run_after(installation, "", "serve", "--port", str(installation.port), process_group=0)
    await_log(installation, '"serving"')
    gate.wait(2)

    stop(parent.pid)
    await_log(installation, "stopping")

    def is_refused():
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", installation.port))

    until(is_refused, "the port to close")
    gate.release()
    assert parent.wait(60) == 0
    assert sorted(each.status for each in rig.log()) == ["delivered"] * 2 + ["pending"] * 3
    assert '"error"' not in installation.log
    assert "Traceback" not in installation.log


@on_sqlite
def test_a_second_ctrl_c_ends_everything_at_once(installation, rig, receiver):
    rig.webhook(receiver.endpoint(gate := Gate()), policy(timeoutMs=60_000))
    rig.publish_many(1)
    parent = installation.serve()
    gate.wait(1)
    started = children(parent.pid)
    parent.send_signal(signal.SIGINT)
    await_log(installation, "stopping")
    parent.send_signal(signal.SIGINT)
    assert parent.wait(30) == -signal.SIGINT
    until(lambda: all(map(has_ended, started)), "the children to end")


@on_sqlite
@pytest.mark.parametrize("on_linux", [True, False])
def test_no_child_outlives_a_killed_parent(installation, on_linux):
    without_prctl = "import ctypes\nimport hookline.service\nctypes.CDLL = lambda _: None"
    parent = run_after(installation, "" if on_linux else without_prctl, "worker")
    await_log(installation, "worker started", 2)
    started = children(parent.pid)
    if on_linux:
        os.kill(started[0], signal.SIGSTOP)
    parent.kill()
    until(lambda: len(started) == 2 and all(map(has_ended, started)), "the children to end")
    assert json.loads(installation.run("processes", "--json").stdout)["data"] == []


@on_sqlite
def test_a_worker_that_keeps_dying_is_retried_ever_later_and_fails_the_probes(installation, tmp_path):
    preamble = (
        "import os\nfrom hookline.background.worker import Worker\nstart = Worker.start\n"
        "Worker.start = lambda self: os._exit(7) if os.path.exists('broken') else start(self)"
    )
    parent = run_after(installation, preamble, "serve", "--port", str(installation.port))
    await_log(installation, '"serving"')
    (tmp_path / "broken").touch()
    os.kill(children(parent.pid)[0], signal.SIGKILL)
    await_log(installation, "exited with status 7", 3)
    assert [status(installation, path) for path in ("/healthz", "/readyz")] == [503, 503]
    publish(installation, 1)

    (tmp_path / "broken").unlink()
    until(lambda: status(installation, "/readyz") == 200, "a worker to run again", timeout=60)
    pauses = [json.loads(line)["pause_s"] for line in installation.log.splitlines() if "status 7" in line]
    assert pauses[:3] == [pauses[0], 2 * pauses[0], 4 * pauses[0]]
    assert pauses[0] > 0


@on_sqlite
def test_a_replacement_waits_for_the_database_for_as_long_as_it_takes(installation, tmp_path):
    preamble = (
        "import os, hookline.service.process as process\nfrom hookline.errors import Unavailable\n"
        "from functools import partialmethod\nCore = process.Core\n"
        "process.Process.__init__ = partialmethod(process.Process.__init__, wait_for_database=-1)\n"
        "def away(): raise Unavailable('away')\n"
        "process.Core = lambda *a, **k: away() if os.path.exists('away') else Core(*a, **k)"
    )
    parent = run_after(installation, preamble, "worker")
    await_log(installation, "worker started", 2)
    (tmp_path / "away").touch()
    os.kill(children(parent.pid)[0], signal.SIGKILL)
    await_log(installation, "waiting for the database")
    (tmp_path / "away").unlink()
    await_log(installation, "worker started", 3)


@on_sqlite
def test_a_set_up_error_at_the_start_is_said_once(rig, make_installation):
    ended = make_installation(secret_key="another key, of more than 32 characters").run("worker", "--processes", "3")
    assert ended.returncode == 1
    assert ended.stderr.startswith("hookline: HOOKLINE_SECRET_KEY")
    assert len(ended.stderr.splitlines()) == 1


@on_sqlite
def test_a_child_that_crashes_at_its_first_start_ends_the_whole(installation):
    preamble = "import hookline.server.web as web\nweb.server_app = None"
    assert run_after(installation, preamble, "serve", "--port", "0").wait(60) == 1
    assert installation.log.endswith("hookline: the http process exited with status 1; see the log\n")


@on_sqlite
def test_a_later_set_up_error_in_one_child_ends_the_whole(installation, tmp_path):
    preamble = (
        "import os, hookline.errors\nfrom hookline.dispatch.dispatcher import Dispatcher\n"
        "def refuse(): raise hookline.errors.SetupError('grant the privilege')\n"
        "Dispatcher.step = lambda self: refuse() if os.path.exists('revoked') else (self._read_inbox() or 0.05)"
    )
    parent = run_after(installation, preamble, "serve", "--port", "0")
    await_log(installation, '"serving"')
    (tmp_path / "revoked").touch()
    assert parent.wait(60) == 1
    assert installation.log.endswith("hookline: grant the privilege\n")


@on_sqlite
@pytest.mark.parametrize("command", ["serve", "worker"])
def test_the_outbox_is_relayed_by_one_of_the_children(make_installation, rig, receiver, tmp_path, command):
    rig.webhook(endpoint := receiver.endpoint())
    url = f"sqlite:///{tmp_path}/application.db"
    installation = make_installation(outbox_url=url, processes=2)
    installation.run("outbox", "install", url, check=True)
    installation.serve() if command == "serve" else installation.spawn("worker")
    with closing(Application(url)) as application:
        application.insert(id="from-the-outbox")
        assert endpoint.wait()[0].headers["webhook-id"] == "from-the-outbox"
        until(lambda: not application.left())


def test_workers_have_one_metrics_port(installation, rig, receiver):
    rig.webhook(receiver.endpoint())
    installation.spawn("worker", "--metrics-port", str(installation.port))
    await_log(installation, "worker started", 2)
    for _ in range(10):
        rig.publish_many(3)
    until(lambda: metric(installation, "hookline_attempts_total") == 30, "the attempts")


@on_sqlite
def test_long_log_lines_of_several_children_stay_whole_in_a_pipe(installation):
    preamble = (
        "import logging, os\nfrom hookline.service.process import Process\nfrom hookline.telemetry.logs import log\n"
        "run = Process._until_stopped\n"
        "def chatter(self, *arguments):\n"
        "    self._on_running()\n"
        "    for _ in range(100): log(logging.INFO, 'long', text=str(os.getpid()) * 20_000)\n"
        "    run(self, *arguments)\n"
        "Process._until_stopped = chatter"
    )
    parent = run_after(installation, preamble, "worker", stderr=subprocess.PIPE)
    with parent.stderr as lines:
        until(lambda: len(children(parent.pid)) == 2, "both children", timeout=60)  # the first is held up by the pipe
        long = 0
        while long < 200:
            long += json.loads(next(lines))["message"] == "long"


@on_sqlite
def test_no_process_keeps_alembic_after_the_first_start(new_database, make_installation):
    installation = make_installation(database_url=new_database(empty=True), processes=2)
    preamble = "import atexit, sys; atexit.register(lambda: print(f'Alembic: {\"alembic\" in sys.modules}'))"
    parent = run_after(installation, preamble, "worker")
    await_log(installation, "worker started", times=2)
    parent.terminate()
    assert parent.wait(60) == 0
    assert re.findall("Alembic: (True|False)", installation.log) == ["True", "False", "False", "False"]
