"""The interface between dispatch and a kind of destination."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar, cast

from msgspec import Struct

from hookline.domain.delivery.batches import BATCH_TYPE, batch_id
from hookline.domain.delivery.decision import Result
from hookline.domain.delivery.policy import Policy
from hookline.domain.delivery.request_record import RequestRecord
from hookline.domain.request import payload, signing
from hookline.domain.request.addresses import Guard
from hookline.domain.request.transformation import RequestChanges
from hookline.models.webhooks.config import WebhookConfig, WebhookSecrets
from hookline.network.dns import Resolver
from hookline.settings import Settings

Request = TypeVar("Request")


class DestinationSetup(Struct, kw_only=True):
    """All that a destination is made from."""

    webhook_id: str | None  # None for a job callback, and for a webhook that is not saved yet
    config: WebhookConfig  # with its secrets masked
    secrets: WebhookSecrets
    guard: Guard  # the addresses that its workspace may reach
    settings: Settings


class Message(Struct, kw_only=True, gc=False):
    """What one request sends. A batch has its own id in place of a delivery's and an event's."""

    delivery_id: str
    attempt: int
    event_id: str
    event_type: str
    timestamp: int  # the event's
    ordering_key: str
    payload_format: payload.PayloadFormat
    body: bytes
    api_version: str | None = None
    changes: RequestChanges | None = None  # by the webhook's script; only HTTP has any
    content_type: str | None = None  # of a raw body that is not plain JSON
    members: Sequence["Message"] = ()  # of a batch

    @property
    def media_type(self) -> str:
        return self.content_type or payload.content_type(self.payload_format)

    def to_sign(self, webhook_id: str) -> signing.Message:
        return signing.Message(self.event_id, self.event_type, webhook_id, self.body, self.delivery_id, self.attempt)


def batch_of(members: Sequence[Message], webhook_id: str) -> Message:
    """The members have one format, API version and attempt number. Their bodies go into the array unchanged."""
    first = members[0]
    context = f"{webhook_id} {first.payload_format} {first.api_version or ''}"
    own_id = batch_id(context, [each.event_id for each in members])
    return Message(
        delivery_id=own_id,
        attempt=first.attempt,
        event_id=own_id,
        event_type=BATCH_TYPE,
        timestamp=first.timestamp,
        ordering_key="",
        payload_format=first.payload_format,
        api_version=first.api_version,
        body=b"[%b]" % b",".join([each.body for each in members]),
        content_type="application/cloudevents-batch+json" if first.payload_format == "cloudevents" else None,
        members=members,
    )


class Client(Protocol):
    """The open connections of one protocol."""

    async def close(self) -> None: ...


C = TypeVar("C", bound=Client)


class Clients:
    """One sender's clients, which its destinations share. Each is made on first use, on the sender's event loop."""

    def __init__(self, settings: Settings, resolver: Resolver, max_idle: int) -> None:
        self.settings, self.resolver, self.max_idle = settings, resolver, max_idle
        self._made: dict[Callable[[Clients], Any], Client] = {}

    def get(self, make: Callable[["Clients"], C]) -> C:
        if make not in self._made:
            self._made[make] = make(self)
        return cast(C, self._made[make])

    async def close(self) -> None:
        for client in self._made.values():
            await client.close()


class Destination(Protocol[Request]):
    """Where one webhook's deliveries go. `Request` is the destination's own type, which dispatch only passes back."""

    def check(self, resolver: Resolver) -> None:
        """Raises `Invalid` if it could not be sent to. Called when a webhook is saved, outside any transaction."""

    def build(self, message: Message, now: int, timeout_ms: int) -> tuple[Request, RequestRecord]:
        """The signed request, and its record for the ledger with secrets masked.

        It runs inside the claim's transaction, so it does no I/O. Credentials that need the network belong in `send`.
        """

    def send(self, request: Request, clients: Clients) -> asyncio.Future[Result]:
        """Ends within the request's timeout. Whatever happens is a `Result`: the future never fails."""

    def classify(self, result: Result, policy: Policy, now: int) -> Result:
        """Reads an unsuccessful result in its protocol's terms: is it final, and did it ask for a wait?"""
