"""The bounds on the work of matching events against filters, counted in *steps*."""

# A filter's fixed steps are those that it can take on an event without arrays. Every event is allowed all of them.
SHORT_FILTER_STEPS = 20
MOST_WORKSPACE_STEPS = 20_000  # the fixed steps of all a workspace's longer filters
MOST_FILTER_STEPS = 1_000_000  # for one filter on one event
# After this much matching, a page of the feed, a chunk of a recovery or a preview takes no further event.
STEPS_FOR_ONE_READ = 1_000_000


class OverBudget(Exception):
    """Matching has taken more steps than its `Budget` allows."""


class Budget:
    """Bounds the work of matching. A step is about one comparison."""

    __slots__ = ("limit", "spent")

    def __init__(self, limit: float = float("inf")) -> None:
        self.limit, self.spent = limit, 0

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise OverBudget
