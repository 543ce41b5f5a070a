"""Messages, which are events. An `eventId` is the event's external id."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw
from msgspec.structs import replace

from hookline.api.endpoints import Exchange
from hookline.api.svix.applications import ApplicationIn, create_if_missing, refuse_former_uid
from hookline.api.svix.common import (
    Page,
    PageQuery,
    Query,
    check_reference,
    require_application,
    same_scope_as,
    span_of,
)
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.labels import check_tags
from hookline.domain.request.headers import check_content_type
from hookline.domain.routing.channels import check_channels
from hookline.domain.text import check_event_type, words
from hookline.domain.time import instant, millis
from hookline.errors import Conflict, Invalid, Malformed, NotFound
from hookline.models.common import Input, Record, Time
from hookline.models.events.events import Event, EventFilter, NewEvent
from hookline.operations.access.idempotency import KEY_LIFETIME, key_digest
from hookline.operations.events import events
from hookline.operations.incidents import erasure
from hookline.operations.publishing import publish

_NO_CONTENT, _ERASED, _ABSENT = Raw(b"{}"), Raw(b'{"expired":true}'), Raw(b"null")
_CONTENT_TYPE, _JSON = "transformationsParams.headers", "application/json"


class TransformationsParams(Input, kw_only=True):
    raw_payload: str | None = None
    headers: dict[str, str] | None = None


class MessageIn(Input, kw_only=True):
    event_type: str
    payload: Raw = _ABSENT
    data: Raw = _ABSENT  # another name for `payload`
    event_id: str | None = None
    channels: list[str] | None = None
    tags: list[str] | None = None
    application: ApplicationIn | None = None
    payload_retention_period: Annotated[int, Meta(ge=1, le=36_500)] | None = None
    payload_retention_hours: Annotated[int, Meta(ge=1, le=876_000)] | None = None
    deliver_at: Time | None = None
    transformations_params: TransformationsParams | None = None


class MessageOut(Record, kw_only=True):
    id: str
    event_id: str | None
    event_type: str
    payload: Raw
    timestamp: datetime
    channels: list[str] | None
    tags: list[str] | None
    deliver_at: datetime | None = None


class ContentQuery(Query, kw_only=True, frozen=True):
    with_content: bool = True


class MessageQuery(PageQuery, kw_only=True, frozen=True):
    channel: str | None = None
    tag: str | None = None
    event_types: str = ""  # joined by commas
    before: datetime | None = None
    after: datetime | None = None
    with_content: bool = True

    @property
    def is_backwards(self) -> bool:
        """With `after` alone, the page has the oldest rows after that time, and its `prevIterator` leads on."""
        return super().is_backwards or bool(self.after and not (self.before or self.iterator))

    def filters(self) -> dict[str, Any]:
        """The keywords for a `LabelFilter`."""
        since, until = span_of(self.after, self.before)
        return self.paging() | {
            "since": instant(since + bool(self.after)),
            "until": instant(until),
            "event_types": [check_event_type(name, "query.event_types") for name in words(self.event_types)],
            "channel": self.channel,
            "tag": self.tag,
            "with_data": self.with_content,
        }


@same_scope_as(publish.publish)
async def create(
    exchange: Exchange, body: MessageIn, query: ContentQuery, idempotency_key: str, traceparent: str
) -> MessageOut:
    event = _event(body)
    if body.application:
        await exchange.run(refuse_former_uid, body.application)
    # With the `~` it is no valid id, so it does not become the event's id as a native idempotency key would.
    key = idempotency_key and "~" + key_digest(exchange.caller, "", idempotency_key)
    send = partial(exchange.publish, event, key, traceparent, needs_workspace=True, key_lifetime=KEY_LIFETIME)
    try:
        receipt = await send()
    except Conflict as error:
        raise Conflict(error.message, code=error.code, field="eventId") from None
    except NotFound:
        if body.application is None:
            raise
        await exchange.run(create_if_missing, body.application)
        receipt = await send()
    published = receipt.published
    if not receipt.new:
        return await exchange.run(read_own, published.id, query)
    return MessageOut(
        id=published.id,
        event_id=event.external_id,
        event_type=published.type,
        payload=_payload(bytes(event.data), event.content_type) if query.with_content else _NO_CONTENT,
        timestamp=published.timestamp,
        channels=check_channels(event.channels) if event.channels else None,
        tags=check_tags(event.tags) if event.tags else None,
        deliver_at=event.deliver_at and instant(millis(event.deliver_at)),
    )


@same_scope_as(events.list_events)
def list_all(core: Core, caller: Caller, query: MessageQuery) -> Page[MessageOut]:
    require_application(core, caller)
    page = events.list_events(core, caller, EventFilter(**query.filters()))
    return query.answer(page, (message_out(each, query.with_content) for each in page.data))


@same_scope_as(events.get_event)
def get(core: Core, caller: Caller, msg_id: str, query: ContentQuery) -> MessageOut:
    return message_out(events.get_event(core, caller, msg_id, tests_too=True), query.with_content)


def read_own(core: Core, caller: Caller, msg_id: str, query: ContentQuery) -> MessageOut:
    """The message that the caller's request, or an earlier one with its key, has made. It needs no scope to read."""
    return get(core, replace(caller, scopes=caller.scopes | {"events:read"}), msg_id, query)


