"""What a field's declaration is enough for, tried on a webhook with more fields than Hookline has."""

import runpy
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import pytest
import typer
from typer.testing import CliRunner

from hookline.cli.options import grouped
from hookline.cli.webhooks import webhook_fields
from hookline.domain.delivery.policy import PolicyLimits
from hookline.domain.request.url_masks import MASK
from hookline.errors import Invalid
from hookline.models import codec
from hookline.models.common import Input, Record
from hookline.models.webhooks.fields import (
    SECRET_TEXT,
    Context,
    checked_values,
    declare,
    masked_values,
    optional_input,
    text,
)

CONTEXT = Context(header_prefix="Hookline", max_url_length=99, max_concurrency=9, policy_limits=PolicyLimits())


class Login(Input, kw_only=True):
    client_id: str
    client_secret: Annotated[str, declare("The password.", check=text(10), secret=SECRET_TEXT)]


class Config(Record, kw_only=True):
    auth: Annotated[Login | None, declare("How to sign in.")] = None
    method: Annotated[Literal["POST", "PUT"], declare("The method.")] = "POST"
    metadata: Annotated[dict[str, str], declare("Any pairs.")] = {}  # noqa: RUF012


def applied(stored, **given):
    change = codec.convert(given, optional_input(Config))
    return msgspec.structs.replace(stored, **checked_values(Config, change, stored, CONTEXT))


def test_a_secret_member_is_masked_and_kept_when_the_mask_is_sent_back():
    stored = applied(Config(), auth={"clientId": "a", "clientSecret": "s3cret"}, metadata={"k": "v"})
    read = msgspec.to_builtins(Config(**masked_values(Config, stored)))
    assert read == {"auth": {"clientId": "a", "clientSecret": MASK}, "method": "POST", "metadata": {"k": "v"}}
    assert applied(stored, **read) == stored
    assert applied(stored, auth=read["auth"] | {"clientId": "b"}).auth == Login(client_id="b", client_secret="s3cret")
    assert applied(stored, auth=None, metadata=None) == Config()


@pytest.mark.parametrize("secret", [MASK, MASK[1:], "x" * 11])
def test_a_member_is_refused_by_its_whole_name(secret):
    with pytest.raises(Invalid) as caught:
        applied(Config(), auth={"clientId": "a", "clientSecret": secret})
    assert caught.value.field == "auth.clientSecret"


def test_each_kind_of_field_gets_an_option(tmp_path):
    app, given = typer.Typer(), []

    @app.command()
    @grouped
    def command(options: webhook_fields.options_for(Config)):
        given.extend(webhook_fields.given_fields(options, Config).values())

    (file := tmp_path / "auth.json").write_text('{"clientId": "a", "clientSecret": "b"}\n', encoding="utf-8-sig")
    CliRunner().invoke(app, ["--auth", f"@{file}", "--method", "put", "--metadata", "k: v"], catch_exceptions=False)
    assert given == [Login(client_id="a", client_secret="b"), "PUT", {"k": "v"}]


def test_the_types_of_the_librarys_keywords_are_current():
    script = runpy.run_path(str(Path(__file__).parents[3] / "scripts/webhook_keywords.py"))
    assert script["TARGET"].read_text("utf-8") == script["source"](), "run `make generate`"
