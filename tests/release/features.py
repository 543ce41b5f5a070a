"""Fills a workspace with every optional feature, through the API, and reads all of it back.

It runs on this code when a dump is recorded, and on the last release in `test_upgrade.py`. Each webhook has a name,
which is also its event type and its path. The workspace is left held, so its open work waits for `feature_checks`.
"""

import json
from datetime import UTC, datetime

import trustme

from hookline.domain.time import HOUR, MINUTE, rfc3339
from tests.destinations.pubsub.account import key_file
from tests.support.rig import policy

WORKSPACE = "globex"
APP = f"/api/v1/app/{WORKSPACE}"
DATA = '{"z":1, "a":1.10,"s":"Жук 😀"}'.encode()
SECRET = "whsec_" + "A" * 32
EXPORT_KEY = "the-key-of-the-kept-exports-0123456789"
SETTINGS = {"encrypt_payloads": True, "export_key": EXPORT_KEY}
# Nothing connects to this: a receiver stands in as the proxy, so that the stored URLs need no fixed port.
BASE = "http://127.0.0.1:8000"
TOPIC = "/v1/projects/shop/topics/events"
ISSUED = 200, {}, json.dumps({"access_token": "the-access-token", "token_type": "Bearer"})
SCRIPT = "function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }"

_LONG_AGO = "2020-01-01T00:00:00Z"
_AWS = {"region": "eu-west-1", "accessKeyId": "id", "secretAccessKey": "kept"}
_BUSY = 503, {}, "an answer to encrypt"


def accept_tunnels(proxy):
    """The receiver answers CONNECT with 200, and then serves the tunnelled requests itself."""
    proxy.endpoint(path=BASE.removeprefix("http://"))


