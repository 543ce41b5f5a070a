"""Encryption at rest.

Values are sealed with AES-GCM under a random data key. The database keeps that key sealed under
`HOOKLINE_SECRET_KEY`, so changing the secret key rewrites one row.
"""

import base64
import hmac
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from msgspec import Struct

from hookline.domain.signing import Key
from hookline.errors import SetupError
from hookline.store import meta
from hookline.store.database import Database
from hookline.store.sqlite import Sqlite

T = TypeVar("T")

_DATA_KEY = "data_key"
_NONCE_BYTES = 12


class WebhookSecrets(Struct, kw_only=True):
    keys: list[Key]  # newest first
    url: str
    headers: dict[str, str]


class Vault:
    def __init__(self, key: bytes) -> None:
        self._cipher = AESGCM(key)
        self._fingerprint_key = hmac.digest(key, b"fingerprints", "sha256")

    def seal(self, value: object) -> str:
        nonce = os.urandom(_NONCE_BYTES)
        return base64.b64encode(nonce + self._cipher.encrypt(nonce, msgspec.json.encode(value), None)).decode()

    def unseal(self, sealed: str, shape: type[T]) -> T:
        raw = base64.b64decode(sealed)
        return msgspec.json.decode(self._cipher.decrypt(raw[:_NONCE_BYTES], raw[_NONCE_BYTES:], None), type=shape)

    def fingerprint(self, secret: str) -> str:
        """Recognises a secret again, and is of no use for guessing it."""
        return hmac.digest(self._fingerprint_key, secret.encode(), "sha256").hex()[:32]


def open_vault(database: Database, secret_key: str | None) -> Vault:
    """Raises `SetupError` if the key is missing, or is not the one that the database was set up with."""
    return Vault(_data_key(database, secret_key))


def change_secret_key(database: Database, old: str | None, new: str) -> None:
    """Running processes go on, since the data key stays the same; they need the new key at their next start."""
    data_key = _data_key(database, old)
    with database.write() as tx:
        meta.put(tx, _DATA_KEY, _outer(new).seal(data_key))


def key_file(database: Database) -> Path | None:
    backend = database.backend
    return backend.path.with_name(backend.path.name + ".key") if isinstance(backend, Sqlite) else None


def _data_key(database: Database, secret_key: str | None) -> bytes:
    with database.read() as tx:
        sealed = meta.get(tx, _DATA_KEY)
    outer = _outer(secret_key or _kept_key(key_file(database), make=sealed is None))
    if sealed is None:
        with database.write() as tx:
            sealed = meta.put_first(tx, _DATA_KEY, outer.seal(os.urandom(32)))
    try:
        return outer.unseal(sealed, bytes)
    except InvalidTag:
        given = "HOOKLINE_SECRET_KEY" if secret_key else f"the key in {key_file(database)}"
        raise SetupError(
            f"{given} is not the key that this database was set up with; set HOOKLINE_SECRET_KEY to that one. "
            "To change the key, run `hookline rekey`"
        ) from None


def _outer(secret_key: str) -> Vault:
    return Vault(HKDF(SHA256(), 32, salt=None, info=b"hookline data key").derive(secret_key.encode()))


def _kept_key(path: Path | None, *, make: bool) -> str:
    if path is None:
        raise SetupError("HOOKLINE_SECRET_KEY is required with PostgreSQL; make one with `openssl rand -base64 32`")
    try:
        if make:
            _make_key_file(path)
        return path.read_text(encoding="utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        raise SetupError(
            f"this database's secrets are encrypted, and the key file cannot be read ({error}); "
            "restore it, or set HOOKLINE_SECRET_KEY"
        ) from None


def _make_key_file(path: Path) -> None:
    """Linked into place whole and with mode 0600, so that processes that start together agree on one key."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(secrets.token_urlsafe(32) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)
