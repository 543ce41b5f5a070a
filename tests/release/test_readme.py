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
def test_the_first_attempt_is_verified(make_installation):
    need("curl")
    networks = re.fullmatch(r"HOOKLINE_ALLOW_NETWORKS=(\S+) make run\n", example("ALLOW_NETWORKS"))[1]
    installation = make_installation(database_url=None, admin_token=None, secret_key=None, allow_networks=networks)
    installation.serve()
    ports, printed = {"8480": installation.port, "8481": free_port()}, installation.folder / "printed"
    (installation.folder / ".venv").symlink_to(Path(COMMAND).parents[1])
    environ = {"PATH": os.environ["PATH"], "TOKEN": re.search(r"hla_\w+", installation.log)[0]}

    def paste(mark, answer):
        script = example(mark).replace("hookline listen", "hookline listen --port 8481")
        sh.stdin.write(re.sub("848[01]", lambda found: str(ports[found[0]]), script))
        sh.stdin.flush()
        until(lambda: answer in printed.read_text(), f"the terminal to show {answer}", timeout=60)

    options = {"cwd": installation.folder, "env": environ, "stdin": subprocess.PIPE, "text": True, "process_group": 0}
    with printed.open("w") as out, subprocess.Popen(["sh"], stdout=out, stderr=out, **options) as sh:
        try:
            paste("hookline listen", "Listening")
            paste("curl", '"data":{"id": 7}')
            paste("portal-link", "/portal/enter#token=")
        finally:
            os.killpg(sh.pid, signal.SIGKILL)

    assert re.search(r"attempt 1\b.* verified -> 200", printed.read_text())


def test_the_library_delivers_what_a_standard_verifier_accepts(receiver, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOOKLINE_ALLOW_NETWORKS", "127.0.0.1/32")
    names = {"input": lambda _: until(lambda: receiver.requests)}

    exec(example("import Hookline").replace("https://example.com", receiver.url), names)
    names["hooks"].close()

    (request,) = receiver.requests
    verified = standardwebhooks.Webhook(names["hook"].secret).verify(request.body, dict(request.headers))
    assert (verified["id"], verified["data"]) == (names["event"].id, {"id": 7})
