"""Several deliveries in one request."""

import json

import pytest
import standardwebhooks
from msgspec import Raw

from hookline.domain.request.url_masks import MASK
from hookline.errors import Invalid
from hookline.models.deliveries.deliveries import Replay
from hookline.models.incidents import EventConditions
from hookline.operations.deliveries.recovery import replay
from hookline.operations.incidents.cancel import cancel_events
from hookline.operations.incidents.erasure import erase_event
from hookline.operations.incidents.retry_now import retry_delivery_now
from hookline.operations.webhooks.test_sends import send_test
from tests.dispatch.puppet import NOWHERE, Puppet, settle
from tests.operations.helpers import put_workspace
from tests.support.receiver import Gate
from tests.support.rig import policy


def numbers(request):
    return [each["data"]["n"] for each in request.json()]


def carried(worker, claims):
    """The numbers of the events in each of those requests."""
    return [[each["data"]["n"] for each in json.loads(worker.requests[id(claim)].request.body)] for claim in claims]


def publish_with_keys(rig, keys):
    return [rig.publish(data={"n": n}, ordering_key=key) for n, key in enumerate(keys)]


def test_a_batch_is_one_signed_array_of_unchanged_events(rig, receiver):
    endpoint = receiver.endpoint()
    hook = rig.webhook(endpoint, batch={})
    data = [b'{ "n": 1.10,\n"name": "Zo\\u00eb" }', b"[1e400]"]
    events = [rig.publish(data=each) for each in data]
    rig.drain()

    (request,) = endpoint.requests
    deliveries = [rig.delivery(each) for each in events]
    assert request.body == b"[%b]" % b",".join(each.body.encode() for each in deliveries)
    assert all(each in request.body for each in data)
    batch_id, time = request.headers["webhook-id"], deliveries[0].attempts[0].started_at
    signature = standardwebhooks.Webhook(hook.secret).sign(batch_id, time, request.body.decode())
    assert (request.headers["webhook-signature"], request.headers["hookline-batch-size"]) == (signature, "2")
    for delivery in deliveries:
        (attempt,) = delivery.attempts
        assert (delivery.status, attempt.batch_id, attempt.request.bytes) == ("delivered", batch_id, len(request.body))
        assert {
            name.lower(): value for name, value in attempt.request.headers.items()
        }.items() <= request.headers.items()


def test_cloudevents_go_as_a_cloudevents_batch(rig, receiver):
    rig.webhook(endpoint := receiver.endpoint(), batch={}, payloadFormat="cloudevents")
    event = rig.publish()
    rig.drain()
    (request,) = endpoint.requests
    assert [(each["specversion"], each["id"]) for each in request.json()] == [("1.0", event.id)]
    assert request.headers["content-type"] == "application/cloudevents-batch+json"
    assert rig.delivery(event).attempts[0].request.headers["Content-Type"] == "application/cloudevents-batch+json"


def test_a_test_is_an_array_and_does_not_wait(rig, receiver):
    hook = rig.webhook(endpoint := receiver.endpoint(), batch={"maxWaitMs": 60_000})
    (attempt,) = rig.call(send_test, hook.id).attempts
    assert [each["type"] for each in endpoint.requests[0].json()] == ["subscription.test"]
    assert attempt.batch_id == endpoint.requests[0].headers["webhook-id"]


@pytest.mark.parametrize(
    "fields",
    [
        {"batch": {"maxEvents": 1001}},
        {"batch": {"maxEvents": 0}},
        {"batch": {"maxWaitMs": 300_001}},
        {"batch": {}, "payloadFormat": "raw"},
        {"batch": {}, "transformation": "function handler(w) { return w }"},
        {
            "batch": {},
            "destination": {
                "type": "sqs",
                "region": "eu-west-1",
                "accessKeyId": "AKIA" * 5,
                "secretAccessKey": "s" * 40,
            },
        },
    ],
)
def test_what_cannot_be_batched_is_refused(rig, fields):
    with pytest.raises(Invalid) as refusal:
        rig.webhook(NOWHERE, **fields)
    assert refusal.value.field.startswith("batch")


