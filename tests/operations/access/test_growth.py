"""What a workspace's own token can make grow by repeating a request."""

import pytest

from hookline.domain.time import HOUR, MINUTE, instant
from hookline.errors import RateLimited
from hookline.models.common import Paging
from hookline.models.deliveries.deliveries import Recover
from hookline.models.incidents import EventConditions
from hookline.models.tenancy import NewPortalLink
from hookline.models.webhooks.webhooks import WebhookChange
from hookline.operations.access import portal_links
from hookline.operations.bulk.tasks import get_task
from hookline.operations.deliveries.recovery import recover
from hookline.operations.incidents.cancel import cancel_events
from hookline.operations.webhooks import webhooks
from hookline.store.access import audit
from tests.operations.bulk.helpers import run_tasks
from tests.operations.helpers import CUSTOMER, NOWHERE, ids, pages, tables_with


def test_a_customers_changes_are_limited_and_the_operators_are_not(rig, monkeypatch):
    monkeypatch.setattr(audit, "MOST_IN_AN_HOUR", 3)
    hook = rig.webhook(NOWHERE)
    rig.clock.advance(10 * MINUTE)

    def describe(text):
        return webhooks.update_webhook(rig.core, CUSTOMER, hook.id, WebhookChange(description=text)).description

    assert [describe("a"), describe("b")] == ["a", "b"]
    with pytest.raises(RateLimited) as caught:
        describe("c")
    assert (rig.reread(hook).description, caught.value.retry_after_seconds) == ("b", 3001)
    assert rig.change(hook, description="d").description == "d"
    rig.clock.advance(HOUR)
    assert describe("e") == "e"


def test_a_customer_at_that_limit_starts_no_task_and_stops_none_of_the_operators(rig, monkeypatch):
    monkeypatch.setattr(audit, "MOST_IN_AN_HOUR", 1)
    hook, start = rig.webhook(NOWHERE), instant(0)
    for workspace in ("acme", "globex"):
        rig.publish(workspace=workspace)
    with pytest.raises(RateLimited):
        recover(rig.core, CUSTOMER, hook.id, Recover(since=start, background=True))
    task_id = rig.call(cancel_events, EventConditions(since=start, all_workspaces=True, background=True)).task_id
    run_tasks(rig)
    assert ((task := rig.call(get_task, task_id)).status, task.count) == ("finished", 2)


def test_one_portal_link_too_many_ends_the_oldest(rig, monkeypatch):
    monkeypatch.setattr(portal_links, "MOST_LINKS", 2)
    elsewhere, made = rig.call(portal_links.create_portal_link, NewPortalLink(), workspace="other"), []
    for _ in range(3):
        rig.clock.advance(1)
        made.append(portal_links.create_portal_link(rig.core, CUSTOMER, NewPortalLink()).id)
    assert ids(pages(rig, portal_links.list_portal_links, Paging)) == made[:0:-1]
    assert ids(pages(rig, portal_links.list_portal_links, Paging, workspace="other")) == [elsewhere.id]


def test_a_deleted_webhook_keeps_its_log_but_none_of_its_large_parts(rig):
    script = "function handler(canary) { return canary }"
    hook = rig.webhook(NOWHERE, filter={"data": "canary"}, metadata={"a": "canary"}, transformation=script)
    rig.change(hook, filter={"data": {"$ne": "canary"}}, ownerLabel="Kim")
    published = rig.publish()
    assert tables_with(rig, "canary") >= {"webhooks", "histories"}
    rig.call(webhooks.delete_webhook, hook.id)
    assert (tables_with(rig, "canary") - {"audit"}, rig.delivery(published).owner_label) == (set(), "Kim")
