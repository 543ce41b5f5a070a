"""Events and jobs."""

import json
from datetime import datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw

from hookline.domain.events.conditions import Conditions
from hookline.domain.events.versions import serving_label
from hookline.domain.events.waiting import Debounce
from hookline.domain.text import check_event_type, check_text
from hookline.models.common import EventType, Id, Input, OrderedPaging, Paging, Record, Time, WorkspaceId, span
from hookline.models.deliveries.deliveries import Delivery

Retention = Annotated[str, Meta(max_length=40, examples=["7d"])]
ContentType = Annotated[
    str | None, Meta(description="Makes `data` a string, which a `raw` webhook gets as it is, with this media type.")
]


class NewEvent(Input, kw_only=True):
    """`data` is any JSON value. Its bytes are stored, signed and sent as they came."""

    type: EventType
    data: Raw
    versions: Annotated[dict[str, Raw], Meta(description="Older shapes of `data`, by API version.")] | None = None
    id: Annotated[Id, Meta(description="Unique in the workspace; makes the publish safe to repeat.")] | None = None
    correlation_id: Annotated[str, Meta(description="Appears in each attempt's log line.")] | None = None
    ordering_key: Annotated[str, Meta(description="An ordered webhook gets a key's events in turn.")] | None = None
    job_id: Id | None = None
    callback_url: Annotated[str, Meta(description="Gets one more delivery. Needs a `jobId`.")] | None = None
    terminal: Annotated[bool, Meta(description="This event ends its job.")] = False
    channels: Annotated[list[str], Meta(description="Up to 10 names, which webhooks can ask for.")] | None = None
    tags: Annotated[list[str], Meta(description="Up to 10 names to find it by. They are not sent.")] | None = None
    external_id: Annotated[str, Meta(description="Your own second id for it, unique in the workspace.")] | None = None
    retention: Annotated[Retention, Meta(description="Its data is erased after this time.")] | None = None
    content_type: ContentType = None
    deliver_at: Annotated[Time, Meta(description="It waits until then, for up to a year.")] | None = None
    debounce: Debounce | None = None
    workspace: Annotated[WorkspaceId, Meta(description="For the admin token or a `*` token.")] | None = None


class NewEvents(Input, kw_only=True):
    events: list[NewEvent]


class Queued(Record, kw_only=True):
    id: str
    webhook_id: str | None


class Published(Record, kw_only=True):
    """An event that is on disk, with the deliveries that were made for it."""

    id: str
    type: str
    timestamp: datetime
    deliveries: list[Queued]


class PublishedEvents(Record, kw_only=True):
    data: list[Published]


class Event(Record, kw_only=True):
    """An immutable fact."""

    id: str
    type: str
    timestamp: datetime
    raw_data: Raw = msgspec.field(name="data")
    raw_versions: dict[str, Raw] = msgspec.field(name="versions", default_factory=dict)
    correlation_id: str | None = None
    ordering_key: str | None = None
    job_id: str | None = None
    callback_url: str | None = None
    terminal: bool = False
    channels: list[str] = msgspec.field(default_factory=list)
    tags: list[str] = msgspec.field(default_factory=list)
    external_id: str | None = None
    retention: Annotated[Retention, Meta(description="Its own, until that has passed.")] | None = None
    content_type: ContentType = None
    deliver_at: Annotated[datetime, Meta(description="As it was published, if that was still ahead.")] | None = None
    debounce: Debounce | None = None
    waiting_until: Annotated[datetime, Meta(description="While it waits: when it is due.")] | None = None
    superseded_by: Annotated[str, Meta(description="The later event that took its place. It is not sent.")] | None = (
        None
    )
    cancelled_at: Annotated[datetime, Meta(description="From this time on it is not sent.")] | None = None
    erased_at: Annotated[datetime, Meta(description="From this time on its `data` is null.")] | None = None
    damaged: Annotated[bool, Meta(description="Its row cannot be read, so only its id and type are shown.")] = False

    @property
    def data(self) -> Any:
        """The data, parsed. `bytes(event.raw_data)` is what was published."""
        return json.loads(bytes(self.raw_data))

    @property
    def versions(self) -> dict[str, Any]:
        """The older shapes, parsed, by label."""
        return {label: json.loads(bytes(raw)) for label, raw in self.raw_versions.items()}

    def raw_data_for(self, api_version: str | None) -> Raw:
        """The shape that a webhook on that version gets."""
        label = serving_label(self.raw_versions, api_version)
        return self.raw_data if label is None else self.raw_versions[label]


class LabelFilter(OrderedPaging, kw_only=True):
    """The conditions that every list of events, or of what became of them, has."""

    since: Annotated[Time, Meta(description="From this time on.")] | None = None
    until: Annotated[Time, Meta(description="Before this time.")] | None = None
    event_types: Annotated[list[EventType], Meta(max_length=1000, description="Any of these types.")] | None = None
    channel: Annotated[str, Meta(description="Only the events that have this channel.")] | None = None
    tag: Annotated[str, Meta(description="Only the events that have this tag.")] | None = None
    with_data: Annotated[bool, Meta(description="With false, each event's `data` is null.")] = True

    def conditions(self) -> Conditions:
        types = frozenset(check_event_type(name, "eventTypes") for name in self.event_types or ())
        channel, tag = (
            text and check_text(text, key, 128) for key, text in [("channel", self.channel), ("tag", self.tag)]
        )
        return Conditions(span=span(self.since, self.until), types=types, channel=channel, tag=tag)


class EventFilter(LabelFilter, kw_only=True):
    waiting: Annotated[bool, Meta(description="Lists the events that wait, the next to be due first.")] = False
    type: EventType | None = None
    external_id: Annotated[str, Meta(description="Only the event that has this external id.")] | None = None
    correlation_id: Annotated[str, Meta(description="Only the events that were published with this one.")] | None = None
    job_id: Id | None = None
    contains: Annotated[str, Meta(description="Text within `data` or an older shape, in the same case.")] | None = None


class FeedQuery(Paging, kw_only=True):
    since: Annotated[Time, Meta(description="Where to begin if there is no cursor.")] | None = None
    webhook_id: Annotated[Id, Meta(description="Only the events that this webhook wants, in its shape.")] | None = None
    wait: Annotated[float, Meta(ge=0, description="Seconds to wait for an event; more than 60 counts as 60.")] = 0


class FeedPage(Record, kw_only=True):
    """Events in the order of their commits. `nextCursor` is always there, so that the reader can come back."""

    data: list[Event]
    next_cursor: str


class Job(Record, kw_only=True):
    """The job's latest terminal event, else its latest, and that event's latest callback delivery."""

    job_id: str
    event: Event
    webhook: Delivery | None
