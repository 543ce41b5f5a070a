"""Recovering every webhook of every workspace, and their job callbacks, after an outage on the sender's side."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import asdict

from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE, Caller
from hookline.models.bulk import Affected
from hookline.models.deliveries.deliveries import Recover, RecoverAll
from hookline.operations.access.staff import for_staff
from hookline.operations.bulk.chunks import Action, Chunk, Key, Work
from hookline.operations.bulk.running import run
from hookline.operations.common import no_workspace, own_webhook
from hookline.operations.deliveries.missed import MissedEvent, MissedEvents
from hookline.operations.deliveries.recovery import queue_missed
from hookline.operations.deliveries.resending import audit_request, check_request
from hookline.operations.records import config_of
from hookline.store.access import audit
from hookline.store.engine.database import DbRow, Tx
from hookline.store.webhooks import webhooks
from hookline.store.workspaces import workspaces


@for_staff("webhooks:manage")
def recover_all(core: Core, caller: Caller, request: RecoverAll) -> Affected:
    """Send everyone all that they missed

    A `recover` with `missedOnly` for every webhook that is on, and for the job callbacks, in every workspace. Without
    `confirm`, it leaves out the events that a webhook with `confirmReplay` may have processed. Twice is harmless.
    """
    check_request(core, caller, None, request, ())
    with core.database.read() as tx:
        among = workspaces.positions(tx, None)
    operator, span = caller.within(OPERATOR_WORKSPACE), {"since": request.since, "until": request.until}
    return run(
        core,
        caller,
        RECOVER_ALL,
        request,
        among=among,
        audit=lambda tx: audit.record(tx, operator, "installation.recovered", "*", **span),
    )


def _destinations(core: Core, work: Work[RecoverAll]) -> list[Work[Recover]]:
    """One recovery for the workspace's job callbacks, and then one for each webhook, by id."""
    with core.database.read() as tx:
        ids = webhooks.ids_that_are_on(tx, work.caller.workspace)
    request = Recover(**asdict(work.request), missed_only=True)
    return [
        Work(caller=work.caller, request=request, webhook_id=each, began_at=work.began_at, positions=work.positions)
        for each in (None, *ids)
    ]


def _count(core: Core, work: Work[RecoverAll]) -> dict[str, int]:
    counts = dict.fromkeys(work.positions, 0)
    for workspace in counts:
        for each in _destinations(core, work.within(workspace)):
            with core.database.read() as tx:
                webhook = _webhook(tx, each)
            missed = MissedEvents(core, each.caller, each.webhook_id, each.request).preview()
            counts[workspace] += sum(1 for _ in _sendable(webhook, each.request, missed))
    return counts


def _chunks(core: Core, work: Work[RecoverAll], after: Key) -> Iterator[Chunk]:
    """The key is a webhook's id, which is empty for the callbacks, and an event's position."""
    begun, reached = after or ("", 0)
    record = partial(audit_request, "workspace.recovered", work)
    for each in _destinations(core, work):
        if (name := each.webhook_id or "") < begun:
            continue
        within = reached if name == begun else 0, work.last_position
        search = MissedEvents(core, each.caller, each.webhook_id, each.request, within)
        while not search.done:
            positions = search.next_chunk()
            yield Chunk(partial(_send, core, each, search, positions), (name, search.reached), record)


def _send(core: Core, work: Work[Recover], search: MissedEvents, positions: list[int], tx: Tx) -> int:
    if not positions:
        return 0
    if not workspaces.lock_existing(tx, work.caller.workspace):
        raise no_workspace(work.caller.workspace)
    webhook = _webhook(tx, work)
    missed = list(_sendable(webhook, work.request, search.missed_among(tx, positions)))
    queue_missed(core, tx, webhook, missed)
    return len(missed)


def _webhook(tx: Tx, work: Work[Recover]) -> DbRow | None:
    return own_webhook(tx, work.caller, work.webhook_id, deleted_too=True) if work.webhook_id else None


def _sendable(webhook: DbRow | None, request: Recover, missed: Iterable[MissedEvent]) -> Iterable[MissedEvent]:
    """Where a single recovery is refused, this leaves events out, so that the other webhooks still get theirs."""
    if webhook and webhook.off_reason:
        return ()
    if webhook and not request.confirm and config_of(webhook).confirm_replay:
        return (each for each in missed if not any(earlier.may_have_arrived for earlier in each.past))
    return missed


RECOVER_ALL = Action(kind="recover_all", request=RecoverAll, count=_count, chunks=_chunks)
