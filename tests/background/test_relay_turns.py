"""Workspaces take turns at the relay. These tests count batches, and not time."""

import json

import pytest

from hookline.appdb import open_application, outbox
from hookline.background import relay as relaying
from hookline.background.relay import Relay
from tests.background.test_relay_isolation import drain, published
from tests.operations.helpers import NOWHERE, put_workspace
from tests.operations.publishing.test_failed_filters import COSTLY, items


@pytest.fixture
def relay(rig, app):
    return Relay(rig.core, open_application(app.url))


def test_a_row_behind_a_flood_is_in_the_second_batch(rig, app, relay, monkeypatch):
    monkeypatch.setattr(relaying, "BATCH_ROWS", 5)
    put_workspace(rig, alias="acme-inc")
    app.insert_numbers(40)
    app.insert(workspace="acme-inc", data="40")
    app.insert(workspace="other", data="9")
    assert relay.relay_batch() and relay.relay_batch()
    assert (published(rig), published(rig, "other")) == ([0, 1, 2, 3, 4], [9])
    drain(relay)
    assert published(rig) == list(range(41))


def test_a_flood_is_searched_once_and_a_row_that_is_added_still_passes_it(rig, app, relay, monkeypatch):
    monkeypatch.setattr(relaying, "BATCH_ROWS", 5)
    batches, first_rows = [], outbox.first_rows
    monkeypatch.setattr(outbox, "first_rows", lambda *given: batches.append(given[1]) or first_rows(*given))
    app.insert_numbers(40)
    assert all(relay.relay_batch() for _ in range(4))
    assert sum(bool(each.except_workspaces) for each in batches) == 1
    app.insert(workspace="other", data="9")
    assert relay.relay_batch()
    assert (published(rig), published(rig, "other")) == (list(range(20)), [9])


def test_a_row_that_is_committed_late_inside_a_flood_passes_it_after_a_second(rig, app, relay, monkeypatch):
    monkeypatch.setattr(relaying, "BATCH_ROWS", 5)
    app.insert_numbers(40)
    assert relay.relay_batch() and relay.relay_batch()
    app.sql("UPDATE hookline_outbox SET workspace = 'other' WHERE data = '38'")
    rig.clock.advance(1000)
    assert relay.relay_batch()
    assert published(rig, "other") == [38]


def test_other_rows_are_relayed_while_slow_filters_are_matched(rig, app, relay):
    for _ in range(10):
        rig.webhook(NOWHERE, filter=COSTLY)
    slow = [items(300), items(1), items(301)]
    for each in slow:
        app.insert(data=json.dumps(each))
    for n in range(3):
        app.insert(workspace="other", data=str(n))
        assert relay.relay_batch()
        assert (published(rig), published(rig, "other")) == ([], list(range(n + 1)))
    app.insert(data="7")
    drain(relay)
    assert (published(rig), app.left(), rig.log()) == ([*slow, 7], [], [])


def test_a_filter_that_runs_out_parks_no_row(rig, app, relay):
    rig.webhook(NOWHERE, filter=COSTLY)
    rig.clock.advance(60_000)
    app.insert(data=json.dumps(items(6000)))
    drain(relay)
    assert ([each.reason for each in rig.log()], app.left()) == (["filter_failed"], [])


def test_slow_rows_keep_their_order_under_a_publish_rate(rig, app, relay):
    put_workspace(rig, publishRatePerSecond=1)
    rig.webhook(NOWHERE, filter=COSTLY)
    slow = [items(600 + n) for n in range(4)]
    for each in slow:
        app.insert(data=json.dumps(each))
    for second in range(1, 5):
        drain(relay)
        assert published(rig) == slow[:second]
        rig.clock.advance(1000)
