"""What the relay and the sweeps ask of either kind of database."""

from collections.abc import Generator, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any, Protocol

from hookline.domain.text import printable
from hookline.domain.time import DAY, YEAR, millis
from hookline.errors import HooklineError, Invalid

Row = dict[str, Any]

QUERY_SECONDS = 60  # the longest that a sweep's query may work without giving rows
JULIAN_EPOCH = 2440587.5

_REQUIRED_COLUMNS = ("id", "type", "data", "at")


class ApplicationError(HooklineError):
    """The application's database is away, or refused a statement. The message holds no password."""

    code = "application_database"


class ApplicationDatabase(Protocol):
    """Use an instance from one thread only. Times are returned as the database writes them; `read_time` parses them."""

    dialect: str
    placeholder: str  # the driver's marker for a parameter
    size_of_data: str  # SQL for the bytes in the column `data`
    now: str  # SQL for the current time

    def select(self, sql: str, values: Sequence[object] = ()) -> list[Row]: ...

    def execute(self, sql: str, values: Sequence[object] = ()) -> None:
        """Runs one statement and commits it."""

    def create(self, table: str, ddl: str) -> bool:
        """False if it was there already."""

    def changes(self, query: str, since: int) -> Generator[Row]:
        """A sweep's rows. They are copied to a temporary file first, so that no lock is held while they are read."""

    def oldest_transaction(self) -> int | None:
        """When the oldest open transaction began. None if the database does not show that."""

    def close(self) -> None: ...


def application_error(error: Exception) -> ApplicationError:
    """Keeps only the first line of a driver's message, because later lines may quote a row."""
    return ApplicationError(printable(" ".join(str(error).partition("\n")[0].split()))[:500])


def sweep_columns(description: Sequence[Sequence[Any]] | None) -> list[str]:
    names = [column[0].lower() for column in description or ()]
    if missing := [name for name in _REQUIRED_COLUMNS if name not in names]:
        raise ApplicationError(f"the query gives no column named {missing[0]}; select one, or name one with AS")
    return names


def read_time(value: object, field: str) -> int:
    """ISO 8601, in UTC unless it says otherwise, or a number whose size tells its unit."""
    try:
        if isinstance(value, str) and not value.strip().replace(".", "", 1).isdecimal():
            moment = datetime.fromisoformat(value.strip().upper().removesuffix("UTC").strip())
            return millis(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
        if isinstance(value, str | int | float | Decimal):
            return _from_number(Decimal(str(value)))
    except (ValueError, ArithmeticError):
        pass
    raise Invalid("give a time, as in 2026-01-02T03:04:05Z, or Unix time", field=field)


def _from_number(number: Decimal) -> int:
    if 2_400_000 < number < 2_500_000:
        return round((float(number) - JULIAN_EPOCH) * DAY)
    ms = number * 1000
    for _ in ("s", "ms", "µs", "ns"):
        if abs(ms) < 1000 * YEAR:
            return int(ms)
        ms /= 1000
    raise OverflowError
