"""`hookline webhooks`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from typer import Argument, BadParameter, Exit, Option, Typer
from typer.core import TyperCommand

from hookline.cli.deliveries import show_timeline
from hookline.cli.options import Listing, grouped, seconds, words
from hookline.cli.output import AsJson, counted, fields, note, print_json, reading, report, state
from hookline.cli.target import Target
from hookline.domain.time import in_words

if TYPE_CHECKING:
    from hookline.models.webhooks import RotatedSecret, Webhook

app = Typer(help="Create, change, test and delete webhooks.", no_args_is_help=True)

WebhookId = Annotated[str, Argument(metavar="WEBHOOK", help="The webhook's id.")]
NewSecret = Annotated[str | None, Option(help="The signing secret. Made if not given.")]
Overlap = Annotated[str, Option(help="For how long the old secret signs too.")]


class _PlainHelp(TyperCommand):
    """With this many options, the boxed table would cut their names short."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.rich_markup_mode = None


@dataclass
class Flags:
    event_type: Annotated[
        list[str] | None,
        Option("--event-type", "--type", "-t", metavar="TYPE", help="A name, or a pattern like invoice.*; repeatable."),
    ] = None
    policy: Annotated[str | None, Option(help="A retry preset, or a JSON object.")] = None
    description: Annotated[str | None, Option(help="What it is for.")] = None
    owner_label: Annotated[str | None, Option(help="Who looks after it.")] = None
    escalation_email: Annotated[str | None, Option(help="Who is told when it fails.")] = None
    escalation_note: Annotated[str | None, Option(help="What they should know then.")] = None
    header: Annotated[
        list[str] | None, Option("--header", "-H", metavar="HEADER", help="'Name: value'. Repeatable.")
    ] = None
    max_concurrency: Annotated[int | None, Option(help="The most requests at once.")] = None
    rate_limit: Annotated[float | None, Option(help="The most requests a second; 0 for no limit.")] = None
    signature_scheme: Annotated[
        list[str] | None, Option(metavar="SCHEME", help="standard, ed25519, stripe, github or openwop. Repeatable.")
    ] = None
    payload_format: Annotated[
        Literal["envelope", "raw", "cloudevents"] | None, Option(case_sensitive=False, help="The body's form.")
    ] = None
    ordered: Annotated[bool | None, Option(help="Send each ordering key's events in turn.")] = None
    circuit_breaker: Annotated[bool | None, Option(help="After a run of failures, probe one at a time.")] = None
    confirm_replay: Annotated[bool | None, Option(help="Ask before resending what may have been processed.")] = None

    def given(self) -> dict[str, Any]:
        """As the library's keywords. An empty value clears its field."""
        from hookline.domain.policy import parse_policy

        options = {name: value for name, value in vars(self).items() if value is not None}
        for name in options.keys() & {"description", "owner_label", "escalation_email", "escalation_note"}:
            options[name] = options[name] or None
        if "event_type" in options:
            options["event_types"] = words(options.pop("event_type"))
        if "signature_scheme" in options:
            options["signature_schemes"] = _schemes(options.pop("signature_scheme"))
        if "rate_limit" in options:
            options["rate_limit_per_second"] = options.pop("rate_limit") or None
        if "header" in options:
            options["headers"] = _headers(options.pop("header"))
        if (policy := options.pop("policy", None)) is not None:
            with reading("--policy"):
                options["retry_policy"] = parse_policy(policy) if policy.strip() else None
        return options


def _schemes(given: list[str]) -> list[str]:
    from hookline.domain.signing import Scheme

    schemes = [each.lower() for each in words(given)]
    if not set(schemes) <= set(get_args(Scheme)):
        raise BadParameter(f"choose from {', '.join(get_args(Scheme))}", param_hint="--signature-scheme")
    return schemes


def _headers(lines: list[str]) -> dict[str, str]:
    headers = {}
    for name, colon, value in (line.partition(":") for line in lines if line.strip()):
        if not colon or name.strip() in headers:
            raise BadParameter("write each header once, as in 'X-Team: billing'", param_hint="--header")
        headers[name.strip()] = value.strip()
    return headers


@app.command(cls=_PlainHelp)
@grouped
def create(
    endpoint: Annotated[str, Argument(metavar="URL", help="Where to send.")],
    flags: Flags,
    target: Target,
    secret: NewSecret = None,
    as_json: AsJson = False,
) -> None:
    """Create a webhook, and print its signing secret."""
    options = flags.given()
    with target.open(may_create=True) as hooks:
        webhook = hooks.create_webhook(endpoint, workspace=target.workspace, secret=secret, **options)
    _show(webhook, as_json, ("Secret", webhook.secret))


@app.command("list")
@grouped
def list_webhooks(listing: Listing, target: Target) -> None:
    """List webhooks, newest first."""
    with target.open() as hooks:
        listing.show(
            hooks.list_webhooks(workspace=target.workspace, limit=listing.wanted),
            target.within("webhooks"),
            {
                "Webhook": lambda each: each.id,
                "Health": _health,
                "Event types": lambda each: each.event_types,
                "URL": lambda each: each.url,
            },
        )


