"""The operator's list of workspaces: each with its webhooks' health, its holds and its recent attempts."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.time import DAY, HOUR
from hookline.models.reports import TroubleState
from hookline.models.tenancy import Workspace
from hookline.operations.access.staff import for_staff
from hookline.operations.workspaces.workspaces import workspace_record
from hookline.store.ledger import usage
from hookline.store.queue import holds
from hookline.store.webhooks import trouble
from hookline.store.workspaces import workspaces


class Standing(NamedTuple):
    """How a workspace is doing."""

    trouble: dict[TroubleState, int]  # how many of its webhooks are in each state
    held: bool
    held_webhooks: int

    @property
    def severity(self) -> tuple[int, ...]:
        return *(self.trouble.get(state, 0) for state in trouble.STATES), int(self.held), self.held_webhooks

    def is_a(self, kind: str) -> bool:
        """`kind` is `held`, a `TroubleState`, or `unhealthy` for any of those states."""
        if kind == "held":
            return self.held or self.held_webhooks > 0
        return kind in self.trouble or (kind == "unhealthy" and bool(self.trouble))


FINE = Standing({}, held=False, held_webhooks=0)


@for_staff()
def standings(core: Core, caller: Caller) -> dict[str, Standing]:
    """By workspace. One that is left out is `FINE`."""
    with core.database.read() as tx:
        counts, targets = trouble.count_by_workspace(tx), holds.starts(tx, None)
    held = {each.workspace for each in targets if each.level == "workspace"}
    held_webhooks = Counter(each.workspace for each in targets if each.level == "webhook")
    return {
        name: Standing(counts.get(name, {}), name in held, held_webhooks[name])
        for name in {*counts, *held, *held_webhooks}
    }


@for_staff()
def creation_times(core: Core, caller: Caller) -> dict[str, int]:
    """Of every workspace, by id."""
    with core.database.read() as tx:
        return workspaces.creation_times(tx)


@for_staff()
def workspaces_by_id(core: Core, caller: Caller, ids: Sequence[str]) -> dict[str, Workspace]:
    """In the order given. An id that is not found is left out."""
    with core.database.read() as tx:
        rows, held = workspaces.by_ids(tx, ids), holds.held_workspaces(tx, ids)
    return {each: workspace_record(rows[each], held) for each in ids if each in rows}


@for_staff()
def attempts_of_a_day(core: Core, caller: Caller, ids: Sequence[str]) -> dict[str, int]:
    """By workspace, for this clock hour and the 23 before it."""
    with core.database.read() as tx:
        return usage.attempts_by_workspace(tx, ids, tx.clock() // HOUR * HOUR + HOUR - DAY)
