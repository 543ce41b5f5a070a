"""What a webhook's script is given, and what it may change in a request. `hookline.transform` runs the script."""

import re
from typing import Any, Literal, NamedTuple, get_args

import msgspec
from msgspec import Struct

from hookline.domain.json_text import NOT_JSON
from hookline.domain.request.headers import check_headers, check_set_once
from hookline.domain.request.url_masks import split_at_path
from hookline.domain.request.urls import check_url
from hookline.domain.text import check_text, printable
from hookline.domain.time import rfc3339
from hookline.errors import Invalid

Method = Literal["POST", "PUT", "PATCH"]

MOST_SOURCE_BYTES = 64 * 1024
CHECK_ONLY = b"null"  # in place of an event: the script is evaluated, and its handler is not called
_LONGEST_EXPLANATION = 1000
_MAYBE_LARGE_NUMBER = re.compile(r"[0-9](?:[0-9]{15}|[eE]\+?[0-9]{3})")


class ScriptEvent(NamedTuple):
    id: str
    type: str
    timestamp: int
    data: str
    content_type: str | None = None  # if it is set, `data` is a JSON string whose text is the raw body


class RequestChanges(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a script changed beside the body."""

    headers: dict[str, str] = {}
    path: str | None = None  # with the query, and with the URL's secrets still masked
    method: Method | None = None


class Transformed(Struct, frozen=True, kw_only=True, omit_defaults=True, tag="transformed"):
    body: str
    changes: RequestChanges | None = None
    content_type: str | None = None  # the event's own, unless the script made JSON of its body


class Cancelled(Struct, frozen=True, tag="cancelled"):
    explanation: str = "the transformation cancelled it"


class Failure(Struct, frozen=True, tag="failure"):
    explanation: str


ScriptResult = Transformed | Cancelled | Failure


class Transformation(Struct, frozen=True, kw_only=True):
    """A script, with all that its input and the checks of its result need from the webhook and the settings."""

    source: str
    url: str  # masked, so that the script cannot copy the URL's secrets into a body
    method: Method
    is_http: bool  # a queue's message has no URL, method or headers to change
    reserved_headers: dict[str, list[str]]  # by the field of the webhook that sets them
    header_prefix: str
    most_body_bytes: int
    most_url_length: int


class _Returned(Struct):
    cancel: bool = False
    body: str = ""
    is_text: bool = False  # the body is a string of the script's, and not the JSON of a value
    url: Any = None
    method: Any = None
    headers: Any = {}


def check_source(source: str, field: str) -> str | None:
    """None for blank text."""
    if (size := len(source.encode(errors="replace"))) > MOST_SOURCE_BYTES:
        raise Invalid(f"it is {size:,} bytes, and the limit is {MOST_SOURCE_BYTES:,}; shorten it", field=field)
    return check_text(source, field, MOST_SOURCE_BYTES, multiline=True) if source.strip() else None


def script_input(transformation: Transformation, event: ScriptEvent) -> bytes:
    """The handler's argument as JSON. A leading space tells the harness that a number may need all its digits."""
    argument: dict[str, object] = {
        "payload": msgspec.Raw(event.data),
        **({"contentType": event.content_type} if event.content_type else {}),
        "eventType": event.type,
        "eventId": event.id,
        "timestamp": rfc3339(event.timestamp),
        "headers": {},
        "url": transformation.url,
        "method": transformation.method,
        "cancel": False,
    }
    return (b" " if _MAYBE_LARGE_NUMBER.search(event.data) else b"") + msgspec.json.encode(argument)


def result_of(transformation: Transformation, event: ScriptEvent, answer: bytes | Failure) -> ScriptResult:
    """Judges what came back from the script's process, which may be anything."""
    if isinstance(answer, Failure):
        return _failure(answer.explanation)
    try:
        returned = msgspec.json.decode(answer, type=_Returned)
        return Cancelled() if returned.cancel else _checked(transformation, event, returned)
    except NOT_JSON:
        return Failure("the script's result cannot be read; leave JSON, String and Object as they are")
    except Invalid as error:
        return _failure(error.detail)


def _failure(explanation: str) -> Failure:
    return Failure(printable(explanation[:_LONGEST_EXPLANATION]))


def _checked(transformation: Transformation, event: ScriptEvent, returned: _Returned) -> Transformed:
    if (size := len(returned.body.encode())) > (most := transformation.most_body_bytes):
        raise Invalid(f"the result is {size:,} bytes, and the limit is {most:,}")
    changes = RequestChanges(
        headers=_headers(transformation, returned.headers),
        path=_path(transformation, returned.url),
        method=_method(transformation, returned.method),
    )
    content_type = event.content_type if returned.is_text else None
    if changes == RequestChanges():
        return Transformed(body=returned.body, content_type=content_type)
    if not transformation.is_http:
        raise Invalid("a message for a queue has only a body; leave url, method and headers as they are")
    return Transformed(body=returned.body, changes=changes, content_type=content_type)


def _headers(transformation: Transformation, given: object) -> dict[str, str]:
    if given == {}:
        return {}
    if not isinstance(given, dict) or not all(isinstance(value, str | int | float) for value in given.values()):
        raise Invalid("give an object whose values are strings or numbers", field="headers")
    texts = {name: value if isinstance(value, str) else str(value).lower() for name, value in given.items()}
    headers = check_headers(texts, transformation.header_prefix)
    check_set_once(transformation.reserved_headers | {"headers": list(headers)})
    return headers


def _path(transformation: Transformation, url: object) -> str | None:
    if url in (None, transformation.url):
        return None
    start = split_at_path(transformation.url)[0]
    if not isinstance(url, str) or split_at_path(url)[0] != start:
        raise Invalid(f"only the path and the query may change; it must start with {start}/", field="url")
    return split_at_path(check_url(url, transformation.most_url_length))[1]


def _method(transformation: Transformation, given: object) -> Method | None:
    methods: tuple[Method, ...] = get_args(Method)
    for method in methods:
        if method == str(given or transformation.method).upper():
            return None if method == transformation.method else method
    raise Invalid(f"use one of {', '.join(methods)}", field="method")
