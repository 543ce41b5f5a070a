"""Publishing: an event and all its deliveries go to disk in one transaction."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from msgspec import Struct

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.routing.channels import unpack_channels
from hookline.domain.time import instant
from hookline.errors import Conflict, HooklineError
from hookline.models.events.events import NewEvent, NewEvents, Published, PublishedEvents, Queued
from hookline.models.ids import new_id
from hookline.operations.common import being_erased, finish_locking, needs, no_workspace, with_workspace_ids
from hookline.operations.publishing.audience import Audiences, retry_unmatched
from hookline.operations.publishing.drafts import Draft, chosen_id, draft, draft_batch
from hookline.operations.publishing.fan_out import FanOut
from hookline.operations.publishing.gone import GoneWorkspaces
from hookline.operations.publishing.publish_limits import PublishLimits
from hookline.operations.publishing.rows import new_event_row
from hookline.operations.publishing.validation import validate, validate_batch
from hookline.operations.publishing.waiting import NewWaits, same_wait
from hookline.store.engine.database import Tx
from hookline.store.events import blocks, erasure, events
from hookline.store.events.events import StoredEvent
from hookline.store.installation import moves
from hookline.store.workspaces import workspaces

_ENOUGH_DELIVERIES = 5000  # a group commit takes no more events after this many, because others are waiting for it
_instant = lru_cache(1)(instant)  # the events of one transaction have one time


class Receipt(Struct, gc=False):
    published: Published
    new: bool  # False if the event had been published before


@needs("events:publish")
def publish(
    core: Core, caller: Caller, event: NewEvent, *, idempotency_key: str | None = None, traceparent: str | None = None
) -> Published:
    """Publish an event

    Answers 202 once the event and its deliveries are on disk. The same `id` or `Idempotency-Key` with the same
    content answers 200 with the first result; with other content, 409.
    """
    checked = draft(core.settings, caller, with_workspace_ids(core, [event])[0], idempotency_key, traceparent)
    validate(core, checked)
    return _commit_alone(core, [checked])[0]


@needs("events:publish")
def publish_batch(
    core: Core, caller: Caller, batch: NewEvents, *, idempotency_key: str | None = None, traceparent: str | None = None
) -> PublishedEvents:
    """Publish several events

    All or none, in the order given.
    """
    drafts = draft_batch(
        core.settings, caller, NewEvents(events=with_workspace_ids(core, batch.events)), idempotency_key, traceparent
    )
    validate_batch(core, drafts)
    return PublishedEvents(data=_commit_alone(core, drafts))


def _commit_alone(core: Core, drafts: Sequence[Draft]) -> list[Published]:
    (outcome,) = commit(core, [drafts])
    if isinstance(outcome, HooklineError):
        raise outcome
    return [receipt.published for receipt in outcome]


def commit(core: Core, groups: Sequence[Sequence[Draft]]) -> list[list[Receipt] | HooklineError]:
    """Publishes many callers' drafts with one commit. Each group succeeds or fails by itself."""

    def write(places: Sequence[int]) -> list[list[Receipt] | HooklineError]:
        with core.database.write(only_publishes=True) as tx:
            return write_groups(core, tx, [groups[at] for at in places])

    return retry_unmatched(write(range(len(groups))), write)


def write_groups(core: Core, tx: Tx, groups: Sequence[Sequence[Draft]]) -> list[list[Receipt] | HooklineError]:
    batch = _PublishBatch(core, tx, [each for group in groups for each in group])
    outcomes: list[list[Receipt] | HooklineError] = []
    for group in groups:
        try:
            outcomes.append(batch.add(group))
        except HooklineError as error:
            outcomes.append(error)
    batch.write()
    return outcomes


