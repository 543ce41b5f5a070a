"""The routes of Hookline's own API. The server, the reference, `Hookline` and `Client` all read this table.

Each class is a section of the reference. A fixed path must come before a path with a placeholder that also matches it.
"""

from types import NoneType

from hookline.api.route import Route
from hookline.models import bulk, catalog, incidents, tenancy
from hookline.models.common import Page, Paging
from hookline.models.deliveries import deliveries, log_search
from hookline.models.events import events
from hookline.models.events.search import SearchQuery, SearchResults
from hookline.models.installation.discovery import Discovery
from hookline.models.installation.installation import RetentionPreview, RetentionQuery
from hookline.models.webhooks import transformations, webhooks
from hookline.models.webhooks.api_versions import Pinning, VersionCounts
from hookline.models.webhooks.verification import Verification
from hookline.models.webhooks.webhook_import import WebhookImport, WebhookImportResult

# fmt: off


class Events:
    publish = Route("POST /v1/events", "publishing.publish.publish",
        events.NewEvent, events.Published, 202, size="event", refusals=(409, 429))
    publish_batch = Route("POST /v1/events/batch", "publishing.publish.publish_batch",
        events.NewEvents, events.PublishedEvents, 202, size="batch", refusals=(409, 429))
    cancel = Route("POST /v1/events/cancel", "incidents.cancel.cancel_events",
        incidents.EventConditions, bulk.Affected, 202, slow=True, size="event")
    erase = Route("POST /v1/events/erase", "incidents.erasure.erase_events",
        incidents.EventConditions, bulk.Affected, 202, slow=True, size="event")
    list = Route("GET /v1/events", "events.events.list_events", events.EventFilter, Page[events.Event], size="batch")
    get = Route("GET /v1/events/{eventId}", "events.events.get_event", None, events.Event, size="event")
    erase_one = Route("DELETE /v1/events/{eventId}/data", "incidents.erasure.erase_event",
        None, NoneType, 204, slow=True)
    feed = Route("GET /v1/event-feed", "events.events.read_feed",
        events.FeedQuery, events.FeedPage, size="batch", refusals=(404, 410))
    search = Route("GET /v1/search", "events.search.search", SearchQuery, SearchResults)


class Webhooks:
    create = Route("POST /v1/webhooks", "webhooks.webhooks.create_webhook",
        webhooks.NewWebhook, webhooks.CreatedWebhook, 201, refusals=(409,))
    list = Route("GET /v1/webhooks", "webhooks.webhook_lookup.list_webhooks",
        webhooks.WebhookFilter, Page[webhooks.Webhook], size="batch")
    put = Route("PUT /v1/webhooks/external/{externalId}", "webhooks.external_ids.put_webhook",
        webhooks.NewWebhook, webhooks.SavedWebhook, 201, slow=True)
    import_many = Route("POST /v1/webhooks/import", "webhooks.webhook_import.import_webhooks",
        WebhookImport, WebhookImportResult, slow=True)
    test_url = Route("POST /v1/webhooks/test", "webhooks.test_sends.send_test_to_url",
        deliveries.UrlTest, deliveries.DeliveryDetail, slow=True, refusals=(409, 429))
    preview_transformation = Route("POST /v1/transformations/preview",
        "webhooks.transformations.preview_transformation",
        transformations.NewPreview, transformations.TransformationPreview,
        slow=True, size="event", refusals=(404, 429), changes_nothing=True)
    get = Route("GET /v1/webhooks/{webhookId}", "webhooks.webhooks.get_webhook", None, webhooks.Webhook)
    update = Route("PATCH /v1/webhooks/{webhookId}", "webhooks.webhooks.update_webhook",
        webhooks.WebhookChange, webhooks.Webhook, slow=True, refusals=(409,))
    delete = Route("DELETE /v1/webhooks/{webhookId}", "webhooks.webhooks.delete_webhook",
        None, NoneType, 204, slow=True)
    get_secret = Route("GET /v1/webhooks/{webhookId}/secret", "webhooks.secrets.get_secret", None, webhooks.Secret)
    rotate_secret = Route("POST /v1/webhooks/{webhookId}/rotate-secret", "webhooks.secrets.rotate_secret",
        webhooks.Rotation, webhooks.RotatedSecret, refusals=(409,))
    test = Route("POST /v1/webhooks/{webhookId}/test-delivery", "webhooks.test_sends.send_test",
        deliveries.WebhookTest, deliveries.DeliveryDetail, slow=True, size="event", refusals=(409, 429))
    verify = Route("POST /v1/webhooks/{webhookId}/verify", "webhooks.verification.verify_webhook",
        Verification, webhooks.Webhook, slow=True, refusals=(429,))
    api_versions = Route("GET /v1/api-versions", "webhooks.api_versions.list_api_versions",
        None, VersionCounts, slow=True)
    pin = Route("POST /v1/api-versions/pin", "webhooks.api_versions.pin_webhooks", Pinning, bulk.Affected, slow=True)


