"""Through an egress proxy, the target is checked and the proxy is not."""

import select
import socket

import pytest

from hookline.domain.addresses import Guard, parse_networks
from tests.network.sender import named
from tests.support.receiver import Receiver, hang, raw
from tests.support.waiting import free_port, until

ONLY_IPV4 = Guard(parse_networks(["127.0.0.1/32"]))


def tunnel(sock, request):
    host, _, port = request.target.rpartition(":")
    with socket.create_connection((host.strip("[]"), int(port))) as upstream:
        sock.sendall(b"HTTP/1.1 200 Connection established\r\n\r\n")
        while data := (source := select.select([sock, upstream], [], [])[0][0]).recv(65_536):
            (upstream if source is sock else sock).sendall(data)


@pytest.fixture
def proxy(opened):
    """At an address that `ONLY_IPV4` denies. Its endpoints' paths are the targets that it is asked for."""
    return opened(Receiver(host="::1"))


@pytest.fixture
def sender(new_sender, proxy):
    sender = new_sender(proxy_url=f"http://egress:p%40ss@proxy.test:{proxy.port}")
    sender.names["proxy.test"] = ["::1"]
    return sender


def test_https_is_tunnelled_to_the_checked_address(sender, proxy, secure):
    connect, endpoint = proxy.endpoint(tunnel, path=f"127.0.0.1:{secure.port}"), secure.endpoint()
    assert [sender.post(named(endpoint.url), guard=ONLY_IPV4).status for _ in range(2)] == [200, 200]
    [asked] = connect.requests
    assert (asked.method, asked.headers["proxy-authorization"]) == ("CONNECT", "Basic ZWdyZXNzOnBAc3M=")
    assert endpoint.requests[0].headers == {"host": f"shop.test:{secure.port}", "content-length": "2"}


def test_the_certificate_is_verified_through_the_tunnel(sender, proxy, secure):
    proxy.endpoint(tunnel, path=f"127.0.0.1:{secure.port}")
    sender.names["other.test"] = ["127.0.0.1"]
    assert sender.post(named(secure.url, "other.test")).outcome == "tls_error"


def test_every_allowed_address_is_asked_for(sender, proxy, opened, certificate):
    server = opened(Receiver(certificate, host="::1"))
    proxy.endpoint(502, path=f"127.0.0.1:{server.port}")
    proxy.endpoint(tunnel, path=f"[::1]:{server.port}")
    sender.names["shop.test"] = ["::1", "127.0.0.1"]
    assert sender.post(server.endpoint().url.replace("[::1]", "shop.test")).outcome == "success"
    assert len(proxy.requests) == 2


def test_http_is_forwarded_to_the_checked_address_with_its_name_in_host(sender, proxy):
    proxy.endpoint(202, path="http://127.0.0.1:8080/in")
    assert sender.post("http://shop.test:8080/in?a=%2B", guard=ONLY_IPV4).status == 202
    [got] = proxy.requests
    assert (got.target, got.headers["host"]) == ("http://127.0.0.1:8080/in?a=%2B", "shop.test:8080")
    assert got.headers["proxy-authorization"] == "Basic ZWdyZXNzOnBAc3M="


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_denied_target_never_reaches_the_proxy(sender, proxy, plain, scheme):
    result = sender.post(f"{scheme}://shop.test:{plain.port}", guard=Guard(parse_networks(["::1/128"])))
    assert (result.outcome, proxy.accepted) == ("blocked", 0)


@pytest.mark.parametrize(("answer", "words"), [(407, "credentials"), (403, "(403)"), (raw(b""), "hung up")])
def test_a_refused_tunnel_is_not_the_endpoints_answer(sender, proxy, answer, words):
    proxy.endpoint(answer, path="127.0.0.1:8443")
    result = sender.post("https://shop.test:8443")
    assert (result.outcome, result.status, result.connected) == ("connection_error", None, False)
    assert words in result.error


def test_wrong_proxy_credentials_do_not_end_a_plain_delivery_for_good(sender, proxy):
    proxy.endpoint(407, path="http://127.0.0.1:8080/")
    result = sender.post("http://shop.test:8080")
    assert (result.outcome, result.status) == ("connection_error", None)


def test_a_silent_proxy_ends_at_the_timeout(sender, proxy):
    tunnel = proxy.endpoint(hang, path="127.0.0.1:8443")
    future = sender.begin("https://shop.test:8443")
    tunnel.wait()
    sender.time_up()
    assert (future.result(30).outcome, "proxy made no connection" in future.result().error) == ("timeout", True)
    until(lambda: not proxy.open_connections, "the connection to be closed")


def test_a_proxy_that_is_down_is_named_as_the_cause(new_sender, plain):
    result = new_sender(proxy_url=f"http://u:hunter2@127.0.0.1:{free_port()}").post(plain.url)
    assert (result.outcome, plain.accepted) == ("connection_error", 0)
    assert result.error == "the sender's proxy cannot be reached, or hung up; tell the operator"
