"""The loops that seldom have work sleep until one query finds that they may have some."""

import threading
from concurrent.futures import ThreadPoolExecutor

from hookline.background.lookout import Lookout
from hookline.background.loops import installation_loops
from hookline.domain.time import MINUTE, instant
from hookline.store.upkeep import outlook
from tests.operations.helpers import NOWHERE
from tests.support.waiting import until


def may_be_due(rig, ahead=0):
    with rig.core.database.read() as tx:
        return outlook.may_be_due(tx, tx.clock() + ahead)


def test_it_watches_only_loops_that_exist(rig):
    assert set(outlook.WATCHED) <= set(installation_loops(rig.core))


def test_work_that_lies_ahead_wakes_no_loop(rig):
    rig.webhook(NOWHERE, expiresAt=instant(rig.clock() + 2 * MINUTE).isoformat())
    installation_loops(rig.core)["operator-events"]()
    assert (may_be_due(rig, MINUTE), may_be_due(rig, 2 * MINUTE)) == (set(), {"expiry"})


def test_an_idle_loop_sleeps_until_it_has_work_or_must_stop(rig):
    lookout = Lookout(rig.core, stopping := threading.Event())
    rig.webhook(NOWHERE, expiresAt=instant(rig.clock() + MINUTE).isoformat())
    assert (lookout.rest("expiry", 0.01), lookout.rest("sampler", 5)) == (0.01, 5)
    with ThreadPoolExecutor() as pool:
        expiry, tasks = (pool.submit(lookout.rest, name, 0.25) for name in ("expiry", "tasks"))
        try:
            rig.clock.advance(MINUTE)
            until(lambda: lookout.step() and expiry.done(), "the loop with work to wake")
            assert not tasks.done()
        finally:
            stopping.set()
            lookout.wake_all()
