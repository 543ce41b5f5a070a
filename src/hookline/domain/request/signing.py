"""Signing secrets, their rotation, and the signature schemes."""

import binascii
import hmac
from collections.abc import Callable, Sequence
from typing import Literal

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import Raw, Struct, ValidationError, json
from msgspec.structs import astuple, replace

from hookline.domain.request.headers import merge
from hookline.domain.request.signature_template import SignatureTemplate, key_bytes, signature_of
from hookline.domain.request.urls import without_credentials
from hookline.domain.text import check_text
from hookline.domain.time import SECOND, rfc3339
from hookline.errors import Conflict, Invalid

Scheme = Literal["standard", "ed25519", "stripe", "github", "openwop", "svix", "custom"]
RandomBytes = Callable[[int], bytes]

DEFAULT_OVERLAP_SECONDS = 86_400
MOST_KEYS = 10
# Their headers have room for one signature, so during an overlap they sign with the oldest secret alone.
SINGLE_SIGNATURE_SCHEMES: frozenset[Scheme] = frozenset({"github", "openwop", "custom"})
_LONGEST_SECRET = 4096
_STANDARD_HEADERS = ["webhook-id", "webhook-timestamp", "webhook-signature"]
SCHEME_HEADERS: dict[Scheme, list[str]] = {
    "standard": _STANDARD_HEADERS,
    "ed25519": _STANDARD_HEADERS,
    "stripe": ["Stripe-Signature"],
    "github": ["X-Hub-Signature-256"],
    "openwop": [
        f"OpenWOP-{name}" for name in ("Signature", "Signature-Algorithm", "Timestamp", "Webhook-Id", "Event-Type")
    ],
    "svix": ["svix-id", "svix-timestamp", "svix-signature"],
    "custom": [],  # its template names them
}


class Key(Struct, frozen=True, array_like=True):
    secret: str
    seed: bytes  # the ed25519 private key; not derived from `secret`, which receivers know
    expires_at: int | None = None

    @property
    def public_key(self) -> str:
        return "whpk_" + _base64(Ed25519PrivateKey.from_private_bytes(self.seed).public_key().public_bytes_raw())


class Message(Struct, gc=False):
    event_id: str
    event_type: str
    webhook_id: str
    body: bytes
    delivery_id: str = ""  # only a custom signature uses these two
    attempt: int = 1


def new_key(random: RandomBytes, secret: str | None = None, template: SignatureTemplate | None = None) -> Key:
    """A key with the given secret, or a fresh one in the form that the `template` reads.

    A `whsk_` secret is an ed25519 key to import.
    """
    if secret is None:
        raw = random(32)
        forms = {"text": "whsec_" + _base64(raw), "base64": _base64(raw), "hex": raw.hex()}
        return Key(forms[template.key if template else "text"], random(32))
    if not check_text(secret, "secret", _LONGEST_SECRET).strip():
        raise Invalid("give a secret, or leave the key out to have one made", field="secret")
    if not secret.startswith("whsk_"):
        return Key(secret, random(32))
    private = key_bytes(secret.removeprefix("whsk_"), "base64")
    if len(private) not in (32, 64):
        raise Invalid("after whsk_, give an ed25519 private key of 32 or 64 bytes in base64", field="secret")
    return Key(secret, private[:32])


def check_keys(keys: Sequence[Key], schemes: Sequence[Scheme], template: SignatureTemplate | None = None) -> None:
    """Refuses a newest secret that one of the schemes could not sign with."""
    if not schemes:
        raise Invalid('name at least one scheme, as in ["standard"]', field="signatureSchemes")
    secret = keys[0].secret
    for scheme in ("standard", "svix"):
        if scheme in schemes and len(key_bytes(secret, "base64")) < 16 and not secret.startswith("whsk_"):
            raise Invalid(
                f"the {scheme} scheme needs whsec_ followed by at least 16 bytes in base64; for a secret of another "
                "form, choose the signatureSchemes that its receiver checks, such as custom",
                field="secret",
            )
    if template and not key_bytes(secret, template.key):
        raise Invalid(
            f"customSignature.key is {template.key}, and the secret is not {template.key}; change the one or the other",
            field="secret",
        )


def live(keys: Sequence[Key], now: int) -> list[Key]:
    """The keys that sign at `now`, newest first."""
    return [key for key in keys if key.expires_at is None or now < key.expires_at]


def rotate(keys: Sequence[Key], fresh: Key, now: int, overlap_ms: int) -> list[Key]:
    """The current key signs for `overlap_ms` more, and older keys keep their own ends.

    No overlap is the answer to a leak, so it ends every older key.
    """
    if overlap_ms == 0:
        return [fresh]
    rotated = live([fresh, replace(keys[0], expires_at=now + overlap_ms), *keys[1:]], now)
    if len(rotated) > MOST_KEYS:
        raise Conflict(f"{MOST_KEYS} secrets overlap already; rotate with 0, or wait", field="overlapSeconds")
    return rotated


