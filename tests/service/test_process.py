"""Hookline's own processes: how they start, share a database, and end."""

import resource
import signal
from functools import partialmethod

import pytest

from hookline import service
from hookline.core import Core
from hookline.errors import SetupError
from hookline.network.descriptors import worker_capacity
from tests.service.helpers import await_log, run_after
from tests.support.receiver import Gate
from tests.support.rig import Rig, policy, settings_for
from tests.support.waiting import free_port, until

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


def test_processes_that_start_at_once_share_one_schema_key_and_token(
    new_database, database_kind, make_installation, receiver, cleanup, tmp_path
):
    url, key = new_database(empty=True), {"secret_key": None} if database_kind == "sqlite" else {}
    installation = make_installation(database_url=url, admin_token=None, **key)
    for port in (installation.port, free_port()):
        installation.spawn("serve", "--port", str(port))
    installation.spawn("worker")
    await_log(installation, "worker started", 3)
    await_log(installation, '"serving"', 2)

    _, printed = installation.log.split("only this once:")
    assert len(list(tmp_path.glob("*.key"))) == (database_kind == "sqlite")

    # This process writes beside them, as the command line does.
    rig, endpoint = Rig(url, **key), receiver.endpoint()
    cleanup.callback(rig.close)
    rig.webhook(endpoint)
    token = next(line.strip() for line in printed.splitlines() if line.startswith("    "))
    with installation.client(token) as api:
        published = [api.post("/v1/events", json={"type": "a", "data": n}).json()["id"] for n in range(30)]
    published += [event.id for _ in range(10) for event in rig.publish_many(17)]
    endpoint.wait(len(published), timeout=60)

    for process in installation.processes:
        process.terminate()
    assert [process.wait(60) for process in installation.processes] == [0, 0, 0]
    assert sorted(request.json()["id"] for request in endpoint.requests) == sorted(published)
    assert {(each.status, each.attempt_count) for each in rig.log()} == {("delivered", 1)}


@on_sqlite
def test_sigterm_records_what_is_in_flight_and_claims_no_more(installation, rig, receiver):
    endpoint = receiver.endpoint(gate := Gate())
    rig.webhook(endpoint, policy(timeoutMs=60_000), maxConcurrency=2)
    rig.publish_many(5)
    process = installation.serve()
    gate.wait(2)

    process.send_signal(signal.SIGTERM)
    await_log(installation, "stopping")
    gate.release()

    assert process.wait(60) == 0
    assert sorted((each.status, each.attempt_count) for each in rig.log()) == (
        [("delivered", 1)] * 2 + [("pending", 0)] * 3
    )


@on_sqlite
def test_sigterm_ends_a_process_whose_loop_hangs(installation):
    preamble = (
        "import threading, hookline.service, hookline.background.sampler as sampler\n"
        "hookline.service.process._TIME_TO_STOP = -59.9\n"
        "sampler.Sampler.step = lambda self: print('hanging', flush=True) or threading.Event().wait()"
    )
    process = run_after(installation, preamble, "worker")
    await_log(installation, "hanging")
    process.send_signal(signal.SIGTERM)
    assert process.wait(60) == 1
    assert "exiting with work unfinished" in installation.log


@on_sqlite
@pytest.mark.parametrize(
    ("command", "loop"), [("serve", "dispatch.dispatcher.Dispatcher"), ("worker", "background.sampler.Sampler")]
)
def test_a_set_up_error_in_a_loop_takes_the_process_down(installation, command, loop):
    step = "def step(self): raise hookline.errors.SetupError('grant the privilege')"
    preamble = f"import hookline.background.worker\n{step}\nhookline.{loop}.step = step"
    port = ["--port", str(installation.port)] if command == "serve" else []
    assert run_after(installation, preamble, command, *port).wait(60) > 0
    assert "a loop died" in installation.log
    assert "grant the privilege" in installation.log


@on_sqlite
def test_under_a_low_descriptor_limit_a_backlog_causes_no_error(installation, rig, receiver):
    endpoint = receiver.endpoint(gate := Gate())
    rig.webhook(endpoint, policy(timeoutMs=60_000), maxConcurrency=200)
    rig.publish_many(300)
    run_after(installation, "import resource\nresource.setrlimit(resource.RLIMIT_NOFILE, (128, 128))", "worker")
    await_log(installation, '"capacity":32')
    gate.wait(16)
    gate.release()
    until(lambda: len(rig.log(status="delivered")) == 300, timeout=60)
    assert gate.most_held <= 32


@pytest.mark.parametrize(("allowed", "capacity"), [(16, 4), (1024, 480), (10**6, 2000), (resource.RLIM_INFINITY, 2000)])
def test_capacity_fits_the_descriptor_limit(monkeypatch, allowed, capacity):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (allowed, allowed))
    assert worker_capacity(2000) == capacity


def test_a_wrong_secret_key_is_refused(rig):
    with pytest.raises(SetupError, match="HOOKLINE_SECRET_KEY is not the key"):
        Core(settings_for(rig.database_url, secret_key="another key, of more than 32 characters"))


@on_sqlite
def test_a_wrong_secret_key_stops_the_start(rig, make_installation):
    ended = make_installation(secret_key="another key, of more than 32 characters").run("worker")
    assert ended.returncode > 0
    assert "HOOKLINE_SECRET_KEY" in ended.stderr
    assert "Traceback" not in ended.stderr


@pytest.mark.parametrize(
    "written",
    [
        "postgresql://nobody:hunter2@{server}/none",
        "postgresql://nobody@{server}/none?password=hunter2",
        "postgresql://nobody:hunter2@{server}/none?misspelt=1",
        "postgresql://nobody:hunter2@{server}/none?sslmode=perhaps",
        "postgresql://nobody:hunter2@{server}/none?connect_timeout=soon",
        "postgresql://nobody:hunter2@{server}x/none",
    ],
)
def test_a_database_that_cannot_be_used_is_named_without_its_password(written, postgres, monkeypatch, caplog):
    url = written.format(server=postgres.admin_url.partition("://")[2].rpartition("@")[2].partition("/")[0])

    class Impatient(service.Process):
        __init__ = partialmethod(service.Process.__init__, wait_for_database=0)

    monkeypatch.setattr(service, "Process", Impatient)
    monkeypatch.setattr(service.process, "prepare", lambda settings: None)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    with pytest.raises(SetupError, match="database") as refusal:
        service.work(settings_for(url, processes=1))
    assert "hunter2" not in f"{refusal.value} {caplog.text}"
