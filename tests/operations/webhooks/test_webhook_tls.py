import asyncio
import os
import ssl
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import pytest
import trustme
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from hookline.domain.request.certificates import encrypted_key
from hookline.domain.request.url_masks import MASK
from hookline.errors import Invalid
from hookline.models import codec
from hookline.models.webhooks.credentials import Tls
from hookline.network import tls_contexts
from tests.operations.helpers import NOWHERE
from tests.support.receiver import Receiver, server_context
from tests.support.rig import policy
from tests.support.system import need

ROOT = trustme.CA()
CA = ROOT.cert_pem.bytes().decode()


def identity(name="sender.test", issuer=ROOT, **options):
    issued = issuer.issue_cert(name, **options)
    chain = "".join(each.bytes().decode() for each in issued.cert_chain_pems)
    return {"ca": CA, "clientCertificate": chain, "clientKey": issued.private_key_pem.bytes().decode()}


GOOD = identity()


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def mutual(cleanup):
    context = server_context(ROOT.issue_cert("127.0.0.1"))
    ROOT.configure_trust(context)
    context.verify_mode = ssl.CERT_REQUIRED
    return cleanup.enter_context(Receiver(context))


def name_the_client(sock, request):
    return 200, {}, sock.getpeercert()["subjectAltName"][0][1]


def attempt_at(rig, event_type):
    event = rig.publish(event_type)
    rig.drain()
    return rig.delivery(event).attempts[0]


def test_each_webhook_has_its_own_roots_certificate_and_connections(rig, mutual):
    endpoint = mutual.endpoint(name_the_client)
    settings = {"a": identity("a.test"), "b": identity("b.test", ROOT.create_child_ca()), "ca": {"ca": CA}, "no": None}
    for name, tls in settings.items():
        rig.webhook(endpoint, policy(), eventTypes=[name], tls=tls)
    assert [attempt_at(rig, name).response.body for name in "abab"] == ["a.test", "b.test"] * 2
    assert mutual.accepted == 2
    untrusting, anonymous = attempt_at(rig, "no"), attempt_at(rig, "ca")
    assert (untrusting.outcome, anonymous.status, len(endpoint.requests)) == ("tls_error", None, 4)
    assert "tls.ca" in untrusting.explanation


def test_a_new_certificate_is_used_at_once_and_for_the_token_endpoint_too(rig, mutual):
    hook = rig.webhook(mutual.endpoint(name_the_client), tls=identity("old.test"))
    assert attempt_at(rig, "x").response.body == "old.test"
    issuer = mutual.endpoint((200, {}, '{"access_token": "token-one"}'))
    auth = {"type": "oauth2", "tokenUrl": issuer.url, "clientId": "a", "clientSecret": "b"}
    rig.change(hook, tls=identity("new.test"), auth=auth)
    assert attempt_at(rig, "x").response.body == "new.test"


@pytest.mark.parametrize("source", ["ca_file", "SSL_CERT_FILE", "SSL_CERT_DIR"])
def test_other_roots_stay_trusted_and_names_are_still_checked(make_rig, cleanup, tmp_path, monkeypatch, source):
    public, path = trustme.CA(), tmp_path / "ca.pem"
    public.cert_pem.write_to_path(path)
    subprocess.run([need("openssl"), "rehash", tmp_path], check=True)
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    if source != "ca_file":
        monkeypatch.setenv(source, str(path if source == "SSL_CERT_FILE" else tmp_path))
    rig = make_rig(ca_file=str(path) if source == "ca_file" else None)
    for name, certificate in {"public": public.issue_cert("127.0.0.1"), "other": ROOT.issue_cert("x.test")}.items():
        rig.webhook(cleanup.enter_context(Receiver(certificate)).endpoint(), eventTypes=[name], tls={"ca": CA})
    assert [attempt_at(rig, name).outcome for name in ("public", "other")] == ["success", "tls_error"]


