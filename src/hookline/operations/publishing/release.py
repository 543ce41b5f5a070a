"""Releasing events that are due: they are matched and get their deliveries, as if they were published now.

The release holds the workspace's lock, as a cancel and a publish do. So an event is either released or cancelled first,
and either released or superseded.
"""

import logging
import sys
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from hookline.core import Core
from hookline.domain.listing import count_fitting
from hookline.domain.routing.channels import unpack_channels
from hookline.errors import Unreadable
from hookline.operations.publishing.audience import Audience, Audiences, Unmatched
from hookline.operations.publishing.drafts import Draft
from hookline.operations.publishing.fan_out import FanOut
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import events, waiting
from hookline.store.events.events import StoredEvent
from hookline.store.workspaces import workspaces
from hookline.telemetry.logs import log

# Bounds on one transaction, which its workspaces share evenly. They keep it short enough not to delay publishers.
MOST_EVENTS = 250
_MOST_BYTES = 4 * 1024 * 1024
_MOST_DELIVERIES = 2500

_LOCK_WAIT_MS = 100  # long enough to get a turn between the publishes of a busy workspace


class DueEvent(Struct, gc=False):
    event: StoredEvent
    draft: Draft  # what matching needs of it


def read_due(core: Core, names: Sequence[str]) -> list[DueEvent]:
    """The next events of each workspace, in order. Once they are large enough, later workspaces are left out."""
    with core.database.read() as tx:
        now, keys, room = tx.clock(), list[str](), _MOST_BYTES
        for name in names:
            found = waiting.due(tx, name, now, max(1, MOST_EVENTS // len(names)))
            found = found[: count_fitting((row.size for row in found), _MOST_BYTES // len(names))]
            keys += [row.key for row in found]
            if (room := room - sum(row.size for row in found)) <= 0:
                break
        rows = events.by_keys(tx, keys, with_data=True)
        return [_due_event(core, tx, rows[key]) for key in keys if key in rows]


def _due_event(core: Core, tx: Tx, row: DbRow) -> DueEvent:
    """A damaged event is released too, so that it holds up no other. Its deliveries end as `damaged`."""
    draft = Draft(workspace=row.workspace, type=row.type, data="null", size=row.size)
    draft.channels = unpack_channels(row.channels)
    try:
        draft.callback_url = row.sealed_callback and core.vault.unseal(row.sealed_callback, str)
        draft.data, draft.versions = core.payloads.event_data(tx, row), core.payloads.event_versions(tx, row)
    except Unreadable as error:
        core.payloads.require_undamaged_key(tx, row.workspace)  # without the key, all its events wait for a restore
        log(logging.ERROR, "a waiting event is damaged", workspace=row.workspace, event_id=row.id, cause=error.detail)
    stored = row._mapping
    return DueEvent(StoredEvent(*(stored[name] for name in StoredEvent.__struct_fields__)), draft)


def release(core: Core, due: Sequence[DueEvent]) -> tuple[int, list[Unmatched]]:
    """Releases as many of each workspace's first events as fit in one transaction, and returns their number.

    It also returns each workspace's first event if its filters are too slow to match here. Pass the same `DueEvent`
    again when `Unmatched.match` has finished.
    """
    with core.database.write(only_publishes=True) as tx:
        ours = workspaces.try_lock(tx, {each.draft.workspace for each in due}, _LOCK_WAIT_MS)
        still_waiting = waiting.releasable(tx, [each.event.key for each in due if each.draft.workspace in ours])
        matched, slow = _match(tx, [each for each in due if each.event.key in still_waiting])
        now = tx.clock()
        positions, fan_out = waiting.end(tx, [each.event.key for each, _ in matched], now), FanOut(core, now)
        for each, audience in matched:
            each.event.position = positions[each.event.key]
            fan_out.add(each.draft, each.event, audience)
        fan_out.write(tx)
    return len(matched), slow


def _match(tx: Tx, due: Sequence[DueEvent]) -> tuple[list[tuple[DueEvent, Audience]], list[Unmatched]]:
    audiences, now = Audiences(tx, [each.draft for each in due], sys.maxsize), tx.clock()
    share = _MOST_DELIVERIES / max(1, len({each.draft.workspace for each in due}))
    matched, slow, deliveries, full = [], [], Counter[str](), set[str]()
    for each in due:
        if (name := each.draft.workspace) in full:
            continue
        try:
            (audience,) = audiences.of([each.draft], now)
        except Unmatched as unmatched:
            slow += [] if name in deliveries else [unmatched]
            full.add(name)
            continue
        matched.append((each, audience))
        deliveries[name] += len(audience.wanting) + len(audience.undecided)
        if deliveries.total() >= _MOST_DELIVERIES:
            break
        if deliveries[name] >= share:
            full.add(name)
    return matched, slow
