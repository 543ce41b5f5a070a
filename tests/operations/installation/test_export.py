"""Moving one workspace through a file."""

import sys

import pytest
from msgspec.structs import replace
from sqlalchemy import func, select, text, update

from hookline.background.releaser import Releaser
from hookline.background.retention import prune
from hookline.domain.events.waiting import Debounce
from hookline.domain.time import DAY, instant
from hookline.errors import Conflict, HooklineError, Invalid, Unreadable
from hookline.operations.incidents.erasure import erase_overdue
from hookline.operations.webhooks import secrets
from hookline.operations.workspaces import workspaces
from hookline.store.installation import export_file, transfer
from hookline.store.schema import tables
from hookline.store.upkeep import tasks
from tests.dispatch.puppet import NOWHERE
from tests.operations.helpers import put_workspace, refused
from tests.operations.installation.scene import EXPORT_KEY, Scene, crash, during, export, import_

OTHER_KEY = "another-installations-secret-key-0123456789"


@pytest.fixture
def source(database_of, rig_on):
    return rig_on(database_of("sqlite"))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "acme.export"


def row_counts(rig):
    with rig.core.database.read() as tx:
        return {
            name: tx.scalar(select(func.count()).select_from(each)) for name, each in tables.metadata.tables.items()
        }


@pytest.mark.parametrize(("source_kind", "target_kind"), [("sqlite", "postgres"), ("postgres", "sqlite")])
def test_a_workspace_moves_alone_and_whole(source_kind, target_kind, database_of, rig_on, receiver, file):
    source = rig_on(database_of(source_kind), encrypt_payloads=source_kind == "sqlite")
    target, scene = rig_on(database_of(target_kind), secret_key=OTHER_KEY), Scene(source, receiver)
    target.publish(workspace="acme0")
    assert export(source, file).rows == import_(target, file).rows

    assert file.stat().st_mode & 0o777 == 0o600
    assert source.call(workspaces.get_workspace, "acme").held
    with refused(503, "workspace_moving"):
        source.publish()
    assert row_counts(target)["hookline_events"] == 5 and not target.log(workspace="globex")
    scene.check_arrival(source, target)
    assert len(scene.neighbour.requests) == 2 and source.publish(workspace="globex")


def test_waiting_events_move_and_only_the_target_releases_them(database_of, rig_on, receiver, file):
    source, endpoint = rig_on(database_of("sqlite"), encrypt_payloads=True), receiver.endpoint()
    target, debounce = rig_on(database_of("sqlite"), secret_key=OTHER_KEY), Debounce(key="k", wait_ms=DAY)
    source.webhook(endpoint)
    source.publish(data=1, deliver_at=instant(source.clock() + DAY))
    source.publish(data=2, debounce=debounce)
    export(source, file)
    import_(target, file)
    target.publish(data=3, debounce=debounce)
    for rig in (source, target):
        rig.clock.advance(2 * DAY)
        Releaser(rig.core).catch_up()
        rig.drain()
    assert (sorted(each.json()["data"] for each in endpoint.requests), source.log()) == ([1, 3], [])


@pytest.mark.parametrize(
    ("own", "targets", "after", "events"),
    [(None, None, "365d", 1), (None, "2y", None, 1), ("10 days", None, "10 days", 0)],
)
def test_a_move_never_shortens_its_retention(own, targets, after, events, database_of, rig_on, file):
    source, target = rig_on(database_of("sqlite"), retention="1y"), rig_on(database_of("sqlite"), retention=targets)
    put_workspace(source, retention=own)
    source.publish()
    source.clock.advance(40 * DAY)
    export(source, file)
    import_(target, file)
    list(prune(target.core))
    assert row_counts(target)["hookline_events"] == events
    assert target.call(workspaces.get_workspace, "acme").retention == after


def test_it_can_move_back_once_it_is_deleted_where_it_was(source, file):
    hook = source.webhook(NOWHERE)
    export(source, file)
    with pytest.raises(Conflict, match="exists here already"):
        import_(source, file)
    source.call(workspaces.delete_workspace, "acme")
    import_(source, file)
    assert source.publish().deliveries[0].webhook_id == hook.id


def test_an_idempotent_request_that_named_it_while_it_was_away_does_not_keep_it_out(source, file, make_server):
    hook = source.webhook(NOWHERE)
    export(source, file)
    source.call(workspaces.delete_workspace, "acme")
    with make_server(source).client() as api:
        api.post("/v1/retry-now", json={}, headers={"Idempotency-Key": "k"}).raise_for_status()
    import_(source, file)
    assert source.publish().deliveries[0].webhook_id == hook.id


def test_a_release_gives_up_the_move_and_an_earlier_hold_travels(source, database_of, rig_on, file):
    put_workspace(source, "acme", held=True)
    export(source, file)
    target = rig_on(database_of("sqlite"))
    assert import_(target, file).held and target.call(workspaces.get_workspace, "acme").held and target.publish()
    put_workspace(source, "acme", held=False)
    assert source.publish()


def test_a_crash_leaves_nothing_and_a_second_run_succeeds(source, make_rig, file):
    source.webhook(NOWHERE)
    published, target = source.publish(), make_rig(export_key=EXPORT_KEY)
    with pytest.raises(KeyboardInterrupt):
        export(source, file, during("Exporting", crash))
    assert not list(file.parent.glob("*acme.export*"))
    export(source, file)

    before = row_counts(target)
    with pytest.raises(KeyboardInterrupt):
        import_(target, file, during("Importing", crash, last=True))
    assert row_counts(target) == before
    assert not import_(target, file).held and target.delivery(published)


