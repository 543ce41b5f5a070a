"""What must hold for the workspace of `features`, after an upgrade or an import."""

import base64
import json
from collections import Counter
from datetime import UTC, datetime

from standardwebhooks import Webhook

from hookline.background.chat import ChatSender
from hookline.background.releaser import Releaser
from hookline.background.tasks import TaskRunner
from hookline.domain.time import HOUR
from tests.operations.helpers import send_challenges
from tests.release.answers import differences
from tests.release.features import ISSUED, SECRET, TOPIC, WORKSPACE, accept_tunnels

_CONFIRMED = 200, {"ETag": "1"}, json.dumps({"MessageId": "1", "Entries": [{"EventId": "1"}], "messageIds": ["1"]})


def run_tasks(rig):
    runner = TaskRunner(rig.core)
    while runner.step() < 0.5:
        pass


def check(rig, server, proxy, stored):
    """All of it reads back, and once the holds are released, its open work is finished."""
    answers = stored["features"]
    webhooks = {each["id"]: each for each in answers["/v1/webhooks"]["data"]}
    deliveries = {then["id"]: then for path, then in answers.items() if path.startswith("/v1/webhook-deliveries/")}
    with server.client(workspace=WORKSPACE) as api:
        check_answers(api, answers | stored.get("installation", {}))
        for token in stored.get("tokens", ()):
            api.get("/v1/webhooks", headers={"Authorization": f"Bearer {token}"}).raise_for_status()
        endpoints = _accept_everything(rig, proxy, webhooks, deliveries)
        proxy.requests.clear()
        api.put(f"/v1/workspaces/{WORKSPACE}", json={"held": False}).raise_for_status()
        for post in stored.get("posts", ()) if "installation" in stored else ():  # the key is bound to the admin token
            again = api.post(**post["request"])
            assert differences(post["answer"], again.json()) == [], again.text
        rig.drain()
        assert not endpoints["held"].requests
        for each in (each for each in webhooks.values() if each["held"]):
            api.patch(f"/v1/webhooks/{each['id']}", json={"held": False}).raise_for_status()
        _work_for_two_hours(rig)
        assert {each["status"] for each in api.get("/v1/tasks").json()["data"]} == {"finished"}

    was_open = [each for each in deliveries.values() if not each["completedAt"]]
    new = [each for each in rig.log(workspace=WORKSPACE) if each.id not in deliveries]
    made = Counter((_name(webhooks[each.webhook_id]), each.event_id) for each in new)
    assert made == Counter(map(tuple, stored.get("owed", ())))
    for delivery_id in [each["id"] for each in was_open] + [each.id for each in new]:
        delivery = rig.delivery(delivery_id, workspace=WORKSPACE)
        assert delivery.status == "delivered", delivery
        then, webhook = deliveries.get(delivery_id), webhooks[delivery.webhook_id]
        if then and (then["attempts"] or not webhook["transformation"]):  # otherwise its script had not run
            assert delivery.body == then["body"]
        _check_request(delivery, webhook, proxy, endpoints)

    assert endpoints["authorised"].requests[0].headers["authorization"] == "Bearer the-access-token"
    assert endpoints["shaped"].requests[0].method == "PUT" and "x-signature" in endpoints["shaped"].requests[0].headers
    assert all(set(each.json()) == {"text", "n"} for each in endpoints["scripted"].requests)
    if "batched" in endpoints:
        assert [len(each.json()) for each in endpoints["batched"].requests] == [3]
        assert [each.json()["data"] for each in endpoints["versioned"].requests] == [{"old": True}]
        assert "failing" in endpoints["chat"].requests[0].json()["text"]


def check_answers(api, answers):
    found = [line for path, then in answers.items() for line in differences(then, api.get(path).json(), path)]
    assert not found, "\n".join(found)


def _name(webhook):
    return "late" if webhook["url"].endswith("/late") else webhook["eventTypes"][0]


def _accept_everything(rig, proxy, webhooks, deliveries):
    def answer(sock, request):
        is_challenge = b'"verification"' in request.body
        return 200, {}, json.dumps({"challenge": request.json()["challenge"]}) if is_challenge else ""

    accept_tunnels(proxy)
    proxy.endpoint(ISSUED, path="/token")
    objects = [f"/bucket/{each['createdAt'][:10].replace('-', '/')}/{id}.jsonl" for id, each in deliveries.items()]
    for path in ("/", f"{TOPIC}:publish", *objects):
        proxy.endpoint(_CONFIRMED, path=path)
    names = ["chat", *map(_name, webhooks.values())]
    return {name: proxy.endpoint(409 if name == "shaped" else answer, path=f"/{name}") for name in names}


def _work_for_two_hours(rig):
    run_tasks(rig)
    for _ in range(2):
        rig.pass_time(HOUR)
        Releaser(rig.core).catch_up()
        send_challenges(rig)
        ChatSender(rig.core).step()
    rig.pass_time(1000)


def _check_request(delivery, webhook, proxy, endpoints):
    """It was sent once, with the body that the log has."""
    if webhook["destination"]:
        body = delivery.body.encode()
        forms = body, json.dumps(delivery.body, ensure_ascii=False).encode()[1:-1], base64.b64encode(body)
        assert sum(any(form in each.body for form in forms) for each in proxy.requests) == 1
        return
    requests = endpoints[_name(webhook)].requests
    if webhook.get("batch"):
        (request,) = (each for each in requests if delivery.body.encode() in each.body)
    else:
        (request,) = (each for each in requests if each.headers.get("hookline-delivery-id") == delivery.id)
        assert request.body.decode() == delivery.body
    at = datetime.fromtimestamp(int(request.headers["webhook-timestamp"]), UTC)
    signature = Webhook(SECRET).sign(request.headers["webhook-id"], at, request.body.decode())
    assert signature in request.headers["webhook-signature"].split()
