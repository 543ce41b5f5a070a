"""A program that was written against the last release keeps working."""

import builtins
import json
import re
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from hookline.background.loops import own_loops
from hookline.background.worker import Worker
from hookline.settings import load_settings
from tests.receiver import sender
from tests.receiver.servers import post, serve_asgi
from tests.support.rig import ADMIN_TOKEN
from tests.support.serving import client
from tests.support.system import need
from tests.support.waiting import until

PROGRAMS = Path(__file__).with_name("programs")
OPENAPI = "docs/openapi.json"


@pytest.fixture
def database_kind():
    return "sqlite"


def test_the_public_surface_has_only_grown(last_release, tmp_path):
    """Python names and signatures, commands and flags, settings, log fields and metrics."""
    then = json.loads(last_release.python(PROGRAMS / "surface.py"))
    now = json.loads(subprocess.check_output([sys.executable, PROGRAMS / "surface.py"], cwd=tmp_path))

    assert {key: (fact, now.get(key)) for key, fact in then.items() if now.get(key) != fact} == {}
    required = [key for key, fact in now.items() if fact == "required" and key not in then]
    assert [key for key in required if re.sub(r"\(.*| \S+$", "", key) in then] == []


def api_facts(document):
    """Each route's statuses, parameters, fields, types and words, and apart from them what a request must have."""
    facts, demands = set(), set()

    def walk(schema, where, *, is_input):
        if "$ref" in schema:
            schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        kinds = schema.get("type", [])
        facts.update(f"{where} is {kind}" for kind in ([kinds] if isinstance(kinds, str) else kinds))
        facts.update(f"{where} may be {word}" for word in schema.get("enum", []))
        (demands if is_input else facts).update((f"{where} always has {key}") for key in schema.get("required", []))
        inner = {f"{where}.{key}": each for key, each in schema.get("properties", {}).items()}
        for path, each in [*inner.items(), *((where, each) for each in schema.get("anyOf", []))]:
            facts.add(path)
            if path.count(".") < 8:  # a schema may refer to itself
                walk(each, path, is_input=is_input)
        if "items" in schema:
            walk(schema["items"], f"{where}[]", is_input=is_input)

    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"{method} {path}"
            facts.add(f"{route} is called {operation['operationId']}")
            for parameter in operation.get("parameters", []):
                if "$ref" in parameter:
                    parameter = document["components"]["parameters"][parameter["$ref"].rpartition("/")[2]]
                walk(parameter["schema"], f"{route} {parameter['name']}", is_input=True)
                if parameter.get("required"):
                    demands.add(f"{route} always has {parameter['name']}")
            for part, message in {"request": operation.get("requestBody", {}), **operation["responses"]}.items():
                facts.add(f"{route} {part}")
                for content in message.get("content", {}).values():
                    walk(content.get("schema", {}), f"{route} {part}", is_input=part == "request")
    return facts, demands


def test_the_api_has_only_grown(last_release):
    facts_then, demands_then = api_facts(json.loads(last_release.read(OPENAPI)))
    facts_now, demands_now = api_facts(json.loads((Path(__file__).parents[2] / OPENAPI).read_bytes()))

    assert sorted(facts_then - facts_now) == []
    known = facts_then | {fact.partition(" is called ")[0] for fact in facts_then}
    assert [each for each in demands_now - demands_then if each.partition(" always has ")[0] in known] == []


def test_its_client_and_its_commands_work_against_this_server(last_release, make_rig, make_server, receiver):
    rig = make_rig(callback_policy="standard")  # under which a 404 is final
    server = make_server(rig)
    with Worker(rig.core):
        last_release.python(PROGRAMS / "every_method.py", server.url, ADMIN_TOKEN, receiver.endpoint(404).url)


