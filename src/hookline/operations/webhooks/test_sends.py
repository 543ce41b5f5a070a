"""Test sends. The caller's own process makes the one attempt, by the same path as a worker, on a lane for tests."""

from concurrent.futures import Future
from contextlib import closing

from hookline.core import Core
from hookline.dispatch.locked_lane import read_lane
from hookline.dispatch.round import RoundPlan, run_round
from hookline.dispatch.scripts.prepare import record_results, transformation_of
from hookline.dispatch.sender import Sender
from hookline.dispatch.threads import require_native_threads
from hookline.domain.access import Caller
from hookline.domain.delivery.ledger import Finished
from hookline.domain.delivery.policy import PolicyLimits, PolicySpec, pack, resolve, unpack
from hookline.domain.request.payload import PayloadFormat, check_data
from hookline.domain.request.transformation import ScriptEvent
from hookline.domain.request.urls import check_url
from hookline.domain.text import check_event_type
from hookline.domain.time import MINUTE, SECOND
from hookline.errors import Conflict, Invalid, RateLimited
from hookline.models import codec
from hookline.models.deliveries.deliveries import DeliveryDetail, UrlTest, WebhookTest
from hookline.models.ids import new_id
from hookline.models.webhooks.config import WebhookSecrets
from hookline.operations.catalog.catalog import example_of, get_event_type
from hookline.operations.common import found, lock_workspace, needs, own_webhook
from hookline.operations.publishing.drafts import Draft
from hookline.operations.publishing.rows import new_delivery, new_event_row
from hookline.operations.records import config_of, delivery_detail
from hookline.operations.webhooks.customer_fields import require_settable
from hookline.operations.webhooks.destination_check import check_destination
from hookline.operations.webhooks.transformations import transform
from hookline.operations.webhooks.verification import require_consent, require_verified
from hookline.store.access import audit
from hookline.store.events import events
from hookline.store.ledger import deliveries, ledger
from hookline.store.queue import lanes

_PLAIN_TEST = WebhookTest()


@needs("webhooks:manage", "send")
def send_test(core: Core, caller: Caller, webhook_id: str, test: WebhookTest = _PLAIN_TEST) -> DeliveryDetail:
    """Send a test to a webhook

    One attempt with a `subscription.test` event or, given `eventType`, with that type's example from the catalogue.
    The answer is the finished delivery. It works while the webhook is off, is sent whatever the webhook's types,
    channels and filter are, and never changes its health.
    """
    if test.event_type is None:
        if test.has_data or test.example_index:
            raise Invalid("say which type the data or the example is of", field="eventType")
        return _send_once(core, caller, "subscription.test", _plain_data(webhook_id), webhook_id, None)
    if test.has_data:
        caller.require("events:publish")  # it is signed like any event
        data = check_data(bytes(test.data), core.settings.max_event_bytes, core.settings.max_json_depth)
    else:
        data = _example(core, caller, webhook_id, test.event_type, test.example_index)
    return _send_once(core, caller, check_event_type(test.event_type, "eventType"), data, webhook_id, None)


def _example(core: Core, caller: Caller, webhook_id: str, event_type: str, index: int) -> str:
    """One of the `examples` of the type's schema. Without such a list, the type's own example."""
    with core.database.read() as tx:
        api_version = own_webhook(tx, caller, webhook_id).api_version
        example = example_of(tx, caller, event_type, api_version)
    schema = get_event_type(core, caller, event_type).shape_for(api_version).schema if index else None
    if isinstance(schema, dict) and isinstance(examples := schema.get("examples"), list):
        if index >= len(examples):
            raise Invalid(f"{event_type} has {len(examples)} examples, the first of which is 0", field="exampleIndex")
        example = codec.encode(examples[index]).decode()
    return example


