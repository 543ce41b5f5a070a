"""`/readyz` says whether a publish would be stored, and `doctor` says what to do if not."""

import shutil
import sqlite3
from types import SimpleNamespace

import psycopg
import pytest
from sqlalchemy import text
from sqlalchemy.event import listen, remove

from hookline.errors import Unavailable
from hookline.operations.installation import status
from hookline.operations.installation.doctor import examine
from hookline.settings import MIB
from hookline.store.engine import postgres, sqlite
from hookline.store.engine.tenancy import acting_for
from hookline.store.schema.revisions import VERSION_TABLE
from tests.support.clock import racing_stopwatch

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])
on_postgres = pytest.mark.parametrize("database_kind", ["postgres"])


@on_sqlite
@pytest.mark.parametrize(
    ("free", "ready", "verdict", "advice"),
    [(10_000, False, "failed", "Free 256 MiB"), (100 * MIB, True, "warning", "100 MiB free; make room")],
)
def test_a_disk_with_little_room(rig, api, monkeypatch, free, ready, verdict, advice):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free))
    assert api.get("/readyz").status_code == (200 if ready else 503)
    (finding,) = (each for each in examine(lambda: rig.core.settings, {}) if each.check == "database")
    assert (finding.status, advice in finding.detail) == (verdict, True)


@on_sqlite
def test_a_quota_that_lets_only_small_writes_through_keeps_it_unready(rig):
    def cap(driver, *_):
        driver.execute("PRAGMA max_page_count = 1")

    rig.core.stopwatch = racing_stopwatch()
    engine = rig.core.database.backend.engine
    listen(engine, "checkout", cap)
    status.check_ready(rig.core)
    with pytest.raises(Unavailable):
        rig.publish(data="x" * 500_000)
    with pytest.raises(Unavailable):
        status.check_ready(rig.core)

    remove(engine, "checkout", cap)
    engine.dispose()
    status.check_ready(rig.core)


@on_postgres
def test_a_locked_table_makes_it_unready_and_a_locked_workspace_does_not(make_rig, monkeypatch):
    monkeypatch.setitem(postgres.SESSION_SETTINGS, "lock_timeout", "50ms")
    rig = make_rig()
    rig.publish()
    with psycopg.connect(rig.database_url) as other:
        other.execute("SELECT 1 FROM hookline_workspaces FOR UPDATE")
        with pytest.raises(Unavailable):
            rig.publish()
        status.check_ready(rig.core)

        other.execute("LOCK TABLE hookline_events")
        with pytest.raises(Unavailable):
            status.check_ready(rig.core)


@on_sqlite
def test_a_schema_that_has_become_newer_makes_it_unready(rig, api):
    with rig.core.database.write() as tx:
        tx.execute(text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'"))
    answer = api.get("/readyz")
    assert (answer.status_code, "from a later Hookline" in answer.json()["detail"]) == (500, True)


@on_sqlite
def test_another_workspaces_long_batch_leaves_it_ready(rig, make_rig, api):
    for database in (rig.core.database, make_rig().core.database):
        with acting_for("greedy"), database.write():
            status.check_ready(rig.core)
            assert api.get("/readyz").status_code == 200


@on_sqlite
def test_a_writer_that_shows_no_progress_makes_it_unready(rig, make_rig, monkeypatch):
    status.check_ready(rig.core)
    with make_rig().core.database.write(), pytest.raises(Unavailable):
        monkeypatch.setattr(sqlite, "BUSY_TIMEOUT", 0)
        status.check_ready(rig.core)


@on_sqlite
def test_doctor_warns_of_the_wal_reset_bug_only_if_an_application_shares_the_file(rig, monkeypatch):
    def verdict():
        return next(each.status for each in examine(lambda: rig.core.settings, {}) if each.check == "sqlite")

    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 40, 1))
    assert verdict() == "ok"
    with rig.core.database.write() as tx:
        tx.execute(text("CREATE TABLE invoices (total)"))
    assert verdict() == "warning"
