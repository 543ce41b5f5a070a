"""Custom request headers, and what of a response's headers is kept."""

import re

from hookline.domain.signing import SIGNING_HEADERS
from hookline.domain.urls import MASK, unmasked
from hookline.errors import Invalid

MOST_HEADERS = 50
MOST_HEADER_BYTES = 16_384
KEPT_RESPONSE_BYTES = 8192

TOKEN = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]{1,128}")
FIELD_VALUE = re.compile(r"[\t\x20-\x7e]*")
_FRAMING = frozenset(
    {"host", "content-length", "content-type", "content-encoding", "transfer-encoding", "connection", "keep-alive"}
    | {"te", "trailer", "upgrade", "expect", "proxy-authorization", "proxy-connection"}
)
_OWN = ("event-id", "event-type", "delivery-id", "attempt")
_SENSITIVE = re.compile("cookie|authorization|token|secret|api-?key")


def check_headers(given: dict[str, str], prefix: str) -> dict[str, str]:
    """The headers to store. `prefix` starts the names of Hookline's own headers, which cannot be replaced."""
    if len(given) > MOST_HEADERS or sum(map(len, given.values())) > MOST_HEADER_BYTES:
        raise Invalid(f"use at most {MOST_HEADERS} headers and {MOST_HEADER_BYTES:,} bytes", field="headers")
    reserved = _FRAMING | SIGNING_HEADERS | {f"{prefix.lower()}-{name}" for name in _OWN}
    checked: dict[str, tuple[str, str]] = {}
    for written, typed in given.items():
        name, value = written.strip(" \t"), typed.strip(" \t")
        key = name.lower()
        if not TOKEN.fullmatch(name):
            raise Invalid(f"{name!r} is not a header name; use letters, digits and dashes", field="headers")
        if key in reserved or key.startswith("openwop-"):
            raise Invalid(f"{name} is set by the sender; remove it", field="headers")
        if key in checked:
            raise Invalid(f"{name} is given twice; names do not differ by case", field="headers")
        if not FIELD_VALUE.fullmatch(value):
            raise Invalid(f"the value of {name} must be printable ASCII on one line", field="headers")
        checked[key] = name, value
    return dict(checked.values())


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