@app.command()
@grouped
def show(webhook_id: WebhookId, target: Target, as_json: AsJson = False) -> None:
    """Print a webhook's settings and health."""
    with target.open() as hooks:
        _show(hooks.get_webhook(webhook_id, workspace=target.workspace), as_json)


@app.command(cls=_PlainHelp)
@grouped
def update(
    webhook_id: WebhookId,
    flags: Flags,
    target: Target,
    new_url: Annotated[str | None, Option(help="Where to send from now on.")] = None,
    as_json: AsJson = False,
) -> None:
    """Change what is named. A list is replaced whole, and an empty value clears its field."""
    changes: dict[str, Any] = flags.given() | ({} if new_url is None else {"url": new_url})
    if not changes:
        raise BadParameter("name something to change, such as --new-url or --event-type")
    with target.open() as hooks:
        _show(hooks.update_webhook(webhook_id, workspace=target.workspace, **changes), as_json)


@app.command()
@grouped
def disable(webhook_id: WebhookId, target: Target, as_json: AsJson = False) -> None:
    """Turn a webhook off. Its open deliveries end as dead letters."""
    with target.open() as hooks:
        _show(hooks.update_webhook(webhook_id, workspace=target.workspace, disabled=True), as_json)


@app.command()
@grouped
def resume(webhook_id: WebhookId, target: Target, as_json: AsJson = False) -> None:
    """Turn a paused or disabled webhook on again."""
    with target.open() as hooks:
        _show(hooks.update_webhook(webhook_id, workspace=target.workspace, disabled=False), as_json)
    note("Nothing old is sent by itself. `hookline recover` sends what it missed.")


@app.command()
@grouped
def delete(webhook_id: WebhookId, target: Target, as_json: AsJson = False) -> None:
    """Delete a webhook. Its open deliveries end as dead letters, and its log stays."""
    with target.open() as hooks:
        hooks.delete_webhook(webhook_id, workspace=target.workspace)
    report(as_json, {"id": webhook_id, "deleted": True}, f"Deleted {webhook_id}.")


@app.command()
@grouped
def secret(webhook_id: WebhookId, target: Target, as_json: AsJson = False) -> None:
    """Print a webhook's signing secret. The audit log records it."""
    with target.open() as hooks:
        found = hooks.get_secret(webhook_id, workspace=target.workspace)
    report(as_json, {"secret": found}, found)


@app.command()
@grouped
def rotate_secret(
    webhook_id: WebhookId, target: Target, secret: NewSecret = None, overlap: Overlap = "24h", as_json: AsJson = False
) -> None:
    """Give a webhook a new secret, and print it."""
    both = seconds(overlap, "--overlap")
    with target.open() as hooks:
        rotated = hooks.rotate_secret(webhook_id, workspace=target.workspace, secret=secret, overlap_seconds=both)
    show_rotation(rotated, as_json)


@app.command()
@grouped
def test(
    destination: Annotated[str, Argument(metavar="WEBHOOK|URL", help="A webhook's id, or any URL.")],
    target: Target,
    as_json: AsJson = False,
) -> None:
    """Send one test event now, and print the answer. Exits 1 unless it is delivered."""
    with target.open() as hooks:
        send = hooks.send_test_to_url if "://" in destination else hooks.send_test
        delivery = send(destination, workspace=target.workspace)
    show_timeline(delivery, as_json)
    raise Exit(0 if delivery.status == "delivered" else 1)


def show_rotation(rotated: "RotatedSecret", as_json: bool) -> None:
    report(as_json, rotated, rotated.secret)
    note("The old secret signs too until", rotated.previous_secret_expires_at)


def _health(webhook: "Webhook") -> object:
    return state("disabled" if webhook.disabled and webhook.health != "paused" else webhook.health)


def _show(webhook: "Webhook", as_json: bool, *more: tuple[str, object]) -> None:
    if as_json:
        print_json(webhook)
        return
    policy, written = webhook.effective_retry_policy, webhook.retry_policy
    name = written if isinstance(written, str) else "default" if written is None else "custom"
    pairs = [
        ("Webhook", webhook.id),
        ("Workspace", webhook.workspace),
        ("URL", webhook.url),
        ("Description", webhook.description),
        ("Health", _health(webhook)),
        ("Failing since", webhook.failing_since),
        ("Paused at", webhook.paused_at),
        ("Paused because", webhook.paused_reason),
        ("Event types", webhook.event_types),
        ("Retries", f"{name}: {counted(policy.max_attempts, 'attempt')} within {in_words(policy.max_elapsed_ms)}"),
        ("Concurrency", webhook.max_concurrency),
        ("Rate limit", webhook.rate_limit_per_second and f"{webhook.rate_limit_per_second:g}/s"),
        ("Ordered", webhook.ordered),
        ("Circuit breaker", webhook.circuit_breaker),
        ("Confirms replays", webhook.confirm_replay),
        ("Payload", webhook.payload_format),
        ("Headers", list(webhook.headers)),
        ("Signatures", webhook.signature_schemes),
        ("Public key", webhook.public_key),
        ("Owner", webhook.owner_label),
        ("Escalation email", webhook.escalation_email),
        ("Escalation note", webhook.escalation_note),
        ("Created", webhook.created_at),
    ]
    fields(pair for pair in [*pairs, *more] if pair[1])
