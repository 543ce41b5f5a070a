import functools
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.system import give_up, leave_out_for

COMMITS = {"1.0.0": "0980db2", "1.1.0": "72c2d7f"}


class Release:
    """The source and manual of an earlier commit. Its programs run on the libraries that are installed now."""

    def __init__(self, folder):
        self.folder = folder
        self.variables = {"PYTHONPATH": str(folder / "src"), "PYTHONDONTWRITEBYTECODE": ""}
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("HOOKLINE_")}
        self.environ = inherited | self.variables

    def python(self, *arguments):
        """Runs to its end, and gives what it printed."""
        done = subprocess.run(
            [sys.executable, *arguments], env=self.environ, cwd=self.folder, capture_output=True, text=True, timeout=90
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def read(self, path):
        return (self.folder / path).read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """Takes a version. It comes from the clone's history; without that, the test is skipped or, in CI, fails."""
    leave_out_for("git")

    @functools.cache
    def unpack(version):
        try:
            command = ["git", "archive", COMMITS[version], "src", "docs", "README.md"]
            archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=True).stdout
        except (OSError, subprocess.CalledProcessError):
            give_up(f"release {version}, commit {COMMITS[version]}, is not in this copy's history; use a full clone")
        found = Release(tmp_path_factory.mktemp("release"))
        subprocess.run(["tar", "-x"], input=archive, cwd=found.folder, check=True)
        assert found.python("-c", "import hookline; print(hookline.__file__)").startswith(str(found.folder))
        return found

    return unpack


@pytest.fixture(scope="session")
def last_release(release):
    return release([*COMMITS][-1])
