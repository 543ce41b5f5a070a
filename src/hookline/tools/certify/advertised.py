"""The retry policy that a sender advertises, and how long the certifier must watch to check it."""

from typing import get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from hookline.domain.delivery.policy import Backoff
from hookline.domain.time import HOUR, SECOND, in_words

GRACE_MS = 30 * SECOND
UNBOUNDED_WINDOW_MS = 90 * SECOND
LONGEST_WINDOW_MS = HOUR


class AdvertisedPolicy(Struct, frozen=True, kw_only=True, rename="camel"):
    """None stands for what was not advertised, or not in a form that can be read."""

    max_attempts: int | None = None
    backoff: Backoff | None = None
    max_elapsed_ms: int | None = None
    waits_ms: tuple[int, ...] | None = None

    def __str__(self) -> str:
        bound = self.max_elapsed_ms and in_words(self.max_elapsed_ms)
        terms = {"maxAttempts": self.max_attempts, "backoff": self.backoff, "maxElapsedMs": bound}
        return ", ".join(f"{name} {value or 'not advertised'}" for name, value in terms.items())

    def over(self, other: "AdvertisedPolicy") -> "AdvertisedPolicy":
        """This policy, with the other's values where it has none."""
        return replace(other, **{name: value for name, value in asdict(self).items() if value is not None})

    def window(self, wait_ms: int = 0) -> int:
        """How long to watch from the first attempt. `wait_ms` can only lengthen it."""
        needed = self.max_elapsed_ms + GRACE_MS if self.max_elapsed_ms else UNBOUNDED_WINDOW_MS
        return min(max(needed, wait_ms), LONGEST_WINDOW_MS)

    @property
    def too_long(self) -> bool:
        return (self.max_elapsed_ms or 0) + GRACE_MS > LONGEST_WINDOW_MS


def read_advertised(policy: object) -> AdvertisedPolicy:
    """Reads a retry policy key by key, so that a malformed value blocks only the checks that need it."""
    written = value_at(policy, "waitsMs")
    waits = [_whole_number(wait, least=0) for wait in written] if isinstance(written, list | tuple) else [None]
    return AdvertisedPolicy(
        max_attempts=_whole_number(value_at(policy, "maxAttempts")),
        backoff=next((name for name in get_args(Backoff) if name == value_at(policy, "backoff")), None),
        max_elapsed_ms=_whole_number(value_at(policy, "maxElapsedMs")),
        waits_ms=None if None in waits else tuple(wait or 0 for wait in waits),
    )


def value_at(document: object, *keys: str) -> object:
    """The value under these nested keys of a JSON document. None if a key is missing or a level is no object."""
    for key in keys:
        document = document.get(key) if isinstance(document, dict) else None
    return document


def _whole_number(value: object, least: int = 1) -> int | None:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return int(value) if least <= value < 2**63 and value == int(value) else None
