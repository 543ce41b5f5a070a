"""Prints the public surface of whichever Hookline is imported, as JSON: one fact for each key."""

import ast
import dataclasses
import inspect
import json
import tempfile
import typing
from importlib import import_module
from pathlib import Path

import msgspec
import typer
from prometheus_client.parser import text_string_to_metric_families
from starlette.testclient import TestClient

import hookline
from hookline.cli.app import app
from hookline.settings import Settings

webhooks = import_module("hookline.cli.webhooks")
if not hasattr(webhooks, "app"):  # this program also runs on releases in which that name is a single module
    webhooks = import_module("hookline.cli.webhooks.webhooks")

MODULES = ("hookline", "hookline.outbox", "hookline.receiver", "hookline.testing")
REQUIRED = "required"
TOKEN = "the-admin-token-of-this-program-0123456789"


def parameters(name, function):
    """A function with overloads takes what they declare, and its own signature may only say `**options`."""
    for each in (*(typing.get_overloads(function) if inspect.isfunction(function) else ()), function):
        yield from declared_parameters(name, each)


def declared_parameters(name, function):
    for position, each in enumerate(inspect.signature(function).parameters.values()):
        if typing.get_origin(each.annotation) is typing.Unpack:
            (keywords,) = typing.get_args(each.annotation)
            yield from ((f"{name}({key}=)", default_of(None)) for key in keywords.__annotations__)
        elif each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{name}({each.kind.name})", "optional"
        else:
            yield f"{name}({each.name}=)", REQUIRED if each.default is each.empty else default_of(each.default)
            if each.kind != each.KEYWORD_ONLY:
                yield f"{name}(#{position})", each.name


def default_of(value):
    """A key of a `TypedDict` shows no default, so it cannot be told from None or False."""
    return "a function" if callable(value) else "unset" if value is None or value is False else repr(value)


def class_facts(name, cls):
    for base in cls.__mro__[1:]:
        if base.__module__ == "builtins" or base.__name__ in hookline.__all__:
            yield f"{name} is a {base.__name__}", True
    if typing.is_typeddict(cls):
        for key in cls.__annotations__:
            yield f"{name}({key}=)", REQUIRED if key in cls.__required_keys__ else "optional"
        return
    yield from parameters(
        name, cls if issubclass(cls, msgspec.Struct) or dataclasses.is_dataclass(cls) else cls.__init__
    )
    for member_name, member in inspect.getmembers(cls):
        if not member_name.startswith("_") or member_name in ("__enter__", "__aenter__", "__call__"):
            yield f"{name}.{member_name}", member if isinstance(member, int | str) else True
            if inspect.isfunction(member):
                yield from parameters(f"{name}.{member_name}", member)


def python_facts():
    for module in map(import_module, MODULES):
        for name in set(module.__all__) - {"__version__"}:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield path, True
            if inspect.isclass(value):
                yield from class_facts(path, value)
            elif inspect.isfunction(value):
                yield from parameters(path, value)


def command_facts(name, command):
    yield name, True
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        flags = [f"#{arguments.index(each)}"] if each in arguments else [*each.opts, *each.secondary_opts]
        for flag in flags:
            yield f"{name} {flag}", REQUIRED if each.required else default_of(each.default)
            yield f"{name} {flag} form", [getattr(each, "is_flag", False), each.multiple, each.envvar]
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from command_facts(f"{name} {word}", subcommand)


def log_facts():
    """A field is a keyword in a call of `log`, or a key of a dictionary in the modules that write logs and spans."""
    for path in Path(hookline.__file__).parent.rglob("*.py"):
        source, is_writer = path.read_text(encoding="utf-8"), path.name in ("logs.py", "traces.py")
        for node in ast.walk(ast.parse(source if is_writer or "log(" in source else "")):
            match node:
                case ast.Call(ast.Name("log") | ast.Attribute(attr="log"), _, keywords):
                    yield from ((f"log field {each.arg}", True) for each in keywords)
                case ast.Dict(keys) if is_writer:
                    yield from ((f"log field {key.value}", True) for key in keys if isinstance(key, ast.Constant))


def metric_facts():
    """From the /metrics of an empty installation."""
    with tempfile.TemporaryDirectory() as folder:
        settings = {"database_url": f"sqlite:///{folder}/hookline.db", "admin_token": TOKEN}
        with hookline.Hookline(**settings) as hooks, TestClient(hooks.asgi_app()) as client:
            page = client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).raise_for_status().text
    for family in text_string_to_metric_families(page):
        yield f"metric {family.name}", family.type
        for sample in family.samples:
            yield f"metric {sample.name} labels", sorted(sample.labels)
            yield from (
                (f"metric {sample.name} {pair}", True) for pair in sample.labels.items() if pair[0] != "version"
            )


def setting_facts():
    for name in Settings.__struct_fields__:
        yield f"setting {name}", repr(getattr(Settings(), name)).replace(hookline.__version__, "<version>")


if __name__ == "__main__":
    commands = [
        *command_facts("$ hookline", typer.main.get_command(app)),
        *command_facts("$ hookline webhooks", typer.main.get_group(webhooks.app)),  # which `app` loads only to run it
    ]
    print(json.dumps(dict([*python_facts(), *commands, *setting_facts(), *log_facts(), *metric_facts()])))
