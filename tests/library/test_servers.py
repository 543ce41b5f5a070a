"""The recipes of docs/deploying.md, under the real gunicorn, uWSGI and Alembic."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine

import hookline
from hookline import outbox
from tests.support.receiver import Gate
from tests.support.serving import client
from tests.support.system import need

PAGE = (Path(__file__).parents[2] / "docs/deploying.md").read_text()
FILES = dict(re.findall(r"```\w+\n# ([\w.]+)\n(.*?)```", PAGE, re.DOTALL))
APPLICATION = """
import os
from hookline import SetupError
from webhooks import hooks

hooks.publish("loaded", 0)  # so that a connection is open when the server forks

def start_worker():
    with hooks.worker():
        pass

ACTIONS = {
    "/publish": lambda: hooks.publish("order.placed", os.getpid(), workspace="acme"),
    "/worker": start_worker,
    "/test-send": lambda: hooks.send_test(next(hooks.list_webhooks(workspace="acme")).id, workspace="acme"),
}

def application(environ, start_response):
    try:
        ACTIONS[environ["PATH_INFO"]]()
        answer = "done"
    except SetupError as error:
        answer = error.detail
    start_response("200 OK", [("Content-Length", str(len(answer))), ("Connection", "close")])
    return [answer.encode()]
"""

only_postgres = pytest.mark.parametrize("database_kind", ["postgres"])


def gunicorn(listener, *options):
    return [sys.executable, "-m", "gunicorn", "--bind", f"fd://{listener.fileno()}", *options, "shop"]


def uwsgi(listener, *options):
    need("uwsgi")
    if not (program := shutil.which(f"uwsgi_python{sys.version_info.major}{sys.version_info.minor}")):
        pytest.skip("the system's uWSGI is built for another version of Python")
    folders = [Path(hookline.__file__).parents[1], Path(pytest.__file__).parents[1]]
    paths = [f"--pythonpath={folder}" for folder in folders]
    return [program, f"--http-socket=fd://{listener.fileno()}", "--need-app", "--module=shop", *paths, *options]


def uwsgi_version():
    printed = subprocess.run([need("uwsgi"), "--version"], capture_output=True, text=True).stdout
    return tuple(map(int, re.findall(r"\d+", printed)[:3]))


@pytest.fixture
def start(installation, cleanup):
    """Starts a server on the manual's files, and gives its process and a client."""
    for name, text in (FILES | {"shop.py": APPLICATION, "plain.py": ""}).items():
        (installation.folder / name).write_text(text)

    def start(server, *options):
        with socket.create_server(("127.0.0.1", 0)) as listener, (installation.folder / "log").open("w") as log:
            process = subprocess.Popen(
                server(listener, *options),
                cwd=installation.folder,
                env=installation.environ | {"HOME": str(installation.folder)},
                pass_fds=[listener.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
            cleanup.callback(kill_group, process)
            return process, cleanup.enter_context(client(f"http://127.0.0.1:{listener.getsockname()[1]}"))

    return start


def kill_group(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def publish_together(browser, count):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda _: browser.get("/publish").text, range(count))) == ["done"] * count


@only_postgres
@pytest.mark.parametrize(
    "command", [(gunicorn, "--workers=2"), (uwsgi, "--ini=uwsgi.ini", "--processes=2")], ids=["gunicorn", "uwsgi"]
)
def test_forked_processes_publish_deliver_and_finish_their_attempts(start, command, rig, receiver, installation):
    gate = Gate()
    rig.webhook(receiver.endpoint(gate), maxConcurrency=30)
    process, browser = start(*command)
    publish_together(browser, 30)
    gate.wait(30)
    process.terminate()
    with pytest.raises(subprocess.TimeoutExpired):  # it waits for the attempts in flight
        process.wait(1.5)
    gate.release()
    assert process.wait(60) == 0
    assert [(each.status, each.attempt_count) for each in rig.log()] == [("delivered", 1)] * 30
    assert "Traceback" not in installation.log


@only_postgres
@pytest.mark.parametrize(
    ("command", "cure"),
    [((gunicorn, "--config=plain.py", "--worker-class=gevent"), "hookline worker"), ((uwsgi,), "enable-threads")],
    ids=["gevent", "uwsgi"],
)
def test_without_real_threads_publishing_works_and_sending_is_refused(start, command, cure, rig, receiver):
    if command == (uwsgi,) and uwsgi_version() >= (2, 0, 27):
        pytest.skip("this uWSGI has threads by default")
    rig.webhook(receiver.endpoint(200))
    _, browser = start(*command)
    publish_together(browser, 20)
    assert cure in browser.get("/worker").text
    assert cure in browser.get("/test-send").text
    assert [each.status for each in rig.log()] == ["pending"] * 20


def test_alembic_proposes_no_change_to_hooklines_tables(database_url):
    def proposed(**options):
        differences = compare_metadata(MigrationContext.configure(connection, opts=options), MetaData())
        return {(action, subject.name) for action, subject in differences}

    outbox.install(database_url)
    engine = create_engine(database_url.replace("postgresql://", "postgresql+psycopg://"))
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE obsolete (hookline_id integer)")
        assert {("remove_table", "hookline_events"), ("remove_table", "hookline_outbox")} < proposed()
        assert proposed(include_name=hookline.alembic_include_name) == {("remove_table", "obsolete")}
    engine.dispose()
