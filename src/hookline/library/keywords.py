"""The keywords that several methods share, for type checkers and editors."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, TypedDict

from hookline.domain.payload import PayloadFormat
from hookline.domain.policy import Policy, PolicySpec
from hookline.domain.signing import Scheme
from hookline.models.tenancy import Member


class EventOptions(TypedDict, total=False):
    id: str | None
    correlation_id: str | None
    ordering_key: str | None
    job_id: str | None
    callback_url: str | None
    terminal: bool
    workspace: str | None


class BatchEvent(EventOptions):
    """One event of a batch: a plain dict with the arguments of `publish`."""

    type: str
    data: object


class WebhookOptions(TypedDict, total=False):
    event_types: Sequence[str]
    retry_policy: str | Mapping[str, Any] | Policy | PolicySpec | None
    description: str | None
    owner_label: str | None
    escalation_email: str | None
    escalation_note: str | None
    headers: Mapping[str, str] | None
    max_concurrency: int
    rate_limit_per_second: float | None
    confirm_replay: bool
    ordered: bool
    circuit_breaker: bool
    signature_schemes: Sequence[Scheme]
    payload_format: PayloadFormat
    disabled: bool


class WebhookChanges(WebhookOptions, total=False):
    url: str


class WorkspaceChanges(TypedDict, total=False):
    name: str | None
    members: Sequence[Member | Mapping[str, str]]
    allow_networks: Sequence[str]


class RotationOptions(TypedDict, total=False):
    secret: str | None
    overlap_seconds: int


class Span(TypedDict, total=False):
    """From `since` on, and before `until`."""

    since: datetime | None
    until: datetime | None


class Window(Span, total=False):
    """The newest `limit` rows of a span."""

    limit: int | None


class RecoveryOptions(TypedDict, total=False):
    until: datetime | None
    dry_run: bool
    confirm: bool
