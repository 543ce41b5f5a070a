"""The SQL for the outbox table.

The relay goes by the rows that are present. It keeps no cursor, because a late commit could fall behind one.
"""

import logging
from collections.abc import Collection, Mapping
from typing import NamedTuple

from hookline.appdb.common import ApplicationError, OutboxConnection, Row, read_time
from hookline.errors import Invalid
from hookline.telemetry.logs import log

BEFORE_FIRST_ROW = -(2**62)
MAX_COUNTED = 100_000  # counting stops here, so that a scrape stays cheap for the application's database


class _Dialect(NamedTuple):
    placeholder: str
    size_of_data: str  # in bytes
    now: str
    skip_locked: str


_DIALECTS = {
    "postgresql": _Dialect("%s", "octet_length(data)", "clock_timestamp()", "FOR UPDATE SKIP LOCKED"),
    "sqlite": _Dialect("?", "length(CAST(data AS BLOB))", "strftime('%Y-%m-%dT%H:%M:%fZ', 'now')", ""),
}
_HAS_CHANNELS = {
    "postgresql": "SELECT 1 FROM pg_attribute WHERE attrelid = to_regclass('hookline_outbox') AND attname = 'channels'",
    "sqlite": "SELECT 1 FROM pragma_table_info('hookline_outbox') WHERE name = 'channels'",
}


class Counts(NamedTuple):
    waiting: int
    parked: int
    oldest_ms: int  # the age of the first waiting row


def first_rows(
    database: OutboxConnection,
    *,
    after: int,
    max_rows: int,
    max_bytes: int,
    max_data_bytes: int,
    except_workspaces: Collection[str],
) -> list[Row]:
    """The oldest rows, up to the one that fills either bound. Data over `max_data_bytes` is left out.

    An older table has no `channels` column. The name then resolves outward, to the null of `absent`.
    """
    dialect = _DIALECTS[database.dialect]
    size, placeholders = dialect.size_of_data, ", ".join(dialect.placeholder for _ in except_workspaces)
    wanted = f"AND workspace NOT IN ({placeholders})" if placeholders else ""
    return database.select(
        f"""
        WITH RECURSIVE batch (last, taken, bytes) AS (
            SELECT CAST({after:d} AS bigint), 0, CAST(0 AS bigint)
            UNION ALL
            SELECT seq, taken + 1, bytes + coalesce({size}, 0) FROM batch CROSS JOIN hookline_outbox
            WHERE taken < {max_rows} AND bytes < {max_bytes} AND seq = (
                SELECT seq FROM hookline_outbox WHERE error IS NULL AND seq > last {wanted} ORDER BY error, seq LIMIT 1
            )
        )
        SELECT seq, id, workspace, type, correlation_id, ordering_key, job_id, callback_url, terminal, written_at,
            {size} AS size, CASE WHEN {size} <= {max_data_bytes} THEN data END AS data,
            (
                SELECT (SELECT CAST(channels AS text) FROM hookline_outbox AS same WHERE same.seq = taken_row.seq)
                FROM (SELECT CAST(NULL AS text) AS channels) AS absent
            ) AS channels
        FROM hookline_outbox AS taken_row WHERE seq IN (SELECT last FROM batch WHERE taken > 0) ORDER BY seq
        """,
        list(except_workspaces),
    )


def add_channels_column(database: OutboxConnection) -> None:
    """For a table from before there were channels. It works without the column, so a failure is only logged."""
    if database.select(_HAS_CHANNELS[database.dialect]):
        return
    statement = "ALTER TABLE hookline_outbox ADD COLUMN channels text"
    # While the statement waits for its lock, the application's inserts wait behind it.
    patience = "SET LOCAL lock_timeout = '1s'; " if database.dialect == "postgresql" else ""
    try:
        database.execute(patience + statement)
    except ApplicationError as error:
        log(logging.WARNING, f"the outbox takes no channels until you run: {statement}", cause=error.detail)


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


def last_seq(database: OutboxConnection) -> int:
    (row,) = database.select(f"SELECT coalesce(max(seq), {BEFORE_FIRST_ROW}) AS seq FROM hookline_outbox")
    return int(row["seq"])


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


def _waiting(rows: Collection[int]) -> str:
    listed = ", ".join(f"{seq:d}" for seq in rows)
    return f"SELECT seq FROM hookline_outbox WHERE seq IN ({listed}) AND error IS NULL"


def _unlocked(database: OutboxConnection, rows: Collection[int]) -> str:
    return f"seq IN ({_waiting(rows)} {_DIALECTS[database.dialect].skip_locked})"


def _seqs(rows: list[Row]) -> set[int]:
    return {row["seq"] for row in rows}