class Catalog:
    list = Route("GET /v1/event-types", "catalog.catalog.list_event_types",
        catalog.CatalogFilter, Page[catalog.CatalogEntry], size="batch")
    import_openapi = Route("POST /v1/event-types/import", "catalog.importing.import_event_types",
        catalog.CatalogImport, catalog.CatalogImportResult, slow=True, size="batch")
    change = Route("PATCH /v1/event-types", "catalog.catalog.change_catalog",
        catalog.CatalogChange, NoneType, 204, slow=True, size="batch")
    put = Route("PUT /v1/event-types/{eventType}", "catalog.catalog.put_event_type",
        catalog.CatalogEntryChange, catalog.CatalogEntry, size="batch")
    get = Route("GET /v1/event-types/{eventType}", "catalog.catalog.get_event_type",
        catalog.EntryQuery, catalog.CatalogEntry, size="event")
    update = Route("PATCH /v1/event-types/{eventType}", "catalog.catalog.update_event_type",
        catalog.CatalogEntryPatch, catalog.CatalogEntry, size="batch")
    delete = Route("DELETE /v1/event-types/{eventType}", "catalog.catalog.delete_event_type", None, NoneType, 204)
    export = Route("GET /v1/event-catalog", "catalog.export.export_catalog",
        catalog.CatalogQuery, catalog.CatalogDocument, size="batch")


class Deliveries:
    list = Route("GET /v1/webhook-deliveries", "deliveries.deliveries.list_deliveries",
        deliveries.DeliveryFilter, Page[deliveries.Delivery])
    list_of_webhook = Route("GET /v1/webhooks/{webhookId}/deliveries", "deliveries.deliveries.list_deliveries",
        deliveries.DeliveryFilter, Page[deliveries.Delivery])
    get = Route("GET /v1/webhook-deliveries/{deliveryId}", "deliveries.deliveries.get_delivery",
        None, deliveries.DeliveryDetail, size="event")
    latest = Route("GET /v1/latest-deliveries", "deliveries.log_search.list_latest_deliveries",
        log_search.LatestFilter, Page[log_search.LatestDelivery], size="batch", refusals=(404,))
    counts = Route("GET /v1/webhooks/{webhookId}/stats", "deliveries.log_search.count_deliveries",
        deliveries.MissedQuery, log_search.DeliveryCounts, slow=True)
    attempts = Route("GET /v1/attempts", "deliveries.log_search.list_attempts",
        log_search.AttemptFilter, Page[log_search.LoggedAttempt], size="batch", refusals=(404,))
    get_attempt = Route("GET /v1/attempts/{attemptId}", "deliveries.log_search.get_attempt",
        None, log_search.LoggedAttempt)
    erase_response = Route("DELETE /v1/attempts/{attemptId}/response", "deliveries.log_search.erase_response",
        None, NoneType, 204, slow=True)
    dead_letters = Route("GET /v1/dead-letters", "deliveries.deliveries.list_dead_letters",
        deliveries.DeadLetterFilter, Page[deliveries.DeadLetter])
    dead_letters_of_webhook = Route("GET /v1/webhooks/{webhookId}/dead-letters",
        "deliveries.deliveries.list_dead_letters",
        deliveries.DeadLetterFilter, Page[deliveries.DeadLetter])
    replay = Route("POST /v1/webhooks/{webhookId}/deliveries/{deliveryId}/replay", "deliveries.recovery.replay",
        deliveries.Replay, deliveries.Delivery, 202, refusals=(409,))
    missed = Route("GET /v1/webhooks/{webhookId}/missed", "deliveries.missed.count_missed",
        deliveries.MissedQuery, deliveries.MissedCount, slow=True)
    recover = Route("POST /v1/webhooks/{webhookId}/recover", "deliveries.recovery.recover",
        deliveries.Recover, bulk.Affected, 202, slow=True, refusals=(409,))
    replay_events = Route("POST /v1/webhooks/{webhookId}/replay", "deliveries.bulk_replay.replay_events",
        deliveries.BulkReplay, bulk.Affected, 202, slow=True, refusals=(409, 429))


