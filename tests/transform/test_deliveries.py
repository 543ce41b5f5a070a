"""Deliveries of webhooks that have a script, from publishing to the ledger."""

import threading
from unittest.mock import patch

import pytest
from msgspec import Raw
from sqlalchemy import func, select
from standardwebhooks import Webhook

from hookline.dispatch.faults import SET_ASIDE_MS
from hookline.dispatch.scripts import prepare
from hookline.dispatch.selection import PREPARATION_MS
from hookline.domain.time import DAY, SECOND
from hookline.errors import Invalid, NotFound
from hookline.models import codec
from hookline.models.webhooks.transformations import NewPreview, TransformationPreview
from hookline.models.webhooks.webhooks import NewWebhook
from hookline.operations.incidents import erasure
from hookline.operations.installation import doctor
from hookline.operations.webhooks import external_ids, test_sends, transformations
from hookline.store.engine.database import Tx
from hookline.store.schema import tables
from hookline.transform.pool import SLOTS
from tests.dispatch.puppet import NOWHERE, Puppet
from tests.operations.helpers import dead_letters, operator_events, prune_all, replay, tables_with
from tests.support.rig import policy
from tests.support.waiting import until
from tests.transform.helpers import RUNAWAY, handler

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])
RANDOM = handler("w.payload = {n: w.payload.n, luck: Math.random()}")


def says(word):
    return handler(f"w.rawPayload = '{word}'")


def bodies(endpoint):
    return [request.body.decode() for request in endpoint.requests]


def stored_results(rig):
    with rig.core.database.read() as tx:
        return tx.scalar(select(func.count()).select_from(tables.transformed))


@pytest.fixture
def slow_script(rig, monkeypatch):
    """Each run of a script in the rig's own core, for workspace acme, waits here until the test lets it finish."""
    real_run, started, finish = rig.core.scripts.run, threading.Event(), threading.Event()

    def run(workspace, source, events):
        answers = real_run(workspace, source, events)
        if workspace == "acme" and threading.current_thread() is not threading.main_thread():
            started.set()
            finish.wait()
        return answers

    monkeypatch.setattr(rig.core.scripts, "run", run)
    yield started, finish
    finish.set()


def test_the_result_is_stored_once_signed_sent_on_every_attempt_and_pruned(rig, receiver):
    endpoint = receiver.endpoint(503, 200)
    hook = rig.webhook(endpoint, policy(SECOND), transformation=RANDOM, payloadFormat="cloudevents")
    event = rig.publish()
    rig.pass_time(SECOND)

    first, second = endpoint.requests
    delivery = rig.delivery(event)
    assert first.body == second.body == delivery.body.encode()
    assert (delivery.status, delivery.explanation, set(first.json())) == ("delivered", None, {"n", "luck"})
    assert second.headers["content-type"] == delivery.attempts[1].request.headers["Content-Type"] == "application/json"
    Webhook(hook.secret).verify(second.body, second.headers)

    assert stored_results(rig) == 1
    rig.clock.advance(31 * DAY)
    prune_all(rig)
    assert stored_results(rig) == 0


def test_results_are_encrypted_and_erased_like_the_events_data(make_rig, receiver):
    rig, endpoint = make_rig(encrypt_payloads="true"), receiver.endpoint()
    rig.webhook(endpoint, transformation=handler("w.rawPayload = w.payload.toUpperCase()"))
    rig.webhook(endpoint, transformation=handler("throw w.payload.toUpperCase()"))
    event = rig.publish(data="ann smith")
    rig.drain()

    def shown():
        return [each.explanation or each.body for each in (rig.delivery(queued.id) for queued in event.deliveries)]

    assert bodies(endpoint) * 2 == shown() == ["ANN SMITH"] * 2
    assert not tables_with(rig, "ANN SMITH")
    rig.call(erasure.erase_event, event.id)
    assert stored_results(rig) == 0
    assert "ANN SMITH" not in shown()


