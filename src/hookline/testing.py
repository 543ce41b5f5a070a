"""A pytest plugin. pytest loads it wherever Hookline is installed, so it imports the rest only for a test that asks."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

__all__ = ["Sandbox", "SentWebhook", "hookline_sandbox", "hookline_settings"]

if TYPE_CHECKING:
    from hookline.library.sandbox import Sandbox, SentWebhook
else:

    def __getattr__(name):
        if name in __all__:
            return getattr(import_module("hookline.library.sandbox"), name)
        raise AttributeError(f"module 'hookline.testing' has no attribute {name!r}")


@pytest.fixture
def hookline_settings() -> dict[str, Any]:
    """The sandbox's settings. Override it to give some, such as `header_prefix` or `outbox_url`."""
    return {}


@pytest.fixture(scope="session")
def _hookline_template(tmp_path_factory: pytest.TempPathFactory) -> Path:
    from hookline.library.sandbox import make_template

    return make_template(tmp_path_factory.mktemp("hookline") / "template.db")


@pytest.fixture
def hookline_sandbox(
    hookline_settings: dict[str, Any], _hookline_template: Path, tmp_path_factory: pytest.TempPathFactory
) -> Iterator["Sandbox"]:
    """An empty Hookline that takes the calls of every `Hookline` and `Client` in the process, and sends nothing."""
    from hookline.library.sandbox import Sandbox

    with Sandbox(_hookline_template, tmp_path_factory.mktemp("hookline"), hookline_settings) as sandbox:
        yield sandbox
