"""No form loses someone's work, or does more than it offered."""

import re

import pytest

from hookline.domain.time import HOUR, MINUTE, SECOND, instant
from hookline.models.tenancy import Member, WorkspaceChange, WorkspaceFilter
from hookline.operations.workspaces.workspaces import get_workspace, list_workspaces, put_workspace
from hookline.portal.formatting import field_time
from tests.portal.scene import Scene
from tests.portal.visitor import HOME, Page, link
from tests.support.rig import policy
from tests.support.waiting import until

NOWHERE = "http://127.0.0.1:9/in"  # saved, and never sent to


def test_every_post_that_succeeds_redirects(rig, receiver, operator):
    scene = Scene(rig, receiver)
    fields = operator.page.form("/sign-out")[1] | {"url": NOWHERE, "workspace": "acme", "scopes": "events:read"}
    fields |= {"id": "acme", "expiresInSeconds": "60", "since": "2020-01-01", "count": "9"}
    fields |= {"confirm": ["duplicate", "last"], "to": "*"}
    fields |= {"save": ""}  # the script editor's other buttons show a preview, and change nothing
    last = ("/cancel-events", "/erase-events", "/disable", "/delete", "/sign-out")
    for path in sorted(scene.paths("POST"), key=lambda path: [path.endswith(each) for each in last][::-1])[:-1]:
        assert operator.http.post(path, data=fields, follow_redirects=False).status_code == 303, path


def test_a_result_is_shown_once_and_only_to_its_own_browser(rig, customer, stranger):
    hook = rig.webhook(NOWHERE)
    customer.open(f"{HOME}/webhooks/{hook.id}/signing")
    redirect = customer.submit("/signing", follow_redirects=False).response
    assert hook.secret.removeprefix("whsec_") not in str(redirect.headers)
    address = redirect.headers["location"]
    stranger.open(link(rig))
    assert hook.secret not in stranger.open(address).text + customer.open(address.partition("?")[0]).text
    assert [hook.secret in customer.open(address).text for _ in range(2)] == [True, False]


def test_a_webhooks_form_saves_only_what_was_changed_and_asks_about_a_clash(rig, customer):
    hook = rig.webhook(NOWHERE, ordered=True, headers={"X-Key": "one"})
    customer.open(f"{HOME}/webhooks/{hook.id}/edit")
    rig.change(hook, description="Theirs", ownerLabel="Their team", retryPolicy="alert", circuitBreaker=True)
    page = customer.submit("/edit", {"ownerLabel": "My team", "maxConcurrency": "3", "ordered": []})
    assert (page.status, page.invalid, rig.reread(hook).max_concurrency) == (422, ["ownerLabel"], 20)
    assert "Someone else changed this to “Their team”" in page.text
    customer.submit("/edit")
    saved = rig.reread(hook)
    assert (saved.owner_label, saved.max_concurrency, saved.ordered) == ("My team", 3, False)
    assert (saved.description, saved.retry_policy, saved.circuit_breaker) == ("Theirs", "alert", True)


def test_a_policy_clashes_as_a_whole(rig, customer):
    hook = rig.webhook(NOWHERE, policy(MINUTE))
    customer.open(f"{HOME}/webhooks/{hook.id}/edit")
    rig.change(hook, retryPolicy=policy(HOUR))
    assert customer.submit("/edit", {"retryPolicy.jitter": "0.5"}).invalid == ["retryPolicy"]


def test_access_keeps_a_member_whom_someone_else_added(rig, operator):
    rig.publish()
    operator.open(f"{HOME}/access")
    rig.call(put_workspace, "acme", WorkspaceChange(members=[Member(email="a@example.com", role="owner")]))
    before = operator.page
    assert "a@example.com owner" in operator.submit("/access", {"members": "b@example.com admin"}).text
    operator.page = before
    operator.submit("/access", {"name": "Acme"})
    saved = rig.call(get_workspace, "acme")
    assert (saved.name, [each.email for each in saved.members]) == ("Acme", ["a@example.com"])


def test_a_damaged_mask_is_not_saved(rig, customer):
    hook = rig.webhook(NOWHERE, headers={"X-Key": "hidden-value"})
    shown = customer.open(f"{HOME}/webhooks/{hook.id}/edit").form("/edit")[1]["headers"]
    assert customer.submit("/edit", {"headers": shown[:-1]}).invalid == ["headers"]


def test_every_mistake_in_a_policy_is_marked_in_the_words_of_the_form(customer):
    mistakes = {
        "retryPolicy.waitsMs": ("200ms, 1m, 5m", "Give a duration from 1 s to 365 d."),
        "retryPolicy.maxAttempts": ("3", "Give at least 4 for 3 waits, or leave this empty."),
        "retryPolicy.timeoutMs": ("2h", "Give a duration from 1 ms to 1 min."),
        "retryPolicy.jitter": ("a tenth", "Give a number, with a point for any decimals."),
        "retryPolicy.maxElapsedMs": ("5s", "Give at least the timeout (1 min)"),
        "maxConcurrency": ("0", "Give a number that is at least 1."),
        "rateLimitPerSecond": ("2000000", "Give a number that is at most 1,000,000."),
    }
    customer.open(f"{HOME}/webhooks/new")
    typed = {name: text for name, (text, _) in mistakes.items()}
    page = customer.submit("/new", {"url": NOWHERE, "retryPolicy": "custom", **typed})
    assert set(page.invalid) == set(mistakes)
    assert [message for _, message in mistakes.values() if message not in page.text] == []
    assert page.html.count('<details class="optional" open>') == 2


