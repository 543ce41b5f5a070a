"""A whole upgrade under load, with real processes of two versions."""

import re
import shlex
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.rig import SETTINGS
from tests.support.serving import RUNNING_INSTALLATION
from tests.support.system import leave_out_for
from tests.support.waiting import until
from tests.upgrades import versions
from tests.upgrades.fleet import Fleet, add_deliveries, run

DELIVERIES = 20_000
NEW_KEY = "n" * 40


@pytest.fixture(scope="session")
def older(tmp_path_factory):
    leave_out_for(RUNNING_INSTALLATION)
    return versions.build_older(tmp_path_factory.mktemp("older"))


@pytest.fixture(scope="session")
def newer(tmp_path_factory):
    return versions.build_newer(tmp_path_factory.mktemp("newer"))


@pytest.fixture
def fleet(tmp_path, database_url, older, cleanup):
    fleet = cleanup.enter_context(closing(Fleet(tmp_path, database_url)))
    run(fleet.installation(older), "migrate")
    return fleet


def test_forward_back_forward_and_finish_with_a_change_of_keys(fleet, database_url, older, newer, receiver):
    def await_request_from(version):
        seen = len(endpoint.requests)
        until(lambda: any(version in each.headers["user-agent"] for each in endpoint.requests[seen:]), version)

    endpoint = receiver.endpoint()
    add_deliveries(database_url, DELIVERIES)
    fleet.start(older, ["server"])
    created = fleet.request("POST", "/v1/webhooks", url=endpoint.url, fax="555", headers={"X-Key": "kept"}).json()
    hook = f"/v1/webhooks/{created['id']}"
    fleet.start(older, ["worker", "application", "server", "worker"])
    fleet.begin_publishing()

    killed = (tools := fleet.installation(newer)).spawn("migrate")
    until(lambda: fleet.query("SELECT 1 FROM hookline_meta WHERE name = 'upgrade'"), timeout=60)
    killed.kill()
    assert run(tools, "migrate")["finished"] is False
    assert "8.1 is unfinished" in run(fleet.installation(older), "processes")["unfinishedUpgrade"]
    await_request_from(versions.OLDER)

    fleet.roll(newer)
    await_request_from(versions.NEWER)
    assert fleet.request("PATCH", hook, colour="teal", pin="1234").is_success
    refused = fleet.request("PATCH", hook, quietHours="22-6")
    assert (refused.status_code, refused.json()["code"]) == (409, "upgrade_unfinished")

    fleet.roll(older)
    await_request_from(versions.OLDER)
    assert fleet.request("PATCH", hook, description="changed by the older version").json()["fax"] == "555"
    assert fleet.request("POST", f"{hook}/rotate-secret", overlapSeconds=60).is_success
    too_soon = tools.run("migrate", "--finish")
    assert too_soon.returncode == 1
    assert versions.OLDER in too_soon.stderr

    both_keys = {"secret_key": NEW_KEY, "old_secret_key": SETTINGS["secret_key"]}
    fleet.roll(newer, **both_keys)
    assert run(fleet.installation(newer, **both_keys), "rekey", "--data")["resealed"]
    assert run(tools, "migrate", "--finish")["finished"]
    await_request_from(versions.NEWER)
    finished = fleet.request("PATCH", hook, quietHours="22-6").json()
    assert (finished["colour"], finished["pin"], "fax" in finished) == ("teal", "****", False)
    assert "from a later Hookline" in fleet.installation(older, **both_keys).run("worker").stderr

    published = fleet.end_publishing()
    assert fleet.failures == []
    until(lambda: published <= {each.headers["webhook-id"] for each in endpoint.requests}, "every event")
    assert {each.headers["x-key"] for each in endpoint.requests} == {"kept"}
    assert fleet.query("SELECT count(*) FROM hookline_deliveries WHERE grams = 2000") == [(DELIVERIES,)]
    audited = fleet.query("SELECT action FROM hookline_audit WHERE target_id IN ('8100', 'data_key') ORDER BY id")
    assert audited == [("schema.migrated",), ("key.change_started",), ("key.changed",), ("schema.finished",)]


@pytest.mark.parametrize("database_kind", ["sqlite"])
@pytest.mark.parametrize("place", ["On one machine", "With Compose", "On Kubernetes"])
def test_the_manuals_commands_upgrade_an_installation(fleet, newer, place):
    """Runs what they ask of `hookline`, and leaves out what they ask of systemd, Docker and Kubernetes."""
    manual = (Path(__file__).parents[2] / "docs/deploying.md").read_text()
    block = re.search(rf"### {place}\n.*?```sh\n(.*?)```", manual, re.DOTALL)[1]
    commands = re.findall(r"(?m)(?:^|--rm server | -- )(?:hookline )?((?:migrate|backup|processes)\b[^#\n]*)", block)
    installation = fleet.installation(newer)
    answers = [run(installation, *shlex.split(each)) for each in commands]
    assert [each["finished"] for each in answers if "finished" in each] == [False, True]
