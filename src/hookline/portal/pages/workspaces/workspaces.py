"""The operator's list of workspaces, with a search over all of them."""

from collections import defaultdict
from collections.abc import Mapping

from starlette.responses import Response

from hookline.domain.text import is_workspace
from hookline.models.common import Page
from hookline.models.events.search import SearchQuery
from hookline.models.tenancy import Workspace, WorkspaceChange, WorkspaceFilter
from hookline.operations.events.search import search
from hookline.operations.workspaces.standing import (
    FINE,
    Standing,
    attempts_of_a_day,
    creation_times,
    standings,
    workspaces_by_id,
)
from hookline.operations.workspaces.workspaces import get_workspace, list_workspaces, put_workspace
from hookline.portal.context import PageContext
from hookline.portal.lookup import existing_workspace, result_url

_KINDS = {None: "All", "unhealthy": "Not healthy", "failing": "Failing", "paused": "Paused", "held": "Held"}
_PAGE_SIZE = 50


def show(ctx: PageContext) -> Response:
    results, wanted = None, ctx.query.get("id", "")
    if is_workspace(wanted) and (named := existing_workspace(ctx, wanted)):
        return ctx.redirect(ctx.url("webhooks", workspace=named))
    if wanted:
        with ctx.checking("id"):
            results = ctx.call(search, SearchQuery(q=wanted, all_workspaces=True))
    standing = defaultdict(lambda: FINE, ctx.call(standings))
    if results is None:
        page, found = _listed(ctx, standing), []
    else:  # every workspace with a match is listed, so that its health is in view
        names = dict.fromkeys(each.workspace for each in results.data)
        page = Page(data=[ctx.call(get_workspace, name) for name in names])
        found = [(each, result_url(ctx, each)) for each in results.data if each.kind != "workspace"]
    is_new_id = results and not found and is_workspace(wanted)
    return ctx.page(
        "workspaces/workspaces",
        page=page,
        results=results,
        found=found,
        attempts=ctx.call(attempts_of_a_day, [each.id for each in page.data]),
        standing=standing,
        kinds=_KINDS,
        unknown=wanted if is_new_id else None,
    )


def _listed(ctx: PageContext, standing: Mapping[str, Standing]) -> Page[Workspace]:
    kind, worst_first = ctx.query.get("show", ""), ctx.query.get("sort") == "worst"
    if kind not in _KINDS and not worst_first:
        return ctx.call(list_workspaces, WorkspaceFilter(cursor=ctx.query.get("cursor")))
    created = ctx.call(creation_times)

    def rank(name: str) -> tuple[int | str, ...]:
        return *(standing.get(name, FINE).severity if worst_first else ()), created[name], name

    ids = [each for each in created if kind not in _KINDS or standing.get(each, FINE).is_a(kind)]
    page = ctx.page_of(ids, _PAGE_SIZE, rank, reverse=True)
    return Page(data=list(ctx.call(workspaces_by_id, page.data).values()), next_cursor=page.next_cursor)


def create(ctx: PageContext) -> Response:
    made = ctx.call(put_workspace, ctx.form.get("id", ""), WorkspaceChange())
    return ctx.redirect(ctx.url("access", workspace=made.id), "Workspace created.")
