"""`hookline webhooks`."""

from typing import Annotated, Any

from typer import Argument, BadParameter, Exit, Option, Typer
from typer.core import TyperCommand

from hookline.cli.deliveries.timeline import show_timeline
from hookline.cli.files import typed_or_file
from hookline.cli.options import AllWorkspaces, AsCsv, Listing, NewSecret, Overlap, WebhookId, grouped, seconds
from hookline.cli.output import AsJson, fields, note, print_json, quote, reading, report, show_rotation, state
from hookline.cli.target import Target
from hookline.cli.webhooks.api_versions import pin, versions
from hookline.cli.webhooks.webhook_fields import FieldOptions, field_lines, given_fields
from hookline.cli.webhooks.webhook_import import import_webhooks
from hookline.models.webhooks.webhooks import Webhook

app = Typer(help="Create, change, test and delete webhooks.", no_args_is_help=True)


class _PlainHelp(TyperCommand):
    """Help without Rich's boxes, whose columns would cut the names of this many options short."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.rich_markup_mode = None


@app.command(cls=_PlainHelp)
@grouped
def create(
    endpoint: Annotated[str, Argument(metavar="URL", help="Where to send.")],
    flags: FieldOptions,
    target: Target,
    secret: NewSecret = None,
    as_json: AsJson = False,
) -> None:
    """Create a webhook, and print its signing secret."""
    options = given_fields(flags)
    with target.open(may_create=True) as hooks:
        webhook = hooks.create_webhook(endpoint, workspace=target.workspace, secret=secret, **options)
    _show(webhook, as_json, ("Secret", webhook.secret))


app.command("import")(import_webhooks)


@app.command("list")
@grouped
def list_webhooks(
    listing: Listing,
    target: Target,
    external_id: Annotated[str | None, Option(help="Only the one with this external id.")] = None,
    all_workspaces: AllWorkspaces = False,
    as_csv: AsCsv = False,
) -> None:
    """List webhooks, newest first."""
    from hookline.models.spreadsheet import WEBHOOK_COLUMNS

    with target.open() as hooks:
        found = hooks.list_webhooks(
            workspace=target.workspace, all_workspaces=all_workspaces, external_id=external_id, limit=listing.wanted
        )
        if as_csv:
            listing.export(found, WEBHOOK_COLUMNS)
            return
        listing.show(
            found,
            "webhooks" if all_workspaces else target.within("webhooks"),
            {
                **({"Workspace": lambda each: each.workspace} if all_workspaces else {}),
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
    flags: FieldOptions,
    target: Target,
    new_url: Annotated[str | None, Option(help="Where to send from now on.")] = None,
    as_json: AsJson = False,
) -> None:
    """Change a webhook's fields. A list is replaced whole, and an empty value clears its field."""
    changes: dict[str, Any] = given_fields(flags) | ({} if new_url is None else {"url": new_url})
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
def hold(webhook_id: WebhookId, target: Target, as_json: AsJson = False) -> None:
    """Stop sending to a webhook for a while. Its deliveries wait."""
    with target.open() as hooks:
        _show(hooks.update_webhook(webhook_id, workspace=target.workspace, held=True), as_json)


@app.command()
@grouped
def release(webhook_id: WebhookId, target: Target, as_json: AsJson = False) -> None:
    """End a webhook's hold, and send what has waited."""
    with target.open() as hooks:
        _show(hooks.update_webhook(webhook_id, workspace=target.workspace, held=False), as_json)


@app.command()
@grouped
def delete(webhook_id: WebhookId, target: Target, as_json: AsJson = False) -> None:
    """Delete a webhook. Its open deliveries end as dead letters, and its log stays."""
    with target.open() as hooks:
        hooks.delete_webhook(webhook_id, workspace=target.workspace)
    report(as_json, {"id": webhook_id, "deleted": True}, f"Deleted {webhook_id}.")


app.command()(versions)
app.command()(pin)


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
    overlap_seconds = seconds(overlap, "--overlap")
    with target.open() as hooks:
        rotated = hooks.rotate_secret(
            webhook_id, workspace=target.workspace, secret=secret, overlap_seconds=overlap_seconds
        )
    show_rotation(rotated, overlap_seconds, as_json)


