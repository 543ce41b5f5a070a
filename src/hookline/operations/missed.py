"""Finding the events that a destination missed. A destination is a webhook or, with none, each event's callback."""

from collections.abc import Iterator

from msgspec import Struct

from hookline.core import Core
from hookline.domain.subscription import EventFacts
from hookline.errors import Invalid
from hookline.models.common import span
from hookline.models.deliveries import Recover
from hookline.operations.records import subscription_of
from hookline.store import recovery
from hookline.store.database import DbRow, Tx
from hookline.store.recovery import Past

CHUNK = 500  # events in one transaction, so that a long recovery holds nobody up


class Missed(Struct, gc=False):
    event: DbRow
    dead_letters: list[Past]  # none if it was published while the webhook was off


class Search:
    """One pass through a span of events, oldest first. It keeps its place from one transaction to the next."""

    def __init__(self, core: Core, workspace: str, webhook: DbRow | None, request: Recover) -> None:
        since, until = span(request.since, request.until)
        if until < since:
            raise Invalid("give a time that is not before since", field="until")
        self._core, self._workspace = core, workspace
        self._webhook_id = webhook.id if webhook else None
        self._subscription = subscription_of(webhook) if webhook else None
        self._after = max(since, webhook.created_at if webhook else 0), 0
        self._until = min(until, core.clock() + 1)  # so that it ends, however fast events come
        self.done = False

    def next_chunk(self, tx: Tx) -> list[Missed]:
        chunk = recovery.events_after(tx, self._workspace, self._after, self._until, CHUNK)
        self.done = len(chunk) < CHUNK
        if chunk:
            self._after = chunk[-1].timestamp, chunk[-1].position
        wanted = [event for event in chunk if self._wants(event)]
        past = recovery.past(tx, [event.key for event in wanted], self._webhook_id)
        pruned_before = tx.clock() - self._core.settings.retention
        return [Missed(event, past[event.key]) for event in wanted if _missed(event, past[event.key], pruned_before)]

    def preview(self) -> Iterator[Missed]:
        """The whole pass, with nothing held."""
        while not self.done:
            with self._core.database.read() as tx:
                chunk = self.next_chunk(tx)
            yield from chunk

    def _wants(self, event: DbRow) -> bool:
        if self._subscription is None:
            return event.sealed_callback is not None
        return self._subscription.matches(EventFacts(event.type))


def _missed(event: DbRow, past: list[Past], pruned_before: int) -> bool:
    if not past:  # of an event that has outlived retention, that may only mean that its delivery was pruned
        return bool(event.created_at >= pruned_before)
    return all(delivery.status in ("failed", "exhausted") for delivery in past)
