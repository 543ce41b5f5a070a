"""The query and the results of a search."""

from typing import Annotated, Literal

from msgspec import Meta

from hookline.models.common import Input, Record

Kind = Literal["event", "delivery", "webhook", "job", "workspace"]


class SearchQuery(Input, kw_only=True):
    q: Annotated[str, Meta(description="An id, a correlation id, a URL or its host, or part of a workspace's name.")]
    all_workspaces: Annotated[bool, Meta(description="Search the whole installation. For staff.")] = False
    limit: Annotated[int, Meta(ge=1, description="The most results; more than 250 counts as 250.")] = 50


class SearchResult(Record, kw_only=True):
    kind: Kind
    id: str
    workspace: str
    label: Annotated[str, Meta(description="An event's type, a webhook's host or a workspace's name.")] | None = None


class SearchResults(Record, kw_only=True):
    """Matches by id come first."""

    data: list[SearchResult]
    has_more: Annotated[bool, Meta(description="There are more matches than `limit`.")] = False
