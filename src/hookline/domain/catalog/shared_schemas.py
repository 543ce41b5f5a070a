"""Moving the catalogue's schemas back into one document, which stays as small as those that they were imported from.

Each schema's `$defs` become components. After a second import, schemas may disagree about a definition. They are then
sorted into *generations*, within which all agree, and a later generation adds only the components that differ.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from msgspec import Raw

from hookline.domain.catalog.entries import export_id
from hookline.domain.catalog.schema_parts import Json, is_resource, map_subschemas, tokens_of, without
from hookline.domain.catalog.schema_references import LEADING, NAMES, Bundler
from hookline.domain.json_text import read_json, write_exactly
from hookline.errors import Invalid

_COMPONENTS = "#/components/schemas/"
_REFERENCE = re.compile(rb'"\$ref":"(#/\$defs/[^"/]+)"')
# A reference that is no pointer. It finds no anchor among the components, and two schemas may use the same anchor.
_BY_ANCHOR = re.compile(r'"\$ref":"#[^/"]|"\$(dynamic|recursive)Ref":"')


class _Generation:
    def __init__(self) -> None:
        self.definitions: dict[str, bytes] = {}
        self.members: list[str] = []  # event types
        self.components: dict[str, str] = {}  # each definition's name in the document


def share_schemas(stored: dict[str, str], place_of: Callable[[str], str]) -> tuple[Json, Json]:
    """Each schema as the document holds it, by event type, and the document's `components`.

    `place_of` gives the reference to where the document has a type's schema. A schema that importing would not
    restore exactly stays whole.
    """
    anchored = {name for name, text in stored.items() if _BY_ANCHOR.search(text)}
    generations = _generations({name: text for name, text in stored.items() if name not in anchored})
    definitions, names = _components(generations)
    bundler = Bundler({"components": {"schemas": definitions, NAMES: names}})
    schemas: Json = {name: Raw(text) for name, text in stored.items()}
    schemas |= {name: _whole(name, _split(stored[name])[0]) for name in anchored}
    used: set[str] = set()
    for generation in generations:
        for name in generation.members:
            root, own = _split(stored[name])
            shared = _shared(place_of(name), root, list(own), generation.components, bundler, stored[name])
            if shared is not None:
                schemas[name] = shared
                used.update(generation.components[each] for each in own)
            else:
                schemas[name] = _whole(name, root)
    renamed = {component: name for component, name in names.items() if component in used}
    components = {"schemas": {each: definitions[each] for each in sorted(used)}}
    return schemas, components | ({NAMES: renamed} if renamed else {})


def _whole(name: str, keywords: dict[str, Raw]) -> Json:
    """With an `$id`, so that its references start from itself, and not from the document."""
    return {"$id": export_id(name)} | keywords


def _split(schema: str) -> tuple[dict[str, Raw], dict[str, Raw]]:
    """Its keywords, and its `$defs`."""
    root = msgspec.json.decode(schema, type=dict[str, Raw])
    return root, msgspec.json.decode(root.get("$defs", b"{}"), type=dict[str, Raw])


def _generations(stored: dict[str, str]) -> list[_Generation]:
    """Of the schemas that have references into themselves and no `$id`. The one with the most members comes first."""
    generations: list[_Generation] = []
    for name, text in stored.items():
        if '"$ref"' not in text:
            continue
        root, raw = _split(text)
        if is_resource({"$id": read_json(bytes(root.get("$id", b"null")), Any)}):
            continue
        own = {key: bytes(each) for key, each in raw.items()}
        agreeing = (each for each in generations if all(each.definitions.get(k, v) == v for k, v in own.items()))
        if not (generation := next(agreeing, None)):
            generations.append(generation := _Generation())
        generation.definitions |= own
        generation.members.append(name)
    return sorted(generations, key=lambda each: -len(each.members))


def _components(generations: list[_Generation]) -> tuple[Json, dict[str, str]]:
    """Names each generation's components. Returns them all, and the definitions' names of those that have another."""
    schemas: Json = {}
    renamed, numbers = {}, defaultdict[str, Any](lambda: count(2))
    for generation in generations:
        first = generations[0]
        added = _differing(generation.definitions, {} if generation is first else first.definitions)
        generation.components = {name: first.components[name] for name in generation.definitions if name not in added}
        for name in sorted(added):
            component = allowed = re.sub(r"[^A-Za-z0-9._-]", "_", name) or "_"
            while component in schemas:
                component = f"{allowed}_{next(numbers[allowed])}"
            generation.components[name], schemas[component] = component, None
            if component != name:
                renamed[component] = name
        for name in added:
            definition = read_json(generation.definitions[name], Any)
            schemas[generation.components[name]] = _pointed(definition, generation.components, None)
    return schemas, renamed


def _differing(definitions: dict[str, bytes], others: dict[str, bytes]) -> set[str]:
    """The names of the definitions that are not among `others` as they are, or that lead to one which is not."""
    referrers = defaultdict(list)
    for name, text in definitions.items():
        for reference in _REFERENCE.findall(text):
            referrers[tokens_of(reference.decode())[1]].append(name)
    waiting = [name for name, text in definitions.items() if others.get(name) != text]
    found = set(waiting)
    while waiting:
        new = set(referrers[waiting.pop()]) - found
        found |= new
        waiting += new
    return found


def _shared(
    place: str, root: dict[str, Raw], own: list[str], components: dict[str, str], bundler: Bundler, stored: str
) -> Json | None:
    """The schema without its `$defs`, if an import makes `stored` of that."""
    keywords = {keyword: None if keyword == "$defs" else read_json(bytes(each), Any) for keyword, each in root.items()}
    pointed = _pointed(keywords, components, place)
    plain = without(pointed, "$defs")
    disorder = max((at for at in range(1, len(own)) if own[at] < own[at - 1]), default=0)

    def listing(leading: Iterable[str]) -> Json:
        listed = [_COMPONENTS + components[each] for each in leading]
        return dict((LEADING, listed) if keyword == "$defs" else (keyword, value) for keyword, value in pointed.items())

    for schema in (plain, listing(own[:disorder]), listing(own)):
        with suppress(Invalid):
            if write_exactly(bundler.bundle(schema, place), "schema") == stored:
                return schema
    return None


def _pointed(schema: Any, components: dict[str, str], place: str | None) -> Any:
    """With its references as the document needs them. `place` is None for a component.

    A pointer that the document cannot express leads nowhere, so that `_shared` gives up on the schema.
    """
    if not isinstance(schema, dict) or is_resource(schema):
        return schema
    schema = map_subschemas(schema, lambda each: _pointed(each, components, place))
    if isinstance(reference := schema.get("$ref"), str) and f"{reference}/".startswith("#/"):
        tokens = tokens_of(reference)
        if len(tokens) == 2 and tokens[0] == "$defs" and tokens[1] in components:
            schema["$ref"] = _COMPONENTS + components[tokens[1]]
        else:
            schema["$ref"] = (place if place and tokens[:1] != ["$defs"] else "#/nowhere") + reference[1:]
    return schema
