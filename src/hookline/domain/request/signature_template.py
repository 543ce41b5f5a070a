"""The `custom` signature scheme: an HMAC whose signed text and headers are written as templates.

A template is text with placeholders such as `{timestamp}`. `{{` and `}}` stand for the braces themselves.
"""

import base64
import hmac
import re
from collections import Counter
from collections.abc import Mapping
from string import Formatter
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from hookline.domain.request.headers import FRAMING_HEADERS, check_fields
from hookline.errors import Invalid

KeyForm = Literal["text", "hex", "base64"]

# Signing runs inside the claim's transaction and the headers go into the ledger, so both are kept small.
LONGEST_SIGNED_TEMPLATE = 512
MOST_HEADERS = 20
MOST_HEADER_BYTES = 1024

_ANYWHERE = ("id", "type", "timestamp", "timestampMs", "timestampIso", "deliveryId", "attempt")
_FORMS = dict.fromkeys(("id", "type", "deliveryId"), "[!-~]{1,256}") | {
    "timestamp": "[0-9]{1,11}",
    "timestampMs": "[0-9]{1,14}",
    "timestampIso": "[0-9]{4}-[0-9-]{5}T[0-9:.]{8,18}(?:Z|[+-][0-9:]{5})",
    "attempt": "[0-9]{1,6}",
    "signature": "[0-9A-Za-z+/=]{1,128}",
}
_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|([{}])")


class SignatureTemplate(Struct, kw_only=True, forbid_unknown_fields=True):
    """An HMAC in a format of your own.

    `signs` and `headers` may use `{id}`, `{type}`, `{timestamp}`, `{timestampMs}`, `{timestampIso}`, `{deliveryId}`
    and `{attempt}`.
    """

    algorithm: Literal["sha1", "sha256", "sha512"] = "sha256"
    signs: Annotated[
        str,
        Meta(description="The text to sign. It holds `{body}`, and may hold `{url}`.", examples=["{timestamp}.{body}"]),
    ]
    encoding: Annotated[Literal["hex", "base64"], Meta(description="How the signature is written.")] = "hex"
    key: Annotated[KeyForm, Meta(description="How the secret becomes the key's bytes.")] = "text"
    headers: Annotated[
        dict[str, str],
        Meta(
            description="The headers to send. One of them holds `{signature}`.",
            examples=[{"X-Acme-Signature": "t={timestamp},v1={signature}"}],
        ),
    ]


def check_template(template: SignatureTemplate, field: str) -> SignatureTemplate:
    """The template to store."""
    signs_field, headers_field = f"{field}.signs", f"{field}.headers"
    if len(template.signs) > LONGEST_SIGNED_TEMPLATE:
        raise Invalid(f"use at most {LONGEST_SIGNED_TEMPLATE} characters", field=signs_field)
    signed = _placeholders(template.signs, ("body", "url", *_ANYWHERE), signs_field)
    if not signed["body"]:
        raise Invalid("add {body}, or anyone could change the body and keep the signature", field=signs_field)
    if signed["body"] > 1 or signed["url"] > 1:
        raise Invalid("use {body} and {url} once each at most", field=signs_field)

    headers = check_fields(template.headers, FRAMING_HEADERS, MOST_HEADERS, MOST_HEADER_BYTES, headers_field)
    sent = [_placeholders(value, ("signature", *_ANYWHERE), headers_field) for value in headers.values()]
    if not any(each["signature"] for each in sent):
        raise Invalid('put {signature} in one header, as in {"X-Signature": "{signature}"}', field=headers_field)
    return replace(template, headers=headers)


def _placeholders(text: str, allowed: tuple[str, ...], field: str) -> Counter[str]:
    """Refuses all that `str.format` could do beyond filling in the allowed names."""
    used = Counter[str]()
    for found in _BRACES.finditer(text):
        name, lone_brace = found.groups()
        if lone_brace:
            raise Invalid(f"a {lone_brace} has no partner; write {lone_brace * 2} for the brace itself", field=field)
        if name in allowed:
            used[name] += 1
        elif name is not None:
            choices = ", ".join(f"{{{each}}}" for each in allowed)
            raise Invalid(f"{found[0][:64]!r} is not a placeholder here; choose from {choices}", field=field)
    return used


def key_bytes(secret: str, form: KeyForm) -> bytes:
    """Empty if the secret does not have that form. Base64 may lack its padding, and may follow `whsec_`."""
    try:
        if form == "base64":
            text = secret.removeprefix("whsec_")
            return base64.b64decode(text + "=" * (-len(text) % 4), validate=True)
        return bytes.fromhex(secret) if form == "hex" else secret.encode()
    except ValueError:
        return b""


def signature_of(template: SignatureTemplate, key: bytes, values: Mapping[str, object], url: str, body: bytes) -> str:
    """`template` has passed `check_template`, and `values` has the other placeholders that it signs."""
    # With `surrogateescape`, a body that is not UTF-8 comes back as the same bytes.
    signed = template.signs.format(**values, url=url, body=body.decode(errors="surrogateescape"))
    digest = hmac.digest(key, signed.encode(errors="surrogateescape"), template.algorithm)
    return digest.hex() if template.encoding == "hex" else base64.b64encode(digest).decode()


def names_in(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def values_in(written: str, value: str) -> dict[str, str] | None:
    """The placeholders of the header template `written`, as `value` has filled them. None if it has another form."""
    parts = list(Formatter().parse(written))
    pattern = "".join(re.escape(text) + (f"({_FORMS[name]})" if name else "") for text, name, _, _ in parts)
    found = re.fullmatch(pattern, value)
    return dict(zip([name for _, name, _, _ in parts if name], found.groups(), strict=True)) if found else None
