"""The processes that run scripts: what they hold, what they may do, and how they are shared."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest

from hookline.domain.request.transformation import Failure, Transformed
from hookline.errors import ScriptsUnavailable
from hookline.store.engine.fair_queue import FairQueue
from hookline.transform import child, process
from hookline.transform.pool import SLOTS, ScriptPool
from hookline.transform.template import Template
from tests.support.processes import has_ended
from tests.support.waiting import until
from tests.transform.helpers import RUNAWAY, handler, run

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc, and needs seccomp")


@pytest.fixture
def own_pool():
    with closing(ScriptPool(lambda: 1024)) as pool:
        yield pool


@pytest.fixture
def forks(monkeypatch):
    """The ids of the script processes that have been started, the oldest first."""
    fork, pids = Template.fork, []
    monkeypatch.setattr(Template, "fork", lambda *arguments: pids.append(fork(*arguments)) or pids[-1])
    return pids


def test_a_run_leaves_nothing_for_the_next(pool):
    source = handler("w.payload = [globalThis.seen, [].seen]; globalThis.seen = Array.prototype.seen = 1")
    assert [run(pool, source).body for _ in range(2)] == ["[null,null]"] * 2


def test_a_script_has_no_way_out_of_the_engine(pool):
    names = ["std", "os", "require", "process", "fetch", "print", "setTimeout", "scriptArgs"]
    assert run(pool, handler("w.payload = w.payload.filter((name) => name in globalThis)"), names).body == "[]"


@on_linux
def test_a_process_inherits_only_the_loaders_variables_and_no_descriptor(own_pool, forks, monkeypatch, tmp_path):
    monkeypatch.setenv("HOOKLINE_SECRET_KEY", "secret")
    monkeypatch.setenv("LD_LIBRARY_PATH", libraries := os.environ.get("LD_LIBRARY_PATH", str(tmp_path)))
    with (tmp_path / "open").open("w") as file:
        os.set_inheritable(file.fileno(), True)
        run(own_pool, handler(""))
    proc = Path("/proc", str(*forks))
    assert (proc / "environ").read_text() == f"LD_LIBRARY_PATH={libraries}\0"
    assert sorted(each.name for each in (proc / "fd").iterdir()) == ["0", "1", "2"]
    assert (proc / "fd/2").samefile(os.devnull)
    assert "Seccomp:\t2" in (proc / "status").read_text()


@on_linux
def test_even_python_code_in_a_confined_process_is_refused_by_the_kernel(tmp_path):
    """As if a script had taken over the engine."""
    program = f"""
import os, resource, runpy, socket, sys
runpy.run_path({child.__file__!r})["prepare_confinement"]()()
for name, act in dict(
    read=lambda: open(sys.argv[1]),
    remove=lambda: os.unlink(sys.argv[1]),
    socket=socket.socket,
    fork=lambda: os.fork() or os._exit(0),
    execute=lambda: os.execv(sys.executable, ["python", "-V"]),
    signal=lambda: os.kill(int(sys.argv[2]), 0),
    raise_limit=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (9, 9)),
    memory=lambda: bytearray(600 << 20),
).items():
    try:
        act()
        print(name, "was allowed")
    except (PermissionError, ValueError, MemoryError):
        pass
print("done")
"""
    (file := tmp_path / "file").touch()
    command = [sys.executable, "-I", "-S", "-c", program, file, str(os.getpid())]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "done\n"


def test_a_process_serves_one_workspace_only(own_pool, forks):
    for workspace, processes in (("a", 1), ("b", 2), ("a", 2)):
        run(own_pool, handler(""), workspace=workspace)
        assert len(forks) == processes


def state_and_parent(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
        return state, int(parent)
    return "Z", None


@on_linux
def test_many_workspaces_get_forks_of_one_template_and_few_are_kept(own_pool, forks):
    pids, parents = set(), set()
    for number in range(100):
        assert run(own_pool, handler(""), number, workspace=f"w{number}").body == str(number)
        pids.add(pid := forks[-1])
        parents.add(state_and_parent(pid)[1])
    assert (len(pids), len(parents)) == (100, 1)
    until(lambda: sum(state_and_parent(pid)[0] != "Z" for pid in pids) == 16, "the surplus to end")
    own_pool.close()
    until(lambda: all(state_and_parent(pid)[0] == "Z" for pid in pids | parents), "all to end")


@on_linux
def test_a_template_that_is_killed_is_replaced_and_its_forks_end(own_pool, forks):
    run(own_pool, handler(""))
    os.kill(state_and_parent(*(old := forks.copy()))[1], signal.SIGKILL)
    assert [run(own_pool, handler(""), workspace=each).body for each in ("other", "acme")] == ["{}", "{}"]
    until(lambda: state_and_parent(*old)[0] == "Z", "the orphan to end")


def test_an_interpreter_gets_its_library_path_and_its_complaint_is_reported(own_pool, monkeypatch, tmp_path):
    (python := tmp_path / "python").write_text(f"""#!/bin/sh
