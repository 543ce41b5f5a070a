"""The bulk actions on the events that meet some conditions: cancelling and erasing. They go oldest first."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct, json
from msgspec.structs import replace

from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE, Caller
from hookline.domain.events.conditions import Conditions
from hookline.domain.listing import count_fitting
from hookline.domain.text import check_event_type, check_id, check_text
from hookline.domain.time import millis
from hookline.errors import Invalid
from hookline.models import codec
from hookline.models.bulk import Affected
from hookline.models.common import span
from hookline.models.incidents import EventConditions
from hookline.operations.bulk.chunks import Action, Chunk, Key, Work, pages
from hookline.operations.bulk.running import plan, run
from hookline.operations.common import check_span
from hookline.store.access import audit
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import cancellation, events, waiting
from hookline.store.events.cancellation import DoneColumn, Match
from hookline.store.workspaces import workspaces

# Bounds on one transaction, which keep it short enough not to delay other workspaces.
CHUNK_EVENTS = 1000
_CHUNK_BYTES = 4 * 1024 * 1024  # SQLite rewrites an event's whole row
_AUDITED_IDS = 20
_PLACE = "timestamp", "position"


class EventChange(Struct, kw_only=True):
    """What is done to each matching event. `count` and `chunks` are those of its `Action`."""

    audited_as: str
    done_column: DoneColumn
    apply: Callable[[Core, Tx, str, Sequence[str]], int]  # to a workspace's event keys; returns how many it changed
    chunk_deliveries: int  # the most deliveries that the events of one transaction may have

    def count(self, core: Core, work: Work[EventConditions]) -> dict[str, int]:
        counts = {}
        for workspace in work.positions:
            with core.database.read() as tx:
                counts[workspace] = self._count(tx, work.within(workspace))
            counts[workspace] += sum(map(len, _waiting(core, work.within(workspace))))
        return counts

    def chunks(self, core: Core, work: Work[EventConditions], after: Key) -> Iterator[Chunk]:
        with core.database.read() as tx:
            total = self._count(tx, work)
        total += sum(map(len, _waiting(core, work)))
        # The waiting events go first, so that one which is released meanwhile is found among the others.
        for keys in _waiting(core, work):
            apply = partial(self._apply, core, work.caller.workspace, keys)
            yield Chunk(apply, after, partial(self._audit, work, keys, total))
        for match in self._matches(work):
            # A task that resumes goes through the tests again, and finds only those that are left.
            for keys, last in self._key_chunks(core, match, () if match.tests else after):
                apply = partial(self._apply, core, match.workspace, keys)
                yield Chunk(apply, after if match.tests else last, partial(self._audit, work, keys, total))

    def delivered(self, tx: Tx, work: Work[EventConditions]) -> Counter[str | None]:
        return sum((Counter(cancellation.count_delivered(tx, match)) for match in self._matches(work)), Counter())

    def _count(self, tx: Tx, work: Work[EventConditions]) -> int:
        return sum(cancellation.count(tx, match) for match in self._matches(work))

    def _key_chunks(self, core: Core, match: Match, after: Key) -> Iterator[tuple[list[str], Key]]:
        for page in oldest_first(core, match, after, CHUNK_EVENTS):
            while page:
                length = min(
                    count_fitting((event.deliveries for event in page), self.chunk_deliveries),
                    count_fitting((event.size for event in page), _CHUNK_BYTES),
                )
                keys, last, page = [event.key for event in page[:length]], page[length - 1], page[length:]
                yield keys, (last.timestamp, last.position)

    def _matches(self, work: Work[EventConditions]) -> list[Match]:
        """A test event has nothing left to cancel, but it may have data to erase."""
        workspace, given = work.caller.workspace, work.request
        match = Match(
            workspace=workspace,
            done_column=self.done_column,
            last_position=work.last_position,
            waiting_at=_published_by(work),
            since=millis(given.since) if given.since else None,
            until=millis(given.until) if given.until else None,
            keys=given.ids and [events.key(workspace, each) for each in given.ids],
            type=given.type,
            correlation_id=given.correlation_id,
        )
        return [replace(match, tests=True), match] if self.done_column == "erased_at" else [match]

    def _apply(self, core: Core, workspace: str, keys: Sequence[str], tx: Tx) -> int:
        return self.apply(core, tx, workspace, keys)

    def _audit(self, work: Work[EventConditions], first_keys: Sequence[str], total: int, tx: Tx) -> None:
        """The ids are those that were found, since the given ones may include another workspace's."""
        ids = work.request.ids and [events.id_in(key) for key in first_keys[:_AUDITED_IDS]]
        details = json.decode(codec.encode(replace(work.request, ids=ids, all_workspaces=False, background=False)))
        audit.record(tx, work.caller, self.audited_as, work.caller.workspace, count=total, **details)


def oldest_first(core: Core, match: Match, after: Key, size: int) -> Iterator[Sequence[DbRow]]:
    return pages(core, lambda tx, at: cancellation.oldest(tx, match, at or None, size), *_PLACE, after=after)


def _published_by(work: Work[EventConditions]) -> int:
    """Waiting events that came later are left out, so that the work ends. One that is named by its id never is,
    because its publisher's clock may be ahead of this one.
    """
    return span(None, None)[1] if work.request.ids else work.began_at


def _waiting(core: Core, work: Work[EventConditions]) -> Iterator[list[str]]:
    """The keys of the matching events that wait, in chunks. `since` and `until` go by when they were published."""
    workspace, given = work.caller.workspace, work.request
    (since, until), keys = span(given.since, given.until), given.ids and [events.key(workspace, n) for n in given.ids]
    types = frozenset([given.type] if given.type else [])
    until = min(until, _published_by(work) + 1)
    wanted = Conditions(span=(since, until), types=types, correlation_id=given.correlation_id)
    for found in pages(
        core,
        lambda tx, at: waiting.in_order(tx, workspace, wanted, at, CHUNK_EVENTS, ascending=True, keys=keys),
        *_PLACE,
    ):
        page = [row for row in found if waiting.is_wanted(wanted, row)]
        while page:
            length = count_fitting((row.size for row in page), _CHUNK_BYTES)
            yield [row.key for row in page[:length]]
            page = page[length:]


def run_on_events(core: Core, caller: Caller, action: Action[EventConditions], conditions: EventConditions) -> Affected:
    _check(caller, conditions)
    return run(core, caller, action, conditions, among=_among(core, conditions))


def plan_count(core: Core, caller: Caller, conditions: EventConditions) -> Work[EventConditions]:
    _check(caller, conditions)
    return plan(core, caller, replace(conditions, dry_run=True), None, _among(core, conditions))


def _among(core: Core, conditions: EventConditions) -> set[str] | None:
    if not conditions.all_workspaces:
        return None
    with core.database.read() as tx:  # the operator still wants to hear what became of the webhooks
        return workspaces.positions(tx, None).keys() - {OPERATOR_WORKSPACE}


def _check(caller: Caller, given: EventConditions) -> None:
    if given.all_workspaces:
        caller.require_staff("allWorkspaces")
    if all(each is None for each in (given.ids, given.type, given.correlation_id, given.since, given.until)):
        raise Invalid("say which events, with at least one of ids, type, correlationId, since and until")
    for at, event_id in enumerate(given.ids or ()):
        check_id(event_id, f"ids[{at}]")
    if given.type is not None:
        check_event_type(given.type)
    if given.correlation_id is not None:
        check_text(given.correlation_id, "correlationId", 256)
    check_span(span(given.since, given.until))
