"""The webhooks' endpoint. It notes every request, and fails some, so that retries are under way when faults strike.

It runs on one event loop, because the suite's own receiver, with a thread for each connection, would set the pace.
"""

import asyncio
import json
import random
import re
import threading
import zlib
from functools import lru_cache

import httptools
import msgspec
import uvloop

from tests.chaos.evidence import Request, now
from tests.chaos.scenario import number_of
from tests.support.receiver import render

_REFUSED, _UNANSWERED = 0.02, 0.0005  # shares of all requests
_HALVED = 0.1  # the share of batches that get 422
_ALWAYS_REFUSED_EVERY = 1009  # events; their first deliveries must end as dead letters, and a recovery gets through
_SHAPE, _EVENT = re.compile(rb'"shape": ?"(\w+)"'), re.compile(rb'"id": ?"e(\d+)"')
_split = msgspec.json.Decoder(list[msgspec.Raw]).decode


class Receiver:
    """A webhook's URL is `url`, a slash and its name."""

    def __init__(self, evidence, seed):
        self.accepted = set()  # events
        self._evidence, self._random = evidence, random.Random(seed)
        self._proven = set()  # paths, with their queries
        self._always_refused = {}  # (webhook, event) → delivery id
        self._loop = uvloop.new_event_loop()
        listening = self._loop.create_server(lambda: _Connection(self._answer), "127.0.0.1", 0, backlog=4096)
        self._server = self._loop.run_until_complete(listening)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def close(self):
        self._loop.call_soon_threadsafe(self._server.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def _answer(self, transport, path, headers, body):
        if body.startswith(b'{"type":"verification"'):
            self._proven.add(path)
            proof = json.dumps({"challenge": json.loads(body)["challenge"]})
            self._loop.call_later(0.3, _respond, transport, 200, proof)  # meanwhile events come, and must wait
            return
        if path not in self._proven:
            self._evidence.unproven.append(path.decode())
        webhook, arrived_at = _text(path[1:].partition(b"?")[0]), now()
        if b"hookline-batch-size" in headers:
            delivery_id, bodies = None, {int(_EVENT.search(each)[1]): each for each in map(bytes, _split(body))}
            status = 422 if len(bodies) > 1 and self._random.random() < _HALVED else self._any_status()
        else:
            delivery_id, event = headers[b"hookline-delivery-id"].decode(), number_of(headers[b"webhook-id"].decode())
            bodies, status = {event: body}, self._status(webhook, event, delivery_id)
        self._evidence.requests += [
            Request(
                webhook=webhook,
                event=event,
                delivery_id=delivery_id,
                attempt=int(headers[b"hookline-attempt"]),
                arrived_at=arrived_at,
                body_checksum=zlib.crc32(own_body),
                scripted=b'"script"' in own_body,
                shape=(named := _SHAPE.search(own_body)) and _text(named[1]),
                api_version=_text(headers.get(b"hookline-api-version")),
                batch_size=len(bodies),
                sender=_text(headers[b"user-agent"]),
                status=status,
            )
            for event, own_body in bodies.items()
        ]
        if status == 200:
            self.accepted.update(bodies)
        if status:
            self._loop.call_later(self._random.uniform(0.005, 0.03), _respond, transport, status)

    def _status(self, webhook, event, delivery_id):
        is_chosen = event % _ALWAYS_REFUSED_EVERY == 0
        if is_chosen and self._always_refused.setdefault((webhook, event), delivery_id) == delivery_id:
            return 503
        return self._any_status()

    def _any_status(self):
        chance = self._random.random()
        return None if chance < _UNANSWERED else 503 if chance < _UNANSWERED + _REFUSED else 200


@lru_cache
def _text(value):
    """A million requests share a few strings."""
    return value and value.decode()


_render = lru_cache(render)


def _respond(transport, status, body=""):
    if not transport.is_closing():
        transport.write(_render(status, body=body))


class _Connection(asyncio.Protocol):
    """httptools calls the methods that begin with `on_`."""

    def __init__(self, answer):
        self._answer, self._parser = answer, httptools.HttpRequestParser(self)

    def connection_made(self, transport):
        self._transport = transport

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_message_begin(self):
        self._path, self._headers, self._body = b"", {}, b""

    def on_url(self, piece):
        self._path += piece

    def on_header(self, name, value):
        self._headers[name.lower()] = value

    def on_body(self, piece):
        self._body += piece

    def on_message_complete(self):
        self._answer(self._transport, self._path, self._headers, self._body)
