"""The relay's SQL. It goes by the rows that are present, and keeps no cursor that a late commit could fall behind."""

from collections.abc import Collection, Mapping

from hookline.appdb.common import ApplicationDatabase, Row, read_time


def first_rows(
    database: ApplicationDatabase,
    max_rows: int,
    max_bytes: int,
    max_data_bytes: int,
    except_workspaces: Collection[str],
) -> list[Row]:
    """The oldest rows, up to the one that fills either bound. Data over `max_data_bytes` is left out."""
    size = database.size_of_data
    placeholders = ", ".join(database.placeholder for _ in except_workspaces)
    wanted = f"AND workspace NOT IN ({placeholders})" if placeholders else ""
    return database.select(
        f"""
        WITH RECURSIVE batch (last, taken, bytes) AS (
            SELECT CAST({-(2**62)} AS bigint), 0, CAST(0 AS bigint)
            UNION ALL
            SELECT seq, taken + 1, bytes + coalesce({size}, 0) FROM batch CROSS JOIN hookline_outbox
            WHERE taken < {max_rows} AND bytes < {max_bytes} AND seq = (
                SELECT seq FROM hookline_outbox WHERE error IS NULL AND seq > last {wanted} ORDER BY error, seq LIMIT 1
            )
        )
        SELECT seq, id, workspace, type, correlation_id, ordering_key, job_id, callback_url, terminal, written_at,
            {size} AS size, CASE WHEN {size} <= {max_data_bytes} THEN data END AS data
        FROM hookline_outbox WHERE seq IN (SELECT last FROM batch) ORDER BY seq
        """,
        list(except_workspaces),
    )


def remove(database: ApplicationDatabase, rows: Collection[int]) -> None:
    if rows:
        database.execute(f"DELETE FROM hookline_outbox WHERE seq IN ({_listed(rows)})")


def park(database: ApplicationDatabase, errors: Mapping[int, str]) -> None:
    if errors:
        cases = " ".join(f"WHEN {seq:d} THEN {database.placeholder}" for seq in errors)
        sql = f"UPDATE hookline_outbox SET error = CASE seq {cases} END WHERE seq IN ({_listed(errors)})"
        database.execute(sql, list(errors.values()))


def now(database: ApplicationDatabase) -> int:
    """By the clock that fills `written_at`."""
    return read_time(database.select(f"SELECT {database.now} AS at")[0]["at"], "at")


def _listed(rows: Collection[int]) -> str:
    return ", ".join(f"{seq:d}" for seq in rows)
