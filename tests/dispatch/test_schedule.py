import itertools

from hookline.domain.time import DAY, HOUR, MINUTE, millis


def test_the_standard_schedule_is_walked_to_the_millisecond(rig, receiver):
    endpoint = receiver.endpoint(500)
    rig.webhook(endpoint, {"jitter": 0})
    event = rig.publish()

    rig.pass_time(2 * DAY)

    delivery = rig.delivery(event)
    starts = [millis(attempt.started_at) for attempt in delivery.attempts]
    assert [(b - a) / MINUTE for a, b in itertools.pairwise(starts)] == [2, 10, 30, 60, 180, 360, 1440]
    assert starts[-1] - starts[0] == 34 * HOUR + 42 * MINUTE
    assert (delivery.status, delivery.reason, len(endpoint.requests)) == ("exhausted", "retries_exhausted", 8)


def test_what_is_published_over_http_is_delivered(rig, api, receiver):
    endpoint = receiver.endpoint()
    rig.webhook(endpoint)
    answer = api.post("/v1/events", json={"type": "invoice.paid", "data": {"id": 7}})

    rig.drain()

    assert answer.status_code == 202
    assert [request.json()["id"] for request in endpoint.requests] == [answer.json()["id"]]
