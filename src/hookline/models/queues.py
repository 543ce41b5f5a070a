"""The settings of a webhook that sends to a queue, and not to an HTTP endpoint."""

import re
from collections.abc import Callable
from typing import Annotated, Literal

from hookline.domain.text import check_text
from hookline.errors import Invalid
from hookline.models.common import Input
from hookline.models.fields import SECRET_TEXT, Context, declare, fields_of

QueueType = Literal["sqs", "eventbridge", "rabbitmq"]

QUEUE_NAMES: dict[QueueType, str] = {"sqs": "Amazon SQS", "eventbridge": "Amazon EventBridge", "rabbitmq": "RabbitMQ"}
_AWS_KEYS = ("region", "accessKeyId", "secretAccessKey")
QUEUE_KEYS: dict[QueueType, tuple[str, ...]] = {
    "sqs": _AWS_KEYS,
    "eventbridge": (*_AWS_KEYS, "eventBus", "source"),
    "rabbitmq": ("exchange", "routingKey"),
}
_OPTIONAL_KEYS = ("routingKey",)
_LONGEST_ROUTING_KEY_BYTES = 255


def _matching(pattern: str, cure: str) -> Callable[[str, Context], str]:
    def check(value: str, context: Context) -> str:
        if not re.fullmatch(pattern, value.strip()):
            raise Invalid(cure, field=context.field)
        return value.strip()

    return check


def _check_source(written: str, context: Context) -> str:
    source = check_text(written.strip(), context.field, 256)
    if not source or source.startswith("aws."):
        raise Invalid("give a name of your own, as in com.example.billing; aws. is reserved", field=context.field)
    return source


def _check_routing_key(key: str, context: Context) -> str:
    if len(check_text(key, context.field, _LONGEST_ROUTING_KEY_BYTES).encode()) > _LONGEST_ROUTING_KEY_BYTES:
        raise Invalid(f"use at most {_LONGEST_ROUTING_KEY_BYTES} bytes of UTF-8", field=context.field)
    return key


class Queue(Input, kw_only=True):
    """A queue or event bus. The webhook's `url` is the SQS queue's URL, EventBridge's endpoint or the broker's URL."""

    # One struct serves all types, so that a client can read a type that a later server adds.
    type: QueueType
    region: Annotated[
        str | None,
        declare(
            "For `sqs` and `eventbridge`.",
            check=_matching("[a-z0-9-]{1,64}", "give the region's code, as in eu-west-1"),
        ),
    ] = None
    access_key_id: Annotated[
        str | None,
        declare(
            "For `sqs` and `eventbridge`.",
            check=_matching("[A-Za-z0-9_.-]{1,128}", "give the id of an access key, which has letters and digits"),
        ),
    ] = None
    secret_access_key: Annotated[
        str | None,
        declare(
            "For `sqs` and `eventbridge`. Masked when read back.",
            check=_matching("[!-~]{1,256}", "give the access key's secret: ASCII, with no spaces"),
            secret=SECRET_TEXT,
        ),
    ] = None
    event_bus: Annotated[
        str | None,
        declare(
            "For `eventbridge`: the bus's name or ARN.",
            check=_matching("[A-Za-z0-9_.:/-]{1,1600}", "give the bus's name or ARN, as in default"),
        ),
    ] = None
    source: Annotated[str | None, declare("For `eventbridge`: each event's `source`.", check=_check_source)] = None
    exchange: Annotated[
        str | None,
        declare(
            "For `rabbitmq`. An empty name is the default exchange, which routes to the queue that the key names.",
            check=_matching("[A-Za-z0-9_.:@#,/ -]{0,127}", "use at most 127 letters, digits and _ . : @ # , / -"),
        ),
    ] = None
    routing_key: Annotated[
        str | None, declare("For `rabbitmq`. Without one, the event's type is the key.", check=_check_routing_key)
    ] = None


def check_queue(queue: Queue, context: Context) -> Queue:
    """Requires the keys of the queue's type, and refuses those of other types."""
    keys = ("type", *QUEUE_KEYS[queue.type])
    for member in fields_of(Queue):
        field, is_given = f"{context.field}.{member.key}", getattr(queue, member.name) is not None
        if is_given and member.key not in keys:
            raise Invalid(f"the type {queue.type} has no such key; remove it", code="unknown_key", field=field)
        if not is_given and member.key in keys and member.key not in _OPTIONAL_KEYS:
            raise Invalid(f"the type {queue.type} requires this key", field=field)
    return queue
