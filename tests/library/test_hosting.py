"""`Hookline` inside an application's process."""

import asyncio
import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from fastapi import FastAPI

import hookline
from hookline import Client, Hookline
from tests.receiver.servers import serve_asgi
from tests.support.rig import ADMIN_TOKEN, SETTINGS
from tests.support.waiting import free_port

only_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture
def hooks(database_url):
    with Hookline(database_url, **SETTINGS) as hooks:
        yield hooks


def python(program, *arguments):
    done = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True, timeout=100)
    assert done.returncode == 0, done.stderr
    return done


def test_threads_share_one_instance(hooks, receiver):
    endpoint = receiver.endpoint(200)
    hooks.create_webhook(endpoint.url)
    with hooks.worker(), ThreadPoolExecutor(8) as pool:
        ids = {event.id for event in pool.map(lambda n: hooks.publish("a", n), range(40))}
        assert {each.json()["id"] for each in endpoint.wait(40)} == ids
    assert [each.status for each in hooks.list_deliveries()] == ["delivered"] * 40


@only_sqlite
def test_a_worker_runs_in_a_lifespan_and_close_stops_one_that_is_left(hooks, receiver):
    endpoint, before = receiver.endpoint(200), set(threading.enumerate())
    hooks.create_webhook(endpoint.url)

    async def lifespan():
        async with hooks.worker():
            hooks.publish("a", 1)
            await asyncio.to_thread(endpoint.wait)

    asyncio.run(lifespan())
    hooks.worker().__enter__()
    hooks.close()
    assert [each.name for each in set(threading.enumerate()) - before if each.name.startswith("hookline")] == []


@only_sqlite
def test_a_worker_can_be_the_whole_lifespan_and_is_entered_once_at_a_time(hooks, receiver):
    endpoint, worker = receiver.endpoint(200), hooks.worker()
    hooks.create_webhook(endpoint.url)
    for count in (1, 2):
        with serve_asgi(FastAPI(lifespan=lambda _: worker)):
            hooks.publish("a", count)
            assert len(endpoint.wait(count)) == count
            with pytest.raises(hookline.SetupError, match="running already"):
                worker.__enter__()


@only_sqlite
def test_the_api_is_mounted_under_a_prefix(hooks, rig, make_server):
    app = FastAPI()
    app.mount("/hooks", hooks.asgi_app())
    with Client(f"{make_server(rig, app=app).url}/hooks", ADMIN_TOKEN) as client:
        assert hooks.get_event(client.publish("a", 1).id).data == 1


def test_the_database_is_not_needed_until_it_is_used(tmp_path, cleanup):
    away = Hookline(f"postgresql://127.0.0.1:{free_port()}/shop", **SETTINGS)
    unused = Hookline(f"sqlite:///{tmp_path}/hookline.db")
    for hooks in (away, unused):
        cleanup.callback(hooks.close)
        hooks.asgi_app(), hooks.worker()
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(hookline.Unavailable):
        away.publish("a", 1)


@only_sqlite
def test_a_request_to_the_mounted_api_may_be_the_first_use(new_database, cleanup):
    hooks = cleanup.enter_context(closing(Hookline(new_database(empty=True), **SETTINGS)))
    with serve_asgi(hooks.asgi_app()) as port, Client(f"http://127.0.0.1:{port}", ADMIN_TOKEN) as client:
        assert hooks.get_event(client.publish("a", 1).id).data == 1


def test_threads_may_be_the_first_to_use_an_empty_database_together(new_database):
    with closing(Hookline(new_database(empty=True), **SETTINGS)) as hooks, ThreadPoolExecutor(4) as pool:
        assert len({event.id for event in pool.map(lambda n: hooks.publish("a", n), range(4))}) == 4


@only_sqlite
def test_a_wrong_key_is_raised_by_every_use_and_by_the_workers_start(hooks, database_url):
    with closing(Hookline(database_url, secret_key="w" * 32)) as wrong:
        for use in (wrong.__enter__, wrong.worker().__enter__, lambda: wrong.publish("a", 1)):
            with pytest.raises(hookline.SetupError, match="is not the key"):
                use()


def test_a_bad_setting_is_named():
    with pytest.raises(hookline.SetupError, match="HOOKLINE_SECRET_KEY is required"):
        Hookline("postgresql://127.0.0.1/shop")
    with pytest.raises(hookline.SetupError, match="did you mean retention"):
        Hookline("sqlite:///hookline.db", retension="3d")


FORKING = """
import json, logging, os, signal, sys
from hookline import Hookline

def host():
    signals = [signal.getsignal(each) for each in (signal.SIGINT, signal.SIGTERM, signal.SIGPIPE, signal.SIGCHLD)]
    return signals, list(logging.root.handlers), logging.root.level, logging.getLogger("hookline").level

before = host()
with Hookline(sys.argv[1], **json.loads(sys.argv[3])) as hooks:
    hooks.create_webhook(sys.argv[2])
    with hooks.worker():
        hooks.publish("before", 0)
        children = []
        for n in range(2):
            if not (child := os.fork()):
                with hooks.worker():
                    for _ in range(5):
                        hooks.publish("child", n)
                sys.exit()  # through the parent's with blocks
            children.append(child)
        assert [os.waitpid(child, 0)[1] for child in children] == [0, 0]
        hooks.publish("after", 0)
        assert host() == before
        sys.stdin.read()
assert not {"starlette", "uvicorn", "httpx"} & set(sys.modules)
"""


def test_a_fork_with_a_worker_running_and_the_host_left_alone(new_database, receiver):
    endpoint = receiver.endpoint(200)
    command = [sys.executable, "-c", FORKING, new_database(empty=True), endpoint.url, json.dumps(SETTINGS)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            endpoint.wait(12, timeout=60)
            _, errors = process.communicate("", 30)
        finally:
            process.kill()
    assert process.returncode == 0, errors
    assert sorted(each.json()["type"] for each in endpoint.wait()) == ["after", "before", *["child"] * 10]


def test_each_import_loads_only_its_own_part():
    python("""
import sys
def absent(*names):
    assert not (found := set(names) & set(sys.modules)), found
import hookline
absent("starlette", "uvicorn", "httpx", "sqlalchemy", "msgspec")
import hookline.testing
absent("starlette", "uvicorn", "httpx", "sqlalchemy", "msgspec")
import hookline.cli
absent("starlette", "uvicorn", "httpx", "sqlalchemy", "cryptography")
from hookline import Client
absent("starlette", "uvicorn", "sqlalchemy", "hookline.store", "hookline.operations", "opentelemetry", "httpx")
from hookline import Hookline
absent("sqlalchemy", "hookline.store")
Hookline("sqlite:///never-opened.db")
absent("starlette", "httpx", "jinja2", "alembic", "psycopg", "sqlalchemy.dialects.postgresql", "sqlalchemy.orm")
absent("hookline.background", "hookline.dispatch.round", "hookline.operations.records")
import gc
assert gc.isenabled()
""")
