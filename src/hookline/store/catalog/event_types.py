"""The catalogue's rows. Call `begin_change` before any write. An archived row is absent unless asked for."""

import secrets
from collections.abc import Collection, Sequence

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, delete, func, select, true, update

from hookline.domain.catalog.entries import Entry, Shape
from hookline.store.catalog.extras import Extras, extras_of, replacing
from hookline.store.engine.database import DbRow, Tx
from hookline.store.engine.keyset import following
from hookline.store.installation import meta
from hookline.store.schema.tables import event_types

_REVISION = "catalog_revision"
_c = event_types.c
_LISTED = _c.archived.is_(False)


def revision(tx: Tx) -> str | None:
    """It changes whenever the catalogue does."""
    return meta.get(tx, _REVISION)


def begin_change(tx: Tx) -> None:
    """Writing the revision's row also makes other writers of the catalogue wait for this transaction."""
    meta.put(tx, _REVISION, secrets.token_hex(8))


def put(tx: Tx, entry: Entry, *, extras: str | None, archived: bool = False) -> None:
    extras = replacing(tx.scalar(select(_c.extras).where(_c.name == entry.name)), extras)
    values = asdict(entry) | {"archived": archived, "extras": extras, "updated_at": tx.clock()}
    insert = tx.backend.upsert(event_types).values(created_at=values["updated_at"], **values)
    tx.execute(
        insert.on_conflict_do_update(index_elements=["name"], set_={key: insert.excluded[key] for key in values})
    )


def remove(tx: Tx, name: str) -> None:
    tx.execute(delete(event_types).where(_c.name == name))


def archive(tx: Tx, wanted: Collection[str]) -> None:
    tx.execute(update(event_types).where(_c.name.in_(wanted)).values(archived=True, updated_at=tx.clock()))


def get(tx: Tx, name: str, *, archived_too: bool = False) -> DbRow | None:
    return tx.first(select(event_types).where(_c.name == name, true() if archived_too else _LISTED))


def names(tx: Tx) -> list[str]:
    return list(tx.execute(select(_c.name).where(_LISTED)).scalars())


def entries(tx: Tx) -> list[Entry]:
    """In the order of their names."""
    query = select(*(_c[name] for name in Entry.__struct_fields__)).where(_LISTED).order_by(_c.name)
    return [Entry(**row._asdict()) for row in tx.all(query)]


def older_shapes(tx: Tx) -> dict[str, dict[str, Shape]]:
    """By type, and then by label. A type that has none is left out."""
    return {name: each.versions for name, each in _extras_with(tx, "versions", _LISTED).items() if each.versions}


def feature_flags(tx: Tx) -> dict[str, list[str]]:
    """Those of each type that has any, archived or not."""
    return {name: each.feature_flags for name, each in _extras_with(tx, "feature_flags").items() if each.feature_flags}


def _extras_with(tx: Tx, key: str, *where: ColumnElement[bool]) -> dict[str, Extras]:
    query = select(_c.name, _c.extras).where(_c.extras.contains(f'"{key}":'), *where).order_by(_c.name)
    return {name: extras_of(name, extras) for name, extras in tx.all(query)}


def headings(tx: Tx) -> Sequence[DbRow]:
    has_example = _c.example.is_not(None).label("has_example")
    query = select(_c.name, _c.description, _c.group_name, _c.deprecated, has_example)
    return tx.all(query.where(_LISTED).order_by(_c.name))


def by_names(tx: Tx, wanted: Collection[str]) -> dict[str, DbRow]:
    return {row.name: row for row in tx.all(select(event_types).where(_c.name.in_(wanted)))}


def sizes(tx: Tx, after: Sequence[str] | None, limit: int, *, ascending: bool, archived_too: bool) -> Sequence[DbRow]:
    """The `name` of each entry, and about how many bytes it has as its `size`."""
    schema, example, extras = (func.coalesce(func.length(_c[name]), 0) for name in ("schema", "example", "extras"))
    query = select(_c.name, (schema + example + extras).label("size")).where(true() if archived_too else _LISTED)
    return tx.all(following(query, [_c.name], after, limit, ascending=ascending))
