"""The text of a spreadsheet's cell, as the value of a field. The field's type decides how it is read."""

import re
from contextlib import suppress
from datetime import datetime
from typing import Any, Literal, get_args, get_origin

from typer import BadParameter

from hookline.cli.options import moment
from hookline.cli.webhooks.webhook_fields import pairs
from hookline.errors import HooklineError, Invalid
from hookline.models import codec

_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
# What a spreadsheet leaves of a long number, and of text that starts like a formula, as base64 may.
_MANGLED = re.compile(r"[0-9]([.,][0-9]+)?(E\+[0-9]{2,3}|e\+[0-9]{2})|#(NAME\?|VALUE!|REF!|N/A)")
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
# What a spreadsheet or pandas makes of a whole number. As an id, it would not find the webhook that has the plain one.
_FORMATTED_WHOLE_NUMBER = re.compile(r"([0-9]+|[1-9][0-9]{0,2}(?:[,\u00a0\u202f][0-9]{3})+)(?:[.,]0{1,2})?")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_IDS = ("externalId", "workspace")


def read_cell(text: str, shape: Any, field: str) -> Any:
    try:
        return _read(_id(text) if field in _IDS else text, codec.alternatives(shape))
    except HooklineError as error:
        raise Invalid(error.message, field=field) from None


def _id(text: str) -> str:
    if quoted := _KEPT_AS_TEXT.fullmatch(text):
        return quoted[1]
    if (found := _FORMATTED_WHOLE_NUMBER.fullmatch(text)) and not text.isdigit():
        plain = re.sub(r"\D", "", found[1])
        raise Invalid(
            f'a spreadsheet may have turned {plain} into {text}; write {plain}, or ="{text}" if that is meant'
        )
    return text


def _read(text: str, kinds: list[Any]) -> Any:
    kind = kinds[0]
    if _MANGLED.fullmatch(text):
        raise Invalid(f"a spreadsheet has turned the value into {text}; format the column as text, and fill it again")
    if kind is bool:
        if text.lower() not in _SWITCH:
            raise Invalid("give true or false")
        return _SWITCH[text.lower()]
    if kind in (int, float):
        return _number(text)
    if kind is datetime:
        return _time(text)
    if get_origin(kind) is Literal:
        return _choice(text, kind)
    holds_object = any(hasattr(each, "__struct_fields__") or get_origin(each) is dict for each in kinds)
    if text.startswith("{" if holds_object else "[") and (holds_object or get_origin(kind) is list):
        return codec.decode(text.encode(), dict[str, Any] if holds_object else list[Any])
    if get_origin(kind) is list:
        item = get_args(kind)[0]
        words = re.findall(r"[^\s,;|]+", text.strip("{}"))  # PostgreSQL exports an array in braces
        return [_choice(word, item) for word in words] if get_origin(item) is Literal else words
    if kind == dict[str, str]:
        return pairs(text.splitlines())
    if kind is not str:
        raise Invalid("give a JSON object, or a column for each member, named as in auth.clientId")
    return text


def _number(text: str) -> int | float:
    if _THOUSANDS_OR_DECIMAL.fullmatch(text):
        raise Invalid(f"{text} may be a whole number or a fraction; write it with no separator for thousands")
    if not re.fullmatch(r"[0-9]{1,15}([.,][0-9]+)?|[.,][0-9]+", text):
        raise Invalid("give a plain number, as in 20 or 0.5")
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number


def _time(text: str) -> datetime:
    """Not a duration, which would move the time at each run, nor a date whose day and month could be swapped."""
    if re.match("[0-9]{4}-", text):
        with suppress(BadParameter):
            return moment(text)
    raise Invalid("write a date as in 2026-01-02, or a time with its zone as in 2026-01-02T03:04:05Z")


def _choice(text: str, kind: Any) -> str:
    choices: dict[str, str] = {each.lower(): each for each in get_args(kind)}
    if text.lower() not in choices:
        raise Invalid(f"choose from {', '.join(choices.values())}")
    return choices[text.lower()]
