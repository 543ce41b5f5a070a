"""The portal's pages for a URL that is not verified, a webhook that expires, and events that wait."""

import json

import pytest

from hookline.domain.events.waiting import Debounce
from hookline.domain.time import DAY, instant
from tests.portal.visitor import HOME


@pytest.fixture
def rig(make_rig):
    return make_rig(verify_endpoints=True)


def test_an_unverified_webhook_is_explained_until_it_answers(rig, receiver, customer):
    endpoint = receiver.endpoint(404)
    hook = rig.webhook(endpoint)
    assert "unverified" in customer.open(f"{HOME}/webhooks").text.lower()
    page = customer.open(f"{HOME}/webhooks/{hook.id}")
    assert ("Answer the challenge" in page.text, "Waive" in page.text, "Send test" in page.text) == (True, False, False)
    assert "the status 404" in customer.submit("/verify", {}).text
    endpoint.answer(lambda _, request: (200, {}, json.dumps({"challenge": request.json()["challenge"]})))
    assert "Answer the challenge" not in customer.submit("/verify", {}).text
    assert rig.reread(hook).verified_at


def test_the_form_sets_keeps_and_clears_an_expiry(rig, receiver, customer):
    hook = rig.webhook(receiver.endpoint())
    for typed, year in [
        ({"expiresAt": "2099-01-02T03:04"}, 2099),
        ({"description": "x"}, 2099),
        ({"expiresAt": ""}, None),
    ]:
        customer.open(f"{HOME}/webhooks/{hook.id}/edit")
        assert ("This webhook expires" in customer.submit("/edit", typed).text) == bool(year)
        assert getattr(rig.reread(hook).expires_at, "year", None) == year


def test_waiting_and_superseded_events_say_so(rig, customer):
    later = rig.publish(deliver_at=instant(rig.clock() + DAY))
    first, last = (rig.publish(debounce=Debounce(key="<b>", wait_ms=DAY)) for _ in range(2))
    listed = customer.open(f"{HOME}/events?waiting=true").text
    assert [each.id in listed for each in (later, first, last)] == [True, False, True]
    assert "Superseded" in customer.open(f"{HOME}/events").text
    assert "unless another with the key <b>" in customer.open(f"{HOME}/events/{last.id}").text
    assert last.id in customer.open(f"{HOME}/events/{first.id}").text


def test_an_empty_list_of_waiting_events_says_what_would_be_in_it(rig, operator):
    rig.publish()
    page = operator.open(f"{HOME}/events?waiting=true")
    assert ("No event is waiting" in page.text, "the listed events" in page.text) == (True, False)
