"""Erasure and a workspace's retention in the portal."""

from tests.operations.helpers import tables_with
from tests.portal.visitor import HOME


def test_the_operator_erases_an_event(rig, receiver, operator, customer):
    rig.webhook(receiver.endpoint((400, {}, b"no canary")))
    made = rig.publish(data="canary")
    rig.drain()
    assert customer.open(f"{HOME}/erase-events").status == 403
    assert "Erase data" in operator.open(f"{HOME}/events/{made.id}").text
    assert "1 event to erase" in operator.open(f"{HOME}/erase-events?ids={made.id}").text
    assert "1 event erased" in operator.submit("/erase-events").text
    assert not tables_with(rig, "canary")
    assert "It was erased" in customer.open(f"{HOME}/events/{made.id}").text
    text = customer.open(f"{HOME}/deliveries/{made.deliveries[0].id}").text
    assert ("data was erased" in text, "Replay" in text, "curl" in text) == (True, False, False)


def test_pages_state_the_workspaces_own_retention(rig, operator, customer):
    rig.publish()
    operator.open(f"{HOME}/access")
    assert operator.submit("/access", {"retention": "a week"}).invalid == ["retention"]
    operator.submit("/access", {"retention": "7d"})
    assert "kept for 7 d" in customer.open(f"{HOME}/dead-letters").text