def test_a_batch_leaves_when_it_is_full_or_its_oldest_event_has_waited(rig, one):
    rig.webhook(NOWHERE, batch={"maxEvents": 3, "maxWaitMs": 5000})
    began = rig.clock()
    rig.publish_many(4)
    assert carried(one, one.turn()) == [[0, 1, 2]]
    one.run(3000, 200)
    rig.publish(data={"n": 4})
    one.run(60_000, 200)
    assert carried(one, one.started[1:]) == [[3, 4]]
    assert one.started[1].started_at == began + 5000


@pytest.mark.parametrize("ordered", [False, True])
def test_no_body_passes_max_bytes_unless_it_has_one_event(rig, receiver, ordered):
    rig.webhook(endpoint := receiver.endpoint(), batch={"maxBytes": 1000}, ordered=ordered)
    for n in range(30):
        rig.publish(data={"n": n, "text": "x" * (2000 if n == 7 else 50)})
    rig.drain()
    assert [numbers(each) for each in endpoint.requests if len(each.body) > 1000] == [[7]]
    sent = [n for each in endpoint.requests for n in numbers(each)]
    assert (sent if ordered else sorted(sent)) == list(range(30))
    assert len(endpoint.requests) <= 10


@pytest.mark.parametrize("limit", ["maxConcurrency", "rateLimitPerSecond", "workspace"])
def test_limits_count_requests(rig, one, other, limit):
    rig.webhook(NOWHERE, batch={"maxEvents": 10}, **({} if limit == "workspace" else {limit: 2}))
    put_workspace(rig, "acme", maxConcurrency=2 if limit == "workspace" else None)
    rig.publish_many(50)
    assert carried(one, one.turn()) == [list(range(10)), list(range(10, 20))]
    assert not other.turn()
    one.answer(one.flying[0], 200)
    rig.clock.advance(500)
    assert carried(one, one.turn()) == [list(range(20, 30))]


def test_a_retry_is_the_same_batch_and_one_failure(rig, receiver):
    endpoint = receiver.endpoint(500, 200)
    hook = rig.webhook(endpoint, {"waitsMs": [10_000], "jitter": 1}, batch={}, circuitBreaker=True)
    rig.publish_many(10)
    rig.drain()
    rig.publish(data={"n": 10})
    rig.drain()  # five failures would have opened the breaker
    rig.pass_time(30_000)
    first, later, retry = endpoint.requests
    assert (retry.body, retry.headers["webhook-id"]) == (first.body, first.headers["webhook-id"])
    assert numbers(later) == [10] and later.headers["webhook-id"] != first.headers["webhook-id"]
    assert {each.status for each in rig.log()} == {"delivered"} and rig.reread(hook).health == "healthy"


def test_dead_letters_and_replays_are_for_each_event(rig, receiver):
    hook = rig.webhook(endpoint := receiver.endpoint(500, 200), policy(), batch={})
    events = rig.publish_many(3)
    rig.drain()
    assert [each.reason for each in rig.log()] == ["retries_exhausted"] * 3
    rig.call(replay, hook.id, events[1].deliveries[0].id, Replay())
    rig.drain()
    assert numbers(endpoint.requests[1]) == [1]


def test_retrying_one_delivery_now_brings_its_batch(rig, one):
    rig.webhook(NOWHERE, policy(60_000), batch={}, ordered=True)
    events = rig.publish_many(3)
    one.run(0, 500)
    rig.call(retry_delivery_now, events[2].deliveries[0].id)
    assert carried(one, one.turn()) == [[0, 1, 2]]


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("status", [400, 413, 422])
def test_halving_leaves_the_event_at_fault_alone(rig, receiver, status, ordered):
    endpoint = receiver.endpoint(lambda sock, request: status if 17 in numbers(request) else 200)
    # The halves wait for the rate limit for much longer than the time bound.
    once = policy(timeoutMs=1000, maxElapsedMs=2000)
    hook = rig.webhook(endpoint, once, batch={"maxEvents": 32}, ordered=ordered, rateLimitPerSecond=0.1)
    events = rig.publish_many(40)
    rig.pass_time(200_000)

    assert len(endpoint.requests) == 1 + 2 * 5 + 1
    assert len({each.headers["webhook-id"] for each in endpoint.requests}) == len(endpoint.requests)
    accepted = [n for each in endpoint.requests if 17 not in numbers(each) for n in numbers(each)]
    assert (accepted if ordered else sorted(accepted)) == [n for n in range(40) if n != 17]
    assert [(each.event_id, each.reason) for each in rig.log() if each.reason] == [(events[17].id, "rejected")]
    assert [each.status for each in rig.delivery(events[16]).attempts] == [status] * 5 + [200]
    assert rig.reread(hook).health == "healthy"