@app.command()
@grouped
def test(
    destination: Annotated[str, Argument(metavar="WEBHOOK|URL", help="A webhook's id, or any URL.")],
    target: Target,
    event_type: Annotated[
        str | None, Option("--event-type", "--type", "-t", help="Send this type's example from the catalogue.")
    ] = None,
    data: Annotated[str | None, Option(help="Send this JSON, or that of @FILE, in place of the example.")] = None,
    as_json: AsJson = False,
) -> None:
    """Send one test event now, and print the answer. Exits 1 unless it is delivered."""
    with reading("--data"):
        written = None if data is None else typed_or_file(data).encode()
    if (event_type or data) and "://" in destination:
        raise BadParameter("an example goes to a webhook; give its id in place of the URL", param_hint="--event-type")
    with target.open() as hooks:
        if "://" in destination:
            delivery = hooks.send_test_to_url(destination, workspace=target.workspace)
        else:
            delivery = hooks.send_test(destination, workspace=target.workspace, event_type=event_type, data=written)
    show_timeline(delivery, as_json)
    raise Exit(0 if delivery.status == "delivered" else 1)


@app.command()
@grouped
def verify(
    webhook_id: WebhookId,
    target: Target,
    waive: Annotated[bool, Option("--waive", help="Count the URL as verified, and send no challenge.")] = False,
    as_json: AsJson = False,
) -> None:
    """Send a new challenge to a URL that is not verified. Exits 1 unless it is answered."""
    with target.open() as hooks:
        webhook = hooks.verify_webhook(webhook_id, workspace=target.workspace, waive=waive)
    outcome = "is verified" if webhook.verified_at else f"is not verified: {webhook.verification_error}"
    report(as_json, webhook, f"{webhook.id} {outcome}.")
    raise Exit(0 if webhook.verified_at else 1)


@app.command()
@grouped
def preview(
    script: Annotated[str, Argument(metavar="SCRIPT", help="A transformation, or @FILE to read it from.")],
    event_type: Annotated[str, Argument(metavar="TYPE", help="As in invoice.paid.")],
    data: Annotated[str, Argument(metavar="DATA", help="Any JSON value, or @FILE to read it from.")],
    target: Target,
    webhook: Annotated[str | None, Option(help="Run it with this webhook's URL and method.")] = None,
    content_type: Annotated[str | None, Option(help="Take DATA as the text of a body of this type.")] = None,
    as_json: AsJson = False,
) -> None:
    """Run a transformation on an event, and print the request. Sends nothing. Exits 1 if the script fails."""
    with reading():
        source, written = typed_or_file(script), typed_or_file(data)
    with target.open() as hooks:
        made = hooks.preview_transformation(
            source,
            event_type,
            written if content_type else written.encode(),
            workspace=target.workspace,
            webhook_id=webhook,
            content_type=content_type,
        )
    if made.body is None or as_json:
        report(as_json, made, f"The script failed: {made.error}" if made.error else "The script cancels the delivery.")
    else:
        fields([("Request", f"{made.method} {made.url}"), *made.headers.items()])
        quote(made.body)
    raise Exit(1 if made.error else 0)


def _health(webhook: Webhook) -> object:
    if webhook.damaged and not webhook.disabled:
        return "damaged"
    if not (webhook.verified_at or webhook.disabled):
        return "unverified, held" if webhook.held else "unverified"
    if webhook.held and not webhook.disabled:
        return f"{webhook.health}, held"
    return state("disabled" if webhook.disabled and webhook.health != "paused" else webhook.health)


def _show(webhook: Webhook, as_json: bool, *more: tuple[str, object]) -> None:
    if as_json:
        print_json(webhook)
        return
    pairs = [
        ("Webhook", webhook.id),
        ("Workspace", webhook.workspace),
        ("Health", _health(webhook)),
        ("Failing since", webhook.failing_since),
        ("Throttled until", webhook.throttled_until),
        ("Damaged", webhook.damaged and "something stored for it cannot be read; `hookline doctor` has more"),
        ("Paused at", webhook.paused_at),
        ("Paused because", webhook.paused_reason),
        *field_lines(webhook),
        ("Public key", webhook.public_key),
        ("Created", webhook.created_at),
    ]
    fields(pair for pair in [*pairs, *more] if pair[1])
