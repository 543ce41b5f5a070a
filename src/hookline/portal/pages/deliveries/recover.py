"""Recovering what a webhook, the job callbacks or everyone missed, and replaying. The page counts first."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from starlette.responses import Response

from hookline.domain.text import counted, words
from hookline.domain.time import DAY, instant, millis, rfc3339
from hookline.errors import Conflict, Invalid
from hookline.models import codec
from hookline.models.bulk import Affected
from hookline.models.deliveries.deliveries import BulkReplay, Ending, MissedQuery, Recover, RecoverAll
from hookline.models.webhooks.webhooks import Webhook
from hookline.operations.deliveries.bulk_replay import count_sent_again, replay_events
from hookline.operations.deliveries.missed import count_missed
from hookline.operations.deliveries.recover_all import recover_all
from hookline.operations.deliveries.recovery import recover, recover_callbacks
from hookline.operations.webhooks.webhooks import get_webhook
from hookline.portal.context import PageContext
from hookline.portal.formatting import field_time
from hookline.portal.forms.inputs import exceeds_shown_count, read_counted_span, read_time
from hookline.portal.forms.questions import Question
from hookline.portal.pages.incidents.outcome import MOST_IN_A_REQUEST, show_outcome

_PROCESSED = Question(
    key="processed",
    title="The endpoint may have processed some of these already.",
    detail="An earlier attempt succeeded, timed out or broke off, so sending again could make it act twice.",
    answer="Send anyway",
)


def preview(ctx: PageContext, webhook_id: str | None = None, *, replaying: bool = False) -> Response:
    webhook = ctx.call(get_webhook, webhook_id) if webhook_id else None
    earliest = instant(max(0, ctx.core.clock() - (DAY if replaying or not ctx.workspace else ctx.retention)))
    since = max(earliest, webhook.created_at) if webhook else earliest
    if not replaying and webhook and "since" not in ctx.query:
        since = ctx.call(count_missed, webhook.id, MissedQuery()).since or since
    return _page(ctx, webhook, replaying, {"since": field_time(since)} | ctx.query)


def send(ctx: PageContext, webhook_id: str | None = None, *, replaying: bool = False) -> Response:
    ctx.caller.require("webhooks:manage" if webhook_id or not ctx.workspace else "jobs:write")
    webhook = ctx.call(get_webhook, webhook_id) if webhook_id else None
    with ctx.checking():
        counted_at = read_time(ctx.form, "countedAt", end=True)
        # Even a span that has ended can gain events to send, as when one of its deliveries becomes a dead letter.
        found = _run(ctx, webhook, replaying, ctx.form, counted_at, dry_run=True).count
        if exceeds_shown_count(ctx.form, found):
            events = counted(found, "such event" if replaying else "missed event")
            raise Conflict(f"nothing was sent, because the span now has {events}")
        if replaying and webhook and counted_at and _asks_about_repeats(ctx, webhook, counted_at):
            return _page(ctx, webhook, replaying, ctx.form)
        try:
            sent = _run(ctx, webhook, replaying, ctx.form, counted_at, background=found > MOST_IN_A_REQUEST)
        except Conflict as error:
            if error.code != "confirmation_required":
                raise
            ctx.asks(_PROCESSED)
            return _page(ctx, webhook, replaying, ctx.form)
        log = (
            ctx.url("webhooks", webhook.id, "deliveries")
            if webhook
            else ctx.url("deliveries" if ctx.workspace else "dead-letters")
        )
        return show_outcome(ctx, sent, log, f"{counted(sent.count, 'event')} queued.")
    return _page(ctx, webhook, replaying, ctx.form)


def _asks_about_repeats(ctx: PageContext, webhook: Webhook, counted_at: datetime) -> bool:
    """A recovery leaves out what has arrived, but a replay would repeat the one that a colleague has just made."""
    request = _replay_request(_shared(ctx, ctx.form, counted_at) | {"dry_run": True}, ctx.form)
    if not (count := ctx.call(count_sent_again, webhook.id, request, millis(counted_at))):
        return False
    title = f"Someone has sent {count:,} of these again since you counted them."
    detail = "The endpoint would get those once more."
    return ctx.asks(Question(key="repeated", title=title, detail=detail, answer="Send anyway"))


def _page(ctx: PageContext, webhook: Webhook | None, replaying: bool, values: Mapping[str, str]) -> Response:
    count, now = None, ctx.core.clock()
    with ctx.checking():
        count = _run(ctx, webhook, replaying, values, instant(now + 1), dry_run=True).count
    return ctx.page(
        "deliveries/recover", replaying=replaying, webhook=webhook, values=values, count=count, counted_at=rfc3339(now)
    )


def _run(
    ctx: PageContext,
    webhook: Webhook | None,
    replaying: bool,
    values: Mapping[str, str],
    counted_at: datetime | None,
    **mode: bool,
) -> Affected:
    shared: dict[str, Any] = _shared(ctx, values, counted_at) | mode
    if not ctx.workspace:
        return ctx.call(recover_all, RecoverAll(**shared))
    if not webhook:
        return ctx.call(recover_callbacks, Recover(**shared, missed_only=True))
    if replaying:
        return ctx.call(replay_events, webhook.id, _replay_request(shared, values))
    return ctx.call(recover, webhook.id, Recover(**shared, missed_only=True))


def _replay_request(shared: dict[str, Any], values: Mapping[str, str]) -> BulkReplay:
    return BulkReplay(**shared, status=codec.convert(words(values.get("status", "")), list[Ending]) or None)


def _shared(ctx: PageContext, values: Mapping[str, str], counted_at: datetime | None) -> dict[str, Any]:
    since, until = read_counted_span(values, counted_at)
    if not since:
        raise Invalid("give the time to start from", field="since")
    types = words(values.get("eventTypes", "")) or None
    return {"since": since, "until": until, "confirm": ctx.confirmed(_PROCESSED), "event_types": types}
