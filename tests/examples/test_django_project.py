import subprocess
import sys
from pathlib import Path

from hookline.appdb import open_application
from hookline.background.relay import Relay
from hookline.domain.time import MINUTE

MANAGE = Path(__file__).parents[2] / "examples/django_project/manage.py"


def test_an_order_that_is_rolled_back_sends_nothing(installation, start, rig, receiver):
    endpoint = receiver.endpoint()
    rig.webhook(endpoint)
    rig.clock.advance(10 * MINUTE)
    subprocess.run([sys.executable, MANAGE, "migrate"], cwd=installation.folder, check=True)
    shop = start(MANAGE, "runserver", "--noreload", str(installation.port))

    first, again = (shop.post("/merchants/acme/orders/1001") for _ in range(2))
    Relay(rig.core, open_application(f"sqlite:///{installation.folder}/shop.db")).step()
    rig.drain()
    assert (first.status_code, again.status_code) == (201, 409)
    sent = [request.json() for request in endpoint.requests]
    assert [(event["id"], event["data"]) for event in sent] == [(first.json()["event"], {"number": "1001"})]
