"""The OpenAPI 3.1 document, read off the routes, their operations and the models."""

import inspect
import re
from datetime import datetime
from http import HTTPStatus
from typing import Any

import msgspec

from hookline.api.problems import Problem
from hookline.api.reference.examples import REQUESTS, VALUES, Json, example
from hookline.api.reference.glossary import CODES
from hookline.api.reference.schemas import REF, defaults_in_words, describe, used_by, without_null
from hookline.api.route import Route
from hookline.api.routes import ROUTES
from hookline.domain.text import EVENT_TYPE_PATTERN, ID_PATTERN, WORKSPACE_PATTERN
from hookline.models.common import Record
from hookline.models.installation.discovery import Discovery
from hookline.models.webhooks.webhooks import SavedWebhook
from hookline.version import __version__

_INTRODUCTION = """\
Hookline sends your webhooks: signed, retried on a published schedule, and with every attempt on record.

Send a token as `Authorization: Bearer <token>`. A workspace's token acts in that workspace alone. The admin token, \
and a token made for workspace `*`, act in the one that the `Hookline-Workspace` header names.

A request's body is JSON whatever its `Content-Type` says, and an unknown key is refused by name. Times are RFC 3339. \
Lists come newest first: pass a page's `nextCursor` as `cursor` for the next. Errors are RFC 9457 problems with a \
stable `code`. The limits given here are the defaults."""

_TAGS = {
    "Events": "An event is an immutable fact. Publishing one makes a delivery for each webhook that wants it.",
    "Webhooks": "A webhook is a URL that wants some event types, with its secret, retry policy and limits.",
    "Catalog": "The event types that the sending application publishes, with their schemas and examples.",
    "Deliveries": "A delivery is one event on its way to one destination. One that was given up is a dead letter.",
    "Incidents": "Retry deliveries at once, or hold the whole installation.",
    "Tasks": "A task is a bulk action that was started with `background`. It outlives a restart.",
    "Jobs": "For APIs where each request names its own callback.",
    "Workspaces": "A workspace is one of your customers. It comes into being at its first write.",
    "Tokens": "Tokens for programs, and portal links for people.",
    "Server": "Probes, metrics, and what the server promises.",
    "Receiving": "What Hookline sends to a webhook's URL.",
}
_TEXT = {"type": "string"}


class Envelope(Record, kw_only=True):
    """The body of a request to a webhook. Only an event of a job has `jobId`."""

    id: str
    type: str
    timestamp: datetime
    job_id: str | msgspec.UnsetType = msgspec.UNSET
    data: Any


def document(prefix: str = "", header_prefix: str = "Hookline") -> Json:
    """`prefix` is the path that the API is mounted under."""
    routes = [(tag, route) for tag, group in ROUTES.items() for route in group]
    shapes = [shape for _, route in routes for shape in (route.input, route.output) if shape not in (None, type(None))]
    names, schemas = describe([*shapes, Problem, Discovery, Envelope])
    paths: dict[str, Json] = {}
    for tag, route in routes:
        shared = sum(other.operation is route.operation for _, other in routes) > 1 and "webhook_id" in route.ids
        operation = _operation(route, names, schemas, of_one_webhook=shared)
        paths.setdefault(route.path, {})[route.method.lower()] = {"tags": [tag], **operation}
    paths |= {path: {"get": {"tags": ["Server"], **each}} for path, each in _server_operations(schemas).items()}
    webhooks = {"event": {"post": _outgoing(header_prefix, schemas)}}
    statuses = {status for item in paths.values() for each in item.values() for status in each["responses"]}
    problems = {_problem_name(status): _problem(status) for status in CODES if str(status) in statuses}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Hookline API",
            "version": __version__,
            "description": _INTRODUCTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": prefix or "/"}],
        "tags": [{"name": tag, "description": _TAGS[tag]} for tag in [*ROUTES, "Server", "Receiving"]],
        "paths": paths,
        "webhooks": webhooks,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "responses": problems,
            "schemas": defaults_in_words(used_by({**paths, **webhooks, **problems}, schemas)),
        },
    }


