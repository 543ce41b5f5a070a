"""Fills a running server of any release with the features of the first, and reads all of it back."""

import itertools
from collections import Counter

from hookline.domain.time import HOUR
from tests.support.receiver import Gate
from tests.support.rig import policy
from tests.support.waiting import until

DATA = '{"z":1, "a":1.10,"n":9007199254740993,"s":"Жук 😀"}'
OLD_SECRET, NEW_SECRET = "whsec_" + "A" * 32, "whsec_" + "B" * 32
QUERY_SECRET = "a-secret-in-the-query"
SCHEMES = ("standard", "ed25519", "stripe", "github", "openwop")
LONG_AGO = "2020-01-01T00:00:00Z"
WAITS_AN_HOUR = policy(HOUR, timeoutMs=60_000)  # so that nothing changes by itself while a test reads


class FirstData:
    """Each webhook has a name, which is also its event type and its path on the receiver."""

    def __init__(self, api, receiver):
        self._api, self._receiver = api, receiver
        self.gate = Gate()
        self.webhooks, self.endpoints = {}, {}
        self.missed = Counter()  # events, by the webhook's name

        members = [{"email": "owner@example.com", "role": "owner"}]
        self.call("PUT", "workspaces/acme", name="Acme", members=members, allowNetworks=["127.0.0.1/32"])
        self._add_schemes_and_formats()
        self._add_dead_letters()
        self._add_webhooks_that_were_off()
        self._add_jobs()
        self._add_open_work()

        bulk = [{"type": "bulk", "data": n, "workspace": "globex"} for n in range(300)]  # more than one block
        self.call("POST", "events/batch", events=bulk)
        self.token = self.call("POST", "tokens", workspace="acme", scopes=["webhooks:read"], name="reader")["token"]
        self.revoked = self.call("POST", "tokens", workspace="*", scopes=["admin"])
        self.call("DELETE", f"tokens/{self.revoked['id']}")
        self.portal_link = self.call("POST", "portal-links", expiresInSeconds=86_400)["url"]

    def call(self, method, path, **body):
        response = self._api.request(method, f"/v1/{path}", json=body or None)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def _add_schemes_and_formats(self):
        formats = itertools.cycle(["envelope", "raw", "cloudevents"])
        for scheme in SCHEMES:
            path = self._webhook(scheme, 200, 503, signatureSchemes=[scheme], payloadFormat=next(formats))
            self._publish(scheme, correlationId="order-7")
            self.call("POST", f"{path}/rotate-secret", secret=NEW_SECRET)
            self._publish(scheme)

    def _add_dead_letters(self):
        path = self._webhook("rejected", 404, 404, 200, escalationEmail="on-call@example.com", confirmReplay=True)
        first, _ = self._publish("rejected", id="chosen-id"), self._publish("rejected")
        self.call("POST", f"{path}/deliveries/{first}/replay")
        self._wait_for_attempts()
        self.call("POST", f"{path}/test-delivery")
        self._webhook("exhausted", (500, {"Content-Type": "text/plain"}, "Жук"), retryPolicy=policy())
        self._publish("exhausted")
        self.missed.update(rejected=1, exhausted=1)

    def _add_webhooks_that_were_off(self):
        self._webhook("paused", 410, retryPolicy="extended")
        self._publish("paused")
        self._publish("paused")

        for name in ("disabled", "resumed"):
            path = self._webhook(name, 503, 200)
            self._publish(name)
            self.call("PATCH", path, disabled=True)
            self._publish(name)
        self.call("PATCH", path, disabled=False)
        self._publish("resumed")
        self.missed.update(paused=2, disabled=2, resumed=2)

        path = self._webhook("widened", 200)
        self._publish("added.later")  # which it did not want at the time, and so has not missed
        self.call("PATCH", path, eventTypes=["widened", "added.*"])

        path = self._webhook("deleted", 503)
        self._publish("deleted")
        self.call("DELETE", path)
        del self.webhooks["deleted"]

    def _add_jobs(self):
        self.call("POST", "rotate-secret", secret=OLD_SECRET, overlapSeconds=0)
        url = self._endpoint("callback", 200, 503)
        for job in ("job_done", "job_open"):
            self._publish("job.finished", jobId=job, callbackUrl=url, terminal=True)
        self.call("POST", "rotate-secret", secret=NEW_SECRET)

    def _add_open_work(self):
        self._webhook("ordered", 503, ordered=True, circuitBreaker=True, rateLimitPerSecond=100)
        for number in range(3):
            self._publish("ordered", wait=number == 0, id=f"ordered-{number}", orderingKey="one")
        self._webhook("in_flight", self.gate, maxConcurrency=2)
        for _ in range(3):
            self._publish("in_flight", wait=False)
        self.gate.wait(2)

    def _endpoint(self, name, *answers):
        self.endpoints[name] = self._receiver.endpoint(*answers, path=f"/{name}")
        return self.endpoints[name].url.replace("//", "//user:p%40ss@") + f"?key={QUERY_SECRET}"

    def _webhook(self, name, *answers, **fields):
        usual = {"eventTypes": [name], "secret": OLD_SECRET, "retryPolicy": WAITS_AN_HOUR, "headers": {"X-Key": "kept"}}
        created = self.call("POST", "webhooks", url=self._endpoint(name, *answers), ownerLabel="Jo", **usual | fields)
        self.webhooks[name] = created
        return f"webhooks/{created['id']}"

    def _publish(self, type, *, wait=True, **fields):
        """Gives the id of the event's delivery, if it has one."""
        request = self._api.build_request("POST", "/v1/events", json={"type": type, "data": "DATA", **fields})
        answer = self._api.post("/v1/events", content=request.content.replace(b'"DATA"', DATA.encode()))
        assert answer.status_code == 202, answer.text
        if wait:
            self._wait_for_attempts()
        return next((each["id"] for each in answer.json()["deliveries"]), None)

    def _wait_for_attempts(self):
        def settled():
            newest = self.call("GET", "webhook-deliveries?limit=1")["data"]
            return all(each["status"] not in ("pending", "delivering") for each in newest)

        until(settled, "the newest delivery's attempt")


