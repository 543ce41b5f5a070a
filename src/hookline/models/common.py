"""The base classes of inputs and records, and the models for paging through a list."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct

from hookline.domain.cursors import encode_cursor
from hookline.domain.text import EVENT_TYPE_PATTERN, ID_PATTERN, WORKSPACE_PATTERN
from hookline.domain.time import millis

T = TypeVar("T")
Row = TypeVar("Row")

MAX_PAGE_SIZE = 250

# The patterns are for the OpenAPI document. The domain enforces them, with clearer messages.
Id = Annotated[str, Meta(extra_json_schema={"pattern": ID_PATTERN})]
WorkspaceId = Annotated[str, Meta(extra_json_schema={"pattern": WORKSPACE_PATTERN})]
EventType = Annotated[str, Meta(extra_json_schema={"pattern": EVENT_TYPE_PATTERN}, examples=["invoice.paid"])]
Time = Annotated[datetime, Meta(tz=True)]
ReadOnly = Annotated[Any, Meta(extra_json_schema={"readOnly": True})]  # lets a record be sent back whole


class Input(Struct, kw_only=True, rename="camel", forbid_unknown_fields=True, omit_defaults=True):
    pass


class Record(Struct, kw_only=True, rename="camel"):
    pass


class Page(Record, Generic[T], kw_only=True):
    """One page of a list. Pass `nextCursor` as `cursor` for the next; it is null on the last."""

    data: list[T]
    next_cursor: str | None = None


class Paging(Input, kw_only=True):
    cursor: Annotated[str, Meta(description="The `nextCursor` of the page before.")] | None = None
    limit: Annotated[int, Meta(ge=1, description="Rows on a page; more than 250 counts as 250.")] = 50

    @property
    def size(self) -> int:
        return min(self.limit, MAX_PAGE_SIZE)

    def page(
        self, rows: Sequence[Row], record: Callable[[Row], T], key: Callable[[Row], tuple[int | str, ...]]
    ) -> Page[T]:
        """`rows` were read with a limit of `size + 1`: the one too many shows that there is a next page."""
        kept = rows[: self.size]
        more = len(rows) > self.size
        return Page(data=list(map(record, kept)), next_cursor=encode_cursor(*key(kept[-1])) if more else None)


class Period(Paging, kw_only=True):
    since: Annotated[Time, Meta(description="From this time on.")] | None = None
    until: Annotated[Time, Meta(description="Before this time.")] | None = None


def span(since: datetime | None, until: datetime | None) -> tuple[int, int]:
    """From (inclusive) and to (exclusive), with the open ends filled in."""
    latest = 2**47
    start = 0 if since is None else millis(since, "since")
    end = latest if until is None else millis(until, "until")
    return min(max(start, 0), latest), min(max(end, 0), latest)
