"""Staff are the callers who belong to no one workspace: the admin token, `*` tokens, and their portal sessions."""

from collections.abc import Callable
from functools import wraps

from hookline.core import Core
from hookline.domain.access import Caller, Scope
from hookline.domain.time import HOUR
from hookline.operations.common import Operation, P, R, needs
from hookline.store.access import audit
from hookline.store.engine.database import Tx

STAFF_ONLY: set[object] = set()  # operations, for the API's reference
MOST_TARGETS = 100


def for_staff(scope: Scope | None = "webhooks:read") -> Callable[[Operation[P, R]], Operation[P, R]]:
    """Like `needs`, for an operation that reaches beyond the caller's workspace. No customer may use it."""

    def guard(operation: Operation[P, R]) -> Operation[P, R]:
        @needs(scope, "send")
        @wraps(operation)
        def guarded(core: Core, caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> R:
            caller.require_staff()
            return operation(core, caller, *args, **kwargs)

        STAFF_ONLY.add(guarded)
        return guarded

    return guard


def shows_payloads(operation: Operation[P, R]) -> Operation[P, R]:
    """Records a read by staff in the workspace's audit log, before they get the answer. It goes below `needs`.

    The admin token's own requests are left out, because applications poll with it. Its portal sessions are not.
    """

    @wraps(operation)
    def audited(core: Core, caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> R:
        answer = operation(core, caller, *args, **kwargs)
        is_staff = caller.token_id and not caller.confined and caller.actor != "admin"
        if is_staff and getattr(answer, "data", answer) != []:
            record_hourly(core, caller, "payload.read", getattr(answer, "id", caller.workspace))
        return answer

    return audited


def record_hourly(core: Core, caller: Caller, action: str, target_id: str) -> None:
    """For what changes nothing and can be repeated without end, as by a page that refreshes itself.

    An actor gets one entry an hour for each target. Past `MOST_TARGETS`, one entry for the workspace covers the rest.
    """

    def unrecorded(tx: Tx) -> str | None:
        known = audit.targets_since(tx, caller, action, tx.clock() - HOUR)
        wanted = caller.workspace if len(known) >= MOST_TARGETS and target_id not in known else target_id
        return None if wanted in known else wanted

    with core.database.read() as tx:
        if not unrecorded(tx):
            return
    with core.database.write() as tx:
        if wanted := unrecorded(tx):
            audit.record(tx, caller, action, wanted)