class Features:
    """`work` makes the attempts and runs the tasks that are due. Nothing else may deliver."""

    def __init__(self, api, proxy, work):
        self._api, self._proxy, self._work = api, proxy, work
        self._ids = {}  # of the webhooks, by name
        self._owed = []  # a webhook's name and an event's id, for each delivery that is yet to be made
        self._posts = []  # requests with an idempotency key, and their answers
        self._tokens = []
        accept_tunnels(proxy)
        proxy.endpoint(ISSUED, path="/token")
        proxy.endpoint(_BUSY, path="/")  # for SQS and EventBridge

    def call(self, method, path, /, **body):
        """The string "DATA" in the body stands for `DATA`'s bytes."""
        content = json.dumps(body).encode().replace(b'"DATA"', DATA) if body else None
        answer = self._api.request(method, path, content=content)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def add_history(self):
        limits = {"retention": "90d", "publishRatePerSecond": 1000, "maxConcurrency": 50}
        self.call("PUT", f"/v1/workspaces/{WORKSPACE}", name="Globex", **limits)
        terms = {"scopes": ["webhooks:manage"], "name": "Theirs", "expiresAt": "2099-01-01T00:00:00Z"}
        self._tokens.append(token := self.call("POST", "/v1/tokens", workspace=WORKSPACE, **terms)["token"])
        self._customer = {"Authorization": f"Bearer {token}"}  # links that the admin token made would not move
        self.call("PUT", "/v1/event-types/filtered", description="Kept", schema={"type": "object"}, example={"z": 1})
        for name, fields in _webhooks().items():
            self._webhook(name, **fields)
            if name != "rabbitmq":  # no broker runs
                self._publish(name, channels=["blue"], correlationId="order-7", orderingKey="one")
        for event_id in ("cancelled", "erased"):
            self._publish("scripted", id=event_id)
        self._webhook("exhausted", retryPolicy=policy())
        for event_id in ("dead", "resolved"):
            self._publish("exhausted", id=event_id)
        self._add_svix_history()
        self._work()
        self.call("POST", "/v1/events/cancel", ids=["cancelled"])
        self.call("DELETE", "/v1/events/erased/data")
        self._proxy.endpoint(path="/exhausted")
        self.call("POST", f"{APP}/msg/resolved/endpoint/{self._ids['exhausted']}/resend")
        self._add_svix_erasures_and_a_finished_task()

    def add_open_work(self):
        """No worker may run from here on."""
        self._publish("scripted", id="not-yet-scripted")
        held = f"/v1/webhooks/{self._ids['filtered']}"
        self._api.patch(held, json={"held": True}, headers=self._customer).raise_for_status()

        self._webhook("late", eventTypes=["sent"])
        for name, action in (("exhausted", "recover"), ("sent", "bulk-replay"), ("late", "replay-missing")):
            self._post(f"{APP}/endpoint/{self._ids[name]}/{action}", since=_LONG_AGO)
        self._owed += [("exhausted", "dead"), ("sent", self._sent), ("late", self._sent)]
        self.call("PUT", f"/v1/workspaces/{WORKSPACE}", held=True)

    def add_what_is_new_in_1_2(self, now, set_setting):
        self.call("PUT", f"/v1/workspaces/{WORKSPACE}", alias="globex-inc", webhookRatePerSecond=99.5)
        older = {"2026-06": {"schema": {"type": "object"}, "example": {"old": True}}}
        self.call("PUT", "/v1/event-types/versioned", schema={"type": "object"}, versions=older)
        self._webhook("versioned", apiVersion="2026-06", expiresAt="2099-01-01T00:00:00Z")
        self._publish("versioned", versions={"2026-06": {"old": True}}, tags=["a"], externalId="x", retention="30d")
        self._webhook("batched", batch={"maxEvents": 10}, ordered=True)
        for _ in range(3):
            self._publish("batched")
        self._webhook("s3", f"{BASE}/bucket", destination={"type": "s3", **_AWS})
        key = key_file(f"{BASE}/token")
        self._webhook("pubsub", BASE + TOPIC, destination={"type": "pubsub", "serviceAccountKey": key})
        oauth = {"type": "oauth2", "tokenUrl": f"{BASE}/token", "clientId": "app", "clientSecret": "kept"}
        self._webhook("escalated", escalationUrl=f"{BASE}/chat", auth=oauth | {"extraParams": {"resource": "erp"}})
        self._proxy.endpoint(404, path="/escalated")
        self._publish("escalated")
        self._post(
            "/v1/portal-links", {"Hookline-Workspace": self._other_app}, expiresInSeconds=86_400, featureFlags=["beta"]
        )
        self._post("/v1/events/erase", ids=["cancelled"], background=True)
        self._work()

        self._publish("s3")
        self._publish("pubsub")
        self._webhook("waiting")
        self._publish("waiting", id="later", deliverAt=rfc3339(now + 30 * MINUTE))
        for event_id in ("superseded", "last"):
            self._publish("waiting", id=event_id, debounce={"key": "doc-7", "waitMs": 10 * MINUTE})
        self._owed += [("waiting", "later"), ("waiting", "last")]
        set_setting("verify_endpoints", True)
        self._webhook("unverified")
        self._publish("unverified")
        self.call("POST", f"/v1/webhooks/{self._ids['unverified']}/verify")
        set_setting("verify_endpoints", False)

    def of_the_workspace(self, *more_lists):
        """What `feature_checks.check` takes. All of it travels in an export."""
        lists = ["webhooks", "events", "event-feed", "dead-letters", "dead-letters?resolved=true", "portal-links"]
        paths = [f"/v1/{path}" for path in (*lists, *more_lists, f"workspaces/{WORKSPACE}", "usage?groupBy=webhook")]
        paths += [f"/v1/webhook-deliveries/{each}" for each in self._listed("/v1/webhook-deliveries")]
        paths += [APP, f"{APP}/endpoint", f"{APP}/msg", f"{APP}/msg/theirs-1", f"{APP}/msg?tag=tagged"]
        for name in ("sent", "switched-off", "scripted", "exhausted"):
            parts = ("", "/secret", "/headers", "/transformation", "/stats", "/msg")
            paths += [f"{APP}/endpoint/{self._ids[name]}{part}" for part in parts]
            paths += [f"{APP}/attempt/endpoint/{self._ids[name]}", f"/v1/webhooks/{self._ids[name]}/missed"]
        paths += [f"{APP}/msg/{self._sent}/endpoint", f"{APP}/attempt/msg/{self._sent}"]
        paths += [f"/api/v1/background-task/{each}" for each in self._listed("/api/v1/background-task")]
        paths += [f"{APP}/{each}?limit=2&iterator={self._iterator(each)}" for each in ("msg", "endpoint")]
        return {"features": self._read(paths), "owed": self._owed, "posts": self._posts, "tokens": self._tokens}

    def of_the_installation(self):
        """Answers, by path, that no export holds."""
        so_far = self.call("GET", "/v1/audit-log?limit=1")["nextCursor"]  # later entries come before this
        paths = [f"/v1/audit-log?limit=250&cursor={so_far}", "/v1/event-types", f"/api/v1/app/{self._other_app}"]
        return self._read([*paths, "/api/v1/event-type?include_archived=true&with_content=true"])

    def _read(self, paths):
        """Leaves out what may differ the next time: the present moment, and the spelling of an iterator."""
        unstable = "until", "iterator", "prevIterator"
        answers = {path: self.call("GET", path).items() for path in paths}
        return {path: {key: each for key, each in items if key not in unstable} for path, items in answers.items()}

    def _add_svix_history(self):
        schemas = {"1": {"type": "object"}, "2": {"type": "object", "required": ["z"]}}
        self._post("/api/v1/event-type", name="sent", description="Sent", schemas=schemas, featureFlags=["beta"])
        self._post("/api/v1/event-type", name="archived", description="Gone", groupName="Old", deprecated=True)
        self.call("DELETE", "/api/v1/event-type/archived")
        self._other_app = self._post("/api/v1/app", name="Has no uid")["id"]
        self.call("PATCH", APP, metadata={"plan": "large"}, throttleRate=100)
        for name in ("sent", "switched-off"):
            self._proxy.endpoint((200, {}, "thanks"), path=f"/{name}")
            fields = {"uid": name, "filterTypes": [name], "secret": SECRET, "headers": {"X-Key": "kept"}}
            self._ids[name] = self._post(f"{APP}/endpoint", url=f"{BASE}/{name}", throttleRate=50, **fields)["id"]
        self.call("PATCH", f"{APP}/endpoint/switched-off/transformation", code=SCRIPT, enabled=False)
        self.call("POST", f"{APP}/endpoint/sent/secret/rotate", key="whsec_" + "B" * 32)
        message = {"eventId": "theirs-1", "tags": ["tagged"], "channels": ["blue"], "payloadRetentionPeriod": 30}
        self._sent = self._post(f"{APP}/msg", eventType="sent", payload={"id": 7}, **message)["id"]
        self.call("POST", f"{APP}/msg", eventType="switched-off", eventId="expunged", payload={"id": 8})
        self._as_csv("a,b")
        session = self._post(f"/api/v1/auth/app-portal-access/{WORKSPACE}", self._customer, capabilities=["ViewBase"])
        self._tokens.append(session["token"])

    def _add_svix_erasures_and_a_finished_task(self):
        self.call("DELETE", f"{APP}/msg/expunged/content")
        (attempt,) = self._listed(f"{APP}/attempt/msg/{self._sent}")
        self.call("DELETE", f"{APP}/msg/{self._sent}/attempt/{attempt}/content")
        self.call("POST", f"{APP}/endpoint/sent/send-example", eventType="sent", payload={"z": 2})
        self.call("POST", f"{APP}/endpoint/switched-off/bulk-replay", since=_LONG_AGO)
        self._work()
        self._as_csv("c,d")

    def _as_csv(self, text):
        raw = {"rawPayload": text, "headers": {"content-type": "text/csv"}}
        self.call("POST", f"{APP}/msg", eventType="switched-off", payload={}, transformationsParams=raw)

    def _webhook(self, name, url=None, **fields):
        self._proxy.endpoint(_BUSY, path=f"/{name}")
        usual = {"eventTypes": [name], "secret": SECRET, "retryPolicy": policy(HOUR, maxElapsedMs=9 * HOUR)}
        self._ids[name] = self.call("POST", "/v1/webhooks", url=url or f"{BASE}/{name}", **usual | fields)["id"]

    def _publish(self, type, **fields):
        self.call("POST", "/v1/events", type=type, data="DATA", **fields)

    def _post(self, path, more_headers=None, /, **body):
        """With an idempotency key. Svix's SDKs name the workspace only in the path."""
        headers = {"Idempotency-Key": f"key-{len(self._posts)}", **(more_headers or {})}
        headers |= {"Hookline-Workspace": ""} if path.startswith("/api/") else {}
        request = {"url": path, "content": json.dumps(body), "headers": headers}  # a repeat must have the same bytes
        answer = self._api.post(**request)
        assert answer.is_success, answer.text
        self._posts.append({"request": request, "answer": answer.json()})
        return answer.json()

    def _listed(self, path):
        return [each["id"] for each in self.call("GET", f"{path}?limit=250")["data"]]

    def _iterator(self, of):
        return self.call("GET", f"{APP}/{of}?limit=2")["iterator"]


