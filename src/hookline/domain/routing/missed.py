"""Which events a webhook should have had, and in which blocks of events one of them can be without a delivery."""

from typing import Literal

from msgspec import Struct

from hookline.domain.routing.budget import Budget
from hookline.domain.routing.history import History
from hookline.domain.routing.late_events import Source
from hookline.domain.routing.subscription import EventFacts, Mismatch, Subscription

# Why a webhook has no delivery of an event. It is `unknown` if that part of its history was merged or never recorded.
Omission = Mismatch | Literal["created_later", "off", "unknown"]


class Publication(Struct, kw_only=True, gc=False):
    """One event, and how it was published."""

    facts: EventFacts
    position: int
    source: Source
    happened_at: int
    stored_at: int


class Timeline(Struct, kw_only=True):
    """All that is known of one webhook's past, up to now."""

    subscription: Subscription  # the present one
    created_at: int
    history: History
    off_times: list[tuple[int, int]]  # the first and last millisecond of each time in which it may have been off

    @property
    def has_filter(self) -> bool:
        """Whether matching may need an event's data."""
        return bool(self.subscription.filter) or any(each.subscription.filter for each in self.history.earlier)

    def wants_now(self, event: Publication, budget: Budget) -> bool:
        return self._existed_for(event) and self.subscription.matches(event.facts, budget)

    def skipped(self, event: Publication, budget: Budget) -> bool:
        """For an event that got no delivery when it was published: whether the webhook wanted it all the same.

        An outbox row is judged by the subscription at its relay, which is the one that would have made its delivery.
        A swept event is judged by the subscription at its own time, when the application should have published it.
        """
        subscription = self._subscription_for(event)
        return self._existed_for(event) and self._could_be_withheld(event) and subscription.matches(event.facts, budget)

    def why_omitted(self, event: Publication, budget: Budget) -> Omission:
        """For an event of which the webhook has no delivery. `off` means that it `skipped` the event."""
        if not self._existed_for(event):
            return "created_later"
        mismatch = self._subscription_for(event).mismatch(event.facts, budget)
        return mismatch or ("off" if self._could_be_withheld(event) else "unknown")

    def has_gap(self, positions: range, times: tuple[int, int], *, wanted_now: bool) -> bool:
        """False if each wanted event of this block, unless a sweep published it, must have got a delivery."""
        history = self.history
        ranges = [(history.created_after + 1, history.recorded_after), *history.off]
        if wanted_now:
            ranges += history.differed(self.subscription)
        return _overlaps((positions.start, positions.stop - 1), ranges) or _overlaps(times, self.off_times)

    def _subscription_for(self, event: Publication) -> Subscription:
        happened_at = event.happened_at if event.source == "sweep" else None
        return self.history.subscription_at(event.position, self.subscription, happened_at)

    def _existed_for(self, event: Publication) -> bool:
        position_is_enough = event.source == "live" and event.position > self.history.recorded_after
        return event.position > self.history.created_after and (
            position_is_enough or event.happened_at >= self.created_at
        )

    def _could_be_withheld(self, event: Publication) -> bool:
        """Otherwise, that the event has no delivery proves that the webhook did not want it."""
        if event.source == "sweep" or (event.source == "outbox" and self._was_off_at(event.happened_at)):
            return True
        if event.position <= self.history.recorded_after:  # of that past, only the times are known
            return self._was_off_at(event.stored_at)
        return self.history.may_have_been_off(event.position)

    def _was_off_at(self, at: int) -> bool:
        return _overlaps((at, at), self.off_times)


def _overlaps(one: tuple[int, int], others: list[tuple[int, int]]) -> bool:
    """Both ends of each range are part of it."""
    return any(max(one[0], first) <= min(one[1], last) for first, last in others)
