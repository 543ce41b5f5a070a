"""The catalogue of event types. It belongs to the installation: `catalog:manage` writes it, and any token reads it."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from msgspec import UNSET
from msgspec.structs import asdict

from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE, Caller
from hookline.domain.catalog.entries import (
    MOST_TYPES,
    Entry,
    check_versions,
    make_entry,
    oldest_first,
    with_shape,
)
from hookline.domain.catalog.schemas import check_schema
from hookline.domain.events.versions import serving_label
from hookline.domain.listing import Candidate
from hookline.domain.stored import decode_stored
from hookline.domain.text import is_event_type, printable
from hookline.domain.time import instant
from hookline.errors import Conflict, HooklineError, Invalid, NotFound, TooLarge, Unreadable
from hookline.models import codec
from hookline.models.catalog import (
    CatalogChange,
    CatalogEntry,
    CatalogEntryChange,
    CatalogEntryPatch,
    CatalogFilter,
    CatalogHeading,
    EntryQuery,
)
from hookline.models.changes import between
from hookline.models.common import Page, with_records
from hookline.operations.catalog.feature_flags import hidden_from
from hookline.operations.common import needs
from hookline.operations.publishing.validation import current_catalog
from hookline.store.access import audit
from hookline.store.catalog import event_types
from hookline.store.catalog.extras import Extras, extras_of
from hookline.store.engine.database import DbRow, Tx

_LISTED_ONLY = EntryQuery()


class StoredEntry(NamedTuple):
    entry: Entry
    archived: bool
    extras: str | None


@needs("catalog:manage")
def put_event_type(
    core: Core, caller: Caller, event_type: str, change: CatalogEntryChange, *, must_be_new: bool = False
) -> CatalogEntry:
    """Describe an event type

    Creates its entry in the catalogue, or replaces it. The name may contain `/`. No `$ref` is ever fetched.
    """
    _check(event_type, change)
    with changing(core) as tx:
        row = event_types.get(tx, event_type, archived_too=True)
        if must_be_new and row and not row.archived:
            raise Conflict(f"the event type {event_type} exists already; update it")
        require_room(tx, [] if change.archived else [event_type])
        return _replace(tx, caller, event_type, row, change)


@needs("catalog:manage")
def change_catalog(core: Core, caller: Caller, change: CatalogChange) -> None:
    """Replace and remove several event types

    All of it is saved, or nothing.
    """
    if max(len(change.put), len(change.delete)) > MOST_TYPES:
        raise TooLarge(f"the catalogue holds at most {MOST_TYPES:,} event types")
    if both := change.put.keys() & change.delete:
        raise Invalid(f"{printable(min(both)[:128])} is also in put; name it once", field="delete")
    for name, entry in change.put.items():
        try:
            _check(name, entry)
        except HooklineError as error:
            raise error.within(f"put[{printable(name[:128])}]") from None
    with changing(core) as tx:
        for name in event_types.by_names(tx, list(filter(is_event_type, change.delete))):
            _remove(tx, caller, name)
        require_room(tx, [name for name, entry in change.put.items() if not entry.archived])
        for name, entry in change.put.items():
            _replace(tx, caller, name, event_types.get(tx, name, archived_too=True), entry)


def _replace(tx: Tx, caller: Caller, name: str, row: DbRow | None, change: CatalogEntryChange) -> CatalogEntry:
    old = None
    with suppress(Unreadable):  # replacing a damaged entry repairs it
        old = _record(row) if row else None
    return _save(tx, caller, name, old, change)


@needs("catalog:manage")
def update_event_type(core: Core, caller: Caller, event_type: str, change: CatalogEntryPatch) -> CatalogEntry:
    """Change or archive an event type"""
    _check(event_type, change)
    with changing(core) as tx:
        old = _record(_existing(tx, event_type))
        require_room(tx, [event_type] if change.archived is False else [])
        return _save(tx, caller, event_type, old, change)


def _check(name: str, change: CatalogEntryPatch) -> None:
    """Compiling schemas is slow, so it is done before the transaction."""
    check_versions(name, change.versions or {})
    check_schema(stored_form(name, None, change).entry.schema)


def stored_form(name: str, old: CatalogEntry | None, change: CatalogEntryPatch) -> StoredEntry:
    """The `old` entry, or a blank one, with the change applied."""
    given = {key: each for key, each in asdict(change).items() if each is not UNSET}
    values = asdict(old or CatalogEntryChange()) | given
    entry = make_entry(
        name, **{key: values[key] for key in ("description", "group", "deprecated", "schema", "example")}
    )
    extras = Extras(**{key: values[key] for key in Extras.__struct_fields__ if values[key] is not UNSET})
    extras.versions = oldest_first(extras.versions)
    return StoredEntry(entry, values["archived"], extras.stored())


def _save(tx: Tx, caller: Caller, name: str, old: CatalogEntry | None, change: CatalogEntryPatch) -> CatalogEntry:
    new = stored_form(name, old, change)
    if old and new == stored_form(name, old, CatalogEntryPatch()):
        return old
    event_types.put(tx, new.entry, archived=new.archived, extras=new.extras)
    saved = _record(_existing(tx, name))
    changes = between(codec.as_dict(old) if old else {}, codec.as_dict(saved))
    changes = {key: each for key, each in changes.items() if key not in ("createdAt", "updatedAt")}
    action = "event_type.archived" if new.archived else "event_type.saved"
    audit.record(tx, caller.within(OPERATOR_WORKSPACE), action, name, changes)
    return saved


@needs(None)
def get_event_type(core: Core, caller: Caller, event_type: str, query: EntryQuery = _LISTED_ONLY) -> CatalogEntry:
    """Read an event type"""
    archived_too = query.include_archived and "catalog:manage" in caller.scopes
    with core.database.read() as tx:
        return _record(_existing(tx, event_type, archived_too=archived_too, hidden=hidden_from(tx, caller)))


@needs(None)
def list_event_types(core: Core, caller: Caller, query: CatalogFilter) -> Page[CatalogEntry]:
    """List event types

    In the order of their names. A page of large schemas is cut short at 16 MiB.
    """
    after, archived_too = query.after_id(), query.include_archived and "catalog:manage" in caller.scopes
    with core.database.read() as tx:
        hidden = hidden_from(tx, caller)
        sizes = event_types.sizes(
            tx, after, query.size + 1 + len(hidden), ascending=query.ascending, archived_too=archived_too
        )
        page = query.scan(Candidate((row.name,), row.name, row.size) for row in sizes if row.name not in hidden)
        rows = event_types.by_names(tx, page.data)
    return with_records(page, (_record(rows[name]) for name in page.data))


@needs(None)
def has_catalog(core: Core, caller: Caller) -> bool:
    return bool(current_catalog(core).names)


@needs(None)
def catalog_headings(core: Core, caller: Caller) -> list[CatalogHeading]:
    """The whole catalogue, in the order of the names."""
    with core.database.read() as tx:
        hidden = hidden_from(tx, caller)
        rows = [row for row in event_types.headings(tx) if row.name not in hidden]
    return [
        CatalogHeading(
            name=row.name,
            description=row.description,
            group=row.group_name,
            deprecated=row.deprecated,
            has_example=bool(row.has_example),
        )
        for row in rows
    ]


@needs("catalog:manage")
def delete_event_type(core: Core, caller: Caller, event_type: str) -> None:
    """Remove an event type from the catalogue

    Its events, and the webhooks that name it, stay as they are.
    """
    with changing(core) as tx:
        _remove(tx, caller, _existing(tx, event_type).name)


def _remove(tx: Tx, caller: Caller, name: str) -> None:
    event_types.remove(tx, name)
    audit.record(tx, caller.within(OPERATOR_WORKSPACE), "event_type.deleted", name)


def example_of(tx: Tx, caller: Caller, event_type: str, api_version: str | None) -> str:
    """The type's example in that version as JSON, for a test send."""
    row = event_types.get(tx, event_type) if is_event_type(event_type) else None
    if row is None or event_type in hidden_from(tx, caller):
        raise Invalid("the catalogue has no such type; check its name", code="unknown_event_type", field="eventType")
    entry, versions = stored_entry(row).entry, extras_of(row.name, row.extras).versions
    if label := serving_label(versions, api_version):
        entry = with_shape(entry, versions[label])
    if entry.example is None:
        what = f"{event_type} in version {label}" if label else event_type
        raise Invalid(f"{what} has no example in the catalogue; choose another type", field="eventType")
    return entry.example


