"""The part of a webhook's form that chooses a destination. Each queue's folder has the templates of its controls."""

from functools import cache

from msgspec import NODEFAULT

from hookline.destinations import QUEUES, load_sender
from hookline.destinations.http.settings import HTTP
from hookline.errors import Invalid
from hookline.models.webhooks.queues import keys_of

TYPE_CONTROL = "destination.type"

_TYPES = {
    template: [each.type for each in QUEUES.values() if template in each.forms]
    for kind in QUEUES.values()
    for template in kind.forms
}
# Each template, with the types that show it. A shared one comes last, because a type's own starts with its hint.
SECTIONS = dict(sorted(_TYPES.items(), key=lambda section: len(section[1])))

# For the style sheet: a section shows only while one of its types is chosen, which needs no script.
_CHOSEN = ", ".join(f'.queue:has([value="{name}"]:checked) > [data-types~="{name}"]' for name in QUEUES)
STYLE = f".queue > [data-types]:not({_CHOSEN}) {{ display: none; }}\n"


def choices(chosen: str) -> dict[str, str]:
    """The types whose extras are installed, and the one that the webhook has already."""
    return {
        each.type: each.name for each in (HTTP, *QUEUES.values()) if each.type == chosen or _is_installed(each.type)
    }


@cache
def _is_installed(name: str) -> bool:
    try:
        return not name or bool(load_sender(QUEUES[name]))
    except Invalid:
        return False


def read_destination(values: dict[str, str]) -> dict[str, str] | None:
    """Reads the controls of the chosen type alone. Those of other types are hidden, and may still hold text."""
    if not (name := values[TYPE_CONTROL]):
        return None
    read = {"type": name}
    for field in keys_of(QUEUES[name]) if name in QUEUES else ():
        if (text := values[f"destination.{field.key}"].strip()) or field.default is NODEFAULT:
            read[field.key] = text
    return read
