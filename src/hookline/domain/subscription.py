"""Whether a webhook wants an event. Publishing, recovery, the missed count and the feed all ask here."""

from msgspec import Struct

from hookline.domain.patterns import MOST_PATTERNS, patterns_for


class EventFacts:
    """What a subscription is matched against. Make one for each event, and match it against any number of them."""

    __slots__ = ("patterns", "type")

    def __init__(self, event_type: str) -> None:
        self.type = event_type
        self.patterns = patterns_for(event_type)


class Subscription(Struct, frozen=True, omit_defaults=True):
    """SQL may narrow the candidates by `event_types`, but only `matches` decides.

    A webhook's `History` stores these as JSON, so a new field needs a default, and a rule in `widened`.
    """

    event_types: frozenset[str]

    def matches(self, event: EventFacts) -> bool:
        return not self.event_types.isdisjoint(event.patterns)

    def widened(self, other: "Subscription") -> "Subscription":
        """A subscription of bounded size that matches at least every event that either of the two matches."""
        both = self.event_types | other.event_types
        return Subscription(both) if len(both) <= MOST_PATTERNS else EVERY_EVENT


EVERY_EVENT = Subscription(frozenset("*"))
