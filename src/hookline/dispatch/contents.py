"""Reads what the selected deliveries send, and sorts out those that are damaged.

Damage to one delivery or its event ends that delivery as a dead letter. Damage to what a lane's deliveries share, such
as the webhook's secrets or the workspace's payload key, raises instead: `faults` has them all wait for a repair.
"""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct

from hookline.core import Core
from hookline.crypto.encryption import event_label, versions_label
from hookline.destinations.base import Message
from hookline.dispatch.locked_lane import Lanes, LockedLane
from hookline.dispatch.scripts.script_results import decode_result
from hookline.dispatch.selection import Selection
from hookline.domain.delivery.constants import period_at
from hookline.domain.delivery.policy import Policy, unpack
from hookline.domain.events.versions import older_shape
from hookline.domain.json_text import read_json
from hookline.domain.request.payload import Payload, PayloadFormat, render
from hookline.domain.request.transformation import ScriptEvent, Transformed
from hookline.domain.stored import RAISED_BY_DAMAGE
from hookline.errors import Unreadable
from hookline.store.engine.database import Tx
from hookline.store.queue import claim_reads, transformed
from hookline.store.queue.claim_reads import DeliveryContent
from hookline.store.queue.queue import QueueEntry
from hookline.store.queue.transformed import StoredResult

_Bodies = dict[tuple[str, str, PayloadFormat, str | None], bytes]  # by workspace, event id, format and API version


class Sendable(Struct, gc=False):
    """A delivery with all that its request is built from, so that building needs no database."""

    entry: QueueEntry
    content: DeliveryContent
    policy: Policy
    message: Message
    callback_url: str | None  # for a job callback or a test of a typed URL


class Damage(Struct, gc=False):
    entry: QueueEntry
    cause: str  # for the operator's log; it quotes no stored value


class Contents(Struct, frozen=True):
    requests: dict[str, list[list[Sendable]]]  # by lane id, the members of each request
    damaged: list[Damage]
    cut_lanes: set[str]  # a selected delivery did not fit its batch, and still waits


def read_sendable(core: Core, tx: Tx, lanes: Lanes, selections: Mapping[str, Selection]) -> Contents:
    batches = [batch.entries for selection in selections.values() for batch in selection.starting]
    entries = [entry for batch in batches for entry in batch]
    contents, bodies = _read_contents(tx, lanes, entries), _Bodies()
    results = {row.delivery_id: row for row in transformed.of(tx, [entry.id for entry in entries if entry.prepared])}
    read = Contents({}, [], set())
    for batch in batches:
        lane, members = lanes[batch[0].lane_id], []
        for entry in batch:
            try:
                content = _require(contents, entry)
                members.append(_sendable(core, tx, lane, entry, content, results.get(entry.id), bodies))
            except Unreadable as error:
                read.damaged.append(_damage(core, tx, lane, entry, error))
        if len(members) > 1 and (count := _count_fitting(members, lane.limits.batch.max_bytes)) < len(members):
            del members[count:]
            read.cut_lanes.add(lane.id)
        if members:
            read.requests.setdefault(lane.id, []).append(members)
    return read


def _count_fitting(members: Sequence[Sendable], max_bytes: int) -> int:
    """How many, from the first on, can share a request. A queue row shows neither its body's size nor its terms."""
    size, terms = len(b"[]") + len(members[0].message.body), _terms(members[0].content)
    for count, each in enumerate(members[1:], 1):
        size += len(b",") + len(each.message.body)
        if size > max_bytes or _terms(each.content) != terms:
            return count
    return len(members)


def _terms(content: DeliveryContent) -> tuple[object, ...]:
    """A request has one timeout, one form and one version, and its record has a template of one period."""
    return content.policy, content.payload_format, content.api_version, period_at(content.created_at)


def read_script_inputs(
    core: Core, tx: Tx, lane: LockedLane, entries: Sequence[QueueEntry]
) -> tuple[dict[str, ScriptEvent], list[Damage]]:
    """The events, by delivery id and in the order of `entries`, and the damaged deliveries."""
    contents, events, damaged = claim_reads.contents(tx, [entry.id for entry in entries]), {}, []
    for entry in entries:
        try:
            content = _require(contents, entry)
            data = _data(core, tx, lane, content)
            events[entry.id] = ScriptEvent(
                content.event_id, content.event_type, content.timestamp, data, content.content_type
            )
        except Unreadable as error:
            damaged.append(_damage(core, tx, lane, entry, error))
    return events, damaged


