"""A webhook that sends to Pub/Sub has the topic's REST address as its own URL, and a service account's key."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from hookline.destinations.kind import Kind
from hookline.domain.request.certificates import check_private_key
from hookline.domain.request.url_masks import MASK, unmasked
from hookline.domain.request.urls import check_url
from hookline.errors import HooklineError, Invalid
from hookline.models import codec
from hookline.models.common import Input
from hookline.models.webhooks.fields import Context, Masking, declare

KEY_FIELD = "destination.serviceAccountKey"
URL_CURE = "give the topic's URL, as in https://pubsub.googleapis.com/v1/projects/my-project/topics/events"


class ServiceAccountKey(Struct, kw_only=True):
    """The parts of Google's key file that are kept. Its other types name files, programs and URLs to read from."""

    type: Literal["service_account"] = "service_account"
    client_email: Annotated[str, Meta(min_length=1, max_length=320)]
    private_key: str
    private_key_id: Annotated[str, Meta(max_length=256)] | None = None
    token_uri: str


def _check_key(given: str | dict[str, Any], context: Context) -> str:
    try:
        key = codec.decode(given.encode() if isinstance(given, str) else codec.encode(given), ServiceAccountKey)
    except (HooklineError, UnicodeError, RecursionError):
        cure = "give the whole JSON key file of a service account, with its client_email, private_key and token_uri"
        raise Invalid(cure, field=context.field) from None
    if not (private_key := check_private_key(key.private_key, context.field)):
        raise Invalid("its private_key is empty; make a new key for the service account", field=context.field)
    key.private_key, key.token_uri = private_key, check_url(key.token_uri, context.max_url_length, context.field)
    return msgspec.json.encode(key).decode()


def _restore_key(given: str | dict[str, Any], stored: str | None, field: str) -> str | dict[str, Any]:
    return unmasked(given, stored, field) if isinstance(given, str) else given


class PubSubSettings(Input, kw_only=True):
    service_account_key: Annotated[
        str | dict[str, Any],
        declare(
            "The service account's JSON key file, as text or as an object. Masked when read back.",
            check=_check_key,
            secret=Masking(hide=lambda _key, _holder: MASK, restore=_restore_key),
        ),
    ]


PUBSUB = Kind(
    type="pubsub",
    name="Google Cloud Pub/Sub",
    sender="pubsub.destination:PubSubDestination",
    extra="gcp",
    settings=PubSubSettings,
    service_hosts=r"([a-z0-9-]+-)?pubsub\.googleapis\.com",
    url_cure=URL_CURE,
    forms=("pubsub/form.html",),
    signature_arrives_as="message attributes",
)
