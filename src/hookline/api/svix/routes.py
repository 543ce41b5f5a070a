"""The routes of Svix's API that are served, and the paths of its SDKs that are not."""

import re
from collections.abc import Callable
from typing import Any, get_type_hints

from hookline.api.route import Route, Size
from hookline.api.svix import (
    applications,
    attempts,
    authentication,
    endpoint_settings,
    endpoints,
    event_types,
    expunging,
    messages,
    operational,
    sending,
    statistics,
    tasks,
)
from hookline.api.svix.common import Query
from hookline.models.common import Input

PREFIX = "/api/v1"
HEALTH = f"{PREFIX}/health"  # takes no token

_HEADERS = {"idempotency_key": b"idempotency-key", "traceparent": b"traceparent", "user_agent": b"user-agent"}


class SvixRoute(Route[Any]):
    """A mapper's parameters `body` and `query` name its models. It gets the path's ids; the application's is optional.

    A parameter that is named after one of `_HEADERS` gets that header.
    """

    def __init__(
        self, line: str, mapper: Callable[..., Any], status: int = 200, *, slow: bool = False, size: Size = "small"
    ) -> None:
        hints = get_type_hints(mapper)
        self.query: type[Query] | None = hints.get("query")
        body: type[Input] | None = hints.get("body")
        super().__init__(line.replace(" ", f" {PREFIX}"), mapper, body, object, status, slow=slow, size=size)
        if "app_id" not in hints:
            self.ids.pop("app_id", None)
        self.headers = {name: header for name, header in _HEADERS.items() if name in hints}


_APP = "/app/{appId}"
_ENDPOINT, _MESSAGE, _TYPE = f"{_APP}/endpoint/{{endpointId}}", f"{_APP}/msg/{{msgId}}", "/event-type/{eventType}"
OPERATIONAL = "/operational-webhook/endpoint"
_OPERATIONAL = f"{OPERATIONAL}/{{endpointId}}"

CREATE_MESSAGE = SvixRoute(f"POST {_APP}/msg", messages.create, 202, size="event")

