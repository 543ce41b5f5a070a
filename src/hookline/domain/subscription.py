"""Whether a webhook wants an event. Publishing, recovery, the missed count and the feed all ask here."""

from collections.abc import Iterable

from hookline.domain.patterns import patterns_for


class EventFacts:
    """What a subscription is matched against. Make one for each event, and match it against any number of them."""

    __slots__ = ("patterns", "type")

    def __init__(self, event_type: str) -> None:
        self.type = event_type
        self.patterns = patterns_for(event_type)


class Subscription:
    """SQL may narrow the candidates by `event_types`, but only `matches` decides."""

    __slots__ = ("event_types",)

    def __init__(self, event_types: Iterable[str]) -> None:
        self.event_types = frozenset(event_types)

    def matches(self, event: EventFacts) -> bool:
        return not self.event_types.isdisjoint(event.patterns)
