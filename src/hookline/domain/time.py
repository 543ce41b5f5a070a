"""Instants and durations. Inside Hookline both are whole milliseconds; instants count from the epoch."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from hookline.errors import Invalid

Clock = Callable[[], int]

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR = 365 * DAY

_UNITS = {"ms": 1, "s": SECOND, "m": MINUTE, "min": MINUTE, "h": HOUR, "d": DAY}
_TERM = re.compile(r"([0-9]{1,15}(?:\.[0-9]{1,9})?)\s*(ms|min|s|m|h|d)\s*")


class Instant(datetime):
    """A datetime that the JSON encoder hands to us, so that every time is written with three decimals."""


_EPOCH = Instant(1970, 1, 1, tzinfo=UTC)


def instant(ms: int) -> datetime:
    return _EPOCH + timedelta(milliseconds=ms)


def maybe_instant(ms: int | None) -> datetime | None:
    return None if ms is None else instant(ms)


def millis(moment: datetime, field: str | None = None) -> int:
    if moment.tzinfo is None:
        raise Invalid("give the time with its offset, as in 2026-01-02T03:04:05Z", field=field)
    return (moment - _EPOCH) // timedelta(milliseconds=1)


def rfc3339(ms: int) -> str:
    return f"{_to_the_second(ms // SECOND)}.{ms % SECOND:03}Z"


@lru_cache(1024)
def _to_the_second(seconds: int) -> str:
    return instant(seconds * SECOND).isoformat()[:-6]


def parse_duration(text: str) -> int:
    """Reads `500ms`, `30s`, `3d` or `1h 30m`."""
    tidy = text.strip().lower()
    if not tidy or _TERM.sub("", tidy):
        raise Invalid(f"{text!r} is not a duration; write a number with a unit, as in 500ms, 30s, 10m, 2h or 3d")
    return round(sum(float(number) * _UNITS[unit] for number, unit in _TERM.findall(tidy)))


def in_words(ms: int) -> str:
    """`124920000` is `34 h 42 min`: the two largest units, with days only from the third on."""
    if ms < SECOND:
        return f"{ms} ms"
    if ms < MINUTE:
        return f"{round(ms / SECOND, 1):g} s"
    units = [("d", DAY), ("h", HOUR), ("min", MINUTE), ("s", SECOND)]
    first = 0 if ms >= 2 * DAY else 1 if ms >= HOUR else 2
    (large, large_ms), (small, small_ms) = units[first : first + 2]
    whole, rest = ms // large_ms, ms % large_ms // small_ms
    return f"{whole} {large} {rest} {small}" if rest else f"{whole} {large}"
