"""A webhook that sends to RabbitMQ has the broker's URL as its own, and names an exchange."""

from typing import Annotated

from hookline.destinations.kind import Kind, matching
from hookline.domain.text import check_text
from hookline.errors import Invalid
from hookline.models.common import Input
from hookline.models.webhooks.fields import Context, declare

_LONGEST_ROUTING_KEY_BYTES = 255


def _check_routing_key(key: str, context: Context) -> str:
    if len(check_text(key, context.field, _LONGEST_ROUTING_KEY_BYTES).encode()) > _LONGEST_ROUTING_KEY_BYTES:
        raise Invalid(f"use at most {_LONGEST_ROUTING_KEY_BYTES} bytes of UTF-8", field=context.field)
    return key


class RabbitMqSettings(Input, kw_only=True):
    exchange: Annotated[
        str,
        declare(
            "An empty name is the default exchange, which routes to the queue that the key names.",
            check=matching("[A-Za-z0-9_.:@#,/ -]{0,127}", "use at most 127 letters, digits and _ . : @ # , / -"),
        ),
    ]
    routing_key: Annotated[
        str | None, declare("Without one, the event's type is the key.", check=_check_routing_key)
    ] = None


RABBITMQ = Kind(
    type="rabbitmq",
    name="RabbitMQ",
    sender="rabbitmq.destination:RabbitMqDestination",
    extra="rabbitmq",
    settings=RabbitMqSettings,
    ports={"amqp": 5672, "amqps": 5671},
    service_hosts=".*",  # nothing is published before a broker has accepted the login
    url_cure="give the broker's URL, as in amqps://user:password@broker.example.com/vhost",
    forms=("rabbitmq/form.html",),
    signature_arrives_as="the message’s headers",
)
