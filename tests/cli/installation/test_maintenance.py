"""The commands that need the database itself."""

import json
import os
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from hookline import Client, Hookline, SetupError, Unauthorized
from hookline.crypto import key_file
from hookline.operations.installation.doctor import judge_clock
from hookline.store.engine.database import Database
from hookline.store.installation import backup
from tests.support.mailbox import Mailbox
from tests.support.rig import SETTINGS
from tests.support.waiting import free_port

URL, NEW_KEY = "http://127.0.0.1:1/", "n" * 32

only_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture
def hooks(shell):
    """In the shell's folder, with its key in the key file."""
    with Hookline("sqlite:///hookline.db", allow_networks="127.0.0.0/8") as hooks:
        yield hooks


def secret_of(hook, url="sqlite:///hookline.db", **settings):
    with Hookline(url, **settings) as hooks:
        return hooks.get_secret(hook.id)


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def findings(done):
    return {each["check"]: (each["status"], each["detail"]) for each in json.loads(done.out)["checks"]}


def test_migrate_twice(shell, new_database):
    url = new_database(empty=True)
    assert "no Hookline database" in shell("events", "list", database_url=url).err
    assert [shell("migrate", "--json", "--database-url", url).json()["changed"] for _ in range(2)] == [True, False]


def test_a_backup_is_one_snapshot_though_writes_go_on(hooks):
    hook = hooks.create_webhook(URL)
    hooks.publish("before", 1)
    steps = []

    def write_meanwhile(done, pages):
        assert done > max(steps, default=0), "the copy started again"
        steps.append(done)
        hooks.publish("during", 2)

    with closing(Database("sqlite:///hookline.db")) as database:
        backup.back_up(database, Path("copy.db"), overwrite=False, progress=write_meanwhile, step=20)
    assert len(steps) > 1
    assert [name for name in files() if "copy" in name] == ["copy.db"]
    assert stat.S_IMODE(Path("copy.db").stat().st_mode) == 0o600
    with Hookline("sqlite:///copy.db", secret_key=Path("hookline.db.key").read_text()) as copy:
        assert ([each.type for each in copy.list_events()], copy.get_secret(hook.id)) == (["before"], hook.secret)


def test_backup_names_the_key_and_overwrites_nothing_unasked(hooks, shell):
    assert "hookline.db.key" in shell("backup", "copy.db").err
    assert [shell("backup", "copy.db", *force).code for force in ([], ["--force"])] == [1, 0]
    for target in ("hookline.db", "hookline.db.key", ".", "nowhere/copy.db"):
        assert shell("backup", target, "--force").code == 1
    assert "pg_dump" in shell("backup", "x", database_url=f"postgresql://127.0.0.1:{free_port()}/x").err


def test_a_backup_removes_what_a_killed_one_of_another_name_left(hooks, shell):
    def kill_backup(name):
        """Returns the files that a kill would leave, having put them back."""
        left = []
        with closing(Database("sqlite:///hookline.db")) as database:
            backup.back_up(
                database,
                Path(name),
                overwrite=False,
                progress=lambda *_: left.extend(Path().glob(f"{name}.*.partial*")),
            )
        for each in left:
            each.touch()
        return set(left)

    hooks.publish("a", 1)
    yesterday, running, foreign = kill_backup("monday.db"), kill_backup("other.db"), Path("film.0123abcd.partial")
    foreign.touch()
    for each in (*yesterday, foreign):
        os.utime(each, (0, 0))
    assert yesterday and shell("backup", "tuesday.db").code == 0
    assert set(Path().glob("*.partial*")) == {*running, foreign}


def test_rekey_replaces_the_key_file(hooks, shell):
    hook, old = hooks.create_webhook(URL), Path("hookline.db.key").read_text()
    done = shell("rekey")
    (new,) = Path("hookline.db.key").read_text().split()
    assert (done.code, new in done.out + done.err) == (0, False)
    assert secret_of(hook) == hooks.get_secret(hook.id) == hook.secret
    assert stat.S_IMODE(Path("hookline.db.key").stat().st_mode) == 0o600
    with pytest.raises(SetupError):
        secret_of(hook, secret_key=old)
    shell("rekey")
    assert Path("hookline.db.key.old").read_text() == f"{new}\n{old}"  # for the backups that were made under them


@pytest.mark.parametrize("at_write", [1, 2])
@pytest.mark.parametrize("written", [False, True])
def test_rekey_can_be_cut_short_at_any_step_and_again(hooks, shell, monkeypatch, at_write, written):
    hook, replace, writes = hooks.create_webhook(URL), key_file.replace, []

    def dying(path, keys):
        writes.append(keys)
        if written or len(writes) < at_write:
            replace(path, keys)
        if len(writes) == at_write:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(key_file, "replace", dying)
        for _ in range(2):
            writes.clear()
            assert shell("rekey").code == 130
            assert secret_of(hook) == hook.secret
    assert shell("rekey").code == 0
    assert (secret_of(hook), len(Path("hookline.db.key").read_text().split())) == (hook.secret, 1)


