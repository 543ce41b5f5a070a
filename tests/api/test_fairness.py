"""One workspace's requests, however many or large, leave room for another's."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from unittest import mock

import pytest

from hookline.api import MAX_CONNECTIONS
from hookline.api.admission import Admission
from hookline.api.shares import AsyncShare
from hookline.errors import RateLimited, Unavailable
from hookline.network.descriptors import client_capacity, worker_capacity
from hookline.operations.common import workspace_id_of
from hookline.operations.publishing import publish
from hookline.server import connection_table
from hookline.store.engine.tenancy import current_tenant
from hookline.store.events import events, feed
from hookline.store.workspaces import workspaces
from tests.api.helpers import Wire, new_token, problem, run, sqlite_only
from tests.support.clock import racing_stopwatch
from tests.support.waiting import until

MIB = 1024 * 1024
EVENT = {"type": "a", "data": 1}
GREEDY = "Hookline-Workspace: greedy"


def capture(monkeypatch, kind, where):
    """The instances of `kind` that the module `where` makes from now on."""
    made = []
    monkeypatch.setattr(f"{where}.{kind.__name__}", lambda *arguments: made.append(kind(*arguments)) or made[-1])
    return made


@pytest.fixture
def serve(make_server, monkeypatch):
    """Gives a server, with its `admission`."""
    admissions = capture(monkeypatch, Admission, "hookline.server.web")

    def make(rig, **options):
        server = make_server(rig, **options)
        server.admission = admissions[-1]
        return server

    return make


def waiting(share, owner):
    return share.waiting_for(owner)


def is_served(server):
    with server.client(workspace="quiet") as quiet:
        answers = [
            quiet.post("/v1/events", json=EVENT),
            quiet.post("/v1/events/batch", json={"events": [EVENT]}),
            quiet.get("/v1/events"),
            quiet.get("/readyz"),
        ]
    return [each.status_code for each in answers] == [202, 202, 200, 200]


def is_closed(wire):
    try:
        return wire.recv(1) == b""
    except ConnectionError:
        return True


def test_greedy_owners_always_leave_some_for_a_modest_one():
    share = AsyncShare(128, per_owner=40)
    for owner in "abcdef":
        with pytest.raises((RateLimited, Unavailable)):
            while True:
                share.take_now(owner, 16)
    assert [share.held_by(owner) for owner in "abcdef"] == [32, 32, 32, 16, 0, 0]
    share.take_now("modest", 8)


def test_owners_take_turns_and_those_that_give_up_hold_nothing():
    async def take_in_turn():
        share, order = AsyncShare(2, per_owner=1), []

        async def use(owner):
            await share.take(owner, 1, 60_000)
            order.append(owner)
            await asyncio.sleep(0)
            share.adjust(owner, -1)

        share.take_now("a", 1)
        tasks = [asyncio.create_task(use(owner)) for owner in "xaaab"]
        await asyncio.sleep(0)
        for owner, refusal in [("a", RateLimited), ("c", Unavailable)]:
            with pytest.raises(refusal):
                await share.take(owner, 1, 0)
        share.adjust("a", -1)
        tasks.pop(0).cancel()  # it has just been granted its turn
        await asyncio.gather(*tasks)
        return order, [share.held_by(owner) for owner in "xabc"]

    assert run(take_in_turn()) == (list("baaa"), [0] * 4)


@pytest.mark.parametrize(("line", "pool"), [("GET /v1/events/e", "threads"), ("POST /v1/callbacks/recover", "slow")])
def test_work_that_holds_connections_starves_nobody(rig, serve, line, pool):
    rig.publish(workspace="greedy")
    workspace_id_of(rig.core, "greedy")  # or each request would first wait to learn whether that name is an alias
    server, finish, begin = serve(rig), threading.Event(), rig.core.database.backend.begin
    threads = (server.admission.slow_threads if pool == "slow" else server.admission.threads).share
    body = b'{"since":"2020-01-01T00:00:00Z","dryRun":true}'

    def stall_the_greedy(connection, **how):
        if current_tenant.get() == ("greedy",):
            finish.wait()
        return begin(connection, **how)

    with mock.patch.object(rig.core.database.backend, "begin", stall_the_greedy), ExitStack() as stack:
        stack.callback(finish.set)
        wires = [stack.enter_context(Wire(server)) for _ in range(20)]
        for wire in wires:
            wire.head(line, GREEDY, f"Content-Length: {len(body)}")
            wire.sendall(body)
        until(lambda: threads.held_by("greedy") + waiting(threads, "greedy") == 20)
        assert threads.held_by("greedy") <= 5
        assert is_served(server)
        finish.set()
        assert {wire.answer()[0] for wire in wires} == {202 if pool == "slow" else 404}


@sqlite_only
def test_a_batch_that_names_its_workspace_in_the_body_uses_that_workspaces_threads(rig, serve, monkeypatch):
    server, finish, commit = serve(rig), threading.Event(), publish.commit
    threads, tenants = server.admission.threads.share, set()

    def stall_the_greedy(core, groups):
        names = " ".join(each.workspace for each in groups[0])
        tenants.add((names, current_tenant.get().workspace))
        if names == "greedy":
            finish.wait()
        return commit(core, groups)

    def post(*names):
        with server.client(workspace=None) as admin:
            return admin.post("/v1/events/batch", json={"events": [EVENT | {"workspace": each} for each in names]})

    monkeypatch.setattr(publish, "commit", stall_the_greedy)
    with ThreadPoolExecutor(8) as pool, ExitStack() as stack:
        stack.callback(finish.set)
        stalled = [pool.submit(post, "greedy") for _ in range(8)]
        until(lambda: (threads.held_by("greedy"), waiting(threads, "greedy")) == (5, 3))
        assert (post("quiet").status_code, post("quiet", "other").status_code) == (202, 202)
    assert {each.result().status_code for each in stalled} == {202}
    assert tenants == {("greedy", "greedy"), ("quiet", "quiet"), ("quiet other", "default")}


@sqlite_only
def test_stalled_uploads_hold_only_their_workspaces_memory(rig, serve):
    server = serve(rig)
    memory = server.admission.memory
    with ExitStack() as stack:
        for _ in range(16):
            stack.enter_context(Wire(server)).head("POST /v1/events/batch", GREEDY, f"Content-Length: {16 * MIB}")
        until(lambda: waiting(memory, "greedy") == 14)
        assert is_served(server)
        with server.client(workspace="greedy") as greedy:
            assert greedy.post("/v1/events", json=EVENT).status_code == 202
    until(
        lambda: not memory.held_by("greedy") and not server.admission.places.held_by("greedy"), "all to be given back"
    )


@sqlite_only
def test_unread_pages_hold_only_their_workspaces_memory(rig, serve):
    for _ in range(16):
        rig.publish(workspace="greedy", data="x" * (MIB - 2))
    server = serve(rig)
    memory = server.admission.memory
    with mock.patch.object(events, "in_order", wraps=events.in_order) as reads, ExitStack() as stack:
        for _ in range(5):
            stack.enter_context(Wire(server)).head("GET /v1/events", GREEDY)
        until(lambda: waiting(memory, "greedy") == 3 and reads.call_count == 2)
        assert is_served(server)
        assert [call.args[1] for call in reads.call_args_list].count("greedy") == 2
    with server.client(workspace="greedy") as greedy:
        assert len(greedy.get("/v1/events").json()["data"]) == 16
    until(lambda: not memory.held_by("greedy"), "all to be given back")


@sqlite_only
def test_the_api_and_the_portal_use_one_share_and_refuse_beyond_it(rig, serve, open_polls):
    server = serve(rig, max_connections=8)
    with server.client(workspace="greedy") as greedy, ExitStack() as stack:
        link = greedy.post("/v1/portal-links").json()["url"]
        assert greedy.post(
            "/portal/enter", data={"token": link.partition("#token=")[2]}, follow_redirects=True
        ).is_success
        for _ in range(4):
            stack.enter_context(Wire(server)).head("GET /v1/event-feed?wait=60", GREEDY)
        until(lambda: open_polls() == 4)
        refused = greedy.get("/v1/events")
        assert (problem(refused)[:2], refused.headers["retry-after"]) == ((429, "rate_limited"), "1")
        assert greedy.get("/portal/w/greedy/events").status_code == 429
        with server.client(workspace=None) as admin:
            assert admin.get("/v1/workspaces/greedy").status_code == 429
        assert is_served(server)
    until(lambda: not open_polls() and not server.admission.places.held_by("greedy"), "the polls to end")


@sqlite_only
def test_bad_tokens_do_not_delay_the_check_of_one_in_use(rig, serve):
    rig.core.stopwatch = racing_stopwatch()
    server, finish, begin = serve(rig), threading.Event(), rig.core.database.backend.begin

    def stall_strangers(connection, **how):
        if current_tenant.get() == (None,):
            finish.wait()
        return begin(connection, **how)

    with server.client() as admin, server.client(new_token(admin, "events:read")["token"]) as known:
        assert known.get("/v1/events").status_code == 200
        with mock.patch.object(rig.core.database.backend, "begin", stall_strangers), ExitStack() as stack:
            stack.callback(finish.set)
            for number in range(40):
                stack.enter_context(Wire(server)).head("GET /v1/events", token=f"wrong{number}")
            until(lambda: server.admission.places.held_by(None) == 40)
            assert known.get("/v1/events").status_code == 200


def test_idle_polls_read_nothing_and_wake_together_for_another_process(rig, make_rig, serve, open_polls):
    server = serve(rig)
    with (
        mock.patch.object(feed, "after", wraps=feed.after) as reads,
        mock.patch.object(workspaces, "positions", wraps=workspaces.positions) as checks,
        ExitStack() as stack,
    ):
        wires = [stack.enter_context(Wire(server)) for _ in range(30)]
        for wire in wires:
            wire.head("GET /v1/event-feed?wait=60", "Hookline-Workspace: acme")
        until(lambda: open_polls() == 30)
        rig.publish(workspace="other")
        checked = checks.call_count
        until(lambda: checks.call_count >= checked + 2)
        assert reads.call_count == 30
        published = make_rig().publish()
        assert {wire.json()["data"][0]["id"] for wire in wires} == {published.id}
        assert reads.call_count < 60


@sqlite_only
def test_a_poll_gives_nothing_to_a_token_that_was_revoked_meanwhile(rig, serve, open_polls):
    rig.core.stopwatch = racing_stopwatch()
    server = serve(rig)
    with server.client() as admin, Wire(server) as wire:
        token = new_token(admin, "events:read")
        wire.head("GET /v1/event-feed?wait=60", token=token["token"])
        until(lambda: open_polls())
        admin.delete(f"/v1/tokens/{token['id']}")
        rig.publish()
        assert wire.answer() == (401, "unauthorized")


@pytest.mark.parametrize("database_kind", ["postgres"])
@pytest.mark.parametrize("workspace", ["old", "new"])
def test_a_locked_workspace_holds_up_only_its_own_publishes(rig, server, workspace):
    rig.publish(workspace="old")
    with (
        mock.patch.object(workspaces, "lock_later", wraps=workspaces.lock_later) as locks,
        server.client(workspace=workspace) as locked,
        ThreadPoolExecutor(1) as pool,
    ):
        with rig.core.database.write() as tx:
            workspaces.lock(tx, {workspace: 0})
            held_up = pool.submit(locked.post, "/v1/events", json=EVENT)
            until(lambda: any(workspace in call.args[1] and call.kwargs for call in locks.call_args_list))
            assert is_served(server)
            assert not held_up.done()
        assert held_up.result().status_code == 202


@sqlite_only
def test_silent_connections_make_way_for_real_clients(rig, serve, open_polls):
    server = serve(rig, max_connections=16)
    with ExitStack() as stack:
        regular, polling = stack.enter_context(Wire(server)), stack.enter_context(Wire(server))
        regular.head("GET /v1/events")
        assert regular.answer() == (200, None)
        polling.head("GET /v1/event-feed?wait=60", "Hookline-Workspace: quiet")
        until(lambda: open_polls())
        silent = [stack.enter_context(Wire(server)) for _ in range(50)]
        assert is_served(server)
        assert all(map(is_closed, silent[:34]))
        regular.head("GET /v1/events")
        assert (regular.answer(), polling.answer()) == ((200, None), (200, None))


@pytest.mark.parametrize(
    ("descriptors", "clients", "attempts"), [(128, 16, 32), (1024, 240, 480), (13_120, 4096, 2000)]
)
def test_clients_leave_descriptors_to_the_worker(monkeypatch, descriptors, clients, attempts):
    monkeypatch.setattr("resource.getrlimit", lambda _: (descriptors, descriptors))
    assert (client_capacity(MAX_CONNECTIONS, 2000), worker_capacity(2000)) == (clients, attempts)


@sqlite_only
def test_unfinished_heads_cannot_fill_the_memory(rig, serve, monkeypatch):
    monkeypatch.setattr(connection_table, "MAX_BUFFERED_BYTES", MIB)
    server = serve(rig, max_connections=32)
    with Wire(server) as modest, Wire(server) as bloated:
        modest.sendall(b"GET /healthz HTTP/1.1\r\n")
        bloated.sendall(b"GET /healthz HTTP/1.1\r\n" + b"a:b\r\n" * 10_000)
        assert is_closed(bloated)
        modest.sendall(b"\r\n")
        assert modest.answer() == (200, None)
