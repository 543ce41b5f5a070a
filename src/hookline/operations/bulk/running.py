"""Starting a bulk action: as a dry run, within the request, or as a task."""

from collections.abc import Callable, Collection

from msgspec import UNSET
from msgspec.structs import replace

from hookline.core import Core
from hookline.domain.access import EVERY_WORKSPACE, Caller, Scope
from hookline.errors import RateLimited
from hookline.models import codec
from hookline.models.bulk import Affected, TaskKind
from hookline.models.ids import new_id
from hookline.models.incidents import EventConditions
from hookline.operations.bulk.chunks import Action, Progress, Request, Work, advance, skipping
from hookline.store.access.audit import require_room
from hookline.store.engine.database import Tx
from hookline.store.events import waiting
from hookline.store.installation import moves
from hookline.store.upkeep import tasks
from hookline.store.workspaces import workspaces

SCOPE_OF: dict[TaskKind, Scope] = {
    "cancel": "events:manage",
    "erase": "events:manage",
    "retry_now": "webhooks:manage",
    "recover": "webhooks:manage",
    "recover_all": "webhooks:manage",
    "replay": "webhooks:manage",
    "replay_unsent": "webhooks:manage",
    "recover_callbacks": "jobs:write",
}
# In one workspace. Running tasks are counted for each scope, so that a customer's replays cannot keep out a cancel.
MOST_RUNNING, MOST_KEPT = 10, 1000


def run(
    core: Core,
    caller: Caller,
    action: Action[Request],
    request: Request,
    *,
    webhook_id: str | None = None,
    among: Collection[str] | None = None,
    audit: Callable[[Tx], str] | None = None,
) -> Affected:
    """Acts in the caller's workspace or, for an action over all workspaces, `among` those. `audit` runs first."""
    work = plan(core, caller, request, webhook_id, among)
    if request.background and not request.dry_run:
        with core.database.write() as tx:
            task_id = _store_task(tx, action, work)
            if audit:
                audit(tx)
        return Affected(count=0, task_id=task_id)
    done = _count(core, action, work) if request.dry_run else _run_inline(core, action, work, audit)
    return Affected(count=done.count, skipped=UNSET if among is None else list(done.skipped))


def plan(
    core: Core, caller: Caller, request: Request, webhook_id: str | None, among: Collection[str] | None = None
) -> Work[Request]:
    caller = caller if among is None else replace(caller, named=EVERY_WORKSPACE)
    with core.database.read() as tx:
        if not request.dry_run:
            moves.require_not_moving(tx, caller.workspace)
        positions, began_at = workspaces.positions(tx, [caller.workspace] if among is None else None), core.clock()
        if isinstance(request, EventConditions) and not request.ids:
            # It leaves out waiting events that were published after it began, and the clock may have stepped back.
            began_at = max(began_at, waiting.latest_published_at(tx, caller.workspace if among is None else None))
    if among is not None:
        positions = {name: positions[name] for name in among if name in positions}
    return Work(caller=caller, request=request, webhook_id=webhook_id, began_at=began_at, positions=positions)


def _count(core: Core, action: Action[Request], work: Work[Request]) -> Progress:
    counts = action.count(core, work) if work.positions else {}
    if work.caller.named != EVERY_WORKSPACE:
        return Progress(count=sum(counts.values()))
    with core.database.read() as tx:
        refusing = sorted(name for name in moves.moving_workspaces(tx) if counts.get(name))
    return Progress(
        count=sum(count for name, count in counts.items() if name not in refusing),
        skipped=tuple(skipping(name, moves.refusal(name)) for name in refusing),
    )


def _run_inline(
    core: Core, action: Action[Request], work: Work[Request], audit: Callable[[Tx], str] | None
) -> Progress:
    if audit:
        with core.database.write() as tx:
            audit(tx)
    done = Progress()
    for further in advance(core, action, work, done):
        done = further
    return done


def _store_task(tx: Tx, action: Action[Request], work: Work[Request]) -> str:
    """A workspace that does not exist must have no rows, so its task is stored like one over all workspaces."""
    owner = work.caller.workspace if workspaces.lock_existing(tx, work.caller.workspace) else EVERY_WORKSPACE
    moves.require_not_moving(tx, owner)
    require_room(tx, work.caller)
    alike = [kind for kind, scope in SCOPE_OF.items() if scope == SCOPE_OF[action.kind]]
    if tasks.count_running(tx, owner, alike) >= MOST_RUNNING:
        raise RateLimited(f"{MOST_RUNNING} such tasks are running here already; wait for one, or stop it")
    tasks.add(
        tx,
        id=(task_id := new_id("task", work.began_at)),
        workspace=owner,
        webhook_id=work.webhook_id or "",
        kind=action.kind,
        actor=work.caller.actor,
        request=codec.encode(work.request).decode(),
        positions=codec.encode(work.positions).decode(),
        created_at=work.began_at,
    )
    tasks.keep_newest(tx, owner, MOST_KEPT)
    return task_id
