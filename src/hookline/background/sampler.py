"""Samples the figures for the operator's charts."""

from hookline.core import Core
from hookline.domain.time import MINUTE
from hookline.operations.reports import oldest_pending_ms
from hookline.store import usage
from hookline.store.usage import Sample

_INTERVAL_SECONDS = 10


class Sampler:
    def __init__(self, core: Core) -> None:
        self._core = core

    def step(self) -> float:
        now = self._core.clock()
        with self._core.database.read() as tx:
            oldest = oldest_pending_ms(tx)
        with self._core.database.write() as tx:
            usage.add_sample(tx, Sample(now - now % MINUTE, *self._core.telemetry.take_totals(), oldest))
        return _INTERVAL_SECONDS
