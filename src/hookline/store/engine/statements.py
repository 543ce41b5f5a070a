"""Statements that work on a set of rows at once, for publishing and dispatch.

Each takes one parameter, the rows as JSON, which `{rows}` turns into a relation named `r`. That is several times
as fast as a statement for each row. `{among} … {end}` is `IN (…)` for a subquery that must drive the look-up.
`t.key {equals:r.key}` is a join that can only look rows up in `t`. Given a plain `=`, PostgreSQL walks the whole
index of a table that it last saw nearly empty, as the queue mostly is.
`{skip_locked}` locks the rows that a SELECT finds and passes over locked ones; SQLite has no row locks.
`{each:table} WHERE … ORDER BY … {end_each}` joins, as `t`, the rows that this search finds for each row of `r`. It
ends the statement. Unlike a plain join, it can have a LIMIT, and PostgreSQL cannot turn it inside out.
`{unindexed_text:column}` is the hint of `planner.unindexed`.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct
from sqlalchemy import Boolean, Double, Integer, Table

T = TypeVar("T", bound=Struct)

_BOUND_ROWS = (128, 64, 32, 16, 8, 4, 2, 1)  # each number of rows is another statement to prepare, so they are few
_encode = msgspec.json.Encoder().encode


class Row(Struct, array_like=True, gc=False):
    """The base of rows that go into or come out of a statement. Fields are named as columns are."""


class OneName(Row):
    """The row of a query that gives a single column of text."""

    name: str


class _Wrapping(str):
    """A placeholder that wraps what follows its colon."""

    def __format__(self, inner: str) -> str:
        return self.replace("%s", inner)


_UNINDEXED_TEXT = _Wrapping("%s || ''")
_SQLITE = {
    "unindexed_text": _UNINDEXED_TEXT,
    "among": "IN (",
    "end": ")",
    "equals": _Wrapping("= %s"),
    "skip_locked": "",
    "each": _Wrapping("CROSS JOIN %s t WHERE t.id IN (SELECT id FROM %s"),
    "end_each": ")",
}
_POSTGRES = {
    "unindexed_text": _UNINDEXED_TEXT,
    "among": "= ANY (ARRAY(",
    "end": "))",
    "equals": _Wrapping("= ANY (ARRAY[%s])"),
    "skip_locked": "FOR UPDATE SKIP LOCKED",
    "each": _Wrapping("CROSS JOIN LATERAL (SELECT * FROM %s"),
    "end_each": ") AS t",
}
_CASTS = {Integer: "bigint", Boolean: "boolean", Double: "float8"}


class Statement:
    """`given` names the columns of `r`, as in `id due_at:bigint`; they are text unless typed."""

    def __init__(self, sql: str, given: str) -> None:
        columns = [(at, *each.partition(":")[::2]) for at, each in enumerate(given.split())]
        lite = ", ".join(f"json_extract(value, '$[{at}]') AS \"{name}\"" for at, name, _ in columns)
        # SQLite writes a row's JSON out anew for each column that reads it, unless an OFFSET makes it keep the text.
        each = "json_each(?)" if len(columns) < 3 else "(SELECT value FROM json_each(?) LIMIT -1 OFFSET 0)"
        self.sqlite = sql.format(rows=f"(SELECT {lite} FROM {each}) AS r", **_SQLITE)
        typed = ", ".join(f'(v ->> {at})::{kind or "text"} AS "{name}"' for at, name, kind in columns)
        self.postgres = sql.format(rows=f"(SELECT {typed} FROM jsonb_array_elements($1::jsonb) AS v) AS r", **_POSTGRES)

    def for_sqlite(self, rows: Sequence[object]) -> Iterator[tuple[str, Sequence[object]]]:
        """The SQL to execute, with its parameters."""
        yield self.sqlite, (_encode(rows).decode(),)

    def for_postgres(self, rows: Sequence[object]) -> tuple[str, bytes]:
        return self.postgres, _encode(rows)


class _Write(Statement):
    """An insert or update of a table's columns, for which the rows can be split among several statements.

    On SQLite each value is a parameter, because reading rows out of JSON is a quarter of the cost. `bound` is that
    form, with `{rows}` for the VALUES. An error ends the transaction anyway, so it says OR FAIL, with which SQLite
    keeps no copy of each page to undo the statement.
    """

    def __init__(self, sql: str, bound: str, table: Table, columns: Sequence[str]) -> None:
        super().__init__(sql, given_columns(table, columns))
        row = f"({', '.join('?' * len(columns))})"
        self._by_count = {n: bound.format(rows=f"VALUES {', '.join([row] * n)}", **_SQLITE) for n in _BOUND_ROWS}

    def for_sqlite(self, rows: Sequence[object]) -> Iterator[tuple[str, Sequence[object]]]:
        values, at = msgspec.to_builtins(rows), 0
        for count, sql in self._by_count.items():
            while len(values) - at >= count:
                yield sql, list(chain.from_iterable(values[at : at + count]))
                at += count


class Query(Statement, Generic[T]):
    """A SELECT whose columns are the fields of `gives`, in order. Its rows come in no order."""

    def __init__(self, sql: str, given: str, gives: type[T]) -> None:
        super().__init__(sql, given)
        self.shape: type[list[T]] = list[gives]  # type: ignore[valid-type]
        self.decode = msgspec.json.Decoder(self.shape, strict=False).decode
        # As one JSON value, because sqlite3 gives up the GIL for each row, and a busy thread is slow to give it back.
        names = _quoted(gives.__struct_fields__)
        rows = f"CAST(json_group_array(json_array({names})) AS blob)"  # so that damaged text fails in `decode`
        self.sqlite = f"WITH found ({names}) AS ({self.sqlite}) SELECT {rows} FROM found"


def rounded_limit(limit: int) -> int:
    """Rounds up. SQLite wants a LIMIT to be a constant, so each different one is a statement, and few are wanted."""
    step = 4 if limit <= 4 else 8 if limit <= 32 else 32
    return -(-limit // step) * step


def inserting(table: Table, row: type[Row], conflict: str = "") -> Statement:
    return inserting_columns(table, row.__struct_fields__, conflict)


def inserting_columns(table: Table, columns: Sequence[str], conflict: str = "") -> Statement:
    into = f"INTO {table} ({_quoted(columns)})"
    sql = f"INSERT {into} SELECT * FROM {{rows}} WHERE true {conflict}"
    return _Write(sql, f"INSERT OR FAIL {into} {{rows}} {conflict}", table, columns)


def updating(table: Table, columns: Sequence[str], also: str = "") -> Statement:
    """Finds each row by its primary key, and sets its other columns. `also` is more of the SET clause."""
    keys = table.primary_key.columns.keys()
    changes = ", ".join(f'"{name}" = r."{name}"' for name in columns if name not in keys)
    found = " AND ".join(f'{table}."{key}" {{equals:r."{key}"}}' for key in keys)
    setting = f"{table} SET {changes}{also and ', '}{also}"
    bound = f"WITH r ({_quoted(columns)}) AS ({{rows}}) UPDATE OR FAIL {setting} FROM r WHERE {found}"
    return _Write(f"UPDATE {setting} FROM {{rows}} WHERE {found}", bound, table, columns)


def deleting(table: Table, column: str = "id") -> Statement:
    return Statement(f'DELETE FROM {table} WHERE "{column}" {{among}} SELECT wanted FROM {{rows}} {{end}}', "wanted")


def given_columns(table: Table, columns: Sequence[str]) -> str:
    def kind(name: str) -> str:
        return next((cast for sql_type, cast in _CASTS.items() if isinstance(table.c[name].type, sql_type)), "text")

    return " ".join(f"{name}:{kind(name)}" for name in columns)


def _quoted(columns: Sequence[str]) -> str:
    return ", ".join(f'"{name}"' for name in columns)
