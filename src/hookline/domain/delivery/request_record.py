"""The ledger's record of a request, and the compact form in which it is stored.

Most of a record is the same for every attempt of a webhook: the URL, the header names, and the values of the fixed
headers. That part is stored once, as a *template*. Other values repeat what the delivery's row has already, such as
the event's id; the template refers to those by their place in `facts_of`. What is left for each attempt is the body's
size and digest, and the signatures. Each member of a batch has a copy of the same record, in which the batch's id
stands for the ids of an event and a delivery.

A stored record is either those lines, starting with the template's id, or the whole record as a JSON object. The
second form is for requests that share nothing with others, such as job callbacks, and is what schema 0001 wrote.
"""

import binascii
import hashlib
import re
from collections.abc import Container
from functools import lru_cache

import msgspec
from msgspec import Struct

from hookline.domain.delivery.batches import BATCH_TYPE
from hookline.domain.delivery.constants import Constant, constant
from hookline.domain.request.headers import masked, merge
from hookline.domain.request.payload import PayloadFormat, content_type
from hookline.domain.request.transformation import RequestChanges
from hookline.domain.request.url_masks import MASK, mask_url, split_at_path, with_path
from hookline.domain.stored import decode_stored

Facts = tuple[str, ...]

KEPT_BODY_BYTES = 4096  # the excerpt of an answer that goes into the ledger

_SIGNATURE = re.compile(r"[A-Za-z0-9+/]{27,}=*")  # the shortest is SHA-1 in base64


class RequestRecord(Struct, gc=False):
    """A request as the ledger may show it, with its secrets masked."""

    url: str
    fixed_headers: dict[str, str]  # the same for every attempt until the webhook is edited
    headers: dict[str, str]
    body: bytes
    method: str = "POST"
    batch_id: str | None = None
    lacks_changes: bool = False  # its script's path and headers are only in the script's result, which is encrypted


class RecordedRequest(Struct, kw_only=True, rename="camel", omit_defaults=True):
    method: str = "POST"
    url: str
    headers: dict[str, str]
    body_digest: str
    bytes: int
    batch_id: str | None = None
    lacks_changes: bool = False


class _Template(Struct, omit_defaults=True):
    url: str
    headers: dict[str, str | int | None]  # a value; the index of a fact; or None, for the record's next own value
    method: str = "POST"
    is_batch: bool = False  # then the record's first own value is the batch's id


def facts_of(
    *, event_id: str, event_type: str, delivery_id: str, attempt: int, started_at: int, payload_format: PayloadFormat
) -> Facts:
    """Stored templates refer to these by index, so a new one goes at the end and none ever changes."""
    return event_id, event_type, delivery_id, str(attempt), str(started_at // 1000), content_type(payload_format)


def pack_compact(record: RequestRecord, facts: Facts, webhook_id: str, period: int) -> tuple[str, Constant]:
    """Returns the record to store, and its template, which must be stored too. `period` is the delivery's."""
    sources: list[int | None] = []
    own_values = [record.batch_id] if record.batch_id else []
    for value in record.headers.values():
        if value in facts:
            sources.append(facts.index(value))
        else:
            sources.append(None)
            own_values.append(value)
    fixed = (*record.fixed_headers.items(),)
    names, is_batch = (*record.headers,), record.batch_id is not None
    template = _template(webhook_id, period, record.method, record.url, fixed, names, (*sources,), is_batch)
    digest = binascii.b2a_base64(hashlib.sha256(record.body).digest(), newline=False).decode()
    return "\n".join([template.id, str(len(record.body)), digest, *own_values]), template


def pack_whole(record: RequestRecord) -> str:
    whole = RecordedRequest(
        method=record.method,
        url=record.url,
        headers=record.fixed_headers | record.headers,
        body_digest="sha256:" + hashlib.sha256(record.body).hexdigest(),
        bytes=len(record.body),
        batch_id=record.batch_id,
        lacks_changes=record.lacks_changes,
    )
    return msgspec.json.encode(whole).decode()


def add_changes(recorded: RecordedRequest, changes: RequestChanges) -> None:
    """Completes a record that `lacks_changes`."""
    recorded.headers = merge(recorded.headers, masked(changes.headers))
    if changes.path is not None:
        was_secret = split_at_path(recorded.url)[1].startswith(f"/{MASK}")
        recorded.url = mask_url(with_path(recorded.url, changes.path), hide_path=was_secret)


def without_script_output(stored: str) -> str:
    """For an erased event, whose data a script may have put in the path or a header's name.

    Such a record is always whole. It does not say which of the masked headers are the script's, so it loses them all.
    """
    if template_id(stored):
        return stored
    whole = msgspec.json.decode(stored, type=RecordedRequest)
    whole.url = mask_url(whole.url.partition("?")[0], hide_path=True)
    whole.headers = {name: value for name, value in whole.headers.items() if value != MASK}
    return msgspec.json.encode(whole).decode()


def signatures_in(headers: dict[str, str], ids: Container[str | None]) -> dict[str, list[str]]:
    """The signatures in a record's headers, by header. `ids` are the values that only name the delivery or its event.

    A signature is known by its form, since a custom scheme may have named its headers otherwise at the time.
    """
    others = {name: value for name, value in headers.items() if value not in ids and name.lower() != "content-type"}
    return {name: found for name, value in others.items() if (found := _SIGNATURE.findall(value))}


def template_id(stored: str) -> str | None:
    return None if stored.startswith("{") else stored.partition("\n")[0]


def unpack(stored: str, template: str | None, facts: Facts) -> RecordedRequest:
    """`template` is the text of the constant that `template_id` names, if it names one."""
    if template is None:
        return msgspec.json.decode(stored, type=RecordedRequest)
    shared = msgspec.json.decode(template, type=_Template)
    _, size, digest, *own_values = stored.split("\n")
    if batch_id := own_values.pop(0) if shared.is_batch else None:
        facts = (batch_id, BATCH_TYPE, batch_id, *facts[3:])
    headers = {
        name: own_values.pop(0) if source is None else facts[source] if isinstance(source, int) else source
        for name, source in shared.headers.items()
    }
    body_digest = "sha256:" + binascii.a2b_base64(digest).hex()
    return RecordedRequest(
        method=shared.method,
        url=shared.url,
        headers=headers,
        body_digest=body_digest,
        bytes=int(size),
        batch_id=batch_id,
    )


@lru_cache(4096)  # one for each busy webhook
def _template(
    webhook_id: str,
    period: int,
    method: str,
    url: str,
    fixed: tuple[tuple[str, str], ...],
    names: tuple[str, ...],
    sources: tuple[int | None, ...],
    is_batch: bool,
) -> Constant:
    # An own header that replaces a fixed one moves to the end, so that the own values stay in their order.
    headers: dict[str, str | int | None] = {name: value for name, value in fixed if name not in names}
    headers.update(zip(names, sources, strict=True))
    return constant(webhook_id, period, msgspec.json.encode(_Template(url, headers, method, is_batch)).decode())


def pack_response(headers: dict[str, str], body: bytes) -> str:
    return msgspec.json.encode((headers, body.decode(errors="replace"))).decode()


def unpack_response(stored: str) -> tuple[dict[str, str], str]:
    """The headers and the body."""
    return decode_stored(stored, tuple[dict[str, str], str], "an attempt's response")
