"""The API's routes. What each takes and gives, and its scope, are read off its operation."""

import re
from collections.abc import Callable
from typing import Any, get_type_hints

from hookline.models.common import Input
from hookline.operations import (
    deliveries,
    events,
    publish,
    recovery,
    reports,
    secrets,
    test_sends,
    tokens,
    webhooks,
    workspaces,
)
from hookline.operations.common import SCOPES


class Route:
    """`slow` operations wait on the network or work through many rows, and have threads of their own.

    `refusals` are the statuses that it may answer with, beyond those of every route of its form.
    """

    def __init__(
        self,
        line: str,
        operation: Callable[..., Any],
        status: int = 200,
        *,
        slow: bool = False,
        refusals: tuple[int, ...] = (),
    ) -> None:
        self.method, self.path = line.split()
        self.operation, self.status, self.slow, self.refusals = operation, status, slow, refusals
        self.scope = SCOPES[operation]
        hints = get_type_hints(operation)
        self.output = hints.pop("return")
        inputs = [(name, hint) for name, hint in hints.items() if isinstance(hint, type) and issubclass(hint, Input)]
        self.input_name: str | None = inputs[0][0] if inputs else None
        self.input: type[Input] | None = inputs[0][1] if inputs else None
        self.takes_query = self.method == "GET" and self.input is not None
        self.takes_body = self.method not in ("GET", "DELETE")
        self.publishes = "idempotency_key" in hints
        # The names in the path, by the operation's names for them.
        self.ids = {re.sub("([A-Z])", r"_\1", name).lower(): name for name in re.findall(r"{(\w+)}", self.path)}


ROUTES = {
    "Events": [
        Route("POST /v1/events", publish.publish, 202, refusals=(409,)),
        Route("POST /v1/events/batch", publish.publish_batch, 202, refusals=(409,)),
        Route("GET /v1/events", events.list_events),
        Route("GET /v1/events/{eventId}", events.get_event),
        Route("GET /v1/event-feed", events.read_feed, refusals=(404, 410)),
    ],
    "Webhooks": [
        Route("POST /v1/webhooks", webhooks.create_webhook, 201, slow=True),
        Route("GET /v1/webhooks", webhooks.list_webhooks),
        Route("POST /v1/webhooks/test", test_sends.send_test_to_url, slow=True, refusals=(429,)),
        Route("GET /v1/webhooks/{webhookId}", webhooks.get_webhook),
        Route("PATCH /v1/webhooks/{webhookId}", webhooks.update_webhook, slow=True),
        Route("DELETE /v1/webhooks/{webhookId}", webhooks.delete_webhook, 204, slow=True),
        Route("GET /v1/webhooks/{webhookId}/secret", secrets.get_secret),
        Route("POST /v1/webhooks/{webhookId}/rotate-secret", secrets.rotate_secret, refusals=(409,)),
        Route("POST /v1/webhooks/{webhookId}/test-delivery", test_sends.send_test, slow=True, refusals=(429,)),
    ],
    "Deliveries": [
        Route("GET /v1/webhook-deliveries", deliveries.list_deliveries),
        Route("GET /v1/webhooks/{webhookId}/deliveries", deliveries.list_deliveries),
        Route("GET /v1/webhook-deliveries/{deliveryId}", deliveries.get_delivery),
        Route("GET /v1/dead-letters", deliveries.list_dead_letters),
        Route("GET /v1/webhooks/{webhookId}/dead-letters", deliveries.list_dead_letters),
        Route("POST /v1/webhooks/{webhookId}/deliveries/{deliveryId}/replay", recovery.replay, 202, refusals=(409,)),
        Route("POST /v1/webhooks/{webhookId}/recover", recovery.recover, 202, slow=True, refusals=(409,)),
    ],
    "Jobs": [
        Route("GET /v1/jobs/{jobId}", events.get_job),
        Route("POST /v1/jobs/{jobId}/webhook/redeliver", recovery.redeliver, 202, refusals=(409,)),
        Route("POST /v1/callbacks/recover", recovery.recover_callbacks, 202, slow=True),
        Route("GET /v1/secret", secrets.get_workspace_secret),
        Route("POST /v1/rotate-secret", secrets.rotate_workspace_secret, refusals=(409,)),
    ],
    "Workspaces": [
        Route("GET /v1/workspaces", workspaces.list_workspaces),
        Route("PUT /v1/workspaces/{workspaceId}", workspaces.put_workspace),
        Route("GET /v1/workspaces/{workspaceId}", workspaces.get_workspace),
        Route("DELETE /v1/workspaces/{workspaceId}", workspaces.delete_workspace, 204, slow=True),
        Route("GET /v1/audit-log", reports.list_audit_log),
        Route("GET /v1/usage", reports.get_usage),
    ],
    "Tokens": [
        Route("POST /v1/tokens", tokens.create_token, 201),
        Route("GET /v1/tokens", tokens.list_tokens),
        Route("DELETE /v1/tokens/{tokenId}", tokens.revoke_token, 204),
        Route("POST /v1/portal-links", tokens.create_portal_link, 201),
    ],
}
