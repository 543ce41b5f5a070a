"""Copying an installation, and what the source refuses from then on."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import text

from hookline.background.operator_events import OperatorEventPublisher
from hookline.domain.time import DAY, HOUR, MINUTE
from hookline.errors import Conflict, HooklineError, SetupError
from hookline.models.incidents import HoldChange
from hookline.models.webhooks.webhooks import Rotation
from hookline.operations.access.identity import Authenticator
from hookline.operations.incidents import holds
from hookline.operations.installation import moves
from hookline.operations.publishing import publish
from hookline.operations.publishing.drafts import draft
from hookline.operations.webhooks import secrets, webhooks
from hookline.store.engine.database import Database
from hookline.store.webhooks import notices
from tests.dispatch.puppet import NOWHERE, Puppet
from tests.operations.helpers import refused
from tests.operations.installation.scene import Scene, copy, crash, during
from tests.support.receiver import Gate
from tests.support.rig import event
from tests.support.waiting import until

KINDS = ("sqlite", "postgres")


@pytest.fixture
def source(database_of, rig_on):
    return rig_on(database_of("sqlite"))


@pytest.mark.parametrize("target_kind", KINDS)
@pytest.mark.parametrize("source_kind", KINDS)
def test_the_copy_has_everything_and_finishes_the_open_work(source_kind, target_kind, database_of, rig_on, receiver):
    source = rig_on(database_of(source_kind), encrypt_payloads=source_kind == target_kind)
    scene = Scene(source, receiver)
    copied = copy(source, url := database_of(target_kind))
    assert copied.rows["events"] == 5

    target = rig_on(url)
    assert source.call(holds.get_hold).held and not target.call(holds.get_hold).held
    assert Authenticator(target.core, portal=True).check(scene.link).workspace == "acme"
    scene.check_arrival(source, target)
    assert len(scene.neighbour.requests) == 2


def test_secrets_are_sealed_again_for_a_target_that_has_a_data_key_already(source, database_of, rig_on, receiver):
    scene = Scene(source, receiver)
    rig_on(url := database_of("sqlite"))
    copy(source, url)
    scene.check_arrival(source, rig_on(url))


def test_a_target_that_cannot_be_used_is_refused_and_neither_side_changes(source, database_of, rig_on):
    used, other_key = rig_on(database_of("sqlite")), rig_on(database_of("sqlite"), secret_key="x" * 40)
    hook = used.webhook(NOWHERE)
    for rig, cause in ((used, "is not empty"), (other_key, "is not the key"), (source, "is the source itself")):
        with pytest.raises(HooklineError, match=cause):
            copy(source, rig.database_url)
    assert rig_on(used.database_url).reread(hook)
    assert rig_on(other_key.database_url, secret_key="x" * 40).publish()
    assert source.publish() and not source.call(holds.get_hold).held


def test_no_process_keeps_the_targets_shorter_retention(database_of, rig_on):
    source = rig_on(database_of("sqlite"), retention="365d")
    source.clock.advance(HOUR)
    server = rig_on(url := database_of("sqlite"), role="server")
    with pytest.raises(Conflict, match=r"is in use by server .*Stop"):
        copy(source, url)
    assert source.publish()

    unrecorded = rig_on(url)
    source.clock.advance(HOUR)
    server.close()
    copy(source, url)
    unrecorded.core.follow_settings()
    assert unrecorded.core.pruning_retention == 365 * DAY


@pytest.mark.parametrize("step", ["Copying", "Checking"])
def test_nothing_opens_a_copy_that_broke_off_and_a_second_run_finishes_it(step, source, database_of, rig_on, receiver):
    scene, url = Scene(source, receiver), database_of("sqlite")
    with pytest.raises(KeyboardInterrupt):
        copy(source, url, during(step, crash))
    with pytest.raises(SetupError, match="has not finished"):
        rig_on(url)

    assert not copy(source, url).held
    scene.check_arrival(source, rig_on(url))
    with pytest.raises(Conflict, match="finished copy"):
        copy(source, url)


@pytest.mark.parametrize("trouble", ["changed target", "released source", "second run"])
def test_a_copy_that_was_interfered_with_fails(trouble, source, database_of, rig_on):
    url = database_of("sqlite")
    source.publish()

    def change_target():
        with closing(Database(url)) as target, target.write() as tx:
            tx.execute(text("UPDATE hookline_events SET data = '2'"))

    def second_run():
        with pytest.raises(KeyboardInterrupt):
            copy(source, url, during("Copying", crash))

    action, cause = {
        "changed target": (change_target, "the check of hookline_events failed"),
        "released source": (lambda: source.call(holds.put_hold, HoldChange(held=False)), "released the source"),
        "second run": (second_run, "has taken over"),
    }[trouble]
    with pytest.raises(HooklineError, match=cause):
        copy(source, url, during("Copying", action, last=action is change_target))
    with pytest.raises(SetupError, match="has not finished"):
        rig_on(url)


def test_the_source_refuses_events_and_changes_until_it_is_released(rig, database_of):
    hook = rig.webhook(NOWHERE)

    def try_everything():
        for change in (
            rig.publish,
            lambda: rig.publish(workspace="new"),
            lambda: rig.webhook(NOWHERE),
            lambda: rig.call(secrets.rotate_secret, hook.id, Rotation()),
            lambda: rig.call(webhooks.delete_webhook, hook.id),
        ):
            with refused(503, "workspace_moving"):
                change()
        assert rig.call(secrets.get_secret, hook.id).secret == hook.secret

    copy(rig, database_of("sqlite"), during("Copying", try_everything))
    try_everything()
    rig.call(holds.put_hold, HoldChange(held=False))
    assert rig.publish().deliveries


def test_a_publish_that_began_before_the_hold_is_in_the_copy(database_of, rig_on, monkeypatch):
    source, url, waiting = rig_on(database_of("postgres")), database_of("sqlite"), threading.Event()
    source.webhook(NOWHERE)
    monkeypatch.setattr(moves, "sleep", lambda _: waiting.set())
    with ThreadPoolExecutor(1) as pool:
        with source.core.database.write() as tx:
            publish.write_groups(source.core, tx, [[draft(source.core.settings, source.caller, event(), None, None)]])
            copying = pool.submit(copy, source, url)
            until(lambda: tx.scalar(text("SELECT true")) and (waiting.is_set() or copying.done()), timeout=60)
        assert copying.result().rows["deliveries"] == 1


def test_an_attempt_in_flight_is_waited_for_and_not_sent_again(rig, database_of, rig_on, receiver):
    endpoint, url = receiver.endpoint(gate := Gate()), database_of("sqlite")
    rig.webhook(endpoint)
    published = rig.publish()
    until(lambda: rig.hand.turn() or gate.held)
    copy(rig, url, during("Waiting for attempts in flight", lambda: gate.release() or rig.drain()))

    target = rig_on(url)
    target.pass_time(HOUR)
    assert target.delivery(published).status == "delivered" and len(endpoint.requests) == 1


def test_the_attempt_of_a_dead_worker_is_made_again_by_the_copy(source, database_of, rig_on, receiver):
    source.webhook(endpoint := receiver.endpoint())
    published, url = source.publish(), database_of("sqlite")
    Puppet(source.core).turn()
    copy(source, url, during("Waiting for attempts in flight", lambda: source.clock.advance(2 * MINUTE)))

    target = rig_on(url)
    target.pass_time(HOUR)
    assert [each.outcome for each in target.delivery(published).attempts] == ["unknown", "success"]
    assert len(endpoint.requests) == 1


def test_only_the_copy_tells_what_was_still_to_be_told(source, database_of, rig_on):
    with source.core.database.write() as tx:
        to = "a@example.com"
        notices.queue(tx, [notices.WaitingNotice("mail_1", "acme", "wh_1", "paused", to, to, None, "{}", 0, 0)])
        notices.announce(tx, [notices.Announcement("evt_1", "acme", "webhook.paused", 0, "{}")])
    with pytest.raises(KeyboardInterrupt):
        copy(source, url := database_of("sqlite"), during("Copying", crash))
    OperatorEventPublisher(source.core).step()
    copy(source, url)
    for rig, expected in ((source, False), (rig_on(url), True)):
        with rig.core.database.read() as tx:
            assert bool(notices.next_due(tx, 1, by_chat=False)) == bool(notices.oldest_announcements(tx, 1)) == expected


def test_a_hold_from_before_the_copy_is_kept(source, database_of, rig_on):
    source.call(holds.put_hold, HoldChange(held=True, reason="bad deploy"))
    copied = copy(source, url := database_of("sqlite"))
    target = rig_on(url)
    assert copied.held and target.call(holds.get_hold).reason == "bad deploy" and target.publish()
