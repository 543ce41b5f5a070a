"""Whether a webhook wants an event. Publishing, recovery, the missed count and the feed all ask here."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, Literal

from msgspec import Raw, Struct

from hookline.domain.events.versions import serving_label, unpack_shapes
from hookline.domain.json_text import parse_exactly
from hookline.domain.routing.budget import Budget
from hookline.domain.routing.channels import MOST_CHANNELS
from hookline.domain.routing.filters import Path, Scalar, compiled, scalars_at
from hookline.domain.routing.patterns import MOST_PATTERNS, patterns_for

Mismatch = Literal["event_types", "channels", "filter", "filter_failed"]
_Place = tuple[str | None, Path]  # an API version, and a path in its shape

_PARSED_PER_STEP, _COMPILED_PER_STEP = 16, 4  # characters of data and of a filter, for a `Budget`
_RANGES_PER_STEP = 4


class EventFacts:
    """What a subscription is matched against. Make one for each event, and match it against any number of them.

    `data` is the event's JSON, and `versions` that of its older shapes. A shape is parsed when a filter first needs it,
    and both may be left out if there is no filter.
    """

    __slots__ = ("_documents", "_labels", "_shapes", "channels", "data", "patterns", "type", "versions")

    def __init__(
        self, event_type: str, channels: Sequence[str] = (), data: str = "", versions: str | None = None
    ) -> None:
        self.type, self.channels, self.data, self.versions = event_type, channels, data, versions
        self.patterns = patterns_for(event_type)
        self._shapes: dict[str, Raw] | None = None
        self._labels: dict[str, str | None] = {}  # of the shape that serves each version
        self._documents: dict[str | None, dict[str, Any]] = {}  # by the label of the shape

    def document(self, budget: Budget, api_version: str | None = None) -> dict[str, Any]:
        """What the filter of a webhook on that version sees."""
        label = None
        if api_version and self.versions:
            self._shapes = self._shapes or unpack_shapes(self.versions)
            if api_version not in self._labels:
                self._labels[api_version] = serving_label(self._shapes, api_version)
            label = self._labels[api_version]
        if label not in self._documents:
            text = str(self._shapes[label], "utf-8") if self._shapes and label else self.data
            budget.spend(len(text) // _PARSED_PER_STEP)
            self._documents[label] = {"type": self.type, "data": parse_exactly(text)}
        return self._documents[label]


class Subscription(Struct, frozen=True, omit_defaults=True):
    """SQL and `SubscriptionIndex` may narrow the candidates, but only `matches` decides.

    A webhook's `History` stores these as JSON, so a new field needs a default, and a rule in `widened`.
    """

    event_types: frozenset[str]
    channels: frozenset[str] = frozenset()
    filter: str | None = None  # as JSON
    api_version: str | None = None  # whose shape the filter sees; None without a filter

    def matches(self, event: EventFacts, budget: Budget | None = None) -> bool:
        """An event on which the filter runs out of steps counts as wanted, so that no reader of the past loses it."""
        return self.mismatch(event, budget) in (None, "filter_failed")

    def mismatch(self, event: EventFacts, budget: Budget | None = None) -> Mismatch | None:
        """The first reason for which the event is not sent when it is published."""
        if self.event_types.isdisjoint(event.patterns):
            return "event_types"
        if self.channels and self.channels.isdisjoint(event.channels):
            return "channels"
        if not self.filter:
            return None
        budget = budget or Budget()
        passes = compiled(self.filter).matches(event.document(budget, self.api_version), budget)
        return None if passes else "filter_failed" if passes is None else "filter"

    def widened(self, other: "Subscription") -> "Subscription":
        """A subscription of bounded size that matches at least every event that either of the two matches."""
        types, channels = self.event_types | other.event_types, self.channels | other.channels
        has_same_filter = (self.filter, self.api_version) == (other.filter, other.api_version)
        return Subscription(
            event_types=types if len(types) <= MOST_PATTERNS else EVERY_EVENT.event_types,
            channels=channels if self.channels and other.channels and len(channels) <= MOST_CHANNELS else frozenset(),
            filter=self.filter if has_same_filter else None,
            api_version=self.api_version if has_same_filter else None,
        )


EVERY_EVENT = Subscription(frozenset("*"))


class SubscriptionIndex:
    """Finds the subscriptions that match an event, without trying those that need another channel or value."""

    def __init__(self, subscriptions: Sequence[Subscription], budget: Budget) -> None:
        budget.spend(sum(len(each.filter or "") for each in subscriptions) // _COMPILED_PER_STEP)
        self.subscriptions = subscriptions
        self._in_use = [compiled(each.filter) for each in subscriptions if each.filter]  # so they stay in the cache
        self._by_channel: defaultdict[str, list[int]] = defaultdict(list)
        self._by_value: defaultdict[_Place, dict[Scalar, list[int]]] = defaultdict(dict)
        self._by_range: defaultdict[_Place, list[tuple[Decimal, Decimal, int]]] = defaultdict(list)
        self._others: list[int] = []
        for at, each in enumerate(subscriptions):
            if each.channels:
                for channel in each.channels:
                    self._by_channel[channel].append(at)
            elif each.filter and (required := compiled(each.filter).required_values):
                path, values = required
                for value in values:
                    self._by_value[each.api_version, path].setdefault(value, []).append(at)
            elif each.filter and (bounded := compiled(each.filter).required_range):
                path, low, high = bounded
                self._by_range[each.api_version, path].append((low, high, at))
            else:
                self._others.append(at)

    def matching(self, event: EventFacts, budget: Budget) -> list[int]:
        """Their places in the sequence, in order."""
        return [at for at in self.candidates(event, budget) if self.subscriptions[at].matches(event, budget)]

    def candidates(self, event: EventFacts, budget: Budget) -> list[int]:
        """The places of those that may match, in order."""
        candidates = set(self._others)
        for channel in event.channels:
            candidates.update(self._by_channel.get(channel, ()))
        for (version, path), by_value in self._by_value.items():
            for value in scalars_at(event.document(budget, version), path, budget):
                candidates.update(by_value.get(value, ()))
        for (version, path), ranges in self._by_range.items():
            if numbers := [
                value for kind, value in scalars_at(event.document(budget, version), path, budget) if kind is Decimal
            ]:
                budget.spend(len(ranges) // _RANGES_PER_STEP)
                least, most = min(numbers), max(numbers)
                candidates.update([at for low, high, at in ranges if low <= most and least <= high])
        budget.spend(len(candidates))
        return sorted(candidates)
