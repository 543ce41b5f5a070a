import io
import json
import os
import sys
import time
from dataclasses import dataclass

import pytest

from hookline.cli import main
from tests.support.rig import ADMIN_TOKEN, SETTINGS


@dataclass
class Done:
    code: int
    out: str
    err: str

    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def shell(monkeypatch, capsys, tmp_path):
    """Runs `hookline` in this process and in an empty folder. Other keywords are variables, for that run."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b"", **variables):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
            for name in [name for name in os.environ if name.startswith("HOOKLINE_")]:
                patch.delenv(name)
            for name, value in variables.items():
                patch.setenv(f"HOOKLINE_{name.upper()}", str(value))
            patch.setattr(sys, "argv", ["hookline", *map(str, arguments)])
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
            patch.setattr(sys, "excepthook", sys.excepthook)  # Typer replaces it
            main()
        out, err = capsys.readouterr()
        code = ended.value.code
        return Done(1, out, err + code) if isinstance(code, str) else Done(code or 0, out, err)

    return run


@pytest.fixture(params=["database", "server"])
def cli(request, shell, make_rig):
    """`shell`, aimed at a new installation in each of the two ways. `cli.rig` turns its dispatch."""
    rig = make_rig(clock=lambda: time.time_ns() // 1_000_000)
    if request.param == "server":
        where = {"url": request.getfixturevalue("make_server")(rig).url, "token": ADMIN_TOKEN}
    else:
        where = {**SETTINGS, "database_url": rig.database_url}

    def run(*arguments, **options):
        return shell(*arguments, **{"workspace": "acme", **where, **options})

    run.rig = rig
    return run
