"""A setting's value as people are shown it: written as they would type it, and with no secret."""

from typing import Any

from hookline.domain.request.url_masks import MASK
from hookline.domain.time import as_typed
from hookline.settings.declared import SECRET, TYPES, Duration


def shown(name: str, value: Any) -> Any:
    """Takes and gives JSON's types."""
    if TYPES[name] == Duration:
        return as_typed(value)
    if name not in SECRET or not value:
        return value
    if isinstance(value, dict):
        return dict.fromkeys(value, MASK)
    return _without_credentials(value) if name.endswith("_url") else MASK


def _without_credentials(url: str) -> str:
    """It cuts at the last `@`, because a URL parser would take a password with a stray `/` for the host and path."""
    scheme, _, rest = url.partition("://")
    address, _, query = rest.partition("?")
    if "@" in query:
        return f"{scheme}://{MASK}"
    credentials, _, place = address.rpartition("@")
    return f"{scheme}://{credentials and f'{MASK}@'}{place}{query and f'?{MASK}'}"