def write_singles(
    core: Core, tx: Tx, drafts: Sequence[Draft], *, skip_locked: bool
) -> list[Receipt | HooklineError | None]:
    """For a group commit of single publishes. A draft whose outcome is None was not written, and needs another commit.

    That happens once the transaction has enough deliveries and, with `skip_locked`, to a workspace that is locked or
    new.
    """
    skip_locked &= tx.backend.locks_rows
    # Locking a missing workspace would create it, except with `skip_locked`.
    needed = set() if skip_locked else {each.workspace for each in drafts if each.needs_workspace}
    absent = workspaces.absent(tx, needed)
    is_refused = [each.needs_workspace and each.workspace in absent for each in drafts]
    batch = _PublishBatch(core, tx, [each for at, each in enumerate(drafts) if not is_refused[at]], skip_locked)
    outcomes: list[Receipt | HooklineError | None] = [None] * len(drafts)
    deliveries = 0
    for at, each in enumerate(drafts):
        if is_refused[at]:
            outcomes[at] = no_workspace(each.workspace)
        elif each.workspace in batch.locked and deliveries < _ENOUGH_DELIVERIES:
            try:
                outcomes[at] = receipt = batch.add([each])[0]
                deliveries += len(receipt.published.deliveries)
            except HooklineError as error:
                outcomes[at] = error
    batch.write()
    return outcomes


class _Planned(Struct, gc=False):
    event: StoredEvent
    published: Published


