"""What attempts and dead letters do to a webhook's health. The rules themselves are `Lane`'s."""

from hookline.core import Core
from hookline.dispatch import notices
from hookline.dispatch.locked_lane import Visit
from hookline.domain.access import HOOKLINE
from hookline.domain.decision import Result
from hookline.domain.lane import PauseReason
from hookline.domain.ledger import Ended, Finished
from hookline.domain.policy import Policy
from hookline.store import audit, webhooks
from hookline.store.database import Tx


def note_attempt(core: Core, tx: Tx, visit: Visit, finished: Finished, policy: Policy) -> None:
    result = finished.result
    if not _watched(visit) or result.outcome == "unknown":  # a worker's death says nothing of the endpoint
        return
    visit.changed = True
    if result.outcome == "success":
        visit.lane.succeeded(finished.at)
        return
    long_enough = visit.lane.failed(finished.at, core.settings.pause_after)
    if result.status == 410 and policy.pause_on_gone:
        _pause(core, tx, visit, "gone", result)
    elif long_enough:
        _pause(core, tx, visit, "failing", result)


def note_dead_letter(core: Core, tx: Tx, visit: Visit, ended: Ended, began_at: int, result: Result | None) -> None:
    if _watched(visit) and ended.reason and visit.lane.gave_up(ended.reason, began_at):
        visit.changed = True
        audit.record(tx, HOOKLINE.within(visit.survey.workspace), "webhook.failing", visit.id, reason=ended.reason)
        notices.tell(core, tx, visit, "failing", _answer(result) if result else str(ended.claim.last_status or "none"))


def _watched(visit: Visit) -> bool:
    return visit.survey.kind == "webhook" and not visit.off_reason


def _pause(core: Core, tx: Tx, visit: Visit, reason: PauseReason, result: Result) -> None:
    visit.off_reason = "webhook_paused"
    webhooks.turn_off(tx, visit.id, visit.off_reason, reason)
    audit.record(tx, HOOKLINE.within(visit.survey.workspace), "webhook.paused", visit.id, reason=reason)
    notices.tell(core, tx, visit, "paused", _answer(result), reason)


def _answer(result: Result) -> str:
    return str(result.status) if result.status else result.error
