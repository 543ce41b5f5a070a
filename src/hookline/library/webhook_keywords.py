"""Written by `make generate` from the declarations in `models/webhooks/config.py`. Do not edit it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, TypedDict

from hookline.domain.delivery.policy import Policy, PolicySpec
from hookline.domain.request.signature_template import SignatureTemplate
from hookline.models.webhooks.batches import Batch
from hookline.models.webhooks.credentials import OAuth2, Tls
from hookline.models.webhooks.queues import Queue


class WebhookOptions(TypedDict, total=False):
    secret_url: bool
    event_types: Sequence[str]
    channels: Sequence[str] | None
    filter: Mapping[str, Any] | None
    retry_policy: str | Mapping[str, Any] | Policy | PolicySpec | None
    description: str | None
    owner_label: str | None
    escalation_email: str | None
    escalation_url: str | None
    escalation_note: str | None
    headers: Mapping[str, str] | None
    max_concurrency: int
    rate_limit_per_second: float | None
    confirm_replay: bool
    ordered: bool
    circuit_breaker: bool
    signature_schemes: Sequence[Literal["standard", "ed25519", "stripe", "github", "openwop", "svix", "custom"]]
    payload_format: Literal["envelope", "raw", "cloudevents"]
    batch: Mapping[str, Any] | Batch | None
    api_version: str | None
    custom_signature: Mapping[str, Any] | SignatureTemplate | None
    method: Literal["POST", "PUT", "PATCH"]
    content_type: str | None
    success_on: Sequence[str | int] | None
    auth: Mapping[str, Any] | OAuth2 | None
    tls: Mapping[str, Any] | Tls | None
    destination: Mapping[str, Any] | Queue | None
    expires_at: datetime | None
    external_id: str | None
    metadata: Mapping[str, str] | None
    transformation: str | None
    transformation_disabled: bool
    disabled: bool
    held: bool
