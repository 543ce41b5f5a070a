"""Checks that a request comes from the sender, by the rules of Standard Webhooks 1.0 or of another scheme."""

import base64
import hashlib
import hmac
import json
import re
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from itertools import pairwise

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec import Raw
from msgspec.structs import replace

from hookline.domain.json_text import NOT_JSON, read_json
from hookline.domain.request.signature_template import SignatureTemplate, key_bytes, names_in, signature_of, values_in
from hookline.domain.request.signing import MOST_KEYS
from hookline.domain.time import SECOND, in_words, instant
from hookline.errors import Invalid, Unauthorized
from hookline.receiver.events import ReceivedEvent, prefixed, read_event
from hookline.receiver.providers import Headers, Provider, Scheme, form_as_json, provider_of

_MOST_SIGNATURES = 2 * MOST_KEYS  # a v1 and a v1a signature for each secret that may overlap
_REQUIRED_HEADERS = {
    "webhook-id": (re.compile(r"[!-~]{1,256}"), "the event's id"),
    "webhook-timestamp": (re.compile(r"[0-9]{1,11}"), "whole seconds since 1970"),
    "webhook-signature": (re.compile(r"[\t -~]{1,8192}"), "signatures such as v1,<base64>"),
}


class VerificationError(Unauthorized):
    """Do not trust the request. The message holds nothing of a secret or of the request, so it is safe to show."""

    code = "bad_signature"


def verify(
    body: bytes | str,
    headers: Mapping[str, str],
    secrets: str | Sequence[str],
    *,
    scheme: Scheme = "standard",
    url: str | None = None,
    tolerance: float = 300,
    now: float | None = None,
) -> ReceivedEvent:
    """The event in a request, if one of `secrets` signed it within `tolerance` seconds of `now`.

    For a webhook that has `batch`, loop over the result's `events`. That also works for a single event.

    `body` is the request's body exactly as it came. A secret is `whsec_…`, or `whpk_…` for ed25519.
    `now` is in seconds, like `time.time()`. The headers may be named `webhook-*` or `svix-*`.

    `scheme` may also be `stripe`, `github`, `shopify`, `slack`, or a webhook's `customSignature`. One that signs
    `{url}` needs the `url` that the sender was given.
    """
    now = time.time() if now is None else now
    if provider := provider_of(scheme):
        return _verify_other(provider, _read_body(body), _lower_case(headers), secrets, url, tolerance, now)
    keys, content, fields = read_keys(secrets), _read_body(body), _read_headers(headers)
    signatures = _read_signatures(fields["webhook-signature"])
    if len(signatures) > _MOST_SIGNATURES:
        raise VerificationError(f"webhook-signature may hold {_MOST_SIGNATURES} signatures at most", code="bad_header")
    signed = f"{fields['webhook-id']}.{fields['webhook-timestamp']}.".encode() + content
    if not any(_signed_by(key, signed, signatures) for key in keys):
        raise VerificationError(
            "no signature matches; use this webhook's current secret (whsec_ for v1 signatures, whpk_ for v1a), "
            "and pass the body exactly as it came, not parsed and written again"
        )
    sent = int(fields["webhook-timestamp"])
    _check_age(now - sent, tolerance)
    try:
        return read_event(content, fields, instant(sent * SECOND))
    except NOT_JSON:
        raise _not_json() from None


def check_setup(secrets: str | Sequence[str], scheme: Scheme = "standard", url: str | None = None) -> None:
    """Raises what `verify` would raise for any request."""
    if provider := provider_of(scheme):
        _template_keys(provider.template, secrets, url)
    else:
        read_keys(secrets)


def read_keys(secrets: str | Sequence[str]) -> list[bytes | Ed25519PublicKey]:
    return [_read_key(secret) for secret in _listed(secrets)]


def _listed(secrets: str | Sequence[str]) -> list[str]:
    """Blank secrets are skipped, so that the variable for the old one may stay empty between rotations."""
    listed = [secrets] if isinstance(secrets, str | bytes) or not isinstance(secrets, Iterable) else list(secrets)
    if not all(isinstance(secret, str) for secret in listed):
        raise VerificationError("give each secret as text; is its variable set?", code="bad_secret")
    if tidy := [text for secret in map(str, listed) if (text := secret.strip("\ufeff \t\r\n").strip())]:
        return tidy
    raise VerificationError("there is no secret to verify with; give the webhook's secret", code="bad_secret")


