"""An event's data, and the body that carries it. The data is checked but never re-serialised."""

import re
from itertools import accumulate
from typing import Literal

from msgspec import DecodeError, Struct, json

from hookline.domain.request.headers import check_content_type
from hookline.domain.time import rfc3339
from hookline.errors import Invalid, Malformed, TooLarge

PayloadFormat = Literal["envelope", "raw", "cloudevents"]

_STRINGS = re.compile(rb'"[^"]*"')
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_STEP = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


class Payload(Struct, array_like=True, gc=False):
    workspace: str
    id: str
    type: str
    timestamp: int
    job_id: str | None
    data: str
    content_type: str | None = None  # if it is set, `data` is a JSON string whose text is the `raw` body


def check_data(data: bytes, most_bytes: int, most_depth: int, field: str = "data") -> str:
    """`data` is well-formed JSON. Returns it as the text to store."""
    if len(data) > most_bytes:
        raise TooLarge(f"it is {len(data):,} bytes, and the limit is {most_bytes:,}; send less", field=field)
    if data.count(b"[") + data.count(b"{") > most_depth and _depth(data) > most_depth:
        raise Invalid(f"it is nested more than {most_depth} levels deep; flatten it", field=field)
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        raise Malformed(f"byte {error.start} is not UTF-8; encode the JSON as UTF-8", field=field) from None


def check_own_type(written: str | None, data: str) -> str | None:
    """An event's `contentType`, which makes its `data` the text of a body that is not JSON."""
    media_type = written and check_content_type(written, "contentType")
    if media_type and not data.lstrip().startswith('"'):
        raise Invalid("with a contentType, give the body as a string; for JSON, leave contentType out", field="data")
    if media_type:
        try:
            json.decode(data, type=str)
        except DecodeError:
            raise Invalid("it holds half a surrogate pair, which UTF-8 cannot; remove it", field="data") from None
    return media_type or None


def _depth(data: bytes) -> int:
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = _STRINGS.sub(b"", unescaped).translate(None, _NOT_BRACKETS)
    return max(accumulate(map(_STEP.__getitem__, brackets)), default=0)


def content_type(form: PayloadFormat) -> str:
    return "application/cloudevents+json" if form == "cloudevents" else "application/json"


def render(event: Payload, form: PayloadFormat) -> bytes:
    # Ids and types hold no character that JSON escapes.
    if form == "raw":
        is_text = event.content_type and event.data != "null"  # erasing leaves null
        return (json.decode(event.data, type=str) if is_text else event.data).encode()
    time = rfc3339(event.timestamp)
    if form == "cloudevents":
        job = f'"jobid":"{event.job_id}",' if event.job_id else ""
        return (
            f'{{"specversion":"1.0","id":"{event.id}","source":"/workspaces/{event.workspace}","type":"{event.type}",'
            f'"time":"{time}",{job}"datacontenttype":"application/json","data":{event.data}}}'
        ).encode()
    job = f'"jobId":"{event.job_id}",' if event.job_id else ""
    return f'{{"id":"{event.id}","type":"{event.type}","timestamp":"{time}",{job}"data":{event.data}}}'.encode()