def test_a_replay_asks_first_while_its_event_is_still_on_its_way(rig, receiver, customer):
    rig.webhook(receiver.endpoint(400, 503), policy(HOUR))
    dead = f"{HOME}/deliveries/{rig.publish().deliveries[0].id}"
    rig.drain()
    customer.open(dead)
    retrying = customer.submit(dead).response.url.path
    rig.drain()
    assert "Another delivery of this event is retrying" in customer.open(dead).text
    for path in (dead, retrying):
        action, fields = customer.open(path).form("/retry-now")
        assert action.startswith(f"{retrying}/retry-now?")
        assert path not in dict(customer.page.forms)
        customer.page = page = Page(customer.http.post(path, data=fields))  # from a page that was opened earlier
        assert (page.status, "could get it twice" in page.text, len(rig.log())) == (409, True, 2)
    assert "Replay queued" in customer.submit(retrying).text


def test_recover_sends_no_more_than_it_offered(rig, receiver, customer):
    hook = rig.webhook(receiver.endpoint(503, 400), policy(MINUTE))
    for _ in range(2):  # one that is retried, and one that is refused
        rig.publish()
        rig.drain()
    offer = customer.open(f"{HOME}/webhooks/{hook.id}/recover")
    assert "Send 1 event" in offer.text
    rig.clock.advance(SECOND)
    rig.publish()
    rig.drain()
    assert "1 event queued" in customer.submit("/recover").text  # not the one that came after the count

    rig.pass_time(MINUTE)  # the retried one is now a dead letter too, within the span that was counted
    customer.page, made = offer, len(rig.log())
    page = customer.submit("/recover")
    assert ("Nothing was sent" in page.text, "Send 3 events" in page.text, len(rig.log())) == (True, True, made)


def test_turning_back_on_keeps_the_chosen_span(rig, customer):
    hook = rig.webhook(NOWHERE, disabled=True)
    times = []
    for _ in range(3):
        rig.clock.advance(MINUTE)
        times.append(field_time(rig.publish().timestamp))
    customer.open(f"{HOME}/webhooks/{hook.id}/recover", params={"since": times[1], "until": times[1]})
    assert "Send 1 event" in customer.submit("/resume").text
    assert f"{HOME}/webhooks/{hook.id}/recover" in customer.open(f"{HOME}/webhooks/{hook.id}").targets


@pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])
def test_links_are_labelled_listed_and_revoked(rig, operator, stranger):
    link(rig, expires_in_seconds=1, name="Lapsed")
    rig.clock.advance(SECOND)
    operator.open(f"{HOME}/access")
    page = operator.submit("/links", {"linkName": "Ada"})
    assert re.search(r"Full-access link for Ada, until .*Links that work now.*Adatok_\w+ Full access", page.text)
    assert "Lapsed" not in page.text
    made = re.search(r"/portal/enter#token=\w+", page.html)[0]
    assert stranger.open(made).status == 200
    assert "No link works now" in operator.submit("/revoke").text
    until(lambda: stranger.open(f"{HOME}/webhooks").status == 401, "the link to stop working")


def test_a_mistyped_workspace_is_neither_opened_nor_created_unasked(rig, operator):
    assert "No workspace has the id acne" in operator.open("/portal/operator/workspaces?id=acne").text
    assert operator.open("/portal/w/acne/webhooks").status == 404
    operator.open("/portal/operator/tokens")
    assert operator.submit("/tokens", {"workspace": "acne", "scopes": "events:read"}).invalid == ["workspace"]
    assert rig.call(list_workspaces, WorkspaceFilter()).data == []
    assert "hlb_" in operator.submit("/tokens", {"createWorkspace": "acne"}).text


def test_a_delivery_is_found_by_its_id_and_by_its_minute(rig, customer):
    rig.clock.set(rig.clock() - rig.clock() % MINUTE + MINUTE + 30 * SECOND)
    rig.webhook(NOWHERE)
    delivery = rig.publish().deliveries[0]
    for search in ("deliveries?eventId=", "events?id="):
        assert customer.open(f"{HOME}/{search}{delivery.id}").response.url.path == f"{HOME}/deliveries/{delivery.id}"
    before, minute = (field_time(instant(rig.clock() - ago))[:16] for ago in (MINUTE, 0))
    assert delivery.id in customer.open(f"{HOME}/deliveries?since={minute}&until={minute}").html
    assert delivery.id not in customer.open(f"{HOME}/deliveries?until={before}").html
    assert customer.open(f"{HOME}/deliveries?since={minute}&until={before}").invalid == ["until"]


def test_an_alias_is_not_offered_as_a_new_workspace(rig, operator):
    rig.call(put_workspace, "acme", WorkspaceChange(alias="shop"))
    assert operator.open("/portal/operator/workspaces?id=shop").response.url.path == f"{HOME}/webhooks"
    operator.open("/portal/operator/tokens")
    assert "hlb_" in operator.submit("/tokens", {"workspace": "shop", "scopes": "events:read"}).text
    assert [each.workspace for each in rig.library().list_tokens()] == ["acme"]
