"""Making and sending a challenge. It is signed and sent like the webhook's events, so it passes the same guard.

Its value is in no table. Only the process that sent it knows it, and compares it with that one answer.
"""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from hookline.core import Core
from hookline.destinations import destination_for
from hookline.destinations.base import Clients, Destination, DestinationSetup, Message
from hookline.domain.request.challenge import TYPE, challenge_body, fault_in
from hookline.domain.request.url_masks import mask_url
from hookline.domain.request.urls import parse_url
from hookline.domain.time import MINUTE, SECOND
from hookline.errors import RateLimited
from hookline.models.ids import new_id
from hookline.models.webhooks.config import WebhookSecrets
from hookline.store.engine.database import DbRow, Tx
from hookline.store.webhooks import verifications
from hookline.store.webhooks.verifications import Unanswered

# In a minute. One that was answered does not count, so these bound only what a stranger gets. A workspace has a part
# of a host's limit, so that it cannot use up that of a host which many share.
MOST_UNANSWERED = Unanswered(to_host=20, of_workspace=30, of_workspace_to_host=5)

_TIMEOUT_MS = 10 * SECOND


class Challenge(Struct, kw_only=True):
    id: str
    value: str
    destination: Destination[Any]
    request: Any


def new_challenge(core: Core, tx: Tx, workspace: DbRow, webhook_id: str | None, webhook: WebhookSecrets) -> Challenge:
    """Counts it against the limits, or raises `RateLimited`. Send it once `tx` has committed."""
    host, now = parse_url(webhook.url).host.rstrip("."), tx.clock()
    lately = verifications.lock_unanswered(tx, workspace.id, host, MINUTE)
    if any(count >= most for count, most in zip(lately, MOST_UNANSWERED, strict=True)):
        raise RateLimited("too many challenges have gone unanswered lately; wait a minute", retry_after_seconds=60)
    challenge_id, value = new_id("chal", now), secrets.token_urlsafe(24)
    verifications.add_challenge(tx, challenge_id, workspace.id, host)
    setup = DestinationSetup(
        webhook_id=webhook_id,
        config=replace(webhook, url=mask_url(webhook.url, hide_path=webhook.secret_url)),
        secrets=webhook,
        guard=core.guard(workspace.allow_networks),
        settings=core.settings,
    )
    message = Message(
        delivery_id=challenge_id,
        attempt=1,
        event_id=challenge_id,
        event_type=TYPE,
        timestamp=now,
        ordering_key="",
        payload_format="raw",
        body=challenge_body(value),
    )
    destination = destination_for(setup)
    request, _ = destination.build(message, now, _TIMEOUT_MS)
    return Challenge(id=challenge_id, value=value, destination=destination, request=request)


def send_challenge(core: Core, challenge: Challenge) -> str | None:
    """Waits for the answer, and returns why it proves nothing, or None if it is right. It uses no database."""

    async def send() -> str | None:
        clients = Clients(core.settings, core.resolver, max_idle=1)
        try:
            result = await challenge.destination.send(challenge.request, clients)
        finally:
            await clients.close()
        if result.outcome == "success":
            return fault_in(result.body, challenge.value)
        return result.summary_without_quote if result.error else f"the answer has the status {result.status}"

    with ThreadPoolExecutor(1, "hookline-challenge") as pool:  # the caller's thread may be running an event loop
        return pool.submit(asyncio.run, send()).result()
