import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import make_url
from standardwebhooks import Webhook

from hookline import Client, Hookline, outbox
from hookline.errors import HooklineError
from hookline.testing import Sandbox, SentWebhook
from tests.support.waiting import free_port

ROOT = Path(__file__).parents[2]


@pytest.fixture
def application(tmp_path):
    """Made before the sandbox is, as one at the top of a module would be."""
    with Hookline(f"sqlite:///{tmp_path}/real.db") as hooks:
        yield hooks
        assert list(hooks.list_workspaces()) == []


def test_it_takes_the_applications_calls_and_sends_nothing(application, hookline_sandbox, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("a name was looked up"))
    hook = application.create_webhook("https://shop.invalid/in?k=1", workspace="acme", event_types=["invoice.*"])
    before = set(threading.enumerate())
    with application.worker(), Client(f"http://127.0.0.1:{free_port()}", "token") as client:
        event = application.publish("invoice.paid", {"id": 7}, workspace="acme")
        client.publish("user.created", {"id": 8}, workspace="other")
        assert set(threading.enumerate()) <= before

    (sent,) = hookline_sandbox.sent()
    assert (type(hookline_sandbox), type(sent)) == (Sandbox, SentWebhook)
    assert (sent.url, sent.workspace, sent.webhook_id, sent.event_id) == (hook.url, "acme", hook.id, event.id)
    assert Webhook(hook.secret).verify(sent.body, sent.headers) == sent.json()
    assert application.get_delivery(event.deliveries[0].id, workspace="acme").status == "delivered"
    assert sorted(each.data["id"] for each in hookline_sandbox.events()) == [7, 8]
    assert hookline_sandbox.events("invoice.paid", workspace="other") == hookline_sandbox.sent("user.created") == []
    assert application.send_test(hook.id, workspace="acme").status == "delivered"
    assert [each.event_type for each in hookline_sandbox.sent()] == ["invoice.paid", "subscription.test"]


def test_a_long_ordered_run_comes_whole_and_in_order(hookline_sandbox):
    hookline_sandbox.create_webhook("https://shop.invalid/", ordered=True)
    hookline_sandbox.publish_batch({"type": "a", "data": n} for n in range(30))
    assert [each.json()["data"] for each in hookline_sandbox.sent()] == list(range(30))
    assert [each.data for each in hookline_sandbox.events()] == list(range(30))


def test_it_has_the_applications_settings_and_never_opens_its_database(hookline_sandbox, tmp_path):
    from starlette.testclient import TestClient

    token = "t" * 40
    with Hookline(f"sqlite:///{tmp_path}/real.db", validate_events="reject", admin_token=token) as hooks:
        hooks.put_event_type("invoice.paid")
        with pytest.raises(HooklineError, match=r"invoice\.paid"):
            hooks.publish("invoice.piad", 1)
        with TestClient(hooks.asgi_app(), headers={"Authorization": f"Bearer {token}"}) as web:
            assert web.post("/v1/events", json={"type": "invoice.paid", "data": 2}).status_code == 202
    assert [each.data for each in hookline_sandbox.events()] == [2]
    assert list(tmp_path.iterdir()) == []


def test_variables_are_inherited_and_a_parked_row_raises(request, monkeypatch, tmp_path):
    outbox.install(url := f"sqlite:///{tmp_path}/shop.db")
    monkeypatch.setenv("HOOKLINE_OUTBOX_URL", url)
    monkeypatch.setenv("HOOKLINE_VALIDATE_EVENTS", "reject")
    sandbox = request.getfixturevalue("hookline_sandbox")
    sandbox.put_event_type("a.b")
    with closing(sqlite3.connect(tmp_path / "shop.db", isolation_level=None)) as connection:
        connection.execute("INSERT INTO hookline_outbox (type, data) VALUES ('a.b', '0')")
        assert sandbox.events() == []  # nothing shows that this is the test's database
        outbox.publish(connection, "a.b", 1), outbox.publish(connection, "a.c", 2)
    with pytest.raises(AssertionError, match=r"parked.*a\.c"):
        sandbox.sent()
    assert [each.data for each in sandbox.events()] == [1]


def test_it_answers_with_failures(hookline_sandbox):
    hook = hookline_sandbox.create_webhook("https://shop.invalid/", ordered=False, max_concurrency=1)
    hookline_sandbox.respond(400, 200, 503, webhook_id=hook.id)
    ids = [hookline_sandbox.publish("a", n).deliveries[0].id for n in range(3)]
    hookline_sandbox.sent()
    assert [hookline_sandbox.get_delivery(each).status for each in ids] == ["failed", "delivered", "retrying"]


