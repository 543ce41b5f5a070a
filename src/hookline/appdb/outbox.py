"""The SQL for the outbox table.

The relay goes by the rows that are present. It keeps no cursor, because a late commit could fall behind one.
"""

import logging
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from hookline.appdb.common import ApplicationDatabase, ApplicationError, OutboxConnection, Row, read_time
from hookline.errors import Invalid
from hookline.models.events.added_columns import ADDED_COLUMNS
from hookline.telemetry.logs import log

BEFORE_FIRST_ROW = -(2**62)
MAX_COUNTED = 100_000  # counting stops here, so that a scrape stays cheap for the application's database


class _Dialect(NamedTuple):
    placeholder: str
    size_of: str  # a template for the bytes in a column
    now: str
    skip_locked: str
    columns: str


_DIALECTS = {
    "postgresql": _Dialect(
        placeholder="%s",
        size_of="coalesce(octet_length(CAST({} AS text)), 0)",
        now="clock_timestamp()",
        skip_locked="FOR UPDATE SKIP LOCKED",
        columns="SELECT attname::text AS name FROM pg_attribute WHERE attrelid = to_regclass('hookline_outbox')",
    ),
    "sqlite": _Dialect(
        placeholder="?",
        size_of="coalesce(length(CAST({} AS BLOB)), 0)",
        now="strftime('%Y-%m-%dT%H:%M:%fZ', 'now')",
        skip_locked="",
        columns="SELECT lower(name) AS name FROM pragma_table_info('hookline_outbox')",
    ),
}


class Counts(NamedTuple):
    waiting: int
    parked: int
    oldest_ms: int  # the age of the first waiting row


class Batch(NamedTuple):
    """Which rows to read."""

    after: int
    max_rows: int
    max_bytes: int
    max_value_bytes: int
    except_workspaces: Collection[str]


def glance(database: ApplicationDatabase) -> bool:
    """Whether a row waits. It takes no trigger, so it works on any release's table and costs an insert nothing."""
    return database.glance("SELECT seq FROM hookline_outbox WHERE error IS NULL ORDER BY error, seq LIMIT 1")


def first_rows(database: OutboxConnection, batch: Batch) -> list[Row]:
    """The oldest rows, up to the one that fills either bound.

    `size` is the bytes of `data` and of the added columns that the table has. One that is over the limit is NULL, and
    `too_large` then gives its name and size, as in `data 300000`.
    """
    while True:
        added = _added_columns(database)
        rows = _first_rows(database, batch, added)
        if not rows or _added_columns(database) == added:  # else a row may have a value in a column that was not read
            return rows


def _first_rows(database: OutboxConnection, batch: Batch, added: Sequence[str]) -> list[Row]:
    dialect = _DIALECTS[database.dialect]
    wanted = _other_than(database, batch.except_workspaces)
    values = {"data": "data"} | {name: f"CAST({name} AS text)" for name in added}
    sizes = {name: dialect.size_of.format(name) for name in values}
    total, most = " + ".join(sizes.values()), batch.max_value_bytes
    bounded = ", ".join(f"CASE WHEN {size} <= {most} THEN {values[name]} END AS {name}" for name, size in sizes.items())
    too_large = " ".join(f"WHEN {size} > {most} THEN '{name} ' || {size}" for name, size in sizes.items())
    return database.select(
        f"""
        WITH RECURSIVE batch (last, taken, bytes) AS (
            SELECT CAST({batch.after:d} AS bigint), 0, CAST(0 AS bigint)
            UNION ALL
            SELECT seq, taken + 1, bytes + {total} FROM batch CROSS JOIN hookline_outbox
            WHERE taken < {batch.max_rows} AND bytes < {batch.max_bytes} AND seq = (
                SELECT seq FROM hookline_outbox WHERE error IS NULL AND seq > last {wanted} ORDER BY error, seq LIMIT 1
            )
        )
        SELECT seq, id, workspace, type, correlation_id, ordering_key, job_id, callback_url, terminal, written_at,
            {bounded}, {total} AS size, CASE {too_large} END AS too_large
        FROM hookline_outbox WHERE seq IN (SELECT last FROM batch WHERE taken > 0) ORDER BY seq
        """,
        list(batch.except_workspaces),
    )


def _added_columns(database: OutboxConnection) -> list[str]:
    """Those that the table has."""
    present = {row["name"] for row in database.select(_DIALECTS[database.dialect].columns)}
    return [name for name in ADDED_COLUMNS if name in present]


def add_missing_columns(database: OutboxConnection) -> None:
    """The table works without them, so a failure is only logged."""
    present = _added_columns(database)
    statements = [
        f"ALTER TABLE hookline_outbox ADD COLUMN {name} text" for name in ADDED_COLUMNS if name not in present
    ]
    # While a statement waits for its lock, the application's inserts wait behind it.
    patience = "SET LOCAL lock_timeout = '1s'; " if database.dialect == "postgresql" else ""
    for at, statement in enumerate(statements):
        try:
            database.execute(patience + statement)
        except ApplicationError as error:
            left = "; ".join(statements[at:])
            log(logging.WARNING, f"the outbox lacks optional columns until you run: {left}", cause=error.detail)
            return


