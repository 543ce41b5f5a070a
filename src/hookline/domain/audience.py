"""Which of the webhooks that want an event's type get it, when the event reaches Hookline late."""

from typing import Literal

import msgspec
from msgspec import Struct

from hookline.domain.payload import PayloadFormat

Source = Literal["live", "outbox", "sweep", "test"]

_MOST_PERIODS = 50


class Subscriber(Struct, array_like=True, gc=False):
    """A webhook that is on, under one of its patterns."""

    workspace: str
    pattern: str
    webhook_id: str
    policy: str | None
    payload_format: PayloadFormat
    created_at: int
    updated_at: int  # last edited or resumed
    off_periods: str


def reaches(subscriber: Subscriber, source: Source, happened_at: int) -> bool:
    if source == "sweep":  # nobody knows what an edited webhook would have wanted then
        return subscriber.updated_at < happened_at
    if source == "outbox":
        return subscriber.created_at <= happened_at and not was_off(subscriber.off_periods, happened_at)
    return True


def was_off(off_periods: str, at: int) -> bool:
    return any(start <= at < end for start, end in _periods(off_periods))


def with_period(off_periods: str, start: int, end: int) -> str:
    return msgspec.json.encode([*_periods(off_periods), (start, end)][-_MOST_PERIODS:]).decode()


_periods = msgspec.json.Decoder(list[tuple[int, int]]).decode