case "$LD_LIBRARY_PATH" in *{tmp_path}) exec {sys.executable} "$@";; esac
echo "python: error while loading shared libraries: libpython3.so" >&2
""")
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    with pytest.raises(ScriptsUnavailable, match="did not start: python: error while loading shared libraries"):
        run(own_pool, handler(""))
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{os.environ.get('LD_LIBRARY_PATH', '')}:{tmp_path}")
    assert run(own_pool, handler("")).body == "{}"


@pytest.mark.parametrize(
    "source", [RUNAWAY, "for (;;) {}", handler("new Array(2e9).join('')"), handler("/(a+)+b/.test('a'.repeat(99))")]
)
def test_a_run_is_killed_at_the_time_limit_even_inside_a_built_in(own_pool, forks, source):
    own_pool.time_limit = 0.05
    assert run(own_pool, source) == Failure("the script ran for more than 0.05 s")
    until(lambda: has_ended(*forks), "its process to end")


def test_the_answers_before_a_runaway_are_kept_and_the_events_after_it_are_left(own_pool):
    own_pool.time_limit = 0.05
    events, answers = [b'{"payload":0}', b'{"payload":1}', b'{"payload":0}'], []
    while len(answers) < 2:  # on a busy machine, the turn may end after the first
        answers += own_pool.run("acme", handler("while (w.payload) {}"), events[len(answers) :])
    assert [isinstance(each, Failure) for each in answers] == [False, True]


def test_a_script_whose_process_is_killed_runs_again(own_pool, forks):
    run(own_pool, handler(""))
    os.kill(*forks, signal.SIGKILL)
    assert run(own_pool, handler("")) == Transformed(body="{}")
    assert len(forks) == 2


def test_a_process_that_cannot_start_is_not_the_scripts_fault(own_pool, monkeypatch, tmp_path):
    monkeypatch.setattr(process, "engine_folder", lambda: str(tmp_path))
    with pytest.raises(ScriptsUnavailable, match=r"did not start: .*No module named '_quickjs'"):
        run(own_pool, handler(""))


def test_a_workspace_that_wants_every_slot_leaves_some_for_another(monkeypatch):
    release, real_run, slots = threading.Event(), process.ScriptProcess.run, FairQueue(SLOTS)

    def hold_the_greedy(self, script, *arguments):
        return [release.wait() and b"{}"] if script == RUNAWAY else real_run(self, script, *arguments)

    monkeypatch.setattr(process.ScriptProcess, "run", hold_the_greedy)
    monkeypatch.setattr("hookline.transform.pool.FairQueue", {SLOTS: slots}.get)
    with closing(ScriptPool(lambda: 1024)) as own_pool, ThreadPoolExecutor(2 * SLOTS) as threads:
        try:
            for _ in range(2 * SLOTS):
                threads.submit(own_pool.run, "greedy", RUNAWAY, [b"{}"])
            until(lambda: slots.demand("greedy") == 2 * SLOTS, "the greedy workspace's runs")
            assert run(own_pool, handler("")) == Transformed(body="{}")
        finally:
            release.set()


def test_a_host_without_a_main_guard_is_not_run_again_and_may_fork(tmp_path):
    (host := tmp_path / "host.py").write_text(f"""
import os
from hookline import Hookline
print("started", flush=True)
hooks = Hookline("sqlite:///{tmp_path}/hookline.db")
def preview(data):
    print(hooks.preview_transformation("const handler = (w) => w", "a", data).body, flush=True)
preview(1)
if not os.fork():
    preview(2)
    hooks.close()
    os._exit(0)
os.wait()
preview(3)
hooks.close()
""")
    done = subprocess.run([sys.executable, host], capture_output=True, text=True, check=True, cwd=tmp_path)
    assert done.stdout.split() == ["started", "1", "2", "3"]
