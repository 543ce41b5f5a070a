"""Written by `make generate` from the declarations in `models/webhooks.py`. Do not edit it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

from hookline.domain.policy import Policy, PolicySpec


class WebhookOptions(TypedDict, total=False):
    secret_url: bool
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
    signature_schemes: Sequence[Literal["standard", "ed25519", "stripe", "github", "openwop"]]
    payload_format: Literal["envelope", "raw", "cloudevents"]
    disabled: bool