def test_halves_outlast_their_worker(rig, one, other):
    rig.webhook(NOWHERE, policy(timeoutMs=1000, maxElapsedMs=60_000), batch={"maxEvents": 4}, maxConcurrency=1)
    rig.publish_many(6)
    one.answer(one.turn()[0], 422)
    (lost,) = one.turn()
    other.run(10_000, 200)
    assert carried(other, other.started) == [[0, 1], [2, 3], [4, 5]]
    assert other.started[0].batch_id == lost.batch_id
    assert not settle(rig.core, lost, 500, one.members(lost)[1:])
    attempts = rig.delivery(one.members(lost)[1].delivery_id).attempts
    assert [(each.outcome, each.batch_id == lost.batch_id) for each in attempts] == [
        ("http_error", False),
        ("unknown", True),
        ("success", True),
    ]


def test_a_halved_retry_keeps_its_deadline(rig, one):
    rig.webhook(NOWHERE, policy(1000, timeoutMs=1000, maxElapsedMs=4000), batch={}, rateLimitPerSecond=0.5)
    rig.publish_many(2)
    one.run(0, 500)
    one.run(60_000, 422)
    assert len(one.started) == 2
    assert [each.reason for each in rig.log()] == ["deadline"] * 2


def test_an_ordering_key_is_in_one_batch_at_a_time(rig, one):
    rig.webhook(NOWHERE, policy(1000), batch={"maxEvents": 3}, ordered=True)
    publish_with_keys(rig, "abaacdab")
    first, second = one.turn()
    assert carried(one, [first, second]) == [[0, 1, 2], [4, 5]]
    one.answer(first, 500)
    one.answer(second, 200)
    rig.publish(data={"n": 8}, ordering_key="c")
    assert carried(one, one.turn()) == [[8]]
    one.run(1000, 200)
    assert carried(one, one.started[3:]) == [[0, 1, 2], [3, 6, 7]]


@pytest.mark.parametrize("batch", [None, {"maxEvents": 2}, {"maxBytes": 300}])
def test_a_retry_follows_lowered_limits_in_order(rig, receiver, batch):
    hook = rig.webhook(endpoint := receiver.endpoint(500), policy(1000), batch={}, ordered=True)
    events = rig.publish_many(5)
    rig.drain()
    rig.change(hook, batch=batch)
    rig.clock.advance(1000)
    worker = Puppet(rig.core)
    while started := worker.turn():
        assert len(started) == 1 and len(worker.members(started[0])) <= 2
        worker.answer_all(200)
    assert [claim.event_id for each in worker.started for claim in worker.members(each)] == [each.id for each in events]
    assert len(endpoint.requests) == 1


def test_deliveries_with_other_terms_share_no_request(rig, receiver):
    hook = rig.webhook(endpoint := receiver.endpoint(), payloadFormat="raw", maxConcurrency=1)
    changes = [{"payloadFormat": "envelope", "batch": {}}, {"apiVersion": "2026-01"}, {"retryPolicy": "alert"}, {}]
    for change in changes:
        rig.publish_many(2, versions={"2026-01": Raw(b'{"n": -1}')})
        rig.change(hook, **change)
    rig.drain()
    assert [numbers(each) for each in endpoint.requests] == [[0, 1], [0, 1], [-1, -1], [-1, -1]]
    assert [each.headers.get("hookline-api-version") for each in endpoint.requests] == [None, None, *["2026-01"] * 2]


