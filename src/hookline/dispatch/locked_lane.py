"""A lane while a round holds its lock."""

from urllib.parse import urlsplit

from hookline.core import Core
from hookline.dispatch.destination import destination_of
from hookline.domain.decision import OffReason
from hookline.store import lanes
from hookline.store.lanes import LaneSnapshot
from hookline.store.queue import QueueEntry
from hookline.store.wakeups import AT_ONCE, Wakeup

_RECHECK_MS = 250


class Visit:
    def __init__(self, core: Core, survey: LaneSnapshot, now: int) -> None:
        self.id = survey.id
        self.survey = survey
        self.destination = destination_of(core, survey)
        self.flow = self.destination.flow
        self.lane = lanes.recall(survey.id, survey.memory)
        self.changed = self.lane.rewind(now)  # `lane` has to be written back
        self.off_reason: OffReason | None = survey.off_reason if survey.kind == "webhook" else None
        self.leases: dict[str, QueueEntry] = {}  # in flight, in all workers
        self.expires_at = survey.expires_at
        self.ready_at: int | None = None  # when its next waiting delivery is due
        self.waiting: int | None = None  # how many, if the visit saw them all
        self.more_chores = False

    @property
    def host(self) -> str:
        if target := self.destination.target:
            return target.host
        return urlsplit(self.id.partition("/")[2]).hostname or ""

    def room(self, now: int) -> int:
        return self.lane.room(self.flow, len(self.leases), now)

    def behind(self, now: int) -> bool:
        """Whether work is due and left undone. In an ordered lane it always may be, unseen behind a key."""
        dues = [self.ready_at, *(entry.due_at for entry in self.leases.values())]
        return self.more_chores or self.flow.ordered or any(at is not None and at <= now for at in dues)

    def wakeup(self, now: int) -> Wakeup | None:
        """When the lane next needs a visit. One that is full needs none to start more: settling is a visit."""
        chores = [max(entry.due_at, now + _RECHECK_MS) for entry in self.leases.values()]
        if self.expires_at is not None:
            chores.append(self.expires_at + 1)
        maintenance_at = AT_ONCE if self.more_chores else min(chores, default=None)
        if self.ready_at is not None:
            start_at = max(self.ready_at, self.lane.opens_at(self.flow, now))
            if room := self.room(start_at):
                at = start_at if start_at > now else AT_ONCE
                at = at if maintenance_at is None else min(at, maintenance_at)
                return Wakeup(self.id, self.survey.workspace, at, min(room, self.waiting or room), maintenance_at)
        return (
            None
            if maintenance_at is None
            else Wakeup(self.id, self.survey.workspace, maintenance_at, 0, maintenance_at)
        )