def as_json(described: Json) -> bytes:
    return msgspec.json.format(msgspec.json.encode(described), indent=2) + b"\n"


def _operation(route: Route[Any], names: dict[Any, str], schemas: Json, *, of_one_webhook: bool) -> Json:
    summary, _, description = (inspect.getdoc(route.operation) or "").partition("\n\n")
    name = route.operation.__name__
    if of_one_webhook:
        name, summary = name.replace("_", "_webhook_", 1), summary.replace(" ", " a webhook's ", 1)
    needs = f"Needs the scope `{route.scope}`." if route.scope else "It has no scope of its own."
    if route.for_staff and route.scope != "admin":
        needs += " It is for staff: a workspace's own token is refused."
    operation: Json = {
        "operationId": re.sub("_(.)", lambda match: match[1].upper(), name),
        "summary": summary,
        "description": f"{' '.join(description.split())} {needs}".strip(),
        "security": [{"token": [route.scope] if route.scope else []}],
        "parameters": [*map(_path_parameter, route.ids.values()), *_headers(route)],
    }
    statuses = {401, 403, 422, 503, *route.refusals, *([404] if set(route.ids) - {"workspace_id"} else [])}
    statuses |= {400, 408, 413} if route.takes_body else set()
    if route.takes_query:
        query, required = (schemas[names[route.input]][key] for key in ("properties", "required"))
        for key, each in query.items():
            more = {"required": True, "example": VALUES[key]} if key in required else {}
            operation["parameters"].append(
                _parameter(key, "query", each.get("description"), without_null(each), **more)
            )
        statuses |= {400} if "cursor" in query else set()
    elif route.input:
        taken = names[route.input]
        content = {"schema": {"$ref": REF + taken}, "example": REQUESTS.get(taken, {})}
        operation["requestBody"] = {
            "required": bool(schemas[taken]["required"]),
            "content": {"application/json": content},
        }
    answer = _answer(HTTPStatus(route.status).phrase, names.get(route.output), schemas)
    answers = {str(route.status): answer}
    if route.path == "/v1/events" and route.publishes:
        answers["200"] = answer | {"description": "It was published before"}
    if route.output is SavedWebhook:
        answers["200"] = answer | {"description": "It was there before, and the answer has no secret"}
    statuses |= {409} if route.stores_answers else set()
    return operation | {"responses": answers | _refusals(*sorted(statuses))}


def _parameter(name: str, place: str, description: str | None, schema: Json, **more: Any) -> Json:
    return {"name": name, "in": place, **({"description": description} if description else {}), "schema": schema} | more


def _path_parameter(name: str) -> Json:
    patterns = {"workspaceId": WORKSPACE_PATTERN, "externalId": "^.{1,256}$", "eventType": EVENT_TYPE_PATTERN}
    schema = _TEXT | {"pattern": patterns.get(name, ID_PATTERN)}
    return _parameter(name, "path", None, schema, required=True, example=VALUES.get(name, "id"))


def _headers(route: Route[Any]) -> list[Json]:
    headers = []
    if (route.scope and not route.for_staff) or route in ROUTES["Tasks"]:
        meaning = "Where to act. A `*` token must name one; the admin token's is otherwise `default`."
        schema = _TEXT | {"pattern": WORKSPACE_PATTERN}
        headers.append(_parameter("Hookline-Workspace", "header", meaning, schema, example="acme"))
    if route.method == "POST":
        meaning = "Makes the request safe to repeat."
        headers.append(_parameter("Idempotency-Key", "header", meaning, _TEXT | {"maxLength": 300}))
    if route.publishes:
        headers.append(
            _parameter("traceparent", "header", "W3C trace context. Each attempt's span links to it.", _TEXT)
        )
    return headers


