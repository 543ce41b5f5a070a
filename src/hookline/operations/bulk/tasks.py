"""Tasks: bulk actions that are stored, so that any process can carry one on from its last chunk.

A chunk commits only if the task's stored progress is still the one that it follows. So no chunk is done twice, even
by two processes at once. The lease only keeps a second process from trying in vain.
"""

import logging
from collections.abc import Callable, Collection, Iterator
from time import sleep
from typing import Any

from hookline.core import Core
from hookline.domain.access import EVERY_WORKSPACE, OPERATOR_WORKSPACE, WRITING_SCOPES, Caller, Scope
from hookline.domain.stored import decode_stored, decode_stored_or, encode_over
from hookline.domain.text import is_id
from hookline.domain.time import SECOND, instant
from hookline.errors import HooklineError, Unavailable
from hookline.models.bulk import Task, TaskFilter, TaskKind
from hookline.models.common import Page
from hookline.operations.bulk.chunks import Action, Progress, Work, advance, is_outage
from hookline.operations.bulk.running import SCOPE_OF
from hookline.operations.common import found, needs
from hookline.operations.deliveries.bulk_replay import REPLAY, REPLAY_UNSENT
from hookline.operations.deliveries.recover_all import RECOVER_ALL
from hookline.operations.deliveries.recovery import RECOVER, RECOVER_CALLBACKS
from hookline.operations.incidents.cancel import CANCEL
from hookline.operations.incidents.erasure import ERASE
from hookline.operations.incidents.retry_now import RETRY_NOW
from hookline.store.access import audit
from hookline.store.engine.database import DbRow, Tx
from hookline.store.upkeep import tasks
from hookline.telemetry.logs import log

LEASE = 10 * SECOND  # renewed with each chunk
_POLL_SECONDS = 0.2

_ACTIONS: list[Action[Any]] = [CANCEL, ERASE, RETRY_NOW, RECOVER, RECOVER_ALL, RECOVER_CALLBACKS, REPLAY, REPLAY_UNSENT]
_READ_WITH: dict[Scope, Scope] = {
    "events:manage": "events:read",
    "webhooks:manage": "webhooks:read",
    "jobs:write": "webhooks:read",
}


class _Superseded(Exception):
    """The task was stopped, or another process has taken it further."""


@needs(None)
def list_tasks(core: Core, caller: Caller, query: TaskFilter, *, kinds: Collection[TaskKind] = SCOPE_OF) -> Page[Task]:
    """List tasks

    A token sees those whose action it could start, or whose subject it may read. A task over all workspaces is shown
    only to the admin token and to `*` tokens.
    """
    if query.all_workspaces:
        caller.require_staff("allWorkspaces")
    wanted = [kind for kind in _visible_kinds(caller) if kind in kinds and query.kind in (None, kind)]
    owners = None if query.all_workspaces else _visible_owners(caller)
    with core.database.read() as tx:
        rows = tasks.listed(tx, owners, wanted, query.status, query.after_id(), query.size + 1, query.ascending)
    return query.page(rows, _record, lambda row: (row.id,))


@needs(None)
def get_task(core: Core, caller: Caller, task_id: str) -> Task:
    """Read a task

    The same tokens see it as in the list.
    """
    kinds, owners = _visible_kinds(caller), _visible_owners(caller)
    with core.database.read() as tx:
        row = tasks.get(tx, task_id) if is_id(task_id) else None
    is_visible = row and row.kind in kinds and (owners is None or row.workspace in owners)
    return _record(found(row if is_visible else None, "task"))


@needs(None)
def wait_for_task(core: Core, caller: Caller, task_id: str) -> Task:
    """Wait a moment for a task

    Answers within about a second. If no worker has the task, this request works on it meanwhile, so repeating it
    finishes the task. It takes the scope of the task's action.
    """
    if (task := _controlled(core, caller, task_id)).status != "running":
        return task
    if not sum(1 for _ in work_on(core, task_id, SECOND)):
        sleep(_POLL_SECONDS)
    return get_task(core, caller, task_id)


