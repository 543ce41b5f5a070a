"""Event types, which are the entries of the catalogue.

Svix keeps a schema for each version of a type. The entry's own schema is that of the highest version, and the others
are its `olderSchemas`.
"""

from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType

from hookline.api.dialect import Reply
from hookline.api.svix.common import OrderedQuery, Page, Query, either, same_scope_as
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.catalog.document import feature_flags, operations_of, read_document
from hookline.domain.catalog.entries import Entry
from hookline.errors import Malformed, NotFound
from hookline.models import codec
from hookline.models.catalog import (
    CatalogEntry,
    CatalogEntryChange,
    CatalogEntryPatch,
    CatalogFilter,
    CatalogImport,
    EntryQuery,
)
from hookline.models.common import Input, Record
from hookline.operations.catalog import catalog
from hookline.operations.catalog.importing import import_event_types

_Flag = Annotated[str, Meta(max_length=256)]


class EventTypePatch(Input, kw_only=True):
    description: str | UnsetType = UNSET
    schemas: dict[str, dict[str, Any]] | UnsetType | None = UNSET
    archived: bool | UnsetType | None = UNSET
    deprecated: bool | UnsetType | None = UNSET
    group_name: str | UnsetType | None = UNSET
    feature_flags: Annotated[list[_Flag], Meta(max_length=100)] | UnsetType | None = UNSET
    feature_flag: _Flag | UnsetType | None = UNSET  # of the SDKs 1.x


class EventTypePut(EventTypePatch, kw_only=True):
    description: str


class EventTypeIn(EventTypePut, kw_only=True):
    name: str


class EventTypeFields(Record, kw_only=True):
    name: str
    description: str = ""
    schemas: dict[str, Any] | None = None
    deprecated: bool = False
    archived: bool = False
    group_name: str | None = None
    feature_flags: list[str] | None = None


class EventTypeOut(EventTypeFields, kw_only=True):
    feature_flag: str | None
    created_at: datetime
    updated_at: datetime


class ImportIn(Input, kw_only=True):
    spec: dict[str, Any] | None = None
    spec_raw: str | None = None
    dry_run: bool | None = None
    replace_all: bool | None = None


class ListQuery(OrderedQuery, kw_only=True, frozen=True):
    include_archived: bool = False
    with_content: bool = False


class DeleteQuery(Query, kw_only=True, frozen=True):
    expunge: bool = False


@same_scope_as(catalog.put_event_type)
def create(core: Core, caller: Caller, body: EventTypeIn) -> EventTypeOut:
    """An archived type's name can be used again."""
    return _out(catalog.put_event_type(core, caller, body.name, whole_entry(body), must_be_new=True))


@same_scope_as(catalog.list_event_types)
def list_all(core: Core, caller: Caller, query: ListQuery) -> Page[EventTypeOut]:
    wanted = CatalogFilter(include_archived=query.include_archived, **query.paging(ascending=True))
    page = catalog.list_event_types(core, caller, wanted)
    return query.answer(page, (_out(each, with_schemas=query.with_content) for each in page.data))


@same_scope_as(catalog.get_event_type)
def get(core: Core, caller: Caller, event_type: str) -> EventTypeOut:
    return _out(catalog.get_event_type(core, caller, event_type, EntryQuery(include_archived=True)))


@same_scope_as(catalog.put_event_type)
def put(core: Core, caller: Caller, event_type: str, body: EventTypePut) -> Reply:
    with suppress(NotFound):
        return Reply(_out(catalog.update_event_type(core, caller, event_type, whole_entry(body))), 200)
    return Reply(_out(catalog.put_event_type(core, caller, event_type, whole_entry(body))), 201)


@same_scope_as(catalog.update_event_type)
def patch(core: Core, caller: Caller, event_type: str, body: EventTypePatch) -> EventTypeOut:
    return _out(catalog.update_event_type(core, caller, event_type, CatalogEntryPatch(**_given(body))))


@same_scope_as(catalog.delete_event_type)
def delete(core: Core, caller: Caller, event_type: str, query: DeleteQuery) -> None:
    if query.expunge:
        catalog.delete_event_type(core, caller, event_type)
    else:
        catalog.update_event_type(core, caller, event_type, CatalogEntryPatch(archived=True))


@same_scope_as(import_event_types)
def import_openapi(core: Core, caller: Caller, body: ImportIn) -> dict[str, Any]:
    if (body.spec is None) == (body.spec_raw is None):
        raise Malformed("give either spec or specRaw", code="bad_request")
    document = body.spec if body.spec_raw is None else codec.decode_document(body.spec_raw)
    options = {"dryRun": bool(body.dry_run), "archiveOthers": bool(body.replace_all)}
    request = codec.convert({"openapi": document, **options}, CatalogImport)
    skipped = {each.name: each for each in import_event_types(core, caller, request).skipped}
    found = read_document(request.openapi)
    entries = [each for each in found.values() if isinstance(each, Entry) and each.name not in skipped]
    flags = {name: feature_flags(each) for name, each in operations_of(request.openapi).items()}
    to_modify = [_to_modify(each, flags.get(each.name)) for each in entries] if body.dry_run else None
    data = {"modified": [each.name for each in entries], "to_modify": to_modify}
    return {"data": data | ({"skipped": list(skipped.values())} if skipped else {})}


def whole_entry(body: EventTypePut) -> CatalogEntryChange:
    blank: dict[str, Any] = {"schema_version": "1", "older_schemas": {}, "feature_flags": None, "versions": UNSET}
    return CatalogEntryChange(**blank | _given(body))


def _given(body: EventTypePatch) -> dict[str, Any]:
    """The entry's fields that the body sets."""
    flags = either(body.feature_flags, [body.feature_flag] if isinstance(body.feature_flag, str) else body.feature_flag)
    fields: dict[str, Any] = {
        "description": body.description,
        "group": body.group_name,
        "deprecated": False if body.deprecated is None else body.deprecated,
        "archived": False if body.archived is None else body.archived,
        "feature_flags": flags,
    }
    if body.schemas is not UNSET:
        older = dict(body.schemas or {})
        version = max(older, key=lambda version: (len(version), version), default="1")
        schema = older.pop(version, None)
        examples = schema and schema.get("examples")
        example = examples[0] if examples and isinstance(examples, list) else None
        fields |= {"schema": schema, "example": example, "schema_version": version, "older_schemas": older}
    return {key: value for key, value in fields.items() if value is not UNSET}


def _to_modify(entry: Entry, flags: list[str] | None) -> EventTypeFields:
    return EventTypeFields(
        name=entry.name,
        description=entry.description or "",
        schemas={"1": catalog.parse_stored(entry.name, entry.schema)} if entry.schema else None,
        deprecated=entry.deprecated,
        group_name=entry.group_name,
        feature_flags=flags,
    )


def _out(entry: CatalogEntry, *, with_schemas: bool = True) -> EventTypeOut:
    schemas = entry.older_schemas | ({} if entry.schema is None else {entry.schema_version: entry.schema})
    return EventTypeOut(
        name=entry.name,
        description=entry.description or "",
        schemas=schemas if with_schemas and schemas else None,
        deprecated=entry.deprecated,
        archived=entry.archived,
        group_name=entry.group,
        feature_flags=entry.feature_flags,
        feature_flag=next(iter(entry.feature_flags or ()), None),
        created_at=entry.created_at,
        updated_at=entry.updated_at,
    )
