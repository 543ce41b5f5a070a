"""Operational webhook endpoints, which are the webhooks of `_operator`. Other routes are those of any endpoint."""

from contextlib import suppress

from msgspec.structs import replace

from hookline.api.dialect import Reply
from hookline.api.svix import endpoints
from hookline.api.svix.common import either, find_endpoint, same_scope_as
from hookline.api.svix.endpoints import EndpointIn, EndpointOut
from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.events.operational import OPERATIONAL_TYPES
from hookline.errors import Invalid, NotFound
from hookline.models import codec
from hookline.models.webhooks.webhooks import NewWebhook
from hookline.operations.webhooks import webhooks


@same_scope_as(webhooks.create_webhook)
def create(core: Core, caller: Caller, body: EndpointIn) -> EndpointOut:
    """An envelope has the `type` and `data` that Svix's receivers read."""
    fields = endpoints.webhook_fields(_with_types(body)) | {"payloadFormat": "envelope"}
    return endpoints.endpoint_out(webhooks.create_webhook(core, caller, codec.convert(fields, NewWebhook)))


@same_scope_as(webhooks.update_webhook)
def put(core: Core, caller: Caller, endpoint_id: str, body: EndpointIn) -> Reply:
    with suppress(NotFound):
        find_endpoint(core, caller, endpoint_id)
        return endpoints.put(core, caller, endpoint_id, _with_types(body))
    return Reply(create(core, caller, replace(body, uid=body.uid or endpoint_id)), 201)


def _with_types(body: EndpointIn) -> EndpointIn:
    """No types means all of Svix's, and none of Hookline's own."""
    types = either(body.event_types, body.filter_types) or list(OPERATIONAL_TYPES)
    if not set(types).intersection(OPERATIONAL_TYPES):
        raise Invalid(f"Hookline sends none of these; choose from {', '.join(OPERATIONAL_TYPES)}", field="eventTypes")
    return replace(body, event_types=types)
