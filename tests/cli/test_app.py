import io
import os
import re
import shlex
import subprocess
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

import pytest
from typer.main import get_command

import hookline
from hookline.cli.app import app
from hookline.cli.options import moment
from hookline.cli.start import _OPTIONS
from hookline.library import remote
from tests.support.rig import ADMIN_TOKEN, SETTINGS
from tests.support.serving import COMMAND
from tests.support.waiting import free_port

DOCS = Path(__file__).parents[2] / "docs"


def commands(command=None, path=()):
    command = command or get_command(app)
    if not hasattr(command, "commands"):
        return {" ".join(path): command}
    return {
        name: leaf for word, each in command.commands.items() for name, leaf in commands(each, (*path, word)).items()
    }


def test_the_version(shell):
    assert shell("--version").out == f"hookline {hookline.__version__}\n"


def test_help_cuts_no_option_short(shell):
    for name in ("webhooks create", "deliveries list", "dead-letters", "publish"):
        done = shell(*name.split(), "-h")
        assert (done.code, "--workspace" in done.out, re.findall(r"--\S*…", done.out)) == (0, True, [])


@pytest.mark.parametrize("line", ["", "serve", "webhooks", "webhooks list", "webhooks create", "deliveries show"])
def test_help_shows_no_value_after_a_switch(shell, line):
    shown = shell(*line.split(), "--help").out
    assert ("--help" in shown, "bool" in shown.lower()) == (True, False)


def loaded_by(*words):
    program = "import atexit, sys, hookline.cli; atexit.register(lambda: print(*sys.modules)); hookline.cli.main()"
    return set(subprocess.check_output([sys.executable, "-c", program, *words], text=True).split())


def test_starting_imports_no_model():
    loaded = loaded_by("--version")
    assert ("typer" in loaded, "msgspec" in loaded) == (True, False)


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_list_imports_nothing_that_only_a_server_or_a_worker_needs(database_url):
    loaded = loaded_by("webhooks", "list", "--database-url", database_url)
    assert "hookline.operations.webhooks.webhook_lookup" in loaded
    libraries = {"alembic", "httpx", "jinja2", "prometheus_client", "sqlalchemy.dialects.postgresql", "starlette"}
    assert not loaded & {*libraries, "hookline.background", "hookline.dispatch.round", "hookline.portal"}
    assert not loaded & {"rich.console", "hookline.cli.installation", "hookline.cli.publishing", "hookline.cli.tools"}


def test_completion():
    asked = {"_HOOKLINE_COMPLETE": "complete_bash", "COMP_WORDS": "hookline webhooks re", "COMP_CWORD": "2"}
    assert subprocess.run([COMMAND], env=os.environ | asked, capture_output=True, text=True).stdout.split() == [
        "resume",
        "release",
    ]


@pytest.mark.parametrize(
    "line", ["webhooks list", "deliveries tail", "usage", "portal-link", "backup x.db", "rekey", "tokens reset-admin"]
)
def test_a_mistyped_path_makes_no_database(shell, line):
    done = shell(*line.split(), "--database-url", "sqlite:///typo.db")
    assert (done.code, "typo.db" in done.err, list(Path().iterdir())) == (1, True, [])


def test_a_first_step_says_that_it_makes_a_database(shell):
    assert ["new database" in shell("publish", "a", "1").err for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    "line",
    [
        "events list --token t",
        "events list --url http://127.0.0.1:1",
        "events list --url 127.0.0.1:1 --token t",
        "events list --url http://127.0.0.1:1 --token t --database-url sqlite:///x.db",
        "events list --since yesterday",
        "events list --since 2026-01-02T03:04",
        "events list --since 99999999999999d",
        "publish a {bad",
        "publish a",
        "publish --file missing.json",
        "publish a 1 --dry-run",
        "tokens create -w acme --scope everything",
        "webhooks update wh_1",
        "webhooks update wh_1 --signature-scheme md5",
        "usage --csv --json",
    ],
)
def test_a_mistake_exits_2_and_touches_nothing(shell, line):
    done = shell(*line.split())
    assert (done.code, done.out, list(Path().iterdir())) == (2, "", [])


def test_a_refused_value_is_named_by_its_option(shell):
    done = shell("webhooks", "create", "https://example.com/in", "--event-type", "a*b")
    assert (done.code, "hookline: --event-type: in 'a*b'" in done.err) == (1, True)
    real = {name for command in commands().values() for each in command.params for name in each.opts}
    assert set(_OPTIONS.values()) <= real


def test_text_that_the_output_cannot_encode_is_escaped(shell, monkeypatch):
    monkeypatch.setattr(sys, "stdout", file := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert shell("workspaces", "set", "acme", "--name", "Café Ж").code == 0
    assert b"Caf\xe9 \\u0416" in file.buffer.getvalue()


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_flag_for_the_database_outranks_a_variable_for_a_server(shell, rig):
    event = rig.publish()
    away = {"url": f"http://127.0.0.1:{free_port()}", "token": "t"}
    assert event.id in shell("events", "list", "--database-url", rig.database_url, "-w", "acme", **away, **SETTINGS).out


def test_an_outage_is_told_in_the_drivers_words(shell, monkeypatch):
    monkeypatch.setattr(remote, "sleep", lambda _: None)
    place = f"127.0.0.1:{free_port()}"
    for where in ({"url": f"http://{place}", "token": "hunter2"}, {"database_url": f"postgres://u:hunter2@{place}/x"}):
        done = shell("events", "list", **where)
        assert (done.code, "refused" in done.err, "hunter2" in done.err) == (1, True, False)


def test_times_as_people_type_them():
    for text in (
        " 2026-01-02 ",
        "2026-01-02t00:00:00z",
        "2026-01-02 01:00+01:00",
        "2026-01-02 00:00 UTC",
        "2026-01-02 UTC",
    ):
        assert moment(text) == datetime(2026, 1, 2, tzinfo=UTC)
    before = time.time()
    assert before - 1 <= moment("1h 30m ago").timestamp() + 5400 <= time.time() + 1


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_the_first_example_of_certify_passes_against_a_real_server(installation):
    example = re.search(r"^hookline (certify .*?)\n```", (DOCS / "retries.md").read_text(), re.DOTALL | re.MULTILINE)[1]
    line = example.replace("\\\n", "").replace("http://127.0.0.1:8480", installation.url)
    line = line.replace("[1000, 2000, 4000]", "[100, 400, 1600]")
    installation.serve()
    done = installation.run(*shlex.split(line.replace("$TOKEN", ADMIN_TOKEN)), timeout=100)
    assert (done.returncode, done.stdout.split()[-2:]) == (0, ["Verdict:", "pass"]), done.stdout + done.stderr
    with hookline.Client(installation.url, ADMIN_TOKEN) as client:
        assert [each.id for each in client.list_workspaces() if each.id != "_operator"] == []
