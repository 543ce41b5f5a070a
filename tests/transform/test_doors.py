"""Transformations through the API's client, the command line and the pytest sandbox."""

from contextlib import closing

import pytest
from typer.testing import CliRunner

from hookline import Client
from hookline.cli.app import app
from hookline.library.sandbox import Sandbox
from tests.dispatch.puppet import NOWHERE
from tests.support.rig import ADMIN_TOKEN
from tests.transform.helpers import handler

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])
SCRIPT = handler("w.payload = {text: `Счёт ${w.payload.id}`}; w.headers['X-Kind'] = w.eventType")


@on_sqlite
def test_the_client_previews(server):
    with Client(server.url, ADMIN_TOKEN) as client:
        preview = client.preview_transformation(SCRIPT, "invoice.paid", {"id": 2**53 + 1})
    assert (preview.body, preview.headers) == ('{"text":"Счёт 9007199254740993"}', {"X-Kind": "invoice.paid"})


@on_sqlite
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_commands_read_a_script_from_a_file_as_editors_save_it(rig, server, tmp_path, encoding):
    (file := tmp_path / "script.js").write_text(SCRIPT, encoding=encoding)
    hook = rig.webhook(NOWHERE)

    def webhooks(*arguments):
        return CliRunner().invoke(
            app, ["webhooks", *arguments, "--url", server.url, "--token", ADMIN_TOKEN, "-w", "acme"]
        )

    assert '{"text":"Счёт 7"}' in webhooks("preview", f"@{file}", "invoice.paid", '{"id": 7}').output
    (data := tmp_path / "data.json").write_text('{"id": 8}', encoding=encoding)
    assert '{"text":"Счёт 8"}' in webhooks("preview", f"@{file}", "invoice.paid", f"@{data}").output
    failed = webhooks("preview", f"@{file}", "invoice.paid", "null")
    assert (failed.exit_code, "TypeError" in failed.output) == (1, True)
    webhooks("update", hook.id, "--transformation", f"@{file}")
    assert rig.reread(hook).transformation == SCRIPT
    webhooks("update", hook.id, "--transformation", "")
    assert rig.reread(hook).transformation is None


def test_the_pytest_sandbox_shows_the_transformed_request(sqlite_template, tmp_path):
    with closing(Sandbox(sqlite_template, tmp_path, {})) as sandbox:
        sandbox.create_webhook("https://example.com/in", transformation=SCRIPT)
        sandbox.publish("invoice.paid", {"id": 7})
        (sent,) = sandbox.sent()
    assert (sent.json(), sent.headers["X-Kind"]) == ({"text": "Счёт 7"}, "invoice.paid")
