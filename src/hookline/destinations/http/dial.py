"""Opens a connection: resolve, ask the guard, connect to an address that it allowed, and start TLS."""

import asyncio
import socket
import ssl
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Protocol

from aiohappyeyeballs import AddrInfoType, start_connection

from hookline.destinations.http.connection import Connection
from hookline.destinations.http.failures import Failure, Stage, proxy_refused
from hookline.destinations.http.response import Response
from hookline.domain.addresses import Address, Guard
from hookline.domain.urls import Target, parse_url
from hookline.network.dns import Found, Resolver, screen
from hookline.network.tls import Tls, verifying_context

NEXT_ADDRESS_SECONDS = 0.25  # RFC 8305
_PROXY_HEAD_BYTES = 16_384
_FAMILIES = {4: socket.AF_INET, 6: socket.AF_INET6}


class Call(Protocol):
    """What a connection is opened for. The dialler keeps `stage` current, so that a failure can say where it was."""

    stage: Stage
    deadline: float


class Dialler:
    def __init__(self, resolver: Resolver, ca_file: str | None, proxy_url: str | None) -> None:
        self._resolver = resolver
        self._ca_file = ca_file
        self._proxy = parse_url(proxy_url, "proxy_url") if proxy_url else None
        credentials = self._proxy and self._proxy.authorization
        self.proxy_header = f"Proxy-Authorization: {credentials}\r\n" if credentials else ""

    @cached_property
    def _context(self) -> ssl.SSLContext:
        return verifying_context(self._ca_file)

    async def dial(self, target: Target, guard: Guard, call: Call, opened: Callable[[Connection], None]) -> None:
        """Hands the connection to `opened` before a byte is read, since some servers speak first."""
        call.stage = "resolving"
        found = await self._resolve(target)
        if not found.addresses:
            raise Failure(found.problem, "dns_error")
        allowed = screen(target, guard, found.addresses)
        if not allowed.addresses:
            raise Failure(allowed.problem, "blocked")

        call.stage = "proxying" if self._proxy else "connecting"
        forward_to = tls = None
        if not self._proxy:
            sock = await _connect(allowed.addresses, target.port)
        else:
            # The proxy is given addresses, never the name: its own look-up could give one that was not checked.
            places = [_place(address, target.port) for address in sorted(allowed.addresses, key=lambda a: a.version)]
            if target.tls:
                sock = await self._tunnel_to_any(self._proxy, target, places, call.deadline)
            else:
                sock, forward_to = await self._reach(self._proxy), places[0]

        with _closed_on_error(sock):
            if target.tls:
                call.stage = "securing"
                tls = Tls(self._context, target.host)
                await tls.shake_hands(sock)
        loop = asyncio.get_running_loop()
        await loop.create_connection(lambda: Connection(sock, tls, forward_to, opened), sock=sock)

    async def _resolve(self, target: Target) -> Found:
        future = self._resolver.resolve(target)
        return future.result() if future.done() else await asyncio.wrap_future(future)

    async def _reach(self, proxy: Target) -> socket.socket:
        found = await self._resolve(proxy)
        if not found.addresses:
            raise Failure("the name of the sender's proxy does not resolve; tell the operator")
        return await _connect(found.addresses, proxy.port)

    async def _tunnel_to_any(self, proxy: Target, target: Target, places: list[str], deadline: float) -> socket.socket:
        loop = asyncio.get_running_loop()
        for tried, place in enumerate(places[:-1]):
            try:
                async with asyncio.timeout((deadline - loop.time()) / (len(places) - tried)):
                    return await self._tunnel(proxy, target, place)
            except (Failure, OSError):
                continue
        return await self._tunnel(proxy, target, places[-1])

    async def _tunnel(self, proxy: Target, target: Target, place: str) -> socket.socket:
        loop = asyncio.get_running_loop()
        sock = await self._reach(proxy)
        with _closed_on_error(sock):
            head = f"CONNECT {place} HTTP/1.1\r\nHost: {place}\r\n{self.proxy_header}\r\n"
            await loop.sock_sendall(sock, head.encode())
            answer = Response(_PROXY_HEAD_BYTES)
            while answer.status is None:
                if not (data := await loop.sock_recv(sock, _PROXY_HEAD_BYTES)):
                    raise ConnectionAbortedError
                answer.feed(data)
            if not 200 <= answer.status < 300:
                raise proxy_refused(target, answer.status)
        return sock


async def _connect(addresses: Sequence[Address], port: int) -> socket.socket:
    candidates: list[AddrInfoType] = [
        (_FAMILIES[address.version], socket.SOCK_STREAM, socket.IPPROTO_TCP, "", (str(address), port))
        for address in addresses
    ]
    return await start_connection(candidates, happy_eyeballs_delay=NEXT_ADDRESS_SECONDS)


def _place(address: Address, port: int) -> str:
    return f"[{address}]:{port}" if address.version == 6 else f"{address}:{port}"


@contextmanager
def _closed_on_error(sock: socket.socket) -> Iterator[None]:
    try:
        yield
    except BaseException:
        sock.close()
        raise
