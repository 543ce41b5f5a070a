"""Cancelling or erasing events, of one workspace or, among the operator's pages, of all. The page counts them first."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace
from starlette.responses import Response

from hookline.domain.text import counted, words
from hookline.domain.time import rfc3339
from hookline.errors import Conflict, Invalid
from hookline.models import codec
from hookline.models.bulk import Affected
from hookline.models.incidents import EventConditions
from hookline.operations.common import Operation
from hookline.operations.incidents import cancel, erasure
from hookline.operations.incidents.bulk_action import EventChange
from hookline.operations.incidents.reach import reach
from hookline.portal.context import PageContext
from hookline.portal.forms.inputs import exceeds_shown_count, read_counted_span, read_time
from hookline.portal.forms.questions import Question
from hookline.portal.lookup import existing_workspace
from hookline.portal.pages.incidents.outcome import MOST_IN_A_REQUEST, show_outcome

_FIELDS = ("ids", "type", "correlationId", "since", "until")


class Action(NamedTuple):
    operation: Operation[[EventConditions], Affected]
    change: EventChange
    verb: str
    done: str
    effect: str


CANCEL = Action(
    operation=cancel.cancel_events,
    change=cancel.CHANGE,
    verb="cancel",
    done="cancelled",
    effect="A cancelled event stays in the list and is never sent again.",
)
ERASE = Action(
    operation=erasure.erase_events,
    change=erasure.CHANGE,
    verb="erase",
    done="erased",
    effect="Its data and the endpoints' answers to it are deleted. It stays in the list and is never sent again.",
)


def preview(action: Action, ctx: PageContext) -> Response:
    ctx.caller.require("events:manage")
    values = ctx.query | {"ids": " ".join(ctx.request.query_params.getlist("ids")).strip()}  # a list sends one a row
    if not ctx.workspace and "workspace" in values:
        with ctx.checking("workspace"):
            if not (workspace := existing_workspace(ctx, values["workspace"])):
                raise Invalid("no workspace has this id; look it up under Workspaces")
            return ctx.redirect(ctx.url(f"{action.verb}-events", workspace=workspace, **_given(values)))
    return _page(action, ctx, values)


def apply(action: Action, ctx: PageContext) -> Response:
    ctx.caller.require("events:manage")
    with ctx.checking():
        conditions = _conditions(ctx, ctx.form, read_time(ctx.form, "countedAt", end=True))
        found = ctx.call(reach, action.change, conditions)
        if exceeds_shown_count(ctx.form, found.events):
            raise Conflict(f"nothing was {action.done}, because there are now {counted(found.events, 'such event')}")
        is_by_id = conditions.ids or conditions.correlation_id
        if not (is_by_id and found.workspaces > 1 and ctx.asks(_about_shared_ids(action, found.workspaces))):
            done = ctx.call(action.operation, replace(conditions, background=found.events > MOST_IN_A_REQUEST))
            message = f"{counted(done.count, 'event')} {action.done}."
            return show_outcome(ctx, done, ctx.url("events" if ctx.workspace else "incident"), message)
    return _page(action, ctx, ctx.form)


def _about_shared_ids(action: Action, workspaces: int) -> Question:
    return Question(
        key="shared",
        title=f"These are events of {workspaces:,} different workspaces.",
        detail="An id is unique only within a workspace, so they may have nothing to do with each other.",
        answer=f"{action.verb.capitalize()} in all {workspaces:,}",
    )


def _page(action: Action, ctx: PageContext, values: Mapping[str, str]) -> Response:
    counted_at, given, found = rfc3339(ctx.core.clock()), _given(values), None
    if given and "workspace" not in ctx.errors:
        with ctx.checking():
            found = ctx.call(reach, action.change, _conditions(ctx, given, None))
    return ctx.page("incidents/cancel", action=action, values=values, given=given, found=found, counted_at=counted_at)


def _given(values: Mapping[str, str]) -> dict[str, str]:
    return {name: values[name] for name in _FIELDS if values.get(name)}


def _conditions(ctx: PageContext, values: Mapping[str, str], counted_at: datetime | None) -> EventConditions:
    """Events that were published after the count are left alone, so that the button does what it said."""
    if not any(words(values.get(name, "")) for name in _FIELDS):
        counted_at = None  # as the only condition, it would select every event
    since, until = read_counted_span(values, counted_at)
    fields = {
        "ids": words(values.get("ids", "")) or None,
        "type": values.get("type") or None,
        "correlationId": values.get("correlationId") or None,
        "since": since,
        "until": until,
        "allWorkspaces": ctx.workspace is None,
    }
    return codec.convert(fields, EventConditions)
