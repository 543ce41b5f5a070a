"""The lists that `make generate` writes into the manual, those written by hand, and the example of settings."""

import re
import runpy
from pathlib import Path
from typing import get_args

import msgspec

from hookline.domain.delivery.decision import Outcome
from hookline.models.webhooks.webhooks import NewWebhook
from hookline.settings import load_settings

ROOT = Path(__file__).parents[2]


def test_no_page_is_stale():
    pages = runpy.run_path(str(ROOT / "scripts/manual.py"))["pages"]()
    assert [page.name for page, text in pages.items() if page.read_text("utf-8") != text] == [], "run `make generate`"


def test_the_list_of_a_webhooks_fields_is_complete():
    section = re.search(r"^## Fields\n(.*?)^#", (ROOT / "docs/webhooks.md").read_text("utf-8"), re.S | re.M)[1]
    listed = re.findall(r"^- ([^:]*):", section, re.M) + re.findall(r"The sections below explain ([^.]*)", section)
    fields = [each.encode_name for each in msgspec.structs.fields(NewWebhook)]
    assert sorted(re.findall(r"`(\w+)`", " ".join(listed))) == sorted(fields)


def test_the_list_of_an_attempts_outcomes_is_complete():
    sentence = re.search(r"Its\s+`outcome`\s+is(.*?)\n\n", (ROOT / "docs/webhooks.md").read_text("utf-8"), re.S)[1]
    assert sorted(re.findall(r"`(\w+)`", sentence)) == sorted(get_args(Outcome))


def test_the_example_of_a_settings_file_loads(tmp_path):
    page = (ROOT / "docs/settings.md").read_text("utf-8")
    (tmp_path / "hookline.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    settings = load_settings({}, config=tmp_path / "hookline.toml")
    assert settings.policy(settings.retry_policy).timeout_ms == 10_000
