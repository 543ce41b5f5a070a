"""What an endpoint that echoes its request puts in the delivery log."""

import base64
import json

import pytest
from sqlalchemy import select, update

from hookline.domain.access import Caller
from hookline.domain.delivery.request_record import pack_response
from hookline.domain.request.url_masks import MASK
from hookline.models import codec
from hookline.operations.deliveries.deliveries import get_delivery
from hookline.operations.webhooks.test_sends import send_test
from hookline.operations.webhooks.webhooks import delete_webhook
from hookline.store.schema.tables import deliveries

READER = Caller(actor="test", named="acme", scopes=frozenset({"webhooks:read"}))
BASIC = base64.b64encode(b"ada:canarypass").decode()
CUSTOM = {"signs": "{body}", "algorithm": "sha1", "encoding": "base64", "headers": {"X-Proof": "{signature}"}}


def echo(sock, request):
    body = json.dumps({"url": request.target, **request.headers}).encode()
    return 200, {"X-Seen": request.headers.get("x-key", "none")}, body


def secret_url(endpoint):
    return endpoint.url.replace("//", "//ada:canarypass@") + "?key=canaryquery"


def shown(rig, published, reader=READER):
    return codec.encode(get_delivery(rig.core, reader, published.deliveries[0].id)).decode()


def stored(rig):
    with rig.core.database.read() as tx:
        return str(tx.all(select(deliveries.c.response)))


def store_unmasked(rig, endpoint):
    """As version 1.1 did."""
    _, _, body = echo(None, endpoint.requests[0])
    with rig.core.database.write() as tx:
        tx.execute(update(deliveries).values(response=pack_response({}, body)))


def test_echoed_secrets_are_neither_stored_nor_shown(rig, receiver):
    hook = rig.webhook(
        secret_url(receiver.endpoint(echo, path="/canarypath")), headers={"X-Key": "canaryheader"}, secretUrl=True
    )
    published = rig.publish()
    rig.drain()
    tested = codec.encode(rig.call(send_test, hook.id)).decode()
    for text in (stored(rig), shown(rig, published, rig.caller), tested):
        assert ("x-seen" in text, "canary" in text, BASIC in text) == (True, False, False)


def test_a_secret_at_the_end_of_the_excerpt(rig, receiver):
    rig.webhook(receiver.endpoint(lambda *_: (200, {}, b"." * 4090 + b"canaryheader")), headers={"K": "canaryheader"})
    published = rig.publish()
    rig.drain()
    assert rig.delivery(published).attempts[0].response.body == "." * 4090 + MASK


@pytest.mark.parametrize("since", ["unchanged", "changed", "deleted"])
def test_an_answer_that_was_stored_unmasked(rig, receiver, since):
    endpoint = receiver.endpoint(echo)
    hook = rig.webhook(secret_url(endpoint), headers={"X-Key": "canaryheader"})
    rig.clock.advance(1)
    published = rig.publish()
    rig.drain()
    store_unmasked(rig, endpoint)
    rig.clock.advance(1)
    if since == "changed":
        rig.change(hook, url=endpoint.url, headers={})
    elif since == "deleted":
        rig.call(delete_webhook, hook.id)
    text = shown(rig, published)
    assert ("x-key" in text, "canary" in text, BASIC in text) == (True, False, False)


def test_a_callbacks_answer_that_was_stored_unmasked(rig, receiver):
    endpoint = receiver.endpoint(echo)
    published = rig.publish(job_id="j1", callback_url=endpoint.url + "?key=canaryquery")
    rig.drain()
    store_unmasked(rig, endpoint)
    assert "canary" not in shown(rig, published)


def test_only_a_reader_who_may_resend_sees_signatures(rig, receiver):
    endpoint, schemes = (
        receiver.endpoint(echo),
        ["standard", "ed25519", "stripe", "github", "openwop", "svix", "custom"],
    )
    hook = rig.webhook(endpoint, signatureSchemes=schemes, customSignature=CUSTOM)
    published = rig.publish(id="a" * 40)
    rig.drain()
    rig.change(hook, signatureSchemes=["standard"], customSignature=None)
    sent = endpoint.requests[0].headers
    signed = {name for name in sent if name.endswith(("signature", "signature-256", "proof"))}
    headers = get_delivery(rig.core, READER, published.deliveries[0].id).attempts[0].request.headers
    assert {name.lower() for name, value in headers.items() if value == MASK} == signed
    assert len(signed) == 6

    editor = Caller(actor="test", named="acme", capabilities=frozenset({"edit"}))
    for ending in (sent[name][-16:] for name in signed):
        seen = [ending in shown(rig, published, reader) for reader in (READER, editor, rig.caller)]
        assert seen == [False, False, True]
