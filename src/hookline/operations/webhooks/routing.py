"""Explains which events a webhook gets: before its settings are saved, and after an event was not sent to it."""

from itertools import takewhile

from msgspec import Struct

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.events.conditions import Conditions
from hookline.domain.events.versions import older_shape
from hookline.domain.routing.budget import STEPS_FOR_ONE_READ, Budget
from hookline.domain.routing.missed import Omission
from hookline.domain.routing.subscription import Mismatch
from hookline.models.common import span
from hookline.models.webhooks.webhooks import WebhookChange
from hookline.operations.access.staff import shows_payloads
from hookline.operations.common import needs, retention_cutoff
from hookline.operations.deliveries.missed import publication_of, timeline_of
from hookline.operations.events.events import facts_of, undamaged_facts
from hookline.operations.webhooks.webhooks import check_change
from hookline.store.events import events
from hookline.store.ledger import recovery
from hookline.store.webhooks import webhooks
from hookline.store.workspaces import workspaces

MOST_PREVIEWED = 200  # recent events
MOST_EXPLAINED = 50  # webhooks; each costs a query

_EXCERPT = 300  # characters


class Verdict(Struct, kw_only=True):
    event_id: str
    type: str
    excerpt: str  # the start of its data
    mismatch: Mismatch | None  # None if the event would be sent


class NotSent(Struct, kw_only=True):
    reasons: dict[str, Omission]  # by webhook id
    unexplained: int  # further webhooks that have no delivery of the event


@needs("events:read")
@shows_payloads
def preview_subscription(core: Core, caller: Caller, webhook_id: str | None, change: WebhookChange) -> list[Verdict]:
    """What the webhook, or a new one, would make of the latest events after this change. Newest first."""
    subscription = check_change(core, caller, webhook_id, change)
    latest = Conditions(span=span(None, None))
    with core.database.read() as tx:
        newest = events.in_order(tx, caller.workspace, latest, None, MOST_PREVIEWED, ascending=False)
        rows, _ = events.page(tx, newest, MOST_PREVIEWED)
        with_data = [row for row in rows if not row.erased_at]
        verdicts, work = [], Budget()
        for row in takewhile(lambda _: work.spent < STEPS_FOR_ONE_READ, with_data):
            if not (facts := undamaged_facts(core, tx, row)):
                continue
            mismatch = subscription.mismatch(facts, work)
            shape = older_shape(facts.versions, subscription.api_version) or facts.data
            verdicts.append(Verdict(event_id=row.id, type=row.type, excerpt=shape[:_EXCERPT], mismatch=mismatch))
    return verdicts


@needs("webhooks:read")
def why_not_sent(core: Core, caller: Caller, event_id: str) -> NotSent:
    """For the webhooks that have no delivery of the event, judged by their settings when it was published."""
    key = events.key(caller.workspace, event_id)
    with core.database.read() as tx:
        row, workspace = events.get(tx, key), workspaces.get(tx, caller.workspace)
        # Past retention, that an event has no delivery may only mean that the delivery was pruned.
        pruned_before = retention_cutoff(core, tx, caller.workspace)
        if not (row and workspace) or row.created_at < pruned_before or row.erased_at:
            return NotSent(reasons={}, unexplained=0)
        if row.waited_since and (row.position is None or row.cancelled_at == row.created_at):  # it was never matched
            return NotSent(reasons={}, unexplained=0)
        served = recovery.webhooks_with_delivery(tx, key)
        listed = webhooks.in_order(tx, caller.workspace, None, core.settings.max_webhooks, ascending=False)
        # Those that have been off come first, because only they may have missed the event.
        others = sorted((each for each in listed if each.id not in served), key=lambda each: each.off_position is None)
        timelines = {each.id: timeline_of(tx, workspace, each) for each in others[:MOST_EXPLAINED]}
        needs_data = any(each.has_filter for each in timelines.values())
        if not (facts := undamaged_facts(core, tx, row) if needs_data else facts_of(core, tx, row, with_data=False)):
            return NotSent(reasons={}, unexplained=len(others))
    event, work = publication_of(row, facts), Budget()
    affordable = takewhile(lambda _: work.spent < STEPS_FOR_ONE_READ, timelines)
    reasons = {webhook_id: timelines[webhook_id].why_omitted(event, work) for webhook_id in affordable}
    return NotSent(reasons=reasons, unexplained=len(others) - len(reasons))