@pytest.mark.parametrize(("secret_url", "path"), [(False, "/in/annsmith"), (True, "/********")])
def test_a_scripts_path_and_header_names_are_encrypted_and_read_as_usual(make_rig, receiver, secret_url, path):
    rig, endpoint = make_rig(encrypt_payloads="true"), receiver.endpoint(500, 200, path="/in/annsmith")
    source = handler("w.url = w.url.replace('?', `/${w.payload}?${w.payload}=1&`); w.headers['X-' + w.payload] = 'v'")
    rig.webhook(f"{receiver.url}/in?key=s3cret", policy(1000), secretUrl=secret_url, transformation=source)
    event = rig.publish(data="annsmith")
    rig.pass_time(1000)

    assert [each.target for each in endpoint.requests] == ["/in/annsmith?annsmith=1&key=s3cret"] * 2
    shown = [(each.request.url, each.request.headers["X-annsmith"]) for each in rig.delivery(event).attempts]
    assert shown == [(f"{receiver.url}{path}?annsmith=********&key=********", "********")] * 2
    assert not tables_with(rig, "annsmith")
    rig.call(erasure.erase_event, event.id)
    assert "annsmith" not in repr(rig.delivery(event))


@on_sqlite
def test_a_script_changes_path_query_method_and_headers_without_learning_a_secret(rig, receiver):
    endpoint = receiver.endpoint(path="/T0/s3cret-path/7")
    source = handler(
        "w.payload = w.url; w.url = w.url.replace('?', '/7?') + '&n=2'; w.method = 'PUT'; w.headers['x-team'] = 'b'"
    )
    url = receiver.url.replace("//", "//user:s3cret-password@") + "/T0/s3cret-path?key=s3cret-key"
    rig.webhook(url, secretUrl=True, transformation=source, headers={"X-Team": "a", "X-Key": "s3cret-header"})
    event = rig.publish()
    rig.drain()

    (request,) = endpoint.requests
    assert (request.method, request.target) == ("PUT", "/T0/s3cret-path/7?key=s3cret-key&n=2")
    assert (request.headers["x-team"], request.headers["x-key"]) == ("b", "s3cret-header")
    assert request.headers["authorization"].startswith("Basic ")
    assert b"s3cret" not in request.body
    assert "s3cret" not in repr(rig.delivery(event))
    with rig.core.database.read() as tx:
        assert "s3cret" not in repr(tx.all(select(tables.transformed)))


def test_a_throw_is_a_dead_letter_a_cancel_is_none_and_a_replay_runs_the_current_script(rig, receiver):
    endpoint = receiver.endpoint()
    hook = rig.webhook(endpoint, transformation=handler("if (w.payload.n) w.cancel = true; else throw Error('no n')"))
    thrown, cancelled = rig.publish_many(2)
    rig.drain()

    failed, skipped = rig.delivery(thrown), rig.delivery(cancelled)
    assert (failed.status, failed.reason, failed.attempts) == ("failed", "transformation_failed", [])
    assert failed.explanation.startswith("Error: no n (line 1")
    assert (skipped.status, skipped.reason) == ("failed", "cancelled")
    assert [each.delivery_id for each in dead_letters(rig)] == [failed.id]
    assert (endpoint.requests, rig.reread(hook).health) == ([], "healthy")

    rig.change(hook, transformation=handler("w.cancel = true"))
    replay(rig, hook, thrown)
    rig.drain()
    assert dead_letters(rig, resolved=False) == []
    rig.change(hook, transformation=says("fixed"))
    replay(rig, hook, thrown)
    rig.drain()
    assert bodies(endpoint) == ["fixed"]


def test_an_ordered_webhook_keeps_its_order_past_retries_cancels_and_failures(rig, receiver, monkeypatch):
    monkeypatch.setattr(prepare, "PASS_DELIVERIES", 3)
    endpoint = receiver.endpoint(503, 200)
    source = handler("const n = w.payload = w.payload.n; w.cancel = n % 4 == 0; if (n % 4 == 1) throw 'no'")
    rig.webhook(endpoint, policy(SECOND), transformation=source, ordered=True)
    rig.publish_many(16)
    rig.pass_time(SECOND)
    assert bodies(endpoint) == ["2", "2", "3", "6", "7", "10", "11", "14", "15"]


@pytest.mark.parametrize(("edited", "expected"), [(says("new"), "new"), (None, '{"n":1}')])
def test_an_edit_applies_to_the_deliveries_that_have_had_no_attempt(rig, receiver, edited, expected):
    endpoint = receiver.endpoint(503, 200)
    hook = rig.webhook(endpoint, policy(SECOND), transformation=says("old"), ordered=True, payloadFormat="raw")
    rig.publish_many(2)
    rig.drain()
    assert stored_results(rig) == 2
    rig.change(hook, transformation=edited)
    rig.pass_time(SECOND)
    assert bodies(endpoint) == ["old", "old", expected]


