"""What the resources share: the bases of the models, paging, times, and the scope of a mapper."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.cursors import is_cursor
from hookline.errors import Invalid, NotFound
from hookline.models import common
from hookline.models.common import Record, every_row, span
from hookline.models.webhooks.webhooks import Webhook, WebhookFilter
from hookline.operations.access.staff import STAFF_ONLY
from hookline.operations.common import SCOPES, no_workspace
from hookline.operations.webhooks.webhook_lookup import list_webhooks
from hookline.operations.webhooks.webhooks import get_webhook
from hookline.operations.workspaces.workspaces import workspace_name

T = TypeVar("T")
Mapper = TypeVar("Mapper", bound=Callable[..., object])
Rate = Annotated[int, Meta(ge=1, le=1_000_000)]

OTHER_ID = "svix.otherId"  # the key in an imported webhook's metadata for the id that is not its external id

_REFERENCE = re.compile(r"[A-Za-z0-9_.-]{1,256}")
_BACKWARDS = "-"  # starts a `prevIterator`; no cursor starts with it


def same_scope_as(operation: object) -> Callable[[Mapper], Mapper]:
    """Lets the API refuse a token before it reads the request's body. The operation checks the scope itself too."""

    def declare(mapper: Mapper) -> Mapper:
        SCOPES[mapper] = SCOPES[operation]
        if operation in STAFF_ONLY:
            STAFF_ONLY.add(mapper)
        return mapper

    return declare


def require_application(core: Core, caller: Caller) -> None:
    """In Hookline's own API a missing workspace reads as empty, and its first write creates it."""
    if workspace_name(core, caller) is None:
        raise no_workspace(caller.workspace)


def find_endpoint(core: Core, caller: Caller, reference: str) -> Webhook:
    """`reference` is the endpoint's id or, failing that, its `uid` or the id that it had in Svix."""
    try:
        return get_webhook(core, caller, reference)
    except NotFound:
        with suppress(Invalid):
            for webhook in list_webhooks(core, caller, WebhookFilter(external_id=reference)).data:
                return webhook
        for webhook in every_row(partial(list_webhooks, core, caller), WebhookFilter()):
            if webhook.metadata.get(OTHER_ID) == reference:
                return webhook
        raise


def check_reference(value: str, field: str) -> str:
    """An id of the caller's own, which has to fit in a path."""
    if not _REFERENCE.fullmatch(value):
        raise Invalid("use 1 to 256 letters, digits and _ . -", field=field)
    return value


class Query(Struct, kw_only=True, frozen=True):
    """Its keys are in snake_case, and one that is unknown is ignored."""


class Page(Record, Generic[T], kw_only=True):
    data: list[T]
    iterator: str | None
    prev_iterator: str | None
    done: bool


class PageQuery(Query, kw_only=True, frozen=True):
    limit: Annotated[int, Meta(ge=1)] = 50
    iterator: str | None = None

    @property
    def is_backwards(self) -> bool:
        return (self.iterator or "").startswith(_BACKWARDS)

    def paging(self, *, ascending: bool = False) -> dict[str, Any]:
        """The keywords for an `OrderedPaging`. An iterator is a cursor or, as Svix's own are, the id of a row."""
        place = (self.iterator or "").removeprefix(_BACKWARDS) or None
        return {
            "cursor" if place and is_cursor(place) else "starting_after": place,
            "limit": self.limit,
            "order": "asc" if ascending != self.is_backwards else "desc",
        }

    def answer(self, page: common.Page[Any], records: Iterable[T]) -> Page[T]:
        """`records` stand for the rows of a page that was read with `paging`."""
        data, first, last = list(records), page.first_cursor or None, page.last_cursor or None
        if self.is_backwards:
            data, first, last = data[::-1], last, first
        return Page(data=data, iterator=last, prev_iterator=first and _BACKWARDS + first, done=not page.next_cursor)


class OrderedQuery(PageQuery, kw_only=True, frozen=True):
    order: Literal["ascending", "descending"] | None = None

    def paging(self, *, ascending: bool = False) -> dict[str, Any]:
        """`ascending` is the list's default."""
        return super().paging(ascending=self.order == "ascending" if self.order else ascending)


def span_of(since: datetime | None, until: datetime | None) -> tuple[int, int]:
    """A time without an offset is in UTC. The Python SDK sends one for a naive `datetime`."""
    return span(*(each and each.replace(tzinfo=each.tzinfo or UTC) for each in (since, until)))


def either(current: T | UnsetType | None, older: T | UnsetType | None) -> T | UnsetType | None:
    """The value of a field that has two names, of which the SDKs 1.x use the older. A value goes before a null."""
    return older if current is UNSET or (current is None and older is not UNSET) else current
