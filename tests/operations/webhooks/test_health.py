import logging

import pytest

from hookline.domain.time import DAY, HOUR, instant
from hookline.operations.webhooks import webhooks
from hookline.store.webhooks.notices import Announcement, announce
from hookline.store.workspaces import workspaces
from tests.operations.helpers import NOWHERE, audit_log, dump, ids, listed, operator_events, recover
from tests.support.receiver import Gate
from tests.support.rig import policy


def send(rig, after=0):
    rig.clock.advance(after)
    made = rig.publish()
    rig.drain()
    return made


def notices(rig):
    return [each.type for each in operator_events(rig) if each.type.startswith("webhook.")]


def test_three_days_of_failures_pause_a_webhook_and_one_step_resumes_it(rig, receiver):
    endpoint = receiver.endpoint(503)
    hook, began = rig.webhook(endpoint, {"jitter": 0}), rig.clock()
    for span in (DAY, DAY, DAY - 1):
        waiting = rig.publish()
        rig.pass_time(span)
    send(rig)
    failing = rig.reread(hook)
    assert (failing.health, failing.disabled, failing.failing_since) == ("failing", False, instant(began))

    last = send(rig, after=1)
    paused = rig.reread(hook)
    assert (paused.health, paused.disabled, paused.paused_reason) == ("paused", True, "failing")
    assert (paused.paused_at, paused.failing_since) == (instant(began + 3 * DAY), instant(began))
    assert rig.delivery(waiting).reason == rig.delivery(last).reason == "webhook_paused"
    entry = audit_log(rig)[-1]
    assert (entry.action, entry.actor, entry.target_id) == ("webhook.paused", "hookline", hook.id)
    assert notices(rig) == ["webhook.degraded", "webhook.failing", "webhook.paused"]

    sent, skipped = len(endpoint.requests), send(rig)
    assert (skipped.deliveries, listed(rig)[0].id) == ([], skipped.id)
    assert rig.change(hook, disabled=True, description="Still paused").paused_at == paused.paused_at
    resumed = rig.change(hook, disabled=False)
    assert (resumed.health, resumed.disabled) == ("healthy", False)
    assert resumed.paused_at is resumed.paused_reason is resumed.failing_since is None
    rig.pass_time(DAY)
    assert len(endpoint.requests) == sent

    send(rig)
    assert (rig.reread(hook).health, rig.reread(hook).failing_since) == ("healthy", instant(rig.clock()))
    assert recover(rig, hook) == 6


def test_only_a_success_clears_failing_since(rig, receiver):
    hook = rig.webhook(receiver.endpoint(500, 404, 302, 204, 500), policy())
    began = instant(rig.clock() + HOUR)
    for _ in range(3):
        send(rig, after=HOUR)
        assert rig.change(hook, disabled=False, description=str(rig.clock())).failing_since == began
    send(rig, after=HOUR)
    assert (rig.reread(hook).health, rig.reread(hook).failing_since) == ("healthy", None)
    assert notices(rig) == ["webhook.failing", "webhook.degraded", "webhook.recovered"]
    send(rig, after=HOUR)
    assert notices(rig)[3:] == ["webhook.failing"]


def test_after_three_silent_days_the_count_starts_afresh(rig, receiver):
    hook = rig.webhook(receiver.endpoint(500), policy())
    send(rig)
    send(rig, after=3 * DAY)
    assert (rig.reread(hook).disabled, rig.reread(hook).failing_since) == (False, instant(rig.clock()))
    send(rig, after=3 * DAY - 1)
    send(rig, after=1)
    assert rig.reread(hook).health == "paused"


def test_a_dead_letter_among_successes_is_not_failing(rig, receiver):
    hook = rig.webhook(receiver.endpoint(500, 200, 500), policy(1000))
    poison = send(rig)
    send(rig, after=1)
    rig.pass_time(1000)
    assert (rig.delivery(poison).status, rig.reread(hook).health, notices(rig)) == ("exhausted", "healthy", [])


def test_410_pauses_only_under_a_policy_that_says_so(rig, receiver):
    hooks = [rig.webhook(receiver.endpoint(410), preset) for preset in ("standard", "extended")]
    made = send(rig)
    assert [(each.health, each.paused_reason) for each in map(rig.reread, hooks)] == [
        ("failing", None),
        ("paused", "gone"),
    ]
    assert {rig.delivery(each.id).reason for each in made.deliveries} == {"rejected"}


@pytest.mark.parametrize(("answer", "ending"), [(500, "webhook_disabled"), (200, None)])
def test_an_attempt_in_flight_when_disabled_is_the_last_even_after_a_resume(rig, receiver, answer, ending):
    gate = Gate(answer)
    endpoint = receiver.endpoint(gate)
    hook = rig.webhook(endpoint, policy(1000), maxConcurrency=1)
    flying, waiting = rig.publish_many(2)
    rig.hand.turn()
    gate.wait()
    disabled = rig.change(hook, disabled=True)
    assert (disabled.disabled, disabled.paused_at, disabled.health) == (True, None, "healthy")
    rig.change(hook, disabled=False)
    gate.release()
    rig.pass_time(5000)
    assert (rig.delivery(flying).reason, rig.delivery(waiting).reason) == (ending, "webhook_disabled")
    assert (len(endpoint.requests), rig.reread(hook).failing_since, notices(rig)) == (1, None, [])