@same_scope_as(erasure.erase_event)
def erase_content(core: Core, caller: Caller, msg_id: str) -> None:
    erasure.erase_event(core, caller, msg_id)


def message_out(event: Event, with_content: bool) -> MessageOut:
    if event.erased_at:
        payload = _ERASED
    else:
        payload = _payload(bytes(event.raw_data), event.content_type) if with_content else _NO_CONTENT
    return MessageOut(
        id=event.id,
        event_id=event.external_id,
        event_type=event.type,
        payload=payload,
        timestamp=event.timestamp,
        channels=event.channels or None,
        tags=event.tags or None,
        deliver_at=event.deliver_at,
    )


def _payload(data: bytes, content_type: str | None) -> Raw:
    """The SDKs can read only an object, so any other body is shown as the text of `raw`."""
    if content_type:
        return Raw(b'{"raw":%s}' % data)
    return Raw(data if data.lstrip().startswith(b"{") else msgspec.json.encode({"raw": data.decode()}))


def _event(body: MessageIn) -> NewEvent:
    data, content_type = _data(body)
    hours, days = body.payload_retention_hours, body.payload_retention_period
    return NewEvent(
        type=body.event_type,
        data=Raw(data),
        content_type=content_type,
        channels=body.channels,
        tags=body.tags,
        deliver_at=body.deliver_at,
        external_id=None if body.event_id is None else check_reference(body.event_id, "eventId"),
        retention=f"{hours}h" if hours else f"{days}d" if days else None,
    )


def _data(body: MessageIn) -> tuple[bytes, str | None]:
    """The event's data and its `contentType`. A JSON body is the data itself, so that filters can read it."""
    if _ABSENT not in (body.payload, body.data):
        raise Invalid("give payload or data, not both", field="payload")
    data, params = bytes(body.data if body.payload == _ABSENT else body.payload), body.transformations_params
    if params and params.raw_payload is not None:
        data = params.raw_payload.encode()
    elif not data.startswith(b"{"):
        raise Invalid("give a JSON object; any other body goes in transformationsParams.rawPayload", field="payload")
    if params is None:
        return data, None
    headers = {name.lower(): value for name, value in (params.headers or {}).items()}
    content_type = check_content_type(headers.pop("content-type", ""), _CONTENT_TYPE) or _JSON
    if headers:
        raise Invalid("a message can set only content-type; set other headers on the endpoint", field=_CONTENT_TYPE)
    if content_type == _JSON:
        with suppress(msgspec.DecodeError, RecursionError):
            msgspec.json.decode(data, type=Raw)
            return data, None
    try:
        return msgspec.json.encode(data.decode()), content_type
    except UnicodeDecodeError as error:
        raise Malformed(f"byte {error.start} is not UTF-8; encode the JSON as UTF-8", field="data") from None
