"""Cancelling events: they stay in the list, and are never sent again.

Each chunk locks the workspace, as a replay or a recovery does, so neither can queue an event that is being cancelled.
It also locks the lanes of the open deliveries, as a round does, so each of those is either waiting or in flight.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from msgspec import Struct, json
from msgspec.structs import replace

from hookline import codec
from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE, Caller
from hookline.domain.shares import ReadyLane
from hookline.domain.text import check_event_type, check_id, check_text
from hookline.domain.time import HOUR
from hookline.errors import Forbidden, Invalid
from hookline.models.common import span
from hookline.models.incidents import Affected, EventConditions
from hookline.operations.common import needs
from hookline.store import audit, cancellation, events, lanes, ledger, moves, queue, usage, wakeups, workspaces
from hookline.store.cancellation import DoneColumn, Match, OpenDelivery
from hookline.store.database import DbRow, Tx
from hookline.store.ledger import DeliveryEnd
from hookline.store.usage import Tally

# Bounds on one transaction, which keep it short enough not to delay other workspaces.
CHUNK_EVENTS = 1000
CHUNK_DELIVERIES = 2000
_CHUNK_BYTES = 4 * 1024 * 1024  # SQLite rewrites an event's whole row
_AUDITED_IDS = 20


class BulkAction(Struct, kw_only=True):
    """What is done to the events that meet some conditions."""

    audited_as: str
    done_column: DoneColumn
    apply: Callable[[Core, Tx, str, Sequence[str]], int]  # to a workspace's event keys; returns how many it changed
    chunk_deliveries: int


@needs("events:manage")
def cancel_events(core: Core, caller: Caller, conditions: EventConditions) -> Affected:
    """Cancel events

    Those that meet all the conditions, of which at least one is needed. Their open deliveries end with the reason
    `cancelled`, the feed leaves them out, and nothing sends them again. It commits in chunks, and twice is harmless.
    """
    action = BulkAction(
        audited_as="events.cancelled", done_column="cancelled_at", apply=cancel_chunk, chunk_deliveries=CHUNK_DELIVERIES
    )
    return Affected(count=apply_to_matching(core, caller, conditions, action))


def apply_to_matching(core: Core, caller: Caller, conditions: EventConditions, action: BulkAction) -> int:
    """Returns how many events it changed or, in a dry run, would change."""
    return sum(
        count if conditions.dry_run else _apply_in_chunks(core, caller, conditions, action, match, count)
        for match, count in _matching_events(core, caller, conditions, action.done_column)
    )


def _matching_events(
    core: Core, caller: Caller, conditions: EventConditions, done_column: DoneColumn
) -> Iterator[tuple[Match, int]]:
    """For each workspace that has any: the events that meet the conditions, and how many they are."""
    _check(caller, conditions)
    with core.database.read() as tx:
        last_positions = workspaces.positions(tx, None if conditions.all_workspaces else [caller.workspace])
    if conditions.all_workspaces:  # the operator still wants to hear what became of the webhooks
        last_positions.pop(OPERATOR_WORKSPACE, None)
    for workspace, last_position in sorted(last_positions.items()):
        match = Match(
            workspace=workspace,
            done_column=done_column,
            last_position=last_position,
            span=span(conditions.since, conditions.until),
            keys=conditions.ids and [events.key(workspace, each) for each in conditions.ids],
            type=conditions.type,
            correlation_id=conditions.correlation_id,
        )
        with core.database.read() as tx:
            count = cancellation.count(tx, match)
        if count:
            yield match, count


def _chunks(core: Core, match: Match, most_deliveries: int) -> Iterator[list[str]]:
    """The events' keys, oldest first, as many at a time as one transaction should take."""
    after = (0, 0)
    while True:
        with core.database.read() as tx:
            page = cancellation.oldest(tx, match, after, CHUNK_EVENTS)
        if not page:
            return
        after = page[-1].timestamp, page[-1].position
        while page:
            length = _fitting(page, most_deliveries)
            yield [event.key for event in page[:length]]
            page = page[length:]


