"""One run, from an empty database to the evidence."""

import time
from contextlib import ExitStack, closing, contextmanager, suppress

from hookline.errors import Unavailable
from hookline.store.engine.database import Database
from hookline.store.events import waiting
from hookline.store.queue import queue
from tests.chaos.api import Api
from tests.chaos.database import ReplicatedPostgres
from tests.chaos.evidence import read_ledger
from tests.chaos.faults import PATIENCE, Faults
from tests.chaos.fleet import Fleet
from tests.chaos.locks import LockWatch
from tests.chaos.on_call import OnCall
from tests.chaos.publisher import Publisher
from tests.chaos.receiver import Receiver
from tests.chaos.scenario import WEBHOOKS, WORKSPACE_CONCURRENCY, WORKSPACES
from tests.chaos.upgrade import Upgrade
from tests.support.waiting import until

_PROGRESS_EVERY = 15  # seconds


def run(evidence, folder, *, on_postgres, faults, seed, minutes):
    """Fills in `evidence`. The ledger is read even if the run stands still or is interrupted."""
    progress = _Progress(evidence, faults)
    with ExitStack() as stack:
        postgres = ReplicatedPostgres(stack) if on_postgres else None
        url = postgres.url if postgres else f"sqlite:///{folder}/hookline.db"
        database = stack.enter_context(closing(Database(url)))
        receiver = stack.enter_context(closing(Receiver(evidence, seed)))
        webhook_ids = {}
        with _outlasting(evidence, KeyboardInterrupt), ExitStack() as running:
            fleet = running.enter_context(closing(Fleet(folder, url, evidence)))
            api = running.enter_context(closing(Api(fleet.urls, evidence)))
            until(lambda: fleet.at_work() == fleet.nodes, "the processes to start", timeout=PATIENCE)
            webhook_ids = _create_webhooks(api, receiver)
            running.enter_context(closing(LockWatch(evidence, fleet, postgres and url, webhook_ids)))
            publisher, on_call = Publisher(api, evidence), OnCall(api, evidence, webhook_ids, receiver.url, seed)
            upgrade = Upgrade(evidence, fleet, database)
            with _outlasting(evidence):
                for _ in Faults(evidence, fleet, postgres, publisher, receiver, upgrade, seed).inflict(faults):
                    progress.tick("striking")
                    if minutes and progress.seconds > 60 * minutes:
                        break
            evidence.events = publisher.allowed
            on_call.stop()
            with _outlasting(evidence):
                upgrade.complete()
            _finish(evidence, fleet, on_call, database, progress)
            evidence.is_drained = True
        progress.say("reading the ledger")
        if postgres and not evidence.is_drained:
            postgres.crash(0, await_commit=False)  # the signal that interrupted the run may have reached it too
        for page in read_ledger(database, webhook_ids) if webhook_ids else ():
            evidence.deliveries += page
            progress.tick(f"{len(evidence.deliveries):,} deliveries read")
    progress.say("auditing")


@contextmanager
def _outlasting(evidence, *others):
    try:
        yield
    except (Exception, *others):
        evidence.note_mishap()


class _Progress:
    def __init__(self, evidence, faults):
        self._evidence, self._faults = evidence, faults
        self._began, self._said_at, self._steps_said = time.monotonic(), 0, 0

    @property
    def seconds(self):
        return time.monotonic() - self._began

    def tick(self, doing):
        if self.seconds - self._said_at >= _PROGRESS_EVERY:
            self.say(doing)

    def say(self, doing):
        evidence, self._said_at = self._evidence, self.seconds
        steps = evidence.upgrade_steps[self._steps_said :]
        self._steps_said += len(steps)
        print(
            f"{self.seconds:6.0f} s  {len(evidence.faults):,} of {self._faults:,} faults,",
            f"{len(evidence.acknowledged):,} events, {len(evidence.requests):,} requests;",
            "; ".join([*(what for _, what in steps), doing]),
            flush=True,
        )


def _create_webhooks(api, receiver):
    """Returns their ids by name."""
    for name in WORKSPACES:
        api.call("PUT", f"/v1/workspaces/{name}", name, {"maxConcurrency": WORKSPACE_CONCURRENCY.get(name)})
    return {
        name: api.call("POST", "/v1/webhooks", webhook.workspace, webhook.definition(f"{receiver.url}/{name}"))["id"]
        for name, webhook in WEBHOOKS.items()
    }


def _finish(evidence, fleet, on_call, database, progress):
    """Waits for the queue to empty, and recovers dead letters until there are none.

    It sets no hold and asks for no retry, since either would wake a lane that Hookline had forgotten.
    """

    def is_idle():
        fleet.at_work()
        progress.tick("waiting for the queue to empty")
        if not on_call.has_stopped or len(evidence.acknowledged) < evidence.events:
            return False
        with suppress(Unavailable), database.read() as tx:
            return not (waiting.next_due_at(tx) or queue.depth(tx))

    def await_idle():
        """It gives up only when requests have stopped coming."""
        while not is_idle():
            seen = len(evidence.requests)
            until(lambda seen=seen: len(evidence.requests) > seen or is_idle(), "the queue to empty", timeout=PATIENCE)
            time.sleep(0.25)

    until(lambda: fleet.at_work() == fleet.nodes, "every killed process to be replaced", timeout=PATIENCE)
    await_idle()
    while sum(map(on_call.recover, WEBHOOKS)):
        await_idle()
