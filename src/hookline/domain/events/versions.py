"""API versions. An event's `data` is its newest *shape*, and it may carry older ones, each under a *label*.

A shape serves its own label and all earlier ones. So a label has to be given a shape only by the types that changed
after it.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sized
from functools import lru_cache

from msgspec import DecodeError, Raw

from hookline.domain.json_text import read_json
from hookline.domain.request.payload import check_data
from hookline.domain.text import printable
from hookline.errors import Invalid, TooLarge, Unreadable

MOST_SHAPES = 32  # older ones, of one event or one type

_LABEL = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")
_NUMBER = re.compile(r"([0-9]+)")


def check_label(written: str, field: str) -> str:
    if not _LABEL.fullmatch(written):
        cure = "use up to 64 letters, digits, dots and dashes, as in 2026-06 or v2"
        raise Invalid(f"{printable(written[:70])!r} is not a version's label; {cure}", field=field)
    return written


def check_labels(labels: Collection[str], field: str = "versions") -> None:
    """For the labels of one event or one type."""
    if len(labels) > MOST_SHAPES:
        raise Invalid(f"give at most {MOST_SHAPES} versions; drop those that no webhook is on", field=field)
    seen: dict[object, str] = {}
    for label in labels:
        if (twin := seen.setdefault(label_order(check_label(label, field)), label)) != label:
            raise Invalid(f"{twin} and {label} are the same version; keep one", field=field)


@lru_cache(1024)
def label_order(label: str) -> tuple[str | int, ...]:
    """The sort key. Numbers compare as numbers, so `v10` follows `v9`, and letter case does not count."""
    return tuple(int(part) if at % 2 else part.lower() for at, part in enumerate(_NUMBER.split(label)))


def serving_label(labels: Iterable[str], api_version: str | None) -> str | None:
    """The label of the shape that a webhook on `api_version` gets. None stands for the newest shape."""
    if api_version is None:
        return None
    own = label_order(api_version)
    return min((each for each in labels if label_order(each) >= own), key=label_order, default=None)


def check_shapes(shapes: Mapping[str, Raw], data: Sized, most_bytes: int, most_depth: int) -> str:
    """Returns an event's older shapes as the JSON object to store, in which each keeps its bytes."""
    check_labels(shapes)
    if (size := len(data) + sum(map(len, shapes.values()))) > most_bytes:
        cure = f"with data they are {size:,} bytes, and the limit is {most_bytes:,}; send less"
        raise TooLarge(cure, field="versions")
    members = [
        f'"{label}":' + check_data(bytes(shapes[label]), most_bytes, most_depth, f"versions[{label}]")
        for label in sorted(shapes, key=label_order)
    ]
    return "{" + ",".join(members) + "}"


def unpack_shapes(stored: str | None) -> dict[str, Raw]:
    try:
        return read_json(stored.encode(), dict[str, Raw]) if stored else {}
    except (DecodeError, UnicodeError):
        raise Unreadable("the event's older shapes cannot be read; its row is damaged") from None


def older_shape(stored: str | None, api_version: str | None) -> str | None:
    """The JSON that a webhook on `api_version` gets in place of the event's `data`, if any."""
    shapes = unpack_shapes(stored)
    label = serving_label(shapes, api_version)
    return None if label is None else str(shapes[label], "utf-8")
