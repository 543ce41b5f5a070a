"""Migrating a database of the first release with a million deliveries: whole, and killed halfway and run again."""

import sqlite3
import time
from contextlib import closing, contextmanager

import psycopg

from benchmarks.findings import Finding
from benchmarks.lab import KINDS
from tests.release.dumps import FOLDER, load

MILLION = 1_000_000

# Copies of the dump's delivered event, each with 1 KiB of data. One URL in ten has a key, which the upgrade masks.
_NUMBERS = "WITH RECURSIVE n (n) AS (SELECT 1000000001 UNION ALL SELECT n + 1 FROM n WHERE n < 1000000000 + {count})"
_COPIES = {
    "events": (
        "type = 'delivered' AND job_id IS NULL",
        {"key": "key || n", "id": "id || n", "position": "n", "data": f"'\"{'x' * 1022}\"'", "size": "1024"},
    ),
    "deliveries": ("status = 'delivered'", {"id": "id || n", "event_key": "event_key || n"}),
    "attempts": (
        "outcome = 'success'",
        {
            "delivery_id": "delivery_id || n",
            "request": "CASE n - n / 10 * 10 WHEN 0 THEN replace(request, '/delivered\"', '/in?key=hunter22\"') "
            "ELSE request END",
        },
    ),
}


def upgrade(lab):
    count = lab.scaled(MILLION)
    for kind in KINDS:
        with lab.database(kind) as old:
            fill(old, kind, count)
            whole = _migrate(lab, kind, old, count)
            again = _migrate(lab, kind, old, count, kill_after=whole / 2)
        measured = f"{whole:.0f} s; {again:.0f} s more after a kill at {whole / 2:.0f} s"
        yield Finding(f"upgrade from schema 0001 with {count:,} deliveries, {kind}, one run", measured)


@contextmanager
def _connect(database_url):
    sqlite = database_url.startswith("sqlite")
    connection = sqlite3.connect(database_url.removeprefix("sqlite:///")) if sqlite else psycopg.connect(database_url)
    with closing(connection):
        yield connection
        connection.commit()


def fill(database_url, kind, count):
    load(FOLDER / f"0001-{kind}.sql", database_url)
    with _connect(database_url) as connection:
        for table, (original, changes) in _COPIES.items():
            names = [each[0] for each in connection.execute(f"SELECT * FROM hookline_{table} LIMIT 0").description]
            values = ", ".join(changes.get(name, f'"{name}"') for name in names)
            source = f"(SELECT * FROM hookline_{table} WHERE {original} LIMIT 1) AS original, n"
            connection.execute(
                f"{_NUMBERS.format(count=count)} INSERT INTO hookline_{table} SELECT {values} FROM {source}"
            )


def _migrate(lab, kind, old, count, kill_after=None):
    """The seconds that the last run of `hookline migrate` took."""
    with lab.database(kind, old) as database_url, lab.installation(database_url) as installation:
        if kill_after:
            interrupted = installation.spawn("migrate")
            time.sleep(kill_after)
            interrupted.kill()
            interrupted.wait()
        began = time.monotonic()
        installation.run("migrate", timeout=3600).check_returncode()
        seconds = time.monotonic() - began
        with _connect(database_url) as connection:
            found = "SELECT count(*), count(*) FILTER (WHERE request LIKE '%hunter22%') FROM hookline_attempts"
            attempts, unmasked = connection.execute(found).fetchone()
        assert attempts > count and not unmasked
    return seconds