def test_rekey_of_a_key_that_is_a_setting(shell, rig):
    hook, here = rig.webhook(URL, workspace="default"), {**SETTINGS, "database_url": rig.database_url}
    assert shell("rekey", **here).code == 2
    assert "32 characters" in shell("rekey", new_secret_key="short", **here).err
    assert "is not the key" in shell("rekey", new_secret_key=NEW_KEY, **{**here, "secret_key": "w" * 32}).err
    assert shell("rekey", "--new-key-file", "-", stdin=f"\ufeff{NEW_KEY}\r\n".encode(), **here).code == 0
    assert secret_of(hook, rig.database_url, secret_key=NEW_KEY) == hook.secret
    assert not list(Path().glob("*.key"))


def test_rekey_finishes_the_change_that_the_settings_state(shell, rig):
    hook, here = rig.webhook(URL, workspace="default"), {"database_url": rig.database_url, "secret_key": NEW_KEY}
    assert "remove it" in shell("rekey", old_secret_key=SETTINGS["secret_key"], **here).err
    done = shell("rekey", "--data", "--json", **here)
    assert (done.json()["resealed"] > 0, "The secret key is unchanged" in done.err) == (True, True)
    assert secret_of(hook, rig.database_url, secret_key=NEW_KEY) == hook.secret


def test_a_new_data_key_comes_with_a_new_key_file(hooks, shell):
    hook, old = hooks.create_webhook(URL), Path("hookline.db.key").read_text()
    with hooks.worker():
        assert "The data key is replaced" in shell("rekey", "--data").out
        assert hooks.get_secret(hook.id) == hook.secret
    assert Path("hookline.db.key").read_text() != old


@only_sqlite
def test_a_lost_admin_token_is_replaced(shell, make_rig, make_server):
    rig = make_rig(admin_token=None)
    url, here = make_server(rig).url, {"database_url": rig.database_url, "secret_key": SETTINGS["secret_key"]}
    lost, new = (shell("tokens", "reset-admin", **here).out for _ in range(2))
    with Client(url, new) as client, Client(url, lost) as stale:
        assert list(client.list_tokens()) == []
        with pytest.raises(Unauthorized):
            list(stale.list_tokens())
    assert "HOOKLINE_ADMIN_TOKEN" in shell("tokens", "reset-admin", admin_token="set", **here).err


def test_doctor_passes_a_sound_installation(shell, database_url):
    with Hookline(database_url, **SETTINGS) as hooks, Mailbox() as mailbox:
        hooks.create_webhook(URL)
        done = shell(
            "doctor", "--json", database_url=database_url, smtp_url=mailbox.url, mail_from="a@example.com", **SETTINGS
        )
    expected = dict.fromkeys(["settings", "database", "key", "clock", "queue", "processes", "mail"], "ok")
    if database_url.startswith("sqlite"):
        expected["sqlite"] = "ok"
    else:
        expected["vacuum"] = "ok"
    assert ({check: status for check, (status, _) in findings(done).items()}, mailbox.messages) == (expected, [])
    assert done.code == 0


def test_doctor_changes_nothing(shell):
    assert (findings(shell("doctor", "--json"))["database"][0], files()) == ("warning", {})
    with closing(sqlite3.connect("theirs.db")) as theirs:
        theirs.execute("CREATE TABLE t (a)")
    shell("migrate")
    before = files()
    assert [shell("doctor", database_url=f"sqlite:///{name}.db").code for name in ("theirs", "hookline")] == [0, 0]
    assert files() == before


def test_doctor_names_each_fault(hooks, shell):
    Path("notes.txt").write_text("This is not a database. " * 20)
    nowhere = f"user:hunter2@127.0.0.1:{free_port()}"
    faults = [
        ("settings", "failed", "HOOKLINE_RETENTION", {"retention": "soon"}),
        ("settings", "warning", "did you mean HOOKLINE_RETENTION?", {"retension": "3d"}),
        ("database", "failed", "no folder", {"database_url": "sqlite:///nowhere/x.db"}),
        ("database", "failed", "not a database", {"database_url": "sqlite:///notes.txt"}),
        ("database", "failed", "refused", {"database_url": f"postgresql://{nowhere}/x"}),
        ("key", "failed", "is not the key", {"secret_key": "w" * 32}),
        ("mail", "failed", "refused", {"smtp_url": f"smtp://{nowhere}", "mail_from": "a@example.com"}),
    ]
    for check, status, words, variables in faults:
        done = shell("doctor", "--json", **variables)
        found, detail = findings(done)[check]
        assert (found, words in detail, done.code) == (status, True, int(status == "failed")), detail
        assert "hunter2" not in done.out + done.err
    Path("hookline.db.key").chmod(0o644)
    assert findings(shell("doctor", "--json"))["key"][0] == "warning"


@only_sqlite
@pytest.mark.parametrize(("at", "check", "status"), [(2**42, "clock", "failed"), (2**40, "queue", "warning")])
def test_doctor_sees_records_from_the_future_and_work_left_undone(shell, make_rig, at, check, status):
    rig = make_rig(clock=lambda: at)
    rig.webhook(URL)
    rig.publish()
    assert findings(shell("doctor", "--json", database_url=rig.database_url, **SETTINGS))[check][0] == status


def test_clocks_that_differ_are_a_warning():
    assert [judge_clock(100_000, here, None)[0] for here in (40_000, 99_000, 160_000)] == ["warning", "ok", "warning"]