def test_a_resume_ends_what_a_long_backlog_had_left_open(rig, monkeypatch):
    hook = rig.webhook(NOWHERE)
    rig.publish_many(300)
    with monkeypatch.context() as patch:
        patch.setattr(webhooks, "review_lane", lambda *_: True)  # as if each round had ended others, and left these
        rig.change(hook, disabled=True)
    assert rig.log(status="pending")
    rig.change(hook, disabled=False)
    assert {each.reason for each in rig.log()} == {"webhook_disabled"}


def test_with_no_mail_server_the_notice_is_logged(rig, receiver, caplog):
    hook = rig.webhook(receiver.endpoint(400), escalationEmail="oncall@example.com")
    send(rig)
    (record,) = [each for each in caplog.records if each.levelno == logging.WARNING]
    assert (record.headline, record.fields["webhook_id"]) == ("webhook failing", hook.id)
    assert "mail" not in dump(rig)


def test_the_sending_application_hears_through_an_ordinary_webhook(rig, receiver):
    operator = receiver.endpoint()
    rig.webhook(operator, workspace="_operator", eventTypes=["webhook.*", "delivery.dead_lettered"])
    hook = rig.webhook(receiver.endpoint(500, 410), policy(pauseOnGone=True), ownerLabel="Billing")
    first, failed_at = send(rig), instant(rig.clock())
    send(rig, after=1)
    rig.clock.advance(500)
    published = operator_events(rig)
    rig.drain()

    assert sorted(request.json()["id"] for request in operator.requests) == sorted(ids(published))
    failing, dead, paused, _ = published
    assert [failing.type, dead.type, paused.type] == ["webhook.failing", "delivery.dead_lettered", "webhook.paused"]
    assert dead.timestamp == failed_at
    assert dead.data == {
        "workspace": "acme",
        "webhookId": hook.id,
        "deliveryId": first.deliveries[0].id,
        "eventId": first.id,
        "eventType": "thing.changed",
        "status": "exhausted",
        "reason": "retries_exhausted",
        "attempts": 1,
        "lastStatus": 500,
    }
    assert paused.data | {"webhookId": hook.id, "lastAnswer": "410", "ownerLabel": "Billing"} == paused.data


def test_a_notice_never_causes_another(rig, receiver):
    operator = rig.webhook(receiver.endpoint(400, 410), {"pauseOnGone": True}, workspace="_operator")
    rig.webhook(receiver.endpoint(400))
    send(rig)
    first = operator_events(rig)
    rig.drain()
    assert rig.reread(operator).health == "paused"
    assert (len(first), ids(operator_events(rig))) == (2, ids(first))


def add_notices(rig, count):
    data = '{"workspace":"acme","note":"%s"}' % ("a" * 300)
    rows = [Announcement(f"evt_{n:03}", "acme", "webhook.paused", rig.clock(), data) for n in range(count)]
    with rig.core.database.write() as tx:
        announce(tx, rows)
    return ids(rows)


def test_the_operators_costly_filters_lose_no_notice(rig):
    any_customer = {"$or": [{"data": {"workspace": {"$prefix": f"customer-{n}"}}} for n in range(90)]}
    rig.webhook(NOWHERE, workspace="_operator", filter=any_customer)
    announced = add_notices(rig, 150)
    assert ids(operator_events(rig)) == announced


def test_a_notice_that_is_refused_for_now_is_kept(rig):
    rig.webhook(NOWHERE, workspace="_operator")
    announced = add_notices(rig, 1)
    for refusing, expected in ((True, []), (False, announced)):
        with rig.core.database.write() as tx:
            workspaces.change(tx, "_operator", being_deleted=refusing)
        assert ids(operator_events(rig)) == expected


@pytest.mark.parametrize(
    ("status", "asked", "end", "paused_reason"),
    [
        (503, "abort-message", "failed", None),
        (200, "abort-message", "delivered", None),
        (503, "Disable", "failed", "gone"),
        (200, "abort-message, disable", "delivered", "gone"),
        (503, "something-else", "retrying", None),
    ],
)
def test_an_answers_webhook_delivery_header_is_obeyed(rig, receiver, status, asked, end, paused_reason):
    endpoint = receiver.endpoint((status, {"Webhook-Delivery": asked}))
    hook = rig.webhook(endpoint, "fixed", headers={"X-Key": asked})  # a secret, which the log masks elsewhere
    assert (rig.delivery(send(rig)).status, rig.reread(hook).paused_reason) == (end, paused_reason)
    assert len(rig.publish().deliveries) == (0 if paused_reason else 1)
    assert ("webhook.paused" in notices(rig)) == bool(paused_reason)
