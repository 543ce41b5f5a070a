"""Finds what a search result, or a name that someone has typed, stands for."""

from contextlib import suppress

from hookline.errors import NotFound
from hookline.models.events.search import SearchResult
from hookline.operations.common import workspace_id_of
from hookline.operations.deliveries.deliveries import get_delivery
from hookline.operations.webhooks.webhook_lookup import get_webhook_even_if_deleted
from hookline.operations.workspaces.workspaces import workspace_name
from hookline.portal.context import PageContext


def result_url(ctx: PageContext, result: SearchResult) -> str:
    if result.kind == "workspace":
        return ctx.url("webhooks", workspace=result.id)
    if result.kind == "job":
        return ctx.url("events", workspace=result.workspace, jobId=result.id)
    section = {"event": "events", "delivery": "deliveries", "webhook": "webhooks"}[result.kind]
    return ctx.url(section, result.id, workspace=result.workspace)


def delivery_or_webhook_url(ctx: PageContext, typed: str) -> str | None:
    """None if no delivery or webhook has this id. It may still be an event's: publishers choose those freely."""
    with suppress(NotFound):
        if typed.startswith("dlv_"):
            return ctx.url("deliveries", ctx.call(get_delivery, typed).id)
        if typed.startswith("wh_"):
            return ctx.url("webhooks", ctx.call(get_webhook_even_if_deleted, typed).id)
    return None


def existing_workspace(ctx: PageContext, typed: str) -> str | None:
    """The id of the workspace that has this id or alias, if there is one."""
    workspace = workspace_id_of(ctx.core, typed)
    return None if workspace_name(ctx.core, ctx.caller.within(workspace)) is None else workspace
