"""A bulk action is an iterator of chunks. Each chunk is one short transaction, so that it delays no other workspace."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from hookline.core import Core
from hookline.domain.access import EVERY_WORKSPACE, Caller
from hookline.errors import HooklineError, RateLimited, RowLocked, SetupError, Unavailable
from hookline.models.bulk import BulkRequest, Skipped, TaskKind
from hookline.store.access import audit
from hookline.store.engine.database import DbRow, Tx
from hookline.store.installation import moves

Request = TypeVar("Request", bound=BulkRequest)
Key = tuple[Any, ...]  # of a row, in the order in which an action goes through its rows


class Chunk(NamedTuple):
    apply: Callable[[Tx], int | None]  # returns how many events or deliveries it changed
    last: Key = ()  # an action that was interrupted resumes from here
    # Called for the first chunk that changes something in a workspace. It gives its entry's id, so that each chunk
    # adds to the entry's count, or None if the entry has the whole count already.
    audit: Callable[[Tx], str | None] | None = None


class Work(Struct, Generic[Request], kw_only=True):
    """One use of an action. The caller's rights have been checked."""

    caller: Caller  # its workspace is `*` for an action over all workspaces
    request: Request
    webhook_id: str | None
    began_at: int
    # The workspaces to go through, each with the position of its latest event at the start. Later events are left
    # out, so that the work ends however fast they come.
    positions: dict[str, int]

    @property
    def last_position(self) -> int:
        return self.positions[self.caller.workspace]

    def within(self, workspace: str) -> "Work[Request]":
        return replace(self, caller=replace(self.caller, named=workspace))


class Action(Struct, Generic[Request], kw_only=True):
    kind: TaskKind
    request: type[Request]
    count: Callable[[Core, Work[Request]], Mapping[str, int]]  # for a dry run, by workspace
    # The chunks of one workspace that follow a key, which is empty at first. It only reads, and is advanced between
    # transactions, so slow work such as matching filters belongs here and not in `Chunk.apply`.
    chunks: Callable[[Core, Work[Request], Key], Iterator[Chunk]]
    finish: Callable[[Core], None] = lambda _: None


class Progress(Struct, kw_only=True, frozen=True):
    count: int = 0
    skipped: tuple[Skipped, ...] = ()
    workspace: str = ""  # those before this one are done
    last: Key = ()
    audited: bool = False  # in that workspace
    entry: str | None = None  # the audit entry there that each chunk counts in


def commit(core: Core, chunk: Chunk) -> int:
    """For Hookline's own bulk work, such as pruning. It has no caller, and finds what is left to do by itself."""
    with core.database.write() as tx:
        return chunk.apply(tx) or 0


def pages(
    core: Core, find: Callable[[Tx, Any], Sequence[DbRow]], *columns: str, after: object = None
) -> Iterator[Sequence[DbRow]]:
    """Calls `find` until it gives no rows, each time in a new transaction and with the last row's `columns`."""
    while True:
        with core.database.read() as tx:
            rows = find(tx, after)
        if not rows:
            return
        yield rows
        after = attrgetter(*columns)(rows[-1])


def until_done(apply: Callable[[Tx], int]) -> Iterator[Chunk]:
    """The same chunk again and again, until it changes nothing or raises."""
    changed = 1

    def once(tx: Tx) -> int:
        nonlocal changed
        changed = apply(tx)
        return changed

    while changed:
        changed = 0
        yield Chunk(once)


def advance(
    core: Core,
    action: Action[Request],
    work: Work[Request],
    done: Progress,
    save: Callable[[Tx, Progress], None] = lambda *_: None,
) -> Iterator[Progress]:
    """Commits one chunk at each step. Over all workspaces, it lists one that refuses and goes on with the next.

    `save` is called in the chunk's transaction, so a stored `Progress` always agrees with what has been changed.
    """
    for workspace in sorted(work.positions):
        if workspace < done.workspace or (done.skipped and done.skipped[-1].workspace == workspace):
            continue
        if workspace > done.workspace:
            done = Progress(count=done.count, skipped=done.skipped, workspace=workspace)
        try:
            for chunk in action.chunks(core, work.within(workspace), done.last):
                with core.database.write() as tx:
                    save(tx, further := _apply(tx, chunk, done))
                yield (done := further)
        except HooklineError as error:
            if work.caller.named != EVERY_WORKSPACE or is_outage(error):
                raise
            yield (done := replace(done, skipped=(*done.skipped, skipping(workspace, error))))
    action.finish(core)


def _apply(tx: Tx, chunk: Chunk, done: Progress) -> Progress:
    changed = chunk.apply(tx) or 0
    moves.require_not_moving(tx, done.workspace)
    entry = chunk.audit(tx) if changed and chunk.audit and not done.audited else done.entry
    if changed and entry:
        audit.add_to_count(tx, entry, changed)
    return replace(done, count=done.count + changed, last=chunk.last, audited=done.audited or changed > 0, entry=entry)


def is_outage(error: HooklineError) -> bool:
    """Whether the trouble is the database's, so that every other workspace would have it too."""
    if isinstance(error, Unavailable):
        return error.code == Unavailable.code and not isinstance(error, RowLocked)
    return isinstance(error, RateLimited | SetupError)


def skipping(workspace: str, error: HooklineError) -> Skipped:
    return Skipped(workspace=workspace, code=error.code, detail=error.detail)
