"""Signing secrets, their rotation, and the signature schemes."""

import base64
import binascii
import hmac
from collections.abc import Callable, Sequence
from typing import Literal

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import Struct
from msgspec.structs import replace

from hookline.domain.text import check_text
from hookline.errors import Conflict, Invalid

Scheme = Literal["standard", "ed25519", "stripe", "github", "openwop"]
RandomBytes = Callable[[int], bytes]

DEFAULT_OVERLAP_SECONDS = 86_400
MOST_KEYS = 10
# Their headers have room for one signature, so during an overlap they sign with the oldest secret alone.
SINGLE_SIGNATURE_SCHEMES: frozenset[Scheme] = frozenset({"github", "openwop"})
SIGNING_HEADERS = frozenset(
    {"webhook-id", "webhook-timestamp", "webhook-signature", "stripe-signature", "x-hub-signature-256"}
)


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


def new_key(random: RandomBytes, secret: str | None = None) -> Key:
    """A key with the given secret, or a fresh one. A `whsk_` secret is an ed25519 key to import."""
    if secret is None:
        return Key("whsec_" + _base64(random(32)), random(32))
    if not check_text(secret, "secret", 512).strip():
        raise Invalid("give a secret, or leave the key out to have one made", field="secret")
    if not secret.startswith("whsk_"):
        return Key(secret, random(32))
    private = _decode(secret.removeprefix("whsk_"))
    if len(private) not in (32, 64):
        raise Invalid("after whsk_, give an ed25519 private key of 32 or 64 bytes in base64", field="secret")
    return Key(secret, private[:32])


def check_keys(keys: Sequence[Key], schemes: Sequence[Scheme]) -> None:
    if not schemes:
        raise Invalid('name at least one scheme, as in ["standard"]', field="signatureSchemes")
    if "standard" in schemes and len(standard_key(keys[0].secret)) < 16:
        raise Invalid(
            "the standard scheme needs whsec_ followed by at least 16 bytes in base64; "
            "for a secret of another form, choose the signatureSchemes that its receiver checks",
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


def standard_key(secret: str) -> bytes:
    """Empty if the secret is not base64."""
    return _decode(secret.removeprefix("whsec_"))


class Signer:
    """Signs with one webhook's keys. It holds them in the clear, so it should not outlive its use."""

    def __init__(self, schemes: Sequence[Scheme], keys: Sequence[Key]) -> None:
        self._schemes, self._keys = schemes, keys
        # Setting an HMAC's key up costs more than signing a body, so each is set up once and then copied.
        usable = ((key.secret, standard_key(key.secret)) for key in keys if "standard" in schemes)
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
        if "ed25519" in schemes:
            signatures += [
                "v1a," + _base64(Ed25519PrivateKey.from_private_bytes(key.seed).sign(signed)) for key in keys
            ]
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
        return headers


def _hex(key: Key, prefix: str, body: bytes) -> str:
    return hmac.digest(key.secret.encode(), prefix.encode() + body, "sha256").hex()


def _base64(raw: bytes) -> str:
    return binascii.b2a_base64(raw, newline=False).decode()


def _decode(text: str) -> bytes:
    try:
        return base64.b64decode(text + "=" * (-len(text) % 4), validate=True)
    except ValueError:
        return b""
