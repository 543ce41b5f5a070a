"""Finds the webhooks that get each event of a publishing transaction.

Tenants write the filters, and other tenants wait for the transaction. So each workspace gets a small budget for
matching inside it. A group of events that needs more is not written: it gets the outcome `Unmatched`, and
`retry_unmatched` matches it with no transaction open and writes it again. Each draft keeps its result, which the
second transaction uses if the workspace's subscriptions are still the same.

A filter never refuses an event. One that runs out of steps is undecided, which gives its webhook a dead letter.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from hookline.domain.routing.budget import Budget, OverBudget
from hookline.domain.routing.late_events import Subscriber, was_subscribed
from hookline.domain.routing.patterns import patterns_for
from hookline.domain.routing.slow_matching import Matched, match_slowly
from hookline.domain.routing.subscription import EventFacts, Subscription, SubscriptionIndex
from hookline.domain.stored import decode_stored
from hookline.errors import HooklineError, TooLarge, Unavailable
from hookline.operations.publishing.drafts import Draft
from hookline.store.engine.database import Tx
from hookline.store.webhooks import webhooks

T = TypeVar("T")

STEPS_IN_TRANSACTION = 20_000  # for each workspace; some tens of milliseconds at most
_STEPS_IN_ONE_CALL = 500_000  # after which a workspace's further groups wait, so that its first ones are answered
_MOST_RETRIES = 3  # more than one is needed only if the workspace's webhooks are edited meanwhile
_WEBHOOK_ID = attrgetter("webhook_id")


class Audience(Struct, gc=False):
    wanting: list[Subscriber]
    undecided: Sequence[Subscriber] = ()  # their filters ran out of steps


class _Candidates:
    """The webhooks of one workspace whose patterns match one event type."""

    def __init__(self, subscribers: list[Subscriber], conditions: dict[str, str]) -> None:
        self._subscribers = subscribers
        self._subscriptions: list[Subscription] = []  # none are needed if the patterns are all that there is to match
        if conditions and any(each.has_conditions for each in subscribers):
            self._subscriptions = [_subscription(each.pattern, conditions.get(each.webhook_id)) for each in subscribers]
        self._index: SubscriptionIndex | None = None

    def matching(self, draft: Draft, budget: Budget) -> Audience:
        if not self._subscriptions:  # the cost is that of the deliveries, which have their own limit
            return Audience(self._subscribers)
        matched = draft.matched or Matched([], [], [])
        if matched.subscriptions != self._subscriptions:
            if draft.slow_passes >= _MOST_RETRIES:  # constant editing must not keep the event out
                matched = matched.carried_over(self._subscriptions, EventFacts(draft.type, draft.channels))
            else:
                index = self.index(budget)
                # If the budget runs out, the draft keeps its parsed data for the retry.
                matched = Matched(self._subscriptions, index.matching(_facts(draft), budget), [])
            draft.matched, draft.facts = matched, None
        everyone = self._subscribers
        return Audience([everyone[at] for at in matched.passed], [everyone[at] for at in matched.undecided])

    def index(self, budget: Budget) -> SubscriptionIndex:
        self._index = self._index or SubscriptionIndex(self._subscriptions, budget)
        return self._index


def _facts(draft: Draft) -> EventFacts:
    draft.facts = draft.facts or EventFacts(draft.type, draft.channels, draft.data, draft.versions)
    return draft.facts


@lru_cache(2048)
def _subscription(pattern: str, conditions: str | None) -> Subscription:
    """A webhook's channels and filter, with the one pattern that the webhook was found by."""
    if conditions is None:
        return Subscription(frozenset([pattern]))
    stored = decode_stored(conditions, Subscription, "the webhook's filter")
    return replace(stored, event_types=frozenset([pattern]))


class Unmatched(Unavailable):
    """A group was not written, because its workspace has used up its budget in this transaction."""

    def __init__(self, work: list[tuple[Draft, _Candidates]]) -> None:
        super().__init__("the workspace's filters are slow to match, or keep changing; try again")
        self._work = work
        self.first_draft = work[0][0]
        self.workspace = self.first_draft.workspace

    def match(self) -> Iterator[int]:
        """Matches the group piece by piece, and yields each piece's steps. No transaction may be open."""
        by_workspace = defaultdict(list)
        for draft, candidates in self._work:
            index = candidates.index(compiling := Budget())
            draft.matched = Matched(index.subscriptions, [], [])
            by_workspace[draft.workspace].append((_facts(draft), index, draft.matched))
            draft.facts, draft.slow_passes = None, draft.slow_passes + 1
            yield compiling.spent
        while by_workspace:
            yield from match_slowly(by_workspace.popitem()[1])