class Incidents:
    retry_delivery = Route("POST /v1/webhook-deliveries/{deliveryId}/retry-now",
        "incidents.retry_now.retry_delivery_now",
        None, deliveries.Delivery, 202, refusals=(409,))
    retry_webhook = Route("POST /v1/webhooks/{webhookId}/retry-now", "incidents.retry_now.retry_webhook_now",
        incidents.RetryNow, bulk.Affected, 202, slow=True)
    retry_all = Route("POST /v1/retry-now", "incidents.retry_now.retry_all_now",
        incidents.RetryNow, bulk.Affected, 202, slow=True)
    recover_all = Route("POST /v1/recover", "deliveries.recover_all.recover_all",
        deliveries.RecoverAll, bulk.Affected, 202, slow=True)
    put_hold = Route("PUT /v1/hold", "incidents.holds.put_hold", incidents.HoldChange, incidents.Hold)
    get_hold = Route("GET /v1/hold", "incidents.holds.get_hold", None, incidents.Hold)


class Tasks:
    list = Route("GET /v1/tasks", "bulk.tasks.list_tasks", bulk.TaskFilter, Page[bulk.Task])
    get = Route("GET /v1/tasks/{taskId}", "bulk.tasks.get_task", None, bulk.Task)
    wait = Route("POST /v1/tasks/{taskId}/wait", "bulk.tasks.wait_for_task", None, bulk.Task, slow=True)
    stop = Route("POST /v1/tasks/{taskId}/stop", "bulk.tasks.stop_task", None, bulk.Task)


class Jobs:
    get = Route("GET /v1/jobs/{jobId}", "events.events.get_job", None, events.Job, size="event")
    redeliver = Route("POST /v1/jobs/{jobId}/webhook/redeliver", "deliveries.recovery.redeliver",
        None, deliveries.Delivery, 202, refusals=(409,))
    recover = Route("POST /v1/callbacks/recover", "deliveries.recovery.recover_callbacks",
        deliveries.Recover, bulk.Affected, 202, slow=True)
    get_secret = Route("GET /v1/secret", "webhooks.secrets.get_workspace_secret", None, webhooks.Secret)
    rotate_secret = Route("POST /v1/rotate-secret", "webhooks.secrets.rotate_workspace_secret",
        webhooks.Rotation, webhooks.RotatedSecret, refusals=(409,))


class Workspaces:
    list = Route("GET /v1/workspaces", "workspaces.workspaces.list_workspaces",
        tenancy.WorkspaceFilter, Page[tenancy.Workspace], size="batch")
    put = Route("PUT /v1/workspaces/{workspaceId}", "workspaces.workspaces.put_workspace",
        tenancy.WorkspaceChange, tenancy.Workspace, refusals=(409,))
    get = Route("GET /v1/workspaces/{workspaceId}", "workspaces.workspaces.get_workspace", None, tenancy.Workspace)
    delete = Route("DELETE /v1/workspaces/{workspaceId}", "workspaces.workspaces.delete_workspace",
        None, NoneType, 204, slow=True)
    preview_retention = Route("GET /v1/workspaces/{workspaceId}/retention-preview",
        "workspaces.retention.preview_retention", RetentionQuery, RetentionPreview, slow=True)
    audit_log = Route("GET /v1/audit-log", "access.audit_log.list_audit_log",
        tenancy.AuditFilter, Page[tenancy.AuditEntry])
    usage = Route("GET /v1/usage", "workspaces.reports.get_usage", tenancy.UsageQuery, tenancy.Usage)


class Tokens:
    create = Route("POST /v1/tokens", "access.tokens.create_token", tenancy.NewToken, tenancy.CreatedToken, 201)
    list = Route("GET /v1/tokens", "access.tokens.list_tokens", tenancy.TokenFilter, Page[tenancy.Token])
    revoke = Route("DELETE /v1/tokens/{tokenId}", "access.tokens.revoke_token", None, NoneType, 204)
    create_portal_link = Route("POST /v1/portal-links", "access.portal_links.create_portal_link",
        tenancy.NewPortalLink, tenancy.PortalLink, 201)
    list_portal_links = Route("GET /v1/portal-links", "access.portal_links.list_portal_links",
        Paging, Page[tenancy.LivePortalLink])
    expire_portal_links = Route("POST /v1/portal-links/expire", "access.portal_links.expire_portal_links",
        tenancy.LinkExpiry, bulk.Affected, refusals=(404,))
    revoke_portal_link = Route("DELETE /v1/portal-links/{linkId}", "access.portal_links.revoke_portal_link",
        None, NoneType, 204)


# fmt: on

# It takes no token, and has no caller.
DISCOVERY = Route("GET /.well-known/hookline", "installation.status.discover", None, Discovery)

ROUTES = {
    section.__name__: [route for route in vars(section).values() if isinstance(route, Route)]
    for section in (Events, Webhooks, Catalog, Deliveries, Incidents, Tasks, Jobs, Workspaces, Tokens)
}
