"""How the portal arranges the catalogue, on its own page, in the webhook's form and for a test."""

import re
from collections import defaultdict
from collections.abc import Iterable

from hookline.models.catalog import CatalogHeading

_UNGROUPED = "Other"


def grouped(headings: Iterable[CatalogHeading]) -> dict[str, list[CatalogHeading]]:
    """In alphabetical order. A type with no group goes by the start of its name, as `invoice` in `invoice.paid`."""
    groups = defaultdict(list)
    for each in headings:
        start = re.match(r"[^.:/]+(?=[.:/])", each.name)
        groups[each.group or (start[0] if start else _UNGROUPED)].append(each)
    return {name: groups[name] for name in sorted(groups, key=lambda name: (name == _UNGROUPED, name.casefold()))}
