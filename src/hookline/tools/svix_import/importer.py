"""Copies event types, applications and endpoints. An item that is refused is reported, and the others go on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Literal

from msgspec import field
from msgspec.structs import replace

from hookline.api.svix.applications import ApplicationIn, workspace_change
from hookline.api.svix.common import check_reference, find_endpoint
from hookline.api.svix.event_types import EventTypeIn, whole_entry
from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE, Caller
from hookline.domain.catalog.schemas import check_schema
from hookline.errors import Conflict, HooklineError, Invalid, NotFound
from hookline.models.catalog import CatalogEntryPatch, EntryQuery
from hookline.models.common import Record, every_row
from hookline.models.tenancy import Workspace
from hookline.models.webhooks.webhook_import import ImportAction, WebhookImport
from hookline.models.webhooks.webhooks import WebhookFilter
from hookline.operations.catalog import catalog
from hookline.operations.webhooks import webhook_lookup
from hookline.operations.webhooks.webhook_import import import_webhooks
from hookline.operations.workspaces import workspaces
from hookline.tools.svix_import.endpoints import plan_webhook, read_endpoint
from hookline.tools.svix_import.source import Source, known_fields

Kind = Literal["event type", "application", "endpoint"]
Outcome = Literal["not imported", "held", "imported", "only here"]
Item = dict[str, Any]
Progress = Callable[[str, int, int | None], None]

_LONGEST_NAME, _LONGEST_REMARK = 256, 1000


class Remark(Record, kw_only=True):
    """An item that needs the operator's attention, and why."""

    kind: Kind
    name: str
    outcome: Outcome
    detail: str
    workspace: str | None = None
    webhook_id: str | None = None


def _no_actions() -> dict[ImportAction, int]:
    return {"created": 0, "updated": 0, "unchanged": 0, "refused": 0}


class Report(Record, kw_only=True):
    event_types: dict[ImportAction, int] = field(default_factory=_no_actions)
    applications: dict[ImportAction, int] = field(default_factory=_no_actions)
    endpoints: dict[ImportAction, int] = field(default_factory=_no_actions)
    remarks: list[Remark] = field(default_factory=list)
    held: int = 0  # of the endpoints that were not refused
    changed_ids: tuple[()] = ()  # scripts read this key; every id of the source works here

    @property
    def counts(self) -> dict[Kind, dict[ImportAction, int]]:
        return {"event type": self.event_types, "application": self.applications, "endpoint": self.endpoints}


