import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.receiver.api import serve_api
from tests.receiver.sender import SECRET, request
from tests.support.serving import client
from tests.support.waiting import free_port, until

APP = Path(__file__).parents[2] / "examples/flask_receiver/app.py"


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_it_records_what_arrives_and_what_it_missed(rig, tmp_path):
    port = free_port()
    with serve_api(rig) as api, client(f"http://127.0.0.1:{port}", token=None, workspace=None) as web:

        def paid():
            assert app.poll() is None
            with suppress(httpx.ConnectError):
                return web.get("/paid").json()

        api.publish("missed", data='{"id": 6}')
        settings = {"WEBHOOK_SECRET": SECRET, "SENDER_URL": api.url, "SENDER_TOKEN": api.token, "PORT": str(port)}
        with subprocess.Popen([sys.executable, APP], cwd=tmp_path, env=os.environ | settings) as app:
            try:
                until(lambda: paid() == [6], "the example to start and find the missed payment", timeout=60)
                body, headers = request()
                assert web.post("/webhooks", content=body.replace(b"7", b"8"), headers=headers).status_code == 401
                answers = [web.post("/webhooks", content=body, headers=headers).text for _ in range(2)]
                assert answers == ["stored\n", "stored before\n"]
                until(lambda: paid() == [6, 7], "the payment that arrived")
            finally:
                app.kill()
