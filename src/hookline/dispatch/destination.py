"""Where a lane's deliveries go, and the request that each attempt makes."""

import hashlib
from functools import lru_cache

import msgspec
from msgspec import Struct

from hookline.core import Core
from hookline.destinations.http.client import Request
from hookline.domain import headers as header_rules
from hookline.domain.addresses import Guard
from hookline.domain.lane import FlowLimits
from hookline.domain.payload import Payload, content_type, render
from hookline.domain.signing import Key, Message, Scheme, sign
from hookline.domain.urls import Target, parse_url
from hookline.models.deliveries import AttemptRequest
from hookline.models.webhooks import WebhookConfig, WebhookSecrets
from hookline.store.lanes import LaneSnapshot
from hookline.store.queue import DeliveryContent
from hookline.vault import Vault

_TEST_FLOW = FlowLimits(max_concurrency=1000)


class Destination(Struct, frozen=True, gc=False):
    flow: FlowLimits
    target: Target | None  # None: each event names its own
    headers: dict[str, str]
    schemes: list[Scheme]
    keys: list[Key]


def destination_of(core: Core, lane: LaneSnapshot) -> Destination:
    if lane.config:
        return _of_webhook(core.vault, lane.config, lane.sealed_secrets, lane.kind == "test")
    keys = core.vault.unseal(lane.sealed_keys or "", list[Key])
    return Destination(_TEST_FLOW if lane.kind == "test" else FlowLimits(), None, {}, ["standard"], keys)


@lru_cache(4096)  # by the stored values, so that an edit can never be missed
def _of_webhook(vault: Vault, stored_config: str, sealed: str | None, for_tests: bool) -> Destination:
    config = msgspec.json.decode(stored_config, type=WebhookConfig)
    flow = FlowLimits(config.max_concurrency, config.rate_limit_per_second, config.ordered, config.circuit_breaker)
    secrets = vault.unseal(sealed, WebhookSecrets) if sealed else WebhookSecrets(keys=[], url=config.url, headers={})
    target = parse_url(secrets.url)
    return Destination(
        _TEST_FLOW if for_tests else flow, target, secrets.headers, config.signature_schemes, secrets.keys
    )


class Addresser:
    """Makes the requests of one lane. The bytes that are signed are the very object that is sent."""

    def __init__(self, core: Core, lane: LaneSnapshot, destination: Destination, now: int) -> None:
        self._core, self._lane, self._destination, self._now = core, lane, destination, now
        self._guard: Guard = core.guard(lane.allow_networks)
        self._fixed = self._address(destination.target) if destination.target else None

    def _address(self, target: Target) -> tuple[Target, dict[str, str], dict[str, str]]:
        """With the headers as they are sent, and as they are logged."""
        agent = {"User-Agent": self._core.settings.user_agent}
        secret = {"Authorization": target.authorization} if target.authorization else {}
        secret = header_rules.merge(secret, self._destination.headers)
        return target, header_rules.merge(agent, secret), header_rules.merge(agent, header_rules.masked(secret))

    def request(self, cargo: DeliveryContent, number: int, timeout_ms: int) -> tuple[Request, AttemptRequest]:
        """The request, and its record for the ledger."""
        core, lane, destination = self._core, self._lane, self._destination
        target, sent, logged = self._fixed or self._address(
            parse_url(core.vault.unseal(cargo.sealed_callback or "", str))
        )
        event = Payload(lane.workspace, cargo.event_id, cargo.event_type, cargo.timestamp, cargo.job_id, cargo.data)
        body = render(event, cargo.payload_format)
        prefix = core.settings.header_prefix
        own = {
            "Content-Type": content_type(cargo.payload_format),
            **sign(
                destination.schemes,
                destination.keys,
                Message(event.id, event.type, lane.webhook_id or "", body),
                self._now,
            ),
            f"{prefix}-Event-Id": event.id,
            f"{prefix}-Event-Type": event.type,
            f"{prefix}-Delivery-Id": cargo.id,
            f"{prefix}-Attempt": str(number),
        }
        digest = "sha256:" + hashlib.sha256(body).hexdigest()
        record = AttemptRequest(url=target.masked, headers=logged | own, body_digest=digest, bytes=len(body))
        return Request(target, self._guard, sent | own, body, timeout_ms), record