@needs(None)
def stop_task(core: Core, caller: Caller, task_id: str) -> Task:
    """Stop a task

    It ends as `failed`, and what it has done stays done. One that has ended is left as it is. It takes the scope of
    the task's action.
    """
    _controlled(core, caller, task_id)
    with core.database.write() as tx:
        was_running = tasks.end(tx, task_id, "it was stopped on request")
        task = _record(found(tasks.get(tx, task_id), "task"))
        if was_running:
            owner = OPERATOR_WORKSPACE if task.workspace == EVERY_WORKSPACE else task.workspace
            audit.record(tx, caller.within(owner), "task.stopped", task_id, count=task.count)
    return task


def work_on(core: Core, task_id: str, for_ms: int) -> Iterator[None]:
    """Commits a chunk at each step, until the task ends or `for_ms` have passed. Nothing if another process has it.

    After `Unavailable`, the task is taken up again when its lease has expired.
    """
    with core.database.write() as tx:
        row = tasks.lease(tx, task_id, LEASE)
    if row is None:
        return
    stored, done, error, leave_at = row.progress, None, None, None

    def save(tx: Tx, progress: Progress) -> None:
        nonlocal stored
        before, stored = stored, encode_over(stored, progress)
        if not tasks.save_progress(tx, task_id, before, stored, LEASE):
            raise _Superseded

    try:
        for further in _resume(core, row, save):
            done, leave_at = further, leave_at or core.clock() + for_ms  # finding its place again may take long
            yield
            if core.clock() >= leave_at:
                with core.database.write() as tx:
                    tasks.release(tx, task_id, stored)
                return
    except _Superseded:
        return
    except HooklineError as refusal:
        if isinstance(refusal, Unavailable) or is_outage(refusal):
            raise
        error = refusal.detail
    except Exception:
        log(logging.ERROR, "a task failed", exc_info=True, task_id=task_id)
        error = "something went wrong in Hookline; its log has the cause"
    with core.database.write() as tx:
        if done and not error:  # it may have skipped workspaces since its last chunk
            tasks.save_progress(tx, task_id, stored, encode_over(stored, done), LEASE)
        tasks.end(tx, task_id, error)


def _resume(core: Core, row: DbRow, save: Callable[[Tx, Progress], None]) -> Iterator[Progress]:
    """The task acts under its caller's name, and only on what that caller was allowed to ask for.

    A customer's limit on changes was checked when it was stored. Checked here, it would stop the operator's tasks too.
    """
    (action,) = (each for each in _ACTIONS if each.kind == row.kind)
    work = Work(
        caller=Caller(actor=row.actor, named=row.workspace, scopes=frozenset([SCOPE_OF[row.kind]])),
        request=decode_stored(row.request, action.request, "the task's request"),
        webhook_id=row.webhook_id or None,
        began_at=row.created_at,
        positions=decode_stored(row.positions, dict[str, int], "the task's positions"),
    )
    return advance(core, action, work, decode_stored(row.progress, Progress, "the task's progress"), save)


def _visible_kinds(caller: Caller) -> list[TaskKind]:
    kinds = [kind for kind, scope in SCOPE_OF.items() if caller.scopes & {scope, _READ_WITH[scope]}]
    if not kinds:
        caller.require("webhooks:read")
    return kinds


def _visible_owners(caller: Caller) -> list[str] | None:
    """None for a `*` token that names no workspace, which sees the tasks of all."""
    if caller.named is None:
        return None
    return [caller.named] if caller.confined else [caller.named, EVERY_WORKSPACE]


def _controlled(core: Core, caller: Caller, task_id: str) -> Task:
    """Refuses a caller who could not have started the task."""
    task = get_task(core, caller, task_id)
    scope = SCOPE_OF[task.kind]
    caller.require(scope)
    if scope in WRITING_SCOPES:
        caller.require_capability("send")
    return task


def _record(row: DbRow) -> Task:
    progress = decode_stored_or(row.progress, Progress, Progress())
    return Task(
        id=row.id,
        kind=row.kind,
        workspace=row.workspace,
        webhook_id=row.webhook_id or None,
        status=row.status,
        count=progress.count,
        skipped=list(progress.skipped),
        error=row.error,
        created_at=instant(row.created_at),
        updated_at=instant(row.updated_at),
    )
