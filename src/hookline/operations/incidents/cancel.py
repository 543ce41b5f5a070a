"""Cancelling events: they stay in the list, and are never sent again.

Each chunk locks the workspace, as a replay or a recovery does, so neither can queue an event that is being cancelled.
Nor can the release of a waiting event.
It also locks the lanes of the open deliveries, as a round does, so each of those is either waiting or in flight.
"""

from collections.abc import Sequence

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.delivery.shares import ReadyLane
from hookline.models.bulk import Affected
from hookline.models.incidents import EventConditions
from hookline.operations.bulk.chunks import Action
from hookline.operations.common import needs
from hookline.operations.incidents.bulk_action import EventChange, run_on_events
from hookline.store.engine.database import Tx
from hookline.store.events import cancellation
from hookline.store.events.cancellation import OpenDelivery
from hookline.store.events.waiting import end as end_waits
from hookline.store.installation import moves
from hookline.store.ledger import ledger
from hookline.store.ledger.ledger import DeliveryEnd
from hookline.store.queue import lanes, ordering, queue, transformed, wakeups
from hookline.store.workspaces import workspaces


@needs("events:manage")
def cancel_events(core: Core, caller: Caller, conditions: EventConditions) -> Affected:
    """Cancel events

    Those that meet all the conditions, of which at least one is needed. Their open deliveries end with the reason
    `cancelled`, the feed leaves them out, and nothing sends them again. It commits in chunks, and twice is harmless.
    """
    return run_on_events(core, caller, CANCEL, conditions)


def cancel_chunk(core: Core, tx: Tx, workspace: str, event_keys: Sequence[str]) -> int:
    """Returns how many of the events were not cancelled before. It locks the lanes of the others too."""
    if not workspaces.lock_existing(tx, workspace):
        return 0
    moves.require_not_moving(tx, workspace)
    now = tx.clock()
    end_waits(tx, event_keys, now)
    keys = cancellation.mark_events(tx, event_keys, now)
    lanes.lock_all(tx, {each.lane_id for each in cancellation.open_deliveries(tx, event_keys)})
    still_open = cancellation.open_deliveries(tx, keys)  # again, since a round may have started or ended some
    cancellation.forbid_retries(tx, [each.id for each in still_open if each.state == "leased"])
    waiting = [each for each in still_open if each.state != "leased"]
    _end(tx, workspace, waiting, now)
    cancellation.resolve_dead_letters(tx, keys, now)
    tx.after_commit.append(lambda: core.telemetry.count_cancelled(len(waiting)))
    return len(keys)


def _end(tx: Tx, workspace: str, waiting: Sequence[OpenDelivery], now: int) -> None:
    """It runs no round, so that it also works on a lane whose stored settings are damaged."""
    ends = [DeliveryEnd(id=each.id, status="failed", reason="cancelled", completed_at=now) for each in waiting]
    ledger.end_deliveries(tx, ends)
    transformed.remove_unsent(tx, [each.id for each in waiting])
    queue.remove(tx, [each.id for each in waiting])
    ordering.advance(tx, {ordering.group_of(each.lane_id, each.ordering_key) for each in waiting})
    wakeups.mark_ready(tx, [ReadyLane(lane_id, workspace, 1) for lane_id in {each.lane_id for each in waiting}])


CHANGE = EventChange(
    audited_as="events.cancelled", done_column="cancelled_at", apply=cancel_chunk, chunk_deliveries=2000
)
CANCEL = Action(kind="cancel", request=EventConditions, count=CHANGE.count, chunks=CHANGE.chunks)
