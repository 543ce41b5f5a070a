"""The parts of the manual that `make generate` writes, and the example that comes with the list of settings."""

import re
import runpy
from pathlib import Path

from hookline.settings import load_settings

ROOT = Path(__file__).parents[2]


def test_no_page_is_stale():
    pages = runpy.run_path(str(ROOT / "scripts/manual.py"))["pages"]()
    assert [page.name for page, text in pages.items() if page.read_text("utf-8") != text] == [], "run `make generate`"


def test_the_example_of_a_settings_file_loads(tmp_path):
    page = (ROOT / "docs/settings.md").read_text("utf-8")
    (tmp_path / "hookline.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    settings = load_settings({}, config=tmp_path / "hookline.toml")
    assert settings.policy(settings.retry_policy).timeout_ms == 10_000
