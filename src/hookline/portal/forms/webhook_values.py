"""A webhook's fields as the text of form controls, and back.

The conversion follows each field's declared type, so a plain field needs only a control in `webhook_form/`. A field
that holds a struct has a control for each member, such as `auth.clientId`. The retry policy has `policy_form.py`.
"""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from msgspec import NODEFAULT, inspect

from hookline.domain.delivery.policy import Policy
from hookline.domain.json_text import format_json
from hookline.domain.text import words
from hookline.models import codec
from hookline.models.webhooks.config import WebhookConfig
from hookline.models.webhooks.fields import Field, fields_of
from hookline.portal.context import PageContext
from hookline.portal.forms import inputs, policy_form
from hookline.portal.forms.destinations import TYPE_CONTROL, read_destination
from hookline.portal.forms.edits import Edit

_READERS: dict[type[inspect.Type], Callable[[str], Any]] = {
    inspect.StrType: str,
    inspect.LiteralType: str,
    inspect.BoolType: bool,
    inspect.IntType: inputs.whole_number,
    inspect.FloatType: inputs.number,
    inspect.DateTimeType: lambda text: inputs.read_time({"expiresAt": text}, "expiresAt"),
    inspect.ListType: words,
    inspect.DictType: inputs.pairs,
}
_FIELDS = [each for each in fields_of(WebhookConfig) if each.key != policy_form.FIELD]


def form_values(config: WebhookConfig, policy: Policy) -> dict[str, str]:
    values = policy_form.policy_values(config.retry_policy, policy)
    for field in _FIELDS:
        value = getattr(config, field.name)
        if members := _members(field):
            for name, member in members.items():
                values[name] = _as_text(member, getattr(value, member.name) if value else _blank(member))
        else:
            values[field.key] = _as_text(field, value)
    return values | {TYPE_CONTROL: config.destination.type if config.destination else ""}


def changed_fields(ctx: PageContext, edit: Edit) -> dict[str, Any]:
    """The edit as the API's JSON. A field that cannot be read is left out, and its mistake is put in `ctx.errors`."""
    fields: dict[str, Any] = {}
    for field in _FIELDS:
        if field.key not in edit.changed:
            continue
        if field.key == "customSignature" and "custom" not in words(edit.values["signatureSchemes"]):
            continue  # its controls are hidden, and may still hold text
        if field.key == "destination":
            fields[field.key] = read_destination(edit.values)
        elif members := _members(field):
            fields[field.key] = _read_struct(ctx, members, edit.values)
        else:
            with ctx.checking(field.key):
                fields[field.key] = _from_text(field, edit.values[field.key].strip())
    if policy_form.FIELD in edit.changed:
        fields[policy_form.FIELD] = policy_form.read_policy(ctx, edit.values)
    return {key: value for key, value in fields.items() if not ctx.has_error(key)}


def _members(field: Field) -> dict[str, Field]:
    """The members of a field that holds a struct, by the names of their controls. Other fields have none."""
    kind = _type_of(field)
    members = fields_of(kind.cls) if isinstance(kind, inspect.StructType) else ()
    return {f"{field.key}.{each.key}": each for each in members}


def _blank(member: Field) -> Any:
    """What a member's control shows while its struct is not set."""
    kind = _type_of(member)
    if member.default is not NODEFAULT and not isinstance(kind, inspect.IntType):  # a number would look like a choice
        return member.default
    return kind.values[0] if isinstance(kind, inspect.LiteralType) else None


def _read_struct(ctx: PageContext, members: dict[str, Field], values: dict[str, str]) -> dict[str, Any] | None:
    """None if every control that takes typing is empty. A menu always has a value, so it does not count."""
    if not any(values[name] for name, each in members.items() if not isinstance(_type_of(each), inspect.LiteralType)):
        return None
    read = {}
    for name, member in members.items():
        with ctx.checking(name):
            read[member.key] = _from_text(member, values[name].replace("\r\n", "\n"))
    return read


def _as_text(field: Field, value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else ""
    if _holds_json(field):
        return "" if value is None else format_json(codec.encode(value))
    if isinstance(value, dict):
        return inputs.pair_lines(value)
    if isinstance(value, list):
        # A list of choices is a group of checkboxes, which has no order. `edits.merge` sorts those too.
        choices = isinstance(getattr(_type_of(field), "item_type", None), inspect.LiteralType)
        return ", ".join(sorted(value) if choices else value)
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%dT%H:%M:%S}"
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else str(value)


def _from_text(field: Field, text: str) -> Any:
    """An empty control means the field's default, except that a list is then empty and a checkbox false."""
    kind = _type_of(field)
    if not text and field.default is not NODEFAULT and not isinstance(kind, inspect.ListType | inspect.BoolType):
        return field.default
    return inputs.json_value(text) if _holds_json(field) else _READERS[type(kind)](text)


def _holds_json(field: Field) -> bool:
    return isinstance(getattr(_type_of(field), "value_type", None), inspect.AnyType)


def _type_of(field: Field) -> inspect.Type:
    """The field's type, without its annotations and its `| None`."""
    kind = inspect.type_info(field.type)
    while isinstance(kind, inspect.Metadata | inspect.UnionType):
        kind = kind.type if isinstance(kind, inspect.Metadata) else kind.types[0]
    return kind
