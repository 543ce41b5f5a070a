"""Usage, and the figures behind charts and metrics."""

from collections import defaultdict

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.time import HOUR, instant
from hookline.models.common import span
from hookline.models.reports import Backlog, Hour
from hookline.models.tenancy import Usage, UsageQuery, UsageRow
from hookline.operations.common import needs
from hookline.operations.publishing.outbox_status import read_sweeps
from hookline.store.engine.database import Tx
from hookline.store.events import waiting
from hookline.store.ledger import usage
from hookline.store.queue import holds, lanes, queue
from hookline.store.webhooks import verifications, webhooks


@needs("webhooks:read")
def get_usage(core: Core, caller: Caller, query: UsageQuery) -> Usage:
    """Read usage

    By whole UTC hours, and kept past retention. Grouping by workspace covers them all, and is for staff.
    """
    everywhere = query.group_by == "workspace"
    if everywhere:
        caller.require_staff()
    since, until = span(query.since, query.until)
    with core.database.read() as tx:
        rows = usage.totals(tx, None if everywhere else caller.workspace, (since - since % HOUR, until), query.group_by)
    return Usage(data=sorted((usage_row(row[0], row) for row in rows), key=lambda row: (-row.attempts, row.key)))


@needs("webhooks:read")
def recent_activity(core: Core, caller: Caller, hours: int = 24) -> defaultdict[str, list[Hour]]:
    """Attempts by webhook id for each of the last hours, oldest first. Hours with no attempts are included."""
    now = core.clock()
    first = now - now % HOUR - (hours - 1) * HOUR
    activity: defaultdict[str, list[Hour]] = defaultdict(
        lambda: [Hour(at=instant(first + at * HOUR), succeeded=0, failed=0) for at in range(hours)]
    )
    with core.database.read() as tx:
        for row in usage.totals(tx, caller.workspace, (first, now + 1), "webhook", "hour"):
            hour = activity[row.by_webhook][(row.by_hour - first) // HOUR]
            hour.succeeded, hour.failed = row.successes, row.attempts - row.successes
    return activity


@needs("metrics:read")
def backlog(core: Core, caller: Caller) -> Backlog:
    with core.database.read() as tx:
        depth, held = queue.depth(tx), holds.count_by_level(tx)
        waiting_events, release_overdue_ms = waiting.summary(tx)
        return Backlog(
            pending=depth.get("first", 0) + depth.get("behind", 0),
            delivering=depth.get("leased", 0),
            retrying=depth.get("retry", 0),
            oldest_pending_ms=oldest_pending_ms(tx),
            oldest_held_ms=oldest_pending_ms(tx, held=True) if held else 0,
            holds=held,
            waiting_events=waiting_events,
            release_overdue_ms=release_overdue_ms,
            unverified_webhooks=verifications.count(tx),
            paused_webhooks=webhooks.count_paused(tx),
            faulty_lanes=lanes.count_faulty(tx),
            sweeps=read_sweeps(tx, core.settings.sweeps),
        )


def oldest_pending_ms(tx: Tx, *, held: bool = False) -> int:
    """How long the most overdue delivery has been due. A retry is not overdue during its scheduled wait.

    Held deliveries are measured apart from the others, so that a long hold cannot hide a worker that falls behind.
    """
    now = tx.clock()
    return max(0, now - (queue.overdue_since(tx, held=held) or now))


def usage_row(key: str, counters: object) -> UsageRow:
    return UsageRow(key=key, **{name: getattr(counters, name) for name in UsageRow.__struct_fields__ if name != "key"})
