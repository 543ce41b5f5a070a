"""What stops a worker and what does not, and what it leaves in memory."""

import gc
import secrets
import sys
import threading

import pytest
from sqlalchemy import text

from hookline.background.sampler import Sampler
from hookline.background.worker import Worker
from hookline.dispatch import destinations
from hookline.dispatch.dispatcher import Dispatcher
from hookline.errors import SetupError
from hookline.operations.webhooks import webhooks
from hookline.store.schema.revisions import VERSION_TABLE
from tests.dispatch.puppet import NOWHERE, Puppet
from tests.support.waiting import until

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.mark.parametrize("loop", [Dispatcher, Sampler])
def test_a_loop_goes_on_after_unforeseen_errors(rig, receiver, monkeypatch, caplog, loop):
    step, errors, recovered = loop.step, [ZeroDivisionError(), KeyError()], threading.Event()

    def failing_twice(self):
        if errors:
            raise errors.pop()
        recovered.set()
        return step(self)

    monkeypatch.setattr(loop, "step", failing_twice)
    rig.webhook(endpoint := receiver.endpoint())
    rig.publish()
    with Worker(rig.core) as worker:
        until(recovered.is_set)
        endpoint.wait()
        assert worker.running
    assert b"hookline_loop_errors_total 2.0" in rig.core.telemetry.metrics(None)
    assert caplog.text.count("a loop met an error") == 1


def test_a_schema_from_a_later_release_stops_a_running_worker(rig):
    worker = Worker(rig.core)
    worker.start()
    with rig.core.database.write() as tx:
        tx.execute(text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'"))
    until(lambda: not worker.running)
    with pytest.raises(SetupError, match="from a later Hookline"):
        worker.stop()


def in_memory(start):
    """Whether any reachable string has `start` followed by `-secret`. The test itself keeps only `start`."""
    gc.collect()
    level, seen = [sys.modules, *gc.get_objects()], set()  # the latter lacks what was frozen after collection
    while level:
        texts = [each for each in level if type(each) is str and start in each]
        if any(each.partition(start)[2].startswith("-secret") for each in texts):
            return True
        unseen = {id(each): each for each in level if type(each) is not str and id(each) not in seen}
        seen.update(unseen)
        level = gc.get_referents(*unseen.values())
    return False


def test_a_deleted_webhooks_secrets_leave_memory(rig, monkeypatch):
    start, worker = secrets.token_hex(8), Puppet(rig.core)
    hook_id = rig.webhook(f"{NOWHERE}?key={start}-secret", headers={"X-Key": f"{start}-secret"}).id
    rig.publish()
    worker.run(0, 200)
    worker.requests.clear()  # the puppet keeps what a real sender lets go
    rig.call(webhooks.delete_webhook, hook_id)
    assert in_memory(start)
    monkeypatch.setattr(destinations, "KEPT_SECONDS", 0)
    worker.turn(), worker.turn()
    assert not in_memory(start)


def test_a_stopped_worker_holds_no_secret(rig, receiver):
    start = secrets.token_hex(8)
    rig.webhook(receiver.endpoint().url.replace("//", f"//user:{start}-secret@"), headers={"X-Key": f"{start}-secret"})
    made = rig.publish()
    with Worker(rig.core) as worker:
        until(lambda: rig.delivery(made).status == "delivered")
    for request in receiver.requests:
        request.headers.clear()
    receiver.close()
    until(lambda: not in_memory(start))
    assert not worker.running