class _PublishBatch:
    """The events of one transaction. It locks their workspaces, so nobody else can use their ids meanwhile."""

    def __init__(self, core: Core, tx: Tx, drafts: Sequence[Draft], skip_locked: bool = False) -> None:
        self._core, self._tx = core, tx
        counts = Counter(each.workspace for each in drafts)
        locking = workspaces.lock_later(tx, counts, skip_locked=skip_locked)
        self._audiences = Audiences(tx, drafts, core.settings.max_batch_deliveries)  # under the lock, in its round trip
        self.locked = finish_locking(core, tx, locking())
        drafts = [each for each in drafts if each.workspace in self.locked]
        self._starts = {name: locked.position - counts[name] for name, locked in self.locked.items()}
        self._positions = self._starts.copy()
        self._now = tx.clock()
        self._gone = GoneWorkspaces(tx, self.locked, drafts)
        core.payloads.prefetch(tx, self.locked)
        self._limits = PublishLimits(self.locked.values(), self._now)
        self._known: dict[str, _Planned] = {}
        if repeatable := [each for each in drafts if each.id or each.idempotency_key]:
            self._known = self._load_known({name for each in repeatable for name in _unique_keys(each)})
            self._forget_expired_keys(repeatable)
        self._taken = events.taken(tx, {name for each in drafts if (name := _external_key(each))})
        self._fan_out = FanOut(core, self._now)
        may_wait = [each for each in drafts if each.deliver_at is not None or each.debounce]
        self._waits = NewWaits(core.settings, tx, may_wait, self._now) if may_wait else None
        self._new: list[_Planned] = []

    def _load_known(self, names: set[str]) -> dict[str, _Planned]:
        known = events.known(self._tx, names)
        found = {event.key: _Planned(event, _published(event)) for event in known}
        # One that waited was acknowledged with no deliveries.
        for made in events.first_deliveries(self._tx, [event.key for event in known if not event.waited_since]):
            found[made.event_key].published.deliveries.append(Queued(id=made.id, webhook_id=made.webhook_id))
        return found | {each.event.alias: each for each in found.values() if each.event.alias}

    def _forget_expired_keys(self, drafts: Sequence[Draft]) -> None:
        lifetimes = {name: each.key_lifetime for each in drafts if each.key_lifetime for name in _unique_keys(each)}
        ages = {name: self._now - self._known[name].event.published_at for name in lifetimes if name in self._known}
        expired = [self._known.pop(name).event.key for name, age in ages.items() if age >= lifetimes[name]]
        events.forget_idempotency_keys(self._tx, expired)

    def add(self, group: Sequence[Draft]) -> list[Receipt]:
        named: dict[str, _Planned] = {}
        taken: set[str] = set()
        receipts, new, planned_new, later = [], [], [], []
        for each in group:
            self._gone.check(each)
            if self.locked[each.workspace].being_deleted:
                raise being_erased(each.workspace)
            if self.locked[each.workspace].moving:
                raise moves.refusal(each.workspace)
            names = _unique_keys(each)
            if names and (earlier := next(filter(None, (named.get(n) or self._known.get(n) for n in names)), None)):
                self._check_repeat(each, earlier.event)
                receipts.append(Receipt(earlier.published, new=False))
                continue
            if each.refusal:
                raise each.refusal
            if (external_key := _external_key(each)) in self._taken or external_key in taken:
                cure = f"another event has the id {each.external_id}; choose another"
                raise Conflict(cure, code="external_id_taken", field="externalId")
            waits = self._waits and self._waits.delays(each, group)
            planned = self._plan_wait(each) if waits else self._plan(each)
            taken.add(planned.event.key)
            if external_key:
                taken.add(external_key)
            for name in names:
                named[name] = planned
            if waits:
                later.append((each, planned.event))
            else:
                new.append(each)
                planned_new.append(planned)
            receipts.append(Receipt(planned.published, new=True))
        audiences = self._audiences.of(new, self._now)
        if later and self._waits:
            self._waits.require_room([each for each, _ in later])
            self._limits.spend([*new, *(each for each, _ in later)])
            for each, event in later:
                self._waits.add(each, event)
        else:
            self._limits.spend(new)
        for each, planned, audience in zip(new, planned_new, audiences, strict=True):
            planned.published.deliveries = self._fan_out.add(each, planned.event, audience)
        self._new += planned_new
        self._taken |= taken
        self._known |= named
        return receipts

    def _check_repeat(self, again: Draft, first: StoredEvent) -> None:
        # A sweep's change log need not hold the bytes that were published.
        if again.key_lifetime or "sweep" in (first.source, again.source):
            return
        is_erased = erasure.is_erased(self._tx, first.key)  # its data is gone, and its retention may be too
        callback_url = first.sealed_callback and self._core.vault.unseal(first.sealed_callback, str)
        # The correlation id and the trace belong to a request, so a repeat may have others.
        is_same = {
            "id": again.id in (None, first.id),
            "type": again.type == first.type,
            "data": is_erased or again.data == self._core.payloads.event_data(self._tx, first),
            "versions": is_erased or again.versions == self._core.payloads.event_versions(self._tx, first),
            "contentType": again.content_type == first.content_type,
            "channels": set(again.channels) == set(unpack_channels(first.channels)),
            "orderingKey": (again.ordering_key or None) == (first.ordering_key or None),
            "jobId": again.job_id == first.job_id,
            "callbackUrl": again.callback_url == callback_url,
            "terminal": again.terminal == first.terminal,
            "tags": set(again.tags) == set((first.tags or "").split()),
            "externalId": _external_key(again) == first.external_key,
            "retention": is_erased or again.retention_ms == (first.erase_at and first.erase_at - first.created_at),
            **same_wait(again, first),
        }
        if others := ", ".join(name for name, same in is_same.items() if not same):
            field = "id" if again.id == first.id else "Idempotency-Key"
            raise Conflict(
                f"event {first.id} was published with other content ({others}); repeat it or use another {field}",
                code="idempotency_conflict",
                field=field,
            )

    def _plan(self, each: Draft) -> _Planned:
        self._positions[each.workspace] += 1
        event_id = chosen_id(each) or new_id("evt", self._now)
        event = new_event_row(self._core, self._tx, each, event_id, self._positions[each.workspace], self._now)
        return _Planned(event, _published(event))

    def _plan_wait(self, each: Draft) -> _Planned:
        event = new_event_row(self._core, self._tx, each, chosen_id(each) or new_id("evt", self._now), None, self._now)
        event.timestamp = each.deliver_at or event.timestamp
        return _Planned(event, _published(event))

    def write(self) -> None:
        events.add(self._tx, [planned.event for planned in self._new])
        self._settle_positions()
        self._limits.write(self._tx)
        used = (planned.event for planned in self._new)
        self._gone.remove_made(event.workspace for event in chain(used, self._waits.events if self._waits else ()))
        self._fan_out.write(self._tx)
        if self._waits:
            self._waits.write()

    def _settle_positions(self) -> None:
        """Gives back the reserved positions that went unused, so that a repeat or a refusal does not move the feed."""
        used = self._starts | {planned.event.workspace: planned.event.position or 0 for planned in self._new}
        for name, position in used.items():
            if position != self.locked[name].position:
                workspaces.change(self._tx, name, position=position)
            blocks.add_completed(self._tx, name, self._starts[name], position)


def _unique_keys(each: Draft) -> list[str]:
    """The keys by which a repeat of this publish is recognised: those of its id and of its idempotency key."""
    if not (each.id or each.idempotency_key):
        return []
    return [events.key(each.workspace, name) for name in (each.id, each.idempotency_key) if name]


def _external_key(each: Draft) -> str | None:
    return each.external_id and events.key(each.workspace, each.external_id)


def _published(event: StoredEvent) -> Published:
    return Published(id=event.id, type=event.type, timestamp=_instant(event.timestamp), deliveries=[])
