"""The file that holds one workspace. This is a released format: later versions must go on reading it.

    "hookline-export 1\\n"    the format's version
    salt, 16 bytes
    key check, 32 bytes       tells a wrong key from a damaged file
    CRC-32, 4 bytes           of the salt and the key check
    frames                    each a length of 4 bytes, and that many bytes of AES-256-GCM around zlib around JSON

scrypt (n = 2^15, r = 8, p = 1) makes 64 bytes of `HOOKLINE_EXPORT_KEY` and the salt: the AES key, and then the key
check. Numbers are big-endian. A frame's nonce is its number from 0, so frames cannot be dropped or reordered unnoticed.
The first frame is the `Manifest`, each later one a `Batch`, and the last one `null`.

The rows are those of the schema that the manifest names. A change of schema therefore needs no new format: an import
runs the migrations on them.
"""

import os
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from hookline.errors import Invalid
from hookline.store.installation.transfer import Batch

VERSION = 1

_FIRST_LINE = re.compile(rb"hookline-export ([0-9]+)\n")
_SALT_BYTES, _KEY_BYTES, _NONCE_BYTES, _NUMBER_BYTES = 16, 32, 12, 4


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    workspace: str
    schema: str  # the revision that the rows have
    exported_at: int
    rows: int
    data_key: bytes  # the rows' sealed columns are encrypted under this key, which is made for the file
    retention_ms: int = 0  # the installation's, which 1.1 did not record


def write(file: BinaryIO, export_key: str, manifest: Manifest, batches: Iterable[Batch]) -> None:
    salt = os.urandom(_SALT_BYTES)
    cipher, key_check = _derive(export_key, salt)
    file.write(b"hookline-export %d\n" % VERSION + salt + key_check + _crc(salt + key_check))
    for number, content in enumerate(chain([manifest], batches, [None])):
        frame = cipher.encrypt(number.to_bytes(_NONCE_BYTES), zlib.compress(msgspec.json.encode(content), 1), None)
        file.write(len(frame).to_bytes(_NUMBER_BYTES) + frame)


@contextmanager
def opened(path: Path, export_key: str) -> Iterator["Reader"]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise Invalid(f"{path} cannot be read ({error.strerror}); check the path") from None
    with file:
        yield Reader(file, path, export_key)


class Reader:
    """Raises `Invalid`, with the cause, for a wrong key and for a file that is not exactly as it was written."""

    def __init__(self, file: BinaryIO, path: Path, export_key: str) -> None:
        self._file, self._path, self._size = file, path, os.fstat(file.fileno()).st_size
        if not file.seekable():
            raise Invalid(f"{path} is a pipe, and an export is read twice; save it as a file first")
        self._check_version()
        salt, key_check = self._read(_SALT_BYTES), self._read(_KEY_BYTES)
        if self._read(_NUMBER_BYTES) != _crc(salt + key_check):
            raise self._damaged()
        self._cipher, expected = _derive(export_key, salt)
        if key_check != expected:
            raise Invalid(f"HOOKLINE_EXPORT_KEY is not the key that {path} was exported with; set it to that one")
        self.manifest = msgspec.json.decode(self._frame(0), type=Manifest)
        self._batches_start = file.tell()

    def batches(self) -> Iterator[Batch]:
        """From the first, each time that it is called. Only reaching the end shows that the file is whole."""
        self._file.seek(self._batches_start)
        decode = msgspec.json.Decoder(Batch | None).decode
        for number in count(1):
            if (batch := decode(self._frame(number))) is None:
                break
            yield batch
        if self._file.read(1):
            raise self._damaged()

    def _check_version(self) -> None:
        if not (first_line := _FIRST_LINE.fullmatch(self._file.readline(32))):
            raise Invalid(
                f"{self._path} is not a Hookline export, or its start is damaged; "
                "give a file that `hookline workspaces export` wrote"
            )
        if (version := int(first_line[1])) != VERSION:
            raise Invalid(
                f"{self._path} has export format {version}, and this version reads {VERSION}; upgrade Hookline"
            )

    def _frame(self, number: int) -> bytes:
        frame = self._read(int.from_bytes(self._read(_NUMBER_BYTES)))
        try:
            return zlib.decompress(self._cipher.decrypt(number.to_bytes(_NONCE_BYTES), frame, None))
        except InvalidTag:
            raise self._damaged() from None

    def _read(self, length: int) -> bytes:
        if length > self._size - self._file.tell():
            raise Invalid(
                f"{self._path} is cut off or damaged: it ends at byte {self._size:,}; transfer or export it again"
            )
        return self._file.read(length)

    def _damaged(self) -> Invalid:
        return Invalid(f"{self._path} is damaged before byte {self._file.tell():,}; transfer or export it again")


def _derive(export_key: str, salt: bytes) -> tuple[AESGCM, bytes]:
    derived = Scrypt(salt, 2 * _KEY_BYTES, n=2**15, r=8, p=1).derive(export_key.encode(errors="surrogateescape"))
    return AESGCM(derived[:_KEY_BYTES]), derived[_KEY_BYTES:]


def _crc(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_NUMBER_BYTES)
