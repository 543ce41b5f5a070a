"""How the catalogue differs from an application's declared event types, and whom a change would break."""

from collections.abc import Iterable, Mapping
from types import ModuleType
from typing import Any, Literal

from msgspec import Struct

from hookline.domain.catalog.entries import Shape
from hookline.domain.catalog.schema_changes import Change, schema_changes
from hookline.domain.catalog.schemas import Validator
from hookline.domain.events.versions import label_order, serving_label
from hookline.domain.json_text import read_json, write_exactly
from hookline.errors import HooklineError, Invalid
from hookline.models.catalog import CatalogEntry
from hookline.models.events.declared import EventType


class TypeDifference(Struct, kw_only=True, rename="camel"):
    """How one event type's declaration differs from its entry. `undeclared` is an entry that is left as it is."""

    name: str
    action: Literal["add", "change", "remove", "undeclared"]
    changes: list[Change] = []
    # Set if the newest shape changes, and this new version keeps the old one. Webhooks must be on it or an earlier one.
    kept_by: str | None = None
    unpinned: int = 0  # with `kept_by`: the webhooks that have no version, and so would get the new shape

    @property
    def breaks(self) -> bool:
        return any(each.breaks for each in self.changes)


def declared_types(source: ModuleType | Iterable[EventType[Any]]) -> dict[str, EventType[Any]]:
    """By name. Of a module, those that it has as variables, or in a list, tuple, set or dict that is one."""
    members: Iterable[object] = source if not isinstance(source, ModuleType) else _members(source)
    found: dict[str, EventType[Any]] = {}
    for each in members:
        if isinstance(each, EventType) and found.setdefault(each.name, each) is not each:
            raise Invalid(f"{each.name} is declared twice; keep one")
    if not found:  # or a wrong module would prune the whole catalogue
        raise Invalid(f"{getattr(source, '__name__', 'it')} declares no EventType; name the module that does")
    return dict(sorted(found.items()))


def _members(module: ModuleType) -> Iterable[object]:
    for value in vars(module).values():
        yield from value.values() if type(value) is dict else value if type(value) in (list, tuple, set) else [value]


def entry_fields(declared: EventType[Any], stored: CatalogEntry | None) -> dict[str, Any]:
    """The keywords of `put_event_type`. A description or group that is not declared stays as it is."""
    try:
        example, older = (b"null", {}) if declared.example is None else declared.shapes(declared.example)
    except HooklineError as error:
        raise Invalid(f"the example of {declared.name} cannot be sent: {error}") from None
    versions = {}
    for label, schema in declared.version_schemas.items():
        shape = Shape(schema=_as_stored(schema), example=read_json(older.get(label, b"null"), Any))
        if schema is None and stored and _fits(shape.example, promised := stored.shape_for(label).schema):
            shape.schema = promised  # the function has no annotation, and its result is still what was promised
        versions[label] = {"schema": shape.schema, "example": shape.example}
    texts = {key: getattr(declared, key) for key in ("description", "group")}
    return {
        **{key: getattr(stored, key, None) if text is None else text.strip() or None for key, text in texts.items()},
        "deprecated": declared.deprecated,
        "schema": _as_stored(declared.schema),
        "example": read_json(example, Any),
        "versions": versions,
    }


def _as_stored(schema: object) -> Any:
    return read_json(write_exactly(schema, "schema").encode(), Any)


def _fits(example: object, schema: object) -> bool:
    if example is None or schema is None:
        return False
    return not Validator(write_exactly(schema, "schema")).violation(write_exactly(example, "example"))


def difference(
    name: str, stored: CatalogEntry | None, fields: Mapping[str, Any], pinned: Mapping[str | None, int]
) -> TypeDifference | None:
    """None if the entry has these fields already. `pinned` counts the webhooks on each version, oldest first."""
    if stored is None:
        return TypeDifference(name=name, action="add")
    versions = {label: Shape(**shape) for label, shape in fields["versions"].items()}
    changed = [key for key in fields if getattr(stored, key) != (versions if key == "versions" else fields[key])]
    if not changed:
        return None

    found = TypeDifference(name=name, action="change")
    found.changes = [Change(key, "is changed", False) for key in changed if key not in ("schema", "versions")]
    for label in sorted(stored.versions.keys() | versions.keys(), key=label_order):
        place, now = f"version {label}", serving_label(versions, label)
        if (label in versions) != (label in stored.versions):
            found.changes.append(Change(place, "is new" if label in versions else "is removed", False))
        old, new = stored.shape_for(label).schema, versions[now].schema if now else fields["schema"]
        changes = schema_changes(old, new)
        if old is not None and new is None:
            cure = "has no example that fits its old schema; give one, or annotate what its function returns"
            found.changes.append(Change(place, cure, True))
        elif old is None and label in stored.versions and label not in versions:
            found.changes.append(Change(place, "had no schema, so its webhooks may get another shape", True))
        else:
            found.changes += [Change(f"{place}: {each.path}", each.what, each.breaks) for each in changes]

    newest = schema_changes(stored.schema, fields["schema"])
    # A new version above all the others takes over the old newest shape, and was compared with it above.
    latest = max(versions, key=label_order, default=None)
    if latest and serving_label(stored.versions, latest) is None and any(each.breaks for each in newest):
        if later := [label for label in pinned if label and serving_label(versions, label) is None]:
            cure = f"does not cover the webhooks on {', '.join(later)}; name it {later[-1]}"
            found.changes.append(Change(f"version {latest}", cure, True))
        else:
            found.kept_by, found.unpinned = latest, pinned.get(None, 0)
            newest = [Change(each.path, each.what, False) for each in newest]
    found.changes += newest
    if not found.changes:
        found.changes = [Change(key, "is changed, and allows the same data", False) for key in changed]
    return found


def left_over(name: str, *, prune: bool) -> TypeDifference:
    if not prune:
        return TypeDifference(name=name, action="undeclared")
    return TypeDifference(name=name, action="remove", changes=[Change("the type", "is removed", True)])