@on_sqlite
def test_a_delivery_that_began_without_a_script_keeps_its_body(rig, receiver):
    endpoint = receiver.endpoint(503, 200)
    hook = rig.webhook(endpoint, policy(SECOND), payloadFormat="raw")
    rig.publish()
    rig.drain()
    rig.change(hook, transformation=says("new"))
    rig.pass_time(SECOND)
    assert bodies(endpoint) == ['{"n":1}'] * 2


def test_a_result_of_a_script_that_was_edited_while_it_ran_is_dropped(rig, receiver, slow_script):
    (started, finish), endpoint = slow_script, receiver.endpoint()
    hook = rig.webhook(endpoint, transformation=says("old"))
    rig.publish()
    rig.hand.turn()
    assert started.wait(30)
    rig.change(hook, transformation=says("new"))  # this would wait, if the script ran inside a transaction
    finish.set()
    rig.drain()
    assert bodies(endpoint) == ["new"]


def test_another_worker_takes_over_from_one_that_stalls_and_only_one_result_counts(
    rig, make_rig, receiver, slow_script
):
    (started, finish), endpoint = slow_script, receiver.endpoint(503, 200)
    rig.webhook(endpoint, policy(SECOND), transformation=RANDOM)
    event, other = rig.publish(), make_rig(clock=rig.clock)
    rig.hand.turn()
    assert started.wait(30)
    other.pass_time(PREPARATION_MS - 1)
    assert not endpoint.requests
    other.pass_time(1)
    finish.set()
    rig.pass_time(SECOND)
    assert bodies(endpoint) == [rig.delivery(event).body] * 2


@on_sqlite
def test_stuck_scripts_of_one_workspace_delay_no_plain_webhook_and_no_other_workspace(rig, receiver, slow_script):
    plain, scripted = receiver.endpoint(), receiver.endpoint()
    for _ in range(4 * SLOTS + 1):  # more than a worker has threads for scripts
        rig.webhook(NOWHERE, transformation=handler("w.cancel = true"), eventTypes=["stuck"])
    rig.webhook(plain, eventTypes=["plain"])
    rig.webhook(scripted, transformation=RANDOM, workspace="other")
    rig.publish_many(3, "stuck")
    rig.hand.turn()
    rig.publish("plain")
    rig.publish(workspace="other")
    until(lambda: rig.hand.turn() or (plain.requests and scripted.requests), "the other webhooks' requests")
    slow_script[1].set()
    rig.drain()
    assert rig.log(status="pending") == []


@on_sqlite
def test_a_runaway_ends_only_its_own_delivery(rig, receiver):
    rig.core.scripts.time_limit, endpoint = 0.05, receiver.endpoint()
    rig.webhook(endpoint, transformation=handler("while (w.payload.n == 1) {}"))
    events = rig.publish_many(3)
    rig.drain()
    assert [rig.delivery(each).explanation for each in events] == [None, "the script ran for more than 0.05 s", None]
    assert len(endpoint.requests) == 2


@on_sqlite
def test_a_lane_without_a_script_runs_no_statement_for_transformations(rig):
    rig.webhook(NOWHERE)
    rig.publish()
    worker = Puppet(rig.core)
    with patch.object(Tx, "fetch", autospec=True, side_effect=Tx.fetch) as fetch:
        worker.run(0, 200)
    statements = [call.args[1].sqlite for call in fetch.call_args_list if call.args[2]]
    assert worker.started
    assert not [each for each in statements if "hookline_transformed" in each]