def _read_contents(tx: Tx, lanes: Lanes, entries: Sequence[QueueEntry]) -> dict[str, DeliveryContent]:
    """An event that goes to several webhooks has its data read once, with the first of its deliveries."""
    firsts: dict[tuple[str, int], str] = {}  # delivery ids, by their event's workspace and position
    repeats = {
        entry.id: first
        for entry in entries
        if (first := firsts.setdefault((lanes[entry.lane_id].workspace, entry.position), entry.id)) != entry.id
    }
    contents, unmatched = claim_reads.contents(tx, [entry.id for entry in entries], without_data=repeats), []
    for each in repeats.keys() & contents.keys():
        if (source := contents.get(repeats[each])) and source.event_id == contents[each].event_id:
            contents[each].data, contents[each].versions = source.data, source.versions
        else:  # the first is damaged, or they are tests, which have no position
            unmatched.append(contents.pop(each).id)
    return contents | claim_reads.contents(tx, unmatched)


def _require(contents: Mapping[str, DeliveryContent], entry: QueueEntry) -> DeliveryContent:
    if entry.id not in contents:
        raise Unreadable("its row or its event's is missing, or holds a value of the wrong kind")
    return contents[entry.id]


def _damage(core: Core, tx: Tx, lane: LockedLane, entry: QueueEntry, error: Unreadable) -> Damage:
    core.payloads.require_undamaged_key(tx, lane.workspace)
    return Damage(entry, str(error))


def _data(core: Core, tx: Tx, lane: LockedLane, content: DeliveryContent) -> str:
    if content.versions and content.api_version:
        versions = core.payloads.decrypt(tx, lane.workspace, versions_label(content.event_id), content.versions)
        if older := older_shape(versions, content.api_version):
            return older
    data = core.payloads.decrypt(tx, lane.workspace, event_label(content.event_id), content.data)
    try:
        read_json(data.encode(), msgspec.Raw)
    except msgspec.DecodeError:
        raise Unreadable("its event's data is not JSON") from None
    return data


def _sendable(
    core: Core,
    tx: Tx,
    lane: LockedLane,
    entry: QueueEntry,
    content: DeliveryContent,
    stored: StoredResult | None,
    bodies: _Bodies,
) -> Sendable:
    # It was queued before its webhook had `batch`. Raw data in an array would have no id.
    form = "envelope" if content.payload_format == "raw" and lane.sends_arrays else content.payload_format
    message = Message(
        delivery_id=entry.id,
        attempt=entry.attempts + 1,
        event_id=content.event_id,
        event_type=content.event_type,
        timestamp=content.timestamp,
        ordering_key=entry.ordering_key,
        payload_format=form,
        api_version=content.api_version,
        body=b"" if entry.prepared else _body(core, tx, lane, content, form, bodies),
        content_type=content.content_type if form == "raw" else None,
    )
    if entry.prepared:
        result = decode_result(core, tx, lane.workspace, stored) if stored else None
        if not isinstance(result, Transformed):
            raise Unreadable("its transformed body is missing")
        message.payload_format, message.body, message.changes = "raw", result.body.encode(), result.changes
        message.content_type = result.content_type
    callback_url = None if lane.config else core.vault.unseal(content.sealed_callback or "", str)
    return Sendable(entry, content, unpack(content.policy), message, callback_url)


def _body(
    core: Core, tx: Tx, lane: LockedLane, content: DeliveryContent, form: PayloadFormat, bodies: _Bodies
) -> bytes:
    if (key := (lane.workspace, content.event_id, form, content.api_version)) not in bodies:
        bodies[key] = _render(lane, content, form, _data(core, tx, lane, content))
    return bodies[key]


def _render(lane: LockedLane, content: DeliveryContent, form: PayloadFormat, data: str) -> bytes:
    event = Payload(
        workspace=lane.workspace,
        id=content.event_id,
        type=content.event_type,
        timestamp=content.timestamp,
        job_id=content.job_id,
        data=data,
        content_type=content.content_type,
    )
    try:
        return render(event, form)
    except RAISED_BY_DAMAGE as error:
        raise Unreadable(f"its body cannot be built from its event ({type(error).__name__})") from None
