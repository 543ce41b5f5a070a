"""Every setting, with its type, default and description.

To add one, declare it in `Settings` with a docstring, and run `make generate`, which copies the docstrings and the
comments that head each group into docs/settings.md. The setting then belongs to the installation, and is stored in the
database, unless it is marked `Own`. A rule that its type cannot express goes in `checks`.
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
    """Durations are in milliseconds."""

    # The installation
    database_url: Own[Secret[str]] = "sqlite:///hookline.db"
    """A SQLite file, or `postgresql://…`, which needs the extra `postgres`."""
    admin_token: Own[Secret[str | None]] = None
    """The operator's token. Without it, the first `hookline serve` makes one and prints it once."""
    secret_key: Own[Secret[Annotated[str, Meta(min_length=32)] | None]] = None
    """The key that [encrypts stored secrets](security.md#secrets), of 32 characters or more. PostgreSQL requires it.
    With SQLite, Hookline otherwise makes one, in a `.key` file with mode 0600 beside the database."""
    old_secret_key: Own[Secret[Annotated[str, Meta(min_length=32)] | None]] = None
    """A second key to try while you [change the key](security.md#changing-keys)."""
    encrypt_payloads: bool = False
    """Whether to [encrypt](security.md#encrypting-payloads) event data and endpoints' answers."""
    export_key: Own[Secret[str | None]] = None
    """The key that encrypts a [workspace's export](deploying.md#scaling). Use 32 random characters or more."""
    host: Own[str] = "127.0.0.1"
    """The address to listen on."""
    port: Own[Annotated[int, Meta(ge=0, le=65535)]] = 8480
    """The port of `hookline serve`."""
    public_url: str | None = None
    """The server's address in portal links and email, with any path prefix. Without it, they use `host` and `port`."""

    # Sending
    allow_networks: tuple[str, ...] = ()
    """Private ranges, in CIDR form, that the [address guard](security.md#the-address-guard) opens to every
    workspace."""
    allow_http: bool = False
    """Whether to allow plain `http` to public addresses."""
    ca_file: Own[str | None] = None
    """A PEM file of further root certificates to trust, for endpoints and the mail server."""
    proxy_url: Secret[str | None] = None
    """An `http://` [egress proxy](security.md#through-a-proxy), with any credentials. `HTTP_PROXY` and `.netrc` are
    never read."""
    header_prefix: str = "Hookline"
    """The prefix of Hookline's informational headers. With `Acme`, receivers see `Acme-Event-Id`."""
    user_agent: str = f"Hookline/{__version__}"
    """The `User-Agent` of Hookline's requests."""
    retry_policy: str | PolicySpec = "standard"
    """The [retry policy](retries.md) of webhooks that name none."""
    callback_policy: str | PolicySpec = "fixed"
    """The retry policy of job callbacks."""
    webhook_defaults: Secret[dict[str, Any] | None] = None
    """The [fields that new webhooks start from](webhooks.md#defaults-for-new-webhooks)."""
    processes: Own[Annotated[int, Meta(ge=1, le=64)] | None] = None
    """How many [processes](deploying.md#processes) `serve` or `worker` runs, from 1 to 64. The default follows the
    cores, up to 4."""
    worker_concurrency: Own[Count] = 2000
    """The most requests that one worker has [in flight](guarantees.md#fair-shares), over all its processes."""
    alert_after: Duration = 10 * MINUTE
    """How long a webhook may fail before it is reported as [degraded](webhooks.md#notices)."""
    pause_after: Duration = 3 * DAY
    """How long a webhook may fail before it is paused."""
    retention: Duration = 30 * DAY
    """How long events and finished deliveries are [kept](workspaces.md#retention)."""
    api_version: str | None = None
    """The [API version](versions.md) to which new webhooks are pinned."""
    public_catalog: bool = False
    """Whether `/catalog` shows the event types, with no sign-in."""
    verify_endpoints: bool = False
    """Whether a new URL must [answer a challenge](webhooks.md#proof-of-ownership)."""
    validate_events: Literal["off", "warn", "reject"] = "off"
    """With `warn` or `reject`, events are checked against [the catalogue](routing.md#validation)."""

    # Mail, outbox and sweeps
    smtp_url: Secret[str | None] = None
    """The mail server, as `smtp://`, `smtp+starttls://` or `smtps://`. Percent-encode any credentials. They are sent
    only over verified TLS, so with them `smtp://` requires STARTTLS. Without a mail server, notices are only logged."""
    mail_from: str | None = None
    """The sender's address, which `smtp_url` requires. Non-ASCII letters before the `@` need a server with SMTPUTF8."""
    outbox_url: Own[Secret[str | None]] = None
    """The application's database, whose [outbox](outbox.md) the workers relay."""
    sweeps: Own[Secret[tuple[Sweep, ...]]] = ()
    """[Sweeps](outbox.md#sweeps) of the application's change log, as `[[sweeps]]` tables in the file."""

    # Portal and staff
    portal_name: str = "Hookline"
    """The name on the [portal](portal.md) and in email."""
    portal_logo: str | None = None
    """The URL of the portal's logo."""
    portal_accent: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")] | None = None
    """The portal's accent colour, as in `#0a7d55`."""
    portal_frame_origins: tuple[str, ...] = ()
    """The origins that may show the portal in a frame."""
    portal_header_in_frame: bool = True
    """Whether a framed portal shows its logo, workspace name and Sign out."""
    customer_fields: tuple[str, ...] = ("*",)
    """The webhook fields that [customers may set](staff.md#what-customers-may-set)."""

    oidc_issuer: str | None = None
    """The OpenID Connect provider through which [staff](staff.md) sign in."""
    oidc_client_id: str | None = None
    """The portal's client id at the provider."""
    oidc_client_secret: Secret[str | None] = None
    """That client's secret. A public client has none."""
    oidc_roles: dict[str, Level] | None = None
    """Each group's level, as in `{"sre": "admin"}`."""
    oidc_groups_claim: str = "groups"
    """The claim that lists a person's groups."""

    # Logs and metrics
    log_level: Own[Literal["debug", "info", "warning", "error"]] = "info"
    """`debug`, `info`, `warning` or `error`. At `info`, each attempt logs one line."""
    log_format: Own[Literal["auto", "json", "text"]] = "auto"
    """`json`, `text`, or `auto` for text on a terminal and JSON elsewhere."""
    metrics_port: Own[Annotated[int, Meta(ge=1, le=65535)] | None] = None
    """The port on which `hookline worker` serves `/metrics`, `/healthz` and `/readyz`."""

    # Limits
    max_event_bytes: Count = MIB
    """The size of an event's `data`."""
    max_batch_events: Count = 1000
    """The number of events in a published batch."""
    max_batch_bytes: Count = 16 * MIB
    """The size of a published batch's body."""
    max_batch_deliveries: Count = 100_000
    """The number of deliveries that a published batch makes."""
    max_waiting_events: Count = 2_000_000
    """The number of events that one workspace keeps [waiting](sending.md#later-and-fewer)."""
    max_waiting_bytes: Count = 4096 * MIB
    """The total size of a workspace's waiting events."""
    max_json_depth: Annotated[int, Meta(ge=100, le=500)] = 128
    """The nesting of `data`, from 100 to 500."""
    max_url_length: Count = 4096
    """The length of a webhook's or callback's URL."""
    max_webhooks: Count = 1000
    """The number of webhooks in a workspace."""
    max_timeout_ms: Count = 60_000
    """A retry policy's `timeoutMs`."""
    max_attempts: Count = 100
    """A retry policy's `maxAttempts`."""
    max_concurrency: Count = 200
    """A webhook's `maxConcurrency`. A limit below 20 also becomes its default."""
    max_response_header_bytes: Count = 64 * 1024
    """The size of the headers in an endpoint's answer."""
    max_tests_per_minute: Count = 10
    """The number of test sends by a workspace's own tokens and portal links."""
    request_timeout: Own[Duration] = 30_000
    """How long a request to Hookline may take to arrive, and may [wait](api.md#limits) for its turn or the database."""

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
