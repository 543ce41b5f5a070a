"""Importing the event types of an OpenAPI or AsyncAPI document into the catalogue."""

from msgspec.structs import replace

from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE, Caller
from hookline.domain.catalog.document import (
    VERSION,
    VERSIONS,
    feature_flags,
    operations_of,
    place_of,
    read_document,
    received_messages,
)
from hookline.domain.catalog.entries import (
    Entry,
    Shape,
    check_versions,
    oldest_first,
)
from hookline.domain.catalog.schema_parts import Json
from hookline.domain.catalog.schemas import check_schema
from hookline.domain.text import is_event_type
from hookline.errors import HooklineError, Invalid, Malformed, TooLarge, Unreadable
from hookline.models import codec
from hookline.models.catalog import (
    CatalogEntryChange,
    CatalogImport,
    CatalogImportResult,
    SkippedType,
)
from hookline.operations.catalog.catalog import StoredEntry, changing, parse_stored, require_room, stored_entry
from hookline.operations.common import needs
from hookline.store.access import audit
from hookline.store.catalog import event_types
from hookline.store.catalog.extras import extras_of


@needs("catalog:manage")
def import_event_types(core: Core, caller: Caller, request: CatalogImport) -> CatalogImportResult:
    """Import event types from an OpenAPI or AsyncAPI document

    Each of its `webhooks` or `x-webhooks`, or each message that it sends, is a type. One that cannot be read is listed
    in `skipped`, and the others are saved; if none can be read, the answer is 422. Other types stay as they are,
    unless `archiveOthers` is true.
    """
    found, operations = read_document(request.openapi), operations_of(request.openapi)
    with core.database.read() as tx:
        rows = event_types.by_names(tx, list(filter(is_event_type, found)))
    stored = {name: stored_entry(row) for name, row in rows.items()}
    checked = {name: _as_imported(each, operations.get(name, {}), stored.get(name)) for name, each in found.items()}
    entries = [each for each in checked.values() if isinstance(each, StoredEntry)]
    errors = {name: each for name, each in checked.items() if isinstance(each, HooklineError)}
    if errors and not entries:
        name, error = next(iter(errors.items()))
        raise error.within(place_of(request.openapi, name))
    with core.database.read() as tx:
        require_room(tx, [each.entry.name for each in entries])
    changed = [each for each in entries if each != stored.get(each.entry.name)]
    created = sum(each.entry.name not in stored or stored[each.entry.name].archived for each in entries)
    counts = CatalogImportResult(
        created=created,
        updated=len(changed) - created,
        unchanged=len(entries) - len(changed),
        skipped=[SkippedType(name=name, reason=error.detail) for name, error in errors.items()],
        ignored=received_messages(request.openapi),
    )
    if (changed or request.archive_others) and not request.dry_run:
        operator = caller.within(OPERATOR_WORKSPACE)
        with changing(core) as tx:
            if request.archive_others and (others := set(event_types.names(tx)) - found.keys()):
                event_types.archive(tx, others)
                audit.record(tx, operator, "event_types.archived", "catalog", count=len(others))
            require_room(tx, [each.entry.name for each in changed])
            for each in changed:
                event_types.put(tx, each.entry, extras=each.extras)
            if changed:
                audit.record(tx, operator, "event_types.imported", "catalog", created=created, updated=counts.updated)
    return counts


def _as_imported(found: Entry | HooklineError, operation: Json, old: StoredEntry | None) -> StoredEntry | HooklineError:
    """With its schemas checked, and with what the stored entry has and the document does not mention."""
    if isinstance(found, HooklineError):
        return found
    extras = old.extras if old else None
    try:
        if not old or old.entry.schema != found.schema:
            check_schema(found.schema)
        if (flags := feature_flags(operation)) is not None or operation.keys() & {VERSION, VERSIONS}:
            kept = extras_of(found.name, extras)
            if flags is not None:
                kept.feature_flags = codec.convert({"featureFlags": flags}, CatalogEntryChange).feature_flags or []
            kept.versions = _imported_versions(found, operation, kept.versions)
            extras = kept.stored()
    except (Invalid, Malformed, TooLarge, Unreadable) as error:
        return error
    if old and VERSION in operation:  # the document says nothing of the newest shape
        found = replace(found, schema=old.entry.schema, example=old.entry.example)
    return StoredEntry(replace(found, group_name=found.group_name or (old and old.entry.group_name)), False, extras)


def _imported_versions(found: Entry, operation: Json, stored: dict[str, Shape]) -> dict[str, Shape]:
    versions = stored
    if VERSIONS in operation:
        versions = codec.decode(str(operation[VERSIONS]).encode(), dict[str, Shape])
    if VERSION in operation:
        schema, example = (parse_stored(found.name, text) for text in (found.schema, found.example))
        versions = versions | {str(operation[VERSION]): Shape(schema=schema, example=example)}
    if versions != stored:
        check_versions(found.name, versions)
    return oldest_first(versions)
