"""The inbox as an ASGI and a WSGI application. Both stop reading as soon as a body is over the limit."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, MutableMapping
from contextlib import AbstractAsyncContextManager
from http import HTTPStatus
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

from hookline.receiver.verification import joined_headers

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_CHUNK = 65_536


class Answer(NamedTuple):
    """The HTTP response to a webhook. The sender shows `text` in its delivery log."""

    text: str
    status: int
    headers: dict[str, str]


Accept = Callable[[bytes, Mapping[str, str]], Answer]


def answer(status: int, text: str, headers: Mapping[str, str] | None = None) -> Answer:
    return Answer(text + "\n", status, {"content-type": "text/plain; charset=utf-8", **(headers or {})})


def too_large(max_bytes: int) -> Answer:
    return answer(413, f"the body is over {max_bytes:,} bytes; send less, or raise the inbox's max_body_bytes")


def _refusal(method: str, length: str, max_bytes: int) -> Answer | None:
    """The answer to a request that can be refused by its method or length alone, before its body is read."""
    if method not in ("POST", "PUT", "PATCH"):
        return answer(405, "this address takes webhooks; send them with POST", {"allow": "POST, PUT, PATCH"})
    if not re.fullmatch("[0-9]{0,19}", length):
        return answer(400, "Content-Length must be a number of bytes")
    return too_large(max_bytes) if int(length or 0) > max_bytes else None


def _encode(reply: Answer) -> tuple[list[tuple[str, str]], bytes]:
    body = reply.text.encode()
    return [*reply.headers.items(), ("content-length", str(len(body)))], body


class Wsgi:
    def __init__(self, accept: Accept, max_bytes: int) -> None:
        self._accept, self._max_bytes = accept, max_bytes

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length = environ.get("CONTENT_LENGTH", "").strip()
        reply = _refusal(environ["REQUEST_METHOD"], length, self._max_bytes) or self._read(environ, length)
        headers, body = _encode(reply)
        start_response(f"{reply.status} {HTTPStatus(reply.status).phrase}", headers)
        return [body]

    def _read(self, environ: WSGIEnvironment, length: str) -> Answer:
        if not length and not environ.get("wsgi.input_terminated"):
            return answer(411, "this server cannot tell where the body ends; send a Content-Length")
        wanted, body = int(length or self._max_bytes + 1), bytearray()
        while len(body) < wanted and (chunk := environ["wsgi.input"].read(min(_CHUNK, wanted - len(body)))):
            body += chunk
        if len(body) < int(length or 0):
            return answer(408, "the body broke off; send it again")  # a status that senders retry
        headers = {name[5:].replace("_", "-"): value for name, value in environ.items() if name.startswith("HTTP_")}
        return self._accept(bytes(body), headers)


class Asgi:
    def __init__(self, accept: Accept, max_bytes: int, lifespan: Callable[[], AbstractAsyncContextManager[object]]):
        self._accept, self._max_bytes, self._lifespan = accept, max_bytes, lifespan

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve(scope, receive, send)
        elif scope["type"] == "lifespan":
            await receive()
            async with self._lifespan():
                await send({"type": "lifespan.startup.complete"})
                await receive()
            await send({"type": "lifespan.shutdown.complete"})
        else:
            await send({"type": "websocket.close"})

    async def _serve(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = joined_headers(scope["headers"])
        reply = _refusal(scope["method"], headers.get("content-length", "").strip(), self._max_bytes)
        body = bytearray()
        while reply is None:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            if len(body) > self._max_bytes:
                reply = too_large(self._max_bytes)
            elif not message.get("more_body"):
                reply = await asyncio.to_thread(self._accept, bytes(body), headers)
        fields, content = _encode(reply)
        encoded = [(name.encode(), value.encode()) for name, value in fields]
        await send({"type": "http.response.start", "status": reply.status, "headers": encoded})
        await send({"type": "http.response.body", "body": content})
