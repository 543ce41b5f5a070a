"""What the routes for webhooks and their secrets take and give. The owner's fields are those of `config.py`."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from hookline.domain.delivery.lane import PauseReason
from hookline.domain.delivery.policy import Policy
from hookline.domain.request.signing import DEFAULT_OVERLAP_SECONDS
from hookline.models.common import AllWorkspaces, Input, OrderedPaging, ReadOnly, Record
from hookline.models.webhooks.config import Url, WebhookConfig
from hookline.models.webhooks.fields import fields_of, optional_input

Health = Literal["healthy", "failing", "paused"]

if TYPE_CHECKING:  # type checkers cannot see derived fields; build an input that sets them with `codec.convert`
    _OptionalConfig = Input
else:
    _OptionalConfig = optional_input(WebhookConfig)


class WebhookOptions(_OptionalConfig, kw_only=True):
    disabled: bool | UnsetType = UNSET
    held: bool | UnsetType = UNSET


# What `customer_fields` may list.
SETTABLE_KEYS = (*(each.key for each in fields_of(WebhookConfig)), "disabled", "held", "secret")


class NewWebhook(WebhookOptions, kw_only=True):
    """A webhook to create. Only `url` is required."""

    url: Url
    secret: Annotated[str, Meta(description="Made if not given.")] | None = None


class WebhookChange(WebhookOptions, kw_only=True):
    """Changes the keys that it names. `disabled: false` resumes a paused webhook.

    A webhook that was read can be sent back whole: beside its own `id`, the read-only keys are ignored.
    """

    url: Url | UnsetType = UNSET
    id: ReadOnly = UNSET
    workspace: ReadOnly = UNSET
    effective_retry_policy: ReadOnly = UNSET
    effective_rate_limit_per_second: ReadOnly = UNSET
    public_key: ReadOnly = UNSET
    client_certificate_expires_at: ReadOnly = UNSET
    held_by_operator: ReadOnly = UNSET
    health: ReadOnly = UNSET
    paused_at: ReadOnly = UNSET
    paused_reason: ReadOnly = UNSET
    failing_since: ReadOnly = UNSET
    throttled_until: ReadOnly = UNSET
    damaged: ReadOnly = UNSET
    verified_at: ReadOnly = UNSET
    verification_error: ReadOnly = UNSET
    created_at: ReadOnly = UNSET
    updated_at: ReadOnly = UNSET
    secret: ReadOnly = UNSET


class Webhook(WebhookConfig, kw_only=True):
    """A URL that wants some event types."""

    id: str
    workspace: str
    effective_retry_policy: Policy
    effective_rate_limit_per_second: Annotated[
        float | None, Meta(description="Its own limit, or else its workspace's `webhookRatePerSecond`.")
    ] = None
    public_key: str | None
    client_certificate_expires_at: datetime | None = None
    disabled: bool
    held: bool = False
    held_by_operator: Annotated[bool, Meta(description="Then the workspace's own tokens cannot release it.")] = False
    health: Health
    paused_at: datetime | None
    paused_reason: PauseReason | None
    failing_since: datetime | None
    throttled_until: datetime | None = None
    damaged: bool = False
    verified_at: Annotated[datetime | None, Meta(description="While it is null, its deliveries wait.")] = None
    verification_error: Annotated[str | None, Meta(description="Why the last challenge proved nothing.")] = None
    created_at: datetime
    updated_at: datetime


class CreatedWebhook(Webhook, kw_only=True):
    """A new webhook, with its signing secret."""

    secret: str


class SavedWebhook(Webhook, kw_only=True):
    """A webhook that was created or updated. Only a new one has `secret`."""

    secret: str | UnsetType = UNSET


class WebhookFilter(OrderedPaging, kw_only=True):
    external_id: Annotated[str, Meta(description="Only the webhook that has this external id.")] | None = None
    all_workspaces: AllWorkspaces = False


class Secret(Record, kw_only=True):
    secret: str


class Rotation(Input, kw_only=True):
    secret: Annotated[str, Meta(description="Made if not given.")] | None = None
    overlap_seconds: Annotated[int, Meta(ge=0, le=365 * 86_400)] = DEFAULT_OVERLAP_SECONDS


class RotatedSecret(Secret, kw_only=True):
    """Both secrets sign until `previousSecretExpiresAt`."""

    previous_secret_expires_at: datetime
