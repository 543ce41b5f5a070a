"""Channels and validation for rows of the outbox and of a sweep."""

import pytest

from hookline import Hookline, outbox
from hookline.appdb import open_application
from hookline.background.relay import Relay
from hookline.background.sweep import Sweeper
from hookline.domain.time import MINUTE, rfc3339
from hookline.errors import Invalid
from hookline.settings import Sweep
from tests.outbox.application import feed, logged


def channels(rig):
    return [event.channels for event in feed(rig)]


def test_a_table_without_the_column_works_until_install_adds_it(rig, bare_app):
    app = bare_app
    app.sql(outbox.sql("sqlite" if app.on_sqlite else "postgresql").replace("channels       text,", ""))
    relay = Relay(rig.core, open_application(app.url))
    outbox.publish(app.driver, "a", 1, workspace="acme", channels=[])
    relay.step()
    assert channels(rig) == [[]]

    assert outbox.install(app.url) is False
    outbox.publish(app.driver, "a", 2, workspace="acme", channels=["p1", "p2"])
    app.insert(channels='["p3"]')
    app.insert(channels="no spaces")
    relay.step()
    assert channels(rig) == [[], ["p1", "p2"], ["p3"]]
    assert [error.partition(":")[0] for error in app.left("error")] == ["channels"]
    with pytest.raises(Invalid, match="list of str"):
        outbox.publish(app.driver, "a", 3, channels="p1")


def test_rows_are_validated(make_rig, app, caplog):
    rig = make_rig(validate_events="reject")
    Hookline._on(rig.core).put_event_type("order.placed", schema={"type": "object"})
    rows = [{"type": "order.plcaed"}, {"data": "1"}, {}]
    for row in rows:
        app.insert(**row)
    Relay(rig.core, open_application(app.url)).step()
    typo, mismatch = app.left("error")
    assert "did you mean order.placed" in typo and "does not fit" in mismatch

    caplog.clear()
    kind, value = ("text", "p1") if app.on_sqlite else ("text[]", "{p1}")
    app.sql(f"CREATE TABLE changes (id text, workspace text, type text, data text, at text, channels {kind})")
    for at, row in enumerate(rows):
        app.insert("changes", id=f"c{at}", at=rfc3339(rig.clock() - MINUTE), channels=value, **row)
    query = "SELECT * FROM changes WHERE " + ("at" if app.on_sqlite else "at::timestamptz") + " >= :since"
    sweeper = Sweeper(rig.core, Sweep(name="changes", url=app.url, query=query))
    assert any(sweeper.step() == 60 for _ in range(100))
    assert (channels(rig), [each["id"] for each in logged(caplog)]) == ([[], ["p1"]], ["c0", "c1"])
