"""The public methods for the catalogue of event types."""

from collections.abc import Iterable, Iterator, Mapping
from types import ModuleType
from typing import TYPE_CHECKING, Any, Unpack

from msgspec.structs import asdict

from hookline.api.routes import Catalog, Webhooks
from hookline.domain.request.payload import PayloadFormat
from hookline.errors import TooLarge
from hookline.library import keywords
from hookline.library.calls import Calling
from hookline.models.catalog import CatalogEntry, CatalogImportResult
from hookline.models.events.declared import EventType

if TYPE_CHECKING:
    from hookline.library.catalog_sync import TypeDifference


class CatalogMethods(Calling):
    def put_event_type(
        self,
        name: str,
        *,
        description: str | None = None,
        schema: Mapping[str, Any] | bool | None = None,
        example: object = None,
        group: str | None = None,
        deprecated: bool = False,
        **extras: Unpack[keywords.EntryExtras],
    ) -> CatalogEntry:
        """Creates the type's entry in the catalogue, or replaces it. `schema` and `example` describe `data`."""
        fields = {"description": description, "schema": schema, "example": example, "group": group}
        return self._call(Catalog.put, None, name, deprecated=deprecated, **fields, **extras)

    def update_event_type(self, name: str, **changes: Unpack[keywords.EntryChanges]) -> CatalogEntry:
        """Changes what is named."""
        return self._call(Catalog.update, None, name, **changes)

    def get_event_type(self, name: str, *, include_archived: bool = False) -> CatalogEntry:
        return self._call(Catalog.get, None, name, include_archived=include_archived)

    def list_event_types(
        self, *, limit: int | None = None, include_archived: bool = False, **ordering: Unpack[keywords.Ordering]
    ) -> Iterator[CatalogEntry]:
        """The catalogue's entries, in the order of their names."""
        return self._list(Catalog.list, None, limit=limit, include_archived=include_archived, **ordering)

    def delete_event_type(self, name: str) -> None:
        self._call(Catalog.delete, None, name)

    def import_event_types(
        self, openapi: Mapping[str, Any], *, dry_run: bool = False, archive_others: bool = False
    ) -> CatalogImportResult:
        """Saves the event types of an OpenAPI or AsyncAPI document. One too large for a request is sent in parts."""
        from hookline.domain.catalog.document import halves

        try:
            return self._call(
                Catalog.import_openapi, None, openapi=openapi, dry_run=dry_run, archive_others=archive_others
            )
        except TooLarge:
            if archive_others or not (parts := halves(dict(openapi))):  # each part would archive the other
                raise
        first, second = (asdict(self.import_event_types(each, dry_run=dry_run)) for each in parts)
        return CatalogImportResult(**{key: first[key] + second[key] for key in first})

    def sync_event_types(
        self, declared: ModuleType | Iterable[EventType[Any]], *, check: bool = False, prune: bool = False
    ) -> "list[TypeDifference]":
        """Brings the catalogue in line with the declarations, and returns what differed. `check` changes nothing.

        `prune` deletes the entries that are not declared. If it fails, nothing has changed.
        """
        from hookline.library.catalog_sync import declared_types, difference, entry_fields, left_over

        types, stored = declared_types(declared), {each.name: each for each in self.list_event_types()}
        wanted = {name: entry_fields(each, stored.get(name)) for name, each in types.items()}
        pinned = {each.api_version: each.webhooks for each in self._call(Webhooks.api_versions, None).data}
        found = [each for name in wanted if (each := difference(name, stored.get(name), wanted[name], pinned))]
        found += [left_over(name, prune=prune) for name in stored if name not in wanted]
        put = {each.name: wanted[each.name] for each in found if each.action in ("add", "change")}
        delete = [each.name for each in found if each.action == "remove"]
        if (put or delete) and not check:
            self._call(Catalog.change, None, put=put, delete=delete)
        return found

    def export_catalog(
        self, *, payload_format: PayloadFormat | None = None, api_version: str | None = None
    ) -> dict[str, Any]:
        """An OpenAPI 3.1 document of the requests that a webhook gets, which `import_event_types` takes."""
        return asdict(self._call(Catalog.export, None, payload_format=payload_format, api_version=api_version))
