import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select, text

from hookline.domain.time import DAY, instant
from hookline.models.events.events import EventFilter
from hookline.operations.events import events, long_poll
from hookline.operations.publishing import publish
from hookline.operations.publishing.drafts import draft
from hookline.operations.workspaces import workspaces
from hookline.store.events import blocks
from hookline.store.events import events as stored_events
from hookline.store.schema.tables import event_blocks
from tests.operations.helpers import NOWHERE, feed, ids, listed, prune_all, publish_late, refused
from tests.support.rig import event
from tests.support.waiting import until


def test_the_list_pages_through_equal_timestamps_and_filters(rig):
    early = ids(rig.publish_many(7, "a.x"))
    rig.clock.advance(1)
    middle = instant(rig.clock())
    late = ids(rig.publish_many(3, "b.x") + rig.publish_many(2, "a.x"))
    rig.publish(workspace="other")

    assert ids(listed(rig, limit=3)) == (early + late)[::-1]
    assert ids(listed(rig, limit=2, type="a.x")) == (early + late[3:])[::-1]
    assert ids(listed(rig, limit=2, since=middle)) == late[::-1]
    assert ids(listed(rig, limit=2, until=middle)) == early[::-1]
    assert rig.call(events.list_events, EventFilter(limit=12)).next_cursor is None
    assert listed(rig, workspace="unheard-of") == []
    assert rig.call(events.event_types) == ["a.x", "b.x"]
    with refused(404):
        rig.call(events.get_event, early[0], workspace="other")


def test_a_page_has_50_rows_and_at_most_250(rig, api):
    rig.publish_many(251)
    for path in ("/v1/events", "/v1/event-feed"):
        assert [len(api.get(path + query).json()["data"]) for query in ("", "?limit=9999")] == [50, 250]
        assert api.get(f"{path}?cursor=nonsense").json()["code"] == "bad_cursor"


def test_a_page_of_large_events_is_cut_short_and_loses_none(rig, monkeypatch):
    monkeypatch.setattr(stored_events, "PAGE_BYTES", 15)
    made = ids(rig.publish_many(5))
    assert ids(listed(rig)) == made[::-1]
    first = feed(rig)
    assert (ids(first.data), ids(feed(rig, first.next_cursor).data)) == (made[:2], made[2:4])


def test_a_list_cursor_outlives_its_row(rig):
    rig.webhook(NOWHERE, eventTypes=["kept"])
    kept, _, _ = rig.publish("kept"), rig.publish(), rig.publish()
    cursor = rig.call(events.list_events, EventFilter(limit=1)).next_cursor
    rig.clock.advance(31 * DAY)
    rig.publish()
    prune_all(rig)
    assert ids(rig.call(events.list_events, EventFilter(cursor=cursor)).data) == [kept.id]


def test_the_feed_stands_still_at_its_end(rig):
    start = feed(rig).next_cursor
    assert feed(rig, start).next_cursor == start
    made = [rig.publish(id=name).id for name in "cab"]
    first = feed(rig, start, limit=2)
    rest = feed(rig, first.next_cursor)
    assert ids(first.data + rest.data) == made

    rig.publish(id="a")
    with refused(409):
        rig.publish(id="a", data=2)
    rig.publish(workspace="other")
    end = feed(rig, rest.next_cursor)
    assert (end.data, end.next_cursor) == ([], rest.next_cursor)
    later = rig.publish()
    assert ids(feed(rig, end.next_cursor).data) == [later.id]


def test_the_feed_starts_at_since_and_keeps_to_a_webhooks_types(rig):
    hook = rig.webhook(NOWHERE, eventTypes=["in_voice.*", "user.made"])
    old = rig.publish("user.made")
    rig.clock.advance(1)
    since = instant(rig.clock())
    waiting = feed(rig, since=since)
    types = ["in_voice.a.b", "inxvoice.a", "IN_VOICE.a", "in_voice", "user.made"]
    made = [rig.publish(each).id for each in types]

    assert waiting.data == []
    assert ids(feed(rig, since=since).data) == ids(feed(rig, waiting.next_cursor).data) == made
    assert ids(feed(rig, webhook_id=hook.id).data) == [old.id, made[0], made[4]]
    with refused(404):
        feed(rig, webhook_id=hook.id, workspace="other")


def test_a_cursor_expires_only_if_it_would_skip_something(rig):
    start = feed(rig).next_cursor
    rig.publish_many(2)
    behind, caught_up = feed(rig, limit=1).next_cursor, feed(rig).next_cursor
    rig.clock.advance(31 * DAY)
    fresh = rig.publish()
    prune_all(rig)
    for cursor in (start, behind):
        with refused(410, "cursor_expired"):
            feed(rig, cursor)
    assert ids(feed(rig, caught_up).data) == ids(feed(rig).data) == [fresh.id]

    rig.call(workspaces.delete_workspace, "acme")
    rig.publish_many(5)
    with refused(410, "cursor_expired"):
        feed(rig, caught_up)