class Audiences:
    """Finds each event's webhooks within one transaction, which has locked the drafts' workspaces."""

    def __init__(self, tx: Tx, drafts: Sequence[Draft], most_deliveries: int) -> None:
        self._most_deliveries = most_deliveries
        self._candidates = _load_candidates(tx, {(each.workspace, each.type) for each in drafts})
        self._budgets: defaultdict[str, Budget] = defaultdict(lambda: Budget(STEPS_IN_TRANSACTION))

    def of(self, group: Sequence[Draft], now: int) -> list[Audience]:
        """The webhooks that get each event. Too many are refused before any delivery is made, to be quick."""
        audiences, deliveries, most = [], 0, self._most_deliveries
        try:
            for each in group:
                audiences.append(self._audience(each, now))
                if (deliveries := deliveries + len(audiences[-1].wanting) + bool(each.callback_url)) > most:
                    raise _too_many(most, group, audiences)
        except OverBudget:
            raise Unmatched([(each, self._candidates[each.workspace, each.type]) for each in group]) from None
        return audiences

    def _audience(self, draft: Draft, now: int) -> Audience:
        budget, happened_at = self._budgets[draft.workspace], draft.happened_at or now
        budget.spend(0)  # once one event of a workspace has to wait, so do its later ones, which keeps their order
        found = self._candidates[draft.workspace, draft.type].matching(draft, budget)
        return Audience(
            [each for each in found.wanting if was_subscribed(each, draft.source, happened_at)],
            found.undecided and [each for each in found.undecided if was_subscribed(each, draft.source, happened_at)],
        )


def _too_many(most: int, group: Sequence[Draft], audiences: Sequence[Audience]) -> TooLarge:
    """Customers choose how many webhooks they have, so the publisher cannot know whose events to set apart."""
    counts = Counter[str]()
    for draft, audience in zip(group, audiences, strict=False):
        counts[draft.workspace] += len(audience.wanting)
    ((workspace, _),) = counts.most_common(1)
    detail = f"this would make more than {most:,} deliveries; split the batch. Workspace {workspace} has the most"
    return TooLarge(detail, field="events")


def _load_candidates(tx: Tx, kinds: set[tuple[str, str]]) -> dict[tuple[str, str], _Candidates]:
    """The webhooks whose patterns match, for each pair of a workspace and an event type in `kinds`."""
    subscribers = webhooks.subscribers(tx, {(name, pattern) for name, kind in kinds for pattern in patterns_for(kind)})
    conditions = webhooks.conditions(tx, {each.webhook_id for each in subscribers if each.has_conditions})
    by_pattern = defaultdict(list)
    for subscriber in subscribers:
        by_pattern[subscriber.workspace, subscriber.pattern].append(subscriber)
    candidates = {}
    for name, kind in kinds:
        once = {each.webhook_id: each for pattern in patterns_for(kind) for each in by_pattern.get((name, pattern), ())}
        candidates[name, kind] = _Candidates(sorted(once.values(), key=_WEBHOOK_ID), conditions)
    return candidates


def retry_unmatched(
    outcomes: Sequence[T | HooklineError], write: Callable[[list[int]], Sequence[T | HooklineError]]
) -> list[T | HooklineError]:
    """Matches each `Unmatched` group, writes it again, and returns the final outcomes. No transaction may be open.

    `write` takes indexes into `outcomes`, and writes those groups in a new transaction.
    """
    settled, spent, ready = list(outcomes), Counter[str](), list[int]()
    for _ in range(_MOST_RETRIES):
        begun, ready = set(ready), []
        for at, outcome in enumerate(settled):
            if isinstance(outcome, Unmatched) and (at in begun or spent[outcome.workspace] < _STEPS_IN_ONE_CALL):
                spent[outcome.workspace] += sum(outcome.match())
                ready.append(at)
        if not ready:
            break
        for at, outcome in zip(ready, write(ready), strict=True):
            settled[at] = outcome
    return settled
