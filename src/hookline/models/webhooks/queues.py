"""A webhook's `destination`: one struct with the keys of every kind of queue, derived from their declarations.

One struct serves all types, so that a client can read a type that a later server adds.
"""

from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from msgspec import NODEFAULT, defstruct

from hookline.destinations import QUEUES
from hookline.destinations.kind import Kind
from hookline.domain.request.urls import HTTP_PORTS
from hookline.errors import Invalid
from hookline.models.common import Input
from hookline.models.webhooks.fields import Context, Field, declare, fields_of

PORTS = HTTP_PORTS | {scheme: port for kind in QUEUES.values() for scheme, port in kind.ports.items()}


def keys_of(kind: Kind) -> tuple[Field, ...]:
    return fields_of(kind.settings) if kind.settings else ()


def _members() -> list[tuple[str, Any, None]]:
    members = []
    for field in {each.name: each for kind in QUEUES.values() for each in keys_of(kind)}.values():
        types = " and ".join(f"`{kind.type}`" for kind in QUEUES.values() if field in keys_of(kind))
        declared = declare(f"For {types}. {field.help}", check=field.check, secret=field.secret)
        members.append((field.name, Annotated[get_args(field.type)[0] | None, declared], None))
    return members


if TYPE_CHECKING:  # type checkers cannot see derived fields; `destinations.kind.own_settings` gives them typed

    class _Keys(Input):
        type: str

        def __getattr__(self, name: str) -> Any: ...
else:
    _Keys = defstruct("Keys", [("type", Literal[*QUEUES]), *_members()], bases=(Input,), kw_only=True, module=__name__)


class Queue(_Keys, kw_only=True):
    """A queue or event bus. The webhook's `url` is the address of the queue, the service or the broker."""


def check_queue(queue: Queue, context: Context) -> Queue:
    """Requires the keys of the queue's type, and refuses those of other types."""
    own = {each.name: each for each in keys_of(QUEUES[queue.type])}
    for member in fields_of(Queue)[1:]:
        field, is_given = f"{context.field}.{member.key}", getattr(queue, member.name) is not None
        if is_given and member.name not in own:
            raise Invalid(f"the type {queue.type} has no such key; remove it", code="unknown_key", field=field)
        if not is_given and member.name in own and own[member.name].default is NODEFAULT:
            raise Invalid(f"the type {queue.type} requires this key", field=field)
    return queue
