"""An idle relay notices a row at its next glance, and spares the application's database meanwhile."""

import os
from contextlib import closing
from functools import partial

from hookline.appdb import open_application, outbox
from hookline.appdb.file_watch import FileWatch
from hookline.background.relay import Relay
from tests.support.application import feed
from tests.support.waiting import until


def test_an_idle_relay_reads_no_batch_until_there_is_a_row(rig, app, monkeypatch):
    reads, first_rows = [], outbox.first_rows
    monkeypatch.setattr(outbox, "first_rows", lambda *given: reads.append(1) or first_rows(*given))
    with closing(open_application(app.url)) as database:
        relay = Relay(rig.core, database, glance=partial(outbox.glance, database))
        app.insert(error="parked")
        assert max(relay.step() for _ in range(20)) < 0.07
        assert len(reads) == 1
        rig.clock.advance(3000)
        relay.step()
        assert len(reads) == 2  # in case a glance misses something, such as a failover
        app.insert()
        until(lambda: relay.step() is None or feed(rig), "the row to be relayed while the clock stands still")
        assert max(relay.step() for _ in range(3)) < 0.03


def looks_in_ten_seconds(path, meanwhile):
    now, looks = 0, []
    watch = FileWatch(path, lambda: now)
    for now in (tick / 50 for tick in range(500)):
        meanwhile(now)
        watch.look(partial(looks.append, now))
    return looks


def test_a_file_is_read_as_soon_as_it_or_its_log_changes_and_seldom_otherwise(tmp_path):
    looks = looks_in_ten_seconds(tmp_path / "app.db", lambda now: now == 8 and (tmp_path / "app.db-wal").touch())
    assert [each for each in looks if 6 < each < 8.1] == [8, 8.02, 8.08]
    assert len(looks) < 12


def test_a_file_that_keeps_changing_is_read_four_times_a_second(tmp_path):
    (path := tmp_path / "app.db").touch()
    looks = looks_in_ten_seconds(path, lambda now: os.utime(path, (now, now)))
    assert 19 <= len([each for each in looks if each >= 5]) <= 21