@needs("webhooks:manage", "send")
def send_test_to_url(core: Core, caller: Caller, test: UrlTest) -> DeliveryDetail:
    """Send a test to a URL

    One attempt with a `webhook.test` event, signed with the workspace's secret, through the address guard.
    """
    require_settable(core.settings, caller, "url")
    check_url(test.url, core.settings.max_url_length)
    check_destination(core, caller, WebhookSecrets(url=test.url, keys=[]))
    if core.settings.verify_endpoints:
        require_consent(core, caller, test.url.strip())
    return _send_once(core, caller, "webhook.test", _plain_data(None), None, test.url.strip())


def _plain_data(webhook_id: str | None) -> str:
    return codec.encode({"message": "This is a test. Nothing has happened.", "webhookId": webhook_id}).decode()


def _send_once(
    core: Core, caller: Caller, event_type: str, data: str, webhook_id: str | None, url: str | None
) -> DeliveryDetail:
    require_native_threads()
    workspace, most = caller.workspace, core.settings.max_tests_per_minute
    lane = lanes.for_tests(workspace, webhook_id)
    draft = Draft(
        workspace=workspace, type=event_type, data=data, size=len(data.encode()), callback_url=url, source="test"
    )
    draft.happened_at = timestamp = core.clock()
    event_id, script_result = new_id(events.TEST_PREFIX, timestamp), None
    if webhook_id is not None:
        with core.database.read() as tx:
            config = config_of(own_webhook(tx, caller, webhook_id))
        script_result = transform(core, caller, config, ScriptEvent(event_id, event_type, timestamp, data))
    with core.database.write() as tx:
        lock_workspace(core, tx, workspace)
        webhook = own_webhook(tx, caller, webhook_id) if webhook_id is not None else None
        if webhook:
            require_verified(webhook)  # a change of its URL needs the workspace's lock too
            if transformation_of(core.settings, config_of(webhook)) != transformation_of(core.settings, config):
                raise Conflict("the webhook's URL or script has just been changed; send the test again")
        now = tx.clock()
        if caller.confined and events.count_tests(tx, workspace, now - MINUTE) >= most:
            raise RateLimited(f"a workspace sends at most {most} tests a minute; wait a little", retry_after_seconds=60)
        policy = _one_attempt((webhook and webhook.policy) or core.default_policy)
        event = new_event_row(core, tx, draft, event_id, None, now)
        form: PayloadFormat = webhook.payload_format if webhook else "envelope"
        api_version = webhook.api_version if webhook else None
        delivery, entry = new_delivery(event, lane.id, webhook_id, "test", policy, form, now, None, api_version)
        events.add(tx, [event])
        lanes.ensure(tx, [lane])
        lanes.lock(tx, lane.id)
        ledger.open_deliveries(tx, [(delivery, entry)], wake=False)
        audit.record(tx, caller, "webhook.tested", webhook_id or delivery.id, deliveryId=delivery.id)
        if script_result and (locked := read_lane(tx, lane.id)):
            record_results(core, tx, locked, {delivery.id: script_result})
        requests = run_round(core, tx, RoundPlan({lane.id: 1})).requests
        if not requests:  # the script failed, or cancelled it
            return delivery_detail(core, tx, caller, found(deliveries.get(tx, delivery.id), "delivery"))

    answer: Future[Finished] = Future()
    with closing(Sender(core, answer.set_result)) as sender:
        sender.send(requests)
        finished = answer.result()
    with core.database.write() as tx:
        lanes.lock(tx, lane.id)
        run_round(core, tx, RoundPlan({}, [finished]))
        return delivery_detail(core, tx, caller, found(deliveries.get(tx, delivery.id), "delivery"))


def _one_attempt(packed: str) -> str:
    """The policy of a test. Its deadline is short, so a worker that finds the test abandoned does not send it again."""
    usual = unpack(packed)
    timeout = usual.timeout_ms
    once = PolicySpec(max_attempts=1, timeout_ms=timeout, retry_on=[*usual.retry_on], max_elapsed_ms=timeout + SECOND)
    return pack(resolve(once, PolicyLimits(timeout_ms=timeout)))
