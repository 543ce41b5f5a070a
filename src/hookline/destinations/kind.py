"""What a destination's folder declares about itself, in its `settings.py`.

The models are derived from these declarations, so `Client` imports them. They import no code that sends.
"""

import builtins
import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec import Struct, field

from hookline.domain.request.urls import HTTP_PORTS
from hookline.errors import Invalid
from hookline.models.webhooks.fields import Check, Context

S = TypeVar("S", bound=Struct)


class Kind(Struct, frozen=True, kw_only=True):
    type: str  # in a webhook's `destination`, and empty for HTTP
    name: str  # for people
    sender: str  # `module:name` of what makes its `Destination`. The module is imported for the first such webhook.
    extra: str | None = None  # that the module needs
    settings: builtins.type[Struct] | None = None  # its keys in `destination`; kinds that share a key inherit it
    ports: Mapping[str, int] = field(default_factory=HTTP_PORTS.copy)  # by its URL's schemes; a final s means TLS
    url_cure: str  # for a URL of another scheme
    keeps_order: Callable[[str], bool] = lambda url: False  # then a new webhook is `ordered` by default
    service_hosts: str | None = None  # a pattern for the hosts at which a stranger cannot be sent a customer's events
    takes_batches: bool = False  # its `build` can send a `Message` that has `members`
    forms: tuple[str, ...] = ()  # templates with the controls that the portal shows while this type is chosen
    signature_arrives_as: str | None  # on the portal's page about signing; None if it takes no signature


def own_settings(shape: type[S], destination: Struct | None) -> S:
    """A webhook's `destination`, which has the keys of all kinds, as the settings of its own."""
    return shape(**{name: getattr(destination, name) for name in shape.__struct_fields__})


def matching(pattern: str, cure: str) -> Check:
    def check(value: str, context: Context) -> str:
        if not re.fullmatch(pattern, value.strip()):
            raise Invalid(cure, field=context.field)
        return value.strip()

    return check
