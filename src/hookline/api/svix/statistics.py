"""Usage statistics, and whether a message would be sent.

Svix works statistics out in a task. Hookline keeps usage summed up, so such a task is finished at once: its id holds
the question, and reading the task answers it.
"""

import base64
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from hookline.api.svix import tasks
from hookline.api.svix.common import require_application, same_scope_as, span_of
from hookline.api.svix.tasks import TaskOut
from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE, Caller
from hookline.domain.routing.channels import check_channels
from hookline.domain.routing.patterns import matches_any
from hookline.domain.text import check_event_type
from hookline.domain.time import instant
from hookline.errors import Invalid, NotFound
from hookline.models.common import Input, every_row
from hookline.models.tenancy import UsageQuery, Workspace, WorkspaceFilter
from hookline.models.webhooks.webhooks import Webhook, WebhookFilter
from hookline.operations.webhooks.webhook_lookup import list_webhooks
from hookline.operations.workspaces.reports import get_usage
from hookline.operations.workspaces.workspaces import list_workspaces

_PREFIX = "stats_"
_LONGEST_ID = 8000  # it must fit in a request's path
_Time = Annotated[int, Meta(ge=0, le=253_402_300_799_000)]


class PrecheckIn(Input, kw_only=True):
    event_type: str
    channels: list[str] | None = None


class UsageIn(Input, kw_only=True):
    since: datetime
    until: datetime
    app_ids: list[str] | None = None


class UsageOut(TaskOut, kw_only=True):
    unresolved_app_ids: list[str]


class _Question(Struct, array_like=True):
    task: Literal["application.stats", "event-type.aggregate"]
    span: tuple[_Time, _Time] = (0, 0)
    apps: list[str] | None = None


@same_scope_as(list_webhooks)
def precheck(core: Core, caller: Caller, body: PrecheckIn) -> dict[str, bool]:
    """The message has no payload yet, so a webhook's filter counts as passed."""
    require_application(core, caller)
    event_type = check_event_type(body.event_type, "eventType")
    channels = set(check_channels(body.channels or []))
    listening = (each for each in _enabled(core, caller) if matches_any(each.event_types, event_type))
    return {"active": any(not each.channels or channels.intersection(each.channels) for each in listening)}


@same_scope_as(list_workspaces)
def count_usage(core: Core, caller: Caller, body: UsageIn) -> UsageOut:
    ids = {name: app.id for app in _applications(core, caller) for name in (app.alias, app.id)}
    known = None if body.app_ids is None else sorted({ids[name] for name in body.app_ids if name in ids})
    if known == []:
        raise Invalid("none of these applications exists; check their ids", field="appIds")
    task = _started(core, _Question("application.stats", span_of(body.since, body.until), known))
    unresolved = [name for name in body.app_ids or () if name not in ids]
    return UsageOut(**msgspec.structs.asdict(task), unresolved_app_ids=unresolved)


@same_scope_as(list_workspaces)
def count_event_types(core: Core, caller: Caller) -> TaskOut:
    list_workspaces(core, caller, WorkspaceFilter(limit=1))  # refuses a caller who could not read the answer
    return _started(core, _Question("event-type.aggregate"))


@same_scope_as(tasks.get)
def get_task(core: Core, caller: Caller, task_id: str) -> TaskOut:
    """Any task, of these or of the stored ones."""
    if not task_id.startswith(_PREFIX):
        return tasks.get(core, caller, task_id)
    try:
        question = msgspec.json.decode(base64.urlsafe_b64decode(task_id.removeprefix(_PREFIX) + "=="), type=_Question)
    except (ValueError, msgspec.DecodeError):
        raise NotFound("there is no such task; check its id") from None
    apps = [each for each in _applications(core, caller) if question.apps is None or each.id in question.apps]
    answer = _started(core, question)
    if question.task == "event-type.aggregate":
        answer.data = {"event_types": [_subscribed(core, caller.within(each.id)) for each in apps]}
    else:
        since, until = map(instant, question.span)
        usage = get_usage(core, caller, UsageQuery(group_by="workspace", since=since, until=until))
        first = {row.key: row.attempts - row.retries for row in usage.data}
        rows = [{"appId": each.id, "appUid": each.alias, "messageDestinations": first.get(each.id, 0)} for each in apps]
        answer.data = {"appStats": rows}
    return answer


def _started(core: Core, question: _Question) -> TaskOut:
    task_id = _PREFIX + base64.urlsafe_b64encode(msgspec.json.encode(question)).decode().rstrip("=")
    if len(task_id) > _LONGEST_ID:
        raise Invalid("name fewer applications, or leave the key out to get all", field="appIds")
    return TaskOut(id=task_id, status="finished", task=question.task, updated_at=instant(core.clock()), data={})


def _subscribed(core: Core, caller: Caller) -> dict[str, Any]:
    types = {name for each in _enabled(core, caller) for name in each.event_types}
    named = sorted(types - {"*"})
    return {"appId": caller.workspace, "explicitlySubscribedEventTypes": named, "hasCatchAllEndpoint": "*" in types}


def _enabled(core: Core, caller: Caller) -> Iterator[Webhook]:
    return (each for each in every_row(partial(list_webhooks, core, caller), WebhookFilter()) if not each.disabled)


def _applications(core: Core, caller: Caller) -> Iterator[Workspace]:
    workspaces = every_row(partial(list_workspaces, core, caller), WorkspaceFilter())
    return (each for each in workspaces if each.id != OPERATOR_WORKSPACE)
