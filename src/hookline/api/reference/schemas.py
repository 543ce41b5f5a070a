"""The models as JSON Schema, tidied for readers and for generators of clients."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec

from hookline.api.reference.examples import Json
from hookline.api.reference.glossary import MEANINGS
from hookline.models.webhooks.config import WebhookConfig
from hookline.models.webhooks.fields import fields_of

REF = "#/components/schemas/"
NULL = {"type": "null"}

# msgspec gives no `format` to a datetime that may lack a zone, which is what records declare. So go by the key.
_TIME_KEY = re.compile(r".*(At|Since|Until)|at|since|until|timestamp")


def describe(shapes: Iterable[Any]) -> tuple[dict[Any, str], Json]:
    """The name of each shape, and all the schemas by name."""
    distinct = list(dict.fromkeys(shapes))
    text = msgspec.json.encode(msgspec.json.schema_components(distinct, ref_template=REF + "{name}")).decode()
    references, schemas = msgspec.json.decode(re.sub(r'Page(?:_(\w+)_|\[(\w+)\])"', r'\1\2Page"', text))
    for name, schema in schemas.items():
        schema["properties"] = {key: _tidy(name, key, each) for key, each in schema["properties"].items()}
        if "additionalProperties" not in schema and name not in ("Problem", "Envelope"):
            # A record is written whole, its defaults too, except for the members that are left unset.
            schema["required"] = [key for key in schema["properties"] if key not in _may_be_unset(name)]
    names = [reference["$ref"].removeprefix(REF) for reference in references]
    return dict(zip(distinct, names, strict=True)), schemas


def _may_be_unset(record: str) -> set[str]:
    own = {"SavedWebhook": {"secret"}, "Affected": {"skipped", "taskId"}, "CatalogImportResult": {"skipped", "ignored"}}
    return own.get(record, {"firstCursor", "lastCursor"} if record.endswith("Page") else set())


def used_by(part: Json, schemas: Json) -> Json:
    """The schemas that `part` refers to, directly or through others, in alphabetical order."""
    found: Json = {}
    waiting = [part]
    while waiting:
        for name in re.findall(rf'"{REF}(\w+)"', msgspec.json.encode(waiting.pop()).decode()):
            if name not in found:
                found[name] = schemas[name]
                waiting.append(schemas[name])
    return dict(sorted(found.items()))


def defaults_in_words(schemas: Json) -> Json:
    """Moves the defaults of each request body into its descriptions.

    Generators such as openapi-typescript take a property with a `default` to be always present, and would require it.
    """
    of_webhooks = {each.key: each.default for each in fields_of(WebhookConfig) if each.default is not msgspec.NODEFAULT}
    for name, schema in schemas.items():
        for key in schema["properties"].keys() - set(schema["required"]):
            member = schema["properties"][key]
            default = member.pop("default", of_webhooks.get(key) if name == "NewWebhook" else None)
            if default is not None:
                stated = f"Default: `{msgspec.json.encode(default).decode()}`."
                member["description"] = f"{member.get('description', '')} {stated}".lstrip()
    return schemas


def without_null(schema: Json) -> Json:
    """For a query, where a parameter is left out and never null."""
    choices = [each for each in schema.get("anyOf", []) if each != NULL]
    rest = {key: value for key, value in schema.items() if key not in ("anyOf", "description") and value is not None}
    return rest | (choices[0] if len(choices) == 1 else {"anyOf": choices} if choices else {})


def _tidy(name: str, key: str, schema: Json) -> Json:
    choices = schema.get("anyOf", [schema])
    choices.sort(key=lambda each: each == NULL)
    own = [each.pop("description") for each in choices if "description" in each]
    for each in choices:
        if each.get("type") == "string" and _TIME_KEY.fullmatch(key):
            each["format"] = "date-time"
        for inner in (each, each.get("items", {})):
            if "enum" in inner:
                inner["type"] = "string"
    description = MEANINGS.get(f"{name}.{key}", own[0] if own else MEANINGS.get(key))
    return {"description": description, **schema} if description else schema
