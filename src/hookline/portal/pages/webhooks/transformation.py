"""A webhook's transformation: an editor, starters, and a preview on a recent event or an example."""

from datetime import datetime
from functools import partial

from msgspec import Raw, Struct
from msgspec.structs import asdict
from starlette.datastructures import ImmutableMultiDict, MultiDict
from starlette.responses import Response

from hookline.domain.routing.patterns import matches_any
from hookline.models import codec
from hookline.models.events.data import to_json
from hookline.models.events.events import EventFilter
from hookline.models.webhooks.transformations import NewPreview, TransformationPreview
from hookline.models.webhooks.webhooks import Webhook, WebhookChange
from hookline.operations.catalog.catalog import catalog_headings, get_event_type
from hookline.operations.events.events import get_event, list_events
from hookline.operations.webhooks.transformations import preview_transformation
from hookline.operations.webhooks.webhooks import check_change, get_webhook, update_webhook
from hookline.portal.context import PageContext
from hookline.portal.forms.edits import digest
from hookline.transform.starters import STARTERS, starter

_MOST_EVENTS = 10
_DEFAULT_SAMPLE = {"type": "invoice.paid", "data": '{"id": 7, "amount": 4200, "currency": "eur"}'}


class _Sample(Struct, kw_only=True):
    """An event to preview on."""

    type: str
    data: Raw
    event_id: str | None = None
    content_type: str | None = None
    timestamp: datetime | None = None


def show(ctx: PageContext, webhook_id: str) -> Response:
    webhook = ctx.call(get_webhook, webhook_id)
    return _page(ctx, webhook, _stored(webhook), None)


def submit(ctx: PageContext, webhook_id: str) -> Response:
    """Every button but Save shows a preview. A starter's button first puts that starter in the editor."""
    ctx.caller.require("webhooks:manage")
    webhook = ctx.call(get_webhook, webhook_id)
    if ctx.form.get("starter") in STARTERS:
        ctx.form = _with_starter(ctx.form, webhook)
    source = ctx.edit(_stored(webhook), saving="save" in ctx.form).values["transformation"]
    preview = None
    with ctx.checking():
        if "save" not in ctx.form:
            preview = _preview(ctx, webhook, source)
        else:
            change = codec.convert({"transformation": source}, WebhookChange)
            ctx.call(check_change, webhook_id, change)
            if source and source != webhook.transformation and (failure := _preview(ctx, webhook, source).error):
                ctx.warn(
                    "transformation", f"it fails on the event chosen for the preview: {failure}. Save again to keep it"
                )
            if not ctx.errors:
                saved = ctx.call(update_webhook, webhook_id, change)
                message = "Transformation saved." if saved.transformation else "Events are now sent as they are."
                return ctx.redirect(ctx.here(), message)
    return _page(ctx, webhook, {**ctx.form, "transformation": source}, preview)


def _with_starter(form: ImmutableMultiDict[str, str], webhook: Webhook) -> ImmutableMultiDict[str, str]:
    """The form as if the starter had been typed in. Unsaved work that it replaces joins the field `replaced`."""
    typed, changed = form.get("transformation", ""), MultiDict(form)
    if _is_unsaved_work(webhook, typed):
        changed.append("replaced", typed)
    changed["transformation"] = starter(form["starter"])
    return changed


def _preview(ctx: PageContext, webhook: Webhook, source: str) -> TransformationPreview:
    sample = _chosen_sample(ctx, webhook.api_version)
    return ctx.call(preview_transformation, NewPreview(transformation=source, webhook_id=webhook.id, **asdict(sample)))


def switch(ctx: PageContext, webhook_id: str) -> Response:
    change = codec.convert({"transformationDisabled": "off" in ctx.form}, WebhookChange)
    is_off = ctx.call(update_webhook, webhook_id, change).transformation_disabled
    message = "Events are now sent as they are." if is_off else "The transformation is on."
    return ctx.redirect(ctx.url("webhooks", webhook_id, "transformation"), message)


def _is_unsaved_work(webhook: Webhook, source: str) -> bool:
    return digest(source) not in map(digest, ("", webhook.transformation or "", *map(starter, STARTERS)))


def _stored(webhook: Webhook) -> dict[str, str]:
    return {"transformation": webhook.transformation or ""}


def _chosen_sample(ctx: PageContext, api_version: str | None) -> _Sample:
    kind, _, name = ctx.form.get("sample", "").partition(" ")
    if kind == "event":
        event = ctx.call(get_event, name)
        return _Sample(
            type=event.type,
            data=event.raw_data_for(api_version),
            event_id=event.id,
            timestamp=event.timestamp,
            content_type=event.content_type,
        )
    if kind == "example":
        return _Sample(type=name, data=Raw(to_json(ctx.call(get_event_type, name).shape_for(api_version).example)))
    return _Sample(type=ctx.form.get("type", "").strip(), data=Raw(to_json(ctx.form.get("data", "").encode())))


def _samples(ctx: PageContext, webhook: Webhook) -> dict[str, str]:
    """The options for `_chosen_sample`: the latest events and the catalogue's examples, of the webhook's types."""
    is_wanted = partial(matches_any, webhook.event_types)
    latest = ctx.call(list_events, EventFilter()).data if ctx.can("events:read") else []
    events = [each for each in latest if is_wanted(each.type) and not each.erased_at][:_MOST_EVENTS]
    examples = [each.name for each in ctx.call(catalog_headings) if each.has_example and is_wanted(each.name)]
    return {
        **{f"event {each.id}": f"{each.type}, published {each.timestamp:%Y-%m-%d %H:%M:%S} UTC" for each in events},
        **{f"example {name}": f"{name}, the example" for name in examples},
        "typed": "An event that I type",
    }


def _page(
    ctx: PageContext,
    webhook: Webhook,
    values: dict[str, str],
    preview: TransformationPreview | None,
) -> Response:
    samples = _samples(ctx, webhook)
    return ctx.page(
        "webhooks/transformation",
        webhook=webhook,
        stored=_stored(webhook),
        values=_DEFAULT_SAMPLE | {"sample": next(iter(samples))} | values,
        starters=STARTERS,
        samples=samples,
        preview=preview,
        replaced=ctx.form.getlist("replaced"),
    )