def remove(database: OutboxConnection, rows: Collection[int]) -> set[int]:
    """Returns the rows that it removed. It skips a row that another transaction has locked."""
    if not rows:
        return set()
    return _seqs(database.execute(f"DELETE FROM hookline_outbox WHERE {_unlocked(database, rows)} RETURNING seq"))


def park(database: OutboxConnection, errors: Mapping[int, str]) -> set[int]:
    """Fills in `error`, and returns the rows that it changed. It skips a row that another transaction has locked."""
    if not errors:
        return set()
    cases = " ".join(f"WHEN {seq:d} THEN {_DIALECTS[database.dialect].placeholder}" for seq in errors)
    sql = f"UPDATE hookline_outbox SET error = CASE seq {cases} END WHERE {_unlocked(database, errors)} RETURNING seq"
    return _seqs(database.execute(sql, list(errors.values())))


def still_waiting(database: OutboxConnection, rows: Collection[int]) -> set[int]:
    return _seqs(database.select(_waiting(rows))) if rows else set()


def has_row(database: OutboxConnection, after: int, except_workspaces: Collection[str]) -> bool:
    """Whether one waits whose `seq` is above `after`."""
    waiting = f"error IS NULL AND seq > {after:d} {_other_than(database, except_workspaces)}"
    return bool(database.select(f"SELECT seq FROM hookline_outbox WHERE {waiting} LIMIT 1", list(except_workspaces)))


def last_seq(database: OutboxConnection) -> int:
    (row,) = database.select(f"SELECT coalesce(max(seq), {BEFORE_FIRST_ROW}) AS seq FROM hookline_outbox")
    return int(row["seq"])


def first_seq_of(database: OutboxConnection, ids: Sequence[str]) -> int | None:
    listed = ", ".join(_DIALECTS[database.dialect].placeholder for _ in ids)
    (row,) = database.select(f"SELECT min(seq) AS seq FROM hookline_outbox WHERE id IN ({listed})", ids)
    return None if row["seq"] is None else int(row["seq"])


def parked_after(database: OutboxConnection, seq: int) -> list[Row]:
    return database.select(f"SELECT seq, type, error FROM hookline_outbox WHERE error >= '' AND seq > {seq:d}")


def now(database: OutboxConnection) -> int:
    """By the clock that fills `written_at`."""
    return read_time(database.select(f"SELECT {_DIALECTS[database.dialect].now} AS at")[0]["at"], "at")


def count(database: OutboxConnection) -> Counts:
    def counted(condition: str) -> str:
        return f"SELECT count(*) FROM (SELECT 1 FROM hookline_outbox WHERE {condition} LIMIT {MAX_COUNTED}) AS found"

    # `error >= ''` means "is not null", in a form for which both databases search the index on (error, seq).
    waiting, parked = counted("error IS NULL"), counted("error >= ''")
    (row,) = database.select(
        f"""
        SELECT ({waiting}) AS waiting, ({parked}) AS parked, {_DIALECTS[database.dialect].now} AS at,
            (SELECT written_at FROM hookline_outbox WHERE error IS NULL ORDER BY error, seq LIMIT 1) AS written_at
        """
    )
    try:
        oldest_ms = max(0, read_time(row["at"], "at") - read_time(row["written_at"], "written_at"))
    except Invalid:  # no row waits, or the first has a time for which the relay will park it
        oldest_ms = 0
    return Counts(waiting=row["waiting"], parked=row["parked"], oldest_ms=oldest_ms)


def first_parked(database: OutboxConnection, limit: int) -> list[Row]:
    """Each has `seq`, `workspace` and `error`. The texts are cut short, because the application wrote them."""
    return database.select(
        "SELECT seq, substr(workspace, 1, 128) AS workspace, substr(error, 1, 500) AS error "
        f"FROM hookline_outbox WHERE error >= '' ORDER BY hookline_outbox.error, seq LIMIT {limit:d}"
    )


def _other_than(database: OutboxConnection, workspaces: Collection[str]) -> str:
    placeholders = ", ".join(_DIALECTS[database.dialect].placeholder for _ in workspaces)
    return f"AND workspace NOT IN ({placeholders})" if workspaces else ""


def _waiting(rows: Collection[int]) -> str:
    listed = ", ".join(f"{seq:d}" for seq in rows)
    return f"SELECT seq FROM hookline_outbox WHERE seq IN ({listed}) AND error IS NULL"


def _unlocked(database: OutboxConnection, rows: Collection[int]) -> str:
    return f"seq IN ({_waiting(rows)} {_DIALECTS[database.dialect].skip_locked})"


def _seqs(rows: list[Row]) -> set[int]:
    return {row["seq"] for row in rows}
