"""Hookline sends your webhooks and never loses track of one.

What `__all__` names is public, with `hookline.receiver` and `hookline.testing`. Each name is imported when it is
first used, so that an application pays only for the part that it needs.
"""

from typing import TYPE_CHECKING

from hookline import loading as _loading
from hookline.errors import (
    Conflict,
    CursorExpired,
    Forbidden,
    HooklineError,
    Invalid,
    Malformed,
    NotFound,
    RateLimited,
    SetupError,
    TooLarge,
    Unauthorized,
    Unavailable,
)
from hookline.version import __version__

__all__ = [
    "ActiveHold",
    "Attempt",
    "AttemptRequest",
    "AttemptResponse",
    "AuditEntry",
    "BatchEvent",
    "CatalogEntry",
    "CatalogImportResult",
    "Client",
    "Conflict",
    "Count",
    "CreatedToken",
    "CreatedWebhook",
    "CursorExpired",
    "DeadLetter",
    "Delivery",
    "DeliveryCounts",
    "DeliveryDetail",
    "Discovery",
    "Event",
    "EventType",
    "FeedPage",
    "Forbidden",
    "Hold",
    "Hookline",
    "HooklineError",
    "Invalid",
    "Job",
    "LatestDelivery",
    "LivePortalLink",
    "LoggedAttempt",
    "Malformed",
    "Member",
    "MissedCount",
    "NotFound",
    "Policy",
    "PortalLink",
    "Published",
    "Queued",
    "RateLimited",
    "RetentionPreview",
    "RotatedSecret",
    "SavedWebhook",
    "SearchResult",
    "SearchResults",
    "SetupError",
    "Skipped",
    "Task",
    "Token",
    "TooLarge",
    "TransformationPreview",
    "Unauthorized",
    "Unavailable",
    "UsageRow",
    "Webhook",
    "WebhookImportResult",
    "Workspace",
    "__version__",
    "alembic_include_name",
    "outbox",
]

_HOMES = {
    "hookline.domain.delivery.policy": ["Policy"],
    "hookline.library.host_migrations": ["alembic_include_name"],
    "hookline.library.keywords": ["BatchEvent"],
    "hookline.library.count": ["Count"],
    "hookline.library.local": ["Hookline"],
    "hookline.library.remote": ["Client"],
    "hookline.models.bulk": ["Skipped", "Task"],
    "hookline.models.catalog": ["CatalogEntry", "CatalogImportResult"],
    "hookline.models.events.declared": ["EventType"],
    "hookline.models.deliveries.deliveries": [
        "Attempt",
        "AttemptRequest",
        "AttemptResponse",
        "DeadLetter",
        "Delivery",
        "DeliveryDetail",
        "MissedCount",
    ],
    "hookline.models.installation.discovery": ["Discovery"],
    "hookline.models.events.events": ["Event", "FeedPage", "Job", "Published", "Queued"],
    "hookline.models.deliveries.log_search": ["DeliveryCounts", "LatestDelivery", "LoggedAttempt"],
    "hookline.models.events.search": ["SearchResult", "SearchResults"],
    "hookline.models.incidents": ["ActiveHold", "Hold"],
    "hookline.models.installation.installation": ["RetentionPreview"],
    "hookline.models.tenancy": [
        "AuditEntry",
        "CreatedToken",
        "LivePortalLink",
        "Member",
        "PortalLink",
        "Token",
        "UsageRow",
        "Workspace",
    ],
    "hookline.models.webhooks.webhook_import": ["WebhookImportResult"],
    "hookline.models.webhooks.transformations": ["TransformationPreview"],
    "hookline.models.webhooks.webhooks": ["CreatedWebhook", "RotatedSecret", "SavedWebhook", "Webhook"],
}

if TYPE_CHECKING:
    from hookline import outbox
    from hookline.domain.delivery.policy import Policy
    from hookline.library.count import Count
    from hookline.library.host_migrations import alembic_include_name
    from hookline.library.keywords import BatchEvent
    from hookline.library.local import Hookline
    from hookline.library.remote import Client
    from hookline.models.bulk import Skipped, Task
    from hookline.models.catalog import CatalogEntry, CatalogImportResult
    from hookline.models.deliveries.deliveries import (
        Attempt,
        AttemptRequest,
        AttemptResponse,
        DeadLetter,
        Delivery,
        DeliveryDetail,
        MissedCount,
    )
    from hookline.models.deliveries.log_search import DeliveryCounts, LatestDelivery, LoggedAttempt
    from hookline.models.events.declared import EventType
    from hookline.models.events.events import Event, FeedPage, Job, Published, Queued
    from hookline.models.events.search import SearchResult, SearchResults
    from hookline.models.incidents import ActiveHold, Hold
    from hookline.models.installation.discovery import Discovery
    from hookline.models.installation.installation import RetentionPreview
    from hookline.models.tenancy import (
        AuditEntry,
        CreatedToken,
        LivePortalLink,
        Member,
        PortalLink,
        Token,
        UsageRow,
        Workspace,
    )
    from hookline.models.webhooks.transformations import TransformationPreview
    from hookline.models.webhooks.webhook_import import WebhookImportResult
    from hookline.models.webhooks.webhooks import CreatedWebhook, RotatedSecret, SavedWebhook, Webhook
else:  # out of a type checker's sight, so that it still reports a misspelt name

    def __getattr__(name):
        if name == "outbox":
            return _loading.load("hookline.outbox")
        for home, names in _HOMES.items():
            if name in names:
                return getattr(_loading.load(home), name)
        raise AttributeError(f"module 'hookline' has no attribute {name!r}")

    def __dir__():
        return __all__
