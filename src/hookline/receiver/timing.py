"""Durations as the receiver's settings take them."""

from hookline.domain.time import SECOND, YEAR, parse_duration
from hookline.errors import Invalid

Duration = float | str  # seconds, or text such as "5m"


def duration_ms(duration: Duration, field: str, *, least: int = 0) -> int:
    try:
        ms = parse_duration(duration) if isinstance(duration, str) else duration * SECOND
    except Invalid as error:
        raise error.within(field) from None
    if not least <= ms <= 100 * YEAR:
        raise Invalid(f"give a duration from {least} ms to 100 years", field=field)
    return round(ms)
