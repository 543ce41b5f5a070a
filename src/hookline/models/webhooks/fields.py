"""Declaring a field of a webhook once, and what is derived from the declaration.

A field is an annotated member of a struct:

    owner_label: Annotated[str | None, declare("Who looks after it.", check=text(200))] = None

The API's input, the OpenAPI document, the command line and the library's keywords are all read off such members. A
field may hold a struct, whose own members are declared in the same way; checks and masks reach them at any depth.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import NODEFAULT, UNSET, Meta, Struct, UnsetType, defstruct, structs

from hookline.domain.delivery.policy import PolicyLimits
from hookline.domain.request.url_masks import MASK, unmasked
from hookline.domain.text import check_text
from hookline.models.common import Input


class Context(Struct, frozen=True, kw_only=True):
    """What a check may need beside the value: the field's name for its errors, and the limits of this caller."""

    field: str = ""
    header_prefix: str
    max_url_length: int
    max_concurrency: int
    policy_limits: PolicyLimits


Check = Callable[[Any, Context], Any]


class Masking(Struct, frozen=True, kw_only=True):
    """How the secret parts of a value are hidden from readers, and put back when a reader returns the value."""

    hide: Callable[[Any, Any], Any]  # takes the value and the struct that holds it
    restore: Callable[[Any, Any, str], Any]  # takes the given value, the stored one or None, and the field's name


SECRET_TEXT = Masking(hide=lambda _value, _holder: MASK, restore=unmasked)


class Declaration(Struct, frozen=True, kw_only=True):
    help: str = ""
    check: Check | None = None
    secret: Masking | None = None
    flags: tuple[str, ...] = ()
    label: str | None = None


class Field(Declaration, frozen=True, kw_only=True):
    """A declaration, with what the struct says about its member."""

    name: str  # in Python
    key: str  # in JSON
    type: Any
    default: Any  # `NODEFAULT` if the field is required

    @property
    def input_type(self) -> Any:
        """A list or an object that is empty by default also takes null, which empties it."""
        return self.type | None if self.default in ([], {}) else self.type


def declare(
    help: str,
    *,
    check: Check | None = None,
    secret: Masking | None = None,
    flags: tuple[str, ...] = (),
    label: str | None = None,
) -> Meta:
    """The annotation of a field.

    `help` is shown in the API reference and in `--help`. `check` gets each new value that is not None, and
    returns the value to store or raises `Invalid`. `secret` has the value encrypted at rest and masked when read back.
    `flags` names the command's option and `label` the line in `webhooks show`; both default to the field's name.
    """
    declaration = Declaration(help=help, check=check, secret=secret, flags=flags, label=label)
    return Meta(description=help, extra={"declaration": declaration})


def text(longest: int, *, multiline: bool = False) -> Check:
    """The check for free text."""
    return lambda value, context: check_text(value, context.field, longest, multiline=multiline)


@cache
def fields_of(shape: type[Struct]) -> tuple[Field, ...]:
    """Every member of the struct. One that has no declaration has no help, check or secret."""
    found = []
    for member in structs.fields(shape):
        extras = [each.extra for each in getattr(member.type, "__metadata__", ()) if each.extra]
        declaration = extras[0]["declaration"] if extras else Declaration()
        found.append(
            Field(
                **structs.asdict(declaration),
                name=member.name,
                key=member.encode_name,
                type=member.type,
                default=member.default if member.default_factory is NODEFAULT else member.default_factory(),
            )
        )
    return tuple(found)


def optional_input(shape: type[Struct]) -> type[Struct]:
    """A base for inputs. It has each field of `shape` that has a default, as `UNSET` when a caller leaves it out."""
    optional = [each for each in fields_of(shape) if each.default is not NODEFAULT]
    members = [(each.name, each.input_type | UnsetType, UNSET) for each in optional]
    return defstruct(f"Optional{shape.__name__}", members, bases=(Input,), kw_only=True, module=shape.__module__)


def checked_values(shape: type[Struct], given: Struct, stored: object, context: Context) -> dict[str, Any]:
    """The values to store, by name, for the fields of `shape` that `given` sets. A mask stands for what is stored."""
    values = {}
    for field in fields_of(shape):
        if (value := getattr(given, field.name, UNSET)) is not UNSET:
            within = structs.replace(context, field=f"{context.field}.{field.key}".lstrip("."))
            values[field.name] = _checked(field, value, getattr(stored, field.name, None), within)
    return values


def _checked(field: Field, value: Any, stored: Any, context: Context) -> Any:
    if value is None:
        return type(field.default)() if field.default in ([], {}) else None
    # A stored value may always be sent back, even one that the operator set beyond this caller's limits.
    if stored and is_same(value, stored):
        return value
    if field.secret:
        value = field.secret.restore(value, stored, context.field)
    elif isinstance(value, Struct):
        value = structs.replace(value, **checked_values(type(value), value, stored, context))
    return field.check(value, context) if field.check else value


def is_same(one: object, other: object) -> bool:
    """Python finds `{"a": True}` equal to `{"a": 1}`, but as filters they differ."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(is_same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(is_same, one, other))
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def masked_values(shape: type[Struct], holder: Struct) -> dict[str, Any]:
    """The fields of `shape` by name, as any reader may see them."""
    values = {}
    for field in fields_of(shape):
        value = getattr(holder, field.name)
        if field.secret and value is not None:
            value = field.secret.hide(value, holder)
        elif isinstance(value, Struct):
            value = structs.replace(value, **masked_values(type(value), value))
        values[field.name] = value
    return values
