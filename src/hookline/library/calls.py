"""From a method's keywords to a call, checked in the same way whoever carries it out."""

import re
import sys
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct

from hookline import codec
from hookline.data import to_json
from hookline.domain.policy import Policy
from hookline.domain.text import check_workspace, is_id
from hookline.errors import HooklineError, Invalid, NotFound
from hookline.models.common import Input
from hookline.models.events import NewEvent

T = TypeVar("T")
Shape = TypeVar("Shape", bound=Input)


class Call(Struct, Generic[T]):
    """One use of one route, as in `GET /v1/events/{eventId}`. `ids` fill the route's blanks, in order."""

    route: str
    gives: type[T]
    workspace: str | None = None
    ids: tuple[str, ...] = ()
    given: Input | None = None
    idempotency_key: str | None = None
    traceparent: str | None = None

    def __post_init__(self) -> None:
        """What goes into a path or a header is checked here, where it cannot yet be mistaken for something else."""
        if self.workspace is not None:
            check_workspace(_text(self.workspace, "workspace"))
        for what, value in zip(re.findall(r"{(\w+)Id}", self.route), self.ids, strict=True):
            if what == "workspace":
                check_workspace(_text(value, "id"), "id")
            elif not is_id(_text(value, f"{what}Id")):
                raise NotFound(f"there is no such {what} here; check the id and the workspace")
        key = self.idempotency_key
        if key is not None and not re.fullmatch("[!-~]([ -~]*[!-~])?", _text(key, "Idempotency-Key")):
            raise Invalid("use printable ASCII, with no space at either end", field="Idempotency-Key")


def _text(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise Invalid(f"expected str, got {type(value).__name__}", field=field)
    return value


def shaped(shape: type[Shape], /, **keywords: Any) -> Shape:
    """The API's input, from Python's names for its keys."""
    policy = keywords.get("retry_policy")
    if isinstance(policy, Policy):
        keywords["retry_policy"] = msgspec.to_builtins(policy)
    elif isinstance(policy, Mapping):
        keywords["retry_policy"] = _camel(policy)
    return codec.convert(_camel(keywords), shape)


def _camel(values: Mapping[str, Any]) -> dict[str, Any]:
    return {re.sub("_([a-z])", lambda found: found[1].upper(), str(key)): value for key, value in values.items()}


def new_event(fields: Mapping[str, Any]) -> NewEvent:
    if not isinstance(fields, Mapping):
        raise Invalid(f"expected a dict with type and data, got {type(fields).__name__}")
    if "data" in fields:
        fields = {**fields, "data": Raw(to_json(fields["data"]).strip())}  # space around a value is no part of it
    return shaped(NewEvent, **fields)


def event_in_batch(at: int, fields: Mapping[str, Any]) -> NewEvent:
    try:
        return new_event(fields)
    except HooklineError as error:
        raise error.within(f"events[{at}]") from None


def trace_context(given: str | None) -> str | None:
    """A `traceparent`. A host that has not loaded OpenTelemetry has no span, so it is never imported here."""
    if given:
        return given.strip() if given.isascii() and given.isprintable() else None
    if not (trace := sys.modules.get("opentelemetry.trace")):
        return None
    span = trace.get_current_span().get_span_context()
    return f"00-{span.trace_id:032x}-{span.span_id:016x}-{span.trace_flags:02x}" if span.is_valid else None