class Importer:
    """`report` is filled as the import goes, so it also tells what an interrupted import did."""

    def __init__(self, core: Core, source: Source, *, dry_run: bool, prefer_ids: bool) -> None:
        self._core, self._source, self._dry_run, self._prefer_ids = core, source, dry_run, prefer_ids
        self._operator = Caller(actor="cli")
        self._workspaces: set[str] = set()
        self.report = Report()

    def run(self, progress: Progress) -> None:
        try:
            applications = list(self._source.items("app"))
            event_types = list(self._source.items("event-type", include_archived="true", with_content="true"))
        except HooklineError as error:
            if error.status >= 500:
                raise
            advice = "give the address of Svix's API, and a token for the whole environment"
            raise HooklineError(f"the source's lists cannot be read ({error.detail}); {advice}") from None
        for done, item in enumerate(event_types):
            progress("Event types", done, len(event_types))
            with self._reporting("event type", item.get("name")):
                self.report.event_types[self._import_event_type(item)] += 1
        for done, item in enumerate(applications):
            progress("Applications", done, len(applications))
            with self._reporting("application", item.get("uid") or item.get("id")):
                self._import_application(item)

    def _import_event_type(self, item: Item) -> ImportAction:
        body = known_fields(item, EventTypeIn)
        change, old = whole_entry(body), None
        with suppress(NotFound):
            old = catalog.get_event_type(self._core, self._operator, body.name, EntryQuery(include_archived=True))
        stored_form = partial(catalog.stored_form, body.name, old)
        before, schema = stored_form(CatalogEntryPatch()), stored_form(change).entry.schema
        if old and before.entry.schema == schema:
            change.example = old.example  # Svix has examples only inside a schema, so this one was entered here
        if old and before == stored_form(change):
            return "unchanged"
        if self._dry_run:
            check_schema(schema)
        else:
            catalog.put_event_type(self._core, self._operator, body.name, change)
        return "updated" if old else "created"

    def _import_application(self, item: Item) -> None:
        ids = self._ids(item)
        old = next(filter(None, map(self._workspace, ids)), None)
        caller = self._operator.within(old.id if old else item["id"], "id")
        if OPERATOR_WORKSPACE in ids:
            raise Invalid("Hookline publishes its own events in that workspace; give it another", field="uid")
        if self._workspaces.intersection(ids):
            raise Conflict("an earlier application has the same id or uid")
        self._workspaces.update(ids)

        change = workspace_change(replace(known_fields(item, ApplicationIn), uid=item.get("uid") or None))
        workspaces.checked_columns(caller.workspace, change)
        endpoints = list(self._source.items("app", item["id"], "endpoint"))
        # Svix's API shows a workspace that has no name under its id.
        is_same = old and (change.name, change.alias, change.metadata, change.webhook_rate_per_second) == (
            old.id if old.name is None else old.name,
            old.alias,
            old.metadata,
            old.webhook_rate_per_second,
        )
        if not (is_same or self._dry_run):
            workspaces.put_workspace(self._core, caller, caller.workspace, change)
        self.report.applications["unchanged" if is_same else "updated" if old else "created"] += 1
        if item["id"] != caller.workspace:
            self._remark(
                "application", caller.workspace, None, "imported", f"it existed here, so {item['id']} does not name it"
            )
        self._import_endpoints(caller, item["id"], endpoints)

    def _import_endpoints(self, caller: Caller, application_id: str, items: list[Item]) -> None:
        existing = list(every_row(partial(webhook_lookup.list_webhooks, self._core, caller), WebhookFilter()))
        room = self._core.settings.max_webhooks - len(existing)  # counted here, since a dry run fills none of it
        unclaimed = {webhook.external_id: webhook for webhook in existing if webhook.external_id}
        claimed = set()
        for item in items:
            with self._reporting("endpoint", item.get("uid") or item.get("id"), caller):
                ids = self._ids(item)
                external_id = next((each for each in ids if each in unclaimed), ids[0])
                if external_id in claimed:
                    raise Conflict("an earlier endpoint has the same id or uid")
                claimed.add(external_id)
                old = unclaimed.pop(external_id, None)
                if not old and room <= 0:
                    raise Invalid("the workspace would have too many webhooks; raise HOOKLINE_MAX_WEBHOOKS")
                other_id = next((each for each in ids if each != external_id), None)
                plan = plan_webhook(
                    read_endpoint(self._source, application_id, item["id"], item), external_id, other_id, old
                )
                batch = WebhookImport(webhooks=[plan.row], dry_run=self._dry_run)
                (result,) = import_webhooks(self._core, caller, batch).rows
                if result.problem:
                    raise Invalid(result.problem)
                room -= not old
                self.report.endpoints[result.action] += 1
                self.report.held += plan.is_held
                for detail in plan.remarks:
                    self._remark("endpoint", external_id, caller, "held" if plan.is_held else "imported", detail)
        for external_id, webhook in unclaimed.items():
            if not webhook.disabled:
                advice = "the source does not have it; disable or delete it if it was deleted there"
                self._remark("endpoint", external_id, caller, "only here", advice)

    def _ids(self, item: Item) -> list[str]:
        """The ids by which the application may know an item. An endpoint's first becomes its external id."""
        ids = [item.get("id")] + ([item["uid"]] if item.get("uid") else [])
        checked = [check_reference(each if isinstance(each, str) else "", "id") for each in ids]
        return checked if self._prefer_ids else checked[::-1]

    def _workspace(self, name: str) -> Workspace | None:
        with suppress(Invalid):
            found = workspaces.get_workspace(self._core, self._operator, name)
            return found if found.created_at else None
        return None

    @contextmanager
    def _reporting(self, kind: Kind, name: object, caller: Caller | None = None) -> Iterator[None]:
        """Turns an error that concerns this item alone into a remark."""
        try:
            yield
        except HooklineError as error:
            if error.status >= 500:
                raise
            self.report.counts[kind]["refused"] += 1
            self._remark(kind, str(name), caller, "not imported", error.detail.removeprefix("webhooks[0]."))

    def _remark(self, kind: Kind, name: str, caller: Caller | None, outcome: Outcome, detail: str) -> None:
        """Only an endpoint has a `caller`, which is in its workspace."""
        remark = Remark(kind=kind, name=name[:_LONGEST_NAME], outcome=outcome, detail=detail[:_LONGEST_REMARK])
        if caller:
            remark.workspace = caller.workspace
            with suppress(NotFound):
                remark.webhook_id = find_endpoint(self._core, caller, remark.name).id
        self.report.remarks.append(remark)