def _answer(description: str, name: str | None, schemas: Json) -> Json:
    if name is None:
        return {"description": description}
    schema = {"$ref": REF + name}
    return _content(description, "application/json", schema, example(schema, schemas))


def _content(description: str, media_type: str, schema: Json, sample: object = None) -> Json:
    content = {"schema": schema} | ({} if sample is None else {"example": sample})
    return {"description": description, "content": {media_type: content}}


def _refusals(*statuses: int) -> Json:
    return {str(status): {"$ref": f"#/components/responses/{_problem_name(status)}"} for status in statuses}


def _problem_name(status: int) -> str:
    return f"Problem{status}"


def _problem(status: int) -> Json:
    meanings = "\n".join(f"- `{code}`: {meaning}" for code, meaning in CODES[status].items())
    response = _content(meanings, "application/problem+json", {"$ref": REF + "Problem"})
    if status in (429, 503):
        response["headers"] = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
    return response


def _server_operations(schemas: Json) -> dict[str, Json]:
    def entry(name: str, summary: str, description: str, answer: Json, *statuses: int) -> Json:
        named = {"operationId": name, "summary": summary, "description": description}
        return {**named, "security": [], "responses": {"200": answer, **_refusals(*statuses)}}

    def status(word: str) -> Json:
        schema = {"type": "object", "properties": {"status": {"const": word}}, "required": ["status"]}
        return _content("OK", "application/json", schema, {"status": word})

    terms = _answer("OK", "Discovery", schemas)
    itself, page = _content("OK", "application/json", {"type": "object"}), _content("OK", "text/html", _TEXT)
    figures = _content("OK", "text/plain", _TEXT, 'hookline_queue_depth{state="pending"} 0.0')
    metrics = entry("getMetrics", "Read metrics", "For Prometheus. Needs the scope `metrics:read`.", figures)
    metrics["responses"] |= _refusals(401, 403, 503)
    return {
        "/healthz": entry("checkHealth", "Check liveness", "It does not ask the database.", status("ok"), 503),
        "/readyz": entry("checkReady", "Check readiness", "The database takes a write.", status("ready"), 503),
        "/metrics": metrics | {"security": [{"token": ["metrics:read"]}]},
        "/.well-known/hookline": entry("discover", "Read the server's defaults", "What it promises receivers.", terms),
        "/openapi.json": entry("getOpenApi", "Read the OpenAPI document", "For generators of clients.", itself),
        "/docs": entry("getDocs", "Read the reference", "The OpenAPI document, as a page.", page),
    }


def _outgoing(prefix: str, schemas: Json) -> Json:
    headers = {
        "webhook-id": "The event's id, the same at every attempt and replay. Use it to drop duplicates.",
        "webhook-timestamp": "When this attempt was signed, in seconds since 1970.",
        "webhook-signature": "`v1,` and the base64 HMAC-SHA256 of `{id}.{timestamp}.{body}`. Two during a rotation.",
        f"{prefix}-Event-Id": "The event's id.",
        f"{prefix}-Event-Type": "The event's type.",
        f"{prefix}-Delivery-Id": "The delivery's id. A replay has a new one.",
        f"{prefix}-Attempt": "The attempt's number, from 1.",
    }
    body = _answer("", "Envelope", schemas)["content"]
    del body["application/json"]["example"]["jobId"]
    return {
        "tags": ["Receiving"],
        "operationId": "receiveEvent",
        "summary": "Receive an event",
        "description": (
            "Signed as in Standard Webhooks 1.0, and sent at least once. This is the default request: a webhook's "
            "`payloadFormat` changes the body, and its `signatureSchemes` the signing headers."
        ),
        "security": [],
        "parameters": [_parameter(name, "header", meaning, _TEXT, required=True) for name, meaning in headers.items()],
        "requestBody": {"required": True, "content": body},
        "responses": {
            "2XX": {"description": "Delivered, whatever the body is."},
            "default": {"description": "Retried if the policy's `retryOn` has it. A redirect is never followed."},
        },
    }
