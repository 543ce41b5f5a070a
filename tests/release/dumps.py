"""Databases as a release left them, with a delivery in every state and a row of every kind, and an export.

`make dumps` writes those of the current version. Once it is released, they are never written again.
"""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

import psycopg
from sqlalchemy import func, select

from hookline.domain.time import SECOND
from hookline.models import codec
from hookline.models.tenancy import Member, NewToken, WorkspaceChange
from hookline.models.webhooks.webhooks import Rotation
from hookline.operations.access import tokens
from hookline.operations.deliveries import deliveries
from hookline.operations.installation.exports import export_workspace
from hookline.operations.installation.settings import set_setting
from hookline.operations.webhooks import secrets, webhooks
from hookline.operations.workspaces import workspaces
from hookline.store.schema.revisions import REVISIONS
from hookline.store.schema.tables import metadata
from hookline.version import __version__
from tests.release import features
from tests.release.feature_checks import run_tasks
from tests.release.features import BASE, DATA, SECRET
from tests.support.postgres import Postgres
from tests.support.receiver import Gate, Receiver
from tests.support.rig import Rig, policy
from tests.support.serving import Server
from tests.support.system import need
from tests.support.waiting import until

FOLDER, EXPORTS = Path(__file__).with_name("stored"), Path(__file__).with_name("exported")
STORED_SETTINGS = {"portal_name": "Kept", "smtp_url": "smtp://user:kept@127.0.0.1:8000", "mail_from": "a@example.com"}


def load(dump, database_url):
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump.read_text(encoding="utf-8"))
    else:
        with psycopg.connect(database_url) as connection:
            connection.execute(dump.read_text(encoding="utf-8"))


def fill(rig, proxy, gate):
    """Gives what a later release must read back."""
    rig.call(workspaces.put_workspace, "acme", WorkspaceChange(members=[Member(email="a@example.com", role="owner")]))
    token = rig.call(tokens.create_token, NewToken(workspace="acme", scopes=["webhooks:read"])).token
    answers = {"delivered": 200, "failed": 404, "exhausted": 500, "paused": 410, "retrying": 503, "delivering": gate}
    policies = {"exhausted": policy(), "paused": "extended", "retrying": policy(30 * SECOND)}
    hooks = []
    for name, answer in answers.items():
        proxy.endpoint(answer, path=f"/{name}")
        fields = {"eventTypes": [name], "secret": SECRET, "headers": {"X-Key": "kept"}, "ordered": name == "retrying"}
        hooks.append(rig.webhook(f"{BASE}/{name}", policies.get(name), **fields))
    rig.call(secrets.rotate_secret, hooks[0].id, Rotation())

    for name in ("delivered", "failed", "exhausted", "paused", "retrying", "retrying"):  # the last is held
        rig.publish(name, DATA)
    rig.drain()
    rig.publish("delivering", DATA)
    until(lambda: rig.hand.turn() or gate.held)
    rig.publish("delivered", DATA, job_id="job_1", callback_url=f"{BASE}/delivered", terminal=True)  # stays pending
    return {
        "now": rig.clock(),
        "token": token,
        "webhooks": [rig.call(webhooks.get_webhook, hook.id) for hook in hooks],
        "deliveries": [rig.call(deliveries.get_delivery, each.id) for each in rig.log()],
    }


def _as_sql(database_url):
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as connection:
            return "\n".join(connection.iterdump()) + "\n"
    pg_dump = Path(need("postgres")).resolve().with_name("pg_dump")
    written = subprocess.check_output([pg_dump, "--inserts", "--no-owner", database_url], text=True)
    return re.sub(r"^(--.*|\\.*|SET .*|)\n", "", written, flags=re.MULTILINE)


def _write(kind, database_url):
    gate, name = Gate(), f"{REVISIONS[-1]}-{kind}"
    with Receiver() as proxy:
        settings = {"proxy_url": proxy.url, **features.SETTINGS, **STORED_SETTINGS}
        with closing(Rig(database_url, role="server", **settings)) as rig:
            of_features = _fill_with_features(rig, proxy)
            rig.call(set_setting, "encrypt_payloads", False)  # so that the dump has plain payloads too
        with closing(Rig(database_url, clock=rig.clock, proxy_url=proxy.url)) as rig:
            expected = fill(rig, proxy, gate) | of_features
            (FOLDER / f"{name}.sql").write_text(_as_sql(database_url), encoding="utf-8")
            _write_answers(FOLDER / f"{name}.json", expected)
            print(f"{name}: no row has a value in {', '.join(_unused(rig))}")
            gate.release()


def _fill_with_features(rig, proxy):
    def work():
        run_tasks(rig)
        rig.pass_time(SECOND)

    with closing(Server(rig.core)) as server, server.client(workspace=features.WORKSPACE) as api:
        filled = features.Features(api, proxy, work)
        filled.add_history()
        filled.add_what_is_new_in_1_2(rig.clock(), partial(rig.call, set_setting))
        filled.add_open_work()
        stored = filled.of_the_workspace("events?waiting=true", "tasks", "attempts", "latest-deliveries")
        path = EXPORTS / f"{REVISIONS[-1]}.export"  # its form is the same from either database, so one is kept
        export_workspace(rig.core, features.WORKSPACE, path, lambda *_: None, overwrite=True)
        path.chmod(0o644)
        _write_answers(path.with_suffix(".json"), stored | {"now": rig.clock()})
        rig.clock.advance(SECOND)
        return stored | {"installation": filled.of_the_installation(), "settings": STORED_SETTINGS}


def _write_answers(path, answers):
    path.write_bytes(codec.encode({"version": __version__} | answers) + b"\n")


def _unused(rig):
    """The tables and columns that the dump says nothing about."""
    with rig.core.database.read() as tx:
        for table in metadata.tables.values():
            counts = tx.first(select(*map(func.count, table.c)))
            empty = [f"{table.name}.{each.name}" for each, count in zip(table.c, counts, strict=True) if not count]
            yield from empty if any(counts) else [table.name]


def _remove_this_versions_files():
    """A version that is recorded again before its release may have gained a migration meanwhile."""
    for answers in (*FOLDER.glob("*.json"), *EXPORTS.glob("*.json")):
        if json.loads(answers.read_bytes()).get("version") == __version__:
            for path in answers.parent.glob(f"{answers.stem}.*"):
                path.unlink()
    if any(FOLDER.glob(f"{REVISIONS[-1]}-*")):
        sys.exit(f"schema {REVISIONS[-1]} was recorded by an earlier release, and its files must stay as they are")


if __name__ == "__main__":
    _remove_this_versions_files()
    with tempfile.TemporaryDirectory() as folder, Postgres() as cluster:
        _write("sqlite", f"sqlite:///{folder}/hookline.db")
        _write("postgres", cluster.database())