def test_a_new_reader_gets_the_old_events_that_open_work_has_kept(rig):
    rig.webhook(NOWHERE, eventTypes=["kept"])
    kept = ids(rig.publish_many(2, "kept"))
    rig.publish()
    rig.clock.advance(31 * DAY)
    prune_all(rig)
    first = feed(rig, limit=1)
    assert ids(first.data + feed(rig, first.next_cursor).data) == kept


def test_a_long_poll_waits_for_a_matching_event(rig, api):
    hook = rig.webhook(NOWHERE, eventTypes=["wanted"])
    assert api.get("/v1/event-feed?wait=0.01").json()["data"] == []
    reads = threading.Semaphore(0)
    read = rig.core.database.read
    rig.core.database.read = lambda: (reads.release(), read())[1]
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(api.get, f"/v1/event-feed?wait=25&webhookId={hook.id}")
        rig.publish("unwanted")
        assert all(reads.acquire(timeout=15) for _ in range(2))
        wanted = rig.publish("wanted")
        assert [each["id"] for each in poll.result().json()["data"]] == [wanted.id]


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_long_poll_hears_of_another_processes_event_without_polling(rig, make_rig):
    change, publisher = long_poll.FeedWatcher(rig.core, threading.Event(), check_every=600).watch("acme", 0), make_rig()
    until(lambda: publisher.publish() and change.done())


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_the_feed_does_not_pass_an_event_whose_commit_is_late(rig):
    rig.publish()
    start = feed(rig).next_cursor

    def overtaken_or_waiting():
        with rig.core.database.read() as tx:
            return quick.done() or tx.scalar(text("SELECT count(*) FROM pg_locks WHERE NOT granted"))

    with ThreadPoolExecutor(1) as pool:
        with rig.core.database.write() as slow:
            publish.write_groups(rig.core, slow, [[draft(rig.core.settings, rig.caller, event(id="slow"))]])
            quick = pool.submit(rig.publish, id="quick")
            until(overtaken_or_waiting)
            meanwhile = feed(rig, start)
        quick.result()
    assert ids(meanwhile.data + feed(rig, meanwhile.next_cursor).data) == ["slow", "quick"]


def test_a_reader_among_parallel_publishers_sees_each_event_once(rig):
    seen, cursor = [], None
    with ThreadPoolExecutor(4) as pool:
        publishing = [pool.submit(rig.publish_many, 1 + n % 5) for n in range(24)]
        while True:
            finished = all(each.done() for each in publishing)
            page = feed(rig, cursor, limit=7)
            seen, cursor = seen + ids(page.data), page.next_cursor
            if finished and not page.data:
                break
    assert sorted(seen) == sorted(made.id for each in publishing for made in each.result())


def test_data_is_parsed_as_python_would(rig):
    rig.publish(data=rb'["\ud83d", 9007199254740993, 1e400]')
    assert listed(rig)[0].data == ["\ud83d", 9007199254740993, float("inf")]


def test_the_feed_skips_nothing_among_late_events_a_clock_that_steps_and_pruned_blocks(rig, monkeypatch):
    monkeypatch.setattr(blocks, "SIZE", 4)
    joined = blocks.joined  # in short runs, so that a search of these few events takes several
    monkeypatch.setattr(blocks, "joined", lambda tx, name, start, since, count: joined(tx, name, start, since, 4))
    chance, made = random.Random(1), []
    hook = rig.webhook(NOWHERE, eventTypes=["rare.*", "odd"], disabled=True)
    rig.publish_many(10, "odd")
    rig.clock.advance(31 * DAY)
    for _ in range(90):
        rig.clock.advance(chance.choice([0, 10, 10, 10, 50, -60]))
        event_type = chance.choices(["common", "rare.a", "rare.b", "rarely", "odd"], [20, 1, 1, 1, 1])[0]
        made.append(publish_late(rig, "outbox", rig.clock() - chance.choice([0, 0, 0, 300]), event_type))
    prune_all(rig)
    with rig.core.database.read() as tx:
        assert tx.scalar(select(func.min(event_blocks.c.number))) == 2

    for since in [None, *sorted(each.timestamp for each in made)[::12]]:
        recent = [each for each in made if since is None or each.timestamp >= since]
        for webhook_id, limit in ((None, 30), (hook.id, 2)):
            got, page = [], feed(rig, since=since, webhook_id=webhook_id, limit=limit)
            while page.data:
                got += page.data
                page = feed(rig, page.next_cursor, webhook_id=webhook_id, limit=limit)
            assert ids(got) == [each.id for each in recent if not webhook_id or each.type not in ("common", "rarely")]
