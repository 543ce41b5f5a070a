import html
import json
import re
import runpy
import subprocess
from datetime import UTC, datetime, timedelta

from hookline.domain.time import DAY
from hookline.models.webhooks.webhooks import WebhookFilter
from hookline.operations.webhooks.webhook_lookup import list_webhooks
from tests.operations.helpers import NOWHERE
from tests.operations.webhooks.test_webhook_tls import identity
from tests.portal.visitor import HOME
from tests.support.system import need

TEMPLATE = {"signs": "{timestamp}\n{body}\n", "headers": {"X-Sig": "<b>{signature}"}, "encoding": "base64"}


def test_the_form_sets_keeps_and_clears_every_field(rig, receiver, customer):
    issuer, endpoint = receiver.endpoint((200, {}, '{"access_token": "token-one"}')), receiver.endpoint(302)
    tls = {f"tls.{name}": pem.replace("\n", "\r\n") for name, pem in identity().items()}
    auth = {"auth.tokenUrl": issuer.url, "auth.clientId": "app", "auth.clientSecret": "canary", "auth.scopes": "a b"}
    signature = {"customSignature.signs": "{id}\r\n{body}\r\n", "customSignature.headers": "X-Sig: {signature}"}
    request = {"method": "PUT", "contentType": "text/plain", "successOn": "302, 409", "signatureSchemes": ["custom"]}
    assert '<details class="optional" open' not in customer.open(f"{HOME}/webhooks/new").html
    assert not customer.submit(
        "/new", {"url": endpoint.url, "secret": "short"} | tls | auth | signature | request
    ).invalid
    (hook,) = rig.call(list_webhooks, WebhookFilter()).data
    assert (hook.custom_signature.signs, hook.auth.scopes) == ("{id}\n{body}", ["a", "b"])

    page = customer.open(f"{HOME}/webhooks/{hook.id}/edit")
    assert not re.search("canary|PRIVATE KEY", page.html)
    customer.submit("/edit", {"auth.clientAuth": "body", "tls.ca": ""})
    assert (rig.reread(hook).tls.ca, rig.reread(hook).tls.client_certificate) == (None, hook.tls.client_certificate)
    assert "Test: 302" in customer.submit("/test").text
    assert b"client_secret=canary" in issuer.requests[0].body
    text = customer.open(f"{HOME}/deliveries/{rig.log()[0].id}").text
    assert (f"PUT {endpoint.url}" in text, "--request PUT" in text, "POST" in text) == (True, True, False)

    customer.open(f"{HOME}/webhooks/{hook.id}/edit")
    customer.submit("/edit", dict.fromkeys(tls | auth, ""))
    assert (rig.reread(hook).auth, rig.reread(hook).tls) == (None, None)


def test_mistakes_are_marked_at_their_controls(customer):
    customer.open(f"{HOME}/webhooks/new")
    mistakes = {"auth.tokenUrl": "nowhere", "tls.ca": "ca.pem", "successOn": "3", "customSignature.signs": "{nope}"}
    assert set(customer.submit("/new", {"url": NOWHERE, "signatureSchemes": ["custom"]} | mistakes).invalid) == set(
        mistakes
    )


def test_a_template_is_shown_for_what_it_is_and_survives_an_edit_beside_it(rig, customer):
    hook = rig.webhook(NOWHERE, signatureSchemes=["custom"], customSignature=TEMPLATE)
    page = customer.open(f"{HOME}/webhooks/{hook.id}/signing")
    assert re.search("HMAC-SHA256, keyed with the secret’s text, and write that in base64.*X-Sig: <b>", page.text)
    assert "With custom, there is room for one signature" in page.text
    assert "standardwebhooks" not in page.text
    customer.open(f"{HOME}/webhooks/{hook.id}/edit")
    customer.submit(
        "/edit", {"customSignature.algorithm": "sha1", "customSignature.signs": "{timestamp}\r\n{body}\r\n"}
    )
    template = rig.reread(hook).custom_signature
    assert (template.algorithm, template.signs) == ("sha1", TEMPLATE["signs"])


def test_the_snippets_of_a_svix_webhook_verify_its_requests(rig, receiver, customer, tmp_path):
    hook = rig.webhook(endpoint := receiver.endpoint(), signatureSchemes=["svix"])
    rig.publish(data=[7])
    rig.drain()
    page, (request,) = customer.open(f"{HOME}/webhooks/{hook.id}/signing"), endpoint.requests
    found = re.findall(r'<pre id="verify-(\w+)"[^>]*>(.*?)</pre>', page.html, re.DOTALL)
    snippets = {language: html.unescape(code) for language, code in found}
    (tmp_path / "verify.py").write_text(snippets["python"])
    assert runpy.run_path(tmp_path / "verify.py")["read_webhook"](request.body, request.headers, hook.secret) == [7]
    arguments = f"Buffer.from({json.dumps(request.body.decode())}), {json.dumps(request.headers)}, '{hook.secret}'"
    program = f"{snippets['javascript']}\nconsole.log(readWebhook({arguments}))"
    assert subprocess.check_output([need("node"), "--input-type=module"], input=program, text=True) == "[ 7 ]\n"
    assert not re.search('"webhook-|does not use', page.text)


def test_a_client_certificate_is_flagged_from_30_days_before_its_end(rig, customer):
    for days, notice in {40: [], 10: ["expires in 10 days"], -2: ["expired 2 days ago"]}.items():
        ends = datetime.fromtimestamp(rig.clock() / 1000, UTC) + timedelta(milliseconds=days * DAY)
        hook = rig.webhook(NOWHERE, tls=identity(not_after=ends))
        text = customer.open(f"{HOME}/webhooks/{hook.id}").text
        assert re.findall(r"The client certificate ([^.]*)\.", text) == notice
        assert f"Valid until {ends.date()}" in text


def test_the_form_turns_batches_on_and_off(rig, receiver, customer):
    customer.open(f"{HOME}/webhooks/new")
    assert not customer.submit("/new", {"url": receiver.endpoint().url}).invalid
    (hook,) = rig.call(list_webhooks, WebhookFilter()).data
    assert hook.batch is None

    customer.open(f"{HOME}/webhooks/{hook.id}/edit")
    assert customer.submit("/edit", {"batch.maxEvents": "5000"}).invalid
    assert "in batches of up to 50 events" in customer.submit("/edit", {"batch.maxEvents": "50"}).text
    event = rig.publish()
    rig.drain()
    delivery = rig.delivery(event)
    text = customer.open(f"{HOME}/deliveries/{delivery.id}").text
    assert f"It went in the batch {delivery.attempts[0].batch_id}" in text and "curl" not in text

    customer.open(f"{HOME}/webhooks/{hook.id}/edit")
    customer.submit("/edit", dict.fromkeys(["batch.maxEvents", "batch.maxWaitMs", "batch.maxBytes"], ""))
    assert rig.reread(hook).batch is None
