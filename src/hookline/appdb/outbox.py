"""The relay's SQL. It goes by the rows that are present, and keeps no cursor that a late commit could fall behind."""

from collections.abc import Collection, Mapping

from hookline.appdb.common import ApplicationDatabase, Row, read_time


def first_rows(
    database: ApplicationDatabase, most_rows: int, most_bytes: int, largest: int, except_workspaces: Collection[str]
) -> list[Row]:
    """In order, up to the row that fills either bound. Data over `largest` is left out, and its `size` says so."""
    size, marks = database.size_of_data, ", ".join(database.mark for _ in except_workspaces)
    wanted = f"AND workspace NOT IN ({marks})" if marks else ""
    return database.select(
        f"""
        WITH RECURSIVE batch (last, taken, bytes) AS (
            SELECT CAST({-(2**62)} AS bigint), 0, CAST(0 AS bigint)
            UNION ALL
            SELECT seq, taken + 1, bytes + coalesce({size}, 0) FROM batch CROSS JOIN hookline_outbox
            WHERE taken < {most_rows} AND bytes < {most_bytes} AND seq = (
                SELECT seq FROM hookline_outbox WHERE error IS NULL AND seq > last {wanted} ORDER BY error, seq LIMIT 1
            )
        )
        SELECT seq, id, workspace, type, correlation_id, ordering_key, job_id, callback_url, terminal, written_at,
            {size} AS size, CASE WHEN {size} <= {largest} THEN data END AS data
        FROM hookline_outbox WHERE seq IN (SELECT last FROM batch) ORDER BY seq
        """,
        list(except_workspaces),
    )


def remove(database: ApplicationDatabase, rows: Collection[int]) -> None:
    if rows:
        database.change(f"DELETE FROM hookline_outbox WHERE seq IN ({_listed(rows)})")


def refuse(database: ApplicationDatabase, errors: Mapping[int, str]) -> None:
    if errors:
        cases = " ".join(f"WHEN {seq:d} THEN {database.mark}" for seq in errors)
        sql = f"UPDATE hookline_outbox SET error = CASE seq {cases} END WHERE seq IN ({_listed(errors)})"
        database.change(sql, list(errors.values()))


def now(database: ApplicationDatabase) -> int:
    """By the clock that fills `written_at`."""
    return read_time(database.select(f"SELECT {database.now} AS at")[0]["at"], "at")


def _listed(rows: Collection[int]) -> str:
    return ", ".join(f"{seq:d}" for seq in rows)
