"""Matching for filters that are slow: it takes a bounded number of steps, and can stop between any two filters.

Every filter is first given a few steps on every event, and those that need more are tried again with more, for as
long as the allowance lasts. So the filters that run out are the costliest, whatever their order.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from hookline.domain.routing.budget import (
    MOST_FILTER_STEPS,
    MOST_WORKSPACE_STEPS,
    SHORT_FILTER_STEPS,
    Budget,
    OverBudget,
)
from hookline.domain.routing.filters import compiled
from hookline.domain.routing.subscription import EventFacts, Subscription, SubscriptionIndex

STEPS_FOR_ARRAYS = 5_000_000  # for one workspace in one publish or batch, beyond its filters' fixed steps
_EXTRA_STEPS = (0, 16, 256, 4096, 65_536, MOST_FILTER_STEPS)  # for a filter in each round


class Matched(Struct, gc=False):
    """What became of one event. The numbers are places in `subscriptions`."""

    subscriptions: Sequence[Subscription]
    passed: list[int]
    undecided: list[int]  # their filters ran out of steps

    def carried_over(self, edited: Sequence[Subscription], event: EventFacts) -> "Matched":
        """The result for subscriptions that have been edited since. It runs no filter, so a new one is undecided."""
        known, result = set(self.subscriptions), Matched(edited, [], [])
        passed, undecided = ({self.subscriptions[at] for at in places} for places in (self.passed, self.undecided))
        for at, each in enumerate(edited):
            if each in undecided:
                result.undecided.append(at)
            elif each in passed or (each not in known and Subscription(each.event_types, each.channels).matches(event)):
                (result.undecided if each.filter and each not in known else result.passed).append(at)
        return result


def match_slowly(work: Sequence[tuple[EventFacts, SubscriptionIndex, Matched]]) -> Iterator[int]:
    """Fills in the `Matched` of each of one workspace's events. It yields the steps of each piece of the work."""
    allowance = left_for_indexes = STEPS_FOR_ARRAYS
    for event, index, matched in work:
        for api_version in {each.api_version for each in index.subscriptions if each.filter}:
            event.document(parsing := Budget(), api_version)  # so that no filter is charged for it
            yield parsing.spent
        budget = Budget(min(left_for_indexes, MOST_FILTER_STEPS))
        try:
            matched.undecided = index.candidates(event, budget)
        except OverBudget:
            matched.undecided = list(range(len(index.subscriptions)))
        left_for_indexes -= (spent := int(min(budget.spent, budget.limit)))
        fixed = sum(_fixed_steps(index.subscriptions[at]) for at in matched.undecided)
        allowance += min(fixed, MOST_WORKSPACE_STEPS + SHORT_FILTER_STEPS * len(matched.undecided))
        yield spent

    for extra in _EXTRA_STEPS:
        for event, index, matched in work:
            tried, matched.undecided = matched.undecided, []
            for at in tried:
                subscription = index.subscriptions[at]
                budget = Budget(min(_fixed_steps(subscription) + extra, allowance))
                try:
                    mismatch = subscription.mismatch(event, budget)
                except OverBudget:
                    mismatch = "filter_failed"
                if mismatch in (None, "filter_failed"):
                    (matched.undecided if mismatch else matched.passed).append(at)
                allowance -= (spent := int(min(budget.spent, budget.limit)))
                yield spent + 1
            matched.passed.sort()
        if not allowance:
            return


def _fixed_steps(subscription: Subscription) -> int:
    return compiled(subscription.filter).fixed_steps if subscription.filter else 0
