"""Each field that a webhook's owner can set, declared once as `fields.py` describes, and the rules between fields."""

from datetime import UTC, datetime
from typing import Annotated, Any, Self

from msgspec import Meta, Raw, field, json

from hookline.domain.delivery.policy import PolicySpec, resolve
from hookline.domain.delivery.statuses import check_success_on
from hookline.domain.events.versions import check_label
from hookline.domain.json_text import write_exactly
from hookline.domain.labels import check_external_id, check_metadata
from hookline.domain.request.headers import check_content_type, check_headers, masked, restore_headers
from hookline.domain.request.payload import PayloadFormat
from hookline.domain.request.signature_template import SignatureTemplate, check_template
from hookline.domain.request.signing import SCHEME_HEADERS, Key, Scheme
from hookline.domain.request.transformation import Method, check_source
from hookline.domain.request.url_masks import mask_url, restore_url
from hookline.domain.request.urls import check_url
from hookline.domain.routing.channels import check_channels
from hookline.domain.routing.filters import check_filter
from hookline.domain.routing.patterns import check_patterns
from hookline.domain.routing.subscription import Subscription
from hookline.domain.stored import decode_stored
from hookline.domain.text import check_email
from hookline.domain.time import millis
from hookline.errors import Invalid, Unreadable
from hookline.models.common import Record, Time
from hookline.models.webhooks.batches import Batch
from hookline.models.webhooks.credentials import OAuth2, Tls, check_tls
from hookline.models.webhooks.fields import Context, Masking, declare, text
from hookline.models.webhooks.queues import PORTS, Queue, check_queue

Url = Annotated[
    str,
    Meta(examples=["https://example.com/webhooks"]),
    declare(
        "Where requests go. A password in it is sent as Basic authentication, and masked when read back. "
        "Without the scope `webhooks:manage`, its query values are masked too.",
        check=lambda url, context: check_url(url, context.max_url_length, ports=PORTS),
        secret=Masking(hide=lambda url, webhook: mask_url(url, hide_path=webhook.secret_url), restore=restore_url),
        label="URL",
    ),
]


def _check_policy(written: str | PolicySpec, context: Context) -> str | PolicySpec:
    try:
        resolve(written, context.policy_limits)
    except Invalid as error:
        raise error.within(context.field) from None
    return written


def _check_concurrency(number: int, context: Context) -> int:
    if number > context.max_concurrency:
        raise Invalid(f"give a number from 1 to {context.max_concurrency}", field=context.field)
    return number


