"""Webhooks and secrets."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from hookline.domain.lane import PauseReason
from hookline.domain.payload import PayloadFormat
from hookline.domain.policy import Policy, PolicySpec
from hookline.domain.signing import DEFAULT_OVERLAP_SECONDS, Key, Scheme
from hookline.models.common import Input, ReadOnly, Record

Health = Literal["healthy", "failing", "paused"]
Url = Annotated[str, Meta(examples=["https://example.com/webhooks"])]


class WebhookOptions(Input, kw_only=True):
    event_types: Annotated[list[str], Meta(description='Names and `invoice.*` patterns; `["*"]`.')] | UnsetType = UNSET
    retry_policy: str | PolicySpec | UnsetType | None = UNSET
    description: str | UnsetType | None = UNSET
    owner_label: str | UnsetType | None = UNSET
    escalation_email: str | UnsetType | None = UNSET
    escalation_note: str | UnsetType | None = UNSET
    headers: Annotated[dict[str, str], Meta(description="Masked when read back.")] | UnsetType | None = UNSET
    max_concurrency: Annotated[int, Meta(ge=1, description="Across all workers; 20.")] | UnsetType = UNSET
    rate_limit_per_second: Annotated[float, Meta(ge=0.001, le=1e6)] | UnsetType | None = UNSET
    confirm_replay: bool | UnsetType = UNSET
    ordered: bool | UnsetType = UNSET
    circuit_breaker: bool | UnsetType = UNSET
    signature_schemes: list[Scheme] | UnsetType = UNSET
    payload_format: PayloadFormat | UnsetType = UNSET
    disabled: bool | UnsetType = UNSET


class NewWebhook(WebhookOptions, kw_only=True):
    """`retryPolicy` is a preset's name, an object, or null for the server's default."""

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
    public_key: ReadOnly = UNSET
    health: ReadOnly = UNSET
    paused_at: ReadOnly = UNSET
    paused_reason: ReadOnly = UNSET
    failing_since: ReadOnly = UNSET
    created_at: ReadOnly = UNSET
    updated_at: ReadOnly = UNSET
    secret: ReadOnly = UNSET


class WebhookConfig(Record, kw_only=True):
    """What a webhook's owner sets, with the secret parts masked."""

    url: str
    event_types: list[str] = field(default_factory=lambda: ["*"])
    retry_policy: str | PolicySpec | None = None
    description: str | None = None
    owner_label: str | None = None
    escalation_email: str | None = None
    escalation_note: str | None = None
    headers: dict[str, str] = field(default_factory=dict)
    max_concurrency: int = 20
    rate_limit_per_second: float | None = None
    confirm_replay: bool = False
    ordered: bool = False
    circuit_breaker: bool = False
    signature_schemes: list[Scheme] = field(default_factory=lambda: ["standard"])
    payload_format: PayloadFormat = "envelope"


class WebhookSecrets(Struct, kw_only=True):
    keys: list[Key]  # newest first
    url: str
    headers: dict[str, str]


class Webhook(WebhookConfig, kw_only=True):
    """A URL that wants some event types."""

    id: str
    workspace: str
    effective_retry_policy: Policy
    public_key: str | None
    disabled: bool
    health: Health
    paused_at: datetime | None
    paused_reason: PauseReason | None
    failing_since: datetime | None
    created_at: datetime
    updated_at: datetime


class CreatedWebhook(Webhook, kw_only=True):
    """A new webhook, with its signing secret."""

    secret: str


class Secret(Record, kw_only=True):
    secret: str


class Rotation(Input, kw_only=True):
    secret: Annotated[str, Meta(description="Made if not given.")] | None = None
    overlap_seconds: Annotated[int, Meta(ge=0, le=365 * 86_400)] = DEFAULT_OVERLAP_SECONDS


class RotatedSecret(Secret, kw_only=True):
    """Both secrets sign until `previousSecretExpiresAt`."""

    previous_secret_expires_at: datetime
