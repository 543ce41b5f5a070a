"""What can be checked of the Dockerfile without an engine: its variables, commands and health check work together."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.waiting import until

DOCKERFILE = (Path(__file__).parents[2] / "Dockerfile").read_text()


@pytest.mark.parametrize("database_kind", ["sqlite"])
@pytest.mark.parametrize("command", [json.loads(re.search(r"^CMD (.*)", DOCKERFILE, re.MULTILINE)[1]), ["worker"]])
def test_the_health_check_follows_the_process(installation, command):
    variables = dict(re.findall(r"(HOOKLINE_\w+)=(\S+)", DOCKERFILE))
    on_loopback = {"8480": str(installation.port), "0.0.0.0": "127.0.0.1"}
    installation.environ |= {name: on_loopback[value] for name, value in variables.items()}
    _, *check = json.loads(re.search(r"^ +CMD (.*)", DOCKERFILE, re.MULTILINE)[1])

    def healthy():
        return subprocess.run([sys.executable, *check], env=installation.environ, capture_output=True).returncode == 0

    assert not healthy()
    process = installation.spawn(*command)
    until(healthy, "a healthy process", timeout=60)
    process.terminate()
    assert process.wait(30) == 0


def test_the_image_has_every_extra():
    root = Path(__file__).parents[2]
    extras = set(tomllib.loads((root / "pyproject.toml").read_text())["project"]["optional-dependencies"])
    in_image = re.search(r"'\.\[(.*)\]'", DOCKERFILE)[1].split(",")
    assert set(in_image) == extras - {"bench", "dev"}
