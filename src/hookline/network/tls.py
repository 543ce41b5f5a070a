"""TLS over memory buffers.

The event loop's own TLS transport keeps 256 KiB for each connection, which adds up over thousands of slow endpoints.
"""

import asyncio
import socket
import ssl
from collections.abc import Iterator

RECORD_BYTES = 16_384


def verifying_context(ca_file: str | None) -> ssl.SSLContext:
    """Trusts the system's roots and those in `ca_file`."""
    context = ssl.create_default_context()
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # on from Python 3.13; an upgrade must not break an endpoint
    if ca_file:
        context.load_verify_locations(ca_file)
    return context


class Tls:
    """The client's side of one TLS session."""

    def __init__(self, context: ssl.SSLContext, host: str) -> None:
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._session = context.wrap_bio(self._incoming, self._outgoing, server_hostname=host.removesuffix("."))

    async def shake_hands(self, sock: socket.socket) -> None:
        """What is left to send afterwards goes out with the first request."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                return self._session.do_handshake()
            except ssl.SSLWantReadError:
                await loop.sock_sendall(sock, self._outgoing.read())
            if data := await loop.sock_recv(sock, RECORD_BYTES):
                self._incoming.write(data)
            else:
                self._incoming.write_eof()

    def encrypt(self, data: bytes) -> bytes:
        records, view = [], memoryview(data)
        for start in range(0, len(data), RECORD_BYTES):  # a record at a time, because the buffer never shrinks
            self._session.write(view[start : start + RECORD_BYTES])
            records.append(self._outgoing.read())
        return b"".join(records)

    def decrypt(self, data: bytes) -> Iterator[bytes]:
        """Raises `ssl.SSLError` at a fault or at the session's end, after yielding all that came before it."""
        self._incoming.write(data)
        while self._incoming.pending:
            try:
                plain = self._session.read(RECORD_BYTES)
            except ssl.SSLWantReadError:
                return
            if not plain:
                raise ssl.SSLZeroReturnError
            yield plain