def read_everything(api):
    """Every answer of the reading routes, by workspace and path. A later page's path holds its cursor."""
    answers = {}

    def get(path, workspace="acme"):
        answer = api.get(path, headers={"Hookline-Workspace": workspace})
        assert answer.is_success, answer.text
        answers[workspace, path] = answer.json()
        return answer.json()

    def rows(path, workspace="acme", limit=7):
        first = f"/v1/{path}{'&' if '?' in path else '?'}limit={limit}"
        page = get(first, workspace)
        while page["data"]:
            yield from page["data"]
            page = get(f"{first}&cursor={page['nextCursor']}", workspace) if page["nextCursor"] else {"data": []}

    for webhook in rows("webhooks"):
        for part in ("", "/deliveries", "/dead-letters"):
            get(f"/v1/webhooks/{webhook['id']}{part}")
    for delivery in rows("webhook-deliveries"):
        get(f"/v1/webhook-deliveries/{delivery['id']}")
    for event in rows("events"):
        get(f"/v1/events/{event['id']}")
    statuses = ("pending", "delivering", "retrying", "delivered", "failed", "exhausted")
    for path in (
        *(f"webhook-deliveries?status={status}" for status in statuses),
        *("webhook-deliveries?eventType=ordered", "webhook-deliveries?eventId=chosen-id", "events?type=paused"),
        *("dead-letters", "dead-letters?resolved=true", "dead-letters?resolved=false"),
        *("event-feed", f"event-feed?since={LONG_AGO}", "tokens", "workspaces", "audit-log"),
    ):
        list(rows(path))
    list(rows("event-feed", "globex", limit=130))
    list(rows("events", "_operator"))
    for path in ("jobs/job_done", "jobs/job_open", "workspaces/acme"):
        get(f"/v1/{path}")
    for group in ("webhook", "eventType", "workspace"):
        get(f"/v1/usage?groupBy={group}")
    get("/.well-known/hookline")
    return answers
