"""The OpenAPI document as one page that needs no script and nothing from elsewhere."""

import json
import re
import shlex
from importlib.resources import files
from urllib.parse import urlencode

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from hookline.api.reference.examples import Json
from hookline.api.reference.glossary import CODES
from hookline.api.reference.schemas import REF

_JSON_TOKEN = re.compile(r'("(?:[^"\\]|\\.)*")(:?)|(-?[0-9.]+|true|false|null)|([^"0-9tfn-]+)')


def render(document: Json, base_url: str) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"prose": _prose, "json": _json, "kind": _kind, "curl": curl}
    operations = [
        {"method": method.upper(), "path": path if part == "paths" else "", **operation}
        for part in ("paths", "webhooks")
        for path, item in document[part].items()
        for method, operation in item.items()
    ]
    page, style = (files(__package__).joinpath(name).read_text("utf-8") for name in ("page.html", "page.css"))
    return environment.from_string(page).render(
        document=document,
        schemas=document["components"]["schemas"],
        groups=[(tag, [each for each in operations if tag["name"] in each["tags"]]) for tag in document["tags"]],
        codes=CODES,
        base_url=shlex.quote(base_url),
        style=Markup(style),
    )


def curl(operation: Json) -> str:
    examples = {each["name"]: each["example"] for each in operation.get("parameters", []) if "example" in each}
    method = "" if operation["method"] == "GET" else f"-X {operation['method']} "
    query = {
        each["name"]: each["example"]
        for each in operation.get("parameters", [])
        if each["in"] == "query" and "example" in each
    }
    target = operation["path"].format(**examples) + (f"?{urlencode(query)}" if query else "")
    lines = [f'curl {method}"$HOOKLINE_URL{target}"']
    if operation["security"]:
        lines.append('-H "Authorization: Bearer $HOOKLINE_TOKEN"')
    if "Hookline-Workspace" in examples:
        lines.append(f'-H "Hookline-Workspace: {examples["Hookline-Workspace"]}"')
    if "requestBody" in operation:
        body = json.dumps(operation["requestBody"]["content"]["application/json"]["example"], indent=2)
        lines.append("-d " + shlex.quote(body.replace("\n", "\n  ")))
    return " \\\n  ".join(lines)


def _prose(text: str) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _json(value: object) -> Markup:
    def paint(match: re.Match[str]) -> str:
        text, colon, literal, between = match.groups()
        if between:
            return between
        return Markup('<i class="{}">{}</i>{}').format(
            "key" if colon else "text" if text else "literal", text or literal, colon or ""
        )

    if isinstance(value, str):
        return escape(value)
    return Markup(_JSON_TOKEN.sub(paint, json.dumps(value, indent=2, ensure_ascii=False)))


def _kind(schema: Json) -> Markup:
    """A schema's type in a few words, with links to the objects that it names."""
    if "$ref" in schema:
        return Markup('<a href="#{0}">{0}</a>').format(schema["$ref"].removeprefix(REF))
    if "anyOf" in schema:
        return Markup(" or ").join(map(_kind, schema["anyOf"]))
    if "enum" in schema:
        return Markup(" ").join(Markup("<code>{}</code>").format(choice) for choice in schema["enum"])
    if "items" in schema:
        return Markup("list of ") + _kind(schema["items"])
    return escape("time" if schema.get("format") == "date-time" else schema.get("type", "any JSON"))
