"""Every page, as each kind of reader. A page offers nothing that its reader would be refused."""

import csv
import html
import io
import re

import pytest

from hookline.domain.access import LEVEL_SCOPES
from hookline.models.tenancy import NewToken
from hookline.operations.access.tokens import create_token
from tests.portal.scene import Scene
from tests.portal.visitor import HOME, link

FOR_ADMINS = r".*/(tokens|access|limits|cancel-events|erase-events)\b.*"


def sign_in(rig, visitor, level):
    token = rig.call(create_token, NewToken(workspace="*", scopes=sorted(LEVEL_SCOPES[level]), name=level))
    visitor.open("/portal")
    assert visitor.submit("/sign-in", {"token": token.token}).status == 200
    return token


def try_all_that_is_offered(visitor, pages):
    links, forms = set(), {}
    for path in pages:
        if (page := visitor.open(path)).status == 200:
            links |= {
                html.unescape(each).partition("#")[0] for each in re.findall(r'<a [^>]*href="(/[^"]*)"', page.html)
            }
            forms |= {(action, *fields): fields for action, fields in page.forms}
    # One of each kind is enough.
    for address in {re.sub(r"[a-z]+_[0-9a-f]{26}|\?.*", "", each): each for each in sorted(links)}.values():
        assert visitor.http.get(address).status_code != 403, address
    for (action, *_), fields in sorted(forms.items(), key=lambda each: "sign-out" in each[0][0]):
        assert visitor.http.post(action, data=fields).status_code != 403, action


@pytest.mark.parametrize("level", ["viewer", "support"])
def test_staff_read_every_workspace_and_do_only_what_their_level_allows(rig, receiver, stranger, level):
    scene, token = Scene(rig, receiver), sign_in(rig, stranger, level)
    closed = [path for path in scene.pages() if stranger.open(path).status != 200]
    refusable = FOR_ADMINS + "|.*/(callbacks/recover|new|edit)" + (r"|.*/(recover|replay)" if level == "viewer" else "")
    assert closed == [path for path in scene.pages() if re.fullmatch(refusable, path)]
    stranger.open("/portal/operator")
    csrf = stranger.page.form("/sign-out")[1]
    for path in scene.paths("POST"):
        is_for_admins = re.fullmatch(f"{FOR_ADMINS}|.*/operator/(workspaces|incident|incident/release)", path)
        if is_for_admins or (level == "viewer" and not path.endswith("sign-out")):
            assert stranger.http.post(path, data=csrf).status_code == 403, path
    done = {each.action for each in rig.library().list_audit_log(all_workspaces=True, actor=token.id)}
    assert done == {"operator.signed_in", "payload.read"}
    try_all_that_is_offered(stranger, scene.pages())


def test_support_sends_again_and_changes_no_webhook(rig, receiver, stranger):
    hook = rig.webhook(receiver.endpoint())
    sign_in(rig, stranger, "support")
    csrf, before = stranger.page.form("/sign-out")[1], rig.reread(hook)
    for action in ("edit", "disable", "hold", "delete", "signing"):
        assert stranger.http.post(f"{HOME}/webhooks/{hook.id}/{action}", data=csrf).status_code == 403, action
    assert stranger.http.post(f"{HOME}/webhooks/{hook.id}/retry-now", data=csrf).status_code < 400
    assert rig.reread(hook) == before


@pytest.mark.parametrize("capabilities", [None, [], ["send"], ["edit"], ["rotate", "transform"]], ids=str)
def test_a_customer_is_offered_only_what_link_and_operator_allow(
    make_rig, make_server, visitor_at, receiver, capabilities
):
    rig = make_rig(customer_fields="url,eventTypes,held")
    scene, visitor = Scene(rig, receiver), visitor_at(make_server(rig))
    rig.change(scene.retrying, held=True)
    visitor.open(link(rig, capabilities=capabilities))
    assert {visitor.open(path).status for path in scene.paths("GET") if "/operator" in path} == {401}
    try_all_that_is_offered(visitor, scene.pages())


def test_the_form_has_only_the_fields_that_customers_may_set(make_rig, make_server, visitor_at, receiver):
    rig = make_rig(customer_fields="url,eventTypes")
    hook, visitor = rig.webhook(receiver.endpoint(), rateLimitPerSecond=2, ordered=True), visitor_at(make_server(rig))
    assert "callbacks" not in visitor.open(link(rig)).text
    for path in ("new", f"{hook.id}/edit"):
        page = visitor.open(f"{HOME}/webhooks/{path}")
        assert {name.removeprefix("shown:") for name in page.form(path)[1]} == {"csrf", "url", "eventTypes"}
        assert "More options" not in page.text
    assert visitor.submit("/edit", {"eventTypes": "a.b"}).status == 200
    visitor.open(f"{HOME}/webhooks/{hook.id}/edit")
    assert visitor.submit("/edit", {"rateLimitPerSecond": "9"}).status == 403
    saved = rig.reread(hook)
    assert (saved.event_types, saved.rate_limit_per_second, saved.ordered) == (["a.b"], 2, True)


def test_in_a_frame_the_header_can_be_left_out(make_rig, make_server, visitor_at):
    rig = make_rig(portal_header_in_frame=False)
    visitor = visitor_at(make_server(rig))
    assert "Sign out" in visitor.open(link(rig)).text
    framed = visitor.open(f"{HOME}/webhooks", headers={"Sec-Fetch-Dest": "iframe"})
    assert "Sign out" not in framed.text and "Dead letters" in framed.text


def test_the_operator_exports_and_recovers_across_workspaces(rig, receiver, operator):
    texts = {"acme": "=1+1", "globex": 'a, "b"\nZürich'}
    for workspace, text in texts.items():
        rig.webhook(receiver.endpoint(404), workspace=workspace, description=text)
        rig.publish(workspace=workspace)
    rig.drain()

    def exported(name):
        return list(
            csv.DictReader(io.StringIO(operator.http.get(f"/portal/operator/{name}?csv=1").content.decode("utf-8-sig")))
        )

    assert {row["workspace"]: row["description"] for row in exported("webhooks")} == texts | {"acme": "'=1+1"}
    assert sorted((row["workspace"], row["lastStatus"]) for row in exported("dead-letters")) == [
        ("acme", "404"),
        ("globex", "404"),
    ]
    operator.open("/portal/operator/recover")
    assert "2 events queued" in operator.submit("/recover").text
