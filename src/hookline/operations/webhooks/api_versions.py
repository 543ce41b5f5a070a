"""Counting the webhooks on each API version, pinning those that have none, and previewing a move to another."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.catalog.schema_changes import Change, schema_changes
from hookline.domain.events.versions import check_label, label_order, serving_label
from hookline.domain.json_text import write_exactly
from hookline.domain.routing.patterns import patterns_for
from hookline.domain.stored import encode_over
from hookline.errors import HooklineError
from hookline.models.bulk import Affected, Skipped
from hookline.models.changes import ValueChange
from hookline.models.events.events import EventFilter
from hookline.models.webhooks.api_versions import Pinning, VersionCount, VersionCounts
from hookline.operations.access.staff import for_staff
from hookline.operations.catalog.catalog import get_event_type
from hookline.operations.catalog.export import catalog_labels
from hookline.operations.catalog.feature_flags import hidden_from
from hookline.operations.common import lock_workspace, needs
from hookline.operations.events.events import list_events
from hookline.operations.webhooks.history import record_edit
from hookline.operations.webhooks.repair import readable_config
from hookline.operations.webhooks.webhook_config import conditions_column
from hookline.operations.webhooks.webhooks import get_webhook
from hookline.store.access import audit
from hookline.store.catalog.event_types import older_shapes
from hookline.store.engine.database import Tx
from hookline.store.queue import lanes
from hookline.store.webhooks import webhooks

_CHUNK = 50  # webhooks in one transaction
_MOST_PREVIEWED = 50  # event types


class TypePreview(Struct, kw_only=True):
    """How one type would change. `before` and `after` are its latest event's JSON, or else its examples'."""

    name: str
    changes: Sequence[Change] = ()
    before: str | None = None
    after: str | None = None
    event_id: str | None = None


class VersionPreview(Struct, kw_only=True):
    labels: list[str]  # that there are to choose from, oldest first
    types: list[TypePreview]
    more: int  # further types that would change


@for_staff(None)
def list_api_versions(core: Core, caller: Caller) -> VersionCounts:
    """Count the webhooks on each API version

    In all workspaces. An older shape can be dropped once no webhook is on its label or an earlier one. It takes
    `webhooks:read` or `catalog:manage`.
    """
    if "catalog:manage" not in caller.scopes:
        caller.require("webhooks:read")
    with core.database.read() as tx:
        counts = webhooks.count_by_version(tx)
    labels = sorted(counts, key=lambda label: (label is None, label_order(label or "")))
    return VersionCounts(data=[VersionCount(api_version=each, webhooks=counts[each]) for each in labels])


@needs("admin")
def pin_webhooks(core: Core, caller: Caller, request: Pinning) -> Affected:
    """Pin every webhook that has no API version

    In all workspaces. Do it before the first change to an event's shape. It is safe to repeat.
    """
    label = check_label(request.api_version.strip(), "apiVersion")
    with core.database.read() as tx:
        rows = webhooks.unpinned(tx)
    if request.dry_run:
        return Affected(count=len(rows))
    count, skipped = 0, []
    for workspace, group in groupby(rows, key=lambda row: row.workspace):
        ids = [row.id for row in group]
        try:
            for start in range(0, len(ids), _CHUNK):
                with core.database.write() as tx:
                    pinned = _pin(core, tx, caller.within(workspace), ids[start : start + _CHUNK], label)
                count += pinned
        except HooklineError as error:  # it is being moved or deleted, or is locked
            skipped.append(Skipped(workspace=workspace, code=error.code, detail=error.detail))
    return Affected(count=count, skipped=skipped)


def _pin(core: Core, tx: Tx, caller: Caller, ids: Sequence[str], label: str) -> int:
    """It leaves `updated_at` as it is, because a sweep sends nothing older than that to a webhook."""
    workspace, count = lock_workspace(core, tx, caller.workspace), 0
    for webhook_id in ids:
        lanes.lock(tx, webhook_id)
        row = webhooks.get(tx, webhook_id)
        if row and not row.api_version and (old := readable_config(row)):
            new = replace(old, api_version=label)
            config, conditions = encode_over(row.config, new), conditions_column(new.subscription)
            webhooks.change(tx, webhook_id, api_version=label, config=config, conditions=conditions)
            record_edit(tx, workspace, webhook_id, old.subscription, new.subscription)
            changes = {"apiVersion": ValueChange(None, label)}
            audit.record(tx, caller, "webhook.updated", webhook_id, changes, changed=["apiVersion"])
            count += 1
    return count


@needs("webhooks:read")
def preview_version(core: Core, caller: Caller, webhook_id: str, target: str | None) -> VersionPreview:
    """What would change for the types that the webhook wants, by the catalogue and by the latest events."""
    webhook, target = get_webhook(core, caller, webhook_id), target and check_label(target, "apiVersion")
    versions, patterns = (webhook.api_version, target), set(webhook.event_types)

    def differs(name: str, labels: Sequence[str]) -> bool:
        before, after = (serving_label(labels, each) for each in versions)
        return before != after and not patterns.isdisjoint(patterns_for(name))

    with core.database.read() as tx:
        hidden = hidden_from(tx, caller)
        described = [name for name, each in older_shapes(tx).items() if name not in hidden and differs(name, [*each])]
    recent = list_events(core, caller, EventFilter()).data if "events:read" in caller.scopes else []
    samples = {each.type: each for each in reversed(recent) if differs(each.type, [*each.raw_versions])}
    names, types = sorted({*described, *samples}), []
    for name in names[:_MOST_PREVIEWED]:
        types.append(preview := TypePreview(name=name))
        if name in described:
            shapes = old, new = [*map(get_event_type(core, caller, name).shape_for, versions)]
            preview.changes = schema_changes(old.schema, new.schema) if None not in (old.schema, new.schema) else ()
            preview.before, preview.after = (
                None if each.example is None else write_exactly(each.example, "example") for each in shapes
            )
        if event := samples.get(name):
            preview.before, preview.after = (str(event.raw_data_for(each), "utf-8") for each in versions)
            preview.event_id = event.id
    labels = {*catalog_labels(core, caller), *(label for each in recent for label in each.raw_versions)}
    return VersionPreview(labels=sorted(labels, key=label_order), types=types, more=len(names) - len(types))
