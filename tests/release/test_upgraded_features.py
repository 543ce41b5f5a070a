"""The last release uses every optional feature, and today's code takes over its database, or imports its export."""

from contextlib import closing

from tests.operations.installation.scene import import_
from tests.release import feature_checks
from tests.release.features import EXPORT_KEY, SCRIPT, SETTINGS, WORKSPACE, Features
from tests.support.rig import Rig
from tests.support.serving import Installation
from tests.support.waiting import until


def test_every_feature_of_the_last_release_survives_an_upgrade_and_an_export(
    last_release, new_database, receiver, make_server, tmp_path, cleanup
):
    database_url, settings = new_database(empty=True), {"proxy_url": receiver.url}
    with closing(Installation(tmp_path, database_url, **SETTINGS, **settings, processes=None)) as old:
        old.environ |= last_release.variables
        old.serve("--no-worker")
        with old.client(workspace=WORKSPACE) as api:
            features = Features(api, receiver, lambda: work(old, api))
            features.add_history()
            features.add_open_work()
            stored = features.of_the_workspace()
            exported = old.run("workspaces", "export", WORKSPACE, "kept.export")
            assert exported.returncode == 0, exported.stderr
            installation = features.of_the_installation()
    allow_for_the_changelog(stored["features"])

    upgraded = cleanup.enter_context(closing(Rig(database_url, **settings)))
    feature_checks.check(upgraded, make_server(upgraded), receiver, stored | {"installation": installation})

    other = cleanup.enter_context(closing(Rig(new_database(), export_key=EXPORT_KEY, secret_key="o" * 40, **settings)))
    import_(other, tmp_path / "kept.export")
    feature_checks.check(other, make_server(other), receiver, stored)


def work(old, api):
    def is_done():
        held = {each["id"] for each in api.get("/v1/webhooks").json()["data"] if each["held"]}
        tasks = api.get("/api/v1/background-task?status=running").json()["data"]
        log = api.get("/v1/webhook-deliveries?limit=250").json()["data"]
        statuses = {each["status"] for each in log if each["webhookId"] not in held}
        return not tasks and not statuses & {"pending", "delivering"}

    worker = old.spawn("worker")
    until(is_done, "the old worker", timeout=60)
    worker.terminate()
    worker.wait(60)


def allow_for_the_changelog(answers):
    """A script that is switched off is now shown."""
    (webhook,) = (each for each in answers["/v1/webhooks"]["data"] if each["externalId"] == "switched-off")
    webhook |= {"transformation": SCRIPT, "transformationDisabled": True}