def test_pasted_pem_is_tidied_and_the_key_is_never_shown_or_stored_in_the_clear(rig, mutual, tmp_path):
    ends = datetime(2099, 1, 1, tzinfo=UTC)
    tls = identity(not_after=ends)
    combined = f"\ufeffBag Attributes\r\n{tls['clientKey']}{tls['clientCertificate']}"
    pasted = {"ca": CA.replace("\n", " "), "clientCertificate": combined, "clientKey": combined.replace("\n", "\\n")}
    hook = rig.webhook(mutual.endpoint(), tls=pasted)
    assert hook.tls == Tls(ca=CA, client_certificate=tls["clientCertificate"], client_key=MASK)
    assert hook.client_certificate_expires_at == ends
    rig.change(hook, tls=codec.decode(codec.encode(hook.tls), dict))
    assert attempt_at(rig, "x").outcome == "success"
    assert tls["clientKey"].splitlines()[1].encode() not in b"".join(map(Path.read_bytes, tmp_path.glob("*.db*")))


WEAK_KEY = rsa.generate_private_key(65537, 1024).private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
MISTAKES = {
    "file's name": ("ca", "/etc/ca.pem"),
    "no -----END": ("ca", CA + CA[:200]),
    "damaged": ("ca", CA[:100] + CA[164:]),
    "at most": ("ca", CA * 100),
    "together": ("clientKey", None),
    "not the key": ("clientKey", identity()["clientKey"]),
    "passphrase": ("clientKey", encrypted_key(GOOD["clientKey"], b"pass").decode()),
    "2,048": ("clientKey", WEAK_KEY.decode()),
    "give one key": ("clientKey", CA),
}


def test_mistakes_are_refused_when_saved(rig):
    for cause, (member, value) in MISTAKES.items():
        with pytest.raises(Invalid, match=cause) as refused:
            rig.webhook(NOWHERE, tls=GOOD | {member: value})
        assert refused.value.field == f"tls.{member}"


@pytest.mark.parametrize(
    ("url", "destination"),
    [
        (NOWHERE, None),
        ("amqps://u:p@127.0.0.1:9", {"type": "rabbitmq", "exchange": "orders"}),
        ("https://127.0.0.1:9/1/q", {"type": "sqs", "region": "us-east-1", "accessKeyId": "a", "secretAccessKey": "b"}),
    ],
    ids=["http", "rabbitmq", "sqs"],
)
def test_a_chain_that_openssl_refuses_is_not_saved_for_any_destination(rig, tmp_path, url, destination):
    command = [need("openssl"), "req", "-x509", "-newkey", "rsa:1024", "-nodes", "-subj", "/CN=weak", "-keyout", "key"]
    weak = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    with pytest.raises(Invalid, match="OpenSSL refuses it"):
        rig.webhook(url, destination=destination, tls=GOOD | {"clientCertificate": GOOD["clientCertificate"] + weak})


def test_without_files_in_memory_the_key_goes_encrypted_into_a_private_folder(monkeypatch):
    seen, load = [], ssl.SSLContext.load_cert_chain

    def watch(context, path, password):
        seen.append((path, path.parent.stat().st_mode & 0o777, path.read_text()))
        load(context, path, password=password)

    monkeypatch.delattr(os, "memfd_create", raising=False)
    monkeypatch.setattr(ssl.SSLContext, "load_cert_chain", watch)
    tls_contexts.webhook_context(codec.convert(GOOD, Tls), None)
    ((path, mode, content),) = seen
    assert (path.exists(), mode, "BEGIN ENCRYPTED PRIVATE KEY" in content) == (False, 0o700, True)


def test_contexts_are_shared_and_the_least_recently_used_is_dropped(monkeypatch):
    monkeypatch.setattr(tls_contexts, "MOST_CONTEXTS", 2)
    a, b, c = (codec.convert(identity(), Tls) for _ in range(3))

    async def use():
        cache = tls_contexts.ContextCache(None)
        first_a, also_a, first_b = await asyncio.gather(cache.get(a), cache.get(a), cache.get(b))
        assert first_a is also_a is await cache.get(a)
        await cache.get(c)
        assert await cache.get(a) is first_a
        assert await cache.get(b) is not first_b
        cache.close()

    asyncio.run(use())
