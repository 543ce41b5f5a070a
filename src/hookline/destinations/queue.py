"""What all queues share: the message is the HTTP body, and the headers that identify and sign it are its attributes."""

import re

from msgspec import Struct

from hookline.destinations.base import DestinationSetup, Message
from hookline.domain.delivery.decision import Refusal, Result
from hookline.domain.delivery.request_record import RequestRecord
from hookline.domain.request import signing
from hookline.domain.request.echoes import SecretMask, secrets_sent
from hookline.domain.request.headers import merge
from hookline.domain.request.url_masks import mask_url
from hookline.domain.request.urls import Target, parse_url, rejected
from hookline.domain.text import printable
from hookline.models.webhooks.queues import PORTS
from hookline.network.dns import Resolver
from hookline.network.tls_contexts import check_loadable

TOO_LARGE = Refusal("rejected", "a message of this size is not tried again; publish less data in an event")
BAD_CONTENT = Refusal("rejected", "another attempt would send the same message")
_QUOTED_CHARACTERS = 300
_SAMPLE = Message(
    delivery_id="dlv",
    attempt=1,
    event_id="evt",
    event_type="sample",
    timestamp=0,
    ordering_key="",
    payload_format="raw",
    body=b"{}",
)


class QueueRequest(Struct, kw_only=True, gc=False):
    target: Target
    message: Message
    headers: dict[str, str]  # the message's attributes, the most important first
    built_at: int
    timeout_ms: int

    @property
    def body(self) -> bytes:
        return self.message.body


class QueueDestination:
    """The base of each queue's `Destination`."""

    method: str  # the queue's own name for sending, which the ledger shows in place of an HTTP method
    most_attributes: int | None = None

    def __init__(self, setup: DestinationSetup) -> None:
        config, secrets = setup.config, setup.secrets
        self._url = secrets.url
        self._target, self._guard, self._tls = parse_url(secrets.url, ports=PORTS), setup.guard, secrets.tls
        self._signer = signing.Signer(config.signature_schemes, secrets.keys, config.signature_template, secrets.url)
        self._webhook_id, self._prefix = setup.webhook_id or "", setup.settings.header_prefix
        self._content_type = config.content_type
        self._masked_url = mask_url(secrets.url, hide_path=config.secret_url)
        self._mask = SecretMask(secrets_sent(secrets.url, {}, hide_path=config.secret_url))

    def check(self, resolver: Resolver) -> None:
        if re.search("[?#]", self._url):
            raise rejected("a queue's URL has no query or fragment; remove it")
        check_loadable(self._tls)

    def build(self, message: Message, now: int, timeout_ms: int) -> tuple[QueueRequest, RequestRecord]:
        extras = {
            "Content-Type": self._content_type or message.media_type,
            **({f"{self._prefix}-Api-Version": message.api_version} if message.api_version else {}),
            f"{self._prefix}-Delivery-Id": message.delivery_id,
            f"{self._prefix}-Attempt": str(message.attempt),
            **({f"{self._prefix}-Batch-Size": str(len(message.members))} if message.members else {}),
        }
        essential = self._essential_attributes(message, now)
        attributes = dict([*(essential | merge(extras, essential)).items()][: self.most_attributes])
        request = QueueRequest(
            target=self._target, message=message, headers=attributes, built_at=now, timeout_ms=timeout_ms
        )
        return request, RequestRecord(self._masked_url, {}, attributes, message.body, self.method)

    def _essential_names(self) -> list[str]:
        """For `check`: the attributes that no message can do without."""
        return list(self._essential_attributes(_SAMPLE, now=0))

    def _essential_attributes(self, message: Message, now: int) -> dict[str, str]:
        event = {f"{self._prefix}-Event-Id": message.event_id, f"{self._prefix}-Event-Type": message.event_type}
        return merge(event, self._signer.sign(message.to_sign(self._webhook_id), now))


def not_sent(why: str, refusal: Refusal) -> Result:
    """For a message that the queue is known to refuse."""
    return Result("queue_error", error=why, connected=False, refusal=refusal)


def quoted(text: str) -> str:
    """A queue's own words, made safe and short for the delivery log."""
    return printable(text[:_QUOTED_CHARACTERS]).strip().removesuffix(".")
