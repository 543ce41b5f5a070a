"""The operator's figures for the whole installation: attempts by the minute, and the webhooks that are in trouble.

Attempts are counted in one place, the hourly usage rows, which are committed with each result. The samples table only
spreads those totals over minutes: a worker regularly adds what usage has and the samples lack, and the overview adds
the same remainder when it reads. So its totals are right after a restart, and with no worker running at all.
"""

from collections.abc import Sequence

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.cursors import decode_cursor
from hookline.domain.time import HOUR, MINUTE, instant
from hookline.models.common import Page, Paging
from hookline.models.reports import Cost, Minute, Overview, Trouble, TroubleState
from hookline.models.webhooks.webhooks import Webhook
from hookline.operations.access.staff import for_staff
from hookline.operations.records import webhook_record
from hookline.operations.workspaces.reports import usage_row
from hookline.store.engine.database import Tx
from hookline.store.ledger import summary, usage
from hookline.store.ledger.summary import HourTotal
from hookline.store.ledger.usage import Sample
from hookline.store.webhooks import trouble, webhooks

_MOST_COSTLY = 10


@for_staff()
def overview(core: Core, caller: Caller, since: int) -> Overview:
    """The figures from the minute `since` on. Usage by webhook is hourly, so `costly` starts at the next whole hour."""
    first_hour, costly_since = since - since % HOUR, since + -since % HOUR
    with core.database.read() as tx:
        hours = summary.by_hour(tx, first_hour)
        samples = usage.samples_since(tx, first_hour)
        return Overview(
            minutes=[_minute(each) for each in (*samples, *unsampled(hours, samples)) if each.minute >= since],
            costly=_most_costly(core, tx, costly_since),
            costly_since=instant(costly_since),
        )


def unsampled(hours: Sequence[HourTotal], samples: Sequence[Sample]) -> list[Sample]:
    """For each hour of usage, the attempts that the samples lack, in the minute of that hour's latest attempt."""
    remainders = {
        row.hour: Sample(
            minute=max(row.hour, row.last_attempt_at - row.last_attempt_at % MINUTE),
            attempts=row.attempts,
            failures=row.attempts - row.successes,
            duration_ms=row.duration_ms,
        )
        for row in hours
    }
    for sample in samples:
        if remainder := remainders.get(sample.minute - sample.minute % HOUR):
            remainder.attempts -= sample.attempts
            # The samples can be ahead of usage, if another worker has sampled since `hours` was read.
            remainder.failures = max(0, remainder.failures - sample.failures)
            remainder.duration_ms = max(0, remainder.duration_ms - sample.duration_ms)
    lacking = [each for each in remainders.values() if each.attempts > 0]
    for each in lacking:
        each.failures = min(each.failures, each.attempts)
    return lacking


@for_staff()
def list_trouble(core: Core, caller: Caller, paging: Paging) -> Page[Trouble]:
    """The webhooks that are failing, paused or retrying, in that order, and within each the most recent first."""
    after = decode_cursor(paging.cursor, tuple[int, int, str]) if paging.cursor else None
    with core.database.read() as tx:
        rows = trouble.worst(tx, after, paging.size + 1)
    return paging.page(
        rows,
        lambda row: Trouble(
            id=row.id, workspace=row.workspace, state=trouble.STATES[row.rank], since=instant(row.since)
        ),
        lambda row: (row.rank, -row.since, row.id),
    )


@for_staff()
def count_trouble(core: Core, caller: Caller) -> dict[TroubleState, int]:
    with core.database.read() as tx:
        return trouble.count(tx)


@for_staff()
def webhooks_by_id(core: Core, caller: Caller, ids: Sequence[str]) -> dict[str, Webhook]:
    """The webhooks may belong to any workspace. An id that is not found is left out."""
    with core.database.read() as tx:
        return {row.id: webhook_record(core, row) for each in ids if (row := webhooks.get(tx, each))}


def _most_costly(core: Core, tx: Tx, since: int) -> list[Cost]:
    costs: list[Cost] = []
    for tally in summary.busiest(tx, since)[:_MOST_COSTLY]:
        if webhook := webhooks.get(tx, tally.webhook_id or ""):
            deleted, used = webhook.off_reason == "webhook_deleted", usage_row(webhook.id, tally)
            costs.append(Cost(webhook=webhook_record(core, webhook), deleted=deleted, usage=used))
    return costs


def _minute(sample: Sample) -> Minute:
    return Minute(
        at=instant(sample.minute),
        attempts=sample.attempts,
        failures=sample.failures,
        duration_ms=sample.duration_ms,
        oldest_pending_ms=sample.oldest_pending_ms,
    )
