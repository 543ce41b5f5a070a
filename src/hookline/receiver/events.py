"""An event as its receiver sees it, whether it came in a webhook or from the sender's API."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from hookline.domain.delivery.batches import BATCH_ID, BATCH_TYPE
from hookline.domain.json_text import NOT_JSON, read_json

Moment = Annotated[datetime, Meta(tz=True)]


class Event(Struct, frozen=True, kw_only=True):
    """`raw_data` is the JSON that was published, byte for byte."""

    id: str
    type: str
    timestamp: datetime
    job_id: str | None
    raw_data: bytes

    @property
    def data(self) -> Any:
        """The data, parsed again on each access. For exact decimals, parse `raw_data` yourself."""
        return json.loads(self.raw_data)


class ReceivedEvent(Event, frozen=True, kw_only=True):
    """An event with the request body that carried it."""

    body: bytes

    @property
    def events(self) -> Sequence["ReceivedEvent"]:
        """The events of its request: this one alone, or the members of a batch."""
        return (self,)


class ReceivedBatch(ReceivedEvent, frozen=True, kw_only=True):
    """It has the request's id, the type `batch`, and the whole array as its data."""

    members: Sequence[ReceivedEvent]

    @property
    def events(self) -> Sequence[ReceivedEvent]:
        return self.members


Status = Literal["pending", "handled", "ignored", "failed"]


class Entry(Struct, frozen=True, kw_only=True):
    """An event in an inbox, and what became of it. `error` is from the last attempt that failed."""

    event: Event
    status: Status
    attempts: int
    error: str | None
    received_at: datetime
    next_attempt_at: datetime | None


class _Envelope(Struct, forbid_unknown_fields=True, rename="camel"):
    id: str
    type: str
    timestamp: Moment
    data: Raw
    job_id: str | None = None


class _CloudEvent(Struct, rename={"timestamp": "time", "job_id": "jobid"}):
    specversion: Literal["1.0"]
    id: str
    type: str
    timestamp: Moment
    data: Raw
    job_id: str | None = None


_WRAPPERS: list[type[_Envelope | _CloudEvent]] = [_Envelope, _CloudEvent]
_ARRAYS: list[type[Sequence[_Envelope | _CloudEvent]]] = [list[_Envelope], list[_CloudEvent]]


def read_event(body: bytes, headers: Mapping[str, str], sent_at: datetime) -> ReceivedEvent:
    """Reads any payload format; `headers` are in lower case. Raises one of `NOT_JSON` for other bodies."""
    event_id = headers["webhook-id"]
    body.decode()  # msgspec does not check the UTF-8 of a `Raw`
    event_type = prefixed(headers, "event-type")
    # Raw data may be an array of envelopes too. Its request names the event's type, and has no batch's id.
    if (not event_type or BATCH_ID.fullmatch(event_id)) and (members := read_members(body)):
        return ReceivedBatch(
            id=event_id, type=BATCH_TYPE, timestamp=sent_at, job_id=None, raw_data=body, body=body, members=members
        )
    for wrapper in _WRAPPERS:
        with suppress(msgspec.DecodeError):
            found = read_json(body, wrapper)
            if found.id == event_id:  # else it is raw data that only looks like a wrapper
                return _unwrapped(found, body)
    read_json(body, Raw)
    return ReceivedEvent(id=event_id, type=event_type, timestamp=sent_at, job_id=None, raw_data=body, body=body)


def read_members(body: bytes) -> list[ReceivedEvent]:
    """Empty unless the body is an array of envelopes or of CloudEvents."""
    for array in _ARRAYS:
        with suppress(*NOT_JSON):
            return [_unwrapped(each, body) for each in read_json(body, array)]
    return []


def _unwrapped(found: _Envelope | _CloudEvent, body: bytes) -> ReceivedEvent:
    return ReceivedEvent(
        id=found.id,
        type=found.type,
        timestamp=found.timestamp,
        job_id=found.job_id,
        raw_data=bytes(found.data),
        body=body,
    )


def prefixed(headers: Mapping[str, str], suffix: str) -> str:
    """Reads a header such as `<prefix>-Event-Type`. The prefix is the sender's, and is that of the id's header."""
    for name, value in headers.items():
        if name.endswith("-event-id") and value == headers.get("webhook-id"):
            return headers.get(name.removesuffix("event-id") + suffix, "")
    return ""
