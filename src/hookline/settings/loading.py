"""What a process states itself: flags or keywords first, then `HOOKLINE_*` variables, then `hookline.toml`."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hookline.errors import HooklineError, SetupError
from hookline.settings.checks import CHECKS
from hookline.settings.declared import TYPES, Settings
from hookline.settings.values import read_value


def load_settings(environ: Mapping[str, str] | None = None, /, **given: Any) -> Settings:
    """Raises `SetupError`, naming the setting and where it came from. A keyword that is None is not given."""
    environ = own_variables(os.environ if environ is None else environ)
    config = given.pop("config", None) or environ.get("HOOKLINE_CONFIG", "").strip()
    path = Path(config or "hookline.toml")
    found = {name: (value, f"{name} in {path}") for name, value in _read_file(path, required=bool(config)).items()}
    for name in TYPES:
        if value := environ.get(variable := f"HOOKLINE_{name.upper()}", "").strip():
            found[name] = value, variable
    found |= {name: (value, name) for name, value in given.items() if value is not None}

    values: dict[str, Any] = {}
    try:
        for name, (value, _) in found.items():
            values[name] = read_value(name, value)
        settings = Settings(**values, stated=frozenset(name for name in values if values[name] is not None))
        for name, check in CHECKS.items():
            if getattr(settings, name) is not None:
                check(settings, getattr(settings, name))
    except HooklineError as error:
        raise SetupError(f"{found[name][1] if name in found else name}: {error}") from None
    return settings


# The names that Kubernetes gives a pod for each Service. `NAME_PORT` is one too, and is known by its value.
_SERVICE_LINK = re.compile(r".+_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT_[0-9]+_(TCP|UDP|SCTP)(_PROTO|_PORT|_ADDR)?)")


def own_variables(environ: Mapping[str, str]) -> dict[str, str]:
    """The `HOOKLINE_*` variables, without those that Kubernetes sets for a Service named `hookline` or `hookline-*`."""
    return {
        name: value
        for name, value in environ.items()
        if name.upper().startswith("HOOKLINE_")
        and not _SERVICE_LINK.fullmatch(name)
        and not (name.endswith("_PORT") and value.startswith(("tcp://", "udp://", "sctp://")))
    }


def _read_file(path: Path, *, required: bool) -> dict[str, Any]:
    if not required and not path.exists():
        return {}
    import tomllib

    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise SetupError(f"{path} cannot be read: {error}; a value with backslashes goes in single quotes") from None
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error}") from None