def keys_over(stored: Raw, keys: Sequence[Key]) -> list[tuple[object, ...]]:
    """What replaces the `stored` keys. A key is an array, and keeps the items that a later version has appended."""
    try:
        pairs = zip(json.decode(stored, type=list[Key]), json.decode(stored, type=list[list[Raw]]), strict=True)
    except ValidationError:  # a rotation replaces damaged keys
        return [astuple(key) for key in keys]
    appended = {(key.secret, key.seed): items[len(Key.__struct_fields__) :] for key, items in pairs}
    return [(*astuple(key), *appended.get((key.secret, key.seed), ())) for key in keys]


class Signer:
    """Signs with one webhook's keys. It holds them in the clear, so it should not outlive its use."""

    def __init__(
        self, schemes: Sequence[Scheme], keys: Sequence[Key], template: SignatureTemplate | None = None, url: str = ""
    ) -> None:
        """`template` is that of the `custom` scheme, if the webhook has chosen it. It may sign the `url`."""
        self._schemes, self._keys, self._template = schemes, keys, template
        self._url = without_credentials(url) if template else ""
        self._has_standard = "standard" in schemes or "svix" in schemes
        # Setting an HMAC's key up costs more than signing a body, so each is set up once and then copied.
        usable = ((key.secret, key_bytes(key.secret, "base64")) for key in keys if self._has_standard)
        self._standard_macs = {secret: hmac.new(raw, digestmod="sha256") for secret, raw in usable if raw}

    def sign(self, message: Message, now: int) -> dict[str, str]:
        """The signing headers for one attempt."""
        schemes, keys = self._schemes, live(self._keys, now)
        timestamp, body = str(now // 1000), message.body
        headers = {"webhook-id": message.event_id, "webhook-timestamp": timestamp}
        signed = f"{message.event_id}.{timestamp}.".encode() + body
        signatures = []
        for key in keys:
            if keyed := self._standard_macs.get(key.secret):
                mac = keyed.copy()
                mac.update(signed)
                signatures.append("v1," + _base64(mac.digest()))
            elif self._has_standard and key.secret.startswith("whsk_"):  # which is no key for an HMAC
                signatures.append(_v1a(key, signed))
        if "svix" in schemes:
            headers |= {
                "svix-id": message.event_id,
                "svix-timestamp": timestamp,
                "svix-signature": " ".join(signatures),
            }
            if "standard" not in schemes:
                signatures = []
        if "ed25519" in schemes:
            signatures = list(dict.fromkeys([*signatures, *(_v1a(key, signed) for key in keys)]))
        if signatures:
            headers["webhook-signature"] = " ".join(signatures)
        if "stripe" in schemes:
            each = [f"v1={_hex(key, f'{timestamp}.', body)}" for key in keys]
            headers["Stripe-Signature"] = ",".join([f"t={timestamp}", *each])
        # With room for one signature only, stay on the oldest secret: the one that the receiver surely has.
        if "github" in schemes:
            headers["X-Hub-Signature-256"] = f"sha256={_hex(keys[-1], '', body)}"
        if "openwop" in schemes:
            headers |= {
                "OpenWOP-Signature": f"sha256={_hex(keys[-1], f'{timestamp}.', body)}",
                "OpenWOP-Signature-Algorithm": "v1",
                "OpenWOP-Timestamp": timestamp,
                "OpenWOP-Webhook-Id": message.webhook_id,
                "OpenWOP-Event-Type": message.event_type,
            }
        if self._template:
            return merge(headers, self._custom_headers(self._template, keys, message, now))
        return headers

    def _custom_headers(
        self, template: SignatureTemplate, keys: list[Key], message: Message, now: int
    ) -> dict[str, str]:
        # An older secret may date from before the template, and lack the form that it reads.
        oldest_usable = next(raw for key in reversed(keys) if (raw := key_bytes(key.secret, template.key)))
        values = {
            "id": message.event_id,
            "type": message.event_type,
            "timestamp": now // SECOND,
            "timestampMs": now,
            "timestampIso": rfc3339(now),
            "deliveryId": message.delivery_id,
            "attempt": message.attempt,
        }
        values["signature"] = signature_of(template, oldest_usable, values, self._url, message.body)
        return {name: value.format_map(values) for name, value in template.headers.items()}


def _v1a(key: Key, signed: bytes) -> str:
    return "v1a," + _base64(Ed25519PrivateKey.from_private_bytes(key.seed).sign(signed))


def _hex(key: Key, prefix: str, body: bytes) -> str:
    return hmac.digest(key.secret.encode(), prefix.encode() + body, "sha256").hex()


def _base64(raw: bytes) -> str:
    return binascii.b2a_base64(raw, newline=False).decode()
