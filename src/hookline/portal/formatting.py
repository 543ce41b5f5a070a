"""Numbers, times and text, written for a page. Most of these are the templates' filters."""

from collections.abc import Iterable
from datetime import datetime

import msgspec

from hookline.domain.json_text import format_json
from hookline.domain.time import DAY, HOUR, MINUTE, SECOND, in_words

_LONGEST_INDENTED = 200_000


def sentence(message: str) -> str:
    """Capitalises an API error message and adds a full stop. A leading host name or id keeps its case."""
    if message.partition(" ")[0].isalpha():
        message = message[0].upper() + message[1:]
    return message if message.endswith("?") else f"{message}."


def indented(text: str) -> str:
    """Indents JSON without rewriting its numbers or strings. Other text, and very long JSON, is left unchanged."""
    try:
        return format_json(text.encode()) if len(text) <= _LONGEST_INDENTED else text
    except (msgspec.DecodeError, RecursionError):
        return text


def percent(value: float) -> str:
    """Rounding never turns a few failures into 0% or a few successes into 100%."""
    if 0 < value < 0.01:
        return "<0.01%"
    return ">99.9%" if 99.9 < value < 100 else f"{round(value, 2 if value < 10 else 1):g}%"


def size(count: int) -> str:
    for unit, label in ((2**30, "GiB"), (2**20, "MiB"), (2**10, "KiB")):
        if count >= unit:
            return f"{count / unit:,.1f} {label}"
    return f"{count} B"


def duration(ms: float) -> str:
    return in_words(round(ms))


def relative(at: int, now: int) -> str:
    gap = abs(now - at)
    if gap < SECOND:
        return "just now"
    steps = ((2 * DAY, DAY, "days"), (2 * HOUR, HOUR, "h"), (MINUTE, MINUTE, "min"), (0, SECOND, "s"))
    unit, label = next((unit, label) for least, unit, label in steps if gap >= least)
    return f"in {round(gap / unit)} {label}" if at > now else f"{gap // unit} {label} ago"


def field_time(moment: datetime) -> str:
    """The value for a `datetime-local` control, which has no time zone."""
    return moment.replace(tzinfo=None).isoformat(timespec="seconds")


def options(values: Iterable[str], *, capitalized: bool = False) -> dict[str, str]:
    """The options of a filter's select box, with "Any" first."""
    return {"": "Any"} | {each: each.capitalize() if capitalized else each for each in values}