@pytest.fixture
def example(last_release, tmp_path, monkeypatch):
    """Gives the one block of code in a page of the last release that has `mark`. It is run in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOOKLINE_ALLOW_NETWORKS", "127.0.0.0/8")

    def find(page, mark):
        (code,) = (each for each in re.findall(r"```\w+\n(.*?)```", last_release.read(page), re.DOTALL) if mark in each)
        return code

    return find


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_its_library_example_delivers(page, example, receiver, monkeypatch):
    endpoint = receiver.endpoint(200)
    monkeypatch.setattr(builtins, "input", lambda _: endpoint.wait())
    exec(example(page, "input(").replace("https://example.com/in", endpoint.url), names := {})
    names["hooks"].close()
    assert [each.json()["data"] for each in endpoint.requests] == [{"id": 7}]


def test_its_asgi_example_serves(example):
    exec(example("docs/library.md", "FastAPI("), names := {})
    with names["hooks"], serve_asgi(names["app"]) as port, client(f"http://127.0.0.1:{port}") as browser:
        assert browser.get("/hooks/readyz").status_code == 200


def test_its_curl_and_client_examples_publish_and_replay(example, rig, server, receiver):
    need("curl")
    script = example("README.md", "post()").replace("http://127.0.0.1:8480", server.url)
    script = script.replace("http://127.0.0.1:8481", receiver.endpoint(200).url).partition(".venv/bin/hookline")[0]
    subprocess.run(["sh", "-ec", f"TOKEN={ADMIN_TOKEN}\n{script}"], check=True, capture_output=True)
    rig.webhook(receiver.endpoint(400))
    rig.publish()
    rig.drain()
    code = example("docs/library.md", "list_dead_letters").replace("https://hooks.example.com", server.url)
    exec(code, {"token": ADMIN_TOKEN})

    assert [each.status for each in rig.log(workspace="default")] == ["delivered"]
    assert sorted(each.trigger for each in rig.log()) == ["event", "event", "replay"]


def test_its_sandbox_example_passes(example, hookline_sandbox, server, monkeypatch):
    Path("shop.py").write_text(example("docs/library.md", "# shop.py").replace("http://127.0.0.1:8480", server.url))
    monkeypatch.syspath_prepend(Path.cwd())
    monkeypatch.delitem(sys.modules, "shop", raising=False)
    exec(example("docs/library.md", "# test_shop.py"), names := {})
    del sys.modules["shop"]
    names["test_paying_tells_the_customer"](hookline_sandbox)


def test_its_outbox_examples_publish(example, make_rig):
    exec(example("docs/outbox.md", "outbox.install("), names := {})
    names["conn"].executescript(example("docs/outbox.md", "INSERT INTO") + example("docs/outbox.md", "SET data"))
    names["conn"].close()
    rig = make_rig(outbox_url="sqlite:///shop.db")
    own_loops(rig.core)["outbox"]()
    assert [each.data for each in rig.library().list_events(workspace="acme")] == [{"id": 7}] * 2


def test_its_svix_example_delivers(example, rig, server, receiver, monkeypatch):
    monkeypatch.setenv("TOKEN", ADMIN_TOKEN)
    endpoint = receiver.endpoint(path="/svix")
    code = example("docs/svix.md", "from svix").replace("http://127.0.0.1:8480", server.url)
    exec(code.replace("http://127.0.0.1:8481", receiver.url), {})
    rig.drain()
    assert [each.json() for each in endpoint.requests] == [{"id": 7}]


def test_its_receiver_examples_take_a_request(example, monkeypatch, capsys):
    body, headers = sender.request()
    exec(example("docs/receiving.md", "import verify"), names := {})
    assert names["read_webhook"](body, headers, sender.SECRET) == {"id": 7}

    monkeypatch.setenv("WEBHOOK_SECRET", sender.SECRET)
    Path("app.py").write_text(example("docs/receiving.md", "FastAPI"))
    module = runpy.run_path("app.py")
    with serve_asgi(module["app"]) as port:
        assert post(port, body, headers).status_code == 200
        until(lambda: sender.ids(module["inbox"], "handled"))
    assert capsys.readouterr().out == "invoice.paid 7\n"


def test_its_settings_files_are_read(last_release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = "".join(page.read_text(encoding="utf-8") for page in (last_release.folder / "docs").glob("*.md"))
    files = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert files
    for written in files:
        Path("hookline.toml").write_text(written)
        assert load_settings({}).stated == tomllib.loads(written).keys()
