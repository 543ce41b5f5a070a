"""The figures of a chart, scaled for parts/charts.html, which draws them 100 units high and 10 to a column."""

import math
from collections.abc import Callable, Sequence
from datetime import datetime

from msgspec import Struct

from hookline.domain.time import instant, millis
from hookline.models.reports import Hour, Minute

_LEAST_HEIGHT = 3  # keeps a bar visible when it stands for one failure among thousands of attempts


class Column(Struct, frozen=True):
    title: str
    height: float | None  # None: nothing was measured
    failed: float = 0  # the part of `height` that is drawn as failure


class Chart(Struct, frozen=True):
    columns: list[Column]
    top: str  # the label of the highest grid line
    ticks: list[str]

    @property
    def line(self) -> str:
        """An SVG path, broken where nothing was measured."""
        steps, drawing = [], False
        for at, column in enumerate(self.columns):
            if column.height is not None:
                steps.append(f"{'L' if drawing else 'M'}{at * 10 + 5} {100 - column.height:g}h0")
            drawing = column.height is not None
        return "".join(steps)


def results(hours: Sequence[Hour]) -> Chart:
    top = _round_up(max(each.succeeded + each.failed for each in hours))
    columns = []
    for each in hours:
        failed = _height(each.failed, top)
        title = f"{each.at:%d %b %H:%M} UTC: {each.succeeded:,} succeeded, {each.failed:,} failed"
        columns.append(Column(title, min(100, failed + _height(each.succeeded, top)), failed))
    return Chart(columns, f"{top:,}", _ticks([each.at for each in hours]))


def trend(buckets: Sequence[Minute], measure: Callable[[Minute], float | None], write: Callable[[float], str]) -> Chart:
    values = list(map(measure, buckets))
    top = _round_up(max(value or 0 for value in values))
    columns = [
        Column(
            f"{each.at:%d %b %H:%M} UTC: {'no attempts' if value is None else write(value)}",
            None if value is None else round(100 * value / top, 1),
        )
        for each, value in zip(buckets, values, strict=True)
    ]
    return Chart(columns, write(top), _ticks([each.at for each in buckets]))


def window_start(now: int, step: int, count: int) -> int:
    """The start of the last `count` whole steps, of which the last is still running. So no period is overstated."""
    return now - now % step - (count - 1) * step


def sum_into_buckets(minutes: Sequence[Minute], first: int, step: int, count: int) -> list[Minute]:
    """Sums the minutes into `count` buckets of `step` ms that start at `first`. Empty buckets are kept."""
    buckets = [
        Minute(at=instant(first + at * step), attempts=0, failures=0, duration_ms=0, oldest_pending_ms=0)
        for at in range(count)
    ]
    for minute in minutes:
        if 0 <= (at := (millis(minute.at) - first) // step) < count:
            buckets[at].attempts += minute.attempts
            buckets[at].failures += minute.failures
            buckets[at].duration_ms += minute.duration_ms
            buckets[at].oldest_pending_ms = max(buckets[at].oldest_pending_ms, minute.oldest_pending_ms)
    return buckets


def _height(value: int, top: int) -> float:
    return max(round(100 * value / top, 1), _LEAST_HEIGHT) if value else 0


def _round_up(value: float) -> int:
    unit: int = 10 ** math.floor(math.log10(max(value, 1)))
    return unit * max(1, math.ceil(value / unit))


def _ticks(times: Sequence[datetime]) -> list[str]:
    form = "%d %b" if (times[-1] - times[0]).days > 1 else "%H:%M"
    return [f"{times[0]:{form}} UTC", f"{times[len(times) // 2]:{form}}", "now"]