class TestWithSettings:
    @pytest.fixture
    def hookline_settings(self, tmp_path):
        return {"outbox_url": f"sqlite:///{tmp_path}/shop.db", "header_prefix": "Shop"}

    def test_rows_from_before_the_test_are_left_alone(self, request, hookline_settings, tmp_path):
        outbox.install(hookline_settings["outbox_url"])
        with closing(sqlite3.connect(tmp_path / "shop.db", isolation_level=None)) as connection:
            outbox.publish(connection, "earlier", 1)
            sandbox = request.getfixturevalue("hookline_sandbox")
            outbox.publish(connection, "own", 2)
            assert [each.type for each in sandbox.events()] == ["own"]
            assert connection.execute("SELECT type FROM hookline_outbox").fetchall() == [("earlier",)]

    def test_committed_outbox_rows_are_seen(self, hookline_sandbox, tmp_path):
        hookline_sandbox.create_webhook("https://shop.invalid/")
        with closing(sqlite3.connect(tmp_path / "shop.db")) as connection:
            connection.executescript(outbox.sql("sqlite"))
            with connection:
                outbox.publish(connection, "kept", 1)
            outbox.publish(connection, "undone", 2)
            connection.rollback()
        assert [each.headers["Shop-Event-Type"] for each in hookline_sandbox.sent()] == ["kept"]


DJANGO_SETUP = """
import django
from django.test.utils import setup_databases, setup_test_environment

django.setup()
setup_test_environment()
setup_databases(0, False, keepdb=True)
"""
DJANGO_TESTS = """
import pytest
from django.db import connection
from django.test import TestCase, TransactionTestCase

class Orders:
    @pytest.fixture(autouse=True)
    def use_sandbox(self, hookline_sandbox):
        self.hookline = hookline_sandbox

    def test_1_leaves_a_row_unread(self):
        self.client.post("/merchants/acme/orders/1")

    def test_2_sees_nothing_of_that(self):
        assert self.hookline.events() == []

    def test_3_sees_its_own_rows_unless_they_are_rolled_back(self):
        self.hookline.create_webhook("https://acme.invalid/", workspace="acme")
        assert [self.client.post("/merchants/acme/orders/3").status_code for _ in range(2)] == [201, 409]
        with connection.cursor() as cursor:
            cursor.execute("insert into hookline_outbox (workspace, type, data) values ('acme', 'plain', '4')")
        with self.assertNumQueries(0):
            assert sorted(each.event_type for each in self.hookline.sent()) == ["order.placed", "plain"]

class RolledBack(Orders, TestCase): ...
class Committed(Orders, TransactionTestCase): ...
"""


def examples(*names):
    page = (ROOT / "docs/library.md").read_text()
    files = dict(re.findall(r"```python\n# (\w+\.py)\n(.*?)```", page, re.DOTALL))
    return {name: files[name] for name in names}


def run_pytest(folder, files, **environ):
    for name, code in files.items():
        (folder / name).write_text(code)
    command = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "-p", "hookline"]
    done = subprocess.run(command, cwd=folder, env=os.environ | environ, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_manuals_examples_pass_in_a_project_of_their_own(tmp_path):
    assert "1 passed" in run_pytest(tmp_path, examples("shop.py", "test_shop.py"))


def test_djangos_test_cases_see_their_own_outbox_rows_and_no_others(tmp_path, new_database, database_kind):
    project = shutil.copytree(ROOT / "examples/django_project", tmp_path / "project")
    if database_kind == "postgres":
        url = make_url(new_database(empty=True))
        place = {"USER": url.username, "PASSWORD": url.password, "HOST": url.host, "PORT": url.port}
        database = {"ENGINE": "django.db.backends.postgresql", "NAME": url.database, "TEST": {"NAME": url.database}}
        with (project / "shop/settings.py").open("a") as settings:
            settings.write(f"DATABASES['default'] = {database | place!r}")
    files = examples("test_orders.py") | {"conftest.py": DJANGO_SETUP, "test_isolation.py": DJANGO_TESTS}
    assert "7 passed" in run_pytest(project, files, DJANGO_SETTINGS_MODULE="shop.settings")