@contextmanager
def changing(core: Core) -> Iterator[Tx]:
    """A transaction that is the catalogue's only writer. This process validates by the new catalogue right after it."""
    with core.database.write() as tx:
        event_types.begin_change(tx)
        yield tx
    core.catalog.refresh(core.database)


def stored_entry(row: DbRow) -> StoredEntry:
    return StoredEntry(Entry(**{key: getattr(row, key) for key in Entry.__struct_fields__}), row.archived, row.extras)


def require_room(tx: Tx, names: Sequence[str]) -> None:
    if len({*event_types.names(tx), *names}) > MOST_TYPES:
        raise Invalid(f"the catalogue holds at most {MOST_TYPES:,} event types; delete some first")


def _existing(tx: Tx, name: str, *, archived_too: bool = True, hidden: Container[str] = ()) -> DbRow:
    if is_event_type(name) and name not in hidden and (row := event_types.get(tx, name, archived_too=archived_too)):
        return row
    raise NotFound("the catalogue has no such event type; check its name")


def parse_stored(event_type: str, text: str | None) -> Any:
    """An entry's schema or example, which is stored as JSON."""
    return text and decode_stored(text, Any, f"the catalogue's entry for {event_type}")


def _record(row: DbRow) -> CatalogEntry:
    return CatalogEntry(
        **asdict(extras_of(row.name, row.extras)),
        archived=row.archived,
        name=row.name,
        description=row.description,
        schema=parse_stored(row.name, row.schema),
        example=parse_stored(row.name, row.example),
        group=row.group_name,
        deprecated=row.deprecated,
        created_at=instant(row.created_at),
        updated_at=instant(row.updated_at),
    )
