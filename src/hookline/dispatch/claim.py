"""Claiming starts attempts: a batch gets a signed request, and each member's queue row becomes its attempt's lease.

A lease holds the record of the request and commits before the request is sent, so the ledger misses no request.
A `Claim` is this worker's copy of a lease, which comes back with the result.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from hookline.destinations.base import Destination, Message, batch_of
from hookline.dispatch.contents import Sendable
from hookline.dispatch.destinations import DestinationCache
from hookline.dispatch.locked_lane import Lanes, LockedLane
from hookline.domain.delivery import request_record
from hookline.domain.delivery.constants import Constant, period_at
from hookline.domain.delivery.decision import attempt_timeout
from hookline.domain.delivery.ledger import LEASE_MARGIN_MS, Claim
from hookline.domain.delivery.request_record import RequestRecord
from hookline.store.ledger.constants import NewConstant
from hookline.store.queue.queue import WITH_FIRST, Lease, batch_key


class ClaimedRequest(Struct, gc=False):
    """A request whose attempts are on record. `request` is whatever its destination built from `message`."""

    claims: list[Claim]
    message: Message
    destination: Destination[Any]
    request: Any


class Claims(Struct, frozen=True):
    """The round writes `leases` and `templates`, and the dispatcher sends `requests` once that has committed."""

    lanes: Lanes
    requests: list[ClaimedRequest]
    leases: list[Lease]
    templates: list[NewConstant]


def claim_all(
    lanes: Lanes, sendable: Mapping[str, Sequence[Sequence[Sendable]]], destinations: DestinationCache, now: int
) -> Claims:
    """Builds and signs the requests. It does not touch the database."""
    claims = Claims(dict(lanes), [], [], [])
    for lane_id, batches in sendable.items():
        lane = lanes[lane_id]
        state, first_end = replace(lane.state), lane.first_lease_end
        shared = destinations.of(lane, None) if lane.config else None  # without a webhook, each has its own URL
        state.spend_rate(lane.limits, len(batches), now)
        for members in batches:
            destination = shared or destinations.of(lane, members[0].callback_url)
            request, own_leases, template = _claim(lane, members, destination, now)
            claims.requests.append(request)
            claims.leases.extend(own_leases)
            if first_end is None or own_leases[0].due_at < first_end:
                first_end = own_leases[0].due_at
            if template and template.id != state.stored_template:
                state.stored_template = template.id
                claims.templates.append(
                    NewConstant(id=template.id, workspace=lane.workspace, webhook_id=lane.id, value=template.text)
                )
        in_flight = lane.in_flight + len(batches)
        claims.lanes[lane_id] = replace(lane, state=state, in_flight=in_flight, first_lease_end=first_end)
    return claims


def _claim(
    lane: LockedLane, members: Sequence[Sendable], destination: Destination[Any], now: int
) -> tuple[ClaimedRequest, list[Lease], Constant | None]:
    """The members have one policy, and have made their attempts together, so the first stands for all."""
    first, message, batch_id = members[0], members[0].message, None
    if lane.sends_arrays and not first.entry.prepared:  # the body that an earlier script made goes as it is
        message = batch_of([each.message for each in members], lane.snapshot.webhook_id or "")
        batch_id = message.event_id
    deadline_at = first.entry.deadline_at or now + first.policy.max_elapsed_ms  # it counts from the first attempt
    timeout_ms = attempt_timeout(first.policy, deadline_at, now)
    request, record = destination.build(message, now, timeout_ms)
    record.batch_id = batch_id
    packed, template = _pack(lane, first, message, record, now)

    key = batch_key(first.entry.id, message.attempt) if len(members) > 1 else None
    # A new batch was due when its last member came.
    scheduled_at = (first.entry.due_at or now) if first.entry.attempts else members[-1].content.created_at
    claims, leases, (share, unshared_bytes) = [], [], divmod(len(record.body), len(members))
    for each in members:
        entry, content = each.entry, each.content
        claim = Claim(
            delivery_id=entry.id,
            number=message.attempt,
            workspace=lane.workspace,
            lane_id=lane.id,
            webhook_id=lane.snapshot.webhook_id,
            event_id=content.event_id,
            event_type=content.event_type,
            trigger=content.trigger,
            policy=content.policy,
            created_at=content.created_at,
            scheduled_at=scheduled_at,
            started_at=now,
            bytes=share,
            request=packed,
            last_status=None,
            correlation_id=content.correlation_id,
            traceparent=content.traceparent,
            batch_id=batch_id,
        )
        lease = Lease(
            id=entry.id,
            due_at=WITH_FIRST,
            ordering_group=entry.ordering_group,
            attempts=claim.number,
            batch=key,
            deadline_at=deadline_at,
            scheduled_at=claim.scheduled_at,
            started_at=now,
            bytes=claim.bytes,
            request=packed,
        )
        claims.append(claim)
        leases.append(lease)
    leases[0].due_at = now + timeout_ms + LEASE_MARGIN_MS
    leases[0].bytes = claims[0].bytes = share + unshared_bytes  # so that usage adds up to what was sent
    return ClaimedRequest(claims, message, destination, request), leases, template


def _pack(
    lane: LockedLane, delivery: Sendable, message: Message, record: RequestRecord, now: int
) -> tuple[str, Constant | None]:
    """The record as it is stored, and the template that it refers to, if it has one."""
    # Each callback has its own URL, and so may each request that a script has changed. Tests are few.
    if lane.snapshot.kind != "webhook" or message.changes:
        return request_record.pack_whole(record), None
    facts = request_record.facts_of(
        event_id=message.event_id,
        event_type=message.event_type,
        delivery_id=message.delivery_id,
        attempt=message.attempt,
        started_at=now,
        payload_format=delivery.content.payload_format,
    )
    return request_record.pack_compact(record, facts, lane.id, period_at(delivery.content.created_at))
