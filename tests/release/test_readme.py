"""The README's examples, as they are written, but for ports and the endpoint."""

import os
import re
import signal
import subprocess
from pathlib import Path

import pytest
import standardwebhooks

from tests.support.serving import COMMAND
from tests.support.system import need
from tests.support.waiting import free_port, until

README = (Path(__file__).parents[2] / "README.md").read_text()


def example(mark):
    (found,) = (code for code in re.findall(r"```\w+\n(.*?)```", README, re.DOTALL) if mark in code)
    return found


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_first_delivery_is_verified(make_installation, tmp_path):
    need("curl")
    networks = re.fullmatch(r"HOOKLINE_ALLOW_NETWORKS=(\S+) make run\n", example("ALLOW_NETWORKS"))[1]
    installation = make_installation(admin_token=None, secret_key=None, allow_networks=networks)
    installation.serve()
    token = re.search(r"hla_\w+", installation.log)[0]
    ports, printed = {"8480": installation.port, "8481": free_port()}, tmp_path / "printed"
    script = re.sub("848[01]", lambda found: str(ports[found[0]]), example("post()"))
    script = script.replace(".venv/bin/hookline listen", f"{COMMAND} listen --port {ports['8481']}")

    environ = {"PATH": os.environ["PATH"], "TOKEN": token}
    with (
        printed.open("w") as out,
        subprocess.Popen(["sh", "-c", script], env=environ, stdout=out, process_group=0) as sh,
    ):
        try:
            until(lambda: '"data":{"id": 7}' in printed.read_text(), "the receiver to print the event", timeout=60)
        finally:
            os.killpg(sh.pid, signal.SIGKILL)

    assert " verified -> 200" in printed.read_text()


def test_the_library_delivers_what_a_standard_verifier_accepts(receiver, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOOKLINE_ALLOW_NETWORKS", "127.0.0.1/32")
    names = {"input": lambda _: until(lambda: receiver.requests)}

    exec(example("import Hookline").replace("https://example.com", receiver.url), names)
    names["hooks"].close()

    (request,) = receiver.requests
    verified = standardwebhooks.Webhook(names["hook"].secret).verify(request.body, dict(request.headers))
    assert (verified["id"], verified["data"]) == (names["event"].id, {"id": 7})