@on_sqlite
@pytest.mark.parametrize("trouble", ["no extra", "no interpreter"])
def test_a_worker_that_cannot_run_scripts_sets_the_lane_aside_and_says_why(rig, receiver, trouble, caplog):
    scripted, plain = receiver.endpoint(), receiver.endpoint()
    rig.webhook(scripted, transformation=RANDOM)
    rig.webhook(plain)
    rig.core.scripts.close()
    rig.publish()
    name, value, cause = {
        "no extra": ("process.engine_folder", None, "pip install 'hookline[transform]'"),
        "no interpreter": ("template._interpreter", "/missing/python", "cannot start: No such file"),
    }[trouble]
    with patch(f"hookline.transform.{name}", return_value=value):
        rig.drain()
    assert (len(scripted.requests), len(plain.requests)) == (0, 1)
    assert cause in next(each.fields["cause"] for each in caplog.records if "set aside" in each.message)
    assert cause in repr(list(doctor.examine(lambda: rig.core.settings, {})))
    rig.pass_time(SET_ASIDE_MS)
    assert len(scripted.requests) == 1


@on_sqlite
def test_a_test_send_goes_through_the_script(rig, receiver):
    endpoint = receiver.endpoint()
    hook = rig.webhook(endpoint, transformation=handler("w.payload = w.eventId"), disabled=True)
    sent = rig.call(test_sends.send_test, hook.id)
    assert bodies(endpoint) == [sent.body] == [f'"{sent.event_id}"']
    rig.change(hook, transformation=handler("throw 'no'"))
    failed = rig.call(test_sends.send_test, hook.id)
    assert (failed.reason, failed.explanation, len(endpoint.requests)) == ("transformation_failed", "no", 1)


@on_sqlite
def test_a_script_is_checked_when_it_is_saved(rig):
    rig.core.scripts.time_limit = 0.05
    hook = rig.webhook(NOWHERE, transformation="\ufeff" + RUNAWAY.replace("{", "{\r\n"))
    for source, cause in [
        ("function handler( {", r"SyntaxError: .* \(line 1"),
        ("let a", "must define function handler"),
        ("for (;;) {}", "ran for more than"),
        ("//" + "é" * 32_768, "65,538 bytes, and the limit is 65,536"),
    ]:
        with pytest.raises(Invalid, match=f"transformation: .*{cause}"):
            rig.change(hook, transformation=source)
    broken = codec.convert({"url": NOWHERE, "transformation": "{"}, NewWebhook)
    for external_id in ("new", rig.change(hook, externalId="known").external_id):
        with pytest.raises(Invalid, match="SyntaxError"):
            rig.call(external_ids.put_webhook, external_id, broken)
    with patch.object(transformations, "engine_folder", return_value=None):
        with pytest.raises(Invalid, match=r"hookline\[transform\]"):
            rig.webhook(NOWHERE, transformation=RANDOM)
        assert rig.change(hook, description="other fields can still be edited").transformation
        assert rig.change(hook, transformation=" \n").transformation is None


@on_sqlite
def test_a_preview(rig):
    hook = rig.webhook(f"{NOWHERE}?key=s3cret", method="PUT")

    def preview(statements, workspace=None, **fields):
        given = NewPreview(transformation=handler(statements), type="a.b", data=Raw(b'{"n": 1}'), **fields)
        return rig.call(transformations.preview_transformation, given, workspace=workspace)

    assert preview("w.headers.A = w.eventType; w.url += '&n=1'", webhook_id=hook.id) == TransformationPreview(
        body='{"n":1}', headers={"A": "a.b"}, url=f"{NOWHERE}?key=********&n=1", method="PUT"
    )
    assert preview("w.cancel = true") == TransformationPreview(cancelled=True)
    assert preview("{").error.startswith("SyntaxError")
    with pytest.raises(NotFound):
        preview("", "other", webhook_id=hook.id)
    assert rig.log() == []


def test_a_script_that_fails_on_every_event_alerts_as_a_failing_endpoint_does(rig, receiver):
    def told():
        return [each.type for each in operator_events(rig) if each.type.startswith("webhook.")]

    hook = rig.webhook(receiver.endpoint(), transformation=handler("throw new Error(w.payload.n)"))
    rig.publish_many(2)
    rig.drain()
    assert (rig.reread(hook).health, told()) == ("healthy", [])
    rig.clock.advance(600 * SECOND)
    rig.publish()
    rig.drain()
    assert (rig.reread(hook).health, told()) == ("failing", ["webhook.degraded", "webhook.failing"])
    rig.change(hook, transformation=says("mended"))
    rig.publish()
    rig.drain()
    assert (rig.reread(hook).health, told()[2:]) == ("healthy", ["webhook.recovered"])
