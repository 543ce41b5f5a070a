"""What the resources share: the bases of the models, paging, times, and the scope of a mapper."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType

from hookline.domain.cursors import bad_cursor
from hookline.domain.listing import Listing, Seek
from hookline.models.common import MAX_PAGE_SIZE, Record, span
from hookline.operations.common import SCOPES

T = TypeVar("T")
Mapper = TypeVar("Mapper", bound=Callable[..., object])
Rate = Annotated[int, Meta(ge=1, le=1_000_000)]

_BACKWARDS = "-"  # starts a `prevIterator`; no cursor starts with it


def same_scope_as(operation: object) -> Callable[[Mapper], Mapper]:
    """Lets the API refuse a token before it reads the request's body. The operation checks the scope itself too."""

    def declare(mapper: Mapper) -> Mapper:
        SCOPES[mapper] = SCOPES[operation]
        return mapper

    return declare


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

    def seek(self, *, ascending: bool = False) -> Seek:
        cursor = self.iterator and self.iterator.removeprefix(_BACKWARDS)
        return Seek(cursor=cursor, size=min(self.limit, MAX_PAGE_SIZE), ascending=ascending != self.is_backwards)

    def page(self, listing: Listing[T]) -> Page[T]:
        items, first, last = listing.items, listing.first, listing.last
        if self.is_backwards:
            items, first, last = items[::-1], last, first
        return Page(data=items, iterator=last, prev_iterator=first and _BACKWARDS + first, done=not listing.more)

    def seek_forwards(self) -> Seek:
        """For a list that has one direction. Its pages come from `forward_page`."""
        if self.is_backwards:
            raise bad_cursor()
        return self.seek()

    def forward_page(self, listing: Listing[T]) -> Page[T]:
        return Page(data=listing.items, iterator=listing.last, prev_iterator=None, done=not listing.more)


class OrderedQuery(PageQuery, kw_only=True, frozen=True):
    order: Literal["ascending", "descending"] | None = None

    def seek(self, *, ascending: bool = False) -> Seek:
        """`ascending` is the list's default."""
        return super().seek(ascending=self.order == "ascending" if self.order else ascending)


def span_of(since: datetime | None, until: datetime | None) -> tuple[int, int]:
    """A time without an offset is in UTC. The Python SDK sends one for a naive `datetime`."""
    return span(*(each and each.replace(tzinfo=each.tzinfo or UTC) for each in (since, until)))


def either(current: T | UnsetType | None, older: T | UnsetType | None) -> T | UnsetType | None:
    """The value of a field that has two names, of which the SDKs 1.x use the older. A value goes before a null."""
    return older if current is UNSET or (current is None and older is not UNSET) else current
