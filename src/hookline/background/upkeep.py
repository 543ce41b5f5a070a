"""Publishes Hookline's own events, and samples the figures for the operator's charts."""

from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE
from hookline.domain.time import MINUTE, SECOND
from hookline.operations.drafts import Draft
from hookline.operations.publish import write_groups
from hookline.operations.reports import oldest_pending_ms
from hookline.store import notices, usage
from hookline.store.notices import Announcement
from hookline.store.usage import Sample

_BATCH = 200
_SAMPLE_EVERY = 10 * SECOND


class Upkeep:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._sampled_at = core.clock()

    def step(self) -> float:
        if abs(self._core.clock() - self._sampled_at) >= _SAMPLE_EVERY:
            self._sample()
        return 0.01 if self._announce() == _BATCH else 0.5

    def _announce(self) -> int:
        """Dispatch leaves these in a table, because it must never wait for a workspace."""
        with self._core.database.read() as tx:
            waiting = notices.announced(tx, _BATCH)
        if not waiting:
            return 0
        drafts = [[_draft(each)] for each in waiting]
        with self._core.database.write() as tx:
            write_groups(self._core, tx, drafts)  # under their own ids, so a second worker makes no second event
            notices.forget(tx, [each.id for each in waiting])
        return len(waiting)

    def _sample(self) -> None:
        self._sampled_at = now = self._core.clock()
        with self._core.database.read() as tx:
            oldest = oldest_pending_ms(tx)
        with self._core.database.write() as tx:
            usage.add_sample(tx, Sample(now - now % MINUTE, *self._core.telemetry.take_totals(), oldest))


def _draft(each: Announcement) -> Draft:
    size = len(each.data.encode())
    return Draft(
        workspace=OPERATOR_WORKSPACE, id=each.id, type=each.type, data=each.data, size=size, happened_at=each.at
    )