def test_cancelling_one_event_in_flight_leaves_the_others_to_retry(rig, one):
    rig.webhook(NOWHERE, policy(1000), batch={})
    events = rig.publish_many(3)
    (first,) = one.turn()
    rig.call(cancel_events, EventConditions(ids=[events[0].id]))
    one.answer(first, 500)
    one.run(1000, 200)
    assert carried(one, one.started) == [[0, 1, 2], [1, 2]]
    assert one.started[1].batch_id != first.batch_id
    assert [rig.delivery(each).reason for each in events] == ["cancelled", None, None]


@pytest.mark.parametrize(("in_flight", "ahead"), [(False, 0), (True, 0), (True, 1)])
def test_erasing_one_event_leaves_the_others_whole_and_without_its_data(rig, receiver, in_flight, ahead):
    gate = Gate((200, {"X-Seen": "Lovelace"}, b'{"saved": ["Ada Lovelace", "Zo\\u00eb"]}'))
    rig.webhook(endpoint := receiver.endpoint(gate), batch={})
    publish_with_keys(rig, "a" * ahead)
    erased, kept = rig.publish(data={"names": ["Ada Lovelace", "Zoë"]}), rig.publish()
    rig.hand.turn()
    gate.wait()
    if in_flight:
        rig.call(erase_event, erased.id)
    gate.release()
    rig.drain()
    before = rig.delivery(kept)
    rig.call(erase_event, erased.id)

    assert rig.delivery(kept) == before
    (attempt,) = before.attempts
    assert attempt.request.headers["webhook-signature"] == endpoint.requests[0].headers["webhook-signature"]
    assert attempt.response.body == f'{{"saved": ["{MASK} {MASK}", "{MASK * 2}"]}}'
    assert attempt.response.headers["x-seen"] == MASK
    assert rig.delivery(erased).attempts[0].response.body == ""


@pytest.mark.parametrize(
    ("data", "quote", "stored"),
    [
        (rb'"Dear\nLovelace"', b"bad: Dear\nLovelace", f"bad: {MASK}\n{MASK}"),
        (rb'"Dear\nLovelace"', rb"bad: Dear\nLovelace", f"bad: {MASK}\\{MASK}"),
        (rb'"Jos\u00e9phine"', rb"bad: Jos\u00e9phine", f"bad: {MASK * 3}"),
        (b'"Ada@Example.com"', b"bad: ada@example.com", f"bad: {MASK}@{MASK}.{MASK}"),
        (b'{"age": 42, "country": "NZ"}', b"bad: 42 in NZ", f"bad: {MASK} in {MASK}"),
        (b"4250", b"bad: 4,250.00", f"bad: {MASK},{MASK}.{MASK}"),
        (b'"Ada Lovelace"', b"bad: Ada%20Lovelace", f"bad: {MASK * 2}"),
        (b'"Ada Lovelace"', b"bad: QWRhIExvdmVsYWNl", f"bad: {MASK}"),
        (b'"Ada Lovelace"', b"bad: 4c6f76656c616365", f"bad: {MASK}"),
        (b'"Ada Lovelace"', b"bad: Lovel... userLovelace", f"bad: {MASK}... {MASK}"),
        (b'"Ada"', b"200 OK: NoSuchKey for thing.changed", "200 OK: NoSuchKey for thing.changed"),
    ],
)
def test_a_quote_is_masked_however_it_is_spelled(rig, receiver, data, quote, stored):
    rig.webhook(receiver.endpoint((200, {}, quote)), batch={})
    _, neighbour = rig.publish(data=data), rig.publish()
    rig.drain()
    assert rig.delivery(neighbour).attempts[0].response.body == stored


def test_many_backlogs_of_large_batches_all_drain(rig, one):
    for _ in range(4):
        rig.webhook(NOWHERE, batch={"maxEvents": 1000})
    rig.publish_many(1001)
    one.run(0, 200)
    assert sorted(len(one.members(each)) for each in one.started) == [1] * 4 + [1000] * 4
