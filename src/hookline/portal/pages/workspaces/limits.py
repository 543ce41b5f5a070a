"""The operator's page for a workspace's hold, limits and alias."""

from collections.abc import Callable, Mapping

from starlette.responses import Response

from hookline.models import codec
from hookline.models.tenancy import Workspace, WorkspaceChange
from hookline.operations.workspaces.workspaces import get_workspace, put_workspace
from hookline.portal.context import PageContext
from hookline.portal.forms.inputs import number, whole_number

_READERS: dict[str, Callable[[str], object]] = {
    "publishRatePerSecond": number,
    "webhookRatePerSecond": number,
    "maxConcurrency": whole_number,
    "alias": str,
}


def show(ctx: PageContext, typed: Mapping[str, str] | None = None) -> Response:
    ctx.caller.require("admin")
    workspace = ctx.call(get_workspace, ctx.caller.workspace)
    stored = _stored(workspace)
    return ctx.page(
        "workspaces/limits",
        held=workspace.held,
        seen=workspace.held,
        metadata=workspace.metadata,
        stored=stored,
        values={**stored, **(typed or {})},
    )


def save(ctx: PageContext) -> Response:
    ctx.caller.require("admin")
    edit, fields = ctx.edit(_stored(ctx.call(get_workspace, ctx.caller.workspace))), {}
    for name in edit.changed:
        with ctx.checking(name):
            fields[name] = _READERS[name](text) if (text := edit.values[name].strip()) else None
    if fields and not ctx.errors:
        with ctx.checking():
            ctx.call(put_workspace, ctx.caller.workspace, codec.convert(fields, WorkspaceChange))
    return show(ctx, edit.values) if ctx.errors else ctx.redirect(ctx.url("limits"), "Changes saved.")


def set_hold(ctx: PageContext, *, held: bool) -> Response:
    ctx.call(put_workspace, ctx.caller.workspace, WorkspaceChange(held=held))
    return ctx.redirect(ctx.url("limits"), f"The workspace is {'held' if held else 'released'}.")


def _stored(workspace: Workspace) -> dict[str, str]:
    limits = {
        "publishRatePerSecond": workspace.publish_rate_per_second,
        "webhookRatePerSecond": workspace.webhook_rate_per_second,
        "maxConcurrency": workspace.max_concurrency,
    }
    texts = {name: "" if limit is None else f"{limit:.15g}" for name, limit in limits.items()}
    return texts | {"alias": workspace.alias or ""}