def test_a_file_that_cannot_be_imported_is_refused_by_name(source, database_of, rig_on, file):
    source.webhook(NOWHERE)
    export(source, file)
    whole, target = file.read_bytes(), rig_on(url := database_of("sqlite"))
    before = row_counts(target)
    with pytest.raises(Invalid, match="HOOKLINE_EXPORT_KEY is not the key"):
        import_(rig_on(url, export_key="wrong"), file)

    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in range(18, len(whole), 7)]
    for cause, contents in {
        "is not a Hookline export": [b"", b"{}\n", whole[1:]],
        "has export format 2": [whole.replace(b"export 1", b"export 2", 1)],
        "is cut off": [whole[:length] for length in range(18, len(whole), 3)],
        "damaged": [*flipped, whole + b"\n"],
    }.items():
        for content in contents:
            file.write_bytes(content)
            with pytest.raises(Invalid, match=cause):
                import_(target, file)
    assert row_counts(target) == before


def test_a_file_from_a_later_schema_is_refused(source, file):
    source.publish()
    export(source, file)
    with export_file.opened(file, EXPORT_KEY) as reader, file.with_name("later").open("wb") as later:
        export_file.write(later, EXPORT_KEY, replace(reader.manifest, schema="9999"), reader.batches())
    with pytest.raises(Invalid, match="from a later Hookline"):
        import_(source, file.with_name("later"))


def test_an_export_that_cannot_work_holds_nothing(source, rig_on, file):
    source.publish()
    file.with_name("taken").touch()
    for cause, attempt in {
        "no workspace acne": lambda: export(source, file, workspace="acne"),
        "belongs to the installation": lambda: export(source, file, workspace="_operator"),
        "exists": lambda: export(source, file.with_name("taken")),
        "no file can be written": lambda: export(source, file / "nowhere"),
        "set HOOKLINE_EXPORT_KEY": lambda: export(rig_on(source.database_url, export_key=None), file),
    }.items():
        with pytest.raises(HooklineError, match=cause):
            attempt()
    assert source.publish()


def test_a_damaged_secret_does_not_stop_the_move(source, database_of, rig_on, file):
    broken, sound = source.webhook(NOWHERE), source.webhook(NOWHERE)
    with source.core.database.write() as tx:
        tx.execute(text(f"UPDATE hookline_webhooks SET sealed_secrets = 'AAAA' WHERE id = '{broken.id}'"))
    export(source, file)
    import_(target := rig_on(database_of("sqlite")), file)
    assert target.call(secrets.get_secret, sound.id).secret == sound.secret
    with pytest.raises(Unreadable):
        target.call(secrets.get_secret, broken.id)


def test_the_background_work_of_an_exported_workspace_does_not_stop_that_of_others(make_rig, file):
    rig = make_rig(export_key=EXPORT_KEY)
    for at, workspace in enumerate(["acme", "globex"]):
        rig.publish(workspace=workspace)
        with rig.core.database.write() as tx:
            tx.execute(update(tables.events).where(tables.events.c.workspace == workspace).values(erase_at=at))
            task = {"webhook_id": "", "kind": "recover", "request": "{}", "actor": "test", "created_at": 0}
            tasks.add(tx, id=workspace, workspace=workspace, **task)
    export(rig, file)
    with rig.core.database.write() as tx:
        assert erase_overdue(rig.core, tx) and not erase_overdue(rig.core, tx)
        assert list(tasks.next_in_line(tx, 10)) == ["globex"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has files without a name")
def test_an_export_has_no_file_that_a_kill_could_leave(make_rig, tmp_path):
    (rig := make_rig(export_key=EXPORT_KEY)).publish()
    (folder := tmp_path / "out").mkdir()
    (folder / "acme.export.hookline-0123abcd.partial").touch()
    seen = []
    export(rig, folder / "acme.export", lambda *_: seen.append(list(folder.iterdir())))
    assert seen and not any(seen)
    assert [(each.name, each.stat().st_mode & 0o777) for each in folder.iterdir()] == [("acme.export", 0o600)]


def test_large_events_make_short_batches(rig, monkeypatch):
    monkeypatch.setattr(transfer, "BATCH_CHARACTERS", 20_000)
    for _ in range(5):
        rig.publish(data="x" * 10_000)
    with rig.core.database.read() as tx:
        assert [len(each.rows) for each in transfer.read(tx, "acme") if each.table == "hookline_events"] == [2, 2, 1]


def test_an_alias_travels_unless_it_names_another_workspace_there(source, database_of, rig_on, file):
    put_workspace(source, "acme", alias="second")
    export(source, file)
    target = rig_on(database_of("sqlite"))
    for other, alias in [("second", None), ("other", "second"), ("other", "acme")]:
        put_workspace(target, other, alias=alias)
        with pytest.raises(Conflict, match=f"names the workspace {other}"):
            import_(target, file)
        target.call(workspaces.delete_workspace, other)
    import_(target, file)
    assert target.call(workspaces.get_workspace, "second").id == "acme"