ROUTES = [
    SvixRoute("POST /app", applications.create, 201),
    SvixRoute("GET /app", applications.list_all, size="batch"),
    SvixRoute(f"GET {_APP}", applications.get),
    SvixRoute(f"PUT {_APP}", applications.put),
    SvixRoute(f"PATCH {_APP}", applications.patch),
    SvixRoute(f"DELETE {_APP}", applications.delete, 204, slow=True),
    SvixRoute(f"POST {_APP}/endpoint", endpoints.create, 201),
    SvixRoute(f"GET {_APP}/endpoint", endpoints.list_all, size="batch"),
    SvixRoute(f"GET {_ENDPOINT}", endpoints.get),
    SvixRoute(f"PUT {_ENDPOINT}", endpoints.put, slow=True),
    SvixRoute(f"PATCH {_ENDPOINT}", endpoints.patch, slow=True),
    SvixRoute(f"DELETE {_ENDPOINT}", endpoints.delete, 204, slow=True),
    SvixRoute(f"GET {_ENDPOINT}/secret", endpoint_settings.get_secret),
    SvixRoute(f"POST {_ENDPOINT}/secret/rotate", endpoint_settings.rotate_secret, 204),
    SvixRoute(f"GET {_ENDPOINT}/headers", endpoint_settings.get_headers),
    SvixRoute(f"PUT {_ENDPOINT}/headers", endpoint_settings.put_headers, 204, slow=True),
    SvixRoute(f"PATCH {_ENDPOINT}/headers", endpoint_settings.patch_headers, 204, slow=True),
    SvixRoute(f"GET {_ENDPOINT}/transformation", endpoint_settings.get_transformation),
    SvixRoute(f"PATCH {_ENDPOINT}/transformation", endpoint_settings.patch_transformation, 204, slow=True),
    SvixRoute(f"GET {_ENDPOINT}/stats", attempts.get_stats, slow=True),
    SvixRoute(f"GET {_ENDPOINT}/msg", attempts.list_messages, size="batch"),
    SvixRoute(f"POST {_ENDPOINT}/send-example", sending.send_example, 202, slow=True, size="event"),
    SvixRoute(f"POST {_ENDPOINT}/recover", sending.recover, 202, slow=True),
    SvixRoute(f"POST {_ENDPOINT}/replay-missing", sending.replay_missing, 202),
    SvixRoute(f"POST {_ENDPOINT}/bulk-replay", sending.bulk_replay, 202, slow=True),
    CREATE_MESSAGE,
    SvixRoute(f"GET {_APP}/msg", messages.list_all, size="batch"),
    SvixRoute(f"POST {_APP}/msg/precheck/active", statistics.precheck),
    SvixRoute(f"POST {_APP}/msg/bulk-expunge", expunging.expunge_some, slow=True, size="event"),
    SvixRoute(f"POST {_APP}/msg/expunge-all-contents", expunging.expunge_all, 202),
    SvixRoute(f"GET {_MESSAGE}", messages.get, size="event"),
    SvixRoute(f"DELETE {_MESSAGE}/content", messages.erase_content, 204, slow=True),
    SvixRoute(f"GET {_MESSAGE}/endpoint", attempts.list_endpoints, size="batch"),
    SvixRoute(f"POST {_MESSAGE}/endpoint/{{endpointId}}/resend", sending.resend, 202),
    SvixRoute(f"GET {_MESSAGE}/attempt/{{attemptId}}", attempts.get),
    SvixRoute(f"DELETE {_MESSAGE}/attempt/{{attemptId}}/content", attempts.erase_content, 204, slow=True),
    SvixRoute(f"GET {_APP}/attempt/msg/{{msgId}}", attempts.list_by_message, size="batch"),
    SvixRoute(f"GET {_APP}/attempt/endpoint/{{endpointId}}", attempts.list_by_endpoint, size="batch"),
    SvixRoute("POST /event-type", event_types.create, 201, size="event"),
    SvixRoute("GET /event-type", event_types.list_all, size="batch"),
    SvixRoute("POST /event-type/import/openapi", event_types.import_openapi, slow=True, size="batch"),
    SvixRoute(f"GET {_TYPE}", event_types.get, size="event"),
    SvixRoute(f"PUT {_TYPE}", event_types.put, size="event"),
    SvixRoute(f"PATCH {_TYPE}", event_types.patch, size="event"),
    SvixRoute(f"DELETE {_TYPE}", event_types.delete, 204),
    SvixRoute("POST /auth/app-portal-access/{appId}", authentication.open_portal),
    SvixRoute("POST /auth/app/{appId}/expire-all", authentication.expire_all, 204),
    SvixRoute("POST /auth/logout", authentication.logout, 204),
    SvixRoute("GET /background-task", tasks.list_all),
    SvixRoute("GET /background-task/{taskId}", statistics.get_task, slow=True, size="batch"),
    SvixRoute("POST /stats/usage/app", statistics.count_usage, 202, slow=True),
    SvixRoute("PUT /stats/usage/event-types", statistics.count_event_types, 202),
    SvixRoute(f"POST {OPERATIONAL}", operational.create, 201),
    SvixRoute(f"GET {OPERATIONAL}", endpoints.list_all, size="batch"),
    SvixRoute(f"GET {_OPERATIONAL}", endpoints.get),
    SvixRoute(f"PUT {_OPERATIONAL}", operational.put, slow=True),
    SvixRoute(f"DELETE {_OPERATIONAL}", endpoints.delete, 204, slow=True),
    SvixRoute(f"GET {_OPERATIONAL}/secret", endpoint_settings.get_secret),
    SvixRoute(f"POST {_OPERATIONAL}/secret/rotate", endpoint_settings.rotate_operational_secret, 204),
    SvixRoute(f"GET {_OPERATIONAL}/headers", endpoint_settings.get_headers),
    SvixRoute(f"PUT {_OPERATIONAL}/headers", endpoint_settings.put_headers, 204, slow=True),
]

NOT_SERVED = re.compile(
    rf"""{PREFIX}/(
        connector | environment | ingest | management | stats/(app | endpoint) | stream
        | auth/(dashboard-access | stream[\w-]*)
        | app/[^/]+/(
            autoconfig | destination | events | integration | poller
            | endpoint/[^/]+/attempt-stats
        )
    )(/|$) | /ingest/api/v1/""",
    re.VERBOSE,
)
