import re
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from standardwebhooks import Webhook

from hookline import Client, Hookline, outbox
from hookline.testing import Sandbox, SentWebhook
from tests.support.waiting import free_port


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


class TestWithSettings:
    @pytest.fixture
    def hookline_settings(self, tmp_path):
        return {"outbox_url": f"sqlite:///{tmp_path}/shop.db", "header_prefix": "Shop"}

    def test_committed_outbox_rows_are_seen(self, hookline_sandbox, tmp_path):
        hookline_sandbox.create_webhook("https://shop.invalid/")
        with closing(sqlite3.connect(tmp_path / "shop.db")) as connection:
            connection.executescript(outbox.sql("sqlite"))
            with connection:
                outbox.publish(connection, "kept", 1)
            outbox.publish(connection, "undone", 2)
            connection.rollback()
        assert [each.headers["Shop-Event-Type"] for each in hookline_sandbox.sent()] == ["kept"]


def test_the_manuals_examples_pass_in_a_project_of_their_own(tmp_path):
    page = (Path(__file__).parents[2] / "docs/library.md").read_text()
    files = dict(re.findall(r"```python\n# (\w+\.py)\n(.*?)```", page, re.DOTALL))
    assert set(files) == {"shop.py", "test_shop.py"}
    for name, code in files.items():
        (tmp_path / name).write_text(code)
    command = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "-p", "hookline"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "1 passed" in done.stdout, done.stdout + done.stderr
