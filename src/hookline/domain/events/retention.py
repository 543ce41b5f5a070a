"""How long a workspace, or one event, asks for its data to be kept."""

from hookline.domain.time import SECOND, YEAR, parse_retention
from hookline.errors import Invalid


def check_retention(written: str) -> int:
    try:
        ms = parse_retention(written)
    except Invalid as error:
        raise error.within("retention") from None
    if not SECOND <= ms <= 100 * YEAR:
        raise Invalid("give a duration from 1s to 36500d, or null for the default", field="retention")
    return ms
