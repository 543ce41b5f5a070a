"""Many callers at once, and a database that does not keep up."""

import asyncio
import logging
import runpy
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace
from unittest import mock

import pytest
from sqlalchemy import select

from hookline.api import cached_call, problems
from hookline.api.admission import Admission, Ticket
from hookline.api.auth import BearerAuth
from hookline.api.group_commit import GroupCommit
from hookline.api.request_input import ApiRequest
from hookline.errors import Conflict, Unavailable
from hookline.operations.publishing.drafts import draft
from hookline.store.events import events
from hookline.store.schema import tables
from hookline.store.webhooks import webhooks
from hookline.telemetry.logs import Throttle
from tests.api.helpers import URL, new_token, problem, run, sqlite_only
from tests.support.outage import away, frozen
from tests.support.rig import event
from tests.support.waiting import until

EVENT = {"type": "a", "data": 1}


def counting(core):
    return mock.patch.object(core.database.backend, "begin", wraps=core.database.backend.begin)


def test_publishes_share_a_commit_and_a_bad_one_fails_alone(rig):
    rig.publish(id="taken")
    given = [event(id="a"), event(id="taken", data="other"), event(id="a"), event(id="b"), event(id="gone")]

    async def publish():
        committer = GroupCommit(rig.core)
        receipts = [committer.publish(draft(rig.core.settings, rig.caller, each)) for each in given]
        receipts.pop().cancel()
        return await asyncio.gather(*receipts, return_exceptions=True)

    with counting(rig.core) as begin:
        first, clash, repeat, last = run(publish())
    assert begin.call_count == 1
    assert isinstance(clash, Conflict)
    assert [(each.published.id, each.new) for each in (first, repeat, last)] == [("a", True), ("a", False), ("b", True)]


def publish_together(rig, *workspaces):
    """The outcome of one publish in each workspace, and the workspaces of each transaction that committed."""
    committed, add = [], events.add

    def recording(tx, new):
        add(tx, new)
        committed.append([each.workspace for each in new])

    async def publish():
        commits = GroupCommit(rig.core)
        drafts = [draft(rig.core.settings, rig.caller, event(workspace=each)) for each in workspaces]
        return await asyncio.gather(*map(commits.publish, drafts), return_exceptions=True)

    with mock.patch.object(events, "add", recording):
        return run(publish()), committed


@sqlite_only
def test_a_large_fan_out_leaves_the_shared_commit(rig):
    """A commit takes no more events once it has 5,000 deliveries."""
    for _ in range(100):
        rig.webhook(URL, workspace="wide")
    outcomes, committed = publish_together(rig, *["wide"] * 101, "quiet")
    assert committed == [["wide", "quiet", *["wide"] * 49], ["wide"] * 50, ["wide"]]
    assert len({each.published.id for each in outcomes}) == 102


@sqlite_only
def test_a_fault_in_one_workspace_fails_no_other_publish(rig):
    subscribers = webhooks.subscribers

    def damaged(tx, pairs):
        if ("damaged", "*") in pairs:
            raise ValueError
        return subscribers(tx, pairs)

    with mock.patch.object(webhooks, "subscribers", damaged):
        (failed, _), committed = publish_together(rig, "damaged", "quiet")
    assert (type(failed), committed) == (ValueError, [["quiet"]])


def test_parallel_publishes_with_one_key_make_one_event(api):
    with ThreadPoolExecutor(20) as pool:
        answers = list(
            pool.map(lambda _: api.post("/v1/events", json=EVENT, headers={"Idempotency-Key": "k"}), range(20))
        )
    assert sorted(each.status_code for each in answers) == [200] * 19 + [202]
    assert len({each.text for each in answers}) == 1


@sqlite_only
def test_requests_with_one_token_share_its_look_up(rig, api):
    token = new_token(api, "events:publish")["token"].encode()
    scope = {"type": "http", "path": "/", "query_string": b"", "headers": [(b"authorization", b"bearer " + token)]}

    async def identify():
        auth, admission = BearerAuth(rig.core, 30_000), Admission(rig.core)
        return await asyncio.gather(*(auth.identify(Ticket(admission, ApiRequest(scope))) for _ in range(50)))

    with counting(rig.core) as begin:
        assert {caller.workspace for caller in run(identify())} == {"acme"}
    assert begin.call_count == 1


