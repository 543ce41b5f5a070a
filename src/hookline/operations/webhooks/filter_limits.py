"""What a workspace's filters may cost together. Every publish in the workspace reads them and runs them."""

from functools import lru_cache

from hookline.domain.routing.budget import MOST_WORKSPACE_STEPS, SHORT_FILTER_STEPS
from hookline.domain.routing.filters import MOST_WORKSPACE_BYTES, compiled
from hookline.domain.routing.subscription import EVERY_EVENT, Subscription
from hookline.domain.stored import decode_stored_or
from hookline.errors import Invalid
from hookline.store.engine.database import Tx
from hookline.store.webhooks import webhooks


def check_room_for_filter(tx: Tx, workspace: str, saved: Subscription, before: Subscription = EVERY_EVENT) -> None:
    """Call it once the webhook's row is written. A filter may always stay as costly as it was."""
    if (saved.filter or saved.channels) and webhooks.size_of_conditions(tx, workspace) > MOST_WORKSPACE_BYTES:
        raise Invalid(
            f"a workspace's filters and channels take at most {MOST_WORKSPACE_BYTES:,} bytes in all; shorten some",
            field="filter" if saved.filter else "channels",
        )
    if _long_steps(saved) <= _long_steps(before):
        return
    if (total := sum(map(_stored_long_steps, webhooks.all_conditions(tx, workspace)))) > MOST_WORKSPACE_STEPS:
        raise Invalid(
            f"the workspace's long filters would take {total:,} steps for each event, and the limit is "
            f"{MOST_WORKSPACE_STEPS:,}; remove conditions, or put equalities in one $in",
            field="filter",
        )


def _long_steps(subscription: Subscription) -> int:
    steps = compiled(subscription.filter).fixed_steps if subscription.filter else 0
    return steps if steps > SHORT_FILTER_STEPS else 0


@lru_cache(2048)
def _stored_long_steps(conditions: str) -> int:
    return _long_steps(decode_stored_or(conditions, Subscription, EVERY_EVENT))
