"""The public methods for webhooks, their secrets and test sends."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Any, Unpack

from hookline.api.routes import Webhooks
from hookline.library import keywords
from hookline.library.calls import Calling, build_each, raw_data, to_input
from hookline.library.count import Count
from hookline.models.deliveries.deliveries import DeliveryDetail
from hookline.models.webhooks.transformations import TransformationPreview
from hookline.models.webhooks.webhook_import import ImportRow, WebhookImportResult
from hookline.models.webhooks.webhooks import CreatedWebhook, RotatedSecret, SavedWebhook, Webhook


class WebhookMethods(Calling):
    def create_webhook(
        self,
        url: str,
        *,
        workspace: str | None = None,
        secret: str | None = None,
        idempotency_key: str | None = None,
        **options: Unpack[keywords.WebhookOptions],
    ) -> CreatedWebhook:
        """The result holds the signing secret, which is made if none is given."""
        return self._call(
            Webhooks.create, workspace, url=url, secret=secret, idempotency_key=idempotency_key, **options
        )

    def put_webhook(
        self,
        external_id: str,
        /,
        url: str,
        *,
        workspace: str | None = None,
        secret: str | None = None,
        **options: Unpack[keywords.WebhookOptions],
    ) -> SavedWebhook:
        """Creates the webhook that has this external id, or changes what is named. Only a new one has `secret`."""
        return self._call(Webhooks.put, workspace, external_id, url=url, secret=secret, **options)

    def import_webhooks(
        self, webhooks: Iterable[Mapping[str, Any]], *, workspace: str | None = None, dry_run: bool = False
    ) -> WebhookImportResult:
        """`put_webhook` for up to 1,000 dicts of its arguments. If one is refused, none is saved."""
        rows = build_each(lambda fields: to_input(ImportRow, **fields), webhooks, "webhooks")
        return self._call(Webhooks.import_many, workspace, webhooks=rows, dry_run=dry_run)

    def list_webhooks(
        self,
        *,
        workspace: str | None = None,
        all_workspaces: bool = False,
        external_id: str | None = None,
        limit: int | None = None,
        **ordering: Unpack[keywords.Ordering],
    ) -> Iterator[Webhook]:
        return self._list(
            Webhooks.list, workspace, all_workspaces=all_workspaces, external_id=external_id, limit=limit, **ordering
        )

    def get_webhook(self, webhook_id: str, *, workspace: str | None = None) -> Webhook:
        return self._call(Webhooks.get, workspace, webhook_id)

    def update_webhook(
        self, webhook_id: str, *, workspace: str | None = None, **changes: Unpack[keywords.WebhookChanges]
    ) -> Webhook:
        """Changes what is named. `disabled=False` resumes a paused webhook, and sends nothing old by itself."""
        return self._call(Webhooks.update, workspace, webhook_id, **changes)

    def delete_webhook(self, webhook_id: str, *, workspace: str | None = None) -> None:
        """The webhook's open deliveries end as dead letters, and its log stays readable."""
        self._call(Webhooks.delete, workspace, webhook_id)

    def get_secret(self, webhook_id: str, *, workspace: str | None = None) -> str:
        """Reveals the webhook's signing secret. The audit log records the call."""
        return self._call(Webhooks.get_secret, workspace, webhook_id).secret

    def rotate_secret(
        self, webhook_id: str, *, workspace: str | None = None, **options: Unpack[keywords.RotationOptions]
    ) -> RotatedSecret:
        """Both secrets sign during the overlap, which is a day by default."""
        return self._call(Webhooks.rotate_secret, workspace, webhook_id, **options)

    def send_test(
        self,
        webhook_id: str,
        *,
        workspace: str | None = None,
        event_type: str | None = None,
        example_index: int = 0,
        data: object = None,
    ) -> DeliveryDetail:
        """Makes one attempt with a test event, or with `event_type` and its example or `data`. It needs no worker."""
        return self._call(
            Webhooks.test,
            workspace,
            webhook_id,
            event_type=event_type,
            example_index=example_index,
            data=raw_data(data),
        )

    def verify_webhook(self, webhook_id: str, *, workspace: str | None = None, waive: bool = False) -> Webhook:
        """Sends a new challenge, unless it is waived. The webhook then has `verified_at`, or `verification_error`."""
        return self._call(Webhooks.verify, workspace, webhook_id, waive=waive)

    def send_test_to_url(self, url: str, *, workspace: str | None = None) -> DeliveryDetail:
        """Makes one attempt with a test event to a URL that is no webhook, signed with the workspace's secret."""
        return self._call(Webhooks.test_url, workspace, url=url)

    def preview_transformation(
        self,
        transformation: str,
        type: str,
        data: object,
        *,
        workspace: str | None = None,
        webhook_id: str | None = None,
        event_id: str | None = None,
        content_type: str | None = None,
        timestamp: datetime | None = None,
    ) -> TransformationPreview:
        """Runs a script on an event, and sends nothing. A script's failure is not raised: it is in `error`."""
        return self._call(
            Webhooks.preview_transformation,
            workspace,
            transformation=transformation,
            webhook_id=webhook_id,
            type=type,
            data=raw_data(data),
            event_id=event_id,
            content_type=content_type,
            timestamp=timestamp,
        )

    def list_api_versions(self) -> dict[str | None, int]:
        """How many webhooks each API version has, in all workspaces, oldest first. None counts the unpinned."""
        return {each.api_version: each.webhooks for each in self._call(Webhooks.api_versions, None).data}

    def pin_webhooks(self, api_version: str, *, dry_run: bool = False) -> Count:
        """Gives this version to every webhook that has none, in all workspaces, and returns their count."""
        return Count.of(self._call(Webhooks.pin, None, api_version=api_version, dry_run=dry_run))
