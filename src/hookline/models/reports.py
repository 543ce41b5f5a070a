"""Figures for charts and metrics."""

from datetime import datetime

from hookline.models.common import Record
from hookline.models.tenancy import UsageRow
from hookline.models.webhooks import Webhook


class Hour(Record, kw_only=True):
    """The attempts that started in one UTC hour."""

    at: datetime
    succeeded: int
    failed: int


class Minute(Record, kw_only=True):
    """The whole installation, for one minute in which a worker ran."""

    at: datetime
    attempts: int
    failures: int
    duration_ms: int  # of all the attempts together
    oldest_pending_ms: int


class Cost(Record, kw_only=True):
    webhook: Webhook
    usage: UsageRow


class Overview(Record, kw_only=True):
    """Across all workspaces."""

    minutes: list[Minute]
    oldest_pending_ms: int
    failing: list[Webhook]
    paused: list[Webhook]
    costly: list[Cost]


class Backlog(Record, kw_only=True):
    pending: int
    delivering: int
    retrying: int
    oldest_pending_ms: int
    paused_webhooks: int