def test_a_database_that_hangs_gets_503_and_then_recovers(make_rig, make_server, api):
    token, rig = new_token(api, "events:publish")["token"], make_rig(request_timeout="500ms")
    with make_server(rig).client() as hasty:
        calls = [
            *[lambda: hasty.post("/v1/events", json=EVENT)] * 5,
            lambda: hasty.post("/v1/events", json=EVENT, headers={"Authorization": f"Bearer {token}"}),
            lambda: hasty.post("/v1/events/batch", json={"events": [EVENT]}),
            lambda: hasty.get("/v1/events"),
            lambda: hasty.get("/v1/event-feed"),
            lambda: hasty.get("/readyz"),
        ]
        with frozen(rig.core), ThreadPoolExecutor(len(calls)) as pool:
            for answer in pool.map(lambda call: call(), calls):
                assert problem(answer)[:2] == (503, "unavailable")
                assert answer.headers["retry-after"] == "1"
            assert hasty.get("/healthz").status_code == 200
        for call in calls:
            until(lambda call=call: call().is_success, "the database to be used again")


@pytest.fixture
def stopwatch(monkeypatch):
    watch = SimpleNamespace(now=0.0)
    monkeypatch.setattr(cached_call, "time", SimpleNamespace(monotonic=lambda: watch.now))
    return watch


@sqlite_only
def test_a_flood_of_readiness_probes_makes_one_write(rig, api, stopwatch):
    def no_writer_is_at_work():  # a probe takes one as proof that writes work, and the rig's start has just written
        with rig.core.database.read() as tx:
            return not tx.would_wait_to_write

    until(no_writer_is_at_work)
    with counting(rig.core) as begin, ThreadPoolExecutor(10) as pool:
        assert set(pool.map(lambda _: api.get("/readyz").status_code, range(50))) == {200}
    assert [call.kwargs["writing"] for call in begin.call_args_list].count(True) == 1
    stopwatch.now += 1
    with away(rig.core):
        assert problem(api.get("/readyz"))[:2] == (503, "unavailable")
    stopwatch.now += 1
    assert api.get("/readyz").status_code == 200


def test_a_result_is_reused_in_proportion_to_its_cost(stopwatch):
    def work():
        stopwatch.now += 1
        return stopwatch.now

    async def read():
        shared, seen = cached_call.CachedCall(work, min_age_ms=0, max_age_ms=60_000, timeout_ms=30_000), []
        for stopwatch.now in (0, 20, 21):
            seen.append(await shared.get())
        return seen

    assert run(read()) == [1, 1, 22]


def test_refusals_do_not_flood_the_log(caplog, monkeypatch, stopwatch):
    monkeypatch.setattr("hookline.telemetry.logs.Throttle", partial(Throttle, clock=lambda: stopwatch.now))
    explain = runpy.run_path(problems.__file__)["explain"]  # as in a process that has refused nothing yet
    with caplog.at_level(logging.WARNING, "hookline"):
        for stopwatch.now in [0] * 1000 + [10]:
            explain(Unavailable("away"))
    assert [record.fields["times"] for record in caplog.records] == [1, 1000]


@sqlite_only
def test_a_fault_is_a_500_that_shows_nothing(rig, api, caplog):
    with mock.patch.object(rig.core.database.backend, "begin", side_effect=RuntimeError("the inner cause")):
        answers = [api.post("/v1/events", json=EVENT), api.get("/v1/events")]
    assert [problem(each)[:2] for each in answers] == [(500, "internal_error")] * 2
    assert "the inner cause" in caplog.text
    assert not any("inner" in each.text for each in answers)


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_servers_that_publish_to_the_same_workspaces_leave_no_gap_in_their_feeds(rig):
    async def publish_many():
        committer = GroupCommit(rig.core)
        for _ in range(30):
            given = [event(workspace=name) for name in "abca"]
            await asyncio.gather(*(committer.publish(draft(rig.core.settings, rig.caller, each)) for each in given))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: run(publish_many()), range(4)))
    with rig.core.database.read() as tx:
        stored = tx.all(select(tables.events.c.workspace, tables.events.c.position))
    counts = {"a": 240, "b": 120, "c": 120}
    assert sorted(map(tuple, stored)) == [(name, at + 1) for name, count in counts.items() for at in range(count)]
