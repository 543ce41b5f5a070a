import os
import re
import socket
import subprocess
from contextlib import ExitStack, closing

import pytest

from hookline.domain.time import HOUR
from hookline.errors import SetupError
from hookline.models.common import Paging
from hookline.models.tenancy import UsageQuery
from hookline.operations.installation.overview import list_trouble, overview, webhooks_by_id
from hookline.operations.workspaces.reports import get_usage
from hookline.tools.demo.history import run_history
from hookline.tools.demo.installation import OPERATOR, Installation
from hookline.tools.demo.scenario import Scenario
from tests.portal.visitor import Visitor
from tests.support.serving import COMMAND


def test_once_tells_the_whole_scenario_ignores_the_users_settings_and_leaves_nothing(tmp_path):
    (tmp_path / "hookline.toml").write_text("this is not TOML")
    environ = os.environ | {"TMPDIR": str(tmp_path), "HOOKLINE_DATABASE_URL": "sqlite:///mine.db", "HOOKLINE_PORT": "x"}
    run = subprocess.run([COMMAND, "demo", "--once"], cwd=tmp_path, env=environ, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    verdicts = {}
    for receiver, verdict in re.findall(r"(\w+) +\S+ +#\d (delivered|will retry|dead letter)", run.stdout):
        verdicts.setdefault(receiver, []).append(verdict)
    assert verdicts == {
        "orders": ["delivered"] * 3,  # with the last of the debounced events, and the scheduled one
        "billing": ["will retry", "will retry", "delivered"],
        "crm": ["will retry", "delivered"],
        "warehouse": ["will retry", "will retry", "will retry", "dead letter", "delivered"],
    }
    assert "429 with Retry-After 2 s; next attempt in 2 s\n" in run.stdout
    assert max(map(len, run.stdout.splitlines())) <= 100
    assert [each.name for each in tmp_path.iterdir()] == ["hookline.toml"]


def test_the_portal_opens_on_a_past_that_was_really_run(cleanup):
    installation = Installation(cleanup, 0, 8 * HOUR)
    assert run_history(installation) > 100
    assert not re.search(rb"invalid_events_total{.*} [1-9]", installation.core.telemetry.metrics(None))
    trouble = list_trouble(installation.core, OPERATOR, Paging(limit=100)).data
    webhooks = webhooks_by_id(installation.core, OPERATOR, [each.id for each in trouble])
    states = {webhooks[each.id].description: each.state for each in trouble}
    assert (states["Legacy ERP export"], states["Payment alerts"]) == ("paused", "failing")
    report = overview(installation.core, OPERATOR, installation.core.clock() - 9 * HOUR)
    assert len({each.at.hour for each in report.minutes if each.attempts}) >= 8
    assert len(get_usage(installation.core, OPERATOR, UsageQuery(group_by="workspace")).data) == 3

    links = Scenario(installation, print).links()
    with closing(Visitor(installation.core.settings.base_url)) as visitor:
        assert "Turn back on" in visitor.open(links["Customer"]).text
        assert "Data warehouse" in visitor.open(links["Operator"]).text


def test_a_port_that_is_taken_is_named():
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        ExitStack() as stack,
        pytest.raises(SetupError, match=r"in use.*choose another address or port"),
    ):
        Installation(stack, taken.getsockname()[1], HOUR)
