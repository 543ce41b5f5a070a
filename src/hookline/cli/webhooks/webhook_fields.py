"""The options of `webhooks create` and `update`, and the lines of `webhooks show`, from the fields' declarations.

A field's type decides how it is typed: a switch, a number, a word, a repeatable option for a list or for names with
values, and JSON for anything else.
"""

from collections.abc import Callable, Iterator
from dataclasses import make_dataclass
from types import NoneType
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args, get_origin

from msgspec import NODEFAULT, Struct
from typer import Option

from hookline.cli.files import read_json, typed_or_file
from hookline.cli.options import moment_ahead
from hookline.cli.output import reading
from hookline.domain.delivery.policy import parse_policy
from hookline.domain.text import counted, words
from hookline.domain.time import in_words
from hookline.errors import Invalid
from hookline.models import codec
from hookline.models.webhooks.config import WebhookConfig
from hookline.models.webhooks.fields import Field, fields_of
from hookline.models.webhooks.webhooks import Webhook


class _Syntax(Struct, kw_only=True):
    """How a field is written on the command line."""

    typed_as: Any  # the type that Typer parses
    read: Callable[[Any], Any] = lambda typed: typed  # from that to the field's value
    hint: str = ""
    metavar: str | None = None


def _syntax(field: Field) -> _Syntax:
    if field.name == "retry_policy":
        return _Syntax(typed_as=str, read=lambda typed: parse_policy(typed) if typed.strip() else None)
    if field.name == "transformation":
        return _Syntax(typed_as=str, read=typed_or_file, hint="The script, or @FILE to read it from.", metavar="SCRIPT")
    if field.name == "expires_at":
        hint = "A time, or a duration from now."
        return _Syntax(
            typed_as=str, read=lambda typed: moment_ahead(typed) if typed else None, hint=hint, metavar="TIME"
        )
    alternatives = codec.alternatives(field.type)
    kind, *others = (each for each in alternatives if each is not NoneType)
    if not others:
        if kind in (str, int, float) and NoneType in alternatives:
            return _Syntax(typed_as=kind, read=lambda typed: typed or None, hint="" if kind is str else "0 for none.")
        if kind in (str, int, float, bool) or get_origin(kind) is Literal:
            return _Syntax(typed_as=kind)
        if kind == dict[str, str]:
            return _Syntax(typed_as=list[str], read=pairs, hint="Repeatable.", metavar="'NAME: VALUE'")
        if kind in (list[str], list[str | int]):
            return _Syntax(typed_as=list[str], read=lambda typed: words(*typed), hint="Repeatable.", metavar="NAME")
        if get_origin(kind) is list and get_origin(item := get_args(kind)[0]) is Literal:
            values = get_args(item)
            hint = f"Choose from {', '.join(values)}. Repeatable."
            return _Syntax(typed_as=list[str], read=lambda typed: _chosen(typed, values), hint=hint, metavar="NAME")
    hint = "JSON, or @FILE to read it from a file."
    return _Syntax(typed_as=str, read=lambda typed: read_json(typed, field.type), hint=hint, metavar="JSON")


def _chosen(typed: list[str], values: tuple[str, ...]) -> list[str]:
    chosen = [each.lower() for each in words(*typed)]
    if not set(chosen) <= set(values):
        raise Invalid(f"choose from {', '.join(values)}")
    return chosen


def pairs(lines: list[str]) -> dict[str, str]:
    found = {}
    for name, colon, value in (line.partition(":") for line in lines if line.strip()):
        if not colon or name.strip() in found:
            raise Invalid("write each name once, with a colon before its value, as in 'X-Team: billing'")
        found[name.strip()] = value.strip()
    return found


def _flags(field: Field) -> tuple[str, ...]:
    return field.flags or (f"--{field.name.replace('_', '-')}",)


def _option(field: Field) -> Any:
    syntax = _syntax(field)
    first, *others = _flags(field)
    if syntax.typed_as is bool:
        first += f"/--no-{first.removeprefix('--')}"
    help = f"{field.help.replace('`', '')} {syntax.hint}".strip()
    option = Option(first, *others, help=help, metavar=syntax.metavar, case_sensitive=False)
    return Annotated[syntax.typed_as | None, option]


def _optional(config: type[Struct]) -> list[Field]:
    return [each for each in fields_of(config) if each.default is not NODEFAULT]


def options_for(config: type[Struct]) -> type:
    """A group of options, for `grouped`: one for each field that has a default."""
    return make_dataclass("FieldOptions", [(each.name, _option(each), None) for each in _optional(config)])


OPTION_BY_KEY = {each.key: _flags(each)[0] for each in _optional(WebhookConfig)}

if TYPE_CHECKING:
    FieldOptions = Any
else:
    FieldOptions = options_for(WebhookConfig)


def given_fields(options: FieldOptions, config: type[Struct] = WebhookConfig) -> dict[str, Any]:
    """The options that were given, as the library's keywords. An empty value clears its field."""
    given = {}
    for field in _optional(config):
        if (typed := getattr(options, field.name)) is not None:
            with reading(_flags(field)[0]):
                given[field.name] = _syntax(field).read(typed)
    return given


def _tls_in_words(webhook: Webhook) -> list[str]:
    roots = ["roots of its own"] if webhook.tls and webhook.tls.ca else []
    expires_at = webhook.client_certificate_expires_at
    return roots + ([f"a client certificate that is valid until {expires_at:%Y-%m-%d}"] if expires_at else [])


def field_lines(webhook: Webhook) -> Iterator[tuple[str, object]]:
    """A label and a value for each field."""
    policy, written, rate = (
        webhook.effective_retry_policy,
        webhook.retry_policy,
        webhook.effective_rate_limit_per_second,
    )
    name = written if isinstance(written, str) else "default" if written is None else "custom"
    script = webhook.transformation
    worded = {
        "retry_policy": f"{name}: {counted(policy.max_attempts, 'attempt')} within {in_words(policy.max_elapsed_ms)}",
        "rate_limit_per_second": rate
        and f"{rate:g}/s" + ("" if webhook.rate_limit_per_second else ", by its workspace"),
        "headers": list(webhook.headers),
        "transformation": script and f"{counted(len(script.splitlines()), 'line')}; --json shows the script",
        "auth": webhook.auth and f"client {webhook.auth.client_id} at {webhook.auth.token_url}",
        "tls": _tls_in_words(webhook),
    }
    for field in fields_of(WebhookConfig):
        value = worded.get(field.name, getattr(webhook, field.name))
        if value and isinstance(value, dict | Struct):
            value = codec.encode(value).decode()
        yield field.label or field.name.replace("_", " ").capitalize(), value
    if not webhook.verified_at:
        yield "Not verified", f"deliveries wait; {webhook.verification_error or 'its challenge has no answer yet'}"
