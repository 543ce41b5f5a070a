"""Every setting, with its type and default.

To add one, declare it in `Settings` and give it a row in docs/settings.md. It then belongs to the installation, and is
stored in the database, unless it is marked `Own`. A rule that its type cannot express goes in `checks`.
"""

from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from msgspec import Meta, Struct

from hookline.domain.access import Level
from hookline.domain.delivery.policy import Policy, PolicyLimits, PolicySpec, pack, resolve
from hookline.domain.time import DAY, MINUTE, YEAR
from hookline.errors import Invalid
from hookline.models import codec
from hookline.models.webhooks.config import WebhookConfig
from hookline.models.webhooks.defaults import PER_WEBHOOK_KEYS, default_config
from hookline.models.webhooks.fields import Context
from hookline.models.webhooks.webhooks import WebhookOptions
from hookline.version import __version__

MIB = 1024 * 1024
Count = Annotated[int, Meta(ge=1)]
Duration = Annotated[int, Meta(ge=1, le=100 * YEAR)]

T = TypeVar("T")
Own = Annotated[T, "own"]  # each process has its own value, which is never stored
Secret = Annotated[T, "secret"]  # the value may hold a credential, so it is never shown


class Sweep(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A query over the application's change log, for the changes that it failed to publish."""

    name: str
    url: str
    query: str
    every: Duration = MINUTE
    lookback: Duration = DAY


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    """Durations are in milliseconds. docs/settings.md describes each."""

    database_url: Own[Secret[str]] = "sqlite:///hookline.db"
    admin_token: Own[Secret[str | None]] = None
    secret_key: Own[Secret[Annotated[str, Meta(min_length=32)] | None]] = None
    old_secret_key: Own[Secret[Annotated[str, Meta(min_length=32)] | None]] = None
    encrypt_payloads: bool = False
    export_key: Own[Secret[str | None]] = None
    host: Own[str] = "127.0.0.1"
    port: Own[Annotated[int, Meta(ge=0, le=65535)]] = 8480
    public_url: str | None = None

    allow_networks: tuple[str, ...] = ()
    allow_http: bool = False
    ca_file: Own[str | None] = None
    proxy_url: Secret[str | None] = None
    header_prefix: str = "Hookline"
    user_agent: str = f"Hookline/{__version__}"
    retry_policy: str | PolicySpec = "standard"
    callback_policy: str | PolicySpec = "fixed"
    webhook_defaults: Secret[dict[str, Any] | None] = None
    processes: Own[Annotated[int, Meta(ge=1, le=64)] | None] = None
    worker_concurrency: Own[Count] = 2000
    alert_after: Duration = 10 * MINUTE
    pause_after: Duration = 3 * DAY
    retention: Duration = 30 * DAY
    api_version: str | None = None
    public_catalog: bool = False
    verify_endpoints: bool = False
    validate_events: Literal["off", "warn", "reject"] = "off"

    smtp_url: Secret[str | None] = None
    mail_from: str | None = None
    outbox_url: Own[Secret[str | None]] = None
    sweeps: Own[Secret[tuple[Sweep, ...]]] = ()

    portal_name: str = "Hookline"
    portal_logo: str | None = None
    portal_accent: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")] | None = None
    portal_frame_origins: tuple[str, ...] = ()
    portal_header_in_frame: bool = True
    customer_fields: tuple[str, ...] = ("*",)

    oidc_issuer: str | None = None
    oidc_client_id: str | None = None
    oidc_client_secret: Secret[str | None] = None
    oidc_roles: dict[str, Level] | None = None
    oidc_groups_claim: str = "groups"

    log_level: Own[Literal["debug", "info", "warning", "error"]] = "info"
    log_format: Own[Literal["auto", "json", "text"]] = "auto"
    metrics_port: Own[Annotated[int, Meta(ge=1, le=65535)] | None] = None

    max_event_bytes: Count = MIB
    max_batch_events: Count = 1000
    max_batch_bytes: Count = 16 * MIB
    max_batch_deliveries: Count = 100_000
    max_waiting_events: Count = 2_000_000
    max_waiting_bytes: Count = 4096 * MIB
    max_json_depth: Annotated[int, Meta(ge=100, le=500)] = 128
    max_url_length: Count = 4096
    max_webhooks: Count = 1000
    max_timeout_ms: Count = 60_000
    max_attempts: Count = 100
    max_concurrency: Count = 200
    max_response_header_bytes: Count = 64 * 1024
    max_tests_per_minute: Count = 10
    request_timeout: Own[Duration] = 30_000

    stated: frozenset[str] = frozenset()  # not a setting: the names that `load_settings` found a value for

    def __repr__(self) -> str:
        return "Settings(…)"  # several hold secrets

    @property
    def secret_keys(self) -> list[str]:
        """Empty if the key is in the key file."""
        return [key for key in (self.secret_key, self.old_secret_key) if key]

    @property
    def policy_limits(self) -> PolicyLimits:
        return PolicyLimits(self.max_attempts, self.max_timeout_ms)

    def policy(self, written: str | PolicySpec) -> Policy:
        return resolve(written, self.policy_limits)

    @cached_property
    def packed_retry_policy(self) -> str:
        return pack(self.policy(self.retry_policy))

    @cached_property
    def packed_callback_policy(self) -> str:
        return pack(self.policy(self.callback_policy))

    @cached_property
    def field_limits(self) -> Context:
        """For the checks of a webhook's fields, as they apply to the operator."""
        return Context(
            header_prefix=self.header_prefix,
            max_url_length=self.max_url_length,
            max_concurrency=self.max_concurrency,
            policy_limits=self.policy_limits,
        )

    @cached_property
    def default_webhook(self) -> WebhookConfig:
        """Shared by all callers, so it must not be changed."""
        written = {"apiVersion": self.api_version} | (self.webhook_defaults or {})
        for key in PER_WEBHOOK_KEYS:
            if key in written:
                raise Invalid("it belongs to one webhook, and can have no default; remove it", field=key)
        return default_config(codec.convert(written, WebhookOptions), self.field_limits)

    @property
    def base_url(self) -> str:
        """Where people reach this server."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return (self.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}").rstrip("/")


_HINTS = get_type_hints(Settings, include_extras=True)


def _marked(mark: str) -> frozenset[str]:
    return frozenset(name for name, hint in _HINTS.items() if mark in getattr(hint, "__metadata__", ()))


def _without_marks(hint: Any) -> Any:
    if get_origin(hint) is not Annotated:
        return hint
    shape, *notes = get_args(hint)
    limits = [each for each in notes if isinstance(each, Meta)]
    return Annotated[shape, *limits] if limits else shape


TYPES = {name: _without_marks(hint) for name, hint in _HINTS.items() if name != "stated"}
OWN, SECRET = _marked("own"), _marked("secret")
SHARED = [name for name in TYPES if name not in OWN]  # the installation's settings, which live in the database
DEFAULTS = Settings()