def _check_expiry(moment: datetime, context: Context) -> datetime:
    if not 0 <= (ms := millis(moment)) < 2**47:
        raise Invalid("give a time between 1970 and the year 6000", field=context.field)
    return datetime.fromtimestamp(ms // 1000, UTC).replace(microsecond=ms % 1000 * 1000)


class WebhookConfig(Record, kw_only=True):
    """What a webhook's owner sets, with the secret parts masked."""

    url: Url
    secret_url: Annotated[
        bool, declare("Mask the URL's path too, wherever its query values are masked.", label="Secret URL")
    ] = False
    event_types: Annotated[
        list[str],
        declare(
            "The event types to send: names, and patterns such as `invoice.*`.",
            check=lambda patterns, _: check_patterns(patterns),
            flags=("--event-type", "--type", "-t"),
        ),
    ] = field(default_factory=lambda: ["*"])
    channels: Annotated[
        list[str],
        declare(
            "Send only events that have one of these channels. With none, the channel does not matter.",
            check=lambda names, _: check_channels(names),
            flags=("--channel",),
        ),
    ] = field(default_factory=list)
    filter: Annotated[
        dict[str, Any] | None,
        declare(
            'Send only events whose `type` and `data` match, as in `{"data": {"amount": {"$gte": 100}}}`.',
            check=lambda written, _: check_filter(written),
        ),
    ] = None
    retry_policy: Annotated[
        str | PolicySpec | None,
        declare(
            "`standard`, `fixed`, `alert`, `extended` or a JSON object. Without one, the server's default applies.",
            check=_check_policy,
            flags=("--policy",),
            label="Retries",
        ),
    ] = None
    description: Annotated[str | None, declare("What the webhook is for.", check=text(1000, multiline=True))] = None
    owner_label: Annotated[str | None, declare("Who looks after the endpoint.", check=text(200), label="Owner")] = None
    escalation_email: Annotated[
        str | None,
        declare(
            "Who is told when the webhook fails or is paused, in place of the workspace's owners and admins.",
            check=lambda address, context: check_email(address, context.field) if address.strip() else None,
        ),
    ] = None
    escalation_url: Annotated[
        str | None,
        declare(
            'A chat service\'s incoming webhook, which gets each notice too, as `{"text": "…"}`. It is secret.',
            check=lambda url, context: check_url(url, context.max_url_length, context.field) if url.strip() else None,
            secret=Masking(hide=lambda url, _: mask_url(url, hide_path=True), restore=restore_url),
            label="Escalation URL",
        ),
    ] = None
    escalation_note: Annotated[
        str | None, declare("What to do when the webhook fails.", check=text(2000, multiline=True))
    ] = None
    headers: Annotated[
        dict[str, str],
        declare(
            "Headers to send with every attempt. Their values are masked when read back.",
            check=lambda headers, context: check_headers(headers, context.header_prefix),
            secret=Masking(hide=lambda headers, _: masked(headers), restore=restore_headers),
            flags=("--header", "-H"),
        ),
    ] = field(default_factory=dict)
    max_concurrency: Annotated[
        int,
        Meta(ge=1),
        declare("The most requests in flight, across all workers.", check=_check_concurrency, label="Concurrency"),
    ] = 20
    rate_limit_per_second: Annotated[
        Annotated[float, Meta(ge=0.001, le=1e6)] | None,
        declare(
            "The most requests a second, across all workers. Waiting for the limit uses up no attempt.",
            flags=("--rate-limit",),
            label="Rate limit",
        ),
    ] = None
    confirm_replay: Annotated[
        bool,
        declare("Require confirmation to replay an event that may have been processed.", label="Confirms replays"),
    ] = False
    ordered: Annotated[
        bool, declare("Send events with the same ordering key one at a time, in the order of publishing.")
    ] = False
    circuit_breaker: Annotated[
        bool, declare("After a run of failures, send one request at a time until one succeeds.")
    ] = False
    signature_schemes: Annotated[
        list[Scheme],
        declare(
            "How requests are signed. `standard` is Standard Webhooks.",
            check=lambda schemes, _: list(dict.fromkeys(schemes)),
            flags=("--signature-scheme",),
            label="Signatures",
        ),
    ] = field(default_factory=lambda: ["standard"])
    payload_format: Annotated[
        PayloadFormat, declare("The form of the body. `raw` sends the event's data alone.", label="Payload")
    ] = "envelope"
    batch: Annotated[
        Batch | None,
        declare('Send several events in each request, as a JSON array. For example `{"maxEvents": 100}`.'),
    ] = None
    api_version: Annotated[
        str | None,
        declare(
            "The version whose shapes of events it gets, as in `2026-06`. With none, it always gets the newest.",
            check=lambda label, context: check_label(label.strip(), context.field) if label.strip() else None,
            label="API version",
        ),
    ] = None
    custom_signature: Annotated[
        SignatureTemplate | None,
        declare(
            "The format of the `custom` signature scheme.",
            check=lambda template, context: check_template(template, context.field),
        ),
    ] = None
    method: Annotated[Method, declare("The HTTP method of every request.")] = "POST"
    content_type: Annotated[
        str | None,
        declare(
            "Replaces the default `Content-Type`. The body stays the same.",
            check=lambda value, context: check_content_type(value, context.field),
        ),
    ] = None
    success_on: Annotated[
        list[str | int],
        declare(
            "Statuses that deliver beside any 2xx, such as `302` or `3xx`. Redirects are still not followed.",
            check=lambda statuses, context: check_success_on(statuses, context.field),
        ),
    ] = field(default_factory=list)
    auth: Annotated[
        OAuth2 | None, declare("OAuth 2 client credentials, for a receiver that needs a token.", label="OAuth 2")
    ] = None
    tls: Annotated[
        Tls | None, declare("A private root to trust, and a client certificate to show.", check=check_tls, label="TLS")
    ] = None
    destination: Annotated[
        Queue | None, declare("A queue or event bus to send to. Without one, requests go by HTTP.", check=check_queue)
    ] = None
    expires_at: Annotated[
        Time | None,
        declare("The webhook is disabled at this time, with no email.", check=_check_expiry, label="Expires"),
    ] = None
    external_id: Annotated[
        str | None,
        declare(
            "Your application's own id for the webhook. It is unique in the workspace.",
            check=lambda written, context: check_external_id(written, context.field),
        ),
    ] = None
    metadata: Annotated[
        dict[str, str],
        declare(
            "Up to 50 pairs of strings for your own use. They are neither sent nor masked.",
            check=lambda pairs, context: check_metadata(pairs, context.field),
        ),
    ] = field(default_factory=dict)
    transformation: Annotated[
        str | None,
        declare(
            "JavaScript whose `function handler(webhook)` shapes each request. It needs `hookline[transform]`.",
            check=lambda source, context: check_source(source, context.field),
        ),
    ] = None
    transformation_disabled: Annotated[
        bool, declare("Keep the transformation, and do not run it. Setting a transformation turns it on again.")
    ] = False

    @property
    def active_transformation(self) -> str | None:
        return None if self.transformation_disabled else self.transformation

    def has_expired(self, now: int) -> bool:
        return self.expires_at is not None and millis(self.expires_at) <= now

    @property
    def subscription(self) -> Subscription:
        return Subscription(
            event_types=frozenset(self.event_types),
            channels=frozenset(self.channels),
            filter=write_exactly(self.filter, "filter") if self.filter else None,
            api_version=self.api_version if self.filter else None,
        )

    @property
    def own_headers(self) -> dict[str, list[str]]:
        """The headers that carry signatures and tokens, by the field that sets them. No other may have those names."""
        return {
            "signatureSchemes": [name for scheme in self.signature_schemes for name in SCHEME_HEADERS[scheme]],
            "auth": ["Authorization"] if self.auth else [],
            "customSignature": list(self.signature_template.headers) if self.signature_template else [],
        }

    @property
    def signature_template(self) -> SignatureTemplate | None:
        """`custom_signature`, while the `custom` scheme is chosen."""
        return self.custom_signature if "custom" in self.signature_schemes else None


def require_custom_signature(config: WebhookConfig) -> None:
    if "custom" in config.signature_schemes and not config.custom_signature:
        raise Invalid("the custom scheme needs it; say what to sign and which headers to send", field="customSignature")


def check_batch(config: WebhookConfig) -> None:
    if config.batch and config.payload_format == "raw":
        cure = "choose envelope or cloudevents as payloadFormat, or remove batch"
        raise Invalid(f"raw events would have no ids in a batch; {cure}", field="batch")
    if config.batch and config.active_transformation:
        raise Invalid("a transformation shapes a request for one event; remove it, or remove batch", field="batch")


class WebhookSecrets(WebhookConfig, kw_only=True):
    """A webhook's configuration with nothing masked, and its signing keys. It is never returned or logged."""

    keys: list[Key]  # newest first

    @classmethod
    def from_stored(cls, config: str | bytes, unsealed: dict[str, Raw]) -> Self:
        """Lays the decrypted `sealed_secrets` of a webhook's row over its masked `config`."""
        what = "the webhook's configuration"
        return decode_stored(json.encode(decode_stored(config, dict[str, Raw], what) | unsealed), cls, what)

    def with_keys(self) -> Self:
        """Raises `Unreadable` for a webhook that is halfway through a repair; see `operations/webhooks/repair.py`."""
        if not self.keys:
            raise Unreadable("the webhook's signing secret was lost; rotate its secret")
        return self
