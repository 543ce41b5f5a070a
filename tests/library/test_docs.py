"""The examples of docs/library.md, aimed at loopback. Those for the sandbox run in test_testing.py."""

import builtins
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from hookline import Hookline
from tests.receiver.servers import serve_asgi
from tests.support.rig import ADMIN_TOKEN
from tests.support.serving import client

PAGE = (Path(__file__).parents[2] / "docs/library.md").read_text()


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture(autouse=True)
def _an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOOKLINE_ALLOW_NETWORKS", "127.0.0.0/8")


def example(heading):
    return re.search(rf"# {heading}\n\n```python\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_library(receiver, monkeypatch):
    endpoint = receiver.endpoint(200)
    monkeypatch.setattr(builtins, "input", lambda _: endpoint.wait())
    exec(example("The library").replace("https://example.com/in", endpoint.url), {})
    assert [each.json()["data"] for each in endpoint.wait()] == [{"id": 7}]


def test_in_an_asgi_application():
    exec(example("In an ASGI application"), names := {})
    with names["hooks"] as hooks, serve_asgi(names["app"]) as port, client(f"http://127.0.0.1:{port}") as browser:
        assert browser.get("/hooks/readyz").status_code == 200
        assert hooks.create_portal_link().url.startswith("https://shop.example.com/hooks/portal/")


def test_the_client(rig, server, receiver):
    rig.webhook(receiver.endpoint(400))
    rig.publish()
    rig.drain()
    exec(example("The client").replace("https://hooks.example.com", server.url), {"token": ADMIN_TOKEN})
    assert sorted(each.trigger for each in rig.log()) == ["event", "event", "replay"]


def test_the_calls_that_show_keywords():
    calls = re.search(r"## Methods\n.*?```python\n(.*?)```", PAGE, re.DOTALL)[1]
    now, day = datetime.now(UTC), timedelta(days=1)
    with Hookline("sqlite:///hookline.db") as hooks:
        hook = hooks.create_webhook("http://127.0.0.1:1/in", workspace="acme")
        hooks.publish("invoice.paid", {}, workspace="acme", id="invoice-7-paid")
        exec(calls, names := {"hooks": hooks, "hook": hook, "yesterday": now - day, "tomorrow": now + day})
        assert [each.id for each in names["found"].data] == ["invoice-7-paid"]
        assert list(hooks.list_portal_links(workspace="acme")) == []
