"""Custom request headers, and what of a response's headers is kept."""

import re
from collections.abc import Container

from hookline.domain.request.url_masks import MASK, unmasked
from hookline.errors import Invalid

MOST_HEADERS = 50
MOST_HEADER_BYTES = 16_384
KEPT_RESPONSE_BYTES = 8192

TOKEN = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]{1,128}")
FIELD_VALUE = re.compile(r"[\t\x20-\x7e]*")
FRAMING_HEADERS = frozenset(
    {"host", "content-length", "content-type", "content-encoding", "transfer-encoding", "connection", "keep-alive"}
    | {"te", "trailer", "upgrade", "expect", "proxy-authorization", "proxy-connection"}
)
_SIGNING = {"webhook-id", "webhook-timestamp", "webhook-signature", "stripe-signature", "x-hub-signature-256"}
_MEDIA_TYPE = re.compile(rf"{TOKEN.pattern}/{TOKEN.pattern}( *;[\x20-\x7e]{{0,200}})?")
_OWN = ("event-id", "event-type", "delivery-id", "attempt", "api-version", "batch-size")
_SENSITIVE = re.compile("cookie|authorization|token|secret|api-?key")


def check_headers(given: dict[str, str], prefix: str) -> dict[str, str]:
    """The headers to store. `prefix` starts the names of Hookline's own headers, which cannot be replaced."""
    reserved = FRAMING_HEADERS | _SIGNING | {f"{prefix.lower()}-{name}" for name in _OWN}
    reserved |= {key for name in given if (key := name.strip(" \t").lower()).startswith("openwop-")}
    return check_fields(given, reserved, MOST_HEADERS, MOST_HEADER_BYTES, "headers")


def check_fields(
    given: dict[str, str], reserved: Container[str], most: int, most_bytes: int, field: str
) -> dict[str, str]:
    """Names and values that are safe to write into a request, trimmed. `reserved` names are in lower case."""
    if len(given) > most or sum(map(len, given.values())) > most_bytes:
        raise Invalid(f"use at most {most} headers and {most_bytes:,} bytes", field=field)
    checked: dict[str, tuple[str, str]] = {}
    for written, typed in given.items():
        name, value = written.strip(" \t"), typed.strip(" \t")
        key = name.lower()
        if not TOKEN.fullmatch(name):
            raise Invalid(f"{name!r} is not a header name; use letters, digits and dashes", field=field)
        if key in reserved:
            cure = "give it as contentType" if key == "content-type" else "remove it"
            raise Invalid(f"{name} is set by the sender; {cure}", field=field)
        if key in checked:
            raise Invalid(f"{name} is given twice; names do not differ by case", field=field)
        if not FIELD_VALUE.fullmatch(value):
            raise Invalid(f"the value of {name} must be printable ASCII on one line", field=field)
        checked[key] = name, value
    return dict(checked.values())


def check_content_type(written: str, field: str) -> str | None:
    """None for blank text."""
    value = written.strip()
    if value and not _MEDIA_TYPE.fullmatch(value):
        raise Invalid("give a media type in ASCII, as in application/vnd.acme+json; charset=utf-8", field=field)
    return value or None


def check_set_once(names_by_field: dict[str, list[str]]) -> None:
    """Refuses a header that two of a webhook's fields would set, since the receiver would get only one of them."""
    set_by: dict[str, str] = {}
    for field, names in names_by_field.items():
        for name in names:
            if (other := set_by.setdefault(name.lower(), field)) != field:
                raise Invalid(f"{other} sets the header {name} too; remove one of the two", field=field)


def restore_headers(given: dict[str, str], stored: dict[str, str] | None, field: str) -> dict[str, str]:
    """Replaces each mask with the value that is stored under that name."""
    known = {name.lower(): value for name, value in (stored or {}).items()}
    restored = {}
    for name, value in given.items():
        try:
            restored[name] = unmasked(value.strip(" \t"), known.get(name.strip(" \t").lower()))
        except Invalid as error:
            raise Invalid(f"the value of {name[:128]!r}: {error.message}", field=field) from None
    return restored


def merge(*layers: dict[str, str]) -> dict[str, str]:
    """Later layers win, without regard to case."""
    return dict({name.lower(): (name, value) for layer in layers for name, value in layer.items()}.values())


def masked(headers: dict[str, str]) -> dict[str, str]:
    return dict.fromkeys(headers, MASK)


def for_the_log(response_headers: dict[str, str]) -> dict[str, str]:
    """As many as fit, with credentials masked. Names are in lower case."""
    kept, size = {}, 0
    for name, value in response_headers.items():
        if size + len(name) + len(value) <= KEPT_RESPONSE_BYTES:
            size += len(name) + len(value)
            kept[name] = MASK if _SENSITIVE.search(name) else value
    return kept
