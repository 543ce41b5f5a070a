"""Turns a public method's arguments into a `Call`, so that `Hookline` and `Client` check them in the same way."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from functools import cache
from itertools import islice
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from hookline.api.route import Route
from hookline.domain.delivery.policy import Policy
from hookline.domain.events.waiting import Debounce
from hookline.domain.labels import check_external_id, is_external_id
from hookline.domain.text import check_workspace, is_id
from hookline.errors import HooklineError, Invalid, NotFound
from hookline.models import codec
from hookline.models.common import MAX_PAGE_SIZE, Input, Page, Paging, every_row
from hookline.models.events.data import to_json
from hookline.models.events.trace_context import trace_context

T = TypeVar("T")
Shape = TypeVar("Shape", bound=Input)


class Call(Struct, Generic[T], kw_only=True):
    """One use of one route. `ids` fill the placeholders of its path, in order."""

    route: Route[T]
    workspace: str | None
    ids: tuple[str, ...] = ()
    given: Input | None = None
    idempotency_key: str | None = None
    traceparent: str | None = None

    def __post_init__(self) -> None:
        """What goes into a path or a header is checked here, where it cannot yet be mistaken for something else."""
        if self.workspace is not None:
            check_workspace(_text(self.workspace, "workspace"))
        for (name, written), value in zip(self.route.ids.items(), self.ids, strict=True):
            what = name.removesuffix("_id")
            if what == "workspace":
                check_workspace(_text(value, "id"), "id")
            elif what == "external":
                check_external_id(_text(value, written))
            elif what == "event" and is_external_id(_text(value, written)):
                continue  # an event is found by its external id too
            elif _text(value, written) == "" or (what != name and not is_id(value)):
                raise NotFound(f"there is no such {what} here; check the id and the workspace")
        key = self.idempotency_key
        if key is not None and not re.fullmatch("[!-~]([ -~]*[!-~])?", _text(key, "Idempotency-Key")):
            raise Invalid("use printable ASCII, with no space at either end", field="Idempotency-Key")


class Calling(ABC):
    """What the public methods are built on. `workspace` is None for a route that acts in no particular workspace."""

    @abstractmethod
    def _do(self, call: Call[T]) -> T:
        """Carries the call out: `Hookline` runs the operation, and `Client` sends a request."""

    def _call(self, route: Route[T], workspace: str | None, /, *ids: str, **fields: Any) -> T:
        """`fields` are those of the route's input, under their Python names, and may include an `idempotency_key`."""
        key = fields.pop("idempotency_key", None) if route.method == "POST" else None
        given = to_input(route.input, **fields) if route.input else None
        return self._do(Call(route=route, workspace=workspace, ids=ids, given=given, idempotency_key=key))

    def _list(
        self, route: Route[Page[T]], workspace: str | None, /, *ids: str, limit: int | None = None, **filters: Any
    ) -> Iterator[T]:
        """The arguments are checked at once, and each page is fetched when the iterator reaches it."""
        assert route.input and issubclass(route.input, Paging)
        call = Call(route=route, workspace=workspace, ids=ids)
        query = to_input(route.input, limit=MAX_PAGE_SIZE if limit is None else limit, **filters)
        rows = every_row(lambda page: self._do(replace(call, given=page)), query, page_size=query.limit)
        return islice(rows, limit)

    def _publish(self, route: Route[T], workspace: str | None, given: Input, key: str | None, trace: str | None) -> T:
        trace = trace_context(trace)
        return self._do(Call(route=route, workspace=workspace, given=given, idempotency_key=key, traceparent=trace))


def _text(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise Invalid(f"expected str, got {type(value).__name__}", field=field)
    return value


def to_input(shape: type[Shape], /, **keywords: Any) -> Shape:
    """Builds and checks one of the API's input models from snake_case keywords."""
    for name, value in keywords.items():
        if isinstance(value, Policy | Debounce):
            keywords[name] = msgspec.to_builtins(value)
        elif isinstance(value, datetime):  # msgspec refuses a subclass, such as that of the times in an answer
            keywords[name] = datetime.combine(value.date(), value.timetz())
        elif isinstance(value, Mapping) and name in _struct_fields(shape):  # not `headers`, whose keys are the caller's
            keywords[name] = _camel(value)
    return codec.convert(_camel(keywords), shape)


@cache
def _struct_fields(shape: type[Input]) -> set[str]:
    """The fields that hold a struct. A caller may give one as a mapping, with its keys in snake_case too."""
    return {
        field.name
        for field in msgspec.structs.fields(shape)
        if any(hasattr(kind, "__struct_fields__") for kind in codec.alternatives(field.type))
    }


def _camel(values: Mapping[str, Any]) -> dict[str, Any]:
    return {re.sub("_([a-z])", lambda found: found[1].upper(), str(key)): value for key, value in values.items()}


def raw_data(data: object) -> Raw:
    return Raw(to_json(data).strip())  # space around a value is no part of it


def build_each(build: Callable[[Mapping[str, Any]], T], rows: Iterable[Mapping[str, Any]], field: str) -> list[T]:
    """Builds an input from each of a caller's dicts. An error names the dict at fault, as in `events[2]`."""
    built = []
    for at, row in enumerate(rows):
        try:
            if not isinstance(row, Mapping):
                raise Invalid(f"expected a dict, got {type(row).__name__}")
            built.append(build(row))
        except HooklineError as error:
            raise error.within(f"{field}[{at}]") from None
    return built
