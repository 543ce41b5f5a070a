"""A round is one transaction over some lanes: settle what has finished, do the chores, claim what can start."""

from collections.abc import Collection, Container, Mapping, Sequence

from msgspec import Struct

from hookline.core import Core
from hookline.dispatch.claim import ClaimedRequest, choose, claim
from hookline.dispatch.locked_lane import Visit
from hookline.dispatch.settle import SettlementBatch
from hookline.domain.decision import Result
from hookline.domain.ledger import Finished
from hookline.store import lanes, queue, wakeups
from hookline.store.database import Tx
from hookline.store.wakeups import Wakeup

CHORES_AT_ONCE = 128  # in each state of a lane
_CHORES_IN_A_ROUND = 500

_ABANDONED = Result("unknown", error="the worker stopped before it recorded an answer, so the request may have arrived")


class Report(Struct):
    parcels: list[ClaimedRequest]  # to be sent once the transaction is committed
    wakeups: list[Wakeup]
    busy: Collection[str]  # lanes that another worker held; their results are still to be settled
    stale: list[Finished]  # results that came too late, and changed nothing
    closing: bool  # a lane that is off has more deliveries to end
    behind: bool  # a lane may have work that is due and was left undone


def run_round(
    core: Core,
    tx: Tx,
    offers: Mapping[str, int],
    finished: Sequence[Finished] = (),
    *,
    spared: Container[str] | None = None,
) -> Report:
    """`offers` has the lanes to visit, with the slots that each may take.

    Leases that have ended are taken as abandoned, but for those of the deliveries in `spared`. None spares them all.
    """
    wanted = dict.fromkeys([*offers, *(each.claim.lane_id for each in finished)]).keys()  # in order of turn
    held = lanes.try_lock(tx, wanted)
    surveys = {survey.id: survey for survey in lanes.survey(tx, wanted)}
    busy = surveys.keys() - held
    now = tx.clock()
    visits = {each: Visit(core, surveys[each], now) for each in wanted if each in surveys and each in held}
    wakeups.clear(tx, visits)
    wakeups.clear_orphans(tx, wanted - busy - visits.keys())
    _follow_ordering(tx, visits.values())
    for entry in queue.leased(tx, visits):
        visits[entry.lane_id].leases[entry.id] = entry

    books, stale = SettlementBatch(core, tx), []
    for each in finished:
        visit = visits.get(each.claim.lane_id)
        if each.claim.lane_id not in busy and not (visit and books.settle(visit, each)):
            stale.append(each)
    if spared is not None:
        _settle_abandoned(tx, books, visits, spared)
    books.update_queue()
    _end_the_hopeless(tx, books, visits.values())

    chosen = choose(tx, [visit for visit in visits.values() if not visit.off_reason], offers)
    books.update_ledger()  # the round's heaviest writes: PostgreSQL makes them while the requests are signed
    parcels = claim(core, tx, chosen)
    lanes.remember(tx, [visit.lane for visit in visits.values() if visit.changed])
    now = tx.clock()
    armed = [wakeup for visit in visits.values() if (wakeup := visit.wakeup(now))]
    wakeups.set_all(tx, armed)
    closing = any(visit.off_reason and visit.more_chores for visit in visits.values())
    return Report(parcels, armed, busy, stale, closing, any(visit.behind(now) for visit in visits.values()))


def _follow_ordering(tx: Tx, visits: Collection[Visit]) -> None:
    for visit in visits:
        if visit.lane.ordered != visit.flow.ordered:
            visit.lane.ordered, visit.changed = visit.flow.ordered, True
            if visit.flow.ordered:
                queue.enchain(tx, visit.id)


def _settle_abandoned(tx: Tx, books: SettlementBatch, visits: Mapping[str, Visit], spared: Container[str]) -> None:
    now = tx.clock()
    leases = (entry for visit in visits.values() for entry in visit.leases.values())
    abandoned = [entry for entry in leases if entry.due_at <= now and entry.id not in spared]
    for lost in queue.claims(tx, abandoned).values():
        books.settle(visits[lost.lane_id], Finished(lost, _ABANDONED, now, None))


def _end_the_hopeless(tx: Tx, books: SettlementBatch, visits: Collection[Visit]) -> None:
    """Waiting deliveries whose webhook is off, or whose time has run out. A batch at a time, to hold nobody up."""
    now, left = tx.clock(), _CHORES_IN_A_ROUND
    for visit in visits:
        if not visit.off_reason and (visit.expires_at is None or now <= visit.expires_at):
            continue
        if left <= 0:
            visit.more_chores = True
            continue
        if visit.off_reason:
            entries = queue.heads(tx, {visit.id: CHORES_AT_ONCE}, ("retry", "first", "behind"))
            visit.expires_at = None
        else:
            entries = queue.expired(tx, visit.id, now, CHORES_AT_ONCE)
        visit.more_chores = len(entries) >= CHORES_AT_ONCE
        left -= len(entries)
        claims = queue.claims(tx, entries)
        for entry in entries:
            if visit.off_reason:
                books.close(visit, entry, claims[entry.id], "failed", visit.off_reason, now)
            else:
                books.close(visit, entry, claims[entry.id], "exhausted", "deadline", now)
    books.update_queue()
