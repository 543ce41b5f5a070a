"""Events that wait: for `deliverAt`, or until their debounce key is quiet."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from hookline.background.releaser import Releaser
from hookline.background.retention import prune
from hookline.domain.time import DAY, HOUR, MINUTE, SECOND, YEAR, instant
from hookline.errors import Conflict, Invalid, NotFound, RateLimited
from hookline.models.incidents import EventConditions
from hookline.operations.incidents.cancel import cancel_events
from hookline.operations.publishing.release import MOST_EVENTS, read_due, release
from hookline.store.schema import tables


@pytest.fixture
def hooks(rig):
    return rig.library()


def ahead(rig, ms):
    return instant(rig.clock() + ms)


def after(rig, ms):
    rig.clock.set(rig.clock() + ms)
    Releaser(rig.core).catch_up()
    rig.drain()


def feed(hooks, **options):
    return [each.id for each in hooks.read_feed(**options).data]


def waiting(hooks, **filters):
    return [each.id for each in hooks.list_events(waiting=True, **filters)]


def save(hooks, n, key="doc", type="doc.saved", wait=SECOND, most=None, **options):
    return hooks.publish(type, {"n": n}, debounce={"key": key, "waitMs": wait, "maxWaitMs": most}, **options)


def numbers(endpoint):
    return sorted(json.loads(each.body)["data"]["n"] for each in endpoint.requests)


def test_a_scheduled_event_goes_to_the_webhooks_of_its_time(rig, hooks, receiver):
    gone, later = hooks.create_webhook(receiver.endpoint().url), receiver.endpoint()
    at = ahead(rig, HOUR)
    event = hooks.publish("a.b", {"n": 1}, deliver_at=at, job_id="job", correlation_id="c")
    assert (event.deliveries, event.timestamp) == ([], at)
    assert (hooks.get_event(event.id).waiting_until, waiting(hooks), feed(hooks)) == (at, [event.id], [])
    assert not [*hooks.list_events(), *hooks.list_events(job_id="job"), *hooks.list_events(correlation_id="c")]
    with pytest.raises(NotFound):
        hooks.get_job("job")
    assert [each.id for each in hooks.search(event.id, all_workspaces=True).data] == [event.id]
    hooks.delete_webhook(gone.id)
    hooks.create_webhook(later.url)
    meanwhile = hooks.publish("a.b", {"n": 2})
    after(rig, HOUR - 1)
    assert numbers(later) == [2]
    after(rig, 1)
    assert (numbers(later), waiting(hooks), feed(hooks)) == ([1, 2], [], [meanwhile.id, event.id])
    assert feed(hooks, since=at) == [event.id]
    read = hooks.get_event(event.id)
    assert (read.deliver_at, read.waiting_until, hooks.get_job("job").event.id) == (at, None, event.id)


def test_a_past_time_means_now_and_more_than_a_year_is_refused(rig, hooks, receiver):
    hooks.create_webhook(receiver.endpoint().url)
    for at in (ahead(rig, 0), ahead(rig, -100 * YEAR), instant(0)):
        assert len(hooks.publish("a.b", 1, deliver_at=at).deliveries) == 1
    batch = [{"type": "a.b", "data": 1, "deliver_at": ahead(rig, ms)} for ms in (YEAR, YEAR + 2 * DAY)]
    with pytest.raises(Invalid) as refused:
        hooks.publish_batch(batch)
    assert (refused.value.field, waiting(hooks)) == ("events[1].deliverAt", [])


@pytest.mark.parametrize("database_kind", ["sqlite"])
@pytest.mark.parametrize(
    "options",
    [
        {"debounce": {"key": "k", "waitMs": 5}, "deliver_at": instant(0)},
        {"debounce": {"key": "", "waitMs": 5}},
        {"debounce": {"key": "a\0", "waitMs": 5}},
        {"debounce": {"key": "k", "waitMs": 0}},
        {"debounce": {"key": "k", "waitMs": 2 * YEAR}},
        {"debounce": {"key": "k"}},
        {"deliver_at": instant(0).replace(tzinfo=None)},
    ],
)
def test_a_bad_wait_is_refused(hooks, options):
    with pytest.raises(Invalid):
        hooks.publish("a.b", 1, **options)


def test_events_are_released_by_time_and_then_in_the_order_of_publishing(rig, hooks):
    last = hooks.publish("a.b", 0, deliver_at=ahead(rig, 2 * SECOND))
    batch = [{"type": "a.b", "data": n, "id": f"e{999 - n}", "deliver_at": ahead(rig, SECOND)} for n in range(600)]
    expected = [each.id for each in hooks.publish_batch(batch)] + [last.id]
    assert waiting(hooks) == expected == waiting(hooks, order="desc")[::-1]
    assert waiting(hooks, starting_after=expected[-2]) == [last.id]
    after(rig, MINUTE)
    assert [each.id for each in hooks.list_events(order="asc")] == expected


def test_the_list_of_waiting_events_takes_every_condition(rig, hooks):
    hooks.publish("a.b", "other", deliver_at=ahead(rig, DAY))
    rig.clock.set(rig.clock() + 1)
    labels = {"correlation_id": "c", "job_id": "j", "external_id": "x"}
    event = hooks.publish("c.d", "needle", deliver_at=ahead(rig, DAY), tags=["t"], channels=["h"], **labels)
    conditions = labels | {"type": "c.d", "tag": "t", "channel": "h", "contains": "needle", "since": ahead(rig, 0)}
    for name, value in conditions.items():
        assert waiting(hooks, **{name: value}) == [event.id], name
    assert waiting(hooks, **conditions) == [event.id]
    assert waiting(hooks, workspace="other") == []


def test_a_repeat_gets_the_first_answer_before_and_after_the_release(rig, hooks, receiver):
    endpoint, at = receiver.endpoint(), ahead(rig, HOUR)
    hooks.create_webhook(endpoint.url)
    scheduled, debounced = hooks.publish("a.b", {"n": 1}, id="s", deliver_at=at, retention="1d"), save(hooks, 2, id="d")
    for _ in range(2):
        assert hooks.publish("a.b", {"n": 1}, id="s", deliver_at=at, retention="1d") == scheduled
        assert save(hooks, 2, id="d") == debounced
        with pytest.raises(Conflict, match="deliverAt"):
            hooks.publish("a.b", {"n": 1}, id="s", retention="1d")
        with pytest.raises(Conflict, match="debounce"):
            save(hooks, 2, id="d", key="another")
        after(rig, 2 * HOUR)
    assert numbers(endpoint) == [1, 2]


def test_only_the_last_of_a_key_is_sent_and_the_others_are_not_missed(rig, hooks, receiver):
    endpoint = receiver.endpoint()
    hook = hooks.create_webhook(endpoint.url)
    first = save(hooks, 1)
    save(hooks, 7, key="other"), save(hooks, 8, type="doc.read"), save(hooks, 9, workspace="elsewhere")
    after(rig, 900)
    both = [{"type": "doc.saved", "data": {"n": n}, "debounce": {"key": "doc", "waitMs": SECOND}} for n in (2, 3)]
    second, last = hooks.publish_batch(both)
    after(rig, 999)
    assert numbers(endpoint) == [7, 8]
    after(rig, 1)
    assert numbers(endpoint) == [3, 7, 8]
    read = [hooks.get_event(each.id) for each in (first, second, last)]
    assert [(each.superseded_by, each.cancelled_at) for each in read] == [
        (second.id, None),
        (last.id, None),
        (None,) * 2,
    ]
    assert (read[0].data, len(feed(hooks))) == ({"n": 1}, 3)
    assert hooks.count_missed(hook.id).count == 0 == hooks.recover(hook.id, since=instant(0))


def test_a_slash_does_not_make_two_types_one(rig, hooks, receiver):
    hooks.create_webhook((endpoint := receiver.endpoint()).url)
    save(hooks, 1, type="orders", key="paid/7"), save(hooks, 2, type="orders/paid", key="7")
    after(rig, SECOND)
    assert numbers(endpoint) == [1, 2]


@pytest.mark.parametrize(("most", "sent"), [(None, [19, 29]), (2 * SECOND, [3, 7, 11, 15, 19, 23, 27, 29])])
def test_a_steady_stream_is_sent_at_the_longest_wait_even_if_the_release_is_late(rig, hooks, receiver, most, sent):
    endpoint = receiver.endpoint()
    hooks.create_webhook(endpoint.url)
    for n in range(30):
        save(hooks, n, most=most)
        rig.clock.set(rig.clock() + 500)
    after(rig, SECOND)
    assert numbers(endpoint) == sent


def test_a_cancel_wins_over_a_release_that_has_read_the_event(rig, hooks, receiver):
    endpoint = receiver.endpoint()
    hooks.create_webhook(endpoint.url)
    event = hooks.publish("a.b", {"n": 1}, deliver_at=ahead(rig, 1))
    rig.clock.set(rig.clock() + 1)
    due = read_due(rig.core, ["default"])
    assert hooks.cancel_events(ids=[event.id]) == 1
    assert release(rig.core, due) == (0, [])
    after(rig, DAY)
    assert (endpoint.requests, feed(hooks), waiting(hooks), hooks.cancel_events(ids=[event.id])) == ([], [], [], 0)
    assert [bool(each.cancelled_at) for each in hooks.list_events()] == [True]


def test_a_cancel_that_races_releases_leaves_no_event_to_send(rig, hooks, receiver):
    endpoint = receiver.endpoint()
    hooks.create_webhook(endpoint.url)
    hooks.publish_batch([{"type": "a.b", "data": n, "deliver_at": ahead(rig, 1)} for n in range(1000)])
    rig.clock.set(rig.clock() + 1)
    with ThreadPoolExecutor() as pool:
        releases = [pool.submit(Releaser(rig.core).catch_up) for _ in range(2)]
        assert hooks.cancel_events(type="a.b") == 1000
    assert not any(each.result() for each in releases)
    rig.drain()
    sent_to = [each.event_id for each in hooks.list_deliveries()]
    assert (endpoint.requests, waiting(hooks), len(set(sent_to))) == ([], [], len(sent_to))


def test_a_span_names_waiting_events_by_when_they_were_published(rig, hooks):
    earlier = hooks.publish("a.b", 1, deliver_at=ahead(rig, DAY))
    rig.clock.set(rig.clock() + HOUR)
    hooks.publish("a.b", 2, deliver_at=ahead(rig, DAY))
    assert hooks.cancel_events(since=ahead(rig, -MINUTE), dry_run=True) == 1
    assert (hooks.cancel_events(since=ahead(rig, -MINUTE)), waiting(hooks)) == (1, [earlier.id])


def test_erasure_reaches_waiting_and_superseded_events(rig, hooks):
    events = [save(hooks, n, correlation_id="person") for n in range(2)]
    events.append(hooks.publish("a.b", 1, deliver_at=ahead(rig, DAY)))
    assert hooks.erase_events(correlation_id="person") == 2
    hooks.erase_event(events[2].id)
    assert ([hooks.get_event(each.id).data for each in events], waiting(hooks)) == ([None] * 3, [])
    save(hooks, 3, workspace="leaving")
    hooks.delete_workspace("leaving")
    after(rig, DAY)
    assert "leaving" not in [each.id for each in hooks.list_workspaces()]


def test_retention_starts_at_the_release_however_late(rig, hooks):
    event, superseded = hooks.publish("a.b", 1, deliver_at=ahead(rig, 40 * DAY), retention="1d"), save(hooks, 1)
    save(hooks, 2)
    rig.clock.set(rig.clock() + 100 * DAY)
    list(prune(rig.core))
    with pytest.raises(NotFound):
        hooks.get_event(superseded.id)
    for ms, data in [(0, 1), (DAY - 1, 1), (1, None)]:
        after(rig, ms)
        list(prune(rig.core))
        assert hooks.get_event(event.id).data == data


def test_a_released_event_keeps_its_encrypted_shapes_and_its_callback(make_rig, receiver):
    rig, old, callback = make_rig(encrypt_payloads=True), receiver.endpoint(), receiver.endpoint()
    hooks = rig.library()
    hooks.create_webhook(old.url, api_version="2020-01-01", filter={"type": "a.b"})
    shapes = {"2020-01-01": {"n": 0}}
    hooks.publish("a.b", {"n": 1}, versions=shapes, deliver_at=ahead(rig, 1), job_id="j", callback_url=callback.url)
    after(rig, 1)
    assert (numbers(old), numbers(callback)) == ([0], [1])


@pytest.mark.parametrize("limit", [{"max_waiting_events": 2}, {"max_waiting_bytes": 15}])
def test_a_workspace_keeps_only_so_much_waiting(make_rig, limit):
    rig = make_rig(**limit)
    hooks = rig.library()
    save(hooks, 1, key="a"), save(hooks, 2, key="b")
    with pytest.raises(Invalid) as refused:
        save(hooks, 3, key="c")
    assert refused.value.code == "too_many_waiting"
    save(hooks, 4, key="a"), save(hooks, 5, workspace="other"), hooks.publish("a.b", 6)
    after(rig, SECOND)
    save(hooks, 7, key="c"), save(hooks, 8, key="d")


def test_the_publish_rate_counts_a_waiting_event_once(rig, hooks):
    hooks.put_workspace("default", publish_rate_per_second=0.01)
    save(hooks, 1)
    with pytest.raises(RateLimited):
        save(hooks, 2)
    after(rig, SECOND)
    assert len(feed(hooks)) == 1


def test_a_workspace_with_a_backlog_delays_no_other(rig, hooks):
    hooks.publish_batch([{"type": "a.b", "data": n, "deliver_at": ahead(rig, 1)} for n in range(1000)], workspace="big")
    small = hooks.publish("a.b", 1, deliver_at=ahead(rig, 2))
    rig.clock.set(rig.clock() + 2)
    Releaser(rig.core).step()
    assert feed(hooks) == [small.id]
    assert 1000 - MOST_EVENTS <= len(waiting(hooks, workspace="big")) < 1000


def test_slow_filters_delay_only_their_own_workspace(rig, hooks, receiver):
    endpoint = receiver.endpoint()
    hooks.create_webhook(endpoint.url, workspace="slow", filter={"data": {"items": {"$gte": 29_999}}})
    for n in range(2):
        hooks.publish("a.b", {"n": n, "items": list(range(30_000))}, workspace="slow", deliver_at=ahead(rig, 1))
    quick = hooks.publish("a.b", 1, deliver_at=ahead(rig, 1))
    rig.clock.set(rig.clock() + 1)
    Releaser(rig.core).step()
    assert feed(hooks) == [quick.id]
    assert waiting(hooks, workspace="slow")
    after(rig, 0)
    assert numbers(endpoint) == [0, 1]


def test_damage_holds_up_no_other_event_or_workspace(rig, hooks, receiver):
    endpoint = receiver.endpoint()
    hooks.create_webhook(endpoint.url)
    broken = hooks.create_webhook(endpoint.url, workspace="broken", channels=["c"])
    hooks.publish("a.b", {"n": 0}, workspace="broken", deliver_at=ahead(rig, 1))
    damaged, _ = (hooks.publish("a.b", {"n": n}, deliver_at=ahead(rig, 1)) for n in (1, 2))
    with rig.core.database.write() as tx:
        tx.execute(update(tables.events).where(tables.events.c.id == damaged.id).values(data="!AAAA"))
        tx.execute(update(tables.webhooks).where(tables.webhooks.c.id == broken.id).values(conditions="{"))
    after(rig, 1)
    assert (numbers(endpoint), waiting(hooks), len(waiting(hooks, workspace="broken"))) == ([2], [], 1)
    assert [each.reason for each in hooks.list_deliveries(event_id=damaged.id)] == ["damaged"]


@pytest.mark.parametrize("way", ["ids", "type", "since", "every workspace"])
def test_a_waiting_event_is_cancelled_after_the_clock_has_stepped_back(rig, hooks, way):
    made = rig.publish(deliver_at=instant(rig.clock() + MINUTE))
    conditions = {
        "ids": {"ids": [made.id]},
        "type": {"type": made.type},
        "since": {"since": instant(rig.clock() - HOUR)},
        "every workspace": {"type": made.type, "all_workspaces": True},
    }[way]
    rig.clock.advance(-SECOND)
    assert rig.call(cancel_events, EventConditions(**conditions, dry_run=True)).count == 1
    assert rig.call(cancel_events, EventConditions(**conditions)).count == 1
    assert waiting(hooks) == []
