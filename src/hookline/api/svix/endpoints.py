"""Endpoints, which are webhooks. A `uid` is the webhook's `externalId`."""

import math
from datetime import datetime
from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from hookline.api.dialect import Reply
from hookline.api.svix.common import (
    OTHER_ID,
    OrderedQuery,
    Page,
    Rate,
    check_reference,
    either,
    find_endpoint,
    require_application,
    same_scope_as,
)
from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE, Caller
from hookline.errors import Invalid, NotFound
from hookline.models import codec
from hookline.models.common import Input, Record
from hookline.models.webhooks.webhooks import NewWebhook, Webhook, WebhookChange, WebhookFilter
from hookline.operations.webhooks import webhook_lookup, webhooks
from hookline.operations.webhooks.customer_fields import may_set

_Names = Annotated[list[str], Meta(min_length=1)]  # an empty list would mean all, which is not what it says

_EVERY_TYPE = ["*"]
_LIKE_SVIX = {"payloadFormat": "raw", "signatureSchemes": ["svix", "standard"], "retryPolicy": "extended"}


class EndpointPatch(Input, kw_only=True):
    url: str | UnsetType = UNSET
    description: str | UnsetType | None = UNSET
    uid: str | UnsetType | None = UNSET
    disabled: bool | UnsetType | None = UNSET
    event_types: _Names | UnsetType | None = UNSET
    channels: _Names | UnsetType | None = UNSET
    throttle_rate: Rate | UnsetType | None = UNSET
    metadata: dict[str, str] | UnsetType | None = UNSET
    secret: str | None = None
    # The SDKs 1.x have these. `version` has never had an effect.
    filter_types: _Names | UnsetType | None = UNSET
    rate_limit: Rate | UnsetType | None = UNSET
    version: int | None = None


class EndpointIn(EndpointPatch, kw_only=True):
    url: str
    headers: dict[str, str] | None = None


class EndpointFields(Record, kw_only=True):
    id: str
    uid: str | None
    url: str
    description: str
    disabled: bool
    event_types: list[str] | None
    filter_types: list[str] | None
    channels: list[str] | None
    throttle_rate: int | None
    rate_limit: int | None
    version: int = 1
    created_at: datetime
    updated_at: datetime


class EndpointOut(EndpointFields, kw_only=True):
    metadata: dict[str, str]


@same_scope_as(webhooks.create_webhook)
def create(core: Core, caller: Caller, body: EndpointIn) -> EndpointOut:
    require_application(core, caller)
    new = codec.convert(webhook_fields(body), NewWebhook)
    return endpoint_out(webhooks.create_webhook(core, caller, new, preset=_LIKE_SVIX))


@same_scope_as(webhook_lookup.list_webhooks)
def list_all(core: Core, caller: Caller, query: OrderedQuery) -> Page[EndpointOut]:
    if caller.workspace != OPERATOR_WORKSPACE:  # operational endpoints are listed before that one has a row
        require_application(core, caller)
    page = webhook_lookup.list_webhooks(core, caller, WebhookFilter(**query.paging()))
    return query.answer(page, map(endpoint_out, page.data))


@same_scope_as(webhooks.get_webhook)
def get(core: Core, caller: Caller, endpoint_id: str) -> EndpointOut:
    return endpoint_out(find_endpoint(core, caller, endpoint_id))


@same_scope_as(webhooks.update_webhook)
def put(core: Core, caller: Caller, endpoint_id: str, body: EndpointIn) -> Reply:
    """A field that is left out returns to its default, except for a `uid` that the path names."""
    try:
        webhook = find_endpoint(core, caller, endpoint_id)
    except NotFound:
        return Reply(create(core, caller, replace(body, uid=body.uid or endpoint_id)), 201)
    if body.headers is not None:
        raise Invalid("an update cannot set them; use the endpoint's headers route", field="headers")
    if endpoint_id == webhook.external_id:
        body = replace(body, uid=body.uid or endpoint_id)
    return Reply(_update(core, caller, webhook, body, absent=None), 200)


@same_scope_as(webhooks.update_webhook)
def patch(core: Core, caller: Caller, endpoint_id: str, body: EndpointPatch) -> EndpointOut:
    return _update(core, caller, find_endpoint(core, caller, endpoint_id), body, absent=UNSET)


@same_scope_as(webhooks.delete_webhook)
def delete(core: Core, caller: Caller, endpoint_id: str) -> None:
    webhooks.delete_webhook(core, caller, find_endpoint(core, caller, endpoint_id).id)


def webhook_fields(body: EndpointIn, *, is_new: bool = True) -> dict[str, Any]:
    """The native create body for an endpoint. Only a new webhook gets Svix's format, signatures and retry policy."""
    headers = {"headers": body.headers} if body.headers else {}
    return (_LIKE_SVIX if is_new else {}) | _options(body, absent=UNSET) | headers | {"secret": body.secret}


def fields_of(webhook: Webhook) -> dict[str, Any]:
    """The keywords for `EndpointFields`."""
    types = None if webhook.event_types == _EVERY_TYPE else webhook.event_types
    rate = webhook.rate_limit_per_second and math.ceil(webhook.rate_limit_per_second)
    return {
        "id": webhook.id,
        "uid": webhook.external_id,
        "url": webhook.url,
        "description": webhook.description or "",
        "disabled": webhook.disabled,
        "event_types": types,
        "filter_types": types,
        "channels": webhook.channels or None,
        "throttle_rate": rate,
        "rate_limit": rate,
        "created_at": webhook.created_at,
        "updated_at": webhook.updated_at,
    }


def _update(
    core: Core, caller: Caller, webhook: Webhook, body: EndpointPatch, *, absent: UnsetType | None
) -> EndpointOut:
    if body.secret is not None:
        raise Invalid("an update cannot set it; rotate the endpoint's secret", field="secret")
    # What a customer may not set does not return to its default when they leave it out.
    defaults = {key: each for key, each in _options(body, absent=absent).items() if may_set(core.settings, caller, key)}
    options = defaults | _options(body, absent=UNSET)
    if "metadata" in options and OTHER_ID in webhook.metadata:
        options["metadata"] = options["metadata"] | {OTHER_ID: webhook.metadata[OTHER_ID]}
    change = codec.convert(options, WebhookChange)
    return endpoint_out(webhooks.update_webhook(core, caller, webhook.id, change))


def _options(body: EndpointPatch, *, absent: UnsetType | None) -> dict[str, Any]:
    """The webhook's fields, by their native keys. Null gives a field its default. One left out counts as `absent`."""
    given_and_default: dict[str, tuple[object, object]] = {
        "url": (body.url, None),
        "description": (body.description, None),
        "externalId": (check_reference(body.uid, "uid") if isinstance(body.uid, str) else body.uid, None),
        "disabled": (body.disabled, False),
        "eventTypes": (either(body.event_types, body.filter_types), _EVERY_TYPE),
        "channels": (body.channels, []),
        "rateLimitPerSecond": (either(body.throttle_rate, body.rate_limit), None),
        "metadata": (body.metadata, {}),
    }
    return {
        key: default if given in (None, UNSET) else given
        for key, (given, default) in given_and_default.items()
        if given is not UNSET or absent is None
    }


def endpoint_out(webhook: Webhook) -> EndpointOut:
    return EndpointOut(
        **fields_of(webhook), metadata={key: each for key, each in webhook.metadata.items() if key != OTHER_ID}
    )
