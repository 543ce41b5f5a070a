"""Finding an event, a delivery, a webhook, a job or a workspace from whatever a person has been given."""

from collections.abc import Iterator

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.request.urls import ascii_host
from hookline.domain.text import check_text
from hookline.errors import Invalid
from hookline.models.common import MAX_PAGE_SIZE
from hookline.models.events.search import SearchQuery, SearchResult, SearchResults
from hookline.operations.common import needs
from hookline.operations.records import config_of
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import search as store


@needs("webhooks:read")
def search(core: Core, caller: Caller, query: SearchQuery) -> SearchResults:
    """Search

    Finds events, deliveries, webhooks, jobs and workspaces by id, events by correlation id, webhooks by external id or
    by the host of their URL or a domain above it, and workspaces by part of their name or id. It also needs
    `events:read`.
    """
    caller.require("events:read")
    if query.all_workspaces:
        caller.require_staff()
    workspace = None if query.all_workspaces else caller.workspace
    if not (wanted := check_text(query.q.strip(), "q", core.settings.max_url_length)):
        raise Invalid("give an id, a correlation id, a host or part of a workspace's name", field="q")
    limit, found = min(query.limit, MAX_PAGE_SIZE), dict[tuple[str, str, str], SearchResult]()
    with core.database.read() as tx:
        for each in _matches(tx, workspace, wanted, limit + 1):
            found.setdefault((each.kind, each.workspace, each.id), each)
            if len(found) > limit:
                break
    return SearchResults(data=list(found.values())[:limit], has_more=len(found) > limit)


def _matches(tx: Tx, workspace: str | None, wanted: str, limit: int) -> Iterator[SearchResult]:
    """The most exact come first. Each way of finding something is one loop here."""
    for row in store.events_by_id(tx, workspace, wanted, limit):
        yield _event(row)
    for row in store.delivery_by_id(tx, workspace, wanted):
        yield SearchResult(kind="delivery", id=row.id, workspace=row.workspace, label=row.event_type)
    for row in store.webhook_by_id(tx, workspace, wanted):
        yield _webhook(row)
    for name in store.workspaces_with_job(tx, workspace, wanted, limit):
        yield SearchResult(kind="job", id=wanted, workspace=name)
    for row in store.webhooks_by_external_id(tx, workspace, wanted, limit):
        yield _webhook(row)
    yield from _workspaces(tx, workspace, wanted)
    for row in store.events_by_correlation(tx, workspace, wanted, limit):
        yield _event(row)
    yield from _webhooks_by_host(tx, workspace, wanted)


def _workspaces(tx: Tx, workspace: str | None, wanted: str) -> list[SearchResult]:
    """Compared here, because the two databases ignore case differently outside ASCII."""
    part, rows = wanted.casefold(), store.workspace_names(tx, workspace)
    matching = [row for row in rows if any(part in name.casefold() for name in row if name)]
    matching.sort(key=lambda row: wanted not in (row.id, row.alias))
    return [SearchResult(kind="workspace", id=row.id, workspace=row.id, label=row.name) for row in matching]


def _webhooks_by_host(tx: Tx, workspace: str | None, wanted: str) -> Iterator[SearchResult]:
    if not (host := _host(wanted if "://" in wanted else f"https://{wanted}")):
        return
    # A URL is stored as it was typed, so an international name may be there in either of its forms.
    for row in store.webhooks_mentioning(tx, workspace, "" if "xn--" in host else host):
        if f".{(webhook := _webhook(row)).label}".endswith(f".{host}"):
            yield webhook


def _event(row: DbRow) -> SearchResult:
    return SearchResult(kind="event", id=row.id, workspace=row.workspace, label=row.type)


def _webhook(row: DbRow) -> SearchResult:
    return SearchResult(kind="webhook", id=row.id, workspace=row.workspace, label=_host(config_of(row).url))


def _host(url: str) -> str | None:
    try:
        return ascii_host(url)
    except Invalid:
        return None
