"""The base classes of inputs and records, and the models for paging through a list."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from hookline.domain.cursors import decode_cursor, encode_cursor
from hookline.domain.listing import Candidate, fill
from hookline.domain.text import EVENT_TYPE_PATTERN, ID_PATTERN, WORKSPACE_PATTERN, check_text
from hookline.domain.time import millis
from hookline.errors import Malformed, NotFound

T = TypeVar("T")
Row = TypeVar("Row")
Key = TypeVar("Key", bound=tuple[int | str, ...])
Query = TypeVar("Query", bound="Paging")

MAX_PAGE_SIZE = 250

# The patterns are for the OpenAPI document. The domain enforces them, with clearer messages.
Id = Annotated[str, Meta(extra_json_schema={"pattern": ID_PATTERN})]
WorkspaceId = Annotated[str, Meta(extra_json_schema={"pattern": WORKSPACE_PATTERN})]
EventType = Annotated[str, Meta(extra_json_schema={"pattern": EVENT_TYPE_PATTERN}, examples=["invoice.paid"])]
Time = Annotated[datetime, Meta(tz=True)]
AllWorkspaces = Annotated[bool, Meta(description="Of every workspace. For the admin token or a `*` token.")]
ReadOnly = Annotated[Any, Meta(extra_json_schema={"readOnly": True})]  # lets a record be sent back whole


class Input(Struct, kw_only=True, rename="camel", forbid_unknown_fields=True, omit_defaults=True):
    pass


class Record(Struct, kw_only=True, rename="camel"):
    pass


class Page(Record, Generic[T], kw_only=True):
    """One page of a list. Pass `nextCursor` as `cursor` for the next; it is null on the last.

    A page that was asked for with `order` also has the cursors of its two ends, or null if it has no rows. With the
    opposite order, `firstCursor` leads back. `lastCursor` finds the rows that are added later.
    """

    data: list[T]
    next_cursor: str | None = None
    first_cursor: str | UnsetType | None = UNSET
    last_cursor: str | UnsetType | None = UNSET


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
        page = self.scan(Candidate(key(row), row) for row in rows)
        return with_records(page, map(record, page.data))

    def scan(self, candidates: Iterable[Candidate[Row]], *, more: bool = False) -> Page[Row]:
        """Fills a page. With `more`, the list goes on after the last candidate."""
        rows, keys, is_cut = fill(candidates, self.size)
        first, last = (encode_cursor(*keys[0]), encode_cursor(*keys[-1])) if keys else (None, None)
        page = Page(data=rows, next_cursor=last if more or is_cut else None)
        return replace(page, first_cursor=first, last_cursor=last) if getattr(self, "order", None) else page


class OrderedPaging(Paging, kw_only=True):
    """For a list that can be read in either direction."""

    order: Annotated[Literal["asc", "desc"], Meta(description="Reads the list in this direction.")] | None = None
    starting_after: Annotated[str, Meta(description="The id of a row, in place of a cursor.")] | None = None

    @property
    def ascending(self) -> bool:
        return self.order == "asc"

    def after(self, shape: type[Key], key_of: Callable[[str], Key]) -> Key | None:
        """The place in the list that the page follows. `key_of` gives that of the row with some id."""
        if self.cursor:
            return decode_cursor(self.cursor, shape)
        try:
            return key_of(check_text(self.starting_after, "startingAfter", 256)) if self.starting_after else None
        except NotFound:
            raise Malformed("give the id of a row of this list", code="bad_cursor", field="startingAfter") from None

    def after_id(self) -> tuple[str, ...] | None:
        """`after` for a list that is in the order of its ids."""
        return self.after(tuple[str], lambda row_id: (row_id,))


def with_records(page: Page[Any], records: Iterable[T]) -> Page[T]:
    """The same page, with records in place of its rows."""
    return replace(page, data=list(records))


def every_row(read: Callable[[Query], Page[T]], query: Query, *, page_size: int = MAX_PAGE_SIZE) -> Iterator[T]:
    """The rows of all pages. Each page is read when the iterator reaches it."""
    query = replace(query, limit=page_size)
    while True:
        yield from (page := read(query)).data
        if page.next_cursor is None:
            return
        query = replace(query, cursor=page.next_cursor)


class Period(Paging, kw_only=True):
    since: Annotated[Time, Meta(description="From this time on.")] | None = None
    until: Annotated[Time, Meta(description="Before this time.")] | None = None


def span(since: datetime | None, until: datetime | None) -> tuple[int, int]:
    """From (inclusive) and to (exclusive), with the open ends filled in."""
    latest = 2**47
    start = 0 if since is None else millis(since, "since")
    end = latest if until is None else millis(until, "until")
    return min(max(start, 0), latest), min(max(end, 0), latest)
