import socket
import ssl
from datetime import UTC, datetime

import pytest
import trustme

from tests.network.sender import named
from tests.support.receiver import Receiver, server_context


@pytest.mark.parametrize(
    ("written", "looked_up", "sni"),
    [("Bücher.test", "xn--bcher-kva.test", "xn--bcher-kva.test"), ("shop.test.", "shop.test.", "shop.test")],
)
def test_one_form_of_the_name_serves_dns_sni_and_host(sender, opened, certificate, written, looked_up, sni):
    context, greeted = server_context(certificate), []
    context.sni_callback = lambda sock, name, _: greeted.append(name)
    server = opened(Receiver(context))
    sender.names[looked_up] = ["127.0.0.1"]
    assert sender.post(named(server.endpoint().url, written)).outcome == "success"
    assert (greeted, server.requests[0].headers["host"]) == ([sni], f"{looked_up}:{server.port}")


PAST = {"not_before": datetime(2001, 1, 1, tzinfo=UTC), "not_after": datetime(2002, 1, 1, tzinfo=UTC)}


@pytest.mark.parametrize(
    ("issue", "words"),
    [
        (lambda authority: authority.issue_cert("other.test", "127.0.0.1"), "is for another name"),
        (lambda authority: authority.issue_cert("shop.test", **PAST), "has expired"),
        (lambda _: trustme.CA().issue_cert("shop.test"), "not trusted"),
    ],
    ids=["name", "expired", "authority"],
)
def test_a_bad_certificate_gets_nothing(sender, opened, authority, issue, words):
    server = opened(Receiver(issue(authority)))
    result = sender.post(named(server.endpoint().url))
    assert (result.outcome, result.connected, server.requests) == ("tls_error", False, [])
    assert words in result.error


def test_the_ca_file_adds_to_the_systems_roots(new_sender, opened, secure, tmp_path, monkeypatch):
    system = trustme.CA()
    system.cert_pem.write_to_path(tmp_path / "system.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
    urls = [opened(Receiver(system.issue_cert("127.0.0.1"))).endpoint().url, secure.endpoint().url]
    with_file, without = new_sender(), new_sender(ca_file=None)
    assert [with_file.post(url).outcome for url in urls] == ["success", "success"]
    assert [without.post(url).outcome for url in urls] == ["success", "tls_error"]


@pytest.mark.parametrize(
    ("reply", "words"), [(b"HTTP/1.1 400 Bad Request\r\n\r\n", "does not speak TLS"), (b"", "in the TLS handshake")]
)
def test_plain_http_on_an_https_url(sender, reply, words):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        future = sender.begin(f"https://127.0.0.1:{listener.getsockname()[1]}")
        with listener.accept()[0] as sock:
            sock.recv(65_536)
            sock.sendall(reply)
    result = future.result(30)
    assert (result.outcome, result.connected) == ("tls_error", False)
    assert words in result.error


def test_tls_1_2_works(sender, opened, certificate):
    context = server_context(certificate)
    context.maximum_version = ssl.TLSVersion.TLSv1_2
    server = opened(Receiver(context))
    assert [sender.post(server.endpoint().url).status for _ in range(2)] == [200, 200]
    assert server.accepted == 1


def test_a_body_that_ends_with_the_tls_session_is_kept(sender, secure):
    def goodbye(sock, request):
        sock.sendall(b"HTTP/1.1 200 OK\r\n\r\nthanks")
        sock.unwrap()

    assert sender.post(secure.endpoint(goodbye).url).body == b"thanks"
