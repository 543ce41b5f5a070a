"""Attempts, and the status of a message at an endpoint, which is that of its latest delivery there."""

from contextlib import suppress
from datetime import datetime
from typing import Any, Literal

from msgspec.structs import asdict

from hookline.api.svix import endpoints
from hookline.api.svix.common import Page, PageQuery, Query, find_endpoint, same_scope_as, span_of
from hookline.api.svix.endpoints import EndpointFields
from hookline.api.svix.messages import MessageOut, MessageQuery, message_out
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.time import instant
from hookline.errors import NotFound
from hookline.models.common import Record
from hookline.models.deliveries.deliveries import Delivery, Ending, MissedQuery
from hookline.models.deliveries.log_search import AttemptFilter, LatestFilter, LoggedAttempt
from hookline.operations.deliveries import log_search
from hookline.operations.webhooks.webhooks import get_webhook

Status = Literal[0, 1, 2, 3, 4]
StatusCodeClass = Literal[0, 100, 200, 300, 400, 500]

# A status is an index into both of these.
_STATUS_TEXTS = ("success", "pending", "fail", "sending", "canceled")
ENDINGS: tuple[list[Ending], ...] = (
    ["delivered"],
    ["pending"],
    ["failed", "exhausted"],
    ["delivering", "retrying"],
    ["cancelled"],
)
_SUCCESS, _FAIL, _CANCELED = 0, 2, 4


class AttemptOut(Record, kw_only=True):
    id: str
    msg_id: str
    endpoint_id: str
    url: str
    response: str
    response_status_code: int
    response_duration_ms: int
    status: int
    status_text: str
    trigger_type: int
    timestamp: datetime
    msg: MessageOut | None


class EndpointMessageOut(MessageOut, kw_only=True):
    status: int
    status_text: str
    next_attempt: datetime | None


class MessageEndpointOut(EndpointFields, kw_only=True):
    status: int
    status_text: str
    next_attempt: datetime | None


class StatusQuery(MessageQuery, kw_only=True, frozen=True):
    status: Status | None = None
    status_code_class: StatusCodeClass | None = None
    expanded_statuses: bool = False


class AttemptQuery(StatusQuery, kw_only=True, frozen=True):
    endpoint_id: str | None = None
    with_msg: bool = False


class DestinationQuery(PageQuery, kw_only=True, frozen=True):
    expanded_statuses: bool = False


class StatsQuery(Query, kw_only=True, frozen=True):
    since: datetime | None = None
    until: datetime | None = None


@same_scope_as(log_search.list_attempts)
def list_by_message(core: Core, caller: Caller, msg_id: str, query: AttemptQuery) -> Page[AttemptOut]:
    return _list(core, caller, query, query.endpoint_id, msg_id)


@same_scope_as(log_search.list_attempts)
def list_by_endpoint(core: Core, caller: Caller, endpoint_id: str, query: AttemptQuery) -> Page[AttemptOut]:
    return _list(core, caller, query, endpoint_id, None)


@same_scope_as(log_search.get_attempt)
def get(core: Core, caller: Caller, msg_id: str, attempt_id: str) -> AttemptOut:
    return _out(log_search.get_attempt(core, caller, attempt_id, of_event=msg_id), AttemptQuery())


@same_scope_as(log_search.erase_response)
def erase_content(core: Core, caller: Caller, msg_id: str, attempt_id: str) -> None:
    log_search.erase_response(core, caller, attempt_id, of_event=msg_id)


@same_scope_as(log_search.list_latest_deliveries)
def list_messages(core: Core, caller: Caller, endpoint_id: str, query: StatusQuery) -> Page[EndpointMessageOut]:
    wanted = LatestFilter(webhook_id=find_endpoint(core, caller, endpoint_id).id, **query.filters())
    if query.status is not None:
        also_cancelled = query.status == _SUCCESS and not query.expanded_statuses
        wanted.status = ENDINGS[query.status] + (ENDINGS[_CANCELED] if also_cancelled else [])
    page = log_search.list_latest_deliveries(core, caller, wanted)
    records = (
        EndpointMessageOut(**asdict(message_out(each.event, query.with_content)), **_status_fields(each, query))
        for each in page.data
    )
    return query.answer(page, records)


@same_scope_as(log_search.list_latest_deliveries)
def list_endpoints(core: Core, caller: Caller, msg_id: str, query: DestinationQuery) -> Page[MessageEndpointOut]:
    page = log_search.list_latest_deliveries(
        core, caller, LatestFilter(event_id=msg_id, with_data=False, **query.paging())
    )
    records = []
    for each in page.data:
        with suppress(NotFound):  # a job's callback, or an endpoint that was deleted
            webhook = get_webhook(core, caller, each.webhook_id or "")
            records.append(MessageEndpointOut(**endpoints.fields_of(webhook), **_status_fields(each, query)))
    return query.answer(page, records)


@same_scope_as(log_search.count_deliveries)
def get_stats(core: Core, caller: Caller, endpoint_id: str, query: StatsQuery) -> dict[str, int]:
    since, until = map(instant, span_of(query.since, query.until))
    webhook_id = find_endpoint(core, caller, endpoint_id).id
    counts = asdict(log_search.count_deliveries(core, caller, webhook_id, MissedQuery(since=since, until=until)))
    return {text: sum(counts[each] for each in endings) for text, endings in zip(_STATUS_TEXTS, ENDINGS, strict=True)}


def _list(
    core: Core, caller: Caller, query: AttemptQuery, endpoint_id: str | None, msg_id: str | None
) -> Page[AttemptOut]:
    wanted = AttemptFilter(
        webhook_id=endpoint_id and find_endpoint(core, caller, endpoint_id).id,
        event_id=msg_id,
        succeeded=None if query.status is None else query.status == _SUCCESS,
        status_class=query.status_code_class,
        **query.filters(),
    )
    wanted.with_data &= query.with_msg
    page = log_search.list_attempts(core, caller, wanted)
    if query.status not in (None, _SUCCESS, _FAIL):  # an attempt that has ended has no other
        return Page(data=[], iterator=None, prev_iterator=None, done=True)
    return query.answer(page, (_out(each, query) for each in page.data if each.webhook_id))


def _status_fields(delivery: Delivery, query: StatusQuery | DestinationQuery) -> dict[str, Any]:
    status = next(at for at, endings in enumerate(ENDINGS) if delivery.status in endings)
    if delivery.reason == "cancelled":  # clients from before the status `canceled` existed get `success` in its place
        status = _CANCELED if query.expanded_statuses else _SUCCESS
    return {"status": status, "status_text": _STATUS_TEXTS[status], "next_attempt": delivery.next_attempt_at}


def _out(attempt: LoggedAttempt, query: AttemptQuery) -> AttemptOut:
    status = _SUCCESS if attempt.outcome == "success" else _FAIL
    answer = attempt.response.body if attempt.response else attempt.explanation or ""
    return AttemptOut(
        id=attempt.id,
        msg_id=attempt.event.id,
        endpoint_id=attempt.webhook_id or "",
        url=attempt.request.url,
        response=answer if query.with_content else "",
        response_status_code=attempt.status or 0,
        response_duration_ms=attempt.duration_ms or 0,
        status=status,
        status_text=_STATUS_TEXTS[status],
        trigger_type=0 if attempt.trigger in ("event", "recovery") else 1,
        timestamp=attempt.started_at,
        msg=message_out(attempt.event, query.with_content) if query.with_msg else None,
    )