def _verify_other(
    provider: Provider,
    body: bytes,
    headers: Headers,
    secrets: str | Sequence[str],
    url: str | None,
    tolerance: float,
    now: float,
) -> ReceivedEvent:
    template = provider.template
    keys = _template_keys(template, secrets, url)
    readings = [_template_values(template, each, headers) for each in provider.readings(headers)[:_MOST_SIGNATURES]]
    values = readings[0]  # the readings differ in their signatures alone
    expected = [signature_of(template, key, values, url or "", body) for key in keys]
    given = [each["signature"].lower() if template.encoding == "hex" else each["signature"] for each in readings]
    if not any(hmac.compare_digest(ours, theirs) for ours in expected for theirs in given):
        raise VerificationError(
            "no signature matches; use the sender's current signing secret, "
            "and pass the body exactly as it came, not parsed and written again"
        )
    sent = _signing_time({name: values[name] for name in names_in(template.signs) & values.keys()}, now)
    _check_age(now - sent, tolerance)
    try:
        return _provider_event(provider, body, headers, values, instant(round(sent * SECOND)))
    except (*NOT_JSON, ValueError):
        raise _not_json() from None


def _template_keys(template: SignatureTemplate, secrets: str | Sequence[str], url: str | None) -> list[bytes]:
    if not url and "url" in names_in(template.signs):
        raise Invalid("this scheme signs the URL; give the one that the sender posts to", field="url")
    if not all(keys := [key_bytes(secret, template.key) for secret in _listed(secrets)]):
        raise VerificationError(f"this scheme needs a secret in {template.key}; copy it again", code="bad_secret")
    return keys


def _template_values(template: SignatureTemplate, reading: Headers, headers: Headers) -> dict[str, str]:
    """The placeholders' values. One that the template signs and does not send is in a header of Hookline's own."""
    needed = names_in(template.signs) - {"body", "url"} | {"signature"}
    values: dict[str, str] = {}
    for name, written in template.headers.items():
        found = values_in(written, reading.get(name.lower(), ""))
        if found is None and names_in(written) & needed:
            if name.lower() in reading:
                raise VerificationError(f"the {name} header must have the form {written}", code="bad_header")
            raise _missing(f"the {name} header")
        values |= found or {}
    own = {
        "id": headers.get("webhook-id"),
        "timestamp": headers.get("webhook-timestamp"),
        "type": prefixed(headers, "event-type"),
        "deliveryId": prefixed(headers, "delivery-id"),
        "attempt": prefixed(headers, "attempt"),
    }
    for name in sorted(needed - values.keys()):
        if not (found := values_in(f"{{{name}}}", own.get(name) or "")):
            raise _missing(f"a header with {{{name}}}")
        values |= found
    return values


def _missing(what: str) -> VerificationError:
    advice = "pass all of the request's headers, and check that `scheme` is the sender's"
    return VerificationError(f"{what} is missing; {advice}", code="missing_header")


def _signing_time(signed: Mapping[str, str], now: float) -> float:
    """In seconds. It is `now` for a scheme that signs no time."""
    if "timestampMs" in signed:
        return int(signed["timestampMs"]) / SECOND
    if "timestampIso" in signed:
        try:
            return datetime.fromisoformat(signed["timestampIso"]).timestamp()
        except ValueError:
            raise VerificationError("the signature's time is not a date", code="bad_header") from None
    return int(signed["timestamp"]) if "timestamp" in signed else now


def _provider_event(
    provider: Provider, body: bytes, headers: Headers, values: Mapping[str, str], sent_at: datetime
) -> ReceivedEvent:
    is_form = provider.sends_forms and not body.lstrip().startswith((b"{", b"["))
    data = form_as_json(body) if is_form else body
    read_json(data, Raw)
    parsed = json.loads(data.decode())
    their_id, their_type = provider.identify(parsed if isinstance(parsed, dict) else {}, headers)
    # With no id, only the very same request counts as a repeat.
    digest = hashlib.sha256(values["signature"].encode().lower() + body).hexdigest()
    # An `id` in the body is an event's only beside a type, since raw data often has an id of its own.
    ids = values.get("id"), their_type and their_id, headers.get("webhook-id"), digest
    if prefixed(headers, "event-type"):  # a Hookline sent it, and its `raw` data may have both keys
        ids = values.get("id"), headers["webhook-id"], None, digest
    event_id = next(str(each) for each in ids if each and _REQUIRED_HEADERS["webhook-id"][0].fullmatch(str(each)))
    event = read_event(data, {**headers, "webhook-id": event_id}, sent_at)
    return replace(event, type=event.type or values.get("type") or str(their_type or ""), body=body)