def cancel_chunk(core: Core, tx: Tx, workspace: str, event_keys: Sequence[str]) -> int:
    """Returns how many of the events were not cancelled before. It locks the lanes of the others too."""
    if not workspaces.lock_existing(tx, workspace):
        return 0
    moves.require_not_moving(tx, workspace)
    now = tx.clock()
    keys = cancellation.mark_events(tx, event_keys, now)
    lanes.lock_all(tx, {each.lane_id for each in cancellation.open_deliveries(tx, event_keys)})
    still_open = cancellation.open_deliveries(tx, keys)  # again, since a round may have started or ended some
    cancellation.mark_in_flight(tx, [each.id for each in still_open if each.state == "leased"])
    waiting = [each for each in still_open if each.state != "leased"]
    _end(tx, workspace, waiting, now)
    cancellation.resolve_dead_letters(tx, keys, now)
    tx.after_commit.append(lambda: core.telemetry.count_cancelled(len(waiting)))
    return len(keys)


def _check(caller: Caller, given: EventConditions) -> None:
    if given.all_workspaces and caller.confined:
        raise Forbidden("it takes the admin token, or a token for every workspace", field="allWorkspaces")
    if all(each is None for each in (given.ids, given.type, given.correlation_id, given.since, given.until)):
        raise Invalid("say which events, with at least one of ids, type, correlationId, since and until")
    for at, event_id in enumerate(given.ids or ()):
        check_id(event_id, f"ids[{at}]")
    if given.type is not None:
        check_event_type(given.type)
    if given.correlation_id is not None:
        check_text(given.correlation_id, "correlationId", 256)
    if given.since and given.until and given.until < given.since:
        raise Invalid("give a time that is not before since", field="until")


def _apply_in_chunks(
    core: Core, caller: Caller, conditions: EventConditions, action: BulkAction, match: Match, count: int
) -> int:
    changed = 0
    for keys in _chunks(core, match, action.chunk_deliveries):
        with core.database.write() as tx:
            in_chunk = action.apply(core, tx, match.workspace, keys)
            if in_chunk and not changed:
                _audit(tx, caller.within(match.workspace), action.audited_as, conditions, keys, count)
        changed += in_chunk
    return changed


def _audit(tx: Tx, caller: Caller, action: str, given: EventConditions, first_keys: Sequence[str], count: int) -> None:
    """The ids are those that were found, since the given ones may include another workspace's."""
    ids = given.ids and [events.id_in(key) for key in first_keys[:_AUDITED_IDS]]
    details = json.decode(codec.encode(replace(given, ids=ids, all_workspaces=False)))  # the conditions that are set
    audit.record(tx, caller, action, caller.workspace, count=count, **details)


def _fitting(page: Sequence[DbRow], most_deliveries: int) -> int:
    totals = zip(accumulate(each.deliveries for each in page), accumulate(each.size for each in page), strict=True)
    return max(1, sum(deliveries <= most_deliveries and size <= _CHUNK_BYTES for deliveries, size in totals))


def _end(tx: Tx, workspace: str, waiting: Sequence[OpenDelivery], now: int) -> None:
    """It runs no round, so that it also works on a lane whose stored settings are damaged."""
    ends = [DeliveryEnd(id=each.id, status="failed", reason="cancelled", completed_at=now) for each in waiting]
    ledger.end_deliveries(tx, ends)
    queue.remove(tx, [each.id for each in waiting])
    queue.advance_groups(tx, {queue.ordering_group(each.lane_id, each.ordering_key) for each in waiting})
    wakeups.mark_ready(tx, [ReadyLane(lane_id, workspace, 1) for lane_id in {each.lane_id for each in waiting}])

    counts = Counter((each.lane_id, each.event_type, each.webhook_id) for each in waiting)
    usage.add(tx, [Tally(workspace, now - now % HOUR, *key, failed=count) for key, count in counts.items()])