def _webhooks():
    root = trustme.CA()
    identity = root.issue_cert("sender.test", not_after=datetime(2099, 1, 1, tzinfo=UTC))
    tls = {"ca": root.cert_pem, "clientCertificate": identity.cert_chain_pems[0], "clientKey": identity.private_key_pem}
    return {
        "scripted": {"transformation": SCRIPT},
        "filtered": {"channels": ["blue"], "filter": {"data": {"z": {"$gte": 1}}}, "externalId": "ours-1"},
        "authorised": {
            "auth": {"type": "oauth2", "tokenUrl": f"{BASE}/token", "clientId": "app", "clientSecret": "kept"},
            "tls": {name: pem.bytes().decode() for name, pem in tls.items()},
        },
        "shaped": {
            "signatureSchemes": ["standard", "svix", "custom"],
            "customSignature": {"signs": "{id}.{body}", "headers": {"X-Signature": "{signature}"}},
            "method": "PUT",
            "contentType": "application/vnd.acme+json",
            "successOn": ["409"],
            "secretUrl": True,
            "metadata": {"team": "billing"},
        },
        "held": {"held": True, "transformation": SCRIPT},
        "sqs": {"destination": {"type": "sqs", **_AWS}},
        "eventbridge": {"url": BASE, "destination": {"type": "eventbridge", "eventBus": "b", "source": "s", **_AWS}},
        "rabbitmq": {"url": "amqp://user:kept@127.0.0.1:8000/", "destination": {"type": "rabbitmq", "exchange": "e"}},
    }
