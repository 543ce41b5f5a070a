"""The public methods, written once. Each names its route, and a subclass carries the call out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice
from types import NoneType
from typing import Any, Self, TypeVar, Unpack

from msgspec.structs import replace

from hookline.domain.access import Scope
from hookline.domain.decision import Status
from hookline.errors import Conflict
from hookline.library import keywords
from hookline.library.calls import Call, event_in_batch, new_event, shaped, trace_context
from hookline.models import deliveries, events, tenancy, webhooks
from hookline.models.common import MAX_PAGE_SIZE, Page, Paging, Period
from hookline.models.deliveries import DeadLetter, Delivery, DeliveryDetail
from hookline.models.discovery import Discovery
from hookline.models.events import Event, FeedPage, Job, Published
from hookline.models.tenancy import AuditEntry, CreatedToken, PortalLink, Token, UsageRow, Workspace
from hookline.models.webhooks import CreatedWebhook, RotatedSecret, Secret, Webhook

T = TypeVar("T")


class Methods(ABC):
    """All that the API does. Lists are iterators, newest first, that fetch each page when it is reached."""

    @abstractmethod
    def _do(self, call: Call[T]) -> T: ...

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _list(self, call: Call[Page[T]], shape: type[Paging], limit: int | None = None, **filters: Any) -> Iterator[T]:
        def rows(query: Paging) -> Iterator[T]:
            while True:
                page = self._do(replace(call, given=query))
                yield from page.data
                if page.next_cursor is None:
                    return
                query = replace(query, cursor=page.next_cursor)

        return islice(rows(shaped(shape, limit=MAX_PAGE_SIZE if limit is None else limit, **filters)), limit)

    # Events

    def publish(
        self,
        type: str,
        data: object,
        *,
        idempotency_key: str | None = None,
        traceparent: str | None = None,
        **options: Unpack[keywords.EventOptions],
    ) -> Published:
        """Returns once the event and its deliveries are on disk. Bytes are taken as JSON, and sent untouched."""
        workspace = options.pop("workspace", None)
        event, trace = new_event({"type": type, "data": data, **options}), trace_context(traceparent)
        return self._do(Call("POST /v1/events", Published, workspace, (), event, idempotency_key, trace))

    def publish_batch(
        self,
        batch: Iterable[keywords.BatchEvent],
        *,
        workspace: str | None = None,
        idempotency_key: str | None = None,
        traceparent: str | None = None,
    ) -> list[Published]:
        """All or none, in the order given. `workspace` is for the events that name none."""
        given = events.NewEvents(events=[event_in_batch(at, each) for at, each in enumerate(batch)])
        route, trace = "POST /v1/events/batch", trace_context(traceparent)
        return self._do(Call(route, events.PublishedEvents, workspace, (), given, idempotency_key, trace)).data

    def list_events(
        self, *, workspace: str | None = None, type: str | None = None, **window: Unpack[keywords.Window]
    ) -> Iterator[Event]:
        return self._list(Call("GET /v1/events", Page[Event], workspace), events.EventFilter, type=type, **window)

    def get_event(self, event_id: str, *, workspace: str | None = None) -> Event:
        return self._do(Call("GET /v1/events/{eventId}", Event, workspace, (event_id,)))

    def read_feed(
        self,
        cursor: str | None = None,
        *,
        workspace: str | None = None,
        since: datetime | None = None,
        webhook_id: str | None = None,
        limit: int = MAX_PAGE_SIZE,
        wait: float = 0,
    ) -> FeedPage:
        """One page, oldest first. Following `next_cursor` skips nothing. Waits up to `wait` seconds for an event."""
        query = shaped(events.FeedQuery, cursor=cursor, since=since, webhook_id=webhook_id, limit=limit, wait=wait)
        return self._do(Call("GET /v1/event-feed", FeedPage, workspace, (), query))

    # Webhooks

    def create_webhook(
        self,
        url: str,
        *,
        workspace: str | None = None,
        secret: str | None = None,
        **options: Unpack[keywords.WebhookOptions],
    ) -> CreatedWebhook:
        """The result holds the signing secret, which is made if none is given."""
        new = shaped(webhooks.NewWebhook, url=url, secret=secret, **options)
        return self._do(Call("POST /v1/webhooks", CreatedWebhook, workspace, (), new))

    def list_webhooks(self, *, workspace: str | None = None, limit: int | None = None) -> Iterator[Webhook]:
        return self._list(Call("GET /v1/webhooks", Page[Webhook], workspace), Paging, limit)

    def get_webhook(self, webhook_id: str, *, workspace: str | None = None) -> Webhook:
        return self._do(Call("GET /v1/webhooks/{webhookId}", Webhook, workspace, (webhook_id,)))

    def update_webhook(
        self, webhook_id: str, *, workspace: str | None = None, **changes: Unpack[keywords.WebhookChanges]
    ) -> Webhook:
        """Changes what is named. `disabled=False` resumes a paused webhook, and sends nothing old by itself."""
        change = shaped(webhooks.WebhookChange, **changes)
        return self._do(Call("PATCH /v1/webhooks/{webhookId}", Webhook, workspace, (webhook_id,), change))

    def delete_webhook(self, webhook_id: str, *, workspace: str | None = None) -> None:
        """Its open deliveries end as dead letters, and its log stays readable."""
        self._do(Call("DELETE /v1/webhooks/{webhookId}", NoneType, workspace, (webhook_id,)))

    def get_secret(self, webhook_id: str, *, workspace: str | None = None) -> str:
        """The audit log records it."""
        return self._do(Call("GET /v1/webhooks/{webhookId}/secret", Secret, workspace, (webhook_id,))).secret

    def rotate_secret(
        self, webhook_id: str, *, workspace: str | None = None, **options: Unpack[keywords.RotationOptions]
    ) -> RotatedSecret:
        """Both secrets sign during the overlap, which is a day by default."""
        route, rotation = "POST /v1/webhooks/{webhookId}/rotate-secret", shaped(webhooks.Rotation, **options)
        return self._do(Call(route, RotatedSecret, workspace, (webhook_id,), rotation))

    def send_test(self, webhook_id: str, *, workspace: str | None = None) -> DeliveryDetail:
        """Makes one attempt with a test event, and returns the finished delivery. It needs no worker."""
        return self._do(Call("POST /v1/webhooks/{webhookId}/test-delivery", DeliveryDetail, workspace, (webhook_id,)))

    def send_test_to_url(self, url: str, *, workspace: str | None = None) -> DeliveryDetail:
        """The same for a URL that is no webhook yet, signed with the workspace's secret."""
        test = shaped(deliveries.UrlTest, url=url)
        return self._do(Call("POST /v1/webhooks/test", DeliveryDetail, workspace, (), test))

    # Deliveries

    def list_deliveries(
        self,
        *,
        workspace: str | None = None,
        webhook_id: str | None = None,
        status: Status | None = None,
        event_id: str | None = None,
        event_type: str | None = None,
        **window: Unpack[keywords.Window],
    ) -> Iterator[Delivery]:
        call = Call("GET /v1/webhook-deliveries", Page[Delivery], workspace)
        if webhook_id is not None:
            call = Call("GET /v1/webhooks/{webhookId}/deliveries", Page[Delivery], workspace, (webhook_id,))
        shape = deliveries.DeliveryFilter
        return self._list(call, shape, status=status, event_id=event_id, event_type=event_type, **window)

    def get_delivery(self, delivery_id: str, *, workspace: str | None = None) -> DeliveryDetail:
        """With its body and its attempts."""
        return self._do(Call("GET /v1/webhook-deliveries/{deliveryId}", DeliveryDetail, workspace, (delivery_id,)))

    def list_dead_letters(
        self,
        *,
        workspace: str | None = None,
        webhook_id: str | None = None,
        resolved: bool | None = None,
        **window: Unpack[keywords.Window],
    ) -> Iterator[DeadLetter]:
        """`resolved=False` leaves out those whose event got through later."""
        call = Call("GET /v1/dead-letters", Page[DeadLetter], workspace)
        if webhook_id is not None:
            call = Call("GET /v1/webhooks/{webhookId}/dead-letters", Page[DeadLetter], workspace, (webhook_id,))
        return self._list(call, deliveries.DeadLetterFilter, resolved=resolved, **window)

    def replay(self, delivery_id: str, *, workspace: str | None = None, confirm: bool = False) -> Delivery:
        """Queues a new delivery of the same event to the same webhook."""
        webhook_id = self.get_delivery(delivery_id, workspace=workspace).webhook_id
        if webhook_id is None:
            raise Conflict("this delivery went to no webhook; for a callback, redeliver its job", code="no_webhook")
        route = "POST /v1/webhooks/{webhookId}/deliveries/{deliveryId}/replay"
        options = shaped(deliveries.Replay, confirm=confirm)
        return self._do(Call(route, Delivery, workspace, (webhook_id, delivery_id), options))

    def recover(
        self,
        webhook_id: str,
        *,
        since: datetime,
        workspace: str | None = None,
        **options: Unpack[keywords.RecoveryOptions],
    ) -> int:
        """Queues every event of the span that the webhook missed, and returns their count. Twice is harmless."""
        route, request = "POST /v1/webhooks/{webhookId}/recover", shaped(deliveries.Recover, since=since, **options)
        return self._do(Call(route, deliveries.Recovered, workspace, (webhook_id,), request)).count

    # Jobs

    def get_job(self, job_id: str, *, workspace: str | None = None) -> Job:
        return self._do(Call("GET /v1/jobs/{jobId}", Job, workspace, (job_id,)))

    def redeliver(self, job_id: str, *, workspace: str | None = None) -> Delivery:
        """Queues the job's callback again."""
        return self._do(Call("POST /v1/jobs/{jobId}/webhook/redeliver", Delivery, workspace, (job_id,)))

    def recover_callbacks(
        self, *, since: datetime, workspace: str | None = None, **options: Unpack[keywords.RecoveryOptions]
    ) -> int:
        """Queues the dead-lettered job callbacks of the span again, and returns their count."""
        request = shaped(deliveries.Recover, since=since, **options)
        return self._do(Call("POST /v1/callbacks/recover", deliveries.Recovered, workspace, (), request)).count

    def get_workspace_secret(self, *, workspace: str | None = None) -> str:
        """It signs job callbacks."""
        return self._do(Call("GET /v1/secret", Secret, workspace)).secret

    def rotate_workspace_secret(
        self, *, workspace: str | None = None, **options: Unpack[keywords.RotationOptions]
    ) -> RotatedSecret:
        rotation = shaped(webhooks.Rotation, **options)
        return self._do(Call("POST /v1/rotate-secret", RotatedSecret, workspace, (), rotation))

    # Workspaces, tokens and reports

    def put_workspace(self, workspace: str, **changes: Unpack[keywords.WorkspaceChanges]) -> Workspace:
        """Creates it, or changes what is named."""
        change = shaped(tenancy.WorkspaceChange, **changes)
        return self._do(Call("PUT /v1/workspaces/{workspaceId}", Workspace, None, (workspace,), change))

    def list_workspaces(self, *, limit: int | None = None) -> Iterator[Workspace]:
        return self._list(Call("GET /v1/workspaces", Page[Workspace]), Paging, limit)

    def get_workspace(self, workspace: str) -> Workspace:
        return self._do(Call("GET /v1/workspaces/{workspaceId}", Workspace, None, (workspace,)))

    def delete_workspace(self, workspace: str) -> None:
        """Erases it, with all that belongs to it, for good."""
        self._do(Call("DELETE /v1/workspaces/{workspaceId}", NoneType, None, (workspace,)))

    def create_token(
        self, *, workspace: str, scopes: Sequence[Scope], name: str | None = None, expires_at: datetime | None = None
    ) -> CreatedToken:
        """For one workspace, or `*` for all. The token is shown this once."""
        new = shaped(tenancy.NewToken, workspace=workspace, scopes=scopes, name=name, expires_at=expires_at)
        return self._do(Call("POST /v1/tokens", CreatedToken, None, (), new))

    def list_tokens(self, *, workspace: str | None = None, **window: Unpack[keywords.Window]) -> Iterator[Token]:
        """Those of every workspace, unless one is named."""
        return self._list(Call("GET /v1/tokens", Page[Token]), tenancy.TokenFilter, workspace=workspace, **window)

    def revoke_token(self, token_id: str) -> None:
        self._do(Call("DELETE /v1/tokens/{tokenId}", NoneType, None, (token_id,)))

    def create_portal_link(
        self, *, workspace: str | None = None, expires_in_seconds: int = 3600, read_only: bool = False
    ) -> PortalLink:
        """A link that signs a browser in to the workspace's portal."""
        new = shaped(tenancy.NewPortalLink, expires_in_seconds=expires_in_seconds, read_only=read_only)
        return self._do(Call("POST /v1/portal-links", PortalLink, workspace, (), new))

    def list_audit_log(
        self, *, workspace: str | None = None, **window: Unpack[keywords.Window]
    ) -> Iterator[AuditEntry]:
        return self._list(Call("GET /v1/audit-log", Page[AuditEntry], workspace), Period, **window)

    def get_usage(
        self, *, workspace: str | None = None, group_by: tenancy.GroupBy = "webhook", **span: Unpack[keywords.Span]
    ) -> list[UsageRow]:
        """By whole UTC hours, the most costly first."""
        query = shaped(tenancy.UsageQuery, group_by=group_by, **span)
        return self._do(Call("GET /v1/usage", tenancy.Usage, workspace, (), query)).data

    def discover(self) -> Discovery:
        """The default retry policy and the other terms that are advertised."""
        return self._do(Call("GET /.well-known/hookline", Discovery))