def _not_json() -> VerificationError:
    return VerificationError("the signature is good, but the body is not JSON in UTF-8", code="bad_body")


def _read_key(secret: str) -> bytes | Ed25519PublicKey:
    key = key_bytes(secret.removeprefix("whpk_"), "base64")
    if secret.startswith("whsk_"):
        problem = "whsk_ is the sender's private key; verify with the webhook's public key, which starts with whpk_"
    elif secret.startswith("whpk_"):
        if len(key) == 32:
            return Ed25519PublicKey.from_public_bytes(key)
        problem = "a public key is whpk_ and then 32 bytes in base64; copy it again, whole"
    elif key:
        return key
    else:
        problem = "a secret is whsec_ and then base64; copy it again, without quotes, and give several as a list"
    raise VerificationError(problem, code="bad_secret")


def _read_body(body: object) -> bytes:
    if isinstance(body, str):
        return body.encode(errors="surrogatepass")
    if isinstance(body, bytes | bytearray | memoryview):
        return bytes(body)
    raise VerificationError("pass the body as the bytes that came, before any JSON parser sees it", code="bad_body")


def _lower_case(headers: Mapping[str, str]) -> dict[str, str]:
    try:
        return joined_headers(headers.items())
    except AttributeError:
        raise VerificationError("pass the request's headers as a mapping", code="bad_header") from None


def _read_headers(headers: Mapping[str, str]) -> dict[str, str]:
    fields = _lower_case(headers)
    if "svix-signature" in fields:
        fields |= _from_svix(fields)
    for name in fields.keys() & {"webhook-id", "webhook-timestamp"}:
        if len(copies := {each.strip() for each in fields[name].split(",")}) == 1:  # a proxy repeated the header
            fields[name] = copies.pop()
    for name, (form, meaning) in _REQUIRED_HEADERS.items():
        if not fields.get(name):
            raise VerificationError(
                f"the {name} header is missing; pass all of the request's headers, "
                "and give `scheme` unless the sender signs with the standard, ed25519 or svix scheme",
                code="missing_header",
            )
        if not form.fullmatch(fields[name]):
            raise VerificationError(f"the {name} header must hold {meaning}; pass it unchanged", code="bad_header")
    return fields


def _from_svix(fields: dict[str, str]) -> dict[str, str]:
    """The `svix-*` headers under the standard's names. A request with both kinds keeps the signatures of both."""
    signatures = _read_signatures(f"{fields.get('webhook-signature', '')} {fields['svix-signature']}")
    return {
        "webhook-id": fields.get("webhook-id") or fields.get("svix-id", ""),
        "webhook-timestamp": fields.get("webhook-timestamp") or fields.get("svix-timestamp", ""),
        "webhook-signature": " ".join(dict.fromkeys(signatures)) or fields["svix-signature"],
    }


def joined_headers(pairs: Iterable[tuple[object, object]]) -> dict[str, str]:
    """Headers by their names in lower case. The values of a repeated name are joined, as RFC 9110 (5.3) allows."""
    values: defaultdict[str, list[str]] = defaultdict(list)
    for name, value in pairs:
        if value is not None:
            values[_text(name).lower()].append(_text(value).strip())
    return {name: ", ".join(dict.fromkeys(each)) for name, each in values.items()}


def _read_signatures(header: str) -> list[str]:
    """Each signature as `version,base64`.

    The standard puts a comma inside a signature and spaces between them. Software that takes the header for a
    comma-separated list adds commas and spaces in both places, so here either one separates.
    """
    words = header.replace(",", " ").split()
    return [f"{version},{value}" for version, value in pairwise(words) if version in ("v1", "v1a")]


def _text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


def _signed_by(key: bytes | Ed25519PublicKey, signed: bytes, signatures: list[str]) -> bool:
    if isinstance(key, bytes):
        expected = "v1," + base64.b64encode(hmac.digest(key, signed, "sha256")).decode()
        return any(hmac.compare_digest(expected, signature) for signature in signatures)
    for signature in signatures:
        if signature.startswith("v1a,"):
            try:
                key.verify(base64.b64decode(signature.removeprefix("v1a,"), validate=True), signed)
            except (InvalidSignature, ValueError):
                continue
            return True
    return False


def _check_age(age: float, tolerance: float) -> None:
    if not abs(age) <= tolerance:
        raise VerificationError(
            f"it was signed {in_words(round(abs(age) * SECOND))} {'ago' if age > 0 else 'in the future'}, and the "
            f"tolerance is {tolerance:g} s; check this machine's clock, unless this is a replay of an old request",
            code="bad_timestamp",
        )
