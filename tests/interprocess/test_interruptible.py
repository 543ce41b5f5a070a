"""`interrupt_main` wakes no waiting thread, which is how Ctrl-C arrives on Windows."""

import subprocess
import sys
from contextlib import suppress

import httpx
import pytest

from tests.support.waiting import free_port, until

COMMAND = """
import _thread, os, threading
from hookline.cli import main

def ctrl_c():
    os.read(0, 1)
    _thread.interrupt_main()

threading.Thread(target=ctrl_c, daemon=True).start()
main()
"""


@pytest.mark.parametrize("database_kind", ["sqlite"])
@pytest.mark.parametrize("command", ["serve", "listen"])
def test_ctrl_c_ends_a_command_that_waits(installation, cleanup, tmp_path, command):
    arguments = [sys.executable, "-c", COMMAND, command, "--port", str(port := free_port())]
    environ = installation.environ | {"HOOKLINE_PROCESSES": "1"}  # as on Windows, which cannot fork
    process = cleanup.enter_context(subprocess.Popen(arguments, env=environ, cwd=tmp_path, stdin=subprocess.PIPE))
    cleanup.callback(process.kill)

    def answers():
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False, verify=False)

    until(answers, "the command to listen", 60)
    process.stdin.close()
    assert process.wait(30) == 0
