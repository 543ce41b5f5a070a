"""Event-type patterns: an exact name, `invoice.*` for all that is below `invoice`, or `*`."""

from collections.abc import Iterable
from functools import lru_cache

from hookline.domain.text import check_event_type
from hookline.errors import Invalid

MOST_PATTERNS = 500


def check_patterns(patterns: list[str], field: str = "eventTypes") -> list[str]:
    tidy = list(dict.fromkeys(pattern.strip() for pattern in patterns))
    if not 1 <= len(tidy) <= MOST_PATTERNS:
        raise Invalid(f'name 1 to {MOST_PATTERNS} event types, or ["*"] for all', field=field)
    for pattern in tidy:
        name = pattern.removesuffix(".*")
        if "*" in name and pattern != "*":
            raise Invalid(f"in {pattern!r}, put * alone or after the last dot, as in invoice.*", field=field)
        if pattern != "*":
            check_event_type(name, field)
    return tidy


@lru_cache(4096)
def patterns_for(event_type: str) -> tuple[str, ...]:
    """Every pattern that matches, so that subscribers are found by look-up and not by a scan."""
    prefixes = [event_type[: at + 1] + "*" for at, character in enumerate(event_type) if character == "."]
    return "*", *prefixes, event_type


def matches_any(patterns: Iterable[str], event_type: str) -> bool:
    return not set(patterns_for(event_type)).isdisjoint(patterns)
