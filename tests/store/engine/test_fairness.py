"""A workspace that asks for more than its share of the database waits, and nobody else does."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from hookline.errors import RateLimited, Unavailable
from hookline.store.engine import admission
from hookline.store.engine.database import Database
from hookline.store.engine.fair_queue import FairQueue
from hookline.store.engine.tenancy import Tenant, acting_for
from hookline.store.installation import meta
from tests.support.waiting import until

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        yield database


def hold_all_it_can(database, workspace, held):
    """Opens transactions until one is refused. Gives their number and the refusal."""
    with acting_for(workspace):
        for count in range(sum(admission.ALONE) + 1):
            try:
                held.enter_context(database.read())
            except (RateLimited, Unavailable) as refusal:
                return count, type(refusal)
    return None


def test_greedy_workspaces_leave_connections_to_a_quiet_one_and_to_dispatch(database, monkeypatch):
    monkeypatch.setattr(admission, "WAIT_SECONDS", 0)
    with ExitStack() as held:
        assert hold_all_it_can(database, "greedy", held) == (5, RateLimited)
        assert hold_all_it_can(database, "also-greedy", held) == (3, RateLimited)
        assert database.write_failed_at is None
        with acting_for("quiet"), database.write() as tx:
            meta.put(tx, "quiet", "was served")

        assert [hold_all_it_can(database, name, held) for name in ("third", None, "fifth")] == [
            (1, RateLimited),
            (1, Unavailable),
            (0, Unavailable),
        ]
        for _ in range(admission.ALONE.reserved):
            assert meta.get(held.enter_context(database.read()), "quiet") == "was served"
    with ExitStack() as held:
        assert hold_all_it_can(database, "greedy", held) == (5, RateLimited)


@on_sqlite
def test_writers_are_served_in_rotation_by_workspace(database_url, cleanup, monkeypatch):
    monkeypatch.setattr(admission, "WAIT_SECONDS", 60)
    writers, order, dispatcher = FairQueue(1), [], []
    monkeypatch.setattr(admission, "FairQueue", lambda slots: writers if slots == 1 else FairQueue(slots))
    database = cleanup.enter_context(closing(Database(database_url)))

    def write(name):
        with database.write():
            order.append(name)

    def request(workspace):
        with acting_for(workspace):
            write(workspace)

    def dispatch():
        dispatcher.append(threading.get_ident())
        write("dispatch")

    with ThreadPoolExecutor(8) as pool, acting_for("greedy"), database.write():
        for _ in range(4):
            pool.submit(request, "greedy")
        until(lambda: writers.demand(Tenant("greedy")) == 5)
        pool.submit(request, "quiet")
        until(lambda: writers.demand(Tenant("quiet")))
        pool.submit(dispatch)
        until(lambda: dispatcher and writers.demand(dispatcher[0]))
    assert order == ["quiet", "dispatch", *["greedy"] * 4]


@on_sqlite
def test_a_writer_is_blamed_only_for_its_own_workspace(database, monkeypatch):
    monkeypatch.setattr(admission, "WAIT_SECONDS", 0)
    with acting_for("greedy"), database.write():
        with pytest.raises(RateLimited), database.write():
            pass
        assert database.write_failed_at is None
        with pytest.raises(Unavailable), acting_for("quiet"), database.write():
            pass


@on_sqlite
def test_a_request_outwaits_another_workspaces_long_batch(database, monkeypatch):
    monkeypatch.setattr(admission, "WAIT_SECONDS", 0.001)
    monkeypatch.setattr(admission, "WAITS_BEHIND_WORK", 60_000)
    acquire, timeouts = FairQueue.acquire, []

    def counting(queue, owner, timeout, wait_again):
        return acquire(queue, owner, timeout, lambda: timeouts.append(1) or wait_again())

    monkeypatch.setattr(FairQueue, "acquire", counting)

    def request():
        with acting_for("quiet"), database.write():
            return "served"

    with ThreadPoolExecutor(1) as pool:
        with acting_for("greedy"), database.write():
            quiet = pool.submit(request)
            until(lambda: len(timeouts) > 2 or quiet.done())
        assert quiet.result() == "served"


def test_a_freed_slot_goes_to_the_owner_that_holds_fewest():
    queue = FairQueue(3)
    assert all(queue.acquire(owner, 0) for owner in ("greedy", "greedy", "other"))
    with ThreadPoolExecutor(2) as pool:
        greedy = pool.submit(queue.acquire, "greedy", 60)
        until(lambda: queue.demand("greedy") == 3)
        quiet = pool.submit(queue.acquire, "quiet", 60)
        until(lambda: queue.demand("quiet"))

        queue.release("greedy")
        assert quiet.result() and not greedy.done()
        queue.release("greedy")
        assert greedy.result()
