"""Claiming: each selected delivery gets a signed request, a lease and an attempt row.

The attempt row holds the request's headers and commits before the request is sent, so the ledger misses no request.
"""

from typing import Any

import msgspec
from msgspec import Struct

from hookline.destinations.base import Destination, Message
from hookline.dispatch.destinations import DestinationCache
from hookline.dispatch.locked_lane import LockedLane
from hookline.dispatch.selection import Selection
from hookline.domain.ledger import LEASE_MARGIN_MS, Claim
from hookline.domain.payload import Payload, render
from hookline.domain.policy import unpack
from hookline.store import ledger, queue
from hookline.store.database import Tx
from hookline.store.ledger import AttemptStart
from hookline.store.queue import DeliveryContent, QueueEntry

_BEFORE_DEADLINE_MS = 50  # a timer fires a little late, and the delivery's deadline is a promise
_encode = msgspec.json.Encoder().encode


class ClaimedRequest(Struct, gc=False):
    """A request whose attempt is on record. `request` is whatever its destination built."""

    claim: Claim
    destination: Destination[Any]
    request: Any


def claim(tx: Tx, selection: Selection, destinations: DestinationCache) -> list[ClaimedRequest]:
    now, requests, attempts = selection.at, [], []
    for lane, entries in selection.by_lane:
        lane.state_changed |= lane.state.spend_rate(lane.limits, len(entries), now)
        for entry in entries:
            content = selection.contents[entry.id]
            request, attempt = _start_attempt(lane, destinations.of(lane, content), entry, content, now)
            requests.append(request)
            attempts.append(attempt)
    queue.update(tx, [entry for _, entries in selection.by_lane for entry in entries])
    ledger.start_attempts(tx, attempts)
    return requests


def _start_attempt(
    lane: LockedLane, destination: Destination[Any], entry: QueueEntry, content: DeliveryContent, now: int
) -> tuple[ClaimedRequest, AttemptStart]:
    """Turns `entry` into the attempt's lease."""
    policy, scheduled_at = unpack(content.policy), entry.due_at or content.created_at
    entry.deadline_at = entry.deadline_at or now + policy.max_elapsed_ms
    timeout_ms = min(policy.timeout_ms, max(entry.deadline_at - now - _BEFORE_DEADLINE_MS, policy.timeout_ms // 2))
    entry.state, entry.due_at, entry.expires_at = "leased", now + timeout_ms + LEASE_MARGIN_MS, None
    entry.attempts += 1
    lane.leases[entry.id] = entry

    event = Payload(
        workspace=lane.workspace,
        id=content.event_id,
        type=content.event_type,
        timestamp=content.timestamp,
        job_id=content.job_id,
        data=content.data,
    )
    message = Message(
        delivery_id=entry.id,
        attempt=entry.attempts,
        event_id=event.id,
        event_type=event.type,
        ordering_key=entry.ordering_key,
        payload_format=content.payload_format,
        body=render(event, content.payload_format),
    )
    request, record = destination.build(message, now, timeout_ms)
    claimed = Claim(
        delivery_id=entry.id,
        number=entry.attempts,
        workspace=lane.workspace,
        lane_id=lane.id,
        webhook_id=lane.snapshot.webhook_id,
        event_id=event.id,
        event_type=event.type,
        trigger=content.trigger,
        policy=content.policy,
        created_at=content.created_at,
        started_at=now,
        bytes=record.bytes,
        last_status=None,
        correlation_id=content.correlation_id,
        traceparent=content.traceparent,
    )
    attempt = AttemptStart(
        delivery_id=entry.id,
        number=entry.attempts,
        scheduled_at=scheduled_at,
        started_at=now,
        bytes=record.bytes,
        request=_encode(record).decode(),
    )
    return ClaimedRequest(claimed, destination, request), attempt
